"""Paints walls, windows, doors and shop displays. Units are metres."""

import numpy as np

from art.modelling.brush import CUT, Canvas, parse
from art.modelling.lettering import write
from art.modelling.palette import BONE, INK, SODIUM, shade, tint
from art.scenery.paint.colours import GLASS, GLINT, PALE, RUST
from art.scenery.paint.damage import planks, smash
from art.scenery.paint.easel import SQUARE, canvas

DISPLAY = (0.0, 0.0, 4.2, 2.4)
SILHOUETTE = "#3a1c38"
LURKER = (
    "-.22,0 -.2,.4 -.28,.72 -.5,.8 -.58,1.24 -.68,1.44 -.57,1.36 -.55,1.54 -.5,1.37 -.41,1.48 -.47,1.22 -.42,.94 "
    "-.16,1.04 -.02,1.06 -.02,1.28 .08,1.42 .24,1.42 .34,1.28 .3,1.08 .2,.94 .36,.84 .5,.46 .54,.06 .44,.1 .4,.42 "
    ".26,.6 .18,.34 .24,0"
)


def _brick_clusters(c: Canvas, width: float, height: float, patches: int) -> None:
    """Bricks are suggested in clusters, as an inker would, never drawn in full."""
    for _ in range(patches):
        x, y = c.between(0, width), round(c.between(0, height) / 0.16) * 0.16
        for row, shift in ((0, 0), (0, 0.38), (1, 0.19), (-1, 0.19), (1, -0.19))[: c.random.randint(2, 5)]:
            x0, y0 = x + shift, y + row * 0.16
            c.rect(x0, y0, x0 + 0.35, y0 + 0.13, c.random.choice([shade(PALE, 0.25), "#ffffff"]))
            c.line([(x0, y0 + 0.12), (x0, y0), (x0 + 0.35, y0)], 0.022)


def walls() -> list[Canvas]:
    masonry = canvas("masonry", (0, 0, 2.4, 3), PALE)
    masonry.drips(0.1, 2.3, 3, 0.7, 9, 0.06, shade(PALE, 0.16))
    _brick_clusters(masonry, 2.1, 3, 11)
    masonry.drips(0.55, 1.85, 0.6, 0.6, 6, 0.09, shade(PALE, 0.3))
    plinth = canvas("plinth", (0, 0, 7.2, 4), PALE)
    for x in np.linspace(0, 7.2, 14):  # rising damp, and what has run off the ledge
        plinth.blot(x, 0.1, 0.5, plinth.between(0.4, 1.1), shade(PALE, 0.2), torn=True)
    plinth.drips(0.1, 7.1, 4, 1.5, 22, 0.08, shade(PALE, 0.2))
    for x, y, angle in ((1.1, 3.9, -1.3), (5.9, 0.2, 1.8)):
        plinth.crack(x, y, angle, 1.6, 0.035)
    _brick_clusters(plinth, 7, 4, 34)
    plinth.hatch((0, 0), (7.2, 0), (0.2, 0.5), 60, 0.05)
    ledge = canvas("ledge", SQUARE, PALE)
    for side in (-1, 1):
        ledge.rect(-1, side, 1, side * 0.7, INK)
        ledge.rect(side, -1, side * 0.96, 1, INK)
    return [masonry, plinth, ledge]


def brick() -> Canvas:
    """Seen from two metres, so every course is there. It is measured in bricks, and tiles."""
    c = canvas("brick", (0, 0, 5, 14), shade(PALE, 0.14))
    for row in range(14):
        for column in range(5):
            tone = c.random.choice([PALE, PALE, shade(PALE, 0.1), shade(PALE, 0.2), "#ffffff", shade(PALE, 0.32)])
            inked, chipped = c.between(0, 1) < 0.55, c.between(0, 1) < 0.14
            for x in (column + row % 2 / 2, column + row % 2 / 2 - 5):
                c.rect(x + 0.04, row + 0.1, x + 0.96, row + 0.92, tone)
                if inked:
                    c.stroke([(x - 0.05, row + 0.1), (x + 0.5, row + 0.07), (x + 1.05, row + 0.1)], 0.15)
                    c.line([(x + 0.02, row + 0.15), (x + 0.02, row + 0.85)], 0.045)
                if chipped:
                    c.hatch((x + 0.2, row + 0.15), (x + 0.7, row + 0.15), (0.15, 0.6), 4, 0.04)
    return c


def window(state: str) -> Canvas:
    c = canvas(f"window {state}", (0.55, 0.65, 1.85, 2.45), "#b4aabb")
    c.rect(0.56, 0.66, 1.84, 2.44, None, 0.05)
    pane = {"lit": SODIUM, "smashed": GLINT}.get(state, GLASS)
    c.rect(0.66, 0.72, 1.74, 2.36, pane, 0.04, glow=state == "lit")
    if state == "dark":
        c.shape(".7,.9 1.7,1.9 1.7,2.2 .7,1.2", GLINT)
    elif state == "lit":
        c.oval(1.32, 1.72, 0.15, 0.19, INK)
        c.shape("1,.72 1.02,1.3 .8,1.5 .76,1.95 .88,1.95 .92,1.6 1.2,1.5 1.6,1.45 1.7,.72", INK)
    elif state == "blind":
        c.shape(".66,2.36 1.74,2.36 1.74,1.5 .66,1.7", "#c7c2a8", 0.03)
        c.hatch((0.68, 1.8), (0.68, 2.25), (1.2, -0.06), 4, 0.035)
    c.line("1.2,.72 1.2,2.36", 0.04)
    c.line(".66,1.55 1.74,1.55", 0.05)
    c.shape(".62,2.4 1.78,2.4 1.78,2.22 .62,2.22", INK)
    if state == "smashed":
        smash(c, 1.2, 1.4, 0.48)
    elif state == "boarded":
        planks(c, 0.4, 2, 0.9, 1.9, 3)
    return c


