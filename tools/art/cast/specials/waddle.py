"""How the bloater moves: it waddles, it can hardly bend, and it bursts."""

import numpy as np

from art.cast.figure import restyled, zombie_clips
from art.cast.gaits import Gait, Step, both_sides, walk
from art.cast.pose import FPS, STANDING, Clip, Keys, Pose, arm, body, both_arms, feet, once
from art.cast.roster import Zombie

BURSTS_AT = 1.1
_BRACED = feet((0.12, 0, 0.06, 0, 24), (-0.12, 0, -0.06, 0, -24))
SWELLING: Keys = [
    (0.0, STANDING),
    (
        0.16,
        body((0, 0.72, 0), (10, 0, 0), (10, 0, 0), (16, 0, 0), (20, 0, 0), 6)
        | _BRACED
        | both_arms((0.8, -0.4, 0.45), (0.1, -0.4, 0.9), (-0.3, -0.7, 0.6)),
    ),
    (
        0.4,
        body((0, 0.8, 0.04), (-6, 0, 0), (-8, 0, 0), (-8, 0, 0), (-34, 0, 0), 44)
        | _BRACED
        | both_arms((0.9, 0.15, -0.35), (0.75, 0.5, -0.3), (0.55, 0.7, 0.2)),
    ),
    (
        1.2,
        body((0, 0.84, 0.08), (-10, 0, 0), (-12, 0, 0), (-12, 0, 0), (-50, 0, 0), 50)
        | _BRACED
        | both_arms((0.8, 0.4, -0.45), (0.65, 0.7, -0.35), (0.5, 0.85, 0)),
    ),
]


def waddle(metres: float, rock: float, flap: float) -> Gait:
    """It tips its whole weight over one foot to swing the other round, arms out for balance."""
    steps = (
        Step(lands, 0.6, sign * 0.05, 0, 0.09, sign * 24, push=16, sweep=sign * 0.08)
        for lands, sign in ((0, 1), (0.5, -1))
    )
    keys = [
        (
            0.05,
            body((0.01, 0.77, 0), (0, -10, 0), (2, 0, 0), (8, 0, 0), (6, 0, 6), 18)
            | arm("L", (0.9, -0.35, 0), (0.7, -0.4, 0.55), (0.4, -0.8, 0.4))
            | arm("R", (-0.9, -0.3, 0.3), (-0.55, -0.2, 0.8), (-0.3, -0.7, 0.6)),
        ),
        (
            0.3,
            body((0.07, 0.82, 0), (-3, 0, -rock), (0, 0, -rock / 2), (4, 0, 0), (-8, 0, rock), 34)
            | arm("L", (0.9, -0.45, 0.1), (0.7, -0.5, 0.5), (0.4, -0.7, 0.55))
            | arm("R", (-0.9, flap - 0.2, 0.15), (-0.7, flap, 0.6), (-0.4, -0.4, 0.8)),
        ),
    ]
    return Gait(metres, next(steps), next(steps), both_sides(keys))


def burst() -> Clip:
    clip = once(SWELLING, hit=BURSTS_AT)
    for frame, pose in enumerate(clip.poses):
        force = np.clip((frame / FPS - 0.25) / (BURSTS_AT - 0.25), 0, 1) ** 1.5
        # Both beats are well under half the key rate, or the keys would not show them.
        side, heave = force * np.sin(frame * 1.9), force * np.sin(frame * 1.45)
        shudder = {
            "at": (0.035 * side, 0.02 * heave, 0),
            "hips": (2 * heave, 5 * heave, 4 * side),
            "head": (5 * heave, 0, -14 * side),
        }
        shudder |= {
            f"{bone}.{s}": (0, 0.2 * side * sign, 0.1 * heave)
            for bone in ("arm", "forearm")
            for s, sign in (("L", 1), ("R", -1))
        }
        pose |= {name: pose[name] + by for name, by in shudder.items()}
    return clip


def swollen(pose: Pose) -> Pose:
    """Its back is stiff, and its elbows must clear its belly."""
    elbows = {f"arm.{side}": pose[f"arm.{side}"] + (sign * 0.45, 0.12, 0) for side, sign in (("L", 1), ("R", -1))}
    return elbows | {"spine": pose["spine"] * 0.5, "chest": pose["chest"] * 0.4}


def bloater_clips(z: Zombie) -> dict[str, Clip]:
    ways = {"walk-a": waddle(0.8, 9, 0.25), "walk-b": waddle(0.9, 12, 0.5), "walk-c": waddle(0.7, 7, 0)}
    walks = {name: walk(z, gait, z.pace) for name, gait in ways.items()}
    return restyled(zombie_clips(z) | walks | {"burst": burst()}, swollen)
