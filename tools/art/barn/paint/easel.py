"""Sets up a cell of the Barn's atlas to be painted."""

from art.barn.cells import CELLS
from art.modelling.brush import Canvas, Points
from art.modelling.palette import INK


def canvas(name: str, bounds: tuple[float, float, float, float], ground: str, glow: bool = False) -> Canvas:
    """Seeded by name, so that a picture stays the same when the atlas is packed anew."""
    c = Canvas(CELLS[name], bounds, ground, glow)
    c.random.seed(name)
    return c


def blade(c: Canvas, points: Points, width: float, colour: str, ink: float) -> None:
    """A tapered stroke with an outline: a leaf, a straw or a finger."""
    c.stroke(points, width + 2 * ink, INK)
    c.stroke(points, width, colour)
