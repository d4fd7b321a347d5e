"""Stands the maize round every clearing: walls for the map, and two thin layers for the eye."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from art.barn.cells import CELLS
from art.barn.kit.plants import stalk
from art.barn.kit.shapes import UP
from art.barn.land import Land
from art.barn.paint.crops import ROW_SOLID
from art.modelling.mesh import Mesh, sheet
from art.scenery.plan import Site

HEIGHT, WALL, PANEL, STALK_GAP = 2.7, 0.4, 3.0, 1.4
# How far in from the edge the row is. It is solid to over the eye's height, so no horizon ever shows.
ROW = 0.55
BLIGHT = "#ff7c96"


def _edges(world: Site, shape: BaseGeometry) -> Iterator[tuple[Site, float]]:
    """The middle of each edge, facing into the shape, and its length."""
    for outline in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape.simplify(0.05)))):
        points = shapely.get_coordinates(outline)
        for a, b in zip(points, points[1:]):
            (x, z), (dx, dz) = (a + b) / 2, b - a
            yield world.at(x, z, np.degrees(np.arctan2(-dz, dx))), float(np.hypot(dx, dz))


@cache
def _panel(width: float, colour: str) -> Mesh:
    heights = np.array([0, ROW_SOLID - 0.02, PANEL])
    grid = [[(x, y, 0) for x in (-width / 2, width / 2)] for y in heights]
    share = 1 if width > 2 else width / PANEL
    return sheet(grid, CELLS["row"], (0, share), heights / PANEL).having(normal=UP, colour=colour)


def _row(world: Site, shape: BaseGeometry, blight: BaseGeometry) -> None:
    for edge, length in _edges(world, shape):
        count = max(round(length / PANEL), 1)
        width = float(np.ceil(length / count * 10) / 10)
        for i in range(count):
            site = edge.at((i + 0.5 - count / 2) * length / count, 0.01 * (i % 2))
            site.draw("row", _panel(width, BLIGHT if shapely.contains_xy(blight, site.x, site.z) else "#ffffff"))


def _stalks(world: Site, shape: BaseGeometry, blight: BaseGeometry) -> None:
    """They stand across the edge, so that a lane has leaves when it is seen end on."""
    for edge, length in _edges(world, shape):
        rng = edge.dice()
        for x in np.arange(0.2 - length / 2, length / 2, STALK_GAP):
            yaw = rng.choice((-1, 1)) * rng.uniform(35, 75)
            site = edge.at(x, -rng.uniform(0, 0.25), yaw, scale=rng.choice((0.85, 0.95, 1.05, 1.15)))
            red = shapely.contains_xy(blight, site.x, site.z) or rng.random() < 0.025
            stalk(site, "red" if red else rng.choice(("gold", "gold", "green")))


def sow(world: Site, land: Land) -> None:
    cleared, blight = shapely.union_all(land.clearings), shapely.union_all(land.blighted)
    for edge, length in _edges(world, shapely.union_all([cleared, *land.burrows])):
        edge.at(0, -WALL / 2).wall(length, WALL, HEIGHT)
    _stalks(world, cleared, blight)
    _row(world, cleared.buffer(ROW, join_style="mitre", mitre_limit=1.5), blight)
