"""The marks that clothes and bodies are drawn with: folds, tears, stains and ribs."""

import numpy as np

from art.cast.dyes import mix, shade
from art.modelling.brush import Canvas, parse
from art.modelling.palette import BONE, INK, MAW, RED


def ragged(c: Canvas, x0: float, x1: float, y: float, depth: float, count: int) -> list[tuple[float, float]]:
    return [(x, y + depth * c.between(0.2, 1) * (-1) ** i) for i, x in enumerate(np.linspace(x0, x1, count))]


def fold(c: Canvas, path: str, width: float, cloth: str) -> None:
    """An ink crease riding on a wedge of shadow."""
    points = parse(path)
    c.stroke(points - (0, width * 1.3), width * 3.8, shade(cloth, 0.3))
    c.stroke(points, width * 1.3)


def grime(c: Canvas, ground: str, count: int, low: float, high: float) -> None:
    """Stains, each with a few ink flicks, between two heights."""
    for _ in range(count):
        x, y = c.between(c.bounds[0], c.bounds[2]), c.between(low, high)
        c.blot(x, y, c.between(2, 5), c.between(2, 5), mix(ground, "#4a3a48", c.between(0.15, 0.35)))
        c.hatch((x - 1.5, y), (x + 1.5, y - 1), (1.2, 2.2), 3, 0.35)
        c.specks(x, y, 5, 5, 4, 0.35)


def bare_chest(c: Canvas, skin: str) -> None:
    for _ in c.both_sides():
        for path in ("1,41 7,38 15,39 21,45", "2,54 8,53 17,55"):
            fold(c, path, 1.1, skin)
        for y in (34, 30, 26):
            fold(c, f"{43 - y},{y + 1} {49 - y},{y - 1} 24,{y + 2}", 0.7, skin)
            fold(c, f"1,{y - 2} 4,{y - 3} 8,{y - 2}", 0.6, skin)
        c.hatch((3, 38), (15, 38), (-1, -3), 8, 0.45)
        c.shape("3,39 8,36.6 16,37.6 23,46 25,34 22,37 16,35.4 8,35", INK)
        fold(c, "34,52 38,42 45,44", 0.9, skin)
    c.stroke("0,52 .3,36 0,18", 0.8)


def ribcage(c: Canvas, x: float, y: float, r: float) -> None:
    c.drips(x - r * 0.6, x + r * 0.6, y, r * 2.6, 5, 1.6)
    c.blot(x, y, r * 1.25, r * 1.45, RED, 0.7, torn=True)
    c.blot(x, y, r * 0.95, r * 1.15, MAW)
    for dy in np.linspace(-0.55, 0.65, 4) * r:
        rib = [(x - r * 0.8, y + dy + 1.4), (x, y + dy - 0.8), (x + r * 0.85, y + dy + 0.4)]
        c.stroke(rib, 3)
        c.stroke(rib, 1.9, BONE)


def shirt_folds(c: Canvas, cloth: str) -> None:
    for _ in c.both_sides():
        for path in (
            "23,46 17,38 9,34",
            "24,34 18,27 8,24",
            "22,21 14,18 5,19",
            "28,44 36,34 46,30",
            "28,24 38,20 48,22",
        ):
            fold(c, path, 0.75, cloth)
        c.hatch((25, 18), (25, 44), (-5, -3), 13, 0.8)
        c.shape("22,47 20,38 23,40 22,30 25,34 26,26 28,46", INK)


def camouflage(c: Canvas, count: int, low: float, high: float) -> None:
    for i in range(count):
        x, y = c.between(c.bounds[0], c.bounds[2]), c.between(low, high)
        c.blot(x, y, c.between(3.5, 7), c.between(2, 3.6), ("#808080", "#a4a4a4", "#fcfcfc")[i % 3])
