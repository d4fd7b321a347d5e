"""Puts the yard together."""

from art.barn import sky
from art.barn.night import bounds
from art.scenery.plan import Plan, Site


def build() -> Plan:
    yard = Plan()
    world = Site(yard)
    bounds.mark(world)
    world.draw("sky", sky.build())
    return yard
