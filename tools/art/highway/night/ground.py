"""The sand, the yard, the highway and the back lane, with their paint and their stains."""

import numpy as np

from art.highway.colours import CREAM, MUSTARD, SAND
from art.highway.kit import belongings
from art.highway.kit.shapes import paving
from art.highway.night.parts import patch
from art.highway.night.rules import HOLES, POTHOLES
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, card, join, tinted
from art.scenery.kit import litter, signs
from art.scenery.kit.shapes import decal, fan, flat, plate
from art.scenery.plan import Site

DUNES, TARMAC, APRON, JOINT = "#b8a8c8", "#ecf8ff", "#dcc8b4", "#a08c88"
PAINT = 0.012
BLOOD = ((3.3, -8.6, 1.3), (-3.4, -11.8, 1.5), (3, -20.6, 1.6), (9.4, -21.4, 1.4), (-1, -32, 1.8), (-13, -26.6, 2))
OIL = ((-2.4, -6.6, 1.3), (6.4, -9.4, 1.8), (9.2, -7, 1.5), (-3.2, -9.6, 1), (-9.6, -28.4, 1.6))


def _sand(world: Site) -> None:
    sand = paving("sand", 32, 32, 10.6).having(colour=DUNES)
    for x in range(-64, 65, 32):
        for z in (-52, -20, 12):
            world.at(x, z, y=-0.08).draw("sand", sand)
    world.at(0, -68, y=-0.08).draw("plain", tinted(flat(plate(1200, 230, SAND)), DUNES))
    patch(world.at(-1, -121, y=-0.04), 4.4, 160, "#c8a088")


def _yard(world: Site) -> None:
    """Slabs of concrete, with vertices enough to catch the lamps."""
    face = flat(card(4, 4, columns=5, rows=5)).placed((0, 0, 2)).having(colour=APRON)
    joints = [flat(plate(w, d, JOINT)).placed((x, 0.006, z)) for w, d, x, z in ((4, 0.05, 0, -1.95), (0.05, 4, 0, 2))]
    for i in range(6):
        for j in range(7):
            wear = ("#ffffff", "#f6f4f6", "#edecf2")[(i * i + j * 2 + i * j) % 3]
            world.at(4 * i - 10, 4 * j - 19).draw("slab", tinted(join([face, *joints]), wear))
    for x, z, yaw in ((-1.4, -6.4, 20), (3.2, -10, 130), (-2, -12.4, 250), (8.6, -12, 70), (2.6, -5.4, 200)):
        world.at(x, z, yaw, PAINT).draw("crack", _crack())
    for x in (4.2, 6.7, 9.3):
        for z in (-5.6, -8.2):
            litter.stripe(world.at(x, z, y=PAINT), 0.14, MUSTARD)
    litter.scrawl(world.at(0, -7.4), "NO EXIT", 2.9, CREAM, 0)
    world.at(3, -12.4, y=PAINT).draw("arrow", _arrow())
    litter.manhole(world.at(6.2, -12.4))


def _arrow() -> Mesh:
    """It points over the causeway."""
    outline = parse("0,1.4 -.6,.3 -.18,.3 -.18,-1.2 .18,-1.2 .18,.3 .6,.3")
    return flat(fan(np.pad(outline, ((0, 0), (0, 1))))).having(colour=CREAM)


def _crack() -> Mesh:
    forks = (
        ("-1,0 -.5,.15 -.2,-.1 .3,.1 .6,-.15 1,0", 0.028),
        ("-.2,-.1 -.1,-.5 .2,-.7", 0.02),
        (".3,.1 .45,.5", 0.016),
    )
    return flat(join([signs.stroke(parse(path), width, "#40303c") for path, width in forks]))


def _roads(world: Site) -> None:
    near, far = (paving("asphalt", 6, 9, 5, cuts).having(colour=TARMAC) for cuts in (5, 1))
    dash = decal("stripe", 3, 0.24).having(colour=CREAM)
    edges = [flat(plate(6, 0.16, MUSTARD)).placed((0, 0, z)) for z in (-3.7, 3.9)]
    for x in range(-75, 76, 6):
        world.at(x, -25.5).draw("road", near if abs(x) < 20 else far)
        world.at(x, -25.5, y=PAINT).draw("road paint", join([dash, *edges]))
    lane = paving("asphalt", 4, 5, 5, 5).having(colour=TARMAC)
    for x, z in (*((x, -37.5) for x in range(-19, 18, 4)), (-3, -32.5), (1, -32.5)):
        world.at(x, z, 180 * (x % 8 == 1)).draw("lane", lane)


def lay(world: Site) -> None:
    for part in (_sand, _yard, _roads):
        part(world)
    for name, x, z in HOLES + POTHOLES:
        belongings.pothole(world.at(x, z), name)
    for x, z, size in BLOOD:
        litter.blood(world.at(x, z), size)
    for x, z, size in OIL:
        litter.oil(world.at(x, z, y=0.008), size)
    litter.papers(world.at(2, -11.4), 13, 5, 7)
    litter.papers(world.at(0, -25.5), 44, 8, 18)
    for x, z, radius in ((-1, -34.5, 4), (-9.6, -24.6, 3.8), (13, -25, 3.8)):
        world.at(x, z).pool(radius)
