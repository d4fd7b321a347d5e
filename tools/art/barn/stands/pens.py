"""The pig pens. Bloaters wind out of the sties along two races, side on and bunched, behind rails."""

import numpy as np

from art.barn.kit import fences, graves, lights, outbuildings, plants, props
from art.barn.kit.shapes import timber
from art.barn.land import Land, plot
from art.barn.palette import AMBER, NIGHT, OLD_WOOD, STRAW
from art.modelling.mesh import euler, join
from art.scenery.kit import litter, signs
from art.scenery.kit.entrances import facing
from art.scenery.plan import Site

AISLE, OUTSIDE, GAP, STY = 1.6, 7.2, 1.9, -13.6
SWILL = "#a8c048"


def _race(eye: Site, side: int, name: str) -> None:
    for line in (
        [(AISLE, -7), (AISLE, STY)],
        [(AISLE + GAP, -7), (OUTSIDE, -7), (OUTSIDE, STY)],
        [(AISLE, -9.2), (OUTSIDE - GAP, -9.2)],
        [(AISLE + GAP, -11.4), (OUTSIDE, -11.4)],
    ):
        fences.fence(eye, np.array(line) * (side, 1))
    outbuildings.sty(eye.at(side * 4.5, STY), side, f"pens-{name}")
    lights.yard_lamp(eye.at(side * 7.5, -9, -side * 90))
    lights.festoon(eye, (side * 7.5, 4, -9), (side * 1.8, 4.6, STY + 0.4), 0.5)
    for place, x, z in (("near", 4.4, -8.1), ("far", 3.4, -10.3)):
        hole = eye.at(side * x, z, (-side if place == "near" else side) * 90)
        graves.pit(hole, f"pens-wallow-{place}-{name}")
    eye.at(side * 0.9, STY + 0.9).entrance(f"pens-gantry-{name}", "above")
    props.trough(eye.at(side * 5.6, -6.6), SWILL)


def pens(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -8, 8, 2, -17.4))
    land.cover("mud", plot(eye, -7.4, 7.4, -3.6, -17.4))
    for side, name, words in ((-1, "left", "FREE RANGE"), (1, "right", "NO FEEDING")):
        _race(eye, side, name)
        eye.at(side * 4.5, STY + 0.45, y=2.3).draw("sty sign", props.plaque(words, 2.5, 0.55, STRAW), roll=side * 3)
        land.burrow(eye, f"pens-far-{name}", side * 2.2, -20)
    land.hedges(eye, "pens-hedge", 2.2, -20)
    land.hedges(eye, "pens-hedge-last", 2.2, -22.3)
    posts = [timber((x, 0, 0), (x, 4.9, 0), 0.22, OLD_WOOD) for x in (-1.8, 1.8)]
    back = props.plaque("SO LONG", 4.4, 0.95, NIGHT, STRAW).placed((0, 3.7, -0.14), euler(yaw=180))
    eye.at(0, STY + 0.4).draw("gantry", join([*posts, back]))
    signs.hang(eye.at(0, STY + 0.53, y=3.7), signs.neon_board("HAPPY HAMS", 4.4, 0.95, "#ff9cc8", "HAPPY"))
    eye.at(0, -12).pool(2.2)
    props.pig(facing(eye, -4.1, -5.7, 25))
    props.pig(eye.at(4.1, -5.5, 50), belly_up=True)
    props.pig(facing(eye, 4.5, STY - 0.3, -30).at(y=3.2))
    litter.blood(eye.at(3.5, -5.1), 2)
    props.puddle(eye.at(-0.8, -5), 1.8, AMBER)
    props.puddle(eye.at(0.4, -10), 1.5, "#ff9cc8")
    props.stump(eye.at(-2.3, -3.9))
    graves.hole(eye, "pens-hole", 0.2, -7.6)
    outbuildings.windpump(eye.at(6.6, -22.5, -20))
    plants.dead_tree(eye.at(-10.5, -17, 15, scale=1.1), 3)
    props.scarecrow(facing(eye, 9.4, -12), 1.7, -8)
