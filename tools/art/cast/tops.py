"""What each torso wears. Unwrapped, it has the breastbone at x = 0, the belt at y = 14 and the neck at 60."""

import numpy as np

from art.cast.dyes import UNDYED, shade, tint
from art.cast.marks import bare_chest, camouflage, fold, ragged, ribcage, shirt_folds
from art.cast.roster import Zombie
from art.modelling.brush import Canvas
from art.modelling.lettering import write
from art.modelling.palette import BONE, GORE, INK, RED

WEBBING, BRASS, LINEN, LEATHER = "#4d5a34", "#ffd24a", "#f3eedd", "#2a2036"


def shambler(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, UNDYED)
    c.stroke("0,54 .8,34 -.4,16", 0.6)
    c.blot(0, 52, 11, 11, RED, torn=True)
    c.specks(-4, 46, 12, 9, 22, 0.8, RED)
    c.drips(-8, 4, 48, 20, 5, 1.3)
    c.blot(0, 56, 8, 7, GORE, torn=True)
    ribcage(c, 11.5, 33, 8)
    c.rect(-18, 37, -10, 44, None, 0.5)
    c.splat(-14, 24, 2.4)
    c.wound(38, 40, 6, 7, 0.7)


def runner(c: Canvas, z: Zombie) -> None:
    bare_chest(c, z.skin)
    ribcage(c, 0, 38, 9)
    for _ in c.both_sides():
        c.shape("9,61 12,46 11,32 14,17 20,20 26,16 34,19 42,16 51,18 51,61", UNDYED, 0.9)
        c.shape("9,60 11.6,42 19,50 15,52 19,57", tint(UNDYED, 0.25), 0.7)
        fold(c, "24,40 19,32 15,29", 0.8, UNDYED)
        c.hatch((15, 24), (24, 23), (0, 1.2), 4, 1.3, BONE)


def brute(c: Canvas, z: Zombie) -> None:
    bare_chest(c, z.skin)
    for path in ("-17,53 -7,45 0,41", "17,53 7,45 0,41", "0,42 1,30 0,17"):
        c.stroke(path, 2.6, RED)
        c.stroke(path, 0.9)
    for x, y in ((-12, 49), (-8, 46), (-4, 43), (12, 49), (8, 46), (4, 43), (0.5, 36), (1, 32), (1, 28), (0.5, 24)):
        c.line([(x - 1.7, y + np.sign(round(x / 4)) * 1.4), (x + 1.7, y - np.sign(round(x / 4)) * 1.4)], 0.6)
    c.wound(-14, 29, 4.5, 4.5, 0.7)
    c.shape([(-51, 11), *ragged(c, -51, 51, 18, 2, 26), (51, 11)], UNDYED, 0.8)
    c.stroke("-24,14 0,13 24,15", 0.9)


def waitress(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, UNDYED)
    c.shape("-9,61 0,44 9,61", z.skin, 0.7)
    c.shape("-10,39 10,39 12,16 15,0 -15,0 -12,16", LINEN, 0.7)
    c.rect(-51, 17, 51, 20.5, LINEN, 0.6)
    c.splat(3, 33, 4.4)
    c.drips(-5, 5, 58, 18, 4, 1.5)


def roadworker(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, UNDYED)
    for _ in c.both_sides():
        c.shape("8,61 5,40 6,15 51,15 51,61 32,61 29,41 21,41 18,61", "#ff8c26", 0.8)
        c.rect(6, 25, 51, 30, "#f6ffb8", 0.6, glow=True)
        c.rect(10, 30, 14.5, 61, "#f6ffb8", 0.6, glow=True)
    c.drips(-6, 6, 58, 36, 5, 2.4)


