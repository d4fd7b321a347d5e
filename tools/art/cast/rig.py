"""The 19-bone skeleton, and how a mesh is bound to it."""

import numpy as np

from art.cast.roster import Zombie
from art.modelling.mesh import Mesh, Vector, euler

SIDES = (("L", 1), ("R", -1))
PARENT: dict[str, str | None] = {
    "root": None,
    "hips": "root",
    "spine": "hips",
    "chest": "spine",
    "neck": "chest",
    "head": "neck",
    "jaw": "head",
}
for _s, _ in SIDES:
    PARENT |= {
        f"arm.{_s}": "chest",
        f"forearm.{_s}": f"arm.{_s}",
        f"hand.{_s}": f"forearm.{_s}",
        f"thigh.{_s}": "hips",
        f"shin.{_s}": f"thigh.{_s}",
        f"foot.{_s}": f"shin.{_s}",
    }
BONE_INDEX = {name: i for i, name in enumerate(PARENT)}
PARTS = {name: i for i, name in enumerate(("torso", "head", "arm.L", "arm.R", "leg.L", "leg.R"))}
PLATE = 8  # added to a part's number, for the armour over it
ARM_SPREAD = 50  # degrees from the body in the bind pose
ANKLE = 0.105
HEAD_UNIT = 0.0152  # metres per painted centimetre: heads are half as big again as life


def joints(z: Zombie) -> dict[str, np.ndarray]:
    """Bind positions. Every bind rotation is the identity."""
    base = z.legs - 0.08
    top = base + z.trunk
    head = np.array([0, top + 0.07 - 0.05 * (z.chest - 1) + z.neck_length, 0.05 + 0.13 * (z.chest - 1)])
    at = {
        "root": (0, 0, 0),
        "hips": (0, z.legs, 0),
        "spine": (0, base + z.trunk * 0.33, 0),
        "chest": (0, base + z.trunk * 0.62, 0),
        "neck": (0, top - 0.05, 0.05 * (z.chest - 1)),
        "head": head,
        "jaw": head + np.array([0, 2.5, 2]) * HEAD_UNIT * z.skull,
    }
    for side, sign in SIDES:
        shoulder = np.array([sign * 0.195 * z.chest, base + z.trunk * 0.84, 0])
        reach = euler(roll=sign * ARM_SPREAD) @ (0, -z.arms, 0)
        x = sign * 0.092 * max(z.leg_girth, 0.95)
        at |= {
            f"arm.{side}": shoulder,
            f"forearm.{side}": shoulder + reach / 2,
            f"hand.{side}": shoulder + reach,
            f"thigh.{side}": (x, z.legs, 0),
            f"shin.{side}": (x, (z.legs + ANKLE) / 2, 0),
            f"foot.{side}": (x, ANKLE, 0),
        }
    return {name: np.array(at[name], float) for name in PARENT}


def bound(mesh: Mesh, bone: str, other: str | None = None, blend: Vector | float = 0) -> Mesh:
    return mesh.having(joints=(BONE_INDEX[bone], BONE_INDEX[other or bone]), blend=blend)


def main_bones(mesh: Mesh) -> np.ndarray:
    """The index of the bone that moves each vertex most."""
    v = mesh.vertices
    return np.where(v["blend"] > 0.5, v["joints"][:, 1], v["joints"][:, 0])


def swinging(mesh: Mesh, rows: int, tip: float = 1) -> Mesh:
    """Frees a sheet or a tube to sway, more with each row from its first."""
    return mesh.having(sway=np.repeat(np.linspace(0, 1, rows) ** 1.5 * tip, len(mesh.vertices) // rows))
