"""The pond by moonlight, from the end of its jetty."""

import random

import numpy as np
from shapely import affinity

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import halftone, inked, solid
from art.hud.palette import GOWN, GUNMETAL, INDIGO, INK, NIGHT, PAPER, TEAL, UMBER, WATER, Tone
from art.hud.panels.landscape import PITCH
from art.hud.shapes import blob, flicks, moved, oval, poly, rect, ribbon, tube, union
from art.safehouse.closeups.night import moon, starlight, treeline
from art.safehouse.closeups.palette import GOLD, HEDGE, LEAF, PINK, POND, STRAW, TIMBER
from art.safehouse.closeups.props import glow, lantern, leaf, spots, strokes, tuft

SIZE = 780, 310
WATER_PLACE = 0, 0, 660, 210
SHORE = -118
MOON_X = 150
REED = Tone(GOWN.shade, HEDGE.shade)


def far_bank() -> Art:
    rng = random.Random(2)
    bank = blob("-400,-124! 400,-124! 400,-84! 350,-104 250,-115 0,-118 -250,-115 -350,-104 -400,-84!")
    grass = (
        tuft(REED.base).at(x, SHORE + (x / 100) ** 2, rng.uniform(0.6, 1)) for x in rng.sample(range(-340, 340), 30)
    )
    sky = fill(rect(-400, -160, 800, 42), INDIGO.base) + starlight(-152, -141, 2) + moon(15).at(MOON_X, -139)
    house = poly("-20,0 -20,-15 -24,-15 -12,-27 -6,-27 -6,-32 -1,-32 -1,-27 12,-27 24,-15 20,-15 20,0")
    return stack(
        [
            sky.clipped(rect(-400, -160, 800, 40)),
            fill(treeline(-124, 10, 6) - oval(MOON_X, -153, 60, 25) - rect(-420, -122, 840, 30), NIGHT),
            (fill(house, NIGHT) + fill(union(rect(-13, -13, 6, 7), rect(6, -13, 6, 7)), GOLD.base)).at(-170, -122),
            fill(moved(bank, 0, 2), INK) + fill(bank, REED.shade),
            *grass,
        ]
    )


def water() -> Art:
    rng = random.Random(5)
    starts = [(rng.uniform(-340, 300), rng.uniform(-70, 100)) for _ in range(16)]
    ripples = flicks(1.7, *([(x, y), (x + 20 + y / 12, y + 1), (x + 42 + y / 6, y)] for x, y in starts))

    def shimmer(x: float, heights: range, width: float, colour: str) -> Art:
        bars = (oval(x + rng.uniform(-0.2, 0.2) * width, y, width * rng.uniform(0.5, 1), 1.4) for y in heights)
        return fill(union(*bars), colour)

    def dots(top: float, bottom: float, first: float, last: float) -> Shape:
        return halftone(
            rect(-400, top, 800, bottom - top), PITCH, lambda _, y: np.interp(y, (top, bottom), (first, last))
        )

    # The dark water under each bank reaches into the light in tongues.
    tongues = (
        oval(side * 400, y, 42 + 34 * (y / 110) ** 2 + rng.uniform(-16, 16), 7)
        for side in (-1, 1)
        for y in range(-110, 150, 10)
    )
    mirrored = affinity.scale(treeline(0, 14, 6), 1, -0.8, origin=(0, SHORE / 1.8 + 1))
    dark = union(*tongues, mirrored, dots(96, 140, 0.1, 1.1), rect(-400, 139, 800, 30))
    return stack(
        [
            fill(rect(-400, -125, 800, 290), POND.base) + fill(union(ripples, dots(-112, -64, 0.9, 0.1)), TEAL),
            fill(dark, POND.shade),
            shimmer(MOON_X, range(-76, -20, 8), 40, TEAL) + shimmer(MOON_X, range(-100, -72, 6), 30, WATER.base),
            shimmer(MOON_X, range(-111, -100, 4), 18, PAPER) + shimmer(-170, range(-111, -100, 4), 12, GOLD.base),
        ]
    )


def lily(x: float, y: float, size: float, notch: float) -> Art:
    pad = oval(0, 0, size, size * 0.46) - poly([(0, 0), (notch * size - 5, size), (notch * size + 7, size)])
    veins = flicks(1.2, *([(0, 0), (dx * size, dy * size)] for dx, dy in ((-0.7, -0.1), (-0.2, -0.36), (0.6, -0.22))))
    return (fill(oval(1, 3, size + 3, size * 0.5), POND.shade) + solid(pad, LEAF, 2, 1.7) + fill(veins, LEAF.shade)).at(
        x, y
    )


