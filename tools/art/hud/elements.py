"""Dust, smoke, fire, water and shadow. Each is centred and 64 units across."""

import random

import numpy as np

from art.hud.drawing import Art, fill, within
from art.hud.inking import gloss, inked, solid
from art.hud.palette import DUST, FLAME, FOAM, INK, PAPER, WATER, WHITE, YELLOW
from art.hud.shapes import blob, flicks, oval, polar, poly, ribbon, tube, union, webbed


def puff() -> Art:
    lobes = ((-16, -6, 11), (-4, -16, 12), (12, -13, 10), (19, 1, 10), (11, 15, 11), (-5, 17, 10), (-18, 10, 9))
    cloud = union(oval(0, 0, 18), *(oval(*lobe) for lobe in lobes))
    curls = flicks(1.8, "-22,1 -14,4 -7,0 -6,-7", "-3,-8 5,-5 12,-9", "1,15 9,12 11,5 6,1 2,5")
    return within(solid(cloud, DUST, 4.5, 2, 3.2) + fill(curls, INK) + fill(gloss(cloud, 2.4, 1.8), PAPER), 64)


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
    rng = random.Random(9)
    lobes, drops = [oval(0, 0, 15)], []
    for i in range(9):
        angle = i * 40 + rng.uniform(-8, 8)
        lobes.append(oval(*polar(rng.uniform(12, 16), angle), rng.uniform(5, 8.5)))
        reach = rng.uniform(25, 29)
        start = 12 if i % 2 else reach - 5
        drops.append(tube([polar(start, angle + 16), polar(reach, angle + 22)], *((9, 3, 5) if i % 2 else (1, 4.6))))
    foam = union(*lobes)
    curls = flicks(2.4, "-14,-2 -10,4 -3,3", "-3,-3 3,-1 6,-7", "0,9 6,11 11,6")
    bubbles = union(*(oval(x, y, r) - oval(x, y, r - 1.1) for x, y, r in ((11, 1, 2.8), (-10, 8, 2.3), (-5, -12, 2.2))))
    art = solid(union(*drops), WATER, 1.6, 2) + solid(foam, FOAM, 3.6, 1.8, 3)
    return within(art + fill(union(curls, bubbles), WATER.shade), 64)


def shadow() -> Art:
    """Scribbled along x, which should lie across the view."""
    rng = random.Random(6)
    strokes = []
    for y in np.linspace(-27, 27, 13):
        reach = (31**2 - y**2) ** 0.5
        left, right = -reach * rng.uniform(0.8, 1.05), reach * rng.uniform(0.8, 1.05)
        strokes.append(ribbon([(left, y + 1), (0, y), (right, y - 1)], 0.1, 4, 4.6, 4, 0.1))
    return within(fill(union(oval(0, 0, 18, 21), *strokes), INK), 64)
