"""Paints the things with faces: pumpkins, the scarecrow and Dr. Grisel's poster."""

import numpy as np

from art.barn.paint.easel import blade, canvas
from art.barn.palette import BOTTLE, CANDLE, HUSK, LEAF, OCHRE, PUMPKIN, STRAW, TAR, VERMILION
from art.modelling.brush import CUT, Canvas
from art.modelling.lettering import write
from art.modelling.palette import BONE, GORE, INK, mix, shade

SACKING, COAT = "#d8b47c", "#6a56a8"


def _rind(name: str) -> Canvas:
    c = canvas(name, (-2, 0, 2, 1), PUMPKIN)
    for x in np.linspace(-2, 2, 11):
        c.line([(x + 0.05, 0), (x + 0.05, 1)], 0.12, mix(PUMPKIN, GORE, 0.3))
        c.stroke([(x, -0.2), (x, 0.5), (x, 1.2)], 0.035)
    return c


def jack() -> Canvas:
    c = _rind("jack")
    grin = "0,.36 .09,.42 .17,.35 .28,.44 .36,.39 .52,.5 .4,.3 .3,.25 .23,.3 .14,.2 .06,.26 0,.2"
    for ink in (0.05, 0):
        for _ in c.both_sides():
            for cut in (".08,.54 .42,.7 .36,.53", grin, "0,.52 .05,.45 0,.45"):
                c.shape(cut, CANDLE, ink, glow=True)
    return c


def scarecrow() -> Canvas:
    c = canvas("scarecrow", (-1.1, 0, 1.1, 2.4), CUT)
    for side in c.both_sides():
        for turn in np.linspace(-1.2, 0.4, 6):
            blade(c, [(0.76, 1.44), (0.8 + 0.27 * np.cos(turn), 1.44 + 0.3 * np.sin(turn))], 0.045, STRAW, 0.012)
        for x in np.linspace(0.08, 0.3, 5):
            blade(c, [(0.2, 0.36), (x + 0.03 * side, 0.02)], 0.045, STRAW, 0.012)
        c.shape("0,.95 .27,.95 .33,.3 .25,.36 .2,.25 .1,.33 0,.7", "#3f7a8c", 0.028)
        sleeve = ".1,1.62 .45,1.56 .84,1.57 .8,1.42 .85,1.2 .7,1.28 .62,1.05 .52,1.26 .42,1.1 .32,1.25"
        c.shape(sleeve + " .42,.62 .28,.76 .22,.55 .12,.78 0,.72 0,1.55", COAT, 0.03)
        c.hatch((0.3, 1.54), (0.75, 1.54), (-0.03, -0.2), 7, 0.022)
        c.hatch((0.3, 0.85), (0.27, 1.2), (-0.14, 0.04), 6, 0.022)
    c.shape("-.1,1.56 .1,1.56 .13,1.2 0,.95 -.12,1.2", OCHRE, 0.025)
    for x in np.linspace(-0.14, 0.14, 6):
        blade(c, [(x * 0.3, 1.45), (x, c.between(1, 1.15))], 0.04, STRAW, 0.01)
    c.rect(-0.62, 1.33, -0.45, 1.48, PUMPKIN, 0.018)
    c.line("-.3,.95 0,.9 .3,.96", 0.04, HUSK)
    c.shape("-.24,1.48 -.1,1.64 .12,1.64 .27,1.5 .1,1.53 0,1.45 -.1,1.53", SACKING, 0.025)
    c.shape("0,1.6 .2,1.68 .27,1.9 .14,2.08 -.12,2.08 -.24,1.88 -.17,1.68", SACKING, 0.03, smooth=True)
    for _ in c.both_sides():
        c.blot(0.11, 1.88, 0.085, 0.08, INK, torn=True)
        c.shape(".05,1.86 .16,1.91 .13,1.84", CANDLE, glow=True)
    c.stroke("-.19,1.78 -.08,1.7 .08,1.7 .21,1.79", 0.04)
    for x in np.linspace(-0.13, 0.14, 6):
        c.line([(x, 1.665 + x * x * 2), (x, 1.745 + x * x * 2)], 0.014)
    c.shape("-.52,1.9 -.22,2.05 -.14,2.3 .1,2.37 .36,2.22 .15,2.24 .22,2.08 .54,2.04 .2,1.97 -.15,1.96", TAR, 0.028)
    c.line("-.2,2.07 .2,2.1", 0.05, OCHRE)
    return c


def poster() -> Canvas:
    c = canvas("poster", (0, 0, 6, 3), BONE)
    for turn in np.linspace(0, 6.28, 14, endpoint=False):
        rays = [(1.1 + 7 * np.cos(a), 1.4 + 7 * np.sin(a)) for a in (turn, turn + 0.22)]
        c.shape([(1.1, 1.4), *rays], HUSK)
    c.rect(0, 0, 6, 0.75, BOTTLE, 0.05)
    c.oval(1.1, 1.6, 0.52, 1.15, VERMILION, 0.07)
    for y in np.arange(0.8, 2.6, 0.22):
        half = 0.5 * np.sqrt(1 - ((y - 1.6) / 1.15) ** 2)
        c.stroke([(1.1 - half, y), (1.1, y - 0.05), (1.1 + half, y)], 0.035, GORE)
    for x in (0.9, 1.3):
        c.oval(x, 2.05, 0.15, 0.2, "#ffffff", 0.04)
        c.oval(x + 0.03, 2.02, 0.05, 0.06, INK)
    c.shape(".72,1.68 1.1,1.58 1.48,1.68 1.35,1.3 .85,1.3", "#ffffff", 0.05)
    c.hatch((0.85, 1.62), (1.35, 1.62), (0, -0.32), 5, 0.035)
    for side in (-1, 1):
        blade(c, [(1.1, 0.2), (1.1 + side * 0.5, 0.85), (1.1 + side * 0.95, 1.5)], 0.36, LEAF, 0.04)
    write(c, "HOME OF", 3.9, 2.35, 0.32, INK, width=2.2, weight=0.22)
    for colour, weight in ((INK, 0.32), (VERMILION, 0.2)):
        write(c, "VERMILION", 3.95, 1.2, 0.8, colour, width=3.5, weight=weight, slant=0.12)
    write(c, "IT GROWS ON YOU", 3.8, 0.22, 0.32, BONE, width=3.8, weight=0.22)
    c.blot(5.8, 2.85, 0.5, 0.4, shade(OCHRE, 0.5), 0.03, torn=True)
    c.rect(0, 0, 6, 3, None, 0.12)
    return c


def paint() -> list[Canvas]:
    return [_rind("pumpkin"), jack(), scarecrow(), poster()]
