"""Paints the ground, what lies on it, and what gives light."""

import numpy as np

from art.modelling.brush import CUT, Canvas, parse
from art.modelling.mesh import WHITE
from art.modelling.palette import BONE, GORE, INK, RED, SODIUM, shade, tint
from art.scenery.paint.easel import SQUARE, canvas

ASPHALT, PAVING = "#6a6c94", "#8688a8"


def ground() -> list[Canvas]:
    road = canvas("road", (0, 0, 6, 6), ASPHALT)
    for _ in range(16):
        road.blot(
            road.between(1, 5),
            road.between(1, 5),
            road.between(0.3, 0.9),
            road.between(0.2, 0.7),
            shade(ASPHALT, road.between(0.06, 0.2)),
        )
    road.specks(3, 3, 3, 3, 260, 0.022)
    road.specks(3, 3, 3, 3, 160, 0.025, tint(ASPHALT, 0.25))
    for x, y, angle in ((0.6, 1, 0.4), (5.2, 3, 2.7), (2, 5.2, -0.6), (3.6, 0.5, 0.9)):
        road.crack(x, y, angle, 2.6, 0.07, forks=3)
    paving = canvas("paving", (0, 0, 2, 2), PAVING)
    for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
        paving.rect(x, y, x + 1, y + 1, shade(PAVING, paving.between(0, 0.2)), 0.04)
    paving.crack(0.2, 0.1, 0.9, 1.2, 0.04)
    paving.specks(1, 1, 1, 1, 40, 0.016)
    return [road, paving]


def decals() -> list[Canvas]:
    blood = canvas("blood", SQUARE, CUT)
    blood.blot(0, 0, 0.62, 0.6, RED, 0.02)
    blood.hatch((0, -0.3), (0, 0.3), (0.95, 0), 4, 0.16, RED)
    blood.blot(0.05, 0.05, 0.35, 0.3, GORE)
    blood.specks(0, 0, 0.85, 0.85, 40, 0.06, RED)
    stripe = canvas("stripe", (0, 0, 3, 1), "#ffffff")
    for _ in range(12):
        stripe.blot(
            stripe.between(0, 3), stripe.random.choice((0, 1, stripe.between(0, 1))), 0.16, 0.17, CUT, torn=True
        )
    stripe.crack(1.2, 0, 1.2, 1.1, 0.06)
    paper = canvas("paper", SQUARE, BONE)
    paper.rect(-1, -1, 1, 1, None, 0.12)
    paper.rect(-0.7, 0.35, 0.7, 0.7, INK)
    paper.hatch((-0.7, -0.7), (-0.7, 0.1), (1.5, 0), 4, 0.1)
    manhole = canvas("manhole", SQUARE, CUT)
    manhole.oval(0, 0, 0.92, 0.92, "#6f6a8c", 0.1)
    manhole.oval(0, 0, 0.7, 0.7, "#48466a", 0.06)
    manhole.hatch((-0.5, -0.4), (-0.5, 0.4), (1.2, 0), 4, 0.12)
    shadow = canvas("shadow", SQUARE, CUT)
    shadow.oval(0, 0, 0.8, 0.92, INK)
    for y in np.linspace(-0.85, 0.85, 13):
        shadow.stroke([(-0.98, y), (0.98, y)], 0.12)
    puddle = canvas("puddle", SQUARE, CUT)
    puddle.shape("-.9,.1 -.5,.6 0,.62 .4,.85 .85,.4 .7,-.1 .85,-.55 .2,-.8 -.25,-.6 -.7,-.5", "#3c3a6c", 0.025, True)
    return [blood, stripe, paper, manhole, shadow, puddle]


def lights() -> list[Canvas]:
    moon = canvas("moon", SQUARE, CUT)
    moon.oval(0, 0, 0.98, 0.98, "#d9dcae")
    moon.oval(-0.07, 0.05, 0.89, 0.9, "#fbf6d2")
    for x, y, r in (
        (-0.35, 0.35, 0.24),
        (0.3, 0.1, 0.3),
        (-0.15, -0.45, 0.17),
        (0.2, 0.62, 0.1),
        (-0.62, -0.12, 0.1),
        (0.42, -0.45, 0.09),
    ):
        moon.blot(x, y, r, r * 0.9, "#e3e2b6")
        moon.stroke([(x - r, y), (x - r * 0.6, y + r * 0.75), (x + r * 0.4, y + r * 0.9)], 0.025, "#b9bf9c")
    flame = canvas("flame", (-1, 0, 1, 3), CUT)
    tongues = parse("-.5,.05 -.9,.7 -.66,1.5 -.42,1.15 -.4,1.9 .1,2.9 .12,2.1 .42,1.55 .66,2 .88,.8 .5,.05")
    for scale, colour in ((1, "#ff7a1e"), (0.72, SODIUM), (0.42, "#fff6c0")):
        flame.shape(tongues * scale, colour, 0.05 if scale == 1 else 0, smooth=True, glow=True)
    return [moon, flame, canvas("glow", SQUARE, "#ffffff", glow=True), Canvas(WHITE, SQUARE, "#ffffff")]


def paint() -> list[Canvas]:
    return ground() + decals() + lights()
