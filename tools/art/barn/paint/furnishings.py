"""Paints the inside of the farmhouse: its wallpaper, its pictures and the fronts of its furniture."""

import numpy as np

from art.barn.paint.easel import blade, canvas
from art.barn.palette import AMBER, BOTTLE, CANDLE, NIGHT, OCHRE, PUMPKIN, STRAW, TAR, VERMILION, WHITEWASH, WOOD, ZINC
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import BONE, INK, SKIN, shade, tint
from art.scenery.paint.colours import PALE

MAHOGANY, IRON, DELFT = "#9a5a50", "#4c4870", "#5878d0"


def wallpaper() -> Canvas:
    """Stripes, and an ear of maize between them."""
    c = canvas("wallpaper", (0, 0, 1, 1), PALE)
    for x, y in ((0.25, 0.12), (0.75, 0.58)):
        c.oval(x, y + 0.18, 0.04, 0.13, shade(PALE, 0.5))
        for side in (-1, 1):
            c.stroke([(x, y), (x + side * 0.08, y + 0.1), (x + side * 0.13, y + 0.24)], 0.04, shade(PALE, 0.38))
    for x in (0, 0.5, 1):
        c.rect(x - 0.06, 0, x + 0.06, 1, shade(PALE, 0.28))
        c.line([(x, 0), (x, 1)], 0.014, shade(PALE, 0.7))
    return c


def chequer() -> Canvas:
    c = canvas("chequer", (0, 0, 2, 2), PALE)
    for x, y in np.ndindex(2, 2):
        c.rect(x, y, x + 1, y + 1, shade(PALE, 0.55 * ((x + y) % 2)), 0.04)
    return c


def moonlit() -> Canvas:
    """A broken window, which is the brightest thing in a dark room."""
    c = canvas("moonlit", (-0.67, 0, 0.67, 1.52), "#a8e8f0", glow=True)
    c.oval(0.2, 1.1, 0.3, 0.3, "#fffbc0", glow=True)
    for x in np.arange(-0.6, 0.7, 0.2):
        top = c.between(0.45, 0.8)
        c.line([(x, 0), (x, top)], 0.03, "#3c7898", glow=True)
        for side, y in ((-1, top - 0.35), (1, top - 0.2)):
            c.stroke([(x, y), (x + side * 0.09, y + 0.14), (x + side * 0.2, y + 0.08)], 0.05, "#3c7898", glow=True)
    for _ in c.both_sides():
        c.shape(".67,1.52 .1,1.52 .42,1.36 .44,1.12 .56,1.14 .67,.7", "#e8ffff", 0.02, glow=True)
        c.shape(".67,0 .3,0 .5,.14 .52,.4 .67,.3", "#e8ffff", 0.02, glow=True)
    return c


def _sitter(name: str, coat: str) -> Canvas:
    c = canvas(name, (-0.4, 0, 0.4, 1.03), STRAW)
    c.rect(-0.4, 0, 0.4, 1.03, None, 0.04)
    c.rect(-0.31, 0.09, 0.31, 0.94, BOTTLE, 0.025)
    c.shape("-.29,.1 -.24,.32 0,.42 .24,.32 .29,.1", coat, 0.02)
    c.shape("-.08,.38 0,.22 .08,.38", BONE, 0.015)
    c.oval(0, 0.56, 0.14, 0.2, tint(SKIN, 0.5), 0.02)
    for _ in c.both_sides():
        c.oval(0.06, 0.59, 0.035, 0.028, CANDLE, 0.016, glow=True)
        c.line([(0.02, 0.62), (0.11, 0.66)], 0.02)
    c.line([(-0.06, 0.44), (0, 0.46), (0.06, 0.44)], 0.018)
    return c


def amos() -> Canvas:
    c = _sitter("amos", DELFT)
    c.shape("-.25,.7 -.13,.74 -.11,.87 .11,.87 .13,.74 .25,.7", OCHRE, 0.02)
    c.line([(0.22, 0.1), (0.22, 0.44)], 0.022, ZINC)
    c.line([(0.16, 0.6), (0.16, 0.44), (0.28, 0.44), (0.28, 0.6)], 0.02, ZINC)
    c.line([(0.22, 0.44), (0.22, 0.62)], 0.02, ZINC)
    return c


