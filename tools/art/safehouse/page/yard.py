"""The places out of doors, each in its own pool of lantern light."""

import random

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.palette import (
    BRAIN,
    DUST,
    FLAME,
    GOWN,
    GUNMETAL,
    INK,
    PAPER,
    SKIN,
    TEAL,
    TEAL_SHADE,
    UMBER,
    VEIN,
    WHITE,
    WOOD,
    YELLOW,
)
from art.hud.shapes import blob, flicks, moved, oval, poly, rect, tube, union
from art.safehouse.page import props
from art.safehouse.page.colours import CLAY, GLOW, IRON, LAKE, LEAF, OAK, PINE, SOIL, STRAW
from art.safehouse.page.layout import BEDS
from art.safehouse.page.pen import box, curves, dots, flat, lines, pool, thing, wire
from art.safehouse.page.plants import tuft

WATERLINE = "252,98 266,78 304,68 350,66 390,74 403,94 390,114 346,125 296,123 264,114"


def lawn(x: float, y: float, rx: float, ry: float) -> Art:
    return fill(pool(x, y, rx, ry, 0.24), GOWN.shade)


def tufts(*places: tuple[float, float, float]) -> Art:
    return flat(union(*(tuft(x, y, height, int(x)) for x, y, height in places)), LEAF.base)


def lamp_post(height: float) -> Art:
    arm = union(rect(-1.5, -height, 3, height), rect(-1.5, 2 - height, 14, 2))
    return fill(pool(10, 15 - height, 8, 8, 0.9), FLAME.base) + flat(arm, OAK.base) + props.lantern().at(10, 4 - height)


def hen_house() -> Art:
    front = poly("-23,-12 -24,-42 0,-60 24,-42 23,-12")
    planks = union(*(rect(-30, y, 60, 1) for y in range(-54, -12, 6))) & front
    door = blob("-7,-13! -7,-26 0,-33 7,-26 7,-13!")
    return stack(
        [
            box(-20, -13, 4, 14, OAK) + box(16, -13, 4, 14, OAK),
            box(22, -27, 22, 14, OAK) + fill(rect(25, -25, 17, 9), SOIL.base),
            flat(poly("24,-15 25,-20 28,-17 31,-19 34,-17 38,-19 40,-17 44,-21 44,-15"), STRAW.base),
            box(22, -15, 23, 3, PINE) + thing(poly("23,-35 48,-29 48,-26 23,-31"), VEIN, 1),
            thing(front, FLAME, 3) + fill(planks, CLAY.shade),
            flat(door.buffer(2) & front, PAPER) + flat(door, SOIL.shade),
            flat(blob("0,-50 3.6,-44 0,-40 -3.6,-44"), GLOW),
            thing(wire(5, "-30,-38 0,-61 30,-38"), VEIN, 1.6),
            thing(poly("-7,-13 7,-13 19,11 3,11"), PINE, 1),
            lines(
                *([(-6 + i * 2, -13 + i * 4.8), (6 + i * 2.4, -13 + i * 4.8)] for i in range(1, 5)), colour=UMBER.shade
            ),
        ]
    )


def coop() -> Art:
    rng = random.Random(1)
    earth = blob("70,40 84,28 140,24 200,26 213,38 204,53 150,57 92,54")
    pen = rect(124, 0, 86, 29)
    mesh = wire(0.6, *([(x, 0), (x + k * 29, 29)] for x in range(94, 244, 6) for k in (-1, 1))) & pen
    straws = wire(
        0.9,
        *([(x := rng.uniform(76, 204), y := rng.uniform(32, 54)), (x + 5, y + rng.uniform(-2, 2))] for _ in range(34)),
    )
    feeder = thing(blob("-4,-2! -4,-11 0,-15 4,-11 4,-2!"), GUNMETAL) + box(-7, -3, 14, 3, FLAME)
    return stack(
        [
            lawn(142, 39, 72, 19),
            flat(earth, WOOD.base) + fill(pool(164, 40, 34, 10) & earth, PINE.base),
            fill(straws & earth, GLOW) + fill(oval(102, 36, 30, 5), WOOD.shade),
            fill(mesh, DUST.base) + box(124, -1, 86, 2, OAK) + box(124, 26, 86, 3, OAK),
            box(152, -4, 3, 34, PINE) + box(180, -4, 3, 34, PINE),
            lamp_post(58).at(209, 32, flip=True),
            hen_house().at(99, 35),
            feeder.at(194, 34),
            tufts((72, 48, 11), (211, 46, 9)),
        ]
    )


def raised_bed() -> Art:
    """Its origin is the middle of its soil."""
    soil = poly("-16,-9 16,-9 19,4 -19,4")
    return stack(
        [
            fill(poly("-20,17 22,17 25,20 -17,20"), TEAL_SHADE),
            thing(poly("-18,-12 18,-12 22,6 -22,6"), PINE, 0.1) + flat(soil, SOIL.base),
            fill(flicks(1.6, "-14,-6 0,-6.6 14,-6", "-15,-2 0,-2.6 15,-2", "-17,2 0,1.4 17,2"), UMBER.base),
            box(-22, 6, 44, 10, OAK) + lines("-22,11 22,11"),
            box(-22, 4, 3.5, 13, PINE) + box(18.5, 4, 3.5, 13, PINE),
        ]
    )


