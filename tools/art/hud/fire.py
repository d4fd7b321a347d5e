"""Flames, fireballs and the soot that they leave."""

import math
import random
from collections.abc import Callable

import numpy as np

from art.hud.drawing import Art, Shape, fill, stack, within
from art.hud.elements import billow
from art.hud.inking import halftone, inked, outline, shaded
from art.hud.palette import FLAME, INK, NIGHT, SMOKE, WHITE, YELLOW, Tone
from art.hud.shapes import burst, flicks, jagged, moved, oval, polar, poly, rect, ribbon, union, webbed

# Where each tongue of a flame is rooted and how tall it stands, as shares of the whole.
TONGUES = ((-0.27, 0.56), (0.27, 0.64), (-0.12, 0.8), (0.05, 1))


def tongue(x: float, width: float, height: float, lean: float, phase: float) -> Shape:
    path = [(x + lean * t + math.sin(phase + t * 6.5) * width * 0.3 * t, -height * t) for t in np.linspace(0, 1, 7)]
    return ribbon(path, width * 0.7, width, width * 0.85, width * 0.42, 0.1)


def tongues(width: float, height: float, seed: int) -> Shape:
    """Rises from the origin. Seeds in a row make the frames of a loop of three."""
    rng = random.Random(seed)
    licks = (
        tongue(x * width * 0.8, width * 0.36, height * tall * rng.uniform(0.82, 1), x * width * 0.7, seed * 2.1 + i * 2)
        for i, (x, tall) in enumerate(TONGUES)
    )
    whole = webbed(union(oval(0, -height * 0.13, width * 0.42, height * 0.2), *licks), width * 0.02)
    return whole & rect(-width, -2 * height, 2 * width, 2 * height)


def teardrop(width: float, height: float, seed: int) -> Shape:
    """Tongues with a round foot, which need no ground to stand on."""
    belly = oval(0, -height * 0.3, width * 0.43, height * 0.3)
    above = tongues(width, height, seed) & rect(-width, -2 * height, 2 * width, 1.7 * height)
    return webbed(union(above, belly), width * 0.04)


def flame(
    width: float, height: float, seed: int, weight: float = 0, form: Callable[[float, float, int], Shape] = tongues
) -> Art:
    outer = form(width, height, seed)
    coats = ((0.78, FLAME.base), (0.56, YELLOW), (0.28, WHITE))
    heat = stack(fill(form(width * k, height * k, seed) & outer, colour) for k, colour in coats)
    return (inked(outer, FLAME.shade, weight) if weight else fill(outer, FLAME.shade)) + heat


def bonfire(frame: int) -> Art:
    """96 units across, and standing on the bottom edge."""
    sparks = (((-27, -14), (24, -27)), ((-23, -27), (30, -10)), ((-30, -6), (17, -33)))[frame]
    loose = stack(inked(tongue(0, 5, 12, 0, frame + x), FLAME.base, 1.6).at(x, y) for x, y in sparks)
    return loose + flame(82, 90, frame + 3, 2.8, teardrop).at(0, 44.4)


def rolling(radius: float, lobe: float, tone: Tone, seed: int, line: str = INK) -> Art:
    """A ring of billows round one more."""
    rng = random.Random(seed)
    places = [polar(radius * rng.uniform(0.85, 1.05), a + rng.uniform(-10, 10)) for a in range(-100, 260, 60)]
    billows = [billow(x, y, lobe * rng.uniform(0.85, 1.1), seed + i) for i, (x, y) in enumerate([*places, (0, 0)])]
    return stack(fill(outline(b, 1.8), line) + shaded(b, tone, lobe * 0.22) for b in billows)


def blast(frame: int) -> Art:
    """128 units across: a white-hot star, a ball of fire, fire inside smoke, and smoke alone."""
    rng, hot = random.Random(frame), Tone(YELLOW, FLAME.base)
    angles = [a + rng.uniform(-12, 12) for a in range(15, 360, 45)]
    cinder = inked(poly("-6,0 2,-2.4 5,0 2,2.4"), YELLOW if frame < 2 else FLAME.shade, 1.5)
    cinders = stack(cinder.at(*polar(rng.uniform(54, 60), a), rng.uniform(0.7, 1.1), a) for a in angles)
    if frame == 0:
        star = inked(jagged(56, 10, 7, 0.56), FLAME.base, 2.4) + fill(jagged(48, 10, 7, 0.56), YELLOW)
        return within(cinders + star + fill(jagged(38, 10, 7, 0.58), WHITE), 128)
    if frame == 1:
        ball = rolling(30, 23, FLAME, 3) + rolling(16, 17, hot, 5, FLAME.shade) + fill(billow(-1, -1, 18, 2), WHITE)
        return within(inked(jagged(64, 11, 2, 0.6), YELLOW, 2.4) + ball, 128)
    if frame == 2:
        ball = rolling(37, 25, SMOKE, 8) + rolling(20, 20, FLAME, 4) + shaded(billow(0, -1, 15, 6), hot, 3)
        return within(cinders + ball, 128)
    puffs = [billow(*polar(rng.uniform(33, 41), a), rng.uniform(14, 23), i) for i, a in enumerate(angles)]
    embers = flicks(3, "-30,14 -24,22 -15,24", "20,-26 28,-21 31,-13", "12,27 20,27 27,21", "-27,-17 -22,-25 -14,-27")
    smoke = stack(fill(outline(p, 2), INK) + shaded(p, SMOKE, 4.4, 4.4) for p in [billow(2, -3, 17, 9), *puffs])
    return within(smoke + fill(embers, FLAME.shade), 128)


def soot() -> Art:
    """128 units across."""
    rng = random.Random(4)
    haze = halftone(oval(0, 0, 60), 5, lambda x, y: 2.6 - np.hypot(x, y) / 22)
    ash = union(
        *(moved(jagged(rng.uniform(3, 7), 5, a, 0.6), *polar(rng.uniform(8, 28), a)) for a in range(0, 360, 50))
    )
    return within(fill(union(haze, burst(54, 52, 19, 3, 0.62), jagged(50, 11, 5, 0.7)), INK) + fill(ash, NIGHT), 128)
