"""Paints a head's cells: the face, the jaw, the teeth and the torn cheek."""

import numpy as np

from art.cast.dyes import UNDYED, DyedCanvas
from art.cast.features import bare_skull, nose_pit, structure, torn_lip
from art.cast.portraits import PORTRAITS
from art.cast.roster import Zombie
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import BONE, GORE, RED, mix, shade


def head(z: Zombie) -> Canvas:
    c = DyedCanvas(z.cell("head"), (-16, -5.4, 16, 12.4), z.skin)
    structure(c, z.skin)
    torn_lip(c)
    PORTRAITS[z.name](c, z)
    nose_pit(c)
    return c


def jaw(z: Zombie) -> Canvas:
    c = DyedCanvas(z.cell("jaw"), (-10, -6, 10, 0), BONE if z.name == "soldier" else z.skin)
    if z.name == "runner":
        bare_skull(c, "-1.6,1 -.4,-2 -1.4,-4 0,-7 11,-7 11,1")
    for _ in c.both_sides():
        if z.name == "butcher":
            c.shape("4.4,1 3.4,-3 4,-7 11,-7 11,1", UNDYED, 0.34)
        c.stroke("2,-5.6 3.2,-3.6 4.8,-1.4", 0.4)
        c.hatch((4, -6), (9.6, -6), (0.8, 2.8), 9, 0.3)
    c.stroke("-1.8,-3.4 0,-2.8 1.8,-3.4", 0.36)
    c.blot(0.6, -1.2, 4, 2.4, RED, torn=True)
    c.drips(-2.8, 3, -0.8, 6.5, 5, 0.7)
    c.shape("-6,.4 -4,-1 -2.4,-1.7 -1,-1.2 .6,-1.8 2.4,-1.2 4,-1.1 6,.4", GORE, 0.32)
    return c


def teeth(z: Zombie, row: str) -> Canvas:
    """A cut-out strip, gums at the bottom: uneven, chipped, with gaps."""
    c = Canvas(z.cell(row), (-6, 0, 6, 3.4), CUT)
    tusks = z.name == "brute" and row == "lower_teeth"
    for i, x in enumerate(np.linspace(-5.1, 5.1, 9)):
        if i == (z.block * 2 + len(row) + (row < "m") * 3) % 9 and not tusks:
            continue
        if z.name == "granny" and i % 2:
            continue
        fang, lean = i in (2, 6), c.between(-0.22, 0.22)
        high = (3.2 if tusks else 2.9) if fang else c.between(0.9, 1.3) if tusks else c.between(1.5, 2.2)
        tip = 0.08 if fang else c.between(0.2, 0.48)
        c.shape(
            [
                (x - 0.58, -0.3),
                (x - 0.6, high * 0.5),
                (x + lean - tip, high),
                (x + lean + tip, high - c.between(0, 0.4)),
                (x + 0.6, high * 0.5),
                (x + 0.58, -0.3),
            ],
            mix(BONE, "#c9a23e", c.between(0, 0.5)),
            0.24,
        )
    return c


def cheek(z: Zombie) -> Canvas:
    """Strings of flesh between skull and jaw; the mouth is on the left."""
    c = DyedCanvas(z.cell("cheek"), (0, 0, 6, 8), CUT)
    c.shape("2.6,9 3.8,6 4,3 2.4,-1 7,-1 7,9", shade(z.skin, 0.36), 0.45)
    for path in (".3,9 1.1,4 .4,-1", "1.8,9 2.5,4.4 1.7,-1"):
        c.stroke(path, 1.0)
        c.stroke(path, 0.5, RED)
    return c


def paint(z: Zombie) -> list[Canvas]:
    return [head(z), jaw(z), teeth(z, "upper_teeth"), teeth(z, "lower_teeth"), cheek(z)]
