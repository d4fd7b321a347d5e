"""Assembles the Barn's atlas."""

import numpy as np

from art.barn.cells import BORROWED
from art.barn.paint import crops, earth, effigies, furnishings, objects, siding
from art.city import atlas as city_atlas
from art.modelling.brush import assemble


def paint() -> np.ndarray:
    painters = (earth, crops, siding, effigies, objects, furnishings)
    atlas = assemble([canvas for painter in painters for canvas in painter.paint()])
    city = city_atlas.paint()
    for x, y, width, height in BORROWED:
        atlas[y : y + height, x : x + width] = city[y : y + height, x : x + width]
    return atlas
