"""The nurse: a white dress and cap, trimmed with sky blue."""

from art.cast.figure import Figure
from art.cast.lodging import Lodger
from art.cast.survivors import looks
from art.cast.survivors.looks import WHITE
from art.cast.survivors.person import FAR, NEAR, blob, hat, survivor
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, euler
from art.modelling.palette import INK

HAIR, TRIM = "#40283c", "#30a8ff"
NURSE = Lodger(
    "nurse",
    0,
    "#b87040",
    looks.UNDYED,
    shoes=TRIM,
    legs=0.82,
    trunk=0.5,
    arms=0.58,
    chest=0.86,
    belly=0.8,
    arm_girth=0.8,
    leg_girth=0.8,
    skull=(0.92, 0.92, 0.92),
    skirt=0.32,
    neck_length=0.04,
)
CAP = [(8.6, 6.6, 6.6, 1.6), (16, 8.4, 6, 2), (15, 0, 0, 2)]


def cross(c: Canvas, x: float, y: float, across: float, up: float) -> None:
    c.rect(x - across, y - up * 0.36, x + across, y + up * 0.36, TRIM)
    c.rect(x - across * 0.36, y - up, x + across * 0.36, y + up, TRIM)


def paint() -> list[Canvas]:
    face = looks.bare_face(NURSE)
    face.shape("-1,13 -1,9 2,8.4 5.6,6.8 8,3.6 9.4,2 11,2 11.6,-5 15,-7 15,13", HAIR, 0.3)
    looks.terror(face, "#6a3818", INK, "#94502c")
    face.hatch((5, 3), (5.8, 1.8), (1.2, 0.8), 3, 0.4)
    dress = looks.white_top(NURSE)
    dress.shape("-8,61 0,47 8,61", NURSE.skin, 0.7)
    dress.line("0,47 0,0", 0.6)
    for _ in dress.both_sides():
        dress.shape("0,47 8,61 51,61 51,56 17,55 11,45", TRIM, 0.7)
    for y in (24, 31, 38):
        dress.oval(2.2, y, 1, 1, TRIM, 0.4)
    cross(dress, 12, 36, 4.6, 4.6)
    dress.rect(-51, 14, 51, 19.6, TRIM, 0.7)
    stocking = Canvas(NURSE.cell("leg"), (-22, 0, 22, 80), WHITE)
    looks.crease(stocking, "-6,39 0,36 6,39")
    hem = Canvas(NURSE.cell("hem"), (0, 0, 10, 10), WHITE)
    hem.stroke("0,9 0,5 0,0", 2.4, looks.CREASE)
    hem.rect(-1, -1, 11, 1.3, TRIM, 0.3)
    cap = Canvas(NURSE.cell("hat"), (0, 0, 22, 14), WHITE)
    cross(cap, 0, 3.9, 2.6, 2.3)
    cap.line("0,7 22,7", 0.5)
    return [face, dress, looks.arm(NURSE, 44, TRIM), stocking, hem, cap, looks.shoe(NURSE)]


def headwear(detail: int) -> list[Mesh]:
    """The cap, over two puffs of hair."""
    if detail == NEAR:
        puffs = [blob((x, 6.4, -3), 5, HAIR) for x in (-8.4, 8.4)]
        return [hat(NURSE, CAP, 10).placed(turn=euler(-6)), *puffs]
    if detail == FAR:
        return [hat(NURSE, CAP, 6).placed(scale=1.1), *(blob((x, 6.4, -3), 5, HAIR, 3) for x in (-9, 9))]
    return [hat(NURSE, CAP, 4).placed(scale=(1.3, 1.1, 1.2))]


def figure() -> Figure:
    return survivor(NURSE, headwear, {"-8.4,6.4,-3 8.4,6.4,-3": 5, "-3,12,1 3,12,1": 5})