def patient(c: Canvas, z: Zombie) -> None:
    c.rect(-51, -1, 51, 17, UNDYED)
    for y in range(4, 58, 7):
        for x in range(-49 + y % 2 * 4, 50, 8):
            c.shape([(x - 1, y), (x, y + 1.2), (x + 1, y), (x, y - 1.2)], shade(UNDYED, 0.4))
    shirt_folds(c, UNDYED)
    c.shape("-12,61 -8,52 0,49 8,52 12,61", z.skin, 0.8)
    for _ in c.both_sides():  # the gown gapes at the back
        c.shape("51,61 42,61 46,46 41,32 46,16 51,14", z.skin, 0.8)
        c.hatch((50, 20), (50, 56), (-3, 0), 9, 1.2)
        c.line("42,46 51,44", 1.2, BONE)
    c.drips(-8, 6, 28, 26, 5, 1.8)
    c.blot(-1, 33, 11, 12, RED, 0.7, torn=True)
    c.blot(-1, 33, 7, 9, z.skin, 0.6, torn=True)
    c.stroke("-1,42 -.4,33 -1.4,24", 3, GORE)
    for stitch in (28, 31.5, 35, 38.5):
        c.line([(-4, stitch - 0.5), (2.4, stitch + 0.5)], 0.8)
    c.specks(2, 46, 10, 4, 10, 0.8, RED)


def soldier(c: Canvas, z: Zombie) -> None:
    camouflage(c, 34, 19, 60)
    shirt_folds(c, UNDYED)
    c.shape("-8,61 -6,48 -2,40 0,30 3,41 7,47 8,61", z.skin, 0.8)
    c.line("-4,58 0,46 4,58", 0.5)
    c.rect(-1.6, 42, 1.6, 46.6, "#e6eef5", 0.5)
    for _ in c.both_sides():
        c.rect(11, 15, 15.5, 61, WEBBING, 0.7)
        c.rect(37, 15, 41, 61, WEBBING, 0.7)
        for x in (5, 14):
            c.rect(x, 13, x + 8, 25, tint(WEBBING, 0.15), 0.8)
            c.shape([(x, 25), (x, 21), (x + 4, 19), (x + 8, 21), (x + 8, 25)], tint(WEBBING, 0.35), 0.6)
    for x, y in ((-9, 42), (-15, 35), (8, 34)):
        c.wound(x, y, 3.8, 3.8, 0.6)
        c.oval(x, y, 1.3, 1.3, INK)
    c.wound(44, 38, 7, 8, 0.7)


def cop(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, UNDYED)
    c.stroke("0,56 .4,34 0,16", 0.6)
    for _ in c.both_sides():
        c.rect(6, 32, 16, 41, shade(UNDYED, 0.12), 0.7)
        c.shape("6,41 6,38.6 11,36.6 16,38.6 16,41", shade(UNDYED, 0.4), 0.6)
        c.rect(12, 54, 34, 58, LEATHER, 0.6)
        for x in (8, 18, 36):
            c.rect(x, 10.6, x + 6, 19, "#4a3848", 0.8)
            c.oval(x + 3, 16.4, 0.8, 0.8, BRASS)
    c.shape("11,52 15,50.6 15,46 11,42.4 7,46 7,50.6", BRASS, 0.7, glow=True)
    c.oval(11, 47.6, 1.4, 1.4, None, 0.5)
    c.rect(-15, 43.4, -7, 45.8, BRASS, 0.5)
    c.wound(-13, 26, 6.4, 6, 0.7)
    c.splat(12, 25, 2.4)
    c.drips(-6, 5, 59, 12, 4, 1.4)
    c.wound(-40, 36, 6, 8, 0.7)


def bride(c: Canvas, z: Zombie) -> None:
    c.rect(-51, -1, 51, 20, UNDYED)
    bare_chest(c, z.skin)
    for _ in c.both_sides():
        c.shape("0,41 5,47 12,48.6 20,44 28,42 51,36 51,10 0,10", UNDYED)
        c.line("0,41 5,47 12,48.6 20,44 28,42 51,36", 0.9)
        for x, y in ((3, 42.4), (7, 45), (12, 46), (17, 43.4), (22, 41.4)):
            c.oval(x, y, 2, 1.8, tint(UNDYED, 0.9), 0.4)
        for path in ("3,37 10,34.6 18,38", "9,34 6,26 5,18", "18,36 14,26 13,18", "32,38 32,28 34,18"):
            fold(c, path, 0.6, UNDYED)
        c.hatch((25, 18), (25, 40), (-4, -2), 10, 0.7)
        c.line("50,34 46,31 50,28 46,25 50,22 46,19", 0.6)
        for x in np.arange(0, 20, 2.6):
            c.oval(x, 53 + x * x / 70, 1.2, 1.1, LINEN, 0.35)
    c.rect(-51, 15, 51, 19, "#b890e0", 0.6)
    c.drips(2, 12, 34, 30, 5, 1.8)
    ribcage(c, 8, 37, 6.4)
    c.specks(-6, 28, 8, 8, 14, 0.7, RED)


