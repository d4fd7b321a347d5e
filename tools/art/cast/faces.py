"""Faces, jaws and teeth. Units are centimetres on the unwrapped head; the eyes sit at (+-3.7, 1.3)."""

import numpy as np

from art.cast.roster import Zombie
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import BONE, GORE, INK, RED, mix, shade, tint

LINT = "#f3eedd"


def structure(c: Canvas, skin: str) -> None:
    """Sunken temples and cheeks, lit brow and cheekbones, frown lines."""
    dark, light = shade(skin, 0.36), tint(skin, 0.4)
    for _ in c.both_sides():
        c.shape("0,2.4 2,3.6 6.8,5.4 7.6,8 9.6,6 9.4,1.5 7.6,0 5.4,-1.6 2.6,-1.4 1.2,-.4 0,1", dark)
        c.shape("3.6,-3.2 6,-2 9.4,-.8 12,-1.6 16,-1 16,-6 4.4,-6", dark)
        c.stroke("1.2,4 3.6,5.2 6.6,6", 0.8, light)
        c.stroke("3.2,-1.9 5.6,-1.4 8,0", 0.8, light)
        c.shape("4.3,-3.3 6,-2.3 9,-1.2 7,-3.1 6,-5.4 5.4,-3.6", INK)
        c.hatch((6.6, -2.4), (9.6, -1.2), (0.5, -2.6), 6, 0.24)
        c.stroke(".45,2.4 .5,4.2 1.3,6.2", 0.42)
        c.stroke("1.6,-.6 2.9,-2.2 3.9,-3.4 4.2,-5.2", 0.42)
        c.stroke("7.2,4.6 7.4,6.6 6.6,8.6", 0.3)
        c.stroke("1.6,6.3 3.4,6.9 5.4,7.2", 0.24)
        c.stroke("2.4,-1.1 4.4,-1.3 6.6,-.2", 0.26)
        c.hatch((7.8, 2.4), (7.8, 5.4), (1.7, 0.7), 5, 0.2)
        c.shape("11,2.6 12.2,3 12.8,1.2 12,-1.4 11,-1", dark, 0.3, smooth=True)
        c.stroke("11.5,1.8 12.1,1.4 11.6,-.4", 0.5)
    c.stroke("-3.6,8.2 -1,7.6 1,7.7 3,8.3", 0.24)
    c.specks(0, 9, 9, 2.5, 16, 0.22, dark)


def socket(c: Canvas) -> None:
    """A black pit under a scowling brow."""
    c.shape(".7,1.9 1.5,2.5 4,3.7 7.2,4.9 6.7,3 6.6,1 5.4,-.4 3.4,-.7 1.7,.2", INK)
    c.hatch((2.6, -0.2), (6, 0.2), (0.3, -1.2), 6, 0.24)


def slit_eye(c: Canvas, colour: str, size: float = 1.0) -> None:
    lens = np.array([(-1.5, -0.1), (0, 0.5), (1.75, 1.2), (1.4, -0.05), (0.4, -0.7), (-0.8, -0.6)])
    c.shape(lens * size * 1.28 + (3.8, 1.35), mix(colour, "#a01020", 0.65), glow=True)
    c.shape(lens * size * 0.95 + (3.8, 1.4), colour, glow=True)
    c.oval(3.85, 1.45, 0.45 * size, 0.42 * size, "#ffffff", glow=True)


def staring_eye(c: Canvas, colour: str, radius: float) -> None:
    """A shrunken ball deep in the pit, its top cut off by the brow."""
    c.oval(3.8, 1.4, radius * 1.3, radius * 1.3, GORE, glow=True)
    c.oval(3.8, 1.4, radius, radius, colour, glow=True)
    c.oval(3.8, 1.3, radius * 0.5, radius * 0.5, "#ffffff", glow=True)
    c.shape("1.4,.7 6,2.8 6,3.9 4,3.5 1.5,2.4", INK)


def nose_pit(c: Canvas) -> None:
    for _ in c.both_sides():
        c.shape("0,.7 .6,-.2 1.35,-1.9 1,-2.7 .25,-2.3 0,-1.7", INK)


def torn_lip(c: Canvas) -> None:
    c.shape("-5.4,-6 -4.4,-4.2 -3,-3.5 -2.2,-4 -1,-3.7 0,-4.2 1.2,-3.6 2.6,-3.2 3.4,-4 4.6,-4.2 5.4,-6", GORE, 0.32)
    c.hatch((-3.4, -5.3), (3.4, -5.3), (0, 1), 7, 0.5, RED)


