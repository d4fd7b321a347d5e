"""Assembles the zombie atlas: every character, and the gore that they share."""

import numpy as np

from art.cast import faces, outfits, trimmings
from art.cast.cells import SHARED, WIDTH
from art.cast.dyes import UNDYED, DyedCanvas
from art.cast.lodgers import LODGERS
from art.cast.roster import CAST
from art.modelling.brush import ATLAS_SIZE, CUT, Canvas
from art.modelling.mesh import WHITE
from art.modelling.palette import BONE, GORE, INK, MAW, RED

SQUARE = (-10, -10, 10, 10)


def shared_cells() -> list[Canvas]:
    stump = Canvas(SHARED["stump"], SQUARE, RED, glow=True)
    stump.hatch((-10, 10), (10, 10), (0, -9), 9, 1.4, GORE)
    stump.hatch((-9, -10), (9, -10), (0, 5), 8, 1.2)
    stump.specks(0, -1, 9, 3, 9, 0.6, "#ffa0a0")
    maw = Canvas(SHARED["maw"], SQUARE, MAW, glow=True)
    maw.oval(0, 2, 7, 10, INK)
    tongue = Canvas(SHARED["tongue"], SQUARE, "#a8244c")
    tongue.hatch((-7, -10), (7, -10), (0, 18), 3, 1.4, GORE)
    guts = Canvas(SHARED["guts"], SQUARE, "#e0506c")
    guts.hatch((-10, -9), (-10, 9), (30, 0), 10, 0.8, GORE)
    spur = Canvas(SHARED["spur"], SQUARE, BONE)
    spur.hatch((-9, -10), (9, -10), (0, 12), 6, 5, RED)
    spur.hatch((-7, 0), (7, 0), (0, 6), 3, 0.8)
    drool = Canvas(SHARED["drool"], SQUARE, CUT)
    drool.shape("-8,11 -2,5 -1,-1 -2.6,-7 -8,-11 8,-11 2.6,-7 1.6,-1 2.4,5 8,11", RED, smooth=True)
    grin = Canvas(SHARED["grin"], SQUARE, INK)
    grin.hatch((-8, -11), (8, -11), (0, 19), 6, 3, BONE)
    plain = [
        Canvas(WHITE, SQUARE, "#ffffff"),
        Canvas(SHARED["glow"], SQUARE, "#ffffff", glow=True),
        DyedCanvas(SHARED["undyed"], SQUARE, UNDYED),
    ]
    return [drool, spur, stump, maw, tongue, guts, grin, *plain]


def paint_atlas() -> np.ndarray:
    atlas = np.zeros((ATLAS_SIZE, WIDTH, 4), np.uint8)
    own = (c for z in CAST.values() for painter in (faces, outfits, trimmings) for c in painter.paint(z))
    # Last, since they take over the annex cells that were left blank.
    lodged = (c for lodger in LODGERS.values() for c in lodger.paint())
    for canvas in (*own, *shared_cells(), *lodged):
        x, y, w, h = canvas.cell
        atlas[y : y + h, x : x + w] = canvas.pixels()
    return atlas
