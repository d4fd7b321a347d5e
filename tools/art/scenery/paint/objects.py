"""Paints street furniture and the army's stores."""

import numpy as np

from art.modelling.brush import CUT, Canvas, parse
from art.modelling.lettering import write
from art.modelling.palette import BONE, GORE, INK, RED, shade, tint
from art.scenery.paint.colours import GLASS, PALE, RUST, WOOD
from art.scenery.paint.damage import smash
from art.scenery.paint.easel import SQUARE, canvas

ORANGE = "#e8862a"
SHIRT = "-.2,0 -.42,-.12 -.36,-.32 -.24,-.26 -.25,-.8 -.05,-.74 .08,-.84 .25,-.78 .24,-.26 .36,-.34 .42,-.12 .2,0"
TROUSERS = "-.22,0 -.28,-.95 -.08,-.95 0,-.3 .1,-.92 .3,-.92 .22,0"
SHEET = "-.42,0 -.44,-.85 -.25,-.72 -.1,-.92 .1,-.7 .25,-.88 .44,-.8 .42,0"


def furniture() -> list[Canvas]:
    hazard = canvas("hazard", (0, 0, 7, 1), BONE)
    for x in np.arange(-1, 7, 1.4):
        hazard.shape([(x, 0), (x + 0.7, 0), (x + 1.2, 1), (x + 0.5, 1)], ORANGE)
    drum = canvas("drum", SQUARE, PALE)
    for y in (-0.35, 0.3, 0.85):
        drum.line([(-1, y), (1, y)], 0.06)
    drum.hatch((-1, -1), (1, -1), (0, 0.5), 16, 0.06)
    dumpster = canvas("dumpster", (0, 0, 2, 1.2), PALE)
    for x in (0.3, 0.77, 1.23, 1.7):
        dumpster.rect(x - 0.05, 0.1, x + 0.05, 1, shade(PALE, 0.25), 0.02)
    dumpster.rect(-0.1, 1, 2.1, 1.3, "#ffffff", 0.035)
    dumpster.drips(0.1, 1.9, 1, 0.5, 8, 0.035, RUST)
    dumpster.hatch((0, 0), (2, 0), (0.08, 0.32), 28, 0.035)
    vent = canvas("vent", (0, 0, 1.2, 1), PALE)
    vent.rect(0.02, 0.02, 1.18, 0.98, None, 0.06)
    vent.oval(0.48, 0.5, 0.35, 0.35, INK)
    for angle in (0.3, 2.4, 4.5):
        vent.stroke([(0.48, 0.5), (0.48 + 0.32 * np.cos(angle), 0.5 + 0.32 * np.sin(angle))], 0.16, shade(PALE))
    vent.hatch((0.92, 0.2), (0.92, 0.8), (0.2, 0), 5, 0.05)
    return [hazard, drum, dumpster, vent]


def washing() -> Canvas:
    c = canvas("washing", (0, -1, 4, 0), CUT)
    for x, cut, colour in (
        (0.5, SHIRT, BONE),
        (1.35, TROUSERS, "#7fa8e0"),
        (2.3, SHEET, PALE),
        (3.4, SHIRT, "#f0b0e0"),
    ):
        c.shape(parse(cut) + (x, 0), colour, 0.03)
        c.hatch((x - 0.15, -0.02), (x + 0.15, -0.02), (0.02, -0.35), 3, 0.025)
    c.splat(2.3, -0.28, 0.13)
    return c


def pump() -> Canvas:
    c = canvas("pump", (0, 0, 0.9, 1.7), ORANGE)
    c.rect(0, 0.85, 0.9, 1.7, BONE, 0.03)
    c.rect(0.12, 1.15, 0.78, 1.58, GLASS, 0.03)
    write(c, "00.0", 0.45, 1.27, 0.19, "#ffd98a", width=0.5, glow=True)
    for x in (0.22, 0.45, 0.68):
        c.oval(x, 1, 0.06, 0.06, "#3aa0a0", 0.02)
    write(c, "GAS", 0.45, 0.48, 0.22, BONE, width=0.6, weight=0.27)
    c.hatch((0, 0), (0.9, 0), (0.06, 0.3), 12, 0.035)
    return c


