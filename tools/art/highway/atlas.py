"""Assembles the Highway's atlas, and points every mesh into it."""

from dataclasses import replace

import numpy as np

from art.highway.cells import BASE, BORROWED, GRID, PLACES
from art.highway.paint import adverts, bodywork, desert, indoors, roadside, staff
from art.modelling.brush import ATLAS_SIZE, assemble
from art.modelling.mesh import WHITE, Mesh
from art.scenery import atlas as base_atlas
from art.scenery.plan import Plan

MOVES = [(WHITE, WHITE), *((BASE[name], PLACES[name]) for name in BORROWED)]


def paint() -> np.ndarray:
    painters = (desert, roadside, staff, bodywork, adverts, indoors)
    atlas = assemble([canvas for painter in painters for canvas in painter.paint()])
    base = base_atlas.paint()
    for (x, y, w, h), (to_x, to_y, _, _) in MOVES:
        atlas[to_y : to_y + h, to_x : to_x + w] = base[y : y + h, x : x + w]
    return atlas


def _shifts() -> np.ndarray:
    """How far each square of the two atlases, side by side, has to move."""
    side = ATLAS_SIZE // GRID
    shifts = np.full((side, 2 * side, 2), np.nan)
    shifts[:, side:] = (-ATLAS_SIZE, 0)
    for (x, y, w, h), (to_x, to_y, _, _) in MOVES:
        shifts[y // GRID : (y + h) // GRID, x // GRID : (x + w) // GRID] = (to_x - x, to_y - y)
    return shifts / ATLAS_SIZE


def bind(plan: Plan) -> None:
    shifts = _shifts()

    def bound(name: str, mesh: Mesh) -> Mesh:
        column, row = (mesh.vertices["uv"] * ATLAS_SIZE // GRID).astype(int).T
        if np.isnan(shifts[row, column]).any():
            raise ValueError(f"{name} shows a picture of the base atlas that is not borrowed")
        return mesh.having(uv=mesh.vertices["uv"] + shifts[row, column])

    plan.drawn = [
        replace(it, mesh=bound(it.name, it.mesh), shot=it.shot and (it.shot[0], bound(it.name, it.shot[1])))
        for it in plan.drawn
    ]
