"""Rows of pines out in the maize. They are tall enough to hide the rest of the farm, which is then not drawn."""

from functools import cache

import numpy as np

from art.barn.cells import CELLS
from art.barn.kit.shapes import UP
from art.barn.paint.crops import PINES, PINES_SOLID
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, join, rings, sheet
from art.modelling.palette import INK, shade
from art.scenery.plan import Site

ROWS = (
    "41.5,73.5 17,73.5 17,59 6,53",
    "35,57.5 84,57.5",
    "-1.5,50 -1.5,28",
    "-24,11 20,11",
    "32,11 62,11",
)


@cache
def _pines(width: float) -> Mesh:
    """The solid part is a strip of its own, which needs no alpha test."""
    heights = np.array([0, PINES_SOLID - 0.2, PINES[1]])
    face = sheet([[(0, y, 0), (width, y, 0)] for y in heights], CELLS["pines"], t=heights / PINES[1])
    return join([face, face.flipped()]).having(normal=UP)


@cache
def _pine() -> Mesh:
    """A whole tree, to hide the straight edge where a row ends."""
    pieces = []
    for tier in range(7):
        top, radius = 7.8 - tier * 0.85, 0.45 + tier * 0.16
        hem = rings([(top - 1.4, radius, radius, 0)], 10)[0]
        hem[1::2] = hem[1::2] * (0.82, 1, 0.82) + (0, 0.25, 0)
        boughs = sheet([hem, [(0, top, 0)] * len(hem)]).having(colour=shade("#1f5a5c", tier * 0.07), normal=UP)
        edge = sheet([hem - (0, 0.12, 0), hem]).having(colour=INK)
        pieces += [boughs, edge]
    return join(pieces)


def plant(world: Site) -> None:
    for row in ROWS:
        points = parse(row)
        for x, z in points[[0, -1]]:
            world.at(x, z, y=-0.6).draw("pine", _pine())
        for a, b in zip(points, points[1:]):
            (dx, dz), length = b - a, float(np.linalg.norm(b - a))
            start, count = world.at(a[0], a[1], np.degrees(np.arctan2(-dz, dx))), round(length / PINES[0])
            for i in range(count):
                start.at(i * length / count).draw("pines", _pines(length / count))
            start.at(length / 2).wall(length, 0.3, PINES_SOLID + 0.6)
