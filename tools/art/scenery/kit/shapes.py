"""Small shapes that the rest of the kit is made of."""

import numpy as np

from art.modelling.brush import cell_uv
from art.modelling.mesh import (
    NEON,
    SURFACE,
    VEIL,
    WHITE,
    Mesh,
    Vector,
    box,
    card,
    euler,
    from_points,
    join,
    sheet,
    tube,
    wire,
)
from art.modelling.palette import rgb
from art.scenery.cells import CELLS

IRON, STEEL, DARK = "#2e2a48", "#8590a8", "#120e20"
NEON_TEAL, NEON_PINK, NEON_LIME, NEON_ICE, LAMPLIGHT = "#7dfbe4", "#ee8cff", "#d9ff7a", "#b8ecff", "#fff1b8"


def picture(name: str, width: float, height: float, cuts: int = 1) -> Mesh:
    return card(width, height, CELLS[name], cuts, cuts)


def flat(upright: Mesh) -> Mesh:
    """Lays a shape on the ground, its top towards -Z."""
    return upright.placed(turn=euler(-90))


def decal(name: str, width: float, depth: float, cuts: int = 1) -> Mesh:
    """Lies flat, centred on the origin."""
    return flat(picture(name, width, depth, cuts)).placed((0, 0, depth / 2))


def plate(width: float, height: float, colour: str, glow: bool = False) -> Mesh:
    return card(width, height, CELLS["glow"] if glow else WHITE).having(colour=colour)


def glowing(mesh: Mesh) -> Mesh:
    """Takes no shading, and less mist."""
    return mesh.having(uv=cell_uv(CELLS["glow"], 0.5, 0.5))


def _glows(mesh: Mesh) -> np.ndarray:
    low, high = cell_uv(CELLS["glow"], 0, 1), cell_uv(CELLS["glow"], 1, 0)
    return np.asarray(((mesh.vertices["uv"] >= low) & (mesh.vertices["uv"] <= high)).all(1))


def flickering(mesh: Mesh, seed: float) -> Mesh:
    """Whatever glows in it stutters, in step with all else that has this seed."""
    v, glows = mesh.vertices, _glows(mesh)
    return mesh.having(kind=np.where(glows, NEON, v["kind"]), lamp=np.where(glows, seed, v["lamp"]))


def extinguished(mesh: Mesh) -> Mesh:
    """Whatever glowed in it is cold glass, which no lamp warms, and its beams are gone."""
    v, glows = mesh.vertices.copy(), _glows(mesh)
    v["colour"][glows] = v["colour"][glows] * 0.12 + v["colour"][glows].mean(1, keepdims=True) * rgb("#2e2a44")
    beams = v["kind"][mesh.triangles[:, 0]] == VEIL
    v["kind"][glows], v["lamp"][glows] = SURFACE, 0
    return Mesh(v, mesh.triangles[~beams])


def disc(radius: float, colour: str, sides: int = 12) -> Mesh:
    """Glows, and is centred on the origin."""
    rim = [(np.cos(a) * radius, np.sin(a) * radius, 0) for a in np.linspace(0, 2 * np.pi, sides + 1)]
    return sheet([rim, [(0, 0, 0)] * (sides + 1)], CELLS["glow"]).having(colour=colour, normal=(0, 0, 1))


def fan(outline: Vector) -> Mesh:
    """A polygon whose first corner sees all the others. It faces whoever sees it run anticlockwise."""
    return from_points(np.array(outline, float), [(0, i, i + 1) for i in range(1, len(outline) - 1)])


def piece_of(name: str, whole: tuple[float, float], x0: float, x1: float, y0: float, y1: float) -> Mesh:
    """Part of a centred picture, with a vertex every metre or so to catch the lamps."""
    xs, ys = (np.linspace(a, b, int((b - a) / 1.1) + 2) for a, b in ((x0, x1), (y0, y1)))
    return sheet([[(x, y, 0) for x in xs] for y in ys], CELLS[name], xs / whole[0] + 0.5, ys / whole[1])


def ledge(width: float, height: float, depth: float, colour: str) -> Mesh:
    """A long box with its ink painted on, at a seventh of the triangles."""
    return box(width, height, depth, colour, CELLS["ledge"], ink=0)


def pole(height: float, radius: float, colour: str) -> Mesh:
    return tube([(0, 0, 0), (0, height / 2, 0), (0, height, 0)], radius, 5).having(colour=colour).inked(0.01)


def sagging(a: Vector, b: Vector, sag: float, points: int) -> np.ndarray:
    t = np.linspace(0, 1, points)[:, None]
    return np.array(a) * (1 - t) + np.array(b) * t - np.array([0, 4 * sag, 0]) * t * (1 - t)


def cable(a: Vector, b: Vector, sag: float) -> Mesh:
    return wire(sagging(a, b, sag, 10), 0.016)


def room(width: float, height: float, depth: float) -> Mesh:
    """A hollow behind z = 0, seen from inside. Its brick walls fade into the dark."""
    grid = [[(-width / 2, y, -z) for z in (0, depth / 2, depth)] for y in (0, height)]
    side = sheet(grid, CELLS["masonry"]).having(colour=[rgb(c) for c in ("#5a4c78", "#1e1832", DARK)] * 2)
    floor = flat(plate(width, depth, DARK))
    back = plate(width, height, DARK, glow=True).placed((0, 0, -depth))  # what glows takes less mist
    ceiling = floor.flipped().placed((0, height, 0))
    return join([side, side.placed(scale=(-1, 1, 1)), back, floor.placed((0, 0.035, 0)), ceiling])