def wife() -> Canvas:
    c = _sitter("wife", TAR)
    c.oval(0, 0.82, 0.08, 0.07, ZINC, 0.02)
    c.shape("-.16,.58 -.13,.74 0,.79 .13,.74 .16,.58 .1,.68 0,.72 -.1,.68", ZINC, 0.018)
    for x in (-0.22, -0.16, -0.1):
        c.stroke([(x + 0.1, 0.5), (x, 0.15)], 0.022)
    return c


def _shelves(name: str, colour: str, heights: tuple[float, ...]) -> Canvas:
    c = canvas(name, (-0.95, 0, 0.95, 2.3), colour)
    for y in heights:
        c.rect(-0.85, y, 0.85, y + 0.42, shade(colour, 0.72), 0.025)
    return c


def dresser() -> Canvas:
    heights = (1.2, 1.73)
    c = _shelves("dresser", "#5fb0b0", heights)
    for row, y in enumerate(heights):
        for i, x in enumerate((-0.62, -0.21, 0.21, 0.62)):
            if i == 1 + 2 * row:
                c.shape(
                    [(x - 0.16, y), (x - 0.12, y + 0.2), (x, y + 0.07), (x + 0.14, y + 0.15), (x + 0.15, y)], BONE, 0.02
                )
            else:
                c.oval(x, y + 0.19, 0.17, 0.17, BONE, 0.022)
                c.oval(x, y + 0.19, 0.08, 0.08, DELFT)
    c.rect(-0.95, 0.98, 0.95, 1.08, WOOD, 0.025)
    for _ in c.both_sides():
        for low, high, knob in ((0.1, 0.66, 0.16), (0.74, 0.92, 0.45)):
            c.rect(0.06, low, 0.85, high, "#4a94a0", 0.025)
            c.oval(knob, (low + high) / 2, 0.04, 0.04, STRAW, 0.015)
    return c


def preserves() -> Canvas:
    """Vermilion, bottled. Some of it looks back."""
    heights = (0.14, 0.67, 1.2, 1.73)
    c = _shelves("preserves", WOOD, heights)
    for row, y in enumerate(heights):
        for i, x in enumerate(np.linspace(-0.66, 0.66, 5)):
            if (i + 2 * row) % 7 != 5:
                c.rect(
                    x - 0.12,
                    y + 0.01,
                    x + 0.12,
                    y + 0.29,
                    (VERMILION, AMBER, "#88c860")[(i * i + row) % 3],
                    0.022,
                    True,
                )
                c.rect(x - 0.1, y + 0.29, x + 0.1, y + 0.35, ZINC, 0.018)
                if (i + row) % 3 == 0:
                    c.oval(x, y + 0.15, 0.07, 0.07, BONE, 0.015, glow=True)
                    c.oval(x + 0.015, y + 0.15, 0.03, 0.03, INK)
    return c


def cooking_range() -> Canvas:
    c = canvas("range", (-0.85, 0, 0.85, 1.05), IRON)
    c.rect(-0.75, 0.14, -0.05, 0.8, shade(IRON, 0.3), 0.03)
    c.rect(-0.62, 0.62, -0.2, 0.68, STRAW, 0.018)
    c.oval(-0.4, 0.38, 0.11, 0.11, BONE, 0.02)
    c.line([(-0.4, 0.38), (-0.33, 0.44)], 0.02)
    c.rect(0.08, 0.36, 0.75, 0.8, PUMPKIN, 0.03, glow=True)
    c.shape(".12,.38 .22,.66 .32,.5 .42,.76 .52,.52 .62,.64 .72,.38", CANDLE, glow=True)
    for x in np.linspace(0.2, 0.63, 4):
        c.line([(x, 0.36), (x, 0.8)], 0.04)
    c.rect(0.08, 0.1, 0.75, 0.27, shade(IRON, 0.3), 0.025)
    c.rect(-0.8, 0.89, 0.8, 0.94, STRAW, 0.018)
    return c


