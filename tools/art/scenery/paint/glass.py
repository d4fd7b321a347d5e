"""Paints windows as a shot leaves them, and the casement that zombies come through. Units are metres."""

import numpy as np

from art.modelling.brush import Canvas
from art.modelling.palette import INK
from art.scenery.paint.colours import PALE
from art.scenery.paint.easel import canvas
from art.scenery.paint.facades import DISPLAY, SILHOUETTE, lurker

ROOM, SHARD, EDGE = "#0e0a1a", "#6fb0c4", "#d8fff8"
CASEMENT = (0.0, 0.0, 1.6, 1.56)


def _teeth(c: Canvas, x0: float, y0: float, x1: float, y1: float, size: float) -> None:
    """A dark room behind what is left in the frame."""
    c.rect(x0, y0, x1, y1, ROOM)
    corners = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])
    for a, b in zip(corners, corners[1:]):
        length = float(np.linalg.norm(b - a))
        inward = np.array([a[1] - b[1], b[0] - a[0]]) / length
        roots = np.linspace(a, b, max(round(length / size), 2) + 1)
        for i, (p, q) in enumerate(zip(roots, roots[1:])):
            tip = p + (q - p) * c.between(0.1, 0.9) + inward * size * c.between(0.25, 0.6 if i % 2 else 1.2)
            c.shape([p, q, tip], SHARD)
            c.line([p, tip], 0.022, EDGE)
    c.rect(x0, y0, x1, y1, None, 0.05)


def broken() -> list[Canvas]:
    sash = canvas("window broken", (0.55, 0.65, 1.85, 2.45), "#b4aabb")
    sash.rect(0.56, 0.66, 1.84, 2.44, None, 0.05)
    _teeth(sash, 0.66, 0.72, 1.74, 2.36, 0.33)
    display = canvas("display broken", DISPLAY, ROOM)
    _teeth(display, 0.03, 0.03, 4.17, 2.37, 0.52)
    for stump in ("1.4,0 1.4,.5 1.52,.85", "2.8,2.4 2.8,1.9 2.62,1.45"):
        display.line(stump, 0.08, "#4a4468")
    casement = canvas("casement broken", CASEMENT, ROOM)
    _teeth(casement, 0.02, 0.02, 1.58, 1.54, 0.27)
    casement.drips(0.45, 1.15, 0.16, 0.2, 4, 0.04)
    return [sash, display, casement]


def casement() -> Canvas:
    c = canvas("casement", CASEMENT, PALE, glow=True)
    c.hatch((0.05, 1.56), (1.55, 1.56), (0, -0.25), 16, 0.05, SILHOUETTE)
    lurker(c, 0.88, 1, 0.88)
    for angle in (0.3, 1.9, 3.3, 5):
        c.crack(0.38, 1.2, angle, 0.5, 0.018, forks=1)
    c.line(".8,0 .8,1.56", 0.035, INK)
    c.rect(0.02, 0.02, 1.58, 1.54, None, 0.06)
    return c


def paint() -> list[Canvas]:
    return [*broken(), casement()]
