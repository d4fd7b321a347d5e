"""Turns a pose into bone moves. Lengths are metres and angles are degrees; a boss faces +Z and its left is +X.

at                      where the hips are
wrist_l, ankle_l        where a limb ends, and likewise on the right
elbow_l, knee_l         the way that its joint points
head, hand_l, foot_l    (pitch, yaw, roll) in model space, as is a cage. A hand has a fourth: a twist before them
any other bone          (pitch, yaw, roll) on its parent
BONE_shift              how far a bone has slid from its joint
"""

from dataclasses import dataclass

import numpy as np

from art.bosses.rig import Rig
from art.cast.pose import Pose
from art.cast.puppet import UP, aim, euler, unit

TIGHTEST_FOLD = 0.58  # of an arm's length: a wrist that cuts past the shoulder goes round it instead
STEADY = ("head", "hand", "foot", "cage")
# A limb's upper bone: the next two bones, its channels, and the roll of the direction from which it is swung.
# Swinging from out at the side keeps the front of a limb to the front, whether it hangs down or is raised.
CHAINS = {"arm": ("forearm", "hand", "wrist", "elbow", 80), "thigh": ("shin", "foot", "ankle", "knee", 30)}


@dataclass
class Placing:
    """A bone in model space."""

    turn: np.ndarray
    at: np.ndarray


def joint_between(span: np.ndarray, upper: float, lower: float, pole: np.ndarray) -> np.ndarray:
    """Where the elbow or the knee of a limb that reaches along `span` is, from the limb's root."""
    way = unit(span)
    reach = np.clip(np.linalg.norm(span), abs(upper - lower) + 0.05, (upper + lower) * 0.995)
    along = (upper**2 - lower**2 + reach**2) / (2 * reach)
    return way * along + unit(pole - way * (pole @ way)) * np.sqrt(upper**2 - along**2)


def solve(rig: Rig, pose: Pose) -> dict[str, Placing]:
    placed = {"": Placing(np.eye(3), pose["at"] - rig.offset["hips"])}
    turns: dict[str, np.ndarray] = {}
    for name, parent in rig.parent.items():
        above, (kind, _, side) = placed[parent], name.partition("_")
        at = above.at + above.turn @ (rig.offset[name] + pose.get(f"{name}_shift", 0))
        if kind in CHAINS:
            lower, last, end, pole, roll = CHAINS[kind]
            span = pose[f"{end}_{side}"] - at
            upper_length, lower_length = (-rig.offset[f"{bone}_{side}"][1] for bone in (lower, last))
            if kind == "arm":
                span = unit(span) * max(float(np.linalg.norm(span)), TIGHTEST_FOLD * (upper_length + lower_length))
            joint = joint_between(span, upper_length, lower_length, pose[f"{pole}_{side}"])
            turns[name] = aim(above.turn @ euler(roll=roll if side == "l" else -roll), -UP, joint)
            turns[f"{lower}_{side}"] = aim(turns[name], -UP, span - joint)
        elif name not in turns:
            pitch, yaw, roll, *twist = pose.get(name, np.zeros(3))
            own = euler(pitch, yaw, roll) @ euler(yaw=sum(twist))
            turns[name] = own if kind in STEADY else above.turn @ own
        placed[name] = Placing(turns[name], at)
    return {name: placed[name] for name in rig.parent}
