"""What a hero is made of, and the canvases and marks that all of them use."""

from typing import NamedTuple

from art.guns.atlas import Atlas
from art.guns.solids import limb, outlined
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, lathe

UP = (0, 1, 0)


class Skin(NamedTuple):
    """One hand and its arm."""

    finger: Canvas
    thumb: Canvas
    palm: Canvas  # its middle is the thumb's edge of the hand; the back of the hand is at x = 5
    forearm: Mesh  # from the wrist back along -u
    bulk: float


class Hero(NamedTuple):
    name: str
    right: Skin
    left: Skin


def wrap(atlas: Atlas, rows: int, size: tuple[int, int], ground: str) -> Canvas:
    """A limb's canvas: x runs round it from -10 to 10, and y along it, ten units to each of its rows."""
    length = (rows - 1) * 10
    return atlas.canvas((-10, 0, 10, length), (size[0] / 20, size[1] / length), ground)


def band(canvas: Canvas, low: float, high: float, colour: str) -> None:
    canvas.rect(-11, low, 11, high, colour)


def flanks(canvas: Canvas, low: float, high: float, colour: str) -> None:
    """Shades both sides, and feathers their edges."""
    for _ in canvas.both_sides():
        canvas.rect(5, low, 11, high, colour)
        canvas.hatch((5.2, low + 1), (5.2, high - 2), (-1.6, 1.2), round((high - low) / 2.2), 1, colour)


def bare_hand(atlas: Atlas, colour: str, shaded: str, nail: str | None) -> tuple[Canvas, Canvas, Canvas]:
    """A finger, a thumb and a palm with their creases, to be dressed. A tight glove has no `nail`."""
    finger, thumb = wrap(atlas, 6, (80, 160), colour), wrap(atlas, 7, (230, 310), colour)
    palm = wrap(atlas, 6, (300, 230), colour)
    for _ in finger.both_sides():
        finger.rect(4.6, 0, 11, 50, shaded)
    for y in (29, 31.4):
        finger.stroke([(-4, y), (0, y - 0.8), (4, y)], 1)
    thumb.rect(-11, 0, -4.8, 60, shaded)
    thumb.hatch((-5, 1), (-5, 50), (2, 1.5), 18, 1.3, shaded)
    thumb.stroke("-5,12 -2.6,15 -0.6,14", 1)
    for y in (32, 35):
        thumb.stroke([(-3.4, y), (0, y - 1.2), (3.2, y)], 1.1)
    palm.rect(-11, 0, -3.6, 50, shaded)
    palm.hatch((-3.8, 1), (-3.8, 40), (1.6, 1.5), 14, 1.4, shaded)
    for y in (5, 9):
        palm.stroke([(-3, y), (-1, y + 1.6), (1, y)], 1)
    if nail:
        finger.oval(0, 42, 2.3, 4, nail, 0.6)
        thumb.oval(0, 47, 2.5, 5, nail, 0.55)
    return finger, thumb, palm


def wrist(radius: float, colour: str) -> Mesh:
    """A ball that fills the joint, however it is bent."""
    ball = lathe([(-1.07, 0), (-0.71, 0.75), (0, 1), (0.71, 0.75), (1.07, 0)], 7)
    return outlined(ball.placed(scale=radius).having(colour=colour))


def arm(canvas: Canvas, *stops: tuple[float, float]) -> Mesh:
    """A length of forearm or sleeve, through stops of reach from the wrist and radius."""
    return limb([(-reach, 0, 0, radius, radius) for reach, radius in stops], UP, 9, canvas)
