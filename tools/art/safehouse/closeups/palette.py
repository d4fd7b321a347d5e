"""The few materials that the farm adds to the interface's colours."""

from art.hud.palette import FLAME, GINGER, ROSE, TEAL_SHADE, UMBER, UMBER_LIGHT, YELLOW_SHADE, Tone

LEAF = Tone("#7ccb4c", "#2f8f4a")
HEDGE = Tone(LEAF.shade, "#14573a")
TIMBER = Tone(UMBER_LIGHT, UMBER.base)
SOIL = Tone(UMBER.shade, "#3a1e22")
STRAW = Tone("#ffdc78", YELLOW_SHADE)
GOLD = Tone(FLAME.base, UMBER_LIGHT)
ORANGE = Tone("#ff8c30", GINGER.base)
PEPPER = Tone(FLAME.shade, GINGER.shade)
PINK = Tone("#ff78b8", ROSE.base)
LILAC = Tone("#c9a0f0", "#8c68c4")
POND = Tone("#2a819b", TEAL_SHADE)
