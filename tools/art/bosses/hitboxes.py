"""Covers each part of a boss with capsules, none of them as large as the one on its weak point."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from art.bosses.pictures import PIXEL, Picture, pictures
from art.bosses.rig import COVER, PART_NAMES, Boss, Capsule
from art.bosses.room import THINNEST, Outlines, Room
from art.cast.rig import main_bones
from art.cast.silhouettes import BLOCK, scatter
from art.modelling.mesh import unit

PICTURES = 1000
SPOTS = 60000  # pixels of a part that stand for them all
JUDGES = 700  # and how many of the bare ones a capsule is tried on
TRIES = 160
NUDGES = (0.08, 0.05, 0.04, 0.03, 0.02, 0.02, 0.015, 0.01, 0.01, 0.005)  # metres
LEAST_GAIN = 0.0002  # the share of its part's pixels that a capsule must add to earn its place
PATIENCE = 6  # searches in a row that may fall short of that


@dataclass
class Spots:
    """Pixels of one part, from all the pictures."""

    views: np.ndarray
    places: np.ndarray  # metres across, up and towards the eye
    bones: np.ndarray

    def rays(self, lenses: np.ndarray) -> np.ndarray:
        """Each one's point and line of sight in the bind pose, given a bone's lens in each picture."""
        turns = lenses[self.views, :, :3]
        points = np.einsum("sij,si->sj", turns, self.places - lenses[self.views, :, 3])
        return np.stack([points, turns[:, 2]], 1).astype(np.float32)


def spots_of(taken: list[Picture], wanted: np.ndarray, bones: np.ndarray, dice: np.random.Generator) -> Spots:
    """`wanted` marks the part's vertices, and `bones` gives the bone of each."""
    pixels = [np.argwhere((picture.shown >= 0) & wanted[picture.shown]) for picture in taken]
    share, rows = SPOTS / sum(map(len, pixels)), []
    for view, (picture, own) in enumerate(zip(taken, pixels)):
        x, y = own[dice.random(len(own)) < share].T
        rows.append([np.full(len(x), view), x * PIXEL, y * PIXEL, picture.depths[x, y], bones[picture.shown[x, y]]])
    table = np.hstack(rows).T
    return Spots(table[:, 0].astype(int), table[:, 1:4], table[:, 4].astype(int))


def volume(radius: np.ndarray | float, length: np.ndarray | float) -> np.ndarray:
    """As the game reckons it, leaving out pi."""
    return np.asarray(radius**2 * (length + radius * 4 / 3))


def no_larger(radii: np.ndarray, ends: np.ndarray, limit: float) -> np.ndarray:
    lengths, radii = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1), radii.copy()
    while (large := volume(radii, lengths) > limit).any():
        radii[large] *= 0.97
    return radii


