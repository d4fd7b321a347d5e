"""Flat shapes for the ground, the roofs and the signs."""

import numpy as np

from art.modelling.mesh import Mesh, Vector, join
from art.scenery.kit import signs
from art.scenery.kit.shapes import NEON_ICE, fan, flat, plate


def slab(width: float, depth: float, colour: str, glow: bool = False) -> Mesh:
    """Lies flat, centred on the origin."""
    return flat(plate(width, depth, colour, glow)).placed((0, 0, depth / 2))


def circle(radius: float, sides: int) -> np.ndarray:
    """Points (x, y), the last of which is the first again."""
    turns = np.linspace(0, 2 * np.pi, sides + 1)
    return np.column_stack([np.cos(turns), np.sin(turns)]) * radius


def shape(outline: Vector, colour: str) -> Mesh:
    """An upright polygon of points (x, y), anticlockwise, whose first corner sees all the others."""
    return fan(np.pad(np.array(outline, float), ((0, 0), (0, 1)))).having(colour=colour)


def line(path: Vector, width: float, colour: str, glow: bool = False) -> Mesh:
    return signs.stroke(np.array(path, float), width, colour, glow)


def eddy() -> Mesh:
    """Dark water in rings of foam, which marks where zombies surface."""
    rings = [line(circle(radius, 12), width, NEON_ICE, True) for radius, width in ((0.55, 0.08), (0.8, 0.04))]
    return flat(signs.coats(shape(circle(0.55, 12)[:-1], "#0c2448"), join(rings), gap=0.006))
