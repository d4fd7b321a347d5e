"""Things that come and go: threat marks, screen blood and sound words."""

import random

import numpy as np

from art.hud.drawing import Art, fill, polygons, stack
from art.hud.inking import halftone, inked, shaded, sticker
from art.hud.lettering import shout, text
from art.hud.palette import BLOOD, BRASS, INK, PAPER, RED, RED_SHADE, WHITE, YELLOW
from art.hud.shapes import blob, burst, drip, moved, oval, poly, rect, splat, union, webbed


def threat_corner() -> Art:
    """The top-left corner of the frame round an attacker. All of it lies outside the pivot."""
    hook = blob("-9,-9! 6,-7.6 23,-3! -2.6,-2.6! -3,23! -7.6,6")
    return sticker(inked(hook, RED, 1.4), 0.9)


def threat_badge() -> Art:
    return inked(burst(15, 15, 9, 5, 0.68), YELLOW, 1.7) + text("!", 0, 0, 20, INK)


def skull() -> Art:
    bone = union(oval(0, -2, 8, 7.2), rect(-4.4, 2, 8.8, 6.6))
    holes = union(
        blob("-6,-3.4! -1,-1! -2.6,1.8 -5.4,1"),
        blob("6,-3.4! 1,-1! 2.6,1.8 5.4,1"),
        poly("0,1.6 1.3,4.2 -1.3,4.2"),
        rect(-2, 5.6, 1, 3),
        rect(1, 5.6, 1, 3),
    )
    return inked(bone, PAPER, 1.5) + fill(holes, INK)


def screen_blood(seed: int) -> Art:
    """Lands with its pivot on a side edge of the screen. Its runs must point down, so mirror it but never turn it."""
    rng = random.Random(seed)
    hits = union(splat(30, seed, 21, 2.1), moved(splat(15, seed + 1, 11, 1.9), 0, -40), oval(0, 6, 11, 52))
    runs = (
        drip(side * x, 8, rng.uniform(0.7, 1) * length, width)
        for side in (-1, 1)
        for x, length, width in ((9, 92, 4.6), (20, 52, 3.8))
    )
    blood = webbed(union(hits, *runs), 1.2)
    pool = max(polygons(blood), key=lambda p: p.area)
    clot = halftone(pool.buffer(-2), 3, lambda x, y: 1.25 - np.hypot(x, y * 0.5) / 19)
    gloss = (pool.buffer(-2.4) - moved(pool.buffer(-2.4), 0, 1.5)).buffer(-0.35).buffer(0.35)
    return stack(
        [fill(moved(blood, 0.6, 0.9), INK), shaded(blood, BLOOD, 0.9), fill(clot, RED_SHADE), fill(gloss, PAPER)]
    )


def ink_drop() -> Art:
    """Flies towards +x. The game tints it."""
    return fill(union(oval(3, 0, 4), blob("-7,0! -2,-1.7 2,-3.87! 2,3.87! -2,1.7")), WHITE)


def sound_word(word: str, seed: int = 1) -> Art:
    letters = shout(word, 23, BRASS, 0.4)
    left, _, right, _ = letters.bounds()
    blast = burst((right - left) * 0.66, 24, 13, seed)
    dots = halftone(blast, 2.8, lambda x, y: np.hypot(x / right, y / 18) * 0.62 - 0.25)
    return inked(blast, PAPER, 1.8) + fill(dots, RED) + letters