def lurker(c: Canvas, x: float, way: int, tall: float) -> None:
    c.shape(parse(LURKER) * (way, tall) + (x, 0), SILHOUETTE)
    for dx in (0.1, 0.24):
        c.oval(x + dx * way, (1.22 - dx * 0.3) * tall, 0.03, 0.024, "#ffffff", glow=True)
    c.splat(x - 0.5 * way, 1.45 * tall, 0.11)


def displays() -> list[Canvas]:
    shutter = canvas("display shutter", DISPLAY, "#8590a8")
    for y in np.arange(0.15, 2.4, 0.17):
        shutter.stroke([(-0.1, y), (2.1, y + 0.01), (4.3, y)], 0.03)
    for _ in range(7):
        shutter.blot(shutter.between(0, 4.2), shutter.between(0, 0.2), 0.3, 0.16, RUST, torn=True)
    boarded = canvas("display boarded", DISPLAY, GLASS)
    boarded.shape(".1,.2 1.3,1.7 1.3,1.1 .6,.2", GLINT)
    lit = canvas("display lit", DISPLAY, PALE, glow=True)
    for x, way, tall in ((0.7, 1, 1.05), (2.05, -1, 0.88), (3.55, 1, 1.14)):
        lurker(lit, x, way, tall)
    lit.hatch((0.1, 2.38), (4.1, 2.38), (0, -0.4), 38, 0.06, SILHOUETTE)
    shelves = canvas("display shelves", DISPLAY, PALE, glow=True)
    for y in (0.35, 0.9, 1.45):
        shelves.line([(0, y), (2.8, y)], 0.06, SILHOUETTE)
        for x in np.arange(0.15, 2.7, 0.21):
            if shelves.between(0, 1) < 0.65:
                shelves.rect(x, y, x + 0.15, y + shelves.between(0.16, 0.36), "#8f7f9f", glow=True)
    lurker(shelves, 3.45, -1, 1.15)
    for c in (boarded, lit, shelves):
        for x in (1.4, 2.8):
            c.line([(x, 0), (x, 2.4)], 0.09)
        c.line("0,1.95 4.2,1.95", 0.06)
    smash(boarded, 2.1, 1, 0.6)
    planks(boarded, 2.5, 4.3, 0.3, 1.7, 4)
    for c in (shutter, boarded, lit, shelves):
        c.rect(0.02, 0.02, 4.18, 2.38, None, 0.08)
    return [shutter, boarded, lit, shelves]


def doors() -> list[Canvas]:
    shop = canvas("shop door", (0, 0, 2.1, 2.75), "#38345a")
    shop.rect(0.02, 0, 2.08, 2.73, None, 0.08)
    shop.line("1.05,0 1.05,2.75", 0.06)
    for x in (0.22, 1.23):
        shop.rect(x, 1, x + 0.65, 2.4, INK)
        shop.rect(x, 0.2, x + 0.65, 0.75, None, 0.03)
    shop.shape(".25,1.5 .8,2.2 .8,1.95 .25,1.25", GLINT)
    planks(shop, 0.05, 2.05, 0.7, 1.8, 2)
    steel = canvas("steel door", (0, 0, 1.1, 2.2), "#6f9aa0")
    steel.rect(0.02, 0, 1.08, 2.18, None, 0.06)
    steel.rect(0.12, 0.1, 0.98, 2.08, None, 0.018)
    steel.rect(0.3, 1.62, 0.8, 1.8, INK)
    for x in (0.47, 0.61):
        steel.oval(x, 1.71, 0.035, 0.022, "#fff36b", glow=True)
    write(steel, "KEEP", 0.55, 1.3, 0.16, BONE, width=0.6, wobble=0.3)
    write(steel, "OUT", 0.55, 1.04, 0.16, BONE, width=0.45, wobble=0.3)
    steel.oval(0.9, 0.95, 0.045, 0.045, tint(RUST), 0.02)
    for x in (0.3, 0.39, 0.48, 0.57):
        steel.stroke([(x, 0.9), (x + 0.08, 0.65), (x + 0.1, 0.35)], 0.028)
    steel.hatch((0, 0), (1.1, 0), (0.06, 0.3), 16, 0.03)
    return [shop, steel]


def damage() -> list[Canvas]:
    hole = canvas("hole", SQUARE, CUT)
    for angle in np.linspace(0, 6.28, 9, endpoint=False):
        hole.crack(0, 0, angle, 1.05, 0.07, forks=3)
    for y in np.arange(-0.7, 0.7, 0.1):  # knocked out a course of bricks at a time
        x0, x1 = np.sqrt(0.56 - (y + 0.05) ** 2) * np.array([-hole.between(0.55, 1), hole.between(0.55, 1)])
        hole.rect(x0 - 0.16, y, x1 + 0.16, y + 0.1, "#b9868c", 0.015)
        hole.rect(x0, y, x1, y + 0.1, INK)
    awning = canvas("awning", (0, 0, 6, 1.2), CUT)
    for i, x in enumerate(np.arange(0, 6, 0.4)):
        y = 0.7 if i in (4, 10, 11) else 0.14
        strip = [(x, 1.3), (x, y), (x + 0.2, y - 0.12), (x + 0.4, y + awning.between(0, 0.15)), (x + 0.4, 1.3)]
        awning.shape(strip, BONE if i % 2 else "#3aa0a0", 0.03)
    return [hole, awning]


def paint() -> list[Canvas]:
    windows = [window(state) for state in ("dark", "smashed", "boarded", "lit", "blind")]
    return [*walls(), brick(), *windows, *displays(), *doors(), *damage()]
