"""The radio room in the roof."""

from art.hud.drawing import Art, fill
from art.safehouse.page.colours import LOFT
from art.safehouse.page.layout import opening


def attic() -> Art:
    return fill(opening("attic"), LOFT.base)