def bare_skull(c: Canvas, outline: str) -> None:
    c.shape(outline, RED)
    c.line(outline, 1.5, INK)
    c.line(outline, 0.9, RED)
    c.shape(outline, BONE, 0.25)


def brain(c: Canvas, x: float, y: float) -> None:
    c.drips(x - 2.4, x + 2.6, y - 1, 5.5, 4, 0.5)
    c.blot(x, y, 5, 3.7, RED, 0.35, torn=True)
    c.blot(x, y + 0.2, 4.2, 3.1, BONE, 0.25, torn=True)
    c.blot(x, y + 0.3, 3.1, 2.3, "#e5738c", 0.4)
    for dx, dy in ((-1.6, 0), (-0.3, -0.8), (0.9, 0.2), (-0.6, 1), (1.4, -0.6)):
        c.stroke(np.array([(-0.7, 0), (-0.3, 0.5), (0.2, -0.2), (0.8, 0.4)]) + (x + dx, y + dy), 0.28, GORE)


def short_hair(c: Canvas) -> None:
    for _ in c.both_sides():
        c.shape("16,13 7,13 8.6,9 8.4,6.6 9.8,7 10,1 11,3.6 13,3.4 13.4,-2 16,-4", "#241c38", 0.3)


def shambler(c: Canvas, z: Zombie) -> None:
    short_hair(c)
    brain(c, 3.4, 8.2)
    c.wound(-6.8, -2.2, 1.5, 1.6, 0.3)
    for side in c.both_sides():
        socket(c)
        staring_eye(c, z.eye, 1.15 if side < 0 else 0.8)


def runner(c: Canvas, z: Zombie) -> None:
    bare_skull(c, "-.6,13 .6,9.6 -1.2,7.4 -.2,5 -.9,2 -1.9,-1 -1.4,-3.4 -2.4,-6 9,-6 10.4,-2 9.4,1 10.6,5 9,8 10,13")
    c.shape("7.2,8 9.4,6 9,1.5 7.6,1.4 7.6,4.6", shade(BONE, 0.3))
    c.shape("4.2,-3 6,-1.9 9.6,-1 9,-6 5,-6", INK)
    c.shape("1,2 2.6,3.6 6.2,4.6 7,2 6,-.6 3.6,-1 1.6,.2", INK, smooth=True)
    c.crack(4.5, 4, 1.4, 7, 0.4)
    c.hatch((-0.8, -5.4), (4, -5.4), (0, 2), 5, 0.35)
    for side in c.both_sides():
        socket(c)
        if side < 0:
            slit_eye(c, z.eye)
        else:
            staring_eye(c, z.eye, 0.75)


def brute(c: Canvas, z: Zombie) -> None:
    c.shape("1,6.4 7,6 7.6,10.4 .6,10.8", "#8d9bb0", 0.4)
    for x, y in ((1.8, 7.2), (6.3, 6.9), (6.6, 9.6), (1.6, 9.9)):
        c.oval(x, y, 0.35, 0.35, INK)
    c.drips(2, 6, 5.9, 2, 3, 0.4)
    for width, colour in ((1.3, RED), (0.5, INK)):
        c.stroke("-5.6,12.4 -3.6,8 -3.9,4 -4.6,-1", width, colour)
    for x, y in ((-4.4, 10), (-3.7, 8.4), (-3.6, 6.8), (-3.8, 5.2)):
        c.line([(x - 1, y - 0.2), (x + 1, y + 0.2)], 0.62)
        c.line([(x - 0.9, y - 0.2), (x + 0.9, y + 0.2)], 0.26, "#e6eef5")
    c.shape("-7,3.6 0,2 7,3.6 6,.6 0,-.4 -6,.6", INK)
    for _ in c.both_sides():
        socket(c)
        slit_eye(c, z.eye, 0.7)
        c.rect(6, -2.6, 17, -0.8, "#4a3848", 0.3)  # the muzzle's strap


