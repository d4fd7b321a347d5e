"""Paints what buildings are clad in. All but the timber repeat."""

import numpy as np

from art.barn.paint.easel import canvas
from art.modelling.brush import Canvas
from art.modelling.palette import INK, shade
from art.scenery.paint.colours import PALE, RUST

TILE = (0.0, 0.0, 3.0, 3.0)
GRAIN = shade(PALE, 0.62)


def boards() -> Canvas:
    c = canvas("boards", TILE, PALE)
    for x in np.arange(0, 3, 0.375):
        c.rect(x, 0, x + 0.375, 3, shade(PALE, c.between(0, 0.24)))
        for _ in range(3):
            at, y = x + c.between(0.08, 0.3), c.between(0, 2)
            c.stroke([(at, y), (at + c.between(-0.03, 0.03), y + 0.5), (at, y + 1)], 0.022, GRAIN)
        butt = c.between(0.3, 2.7)
        c.line([(x, butt), (x + 0.375, butt + 0.02)], 0.03)
        c.hatch((x + 0.06, butt), (x + 0.32, butt), (0, -0.3), 4, 0.025)
        c.oval(x + c.between(0.12, 0.26), c.between(0.2, 2.8), 0.03, 0.055, INK)
    for x in np.linspace(0, 3, 9):
        c.line([(x, 0), (x, 3)], 0.035)
        y = c.between(0, 1.8)
        c.stroke([(x, y), (x, y + 1.2)], 0.075)
    return c


def clapboard() -> Canvas:
    c = canvas("clapboard", TILE, PALE)
    for _ in range(11):
        c.blot(c.between(0.4, 2.6), c.between(0.2, 2.8), 0.34, 0.11, shade(PALE, 0.3), torn=True)
    for y in np.linspace(0, 3, 13):
        c.rect(0, y - 0.07, 3, y, shade(PALE, 0.25))
        c.line([(0, y), (3, y)], 0.024)
        x = c.between(0.1, 2.1)
        c.stroke([(x, y), (x + 0.8, y - 0.015)], 0.055)
        c.line([(3 - x, y), (3 - x, y + 0.25)], 0.02)
    return c


def shingles() -> Canvas:
    c = canvas("shingles", TILE, INK)
    for row, y in enumerate(np.arange(-0.5, 3.1, 0.5)):
        for x in np.arange(-0.25 * (row % 2), 3, 0.5):
            colour = INK if c.random.random() < 0.04 else shade(PALE, c.between(0, 0.35))
            c.rect(x, y - c.between(0, 0.07), x + 0.5, y + 0.55, colour, 0.045)
    return c


def tin() -> Canvas:
    c = canvas("tin", TILE, PALE)
    for x in np.arange(0, 3, 0.3):
        c.rect(x, 0, x + 0.12, 3, shade(PALE, 0.3))
    c.drips(0.15, 2.85, 2.95, 1.5, 9, 0.1, RUST)
    for x in np.linspace(0, 3, 11):
        c.line([(x, 0), (x, 3)], 0.028)
    c.rect(0, 0, 3, 3, None, 0.07)
    return c


def stones() -> Canvas:
    c = canvas("stones", TILE, shade(PALE, 0.8))
    for row, y in enumerate(np.arange(0, 3, 0.375)):
        for x in np.arange(-0.375 * (row % 2), 3, 0.75):
            c.random.seed(f"{row} {x % 3}")
            corners = np.array([(0.04, 0.04), (0.4, 0.02), (0.72, 0.05), (0.71, 0.33), (0.35, 0.36), (0.03, 0.32)])
            rough = corners + [(c.between(-0.04, 0.04), c.between(-0.02, 0.02)) for _ in corners]
            c.shape(rough + (x, y), shade(PALE, c.between(0, 0.35)), 0.03)
            c.hatch((x + 0.4, y + 0.04), (x + 0.66, y + 0.05), (0.04, 0.13), 4, 0.022)
    return c


def timber() -> Canvas:
    c = canvas("timber", (0, 0, 1, 8), PALE)
    for _ in range(7):
        x, y = c.between(0.25, 0.75), c.between(0, 6)
        c.stroke([(x, y), (x + c.between(-0.1, 0.1), y + 1), (x, y + 2)], 0.07, GRAIN)
    for x in (0, 1):
        c.line([(x, 0), (x, 8)], 0.24)
        c.line([(0, x * 8), (1, x * 8)], 0.14)
    return c


def paint() -> list[Canvas]:
    return [boards(), clapboard(), shingles(), tin(), stones(), timber()]
