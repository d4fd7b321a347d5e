"""Puts the truck stop together."""

from art.highway.night import rules
from art.scenery.plan import Plan, Site


def build() -> Plan:
    stop = Plan()
    rules.lay(Site(stop))
    return stop
