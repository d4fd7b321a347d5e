"""The body: severable limbs with stumps and bones inside, and the whole put together."""

from collections.abc import Sequence

import numpy as np

from art.cast.cells import SHARED
from art.cast.gear import gear
from art.cast.head import build_head
from art.cast.rig import ANKLE, ARM_SPREAD, PARTS, SIDES, bound, joints
from art.cast.roster import Zombie
from art.cast.torso import along_spine, torso, torso_rings
from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.mesh import SURFACE, Mesh, Vector, euler, join, rings, sheet, tube
from art.modelling.palette import BONE

INK_WIDTH = 0.008
# Rows of (fraction of the length from the joint, half width, half depth, z shift).
Rows = Sequence[Sequence[float]]
# They taper little between joints: a capsule cannot, and what it overhangs steals shots from the limb behind.
ARM = (
    (-0.1, 0, 0, 0),
    (-0.03, 0.056, 0.058, 0),
    (0.17, 0.06, 0.061, 0),
    (0.26, 0.053, 0.055, 0),
    (0.36, 0.055, 0.058, 0.002),
    (0.5, 0.045, 0.047, -0.003),
    (0.62, 0.05, 0.05, 0),
    (0.86, 0.04, 0.042, 0),
    (1.02, 0.035, 0.038, 0),
)
LEG = (
    (-0.1, 0.06, 0.07, 0),
    (0.2, 0.09, 0.093, 0.003),
    (0.44, 0.078, 0.08, 0.003),
    (0.52, 0.069, 0.072, 0.006),
    (0.68, 0.064, 0.067, -0.004),
    (0.86, 0.064, 0.066, 0),
    (0.87, 0.054, 0.056, 0),
    (1.04, 0.052, 0.054, 0),
)


def limb(profile: Rows, length: float, girth: float, sides: int, cell: Cell, upper: str, lower: str) -> Mesh:
    """A limb hanging down from the origin."""
    rows = np.array(profile)[::-1]
    mesh = sheet(rings(rows * (-length, girth, girth, girth), sides), cell, t=1 - rows[:, 0])
    return bound(mesh, upper, lower, np.repeat(np.clip((rows[:, 0] - 0.42) / 0.16, 0, 1), sides + 1))


def stump(row: Vector, length: float, girth: float, sides: int, part: int) -> Mesh:
    """Meat on both faces of the cut and a snapped bone, all hidden inside the limb until it goes."""
    rim = np.array(row) * (-length, girth, girth, girth)
    y, r = rim[0], min(rim[1] * 0.34, 0.03)
    meat = rings([(y - 0.07, 0, 0, 0), rim * (1, 0.62, 0.62, 1) - (0.045, 0, 0, 0), rim], sides)
    meat[1, 1:-1:2, 1] -= 0.035
    cap = sheet(meat, SHARED["stump"], t=(1, 0.6, 0))
    loose_cap = sheet(rings([rim, (y + 0.03, 0, 0, 0)], sides), SHARED["stump"]).having(part=part)
    bone = tube([(0, y, 0), (0, y - 0.125, 0), (r * 0.6, y - 0.155, 0)], (r * 0.8, r, 0), 4).having(colour=BONE)
    return join([cap, loose_cap, bone.inked(0.003)])


def hand(z: Zombie) -> Mesh:
    """A spread claw hanging from the origin, knuckles towards +Z."""
    palm = sheet(
        rings([(-0.135, 0, 0, 0), (-0.115, 0.072, 0.026, 0), (0.01, 0.036, 0.03, 0)], 6), z.cell("hand"), t=(0, 0.1, 1)
    )
    digits = []
    for spread, reach, curl in ((-1.5, 0.86, 1.15), (-0.5, 1, 1.05), (0.5, 1.06, 0.95), (1.5, 1, 0.85)):
        bends = np.radians(np.array([-10, 26, 62]) * curl)  # the first knuckle bends back, as a strained hand does
        steps = (
            np.column_stack([np.zeros(3), -np.cos(bends), -np.sin(bends)])
            * np.array([[0.085], [0.065], [0.07]])
            * reach
        )
        path = np.cumsum([(0, 0.02, 0), *steps], 0)
        digits.append(
            tube(path, (0.018, 0.022, 0.017, 0), 3, z.cell("finger")).placed(
                (spread * 0.031, -0.112, 0), euler(roll=spread * 9)
            )
        )
    digits.append(
        tube(
            [(0.02, -0.025, -0.005), (0.085, -0.075, -0.014), (0.108, -0.15, -0.04)],
            (0.025, 0.019, 0),
            3,
            z.cell("finger"),
        )
    )
    return join([palm, *digits]).placed(scale=z.hands * 1.12).inked(INK_WIDTH * 0.6)


