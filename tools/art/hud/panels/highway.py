"""The highway: the jam under the burning city, and the same road empty at dawn."""

import random

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.fire import flame
from art.hud.inking import inked, solid
from art.hud.lettering import text
from art.hud.palette import (
    BLOOD,
    BONE,
    BRASS,
    CLOTH,
    DUST,
    FAIR,
    FLAME,
    GINGER,
    GOWN,
    GUNMETAL,
    INDIGO,
    INK,
    NIGHT,
    PAPER,
    ROSE,
    STEEL,
    VEIN,
    VIOLET,
    VIOLET_SHADE,
    WHITE,
    WOOD,
    YELLOW,
)
from art.hud.panels.landscape import banded, below, cloud_bank, far_birds, plume
from art.hud.scenes import ground, skyline, wreck
from art.hud.shapes import blob, bolt, flicks, moved, oval, polar, poly, rect, ribbon, rounded, union
from art.hud.zombies import shambler

PAINTS = (VEIN, BONE, ROSE, GUNMETAL, WOOD, INDIGO, CLOTH)


def overpass() -> Art:
    """Broken in the middle, where the sun shows through."""
    deck = union(
        poly("-250,-46 -52,-36 -58,-31 -46,-27 -56,-21 -250,-26"), poly("250,-44 40,-33 48,-28 38,-24 46,-19 250,-24")
    )
    piers = union(
        *(
            poly(f"{x - 22},-25 {x + 22},-25 {x + 8},-11 {x + 8},40 {x - 8},40 {x - 8},-11")
            for x in (-196, -104, 104, 196)
        )
    )
    posts = (rect(x, -40 - abs(x) * 0.052, 1.4, 9) for x in (*range(-244, -56, 12), *range(52, 250, 12)))
    rails = union(ribbon("-250,-53 -60,-43 -44,-33", 1.6, 1.6), ribbon("250,-53 50,-42.6 34,-46", 1.6, 1.6), *posts)
    rods = flicks(1.6, "-54,-26 -40,-22 -36,-10", "-56,-23 -46,-15 -46,-6", "44,-24 30,-20 27,-10")
    sign = inked(rounded(rect(-31, -14, 62, 28), 2), GOWN.shade, 2) + text("LAST", 0, -6, 12) + text("EXIT >", 0, 6, 12)
    return stack(
        [
            fill(union(rails, rods), INK),
            solid(piers, CLOTH, 7, 1.8),
            solid(deck, CLOTH, 6, 2),
            fill(deck - moved(deck, 0, 2), FLAME.base),
            fill(
                union(bolt([(-80, -36), (-86, -30), (-82, -24)], 2.4), bolt([(170, -39), (164, -32), (169, -24)], 2.4)),
                INK,
            ),
            sign.at(-128, -40, angle=-6),
        ]
    )


def tanker() -> Art:
    tank = rounded(rect(-70, -50, 112, 36), 15)
    cab = blob("47,-10! 47,-48! 68,-48! 75,-32! 90,-29! 92,-10!")
    wheels = (inked(oval(x, -7, 7.6), INK, 1.4) + fill(oval(x, -7, 3.6), DUST.base) for x in (-54, -36, 24, 42, 79))
    return stack(
        [
            fill(union(rect(-68, -17, 158, 8), rect(43, -58, 3, 44), rect(-30, -54, 14, 5), rect(8, -54, 14, 5)), INK),
            solid(tank, STEEL, 9, 2.2),
            fill(rect(-70, -40, 112, 14) & tank, FLAME.shade),
            fill(union(rect(-52, -50, 1.4, 36), rect(24, -50, 1.4, 36)), INK),
            text("FUEL", -14, -33, 15, INK),
            solid(cab, VEIN, 4, 2.2),
            fill(poly("54,-44 66,-44 71,-32 54,-32"), INK),
            *wheels,
        ]
    )


