"""The orchard tree through the year."""

from art.hud.drawing import Art
from art.hud.palette import BONE, BRAIN, FLAME
from art.hud.shapes import oval
from art.safehouse.page.colours import LEAF
from art.safehouse.page.pen import thing


def overlays() -> dict[str, Art]:
    tones = {"spring": BRAIN, "summer": LEAF, "autumn": FLAME, "winter": BONE}
    return {name: thing(oval(232, -80, 44, 34), tone) for name, tone in tones.items()}
