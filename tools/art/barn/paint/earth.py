"""Paints the ground and the moon over it."""

import numpy as np

from art.barn.paint.easel import blade, canvas
from art.barn.palette import DIRT, HUSK, LEAF, OCHRE, STRAW, TURF
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import INK, mix, shade, tint
from art.scenery.paint.easel import SQUARE


def _mottled(name: str, colour: str) -> Canvas:
    c = canvas(name, (0, 0, 4.8, 4.8), colour)
    for _ in range(18):
        x, y = c.between(0.8, 4), c.between(0.6, 4.2)
        c.blot(x, y, c.between(0.3, 0.7), c.between(0.2, 0.5), shade(colour, c.between(0.08, 0.26)))
    return c


def turf() -> Canvas:
    c = _mottled("turf", TURF)
    for i in range(130):
        x, y, colour = c.between(0.15, 4.65), c.between(0, 4.5), (INK, LEAF, shade(TURF, 0.55), LEAF, "#7f9a4a")[i % 5]
        for lean in (-0.11, 0, 0.12):
            c.stroke([(x + lean * 0.4, y), (x + lean, y + c.between(0.14, 0.3))], 0.035, colour)
    return c


def dirt() -> Canvas:
    c = _mottled("dirt", DIRT)
    c.specks(2.4, 2.4, 2.4, 2.4, 170, 0.022)
    for x, y, angle in ((0.5, 1, 0.4), (4.2, 2.6, 2.7), (1.6, 4.2, -0.5)):
        c.crack(x, y, angle, 1.5, 0.05, forks=3)
    for _ in range(30):
        r = c.between(0.04, 0.09)
        c.blot(c.between(0.2, 4.6), c.between(0.2, 4.6), r * 1.2, r, tint(DIRT, c.between(0.1, 0.3)), 0.02)
    for _ in range(34):
        start, turn = np.array([c.between(0.3, 4.5), c.between(0.3, 4.5)]), c.between(0, 6.3)
        blade(c, start + np.array([(0, 0), (np.cos(turn), np.sin(turn))]) * 0.28, 0.028, OCHRE, 0.007)
    return c


def straw() -> Canvas:
    """It lies one way, and wraps round both edges."""
    c = canvas("straw", (0, 0, 2.4, 2.4), shade(OCHRE, 0.25))
    for i in range(330):
        x, y, lean, length = c.between(0, 2.4), c.between(0, 2.4), c.between(-0.13, 0.13), c.between(0.35, 0.7)
        colour = (OCHRE, STRAW, mix(OCHRE, STRAW, 0.5), OCHRE, HUSK, shade(OCHRE, 0.5))[i % 6]
        for dx in (-2.4, 0, 2.4):
            for dy in (-2.4, 0):
                if -0.2 < x + dx < 2.6 and y + dy + length > 0:
                    blade(c, [(x + dx, y + dy), (x + dx + lean, y + dy + length)], 0.05, colour, 0.007)
    return c


def moon() -> Canvas:
    """Its seas all but make a skull."""
    c = canvas("moon", SQUARE, CUT)
    sea, shore = "#dcc94e", "#b0a23c"
    c.oval(0, 0, 0.99, 0.99, "#d2b840")
    c.oval(0.05, 0.04, 0.92, 0.93, "#f7ec7a")
    c.hatch((-0.86, -0.28), (-0.3, -0.84), (0.2, 0.14), 14, 0.03, "#d2b840")
    for x, y, rx, ry in ((-0.3, 0.24, 0.25, 0.27), (0.38, 0.28, 0.23, 0.25), (0.06, -0.13, 0.09, 0.15)):
        c.blot(x, y, rx, ry, sea)
        c.blot(x - 0.02, y + 0.02, rx * 0.6, ry * 0.6, "#cdb944")
        c.stroke([(x - rx, y - 0.03), (x - rx * 0.6, y + ry * 0.75), (x + rx * 0.4, y + ry * 0.92)], 0.025, shore)
    for x in np.linspace(-0.3, 0.44, 6):
        c.blot(x, -0.55 + (x - 0.07) ** 2 * 0.8, 0.055, 0.11, sea)
    for x, y, r in ((-0.66, -0.08, 0.07), (0.05, 0.72, 0.08), (0.72, -0.1, 0.06), (-0.36, 0.68, 0.05)):
        c.oval(x, y, r, r, shore)
        c.oval(x + r * 0.2, y - r * 0.2, r * 0.85, r * 0.85, sea)
    c.specks(0.05, 0.05, 0.62, 0.62, 46, 0.016, sea)
    return c


def paint() -> list[Canvas]:
    return [turf(), dirt(), straw(), moon()]
