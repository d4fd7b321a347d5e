"""Sets up a canvas for one of the Highway's pictures."""

from art.highway.cells import PLACES
from art.modelling.brush import Canvas


def canvas(name: str, bounds: tuple[float, float, float, float], ground: str, glow: bool = False) -> Canvas:
    """Seeded by name, so that a picture stays the same when the atlas is packed anew."""
    c = Canvas(PLACES[name], bounds, ground, glow)
    c.random.seed(name)
    return c
