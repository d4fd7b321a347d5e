"""What a boss is made of, and its skeleton. In the bind pose no bone is turned, and every limb hangs straight down."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from art.cast.pose import Clip
from art.modelling.mesh import Mesh, Vector, join

TORSO, HEAD, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG = range(6)
PART_NAMES = ("torso", "head", "left-arm", "right-arm", "left-leg", "right-leg")
COVER = 8  # added to a part's number for what hides its weak point
SIDES = (("l", 1), ("r", -1))
ARMS, LEGS = {"l": LEFT_ARM, "r": RIGHT_ARM}, {"l": LEFT_LEG, "r": RIGHT_LEG}
Bones = dict[str, tuple[str, Vector]]  # each bone's parent, and its joint measured from the parent's


def limbs(shoulder: Vector, arm: tuple[float, float], hip: Vector, leg: tuple[float, float]) -> Bones:
    """Twelve bones, from the left shoulder and hip and the lengths of the bones below them."""
    bones: Bones = {}
    for side, sign in SIDES:
        bones |= {
            f"arm_{side}": ("chest", np.array(shoulder) * (sign, 1, 1)),
            f"forearm_{side}": (f"arm_{side}", (0, -arm[0], 0)),
            f"hand_{side}": (f"forearm_{side}", (0, -arm[1], 0)),
            f"thigh_{side}": ("hips", np.array(hip) * (sign, 1, 1)),
            f"shin_{side}": (f"thigh_{side}", (0, -leg[0], 0)),
            f"foot_{side}": (f"shin_{side}", (0, -leg[1], 0)),
        }
    return bones


class Rig:
    """The first bone is the hips, whose parent is named by an empty string."""

    def __init__(self, bones: Bones) -> None:
        self.parent = {name: parent for name, (parent, _) in bones.items()}
        self.offset = {name: np.array(offset, float) for name, (_, offset) in bones.items()}
        self.index = {name: i for i, name in enumerate(bones)}
        self.bind: dict[str, np.ndarray] = {}
        for name, parent in self.parent.items():
            self.bind[name] = self.offset[name] + (self.bind[parent] if parent else 0)

    def on(self, bone: str, part: int, *pieces: Mesh) -> Mesh:
        """Fixes to a bone pieces that were modelled about its joint."""
        return join(pieces).placed(self.bind[bone]).having(part=part, joints=self.index[bone])

    def between(self, bone: str, other: str, heights: tuple[float, float], part: int, *pieces: Mesh) -> Mesh:
        """The same, but they pass to the other bone from the first height to the second."""
        mesh = self.on(bone, part, *pieces)
        y = mesh.vertices["position"][:, 1] - self.bind[bone][1]
        blend = np.clip((y - heights[0]) / (heights[1] - heights[0]), 0, 1)
        return mesh.having(joints=(self.index[bone], self.index[other]), blend=blend)


@dataclass
class Capsule:
    """Its centre is measured from the bone's joint, and `half` from the centre to the middle of one cap."""

    part: int
    bone: str
    centre: Vector
    radius: float
    half: Vector = (0, 0.01, 0)


@dataclass
class Boss:
    rig: Rig
    mesh: Mesh
    cores: Sequence[Capsule]  # the largest hitbox of each part that is a weak point
    clips: dict[str, Clip]
