"""The ground floor."""

from art.hud.drawing import Art
from art.safehouse.page.colours import AMBER, OAK, SAGE, SLATE
from art.safehouse.page.room import room


def workshop() -> Art:
    return room("workshop", SLATE, OAK, "R", Art(), [])


def kitchen() -> Art:
    return room("kitchen", AMBER, OAK, "LR", Art(), [])


def scullery() -> Art:
    return room("scullery", SAGE, OAK, "LR", Art(), [])
