"""What the backdrops share. A page is 480 by 240 round the origin, and is drawn past its edges."""

import math
import random

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.elements import billow
from art.hud.inking import halftone
from art.hud.palette import INK, PAPER
from art.hud.shapes import moved, oval, poly, rect, union

# Dots fall on a grid of whole pixels, so that they repeat exactly and the atlas stays small.
PITCH = 4 * math.sqrt(2)


def below(top: float) -> Shape:
    return rect(-250, top, 500, 130 - top)


def banded(first: str, *bands: tuple[float, str], top: float = -130, blend: float = 26) -> Art:
    """Each colour gathers out of dots and is solid from its height down."""

    def band(solid_from: float) -> Shape:
        dots = halftone(
            rect(-250, solid_from - blend, 500, blend + 1), PITCH, lambda _, y: (y - solid_from) / blend + 1
        )
        return union(dots, below(solid_from))

    return fill(below(top), first) + stack(fill(band(y), colour) for y, colour in bands)


def stars(lowest: float, seed: int) -> Art:
    rng, twinkle = random.Random(seed), fill(poly("0,-3 0.7,-0.7 3,0 0.7,0.7 0,3 -0.7,0.7 -3,0 -0.7,-0.7"), PAPER)
    return stack(
        twinkle.at(rng.uniform(-240, 240), rng.uniform(-120, lowest), rng.uniform(0.4, 1.1)) for _ in range(34)
    )


def cloud_bank(x: float, y: float, length: float) -> Shape:
    """Long and flat-bottomed."""
    heaps = (
        oval(k * length, 0, length * 0.2, length * rise) for k, rise in ((-0.24, 0.06), (-0.04, 0.11), (0.2, 0.07))
    )
    bank = union(*heaps, oval(0, 0, length * 0.62, 3)) & rect(-length, -length, 2 * length, length + 1)
    return moved(union(bank, oval(length * 0.2, 5, length * 0.4, 1.5)), x, y)


def plume(x: float, y: float, drift: float, colour: str, glow: str, seed: int) -> Art:
    """Smoke that climbs off the page, lit from below."""
    puffs = [billow(x + drift * (i / 7) ** 1.7, y - (y + 125) * i / 7, 8 + i * 4.4, seed + i) for i in range(8)]
    return stack(fill(puff, glow) + fill(puff & moved(puff, 1.6, -2.6), colour) for puff in reversed(puffs))


def rim_lit(shape: Shape, light: str, width: float = 1.2) -> Art:
    """A silhouette with a light behind it."""
    return fill(shape.buffer(width), light) + fill(shape, INK)


def far_birds(*places: tuple[float, float, float]) -> Art:
    bird = fill(poly("0,0 -4,-4 -11,-3 -5,-1.6 -1,3 0,5 1,3 5,-1 11,-5 4,-4"), INK)
    return stack(bird.at(x, y, size, x % 40 - 20) for x, y, size in places)
