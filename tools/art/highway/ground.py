"""Lays the sand, scatters what grows on it, and throws the long shadow of every solid thing across it."""

import random

import numpy as np
import shapely

from art.highway.colours import SAND, SHADOW
from art.highway.kit import desert
from art.highway.kit.shapes import paving
from art.modelling.mesh import VEIL, euler, from_points
from art.scenery.kit.shapes import flat, plate
from art.scenery.plan import Drawn, Plan, Site, Solid

WEST, EAST, NORTH, SOUTH, PLOT = -192, 64, -192, 64, 32
CAST = np.array([0.42, 1.5])  # metres of shadow for each metre of height
TALLEST, DENSITY, LEVEL = 5.5, 0.74, 0.013
BARE = ("road", "apron", "track", "bank")


def _footprint(solid: Solid) -> np.ndarray:
    corners = np.array([(x * solid.width / 2, 0, z * solid.depth / 2) for x in (-1, 1) for z in (-1, 1)])
    return np.asarray((corners @ euler(yaw=solid.site.yaw).T)[:, ::2] + (solid.site.x, solid.site.z))


def _extent(thing: Drawn) -> shapely.Geometry:
    position = thing.mesh.vertices["position"] @ thing.turn.T + (thing.site.x, 0, thing.site.z)
    return shapely.MultiPoint(position[:, ::2]).convex_hull


def _scatter(world: Site) -> None:
    """Only in sight of a road, and never on one."""
    plan, rng = world.plan, random.Random(4)
    bare = shapely.union_all([_extent(thing) for thing in plan.drawn if thing.name in BARE])
    taken = shapely.union_all([bare, *(shapely.MultiPoint(_footprint(wall)).convex_hull for wall in plan.walls)])
    for i in range(4200):
        x, z, yaw, size = rng.uniform(WEST, EAST), rng.uniform(NORTH, SOUTH), rng.uniform(0, 360), rng.uniform(0.7, 1.3)
        spot, place = shapely.Point(x, z), world.at(x, z, yaw, scale=size)
        room = taken.distance(spot)
        if room < 0.6 or bare.distance(spot) > 10:
            continue
        if i % 11 == 0 and room > 2:
            desert.cactus(place)
        elif i % 11 == 1:
            desert.stone(place)
        else:
            desert.scrub(place)


def _shadows(plan: Plan) -> shapely.Geometry:
    solids = [(_footprint(it), min(it.height, TALLEST)) for it in plan.walls + plan.props if it.height > 0.45]
    swept = [shapely.MultiPoint(np.vstack([foot, foot + CAST * height])).convex_hull for foot, height in solids]
    return shapely.union_all(swept).simplify(0.12)


def lay(world: Site) -> None:
    """The shadows are one veil, so that they never lie on top of each other."""
    _scatter(world)
    shadows, sand = _shadows(world.plan), paving("sand", PLOT, PLOT, 8)
    for x in range(WEST, EAST, PLOT):
        for z in range(NORTH, SOUTH, PLOT):
            world.at(x + PLOT / 2, z + PLOT / 2, y=-0.03).draw("sand", sand)
            patch = shadows.intersection(shapely.box(x, z, x + PLOT, z + PLOT))
            triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(patch))
            if len(triangles):
                corners = np.array(
                    [shapely.orient_polygons(it, exterior_cw=True).exterior.coords[:3] for it in triangles]
                )
                points, faces = np.unique(corners.reshape(-1, 2).round(2), axis=0, return_inverse=True)
                veil = from_points(np.insert(points, 1, LEVEL, 1), faces.reshape(-1, 3).tolist())
                world.draw("shadow", veil.having(kind=VEIL, colour=SHADOW, lamp=DENSITY, normal=(0, 1, 0)))
    middle = world.at((WEST + EAST) / 2, (NORTH + SOUTH) / 2, y=-0.04)
    for yaw in range(0, 360, 90):
        middle.at(yaw=yaw).at(0, (WEST - EAST) / 2).draw("plain", flat(plate(1400, 600, SAND)))
