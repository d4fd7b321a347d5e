"""Paints dirt: damp on walls, oil on roads, spilt rubbish and hasty tags."""

import numpy as np

from art.modelling.brush import CUT, Canvas
from art.modelling.palette import BONE, INK, shade
from art.scenery.paint.colours import PALE, RUST
from art.scenery.paint.easel import SQUARE, canvas

SOOT, OIL = "#3a3050", "#45446a"


def stains() -> list[Canvas]:
    damp = canvas("damp", SQUARE, CUT)
    for x in np.linspace(-0.6, 0.6, 5):
        damp.blot(x, 0.68, 0.3, damp.between(0.12, 0.26), SOOT, torn=True)
    damp.drips(-0.75, 0.75, 0.7, 1.6, 11, 0.05, SOOT)
    damp.specks(0, 0.4, 0.9, 0.5, 50, 0.022, SOOT)
    oil = canvas("oil", SQUARE, CUT)
    for x, y, r in ((-0.15, 0, 0.58), (0.45, 0.35, 0.3), (0.4, -0.5, 0.2)):
        oil.blot(x, y, r, r, OIL)
    oil.blot(-0.15, 0, 0.3, 0.26, shade(OIL, 0.4))
    oil.specks(0, 0, 0.88, 0.88, 44, 0.045, OIL)
    return [damp, oil]


def rubbish() -> list[Canvas]:
    spill = canvas("rubbish", SQUARE, CUT)
    spill.blot(-0.25, 0, 0.62, 0.7, "#4a5a3c", 0.04)
    for i in range(18):
        x, y = spill.between(-0.7, 0.72), spill.between(-0.68, 0.68)
        spill.blot(x, y, 0.16, 0.2, (BONE, "#c9d84a", "#b08d68", "#9fb4b8")[i % 4], 0.035, torn=True)
    ribs = canvas("bin", (0, 0, 16, 8), PALE)
    for x in np.arange(0.5, 16):
        ribs.stroke([(x, 1.2), (x, 4), (x, 6.6)], 0.26)
    for y in (0.8, 7):
        ribs.line([(0, y), (16, y)], 0.2)
    ribs.drips(1, 15, 7, 3, 6, 0.3, RUST)
    return [spill, ribs]


def tags() -> Canvas:
    """White, for the vertices to colour."""
    c = canvas("tags", (0, 0, 2, 1), CUT)
    signature = (
        ".15,.76 .58,.8 .2,.28 .62,.3",
        "1,.8 .74,.76 .7,.3 .98,.28",
        ".62,.53 .8,.55 1,.58",
        "1.14,.86 1.1,.5 1.08,.22",
        "1.02,.8 1.42,.6 1.02,.26",
        ".1,.14 .9,.1 1.6,.16 1.85,.3",
    )
    c.drips(0.3, 1.5, 0.14, 0.12, 5, 0.016, "#ffffff")
    for width, colour in ((0.125, INK), (0.075, "#ffffff")):
        for run in signature:
            c.stroke(run, width, colour)
        c.line("1.52,.5 1.5,.8 1.62,.66 1.7,.86 1.77,.66 1.9,.78 1.85,.5 1.52,.5", width * 0.6, colour)
    return c


def paint() -> list[Canvas]:
    return [*stains(), *rubbish(), tags()]
