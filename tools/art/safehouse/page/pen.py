"""The marks that the page is drawn with, at a weight that suits furniture a few dp across."""

import math

import numpy as np
import shapely

from art.hud.drawing import Art, Shape, fill
from art.hud.inking import halftone, solid
from art.hud.palette import INK, Tone
from art.hud.shapes import Path, curve, knots, oval, rect, rounded, union

WEIGHT = 1 / 0.7  # an outline of exactly one dp on its thin side
PITCH = 2.5 * math.sqrt(2)  # dots fall on whole texels


def wire(width: float, *paths: Path) -> Shape:
    """Straight from point to point."""
    lines = shapely.MultiLineString([knots(path)[0] for path in paths])
    return lines.buffer(width / 2, cap_style="flat", join_style="mitre", mitre_limit=2)


def cord(width: float, *paths: Path) -> Shape:
    """Curving through its points."""
    return shapely.MultiLineString([curve(path) for path in paths]).buffer(width / 2, 3)


def lines(*paths: Path, width: float = 1, colour: str = INK) -> Art:
    return fill(wire(width, *paths), colour)


def curves(*paths: Path, width: float = 1, colour: str = INK) -> Art:
    return fill(cord(width, *paths), colour)


def thing(shape: Shape, tone: Tone, depth: float = 2) -> Art:
    return solid(shape, tone, depth, WEIGHT)


def flat(shape: Shape, colour: str) -> Art:
    """With a fine outline and no shadow."""
    return fill(shape.buffer(1, join_style="mitre", mitre_limit=2), INK) + fill(shape, colour)


def box(x: float, y: float, width: float, height: float, tone: Tone, radius: float = 0) -> Art:
    shape = rect(x, y, width, height)
    return thing(rounded(shape, radius) if radius else shape, tone, 1 if min(width, height) < 7 else 2)


def dots(radius: float, colour: str, points: Path) -> Art:
    return fill(union(*(oval(x, y, radius) for x, y in knots(points)[0])), colour)


def pool(x: float, y: float, rx: float, ry: float, fringe: float = 0.3, pitch: float = PITCH) -> Shape:
    """An oval of light whose edge breaks into dots."""

    def density(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        return np.ceil((1 + fringe - np.hypot((u - x) / rx, (v - y) / ry)) / fringe * 3) / 3.4

    core = oval(x, y, rx, ry)
    return union(core, halftone(oval(x, y, rx * (1 + fringe) + 2, ry * (1 + fringe) + 2), pitch, density))


def bricks(x: int, y: int, width: int, height: int, length: int, course: int) -> Shape:
    """The mortar between them."""
    rows = range(y, y + height, course)
    beds = (rect(x, v, width, 1) for v in rows)
    joints = (
        rect(u, v, 1, course) for i, v in enumerate(rows) for u in range(x + i % 2 * (length // 2), x + width, length)
    )
    return union(*beds, *joints) & rect(x, y, width, height)
