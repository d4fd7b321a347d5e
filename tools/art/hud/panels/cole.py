"""Cole, the tow-truck driver, looking to the right."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, shaded, solid
from art.hud.lettering import text
from art.hud.palette import (
    BONE,
    BRAIN,
    FAIR,
    FLAME,
    GINGER,
    GUNMETAL,
    INDIGO,
    INK,
    STEEL,
    TEAL,
    WATER,
    WHITE,
    WOOD,
    Tone,
)
from art.hud.panels.bust import Mood, bust, button, eye, fist, forearm, gun_hand, open_hand, open_mouth, sweat
from art.hud.shapes import blob, flicks, moved, oval, poly, rect, ribbon, rounded, union

FLANNEL = Tone(FLAME.base, FLAME.shade)
BROWS = {
    "grim": ("-21,-15 -10,-14 0,-10 9,-6", "42,-16 34,-13 27,-9 21,-6"),
    "shock": ("-21,-13 -13,-20 -2,-23 7,-24", "42,-15 36,-21 29,-23 23,-24"),
    "smile": ("-21,-10 -12,-16 -2,-16 7,-13", "42,-12 36,-17 29,-17 23,-14"),
}
MOUSTACHES = {
    "grim": "19,17! 32,17 42,26 43,40! 35,30 19,27! 2,30 -9,42! -8,27 4,18",
    "shock": "19,17! 32,16 42,23 44,36! 35,27 19,25! 2,27 -9,38! -8,25 4,17",
    "smile": "19,17! 31,17 40,19 48,14! 43,26 32,29 19,26! 4,29 -9,26 -16,15! -6,19 5,17",
}
FRECKLES = (
    (-15, 8),
    (-10, 11),
    (-6, 8),
    (-2, 11),
    (-19, 4),
    (3, 8),
    (35, 8),
    (39, 6),
    (38, 11),
    (14, 4),
    (18, 6),
    (-11, 6.4),
)


def cap() -> Art:
    crown = blob("-42,-14! -42,-38 -26,-58 2,-64 28,-57 40,-40 41,-27! 0,-27")
    front = blob("-8,-26! -8,-46 2,-63! 28,-57 40,-40 41,-27!") & crown
    peak = blob("-14,-25! 12,-34 42,-33 66,-22! 58,-18 36,-22 12,-24")
    return stack(
        [
            inked(oval(-3, -64, 5, 3), INDIGO.base, 1.6),
            solid(crown, INDIGO, 5, 2.8),
            solid(front, BONE, 4, 1.4),
            fill(flicks(1.5, "-8,-61 -22,-45 -26,-21"), INK),
            fill(flicks(2.4, "-37,-30 -33,-44 -22,-54"), WATER.shade),
            text("TOW", 0, 0, 18, INK).at(15, -44, angle=-2),
            solid(peak, INDIGO, 3, 2.4),
            fill(flicks(1.8, "4,-29 26,-31.4 50,-27"), WATER.shade),
        ]
    )


def mouth(mood: Mood) -> Art:
    if mood == "shock":
        return open_mouth(blob("3,42 6,27 19,24 31,27 33,42 27,55 11,56"), 5.4)
    if mood == "smile":
        return open_mouth(blob("-6,26! 18,27 39,25! 33,41 18,47 2,41"), 8) + fill(rect(24, 27, 5, 7.4), WOOD.base)
    clench = blob("1,37! 5,28 19,26 32,28 35,36! 19,37")
    gaps = union(ribbon("2,33 19,32 34,32.6", 1, 1), *(rect(x, 27, 0.9, 10) for x in (8, 15, 22, 28)))
    return inked(clench, WHITE, 1.6) + fill(gaps & clench, INK) + fill(flicks(3.4, "8,41 18,41.4 29,40.4"), FAIR.shade)


def head(mood: Mood) -> Art:
    face = blob("-38,-22 -24,-44 6,-48 32,-38 41,-18 41,-4 45,10 42,30 30,50 8,54 -22,42 -37,18")
    beard = blob(
        "-36,-16! -26,-16! -24,4 -14,18 4,20 34,18 44,10! 50,26 50,40! 54,43! 47,52 45,63! 40,61! 32,75! 27,71! 17,81! "
        "11,73! 0,77! -4,68! -16,68! -17,61! -30,55! -29,49! -40,39! -37,34 -41,20! -36,12"
    )
    hair = blob(
        "-28,-14! -22,-30! -12,-26! -6,-33! 6,-27! 12,-34! 26,-28! 30,-33! "
        "41,-24! 40,-42! 32,-43! 28,-55! 16,-49! 6,-58! "
        "-4,-50! -18,-55! -22,-46 -38,-34 -44,-12! -50,-2! -42,-3! -45,8! -34,4!"
    )
    strands = (
        "-29,18 -28,32 -21,45",
        "-17,34 -15,48 -8,60",
        "2,56 5,63 10,70",
        "21,60 21,67 18,74",
        "36,50 36,58 32,67",
        "45,34 45,44 42,53",
    )
    nose = blob("13,-3! 21,-3! 25,6 31,13 27,20 18,21 8,19 8,12 12,7")
    shade = blob("-40,-40! 44,-40! 44,-9! 20,-12 -10,-15 -40,-6!") if mood != "shock" else moved(hair, 1, 4)
    brows = (solid(ribbon(brow, 2, 6.4, 7, 5.4), GINGER, 2, 1.4) for brow in BROWS[mood])
    return stack(
        [
            solid(face, FAIR, 4, 2.8),
            fill(shade & face, FAIR.shade),
            fill(union(oval(-8, 11, 10, 5), oval(37, 10, 6, 5)), BRAIN.base),
            solid(hair, GINGER, 3, 2.2),
            solid(beard, GINGER, 7, 2.4, 3),
            fill(flicks(1.9, *strands), INK),
            fill(flicks(2, "-32,-6 -32,10 -33,24", "-22,22 -22,32 -18,42", "-8,46 -5,54 -1,62"), FLAME.base),
            solid(blob("-32,-2 -38,-9 -45,-4 -43,9 -34,15"), FAIR, 2.4, 2),
            fill(flicks(1.6, "-41,-3 -37,1 -37,9"), INK),
            eye(mood, TEAL, False, 2.4).at(-4, -2, 0.9),
            eye(mood, TEAL, True, 2.4).at(31, -2, 0.9),
            fill(flicks(1.1, "-18,-1 -20,1 -23,1", "-11,4 -5,5.4 2,4"), GINGER.shade),
            mouth(mood),
            solid(blob(MOUSTACHES[mood]), GINGER, 2.6, 1.8),
            fill(flicks(1.6, "12,22 5,22.4 -2,26", "25,22 31,22 36,25"), FLAME.base),
            fill(moved(nose.buffer(1.3), 0.4, 0.6) & poly("21,-1 40,-2 40,30 0,30 0,10 14,12"), INK),
            shaded(nose, FAIR, 2.6),
            fill(oval(22, 12, 5, 3.6), BRAIN.base),
            fill(oval(21, 10.6, 2, 1.3), WHITE),
            fill(union(*(oval(x, y, 0.95) for x, y in FRECKLES)), GINGER.base),
            cap().at(-5, -15, 1, -13) if mood == "shock" else cap(),
            *brows,
        ]
    )


def shirt() -> Art:
    body = blob("-34,-96! -62,-82 -84,-64 -92,-30 -94,8! 84,8! 80,-34 70,-64 48,-80 20,-92!")
    down = union(*(ribbon([(x * 0.72, -100), (x * 0.96, -50), (x, 10)], 8, 10) for x in range(-84, 90, 24))) & body
    across = union(*(ribbon([(-96, y + 6), (-5, y - 3), (90, y + 6)], 9, 9) for y in range(-80, 10, 23))) & body
    patch = solid(oval(0, 0, 16, 8.6), BONE, 1.6, 1.8) + text("COLE", 0, 0, 11.5, INDIGO.base)
    return stack(
        [
            solid(body, FLANNEL, 10, 3.2),
            fill(union(down, across), FLAME.shade),
            fill(down & across, GINGER.shade),
            fill(union(flicks(2.6, "-66,-58 -64,-28 -69,6", "58,-56 61,-26 60,6"), poly("-65,-34 -59,8 -73,8")), INK),
            inked(poly("-26,-70 30,-70 16,-14 16,8 -4,8 -6,-16"), GUNMETAL.shade, 2),
            solid(poly("-36,-98 -52,-78 -34,-46 -24,-54 -12,-40 -22,-76"), FLANNEL, 3, 2.4),
            solid(poly("26,-92 46,-76 42,-48 33,-54 24,-40"), FLANNEL, 3, 2.4),
            button(-11, -18),
            patch.at(-39, -24, angle=-4),
        ]
    )


def spanner() -> Art:
    """Upright, gripped at the origin."""
    jaw = oval(0, -78, 17, 18) - poly("-5,-74 0,-71 7,-75 13,-100 -3,-104")
    steel = union(rounded(rect(-6, -70, 12, 88), 5), jaw)
    return solid(steel, STEEL, 3.4, 2.6) + fill(rounded(rect(-1.6, -56, 3.2, 32), 1.4), GUNMETAL.shade)


def cole(mood: Mood) -> Art:
    arm = forearm(FAIR, GUNMETAL, 23) + fill(
        union(*(oval(x, y, 1) for x, y in ((-6, 20), (0, 25), (-8, 29), (3, 18)))), GINGER.base
    )
    if mood == "grim":
        return bust(shirt(), head(mood).at(-14, -131, 0.98, 4), (arm + gun_hand(FAIR)).at(65, -30, 1.02, 15))
    if mood == "shock":
        beads = sweat(50, -136, 70) + sweat(62, -122, 85)
        return bust(shirt(), head(mood).at(-14, -122, 0.96, -6), (arm + open_hand(FAIR)).at(60, -30, 1.04, 4), beads)
    grip = arm + spanner().at(4, -20) + fist(FAIR, "-10,-22 -7,-35 5,-38")
    return bust(shirt(), head(mood).at(-14, -131, 0.98, -5), grip.at(65, -26, 1.05, 4))
