"""Paints damage over a picture: planks nailed across it, or a hole smashed in it."""

import numpy as np

from art.modelling.brush import Canvas
from art.modelling.palette import INK, shade
from art.scenery.paint.colours import WOOD


def planks(c: Canvas, x0: float, x1: float, y0: float, y1: float, count: int) -> None:
    for y in np.linspace(y0, y1, count):
        tilt = c.between(-0.2, 0.2)
        corners = [(x0, y - tilt), (x1, y + tilt), (x1, y + tilt + 0.24), (x0, y - tilt + 0.24)]
        c.shape(corners, shade(WOOD, c.between(0, 0.3)), 0.035)
        c.stroke([(x0 + 0.2, y + 0.1 - tilt * 0.7), (x1 - 0.3, y + 0.12 + tilt * 0.6)], 0.025)


def smash(c: Canvas, x: float, y: float, r: float) -> None:
    for angle in np.linspace(0, 6.28, 6, endpoint=False):
        c.crack(x, y, angle, r * 1.3, 0.03, "#9fd8d8", 0)
    turns = np.linspace(0, 6.28, 11, endpoint=False) + [c.between(-0.25, 0.25) for _ in range(11)]
    reach = r * np.array([c.between(0.35, 0.7) if i % 2 else c.between(0.8, 1.3) for i in range(11)])
    c.shape(np.column_stack([x + np.cos(turns) * reach, y + np.sin(turns) * reach * 1.2]), INK)