def jam() -> Art:
    rng, art = random.Random(7), Art()
    for row, (y, size) in enumerate(((17, 0.14), (23, 0.2), (32, 0.28), (46, 0.4), (70, 0.58))):
        for lane in (side * (i + 0.5) for i in reversed(range(7 - row)) for side in (-1, 1)):
            if row == 4 and abs(lane) < 1:
                continue
            car = wreck(rng.choice(PAINTS), 0)
            art += car.at(
                (lane * 128 + rng.uniform(-12, 12)) * size, y + rng.uniform(-6, 6) * size, size, rng.uniform(-5, 5)
            )
        if row == 3:
            art += flame(52, 58, 4, 1.4).at(-12, 26) + tanker().at(28, 62, 0.92, -3)
    return art


def highway() -> Art:
    rng = random.Random(2)
    towers = skyline(150, 82, VIOLET_SHADE, 9).at(0, 8)
    panes = union(*(rect(rng.randrange(-150, 150, 4), rng.randrange(-70, 0, 6), 2, 2) for _ in range(190)))
    fires = ((-88, -48, 40), (-168, -34, 30), (66, -52, 46), (124, -44, 34))
    dashes = union(*(ground(x - 0.07, x + 0.07, z, z * 1.3) for x in (-2, 0, 2) for z in (2.6, 4.4, 7.5)))
    return stack(
        [
            banded(ROSE.shade, (-104, ROSE.base), (-74, FLAME.shade), (-46, FLAME.base)),
            fill(oval(0, -46, 50), FLAME.base) + fill(oval(0, -46, 44), YELLOW),
            fill(union(cloud_bank(-190, -76, 100), cloud_bank(200, -66, 90)), ROSE.shade),
            skyline(250, 64, ROSE.shade, 4).at(0, 10),
            *(plume(x, y - 14, 56, NIGHT, GINGER.shade, x) for x, y, _ in (fires[0], fires[2])),
            *(flame(size, size * 1.25, x, 1).at(x, y + 6) for x, y, size in fires),
            towers,
            fill(panes & towers.silhouette().buffer(-2), FLAME.base),
            banded(WOOD.base, (40, GINGER.base), (76, ROSE.shade), (120, VIOLET_SHADE), top=8),
            fill(moved(dashes, 0, 8), FLAME.base),
            overpass(),
            jam(),
            wreck(BRASS, 0).at(-128, 112, 1, -5),
            wreck(VEIN, 0).at(138, 116, 1.05, 6),
            shambler(4, True).at(-62, 78, 0.44),
            shambler(9, True).at(58, 92, 0.5),
            shambler(3).at(-12, 116, 0.74),
            far_birds((-150, -98, 0.8), (-128, -106, 0.6), (-20, -104, 0.7)),
        ]
    )


def pickup() -> Art:
    """From behind, with both heroes in its cab and its tow hook swinging."""
    cab, window = blob("-29,-34! -24,-60! 24,-60! 29,-34!"), poly("-22,-39 -19,-55 19,-55 22,-39")
    heads = union(
        oval(-11, -46, 6),
        rect(-19, -49, 9, 2),
        oval(-11, -38, 10, 4),
        oval(11, -45, 4.6),
        oval(13, -51, 3.6),
        oval(11, -38, 8, 4),
    )
    return stack(
        [
            fill(poly("-36,6 36,6 62,40 -56,40"), VIOLET_SHADE),
            fill(
                union(
                    *(rounded(rect(x, -10, 15, 19), 3) for x in (-36, 21)), rect(-36, -47, 6, 7), rect(30, -47, 6, 7)
                ),
                INK,
            ),
            inked(rect(-9, -65, 18, 4), FLAME.shade, 1.6),
            solid(cab, VEIN, 3, 2.4),
            inked(window, YELLOW, 1.4),
            fill(heads & window, INK),
            solid(rounded(rect(-38, -35, 76, 28), 3), VEIN, 6, 2.4),
            fill(rect(-35, -34, 70, 2), YELLOW),
            inked(union(rect(-35, -27, 6, 11), rect(29, -27, 6, 11)), FLAME.shade, 1.2),
            solid(rect(-41, -9, 82, 6), STEEL, 2, 2),
            inked(ribbon("-13,-35 0,-50! 13,-35", 2.6, 2.6), FLAME.base, 1.4),
            fill(union(rect(-0.7, -50, 1.4, 24), ribbon("0,-28 0,-23 -4,-19 0,-14 4,-18", 3.4, 3, 1.4)), INK),
        ]
    )


