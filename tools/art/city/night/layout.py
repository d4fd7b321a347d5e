"""Puts the square together."""

from dataclasses import replace

import numpy as np

from art.city.night import bounds, flood, ground, pawn, shops, sky, street, town
from art.modelling.mesh import Mesh
from art.scenery import perches
from art.scenery.plan import Drawn, Plan, Site


def _snapped(mesh: Mesh) -> Mesh:
    """The zeros that this leaves in each float make the file pack far smaller."""
    position, normal = mesh.vertices["position"], mesh.vertices["normal"]
    return mesh.having(position=np.round(position * 256) / 256 + 0.0, normal=np.round(normal * 8) / 8 + 0.0)


def _packed(thing: Drawn) -> Drawn:
    shot = (thing.shot[0], _snapped(thing.shot[1])) if thing.shot else None
    return replace(thing, mesh=_snapped(thing.mesh), shot=shot)


def build() -> Plan:
    square = Plan()
    world = Site(square)
    for part in (bounds.mark, town.build, shops.build, pawn.build, flood.build, street.dress):
        part(world)
    ground.lay(world)  # after the lamps, under which it is cut finer
    perches.settle(square)
    square.drawn = [_packed(thing) for thing in square.drawn]
    world.sky(*sky.build())
    return square
