"""The flags of the square, its mosaic, and the roads. The square is pale and calm, since plans are drawn over it."""

from functools import cache
from itertools import product

import numpy as np

from art.modelling.mesh import Mesh, card, join, sheet
from art.modelling.palette import mix
from art.scenery.kit import litter
from art.scenery.kit.flats import circle, line, shape, slab
from art.scenery.kit.shapes import decal, flat
from art.scenery.plan import Site

FLAGS, JOINT, PALE, BLUE = ("#bab4ce", "#b0acc8", "#c0b8ce"), "#6f6c98", "#d8d0dc", "#9094c4"
FLAG, ROAD = 2, 5


def _cuts(site: Site, size: float, fine: int) -> int:
    """A tile needs more vertices only where a lamp's pool falls on it."""
    lit = any(
        np.hypot(site.x - pool.x, site.z - pool.z) < radius * 0.82 + size * 0.7 for pool, radius in site.plan.pools
    )
    return fine if lit else 1


@cache
def _flags(cuts: int, variant: int) -> Mesh:
    """Two courses in running bond, over a bed that shows at the joints."""
    stones = [
        flat(card(width - 0.04, 0.96, columns=cuts, rows=cuts))
        .having(colour=FLAGS[(i + variant) % 3])
        .placed((x, 0, z))
        for i, (x, z, width) in enumerate(((-0.375, 0, 1.25), (0.625, 0, 0.75), (-0.625, 1, 0.75), (0.375, 1, 1.25)))
    ]
    return join(stones)


def _square(world: Site) -> None:
    world.at(0, -8, y=-0.008).draw("bed", slab(20, 24, "#54568a", True))
    for x, z in product(range(-9, 10, FLAG), range(-19, 4, FLAG)):
        if z < -4 or abs(x) < 4:
            site = world.at(x, z)
            site.draw("flags", _flags(_cuts(site, FLAG, 2), site.dice().randrange(3)))
    for x in range(-9, 10, FLAG):
        world.at(x, -20, y=0.008).draw("kerb", decal("ledge", FLAG, 0.375, 2).having(colour=PALE))


def _mosaic() -> Mesh:
    """A pen's nib in a ring, pointing at the sunrise."""
    ring = circle(1, 32)
    band = [
        sheet([[(*(p * r), 0) for p in ring[i : i + 2]] for r in (3.4, 2.9)]).having(colour=(PALE, BLUE)[i % 2])
        for i in range(32)
    ]
    half = np.array([(0, -0.6), (0, -2.2), (0.7, -2.2), (0.65, -1.3), (1.25, -0.3), (0.55, 0.9), (0, 2.5)])
    side = shape(half, BLUE)
    nib = join([side, side.placed(scale=(-1, 1, 1)).having(colour=mix(BLUE, PALE, 0.3))])
    slit = [line([(0, 0), (0, 2.3)], 0.06, PALE), shape(circle(0.24, 10)[:-1] - (0, 0.2), PALE)]
    rims = [line(ring * radius, 0.06, JOINT) for radius in (2.9, 3.4)]
    layers = (join([shape(ring[:-1] * 2.9, mix(PALE, FLAGS[0], 0.4)), *band]), join([nib, *rims]), join(slit))
    return flat(join([layer.placed((0, 0, 0.004 * (i + 1))) for i, layer in enumerate(layers)]))


def _roads(world: Site) -> None:
    for x, z in product(np.arange(-27.5, 30, ROAD), (-22.5, -27.5, -32.5, -37.5)):
        if z > -30 or abs(x) < 20:
            site = world.at(x, z)
            site.at(yaw=site.dice().randrange(4) * 90).draw("road", decal("road", ROAD, ROAD, _cuts(site, ROAD, 8)))
    for x, z in product((-37, 37), range(-36, 16, 6)):
        world.at(x, z).draw("side street", decal("road", 6, 6).having(colour="#9894b4"))
    for x in range(-28, 29, 4):
        if abs(x) > 3:
            litter.stripe(world.at(x, -24.5, 90), 0.2, "#e0b850")
    for z in np.arange(-27.9, -20.5, 1.35):
        litter.stripe(world.at(0, z, 90), 0.6, "#c9cce0")
    world.at(0, -20, y=-0.06).draw("bedrock", slab(170, 90, "#45436c"))


def lay(world: Site) -> None:
    _square(world)
    world.at(0, -9.2).draw("mosaic", _mosaic())
    _roads(world)
