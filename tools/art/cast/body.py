"""The body: torso, severable limbs with stumps and bones inside, and gear."""

from collections.abc import Sequence

import numpy as np

from art.cast.head import build_head
from art.cast.rig import ANKLE, ARM_SPREAD, BONE_INDEX, PARTS, SIDES, bound, joints
from art.cast.roster import SHARED, Zombie
from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.mesh import Mesh, Vector, card, euler, join, rings, sheet, tube
from art.modelling.palette import BONE

INK_WIDTH = 0.008
# Rows of (fraction of the length from the joint, half width, half depth, z shift).
Rows = Sequence[Sequence[float]]
ARM = (
    (-0.1, 0, 0, 0),
    (-0.03, 0.058, 0.06, 0),
    (0.17, 0.064, 0.066, 0),
    (0.26, 0.05, 0.054, 0),
    (0.36, 0.052, 0.062, 0.005),
    (0.5, 0.038, 0.044, -0.008),
    (0.62, 0.056, 0.056, 0),
    (0.86, 0.031, 0.036, 0),
    (1.02, 0.028, 0.036, 0),
)
LEG = (
    (-0.1, 0.06, 0.07, 0),
    (0.2, 0.096, 0.102, 0.004),
    (0.44, 0.066, 0.07, 0.004),
    (0.52, 0.068, 0.074, 0.016),
    (0.68, 0.066, 0.074, -0.01),
    (0.86, 0.062, 0.066, 0),
    (0.87, 0.04, 0.044, 0),
    (1.04, 0.038, 0.044, 0),
)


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
    for spread, reach, curl in ((-1.5, 0.86, 1.35), (-0.5, 1, 1.15), (0.5, 1.08, 0.95), (1.5, 1, 0.7)):
        bends = np.radians(np.array([-16, 42, 92]) * curl)  # the first knuckle bends back, as a strained hand does
        steps = (
            np.column_stack([np.zeros(3), -np.cos(bends), -np.sin(bends)]) * np.array([[0.09], [0.07], [0.085]]) * reach
        )
        path = np.cumsum([(0, 0.02, 0), *steps], 0)
        digits.append(
            tube(path, (0.014, 0.018, 0.014, 0), 3, z.cell("finger")).placed(
                (spread * 0.031, -0.112, 0), euler(roll=spread * 15)
            )
        )
    digits.append(
        tube(
            [(0.02, -0.025, -0.005), (0.098, -0.07, -0.022), (0.118, -0.14, -0.065)],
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


def arm(z: Zombie, side: str) -> Mesh:
    bones, part, cell = (f"arm.{side}", f"forearm.{side}"), PARTS[f"arm.{side}"], z.cell(f"arm.{side}")
    whole = [
        limb(ARM[:3], z.arms, z.arm_girth, 8, cell, *bones),
        limb(ARM[2:], z.arms, z.arm_girth, 8, cell, *bones).having(part=part),
    ]
    pieces = [
        join(whole).smoothed().inked(INK_WIDTH),
        bound(stump(ARM[2], z.arms, z.arm_girth, 8, part), bones[0]),
        bound(hand(z).placed((0, -z.arms, 0), euler(yaw=90), (-1, 1, 1)), f"hand.{side}").having(part=part),
    ]
    return join(pieces).placed(turn=euler(roll=ARM_SPREAD))


def leg(z: Zombie, side: str) -> Mesh:
    bones, part, cell, length = (
        (f"thigh.{side}", f"shin.{side}"),
        PARTS[f"leg.{side}"],
        z.cell(f"leg.{side}"),
        z.legs - ANKLE,
    )
    lower = LEG[1:] if side == "R" and not z.skirt else LEG[1:5] + LEG[7:]
    whole = [
        limb(LEG[:2], length, z.leg_girth, 7, cell, *bones),
        limb(lower, length, z.leg_girth, 7, cell, *bones).having(part=part),
    ]
    return join(
        [
            join(whole).smoothed().inked(INK_WIDTH),
            bound(stump(LEG[1], length, z.leg_girth, 7, part), bones[0]),
            bound(foot(z).placed((0, -length, 0)), f"foot.{side}").having(part=part),
        ]
    )


def neck(z: Zombie) -> Mesh:
    at, r = joints(z), 0.052 * z.chest**0.8
    column = tube([at["neck"] - (0, 0.02, 0), at["head"] + (0, 0.02, 0)], (r * 1.25, r * 0.9), 6, z.cell("neck"))
    cut = stump((0, r, r, 0), 1, 0.9, 5, PARTS["head"]).placed(at["head"] + (0, 0.01, 0), euler(180), (1, 0.75, 1))
    return bound(join([column.inked(INK_WIDTH), cut]), "neck")


def gear(z: Zombie, grid: np.ndarray) -> list[Mesh]:
    pieces = []
    if z.skirt or z.name == "shambler":  # or shirt tails
        drop, flare = (z.skirt, 1.9 * (0.78 / z.belly) ** 0.6) if z.skirt else (0.2, 1.36)
        waist = grid[2] * (1.04, 1, 1.04) + (0, 0.03, 0)
        hem = sheet([waist * (flare, 1, flare * 0.95) - (0, drop, 0), waist], z.cell("hem"), np.arange(11) % 2)
        # The lower edge follows the thighs, which would otherwise come through it at every step.
        x = hem.vertices["position"][:, 0]
        bones = np.where(
            x[:, None] > 0, (BONE_INDEX["hips"], BONE_INDEX["thigh.L"]), (BONE_INDEX["hips"], BONE_INDEX["thigh.R"])
        )
        follow = np.repeat([drop * 2, 0], len(waist)) * (np.abs(x) > 0.01)
        pieces.append(hem.having(joints=bones, blend=follow).two_sided())
    if z.name == "shambler":
        tie = card(0.095, 0.42, SHARED["tie"]).placed(grid[6, 5] + (0.03, -0.4, 0.075), euler(-7, 0, 5))
        pieces.append(bound(tie.two_sided(), "chest"))
    if z.name in ("shambler", "runner", "soldier"):  # a turned-up collar, open at the throat
        ring = np.roll(grid[7, :-1], -6, 0)[:9]
        collar = sheet(
            [ring * (1.9, 1, 1.7) - (0, 0.05, 0), ring * (2.5, 1, 2.1) + (0, 0.07, 0)],
            z.cell("hem"),
            np.arange(9) % 2,
            (1, 0),
        )
        pieces.append(bound(collar.two_sided(), "chest"))
    if z.name == "roadworker":  # run through with a reinforcing bar
        bar = tube(
            [grid[5, 4] + (0, -0.16, 0.05), grid[5, 1] + (-0.1, 0.26, 0), grid[5, 1] + (-0.24, 0.5, -0.05)],
            0.016,
            4,
            SHARED["guts"],
        )
        pieces.append(bound(bar.having(colour="#c0c8c0").inked(), "chest"))
    if z.name == "brute":  # bone spurs through the hump
        for column, lean in ((1, -0.12), (2, -0.16), (3, -0.1), (7, 0.1), (8, 0.17), (9, 0.1)):
            root = grid[6, column] * (0.78, 1, 0.7)
            spur = tube(
                [root, root + (lean * 0.8, 0.17, -0.05), root + (lean * 0.6, 0.34 - abs(column - 5) % 2 * 0.1, 0.03)],
                (0.06, 0.03, 0),
                4,
                SHARED["spur"],
            )
            pieces.append(bound(spur.inked(), "chest"))
    return pieces


def build_near(z: Zombie) -> Mesh:
    """The full model in its bind pose, ink hull included."""
    at, (grid, heights) = joints(z), torso_rings(z, 10)
    pieces = [
        along_spine(z, sheet(grid, z.cell("torso"), t=heights)).inked(INK_WIDTH),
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
    """The solid outside of the body: no ink, stumps, rags, hair or spikes."""
    names = ("head", "jaw", "torso", "hand", "finger", "foot", "arm.L", "arm.R", "leg.L", "leg.R")
    cells = np.array([*map(z.cell, names), SHARED["hard_hat"], SHARED["helmet"]])
    texel = near.vertices["uv"][near.triangles].mean(1)[:, None] * ATLAS_SIZE - cells[:, :2]
    return Mesh(near.vertices, near.triangles[((texel >= 0) & (texel < cells[:, 2:])).all(2).any(1)])
