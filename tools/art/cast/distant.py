"""The two small models for zombies far from the eye. They keep the skeleton, the atlas and the part numbers."""

import numpy as np

from art.cast.body import Rows, limb
from art.cast.cells import SHARED
from art.cast.dyes import HAIR, TOP
from art.cast.gear import hanging, skirt_flare, spurs
from art.cast.head import seated, skull
from art.cast.headgear import HAT_PROFILES
from art.cast.rig import ANKLE, ARM_SPREAD, PARTS, SIDES, bound, joints, swinging
from art.cast.roster import Zombie
from art.cast.torso import along_spine, torso, torso_rings
from art.modelling.brush import Cell, cell_uv
from art.modelling.mesh import Mesh, Vector, euler, join, rings, sheet, tube, unit
from art.modelling.palette import INK

INK_WIDTH = 0.014
HEAD_INK = 0.8  # in painted centimetres
# Rows as in body.ARM and body.LEG.
FAR_ARM = ((-0.06, 0.075, 0.075, 0), (0.5, 0.058, 0.058, 0), (1.04, 0.04, 0.04, 0))
FAR_LEG = ((-0.08, 0.115, 0.12, 0), (0.5, 0.082, 0.085, 0), (1.04, 0.058, 0.06, 0))
SPECK_ARM = ((-0.25, 0, 0, 0), (0.5, 0.085, 0.085, 0), (1.35, 0.075, 0.11, 0))
SPECK_LEG = ((-0.08, 0.14, 0.14, 0), (1.11, 0.075, 0.08, 0))


def spike(root: Vector, tip: Vector, radius: float, cell: Cell) -> Mesh:
    return tube([root, tip], (radius, 0), 3, cell)


def claw(z: Zombie) -> Mesh:
    """Three fingers and a thumb, whose roots overlap to make the palm. It lies as body.hand does."""
    tips = ((-0.13, -0.27, -0.07), (-0.02, -0.33, -0.07), (0.08, -0.32, -0.05), (0.15, -0.15, -0.06))
    fingers = [spike((tip[0] * 0.15, -0.01, 0), tip, 0.05, z.cell("finger")) for tip in tips]
    fan = join(fingers)
    # Lit as one flat hand: each spike's own facets would mostly fall in shadow.
    return (
        fan.having(normal=unit(fan.vertices["normal"] + (0, 0.6, 1.2)))
        .placed(scale=z.hands * 1.12)
        .inked(INK_WIDTH * 0.6)
    )


def shoe(z: Zombie) -> Mesh:
    profile = [(-0.13, 0, 0, 0.07), (0.08, 0.085, 0.075, 0.055), (0.25, 0, 0, 0.085)]
    wedge = sheet(rings(profile, 3), z.cell("foot"), (0.4, 0.5, 0.6, 0.7)).placed(turn=euler(90))
    return wedge.placed(scale=(z.leg_girth**0.7, 1, z.leg_girth**0.4)).inked(INK_WIDTH)


def limbs(z: Zombie, arm_rows: Rows, leg_rows: Rows, sides: int, extremities: bool) -> list[Mesh]:
    at, length, pieces = joints(z), z.legs - ANKLE, []
    for side, sign in SIDES:
        upper, thigh = f"arm.{side}", f"thigh.{side}"
        arm = limb(arm_rows, z.arms, z.arm_girth, sides, z.cell(upper), upper, f"forearm.{side}").inked(INK_WIDTH)
        leg = limb(leg_rows, length, z.leg_girth, sides, z.cell(f"leg.{side}"), thigh, f"shin.{side}").inked(INK_WIDTH)
        if extremities:
            arm = join([arm, bound(claw(z).placed((0, -z.arms, 0), euler(yaw=90), (-1, 1, 1)), f"hand.{side}")])
            leg = join([leg, bound(shoe(z).placed((0, -length, 0)), f"foot.{side}")])
        pieces += [
            arm.placed(turn=euler(roll=ARM_SPREAD)).placed(at[upper], scale=(sign, 1, 1)).having(part=PARTS[upper]),
            leg.placed(at[thigh], scale=(sign, 1, 1)).having(part=PARTS[f"leg.{side}"], slot=z.lower_slot),
        ]
    return pieces


def moonlit(face: Mesh) -> Mesh:
    """Turns the normals to the key light, so that a face survives at ten pixels."""
    return face.having(normal=unit(face.vertices["normal"] + (-0.3, 0.7, 0)))


def flat(mesh: Mesh, cell: str) -> Mesh:
    """Gives it one texel of a shared cell, which no mipmap can then blur."""
    return mesh.having(uv=cell_uv(SHARED[cell], 0.5, 0.5))


def eyes(z: Zombie) -> Mesh:
    eye = sheet([[(1.8, 0.2, 9.4), (5.2, 0, 8)], [(1.8, 1.4, 9.4), (5.8, 3.2, 7.8)]])
    return flat(join([eye.placed(scale=(x, 1, 1)) for x in z.eyes]), "glow").having(colour=z.eye)


def hat(z: Zombie, sides: int, rows: list[int]) -> Mesh:
    profile = np.array(HAT_PROFILES[z.name])[rows] * (1, 1.1, 1.1, 1)
    return flat(moonlit(sheet(rings(profile.tolist(), sides))), "undyed").having(slot=HAIR)


