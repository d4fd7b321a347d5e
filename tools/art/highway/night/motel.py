"""The motel, and the water tower behind it."""

import numpy as np

from art.highway.cells import CELLS
from art.highway.colours import CREAM, DEEP, GALVANISED, MINT, ORANGE, PINK, TEAL
from art.highway.kit import signage
from art.highway.kit.shapes import block
from art.highway.night import parts
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, join, lathe, sheet, wire
from art.modelling.palette import INK
from art.scenery.kit import glazing, signs
from art.scenery.kit.shapes import NEON_PINK, fan, glowing, ledge, plate
from art.scenery.plan import Site

LENGTH = 18


def _roof() -> Mesh:
    """One bay of it, with its ridge along X."""
    slopes = [
        sheet([[(x, y, z) for x in (-1.5, 1.5)] for y, z in ((2.9, 0.3), (3.7, -2.5))], CELLS["ribs"]),
        sheet([[(x, y, z) for x in (1.5, -1.5)] for y, z in ((2.9, -5.2), (3.7, -2.5))], CELLS["ribs"]),
    ]
    return join([join(slopes).having(colour="#40d0c0"), wire([(-1.5, 3.7, -2.5), (1.5, 3.7, -2.5)], 0.04)])


def _arrow() -> Mesh:
    """It curls round the sign, and points at the door."""
    path = parse("-2.2,1.95 2.9,2.2 3.5,1.5 3.1,-.3 2,-.8")
    head = glowing(fan([(1, -1.25, 0), (2.35, -1.35, 0), (1.8, -0.15, 0)])).having(colour=ORANGE)
    return signs.coats(
        signs.stroke(path, 0.56, INK), signs.stroke(path, 0.4, ORANGE, True), head, signage.bulbs(path, 17), gap=0.03
    )


def _water_tower() -> Mesh:
    tank = lathe([(8.2, 0), (9, 2.5), (11.8, 2.5)], 10).having(colour=GALVANISED)
    cap = lathe([(11.7, 2.8), (13.2, 0)], 10).having(colour=TEAL)
    legs = [wire([(x * 2.8, 0, z * 2.8), (x * 1.7, 9, z * 1.7)], 0.11) for x in (-1, 1) for z in (-1, 1)]
    braces = [wire([(x * 2.8, 0, 2.8), (-x * 2.2, 4.8, 2.2), (x * 1.7, 8.8, 1.7)], 0.045) for x in (-1, 1)]
    words = signs.text("DRY", 2.7, 1.2, DEEP).placed((0, 9.8, 2.55))
    return join([tank.inked(0.05), cap.inked(0.05), *legs, *braces, words])


def lay(world: Site) -> None:
    front = world.at(3 + LENGTH / 2, -30)
    gable = fan([(0, 2.9, -5), (0, 2.9, 0), (0, 3.7, -2.5)]).having(colour=PINK).two_sided()
    body = [
        block("slab", LENGTH, 2.9, 5, PINK, cuts=2).placed((0, 0, -2.5)),
        ledge(LENGTH + 0.2, 0.26, 0.14, CREAM).placed((0, 2.68, 0.24)),
        plate(LENGTH, 0.07, NEON_PINK, True).placed((0, 2.76, 0.34)),
        *(gable.placed((side * LENGTH / 2, 0, 0)) for side in (-1, 1)),
    ]
    front.draw("motel", join(body))
    for x in np.arange(1.5 - LENGTH / 2, LENGTH / 2, 3):
        front.at(x).draw("motel roof", _roof())
    parts.doorway(front.at(-4), "motel door", 1.15)
    for x, staff in ((-5.9, "waitress"), (-2.1, "cook")):
        parts.window(front.at(x, y=1), staff)
    for x, state in ((-7.7, "blind"), (0.2, "lit"), (2.2, "blind"), (4.2, "lit"), (6.2, "lit")):
        glazing.sash(front.at(x, y=1), state, 1.1, 1.35)
    sign = front.at(-2.6, -0.5, y=4.3)
    parts.roof_sign(sign, "MOTEL", 5.2, 1.5, NEON_PINK, 1.3)
    sign.at(0, 0.1).draw("arrow", _arrow())
    signs.hang(sign.at(-1, 0.2, y=-0.8), signs.board("VACANCY", 2.9, 0.62, DEEP, MINT, True))
    for x in (-7.4, 2.6):
        front.at(x, -2.5, y=4).perch()
    world.at(31, -62, -24).draw("water tower", _water_tower())
