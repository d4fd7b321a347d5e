"""Puts the stands together, and cuts the lanes that join them."""

from dataclasses import replace

import numpy as np
import shapely

from art.barn import field, ground, sky, windbreaks
from art.barn.kit import graves, plants, props
from art.barn.land import Land
from art.barn.palette import STRAW
from art.barn.stands.blaze import blaze
from art.barn.stands.circle import circle
from art.barn.stands.gate import gate
from art.barn.stands.graveyard import graveyard
from art.barn.stands.hill import hill
from art.barn.stands.maize import maize
from art.barn.stands.nursery import nursery
from art.barn.stands.pens import pens
from art.barn.stands.porch import porch
from art.barn.stands.threshing import threshing
from art.barn.stands.yard import yard
from art.modelling.brush import parse
from art.modelling.mesh import Mesh
from art.scenery.plan import Plan, Site

# Each with its x, z and yaw. A stand's yaw in levels/barn.ron is 180 more.
PLACES = (
    (gate, 50, 90, 0),
    (maize, 42, 66, 90),
    (graveyard, 26, 56, 0),
    (pens, 8, 32, -36.87),
    (nursery, 44, 32, 36.87),
    (porch, 24.5, 2, 20),
    (yard, 4, 0, 90),
    (threshing, -20, 0, 90),
    (hill, -36, -11, 0),
    (blaze, -36, 22, 0),
    (circle, -36, 50, 0),
)
# They follow the rail. Both sides of the fork point straight at the place where they meet.
LANES = (
    "50,66 26,66 26,51.5",
    "26,51.5 8,43 8,32 26,8",
    "26,51.5 44,43 44,32 26,8",
    "26,8 23,-2.2 9,0 -17,0",
    "-36,-5 -36,-11",
)
LANE, TRACK = 2.2, 1.3


def _waysides(world: Site, land: Land) -> None:
    """Something to look at round each bend."""
    for x, z, yaw, words in ((5.9, 41.6, 70, "PIGS|THIS WAY"), (46.1, 41.6, -70, "STAFF|ONLY")):
        props.notice(world.at(x, z, yaw), words, 1.7, 0.8, 1.3, STRAW)
        props.scarecrow(world.at(x, z, yaw).at(0, -1.6, scale=1.2), 1.7)
    for x, z, yaw in ((13, 47.3, 90), (39, 47.3, -90), (6.3, 37, 20), (45.7, 37, -20), (13, 1.3, 90)):
        plants.jack(world.at(x, z, yaw), 2.2)
    for name, x, z in (("pens", -16.5, -12.4), ("glass", 16.5, -12.4)):
        graves.hole(world.at(26, 56), f"lane-{name}", x, z)
    for name, side in (("pens", -1), ("glass", 1)):
        lane = world.at(26 + side * 18, 43, -side * 64.7)
        land.hedges(lane, f"lane-{name}-hedge", LANE, 3.6)
    graves.hole(world.at(26, 32), "lane-join", 0, -23)


def _snapped(mesh: Mesh) -> Mesh:
    """To about a millimetre and a degree. The zeros that this leaves in each float make the file pack far smaller."""
    position, normal = mesh.vertices["position"], mesh.vertices["normal"]
    return mesh.having(position=np.round(position * 1024) / 1024 + 0.0, normal=np.round(normal * 64) / 64 + 0.0)


def build() -> Plan:
    farm, land = Plan(), Land()
    world = Site(farm)
    for lane in LANES:
        line = shapely.LineString(parse(lane))
        land.clear(line.buffer(LANE, cap_style="square", join_style="mitre"))
        land.cover("dirt", line.buffer(TRACK, quad_segs=2))
    for place, x, z, yaw in PLACES:
        place(world.at(x, z, yaw), land)
    _waysides(world, land)
    windbreaks.plant(world)
    field.sow(world, land)
    ground.lay(world, land)
    world.draw("sky", sky.build())
    farm.drawn = [replace(thing, mesh=_snapped(thing.mesh)) for thing in farm.drawn]
    return farm
