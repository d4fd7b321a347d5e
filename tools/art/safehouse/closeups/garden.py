"""The walled kitchen garden, by lantern and moon, with three bare beds."""

import random

from art.hud import crows
from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    BONE,
    GOWN,
    GUNMETAL,
    INDIGO,
    INK,
    NIGHT,
    PAPER,
    TEAL_SHADE,
    UMBER,
    VEIN,
    VIOLET,
    VIOLET_SHADE,
    Tone,
)
from art.hud.panels.landscape import cloud_bank
from art.hud.shapes import blob, flicks, moved, oval, poly, rect, ribbon, rounded, tube, union
from art.safehouse.closeups.night import moon, starlight, treeline
from art.safehouse.closeups.outfits import check
from art.safehouse.closeups.palette import GOLD, HEDGE, ORANGE, SOIL, STRAW, TIMBER
from art.safehouse.closeups.props import glow, lantern, leaf, plank, spots, strokes, tuft, watering_can

SIZE = 780, 250
BEDS = (-222, 0, 222)
SOIL_Y = 62
WALL_TOP, WALL_FOOT = -62, 26
LANTERNS = ((-111, -34), (330, -32))
BRICK = "#483476"
IVY = Tone(GOWN.shade, HEDGE.shade)


def sky() -> Art:
    house = poly("-44,-50 -44,-84 -52,-84 -30,-108 -16,-108 -16,-118 -6,-118 -6,-108 22,-108 44,-84 37,-84 37,-50")
    windows = union(*(rect(x + dx, -88 + dy, 5, 6) for x in (-28, 12) for dx in (0, 6) for dy in (0, 7)))
    return stack(
        [
            fill(rect(-400, -130, 800, 90), INDIGO.shade) + fill(glow(0, -50, 900, 42, 0.5), INDIGO.base),
            starlight(-121, -92, 3),
            moon(21).at(-186, -99),
            fill(union(cloud_bank(-290, -98, 110), cloud_bank(250, -100, 120)), VIOLET),
            fill(treeline(-66, 13, 2), NIGHT),
            (fill(house, NIGHT) + fill(windows, GOLD.base)).at(-30, 4),
        ]
    )


def bricks(seed: int, share: float) -> Shape:
    rng = random.Random(seed)
    courses = enumerate(range(WALL_TOP + 4, WALL_FOOT, 12))
    places = [(x + row % 2 * 14, y) for row, y in courses for x in range(-406, 400, 28)]
    return union(*(rect(x, y, 26, 10) for x, y in places if rng.random() < share))


def wall() -> Art:
    face = rect(-400, WALL_TOP, 800, WALL_FOOT - WALL_TOP)
    some = bricks(1, 0.42) & face
    wide, near = (union(*(glow(x, y, r, r * 0.9, 0.4) for x, y in LANTERNS)) & face for r in (62, 34))
    coping = (inked(rect(x, WALL_TOP - 6, 40, 8), VIOLET, 2) for x in range(-400, 400, 40))
    return stack(
        [
            fill(face, VIOLET_SHADE) + fill(some, BRICK),
            fill(wide, UMBER.shade)
            + fill(some & wide, UMBER.base)
            + fill(near, TIMBER.base)
            + fill(some & near, GOLD.base),
            fill(some - moved(some, -2, -2), NIGHT),
            *coping,
            fill(rect(-400, WALL_TOP - 6, 800, 2), BONE.shade),
        ]
    )


def ivy(x: float, y: float, length: float, seed: int) -> Art:
    rng, blade = random.Random(seed), leaf(19, 16, IVY)
    drops = [(dx, dy) for dx in range(-30, 31, 15) for dy in range(0, int(length * rng.uniform(0.3, 1)), 14)]
    return stack(blade.at(x + dx + rng.uniform(-3, 3), y + dy, 1, rng.uniform(130, 230)) for dx, dy in reversed(drops))


def scarecrow() -> Art:
    """It wears a riot helmet. Its post stands on the origin."""
    coat = poly("-9,-92 -48,-90 -47,-75 -17,-74 -20,-40 -11,-45 -5,-38 3,-45 11,-38 20,-42 17,-74 47,-75 48,-90 9,-92")
    hand = inked(poly("46,-88 61,-93 56,-86 66,-83 56,-80 61,-73 46,-77"), STRAW.base, 1.6)
    helmet = blob("-18,-101! -18,-114 -10,-124 0,-126 10,-124 18,-114 18,-101! 13,-101! 12,-111! -12,-111! -13,-101!")
    return stack(
        [
            solid(rect(-3.4, -60, 6.8, 62), TIMBER, 2, 1.8) + hand + hand.at(0, 0, flip=True),
            inked(poly("-16,-48 -18,-30 -10,-37 -7,-27 0,-36 7,-27 10,-37 18,-31 16,-48"), STRAW.base, 1.6),
            solid(coat, VEIN, 4, 2.2) + strokes(1.4, "0,-88 1,-66 0,-46") + spots(1.5, PAPER, (4, -76), (4, -68)),
            inked(rect(-18, -60, 36, 2.6), STRAW.shade, 1.2),
            (inked(rect(-8, -20, 11, 11), GOLD.base, 1.2) + check(rect(-8, -20, 11, 11), ORANGE.base, ORANGE.shade)).at(
                -28, -68
            ),
            inked(poly("-13,-86 -7,-95 7,-95 13,-86 5,-88 0,-84 -5,-88"), BONE.shade, 1.6),
            solid(oval(0, -104, 14, 13), BONE, 2.4, 2),
            spots(2.6, INK, (-5.6, -105), (5.6, -105)) + strokes(1.4, "-8,-99 0,-95.6 8,-99"),
            fill(union(*(rect(x, -99, 0.9, 4.6) for x in (-4.6, -0.4, 3.8))), INK),
            solid(helmet, GUNMETAL, 3, 2.2) + strokes(2.2, "-14,-114 -9,-121 -1,-123", colour=PAPER),
            inked(rounded(rect(-19, -114, 38, 4.4), 2), GOLD.base, 1.4),
            crows.sitting(False).at(36, -102, 0.42, flip=True),
        ]
    )


