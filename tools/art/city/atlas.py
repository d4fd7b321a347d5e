"""Assembles the City's atlas."""

import numpy as np

from art.city.paint import bodywork, facades, objects, posters, street
from art.modelling.brush import assemble


def paint() -> np.ndarray:
    return assemble([canvas for painter in (street, facades, bodywork, objects, posters) for canvas in painter.paint()])
