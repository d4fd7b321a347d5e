"""The farm's paints, beyond those of the interface. None is red, because nothing here bleeds."""

from typing import NamedTuple

from art.hud.palette import (
    ARMOUR,
    FAIR,
    FLAME,
    GOWN,
    ROSE,
    SKIN,
    TEAL,
    TEAL_SHADE,
    UMBER,
    UMBER_LIGHT,
    WATER,
    YELLOW_SHADE,
    Tone,
)


class Wall(NamedTuple):
    """A paint in lamplight, in the open and in a corner."""

    lit: str
    base: str
    shade: str


GLOW = "#ffe58f"
PINE = Tone("#e3a95f", UMBER_LIGHT)
OAK = Tone(UMBER_LIGHT, UMBER.base)
STRAW = Tone(GLOW, YELLOW_SHADE)
LEAF = Tone(GOWN.base, GOWN.shade)
CLAY = Tone("#e07b3c", UMBER.base)
SOIL = Tone(UMBER.shade, "#3b1e1c")
IRON = Tone("#454a70", ARMOUR.shade)
MOONLIT = Tone("#575d96", ARMOUR.base)
TURF = Tone("#1b3a52", "#152842")

AMBER = Wall(GLOW, FLAME.base, CLAY.base)
SLATE = Wall("#7fd4c4", TEAL, TEAL_SHADE)
SAGE = Wall("#dcea9c", SKIN.base, SKIN.shade)
PLUM = Wall("#c9609a", "#a23f82", ROSE.shade)
LILAC = Wall("#d3b4ec", "#a283d4", "#7659b0")
LAKE = Wall(WATER.base, WATER.shade, "#3562ac")
LOFT = Wall(FAIR.base, FAIR.shade, UMBER.base)
