"""The matron: a short, round nurse in spectacles and a winged cap, with a white jacket over violet scrubs."""

import numpy as np

from art.cast.figure import Figure
from art.cast.lodging import Lodger
from art.cast.survivors import looks
from art.cast.survivors.looks import MOUTH, TONGUE, WHITE
from art.cast.survivors.person import FAR, NEAR, blob, hat, survivor
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, euler, rings, sheet
from art.modelling.palette import shade

HAIR, SHEEN, SCRUBS, GOLD = "#282448", "#7880c8", "#d8a0ff", "#ffb828"
MATRON = Lodger(
    "matron",
    0,
    "#eab078",
    looks.UNDYED,
    shoes=GOLD,
    legs=0.72,
    trunk=0.52,
    arms=0.56,
    chest=1.0,
    belly=1.34,
    arm_girth=0.98,
    leg_girth=1.08,
    skull=(1, 0.88, 0.94),
    neck_length=0.03,
)
CAP = [(8.8, 6.8, 7, 1), (15.6, 5.6, 5, 1.4), (15.4, 0, 0, 1.4)]
BOB = [(-8.4, 0, 0, -3), (-8, 10, 5.8, -3.4), (-4, 11.4, 7.6, -3), (5, 9.6, 7.8, -2.4), (10.6, 5, 5, -2)]
# From the side of the cap out to a point, in rows of (distance, half height, half depth, z shift).
WING = [(0, 3, 4, 0), (6, 3.6, 3.4, -0.6), (13.6, 0, 0, -2)]


def face() -> Canvas:
    """She gasps."""
    c = looks.bare_face(MATRON)
    c.shape("-1,13 -1,7.6 3,7.6 6.6,7 7.8,3 8,-4 9,-12 15,-12 15,13", HAIR, 0.3)
    c.hatch((0.8, 8.4), (6, 8), (-0.2, 1.4), 4, 0.5, SHEEN)
    c.oval(3.7, 1.2, 3, 3.1, "#ffe4c4")
    looks.wide_eye(c, "#50280c")
    c.oval(3.7, 1.2, 3.1, 3.2, None, 0.6)
    c.line("-1,1.8 .6,1.8", 0.6)
    c.line("6.8,1.8 8,2.2", 0.6)
    c.stroke("1,6.8 2.6,6 5.6,5.2", 0.8)
    c.oval(0, -6.2, 2.5, 2.6, "#d86878")
    c.oval(0, -6.2, 1.8, 2, MOUTH, 0.26)
    c.oval(0, -7.3, 1.1, 0.7, TONGUE)
    c.shape("-1,-4.3 .8,-4.5 1.3,-5.2 -1,-5.2", WHITE)
    return c


def jacket() -> Canvas:
    """It hangs open, with a stethoscope round the collar."""
    c = looks.white_top(MATRON)
    c.shape("-11,61 -8,36 -7,-1 7,-1 8,36 11,61", SCRUBS, 0.8)
    c.rect(-51, -1, 51, 7, SCRUBS, 0.8)
    c.shape("-7,61 0,49 7,61", MATRON.skin, 0.7)
    for _ in c.both_sides():
        c.shape("11,61 8,36 17,47 15,50 19,53 17,61", WHITE, 0.7)
        c.rect(12, 17, 21, 25, WHITE, 0.7)
    for path in ("-9,61 -10,48 -8,40 -4,37 0,40 -1,46", "9,61 10,48 7,40 5,33"):
        c.line(path, 1.7)
    c.oval(4.6, 30, 3, 3.6, GOLD, 0.8)
    c.oval(4.6, 30, 1.1, 1.3, WHITE, 0.4)
    return c


def paint() -> list[Canvas]:
    leg = Canvas(MATRON.cell("leg"), (-22, 0, 22, 80), SCRUBS)
    looks.crease(leg, "-7,39 0,36 7,39", "-9,18 -2,14 6,16", colour=shade(SCRUBS, 0.2))
    leg.rect(-23, -1, 23, 8, WHITE, 1.2)
    cap = Canvas(MATRON.cell("hat"), (0, 0, 20, 14), WHITE)
    cap.rect(-1, -1, 21, 7, SCRUBS, 0.4)
    cap.rect(-1, 2.9, 2.7, 4.5, WHITE)
    cap.rect(-1, 1.4, 1, 6, WHITE)
    return [face(), jacket(), looks.arm(MATRON, 14, SCRUBS), leg, cap, looks.shoe(MATRON)]


def wings(rows: list[int], sides: int) -> list[Mesh]:
    wing = sheet(rings(np.array(WING)[rows].tolist(), sides)).placed((4.6, 11, 0), euler(roll=-66))
    return [wing, wing.placed(scale=(-1, 1, 1))]


def headwear(detail: int) -> list[Mesh]:
    if detail == NEAR:
        return [hat(MATRON, CAP, 10), *wings([0, 1, 2], 6), sheet(rings(BOB, 10)).having(colour=HAIR)]
    if detail == FAR:
        return [hat(MATRON, CAP, 5).placed(scale=1.06), *wings([0, 2], 4), blob((0, -2, -3), (11, 7, 7), HAIR, 4)]
    return [hat(MATRON, CAP, 4).placed(scale=(2.2, 1.1, 1.2))]


def figure() -> Figure:
    capsules = {"0,12,-1 0,12,3": 5} | {f"{x * 6},11.6,0 {x * 13},14.8,-1": 3 for x in (-1, 1)}
    return survivor(MATRON, headwear, capsules | {"-6,-4,-3 6,-4,-3": 5.6})