def shroud() -> Canvas:
    c = canvas("shroud", (-0.5, -1, 0.5, 1), "#f3f0e0")
    for side in c.both_sides():
        for y in np.arange(-0.8, 0.9, 0.3) + side * 0.06:
            c.shape([(0.5, y - 0.05), (0.12, y + 0.06), (0.5, y + 0.07)], "#b4b4d0")
            c.stroke([(0.52, y - 0.05), (0.3, y - 0.01), (0.1, y + 0.07)], 0.022)
    for x, y, r in ((0.05, 0.28, 0.24), (0, 0.8, 0.13)):
        c.blot(x, y, r * 1.3, r, RED)
        c.blot(x, y, r * 0.6, r * 0.45, GORE)
        c.specks(x, y, r * 1.8, r * 1.4, 10, 0.025, RED)
    return c


def vending_machine() -> Canvas:
    c = canvas("vending", (0, 0, 1, 1.9), "#3aa0a0")
    c.rect(0.08, 0.5, 0.72, 1.45, "#b8f0e0", 0.03, glow=True)
    for y in (0.56, 0.86, 1.16):
        for x in (0.14, 0.28, 0.42, 0.56):
            c.rect(x, y, x + 0.1, y + 0.2, c.random.choice((ORANGE, GLASS, "#ee8cff")), 0.012)
    smash(c, 0.45, 0.95, 0.2)
    write(c, "FIZZ", 0.5, 1.58, 0.2, BONE, width=0.72, weight=0.25, slant=0.2, glow=True)
    c.rect(0.8, 0.9, 0.92, 1.3, GLASS, 0.02)
    c.rect(0.15, 0.18, 0.65, 0.36, INK)
    return c


def stores() -> list[Canvas]:
    crate = canvas("crate", SQUARE, WOOD)
    for y in (-0.4, 0, 0.4):
        crate.stroke([(-0.9, y), (0.9, y)], 0.05)
    crate.shape("-.8,-.55 .55,.8 .8,.55 -.55,-.8", tint(WOOD, 0.15), 0.04)
    for side in (-1, 1):
        crate.rect(-1, side, 1, side * 0.72, tint(WOOD, 0.2), 0.05)
        crate.rect(side, -1, side * 0.72, 1, tint(WOOD, 0.2), 0.05)
    concrete = canvas("concrete", (0, 0, 2.25, 1), "#c4c2cf")
    concrete.rect(0, 0.62, 2.25, 0.88, INK)
    for x in np.arange(-0.2, 2.3, 0.45):
        concrete.shape([(x, 0.64), (x + 0.23, 0.64), (x + 0.41, 0.86), (x + 0.18, 0.86)], "#f0d060")
    concrete.crack(1.5, 0.62, -1.9, 0.6, 0.03)
    concrete.specks(1.1, 0.35, 1.1, 0.25, 24, 0.014)
    concrete.hatch((0, 0), (2.25, 0), (0.06, 0.2), 26, 0.03)
    concrete.rect(0.01, -0.1, 2.24, 0.99, None, 0.035)
    sandbag = canvas("sandbag", SQUARE, PALE)
    sandbag.rect(-1, -1, 1, -0.45, shade(PALE, 0.3))
    sandbag.hatch((-0.9, -1), (0.9, -1), (0.1, 0.8), 9, 0.09)
    sandbag.rect(-1, -1, 1, 1, None, 0.13)
    tarpaulin = canvas("tarpaulin", (0, 0, 4, 2), PALE)
    for _ in range(9):
        tarpaulin.blot(tarpaulin.between(0, 4), tarpaulin.between(0, 2), 0.55, 0.28, shade(PALE, 0.28))
    for x in np.linspace(0, 4, 5):
        tarpaulin.stroke([(x, -0.2), (x + 0.03, 1), (x, 2.2)], 0.06)
        tarpaulin.stroke([(x + 0.1, 0.9), (x + 0.5, 0.68), (x + 0.9, 0.9)], 0.035)
        tarpaulin.line([(x, 0.02), (x + 0.25, 0.2), (x + 0.5, 0.02), (x + 0.75, 0.2), (x + 1, 0.02)], 0.025)
    return [crate, concrete, sandbag, tarpaulin]


def paint() -> list[Canvas]:
    return [*furniture(), washing(), pump(), shroud(), vending_machine(), *stores()]
