"""Lowers each perch onto whatever is under it, so that no crow floats over a dented roof or sinks into it."""

from dataclasses import replace

import numpy as np

from art.modelling.mesh import HULL, SURFACE
from art.scenery.plan import Plan, Site

REACH = 9.0  # no mesh that a crow stands on has its origin further off than this


def _heights(corners: np.ndarray, x: float, z: float) -> np.ndarray:
    """Where a plumb line meets some triangles."""
    dx, y, dz = (corners - (x, 0, z)).transpose(2, 0, 1)
    weights = np.roll(dx, 1, 1) * np.roll(dz, 2, 1) - np.roll(dx, 2, 1) * np.roll(dz, 1, 1)
    total = weights.sum(1)
    met = (np.abs(total) > 1e-9) & (weights * np.sign(total)[:, None] >= -1e-12).all(1)
    return (weights * y).sum(1)[met] / total[met]


def _footing(plan: Plan, perch: Site) -> float:
    best = 0.0
    for thing in plan.drawn:
        site = thing.site
        if np.hypot(site.x - perch.x, site.z - perch.z) < REACH:
            mesh = thing.mesh.placed((site.x, site.y, site.z), thing.turn, site.scale)
            firm = mesh.triangles[np.isin(mesh.vertices["kind"][mesh.triangles[:, 0]], (SURFACE, HULL))]
            heights = _heights(mesh.vertices["position"][firm], perch.x, perch.z)
            best = heights[heights <= perch.y].max(initial=best)
    return best


def settle(plan: Plan) -> None:
    plan.perches = [replace(perch, y=_footing(plan, perch)) for perch in plan.perches]
