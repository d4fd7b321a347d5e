"""Vera, the paramedic, looking to the right."""

import random

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, shaded, solid
from art.hud.palette import (
    BRASS,
    CLOTH,
    GUNMETAL,
    INK,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    STEEL,
    TEAL_SHADE,
    UMBER,
    UMBER_LIGHT,
    VEIN,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
)
from art.hud.panels.bust import Mood, bust, eye, fist, forearm, gun_hand, open_hand, open_mouth, sweat
from art.hud.shapes import blob, flicks, moved, oval, polar, poly, rect, ribbon, rounded, splat, union

BROWS = {
    "grim": ("-20,-15 -11,-17 -1,-13 9,-8", "37,-16 31,-16 25,-12 19,-8"),
    "shock": ("-20,-14 -12,-21 -1,-23 8,-23", "37,-16 32,-21 26,-23 20,-23"),
    "smile": ("-20,-12 -12,-18 -1,-18 8,-14", "37,-16 32,-21 26,-20 20,-16"),
}


def hair_puff() -> Art:
    rng = random.Random(3)
    curls = (oval(*polar(21, a), rng.uniform(6, 8.4)) for a in range(0, 360, 27))
    puff = union(oval(0, 0, 23), *curls)
    coil = fill(flicks(2, "-4,2 -3,-2.4 1,-3.6 4,-1"), VIOLET)
    coils = (
        coil.at(x, y, angle=x * 3) for x, y in ((-17, -6), (-9, -17), (3, -19), (-6, -5), (-17, 7), (14, -13), (6, -8))
    )
    return inked(puff, NIGHT, 2.6) + stack(coils)


def mouth(mood: Mood) -> Art:
    if mood == "shock":
        gape = blob("3,41! 8,32 17,30.4 23,32 25,40! 19,43 10,43.4")
        lips = blob("2,41! 7,31 14,27.4! 17.6,28.6! 21,27.6! 25,32 26,40! 19,47 9,47")
        return fill(lips, ROSE.shade) + open_mouth(gape, 3.6)
    if mood == "smile":
        grin = blob("-3,26! 8,29 18,29.6 29,26! 24,35 15,39 4,35")
        lips = union(grin.buffer(0.8), moved(grin, 0.6, 4), blob("-1,26! 12,25.6 17,27! 21,25.4 28,26! 15,32"))
        return fill(lips, ROSE.shade) + open_mouth(grin, 5) + fill(flicks(1.5, "-3,22 -5.4,25 -5,29"), INK)
    lips = blob("1,34! 8,29.6 14,27.6! 17.6,29! 21,27.6! 27,32.6! 24,37.6 16,40 7,38")
    line = ribbon("-1,35.4 6,32.8 17,33 23,32.4 28,33.4", 1, 2.2, 2, 1)
    return fill(lips, ROSE.shade) + fill(line, INK) + fill(flicks(1.8, "10,35.8 15,36.6 20,36"), ROSE.base)


def head(mood: Mood) -> Art:
    drop = 5 if mood == "shock" else 0
    face = blob(
        f"-32,-20 -22,-44 4,-48 28,-40 36,-20 36,-5 39,8 35,26 28,{43 + drop} "
        f"18,{52 + drop} 5,{50 + drop} -15,39 -27,23 -33,4"
    )
    hair = blob("-27,3! -24,-13 -14,-27 2,-33 20,-34 32,-29 37,-18! 39,-32 28,-49 2,-57 -26,-49 -41,-26 -41,-2 -33,16!")
    scarf = blob("-42,-17! -27,-36 -2,-46 20,-47 32,-43! 23,-53! 0,-57 -26,-50 -41,-30!")
    shadows = union(
        moved(hair, 1, 4),
        blob("-17,-7! -8,-12 4,-9 10,0! 2,-5 -8,-6"),
        blob("18,-9! 27,-11 36,-8! 34,-3 20,2 22,9! 18,2"),
        blob("10,21! 18,21 26,19! 22,24 16,24.6"),
        blob("-30,8! -20,17 -11,24! -15,27 -8,40! -24,36"),
    )
    lights = union(oval(18, 13.4, 2.8, 2.2), oval(4, -24, 9, 2.4, -6), oval(31, 10, 3, 2, -20))
    nose = flicks(1.9, "17,0 20,8 25.4,15 24,19.6 20,21", "10,14.6 7.6,18 10,21") | oval(14.6, 20, 2.8, 1.3, 12)
    return stack(
        [
            hair_puff().at(-26, -58),
            solid(face, UMBER, 3.6, 2.8),
            fill(shadows & face, UMBER.shade),
            fill(lights, UMBER_LIGHT),
            inked(hair, NIGHT, 1.8),
            fill(flicks(1.6, "-28,-12 -27,-22 -20,-32", "-13,-32 -8,-38 -1,-41", "8,-36 12,-40 19,-42"), VIOLET),
            solid(scarf, BRASS, 2.6, 1.8),
            fill(flicks(1.2, "-36,-29 -22,-44 0,-51"), INK),
            solid(blob("-39,-27! -54,-33 -64,-27! -52,-21"), BRASS, 2.4, 2),
            solid(blob("-40,-24! -52,-16 -55,-4! -44,-11"), BRASS, 2.4, 2),
            solid(blob("-27,1 -33,-5 -39,-1 -37,11 -29,17"), UMBER, 2, 2),
            fill(flicks(1.6, "-35,0 -31,4 -31,11"), INK),
            inked(oval(-31, 19, 3.6, 5) - oval(-31, 19, 1.4, 2.8), YELLOW, 1.4),
            eye(mood, WOOD.base, False, 3.2).at(-4, -1),
            eye(mood, WOOD.base, True, 3.2).at(27.6, -1),
            fill(union(nose, *(ribbon(brow, 0.6, 3.6, 4, 3) for brow in BROWS[mood])), INK),
            mouth(mood),
            fill(flicks(2.2, "-21,9 -14,13 -6,15"), RED),
            *(inked(rect(-1.1, -3.4, 2.2, 6.8), PAPER, 0.6).at(x, y, angle=22) for x, y in ((-16, 12), (-11, 14))),
        ]
    )


