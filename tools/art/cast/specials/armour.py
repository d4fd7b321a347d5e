"""The riot officer's six plates. Each has its part's number plus `PLATE`, so that the game can take it away."""

import numpy as np

from art.cast.body import INK_WIDTH, Rows
from art.cast.distant import FAR_ARM, FAR_LEG, SPECK_ARM, SPECK_LEG, moonlit
from art.cast.limbs import leggings, sleeves
from art.cast.rig import PLATE
from art.cast.roster import Zombie
from art.cast.specials.anatomy import HEAD_INK, on_head
from art.cast.torso import along_spine, torso_rings
from art.modelling.mesh import Mesh, join, rings, sheet

# Rows as in limbs.LEAN_ARM and LEAN_LEG, and at the same places round each joint, so that they bend together.
ARM_GUARD = (
    (-0.14, 0, 0, 0),
    (-0.07, 0.078, 0.082, 0),
    (0.22, 0.09, 0.092, 0),
    (0.24, 0.068, 0.07, 0),
    (0.44, 0.064, 0.066, 0),
    (0.53, 0.076, 0.078, 0),
    (0.99, 0.056, 0.058, 0),
)
LEG_GUARD = (
    (-0.1, 0.072, 0.082, 0),
    (0.2, 0.104, 0.108, 0.005),
    (0.44, 0.09, 0.094, 0.005),
    (0.53, 0.092, 0.1, 0.01),
    (1.04, 0.068, 0.072, 0.002),
)
# In painted centimetres: the visor's lower edge and its upper, the ridge of the brow, and the dome.
HELMET = np.array(
    [
        (-3.2, 10.2, 11.8, 0.5),
        (4.8, 9.9, 11.6, 0.3),
        (5.4, 10.6, 12.6, 0.5),
        (10.6, 8.4, 10, -0.3),
        (13.6, 4.6, 5.8, -0.5),
        (14.4, 0, 0, -0.5),
    ]
)


def plates(*pieces: Mesh) -> Mesh:
    whole = join(pieces)
    return whole.having(part=whole.vertices["part"] + PLATE)


def helmet(z: Zombie, sides: int, rows: list[int]) -> Mesh:
    """One half is painted, and the other is its reflection. It comes down over the nape."""
    grid, round_from_front = rings(HELMET[rows].tolist(), sides), np.abs(np.linspace(-1, 1, sides + 1))
    grid[0, :, 1] -= np.clip(round_from_front * 3 - 0.8, 0, 1) * 4
    s = np.interp(round_from_front, (0, 0.4, 1), (0, 0.6, 1))
    return sheet(grid, z.cell("helmet"), s, (HELMET[rows, 0] + 3.2) / 17.6)


def vest(z: Zombie, grid: np.ndarray, heights: np.ndarray, rows: list[int], clear: float) -> Mesh:
    """The torso's own rings, moved out by `clear` metres."""
    centres = grid[:, :-1].mean(1, keepdims=True)
    reach = np.linalg.norm(grid - centres, axis=2, keepdims=True)
    shell = centres + (grid - centres) * (1 + clear / np.maximum(reach, 0.01))
    shell[0, :, 1] -= clear / 2
    shell[6:, :, 1] += clear / 2
    return along_spine(z, sheet(shell[rows], z.cell("vest"), t=heights[rows]))


def near(z: Zombie) -> Mesh:
    grid, heights = torso_rings(z, 10)
    return plates(
        vest(z, grid, heights, [0, 1, 2, 3, 5, 6, 7], 0.024),
        vest(z, grid, heights, [1, 3, 5, 6], 0.024).hull(INK_WIDTH),
        on_head(z, helmet(z, 10, list(range(6))), helmet(z, 10, [0, 2, 3, 4, 5]).hull(HEAD_INK)),
        sleeves(z, ARM_GUARD, 6, "arm_guard"),
        sleeves(z, ARM_GUARD[1:3] + ARM_GUARD[4:], 6).hull(INK_WIDTH),
        leggings(z, LEG_GUARD, 6, "leg_guard"),
        leggings(z, LEG_GUARD[:2] + LEG_GUARD[3:], 6).hull(INK_WIDTH),
    )


def guards(z: Zombie, arm_rows: Rows, leg_rows: Rows) -> list[Mesh]:
    arm, leg = ((np.array(rows) * (1, 1.2, 1.2, 1)).tolist() for rows in (arm_rows, leg_rows))
    return [sleeves(z, arm, 3, "arm_guard"), leggings(z, leg, 3, "leg_guard")]


def far(z: Zombie, grid: np.ndarray, heights: np.ndarray) -> Mesh:
    lid = moonlit(helmet(z, 6, [0, 3, 5])).placed((0, 0.6, 0), scale=(1.14, 1.08, 1.14))
    return plates(vest(z, grid, heights, [1, 6, 7], 0.03), on_head(z, lid), *guards(z, FAR_ARM, FAR_LEG))


def speck(z: Zombie, grid: np.ndarray, heights: np.ndarray) -> Mesh:
    lid = moonlit(helmet(z, 4, [0, 3, 5])).placed((0, -2, 0), scale=(1.7, 1.2, 1.4))
    return plates(vest(z, grid, heights, [1, 6, 7], 0.03), on_head(z, lid), *guards(z, SPECK_ARM, SPECK_LEG))
