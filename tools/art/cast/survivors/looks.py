"""What the survivors' paintings share: a frightened face, and clean clothes."""

from art.cast.roster import Zombie
from art.cast.survivors.person import FACE
from art.modelling.brush import Canvas, parse
from art.modelling.palette import INK, mix

WHITE, CREASE, MOUTH, TONGUE = "#ffffff", "#c4d0f0", "#4a1c38", "#f08c98"
UNDYED = (WHITE, WHITE, WHITE)


def bare_face(z: Zombie) -> Canvas:
    """One half, in painted centimetres from the nose."""
    c = Canvas(z.cell("head"), FACE, z.skin)
    c.oval(5.4, -2.9, 1.9, 1.3, mix(z.skin, "#ff7860", 0.4))
    return c


def wide_eye(c: Canvas, iris: str) -> None:
    c.oval(3.5, 1.3, 2.2, 2.3, WHITE, 0.3)
    c.stroke("1.2,2 2.4,3.5 4.4,3.4 6.2,1.4", 0.6)
    c.oval(3.2, 1.2, 1.1, 1.2, iris, 0.16)
    c.oval(3.2, 1.2, 0.58, 0.64, INK)
    c.oval(3.55, 1.7, 0.3, 0.3, WHITE)


def terror(c: Canvas, iris: str, brow: str, lips: str) -> None:
    """Wide eyes, brows drawn up in the middle, and a mouth pulled down in a cry."""
    wide_eye(c, iris)
    c.stroke(".8,6.2 2.4,5.2 4.4,4.7 6.6,3.7", 0.95, brow)
    cry = parse("-1.6,-4.3 0,-4.1 1.6,-4.3 2.9,-6 2.9,-8 0,-8.1 -2.9,-8 -2.9,-6")
    c.shape((cry - (0, -6.2)) * (1.12, 1.14) + (0, -6.2), lips, smooth=True)
    c.shape(cry, MOUTH, 0.26, smooth=True)
    c.oval(0, -7.6, 1.8, 0.7, TONGUE)
    c.shape("-1,-4.3 1.5,-4.4 2.1,-5.3 -1,-5.2", WHITE)


def crease(c: Canvas, *paths: str, colour: str = CREASE) -> None:
    """Lighter than a zombie's folds."""
    for path in paths:
        c.stroke(parse(path) - (0, 0.9), 2.4, colour)
        c.stroke(path, 0.6)


def white_top(z: Zombie) -> Canvas:
    c = Canvas(z.cell("torso"), (-50, 0, 50, 60), WHITE)
    for _ in c.both_sides():
        crease(c, "24,44 20,38 15,35", "24,24 19,21 13,20", "30,40 37,32 44,30")
    return c


def arm(z: Zombie, cuff: float, trim: str) -> Canvas:
    """A white sleeve, down to a height on the usual 66."""
    c = Canvas(z.cell("arm"), (-14, 0, 14, 66), z.skin)
    c.rect(-15, cuff, 15, 67, WHITE)
    c.rect(-15, cuff, 15, cuff + 4.6, trim, 1)
    crease(c, f"-8,{cuff + 13} -1,{cuff + 10} 7,{cuff + 12}")
    return c


def shoe(z: Zombie) -> Canvas:
    c = Canvas(z.cell("foot"), (-10, 0, 10, 10), z.shoes)
    for _ in c.both_sides():
        c.rect(6.2, -1, 11, 11, WHITE, 0.6)
    return c
