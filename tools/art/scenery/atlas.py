"""Assembles the base atlas. The City uses it whole, and the other chapters borrow pictures from it."""

import numpy as np

from art.modelling.brush import assemble
from art.scenery.paint import bodywork, facades, glass, grime, objects, posters, street


def paint() -> np.ndarray:
    painters = (street, facades, glass, grime, bodywork, objects, posters)
    return assemble([canvas for painter in painters for canvas in painter.paint()])
