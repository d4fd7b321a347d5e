"""Sets up a canvas for one of the base atlas's pictures."""

from art.modelling.brush import Canvas
from art.scenery.cells import CELLS

SQUARE = (-1.0, -1.0, 1.0, 1.0)


def canvas(name: str, bounds: tuple[float, float, float, float], ground: str, glow: bool = False) -> Canvas:
    """Seeded by name, so that a picture stays the same when the atlas is packed anew."""
    c = Canvas(CELLS[name], bounds, ground, glow)
    c.random.seed(name)
    return c
