"""The Pile-Up's paintings: a yellow taxi, black rubber, and the bruised flesh of everyone who was in the jam."""

import numpy as np

from art.bosses import marks
from art.bosses.marks import HEAT, IRON, RUST, SCORCH, STEEL, around
from art.bosses.pages import Page
from art.modelling.brush import CUT, Canvas
from art.modelling.lettering import write
from art.modelling.palette import BONE, GORE, INK, MAW, PAPER, RED, SKIN, shade, tint

PAGE = Page(1)
YELLOW = "#f7c51e"
FLESH = "#c9769a"
RUBBER = "#6a6888"
GLASS = "#2b6f9a"
BEAM = "#d9fcff"
DENIM = "#4f74c0"
WEBBING = "#39405e"
DOOR = "-48,-62 -20,-68 44,-64 52,-20 50,18 22,66 -42,68 -50,16"


def chequers(c: Canvas, y: float, size: float) -> None:
    left, _, right, _ = c.bounds
    c.rect(left - 1, y - size, right + 1, y + size, PAPER, 0.9)
    for i, x in enumerate(np.arange(left, right, size)):
        c.rect(x, y, x + size, y + size * (-1) ** i, INK)


def dents(c: Canvas, count: int) -> None:
    for _ in range(count):
        x, y = marks.anywhere(c)
        fold = np.array([(-11, c.between(-7, 7)), (-2, 3), (2, -1), (12, c.between(-7, 7))]) + (x, y)
        c.shape([*fold, (x + 1, y - 10)], "#c98a1c")
        c.line(fold + (0, 1.3), 1.2, tint(YELLOW, 0.7))
        c.line(fold, 0.9)
    marks.wear(c, RUST, count, 3.5)


def muscle(c: Canvas, count: int) -> None:
    marks.wear(c, "#96558c", count, 7)
    for _ in range(count):
        x, y = marks.anywhere(c)
        bulge = np.array([(-10, 6), (-4, -2), (4, -3), (11, 3)]) * c.between(0.8, 1.4) + (x, y)
        c.stroke(bulge - (0, 2), 5, shade(FLESH))
        c.stroke(bulge + (0, 4), 2.2, tint(FLESH))
        c.stroke(bulge, 1.4)
        c.crack(*marks.anywhere(c), c.between(0, 6), 16, 1.2, "#5c3a8c")


@PAGE.painting((-54, -70, 54, 70), YELLOW, 3.2)
def door(c: Canvas) -> None:
    dents(c, 9)
    c.shape("-42,20 42,20 18,60 -36,61", GLASS, 2.2)
    c.shape("-30,21 -20,21 2,59 -8,59", "#6fc3dc")
    c.shape("-14,21 -11,21 11,59 8,59", "#6fc3dc")
    marks.scream(c, -14, 41, 15, SKIN, 0.2)
    for turn in range(7):
        c.crack(17, 35, turn * 0.9, 15, 0.9, BEAM, 1)
    c.blot(17, 35, 4, 4, INK, torn=True)
    chequers(c, 4, 6)
    write(c, "TAXI", 0, -38, 21, INK, width=66, weight=0.26)
    c.rect(-42, -11, -24, -6, STEEL, 1)
    c.drips(-36, 6, 19, 26, 7, 2.2)
    for x in (18, 26, 34):
        c.stroke([(x + 8, -18), (x + 2, -40), (x - 8, -60)], 3.6)
        c.stroke([(x + 8, -20), (x + 2, -40), (x - 8, -58)], 1.6, STEEL)
    c.splat(-30, -50, 6)
    c.shape(DOOR, None, 3)


@PAGE.painting((-100, -75, 100, 75), FLESH, 1.9)
def hump(c: Canvas) -> None:
    muscle(c, 30)
    for x, y, size, lean in ((-48, 32, 15, -0.4), (50, 36, 14, 0.4), (-74, -46, 14, 0.3), (70, -44, 15, -0.3)):
        c.blot(x, y, size * 1.2, size * 1.5, GORE, 1.2, torn=True)
        marks.scream(c, x, y, size, SKIN, lean)
    c.blot(0, 14, 40, 42, RED, 1.5, torn=True)
    c.blot(0, 14, 33, 36, MAW)


@PAGE.painting((-88, -40, 88, 62), YELLOW, 2.8)
def front(c: Canvas) -> None:
    dents(c, 13)
    c.shape("-44,-31 44,-31 47,25 -47,25", STEEL, 1.6)
    c.shape("-40,-28 40,-28 43,22 -43,22", MAW, 1.2)
    for _ in c.both_sides():
        c.shape("49,-2 84,4 84,28 49,12", INK)
        c.shape("52,-20 76,-18 76,-10 52,-11", "#e0702a", 1.2)
        c.stroke("14,27 20,44 26,62", 1.5)
        c.stroke("48,27 52,44 56,62", 1.8)
        c.hatch((48, -38), (86, -38), (3, 11), 10, 1.3)
    c.line("-88,29 -50,27 -20,30 12,26 50,29 88,30", 1.8)
    c.blot(0, 60, 34, 15, RED, torn=True)
    c.drips(-28, 28, 52, 30, 8, 2.6)


