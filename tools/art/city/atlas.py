"""Assembles the City's atlas."""

import numpy as np

from art.city.paint import bodywork, facades, glass, grime, objects, posters, street
from art.modelling.brush import assemble


def paint() -> np.ndarray:
    painters = (street, facades, glass, grime, bodywork, objects, posters)
    return assemble([canvas for painter in painters for canvas in painter.paint()])
