"""What faces are made of. Units are centimetres on the unwrapped head; the eyes sit at (+-3.7, 1.3)."""

import numpy as np

from art.cast.dyes import shade, tint
from art.modelling.brush import Canvas
from art.modelling.palette import BONE, GORE, INK, RED, mix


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


def short_hair(c: Canvas, colour: str = "#241c38") -> None:
    for _ in c.both_sides():
        c.shape("16,13 7,13 8.6,9 8.4,6.6 9.8,7 10,1 11,3.6 13,3.4 13.4,-2 16,-4", colour, 0.3)