@PAGE.painting((-50, -46, 50, 46), YELLOW, 2.4)
def fender(c: Canvas) -> None:
    dents(c, 7)
    chequers(c, 10, 6.5)
    c.oval(0, -47, 35, 30, STEEL, 1.5)
    c.oval(0, -47, 30, 25, INK)
    marks.rivets(c, [(x * 40, y * 35 - 47) for x, y in around(18)[1:9]], 1.7)
    c.splat(22, 30, 5)


@PAGE.painting((-55, -90, 55, 0), FLESH, 2.2, wrapped=True)
def brawn(c: Canvas) -> None:
    muscle(c, 13)
    c.blot(0, -52, 17, 21, GORE, 1.2, torn=True)
    marks.scream(c, 0, -51, 15, SKIN, -0.25)
    c.wound(30, -30, 7, 10, 1)
    marks.stitches(c, "-34,-14 -26,-44 -34,-76", 7, 4, STEEL)


@PAGE.painting((-42, -42, 42, 42), RUBBER, 2.4)
def wheel(c: Canvas) -> None:
    for way, next_way in zip(around(24), around(24, 6)):
        c.shape([way * 43, next_way * 43, next_way * 35, way * 35], INK)
    c.oval(0, 0, 29, 29, PAPER, 1.2)
    c.oval(0, 0, 23, 23, INK)
    c.oval(0, 0, 19, 19, STEEL, 1.2)
    for x, y in around(6, 10):
        c.oval(x * 12.5, y * 12.5, 3.2, 3.2, INK)
    c.oval(0, 0, 6, 6, tint(STEEL, 0.7), 1)
    c.splat(-20, 20, 6)


@PAGE.painting((-34, -34, 34, 34), HEAT[0], 2.8, glow=True)
def sore(c: Canvas) -> None:
    c.oval(0, 0, 50, 50, GORE)
    marks.blaze(c, 0, 0, 29, 29)
    marks.veins(c, 0, 0, 30, 9)


@PAGE.painting((-38, -28, 38, 24), HEAT[0], 3.2, glow=True)
def engine(c: Canvas) -> None:
    marks.blaze(c, 0, -2, 40, 30)
    for way, next_way in zip(around(7), around(7, 24)):
        c.shape(np.array([way * 7, way * 18, next_way * 19]) + (0, -3), HEAT[1], 0.6, glow=True)
    marks.veins(c, 0, -2, 36, 6)


@PAGE.painting((-46, -32, 46, 26), STEEL, 3.2)
def grille(c: Canvas) -> None:
    c.shape("-39,-27 39,-27 42,20 -42,20", INK)
    for x in np.linspace(-33, 33, 7):
        c.stroke([(x, 8), (x, -6), (x, -22)], 3, SCORCH, glow=True)
    for x in np.linspace(-37.5, 37.5, 8):
        bend = c.between(-2.5, 2.5)
        c.shape([(x - 4, 21), (x + 4, 21), (x + 3 + bend, -8), (x, -27), (x - 3 + bend, -8)], "#e6f2f8", 1)
        c.line([(x + 2, 19), (x + 1.4 + bend, -8)], 1.3, IRON)
    c.drips(-20, 30, 22, 24, 5, 2)
    c.oval(0, 20, 7, 5, DENIM, 1.2)


@PAGE.painting((-30, -26, 30, 30), "#f2f2e6", 3.4)
def helmet(c: Canvas) -> None:
    for _ in c.both_sides():
        c.shape("3,31 10,31 8,8 3,8", DENIM, 0.7)
        c.shape("14,31 17,31 14,8 11.5,8", DENIM)
    marks.wear(c, "#9a94a8", 5, 2.5)
    c.crack(14, 26, -1.2, 16, 1.3)
    c.shape("-22,12 0,14 22,12 23,-10 15,-27 -15,-27 -23,-10", MAW, 1.8)


@PAGE.painting((-22, -22, 22, 18), HEAT[0], 4, glow=True)
def skull(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 24, 22)
    for _ in c.both_sides():
        c.shape("3,2 15,9 16,1 10,-3 4,-2", SCORCH, 0.8)
        c.oval(9, 1.5, 2.2, 2.2, "#ffffff", glow=True)
        c.shape("0.4,-4 3,-9 0.4,-8", INK)


@PAGE.painting((-26, -16, 26, 18), "#1b2a5c", 4)
def visor(c: Canvas) -> None:
    c.shape("-20,18 -10,18 -20,-16 -26,-16", GLASS)
    c.shape("-7,18 -4,18 -14,-16 -17,-16", "#6fc3dc")
    for _ in c.both_sides():
        c.shape("3,0 17,7 15,-1 8,-3.4", BEAM, 0.8, glow=True)
    c.crack(22, 14, 3.7, 18, 0.8, BEAM)
    marks.border(c, 3.4)


