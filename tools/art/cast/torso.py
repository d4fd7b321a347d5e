"""The torso's shape, and how it and whatever lies on it follow the spine."""

import numpy as np

from art.cast.rig import BONE_INDEX
from art.cast.roster import Zombie
from art.modelling.mesh import Mesh, join, rings, sheet

BELT = 2  # the ring at which one dye gives way to the other


def torso_rings(z: Zombie, sides: int) -> tuple[np.ndarray, np.ndarray]:
    c, b, hip = z.chest, z.belly, max(z.leg_girth, 0.92)
    mid, paunch = (b * 0.62 + c * 0.38 if b > c else b * 0.3 + c * 0.7), max(b - 1.4, 0) * 0.075
    profile = np.array(
        [
            (0, 0, 0, 0),
            (0.08, 0.175 * hip, 0.115 * hip, 0),
            (0.24, 0.15 * min(b, 2.1), 0.105 * min(b, 2.4), paunch * 0.6),
            (0.42, 0.138 * b, 0.105 * b * (1 + paunch), paunch),
            (0.6, 0.178 * mid, 0.135 * mid, 0.012 + paunch * 0.7),
            (0.77, 0.205 * c, 0.135 * c, 0),
            (0.92, 0.195 * c, 0.11 * c, -0.015 * c),
            (1.02, 0.06 * c, 0.06 * c, -0.005),
        ]
    )
    heights = profile[:, 0].copy()
    profile[:, 0] = z.legs - 0.08 + heights * z.trunk
    return rings(profile.tolist(), sides), heights


def along_spine(z: Zombie, mesh: Mesh) -> Mesh:
    t = (mesh.vertices["position"][:, 1] - z.legs + 0.08) / z.trunk
    upper = t > 0.42
    bones = np.where(
        upper[:, None], (BONE_INDEX["spine"], BONE_INDEX["chest"]), (BONE_INDEX["hips"], BONE_INDEX["spine"])
    )
    return mesh.having(joints=bones, blend=np.clip(np.where(upper, (t - 0.42) / 0.3, (t - 0.2) / 0.22), 0, 1))


def torso(z: Zombie, grid: np.ndarray, heights: np.ndarray, below: list[int], above: list[int]) -> Mesh:
    """From the chosen rings on each side of the belt."""
    lower, upper = (sheet(grid[rows], z.cell("torso"), t=heights[rows]) for rows in ([*below, BELT], [BELT, *above]))
    return along_spine(z, join([lower.having(slot=z.lower_slot), upper]).smoothed())
