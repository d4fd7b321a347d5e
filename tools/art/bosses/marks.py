"""The marks that all three bosses are drawn with: heat, wear, stitches and torn cloth."""

import numpy as np

from art.modelling.brush import CUT, Canvas, Points, parse
from art.modelling.palette import BONE, INK, MAW, mix, shade, tint

# Only a weak point is ever painted across this whole range, from its rim to its heart.
HEAT = ("#e8380d", "#ff7a14", "#ffb81f", "#ffe94a", "#fffbd0")
SCORCH = "#a3140f"
STEEL = "#b9c8d6"
IRON = "#4c5270"
RUST = "#a5532c"


def around(count: int, start: float = 0) -> np.ndarray:
    """Evenly spaced directions, anticlockwise from `start` degrees."""
    a = np.radians(start + np.arange(count) * 360 / count)
    return np.column_stack([np.cos(a), np.sin(a)])


def blaze(c: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    """Bursts within bursts, each hotter than the last."""
    for colour, size in zip(HEAT, (1.1, 0.98, 0.8, 0.58, 0.32)):
        reach = np.array([c.between(0.95, 1.1) if i % 2 else c.between(0.74, 0.86) for i in range(22)])
        c.shape(around(22, c.between(0, 30)) * reach[:, None] * (rx * size, ry * size) + (x, y), colour, glow=True)


def veins(c: Canvas, x: float, y: float, radius: float, count: int, colour: str = SCORCH) -> None:
    """They run in from the rim."""
    for dx, dy in around(count, 17):
        c.crack(x + dx * radius, y + dy * radius, np.arctan2(-dy, -dx), radius * 0.55, radius * 0.085, colour)


def rivets(c: Canvas, points: Points, radius: float = 1.2) -> None:
    for x, y in parse(points):
        c.oval(x, y, radius, radius, tint(STEEL), radius * 0.5)


def stitches(c: Canvas, points: Points, gap: float = 4, reach: float = 2.2, thread: str = INK) -> None:
    path = parse(points)
    c.line(path, 0.9)
    for a, b in zip(path, path[1:]):
        length = float(np.linalg.norm(b - a))
        across = np.array([a[1] - b[1], b[0] - a[0]]) / length * reach
        for share in np.arange(gap / 2, length, gap) / length:
            at, slant = a + (b - a) * share, (b - a) / length * c.between(-0.8, 0.8)
            c.line([at - across - slant, at + across + slant], 0.9 if thread == INK else 1.6)
            c.line([at - across - slant, at + across + slant], 0.75, thread)


def anywhere(c: Canvas) -> tuple[float, float]:
    left, bottom, right, top = c.bounds
    return c.between(left, right), c.between(bottom, top)


def wear(c: Canvas, stain: str, count: int, size: float = 4) -> None:
    """Stains, scratches and pits."""
    for _ in range(count):
        x, y = anywhere(c)
        c.blot(x, y, size * c.between(0.5, 1.3), size * c.between(0.4, 1), stain, torn=True)
        c.specks(x, y, size * 1.8, size * 1.8, 5, size * 0.13)
        x, y = anywhere(c)
        c.hatch((x, y), (x + size * 0.8, y - size * 0.3), (size * 0.7, size), 3, 0.55)


def creases(c: Canvas, ground: str, count: int, width: float = 1.1) -> None:
    """Long folds that fall down hanging cloth, each with its shadow and its highlight."""
    left, bottom, right, top = c.bounds
    for x in np.linspace(left, right, count + 2)[1:-1]:
        high, low = top - (top - bottom) * c.between(-0.1, 0.35), bottom + (top - bottom) * c.between(-0.1, 0.3)
        path = np.array([(x + c.between(-3, 3), y) for y in np.linspace(high, low, 4)])
        c.stroke(path + (width * 2, 0), width * 5, shade(ground, 0.38))
        c.stroke(path - (width * 1.8, 0), width * 1.4, tint(ground, 0.25))
        c.stroke(path, width * 1.3)


def grain(c: Canvas, ground: str, count: int, upright: bool = True) -> None:
    """The fibres of wood, root or husk."""
    way = np.array([0, 1] if upright else [1, 0])
    span = float((np.array(c.bounds[2:]) - c.bounds[:2]) @ way)
    for i in range(count):
        at, length = np.array(anywhere(c)), span * c.between(0.1, 0.3)
        colour, width = ((shade(ground, 0.4), 2.6), (tint(ground, 0.3), 1.2), (INK, 0.9))[i % 3]
        c.stroke([at - way * length, at + way[::-1] * c.between(-1.2, 1.2), at + way * length], width, colour)


def hem(c: Canvas, depth: float, count: int, holes: int = 0, base: float | None = None) -> None:
    """Tears the bottom edge into inked tatters. It cuts, so it comes last."""
    left, bottom, right, top = c.bounds
    low, step = bottom if base is None else base, (right - left) / count / 2
    edge = [
        (x + c.between(-0.4, 0.4) * step, low + 1 + depth * (c.between(0, 0.4) if i % 2 else c.between(0.55, 1)))
        for i, x in enumerate(np.linspace(left, right, 2 * count + 1))
    ]
    edge = [(left - 2, edge[0][1]), *edge, (right + 2, edge[-1][1])]
    c.shape([*edge, (right + 2, bottom - 2), (left - 2, bottom - 2)], CUT)
    c.line(edge, 1.7)
    for _ in range(holes):
        x, y = c.between(left + 8, right - 8), c.between(low + depth, (low + depth + top) / 2)
        c.blot(x, y, c.between(2.5, 5), c.between(4, 9), CUT, 1.2, torn=True)


def border(c: Canvas, width: float = 2.4) -> None:
    c.rect(*c.bounds, None, width)


def fangs(c: Canvas, start: tuple[float, float], end: tuple[float, float], count: int, length: float) -> None:
    """They point down, or up for a negative length."""
    half = abs(end[0] - start[0]) / (count - 1) / 2
    for x, y in np.linspace(start, end, count):
        tip = (x + c.between(-0.3, 0.3) * half, y - length * c.between(0.7, 1.15))
        c.shape([(x - half, y), (x + half, y), tip], BONE, half * 0.35)


def scream(c: Canvas, x: float, y: float, size: float, skin: str, lean: float = 0) -> None:
    """A howling face, `size` from its middle to its crown."""

    def at(points: str, flip: float = 1) -> np.ndarray:
        p = parse(points) * (flip, 1) * size / 10
        return np.column_stack([p[:, 0] + p[:, 1] * lean, p[:, 1] - p[:, 0] * lean]) + (x, y)

    ink = size * 0.07
    c.shape(at("0,10 6.5,7.5 7.5,0 5,-6 3,-11.5 -3,-11.5 -5,-6 -7.5,0 -6.5,7.5"), skin, ink, smooth=True)
    for flip in (1, -1):
        c.shape(at("7,0 4.4,-1 3.6,-5 5,-5.5", flip), shade(skin))
        c.shape(at("0.9,4.6 3.6,4.6 6.2,2 4.4,-0.2 1.4,0.8", flip), INK, smooth=True)
        c.shape(at("2.3,2.9 3.9,3 4.2,1.5 2.7,1.3", flip), "#eafff4", smooth=True, glow=True)
        c.stroke(at("0.6,7 3,6.4 6,4", flip), ink)
        c.shape(at("0.2,0.4 1.2,-1.7 0.2,-1.4", flip), INK)
    c.shape(at("0,-2.8 3,-3.8 2.6,-8.4 0,-10.2 -2.6,-8.4 -3,-3.8"), MAW, ink, smooth=True)
    c.shape(at("0,-7.4 1.8,-8.4 0,-9.8 -1.8,-8.4"), mix(MAW, "#e8112d", 0.7), smooth=True)
    for tooth in (-1.9, -0.6, 0.7, 2):
        c.shape(at(f"{tooth - 0.55},-3.3 {tooth + 0.45},-3.3 {tooth},-5.2"), BONE)
