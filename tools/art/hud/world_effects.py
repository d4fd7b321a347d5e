"""Gore, sparks and marks for quads in the world. Each is centred, 64 units across unless it says otherwise."""

import random

import numpy as np

from art.hud.drawing import Art, Shape, fill, polygons, stack
from art.hud.inking import halftone, inked, outline, shaded, solid
from art.hud.palette import BLOOD, BONE, BRAIN, CHARGE, CLOT, DUST, FLAME, INK, PAPER, RED, SKIN, WHITE, YELLOW
from art.hud.shapes import blob, flicks, moved, oval, polar, poly, rect, ribbon, splat, union, webbed


def within(art: Art, size: float) -> Art:
    """Scaled about the origin until it just clears the sides of its square."""
    return art.at(0, 0, (size / 2 - 1) / max(map(abs, art.bounds())))


def gloss(liquid: Shape, inset: float, width: float) -> Shape:
    """A wet glint inside the edges that face the light."""
    inner = liquid.buffer(-inset)
    return (inner - moved(inner, width * 0.6, width)).buffer(-width * 0.3).buffer(width * 0.3)


def jagged(radius: float, spikes: int, seed: int, depth: float) -> Shape:
    """A star with straight sides, which keeps its colour at sizes where a burst's needles would be all ink."""
    rng, corners = random.Random(seed), []
    for i in range(spikes):
        corners.append(polar(radius * rng.uniform(0.72, 1.05), (i + rng.uniform(-0.2, 0.2)) * 360 / spikes))
        corners.append(polar(radius * depth, (i + 0.5) * 360 / spikes))
    return poly(corners)


def drop() -> Art:
    """Flies towards +x."""
    tear = blob("-30,0! -6,-6 13,-13 24,-9 28,0 24,9 13,13 -6,6")
    return within(solid(tear, BLOOD, 4.5, 3) + fill(flicks(3.6, "5,-4 13,-8 21,-5"), PAPER), 64)


def spray(seed: int) -> Art:
    rng = random.Random(seed)
    star = webbed(union(jagged(29, 10, seed, 0.48), splat(17, seed, 7, 1.4)), 0.6)
    star = max(polygons(star), key=lambda p: p.area)
    bead = blob("-6,0! 1,-1.9 3,0 1,1.9")
    angles = [(i + 0.5 + rng.uniform(-0.15, 0.15)) * 36 for i in range(10)]
    beads = stack(inked(bead, RED, 1).at(*polar(rng.uniform(24, 28), a), rng.uniform(0.7, 1.1), a) for a in angles)
    dots = halftone(star, 3, lambda x, y: 1.3 - np.hypot(x, y) / 12)
    heart = fill(jagged(7, 6, seed + 1, 0.5), CLOT.shade)
    return within(inked(star, RED, 1.4) + fill(dots, CLOT.base) + heart + beads, 64)


def pool(seed: int) -> Art:
    """128 units across."""
    blood = webbed(union(splat(40, seed, 13, 1.3), oval(0, 0, 31, 27, seed * 40)), 2.4)
    blood = union(*(p for p in polygons(blood) if p.area > 3))
    body = max(polygons(blood), key=lambda p: p.area)
    clot = halftone(body.buffer(-2.5), 4, lambda x, y: 1.45 - np.hypot(x - 3, y - 4) / 22)
    art = fill(outline(blood, 1.3), INK) + shaded(blood, BLOOD, 1.8) + fill(clot, CLOT.base)
    return within(art + fill(gloss(body, 4, 1.7), BRAIN.base), 128)


def meat() -> Art:
    lump = blob("-24,-4 -16,-17! -4,-15 8,-22! 20,-11 26,3! 17,8 15,21! 3,16 -9,23! -14,12 -25,10!")
    rind = blob("-29,-2! -22,-16 -8,-19! -11,-10 -15,-1 -13,12! -27,13!")
    return within(
        stack(
            [
                solid(poly("8,-8 23,-24 25,-18 30,-19 16,0"), BONE, 2, 2.4),
                solid(lump, BLOOD, 6, 3.2, 3.4),
                fill(flicks(2.6, "-5,-9 3,-13 11,-12", "-7,0 3,-5 17,-3", "-3,7 5,3 13,4"), BRAIN.base),
                fill(flicks(2.2, "-6,-4 3,-9 16,-8", "-7,13 2,9 13,10"), INK),
                solid(rind, SKIN, 3, 2.4),
            ]
        ),
        64,
    )


