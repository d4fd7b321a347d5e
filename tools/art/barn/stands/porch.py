"""The farmhouse. They come through its windows and its hall, file along the porch, and bunch on the steps."""

from art.barn.kit import graves, outbuildings, plants, props
from art.barn.kit.farmhouse import PORCH, farmhouse
from art.barn.land import Land, patch, plot
from art.barn.palette import AMBER
from art.barn.stands.indoors import indoors
from art.scenery.kit import litter
from art.scenery.kit.entrances import facing
from art.scenery.plan import Site

FRONT = -13


def porch(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -10, 9.5, 3, -20.5))
    land.cover("dirt", plot(eye, -1.5, 1.5, 0, -9.2))
    house = eye.at(0, FRONT)
    farmhouse(house, "porch")
    indoors(house)
    # Room for the wing, and the way from its door to the yard.
    land.clear(plot(house, -17.5, 7, -6.5, -15))
    land.clear(patch(house, "-11.9,-7 -11.9,-3 -14.6,1 -19,-7"))
    for side, name in ((-1, "left"), (1, "right")):
        eye.at(side * 6.8, -18.4).door(f"porch-{name}", 1)
        plants.pumpkins(eye.at(side * 2.6, -9.8), 3, 0.5)
    plants.sunflowers(eye.at(-5, -10), 3)
    plants.sunflowers(eye.at(8.4, -13, -30), 3)
    land.burrow(eye, "porch-maize", 9.5, -10.4)
    outbuildings.privy(facing(eye, -8.8, -13.2))
    plants.dead_tree(eye.at(11, -14.5, -20, scale=1.3), 6)
    eye.at(-3.5, FRONT + PORCH + 0.08, y=0.7).draw("warning", props.plaque("BEWARE OF|THE WIFE", 1.6, 0.72), roll=4)
    props.stump(eye.at(-4.3, -7.4))
    props.puddle(eye.at(-0.5, -6.6), 1.6, AMBER)
    litter.blood(eye.at(0.3, -8.2), 1.6)
    graves.hole(eye, "porch-hole", -2.4, -6.6)
    graves.hole(eye, "porch-bed", 1.9, -6.2)
    land.hedge(eye.at(9.5, -10.4, -90), "porch-hedge-far")
    land.hedge(eye.at(9.5, -7.6, -90), "porch-hedge-near")
