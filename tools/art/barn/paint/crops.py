"""Paints maize, singly and in rows, and what grows beside it. Units are metres."""

import random

import numpy as np

from art.barn.paint.easel import blade, canvas
from art.barn.palette import BOTTLE, HUSK, LEAF, NIGHT, OCHRE, STRAW, VERMILION
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import GORE, INK, mix, shade

# The lowest leaves, the highest, and the cobs. They darken downwards, to be a quiet ground for the dead.
Hues = tuple[str, str, str]
GOLD: Hues = (BOTTLE, STRAW, HUSK)
GREEN: Hues = (shade(BOTTLE, 0.3), "#4f9a58", STRAW)
RED: Hues = ("#3a1440", "#c8324a", VERMILION)
DIM: Hues = (shade(BOTTLE, 0.6), mix(BOTTLE, LEAF, 0.5), shade(OCHRE, 0.4))
ROW_SOLID = 2.1  # the height below which a row has no holes
PINES, PINES_SOLID = (9.0, 7.4), 4.6  # the picture's size, and the height below which it has no holes


def _plant(c: Canvas, x: float, height: float, hues: Hues, seed: int) -> None:
    rng, (low, high, cob) = random.Random(seed), hues
    lean = rng.uniform(-0.035, 0.035)
    top = np.array([x + lean * height, height - 0.3])
    for turn in (-0.75, -0.35, 0.05, 0.4, 0.8):
        way = np.array([np.sin(turn), np.cos(turn)]) * 0.3
        blade(c, [top - (0, 0.05), top + way * (0.5, 0.65), top + way], 0.026, mix(high, cob, 0.5), 0.01)
    c.line([(x, 0), tuple(top)], 0.07)
    for y in np.arange(0, top[1] - 0.1, 0.3):
        joint = [(x + lean * up, up) for up in (y + 0.03, min(y + 0.27, top[1]))]
        c.line(joint, 0.036, mix(low, high, y / height))
    for i, y in enumerate(np.linspace(0.35, height - 0.62, 10)):
        side, reach, droop = (-1) ** (i + seed), rng.uniform(0.42, 0.6), rng.uniform(-0.3, 0.22)
        root = np.array([x + lean * y, y])
        rib = root + np.array([(0, 0), (0.3, 0.24), (0.68, 0.3 + droop * 0.2), (1, 0.08 + droop)]) * (side * reach, 1)
        colour = mix(low, high, float(np.clip((y / (height - 0.62)) ** 1.6 + rng.uniform(-0.12, 0.12), 0, 1)))
        blade(c, rib, 0.1, colour, 0.015)
        c.stroke(rib, 0.018, shade(colour, 0.55))
        if i in (4, 7):
            ear = np.array([root, root + (-side * 0.2, 0.38)])
            c.stroke(ear, 0.16)
            c.stroke(ear, 0.125, cob, glow=hues is RED)
            for share in np.linspace(0.35, 0.8, 5):
                at = ear[0] + (ear[1] - ear[0]) * share
                c.line(at + np.outer((-1, 1), (0.04, side * 0.02)), 0.01, GORE if hues is RED else OCHRE)
            blade(c, root + np.array([(0, 0), (0.14, 0.1), (0.27, 0.12)]) * (-side, 1), 0.06, colour, 0.012)


def _rank(c: Canvas, count: int, heights: tuple[float, float], hues: tuple[Hues, ...]) -> None:
    """It wraps round the sides."""
    width = c.bounds[2]
    for i in range(count):
        x, height, seed = (i + c.between(0, 0.6)) * width / count, c.between(*heights), c.random.randrange(999)
        for at in (x - width, x, x + width):
            if -0.7 < at < width + 0.7:
                _plant(c, at, height, hues[i % len(hues)], seed)


def maize() -> list[Canvas]:
    row = canvas("row", (0, 0, 3, 3), CUT)
    row.rect(0, 0, 3, ROW_SOLID, NIGHT)
    _rank(row, 7, (1.9, 2.3), (DIM,))
    _rank(row, 6, (2.3, 2.7), (DIM,))
    _rank(row, 5, (2.6, 2.97), (GOLD, GREEN, GOLD))
    thicket = canvas("thicket", (0, 0, 3, 2.1), NIGHT)
    _rank(thicket, 7, (2.4, 2.9), (DIM,))
    stalks = []
    for seed, (name, hues) in enumerate((("gold", GOLD), ("green", GREEN), ("red", RED))):
        stalks.append(canvas(f"stalk {name}", (-0.7, 0, 0.7, 3), CUT))
        _plant(stalks[-1], 0, 2.96, hues, seed + 3)
    return [row, thicket, *stalks]


def sunflower() -> Canvas:
    c = canvas("sunflower", (-0.5, 0, 0.5, 2.25), CUT)
    blade(c, "0,-.6 -.06,.6 -.14,1.5 -.06,2 .12,1.9", 0.05, LEAF, 0.014)
    for y, side in ((0.6, 1), (0.85, -1), (1.15, 1), (1.4, -1)):
        blade(c, [(-0.09, y), (side * 0.2 - 0.06, y + 0.05), (side * 0.38 - 0.04, y - 0.25)], 0.16, BOTTLE, 0.014)
    for turn in np.linspace(0, 6.28, 15)[:-2]:
        way = np.array([np.cos(turn), np.sin(turn)])
        blade(c, [way * 0.1 + (0.1, 1.85), way * 0.35 + (0.1, 1.81)], 0.1, STRAW, 0.012)
    c.oval(0.1, 1.85, 0.17, 0.17, "#5a3428", 0.025)
    c.specks(0.1, 1.85, 0.1, 0.1, 20, 0.016)
    return c


def pines() -> Canvas:
    c = canvas("pines", (0, 0, *PINES), CUT)
    c.rect(0, 0, PINES[0], PINES_SOLID, "#121c38")
    trees = (
        (0.1, 6.2),
        (2.2, 6.6),
        (4.1, 5.9),
        (5.9, 6.3),
        (7.6, 5.8),
        (1.1, 5.7),
        (3.1, 7.3),
        (5, 5.5),
        (7, 6.9),
        (8.3, 5.4),
    )
    for i, (middle, top) in enumerate(trees):
        colour = "#173350" if i < 5 else "#1a4a52"
        for x in (middle - PINES[0], middle, middle + PINES[0]):
            for tier in range(6, -1, -1):
                half, y = 0.4 + tier * 0.2, top - tier * 0.72
                hem = [(x + half * k, y - (1.2 if n % 2 == 0 else 0.95)) for n, k in enumerate(np.linspace(1, -1, 7))]
                c.shape([(x, y), *hem], shade(colour, tier * 0.07), 0.05)
                c.stroke([(x, y - 0.15), (x - half * 0.8, y - 1.05)], 0.09, mix(colour, LEAF, 0.6))
    return c


def tuft() -> Canvas:
    c = canvas("tuft", (-0.4, 0, 0.4, 0.5), CUT)
    for i, lean in enumerate((-1, 1, -0.7, 0.65, -0.35, 0.3, 0)):
        height = c.between(0.36, 0.48) - abs(lean) * 0.2
        rib = [(lean * 0.08, -0.12), (lean * 0.16, height * 0.6), (lean * 0.37, height)]
        c.stroke(rib, 0.07, INK)
        c.stroke(rib, 0.042, (LEAF, "#5f9a50", OCHRE)[i % 3])
    return c


def paint() -> list[Canvas]:
    return [*maize(), sunflower(), pines(), tuft()]
