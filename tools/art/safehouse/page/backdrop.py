"""The night behind the farm."""

from art.hud.drawing import Art, fill
from art.hud.palette import INDIGO
from art.hud.shapes import rect
from art.safehouse.page.colours import TURF


def backdrop() -> Art:
    return fill(rect(-490, -330, 980, 660), INDIGO.shade) + fill(rect(-490, -30, 980, 360), TURF.base)