def chef(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, UNDYED)
    c.line("-9,58 11,50 10,34 10,17", 0.8)
    for y in (24, 31, 38, 45):
        for x in (-6, 6.4):
            c.oval(x, y, 1.3, 1.5, INK)
    c.rect(-51, 12, 51, 17.6, LINEN, 0.7)
    c.blot(19, 50, 9, 10, "#5a3038", 0.6, torn=True)
    c.crack(15, 45, 0.9, 12, 0.9, RED)
    for x in (-18, -15, -12):  # where he wiped his hand
        c.stroke([(x, 42), (x + 1, 32), (x + 4, 21)], 2.2, RED)
    c.splat(1, 29, 3)
    c.shape("-16,61 -10,53 0,50 10,53 16,61", "#ffc030", 0.8)
    c.wound(40, 34, 6, 7, 0.7)


def granny(c: Canvas, z: Zombie) -> None:
    for x in range(-48, 50, 4):
        c.line([(x, 16), (x, 60)], 0.9, shade(UNDYED, 0.16))
    shirt_folds(c, UNDYED)
    c.rect(-51, 12, 51, 18, shade(UNDYED, 0.2), 0.7)
    c.shape("-10,61 -6,42 -3,30 -5,12 5,12 3,30 6,42 10,61", LINEN, 0.8)
    for y in (20, 26, 32):
        c.oval(6.6, y, 1.2, 1.2, BRASS, 0.4)
    c.drips(-4, 4, 56, 36, 4, 1.8)
    c.rect(-19, 20, -10, 28, shade(UNDYED, 0.2), 0.7)
    c.wound(15, 28, 5, 5.6, 0.7)
    for _ in c.both_sides():
        for x in np.arange(0, 12, 2.3):
            c.oval(x, 41 + x * x / 10, 1.3, 1.3, "#fffbf0", 0.4)


def jogger(c: Canvas, z: Zombie) -> None:
    bare_chest(c, z.skin)
    c.wound(-9, 21, 7, 5, 0.7)
    for _ in c.both_sides():
        c.shape(
            [
                (0, 49),
                (7, 51),
                (10, 61),
                (17, 61),
                (19, 46),
                (25, 41),
                (32, 46),
                (36, 61),
                (51, 61),
                (51, 27),
                *ragged(c, 46, 4, 27, 1.6, 10),
                (0, 27),
            ],
            UNDYED,
        )
        c.line("0,49 7,51 10,61", 0.9)
        c.line("17,61 19,46 25,41 32,46 36,61", 0.9)
        c.line("0,27 51,27", 1.2)
        c.line("22,28 22,42", 1.8, LINEN)
        fold(c, "20,40 16,33 12,31", 0.7, UNDYED)
    c.shape("-11,30 11,31 10.6,45 -11.4,44", LINEN, 0.7)
    write(c, "13", 0, 33.4, 8.4, INK, width=14, weight=0.24)
    c.splat(10, 43, 2.6)


def butcher(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, UNDYED)
    bib = "-11,49 11,49 13,34 21,24 22,10 -22,10 -21,24 -13,34"
    c.shape(bib, LINEN)
    for x in np.arange(-18, 19, 4.5):
        c.line([(x, 10), (x, 47.6 if abs(x) < 11 else 45 - abs(x))], 1.9, "#4870c8")
    c.shape(bib, None, 0.9)
    for _ in c.both_sides():
        c.line("10,48 13,61", 2.6, LEATHER)
        c.line("20,20 51,19", 2, LEATHER)
    c.drips(-10, 8, 32, 24, 7, 2)
    c.blot(-1, 35, 10, 9, RED, torn=True)
    c.blot(0, 36, 4.6, 4, GORE, torn=True)
    c.specks(0, 32, 18, 14, 30, 0.8, RED)
    c.wound(38, 42, 7, 7, 0.7)


TOPS = {
    painter.__name__: painter
    for painter in (
        shambler,
        runner,
        brute,
        patient,
        soldier,
        waitress,
        roadworker,
        cop,
        bride,
        chef,
        granny,
        jogger,
        butcher,
    )
}
