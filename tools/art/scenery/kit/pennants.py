"""Strings of pennants, for a forecourt or a picnic ground."""

import numpy as np

from art.modelling.mesh import join, wire
from art.scenery.kit.shapes import fan, sagging
from art.scenery.plan import Site


def bunting(site: Site, span: float, colours: tuple[str, ...]) -> None:
    """Pennants strung along X, centred."""
    line = sagging((-span / 2, 0, 0), (span / 2, 0, 0), span * 0.035, int(span / 0.34))
    pieces = [wire(line[np.linspace(0, len(line) - 1, 9).astype(int)], 0.012)]
    for i, (a, b) in enumerate(zip(line, line[1:])):
        tip = (a + b) / 2 - (0, 0.34, 0)
        if i % 7 != 3:  # some have blown away
            pieces += [fan([a, tip, b]).having(colour=colours[i % len(colours)]), wire([a, tip]), wire([tip, b])]
    site.draw("bunting", join(pieces))
