"""The haulier: a big woman under a golden beehive, in a fringed rodeo shirt and boots."""

import numpy as np

from art.cast.figure import Figure
from art.cast.lodging import Lodger
from art.cast.survivors import looks
from art.cast.survivors.looks import MOUTH, TONGUE, WHITE
from art.cast.survivors.person import FAR, NEAR, blob, hat, survivor
from art.modelling.brush import Canvas, parse
from art.modelling.mesh import Mesh, euler
from art.modelling.palette import INK, shade

HAIR, STRAND, PINK, TURQUOISE = "#ffd840", "#d08818", "#ff58c0", "#28d0f0"
HAULIER = Lodger(
    "haulier",
    0,
    "#ffbc98",
    looks.UNDYED,
    shoes=TURQUOISE,
    legs=0.76,
    trunk=0.56,
    arms=0.6,
    chest=1.2,
    belly=1.42,
    arm_girth=1.18,
    leg_girth=1.3,
    hands=1.05,
    skull=(1.04, 0.92, 0.96),
    neck_length=0.04,
)
BEEHIVE = np.array(
    [
        (6.4, 8, 8.6, -1),
        (10.4, 9.6, 9.6, -1),
        (16, 9.6, 9.4, -1.8),
        (21, 7.6, 7.6, -2.6),
        (24.4, 4, 4, -3),
        (25, 0, 0, -3),
    ]
)


def face() -> Canvas:
    """She bellows."""
    c = looks.bare_face(HAULIER)
    c.shape("-1,13 -1,8.6 3,8.2 6.4,6.6 8.2,3 9.6,2 11,2 11.6,-5 15,-7 15,13", HAIR, 0.3)
    c.oval(3.7, 2.5, 2.6, 2.2, TURQUOISE)
    looks.wide_eye(c, "#3890c0")
    c.hatch((4.6, 3.2), (5.8, 1.6), (1.6, 1), 3, 0.55)
    c.stroke(".8,7 2.4,5.9 4.6,5.3 6.6,4.2", 0.8, "#803c10")
    bellow = parse("-1.5,-4.2 0,-4.4 1.5,-4.2 2.9,-5.8 3.6,-8.2 0,-7.9 -3.6,-8.2 -2.9,-5.8")
    c.shape((bellow - (0, -6.3)) * (1.22, 1.36) + (0, -6.3), "#f040a8", 0.2, smooth=True)
    c.shape(bellow, MOUTH, 0.26, smooth=True)
    c.oval(0, -7.3, 1.9, 0.6, TONGUE)
    c.shape("-1,-4.5 1.4,-4.4 2.2,-5.3 -1,-5.3", WHITE)
    return c


def shirt() -> Canvas:
    c = looks.white_top(HAULIER)
    for _ in c.both_sides():
        c.hatch((1.5, 44), (10, 39), (0, -8), 5, 1.5, PINK)
        c.hatch((12, 40), (22, 46), (0, -8), 5, 1.5, PINK)
        c.shape("0,45 10.6,39 24,47 38,44 51,40 51,61 0,61", PINK, 0.8)
        c.shape("11,51 12,47.6 15,47 12.4,45.4 12.8,42.4 10.8,44.2 8.4,43 9.2,45.8 7.4,47.6 10,48", WHITE)
    c.shape("-7,61 0,48 7,61", HAULIER.skin, 0.7)
    c.line("0,48 0,14", 0.6)
    for y in (22, 28, 34):
        c.oval(1.8, y, 0.9, 1, TURQUOISE, 0.4)
    c.rect(-51, -1, 51, 12, PINK)
    c.rect(-51, 11, 51, 16, TURQUOISE, 0.7)
    c.oval(0, 13.6, 5.6, 4.2, HAIR, 0.8)
    c.oval(0, 13.6, 2.4, 1.8, WHITE, 0.5)
    c.stroke("0,9 .8,5 0,0", 0.8)
    return c


def paint() -> list[Canvas]:
    leg = Canvas(HAULIER.cell("leg"), (-22, 0, 22, 80), PINK)
    looks.crease(leg, "-10,68 -4,62 4,60", "-7,42 0,39 7,42", colour=shade(PINK, 0.2))
    leg.shape("-23,-1 -23,22 -11,29 0,21 11,29 23,22 23,-1", WHITE, 1.2)
    leg.shape("0,17 3.4,11 0,4 -3.4,11", TURQUOISE, 0.8)
    hair = Canvas(HAULIER.cell("hat"), (0, 0, 30, 20), HAIR)
    for y in (5, 8.4, 11.6):
        hair.stroke([(0, y), (6, y + 0.8), (14, y + 3), (24, y + 4)], 0.55, STRAND)
    hair.stroke("-4,10 0,10 4,10.6", 1.1, "#fff8d0")
    hair.shape("-1,3.2 9,2.6 31,0 31,3 9,5.4 -1,6", WHITE, 0.35)
    # Her sunglasses are pushed up onto the scarf.
    hair.shape("-1,4.6 1,5.6 7.6,6.8 6.4,3 4,1.8 1.4,2.6 .6,3.8 -1,3.8", PINK, 0.3)
    hair.shape("1.6,4.8 6.2,5.6 5.4,3.4 3.8,2.8 2.2,3.2", INK)
    return [face(), shirt(), looks.arm(HAULIER, 38, PINK), leg, hair, looks.shoe(HAULIER)]


def headwear(detail: int) -> list[Mesh]:
    if detail == NEAR:
        flick = blob((0, 0, 0), (4.6, 3, 4), HAIR, 6).placed((10, -3, -3), euler(roll=24))
        earring = blob((8.8, -5.4, 1.8), (1.6, 2.2, 1.6), TURQUOISE, 4)
        return [hat(HAULIER, BEEHIVE, 12), *(p.placed(scale=(x, 1, 1)) for p in (flick, earring) for x in (-1, 1))]
    if detail == FAR:
        flicks = [blob((x, -3, -3), 3.8, HAIR, 3) for x in (-10.4, 10.4)]
        return [hat(HAULIER, BEEHIVE[[0, 1, 3, 5]] * (1.04, 1.12, 1.12, 1), 6), *flicks]
    return [hat(HAULIER, BEEHIVE[[0, 3, 5]] * (1.04, 1.4, 1.2, 1), 4)]


def figure() -> Figure:
    return survivor(HAULIER, headwear, {"0,12,-1 0,16,-2": 8.6, "-10.6,-3,-3 10.6,-3,-3": 3.6})