def bed(seed: int) -> Art:
    """The middle of its soil is at the origin."""
    rng, earth = random.Random(seed), poly("-80,-19 80,-19 89,14 -89,14")
    furrows = flicks(3, *([(-76 - y / 4, y), (-25, y - 1), (25, y + 1), (76 + y / 4, y)] for y in (-9, -1, 8)))
    crumbs = union(*(oval(rng.uniform(-76, 76), rng.uniform(-12, 11), rng.uniform(1.4, 3), 1.1) for _ in range(16)))
    post = solid(rect(-5, 11, 10, 36), TIMBER, 2.6, 2) + inked(rect(-5, 9, 10, 4), GOLD.base, 1.4)
    return stack(
        [
            fill(poly("-96,40 96,40 108,52 -88,52"), NIGHT),
            inked(poly("-84,-23 84,-23 95,18 -95,18"), TIMBER.base, 2.6),
            inked(earth, SOIL.base, 1.4) + fill(union(furrows, earth - moved(earth, 4, 5)), SOIL.shade),
            fill(crumbs, UMBER.base),
            plank(186, 13, seed, UMBER).at(0, 38) + plank(186, 13, seed + 7, UMBER).at(0, 24.6),
            post.at(-91, 0) + post.at(91, 0),
        ]
    )


def ground() -> Art:
    rng, lawn = random.Random(4), rect(-400, WALL_FOOT, 800, 110)
    stones = (
        solid(oval(x * (1 + y / 3000), y, 7 + y / 22, 2.4 + y / 40), Tone(BONE.shade, UMBER.base), 1.4, 1.4)
        for x in (-111, 111)
        for y in (40, 53)
    )
    grass = (tuft(GOWN.shade).at(rng.uniform(-390, 390), rng.uniform(112, 128)) for _ in range(14))
    weeds = (tuft(NIGHT).at(rng.uniform(-390, 390), WALL_FOOT + 1, rng.uniform(0.8, 1.5)) for _ in range(14))
    pools = union(*(glow(x, 40, 56, 24, 0.5) for x, _ in LANTERNS)) & lawn
    base = fill(lawn, TEAL_SHADE) + fill(pools, GOWN.shade) + fill(rect(-400, WALL_FOOT - 1, 800, 4), NIGHT)
    return base + stack([*weeds, *stones, *grass])


def clutter() -> Art:
    butt = blob("-20,-58! 20,-58! 24,-30 20,0! 0,2 -20,0! -24,-30")
    hoops = union(*(ribbon([(-26, y), (0, y + 3), (26, y)], 4, 4) for y in (-48, -14))) & butt
    barrel = solid(butt, UMBER, 7, 2.4) + strokes(1.3, "-10,-56 -12,-30 -10,0", "2,-56 2,-30 2,0", "12,-56 14,-30 12,0")
    barrel += inked(hoops, GUNMETAL.base, 1.2) + inked(oval(0, -58, 20, 4.4), VEIN.base, 2)
    pot = solid(poly("-9,-16 9,-16 6.4,0 -6.4,0"), ORANGE, 3, 1.8) + solid(rect(-11, -20, 22, 5), ORANGE, 1.4, 1.8)
    herb = stack(leaf(20, 10).at(0, -17, 1, angle) for angle in (-44, 44, 0))
    spade = inked(union(tube("0,-18 0,-62", 3.4), tube("-5,-63 5,-63", 3.4)), TIMBER.base, 1.6)
    spade += solid(blob("-8,-22! 8,-22! 8,-6 0,2! -8,-6"), GUNMETAL, 2.6, 1.8)
    right = spade.at(366, 38, 1, 7) + (herb + pot).at(338, 54) + pot.at(356, 84, 0.9)
    shadows = fill(
        union(oval(-347, 56, 27, 6), oval(-350, 100, 19, 4), oval(341, 55, 13, 3), oval(359, 85, 12, 3)), NIGHT
    )
    return shadows + barrel.at(-352, 56) + watering_can().at(-356, 74, 1.9) + right


def scene() -> Art:
    bracket = fill(union(tube("0,-20 0,-28", 2), rect(-5, -30, 10, 4)), INK)
    fireflies = ((-300, -20), (-172, -44), (30, -38), (212, -46), (-328, -42), (262, -18))
    return stack(
        [
            sky() + wall(),
            ivy(-352, -68, 66, 1) + ivy(246, -68, 36, 3),
            *((bracket + lantern()).at(x, y, 1.05) for x, y in LANTERNS),
            ground() + scarecrow().at(111, 34, 1.14, 3) + clutter(),
            spots(1.5, STRAW.base, *fireflies),
            *(bed(i).at(x, SOIL_Y) for i, x in enumerate(BEDS)),
        ]
    )


def places() -> dict[str, tuple[float, float, float, float]]:
    plots = {f"plot_{i}": (float(x), 36.0, 190.0, 150.0) for i, x in enumerate(BEDS)}
    return plots | {f"plot_{i}_foot": (x, SOIL_Y, 0, 0) for i, x in enumerate(BEDS)}
