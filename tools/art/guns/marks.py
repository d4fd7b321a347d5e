"""Marks that recur on the guns. Those for sides and tops are drawn long, to look right from behind."""

import numpy as np

from art.guns.colours import GLINT, GUNMETAL, STEEL, STEEL_SHADE
from art.modelling.brush import Canvas
from art.modelling.palette import INK, RED


def shadow(canvas: Canvas, level: float, colour: str = STEEL_SHADE, pitch: float = 1.3) -> None:
    """Darkens everything under `level`, and feathers the edge."""
    left, bottom, right, _ = canvas.bounds
    canvas.rect(left, bottom, right, level, colour)
    count = round((right - left) / pitch)
    canvas.hatch((left, level - 0.15), (right, level - 0.15), (pitch * 0.8, 0.9), count, pitch * 0.55, colour)
    canvas.hatch((left, bottom), (right, bottom), (pitch, (level - bottom) * 0.9), count, pitch * 0.3)


def ribs(canvas: Canvas, start: float, gap: float, count: int, low: float, high: float, lean: float = 0.4) -> None:
    for u in start + gap * np.arange(count):
        canvas.shape([(u, low), (u + gap * 0.45, low), (u + gap * 0.45 + lean, high), (u + lean, high)], INK)


def wear(canvas: Canvas, u: float, v: float) -> None:
    """A few quick scratches."""
    for i, length in enumerate((0.9, 1.3, 0.7)):
        canvas.stroke([(u + i * 0.9, v), (u + i * 0.9 + length * 1.4, v + length)], 0.22)


def screw(canvas: Canvas, u: float, v: float, radius: float = 0.35, stretch: float = 2) -> None:
    canvas.oval(u, v, radius * stretch * 1.4, radius * 1.4, INK)
    canvas.oval(u, v, radius * stretch * 0.9, radius * 0.9, GUNMETAL)
    canvas.line([(u - radius * stretch, v - radius * 0.5), (u + radius * stretch, v + radius * 0.5)], radius * 0.45)


def glint(canvas: Canvas, start: float, end: float, level: float, width: float = 0.3) -> None:
    """A long highlight and a short one."""
    split = start + (end - start) * 0.7
    canvas.stroke([(start, level), (split, level)], width, GLINT, glow=True)
    canvas.stroke([(split + 0.6, level), (end, level)], width * 0.8, GLINT, glow=True)


def tally(canvas: Canvas, u: float, v: float, height: float) -> None:
    """Five kills, scratched in."""
    for i in range(4):
        canvas.shape([(u + i + du, v + dv) for du, dv in ((0, 0), (0.35, 0), (0.6, height), (0.1, height))], INK)
    canvas.stroke([(u - 0.8, v + height * 0.15), (u + 4.6, v + height * 0.85)], 0.2)


def blood(canvas: Canvas, u: float, v: float, radius: float) -> None:
    """Thrown back from the muzzle."""
    canvas.blot(u, v, radius * 2.4, radius, RED, torn=True)
    for _ in range(9):
        size = radius * canvas.between(0.08, 0.24)
        at = u - radius * canvas.between(1.5, 7), v + radius * canvas.between(-1.3, 1.3)
        canvas.oval(*at, size * 3, size, RED)


def grain(canvas: Canvas, colour: str, count: int) -> None:
    left, bottom, right, top = canvas.bounds
    for v in np.linspace(bottom, top, count + 2)[1:-1]:
        start = canvas.between(left, (left + right) / 2)
        stops = np.linspace(start, start + (right - left) * canvas.between(0.3, 0.6), 4)
        canvas.stroke([(u, v + canvas.between(-0.15, 0.15)) for u in stops], 0.18, colour)


def skull(canvas: Canvas, x: float, y: float, size: float) -> None:
    """For a face that is seen square on."""
    canvas.oval(x, y + 0.1 * size, size, 0.8 * size, STEEL)
    canvas.oval(x, y - 0.55 * size, 0.58 * size, 0.4 * size, STEEL)
    canvas.shape(np.array([(0, -0.2), (0.14, -0.5), (-0.14, -0.5)]) * size + (x, y), INK)
    canvas.oval(x - 0.42 * size, y + 0.08 * size, 0.3 * size, 0.32 * size, INK)
    for lean in (-0.26, 0.26):
        canvas.line(np.array([(0.42 - lean, -0.18), (0.42 + lean, 0.34)]) * size + (x, y), 0.19 * size)