def garden() -> Art:
    pales = union(*(poly([(x, 98), (x, 83), (x + 2.5, 79), (x + 5, 83), (x + 5, 98)]) for x in range(74, 214, 9)))
    bulbs = ((84, 70), (102, 73), (123, 72), (144, 67), (165, 72), (186, 73), (204, 70))
    barrow = stack(
        [
            lines("-24,-17 -10,-9 14,-5", "-8,-9 -10,1", width=2.4),
            flat(blob("-12,-18! -6,-24 2,-25 10,-22 14,-18!"), SOIL.base),
            thing(poly("-15,-18 19,-18 9,-7 -10,-7"), VEIN),
            flat(oval(14, -4, 5), IRON.base) + dots(1.8, PAPER, "14,-4"),
        ]
    )
    return stack(
        [
            lawn(143, 113, 76, 25),
            fill(pool(143, 110, 62, 16), LEAF.base),
            flat(rect(72, 87, 142, 2), TEAL_SHADE) + flat(pales, TEAL_SHADE) + fill(pales - moved(pales, 0, 3), TEAL),
            box(68, 62, 3, 40, OAK) + box(215, 62, 3, 40, OAK),
            curves("70,63 102,70 123,69 144,64", "144,64 165,69 186,70 216,63", "144,64 144,80"),
            *(flat(oval(x, y + 1, 2, 2.4), YELLOW) for x, y in bulbs),
            *(raised_bed().at(*bed) for bed in BEDS),
            barrow.at(160, 156, 0.9),
            props.watering_can(FLAME).at(86, 143, 0.85),
        ]
    )


def reeds(x: float, y: float, height: float) -> Art:
    tops = [(x + lean * 6, y - height * (1.12 - abs(lean) * 0.2)) for lean in (-1, 0.2, 1)]
    heads = union(*(tube([(u, v), (u, v + 6)], 2.8, 2.8) for u, v in tops))
    stems = lines(*([(x + (u - x) / 2, y), (u, v + 6), (u, v - 4)] for u, v in tops), width=1.2)
    return stems + flat(heads, OAK.base) + flat(tuft(x, y, height * 0.8, int(x), 6), LEAF.base)


def lily(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius * 0.42) - poly([(x, y), (x + radius, y + 1), (x + radius * 0.5, y + radius * 0.5)])


def pond() -> Art:
    water = blob(WATERLINE)
    deck = poly("240,90 298,90 302,101 236,101")
    frog = flat(union(oval(0, -2.6, 4.4, 3), oval(-2.2, -5.6, 1.6), oval(2.2, -5.6, 1.6)), SKIN.base) + dots(
        0.7, INK, "-2.2,-5.6 2.2,-5.6"
    )
    stones = ((318, 67, 6), (328, 66, 4), (372, 121, 7), (360, 125, 4), (268, 117, 5))
    moonlight = flicks(
        3.4, "322,78 336,78 352,78", "316,84 338,84 360,84", "326,90 338,90 351,90", "331,95 338,95 345,95"
    )
    return stack(
        [
            lawn(322, 95, 82, 31),
            flat(water.buffer(2.5), UMBER.base) + flat(water, LAKE.shade),
            fill(water & moved(water, 0, 5), LAKE.base),
            fill(pool(336, 90, 28, 11, 0.7) & water, LAKE.lit) + fill(moonlight, WHITE),
            fill(
                flicks(
                    1.4,
                    "306,112 318,113 332,112",
                    "352,108 364,109 378,107",
                    "370,88 380,89 392,88",
                    "278,82 288,81 300,81",
                ),
                LAKE.lit,
            ),
            flat(union(lily(380, 100, 8), lily(338, 117, 6), lily(368, 80, 6)), LEAF.base),
            frog.at(379, 100) + flat(poly("334,116 333,111 336,113 338,109 340,113 343,111 342,116"), BRAIN.base),
            *(thing(oval(x, y, size, size * 0.62), DUST) for x, y, size in stones),
            reeds(284, 76, 22) + reeds(396, 86, 28) + reeds(386, 76, 20),
            fill(poly("254,104 302,104 306,113 264,113") & water, LAKE.shade),
            *(
                fill(oval(x + 2, 113, 6, 2) - oval(x + 2, 112.6, 4, 1.2), WHITE) + box(x, 102, 4, 11, OAK)
                for x in (270, 294)
            ),
            box(294, 83, 3.5, 9, OAK),
            thing(deck, PINE, 0.1)
            + lines(*([(x, 90), (x + (x - 269) * 0.13, 101)] for x in range(246, 298, 7)), colour=UMBER.shade),
            box(236, 101, 66, 3, OAK),
            lamp_post(44).at(243, 93),
            tufts((252, 122, 12), (398, 116, 12)),
        ]
    )
