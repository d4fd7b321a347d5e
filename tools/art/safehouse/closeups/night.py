"""The distance, behind the garden and the pond."""

import random

from art.hud.drawing import Art, Shape, fill
from art.hud.inking import shaded
from art.hud.palette import BONE, VIOLET
from art.hud.shapes import oval, poly, rect, union
from art.safehouse.closeups.props import glow


def moon(radius: float) -> Art:
    craters = union(oval(-9, -8, 5, 4), oval(7, -13, 3, 2.2), oval(5, 4, 6, 5), oval(-12, 8, 2.6))
    halo = fill(glow(0, 0, radius * 1.2, radius * 1.2, 0.45), VIOLET)
    return halo + shaded(oval(0, 0, radius), BONE, radius * 0.12) + fill(craters, BONE.shade).at(0, 0, radius / 27)


def treeline(y: float, height: float, seed: int) -> Shape:
    """Round crowns and firs, which stand on a level across the whole scene."""
    rng, trees = random.Random(seed), [rect(-400, y, 800, 12)]
    for x in range(-400, 401, 17):
        tall = height * rng.uniform(0.5, 1.1)
        half = [(11, 0), (5, 0.7), (8, 0.7), (3, 1.3), (5, 1.3)]
        fir = poly([(x + dx, y - dy * tall) for dx, dy in [*half, (0, 2), *((-dx, dy) for dx, dy in reversed(half))]])
        trees.append(fir if rng.random() < 0.3 else oval(x, y, 14, tall))
    return union(*trees)
