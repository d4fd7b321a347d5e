"""The Surgeon's paintings: theatre green, enamel and steel, and a great deal of blood."""

import numpy as np

from art.bosses import marks
from art.bosses.marks import HEAT, IRON, RUST, SCORCH, STEEL, around
from art.bosses.pages import Page
from art.cast.marks import fold
from art.modelling.brush import CUT, Canvas
from art.modelling.lettering import write
from art.modelling.palette import BONE, GORE, INK, MAW, PAPER, RED, mix, shade

PAGE = Page(0)
GOWN = "#5fe6a4"
PALLOR = "#e6dcea"
ENAMEL = "#eef3ea"
GAUZE = "#e9e2c8"
VENOM = "#8dff3c"
MASK = "#a9e4ee"


@PAGE.painting((-58, -58, 58, 58), STEEL)
def saw(c: Canvas) -> None:
    c.oval(0, 0, 58, 58, "#f2fbff")
    c.oval(0, 0, 43, 43, STEEL, 1)
    for turn in (20, 140, 260):
        ways = around(24, turn)
        c.shape([(0, 0), *ways[:3] * 42], "#f2fbff")
        c.shape([(0, 0), *ways[4:7] * 42], shade(STEEL, 0.3))
    for turn in range(0, 360, 40):
        c.stroke(around(30, turn)[:5] * c.between(25, 40), 0.9)
    for turn, reach in ((0, 30), (52, 40), (95, 34), (190, 28), (232, 41), (290, 38)):
        ways = around(30, turn)[:6]
        c.shape([*ways * 60, *ways[::-1] * np.array([[54], [reach], [48], [reach + 5], [50], [52]])], RED)
        c.stroke(ways * np.linspace(52, 44, 6)[:, None], 2.6, GORE)
        c.specks(ways[2, 0] * 32, ways[2, 1] * 32, 8, 8, 9, 1.3, RED)
    for x, y in around(6):
        c.oval(x * 31, y * 31, 3, 3, INK)
    c.oval(0, 0, 25, 25, INK)


@PAGE.painting((-46, -50, 46, 54), GOWN)
def gown(c: Canvas) -> None:
    marks.wear(c, shade(GOWN, 0.2), 10)
    for _ in c.both_sides():
        for path in ("44,32 34,22 24,20", "40,14 33,2 27,-2", "33,-12 24,-28 12,-38", "38,41 28,33 17,33"):
            fold(c, path, 1.2, GOWN)
        c.hatch((39, 20), (20, -42), (-7, 2), 20, 1.1)
    c.shape("-20,54 -15,38 0,26 15,38 20,54", PALLOR, 1.5)
    c.hatch((-14, 50), (14, 50), (0, -14), 9, 1.2)
    c.drips(-18, 18, -22, 30, 8, 2.6)
    c.blot(0, -10, 31, 36, RED, 1.4, torn=True)
    c.oval(0, -11, 24, 28, MAW)
    for _ in c.both_sides():
        for y in (12, 2, -8, -18, -27):
            rib = [(30 - abs(y + 2) * 0.3, y + 4), (23, y + 1), (14, y - 3)]
            c.stroke(rib, 6)
            c.stroke(rib, 3.6, BONE)
    c.splat(30, 30, 4)


@PAGE.painting((-80, -90, 80, 0), GOWN, 3.2, wrapped=True)
def skirt(c: Canvas) -> None:
    marks.wear(c, shade(GOWN, 0.2), 14)
    c.blot(2, -4, 26, 18, RED, torn=True)
    c.drips(-22, 26, -8, 62, 9, 3.2)
    marks.creases(c, GOWN, 12)
    for x, y in ((-38, -42), (42, -34), (-62, -30), (18, -58)):
        c.splat(x, y, 5)
    c.hatch((-80, 0), (80, 0), (0, -14), 46, 1.5)
    marks.hem(c, 42, 11, 4)


@PAGE.painting((-40, -40, 40, 40), ENAMEL, 4.4)
def lamp(c: Canvas) -> None:
    marks.wear(c, RUST, 16, 2.5)
    c.oval(0, 0, 34.5, 34.5, "#232a4a", 1.6)
    for x, y in around(8, 22.5) * 27:
        c.oval(x, y, 6.8, 6.8, STEEL, 0.9)
        dead = x > 20 and y > 0
        c.oval(x, y, 5.2, 5.2, MAW if dead else "#4fd6f0", 0.6, glow=not dead)
        if dead:
            c.drips(x - 2, x + 2, y - 3, 12, 2, 1.6)
        else:
            c.oval(x, y, 3.6, 3.6, "#f4ffff", glow=True)
    c.oval(0, 0, 20.5, 20.5, INK)
    c.crack(-30, 27, -0.7, 16, 1.2)
    c.drips(-12, 4, 40, 9, 4, 1.8)


