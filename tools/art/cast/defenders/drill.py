"""How a defender moves. A pose places the gun, and both arms are then bent to hold it.

Two channels are added to those of `pose`:

    gun   where the right fist is, in metres from the right shoulder along the model's axes
    aim   the direction of the barrel
"""

from dataclasses import dataclass, replace

import numpy as np

from art.cast.gaits import RUN_SPEED, walk
from art.cast.pose import FPS, Clip, Pose, arm, body, channels, cycle, feet, looping, once
from art.cast.puppet import ACROSS, TRUNK, bend
from art.cast.rig import joints
from art.cast.roster import Zombie
from art.cast.survivors.fright import FLIGHT, UPRIGHT
from art.modelling.mesh import Vector, euler, unit

FIST = 0.055  # metres from the wrist to its middle
RECOIL_FRAMES = 8
LEFT_ELBOW = (0.7, -1, 0)  # the way that it points
CARRY = channels({"gun": (0.06, -0.27, 0.24), "aim": (0.62, 0.55, 0.55)})


@dataclass(frozen=True)
class Drill:
    stance: Pose  # taking aim
    fore: Vector  # where the left fist is, from the right one, on a gun that lies along +Z
    elbow: Vector  # the way that the right one points
    kick: float  # metres that a shot drives the gun back
    climb: float  # and the slope that it gives the barrel


def pointing(aim: Vector) -> np.ndarray:
    """The turn that `Puppet` gives a hand, from when it points along +Z."""
    ahead = unit(aim)
    up = unit(np.cross(ahead, ACROSS))
    return np.column_stack([np.cross(up, ahead), up, ahead])


def shoulders(z: Zombie, pose: Pose) -> tuple[np.ndarray, np.ndarray]:
    """The left and the right, from the chest's joint."""
    at, turn = joints(z), np.linalg.multi_dot([euler(*pose[bone]) for bone in TRUNK])
    return turn @ (at["arm.L"] - at["chest"]), turn @ (at["arm.R"] - at["chest"])


def reaching(z: Zombie, side: str, span: np.ndarray, elbow: Vector, hand: np.ndarray) -> Pose:
    """An arm whose fist is at `span` from its shoulder."""
    middle, bulge = bend(span - hand * FIST * z.hands, z.arms / 2)
    out = unit(np.cross(np.cross(middle, np.array(elbow)), middle)) * bulge
    return arm(side, middle + out, middle - out, hand)


def holding(z: Zombie, drill: Drill, pose: Pose) -> Pose:
    (left, right), turn = shoulders(z, pose), pointing(pose["aim"])
    fore = right + pose["gun"] + turn @ np.array(drill.fore)
    return (
        pose
        | reaching(z, "R", pose["gun"], drill.elbow, turn[:, 2])
        | reaching(z, "L", fore - left, LEFT_ELBOW, unit(turn @ (-0.4, 0.4, 0.8)))
        | channels({"leash": 0})
    )


def nudged(pose: Pose, by: dict[str, Vector], share: float = 1) -> Pose:
    return pose | {name: pose[name] + np.array(step) * share for name, step in by.items()}


def defender_clips(z: Zombie, drill: Drill) -> dict[str, Clip]:
    ready = UPRIGHT | channels({"aim": (0, 0, 1)}) | drill.stance
    breath = nudged(ready, {"at": (0.004, 0.01, 0), "chest": (-2.5, 0, 0), "head": (-1, 0, 0), "aim": (0, 0.012, 0)})
    shot: dict[str, Vector] = {
        "at": (0, -0.005, -drill.kick * 0.4),
        "spine": (-drill.kick * 50, 0, 0),
        "chest": (-drill.kick * 60, -drill.kick * 80, 0),
        "head": (-drill.kick * 90, 0, 0),
        "gun": (0, 0, -drill.kick * 0.6),
        "aim": (0, drill.climb, 0),
    }
    blow: dict[str, Vector] = {
        "at": (0, -0.07, -0.13),
        "spine": (-14, 8, 5),
        "chest": (-12, 10, 4),
        "head": (-22, 20, 10),
        "gun": (0, -0.03, -0.02),
        "aim": (0.35, 0.7, -0.2),
    }
    slump: dict[str, Vector] = {
        "at": (0, -0.11, -0.07),
        "spine": (12, 4, 0),
        "head": (16, 0, 0),
        "aim": (0.2, -0.25, 0),
    }
    at_ease = body((0, 0.85, 0), (0, 0, 0), (0, 0, 0), (0, -10, 0), (0, 0, 0), 0) | feet(
        (0.05, 0, 0, 0, 10), (-0.05, 0, 0, 0, -10)
    )
    jog = replace(FLIGHT, keys=[(phase, nudged(pose | CARRY, {"chest": (0, -14, 0)})) for phase, pose in FLIGHT.keys])
    recoil = ((0, 0), (1, 1), (2, 0.9), (5, 0.2), (RECOIL_FRAMES, 0))
    clips = {
        "rest": looping(cycle([(0, UPRIGHT | at_ease | CARRY)], 1), 0),
        "idle": looping(cycle([(0, ready), (0.45, breath)], 60), 0),
        "fire": once([(frame / FPS, nudged(ready, shot, share)) for frame, share in recoil]),
        "stagger": once([(0, ready), (0.13, nudged(ready, blow)), (0.4, nudged(ready, slump)), (0.7, ready)]),
        "run": walk(z, jog, RUN_SPEED),
    }
    return {name: replace(clip, poses=[holding(z, drill, pose) for pose in clip.poses]) for name, clip in clips.items()}
