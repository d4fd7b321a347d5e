"""Paints the road, the sand, the rock and what grows there. Units are metres."""

import numpy as np

from art.highway.colours import ASPHALT, DEEP, ROCK, RUST, SAND, SHADOW
from art.highway.paint.easel import canvas
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import INK, mix, tint


def asphalt() -> Canvas:
    """Its streaks run along the road."""
    c = canvas("asphalt", (0, 0, 6, 6), ASPHALT)
    for _ in range(14):
        tone = mix(ASPHALT, c.random.choice((DEEP, SAND)), c.between(0.08, 0.2))
        c.blot(c.between(0.6, 5.4), c.between(1.8, 4.2), c.between(0.15, 0.5), c.between(0.6, 1.5), tone)
    for _ in range(26):
        x, y = c.between(0.1, 5.9), c.between(0, 5)
        c.stroke([(x, y), (x, y + c.between(0.4, 1))], 0.022, mix(ASPHALT, INK, 0.5))
    c.specks(3, 3, 3, 3, 240, 0.02)
    c.specks(3, 3, 3, 3, 200, 0.024, tint(SAND, 0.1))
    for x, y, angle in ((0.3, 1.2, 0.2), (5.7, 3.4, 3), (1.6, 5.6, -0.7)):
        c.crack(x, y, angle, 2.8, 0.07, forks=3)
    return c


def sand() -> Canvas:
    c = canvas("sand", (0, 0, 8, 8), SAND)
    for _ in range(14):
        tone = mix(SAND, c.random.choice((ROCK, "#ffd98a")), c.between(0.25, 0.5))
        c.blot(c.between(1.5, 6.5), c.between(1, 7), c.between(0.5, 1.3), c.between(0.3, 0.8), tone)
    for _ in range(22):
        x, y = c.between(0.2, 6.6), c.between(0.3, 7.7)
        c.stroke([(x, y), (x + 0.6, y + 0.12), (x + 1.2, y)], 0.05, RUST)
    for x, y, angle in ((1, 1, 0.7), (7, 5, 2.6), (2, 7, -0.9)):
        c.crack(x, y, angle, 2.6, 0.06, forks=3)
    c.specks(4, 4, 4, 4, 150, 0.035)
    c.specks(4, 4, 3.8, 3.8, 40, 0.09, RUST)
    return c


def strata() -> Canvas:
    """One facet of a cliff. Its beds meet the next facet's at both edges."""
    c = canvas("strata", (0, 0, 5, 8), ROCK)
    beds = ((7.9, "#f5b060"), (7, ROCK), (5.9, "#b8503a"), (5.3, "#f0a050"), (4.2, ROCK), (2.9, "#b8503a"), (2.1, SAND))
    for top, colour in beds:
        edge = [(0, top), *((x, top + c.between(-0.16, 0.16)) for x in (1.2, 2.5, 3.8)), (5, top)]
        c.shape([*edge, (5, 0), (0, 0)], colour)
        c.stroke(edge[c.random.randrange(2) :][:4], 0.08)
    for x, top, drop in ((0.9, 7.9, 3.4), (3.4, 7, 4.4), (2.2, 4.6, 2.3)):
        c.shape([(x, top), (x + 0.55, top - drop * 0.35), (x + 0.3, top - drop), (x + 0.1, top - drop / 2)], SHADOW)
        c.crack(x, top, -1.5, drop, 0.09, forks=1)
    c.hatch((0.1, 7), (2.4, 7), (0.15, -0.7), 9, 0.07)
    c.hatch((2.6, 2.9), (4.9, 2.9), (0.15, -0.6), 9, 0.07)
    c.stroke("0,8 .05,5 0,2", 0.16)
    c.specks(2.5, 1, 2.4, 0.9, 26, 0.08)
    c.specks(2.5, 0.8, 2.3, 0.6, 8, 0.2, RUST)
    return c


def plants() -> list[Canvas]:
    scrub = canvas("scrub", (-1, 0, 1, 1.3), CUT)
    for width, colours in ((0.15, (INK,)), (0.08, ("#3f9a8a", "#d8c060", "#1f6a6a"))):
        for i, turn in enumerate(np.linspace(-1.15, 1.15, 11)):
            tip = np.array([np.sin(turn) * 0.95, np.cos(turn) * 1.25]) * (0.75 + 0.25 * (i % 2))
            scrub.stroke([(turn * 0.1, -0.1), tip * (0.4, 0.6), tip], width, colours[i % len(colours)])
    cactus = canvas("cactus", (0, 0, 6, 12), "#3aa08a")
    for x in range(7):
        cactus.line([(x, 0), (x, 12)], 0.22, DEEP)
    return [scrub, cactus]


def paint() -> list[Canvas]:
    return [asphalt(), sand(), strata(), *plants()]