def uniform() -> Art:
    jacket = blob("-32,-72! -56,-60 -77,-48 -87,-22 -91,8! 68,8! 63,-26 53,-48 32,-58 8,-70!")
    band = ribbon("-95,-15 -60,-20 -10,-14 40,-17 70,-22", 15, 15) & jacket
    neck = blob("-33,-104! -32,-78 -38,-62! -4,-38! 9,-62! 4,-74 6,-96!")
    seams = flicks(2.2, "-62,-44 -60,-22 -63,4", "44,-42 46,-20 45,4", "-2,-40 0,-18 0,6", "-78,-32 -71,-28 -64,-30")
    cross = union(rect(-1.8, -5.4, 3.6, 10.8), rect(-5.4, -1.8, 10.8, 3.6))
    return stack(
        [
            solid(jacket, VEIN, 9, 3.2, 3.4),
            fill(poly("-62,-44 -54,-20 -52,8 -66,8"), TEAL_SHADE),
            inked(band, YELLOW, 1.4),
            fill(ribbon("-95,-15 -60,-20 -10,-14 40,-17 70,-22", 6, 6) & jacket, WHITE),
            fill(moved(splat(7, 4, 9, 2.2), 22, -12) & jacket, RED),
            fill(seams, INK),
            solid(neck, UMBER, 3, 2.4),
            fill(blob("-34,-100! -26,-76 -8,-62 8,-60! 8,-100!") & neck, UMBER.shade),
            inked(blob("-30,-57! -10,-51 8,-56! -3,-36!"), NIGHT, 1.4),
            solid(poly("-35,-77 -46,-62 -27,-38 -17,-46 -4,-37 -26,-60"), VEIN, 2.4, 2.2),
            solid(poly("7,-74 20,-62 19,-42 10,-46 -1,-37 8,-58"), VEIN, 2.4, 2.2),
            (inked(oval(0, 0, 7.6), PAPER, 1.4) + fill(cross, WATER.shade)).at(-73, -39, angle=14),
            fill(ribbon("-51,-52 -53,-70", 3, 2), INK),
            solid(rounded(rect(-54, -54, 15, 22), 3), GUNMETAL, 2.4, 2),
            fill(union(*(rect(-51, y, 9, 1.4) for y in (-45, -42, -39))), INK),
            fill(oval(-49.4, -50, 1.5), YELLOW),
            inked(rect(21, -37, 17, 7), STEEL.base, 1.2),
            shaded(rect(23, -35, 13, 2.4), CLOTH, 0.5),
        ]
    )


def vera(mood: Mood) -> Art:
    arm = forearm(UMBER, WATER, 19)
    if mood == "grim":
        return bust(uniform(), head(mood).at(-13, -117, 0.92, 4), (arm + gun_hand(WATER)).at(63, -36, 0.96, 14))
    if mood == "shock":
        beads = sweat(40, -150, 50) + sweat(29, -170, 25)
        return bust(uniform(), head(mood).at(-17, -121, 0.92, -8), (arm + open_hand(WATER)).at(60, -38, 0.96, 5), beads)
    thumb_up = arm + fist(WATER, "-9,-26 -9,-42 -13,-54")
    return bust(uniform(), head(mood).at(-14, -119, 0.92, -4), thumb_up.at(66, -34, 1, 8))
