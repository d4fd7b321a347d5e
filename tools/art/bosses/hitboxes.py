"""Fills each bone's share of a boss with capsules, none of them as large as the one on its part's weak point."""

import numpy as np
from scipy import ndimage

from art.bosses.rig import COVER, Boss, Capsule
from art.cast.rig import main_bones
from art.modelling.glb import CUTOFF
from art.modelling.mesh import HULL, Mesh

VOXEL = 0.025
OVERHANG = 0.07  # how far a capsule may stand out from the surface
SPECKS = 2500  # on a square metre
TRIES = 1500
LEAST_GAIN = 0.015  # square metres of surface that a capsule must add to earn its place
INK_REACH = 0.012  # a speck this near to a capsule counts as covered


def volume(radius: np.ndarray | float, length: np.ndarray | float) -> np.ndarray:
    """As the game reckons it, leaving out pi."""
    return np.asarray(radius**2 * (length + radius * 4 / 3))


def specks(mesh: Mesh, atlas: np.ndarray, dice: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Points strewn evenly over what is drawn, and the vertex nearest to each."""
    triangles = mesh.triangles[mesh.vertices["kind"][mesh.triangles[:, 0]] != HULL]
    a, b, c = mesh.vertices["position"][triangles].transpose(1, 0, 2)
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2
    chosen = np.repeat(triangles, (areas * SPECKS + dice.random(len(areas))).astype(int), 0)
    shares = dice.dirichlet(np.ones(3), len(chosen))
    points, uv = ((mesh.vertices[field][chosen] * shares[..., None]).sum(1) for field in ("position", "uv"))
    x, y = (uv * len(atlas)).astype(int).T
    drawn = atlas[y, x, 3] > CUTOFF * 255
    return points[drawn], chosen[np.arange(len(chosen)), shares.argmax(1)][drawn]


def inside(points: np.ndarray, starts: np.ndarray, ends: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """For each capsule, which of the points it covers."""
    axes, offsets = (ends - starts).astype("f4"), points.astype("f4") - starts.astype("f4")[:, None]
    squared, along = (axes**2).sum(1)[:, None] + 1e-9, np.einsum("cpk,ck->cp", offsets, axes)
    share = np.clip(along / squared, 0, 1)
    gaps = np.einsum("cpk,cpk->cp", offsets, offsets) - share * (2 * along - share * squared)
    return gaps < (radii[:, None] + INK_REACH) ** 2


def candidates(points: np.ndarray, dice: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The ends and radii of capsules that lie along the ridges of the solid round the points."""
    corner = points.min(0) - OVERHANG - 2 * VOXEL
    cells = np.round((points - corner) / VOXEL).astype(int)
    empty = np.ones(cells.max(0) + 6, bool)
    empty[tuple(cells.T)] = False
    depth = ndimage.distance_transform_edt(
        ndimage.binary_fill_holes(ndimage.distance_transform_edt(empty) * VOXEL <= OVERHANG)
    )
    ridge = np.argwhere((depth > 2) & (depth >= ndimage.maximum_filter(depth, 3) - 0.45))
    starts, ends = ridge[dice.integers(len(ridge), size=(2, TRIES * 12))]
    ends[::24] = starts[::24]
    line = starts[:, None] + (ends - starts)[:, None] * np.linspace(0, 1, 20)[:, None]
    radii = (depth[tuple(np.round(line).astype(int).T)].min(0) - 0.5) * VOXEL
    roomy = np.flatnonzero(radii > OVERHANG * 0.75)[:TRIES]
    return corner + starts[roomy] * VOXEL, corner + ends[roomy] * VOXEL, radii[roomy]


def fill(
    points: np.ndarray, wanted: np.ndarray, part: int, bone: str, core: Capsule | None, dice: np.random.Generator
) -> list[Capsule]:
    """Capsules that keep within the solid round `points`, and cover the `wanted` among them."""
    starts, ends, radii = candidates(points, dice)
    sample = dice.permutation(wanted)[:1500]
    if core:
        limit = 0.92 * volume(core.radius, 2 * float(np.linalg.norm(np.array(core.half))))
        while (large := volume(radii, np.linalg.norm(ends - starts, axis=1)) > limit).any():
            radii[large] *= 0.97
    covers, bare = inside(sample, starts, ends, radii), np.ones(len(sample), bool)
    if core and core.bone == bone:
        centre = np.array([core.centre])
        bare = ~inside(sample, centre - core.half, centre + core.half, np.array([core.radius]))[0]
    capsules = []
    while (gains := covers[:, bare].sum(1)).max() * len(wanted) / len(sample) > LEAST_GAIN * SPECKS:
        i = gains.argmax()
        bare &= ~covers[i]
        capsules.append(Capsule(part, bone, (starts[i] + ends[i]) / 2, float(radii[i]), (ends[i] - starts[i]) / 2))
    return capsules


def fit_hitboxes(boss: Boss, atlas: np.ndarray) -> list[Capsule]:
    dice = np.random.default_rng(7)
    points, beside = specks(boss.mesh, atlas, dice)
    parts, bones = boss.mesh.vertices["part"][beside] % COVER, main_bones(boss.mesh)[beside]
    seen = boss.mesh.vertices["normal"][beside, 2] > -0.45  # its back is seldom in view
    cores, capsules = {core.part: core for core in boss.cores}, list(boss.cores)
    for bone, index in boss.rig.index.items():
        for part in np.unique(parts[bones == index]).tolist():
            own, local = (bones == index) & (parts == part), points - boss.rig.bind[bone]
            capsules += fill(local[own], local[own & seen], part, bone, cores.get(part), dice)
    return capsules
