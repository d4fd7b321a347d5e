"""A living body at all three levels of detail. It has a round head and open hands, and nothing comes off it."""

from collections.abc import Callable

import numpy as np

from art.cast.body import ARM, INK_WIDTH, LEG, foot
from art.cast.distant import FAR_ARM, FAR_LEG, HEAD_INK, SPECK_LEG, shoe
from art.cast.distant import INK_WIDTH as FAR_INK
from art.cast.figure import Figure
from art.cast.gear import hanging
from art.cast.head import seated
from art.cast.limbs import leggings, pair, sleeves
from art.cast.rig import ANKLE, ARM_SPREAD, HEAD_UNIT, PARTS, bound, joints
from art.cast.roster import Zombie
from art.cast.seeds import Seed, arm_seeds
from art.cast.survivors.fright import survivor_clips
from art.cast.torso import BELT, along_spine, torso, torso_rings
from art.modelling.brush import parse
from art.modelling.mesh import SURFACE, Mesh, Vector, euler, join, lathe, rings, sheet, tube, unit

NEAR, FAR, SPECK = range(3)
Headwear = Callable[[int], list[Mesh]]  # hair and a hat for a level of detail, in painted centimetres and not yet inked
# Rows of (y, half width, half depth, z shift) in painted centimetres, from the chin to the crown.
HEAD = np.array(
    [
        (-11, 0, 0, 3.5),
        (-10, 3.8, 4, 3.4),
        (-7, 6.6, 7.2, 1.4),
        (-3, 8, 8.6, 0.3),
        (1.5, 8.2, 9, 0),
        (6, 7.9, 9, -0.3),
        (9.6, 6, 7.2, -0.6),
        (11.6, 3, 3.8, -0.6),
        (12.2, 0, 0, -0.6),
    ]
)
SPECK_ARM = ((-0.25, 0, 0, 0), (0.5, 0.085, 0.085, 0), (1.22, 0.06, 0.07, 0))
AHEAD = (0, 0, 0.4)  # the lean for arms, which are as often up as down
FACE = (0, -11, 14, 12.2)  # the bounds of its painting, which is of one half


def sunny(mesh: Mesh, lean: Vector = (0, 0.6, 0.25)) -> Mesh:
    """Tips the normals to the key light. The shadow band is cold, and would make a corpse of any skin."""
    return mesh.having(normal=unit(mesh.vertices["normal"] * 0.75 + lean))


def blob(at: Vector, radii: Vector | float, colour: str, sides: int = 7) -> Mesh:
    profile = [(-1, 0), (-0.7, 0.72), (0, 1), (0.7, 0.72), (1, 0)] if sides > 4 else [(-1.15, 0), (0, 1.2), (1.15, 0)]
    return lathe(profile, sides).placed(at, scale=radii).having(colour=colour)


def hat(z: Zombie, profile: Vector, sides: int) -> Mesh:
    """From rows like the head's. As on the head, one half is painted; the rows are spread evenly up it."""
    return sheet(rings(np.array(profile).tolist(), sides), z.cell("hat"), np.abs(np.linspace(-1, 1, sides + 1)))


def skull(z: Zombie, sides: int, rows: list[int]) -> Mesh:
    turn = np.abs(np.linspace(-180, 180, sides + 1))
    # The face is painted as it is seen from the front, and only the sides are unwrapped.
    width = HEAD[rows, 1:2] + (8.2 - HEAD[rows, 1:2]) * np.clip(turn / 45 - 1, 0, 1)
    across = width * np.interp(turn, (0, 45, 90, 180), (0, 0.74, 1.25, 1.7))
    return sheet(rings(HEAD[rows].tolist(), sides), z.cell("head"), across / FACE[2], (HEAD[rows, 0] + 11) / 23.2)


def head(z: Zombie, headwear: Headwear, detail: int) -> Mesh:
    if detail == NEAR:
        ink = INK_WIDTH / HEAD_UNIT
        ears = [blob((x, -0.4, 0), (1.2, 2.2, 1.5), z.skin, 4) for x in (-8.3, 8.3)]
        pieces = [sunny(piece).inked(ink) for piece in (skull(z, 16, list(range(9))), *ears, *headwear(NEAR))]
        pieces.append(sunny(blob((0, -1.7, 8.8), (1.3, 1.3, 1.5), z.skin, 5)).inked(ink * 0.3))
    elif detail == FAR:
        pieces = [
            sunny(piece).inked(HEAD_INK) for piece in (skull(z, 6, [0, 2, 5, 8]).placed(scale=1.1), *headwear(FAR))
        ]
    else:
        ball = skull(z, 4, [0, 2, 5, 8]).placed(scale=(1.3, 1.1, 1.1))
        pieces = [sunny(join([ball, *headwear(SPECK)])), skull(z, 4, [0, 4, 8]).placed(scale=1.3).hull(HEAD_INK)]
    return seated(z, bound(join(pieces), "head"))


