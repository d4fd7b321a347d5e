"""The duck pond, with a kerb of stones, reeds at its ends, and ducks that have not noticed."""

import numpy as np
import shapely

from art.barn.kit.shapes import picture, turned
from art.barn.night import parts
from art.barn.night.bounds import EDDIES, POND
from art.barn.palette import LEAF, NIGHT, PUMPKIN
from art.modelling.mesh import WATER, Mesh, euler, join, wire
from art.scenery.kit import signs
from art.scenery.kit.entrances import HOLE
from art.scenery.kit.flats import eddy
from art.scenery.kit.shapes import disc, flat, glowing, plate
from art.scenery.plan import Site

SHORE = shapely.box(-2.1, -2.1, 2.1, 2.1).buffer(1.05, quad_segs=2).segmentize(0.8)


def _duck() -> Mesh:
    """It swims towards +X."""
    body = turned("-.36,0 -.15,.15 .12,.17 .28,0", "#ffffff", sides=5).placed((0, 0.1, 0), euler(roll=-102))
    head = turned("0,.06 .16,.06 .24,.1 .34,0", "#ffffff", sides=5).placed((0.17, 0.14, 0))
    bill = turned("0,.05 .17,0", PUMPKIN, sides=3).placed((0.24, 0.37, 0), euler(roll=-98))
    return glowing(join([body, head, bill]))


def _reeds() -> Mesh:
    pieces = [picture("tuft", 1.1, 0.7)]
    for x, y in ((-0.2, 0.8), (0.02, 1), (0.22, 0.72)):
        pieces += [wire([(x / 3, 0, 0), (x, y, 0)], 0.008), plate(0.07, 0.22, "#c07840").placed((x, y - 0.1, 0.02))]
    return join(pieces)


def build(world: Site) -> None:
    pond = POND.middle(world)
    rng = pond.dice()
    shore = shapely.get_coordinates(shapely.orient_polygons(SHORE))[:-1]
    shore = shore * (1 + 0.035 * np.sin(np.arctan2(*shore.T) * 5))[:, None]
    water = flat(parts.cutout(np.vstack([(0, 0), shore, shore[0]]), "#2c90dc"))
    pond.at(y=0.03).draw("pond", water.having(kind=WATER))
    stone = turned("0,.42 .07,.33 .09,0", "#c8c4e4", sides=5, ink=0.02).placed(scale=(1, 1, 0.6))
    for x, y in shore:
        yaw = 90 * (abs(x) > abs(y)) + rng.choice((-15, 0, 15))
        pond.at(round(x, 1), round(-y, 1), yaw, scale=rng.choice((0.8, 1))).draw("kerb", stone)
    for x, z in ((-2.9, 2.2), (-3, 1), (-2.7, -2.4), (2.9, 2), (3, -1.6)):
        pond.at(x, z).draw("reeds", _reeds())
    for x, z, yaw in ((-1.3, 1.2, 10), (0.2, -0.6, 170), (1.5, 1.6, 200)):
        pond.at(x, z, yaw, 0.03).draw("duck", _duck())
    pad = signs.coats(disc(0.34, NIGHT, 7), disc(0.28, LEAF, 7), gap=0.008)
    for x, z in ((-1.9, -1.7), (-1.3, -2.1), (2, -0.9), (1.9, -1.7), (-0.2, 2.1)):
        pond.at(x, z, y=0.03).draw("lily", flat(pad))
    for x, z in EDDIES.values():
        world.at(x, z - HOLE, y=0.05).draw("eddy", eddy())
