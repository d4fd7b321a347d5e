"""Blood in the air, on walls and on the street. Each is centred, 128 units across unless it says otherwise."""

import random

import numpy as np
import shapely

from art.hud import gibs
from art.hud.drawing import Art, Shape, fill, polygons, stack, within
from art.hud.inking import gloss, halftone, outline, shaded, solid
from art.hud.palette import BLOOD, BRAIN, CLOT, INK, PAPER
from art.hud.shapes import blob, drip, flicks, jagged, largest, moved, oval, polar, rect, splat, tube, union, webbed


def drop() -> Art:
    """64 units across. Flies towards +x."""
    tear = blob("-30,0! -6,-6 13,-13 24,-9 28,0 24,9 13,13 -6,6")
    return within(solid(tear, BLOOD, 4.5, 3) + fill(flicks(3.6, "5,-4 13,-8 21,-5"), PAPER), 64)


def jet(angle: float, start: float, end: float, root: float, bead: float, bend: float = 0) -> Shape:
    """A rope of blood flung out from the origin, which necks and then gathers at its end."""
    path = [polar(start, angle), polar((start + end) / 2, angle + bend * 0.3), polar(end - bead / 2, angle + bend)]
    return tube(path, root, root * 0.5, root * 0.22 + bead * 0.15, bead * 0.45 + 0.3, bead)


def gobbet(angle: float, radius: float, size: float) -> Shape:
    """A loose drop with its tail towards the origin."""
    return tube([polar(radius - size * 2.2, angle), polar(radius - size / 2, angle)], 0.3, size * 0.45, size)


def wet(liquid: Shape, weight: float, depth: float) -> Art:
    return solid(liquid, BLOOD, depth, weight) + fill(gloss(liquid, weight * 0.8, weight * 0.9), PAPER)


def spray(seed: int) -> Art:
    """A hit: lopsided ropes and needles round a dark wound."""
    rng = random.Random(seed)
    ropes, loose = [jagged(40, 9, seed, 0.5)], []
    for i in range(7):
        angle, reach = (i + rng.uniform(-0.3, 0.3)) * 360 / 7, rng.uniform(42, 60)
        ropes.append(jet(angle, 8, reach, rng.uniform(20, 28), rng.choice((1, 8, 11)), rng.uniform(-9, 9)))
        loose.append(gobbet(angle + 26, rng.uniform(52, 61), rng.uniform(4.5, 8)))
    star = webbed(union(*ropes), 1.6)
    dots = halftone(star, 5, lambda x, y: 1.7 - np.hypot(x, y) / 15)
    wound = fill(dots, CLOT.base) + fill(jagged(17, 7, seed + 1, 0.5), CLOT.shade)
    return within(wet(union(star, *loose), 3.2, 2.6) + wound, 128)


def head_burst(frame: int) -> Art:
    """The same ropes and scraps at three moments, on one scale."""
    rng, scatter = random.Random(12), random.Random(frame)
    rays = [((i + rng.uniform(-0.3, 0.3)) * 360 / 11, rng.uniform(0.78, 1), rng.uniform(-9, 9)) for i in range(11)]
    if frame == 0:
        star = union(jagged(50, 9, 2, 0.58), *(jet(a, 16, 52 * r, 26, 3) for a, r, _ in rays))
        heat = fill(jagged(29, 9, 5, 0.45), BRAIN.base) + fill(jagged(21, 9, 5, 0.42), PAPER)
        return solid(star, BLOOD, 3, 3.2) + heat
    scraps = (gibs.skull(), gibs.brain(), gibs.tooth(), gibs.skull(), gibs.eye(), gibs.brain(), gibs.tooth())
    flung = stack(
        scrap.at(*polar(19 + 15 * frame - i % 2 * 4, angle), 0.28, angle + frame * i * 9)
        for i, (scrap, angle) in enumerate(zip(scraps, (-100, -42, 12, 62, -158, 118, 165)))
    )
    if frame == 1:
        ropes = (jet(a, 20, 60 * r, 24, (8, 1, 6)[i % 3], b) for i, (a, r, b) in enumerate(rays))
        loose = (gobbet(a + 17, scatter.uniform(52, 60), scatter.uniform(3, 5.5)) for a, _, _ in rays)
        sheet = webbed(union(oval(0, 0, 32), *ropes), 2.5) - jagged(13, 6, 4, 0.55)
        dots = halftone(sheet, 4.4, lambda x, y: 2.3 - np.hypot(x, y) / 14)
        hollow = jagged(25, 9, 7, 0.6) & sheet.buffer(1)
        return wet(union(sheet, *loose), 2.8, 2.4) + fill(dots, CLOT.base) + fill(hollow, CLOT.shade) + flung
    rags = []
    for i, (a, r, b) in enumerate(rays):
        rags += [jet(a + b * 0.5, 38, 45 + 15 * r, 13, (7, 1, 5)[i % 3], b * 0.6)]
        rags += [gobbet(a + 15, scatter.uniform(20, 31), scatter.uniform(2, 4.4))]
        rags += [gobbet(a + 18, scatter.uniform(56, 60), scatter.uniform(3, 5))]
        if i % 3 != 1:
            rags.append(tube([polar(39, a), polar(scatter.uniform(37, 44), a + 15), polar(39, a + 30)], 10, 3, 2, 7))
    return wet(webbed(union(*rags), 1.4), 2.4, 2.2) + flung


