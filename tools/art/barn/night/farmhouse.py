"""The farmhouse round the player, which is seen only from above."""

import shapely

from art.barn.kit.shapes import block
from art.barn.kit.shell import Shell
from art.barn.night import parts
from art.barn.palette import NIGHT
from art.modelling.mesh import join
from art.scenery.kit.shapes import flat, plate
from art.scenery.plan import Site

SIDING, SLATES = ("clapboard", "#c4c0dc"), ("shingles", "#8894dc")


def build(world: Site) -> None:
    parts.house(world.at(11, 5.5, 90), Shell("2.5,3.7 0,5.6", 22, SIDING, SLATES, overhang=0.15))
    chimney = join([block(1, 2, 1, "#d08a80", "stones"), flat(plate(0.6, 0.6, NIGHT)).placed((0, 2.02, 0.3))])
    for side in (-1, 1):
        wing = world.at(side * 7.6, -3.75)
        parts.house(wing.at(yaw=180), Shell("3.4,3.4 0,5.2", 9, SIDING, SLATES, overhang=0.05))
        wing.at(side * 1.3, 5.5 + side, y=4.2).draw("chimney", chimney)
        for z in (2, 5):
            skylight = parts.pane().placed(scale=1.1)
            wing.at(-side * 2.5, z, -side * 90, 3.94).draw("skylight", skylight, pitch=-62.8)
    world.at(8.8, 2.5, y=6.2).embers()
    world.at(y=0.03).draw("porch", parts.paved(shapely.box(-4.2, -1.5, 4.2, 3), "boards", "#c89868", 4, 4))
    world.at(0, -2.6).pool(3.7)
