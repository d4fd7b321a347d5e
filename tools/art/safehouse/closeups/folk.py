"""The rescued, each at a chore of two frames."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    ARMOUR,
    BONE,
    BRAIN,
    CHARGE,
    DUST,
    FAIR,
    GUNMETAL,
    INDIGO,
    INK,
    PAPER,
    SMOKE,
    UMBER,
    WATER,
    WOOD,
    Tone,
)
from art.hud.pieces import hammer
from art.hud.shapes import blob, jagged, oval, poly, rect, ribbon, rounded, tube, union
from art.safehouse.closeups.figure import Look, cheek, ear, eyes, face, part, person, smile, trunk
from art.safehouse.closeups.palette import GOLD, LILAC, ORANGE, PINK, STRAW, TIMBER
from art.safehouse.closeups.props import spots, strokes, watering_can

DENIM = Tone(WATER.shade, INDIGO.base)
FRINGE = "-10.6,3! -10.6,-5 -5,-10.6 4,-11 10,-6.6 10.8,-3! 4,-6.4! -2,-4.4 -6,-2.6 -6.6,3!"


def cross(x: float, y: float, size: float, colour: str) -> Art:
    return fill(union(rect(-1, -0.36, 2, 0.72), rect(-0.36, -1, 0.72, 2)), colour).at(x, y, size)


def nurse(frame: int) -> Art:
    head = [
        part(union(oval(-11, -6, 5.4), oval(10.4, -7, 4.6)), SMOKE),
        face(TIMBER) + part(blob(FRINGE), SMOKE) + ear(TIMBER) + eyes(frame == 1) + smile(),
        part(blob("-5.6,-8.6! -7.6,-16.4! 1,-18 9,-16.4! 7,-8.6! 1,-9.6"), BONE, 1.2),
        cross(1, -13.6, 3, WATER.shade),
    ]
    dress = trunk(6.4, -8.6, 3.6)
    trim = union(rect(-12, -19.4, 24, 2.4), rect(-12, -10.6, 24, 3), poly("-6,-30 7,-30 5,-25 1,-27 -3,-25"))
    look = Look(stack(head), part(dress, BONE) + fill(trim & dress, WATER.shade), TIMBER, BONE, BONE, DENIM, 6.4)
    y = -22 - 2 * frame
    tail = ("15,-21 17,-14 14,-8 19,-3", "15,-23 18,-18 17,-13 21,-10")[frame]
    roll = inked(ribbon(tail, 3, 3), PAPER, 1) + part(oval(13, y, 4.2), BONE, 1)
    roll += fill(tube("0,0 1,-1 2,1 0,2.2 -2,0 -0.6,-2.4", 0.7), INK).at(13, y, angle=frame * 160)
    near = ("-4,-26 0,-19 8,-19.6", "-4,-26 1,-21 8,-25")[frame]
    return person(look, f"4,-26 10,-19 16,{y + 2}", near, roll)


def trucker(frame: int) -> Art:
    head = [
        face(FAIR),
        part(blob("-10,-5! -6,-5! -5,2 3,3 10.8,1.6! 11,8 7,13 1,14 -6,11 -10,4"), UMBER) + ear(FAIR),
        eyes() + inked(blob("0.6,6.4! 4,6.8 7.6,6.2! 4,8.8"), PAPER, 0.7) + inked(oval(4.6, 3, 2, 1.5), FAIR.base, 0.6),
        part(blob("-10.6,-4! -9,-12 0,-15.6 8,-12.6 10,-5!"), DENIM),
        inked(blob("-1,-5.6! -0.6,-12 3,-14 7.6,-12 9.4,-5.6!"), PAPER, 0.6) + spots(1.9, ORANGE.base, (3.6, -10.6)),
        inked(blob("-2,-4.8! 7,-8 16,-10! 14.6,-6 9,-4.6"), DENIM.base, 1.3),
    ]
    shirt = trunk(10.6)
    body = part(shirt, BONE, 2.2) + inked(shirt & rect(-15, -14, 30, 9), DENIM.base, 0.8)
    body += (
        inked(oval(3, -13.6, 2, 1.4), GOLD.base, 0.7)
        + fill(poly("-4,-21.6 10,-21.6 7,-18 -1,-18"), DENIM.base)
        + spots(2, ORANGE.base, (3, -19.6))
    )
    look = Look(stack(head), body, FAIR, BONE, DENIM, TIMBER, 10.6)
    block = part(poly("18,-12 31,-12 32,-1 17,-1"), TIMBER, 2) + strokes(0.9, "22,-9 21.6,-6 22,-2", "27,-10 27.4,-4")
    nail = inked(union(rect(-0.5, 0, 1, 5), rect(-1.6, -0.4, 3.2, 1)), DUST.base, 0.8).at(25.4, -17 + 2 * frame)
    if frame == 0:
        swing = hammer().at(23, -36, 0.72, 22, True)
        return nail + block + swing + person(look, "7,-26 16,-25 21,-31", "-7,-26 -12,-20 -8,-15", Art())
    spark = inked(jagged(7, 7, 2, 0.45), STRAW.base, 0.7).at(26, -16)
    swing = hammer().at(19, -22, 0.72, 88, True)
    return spark + nail + block + swing + person(look, "7,-26 10,-22 14,-22", "-7,-26 -12,-20 -8,-15", Art(), 1)


def haulier(frame: int) -> Art:
    hive = blob("-10.6,2! -12,-8 -10,-17 -2,-22 6,-19 10,-11 10.6,-3! 5,-6 -3,-5 -6.6,-1")
    head = [
        part(union(oval(-11, 5, 4.6, 3, -24), oval(11, 5, 3.6, 2.6, 24)), STRAW, 1),
        face(FAIR) + part(hive, STRAW, 2) + strokes(0.9, "-8,-15 -1,-15 6,-17.6", "-6,-18.6 -2,-18.6 2,-20.4"),
        inked(union(blob("-4,-11.6! 2.6,-10.6! -0.6,-7.6"), blob("3,-10.6! 9.6,-12! 7,-8")), PINK.base, 0.9),
        eyes() + cheek(BRAIN.base) + smile() + inked(oval(-7.6, 6, 1.6, 2.2), CHARGE.base, 0.8),
    ]
    shirt = trunk(10.4)
    yoke = poly("-14,-32 14,-32 14,-24 9,-20 7,-23 5,-20 3,-23 1,-20 -1,-23 -3,-20 -14,-24")
    body = part(shirt, BONE, 2) + fill((yoke | rect(-15, -14, 30, 9)) & shirt, PINK.base)
    body += inked(shirt & rect(-15, -15, 30, 2), CHARGE.base, 0.6)
    look = Look(stack(head), body, FAIR, BONE, PINK, CHARGE, 10.4)
    x, y = ((35, -44), (32, -50))[frame]
    rod = inked(ribbon([(4, -14), (15, -24), (25, -38), (x, y)], 2.2, 0.8), WOOD.base, 1)
    line = fill(rect(x - 0.3, y, 0.6, 34), PAPER) + solid(oval(x, y + 35, 2.1), ORANGE, 0.8, 0.9)
    reel = solid(oval(13, -18, 2.6), GUNMETAL, 0.8, 1)
    return person(look, "7,-26 11,-22 16,-24", "-6,-26 -2,-18 8,-17.6", line + rod + reel, -frame)


def matron(frame: int) -> Art:
    wing = part(blob("4,-8.6! 4,-15! 13,-17.4! 16,-10!"), BONE, 1) + strokes(0.8, "6,-11.6 10,-12.4 14,-13.6")
    rims = union(*(oval(x, 0.2, 3.5) - oval(x, 0.2, 2.6) for x in (-0.4, 7.2)), rect(-8, -0.8, 4.6, 0.9))
    head = [
        part(blob("-13,8! -13,-3 -7,-11 5,-11 12,-4 12.6,8!"), ARMOUR),
        face(FAIR) + part(blob("-11,8! -11,-4 -5,-11 5,-11 10.8,-4.4! -5,-4.4! -6,8!"), ARMOUR),
        spots(3, PAPER, (-0.4, 0.2), (7.2, 0.2)) + spots(1.3, INK, (0.4, 0.8), (7.8, 0.8)) + fill(rims, INK) + smile(),
        wing + wing.at(0, 0, flip=True) + part(poly("-6,-8.6 -5,-16 5,-16 6,-8.6"), LILAC, 1),
        cross(0, -12.4, 2.6, PAPER),
    ]
    coat = trunk(9.6, -9)
    body = part(coat, BONE, 2) + inked(coat & rect(-1, -32, 7, 30), LILAC.base, 0.7)
    look = Look(stack(head), body, FAIR, BONE, LILAC, GOLD, 9.6, 0.7, -2)
    x = 18 + 5 * frame
    spoon = inked(tube([(x - 2, -29), (25 - 4 * frame, -15)], 1.7), WOOD.base, 1)
    pot = [
        inked(tube("16,-1.4 18,-6 26,-6 28,-1.4", 1.4), GUNMETAL.shade, 1),
        part(blob("13.6,-16! 30.4,-16! 31,-9 27,-4.4 17,-4.4 13,-9"), GUNMETAL, 2.2),
        inked(oval(22, -16, 9, 2.2), ORANGE.base, 1.2),
        strokes(2, ("28,-20 30,-24 28,-28 30,-33", "29,-21 28,-26 31,-31 29,-36")[frame], colour=PAPER),
    ]
    return stack(pot) + spoon + person(look, f"6,-26 12,-25 {x - 1},-28", "-6,-26 -12,-20 -7,-16", Art(), frame)


def grower(frame: int) -> Art:
    wisp = part(poly("7,-5 14,-9 12.6,-5 16,-3 12.6,-1.6 14,2 7,1"), BONE, 0.8)
    head = [
        wisp.at(-1, 0) + face(FAIR) + wisp.at(0, 0, flip=True) + ear(FAIR),
        part(blob("-7,3! -2,4 4,3 10.6,2.6! 10,10 6,19! 1,15 -5,10"), BONE) + strokes(0.8, "2,9 3,12 5,15", "7,9 7,13"),
        eyes(True) + strokes(1.1, "1,6 4,7.2 7.4,6") + inked(oval(5, 2.6, 2.3, 1.9), BRAIN.base, 0.7),
        inked(union(oval(-1, -3.8, 2.8, 1, -12), oval(7.6, -3.8, 2.2, 1, 12)), PAPER, 0.6),
        strokes(1.4, "-5,-6 -2,-8 2,-8.6", colour=PAPER),
    ]
    vest = trunk(6.6, -13)
    checks = union(*(rect(-9, y, 18, 0.8) for y in (-24, -20, -16)), *(rect(x, -30, 0.8, 20) for x in (-3, 1, 5)))
    body = part(vest, ORANGE) + fill(checks & vest, STRAW.base) + inked(oval(3, -17, 2), WATER.shade, 0.7)
    look = Look(stack(head), body, FAIR, BONE, BONE, ORANGE, 6.6, 0.7, 5)
    drops = (((30, -9), (33, -8), (31, -3)), ((26, -4), (29, -3), (26, 1), (30, 2), (33, 0)))[frame]
    water = stack(inked(oval(x, y, 0.9, 1.6, -15), WATER.base, 0.6) for x, y in drops)
    can = watering_can().at(17, -24, 1, 18 + 18 * frame)
    return person(look, "4,-26 10,-23 17,-25", "-4,-26 -8,-20 -6,-13", Art(), frame, can + water)


def farmer(frame: int) -> Art:
    plait = stack(solid(oval(-8.6 - i * 0.7, 3 + i * 3.2, 2.3), BONE, 0.6, 1) for i in (2, 1, 0))
    head = [
        plait.at(1, -1, flip=True) + face(FAIR) + part(blob(FRINGE), BONE, 1) + plait,
        eyes(True) + cheek(BRAIN.base) + smile(),
        part(oval(0, -8.4, 17.4, 3.4, -7), STRAW, 1.2),
        part(blob("-8.6,-8.6! -7.6,-15 -1,-17.6 5.6,-16 7.6,-10.6! 0,-8.8"), STRAW),
        inked(ribbon("-8.4,-9.6 0,-10 7.4,-11.6", 2.2, 2.2), PINK.base, 0.7),
    ]
    shirt = trunk(8)
    bib = union(rect(-12, -19, 24, 12), rect(-2, -25, 8, 8), rect(-2, -32, 1.8, 9), rect(4.2, -32, 1.8, 9))
    look = Look(
        stack(head), part(shirt, BONE) + solid(bib & shirt, DENIM, 1.6, 0.7), FAIR, BONE, DENIM, PINK, 8, 0.6, -2
    )
    bowl = inked(oval(3, -19, 5, 2.4), STRAW.base, 0.9) + part(rounded(poly("-4,-19 10,-19 8,-13 -2,-13"), 1), UMBER, 1)
    thrown = (((24, -9), (28, -3), (21, -1), (32, 0)), ((24, -29), (28, -25), (25, -21), (32, -20), (29, -15)))[frame]
    grain = stack(inked(oval(x, y, 1.2, 0.9, 30), STRAW.base, 0.6) for x, y in thrown)
    far = ("5,-26 11,-20 13,-23", "5,-26 12,-24 19,-27")[frame]
    return person(look, far, "-5,-26 -8,-18 -2,-15", bowl + grain, -frame)


CHORES = (nurse, trucker, haulier, matron, grower, farmer)
