"""The Harvester's paintings: pumpkin, sackcloth, straw, an old blue coat and red roots."""

import numpy as np

from art.bosses import marks
from art.bosses.marks import HEAT, IRON, RUST, SCORCH, STEEL
from art.bosses.pages import Page
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import GORE, INK, MAW, RED, shade, tint

PAGE = Page(2)
COAT = "#6aaee6"
CAPE = "#b04a80"
PUMPKIN = "#e8661a"
SACK = "#cfae78"
STRAW = "#ecd06a"
WOOD = "#9a6a48"
ROOT = "#dc3040"
HUSK = "#a9b45c"
FELT = "#b98446"
CROW = "#39346a"
# The scythe's blade, from its heel to its point.
BLADE_BACK = ((-10, 12), (25, 24), (65, 26), (105, 15), (140, -10), (166, -52))
BLADE_EDGE = ((-10, -22), (25, -15), (62, -13), (98, -18), (132, -31), (166, -52))


def weave(c: Canvas, ground: str, count: int) -> None:
    for _ in range(count):
        x, y = marks.anywhere(c)
        c.hatch((x - 2, y - 3), (x + 2, y - 3), (0, 7), 3, 0.6, shade(ground, 0.55))
        c.hatch((x - 3, y - 2), (x - 3, y + 2), (7, 0), 3, 0.6, shade(ground, 0.55))


