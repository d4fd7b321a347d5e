"""Paints what is pasted, sprayed and smeared on the walls."""

import numpy as np

from art.modelling.brush import CUT, Canvas
from art.modelling.lettering import write
from art.modelling.palette import BONE, GORE, INK, RED, SKIN
from art.scenery.paint.colours import WARNING
from art.scenery.paint.easel import SQUARE, canvas


def _trefoil(c: Canvas, x: float, y: float, r: float, ground: str) -> None:
    """The biohazard mark."""
    ways = [(np.sin(a) * r, np.cos(a) * r) for a in np.radians((0, 120, 240))]
    for reach, size, colour in ((0.44, 0.56, INK), (0.6, 0.42, ground)):
        for dx, dy in ways:
            c.oval(x + dx * reach, y + dy * reach, r * size, r * size, colour)
    c.line([(x + 0.47 * r * np.sin(a), y + 0.47 * r * np.cos(a)) for a in np.linspace(0, 2 * np.pi, 25)], r * 0.11)
    c.oval(x, y, r * 0.11, r * 0.11, ground)


def _skull(c: Canvas, x: float, y: float, r: float, colour: str) -> None:
    outline = np.array([(-0.5, -1), (-0.6, -0.45), (-0.95, -0.1), (-0.8, 0.75), (0, 1.05)])
    c.shape(np.vstack([outline, outline[-2::-1] * (-1, 1)]) * r + (x, y), colour, r * 0.11, smooth=True)
    for side in (-1, 1):
        socket = np.array([(0.12, 0), (0.72, 0.35), (0.66, -0.2), (0.3, -0.28)]) * (side, 1)
        c.shape(socket * r + (x, y), INK)
    c.shape(np.array([(0, -0.25), (0.13, -0.52), (-0.13, -0.52)]) * r + (x, y), INK)
    c.hatch((x - 0.33 * r, y - 1.05 * r), (x + 0.33 * r, y - 1.05 * r), (0, 0.45 * r), 4, r * 0.1)


def bills() -> list[Canvas]:
    biohazard = canvas("biohazard", SQUARE, WARNING)
    biohazard.rect(-0.94, -0.94, 0.94, 0.94, None, 0.08)
    _trefoil(biohazard, 0, -0.08, 0.78, WARNING)
    missing = canvas("missing", (0, 0, 1, 1.4), BONE)
    write(missing, "MISSING", 0.5, 1.12, 0.16, INK, width=0.8, weight=0.24)
    missing.rect(0.2, 0.42, 0.8, 1.02, "#9fb4b8", 0.025)
    missing.oval(0.5, 0.78, 0.13, 0.16, INK)
    missing.shape(".25,.42 .3,.58 .7,.58 .75,.42", INK)
    missing.hatch((0.14, 0.12), (0.14, 0.32), (0.72, 0), 3, 0.04)
    notice = canvas("notice", (0, 0, 1, 1.4), WARNING)
    write(notice, "STAY", 0.5, 1.1, 0.18, INK, width=0.62, weight=0.27)
    _skull(notice, 0.5, 0.7, 0.26, BONE)
    write(notice, "INSIDE", 0.5, 0.14, 0.16, INK, width=0.78, weight=0.25)
    for c in (missing, notice):
        c.rect(0.01, 0.01, 0.99, 1.39, None, 0.035)
    return [biohazard, missing, notice]


def billboard() -> Canvas:
    c = canvas("billboard", (0, 0, 9, 4.2), "#2c7a78", glow=True)
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        rays = [(1.9 + 9 * np.cos(a), 2.1 + 9 * np.sin(a)) for a in (angle, angle + 0.26)]
        c.shape([(1.9, 2.1), *rays], "#3a9a90", glow=True)
    c.oval(1.9, 2.1, 1.45, 1.45, WARNING, 0.1, glow=True)
    c.stroke("1,1.8 1.9,1.15 2.8,1.8", 0.24)
    c.oval(1.4, 2.55, 0.15, 0.28, INK)
    c.wound(2.45, 2.55, 0.4, 0.42, 0.05)
    for text, y, height, width in (("HAVE A", 2.85, 0.7, 3.6), ("NICE DAY", 1.5, 0.9, 4.7)):
        write(c, text, 6.15, y - 0.07, height, INK, width=width, weight=0.42, slant=0.15)
        write(c, text, 6.1, y, height, BONE, width=width, weight=0.25, slant=0.15, glow=True)
    c.shape("6.2,0 6.9,.8 7.4,.5 8.1,1.2 8.5,1 9,1.7 9,0", "#8688a8", 0.07)
    c.rect(0.04, 0.04, 8.96, 4.16, None, 0.14)
    return c


def graffiti() -> list[Canvas]:
    mural = canvas("mural", (0, 0, 4, 2.1), CUT)
    for x in np.linspace(0.7, 3.3, 6):
        mural.blot(x, 1.15, 0.56, 0.72, "#4b3a78")
    mural.drips(0.4, 3.6, 0.7, 0.6, 12, 0.045, "#4b3a78")
    for weight, colour, drop in ((0.56, INK, 0.04), (0.46, BONE, 0), (0.38, INK, 0), (0.27, "#ff8ad8", 0)):
        write(mural, "RUN", 2.55, 0.7 - drop, 0.9, colour, width=1.95, weight=weight, slant=0.2, wobble=0.4)
    _skull(mural, 0.72, 1.2, 0.55, SKIN)
    hands = canvas("handprints", SQUARE, CUT)
    for x, y, lean in ((-0.48, 0.4, 0.25), (0.45, 0.2, -0.2)):
        hands.drips(x - 0.13, x + 0.13, y, 1.15, 4, 0.07, GORE)
        hands.oval(x, y, 0.19, 0.2, RED)
        for angle, reach in ((-1.1, 0.36), (-0.42, 0.48), (-0.1, 0.54), (0.22, 0.5), (0.55, 0.42)):
            way = np.array([np.sin(angle - lean), np.cos(angle - lean)])
            hands.line(np.array([way * 0.24, way * reach]) + (x, y), 0.085, RED)
    grin = canvas("grin", (-1.5, -1, 1.5, 1), CUT)
    grin.drips(-1, 1, -0.4, 0.6, 9, 0.04, "#7dfbe4")
    grin.shape("-1.35,.15 -.6,-.05 0,-.1 .6,-.05 1.35,.15 .9,-.5 0,-.75 -.9,-.5", "#7dfbe4", 0.05, smooth=True)
    grin.shape("-1.1,0 0,-.2 1.1,0 .75,-.44 0,-.63 -.75,-.44", INK)
    for _ in grin.both_sides():
        for x in np.arange(0, 0.95, 0.22):
            y = -0.2 + 0.18 * x
            grin.shape([(x, y), (x + 0.2, y + 0.04), (x + 0.09, y - 0.3 + 0.1 * x)], BONE, 0.015)
        grin.shape(".15,.3 1.1,.88 1,.4 .6,.2", WARNING, 0.05)
        grin.oval(0.66, 0.44, 0.06, 0.13, INK)
    return [mural, hands, grin]


def paint() -> list[Canvas]:
    return [*bills(), billboard(), *graffiti()]
