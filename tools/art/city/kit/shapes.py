"""Small shapes that the rest of the kit is made of."""

import numpy as np

from art.city.cells import CELLS
from art.modelling.mesh import WHITE, Mesh, Vector, box, card, euler, from_points, join, sheet, tube, wire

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
    """An unlit hollow behind z = 0, seen from inside."""
    sides = [plate(depth, height, DARK).placed((s * width / 2, 0, -depth / 2), euler(yaw=-s * 90)) for s in (-1, 1)]
    floor, ceiling = flat(plate(width, depth, DARK)), flat(plate(width, depth, DARK)).flipped()
    back = plate(width, height, DARK).placed((0, 0, -depth))
    return join([*sides, back, floor.placed((0, 0.035, 0)), ceiling.placed((0, height, 0))])
