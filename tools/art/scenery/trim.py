"""Cuts cards down to the outlines of their pictures, so that the GPU shades few pixels only to discard them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.glb import CUTOFF, holes_in, see_through
from art.modelling.mesh import Mesh, join
from art.scenery.plan import Plan

SLACK = 9  # texels by which an outline may stray from its picture, to have few corners
BLENDED = ("position", "normal", "uv", "colour", "lamp")


def _outline(atlas: np.ndarray, cell: Cell) -> shapely.Geometry:
    x, y, width, height = cell
    rows, columns = np.nonzero(atlas[y : y + height, x : x + width, 3] >= CUTOFF * 255)
    blocks = np.unique(np.column_stack([x + columns, y + rows]) // 4, axis=0) * 4
    picture = shapely.union_all(shapely.box(*blocks.T, *(blocks + 4).T))
    parts = shapely.get_parts(picture.buffer(SLACK, join_style="mitre", mitre_limit=1.5))
    return shapely.union_all([shapely.Polygon(part.exterior).simplify(SLACK - 1) for part in parts])


def _clipped(corners: np.ndarray, outline: shapely.Geometry) -> Mesh:
    """What is left of one triangle, facing the same way."""
    texels = corners["uv"] * ATLAS_SIZE
    left = shapely.get_parts(shapely.constrained_delaunay_triangles(shapely.Polygon(texels).intersection(outline)))
    points = shapely.get_coordinates(left).reshape(-1, 4, 2)[:, :3].reshape(-1, 2)
    points, triangles = np.unique(points, axis=0, return_inverse=True)
    weights = np.column_stack([points, np.ones(len(points))]) @ np.linalg.inv(np.column_stack([texels, np.ones(3)]))
    triangles = triangles.reshape(-1, 3)
    backwards = np.linalg.det(weights[triangles]) < 0
    triangles[backwards] = triangles[backwards, ::-1]
    vertices = corners[np.zeros(len(points), int)]
    return Mesh(vertices, triangles).having(**{name: weights @ corners[name] for name in BLENDED})


def trim(plan: Plan, atlas: np.ndarray, cells: Sequence[Cell]) -> None:
    outlines, holes = [_outline(atlas, cell) for cell in cells], holes_in(atlas)
    boxes = [shapely.box(x, y, x + width, y + height) for x, y, width, height in cells]
    done: dict[int, Mesh] = {}

    def trimmed(mesh: Mesh) -> Mesh:
        middles = mesh.vertices["uv"][mesh.triangles].mean(1) * ATLAS_SIZE
        shown = np.array([shapely.contains_xy(box, middles) for box in boxes]) & see_through(mesh, holes)
        pieces = [_clipped(mesh.vertices[mesh.triangles[face]], outlines[cell]) for cell, face in np.argwhere(shown)]
        return join([Mesh(mesh.vertices, mesh.triangles[~shown.any(0)]), *pieces])

    for thing in plan.drawn:
        if id(thing.mesh) not in done:
            done[id(thing.mesh)] = thing.mesh if thing.dawn else trimmed(thing.mesh)
    plan.drawn = [replace(thing, mesh=done[id(thing.mesh)]) for thing in plan.drawn]
