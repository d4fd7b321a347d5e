"""The places out of doors."""

from art.hud.drawing import Art, fill
from art.hud.shapes import oval
from art.safehouse.page.colours import LAKE, SOIL, STRAW


def coop() -> Art:
    return fill(oval(141, 24, 75, 32), STRAW.shade)


def garden() -> Art:
    return fill(oval(143, 104, 77, 26), SOIL.base)


def pond() -> Art:
    return fill(oval(320, 94, 84, 34), LAKE.base)
