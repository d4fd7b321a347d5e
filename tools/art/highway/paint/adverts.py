"""Paints the billboards, which tell the story to whoever reads them."""

import numpy as np

from art.highway.colours import CREAM, DEEP, MAGENTA, MINT, MUSTARD, ORANGE, PINK, TEAL
from art.highway.paint.easel import canvas
from art.modelling.brush import Canvas, parse
from art.modelling.lettering import write
from art.modelling.palette import INK, RED, SKIN, tint

FLESH = "#ffc9a0"


def _burst(name: str, colour: str) -> Canvas:
    c = canvas(f"advert {name}", (0, 0, 9, 4.2), colour, glow=True)
    for angle in np.linspace(0, 2 * np.pi, 14, endpoint=False):
        rays = [(1.7 + 10 * np.cos(a), 2 + 10 * np.sin(a)) for a in (angle, angle + 0.22)]
        c.shape([(1.7, 2), *rays], tint(colour, 0.18), glow=True)
    return c


def _slogan(c: Canvas, name: str, colour: str, lines: tuple[str, str], ink: str) -> Canvas:
    write(c, name, 6.07, 2.63, 0.95, INK, width=4.9, weight=0.36, slant=0.12)
    write(c, name, 6.02, 2.7, 0.95, colour, width=4.9, weight=0.19, slant=0.12, glow=True)
    for line, y in zip(lines, (1.55, 0.65)):
        write(c, line, 6, y, 0.52, ink, width=min(len(line) * 0.47, 4.9), weight=0.24, glow=True)
    c.shape("7.6,0 8,.35 8.3,.2 8.6,.7 9,.9 9,0", DEEP, 0.06)
    c.rect(0.04, 0.04, 8.96, 4.16, None, 0.14)
    return c


def _grin(c: Canvas, x: float, y: float, half: float) -> None:
    c.shape(parse("-1,.2 0,0 1,.2 .55,-.5 -.55,-.5") * half + (x, y), "#ffffff", 0.06, glow=True)
    for dx in (-0.45, -0.15, 0.15, 0.45):
        c.line([(x + dx * half, y + 0.05 * half), (x + dx * half, y - 0.5 * half)], 0.035)


def vermilion() -> Canvas:
    """A drip bag, delighted."""
    c = _burst("vermilion", MINT)
    c.line("1.7,.9 1.7,.4 2.4,.25 3,.5", 0.12)
    c.shape(".7,1.2 .6,3.3 1.2,3.75 2.2,3.75 2.8,3.3 2.7,1.2 1.7,.75", CREAM, 0.1, glow=True)
    c.shape(".82,1.28 .74,3 1.7,3.15 2.66,3 2.58,1.28 1.7,.9", RED, glow=True)
    for x in (1.3, 2.1):
        c.oval(x, 2.5, 0.26, 0.32, "#ffffff", 0.06, glow=True)
        c.oval(x, 2.48, 0.07, 0.07, INK)
    _grin(c, 1.7, 1.8, 0.68)
    return _slogan(c, "VERMILION", RED, ("GET BACK ON", "YOUR FEET"), DEEP)


def harrow() -> Canvas:
    """A beet with a face."""
    c = _burst("harrow", MUSTARD)
    for tip in ("1,3.3 .5,3.8", "1.6,3.4 1.7,4", "2.3,3.3 2.9,3.8"):
        c.stroke(f"1.7,2.5 {tip}", 0.62)
        c.stroke(f"1.7,2.5 {tip}", 0.44, TEAL, glow=True)
    c.shape("1.7,2.9 .6,2.4 .7,1.3 1.5,.6 1.8,.15 2,.65 2.75,1.3 2.8,2.4", MAGENTA, 0.1, smooth=True, glow=True)
    for way in (-1, 1):
        c.shape(parse(".12,2 .72,2.35 .6,1.92") * (way, 1) + (1.7, 0), MUSTARD, 0.05, glow=True)
    _grin(c, 1.7, 1.45, 0.66)
    return _slogan(c, "HARROW FARM", CREAM, ("IT GROWS", "ON YOU"), DEEP)


def sue() -> Canvas:
    """A lawyer, half of whose poster has gone the way of her clients."""
    c = _burst("sue", "#17707c")
    c.shape(".3,0 .6,.9 1.7,1.2 2.8,.9 3.1,0", MAGENTA, 0.08, glow=True)
    c.shape("1.3,1.1 1.7,.2 2.1,1.1", CREAM, 0.05, glow=True)
    c.shape(".5,1.4 .45,3 1.2,3.85 2.4,3.8 2.95,2.9 2.9,1.4", MUSTARD, 0.09, smooth=True, glow=True)
    c.oval(1.7, 2.2, 0.85, 1.05, FLESH, 0.08, glow=True)
    c.blot(2.1, 2.5, 0.45, 0.6, SKIN, 0.05, torn=True)
    c.oval(1.35, 2.5, 0.1, 0.14, INK)
    c.oval(2.08, 2.5, 0.22, 0.24, INK)
    c.stroke("1.05,2.8 1.3,2.92 1.55,2.8", 0.09)
    _grin(c, 1.7, 1.8, 0.55)
    return _slogan(c, "CALL SUE", MUSTARD, ("LOST A LIMB", "KEEP THE BILL"), CREAM)


def city() -> Canvas:
    c = _burst("city", MAGENTA)
    c.oval(1.7, 2.3, 1.35, 1.35, MUSTARD, 0.08, glow=True)
    for x, top in ((0.2, 1.7), (0.8, 2.6), (1.4, 3.3), (2, 2.2), (2.6, 1.5)):
        c.rect(x, 0, x + 0.56, top, DEEP, 0.04)
        for y in np.arange(0.4, top - 0.3, 0.42):
            c.rect(x + 0.18, y, x + 0.38, y + 0.18, c.random.choice((ORANGE, PINK, DEEP)), glow=True)
    return _slogan(c, "THE CITY", MINT, ("YOU'LL NEVER", "LEAVE"), CREAM)


def paint() -> list[Canvas]:
    return [vermilion(), harrow(), sue(), city()]