@PAGE.painting((-60, -11, 60, 11), RUBBER, 3, wrapped=True)
def tread(c: Canvas) -> None:
    c.rect(-61, -4.6, 61, 4.6, tint(RUBBER, 0.16))
    for x in range(-60, 60, 5):
        c.line([(x, -6), (x + 2, -2), (x, 2), (x + 2, 6)], 1.2)
    for y in (-9.5, 9.5):
        c.line([(-61, y), (61, y)], 1.2, PAPER)
    for x in (-44, -26, 6, 30, 52):
        c.blot(x, c.between(-3, 3), 4, 4, RED, torn=True)
        c.specks(x, 0, 7, 6, 7, 0.7, RED)


@PAGE.painting((-40, -60, 40, 0), DENIM, 2, wrapped=True)
def jeans(c: Canvas) -> None:
    marks.creases(c, DENIM, 7)
    c.blot(0, -40, 13, 9, FLESH, 1.2, torn=True)
    c.splat(16, -20, 5)


@PAGE.painting((-12, -90, 12, 0), STEEL, 2.4, wrapped=True)
def exhaust(c: Canvas) -> None:
    c.rect(-5, -91, -2, 1, "#ffffff")
    c.rect(3, -91, 6, 1, IRON)
    c.rect(-13, -62, 13, -26, shade(STEEL, 0.2), 1)
    for y in range(-58, -28, 6):
        for x in range(-10, 12, 4):
            c.oval(x, y, 1, 1.6, INK)
    c.hatch((-12, 0), (12, 0), (0, -18), 8, 3.6)


@PAGE.painting((-14, -46, 14, 0), CUT, 3, wrapped=True)
def flame(c: Canvas) -> None:
    """Gas blue, so that no one takes it for a weak point."""
    tongue = np.array([(0, 0), (10, 6), (12, 18), (7, 15), (6, 30), (-1, 44), (-4, 26), (-9, 31), (-12, 12), (-8, 3)])
    for colour, size in (("#3a5cf0", 1), ("#4fd6f0", 0.72), ("#f4ffff", 0.42)):
        c.shape(tongue * size * (1, -1), colour, 1.2 * (size == 1), glow=True)


@PAGE.painting((-20, -22, 20, 20), SKIN, 3.4)
def driver(c: Canvas) -> None:
    marks.scream(c, 0, 1, 19, SKIN)
    c.hatch((-13, 20), (13, 20), (2, -9), 8, 4, "#3a2440")
    c.drips(6, 10, 12, 14, 2, 1.4)


@PAGE.painting((-18, -13, 18, 15), STEEL, 3.6)
def headlamp(c: Canvas) -> None:
    c.shape("-15,-10 14,-6 15,11 -15,0", "#4fd6f0", 1.2, glow=True)
    c.oval(1, -1, 9, 6, "#ffffff", glow=True)
    c.crack(12, 8, 4, 12, 0.7)


@PAGE.painting((-32, -12, 32, 12), PAPER, 3.4, glow=True)
def roof_sign(c: Canvas) -> None:
    write(c, "TAXI", 0, -6.5, 13, INK, width=42, weight=0.25)
    c.drips(14, 24, 12, 16, 3, 1.8)


@PAGE.painting((-24, -11, 24, 11), PAPER, 3.6)
def number_plate(c: Canvas) -> None:
    write(c, "U R NXT", 0, -5, 10, "#27306e", width=40, weight=0.19)
    marks.wear(c, RUST, 3, 1.5)
    marks.border(c)


@PAGE.painting((-28, -28, 28, 28), "#2f9a68", 2.6)
def road_sign(c: Canvas) -> None:
    c.rect(-26, -18, 26, 18, PAPER)
    c.rect(-24, -16, 24, 16, "#2f9a68")
    write(c, "NO", 0, 3, 9, PAPER)
    write(c, "EXIT", 0, -12, 11, PAPER)
    c.splat(19, 10, 3.5)


@PAGE.painting((-6, -70, 6, 0), CUT, 3, wrapped=True)
def belt(c: Canvas) -> None:
    c.rect(-4.5, -58, 4.5, 1, tint(WEBBING, 0.25), 1.2)
    c.line("0,0 0,-56", 0.6)
    c.shape("-5,-56 5,-56 5,-62 3,-63 3,-69 -3,-69 -3,-63 -5,-62", STEEL, 1)
    c.rect(-1.2, -67, 1.2, -64, INK)


@PAGE.painting((-12, -50, 12, 0), "#f0783a", 2, wrapped=True)
def cone(c: Canvas) -> None:
    for y in (-14, -30):
        c.rect(-13, y - 7, 13, y, BONE, 0.8)


@PAGE.painting((-10, -80, 10, 0), STEEL, 2.4, wrapped=True)
def bumper(c: Canvas) -> None:
    c.rect(-5, -81, -2, 1, "#ffffff")
    c.rect(1, -81, 2.6, 1, INK)
    c.rect(2.6, -81, 5, 1, IRON)
    marks.wear(c, RUST, 6, 1.8)