@PAGE.painting((-30, -47, 30, 32), mix(GOWN, ENAMEL, 0.25), 3.4)
def bib(c: Canvas) -> None:
    marks.creases(c, GOWN, 6, 0.8)
    c.blot(1, -2, 15, 20, RED, torn=True)
    c.drips(-11, 12, -8, 34, 6, 2.4)
    c.specks(0, 0, 24, 26, 26, 1.1, RED)
    c.stroke("0,14 1,-4 0,-28", 5, GORE)
    for path in ("-19,27 0,10 19,27", "0,10 1,-10 0,-34"):
        marks.stitches(c, path, 5, 3.4, ENAMEL)
    c.line("-30,30.5 30,30.5", 2)


@PAGE.painting((-20, -80, 20, 0), PALLOR, 2.8, wrapped=True)
def sinew(c: Canvas) -> None:
    marks.grain(c, PALLOR, 22)
    c.wound(3, -46, 5, 9, 0.9)
    marks.stitches(c, "-8,-14 -4,-30 -9,-40", 4, 2.6)
    for y in (-62, -68, -74):
        c.shape([(-21, y), (21, y + 3), (21, y - 3), (-21, y - 6)], GAUZE, 0.8)
    c.splat(-3, -68, 3)


@PAGE.painting((-20, -80, 20, 0), GAUZE, 2.8, wrapped=True)
def bandage(c: Canvas) -> None:
    for i, y in enumerate(range(2, -86, -7)):
        slant = 4 * (-1) ** (i // 2)
        c.shape([(-21, y - slant), (21, y + slant), (21, y - 14), (-21, y - 14)], shade(GAUZE, 0.13 * (i % 3)), 0.9)
    for x, y in ((2, -16), (-6, -48), (9, -62)):
        c.splat(x, y, 4.5)


@PAGE.painting((-12, -56, 12, 0), "#dff6f2", 3.6, wrapped=True)
def syringe(c: Canvas) -> None:
    c.rect(-13, -52, 13, -20, VENOM, glow=True)
    c.rect(3, -52, 9, -20, "#35c93a", glow=True)
    c.specks(0, -36, 8, 12, 9, 0.9, "#eaffc0")
    c.rect(-13, -20, 13, -16, INK)
    c.rect(-1, -16, 1, 0, IRON)
    for i, y in enumerate(range(-48, -20, 4)):
        c.line([(-4, y), (1 if i % 2 else -1, y)], 0.7)
    c.rect(-13, -57, 13, -49, STEEL, 0.9)
    c.rect(-13, -7, 13, 1, STEEL, 0.9)


@PAGE.painting((-26, -26, 26, 26), STEEL, 3.4)
def cowl(c: Canvas) -> None:
    c.oval(0, 0, 26, 26, ENAMEL)
    ways = around(20)
    for i in range(0, 20, 2):
        c.shape([ways[i] * 27, ways[i + 1] * 27, ways[(i + 2) % 20] * 17, ways[i + 1] * 17], INK)
    c.oval(0, 0, 17, 17, "#3d8fa6", 1.4)
    for y in (-9, -3, 3, 9):
        c.line([(-12 + abs(y) / 2, y), (12 - abs(y) / 2, y)], 3)
        c.line([(-8 + abs(y) / 2, y), (8 - abs(y) / 2, y)], 0.8, HEAT[0], glow=True)
    c.splat(11, 13, 3.5)


@PAGE.painting((-24, -30, 24, 30), "#6f86b8", 3.4)
def pouch(c: Canvas) -> None:
    marks.creases(c, "#6f86b8", 5, 0.7)
    c.rect(-13, -12, 13, 12, PAPER, 1.1)
    c.oval(0, 3, 6.5, 6, INK)
    c.rect(-3.5, -6, 3.5, 0, INK)
    for _ in c.both_sides():
        c.oval(2.7, 2.4, 1.8, 2, PAPER)
        c.line("1.2,-6.5 1.2,-3.4", 0.6, PAPER)
    c.line("-9,-9 9,-9", 1)
    for y in (-19, 19):
        c.rect(-25, y - 2.5, 25, y + 2.5, "#5b3a34", 1)
        c.rect(-3, y - 3.5, 3, y + 3.5, STEEL, 1)
    c.splat(12, 10, 3)


@PAGE.painting((-22, -28, 22, 28), HEAT[0], 3.4, glow=True)
def drip_bag(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 22, 27)
    for i, y in enumerate(range(-16, 20, 5)):
        c.line([(-14, y), (-7 if i % 2 else -10, y)], 1, SCORCH)
    for x, y, r in ((8, 10, 3), (11, -4, 2), (5, -14, 2.5), (2, 17, 1.6)):
        c.oval(x, y, r, r, HEAT[1], glow=True)
        c.oval(x, y, r * 0.7, r * 0.7, HEAT[4], glow=True)


@PAGE.painting((-22, -26, 22, 24), HEAT[0], 3.6, glow=True)
def heart(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 21, 24)
    marks.veins(c, 0, 0, 22, 7)
    c.stroke("8,21 2,13 -8,11 -18,4", 1.6, SCORCH)
    for x, y in around(9, 10):
        c.line([(x * 16, y * 19), (x * 23, y * 26)], 1.4)


@PAGE.painting((-22, -22, 22, 22), HEAT[0], 3.6, glow=True)
def motor(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 22, 22)
    for way, next_way in zip(around(10), around(10, 14)):
        c.shape([way * 23, next_way * 23, next_way * 15.5, way * 15.5], SCORCH, 0.7)


@PAGE.painting((-21, -21, 21, 21), HEAT[0], 4, glow=True)
def bulb(c: Canvas) -> None:
    marks.blaze(c, 0, 0, 21, 21)
    marks.veins(c, 0, 0, 20, 9)
    c.stroke("0,11 0,0 0,-11", 3.6)


@PAGE.painting((-22, -22, 22, 22), STEEL, 4)
def shutter(c: Canvas) -> None:
    inner, outer = around(7, 70) * 7, around(7) * 34
    for i in range(7):
        c.shape([inner[i], outer[i], outer[(i + 1) % 7], inner[(i + 1) % 7]], shade(STEEL, 0.18 * (i % 3)), 1.1)
    c.oval(0, 0, 8, 8, INK)
    c.oval(0, 0, 5.6, 5.6, RED, glow=True)
    c.stroke("0,5.5 0,0 0,-5.5", 2.2)
    c.oval(-2.4, 2.4, 1.1, 1.1, "#ffffff", glow=True)
    c.drips(-3, 3, -7, 15, 3, 1.5)


@PAGE.painting((-28, -30, 28, 6), MASK, 5)
def mask(c: Canvas) -> None:
    for y in (-1, -6, -11):
        fold(c, f"-27,{y + 3} 0,{y - 1} 27,{y + 3}", 0.6, MASK)
    c.line("-28,4.5 28,4.5", 2.4, ENAMEL)
    c.shape("-21,-6 -12,-12 0,-13 12,-12 21,-6 16,-20 0,-32 -16,-20", RED, smooth=True)
    c.specks(0, -10, 20, 5, 12, 0.7, RED)
    c.shape("-19,-9 -10,-15 0,-16.5 10,-15 19,-9 14,-24 0,-34 -14,-24", MAW, 0.9)
    marks.fangs(c, (-15, -12.5), (-2.2, -16.5), 4, 9)
    marks.fangs(c, (2.2, -16.5), (15, -12.5), 4, 9)


@PAGE.painting((-25, -44, 25, 0), GOWN, 3, wrapped=True)
def sleeve(c: Canvas) -> None:
    marks.creases(c, GOWN, 6, 0.8)
    c.splat(4, -18, 4)
    marks.hem(c, 16, 6)


@PAGE.painting((-13, -36, 13, 0), CUT, 4, wrapped=True)
def blood_bag(c: Canvas) -> None:
    c.line("0,0 0,-6", 1.4)
    c.shape("-8,-5 8,-5 11,-9 11,-28 3,-33 -3,-33 -11,-28 -11,-9", "#dff6f2", 1.6)
    c.shape("-9.5,-13 9.5,-11 9.5,-27 2,-31.5 -2,-31.5 -9.5,-27", RED)
    c.rect(-5.5, -25, 5.5, -16, PAPER, 0.6)
    write(c, "O-", 0, -23, 5, INK)
    c.line("0,-33 0,-36", 2)


@PAGE.painting((-4, -60, 4, 0), CUT, 4, wrapped=True)
def tape(c: Canvas) -> None:
    c.shape("-3,1 3,1 2,-20 3.2,-40 1,-59 -1,-52 -2,-40 -3,-20", GAUZE, 1)
    c.stroke("0,-30 1,-44 0.6,-56", 2.4, RED)


@PAGE.painting((-8, -60, 8, 0), STEEL, 3, wrapped=True)
def chrome(c: Canvas) -> None:
    c.rect(-3.5, -61, -1, 1, "#ffffff")
    c.rect(2, -61, 4, 1, IRON)
    marks.wear(c, RUST, 4, 2)
    c.drips(-5, 5, 0, 22, 3, 1.6)
