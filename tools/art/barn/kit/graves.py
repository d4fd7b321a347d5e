"""Headstones, and the holes that the dead climb out of."""

import random
from functools import cache

import numpy as np

from art.barn.kit.shapes import block, slab, turned
from art.barn.palette import CANDLE, DIRT, MUD, NIGHT, STONE, WHITEWASH
from art.modelling.mesh import Mesh, join, lathe
from art.modelling.palette import INK, tint
from art.scenery.kit import signs
from art.scenery.kit.entrances import BORE, HOLE, RIM, facing
from art.scenery.kit.shapes import disc, flat, glowing
from art.scenery.plan import Site

OUTLINES = {
    "round": "-.48,0 .48,0 .48,.9 .4,1.1 .22,1.24 0,1.28 -.22,1.24 -.4,1.1 -.48,.9",
    "gabled": "-.5,0 .5,0 .5,1 .38,1 .38,1.08 0,1.36 -.38,1.08 -.38,1 -.5,1",
    "cross": "-.14,0 .14,0 .14,.95 .48,.95 .48,1.22 .14,1.22 .14,1.6 -.14,1.6 -.14,1.22 -.48,1.22 -.48,.95 -.14,.95",
    "obelisk": "-.3,0 .3,0 .2,2 0,2.35 -.2,2",
}


@cache
def _hole() -> Mesh:
    """Clods lie lowest at the front, so that they do not hide it."""
    rng, pieces = random.Random(4), [flat(disc(BORE + 0.13, "#000000", 10)).placed((0, RIM, 0))]
    for i, turn in enumerate(np.linspace(0, 2 * np.pi, 9, endpoint=False)):
        clod = turned("0,1 1,.25 1,0", (tint(DIRT, 0.12), MUD, DIRT)[i % 3], sides=4, ink=0.07)
        size, reach = rng.uniform(0.22, 0.3), rng.uniform(0.62, 0.7)
        pieces.append(
            clod.placed((np.sin(turn) * reach, 0, np.cos(turn) * reach), scale=(size, 0.11 - 0.05 * np.cos(turn), size))
        )
    return join(pieces)


def pit(site: Site, name: str) -> None:
    """The site is where the one who climbs out of it stands."""
    site.at(0, -HOLE).draw("hole", _hole())
    site.entrance(name, "ground")


def hole(eye: Site, name: str, x: float, z: float) -> Site:
    """Returns where the one who climbs out of it stands."""
    site = facing(eye, x, z)
    pit(site, name)
    return site


@cache
def _stone(shape: str) -> Mesh:
    depth = 0.4 if shape == "obelisk" else 0.17
    return join(
        [slab(OUTLINES[shape], depth, tint(STONE, 0.2), "headstone"), block(1.1, 0.14, 0.46, STONE, "headstone")]
    )


def headstone(site: Site, shape: str, epitaph: str = "") -> None:
    rng = site.dice()
    pitch, roll = rng.uniform(-7, 3), rng.uniform(-8, 8)
    site.at(y=-0.04).draw("headstone", _stone(shape), pitch, roll)
    if epitaph:
        lines = [
            signs.text(line, min(0.74, 0.19 * len(line)), 0.2, NIGHT, weight=0.22).placed((0, 0.76 - 0.31 * i, 0.1))
            for i, line in enumerate(epitaph.split("|"))
        ]
        site.at(y=-0.04).draw("epitaph", join(lines), pitch, roll)
    slim = shape in ("cross", "obelisk")
    site.prop(0.4 if slim else 0.9, 0.3, 1.5 if slim else 1.15)


def candles(site: Site) -> None:
    pieces = []
    for x, z, height in ((0, 0, 0.3), (0.14, 0.06, 0.18), (-0.12, 0.08, 0.13)):
        wax = lathe([(0, 0.04), (height, 0.035), (height, 0)], 5).having(colour=WHITEWASH).inked(0.008)
        flame = glowing(lathe([(height, 0), (height + 0.04, 0.03), (height + 0.14, 0)], 4)).having(colour=CANDLE)
        pieces.append(join([wax, flame]).placed((x, 0, z)))
    site.draw("candles", join(pieces))
    site.pool(1.5)


def coffin(site: Site) -> None:
    """Stood on end, and empty."""
    outline = "-.22,0 .22,0 .38,1.4 .2,1.95 -.2,1.95 -.38,1.4"
    hollow = slab(outline, 0.02, INK, "boards").placed((0, 0.12, 0.18), scale=(0.8, 0.88, 1))
    site.draw("coffin", join([slab(outline, 0.36, "#a87858", "boards"), hollow]), -10, 8)
    site.prop(0.7, 0.5, 1.8)