def foot(z: Zombie) -> Mesh:
    profile = [
        (-0.085, 0, 0, -0.03),
        (-0.06, 0.052, 0.075, -0.025),
        (0.06, 0.058, 0.06, -0.035),
        (0.17, 0.066, 0.04, -0.053),
        (0.225, 0, 0, -0.065),
    ]
    shoe = sheet(rings(profile, 5), z.cell("foot")).placed(turn=euler(90), scale=(1, 1, -1))
    return shoe.placed(scale=(z.leg_girth**0.7, 1, z.leg_girth**0.4)).inked(INK_WIDTH)


def shaped_arm(z: Zombie, side: str, rows: Rows, sides: int) -> Mesh:
    """It comes off at the third of its rows."""
    bones, part, cell = (f"arm.{side}", f"forearm.{side}"), PARTS[f"arm.{side}"], z.cell(f"arm.{side}")
    whole = [
        limb(rows[:3], z.arms, z.arm_girth, sides, cell, *bones),
        limb(rows[2:], z.arms, z.arm_girth, sides, cell, *bones).having(part=part),
    ]
    pieces = [
        join(whole).smoothed().inked(INK_WIDTH),
        bound(stump(rows[2], z.arms, z.arm_girth, sides, part), bones[0]),
        bound(hand(z).placed((0, -z.arms, 0), euler(yaw=90), (-1, 1, 1)), f"hand.{side}").having(part=part),
    ]
    return join(pieces).placed(turn=euler(roll=ARM_SPREAD))


def arm(z: Zombie, side: str) -> Mesh:
    return shaped_arm(z, side, ARM, 8)


def shaped_leg(z: Zombie, side: str, rows: Rows, sides: int) -> Mesh:
    """It comes off at the second of its rows."""
    bones, part, cell, length = (
        (f"thigh.{side}", f"shin.{side}"),
        PARTS[f"leg.{side}"],
        z.cell(f"leg.{side}"),
        z.legs - ANKLE,
    )
    whole = [
        limb(rows[:2], length, z.leg_girth, sides, cell, *bones),
        limb(rows[1:], length, z.leg_girth, sides, cell, *bones).having(part=part),
    ]
    return join(
        [
            join(whole).smoothed().inked(INK_WIDTH).having(slot=z.lower_slot),
            bound(stump(rows[1], length, z.leg_girth, sides, part), bones[0]),
            bound(foot(z).placed((0, -length, 0)), f"foot.{side}").having(part=part),
        ]
    )


def leg(z: Zombie, side: str) -> Mesh:
    cuffed = side == "R" and not (z.bare_legs or z.bulk)
    return shaped_leg(z, side, LEG if cuffed else LEG[:5] + LEG[7:], 7)


def neck(z: Zombie) -> Mesh:
    at, r = joints(z), 0.052 * z.chest**0.8
    column = tube([at["neck"] - (0, 0.02, 0), at["head"] + (0, 0.02, 0)], (r * 1.25, r * 0.9), 6, z.cell("neck"))
    cut = stump((0, r, r, 0), 1, 0.9, 5, PARTS["head"]).placed(at["head"] + (0, 0.01, 0), euler(180), (1, 0.75, 1))
    return bound(join([column.inked(INK_WIDTH), cut]), "neck")


def build_near(z: Zombie) -> Mesh:
    """The full model in its bind pose, ink hull included."""
    at, (grid, heights) = joints(z), torso_rings(z, 10)
    pieces = [
        torso(z, grid, heights, [0, 1], [3, 4, 5, 6, 7]).inked(INK_WIDTH),
        along_spine(z, sheet([grid[-1], grid[-1] * (0, 1, 0)], z.cell("neck"))),
        neck(z),
        build_head(z, INK_WIDTH),
        *gear(z, grid),
    ]
    for side, sign in SIDES:
        pieces += [
            arm(z, side).placed(at[f"arm.{side}"], scale=(sign, 1, 1)),
            leg(z, side).placed(at[f"thigh.{side}"], scale=(sign, 1, 1)),
        ]
    return join(pieces)


def flesh(z: Zombie, near: Mesh) -> Mesh:
    """The solid outside of the body: no ink, rags, loose hair or spikes."""
    names = ("head", "jaw", "torso", "hand", "finger", "foot", "arm.L", "arm.R", "leg.L", "leg.R")
    cells = np.array([*map(z.cell, names), z.cell("hat")])
    texel = near.vertices["uv"][near.triangles].mean(1)[:, None] * ATLAS_SIZE - cells[:, :2]
    v = near.vertices[near.triangles]
    stiff = ((v["part"] == PARTS["head"]) & (v["kind"] == SURFACE) & (v["sway"] < 0.7)).all(1)
    return Mesh(near.vertices, near.triangles[((texel >= 0) & (texel < cells[:, 2:])).all(2).any(1) | stiff])
