"""The level-select picture, drawn round a vanishing point at the origin and bleeding past its page."""

import random

import numpy as np

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import halftone, inked, solid
from art.hud.lettering import text
from art.hud.palette import (
    GUNMETAL,
    INK,
    NIGHT,
    PAPER,
    PAPER_SHADE,
    RED,
    TEAL,
    TEAL_SHADE,
    VEIN,
    VIOLET,
    VIOLET_SHADE,
    YELLOW,
    Tone,
)
from art.hud.shapes import blob, flicks, oval, poly, rect, rounded, union
from art.hud.zombies import shambler


def dusk(half_width: float, high: str, middle: str, low: str) -> Art:
    def bank(top: float, colour: str) -> Art:
        dots = halftone(rect(-half_width, top - 50, 2 * half_width, 51), 5, lambda _, y: (y - top + 50) / 44)
        return fill(dots, colour) + fill(rect(-half_width, top, 2 * half_width, 200), colour)

    return fill(rect(-half_width, -420, 2 * half_width, 440), high) + bank(-118, middle) + bank(-48, low)


def moon(x: float, y: float, radius: float) -> Art:
    disc = oval(0, 0, radius)
    return (fill(disc, PAPER) + fill(halftone(disc, 4, lambda u, v: (u + v) / radius * 0.6 + 0.15), PAPER_SHADE)).at(
        x, y
    )


def skyline(half_width: float, tallest: float, colour: str, seed: int) -> Art:
    rng, towers, x = random.Random(seed), [], -half_width
    while x < half_width:
        width, height = rng.uniform(10, 22), rng.uniform(0.3, 1) * tallest
        towers += [
            rect(x, -height, width + 1, height + 1),
            rect(x + width / 3, -height - 5, width / 3, 6),
            rect(x + width / 2, -height - 13, 0.9, 9),
        ]
        x += width
    return fill(union(*towers), colour)


def wall(x: float, near: float, far: float, low: float, high: float) -> Shape:
    """A rectangle facing the street, in metres, seen from an eye 1.7 m up."""
    return poly([(x * 200 / z, (1.7 - y) * 200 / z) for z, y in ((near, low), (far, low), (far, high), (near, high))])


def ground(left: float, right: float, near: float, far: float) -> Shape:
    return poly([(x * 200 / z, 340 / z) for x, z in ((left, near), (right, near), (right, far), (left, far))])


def road(half_width: float) -> Art:
    tarmac = rect(-half_width, 0, 2 * half_width, 420)
    glow = halftone(ground(-5, 5, 2.6, 90), 4.4, lambda x, y: 1.1 - y / 105 - abs(x) / 330)
    dashes = union(*(ground(-0.09, 0.09, z, z * 1.28) for z in (1.5, 2.6, 4.4, 7.5, 13, 22)))
    return fill(tarmac, VIOLET_SHADE) + fill(glow, VIOLET) + fill(dashes, YELLOW)


def wreck(tone: Tone, pitch: float = 3.4) -> Art:
    body = blob("-46,0! -47,-17 -38,-25! -28,-44! 28,-44! 38,-25! 47,-17 46,0!")
    return stack(
        [
            fill(union(rounded(rect(-43, -4, 17, 15), 3), rounded(rect(26, -4, 17, 15), 3)), INK),
            solid(body, tone, 6, 2.6, pitch),
            fill(poly("-32,-26 -25,-40 25,-40 32,-26"), INK),
            fill(flicks(1.2, "8,-33 -8,-38", "8,-33 20,-28", "8,-33 2,-27", "8,-33 16,-39"), PAPER),
            fill(rect(-20, -17, 40, 9), INK),
            inked(oval(-33, -13, 6, 5), YELLOW, 1.6),
            fill(oval(33, -13, 6.6, 5.6), INK),
            inked(poly("-48,-4 30,-4 48,3 46,7 29,1 -48,1"), PAPER, 1.6),
        ]
    )


def horde(*places: tuple[float, float], seed: int) -> Art:
    """Each place is metres across and metres away."""
    return stack(
        fill(oval(0, 0, 28, 4), INK).at(x * 200 / z, 340 / z, 4 / z)
        + shambler(seed + i, backlit=z > 6).at(x * 200 / z, 340 / z, 4 / z)
        for i, (x, z) in enumerate(sorted(places, key=lambda place: -place[1]))
    )


def city(half_width: float) -> Art:
    rng = random.Random(5)
    art = (
        dusk(half_width, VIOLET_SHADE, TEAL_SHADE, TEAL)
        + moon(4, -74, 38)
        + skyline(90, 66, TEAL_SHADE, 2)
        + road(half_width)
    )
    for side in (-1, 1):
        art += inked(ground(side * 3.6, side * 5, 1.2, 60), TEAL_SHADE, 1.2)
        for i, (near, far) in enumerate(((24, 40), (16, 24), (11, 16), (7.5, 11), (4.6, 7.5), (1.7, 4.6))):
            height = rng.uniform(7.5, 11.5)
            art += inked(
                rect(side * 1000 / near, (1.7 - height) * 200 / near, side * 90, height * 200 / near), NIGHT, 1.6
            )
            art += inked(wall(side * 5, near, far, 0, height), (VIOLET, VIOLET_SHADE, TEAL_SHADE)[(i + side) % 3], 1.8)
            art += fill(wall(side * 5, near, far, 2.55, 2.8), INK)
            step = (far - near) / 3
            for z in np.arange(near + step * 0.25, far, step):
                for y in (0.5, *np.arange(3.3, height - 1.5, 2)):
                    art += inked(
                        wall(side * 5, z, z + step * 0.5, y, y + 1.3),
                        (YELLOW if z > 9 else TEAL) if rng.random() < 0.22 else INK,
                        0.9,
                    )
    gloom = halftone(
        rect(-half_width, -260, 2 * half_width, 480), 5, lambda x, y: np.hypot(x * 0.7, y * 0.7) / 300 - 0.25
    )
    art += fill(gloom, NIGHT)
    sign = inked(rect(-10, -42, 20, 84), RED, 2) + stack(text(c, 0, i * 16 - 32, 18) for i, c in enumerate("HOTEL"))
    wires = flicks(1.3, "-130,-120 -10,-84 110,-112", "-100,-70 0,-52 90,-76")
    return (
        art
        + fill(wires, INK)
        + sign.at(86, -66, angle=5)
        + wreck(VEIN).at(84, 44, 0.8, -3)
        + wreck(GUNMETAL).at(-128, 50, 0.86, 5)
        + horde((-1.6, 11), (1.2, 13), (-2.1, 5.4), (0.9, 7), (-0.25, 3.7), seed=3)
        + horde((-3.1, 3.4), (2.9, 3.6), seed=21)
    )
