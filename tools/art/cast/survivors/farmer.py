"""The farmer: a small old woman in dungarees, with white plaits under a straw hat."""

import numpy as np

from art.cast.figure import Figure
from art.cast.lodging import Lodger
from art.cast.rig import swinging
from art.cast.survivors import looks
from art.cast.survivors.looks import WHITE
from art.cast.survivors.person import FAR, NEAR, hat, survivor
from art.modelling.brush import Canvas, parse
from art.modelling.mesh import Mesh, euler, tube
from art.modelling.palette import mix, shade

DENIM, STRAW, RIBBON, HAIR = "#58b4f0", "#ffdc78", "#ff78b8", "#f4f0ff"
FARMER = Lodger(
    "farmer",
    0,
    "#ffcca4",
    looks.UNDYED,
    shoes=RIBBON,
    legs=0.7,
    trunk=0.5,
    arms=0.56,
    chest=0.9,
    belly=1.08,
    arm_girth=0.86,
    leg_girth=0.98,
    skull=(0.94, 0.9, 0.92),
    neck_length=0.03,
)
# From under the brim, round its edge, to the crown.
HAT = np.array([(7.4, 0, 0, 0), (6.4, 15, 15, 0), (8.4, 8.2, 9, 0), (13.6, 7, 7.6, 0), (15, 0, 0, 0)])
TILT = euler(-16)  # pushed back off her face


def face() -> Canvas:
    c, line = looks.bare_face(FARMER), mix(FARMER.skin, "#8c4428", 0.65)
    c.shape("-1,13 -1,9.4 2,8.6 5.6,7 8,3.6 9.4,2 11,2 11.6,-6 15,-8 15,13", HAIR, 0.3)
    for path in (
        "1.6,-2 3.6,-3.8 4.4,-6.6",
        "2,-1.4 3.8,-1.7 5.6,-.9",
        "6,1.2 6.8,1.4 7.6,2",
        "6,.4 6.8,.2 7.6,-.4",
        "-2,7.2 0,7.6 3,6.9",
    ):
        c.stroke(path, 0.3, line)
    looks.terror(c, "#58a0c8", "#9890a8", "#e88878")
    return c


def dungarees() -> Canvas:
    c = looks.white_top(FARMER)
    for _ in c.both_sides():
        c.shape("0,53 3,61 14,61 10,51", RIBBON, 0.6)
        c.rect(7.6, 38, 11.6, 61, DENIM, 0.7)
        c.line("38,61 48,26", 5.2)
        c.line("38,61 48,26", 3.8, DENIM)
    c.shape("-51,-1 -51,28 -40,28 -32,19 -17,19 -12,27 -12,41 12,41 12,27 17,19 32,19 40,28 51,28 51,-1", DENIM, 0.8)
    c.shape("-6,34 6,34 6,26 0,23.6 -6,26", WHITE, 0.6)
    c.oval(0, 29.6, 2, 2, STRAW, 0.4)
    for _ in c.both_sides():
        c.oval(9.4, 38.4, 1.5, 1.5, STRAW, 0.5)
    return c


def paint() -> list[Canvas]:
    leg = Canvas(FARMER.cell("leg"), (-22, 0, 22, 80), DENIM)
    looks.crease(leg, "-10,68 -4,62 4,60", colour=shade(DENIM, 0.2))
    leg.rect(-6, 37, 6, 49, WHITE, 0.8)
    leg.rect(-23, -1, 23, 22, FARMER.shoes, 1)
    leg.rect(-23, 22, 23, 28, WHITE, 1)
    straw = Canvas(FARMER.cell("hat"), (0, 0, 30, 20), STRAW)
    straw.hatch((0.6, 5), (29.4, 5), (0, -3.6), 14, 0.4, "#c89030")
    straw.hatch((0.6, 5), (29.4, 5), (0, 4), 14, 0.4, "#c89030")
    straw.line("0,5 30,5", 0.5)
    straw.rect(-1, 10, 31, 12.2, RIBBON, 0.4)
    return [face(), dungarees(), looks.arm(FARMER, 20, WHITE), leg, straw, looks.shoe(FARMER)]


def headwear(detail: int) -> list[Mesh]:
    if detail == NEAR:
        path = parse("7,3,-2 8.6,-2,0 8.8,-5,1 9,-8,2 9,-11,3 9,-13,3.6 9,-15,4 9,-18,4.6")
        plait = swinging(tube(path, (2, 2.3, 1.4, 2.1, 1.3, 0.8, 1.7, 0), 5), len(path), 0.6).having(colour=HAIR)
        brim = hat(FARMER, HAT, 14).placed(turn=TILT)
        # Its underside frames the face, so it is lit as the face is.
        return [
            brim.having(normal=brim.vertices["normal"] * (1, 0.3, 1) + (0, 0.2, 0.4)),
            plait,
            plait.placed(scale=(-1, 1, 1)),
        ]
    if detail == FAR:
        return [hat(FARMER, HAT * (1.06, 1.1, 1.1, 1), 6).placed(turn=TILT)]
    return [hat(FARMER, HAT[[0, 1, 4]] * (1.1, 1.3, 1.3, 1), 4).placed(turn=TILT)]


def figure() -> Figure:
    rim = [",".join(f"{v:.1f}" for v in TILT @ euler(yaw=turn) @ (0, 7, 13)) for turn in range(30, 391, 60)]
    brim = {f"{start} {end}": 2.0 for start, end in zip(rim, rim[1:])}
    return survivor(FARMER, headwear, brim | {"0,9,-4 0,9,-1": 6.6} | {f"{x},-2,0 {x},-15,4": 2.2 for x in (-9, 9)})
