"""The trucker: a big man in a white T-shirt, with a blue cap and a ginger beard."""

import numpy as np

from art.cast.figure import Figure
from art.cast.lodging import Lodger
from art.cast.survivors import looks
from art.cast.survivors.looks import WHITE
from art.cast.survivors.person import FAR, NEAR, blob, hat, survivor
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, euler
from art.modelling.palette import shade

BEARD, BLUE, JEANS, AMBER = "#9c4c1c", "#2878f0", "#4c8ce0", "#ffb020"
TRUCKER = Lodger(
    "trucker",
    0,
    "#f0a468",
    looks.UNDYED,
    shoes="#c88840",
    legs=0.78,
    trunk=0.6,
    arms=0.62,
    chest=1.16,
    belly=1.4,
    arm_girth=1.18,
    leg_girth=1.12,
    hands=1.15,
    skull=(1, 0.94, 0.96),
    neck_length=0.04,
)
CAP = [(6.6, 8.6, 9.7, -0.2), (11.6, 7.9, 8.8, 0), (14.4, 4.8, 5.6, -0.2), (15, 0, 0, -0.4)]


def face() -> Canvas:
    c = looks.bare_face(TRUCKER)
    c.shape("-1,-2.9 2,-2.6 4.4,-3.8 6.8,-3 8.2,0 8.4,7 -1,8 -1,13 15,13 15,-4 11.6,-3 11,-12 -1,-12", BEARD, 0.3)
    c.hatch((4.6, -5), (9, -2), (0.3, -3), 5, 0.3)
    looks.terror(c, "#3c88d8", shade(BEARD, 0.3), TRUCKER.skin)
    c.shape("-1,-2.7 2,-2.6 4.2,-4 4.8,-6.4 3,-4.8 1.4,-4.2 -1,-4", BEARD, 0.26)
    return c


def shirt() -> Canvas:
    """It has a winged wheel on it."""
    c = looks.white_top(TRUCKER)
    c.oval(0, 61, 13, 8.6, BLUE, 0.7)
    c.oval(0, 61, 10, 6, TRUCKER.skin, 0.6)
    for _ in c.both_sides():
        c.shape("3,39 15,42 13,38.6 10,38 12,36.6 8,35.4 9,34 3,33", BLUE, 0.5)
    c.oval(0, 36, 4.2, 5, AMBER, 0.8)
    c.oval(0, 36, 1.5, 1.8, WHITE, 0.6)
    c.rect(-51, -1, 51, 12, JEANS)
    c.rect(-51, 11, 51, 15, "#9a5c30", 0.7)
    c.oval(0, 13, 4, 3, AMBER, 0.7)
    c.stroke("0,10 .8,5 0,0", 0.8)
    return c


def paint() -> list[Canvas]:
    leg = Canvas(TRUCKER.cell("leg"), (-22, 0, 22, 80), JEANS)
    looks.crease(leg, "-10,68 -4,62 4,60", "-7,39 0,36 7,39", colour=shade(JEANS, 0.2))
    leg.line("11,0 11,80", 0.8, AMBER)
    leg.rect(-23, -1, 23, 9, "#d8e8ff", 1.2)
    cap = Canvas(TRUCKER.cell("hat"), (0, 0, 26, 12), BLUE)
    cap.rect(-1, -1, 8, 7.6, WHITE, 0.4)
    cap.shape("0,4.6 .9,3.2 2.8,3 1.4,2 1.8,.6 0,1.4 -1,3", AMBER, 0.25)
    cap.line("16,0 16,12", 0.3)
    return [face(), shirt(), looks.arm(TRUCKER, 42, BLUE), leg, cap, looks.shoe(TRUCKER)]


def headwear(detail: int) -> list[Mesh]:
    """The cap is pushed well back, so that its peak hides nothing of the eyes."""
    if detail == NEAR:
        peak = blob((0, 0, 0), (7.4, 0.7, 6.4), BLUE, 8).placed((0, 8.4, 10), euler(-16))
        return [hat(TRUCKER, CAP, 12).placed(turn=euler(-5)), peak, blob((0, -11.4, 4.6), (5.8, 3.8, 4.6), BEARD, 8)]
    crown = np.array(CAP)[[0, 1, 3]] * (1.06, 1.14, 1.14, 1)
    if detail == FAR:
        peak = blob((0, 0, 0), (7, 1, 6), BLUE, 4).placed((0, 8.6, 10), euler(-16))
        return [hat(TRUCKER, crown, 6), peak, blob((0, -11.4, 4.6), (5.8, 3.8, 4.6), BEARD, 3)]
    return [hat(TRUCKER, crown, 4).placed(scale=(1.2, 1, 1))]


def figure() -> Figure:
    capsules = {"0,9,-2 0,9,2": 6.6, "-3,9,12.6 3,9,12.6": 2.6, "-2,-11,4.6 2,-11,4.6": 4.2}
    return survivor(TRUCKER, headwear, capsules)
