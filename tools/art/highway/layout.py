"""Puts the stands together, in the order that the rail meets them."""

from art.highway import country, ground, sky
from art.highway.stands.culvert import culvert
from art.highway.stands.cutting import cutting
from art.highway.stands.diner import diner
from art.highway.stands.gantry import gantry
from art.highway.stands.getaway import getaway
from art.highway.stands.jam import jam
from art.highway.stands.overpass import overpass
from art.highway.stands.picnic import picnic
from art.highway.stands.pile_up import pile_up
from art.highway.stands.roadworks import roadworks
from art.highway.stands.tolls import tolls
from art.scenery import perches
from art.scenery.plan import Plan, Site

# Each with its x and z, and the way that the eye faces, as in levels/highway.ron.
PLACES = (
    (jam, 0, 0, 180),
    (picnic, 0, -33, 180),
    (tolls, 0, -62, 180),
    (gantry, -20, -110, 270),
    (diner, -46, -130, 225),
    (culvert, -42, -90, 242),
    (roadworks, -86, -110, 270),
    (overpass, -140, -114, 180),
    (getaway, -140, -82, 180),
    (cutting, -98, -38, 270),
    (pile_up, -76, -16, 0),
)


def build() -> Plan:
    highway = Plan()
    world = Site(highway)
    for place, x, z, yaw in PLACES:
        place(world.at(x, z, yaw - 180))
    country.lay(world)
    perches.settle(highway)
    ground.lay(world)  # last, because everything else shades it
    world.draw("sky", sky.build())
    return highway
