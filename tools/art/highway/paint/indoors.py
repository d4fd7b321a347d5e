"""Paints what furnishes the diner and the storm drain. Units are metres."""

import numpy as np

from art.highway.colours import CHROME, CREAM, DEEP, IRON, MAGENTA, MINT, MUSTARD, ORANGE, PINK, RUST, SHADOW, TEAL
from art.highway.paint.easel import canvas
from art.modelling.brush import Canvas
from art.modelling.palette import INK, RED, mix
from art.scenery.paint.colours import PALE
from art.scenery.paint.easel import SQUARE

DULL = mix(PALE, SHADOW, 0.22)


def _linoleum() -> Canvas:
    c = canvas("linoleum", (0, 0, 4, 4), CREAM)
    for x in range(4):
        for y in range(x % 2, 4, 2):
            c.rect(x, y, x + 1, y + 1, "#2c7c84")
    c.crack(1.3, 2.9, -1.2, 1.5, 0.04)
    c.specks(2, 2, 1.9, 1.9, 14, 0.035)
    return c


def _tiles() -> Canvas:
    c = canvas("tiles", (0, 0, 1.6, 1.6), PALE)
    for x, y in ((0.4, 1.2), (1.2, 0.4), (0, 0)):
        c.rect(x, y, x + 0.4, y + 0.4, DULL)
    for at in np.linspace(0, 1.6, 5):
        c.line([(at, 0), (at, 1.6)], 0.018, SHADOW)
        c.line([(0, at), (1.6, at)], 0.018, SHADOW)
    c.crack(1, 1.6, -1.7, 0.6, 0.02)
    return c


def _dresser() -> Canvas:
    """Cups, sauces and an urn, over a day's specials in jars."""
    c = canvas("dresser", (0, 0, 2.4, 1.3), SHADOW)
    for x in (0.22, 0.48, 0.74):
        c.oval(x + 0.1, 0.86, 0.05, 0.05, None, 0.025)
        c.shape([(x - 0.09, 0.97), (x - 0.06, 0.74), (x + 0.06, 0.74), (x + 0.09, 0.97)], CREAM, 0.02)
    for x, colour in ((1.1, RED), (1.28, MUSTARD), (1.46, RED)):
        bottle = np.array([(-0.06, 0.74), (-0.06, 1.02), (0, 1.2), (0.06, 1.02), (0.06, 0.74)])
        c.shape(bottle + (x, 0), colour, 0.02)
    for x, colour in ((0.3, PINK), (0.78, MINT), (1.26, PINK)):
        c.rect(x - 0.18, 0.08, x + 0.18, 0.5, "#8ad070", 0.025, glow=True)
        c.rect(x - 0.15, 0.5, x + 0.15, 0.57, CHROME, 0.02)
        c.oval(x, 0.27, 0.12, 0.12, CREAM if colour == MINT else colour, 0.02)
    c.oval(0.8, 0.27, 0.05, 0.05, INK)
    for x in (0.3, 1.26):
        c.stroke([(x - 0.08, 0.3), (x - 0.02, 0.22), (x + 0.02, 0.33), (x + 0.08, 0.24)], 0.025)
    c.rect(0, 0.66, 1.66, 0.74, CHROME, 0.02)
    c.rect(1.76, 0.08, 2.28, 1, CHROME, 0.03)
    c.oval(2.02, 1.02, 0.24, 0.1, CHROME, 0.03)
    c.oval(2.02, 0.7, 0.1, 0.1, CREAM, 0.025)
    c.rect(1.97, 0.32, 2.07, 0.44, INK)
    c.drips(2.02, 2.02, 0.32, 0.3, 1, 0.05)
    c.rect(0, 0, 2.4, 1.3, None, 0.08)
    return c


def _jukebox() -> Canvas:
    c = canvas("jukebox", (-0.5, 0, 0.5, 1.6), RUST)
    for half, colour in ((0.46, ORANGE), (0.37, MAGENTA), (0.28, DEEP)):
        arch = [(np.cos(a) * half, 1.1 + np.sin(a) * half) for a in np.linspace(0, np.pi, 12)]
        c.shape([(half, 0.05), *arch, (-half, 0.05)], colour, 0.02, glow=True)
    c.oval(0, 1.14, 0.19, 0.19, IRON, 0.02)
    c.oval(0, 1.14, 0.06, 0.06, MUSTARD, glow=True)
    c.rect(-0.3, 0.72, 0.3, 0.9, CREAM, 0.02, glow=True)
    for x in np.linspace(-0.2, 0.2, 5):
        c.line([(x, 0.74), (x, 0.88)], 0.015)
        c.line([(x, 0.14), (x, 0.62)], 0.04, MINT, glow=True)
    return c


def _switchboard() -> Canvas:
    """Every needle is in the red."""
    c = canvas("switchboard", (0, 0, 1.4, 1.4), TEAL)
    for x in (0.38, 1.02):
        c.oval(x, 1.02, 0.24, 0.24, CREAM, 0.04, glow=True)
        c.shape([(x, 1.02), (x + 0.21, 1), (x + 0.14, 1.18)], RED)
        c.line([(x, 1.02), (x + 0.19, 1.08)], 0.03)
    for i, x in enumerate(np.linspace(0.25, 1.15, 4)):
        c.oval(x, 0.6, 0.06, 0.06, (MUSTARD, RED)[i % 2], 0.02, glow=True)
        c.rect(x - 0.04, 0.18, x + 0.04, 0.44, INK)
        c.rect(x - 0.09, 0.2 + 0.15 * (i % 2), x + 0.09, 0.28 + 0.15 * (i % 2), CHROME, 0.02)
    c.drips(0.1, 1.3, 1.38, 0.2, 5, 0.03, RUST)
    c.rect(0, 0, 1.4, 1.4, None, 0.07)
    return c


def _grille() -> Canvas:
    """Something behind it is looking out."""
    c = canvas("grille", SQUARE, "#0a1418")
    for x, y in ((-0.2, 0.3), (0.52, -0.2)):
        for side in (-1, 1):
            c.oval(x + side * 0.14, y, 0.07, 0.045, "#fff36b", glow=True)
    for x in np.linspace(-0.76, 0.76, 6):
        c.rect(x - 0.04, -1, x + 0.04, 1, RUST, 0.025)
    c.rect(-1, -0.55, 1, -0.45, RUST, 0.025)
    c.rect(-1, -1, 1, 1, None, 0.12)
    return c


def paint() -> list[Canvas]:
    return [_linoleum(), _tiles(), _dresser(), _jukebox(), _switchboard(), _grille()]