def bloom() -> Art:
    petals = stack(leaf(15, 8, PINK, 1.3).at(0, 0, 1, angle) for angle in (-74, 74, -38, 38, 0))
    return petals + inked(oval(0, -2, 3.4, 2.4), STRAW.base, 1)


def reeds(x: float, y: float, height: float, seed: int, tone: Tone = REED) -> Art:
    rng, parts = random.Random(seed), []
    for i in range(7):
        root, lean, tall = rng.uniform(-16, 16), rng.uniform(-0.26, 0.26), height * rng.uniform(0.6, 1)
        if i % 3 == 1:
            head = solid(tube([(0, -tall * 0.92), (0, -tall * 0.74)], 3 + height / 30), UMBER, 1.8, 1.6)
            parts.append((inked(ribbon([(0, 0), (0, -tall)], 2.6, 1), tone.base, 1.3) + head).at(root, 0, 1, lean * 40))
        else:
            path = [(root, 0), (root + lean * tall * 0.3, -tall * 0.5), (root + lean * tall * 1.2, -tall * 0.9)]
            parts.append(inked(ribbon(path, 5, 6, 4, 0.1), tone.base, 1.6))
    return (fill(oval(0, 1, 26, 5) - oval(0, 0, 23, 3.6), TEAL) + stack(parts)).at(x, y)


def frog() -> Art:
    body = union(oval(0, -6, 9, 6.6), oval(-4.6, -12, 3.4), oval(4.6, -12, 3.4))
    legs = inked(union(oval(-9, -3, 4, 3.4), oval(9, -3, 4, 3.4)), HEDGE.base, 1.4)
    eyes = spots(2.2, PAPER, (-4.6, -12), (4.6, -12)) + spots(1.2, INK, (-5, -12), (4.2, -12))
    return (
        legs
        + solid(body, HEDGE, 1.4, 1.5)
        + fill(oval(0, -2.6, 5, 2.6), STRAW.base)
        + eyes
        + strokes(1.1, "-6,-8 0,-6.4 6,-8")
    )


def jetty() -> Art:
    deck = poly("-84,116 84,116 112,160 -112,160")
    gaps = union(*(ribbon([(k * 84, 116), (k * 112, 160)], 1.6, 2.6) for k in (-0.66, -0.33, 0, 0.33, 0.66)))
    nails = spots(1.2, INK, *((x * 14.5, 122) for x in range(-5, 6, 2)))
    grain = strokes(1.3, "-46,128 -49,138 -54,152", "12,130 14,140 14,152", "50,126 53,134 58,146", colour=UMBER.shade)
    post = solid(union(rect(-8, -20, 16, 30), oval(0, 10, 8, 3)), UMBER, 4, 2.2) + inked(
        oval(0, -20, 8, 3.6), TIMBER.base, 1.6
    )
    post += stack(inked(tube([(-8, y), (0, y + 2), (8, y)], 2.6), STRAW.shade, 1.1) for y in (-8, -4))
    pail = solid(poly("-13,-20 13,-20 10,0 -10,0"), GUNMETAL, 4, 2) + inked(oval(0, -20, 13, 4), GUNMETAL.shade, 1.8)
    return stack(
        [
            fill(moved(deck, 8, 0).buffer(6), POND.shade) + inked(deck, UMBER.base, 2.8),
            fill(glow(-58, 146, 50, 22, 0.6) & deck, TIMBER.base) + fill(oval(-58, 148, 24, 8), GOLD.base),
            fill(gaps, INK) + nails + grain + post.at(-90, 128) + post.at(90, 128),
            lantern().at(-58, 134, 1.05) + pail.at(58, 151),
        ]
    )


def scene() -> Art:
    pads = (
        (-300, 124, 26, 0.4),
        (-250, 140, 20, -0.6),
        (-208, 124, 14, 0.8),
        (-352, -20, 17, 0.5),
        (-346, -48, 11, 0.2),
        (282, 130, 28, -0.5),
        (226, 142, 17, 0.6),
        (354, 4, 18, -0.4),
        (344, -34, 12, 0.3),
    )
    clumps = ((-360, -74, 62, 1), (364, -68, 66, 2), (-384, 50, 96, 3), (386, 70, 100, 8))
    near = reeds(-368, 164, 130, 5, GOWN) + reeds(372, 166, 124, 6, GOWN)
    fireflies = spots(1.7, STRAW.base, (-336, -76), (-348, 40), (342, 46), (330, -96), (-270, -128), (270, -126))
    life = bloom().at(-300, 123, 1.1) + bloom().at(354, 3, 0.8) + frog().at(282, 131, 1.25)
    return stack(
        [water(), far_bank(), *(lily(*p) for p in pads), life, *(reeds(*c) for c in clumps), near, jetty(), fireflies]
    )
