"""The yard's floor: pale trodden earth with grass along its walls, cart ruts, and litter too flat to trip on."""

import random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from art.barn.kit import plants
from art.barn.night import bounds, parts
from art.barn.night.bounds import Lot
from art.barn.palette import HUSK, NIGHT, TAR
from art.modelling.brush import cell_uv, parse
from art.modelling.mesh import WHITE, Mesh, join
from art.scenery.kit import signs
from art.scenery.kit.shapes import flat
from art.scenery.plan import Site

EARTH, WORN, RUT, PALE = "#a08a90", "#94808c", "#7c6880", "#ac9898"
WAYS = (Lot(-11, 11, -20, -4), Lot(-4, 4, -5, 3), Lot(-30, 30, -29, -20), Lot(-2, 5, -35, -28), Lot(-16, 16, -39, -34))
OPEN = shapely.union_all([way.shape for way in WAYS])
LAWNS = ((-6.6, -4.4, 3.2), (-10.5, -5, 3), (7, -4.6, 3.5), (11, -7.5, 3.4))
# The curve of each cart track, by its control points.
TRACKS = ("-.4,-2 1.5,-9 -11,-20 1.5,-28 1.5,-36", "-30,-24 -10,-25 10,-27 30,-24")


def _plain(shape: BaseGeometry, colour: str, size: float) -> Mesh:
    return parts.paved(shape, "dirt", colour, size).having(uv=cell_uv(WHITE, 0.5, 0.5))


def _curve(points: np.ndarray) -> shapely.LineString:
    t, rows = np.linspace(0, 1, 25)[:, None], points[:, None]
    while len(rows) > 1:
        rows = rows[:-1] * (1 - t) + rows[1:] * t
    return shapely.LineString(rows[0])


def _verges(world: Site) -> None:
    built = shapely.union_all([lot.shape for lot in (bounds.GRANARY, bounds.STAIRS, bounds.ANNEX, bounds.HENHOUSE)])
    trodden = (OPEN - built).buffer(-1.9).buffer(1.4, quad_segs=2).segmentize(1.2)
    for x, z, radius in LAWNS:
        trodden -= shapely.Point(x, z).buffer(radius, quad_segs=4)
    trodden = shapely.transform(trodden, lambda p: p + 0.2 * np.sin(p[:, ::-1] * 1.9 + p)).buffer(0)
    trodden = shapely.set_precision(trodden, 1 / 8)
    world.at(y=0.016).draw("verge", parts.paved(OPEN.buffer(1, join_style="mitre") - trodden, "turf", size=8))
    for ring in shapely.get_rings(shapely.get_parts(trodden)):
        world.at(y=0.022).draw("edge", parts.laid(signs.stroke(shapely.get_coordinates(ring), 0.07, NIGHT)))
        for along in np.arange(0, ring.length, 0.9):
            x, z = (round(v, 1) for v in ring.interpolate(along).coords[0])
            if abs(x) < min(-z, 11) and z > -30:
                plants.tuft(world.at(x, z, scale=0.8))


def _litter(world: Site) -> None:
    rng = random.Random(5)
    blot = "0,0 1,0 .8,.4 .4,.45 .1,.7 -.5,.55 -.6,.25 -1.1,.1 -.8,-.35 -.2,-.4 .2,-.6 .7,-.4 1,0"
    stone = "0,0 .07,0 .04,.05 -.04,.06 -.07,0 -.03,-.05 .04,-.04 .07,0"
    pebble = signs.coats(parts.cutout(stone, NIGHT).placed(scale=1.4), parts.cutout(stone, "#d0c4d0"), gap=0.004)
    pebbles = join([pebble.placed(at, scale=(k, k, 1)) for at, k in (((0, 0, 0), 1), ((0.25, 0.1, 0), 0.6))])
    straws = join(
        [signs.stroke(parse(s), 0.022, HUSK) for s in ("0,0 .3,.1", ".1,.2 .2,-.1", ".5,.4 .7,.25", "-.4,.3 -.2,.45")]
    )
    crack = join([signs.stroke(parse(s), 0.022, TAR) for s in ("-.6,0 -.3,.12 0,0 .2,.15 .6,.1", "0,0 .1,-.25 .3,-.3")])
    for mesh, y, count in (
        (parts.cutout(blot, WORN), 0.004, 34),
        (parts.cutout(blot, PALE), 0.008, 26),
        (pebbles, 0.012, 36),
        (straws, 0.016, 44),
        (crack, 0.014, 20),
    ):
        for _ in range(count):
            z = -3.5 - 24 * rng.random() ** 1.7
            x = rng.uniform(-1, 1) * min(-z * 0.85, 9.5)
            world.at(round(x, 1), round(z, 1), rng.randrange(0, 360, 45), y).draw("litter", flat(mesh))


def build(world: Site) -> None:
    country = shapely.box(-72, -72, 72, 24) - OPEN
    world.draw("country", parts.paved(country, "turf", size=12))
    near = OPEN & shapely.box(-14, -40, 14, 4)
    world.draw("earth", join([_plain(near, EARTH, 1), _plain(OPEN - near, EARTH, 4)]))
    for track in TRACKS:
        for side in (-0.7, 0.7):
            rut = shapely.get_coordinates(_curve(parse(track)).offset_curve(side).simplify(0.02).segmentize(1.5))
            world.at(y=0.012).draw("rut", parts.laid(signs.stroke(rut, 0.2, RUT)))
    _verges(world)
    _litter(world)
