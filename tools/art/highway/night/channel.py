"""The storm channel, full to the brim, and the causeway over it."""

import numpy as np

from art.highway.colours import CREAM, MUSTARD
from art.highway.kit import desert
from art.highway.kit.shapes import block
from art.highway.night.parts import patch
from art.highway.night.rules import EDDIES, FAR_BANK, NEAR_BANK, REACHES, wrecks
from art.modelling.mesh import WATER, Mesh, join, sheet
from art.modelling.palette import INK, rgb
from art.scenery.kit.entrances import HOLE
from art.scenery.kit.flats import eddy
from art.scenery.kit.shapes import fan, flat, glowing, ledge, plate
from art.scenery.plan import Site

MIDDLE, BREADTH, LEVEL, END = (FAR_BANK + NEAR_BANK) / 2, NEAR_BANK - FAR_BANK, 0.03, 80
ACROSS = ((0.5, "#2cb4c0"), (0.2, "#1884ac"), (-0.25, "#146c9c"), (-0.5, "#0c3c64"))
# Each sign's light lies on the water between it and the eye.
REFLECTIONS = ((-4.7, "#ffe070"), (5.6, "#ffa0e8"), (7.6, "#ffa0e8"), (10, "#a0fff0"))


def _water(west: float, east: float) -> Mesh:
    surface = sheet([[(x, LEVEL, share * BREADTH) for x in (west, east)] for share, _ in ACROSS])
    return surface.having(kind=WATER, colour=np.repeat([rgb(colour) for _, colour in ACROSS], 2, 0))


def _coping(length: float) -> Mesh:
    """Along X, and low enough to walk over."""
    return join([ledge(length - 0.06, 0.05, 0.36, CREAM), flat(plate(length, 0.5, INK)).placed((0, 0.04, 0.25))])


def _reflection(colour: str) -> Mesh:
    streaks = ((0.1, 1.7, 0.7), (-0.1, 0.8, 0.5), (0.05, -0.1, 0.55), (-0.3, -0.9, 0.3), (-0.3, -1.5, 0.2))
    darts = [fan([(x - r, y, 0), (x, y - 0.13, 0), (x + r, y, 0), (x, y + 0.13, 0)]) for x, y, r in streaks]
    return glowing(flat(join(darts))).having(colour=colour)


def lay(world: Site) -> None:
    middle, left, right = world.at(0, MIDDLE), REACHES[0][1], REACHES[1][0]
    for west, east in ((-END, left), (right, END)):
        middle.draw("water", _water(west, east))
    for edge, way in ((left, -1), (right, 1)):
        middle.at(edge - way * 0.1, 0, 90).draw("coping", _coping(BREADTH + 0.7))
        for z in (-BREADTH / 2 - 0.12, BREADTH / 2 + 0.12):
            for i in range(4):
                middle.at(edge + way * (1.5 + 3 * i), z).draw("coping", _coping(3))
            middle.at(edge + way * 45, z).draw("coping", _coping(66))
        for z in np.linspace(-1.8, 1.8, 4):
            patch(middle.at(edge - way * 0.45, z, y=0.02), 0.12, 0.7, MUSTARD)
    for x, colour in REFLECTIONS:
        middle.at(x, y=LEVEL + 0.012).draw("reflection", _reflection(colour).placed(scale=(np.sign(x), 1, 1)))
    for x, z in ((-5.9, 1.9), (-3.4, -2), (9.2, 1.9), (8.5, 2), (10.6, -2)):
        desert.scrub(middle.at(x, z, x * 40, scale=0.5))
    for _, x, z in EDDIES:
        world.at(x, z - HOLE, y=LEVEL + 0.02).draw("eddy", eddy())
    wrecks(world)
    for x in (-30, 30):
        middle.at(x).draw("culvert", block("slab", 1.2, 0.5, BREADTH + 1, "#a89ca8"))
    for x, yaw in ((-11.94, 90), (11.86, 270)):
        for z in (-1.4, 0, 1.4):
            middle.at(x, z, yaw).draw("outfall", _outfall())


def _outfall() -> Mesh:
    """A barred arch, where the water goes under a wall."""
    arch = fan([(np.cos(a) * 0.62, np.sin(a) * 0.7, 0) for a in np.linspace(0, np.pi, 8)]).having(colour=INK)
    return join([glowing(arch), *(plate(0.06, 0.6, "#6c8c9c").placed((x, 0, 0.02)) for x in (-0.3, 0, 0.3))])
