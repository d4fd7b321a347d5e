"""Lays the roads and pavements, and bakes the roofs' shadows into them."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, euler
from art.scenery.kit.shapes import decal, flat, ledge, plate
from art.scenery.plan import Site

ROAD_TILE, SLAB, PAVEMENT_TOP = 6.0, 2.4, 0.03
AVENUE_X = -66.0
# West edge, east edge, far end and near end.
ROADS: tuple[tuple[float, ...], ...] = (
    (-6, 6, -66, 6),
    (6, 18, -26.6, -14.6),
    (-44, -8, -38, -32),
    (-86, -44, -55, -13),
    (-72, -60, -115, -55),
    (-81, -51, -133, -115),
    (-111.6, -93.6, -115, -85),
)
# The same for what is paved flush with the road, and then its height: the market, the morgue, and the way up.
YARDS = (
    (-50.4, -36, -86.2, -55, 0),
    (-57.6, -50.4, -86.2, -76.6, 0),
    (-93.6, -74.4, -98.65, -93.85, 0),
    (-93.6, -91.2, -113.05, -98.65, 0),
    (-93.6, -91.2, -93.85, -84.25, 0),
    (-108.4, -91.6, -114, -111.6, 3),
    (-108.4, -91.6, -128.4, -121.2, 6),
)
ROOF = (-115, -85, -165.6, -135.6, 9)
FORECOURT = (-74.4, -62.4, -40.4, -21.2)
# Middle of the road, near end, far end, and the stretch where a side street breaks the east side.
PAVEMENTS = ((0.0, 4.6, -62.6, (-24.2, -17.0)), (AVENUE_X, -55.0, -115.0, (0.0, 0.0)))


def _shadow(x: np.ndarray, z: np.ndarray) -> np.ndarray:
    """What the roofs on the left throw across the two long streets."""
    teeth = -2.6 + 1.5 * np.sign(np.sin(z * 0.44))
    main = (teeth + np.clip(z + 7, 0, 4) * 1.6 - x) * (x > -8.5)
    avenue = (teeth - 1 + AVENUE_X - x) * (z < -56) * (z > -116) * (x < -50) * (x > -75)
    return np.clip(np.maximum(main, avenue) * 0.45, 0, 0.5)


@cache
def _square(name: str, size: float, cuts: int) -> Mesh:
    return decal(name, size, size, cuts)


def _tile(site: Site, name: str, size: float, cuts: int) -> None:
    """A tile is only cut up where the edge of a lamp's pool or of a shadow needs the vertices."""
    site = site.at(yaw=site.dice().randrange(4) * 90)
    fine = _square(name, size, cuts)
    x, _, z = fine.placed((site.x, 0, site.z), euler(yaw=site.yaw)).vertices["position"].T
    shadow = _shadow(x, z).round(2)
    lit = any((np.hypot(x - pool.x, z - pool.z) < radius).any() for pool, radius in site.plan.pools)
    if np.ptp(shadow):
        site.draw(name, fine.having(lamp=-shadow))
    else:
        site.draw(name, _square(name, size, cuts if lit else 1).having(lamp=-shadow[0]))


def _cover(world: Site, area: tuple[float, ...], name: str, size: float, cuts: int) -> None:
    west, east, far, near, y = area
    for x in np.arange(west + size / 2, east, size):
        for z in np.arange(far + size / 2, near, size):
            _tile(world.at(x, z, y=y), name, size, cuts)


def lay(world: Site) -> None:
    for area in (*((*road, 0) for road in ROADS), ROOF):
        _cover(world, area, "road", ROAD_TILE, 8)
    for area in (*YARDS, (*FORECOURT, PAVEMENT_TOP)):
        _cover(world, area, "paving", SLAB, 3)
    kerb = ledge(SLAB, 0.04, 0.24, "#b4b4cf")
    for middle, near, far, (gap_far, gap_near) in PAVEMENTS:
        for z in np.arange(near - SLAB / 2, far, -SLAB):
            for side in (-1, 1):
                if side < 0 or not gap_far < z < gap_near:
                    _tile(world.at(middle + side * 7.2, z, y=PAVEMENT_TOP), "paving", SLAB, 3)
                    world.at(middle + side * 6, z, 90).draw("kerb", kerb)
    # Shows through the pinholes where a fine tile meets a coarse one.
    world.at(-40, 20, y=-0.06).draw("bedrock", flat(plate(160, 170, "#3a3d66")))