def patch(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    corners = np.array([(-1, -1.1), (1.1, -0.9), (0.9, 1.1), (-1.1, 0.9), (-1, -1.1)]) * size + (x, y)
    c.shape(corners, colour)
    for share in (-0.45, 0.35):
        c.line([(x + share * size, y - size), (x + share * size, y + size)], size * 0.22, shade(colour))
        c.line([(x - size, y + share * size), (x + size, y + share * size)], size * 0.22, shade(colour))
    marks.stitches(c, corners, 4.5, 1.6)


def bird(c: Canvas, size: float, spread: bool) -> None:
    """A crow seen from the front, about the origin."""
    wing = [(2, 4), (9, 12), (19, 17), (16, 10), (19, 8), (14, 5), (16, 1), (10, 0), (10, -4), (3, -4)]
    for _ in c.both_sides():
        if spread:
            c.shape(np.array(wing) * size, CROW, 0.8)
            c.stroke(np.array([(4, 4), (9, 9), (16, 13)]) * size, 1, COAT)
        c.shape(np.array([(0, 8), (4, 5), (5, -3), (2, -9), (4, -15), (0, -13)]) * size, CROW)
    c.oval(0, 9 * size, 3.6 * size, 3.6 * size, CROW, 0.6)
    c.shape(np.array([(2, 11), (10, 9), (4, 8.4), (8, 5.5), (2, 7)]) * size, STRAW, 0.5)
    c.oval(0.8 * size, 10 * size, 1.1 * size, 1.1 * size, RED, glow=True)


@PAGE.painting((-60, -130, 60, 0), CAPE, 2.4, wrapped=True)
def cape(c: Canvas) -> None:
    marks.creases(c, CAPE, 9, 1.3)
    patch(c, 22, -36, 7, COAT)
    c.hatch((-60, 0), (60, 0), (0, -24), 30, 2.6)
    marks.border(c, 3)
    marks.hem(c, 72, 6, 4)


@PAGE.painting((-75, -110, 75, 0), COAT, 2.2, wrapped=True)
def tails(c: Canvas) -> None:
    marks.creases(c, COAT, 11, 1.2)
    patch(c, -58, -34, 8, SACK)
    patch(c, 55, -44, 8, "#b8763a")
    marks.border(c, 3)
    marks.hem(c, 50, 9, 4)


@PAGE.painting((-58, -54, 58, 56), COAT, 2.6)
def coat(c: Canvas) -> None:
    marks.creases(c, COAT, 10)
    weave(c, COAT, 16)
    c.shape("-24,57 24,57 31,10 27,-28 14,-55 -14,-55 -27,-28 -31,10", MAW, 2)
    c.hatch((-22, -54), (22, -54), (0, 22), 12, 2.6, STRAW)
    for _ in c.both_sides():
        c.shape("22,56 46,44 38,32 44,26 30,-4 27,26", tint(COAT, 0.22), 1.5)
    patch(c, 40, -8, 7, "#b8763a")


@PAGE.painting((-48, -24, 48, 38), PUMPKIN, 4.2)
def pumpkin(c: Canvas) -> None:
    rind(c)
    c.blot(0, 13, 27, 27, MAW, 1.5, torn=True)
    marks.blaze(c, 0, 12, 19, 20)
    for _ in c.both_sides():
        c.shape("13,-4 26,9 42,19 40,2 29,-5", HEAT[2], 2.8, glow=True)
        c.shape("21,-1 37,12 36,3 28,-2", HEAT[4], glow=True)


@PAGE.painting((-48, -40, 48, 4), PUMPKIN, 3)
def chin(c: Canvas) -> None:
    rind(c)
    c.drips(-16, 18, -18, 20, 5, 2)


def rind(c: Canvas) -> None:
    marks.wear(c, "#b8561c", 9, 2.5)
    for x in (-40, -30, -15, 0, 15, 30, 40):
        rib = np.array([(x * 0.35, 38), (x * 0.85, 22), (x * 1.05, 0), (x * 0.85, -24), (x * 0.35, -40)])
        c.stroke(rib + (1.6, 0), 5, "#c2501a")
        c.stroke(rib - (4, 0), 1.8, "#ffab4a")
        c.stroke(rib, 1.3)


@PAGE.painting((-52, -24, 52, 40), SACK, 3.8)
def hood(c: Canvas) -> None:
    weave(c, SACK, 46)
    c.hatch((-48, 40), (48, 40), (0, -17), 30, 2.2)
    for _ in c.both_sides():
        c.shape("3,2 18,15 40,27 39,6 27,-3 13,-3", INK)
        c.shape("9,2 20,11 35,20 34,8 25,1", HEAT[0], glow=True)
        c.shape("15,3.5 30,14 29,7.5 24,3.5", HEAT[2], glow=True)
        c.stroke("4,9 16,21 34,31", 1.6)
    marks.stitches(c, "2,40 -2,20 1,4 -1,-8", 4.5, 2.6)
    edge = [(x, -5 + 0.006 * x * x - (3 + c.between(0, 4)) * (i % 2)) for i, x in enumerate(np.linspace(-53, 53, 25))]
    edge = [(x, min(y, -3) - max(0, abs(x) - 42) * 1.6) for x, y in edge]
    c.shape([*edge, (53, -30), (-53, -30)], CUT)
    c.line(edge, 1.5)


@PAGE.painting((-12, -54, 168, 28), STEEL, 2.6)
def blade(c: Canvas) -> None:
    back, edge = np.array(BLADE_BACK, float), np.array(BLADE_EDGE, float)
    bevel = edge + (back - edge) * 0.36
    c.shape([*back + (0, 4), *(edge + (back - edge) * 0.72)[::-1]], IRON)
    marks.wear(c, RUST, 20, 4)
    c.shape([*bevel, *edge[::-1] - (0, 4)], "#dcecf4", glow=True)  # the edge gleams even from below
    c.line(bevel, 1)
    for x, y, size in ((146, -34, 15), (116, -22, 10), (78, -14, 6)):
        c.blot(x, y, size * 1.5, size, RED, torn=True)
        c.specks(x - 10, y + 8, 18, 8, 12, 1.3, RED)
    for x, y in ((40, -15), (56, -14), (96, -18)):
        c.shape([(x - 3, y - 1), (x + 3, y - 1), (x + 1, y + 8)], INK)
    marks.rivets(c, "0,4 0,-10 12,-2", 2.2)


@PAGE.painting((-34, -44, 34, 36), COAT, 3)
def bib(c: Canvas) -> None:
    marks.creases(c, COAT, 6, 0.9)
    weave(c, COAT, 8)
    patch(c, -16, -12, 7, HUSK)
    c.stroke("2,36 -2,10 3,-14 -1,-44", 6)
    c.stroke("1,28 -2,10 3,-14 0,-34", 1.8, HEAT[0], glow=True)
    for y in (22, 6, -10, -25):
        for slant in (4, -4):
            c.line([(-9, y - slant), (9, y + slant)], 3)
            c.line([(-9, y - slant), (9, y + slant)], 1.7, SACK)


@PAGE.painting((-20, -32, 20, 32), SCORCH, 3.6, glow=True)
def cob(c: Canvas) -> None:
    for row, y in enumerate(np.arange(-30, 32, 5.4)):
        for a in np.linspace(-1.3, 1.3, 7) + 0.1 * (-1) ** row:
            x = 19 * np.sin(a) * (1 - (y / 44) ** 2)
            heat = int(np.clip(5.1 - np.hypot(x / 4.6, y / 7.5) + c.between(-0.4, 0.4), 0, 4))
            c.oval(x, y, 3.4 * np.cos(a * 0.8), 2.6, HEAT[heat], glow=True)


@PAGE.painting((-26, -26, 26, 26), HEAT[0], 3.4, glow=True)
def caged_fire(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 29, 29)
    bird(c, 0.85, True)
    marks.blaze(c, 0, 0, 4.5, 5.5)


@PAGE.painting((-22, -22, 22, 22), HEAT[0], 3.4, glow=True)
def fire(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 23, 23)


@PAGE.painting((-22, -22, 22, 22), HEAT[0], 3.4, glow=True)
def knot(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 22, 22)
    marks.veins(c, 0, 0, 22, 8, GORE)


@PAGE.painting((-40, -30, 40, 30), HEAT[2], 2.4, glow=True)
def gullet(c: Canvas) -> None:
    c.oval(0, -8, 27, 16, HEAT[3], glow=True)
    c.blot(0, -29, 30, 12, HEAT[0], torn=True)
    c.blot(0, -30, 22, 9, MAW, torn=True)


@PAGE.painting((-60, -75, 60, 0), SACK, 2.2, wrapped=True)
def shroud(c: Canvas) -> None:
    weave(c, SACK, 30)
    marks.creases(c, SACK, 10, 0.7)
    c.blot(-2, -46, 7, 12, INK, torn=True)
    for x, y in ((-4, -42), (0, -43), (-3, -51), (1, -50)):
        c.oval(x, y, 0.9, 1.4, RED, glow=True)
    c.drips(-6, 2, -56, 14, 3, 1.2)
    marks.hem(c, 12, 12)


@PAGE.painting((-32, -66, 32, 0), COAT, 2.4, wrapped=True)
def sleeve(c: Canvas) -> None:
    marks.creases(c, COAT, 6)
    weave(c, COAT, 6)
    patch(c, 2, -36, 6, SACK)


@PAGE.painting((-20, -44, 20, 0), CUT, 3.6, wrapped=True)
def straw(c: Canvas) -> None:
    for i, x in enumerate((-1, 0.9, -0.6, 0.55, -0.25, 0.2, -0.8, 0.7, 0, -0.4, 0.35)):
        tip = (x * 18, -c.between(36, 43) if i < 6 else -c.between(22, 32))
        stalk = [(x * 5 - 2.5, 1), (x * 11 - 2.6, -15), tip, (x * 11 + 2.6, -15), (x * 5 + 2.5, 1)]
        c.shape(stalk, ("#d6a53e", STRAW, tint(STRAW))[i // 4], 0.55)


@PAGE.painting((-22, -22, 22, 22), CUT, 3.4, wrapped=True)
def crow(c: Canvas) -> None:
    bird(c, 1.1, True)


@PAGE.painting((-12, -120, 12, 0), WOOD, 2.6, wrapped=True)
def timber(c: Canvas) -> None:
    marks.grain(c, WOOD, 30)


@PAGE.painting((-14, -80, 14, 0), ROOT, 2.6, wrapped=True)
def root(c: Canvas) -> None:
    marks.grain(c, ROOT, 21)
    for y in range(-72, 0, 17):
        c.stroke([(-14, y + 1), (0, y - 1.5), (14, y + 1)], 1.4)
        c.stroke([(-14, y + 3), (0, y + 0.5), (14, y + 3)], 1.4, "#f08a78")


@PAGE.painting((-26, -30, 26, 30), HUSK, 2.6)
def husk(c: Canvas) -> None:
    marks.grain(c, HUSK, 24)
    for path in ("-2,30 -14,6 -4,-30", "4,30 13,0 2,-30", "-20,20 2,-4 10,-28"):
        c.stroke(path, 1.8)
    c.line("-27,1 0,-3 27,1", 5.4)
    c.line("-27,1 0,-3 27,1", 3.2, SACK)


@PAGE.painting((-50, -56, 50, 0), FELT, 2.2, wrapped=True)
def felt(c: Canvas) -> None:
    marks.creases(c, FELT, 9, 0.9)
    patch(c, 9, -28, 5, HUSK)
    c.rect(-51, -54, 51, -40, CAPE, 1.2)
    c.hatch((-50, -54), (50, -54), (3, 10), 28, 1)


@PAGE.painting((-90, -30, 90, 0), FELT, 2.4, wrapped=True)
def brim(c: Canvas) -> None:
    for y in range(-4, -24, -4):
        c.line([(-91, y), (91, y)], 0.5)
        c.hatch((-90, y), (90, y), (2.5 * (-1) ** (y // 4), 4), 60, 0.9, shade(FELT, 0.55))
    c.hatch((-90, 0), (90, 0), (0, -13), 70, 2.2)
    marks.hem(c, 7, 19)
