"""The city's silhouettes, drawn flat and white for the sky to colour. They dip where the sun comes up."""

import random

import numpy as np

from art.modelling.mesh import Mesh, join
from art.scenery.kit.flats import line, shape
from art.scenery.kit.shapes import plate

FOOT, WHITE = -6, "#ffffff"


def _block(x: float, width: float, top: float) -> Mesh:
    return plate(width, top - FOOT, WHITE).placed((x, FOOT, 0))


def towers(seed: int, tallest: float, reach: float) -> tuple[Mesh, Mesh]:
    """The blocks, and their lit windows."""
    rng, blocks, windows, x = random.Random(seed), [], [], -reach
    while x < reach:
        width = rng.randint(8, 15)
        top = round(tallest * rng.uniform(0.6, 1) * np.interp(abs(x - 5), (20, 75), (0.16, 1)))
        for w, h in ((1, 1), (0.625, 1.125), (0.0625, 1.3125))[: rng.randint(1, 3)]:
            blocks.append(_block(x, w * width, top * h))
        for _ in range(rng.randint(1, 5) if 30 < abs(x) < 170 else 0):
            windows.append(plate(1, 1.5, WHITE).placed((x + rng.randint(-1, 1) * 2.5, top - 3 * rng.randint(1, 5), 0)))
        x += width + rng.randint(-2, 2)
    return join(blocks), join(windows)


def bridge() -> Mesh:
    """A suspension bridge, between whose piers the sun rises."""
    xs = np.arange(-72, 73, 4)
    ys = np.where(abs(xs) <= 24, 13 + 19 * (xs / 24) ** 2, 10 + 22 * ((72 - abs(xs)) / 48) ** 2)
    hangers = [plate(0.375, y - 9, WHITE).placed((x, 9, 0)) for x, y in zip(xs.tolist(), ys)]
    legs = [_block(x + side, 1.25, 34) for x in (-24, 24) for side in (-1.5, 1.5)]
    braces = [plate(4, 1.25, WHITE).placed((x, y, 0)) for x in (-24, 24) for y in (17, 25, 32)]
    caps = [shape([(x - 2.5, 34), (x + 2.5, 34), (x, 39)], WHITE) for x in (-24, 24)]
    deck = line([(x, 9) for x in xs[::6]], 1.75, WHITE)
    return join([line(np.column_stack([xs, ys]), 0.75, WHITE), deck, *hangers, *legs, *braces, *caps]).placed((5, 0, 0))
