"""The lookout from which a Last Stand is fought: a deck of planks on a scaffold, with sandbags along its front."""

import numpy as np

from art.modelling.mesh import euler
from art.modelling.palette import shade
from art.things.atlas import BRIGHT, Atlas
from art.things.colours import OLIVE, STEEL, TIMBER
from art.things.marks import grain
from art.things.members import assembled, rod
from art.things.solids import block
from art.things.stock import Stock
from art.things.thing import Thing

# The game stretches it to the height of the stand. It lies within the player's ring, which no zombie enters.
HALF, DECK = 0.68, 1.0


def lookout(atlas: Atlas, stock: Stock) -> Thing:
    timber = atlas.face(1.4, 0.26, 50, TIMBER, BRIGHT)
    grain(timber, 0, 0.26, 3, 0.02, shade(TIMBER, 0.55))
    timber.framed(0.018)
    planks = [block((2 * HALF, 0.06, 0.26), timber).placed((0, DECK - 0.06, z)) for z in np.linspace(-0.55, 0.55, 5)]
    corners = [(x, z) for x in (-HALF, HALF) for z in (-HALF, HALF)]
    legs = [stock.bar((0.08, DECK, 0.08), STEEL).placed((x, 0, z)) for x, z in corners]
    braces = [rod(f"{x},0.1,{z} {-x},{DECK - 0.1},{z}", 0.025, STEEL) for x, z in corners]
    bag = stock.bar((0.44, 0.14, 0.26), OLIVE, (0.05, 0.04))
    bags = [bag.placed((x, DECK, HALF - 0.1), euler(yaw=yaw)) for x, yaw in ((-0.45, -9), (0, 3), (0.45, 10))]
    return Thing(assembled([*planks, *legs, *braces, *bags]))