def hair(z: Zombie) -> list[Mesh]:
    """The few locks that make a silhouette."""
    locks: dict[str, list[tuple[Vector, Vector, float]]] = {
        "shambler": [((-3, 10, 1), (-11, 3, 3), 3.6)],
        "runner": [(euler(a) @ (0, 8, 0), euler(a) @ (-1.6, 18, 0), 3.8) for a in (30, -10, -50)],
        "waitress": [((x * 7, 7, 0), (x * 9, -16, 3), 4.6) for x in (-1, 1)],
        "bride": [((x * 10, -12, -4), (x * 5, 14, -1), 5) for x in (-1, 1)],
        "granny": [((0, 17, -3), (0, 4, -2), 6), ((-9, 7, 0), (3, 11, 0), 4.6), ((9, 7, 0), (-3, 11, 0), 4.6)],
        "jogger": [((1, 14, -6), (5, -6, -14), 4.6)],
    }
    pieces = [flat(spike(*lock, SHARED["undyed"]), "undyed") for lock in locks.get(z.name, [])]
    if z.name == "bride":  # her veil, which is widest at its free end
        return [moonlit(piece).having(sway=piece.vertices["position"][:, 1] < 0, slot=TOP) for piece in pieces]
    return [swinging(piece, 2, z.name != "granny").having(slot=HAIR) for piece in pieces]


def far_headgear(z: Zombie) -> list[Mesh]:
    if z.name == "butcher":
        return [spike((3, 13, 7), (3, 14, -16), 4.6, SHARED["spur"]).having(uv=cell_uv(SHARED["spur"], 0.5, 0.95))]
    return [hat(z, 5, [1, -2, -1])] if z.name in HAT_PROFILES else hair(z)


def far_head(z: Zombie) -> Mesh:
    cranium = skull(z, [0, 3, 6, 8], [0, 2, 4, 7, 10, 12, 14])
    chin = sheet(
        [[(-3, -14.5, 5), (0, -15.5, 7), (3, -14.5, 5)], [(-4.4, -10.6, 5), (0, -11, 7.4), (4.4, -10.6, 5)]],
        z.cell("jaw"),
        (0.25, 0.5, 0.75),
    )
    maw = sheet([[(-4, -16.4, 4), (4, -16.4, 4)], [(-7, -4, 4), (7, -4, 4)]]).having(colour=INK)
    teeth = sheet([[(-4.6, y, 6), (0, y, 9.4), (4.6, y, 6)] for y in (-8.8, -5)], SHARED["grin"], t=(1, 0))
    face = moonlit(join([cranium, chin, teeth, eyes(z)])).having(slot=HAIR)
    pieces = [face, cranium.hull(HEAD_INK), maw, *(piece.inked(HEAD_INK) for piece in far_headgear(z))]
    return seated(z, bound(join(pieces).placed((0, 0.6, 0), scale=1.06), "head"))


def skirt(z: Zombie, waist: np.ndarray) -> Mesh:
    cloth = hanging(waist * (1.05, 1, 1.05), z.skirt * 0.85, skirt_flare(z), SHARED["undyed"])
    return flat(cloth, "undyed").having(slot=z.lower_slot)


def build_far(z: Zombie) -> Mesh:
    """About 400 triangles."""
    grid, heights = torso_rings(z, 5)
    grid *= (1.08, 1, 1.08)  # five sides enclose less than ten
    grid[7] *= (0, 1, 0)
    pieces = [torso(z, grid, heights, [0], [3 if z.belly > z.chest else 5, 6, 7]).inked(INK_WIDTH), far_head(z)]
    if z.skirt:
        pieces.append(skirt(z, grid[2]).inked(INK_WIDTH))
    if z.name == "brute":
        pieces += [bound(spike(path[0], path[-1], 0.07, SHARED["spur"]).inked(), "chest") for path in spurs(z)]
    return join(pieces + limbs(z, FAR_ARM, FAR_LEG, 4, extremities=True))


def speck_head(z: Zombie) -> Mesh:
    hatted = z.name in HAT_PROFILES
    brim, columns = 5 if hatted else 6, [0, 4, 7, 10, 14]
    face = skull(z, [0, brim], columns)
    crown = skull(z, [brim, 8], columns)
    if z.name == "chef":
        crown = hat(z, 4, [1, -2, -1]).placed((0, -0.5, 0), scale=(0.8, 0.95, 0.85))
    elif hatted:
        crown = flat(crown, "undyed")
    # Stretched to fill the room that the jaw takes on the larger models.
    head = join([moonlit(join([face, crown])), eyes(z).placed((0, 0, 0.2), scale=(1, 1.3, 1))])
    head = head.placed((0, -3, 0), scale=(1.4, 1.25, 1.2))
    outline = join([face, crown]).placed((0, -3, 0), scale=(1.4, 1.25, 1.2)).hull(HEAD_INK)
    return seated(z, bound(join([head, outline]), "head").having(slot=HAIR))


def build_speck(z: Zombie) -> Mesh:
    """About 110 triangles."""
    grid, heights = torso_rings(z, 4)
    grid[7] *= (0, 1, 0)
    trunk, shoulders = (sheet(grid[rows], z.cell("torso"), t=heights[rows]) for rows in ([1, 6], [6, 7]))
    pieces = [along_spine(z, join([trunk.inked(INK_WIDTH), shoulders])), speck_head(z)]
    if z.skirt:
        pieces.append(skirt(z, grid[2]))
    return join(pieces + limbs(z, SPECK_ARM, SPECK_LEG, 3, extremities=False))
