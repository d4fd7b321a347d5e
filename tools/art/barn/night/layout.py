"""Puts the yard together."""

from dataclasses import replace

import numpy as np

from art.barn.night import barn, bounds, crops, farmhouse, granary, ground, henhouse, mill, pond, sky, trimmings
from art.modelling.mesh import SKY, Mesh
from art.scenery.plan import Plan, Site


def _snapped(mesh: Mesh) -> Mesh:
    """Coarse numbers make the file pack far smaller. The sky is far off, and takes no light."""
    v = mesh.vertices
    sky = (v["kind"] == SKY)[:, None]
    steps = np.where(sky, 8, 256)
    return mesh.having(
        position=np.round(v["position"] * steps) / steps + 0.0,
        normal=np.where(sky, (0, 0, 1), v["normal"]),
        colour=np.where(sky, np.round(v["colour"] * 127) / 127, v["colour"]),
    )


def build() -> Plan:
    yard = Plan()
    bounds.mark(Site(yard))
    # The kit brings solids of its own, which are dropped: the bounds are the whole map.
    world = Site(replace(yard, walls=[], props=[], rails=[]))
    for part in (ground, crops, pond, farmhouse, granary, henhouse, barn, mill, trimmings):
        part.build(world)
    world.sky(sky.build(dawn=False), sky.build(dawn=True))
    yard.drawn = [
        replace(
            thing,
            mesh=_snapped(thing.mesh),
            shot=thing.shot and (thing.shot[0], _snapped(thing.shot[1])),
            dawn=thing.dawn and _snapped(thing.dawn),
        )
        for thing in yard.drawn
    ]
    return yard
