"""Dust, smoke, fire, water and shadow. Each is centred and 64 units across."""

import random

import numpy as np

from art.hud.drawing import Art, Shape, fill, stack, within
from art.hud.inking import gloss, inked, outline, shaded, solid
from art.hud.palette import DUST, FLAME, FOAM, INK, PAPER, WATER, WHITE, YELLOW, Tone
from art.hud.shapes import blob, flicks, moved, oval, polar, poly, ribbon, tube, union, webbed


def billow(x: float, y: float, radius: float, seed: int) -> Shape:
    rng = random.Random(seed)
    lobes = (
        oval(*polar(radius * 0.6, a + rng.uniform(-12, 12)), radius * rng.uniform(0.32, 0.48))
        for a in range(0, 360, 52)
    )
    return moved(union(oval(0, 0, radius * 0.7), *lobes), x, y)


def cloud(tone: Tone, line: str) -> Art:
    """Three billows, one before another."""
    billows = (billow(4, -10, 20, 1), billow(-12, 6, 18, 2), billow(11, 12, 16, 3))
    inner = stack(fill(b.buffer(1), line) + shaded(b, tone, 3.4, 3) for b in billows)
    whole = union(*billows)
    return fill(outline(whole, 2.4), INK) + inner.clipped(whole)


def puff() -> Art:
    return within(cloud(DUST, INK).centred(), 64)


def smoke() -> Art:
    """Rises from its thin end, at the bottom."""
    wisp = ribbon("1,31 -5,21 3,11 9,2 2,-8", 0.5, 5, 8, 12, 16)
    head = union(oval(-8, -13, 11), oval(2, -20, 10), oval(12, -15, 8), oval(1, -9, 10), oval(-15, -6, 6))
    curl = flicks(2.6, "8,4 3,-4 -5,-6 -11,-11 -8,-17 -2,-15 -4,-11", "7,-21 12,-17 10,-11")
    cloud = webbed(union(wisp, head), 1.5)
    stray = solid(ribbon("-9,13 -13,8 -10,3", 0.4, 3.6, 0.4), DUST, 1, 1.6)
    art = solid(cloud, DUST, 3.4, 2.4) + fill(curl, INK) + fill(gloss(head, 1.8, 1.8), PAPER) + stray
    return within(art.centred(), 64)


def ember() -> Art:
    """Flies towards +x."""
    flame = blob("-30,-3! -12,-7! -17,-15! 0,-14 15,-14 27,-2 20,12 2,14 -20,13! -9,6!")
    coal = poly("-12,-1 2,-6 0,-10 15,-10 23,-1 16,9 2,9 3,5")
    core = fill(poly("3,-1 13,-6 19,-1 13,5"), WHITE)
    return within(inked(flame, FLAME.shade, 3) + fill(coal.buffer(1.6), FLAME.base) + fill(coal, YELLOW) + core, 64)


def water() -> Art:
    """Flies towards +x."""
    tear = blob("-29,0! -10,-9 8,-18 22,-13 28,0 22,13 8,18 -10,9")
    glint = union(flicks(5.4, "-2,-5 8,-11 18,-8"), oval(21.5, -2, 2.2))
    return within(solid(tear, WATER, 5.5, 3.2) + fill(glint, WHITE), 64)


def splash() -> Art:
    rng, drops = random.Random(9), []
    for i in range(11):
        angle, reach = i * 33 + rng.uniform(-8, 8), rng.uniform(25, 29)
        start, widths = (10, (10, 3.4, 5)) if i % 2 else (reach - 4, (1, 4.4))
        drops.append(tube([polar(start, angle), polar(reach, angle + 5)], *widths))
    return within(solid(union(*drops), WATER, 1.6, 2) + cloud(FOAM, WATER.shade).centred().at(0, 0, 0.76), 64)


def shadow() -> Art:
    """Scribbled along x, which should lie across the view."""
    rng = random.Random(6)
    strokes = []
    for y in np.linspace(-27, 27, 13):
        reach = (31**2 - y**2) ** 0.5
        left, right = -reach * rng.uniform(0.8, 1.05), reach * rng.uniform(0.8, 1.05)
        strokes.append(ribbon([(left, y + 1), (0, y), (right, y - 1)], 0.1, 4, 4.6, 4, 0.1))
    return within(fill(union(oval(0, 0, 18, 21), *strokes), INK), 64)


def ripple() -> Art:
    """Seen from above. It has no ink, so that it lies in the water."""
    rng, art = random.Random(4), Art()
    for radius, arcs, width, colour in ((29, 5, 3, WATER.base), (20.5, 4, 3.8, WHITE), (11.5, 2, 3.6, WATER.base)):
        start, span = rng.uniform(0, 360), 360 / arcs
        for i in range(arcs):
            angles = start + span * (i + np.linspace(0, rng.uniform(0.72, 0.9), 8))
            art += fill(ribbon([polar(radius, a) for a in angles], 0.2, width, width, 0.2), colour)
    return within(art, 64)
