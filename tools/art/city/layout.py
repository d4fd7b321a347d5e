"""Puts the stands together, in the order that the rail meets them."""

from art.city import ground, sky
from art.city.stands.alley import alley
from art.city.stands.avenue import avenue
from art.city.stands.club import club
from art.city.stands.cold_room import cold_room
from art.city.stands.gate import gate
from art.city.stands.lane import lane
from art.city.stands.lot import lot
from art.city.stands.main_street import main_street
from art.city.stands.market import market
from art.city.stands.morgue import morgue
from art.city.stands.roadblock import roadblock
from art.city.stands.roof import roof
from art.city.stands.stairway import stairway
from art.scenery import perches
from art.scenery.plan import Plan, Site


def build() -> Plan:
    city = Plan()
    world = Site(city)
    streets = (main_street, alley, club, lot, avenue, roadblock, market, lane)
    for place in (*streets, gate, morgue, cold_room, stairway, roof):
        place(world)
    ground.lay(world)  # last, because it is cut finer under the lamps
    perches.settle(city)
    world.draw("sky", sky.build())
    return city