def wall_splat(seed: int, throw: float) -> Art:
    """Upright: the blow is thrown towards `throw` degrees, and runs hang from wherever it landed thickly."""
    rng = random.Random(seed)
    x, y = polar(-17, throw)
    streaks = [splat(25, seed, 14, 1.6), jagged(33, 12, seed, 0.5)]
    for i in range(7):
        angle = throw + (i - 3 + rng.uniform(-0.4, 0.4)) * 12
        reach = rng.uniform(58, 72) - abs(i - 3) * 8
        streaks.append(jet(angle, 6, reach, rng.uniform(12, 20), rng.choice((0.5, 0.5, 5)), rng.uniform(-3, 3)))
        streaks.append(gobbet(angle + rng.uniform(4, 7), reach + rng.uniform(0, 6), rng.uniform(2, 4)))
    blow = largest(thrown := moved(union(*streaks), x, y * 0.3 - 14))
    thick = blow.buffer(-2.4)
    left, _, right, _ = thick.bounds
    runs = []
    for column in np.linspace(left + 5, right - 3, 6) + [rng.uniform(-2, 2) for _ in range(6)]:
        if not (above := thick & rect(column - 0.5, -99, 1, 200)).is_empty:
            start = above.bounds[3]
            runs.append(drip(column, start - 2, (60 - start) * rng.uniform(0.25, 1), rng.uniform(3.4, 5.4)))
    blood = union(*(p for p in polygons(webbed(union(thrown, *runs), 1)) if p.area > 2))
    clot = halftone(blow, 3.6, lambda u, v: 1.9 - np.hypot(u - x, v - y * 0.3 + 12) / 11)
    heart = moved(jagged(12, 8, seed, 0.55), x, y * 0.3 - 13)
    art = fill(outline(blood, 1.4), INK) + shaded(blood, BLOOD, 1.3) + fill(union(clot, heart), CLOT.base)
    return within((art + fill(gloss(blow, 3.4, 1.3), BRAIN.base)).centred(), 128)


def pool(seed: int) -> Art:
    """Deep and dark in the middle, and red only where it runs thin, so that fresh blood shows against it."""
    rng = random.Random(seed)
    lobes = (oval(*polar(rng.uniform(16, 27), a), rng.uniform(14, 22), rng.uniform(10, 15), a) for a in (0, 95, 210))
    blood = webbed(union(splat(40, seed, 13, 1.3), oval(0, 0, 31, 27, seed * 40), *lobes), 2.6)
    blood = union(*(p for p in polygons(blood) if p.area > 3))
    body = largest(blood)
    deep = moved(body.buffer(-11).buffer(4), 1, 1.5)
    edge = halftone(body, 4, lambda x, y: 1 - shapely.distance(shapely.points(x, y), deep) / 7)
    clot = halftone(deep, 4, lambda x, y: 1.35 - np.hypot(x - 5, y - 6) / 17)
    shine = flicks(3.4, "-21,-3 -15,-14 -3,-20") | flicks(2.2, "-13,-2 -9,-9 -2,-13") | oval(4, -20, 2, 1.3)
    art = fill(outline(blood, 1.8), INK) + shaded(blood, BLOOD, 1.8) + fill(edge, CLOT.base) + fill(deep, CLOT.base)
    return within(art + fill(clot, CLOT.shade) + fill(shine & body, BRAIN.base), 128)
