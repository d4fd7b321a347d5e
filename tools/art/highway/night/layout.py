"""Puts the truck stop together."""

from dataclasses import replace

import numpy as np

from art.highway import atlas
from art.highway.night import channel, diner, fuel, garage, ground, lots, motel, outskirts, rules, sky
from art.modelling.brush import ATLAS_SIZE, cell_uv
from art.modelling.mesh import WHITE, Mesh, unit
from art.scenery import perches
from art.scenery.plan import Plan, Site


def _snapped(mesh: Mesh) -> Mesh:
    """The zeros that this leaves in each float make the file pack far smaller."""
    v = mesh.vertices
    return mesh.having(
        position=np.round(v["position"] * 256) / 256 + 0.0, normal=_rough(v["normal"]), uv=_plain(v["uv"])
    )


def _plain(uv: np.ndarray) -> np.ndarray:
    """Flat colour reads one texel, so that no neighbour bleeds into it at a slant."""
    white = (uv >= np.array(WHITE[:2]) / ATLAS_SIZE).all(1, keepdims=True)
    return np.where(white, cell_uv(WHITE, 0.5, 0.5), uv)


def _rough(normals: np.ndarray) -> np.ndarray:
    """Few enough directions to repeat, and still of unit length."""
    return np.round(unit(np.round(normals * 3)) * 4096) / 4096 + 0.0


def build() -> Plan:
    """The kit's own solids are dropped, so that the map has only those of `rules`."""
    scenery = Plan()
    for part in (ground, channel, garage, diner, fuel, motel, lots, outskirts):
        part.lay(Site(scenery))
    perches.settle(scenery)
    atlas.bind(scenery)
    drawn = [
        replace(it, mesh=_snapped(it.mesh), shot=it.shot and (it.shot[0], _snapped(it.shot[1]))) for it in scenery.drawn
    ]
    stop = Plan(drawn=drawn, pools=scenery.pools, perches=scenery.perches, fires=scenery.fires)
    rules.lay(Site(stop))
    Site(stop).sky(sky.build(dawn=False), sky.build(dawn=True))
    return stop
