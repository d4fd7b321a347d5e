"""Signs and marks that recur on the things."""

import numpy as np

from art.modelling.brush import Canvas, parse
from art.modelling.palette import INK, RED
from art.things.colours import DANGER_SHADE, RUST, WARNING

DIAMOND = parse("0,-1 1,0 0,1 -1,0")
FLAME = parse(
    "0,-.62 .3,-.55 .48,-.3 .47,0 .36,.3 .27,.08 .2,.4 -.02,.78 -.04,.42 -.2,.14 -.3,.36 -.46,0 -.48,-.3 -.3,-.55"
)
FLAME_HEART = parse("0,-.52 .18,-.42 .21,-.2 .04,.12 -.03,-.14 -.12,-.04 -.21,-.26 -.16,-.45")


def flame_sign(c: Canvas, x: float, y: float, reach: float) -> None:
    c.shape(DIAMOND * reach + (x, y), WARNING, reach * 0.09, glow=True)
    c.shape(FLAME * reach * 0.8 + (x, y), INK, glow=True)
    c.shape(FLAME_HEART * reach * 0.8 + (x, y), WARNING, glow=True)


def stripes(c: Canvas, low: float, high: float, pitch: float) -> None:
    """A band of hazard stripes, right across."""
    left, _, right, _ = c.bounds
    lean = high - low
    c.rect(left, low, right, high, WARNING, glow=True)
    for x in np.arange(left - np.ceil(lean / pitch) * pitch, right, pitch):
        c.shape([(x, low), (x + pitch * 0.45, low), (x + pitch * 0.45 + lean, high), (x + lean, high)], INK)
    for y in (low, high):
        rule(c, y, pitch * 0.1)


def rule(c: Canvas, y: float, width: float, colour: str = INK) -> None:
    c.rect(c.bounds[0], y - width / 2, c.bounds[2], y + width / 2, colour)


def underside(c: Canvas, level: float, count: int, colour: str = DANGER_SHADE) -> None:
    """Shades all below `level` with a feathered edge, since what glows is given no shadow by the game."""
    left, bottom, right, _ = c.bounds
    pitch, depth = (right - left) / count, level - bottom
    c.rect(left, bottom, right, level, colour)
    c.hatch(
        (left, level - depth * 0.05), (right, level - depth * 0.05), (pitch, depth * 0.5), count, pitch * 0.7, colour
    )
    c.hatch((left, bottom), (right, bottom), (pitch, depth * 0.8), count, pitch * 0.35)


def rivets(c: Canvas, start: tuple[float, float], end: tuple[float, float], count: int, radius: float) -> None:
    for x, y in np.linspace(start, end, count):
        c.oval(x, y, radius, radius, INK)


def rust(c: Canvas, count: int, size: float) -> None:
    left, bottom, right, top = c.bounds
    for _ in range(count):
        x, y, r = c.between(left, right), c.between(bottom, top), size * c.between(0.5, 1)
        c.blot(x, y, r * 1.7, r, RUST, torn=True)
        c.specks(x, y, r * 2.4, r * 1.4, 4, r * 0.16, RUST)


def grain(c: Canvas, low: float, high: float, count: int, width: float, colour: str) -> None:
    left, _, right, _ = c.bounds
    for y in np.linspace(low, high, count + 2)[1:-1]:
        start = c.between(left, (left + right) / 2)
        stops = np.linspace(start, start + (right - left) * c.between(0.25, 0.5), 4)
        c.stroke([(x, y + c.between(-width, width) * 0.6) for x in stops], width, colour)


def bloodied(c: Canvas, places: tuple[float, ...]) -> None:
    """Blood runs down from the top edge, at shares of the way across."""
    left, _, right, top = c.bounds
    for share in places:
        x = left + share * (right - left)
        c.blot(x, top - 0.03, 0.17, 0.08, RED, torn=True)
        c.drips(x - 0.12, x + 0.12, top - 0.03, top * 0.9, 4, 0.035)
