"""Things that several pictures share."""

import math
import random

import numpy as np

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import halftone, inked, solid
from art.hud.palette import GUNMETAL, INK, PAPER, WATER, Tone
from art.hud.panels.landscape import PITCH
from art.hud.shapes import blob, flicks, oval, poly, rect, ribbon, rounded, tube, union
from art.safehouse.closeups.palette import LEAF, STRAW, TIMBER

Point = tuple[float, float]


def strokes(width: float, *paths: str, colour: str = INK) -> Art:
    return fill(flicks(width, *paths), colour)


def spots(radius: float, colour: str, *places: Point) -> Art:
    return fill(union(*(oval(x, y, radius) for x, y in places)), colour)


def leaf(length: float, width: float, tone: Tone = LEAF, weight: float = 1.5) -> Art:
    """Grows up from the origin, with one half in shadow."""
    half = width / 2
    blade = blob(
        f"0,0! {-half},{-length * 0.32} {-half * 0.7},{-length * 0.68} 0,{-length}! "
        f"{half * 0.7},{-length * 0.68} {half},{-length * 0.32}"
    )
    return inked(blade, tone.base, weight) + fill(blade & rect(0, -length, width, length), tone.shade)


def plank(width: float, height: float, seed: int, tone: Tone = TIMBER) -> Art:
    """Lies level, centred on the origin, with a nail at each end."""
    rng, board = random.Random(seed), rect(-width / 2, -height / 2, width, height)
    starts = [(rng.uniform(-0.42, 0.2) * width, k * height) for k in (-0.24, 0.08)]
    grain = flicks(1.3, *([(x, y), (x + width * 0.12, y - 0.7), (x + width * 0.26, y + 0.3)] for x, y in starts))
    nails = spots(1.1, INK, (4 - width / 2, -0.6), (width / 2 - 4, -0.6))
    return solid(board, tone, height * 0.22, 1.8) + fill(grain & board, tone.shade) + nails


def lantern() -> Art:
    """A storm lantern, 34 tall, whose flame is at the origin."""
    return stack(
        [
            fill(oval(0, -14, 6.4, 7) - oval(0, -14, 4.8, 5.4), INK),
            fill(tube("-4,-10 -9,-6 -9,9! 9,9! 9,-6 4,-10", 1.8), INK),
            inked(blob("-4,-7! 4,-7! 6.6,1 4.4,8! -4.4,8! -6.6,1"), STRAW.base, 1.4),
            fill(blob("0,-5! 3.4,3 0,6.6 -3.4,3"), PAPER),
            solid(poly("-6,-7 -3,-13 3,-13 6,-7"), GUNMETAL, 1.4, 1.4),
            solid(rounded(rect(-8, 8, 16, 6), 1.6), GUNMETAL, 1.4, 1.4),
        ]
    )


def glow(x: float, y: float, rx: float, ry: float, fringe: float = 0.35) -> Shape:
    """A pool of light whose edge breaks into dots."""
    core = oval(x, y, rx, ry)
    ring = oval(x, y, rx * (1 + fringe), ry * (1 + fringe)) - core.buffer(-1)

    def strength(xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        return np.ceil((1 - (np.hypot((xs - x) / rx, (ys - y) / ry) - 1) / fringe) * 3) / 3.6

    return union(core, halftone(ring, PITCH, strength))


def tuft(colour: str) -> Art:
    return fill(poly("-7,0 -10,-7 -4,-3 -3,-12 0,-4 4,-11 4,-3 10,-6 7,0"), colour)


def scalloped(shape: Shape, radius: float) -> Shape:
    """With a frill of that size all round."""
    edge = shape.exterior
    count = math.ceil(edge.length / (radius * 1.7))
    points = (edge.interpolate(i / count, normalized=True) for i in range(count))
    return union(shape, *(point.buffer(radius, 4) for point in points))


def watering_can() -> Art:
    """Pours towards +x. The top of its handle is at the origin."""
    return stack(
        [
            inked(tube("-4,4 -3,0 3,0 4,4", 1.3), GUNMETAL.base, 1),
            inked(union(ribbon("4,11 13,5", 3, 1.8), poly("11.6,5 13.6,1.6 16,6")), WATER.base, 1.1),
            solid(poly("-5,3.6 5,3.6 6,13.6 -6,13.6"), WATER, 1.8, 1.2),
            fill(rect(-5.2, 6, 10.4, 0.9), INK),
        ]
    )
