"""The workshop: a bench with a vice, under a striped awning and a cog."""

import numpy as np

from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK, shade
from art.things.atlas import BRIGHT, Atlas, Picture
from art.things.colours import CHALK, CHROME, GOLD, STEEL, TIMBER
from art.things.marks import grain
from art.things.members import SQUARE, assembled, rod, slab
from art.things.solids import block
from art.things.stock import Stock
from art.things.thing import Thing

CANVAS, VICE = "#2890f0", "#48b8a8"
BENCH, COG = 0.84, 0.36  # the height of the top, and the radius of the sign


def _cog(atlas: Atlas) -> Mesh:
    """A disc and four bars across it, whose ends are the teeth."""
    c = atlas.picture((64, 64), (-1, -1, 1, 1), GOLD, BRIGHT)
    c.oval(0, 0, 0.7, 0.7, GOLD, 0.06, glow=True)
    c.oval(0, 0, 0.36, 0.36, INK)
    plain = atlas.picture((16, 16), (0, 0, 1, 1), GOLD, BRIGHT)
    turns = (np.arange(8) + 0.5) * np.pi / 4
    ring = np.column_stack([np.cos(turns), np.sin(turns)]) / 2 + 0.5
    across = COG * 1.58
    disc = slab(ring, (across, across, 0.07), c, plain).placed((-across / 2, -across / 2, 0))
    bar = slab(SQUARE, (2 * COG, 0.125, 0.05), plain).placed((-COG, -0.0625, 0))
    return join([disc, *(bar.placed(turn=euler(roll=45 * i)) for i in range(4))])


def _awning(atlas: Atlas) -> list[Mesh]:
    c = atlas.face(1.8, 0.3, 70, CHALK, BRIGHT)
    for x in np.arange(-0.9, 0.9, 0.4):
        c.rect(x, 0, x + 0.2, 0.3, CANVAS)
    c.framed(0.012)
    roof = slab(SQUARE, (1.8, 0.74, 0.03), c).placed((-0.9, 1.63, 0.33), euler(-65))
    return [roof, slab(SQUARE, (1.8, 0.17, 0.02), c).placed((-0.9, 1.47, 0.33))]


def _tools(atlas: Atlas) -> Picture:
    c = atlas.face(1.6, 0.5, 80, shade(TIMBER, 0.45), BRIGHT)
    c.shape("-0.6,0.4 -0.05,0.34 -0.05,0.27 -0.6,0.18", CHROME, 0.018)
    c.rect(-0.72, 0.2, -0.58, 0.4, TIMBER, 0.018)
    c.rect(0.14, 0.08, 0.2, 0.36, TIMBER, 0.016)
    c.rect(0.06, 0.33, 0.29, 0.43, STEEL, 0.018)
    for x, low in ((0.46, 0.08), (0.65, 0.16)):
        c.rect(x - 0.025, low, x + 0.025, 0.36, CHROME, 0.016)
        c.oval(x, 0.37, 0.06, 0.06, CHROME, 0.016)
        c.rect(x - 0.02, 0.36, x + 0.02, 0.45, shade(TIMBER, 0.45))
    return c.framed(0.02)


def _drawers(atlas: Atlas) -> Picture:
    c = atlas.face(0.6, 0.6, 70, CANVAS, BRIGHT)
    for y in (0.04, 0.22, 0.4):
        c.rect(-0.26, y, 0.26, y + 0.16, None, 0.018)
        c.rect(-0.1, y + 0.07, 0.1, y + 0.11, CHROME)
    return c.framed(0.02)


def workshop(atlas: Atlas, stock: Stock) -> Thing:
    timber = atlas.face(1.8, 0.2, 70, TIMBER, BRIGHT)
    grain(timber, 0, 0.2, 3, 0.02, shade(TIMBER, 0.55))
    timber.framed(0.018)
    chest = block((0.62, BENCH - 0.1, 0.56), _drawers(atlas))
    bench = [
        block((1.8, 0.1, 0.68), timber).placed((0, BENCH - 0.1, 0)),
        chest.placed((0.52, 0, 0)),
        stock.bar((0.11, BENCH - 0.1, 0.11), TIMBER).placed((-0.82, 0, 0.26)),
        block((1.06, 0.06, 0.52), timber).placed((-0.31, 0.2, 0)),
        slab(SQUARE, (1.6, 0.5, 0.03), _tools(atlas), timber).placed((-0.8, BENCH, -0.3)),
        *(stock.bar((0.09, 1.9, 0.09), TIMBER).placed((x, 0, -0.29)) for x in (-0.83, 0.83)),
    ]
    jaw = stock.bar((0.11, 0.2, 0.18), VICE, (0.015, 0))
    vice = [
        stock.bar((0.4, 0.09, 0.12), VICE).placed((-0.48, BENCH, 0.22)),
        *(jaw.placed((x, BENCH + 0.06, 0.22)) for x in (-0.58, -0.41)),
        rod("-0.6,0.95,0.22 -0.78,0.95,0.22", 0.022, CHROME),
        rod("-0.8,0.85,0.26 -0.76,1.1,0.19", 0.02, CHROME),
    ]
    return Thing(assembled([*bench, *vice, *_awning(atlas), _cog(atlas).placed((0, 2.2 - COG, 0.31))]))
