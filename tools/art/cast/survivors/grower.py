"""The grower: a lanky old man, bald and long in the beard, with his prize rosette on a pumpkin-coloured waistcoat."""

import numpy as np

from art.cast.figure import Figure
from art.cast.lodging import Lodger
from art.cast.survivors import looks
from art.cast.survivors.looks import CREASE, MOUTH, TONGUE, WHITE
from art.cast.survivors.person import FAR, NEAR, blob, hat, survivor
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, euler, lathe
from art.modelling.palette import mix, shade

# Nothing is yellow, which turns as green as a zombie in the shade.
PUMPKIN, CHECK, LINEN, ROSETTE = "#ff8c30", "#ffc890", "#fff0e8", "#3890ff"
GROWER = Lodger(
    "grower",
    0,
    "#ffb488",
    looks.UNDYED,
    shoes=PUMPKIN,
    legs=0.86,
    trunk=0.56,
    arms=0.64,
    chest=0.92,
    belly=0.94,
    arm_girth=0.84,
    leg_girth=0.86,
    hands=1.12,
    skull=(0.9, 1, 0.92),
    neck_length=0.04,
)
# From its tip up to the jaw.
BEARD = np.array([(-20, 0, 0, 10), (-16, 3.6, 2.6, 8.6), (-11.6, 6.4, 4.8, 5.8), (-8.2, 7.2, 6.2, 2.4)])


def face() -> Canvas:
    """He has two teeth to shout through."""
    c, line = looks.bare_face(GROWER), mix(GROWER.skin, "#8c4428", 0.65)
    c.shape("-1,-3.6 4,-4.4 6.8,-3.4 8.2,0 8.6,4.6 11,5.4 15,4 15,-12 -1,-12", WHITE, 0.3)
    c.hatch((5.4, -5.4), (9, -2.6), (0.2, -3), 4, 0.4, CREASE)
    for path in ("-3,8.2 0,8.7 3.6,7.9", "-2,9.5 0,9.9 2.6,9.4", "1.8,-1.5 3.8,-1.8 5.6,-1"):
        c.stroke(path, 0.32, line)
    looks.wide_eye(c, "#58a0c8")
    c.shape(".8,5.4 1.2,7.2 3,6.6 4,7 5,5.8 6.4,5.8 7.6,3.2 4.4,4.4", WHITE, 0.3)
    c.oval(0, -6.2, 3, 2.3, MOUTH, 0.3)
    c.oval(0, -7.6, 1.8, 0.7, TONGUE)
    c.rect(0.2, -6.1, 1.3, -4, WHITE)
    c.shape("-1,-2.6 2,-2.6 4.6,-3.8 6,-7 3.4,-5.2 1.4,-4.6 -1,-4.2", WHITE, 0.3)
    return c


def waistcoat() -> Canvas:
    c = looks.white_top(GROWER)
    c.rect(-51, -1, 51, 16, LINEN)
    for _ in c.both_sides():
        c.shape("0,36 9,61 18,61 19,44 25,38 31,44 33,61 51,61 51,15 16,15 6,9 0,14", PUMPKIN)
        for x in (8, 16, 34, 42):
            c.line([(x, 16), (x, 43)], 1.2, CHECK)
        for y in (21, 29, 36):
            c.line([(1, y), (51, y)], 1.2, CHECK)
        c.shape("0,36 9,61 18,61 19,44 25,38 31,44 33,61 52,61 52,15 16,15 6,9 0,14", None, 0.8)
    for y in (18, 24, 30):
        c.oval(2, y, 1.1, 1.1, WHITE, 0.4)
    c.shape("9,36 7,23 10,25.6 12,30 14,25.6 17,23 15,36", ROSETTE, 0.6)
    c.oval(12, 37, 5.4, 5, ROSETTE, 0.7)
    c.oval(12, 37, 2.4, 2.2, WHITE, 0.5)
    c.stroke("0,12 .8,6 0,0", 0.8)
    return c


def paint() -> list[Canvas]:
    leg = Canvas(GROWER.cell("leg"), (-22, 0, 22, 80), LINEN)
    looks.crease(leg, "-10,68 -4,62 4,60", "-7,44 0,41 7,44", colour=shade(LINEN, 0.15))
    leg.rect(-23, -1, 23, 27, PUMPKIN, 1)
    leg.rect(-23, 27, 23, 32, ROSETTE, 1)
    beard = Canvas(GROWER.cell("hat"), (0, 0, 20, 12), WHITE)
    beard.hatch((1.6, 2), (18, 2), (0, 8), 6, 0.7, CREASE)
    beard.hatch((3.2, 3), (17, 3), (0, 5), 4, 0.3)
    return [face(), waistcoat(), looks.arm(GROWER, 26, ROSETTE), leg, beard, looks.shoe(GROWER)]


def tufts(rolls: tuple[int, ...], radius: float, sides: int) -> list[Mesh]:
    """What hair he has stands out over his ears."""
    tuft = lathe([(0, radius * 0.8), (3, radius), (8.6, 0)], sides)
    return [tuft.placed((6.4, 4, -2), euler(roll=-roll)).placed(scale=(x, 1, 1)) for roll in rolls for x in (-1, 1)]


def headwear(detail: int) -> list[Mesh]:
    if detail == NEAR:
        nose = blob((0, -1.5, 9.4), (1.9, 1.8, 2.2), mix(GROWER.skin, "#ff7860", 0.4), 6)
        return [hat(GROWER, BEARD, 10), *tufts((42, 74, 104), 2.5, 4), nose]
    if detail == FAR:
        return [hat(GROWER, BEARD[[0, 2, 3]], 5), *tufts((72,), 4, 3)]
    return [hat(GROWER, BEARD[[0, 3]] * (1, 1.3, 1.2, 1), 4)]


def figure() -> Figure:
    capsules = {"0,-10,5 0,-15,8": 4.2} | {f"{x * 8},4.4,-2 {x * 11},5.6,-2": 3.8 for x in (-1, 1)}
    return survivor(GROWER, headwear, capsules)
