"""Bile and acid. Each is centred, 128 units across unless it says otherwise."""

import random

from art.hud import blood
from art.hud.drawing import Art, Shape, fill, stack, within
from art.hud.elements import billow
from art.hud.inking import gloss, inked, shaded, solid
from art.hud.palette import ACID, BILE, BLOOD, BRAIN, CLOT, PAPER, SLIME, WHITE, Tone
from art.hud.shapes import flicks, oval, polar, tube, union, webbed


def blister(x: float, y: float, radius: float, tone: Tone = BILE) -> Art:
    skin = oval(x, y, radius)
    glint = oval(x - radius * 0.32, y - radius * 0.38, radius * 0.3, radius * 0.2, -40)
    return inked(skin, tone.base, 1.3) + shaded(skin, tone, radius * 0.3) + fill(glint, WHITE)


def slimy(liquid: Shape) -> Art:
    return solid(liquid, BILE, 3.4, 2.8) + fill(gloss(liquid, 2.2, 2.4), WHITE)


def burst(frame: int) -> Art:
    """The same ropes at three moments, on one scale."""
    rng = random.Random(6)
    rays = [((i + rng.uniform(-0.3, 0.3)) * 36, rng.uniform(0.76, 1), rng.uniform(-10, 10)) for i in range(10)]
    blisters = stack(
        blister(*polar((18, 25, 47)[frame] * r, a + 18), 3 + i % 3 * 2) for i, (a, r, _) in enumerate(rays) if i % 4
    )
    if frame == 0:
        swell = webbed(union(billow(0, 0, 36, 2), *(blood.jet(a, 18, 50 * r, 22, 9, b) for a, r, b in rays)), 2)
        return slimy(swell) + blisters + fill(billow(0, 0, 11, 4), PAPER)
    if frame == 1:
        ropes = (blood.jet(a, 20, 60 * r, 25, (11, 6, 9)[i % 3], b) for i, (a, r, b) in enumerate(rays))
        loose = (blood.gobbet(a + 18, rng.uniform(51, 59), rng.uniform(4, 7)) for a, _, _ in rays)
        sheet = union(webbed(union(oval(0, 0, 33), *ropes), 3.5), *loose) - billow(0, 0, 11, 1)
        return slimy(sheet) + blisters
    rags = [blood.jet(a + b, 36, 42 + 18 * r, 11, 7, b * 0.5) for a, r, b in rays]
    rags += [blood.gobbet(a + 12, rng.uniform(17, 29), rng.uniform(3, 5)) for a, _, _ in rays[::2]]
    rags += [tube([polar(37, a), polar(34, a + 18), polar(37, a + 36)], 8, 3, 2, 7) for a, _, _ in rays[::3]]
    return slimy(webbed(union(*rags), 1.6)) + blisters


def pool() -> Art:
    swaps = {BLOOD.base: BILE.base, CLOT.base: BILE.shade, CLOT.shade: SLIME.base, BRAIN.base: PAPER}
    blisters = (blister(*place) for place in ((14, 6, 7), (-12, 16, 5), (22, -14, 4), (2, 22, 3), (-4, 0, 3.4)))
    return blood.pool(17).at(0, 0, angle=90).recoloured(swaps) + stack(blisters)


def acid_drop() -> Art:
    """64 units across. Flies towards +x."""
    return blood.drop().recoloured({BLOOD.base: ACID.base, BLOOD.shade: ACID.shade, PAPER: WHITE})


def bubble() -> Art:
    """64 units across."""
    skin = oval(0, 0, 26)
    glints = union(flicks(6, "-18,-2 -13,-13 -2,-18"), oval(6, -18, 2.6), flicks(2.6, "17,6 13,13 6,17"))
    return within(solid(skin, ACID, 6, 3.4, 5) + fill(glints, WHITE), 64)