def hand(z: Zombie) -> Mesh:
    """Open, with blunt fingers. It lies as body.hand does."""
    palm = sheet(
        rings([(-0.11, 0, 0, 0), (-0.09, 0.055, 0.022, 0), (-0.03, 0.05, 0.026, 0), (0.01, 0.03, 0.028, 0)], 6)
    )
    digits = [
        ((x * 0.026, -0.08, 0), x * 9, reach) for x, reach in ((-1.5, 0.075), (-0.5, 0.092), (0.5, 0.1), (1.5, 0.09))
    ]
    fingers = [
        lathe([(-reach, 0), (0.012 - reach, 0.015), (0, 0.016)], 4).placed(root, euler(roll=spread))
        for root, spread, reach in (*digits, ((0.035, -0.035, -0.005), 55, 0.075))
    ]
    return join([palm, *fingers]).placed(scale=z.hands).having(colour=z.skin).inked(INK_WIDTH * 0.5)


def at_wrists(z: Zombie, mesh: Mesh) -> Mesh:
    held = mesh.placed((0, -z.arms, 0), euler(yaw=90), (-1, 1, 1)).placed(turn=euler(roll=ARM_SPREAD))
    return pair(z, "arm", lambda side: bound(held, f"hand.{side}").having(part=PARTS[f"arm.{side}"]))


def at_ankles(z: Zombie, mesh: Mesh) -> Mesh:
    worn = mesh.placed((0, ANKLE - z.legs, 0))
    return pair(z, "thigh", lambda side: bound(worn, f"foot.{side}").having(part=PARTS[f"leg.{side}"]))


def skirt(z: Zombie, waist: np.ndarray) -> list[Mesh]:
    if not z.skirt:
        return []
    return [hanging(waist * (1.06, 1, 1.06), z.skirt, 1.38, z.cell("hem"), np.arange(len(waist)) % 2)]


def near(z: Zombie, headwear: Headwear, hand: Callable[[Zombie], Mesh] = hand) -> Mesh:
    at, (grid, heights) = joints(z), torso_rings(z, 10)
    grid[7] *= (0.7, 1, 0.7)
    throat = tube([at["neck"], at["head"] + (0, 0.03, 0)], (0.058, 0.05), 6).having(colour=z.skin)
    pieces = [
        torso(z, grid, heights, [0, 1], [3, 4, 5, 6, 7]),
        bound(sunny(throat), "neck"),
        sunny(sleeves(z, ARM, 8), AHEAD),
        leggings(z, LEG[:5] + LEG[7:], 7),
        *skirt(z, grid[BELT]),
    ]
    ends = [head(z, headwear, NEAR), at_wrists(z, hand(z)), at_ankles(z, foot(z).placed(scale=(1, 1, 0.85)))]
    return join([*(piece.inked(INK_WIDTH) for piece in pieces), *ends])


def far(z: Zombie, headwear: Headwear) -> Mesh:
    grid, heights = torso_rings(z, 5)
    grid *= (1.08, 1, 1.08)
    grid[7] *= (0, 1, 0)
    grid[7, :, 1] += z.neck_length
    mitten = blob((0, -0.08, 0), (0.07, 0.09, 0.04), z.skin, 3).placed(scale=z.hands).inked(FAR_INK * 0.6)
    pieces = [
        torso(z, grid, heights, [0], [6, 7]),
        sunny(sleeves(z, FAR_ARM, 4), AHEAD),
        leggings(z, FAR_LEG, 3),
        *skirt(z, grid[BELT]),
    ]
    ends = [head(z, headwear, FAR), at_wrists(z, mitten), at_ankles(z, shoe(z))]
    return join([*(piece.inked(FAR_INK) for piece in pieces), *ends])


def speck(z: Zombie, headwear: Headwear) -> Mesh:
    grid, heights = torso_rings(z, 4)
    grid[7] *= (0, 1, 0)
    trunk, shoulders = (
        along_spine(z, sheet(grid[rows], z.cell("torso"), t=heights[rows])) for rows in ([1, 6], [6, 7])
    )
    pieces = [trunk, sunny(sleeves(z, SPECK_ARM, 3), AHEAD), leggings(z, SPECK_LEG, 3)]
    return join([*(piece.inked(FAR_INK) for piece in pieces), shoulders, head(z, headwear, SPECK)])


def seeds(z: Zombie, headwear: dict[str, float]) -> dict[str, list[Seed]]:
    """`headwear` gives the two ends and the radius of each capsule for hair and a hat, in the units of the head."""
    scale, turn = HEAD_UNIT * np.array(z.skull), euler(roll=ARM_SPREAD)
    on_head: list[Seed] = []
    for path, radius in ({"0,3,0 0,-3,1.6": 8.4} | headwear).items():
        start, end = (parse(path) + (0, 5, 2)) * scale  # a seed is measured from the top of the neck
        on_head.append(("head", start, end, radius * scale[0]))
    hands: list[Seed] = [
        ("hand.L", turn @ (0, -0.04, side * 0.02) * z.hands, turn @ (0, -0.15, side * 0.035) * z.hands, 0.035)
        for side in (-1, 1)
    ]
    return {"head": on_head, "arm.L": arm_seeds(z)[:2] + hands}


def solid(mesh: Mesh) -> Mesh:
    """Without its ink."""
    return Mesh(mesh.vertices, mesh.triangles[mesh.vertices["kind"][mesh.triangles[:, 0]] == SURFACE])


def survivor(z: Zombie, headwear: Headwear, capsules: dict[str, float]) -> Figure:
    whole = near(z, headwear)
    return Figure(z, whole, far(z, headwear), speck(z, headwear), survivor_clips(z), seeds(z, capsules), solid(whole))