def patient(c: Canvas, z: Zombie) -> None:
    for x in (5, 8.4):
        c.crack(x, 7, -1.4, 9, 0.34, "#6b3f86")
    socket(c)
    staring_eye(c, z.eye, 1.1)
    c.shape("-17,13 -17,3.4 -8,4.6 0,5.8 8,6.4 17,3.4 17,13", LINT, 0.4)
    for y in (8, 10.2):
        c.stroke([(-17, y - 1.6), (-6, y + 0.5), (5, y), (17, y - 1.6)], 0.3)
    c.shape("3.4,10 5.6,7.6 -.6,2.6 -2,-.8 -7,-2.2 -17,-2 -17,2 -8,2.6 -4,5.2", LINT, 0.4)  # wound over one eye
    c.stroke("4,8.6 -2.4,3.8 -8,.4 -16,0", 0.28)
    c.hatch((-9, -1.6), (-15, -1.6), (0.5, 1.6), 6, 0.22)
    c.drips(-5.2, -2.8, 0.6, 5.6, 3, 0.55)
    c.blot(-3.9, 1.4, 2.3, 2, RED)
    c.blot(-3.9, 1.5, 1.3, 1.1, GORE)
    c.splat(6, 9.4, 1.1)


def soldier(c: Canvas, z: Zombie) -> None:
    short_hair(c)
    bare_skull(c, "-6,-6 -7.4,-2.6 -5,-1.4 -2.4,-1.6 0,1.4 2,-1.4 4,-2.2 4.8,-6")
    c.hatch((-3.6, -5.4), (3.6, -5.4), (0, 2), 7, 0.35)
    c.shape("-16,13 -16,3.6 -6,4.4 0,3.2 6,4.4 16,3.6 16,13", INK)
    c.shape("-4.2,-3 -6,-2.2 -8,-2 -8,-6 -5,-6", INK)
    c.hatch((4.4, -0.8), (7, 0), (1, -3.4), 3, 0.7, RED)
    for _ in c.both_sides():
        socket(c)
        slit_eye(c, z.eye, 0.95)
        c.line("10,4 8.8,-6", 1.1, "#3a3030")  # the chin strap


def waitress(c: Canvas, z: Zombie) -> None:
    c.rect(-7, 3, 7, 13, z.skin)
    for _ in c.both_sides():
        c.drips(2.4, 5.8, 0, 5.4, 4, 0.5, INK)
        c.shape("0,13 0,9.4 2.6,8 6,5.6 8,1 9,-6 16,-6 16,13", z.hair, 0.3)
        c.shape("1,2.2 3,4.2 6,4 6.8,1 5,-1 2.4,-.6", INK, smooth=True)
        c.oval(3.8, 1.6, 0.85, 0.85, "#2f8f96", glow=True)
        c.oval(3.8, 1.6, 0.55, 0.55, z.eye, glow=True)
    c.crack(-1, 9, -1.7, 5, 0.3)


def roadworker(c: Canvas, z: Zombie) -> None:
    short_hair(c)
    c.drips(-5, 5, 7, 5, 5, 0.6)
    c.drips(3, 5.4, 0.4, 5, 3, 0.8)
    c.shape("-9,13 -9,4.6 -4,5.4 0,4.4 9,5.6 9,13", INK)
    for side in c.both_sides():
        socket(c)
        if side < 0:
            slit_eye(c, z.eye)


FACES = {painter.__name__: painter for painter in (shambler, runner, brute, patient, soldier, waitress, roadworker)}


def head(z: Zombie) -> Canvas:
    c = Canvas(z.cell("head"), (-16, -5.4, 16, 12.4), z.skin)
    structure(c, z.skin)
    torn_lip(c)
    FACES[z.name](c, z)
    nose_pit(c)
    return c


def jaw(z: Zombie) -> Canvas:
    c = Canvas(z.cell("jaw"), (-10, -6, 10, 0), BONE if z.name == "soldier" else z.skin)
    if z.name == "runner":
        bare_skull(c, "-1.6,1 -.4,-2 -1.4,-4 0,-7 11,-7 11,1")
    for _ in c.both_sides():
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
        if i == (z.slot * 2 + len(row) + (row < "m") * 3) % 9 and not tusks:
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
    c = Canvas(z.cell("cheek"), (0, 0, 6, 8), CUT)
    c.shape("2.6,9 3.8,6 4,3 2.4,-1 7,-1 7,9", shade(z.skin, 0.36), 0.45)
    for path in (".3,9 1.1,4 .4,-1", "1.8,9 2.5,4.4 1.7,-1"):
        c.stroke(path, 1.0)
        c.stroke(path, 0.5, RED)
    return c


def paint(z: Zombie) -> list[Canvas]:
    return [head(z), jaw(z), teeth(z, "upper_teeth"), teeth(z, "lower_teeth"), cheek(z)]
