"""Puts the five stands together, in the order that the rail meets them."""

from art.city import ground, sky
from art.city.plan import City, Site
from art.city.stands import alley, avenue, gate, lot, main_street, roadblock


def build() -> City:
    city = City()
    world = Site(city)
    for place in (main_street, alley, lot, avenue, roadblock, gate):
        place.build(world)
    ground.lay(world)  # last, because it is cut finer under the lamps
    world.draw("sky", sky.build())
    return city