def hearth() -> Canvas:
    c = canvas("hearth", (-0.8, 0, 0.8, 1.3), "#c08880")
    for row, y in enumerate(np.arange(0, 1.3, 0.185)):
        for x in np.arange(-0.8 - 0.2 * (row % 2), 0.8, 0.4):
            c.rect(x, y, x + 0.4, y + 0.185, None, 0.02)
    c.shape("-.5,0 -.5,.7 -.3,.92 .3,.92 .5,.7 .5,0", NIGHT, 0.04)
    for side in (-1, 1):
        blade(c, [(side * 0.42, 0.04), (-side * 0.25, 0.22)], 0.11, PUMPKIN, 0.02)
    return c


def clock() -> Canvas:
    c = canvas("clock", (-0.31, 0, 0.31, 2.3), MAHOGANY)
    c.oval(0, 1.94, 0.24, 0.24, BONE, 0.025, glow=True)
    for turn in np.arange(12) * np.pi / 6:
        c.oval(0.18 * np.sin(turn), 1.94 + 0.18 * np.cos(turn), 0.014, 0.014, INK)
    c.line([(-0.07, 2.09), (0, 1.94), (0, 2.06)], 0.03)
    c.rect(-0.19, 0.6, 0.19, 1.58, NIGHT, 0.025)
    c.line([(0, 1.58), (0.06, 0.85)], 0.025, STRAW)
    c.oval(0.06, 0.82, 0.1, 0.1, STRAW, 0.015)
    c.rect(-0.21, 0.12, 0.21, 0.46, shade(MAHOGANY, 0.3), 0.025)
    return c


def piano() -> Canvas:
    c = canvas("piano", (-0.85, 0, 0.85, 1.35), MAHOGANY)
    for low, high in ((0.1, 0.55), (0.9, 1.26)):
        c.rect(-0.72, low, 0.72, high, shade(MAHOGANY, 0.35), 0.025)
    c.rect(-0.8, 0.63, 0.8, 0.82, BONE, 0.025)
    for i, x in enumerate(np.arange(-0.7, 0.75, 0.1)):
        c.line([(x, 0.63), (x, 0.82)], 0.012)
        if i % 7 not in (2, 6):
            c.rect(x - 0.028, 0.71, x + 0.028, 0.82, INK)
    c.shape("-.22,.88 -.25,1.2 0,1.17 .25,1.21 .22,.88", WHITEWASH, 0.018)
    for y in (0.97, 1.04, 1.11):
        c.line([(-0.17, y), (0.17, y)], 0.014)
    c.drips(0.3, 0.6, 0.7, 0.35, 3, 0.04)
    return c


def rug() -> Canvas:
    """A rag rug."""
    c = canvas("rug", (-1.5, -1, 1.5, 1), CUT)
    for i, colour in enumerate(("#6a4890", OCHRE, "#3f7a8c", "#6a4890", BONE)):
        c.oval(0, 0, 1.45 - i * 0.2, 0.95 - i * 0.18, colour, 0.025)
    return c


def laths() -> Canvas:
    """A hole in a ceiling."""
    c = canvas("laths", (-1, -1, 1, 1), CUT)
    c.blot(0, 0, 0.8, 0.8, WHITEWASH, 0.04, torn=True)
    c.blot(0, 0, 0.64, 0.64, INK, torn=True)
    for side, y in ((-1, -0.3), (1, -0.1), (-1, 0.15), (1, 0.35)):
        c.line([(side * 0.65, y), (side * 0.3, y + 0.05)], 0.09, WOOD)
    return c


def paint() -> list[Canvas]:
    surfaces = [wallpaper(), chequer(), rug(), laths(), moonlit()]
    return [*surfaces, amos(), wife(), dresser(), preserves(), cooking_range(), hearth(), clock(), piano()]
