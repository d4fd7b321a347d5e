"""How the living move: they wave for help, they cower, and they run upright with their elbows in."""

import numpy as np

from art.cast.falls import FALLS
from art.cast.gaits import RUN_SPEED, Gait, Step, both_sides, walk
from art.cast.pose import Clip, Keys, arm, body, both_arms, channels, cycle, feet, looping
from art.cast.roster import Zombie

UPRIGHT = channels({"neck": (2, 0, 0)})
_APART = UPRIGHT | feet((0.04, 0, 0.03, 0, 12), (-0.04, 0, -0.03, 0, -12))
_TIPTOE = UPRIGHT | feet((0.04, 0, 0.04, 16, 12), (-0.04, 0, -0.02, 16, -12))
# Two waves, with a glance to each side.
WAVING = both_sides(
    [
        (
            0.0,
            body((0.02, 0.82, 0), (2, 0, -2), (0, 0, 0), (-2, 4, 2), (-2, 14, 4), 0)
            | _APART
            | both_arms((0.85, 0.5, 0.15), (0.7, 0.7, 0.1), (0.7, 0.75, 0.05)),
        ),
        (
            0.25,
            body((0, 0.875, 0.01), (0, 0, 0), (-2, 0, 0), (-4, 0, 0), (-8, 0, 0), 0)
            | _TIPTOE
            | both_arms((0.5, 0.85, 0.2), (-0.12, 1, 0.15), (-0.35, 0.95, 0.05)),
        ),
    ]
)
_KNOCK_KNEED = feet((0.05, 0, 0.04, 0, -10), (-0.05, 0, -0.02, 8, 10)) | channels({"neck": (0, 0, 0)})
_SHIELDING = both_arms((0.6, 0.42, 0.68), (-0.5, 0.8, 0.3), (-0.75, 0.15, -0.5))
COWERING: Keys = [
    (0.0, body((0, 0.58, -0.14), (22, 0, 0), (12, 0, 0), (12, -4, 0), (14, -8, 4), 0) | _KNOCK_KNEED | _SHIELDING),
    (0.5, body((0, 0.55, -0.15), (24, 0, 0), (13, 0, 0), (14, 4, 0), (20, 8, -4), 0) | _KNOCK_KNEED | _SHIELDING),
]
FLIGHT = Gait(
    2.0,
    Step(0, 0.34, -0.01, -0.06, 0.26, 4, push=58, toe=0, kick=1.5),
    Step(0.5, 0.34, 0.01, -0.06, 0.26, -4, push=58, toe=0, kick=1.5),
    both_sides(
        [
            (
                0.15,
                body((0.015, 0.775, 0), (9, 0, -2), (2, 0, 1), (0, 0, 1), (0, 0, 2), 0)
                | UPRIGHT
                | arm("L", (0.35, -0.9, -0.1), (0.05, -0.1, 1), (0, 0.1, 1))
                | arm("R", (-0.35, -0.9, -0.2), (-0.05, -0.1, 1), (0, 0.1, 1)),
            ),
            (
                0.42,
                body((0, 0.86, 0), (7, 9, 0), (0, -8, 0), (-2, -12, 0), (-6, 0, 0), 0)
                | UPRIGHT
                | arm("L", (0.3, -0.65, 0.7), (-0.15, 0.75, 0.65), (-0.1, 0.9, 0.4))
                | arm("R", (-0.35, -0.5, -0.8), (-0.1, -0.85, 0.5), (0, -0.7, 0.7)),
            ),
        ]
    ),
)


def cower() -> Clip:
    poses = cycle(COWERING, 36)
    for frame, pose in enumerate(poses):
        tremble = np.sin(frame * 2 * np.pi / 4)  # a whole number of beats in the loop
        shake = {
            "at": (0.006, 0, 0),
            "chest": (0, 0, 1.6),
            "head": (0, 2.5, 0),
            "forearm.L": (0.04, 0, 0),
            "forearm.R": (0.04, 0, 0),
        }
        pose |= {name: pose[name] + np.array(by) * tremble for name, by in shake.items()}
    return looping(poses, 0)


def survivor_clips(z: Zombie) -> dict[str, Clip]:
    loops = {"idle": looping(cycle(WAVING, 40), 0), "cower": cower(), "run": walk(z, FLIGHT, RUN_SPEED)}
    return loops | {name: FALLS[name] for name in ("stagger", "death-back")}
