"""The distance, behind the garden and the pond."""

import random

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import shaded
from art.hud.palette import BONE, VIOLET
from art.hud.shapes import oval, polar, poly, rect, union
from art.safehouse.closeups.props import glow


def moon(radius: float) -> Art:
    craters = union(oval(-9, -8, 5, 4), oval(7, -13, 3, 2.2), oval(5, 4, 6, 5), oval(-12, 8, 2.6))
    halo = fill(glow(0, 0, radius * 1.2, radius * 1.2, 0.45), VIOLET)
    return halo + shaded(oval(0, 0, radius), BONE, radius * 0.12) + fill(craters, BONE.shade).at(0, 0, radius / 27)


def treeline(y: float, height: float, seed: int) -> Shape:
    """Round crowns and firs, which stand on a level across the whole scene."""
    rng, trees = random.Random(seed), [rect(-400, y - height * 0.5, 800, height)]
    half = [(13, 0.4), (5, 1.1), (8, 1.1), (3, 1.6), (5, 1.6)]
    fir = [*half, (0, 2.3), *((-dx, dy) for dx, dy in reversed(half))]
    for x in range(-400, 401, 17):
        tall = height * rng.uniform(0.7, 1.1)
        trees.append(poly([(x + dx, y - dy * tall) for dx, dy in fir]) if rng.random() < 0.3 else oval(x, y, 16, tall))
    return union(*trees)


def starlight(top: float, bottom: float, seed: int) -> Art:
    """Evenly strewn across the whole scene, between two heights."""
    rng, star = random.Random(seed), fill(poly([polar(0.9 if i % 2 else 3.4, i * 45) for i in range(8)]), BONE.base)
    return stack(
        star.at(x + rng.randrange(0, 24, 2), rng.uniform(top, bottom), rng.choice((0.5, 0.6, 1)))
        for x in range(-390, 390, 38)
    )
