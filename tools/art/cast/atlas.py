"""Assembles the zombie atlas: seven characters, and the gore and gear that they share."""

import numpy as np

from art.cast import faces, outfits
from art.cast.roster import CAST, SHARED
from art.modelling.brush import CUT, Canvas, assemble
from art.modelling.mesh import WHITE
from art.modelling.palette import BONE, GORE, INK, MAW, RED

SQUARE = (-10, -10, 10, 10)


def shared_cells() -> list[Canvas]:
    stump = Canvas(SHARED["stump"], SQUARE, RED, glow=True)
    stump.hatch((-10, 10), (10, 10), (0, -9), 9, 1.4, GORE)
    stump.hatch((-9, -10), (9, -10), (0, 5), 8, 1.2)
    stump.specks(0, -1, 9, 3, 9, 0.6, "#ffa0a0")
    maw = Canvas(SHARED["maw"], SQUARE, MAW, glow=True)
    maw.oval(0, 2, 7, 10, INK)
    helmet = Canvas(SHARED["helmet"], (-30, 0, 30, 14), CAST["soldier"].hair)
    for x in range(-28, 30, 7):
        helmet.blot(x, helmet.between(6, 11), 3, 1.8, "#4d5a34" if x % 2 else "#b0a868")
    helmet.rect(-31, 3, 31, 5, "#3a3030", 0.4)
    helmet.oval(-4, 8, 1.9, 1.5, RED, 0.4)
    helmet.oval(-4, 8, 1.1, 0.9, INK)
    helmet.drips(-5, -3, 7, 7, 2, 0.7)
    helmet.crack(-3, 8.6, 0.5, 6, 0.4)
    tongue = Canvas(SHARED["tongue"], SQUARE, "#a8244c")
    tongue.hatch((-7, -10), (7, -10), (0, 18), 3, 1.4, GORE)
    guts = Canvas(SHARED["guts"], SQUARE, "#e0506c")
    guts.hatch((-10, -9), (-10, 9), (30, 0), 10, 0.8, GORE)
    tie = Canvas(SHARED["tie"], (-4, 0, 4, 30), CUT)
    tie.shape("-1,27 -3.3,4 0,.5 3.3,4 1,27 2.2,29.6 -2.2,29.6", "#27a0a8", 0.7)
    for y in (5, 10, 15, 20):
        tie.line([(-2.9 + y * 0.08, y), (2.7 - y * 0.08, y + 2.4)], 1.1, BONE)
    hat = Canvas(SHARED["hard_hat"], (-30, 0, 30, 14), "#e9b62e")
    for _ in hat.both_sides():
        hat.stroke("2,3.6 2.2,9 4,14", 0.5)
        hat.stroke("9,4.6 9.4,8 11,12", 0.4)
        hat.hatch((6, 3.6), (29, 3.6), (0.8, 2.4), 20, 0.3)
    hat.line("-30,3.4 30,3.4", 0.45)
    hat.splat(6, 8.6, 1.9)
    hat.crack(6, 9, 3.6, 9, 0.5)
    spur = Canvas(SHARED["spur"], SQUARE, BONE)
    spur.hatch((-9, -10), (9, -10), (0, 12), 6, 5, RED)
    spur.hatch((-7, 0), (7, 0), (0, 6), 3, 0.8)
    drool = Canvas(SHARED["drool"], SQUARE, CUT)
    drool.shape("-8,11 -2,5 -1,-1 -2.6,-7 -8,-11 8,-11 2.6,-7 1.6,-1 2.4,5 8,11", RED, smooth=True)
    return [
        drool,
        spur,
        hat,
        stump,
        maw,
        helmet,
        tongue,
        guts,
        tie,
        Canvas(WHITE, SQUARE, "#ffffff"),
        Canvas(SHARED["glow"], SQUARE, "#ffffff", glow=True),
    ]


def paint_atlas() -> np.ndarray:
    return assemble([c for z in CAST.values() for c in faces.paint(z) + outfits.paint(z)] + shared_cells())
