"""The notation for poses, and clips made from key poses. A zombie faces +Z and its left is +X.

A pose suits every body: lengths are metres before STATURE for hips 0.86 high, and angles are degrees.

    at                        where the hips are
    hips, spine, chest, neck  (pitch, yaw, roll) on the parent, as is jaw
    head                      (pitch, yaw, roll) in model space
    arm, forearm, hand        directions to point in
    foot                      (x from under the hip joint, lift of the sole, z, pitch, yaw)
    grip                      (x from the shoulder, lift, z, weight): a place on the ground for the wrist
    hold                      (x, y, z, weight): a place anywhere for the palm to bear on
    floor                     the height below which nothing may sink
    turn                      yaw of the whole pose about the hips
    limp                      0 to 1: how far the trunk and head have sunk to the ground
    leash                     0 to 1: how strictly the claws keep within the body's reach
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.modelling.mesh import Vector

FPS = 30
Pose = dict[str, np.ndarray]
Keys = Sequence[tuple[float, Pose]]


@dataclass
class Clip:
    poses: list[Pose]  # one for each frame
    stride: float | None = None  # metres that a loop covers
    hit: float | None = None  # the second at which a blow lands


def channels(values: dict[str, Vector | float]) -> Pose:
    return {name: np.array(value, float) for name, value in values.items()}


def arm(side: str, upper: Vector, fore: Vector, hand: Vector) -> Pose:
    return channels({f"arm.{side}": upper, f"forearm.{side}": fore, f"hand.{side}": hand})


def feet(left: Vector, right: Vector) -> Pose:
    return channels({"foot.L": left, "foot.R": right})


def body(at: Vector, hips: Vector, spine: Vector, chest: Vector, head: Vector, jaw: float) -> Pose:
    return channels(
        {"at": at, "hips": hips, "spine": spine, "chest": chest, "head": head, "jaw": (jaw * 1.1, 0, jaw * 0.25)}
    )


DEFAULTS = channels({"neck": (14, 0, 0), "floor": 0, "turn": 0, "limp": 0, "leash": 1}) | {
    name: np.zeros(4) for name in ("grip.L", "grip.R", "hold.L", "hold.R")
}
# What a mirror does to each kind of channel; the rest are (pitch, yaw, roll).
REFLECTIONS = channels(
    dict.fromkeys(("at", "arm", "forearm", "hand"), (-1, 1, 1))
    | {
        "foot": (-1, 1, 1, 1, -1),
        "grip": (-1, 1, 1, 1),
        "hold": (-1, 1, 1, 1),
        "floor": 1,
        "turn": -1,
        "limp": 1,
        "leash": 1,
    }
)


def mirrored(pose: Pose) -> Pose:
    other_side = str.maketrans("LR", "RL")
    return {
        name.translate(other_side): value * REFLECTIONS.get(name.split(".")[0], (1, -1, -1))
        for name, value in pose.items()
    }


def both_arms(upper: Vector, fore: Vector, hand: Vector) -> Pose:
    left = arm("L", upper, fore, hand)
    return left | mirrored(left)


def sampled(keys: Keys, times: np.ndarray) -> list[Pose]:
    """Monotone cubic interpolation: holds stay still and planted feet do not overshoot."""
    poses = [DEFAULTS | pose for _, pose in keys]
    tracks = {
        name: PchipInterpolator([time for time, _ in keys], [pose[name] for pose in poses])(times) for name in poses[0]
    }
    return [{name: track[i] for name, track in tracks.items()} for i in range(len(times))]


def once(keys: Keys, hit: float | None = None) -> Clip:
    """Keys are at seconds."""
    return Clip(sampled(keys, np.arange(round(keys[-1][0] * FPS) + 1) / FPS), hit=hit)


def cycle(keys: Keys, frames: int) -> list[Pose]:
    """Keys are at phases from 0 to 1. The first frame is not repeated."""
    return sampled([(phase + lap, pose) for lap in (-1, 0, 1) for phase, pose in keys], np.arange(frames) / frames)


def looping(poses: list[Pose], speed: float) -> Clip:
    return Clip(poses + poses[:1], stride=round(speed * len(poses) / FPS, 4))


# One-off clips begin in one of these two, which are close to every frame of the loops that they cut into.
PLANTED = feet((0.06, 0, 0.18, 0, 10), (-0.12, 0, -0.2, 10, -28))
STANDING = (
    body((0, 0.79, 0), (6, -6, 2), (10, 2, -2), (12, 4, -4), (4, 0, 8), 24)
    | PLANTED
    | arm("L", (0.7, -0.65, 0.15), (0.35, -0.45, 0.8), (0.25, -0.8, 0.5))
    | arm("R", (-0.7, -0.6, 0.25), (-0.35, -0.25, 0.9), (-0.25, -0.75, 0.6))
)
TRAILING = feet((0.07, 0, -1.17, 140, 14), (-0.05, 0, -1.2, 150, -10))
PRONE = (
    body((0, 0.13, -0.45), (76, 0, 0), (-16, 0, 0), (-16, 0, 0), (-10, 0, 6), 30)
    | TRAILING
    | channels({"neck": (-10, 0, 0)})
    | arm("L", (0.85, -0.35, 0.3), (0.05, -0.6, 0.8), (0.1, 0, 1))
    | arm("R", (-0.8, -0.35, 0.45), (-0.1, -0.5, 0.85), (-0.1, 0, 1))
)
