"""What leaves a gun, and the marks that it makes. Each is centred, 64 units across unless it says otherwise."""

import random

import numpy as np

from art.hud.drawing import Art, Shape, fill, stack, within
from art.hud.inking import halftone, inked, solid
from art.hud.palette import BLOOD, BRASS, CHARGE, DUST, FLAME, INK, WHITE, YELLOW
from art.hud.shapes import burst, flicks, fork, jagged, oval, polar, poly, rect, ribbon, rounded, union


def spark() -> Art:
    """Flies towards +x. It is also stretched into a tracer, so it is even about its axis."""
    streak = poly("-31,0 -2,-4.5 -9,-10 10,-7 15,-15 19,-6 30,0 19,6 15,15 10,7 -9,10 -2,4.5")
    body = poly("-24,0 12,-4.6 15.4,-10 18,-4 27,0 18,4 15.4,10 12,4.6")
    core = poly("-8,0 15,-2.8 23,0 15,2.8")
    return within(inked(streak, FLAME.shade, 1.8) + fill(body, YELLOW) + fill(core, WHITE), 64)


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


def wide_flash() -> Art:
    """128 units across: the shotgun's, with burning wadding round it."""
    rng = random.Random(5)

    def blast(radius: float) -> Shape:
        return union(burst(radius, radius * 0.8, 15, 11, 0.56), jagged(radius * 0.82, 9, 4, 0.55))

    dots = halftone(blast(53), 4, lambda x, y: np.hypot(x, y * 1.2) / 22 - 1.1)
    grain = inked(poly("-6,0 2,-2.2 5,0 2,2.2"), YELLOW, 1.5)
    angles = [i * 33 + rng.uniform(-9, 9) for i in range(11)]
    layers = [
        inked(burst(57, 49, 13, 3, 0.62), FLAME.shade, 2.6),
        stack(grain.at(*polar(rng.uniform(52, 59), a), rng.uniform(0.7, 1.2), a) for a in angles),
        inked(blast(53), FLAME.base, 1.6),
        fill(dots, FLAME.shade),
        fill(blast(42), YELLOW),
        fill(blast(29), WHITE),
    ]
    return within(stack(layers), 128)


def rail_flash() -> Art:
    """96 units across."""
    rng = random.Random(4)
    arcs = union(*(fork(rng, a + rng.uniform(-8, 8), 10, rng.uniform(38, 45), 9, 5) for a in range(22, 360, 45)))

    def cross(reach: float, waist: float) -> Shape:
        return poly([polar((reach, waist, reach * 0.62, waist)[i % 4], i * 22.5) for i in range(16)])

    layers = [
        inked(union(arcs, oval(0, 0, 29) - oval(0, 0, 25)), CHARGE.base, 1.8),
        fill(arcs.buffer(-1.3), WHITE),
        inked(cross(46, 18), CHARGE.base, 1.8),
        fill(cross(36, 12), WHITE),
    ]
    return within(stack(layers), 96)


def shock_ring() -> Art:
    """128 units across."""
    rng = random.Random(8)
    kinks = poly([polar(51 + (-1) ** i * rng.uniform(0, 5.5), (i + rng.uniform(-0.3, 0.3)) * 12) for i in range(30)])
    arcs = (fork(rng, a + rng.uniform(-12, 12), 50, rng.choice((63, 63, 36)), 5, 2.6) for a in range(0, 360, 40))
    hoop = oval(0, 0, 51).exterior
    glow = union(hoop.buffer(3.4), kinks.exterior.buffer(1.3, join_style="mitre"), *arcs)
    return within(inked(glow, CHARGE.base, 1.7) + fill(hoop.buffer(1.6), WHITE), 128)


def scorch() -> Art:
    rng = random.Random(2)
    soot = burst(28, 28, 15, 6, 0.68)
    haze = halftone(oval(0, 0, 31), 3, lambda x, y: 2.9 - np.hypot(x, y) / 11)
    cracks = union(*(fork(rng, a + rng.uniform(-15, 15), 11, rng.uniform(21, 27), 4, 2) for a in range(0, 360, 60)))
    layers = [
        fill(haze, INK),
        fill(soot, INK),
        fill(union(cracks, jagged(19, 11, 1, 0.78)), FLAME.shade),
        fill(jagged(16, 11, 1, 0.82), FLAME.base),
        fill(oval(0, 0, 12), CHARGE.base),
        fill(oval(0, 0, 10.4), WHITE),
        fill(oval(-0.4, -0.5, 9), INK),
    ]
    return within(stack(layers), 64)


def beam() -> Art:
    """Stretched along x, often a hundredfold, which draws its teeth out into long barbs of lightning."""
    rng = random.Random(3)

    def edge() -> list[tuple[float, float]]:
        barbs = ((x + rng.uniform(-1, 1), rng.uniform(0.72, 1)) for x in range(-36, 40, 5))
        return [corner for x, height in barbs for corner in ((x, height), (x + 0.5, 0.52))]

    sides = [*((x, -y) for x, y in edge()), *((x + 2.5, y) for x, y in edge()[::-1])]
    bands = ((27, 4, INK), (27, 0, CHARGE.base), (10, 3, WHITE))
    return stack(
        fill(poly([(x, y * swing + np.sign(y) * extra) for x, y in sides]), colour) for swing, extra, colour in bands
    )


def brass() -> Art:
    """Its open mouth is towards +x."""
    case = union(rect(-17, -11, 41, 22), rect(-22, -8, 6, 16), rounded(rect(-28, -12, 6.5, 24), 1.5))
    mouth = inked(oval(24, 0, 4.4, 10.6), YELLOW, 1.8) + fill(oval(24.4, 0, 2.8, 8), INK)
    marks = fill(rect(-21.5, -9, 3.5, 18), INK) + fill(flicks(4, "-14,-5 2,-5.4 18,-5"), WHITE)
    return within((solid(case, BRASS, 7, 3.6) + marks + mouth).centred(), 64)


def spent_shell() -> Art:
    """Its burst crimp is towards +x."""
    hull = poly("-14,-11 19,-11 28,-15 25,-7 30,-4 25,1 30,6 25,8 27,15 19,11 -14,11")
    head = union(rect(-24, -11.5, 12, 23), rounded(rect(-29, -14, 6, 28), 1.5))
    ribs = fill(flicks(1.8, "-9,2 5,2 18,2", "19,-10 20.4,0 19,10"), INK)
    glints = fill(flicks(3.4, "-9,-6 3,-6.3 16,-6", "-26,-6 -20,-6 -13,-6"), WHITE)
    return within((solid(hull, BLOOD, 6, 3.6) + ribs + solid(head, BRASS, 6, 3) + glints).centred(), 64)