def bone() -> Art:
    shaft = poly("-18,-5 20,-6 29,-3 21,-1 27,3 19,3 21,7 -18,5")
    whole = webbed(union(shaft, oval(-21, -6, 7.5), oval(-21, 6, 7.5)), 3)
    rag = blob("-1,-8! 6,-10 14,-7! 11,-1 15,8! 8,12 1,8! 4,1")
    art = solid(whole, BONE, 3, 3) + fill(flicks(1.8, "-26,0 -21,0 -15,1"), INK) + solid(rag, BLOOD, 3, 1.8)
    return within(art.at(0, 0, angle=-35).centred(), 64)


def spark() -> Art:
    streak = poly("-31,0 12,-4 16,-10 19,-3.6 30,0 19,3.6 16,10 12,4")
    return within(inked(streak, YELLOW, 1.3) + fill(poly("-12,0 16,-2.2 25,0 16,2.2"), WHITE), 64)


def puff() -> Art:
    lobes = ((-16, -6, 11), (-4, -16, 12), (12, -13, 10), (19, 1, 10), (11, 15, 11), (-5, 17, 10), (-18, 10, 9))
    cloud = union(oval(0, 0, 18), *(oval(*lobe) for lobe in lobes))
    curls = flicks(1.8, "-21,4 -13,1 -8,6", "-9,9 -6,-1 3,-4 10,2", "9,-1 15,-6 22,-6")
    return within(solid(cloud, DUST, 4.5, 2, 3.2) + fill(curls, INK) + fill(gloss(cloud, 2.4, 1.8), PAPER), 64)


def hole() -> Art:
    rng = random.Random(3)
    cracks = []
    for i in range(8):
        angle, reach = i * 45 + rng.uniform(-14, 14), rng.uniform(21, 31)
        kinks = (polar(reach * k, angle + rng.uniform(-11, 11)) for k in (0.2, 0.5, 0.72, 1))
        cracks.append(ribbon(" ".join(f"{x},{y}!" for x, y in kinks), 4, 2.2, 0.2))
    chip = poly([polar(rng.uniform(12, 18), i * 30) for i in range(12)])
    pit = poly([polar(rng.uniform(7.5, 10), i * 40) for i in range(9)])
    return within(solid(chip, DUST, 3, 1.3) + fill(union(pit, *cracks), INK), 64)


def flash(spikes: int, seed: int) -> Art:
    """96 units across."""
    star = jagged(46, spikes, seed, 0.46)
    dots = halftone(star, 3.4, lambda x, y: np.hypot(x, y) / 30 - 0.35)
    return within(
        stack(
            [
                inked(jagged(38, spikes, seed + 1, 0.45), FLAME.shade, 1.6).at(0, 0, angle=180 / spikes),
                inked(star, FLAME.base, 1.8),
                fill(dots, FLAME.shade),
                fill(jagged(36, spikes, seed, 0.47), YELLOW),
                fill(jagged(24, spikes, seed, 0.5), WHITE),
            ]
        ),
        96,
    )


def shadow() -> Art:
    """Scribbled along x, which should lie across the view."""
    rng = random.Random(6)
    strokes = []
    for y in np.linspace(-27, 27, 13):
        reach = (31**2 - y**2) ** 0.5
        left, right = -reach * rng.uniform(0.8, 1.05), reach * rng.uniform(0.8, 1.05)
        strokes.append(ribbon([(left, y + 1), (0, y), (right, y - 1)], 0.1, 4, 4.6, 4, 0.1))
    return within(fill(union(oval(0, 0, 18, 21), *strokes), INK), 64)


def beam() -> Art:
    bands = ((31, INK), (26, CHARGE.shade), (21, CHARGE.base), (10, WHITE))
    return stack(fill(rect(-40, -half, 80, 2 * half), colour) for half, colour in bands)
