"""The solids that things are made of. Their edges are inked in the pictures, and a hull draws their outline."""

from collections.abc import Sequence

import numpy as np

from art.guns.solids import outlined
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, Vector, euler, join, rings, sheet, tube
from art.things.atlas import Picture

Size = tuple[float, float, float]  # width, height, depth

INK_WIDTH = 0.012


def block(
    size: Size,
    front: Picture,
    side: Picture | None = None,
    top: Picture | None = None,
    taper: tuple[float, float] = (0, 0),
    ink: float = INK_WIDTH,
) -> Mesh:
    """A box on its bottom centre. `taper` draws its top in, from each side and from each end."""
    width, height, depth = size
    corners = np.array([(-1, 0, 1), (1, 0, 1), (1, 0, -1), (-1, 0, -1)])
    low = corners * (width / 2, 0, depth / 2)
    high = corners * (width / 2 - taper[0], 0, depth / 2 - taper[1]) + (0, height, 0)
    walls = [
        sheet([low[[i - 1, i]], high[[i - 1, i]]], (front if i % 2 else side or front).patch) for i in range(len(low))
    ]
    lids = [sheet(grid, (top or front).patch) for grid in (high[[[0, 1], [3, 2]]], low[[[3, 2], [0, 1]]])]
    return outlined(join(walls + lids), ink)


def drum(profile: str, skin: Picture, repeats: int, sides: int, lid: Picture | None = None) -> Mesh:
    """An upright solid from rows of y,radius. `skin` is by height and repeats round it; `lid` covers the last row."""
    rows = parse(profile)
    turns = np.linspace(-np.pi, np.pi, sides + 1) / repeats
    grid = np.array([[(np.sin(a) * r, y, np.cos(a) * r) for a in turns] for y, r in rows])
    _, bottom, _, top = skin.bounds
    sector = sheet(grid, skin.patch, t=(rows[:, 0] - bottom) / (top - bottom))
    faces = [join([sector.placed(turn=euler(yaw=360 * i / repeats)) for i in range(repeats)]).smoothed()]
    if lid:
        height, radius = rows[-1]
        disc = sheet(rings([(height, radius, radius, 0), (height, 0, 0, 0)], sides * repeats))
        disc = disc.placed(turn=euler(yaw=180 + 180 / repeats))
        x, _, z = disc.vertices["position"].T / radius
        faces.append(disc.having(uv=lid.uv(x, -z)))
    return outlined(join(faces), min(INK_WIDTH, rows[:, 1].max() * 0.04))


def oval(half_width: float, height: float, sides: int) -> np.ndarray:
    """Half a section for `vessel`."""
    turns = np.linspace(0, np.pi, sides + 1)
    return np.column_stack([np.sin(turns) * half_width, (1 - np.cos(turns)) * height / 2])


def vessel(section: np.ndarray, dome: Sequence[tuple[float, float]], flank: Picture, end: Picture) -> Mesh:
    """A solid that lies along Z, alike from either side and either end, with its lettering the right way round.

    `section` is half of it, as x,y from the keel up. `dome` closes an end, in rows of z and the section's scale.
    """
    middle, reach = np.array([0, section[:, 1].max() / 2]), dome[0][0]
    side = sheet([[(x, y, z) for z in (reach, 0, -reach)] for x, y in section])
    _, y, z = side.vertices["position"].T
    side = side.having(uv=flank.uv(-z, y))
    loop = np.vstack([section, section[-2::-1] * (-1, 1)])
    cap = sheet([[(*point, z) for point in middle + (loop - middle) * scale] for z, scale in dome])
    x, y, _ = cap.vertices["position"].T
    half = join([side, cap.having(uv=end.uv(x, y))])
    return outlined(join([half, half.placed(turn=euler(yaw=180))]), min(2 * INK_WIDTH, reach * 0.04))


def pipe(path: Vector, radius: float, colour: str, sides: int = 5) -> Mesh:
    return outlined(tube(path, radius, sides).having(colour=colour), min(INK_WIDTH, radius * 0.3))


def paired(mesh: Mesh) -> Mesh:
    """With its mirror image across x = 0."""
    return join([mesh, mesh.placed(scale=(-1, 1, 1))])


def grounded(mesh: Mesh) -> Mesh:
    return mesh.placed((0, -mesh.vertices["position"][:, 1].min(), 0))
