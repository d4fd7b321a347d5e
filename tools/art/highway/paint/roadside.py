"""Paints concrete, sheet metal, luggage and the fittings of the roadside's buildings."""

import numpy as np

from art.highway.colours import CHROME, CREAM, DEEP, MAGENTA, MINT, MUSTARD, PINK, RUST, SHADOW, TEAL
from art.highway.paint.easel import canvas
from art.modelling.brush import Canvas
from art.modelling.lettering import write
from art.modelling.palette import INK, mix
from art.scenery.paint.colours import PALE
from art.scenery.paint.easel import SQUARE

DULL = mix(PALE, SHADOW, 0.22)


def slab() -> Canvas:
    c = canvas("slab", (0, 0, 3, 3), PALE)
    for x in np.linspace(0, 3, 7):
        c.blot(x, 0, 0.4, c.between(0.3, 0.8), DULL, torn=True)
    c.drips(0.1, 2.9, 3, 1.2, 9, 0.07, DULL)
    for x in (0.5, 2.5):
        for y in (0.9, 2.3):
            c.drips(x, x, y, 0.6, 1, 0.04, RUST)
            c.oval(x, y, 0.04, 0.04, INK)
    c.crack(1.9, 3, -1.8, 1.5, 0.03)
    c.specks(1.5, 1.5, 1.5, 1.5, 40, 0.014)
    c.hatch((0, 0), (3, 0), (0.1, 0.35), 26, 0.03)
    c.rect(0, 0, 3, 3, None, 0.05)
    return c


def metal() -> list[Canvas]:
    ribs = canvas("ribs", (0, 0, 3, 2.6), PALE)
    for x in np.arange(0.15, 3, 0.3):
        ribs.rect(x, 0, x + 0.09, 2.6, DULL)
        ribs.stroke([(x, -0.3), (x, 1.3), (x, 2.9)], 0.018)
    ribs.drips(0.1, 2.9, 2.5, 0.8, 7, 0.05, RUST)
    for _ in range(6):
        ribs.blot(ribs.between(0, 3), 0.15, 0.3, 0.2, RUST, torn=True)
    ribs.hatch((0, 0.1), (3, 0.1), (0.08, 0.35), 26, 0.028)
    for y in (0, 2.48):
        ribs.rect(-1, y, 4, y + 0.12, DULL, 0.035)
    rail = canvas("guardrail", (0, 0, 4, 1), PALE)
    rail.rect(0, 0.36, 4, 0.62, mix(PALE, SHADOW, 0.6))
    rail.drips(0.4, 3.6, 1, 0.8, 5, 0.06, RUST)
    for y in (0.02, 0.62, 0.98):
        rail.line([(0, y), (4, y)], 0.1)
    girder = canvas("girder", (0, 0, 2, 1), PALE)
    girder.rect(0.14, 0.16, 1.86, 0.84, DULL, 0.035)
    girder.hatch((0.16, 0.84), (1.84, 0.84), (0.05, -0.25), 14, 0.035)
    for x in np.linspace(0.1, 1.9, 9):
        for y in (0.09, 0.91):
            girder.oval(x, y, 0.025, 0.025, INK)
    girder.rect(0, 0, 2, 1, None, 0.05)
    tyre = canvas("tyre", SQUARE, "#1c2630")
    tyre.oval(0, 0, 0.76, 0.76, "#34424c", 0.04)
    tyre.oval(0, 0, 0.55, 0.55, CHROME, 0.07)
    for turn in np.linspace(0, 2 * np.pi, 5, endpoint=False):
        tyre.oval(0.33 * np.sin(turn), 0.33 * np.cos(turn), 0.09, 0.09, INK)
    tyre.oval(0, 0, 0.12, 0.12, RUST, 0.04)
    return [ribs, rail, girder, tyre]


def suitcase() -> Canvas:
    c = canvas("suitcase", SQUARE, PALE)
    for x in (-0.55, 0.55):
        c.rect(x - 0.1, -1, x + 0.1, 1, RUST, 0.05)
    c.oval(0, 0.2, 0.24, 0.3, "#ffffff", 0.05)
    c.hatch((-0.9, -1), (0.9, -1), (0.1, 0.5), 8, 0.07)
    c.rect(-1, -1, 1, 1, None, 0.16)
    return c


def catering() -> list[Canvas]:
    chequer = canvas("chequer", (0, 0, 8, 4), CHROME)
    for y in (0.4, 0.9, 1.4):
        chequer.line([(0, y), (8, y)], 0.09)
    chequer.rect(-1, 1.9, 9, 3.9, CREAM, 0.14)
    for i in range(8):
        chequer.rect(i, 1.9 + i % 2, i + 1, 2.9 + i % 2, DEEP)
    door = canvas("motel door", (0, 0, 1, 2.1), TEAL)
    write(door, "13", 0.5, 1.6, 0.2, MUSTARD, width=0.3)
    door.hatch((0.25, 1.35), (0.55, 1.4), (0.15, -0.7), 4, 0.035)
    door.oval(0.85, 1, 0.05, 0.05, MUSTARD, 0.02)
    door.splat(0.55, 0.6, 0.13)
    door.rect(0, 0, 1, 2.1, None, 0.09)
    wafer = canvas("wafer", (0, 0, 6, 6), "#f0b860")
    for i in range(-6, 7):
        wafer.line([(i, 0), (i + 6, 6)], 0.1, RUST)
        wafer.line([(i + 6, 0), (i, 6)], 0.1, RUST)
    menu = canvas("menu", (0, 0, 3, 4), CREAM)
    for i, colour in enumerate((PINK, MINT, MUSTARD, MAGENTA)):
        x, y = 0.85 + 1.3 * (i % 2), 0.3 + 1.8 * (i // 2)
        menu.shape([(x - 0.33, y + 0.9), (x, y), (x + 0.33, y + 0.9)], "#f0b860", 0.07)
        menu.oval(x, y + 1.1, 0.42, 0.4, colour, 0.07)
    menu.rect(0, 0, 3, 4, None, 0.2)
    return [chequer, door, wafer, menu]


def paint() -> list[Canvas]:
    return [slab(), *metal(), suitcase(), *catering()]
