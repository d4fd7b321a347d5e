"""Pairs of limbs of any shape, set on a body, and the seeds of their hitboxes."""

from collections.abc import Callable

import numpy as np

from art.cast.body import Rows, limb, shaped_arm, shaped_leg
from art.cast.rig import ANKLE, ARM_SPREAD, PARTS, SIDES, joints
from art.cast.roster import Zombie
from art.cast.seeds import Seed, arm_seeds, leg_seeds
from art.modelling.mesh import Mesh, euler, join

# Rows as in body.ARM and body.LEG, but fewer, which leaves triangles for what is worn.
LEAN_ARM = (
    (-0.1, 0, 0, 0),
    (-0.03, 0.056, 0.058, 0),
    (0.17, 0.06, 0.061, 0),
    (0.44, 0.053, 0.055, 0),
    (0.53, 0.051, 0.052, 0),
    (1.02, 0.037, 0.039, 0),
)
LEAN_LEG = (
    (-0.1, 0.06, 0.07, 0),
    (0.2, 0.09, 0.093, 0.003),
    (0.44, 0.078, 0.08, 0.003),
    (0.53, 0.07, 0.073, 0.002),
    (1.04, 0.055, 0.057, 0),
)


def pair(z: Zombie, joint: str, make: Callable[[str], Mesh]) -> Mesh:
    """What `make` gives for each side, as if on the left, moved out to that side's joint."""
    at = joints(z)
    return join([make(side).placed(at[f"{joint}.{side}"], scale=(sign, 1, 1)) for side, sign in SIDES])


def severable_limbs(z: Zombie, arm_rows: Rows, leg_rows: Rows, sides: int) -> list[Mesh]:
    return [
        pair(z, "arm", lambda side: shaped_arm(z, side, arm_rows, sides)),
        pair(z, "thigh", lambda side: shaped_leg(z, side, leg_rows, sides)),
    ]


def sleeves(z: Zombie, rows: Rows, sides: int, cell: str = "arm.L") -> Mesh:
    """Two plain tubes along the arms, with no ink, stumps or hands."""

    def sleeve(side: str) -> Mesh:
        tube = limb(rows, z.arms, z.arm_girth, sides, z.cell(cell), f"arm.{side}", f"forearm.{side}")
        return tube.placed(turn=euler(roll=ARM_SPREAD)).having(part=PARTS[f"arm.{side}"])

    return pair(z, "arm", sleeve)


def leggings(z: Zombie, rows: Rows, sides: int, cell: str = "leg.L") -> Mesh:
    """The same along the legs."""

    def legging(side: str) -> Mesh:
        tube = limb(rows, z.legs - ANKLE, z.leg_girth, sides, z.cell(cell), f"thigh.{side}", f"shin.{side}")
        return tube.having(part=PARTS[f"leg.{side}"], slot=z.lower_slot)

    return pair(z, "thigh", legging)


def tapering(bones: tuple[str, str], half: np.ndarray, girth: float, rows: Rows) -> list[Seed]:
    """Two capsules for each half of a limb. One cannot follow a limb that narrows much, and leaves its joints bare."""
    along, radii = np.array(rows)[:, :2].T
    return [
        (bone, half * start, half * end, float(np.interp((index + (start + end) / 2) / 2, along, radii)) * girth)
        for index, bone in enumerate(bones)
        for start, end in ((0.1, 0.55), (0.6, 0.9))
    ]


def tapering_legs(z: Zombie, rows: Rows) -> dict[str, list[Seed]]:
    half = np.array([0, (ANKLE - z.legs) / 2, 0])
    return {
        f"leg.{side}": tapering((f"thigh.{side}", f"shin.{side}"), half, z.leg_girth, rows)
        + [seed for seed in leg_seeds(z, side) if seed[0].startswith("foot")]
        for side in "LR"
    }


def tapering_arms(z: Zombie, rows: Rows) -> dict[str, list[Seed]]:
    half = euler(roll=ARM_SPREAD) @ (0, -z.arms / 2, 0)
    claw = [seed for seed in arm_seeds(z) if seed[0].startswith("hand")]
    return {"arm.L": tapering(("arm.L", "forearm.L"), half, z.arm_girth, rows) + claw}
