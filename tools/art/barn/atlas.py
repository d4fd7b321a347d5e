"""Assembles the Barn's atlas."""

import numpy as np

from art.barn.cells import BORROWED
from art.barn.paint import crops, earth, effigies, furnishings, objects, siding
from art.modelling.brush import assemble
from art.scenery import atlas as base_atlas


def paint() -> np.ndarray:
    painters = (earth, crops, siding, effigies, objects, furnishings)
    atlas = assemble([canvas for painter in painters for canvas in painter.paint()])
    base = base_atlas.paint()
    for x, y, width, height in BORROWED:
        atlas[y : y + height, x : x + width] = base[y : y + height, x : x + width]
    return atlas
