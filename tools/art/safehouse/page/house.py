"""The shell of the house."""

from art.hud.drawing import Art
from art.hud.palette import PAPER
from art.hud.shapes import union
from art.safehouse.page.layout import ROOMS, opening
from art.safehouse.page.pen import flat


def house() -> Art:
    holes = union(*map(opening, ROOMS))
    return flat(holes.buffer(7, join_style="mitre") - holes, PAPER)