def struck(rays: np.ndarray, ends: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """For each capsule, which of the rays meet it."""
    points, sights = rays[:, 0], rays[:, 1]
    starts, axes = ends[:, 0].astype(np.float32), (ends[:, 1] - ends[:, 0]).astype(np.float32)
    # Products of the axis and of the way from the start to the point, each less what lies along the line of sight.
    axis_depth, way_depth = axes @ sights.T, (points * sights).sum(1) - starts @ sights.T
    axis_axis = (axes**2).sum(1)[:, None] - axis_depth**2
    axis_way = axes @ points.T - (axes * starts).sum(1)[:, None] - axis_depth * way_depth
    way_way = (points**2).sum(1) - 2 * starts @ points.T + (starts**2).sum(1)[:, None] - way_depth**2
    along = np.clip(axis_way / np.maximum(axis_axis, 1e-8), 0, 1)
    return way_way - along * (2 * axis_way - along * axis_axis) < np.maximum(radii, 0)[:, None] ** 2


def best_ends(room: Room, ridge: KDTree, bare: np.ndarray, limit: float, dice: np.random.Generator) -> np.ndarray:
    """Tries capsules that join up the bare rays' points, and nudges the best of them about."""
    judges = bare[dice.permutation(len(bare))[:JUDGES]]

    def best(ends: np.ndarray) -> np.ndarray:
        radii = no_larger(room.rough_radii(ends), ends, limit)
        # Of two that cover as much, the fatter is the easier to hit.
        return np.array(ends[((struck(judges, ends, radii).sum(1) + radii) * (radii > THINNEST)).argmax()])

    anchors = room.ridge[ridge.query(judges[:, 0])[1]]
    ends = np.concatenate([places[dice.integers(len(places), size=(TRIES, 2))] for places in (anchors, room.ridge)])
    # A third are made short, for the bumps that no long one fits.
    ends[::3, 1] += (ends[::3, 0] - ends[::3, 1]) * dice.uniform(0.6, 1, (len(ends[::3]), 1))
    chosen = best(ends)
    for nudge in NUDGES:
        # Some only change its length, most move one end alone, and the first leaves it as it is.
        moves = dice.normal(0, nudge, (48, 2, 3))
        moves[:16] = dice.normal(0, nudge * 3, (16, 2, 1)) * unit(chosen[1] - chosen[0])
        moves[::3, 0] = moves[1::3, 1] = moves[0] = 0
        chosen = best(chosen + moves)
    return chosen


def fill(
    room: Room, rays: np.ndarray, bare: np.ndarray, limit: float, dice: np.random.Generator
) -> list[tuple[np.ndarray, float]]:
    """The ends and radius of each capsule that it takes to cover the `bare` rays."""
    ridge, capsules, misses = KDTree(room.ridge), [], 0
    wanted = rays[bare]
    while misses < PATIENCE and len(wanted) > LEAST_GAIN * SPOTS:
        ends = best_ends(room, ridge, wanted, limit, dice)[None]
        radius = no_larger(np.array([room.radius(ends[0])]), ends, limit)
        met = struck(wanted, ends, radius)[0]
        if radius[0] > THINNEST and met.sum() > LEAST_GAIN * SPOTS:
            capsules.append((ends[0], float(radius[0])))
            wanted, misses = wanted[~met], 0
        else:
            misses += 1
    return capsules


def fit_part(
    boss: Boss, part: int, rooms: dict[str, Room], spots: Spots, lenses: np.ndarray, dice: np.random.Generator
) -> list[Capsule]:
    rig, capsules, limit = boss.rig, [], np.inf
    rays = {bone: spots.rays(lenses[:, rig.index[bone]]) for bone in rooms}
    bare = np.ones(len(spots.views), bool)
    for core in (core for core in boss.cores if core.part == part):
        ends = rig.bind[core.bone] + core.centre + np.outer((-1, 1), np.array(core.half))
        capsules.append(replace(core, radius=min(core.radius, rooms[core.bone].radius(ends))))
        limit = 0.92 * float(volume(capsules[0].radius, float(np.linalg.norm(ends[1] - ends[0]))))
        bare &= ~struck(rays[core.bone], ends[None], np.array([capsules[0].radius]))[0]
    for bone, room in rooms.items():
        for ends, radius in fill(room, rays[bone], bare & (spots.bones == rig.index[bone]), limit, dice):
            capsules.append(Capsule(part, bone, ends.mean(0) - rig.bind[bone], radius, (ends[1] - ends[0]) / 2))
            bare &= ~struck(rays[bone], ends[None], np.array([radius]))[0]
    return capsules


def fit_hitboxes(boss: Boss, atlas: np.ndarray) -> list[Capsule]:
    dice, taken = np.random.default_rng(7), pictures(boss, atlas, PICTURES)
    lenses = np.array([picture.lenses for picture in taken])
    # What is one pixel wide here may fall between the pixels of a screen.
    whole = Outlines([ndimage.binary_opening(picture.shown >= 0, BLOCK) for picture in taken])
    mixes, beside = scatter(boss.mesh, atlas)
    points = mixes @ boss.mesh.vertices["position"]
    parts, bones = boss.mesh.vertices["part"] % COVER, main_bones(boss.mesh)
    capsules = []
    for part in range(len(PART_NAMES)):
        rooms = {
            bone: Room(points[own], whole, lenses[:, index, :2])
            for bone, index in boss.rig.index.items()
            if (own := ((parts == part) & (bones == index))[beside]).any()
        }
        capsules += fit_part(boss, part, rooms, spots_of(taken, parts == part, bones, dice), lenses, dice)
    return capsules
