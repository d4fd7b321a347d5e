"""The Harvester, still nailed to his cross-beam."""

import random

from art.hud import crows
from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, shaded, solid
from art.hud.palette import (
    BLOOD,
    BONE,
    BRASS,
    CLOT,
    DEAD,
    DUST,
    FLAME,
    GINGER,
    GUNMETAL,
    INK,
    RED,
    SMOKE,
    STEEL,
    UMBER,
    VEIN,
    WHITE,
    WOOD,
    YELLOW,
    Tone,
)
from art.hud.panels.bust import bust
from art.hud.shapes import blob, drip, flicks, moved, oval, polar, poly, rect, ribbon, rounded, tube, union, webbed

RIND = Tone(FLAME.shade, GINGER.shade)


def straw(length: float, spread: int, seed: int) -> Art:
    """A tuft that points along +x."""
    rng = random.Random(seed)
    stalks = (
        poly([polar(4, a - 90), polar(length * rng.uniform(0.65, 1), a), polar(4, a + 90)])
        for a in range(-spread, spread + 1, 13)
    )
    return solid(union(*stalks), BRASS, 1.6, 1.8)


def pumpkin() -> Art:
    lobes = [
        oval(x, y, rx, ry)
        for x, y, rx, ry in ((-27, 0, 18, 30), (27, 0, 19, 31), (-15, 2, 18, 35), (12, 2, 19, 36), (-3, 3, 14, 36))
    ]
    eyes = union(blob("-36,-16! -9,-2! -18,4 -30,0"), blob("30,-17! 1,-2! 11,4 24,0"), poly("-4,2 1,10 -9,10"))
    grin = poly(
        "-38,6 -29,15 -25,11 -19,20 -13,14 -6,22 1,14 8,21 15,13 21,17 26,10 35,5 "
        "29,22 22,23 18,31 11,26 4,35 -3,28 -10,35 -16,27 -23,30 -26,22 -32,21"
    )
    cuts = union(eyes, grin)
    light = cuts & moved(cuts, 1, 1.8)
    return stack(
        [
            inked(union(*lobes), INK, 3),
            *(fill(lobe.buffer(0.9), INK) + shaded(lobe, RIND, 4.4) for lobe in lobes),
            fill(blob("-50,-50! 50,-50! 50,-8! 20,-15 -4,-10! -26,-15 -50,-8!") & union(*lobes), GINGER.shade),
            fill(cuts.buffer(1.8, join_style="mitre", mitre_limit=2), INK),
            fill(cuts, FLAME.base),
            fill(light, YELLOW),
            fill(light.buffer(-2.2), WHITE),
            fill(union(oval(-21, -3, 1.6, 3.4), oval(12, -3, 1.6, 3.4)), RED),
        ]
    )


def hat() -> Art:
    crown = blob("-31,-4! -27,-24 -25,-41! -8,-38 2,-43! 8,-36! 22,-40! 24,-22 30,-4!")
    brim = blob("-76,14! -58,-2 -28,-10 10,-12 46,-8 78,6! 62,8! 58,3! 53,9! 24,7 -4,10 -34,7! -39,2! -43,9!")
    return stack(
        [
            solid(crown, UMBER, 8, 3),
            shaded(ribbon("-32,-12 0,-16 32,-12", 9, 9) & crown, DEAD, 2),
            inked(poly("-14,-35 -2,-37 0,-25 -13,-24"), WOOD.base, 1.2),
            solid(brim, UMBER, 5, 3),
            fill(flicks(1.8, "-56,2 -30,-5 -6,-6", "8,-36 11,-30 10,-23"), INK),
        ]
    )