def shoot() -> Art:
    """It has cracked the road, and it is the only red on its page."""
    leaf = solid(blob("0,0! 6,-9 16,-12 25,-9! 18,-1 8,2"), BLOOD, 2.4, 1.8) + fill(
        flicks(1.2, "1,-1 10,-5 20,-8"), INK
    )
    cracks = (
        bolt([(0, 0), (x * 0.4, y * 0.2 + 2), (x * 0.6, y * 0.6 - 1), (x, y)], 5)
        for x, y in ((-36, 3), (32, -3), (18, 12), (-18, -7))
    )
    return stack(
        [
            fill(union(*cracks, oval(0, 0, 10, 3)), INK),
            solid(ribbon("0,1 -2,-12 2,-24 1,-33", 4.4, 2.6), BLOOD, 1.2, 1.8),
            leaf.at(0, -14, 0.9, 4),
            leaf.at(0, -21, 0.72, -8, flip=True),
            solid(blob("1,-30 -4,-37 3,-48! 7,-37"), BLOOD, 2, 1.8),
            fill(flicks(1.6, "-1,-34 -1,-38 1,-42"), PAPER),
        ]
    )


def telegraph_pole(across: float, away: float) -> Shape:
    pole = union(
        rect(-2, -150, 4, 150),
        rect(-20, -140, 40, 3),
        rect(-14, -126, 28, 3),
        *(rect(x, -145, 3, 5) for x in (-19, 16)),
    )
    return fill(pole, INK).at(across * 200 / away, 340 / away, 5.6 / away).silhouette()


def dawn() -> Art:
    rng = random.Random(3)
    rays = union(*(poly([(0, 0), polar(400, a), polar(400, a + 7)]) for a in range(-176, 0, 15)))
    clouds = union(
        cloud_bank(-150, -66, 130), cloud_bank(140, -82, 150), cloud_bank(186, -34, 90), cloud_bank(-70, -100, 70)
    )
    hills = blob("-260,4! -260,-24! -190,-28 -120,-10 -50,-3 0,0 60,-5 130,-18 200,-12 260,-26! 260,4!")
    furrows = union(*(ground(side * x, side * x * 1.13, 1, 200) for side in (-1, 1) for x in (4.4, 6.2, 9, 14, 24)))
    dashes = union(*(ground(-0.07, 0.07, z, z * 1.3) for z in (2.5, 4.2, 7, 12, 20, 34)))
    tufts = (
        moved(flicks(2, "0,0 -2,-6 -6,-10", "1,0 1,-7 0,-14", "2,0 4,-6 8,-10"), side * rng.uniform(2.2, 4.6) * y, y)
        for side in (-1, 1)
        for y in range(34, 104, 9)
    )
    land = [
        fill(hills, FLAME.shade),
        fill(below(0), WOOD.base),
        fill(furrows, FLAME.base),
        inked(ground(-2.7, 2.7, 1, 300), VIOLET, 1.4),
        banded(FLAME.base, (26, ROSE.base), (58, VIOLET), top=0, blend=22).clipped(ground(-2.7, 2.7, 1, 300)),
        fill(dashes, YELLOW),
        fill(union(ground(-2.55, -2.43, 1, 200), ground(2.43, 2.55, 1, 200)), PAPER),
        fill(union(*tufts), WOOD.shade),
        fill(union(*(telegraph_pole(5.2, away) for away in (5.8, 9, 14, 22, 36))), INK),
        pickup().at(20, 32, 0.7),
        shoot().at(-36, 90, 0.9),
    ]
    return stack(
        [
            banded(FLAME.shade, (-92, FLAME.base), (-30, YELLOW), blend=36),
            fill(rays, PAPER, 0.4),
            fill(oval(0, 8, 62), PAPER) + fill(oval(0, 8, 53), WHITE),
            fill(clouds, PAPER) + fill(clouds & moved(clouds, 0, -3), FAIR.shade),
            far_birds((-92, -50, 0.7), (-72, -60, 0.55), (-104, -36, 0.45)),
            stack(land).at(0, 12),
        ]
    )
