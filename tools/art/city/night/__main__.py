"""Writes Inkwell Square's map."""

from art import ASSETS
from art.city.night import bounds
from art.scenery import export
from art.scenery.plan import Plan, Site

square = Plan()
bounds.mark(Site(square))
export.save_map(ASSETS / "maps/city-night.ron", square)
