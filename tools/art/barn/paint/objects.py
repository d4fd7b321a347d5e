"""Paints the farm's machinery, its tools and its churchyard."""

import numpy as np

from art.barn.paint.easel import blade, canvas
from art.barn.palette import AMBER, CANDLE, INDIGO, LEAF, PUMPKIN, STRAW, VERMILION, WHITEWASH, WOOD, ZINC
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import INK, RED, shade
from art.scenery.paint.colours import PALE, RUST
from art.scenery.paint.easel import SQUARE


def machinery() -> list[Canvas]:
    metal = canvas("metal", (0, 0, 3, 2), PALE)
    metal.rect(0, 0, 3, 0.4, shade(PALE, 0.25))
    for _ in range(9):
        metal.blot(metal.between(0, 3), metal.between(0, 0.45), 0.25, 0.16, RUST, torn=True)
    metal.drips(0.2, 2.8, 2, 0.6, 7, 0.04, RUST)
    metal.hatch((0, 0), (3, 0), (0.1, 0.42), 30, 0.035)
    metal.stroke(".2,1.62 1.5,1.66 2.8,1.6", 0.07, "#ffffff")
    for x in (0.95, 2.1):
        metal.line([(x, 0), (x, 2)], 0.022)
        for y in np.arange(0.55, 2, 0.3):
            metal.oval(x + 0.08, y, 0.022, 0.028, INK)
    tread = canvas("tread", (0, 0, 14, 6), "#3c3654")
    for x in range(-1, 15):
        tread.line([(x, 1), (x + 0.6, 1.7), (x, 2.2), (x + 0.2, 3.2)], 0.42)
    tread.rect(-1, 4, 15, 7, STRAW, 0.22)
    for x in range(1, 14, 2):
        tread.oval(x, 4.75, 0.36, 0.28, INK)
    tread.line("0,5.4 14,5.4", 0.14)
    return [metal, tread]


def tools() -> Canvas:
    """A scythe, a fork, a saw and a sickle, hung on a wall."""
    c = canvas("tools", (0, 0, 3.2, 2), CUT)
    for haft in (".2,.1 .32,1 .24,1.85", "1.45,.7 1.45,1.9", "2.75,1.55 2.75,1.9"):
        c.line(haft, 0.1)
        c.line(haft, 0.055, WOOD)
    blade(c, ".1,1.78 .6,1.82 1,1.6 1.18,1.25", 0.15, WHITEWASH, 0.022)
    for x in (1.25, 1.45, 1.65):
        blade(c, [(1.45, 0.8), (x, 0.6), (x, 0.08)], 0.045, ZINC, 0.018)
    teeth = [(2.3 - 0.06 * (i % 2) - i * 0.006, 1.55 - i * 0.06) for i in range(20)]
    c.shape([(1.95, 1.55), *teeth, (1.98, 0.4)], ZINC, 0.025)
    c.rect(1.97, 1.55, 2.26, 1.85, WOOD, 0.03)
    blade(c, "2.75,1.6 3.05,1.3 2.92,.92 2.52,.95", 0.11, WHITEWASH, 0.02)
    c.drips(2.65, 2.95, 0.92, 0.5, 3, 0.035)
    return c


def hex_sign() -> Canvas:
    """The rosette that is painted on barns to keep evil out."""
    c = canvas("hex", SQUARE, CUT)
    c.oval(0, 0, 0.94, 0.94, WHITEWASH, 0.07)
    c.oval(0, 0, 0.76, 0.76, INDIGO, 0.05)
    for i, turn in enumerate(np.linspace(0, 2 * np.pi, 8, endpoint=False)):
        blade(c, [(0, 0), (0.75 * np.cos(turn), 0.75 * np.sin(turn))], 0.22, (STRAW, LEAF)[i % 2], 0.025)
    c.shape("-.34,0 0,.19 .34,0 0,-.19", WHITEWASH, 0.05, smooth=True)
    c.oval(0, 0, 0.11, 0.13, INK)
    return c


def churchyard() -> list[Canvas]:
    stone = canvas("headstone", (0, 0, 1, 1.3), PALE)
    for x in np.linspace(0, 1, 6):
        stone.blot(x, 0.05, 0.16, stone.between(0.1, 0.26), "#6fa890", torn=True)
    stone.hatch((0, 0), (1, 0), (0.03, 0.22), 14, 0.025)
    stone.crack(0.72, 1.3, -1.9, 0.36, 0.03)
    stone.specks(0.5, 0.6, 0.5, 0.6, 26, 0.011)
    lancet = canvas("lancet", (-0.5, 0, 0.5, 2.2), CUT)
    arch = "-.44,.05 .44,.05 .44,1.5 .3,1.85 0,2.14 -.3,1.85 -.44,1.5"
    lancet.shape(arch, AMBER, glow=True)
    for i, y in enumerate(np.arange(0.35, 1.7, 0.4)):
        for x in (-0.21, 0.21):
            glass = (CANDLE, PUMPKIN, "#58c8a0")[(i + (x > 0)) % 3]
            lancet.shape([(x, y - 0.2), (x + 0.2, y), (x, y + 0.2), (x - 0.2, y)], glass, 0.03, glow=True)
    lancet.line("0,0 0,2.1", 0.05)
    lancet.shape(arch, None, 0.09)
    return [stone, lancet]


def hide() -> Canvas:
    """A pig, from its tail up to its snout."""
    c = canvas("hide", (0, 0, 4, 7), "#f8b8b8")
    for x, y in ((0.5, 1.6), (1.7, 3.1), (2.6, 1.5), (3.5, 3.2), (2.1, 0.8), (0.1, 3)):
        c.blot(x, y, 0.36, 0.5, "#7a5478")
    for x in (1, 3):
        c.blot(x, 2.4, 0.36, 0.6, RED, 0.05, torn=True)
        for y in (2.15, 2.4, 2.65):
            c.stroke([(x - 0.26, y), (x + 0.26, y)], 0.13, WHITEWASH)
    for y in (3.8, 4.15, 5.3, 5.6):
        for x in (0, 1.35, 2.7):
            c.stroke([(x, y), (x + 0.6, y + 0.08), (x + 1.2, y)], 0.09)
    c.rect(-1, 5.9, 5, 8, "#e0789c", 0.12)
    return c


def drip() -> Canvas:
    c = canvas("drip", (-0.5, 0, 0.5, 2), CUT)
    c.line("0,2 0,1.6", 0.07)
    c.stroke("0,.75 .12,.4 -.05,0", 0.09, VERMILION, glow=True)
    bag = "-.36,1.65 .36,1.65 .4,.85 0,.6 -.4,.85"
    c.shape(bag, WHITEWASH)
    c.shape("-.38,1.38 .38,1.38 .4,.85 0,.6 -.4,.85", VERMILION, glow=True)
    c.shape(bag, None, 0.08)
    c.stroke("-.22,1.3 -.22,.9", 0.08, "#ffffff", glow=True)
    return c


def paint() -> list[Canvas]:
    return [*machinery(), tools(), hex_sign(), *churchyard(), hide(), drip()]
