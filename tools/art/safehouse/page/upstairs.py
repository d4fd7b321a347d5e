"""The upper floor."""

from art.hud.drawing import Art
from art.safehouse.page.colours import LAKE, LILAC, OAK, PLUM
from art.safehouse.page.room import room


def parlour() -> Art:
    return room("parlour", PLUM, OAK, "R", Art(), [])


def bunkroom() -> Art:
    return room("bunkroom", LILAC, OAK, "LR", Art(), [])


def tackle() -> Art:
    return room("tackle", LAKE, OAK, "L", Art(), [])
