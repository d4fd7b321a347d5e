"""The two small models for zombies far from the eye. They keep the skeleton, the atlas and the part numbers."""

from art.cast.body import along_spine, limb, torso_rings
from art.cast.head import seated, skull
from art.cast.rig import ANKLE, ARM_SPREAD, PARTS, SIDES, bound, joints
from art.cast.roster import SHARED, Zombie
from art.modelling.mesh import Mesh, euler, join, lathe, sheet, unit
from art.modelling.palette import INK


def build_far(z: Zombie) -> Mesh:
    """Same skeleton, atlas and part numbers in under 400 triangles."""
    at, (grid, heights) = joints(z), torso_rings(z, 5)
    rows = [0, 1, 3, 6, 7]
    head = skull(z, [0, 3, 6, 8], [0, 2, 4, 7, 10, 12, 14])
    chin = sheet(
        [[(-3, -15.5, 5), (0, -16.5, 7), (3, -15.5, 5)], [(-4.4, -11.6, 5), (0, -12, 7.4), (4.4, -11.6, 5)]],
        z.cell("jaw"),
        (0.25, 0.5, 0.75),
    )
    maw = sheet([[(-4.4, -17.6, 4), (4.4, -17.6, 4)], [(-7, -4, 4), (7, -4, 4)]]).having(colour=INK)
    teeth = sheet([[(-4.6, y, 6), (0, y, 9.4), (4.6, y, 6)] for y in (-8.8, -5)], z.cell("upper_teeth"), t=(1, 0))
    eye = sheet([[(1.8, 0.2, 9.4), (5.2, 0, 8)], [(1.8, 1.4, 9.4), (5.8, 3.2, 7.8)]], SHARED["glow"]).having(
        colour=z.eye
    )
    # The face is turned to the key light and the eyes are oversize, so that both survive at ten pixels.
    face = join([head, chin, teeth, eye, eye.placed(scale=(-1, 1, 1))])
    face = face.having(normal=unit(face.vertices["normal"] + (-0.3, 0.7, 0)))
    hat = (
        [lathe([(6, 9.8), (12, 7), (14.4, 0)], 5).having(colour=z.hair).inked(0.8)]
        if z.name in ("soldier", "roadworker")
        else []
    )
    pieces = [
        along_spine(z, sheet(grid[rows], z.cell("torso"), t=heights[rows])).inked(0.014),
        seated(z, bound(join([face, head.hull(0.8), maw, *hat]).placed((0, 1, 0), scale=1.12), "head")),
    ]
    far_arm = (
        (-0.06, 0.075, 0.075, 0),
        (0.5, 0.055, 0.055, 0),
        (0.98, 0.04, 0.04, 0),
        (1.2, 0.05, 0.12, 0),
        (1.5, 0, 0, 0),
    )
    far_leg = (
        (-0.08, 0.115, 0.12, 0),
        (0.5, 0.082, 0.085, 0),
        (1, 0.058, 0.06, 0),
        (1.1, 0.09, 0.15, 0.05),
        (1.11, 0, 0, 0),
    )
    for side, sign in SIDES:
        a = limb(far_arm, z.arms, z.arm_girth, 4, z.cell(f"arm.{side}"), f"arm.{side}", f"forearm.{side}").placed(
            turn=euler(roll=ARM_SPREAD)
        )
        b = limb(far_leg, z.legs - ANKLE, z.leg_girth, 4, z.cell(f"leg.{side}"), f"thigh.{side}", f"shin.{side}")
        pieces += [
            a.inked(0.014).placed(at[f"arm.{side}"], scale=(sign, 1, 1)).having(part=PARTS[f"arm.{side}"]),
            b.inked(0.014).placed(at[f"thigh.{side}"], scale=(sign, 1, 1)).having(part=PARTS[f"leg.{side}"]),
        ]
    return join(pieces)


def build_speck(z: Zombie) -> Mesh:
    """About 100 triangles."""
    at, (grid, heights) = joints(z), torso_rings(z, 4)
    head = skull(z, [0, 5, 8], [0, 4, 7, 10, 14])
    pieces = [
        along_spine(z, sheet(grid[[1, 6]], z.cell("torso"), t=heights[[1, 6]])).inked(0.014),
        seated(z, bound(head.inked(0.8), "head")),
    ]
    arm = ((-0.1, 0, 0, 0), (0.5, 0.09, 0.09, 0), (1.5, 0, 0, 0))
    leg = ((-0.08, 0.115, 0.12, 0), (0.5, 0.1, 0.1, 0), (1.14, 0, 0, 0))
    for side, sign in SIDES:
        a = limb(arm, z.arms, z.arm_girth, 3, z.cell(f"arm.{side}"), f"arm.{side}", f"forearm.{side}").placed(
            turn=euler(roll=ARM_SPREAD)
        )
        b = limb(leg, z.legs - ANKLE, z.leg_girth, 3, z.cell(f"leg.{side}"), f"thigh.{side}", f"shin.{side}")
        pieces += [
            a.inked(0.014).placed(at[f"arm.{side}"], scale=(sign, 1, 1)).having(part=PARTS[f"arm.{side}"]),
            b.inked(0.014).placed(at[f"thigh.{side}"], scale=(sign, 1, 1)).having(part=PARTS[f"leg.{side}"]),
        ]
    return join(pieces)