def coat() -> Art:
    cloth = poly(
        "-20,-112 -84,-112 -88,-72 -78,-82 -72,-56 -63,-76 -54,-50 -46,-70 "
        "-42,-40 -52,8 50,8 40,-40 44,-72 52,-54 58,-80 "
        "66,-66 72,-88 80,-80 80,-120 20,-114"
    )
    hollow = blob("-16,-100! 16,-100! 22,-60 12,-26 16,8! -16,8! -12,-26 -22,-60")
    ribs = union(
        *(
            ribbon([(side * 2, y), (side * 11, y + 4), (side * 20, y - 2)], 3, 4.4, 2)
            for side in (-1, 1)
            for y in (-74, -63, -52)
        )
    )
    folds = union(poly("-40,-96 -34,-50 -40,8 -52,8 -42,-40 -46,-70"), poly("38,-98 32,-50 36,8 50,8 40,-40 44,-72"))
    stitches = union(
        *(rect(x, -106, 1.2, 5) for x in (-70, -65, -60)), *(rect(x, -93, 1.2, 5) for x in (-70, -65, -60))
    )
    return stack(
        [
            solid(cloth, SMOKE, 9, 3.2, 3.6),
            fill(union(folds, flicks(2.2, "-52,-108 -54,-90 -54,-66", "56,-112 57,-98 57,-86")), INK),
            inked(rect(-73, -103, 17, 13), WOOD.base, 1.2) + fill(stitches, INK),
            inked(hollow, INK, 2),
            solid(rect(-7, -40, 14, 50), UMBER, 4, 1),
            fill(oval(0, -60, 17, 20), CLOT.base),
            fill(oval(0, -60, 11, 14), FLAME.shade),
            fill(oval(0, -60, 6, 8), YELLOW),
            solid(ribs, BONE, 1.4, 1.3),
            straw(22, 26, 4).at(16, -30, angle=40),
            straw(20, 26, 5).at(-16, -28, angle=135),
            solid(ribbon("-44,-32 0,-27 42,-33", 6, 6), WOOD, 2, 2),
            fill(union(*(ribbon([(x, -34), (x - 3, -25)], 1.2, 1.2) for x in range(-36, 42, 7))), INK),
        ]
    )


def scythe() -> Art:
    blade = blob("-98,-204! -56,-219 0,-220 56,-204 104,-166! 52,-190 0,-199 -50,-195 -94,-180!")
    edge = blade - moved(blade, 0, -7)
    wet = webbed(
        union(
            blade & poly("44,-170 50,-200 60,-196 66,-210 120,-160"), drip(74, -184, 16, 3.4), drip(90, -176, 10, 2.8)
        ),
        1,
    )
    return stack(
        [
            solid(tube("-96,-208 -99,-150 -92,-80 -80,10", 8, 9), UMBER, 3, 2.8),
            inked(blade, GUNMETAL.base, 3),
            fill(edge, STEEL.base),
            fill(flicks(2, "-84,-201 -44,-211 10,-212"), INK),
            solid(wet, BLOOD, 1.4, 0.8),
            solid(rect(-103, -204, 14, 24), GUNMETAL, 3, 2.2),
            fill(union(oval(-96, -198, 1.7), oval(-96, -187, 1.7)), INK),
        ]
    )


def cage() -> Art:
    """Hangs from the origin."""
    dome = blob("-22,76! -22,40 -14,24 0,19 14,24 22,40 22,76!")
    bars = union(
        dome.exterior.buffer(1.2),
        *(ribbon([(0, 19), (x * 0.8, 32), (x, 50), (x, 76)], 1.5, 1.5) for x in (-13, 0.1, 13)),
    )
    links = union(*(oval(0, y, 2.8, 4.4) - oval(0, y, 1, 2.6) for y in (2, 9, 16)))
    return stack(
        [
            inked(links, DUST.base, 1.2),
            shaded(dome, VEIN, 5),
            crows.sitting(False).at(2, 52, 0.72, flip=True),
            inked(bars, WOOD.base, 1),
            solid(rounded(rect(-25, 74, 50, 6), 2), WOOD, 2, 2),
        ]
    )


def harvester() -> Art:
    beam = solid(poly("-110,-110 108,-122 104,-116 110,-112 108,-105 -108,-94"), UMBER, 4, 2.8)
    grip = stack(
        solid(tube([(-84, y - 3), (-96, y - 2), (-103, y + 3)], 6, 6, 3), BONE, 1.6, 1.8)
        for y in (-88, -95, -102, -109)
    )
    claws = (
        "84,-108 98,-126 100,-142",
        "86,-106 106,-118 113,-131",
        "86,-102 104,-104 113,-96",
        "82,-110 86,-126 82,-138",
    )
    collar = straw(34, 78, 2).at(-4, -104, angle=90)
    head = (
        pumpkin() + straw(26, 26, 7).at(-38, -20, angle=140) + straw(26, 26, 8).at(38, -22, angle=35) + hat().at(0, -27)
    )
    return bust(
        beam,
        straw(24, 39, 1).at(-82, -94, angle=170),
        scythe(),
        cage().at(86, -104),
        solid(union(*(tube(claw, 7, 5.4, 1) for claw in claws)), BONE, 1.8, 2),
        straw(20, 39, 3).at(76, -102, angle=10),
        coat(),
        grip,
        collar,
        head.at(-5, -129, 1, -7),
    )
