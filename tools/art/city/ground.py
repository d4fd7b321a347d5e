"""Lays the roads and pavements, and bakes the roofs' shadows into them."""

from functools import cache

import numpy as np

from art.city.kit.shapes import decal, flat, ledge, plate
from art.modelling.mesh import Mesh, euler
from art.scenery.plan import Site

ROAD_TILE, SLAB, PAVEMENT_TOP = 6.0, 2.4, 0.03
AVENUE_X = -66.0
# West edge, east edge, far end and near end.
ROADS: tuple[tuple[float, ...], ...] = (
    (-6, 6, -66, 6),
    (6, 18, -26.6, -14.6),
    (-44, -8, -38, -32),
    (-86, -44, -55, -13),
    (-72, -60, -133, -55),
)
FORECOURT = (-74.4, -62.4, -40.4, -21.2)
# Middle of the road, near end, far end, and the stretch where a side street breaks the east side.
PAVEMENTS = ((0.0, 4.6, -62.6, (-24.2, -17.0)), (AVENUE_X, -55.0, -131.8, (0.0, 0.0)))


def _shadow(x: np.ndarray, z: np.ndarray) -> np.ndarray:
    """What the roofs on the left throw across the two long streets."""
    teeth = -2.6 + 1.5 * np.sign(np.sin(z * 0.44))
    main = (teeth + np.clip(z + 7, 0, 4) * 1.6 - x) * (x > -8.5)
    avenue = (teeth - 1 + AVENUE_X - x) * (z < -56) * (x < -50)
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


def lay(world: Site) -> None:
    for west, east, far, near in ROADS:
        for x in np.arange(west + ROAD_TILE / 2, east, ROAD_TILE):
            for z in np.arange(far + ROAD_TILE / 2, near, ROAD_TILE):
                _tile(world.at(x, z), "road", ROAD_TILE, 8)
    kerb = ledge(SLAB, 0.04, 0.24, "#b4b4cf")
    for middle, near, far, (gap_far, gap_near) in PAVEMENTS:
        for z in np.arange(near - SLAB / 2, far, -SLAB):
            for side in (-1, 1):
                if side < 0 or not gap_far < z < gap_near:
                    _tile(world.at(middle + side * 7.2, z, y=PAVEMENT_TOP), "paving", SLAB, 3)
                    world.at(middle + side * 6, z, 90).draw("kerb", kerb)
        west, east, far, near = FORECOURT
    for x in np.arange(west + SLAB / 2, east, SLAB):
        for z in np.arange(far + SLAB / 2, near, SLAB):
            _tile(world.at(x, z, y=PAVEMENT_TOP), "paving", SLAB, 3)
    # Shows through the pinholes where a fine tile meets a coarse one.
    world.at(-40, 20, y=-0.06).draw("bedrock", flat(plate(160, 170, "#3a3d66")))
