"""How the Pile-Up moves: on its knuckles, rolling its shoulders, and shaking as an engine does."""

import numpy as np

from art.bosses import timing
from art.bosses.timing import gait, nudged, pose, tread, wave
from art.cast.pose import FPS, Clip, Pose

REST = (
    pose(at=(0, 0.96, -0.55), hips=(0, 0, 0), spine=(0, 0, 0), chest=(3, 0, 0), bumper=(0, 0, 0), head=(4, 0, 0))
    | pose(jaw=(20, 0, 0), shudder=0, head_shift=(0, 0, 0), spare_shift=(0, 0, 0))
    | pose(wrist_r=(-1.2, 0.73, 0.62), elbow_r=(-0.7, -0.4, -0.8), hand_r=(0, 8, 0, 0))
    | pose(wrist_l=(1.18, 0.7, 0.58), elbow_l=(0.7, -0.4, -0.8), hand_l=(0, -4, 0, 0))
    | pose(ankle_l=(0.58, 0.18, -0.5), knee_l=(0.5, 0, 1), foot_l=(0, 18, 0))
    | pose(ankle_r=(-0.58, 0.18, -0.5), knee_r=(-0.5, 0, 1), foot_r=(0, -18, 0))
)
READY = REST | pose(
    chest=(2, 0, -6),
    jaw=(32, 0, 0),
    wrist_r=(-2, 2.6, 0.1),
    elbow_r=(-0.7, -0.9, -0.5),
    hand_r=(0, 14, -170, 0),
    wrist_l=(1.35, 0.92, 0.6),
)
# The same as REST, for a fist that has got there over the top and must not unwind the way it came.
FIST_DOWN = REST | pose(hand_r=(180, 8, -180, 180))


def idle(phase: float, _: float) -> Pose:
    return nudged(
        REST,
        at=(0.03 * wave(phase), 0.025 * wave(2 * phase) + 0.005 * wave(20 * phase), 0),
        chest=(2 * wave(2 * phase + 0.2), 0, 2 * wave(phase)),
        bumper=(3 + 3 * wave(2 * phase), 0, wave(20 * phase)),
        head=(0, 14 * wave(phase), 6 * wave(3 * phase)),
        jaw=(9 * wave(4 * phase), 0, 0),
    )


def knuckle_walk(phase: float, stride: float) -> Pose:
    return nudged(
        REST,
        at=(0.09 * wave(phase), -0.09 - 0.04 * wave(2 * phase + 0.15), 0),
        hips=(0, 6 * wave(phase + 0.25), 0),
        chest=(2, -14 * wave(phase + 0.25), 5 * wave(phase)),
        bumper=(5 + 5 * wave(2 * phase - 0.1), 0, 0),
        head=(3 * wave(2 * phase), 0, -6 * wave(phase)),
        wrist_l=tread(phase, stride, 0.56, 0.32) + (0, 0, -0.15),
        wrist_r=tread(phase + 0.5, stride, 0.56, 0.36) + (0, 0, -0.15),
        hand_l=(-9 * wave(phase + 0.25), 0, 0, 0),
        hand_r=(12 * wave(phase + 0.25), 0, 0, 0),
        ankle_l=tread(phase + 0.5, stride, 0.5, 0.22),
        ankle_r=tread(phase, stride, 0.5, 0.22),
    )


def gallop(phase: float, stride: float) -> Pose:
    """The fist lands, then the door, and the legs swing through together."""
    return nudged(
        REST,
        at=(0.12 * wave(phase - 0.1), 0.04 + 0.13 * wave(phase), 0),
        hips=(8 * wave(phase + 0.1), 10, 0),
        chest=(3 * wave(phase + 0.1), -2, -3 + 9 * wave(phase + 0.22)),
        bumper=(8 + 8 * wave(phase - 0.2), 0, 0),
        head=(8 * wave(phase - 0.1), 0, -8 * wave(phase + 0.2)),
        jaw=(12, 0, 0),
        wrist_r=tread(phase, stride, 0.4, 0.62),
        wrist_l=tread(phase - 0.16, stride, 0.4, 0.4) + (0, 0, -0.25),
        hand_r=(-18 * wave(phase + 0.3), 0, 0, 0),
        hand_l=(-10 * wave(phase + 0.15), 0, 0, 0),
        ankle_l=tread(phase - 0.55, stride, 0.38, 0.42),
        ankle_r=tread(phase - 0.65, stride, 0.38, 0.42),
    )


def charge(phase: float, stride: float) -> Pose:
    return nudged(
        READY,
        at=(0.05 * wave(phase), -0.03 - 0.04 * wave(2 * phase + 0.1), 0),
        hips=(0, 6 * wave(phase + 0.25), 0),
        chest=(0, -9 * wave(phase + 0.25), 2 * wave(phase)),
        bumper=(8 + 6 * wave(2 * phase), 0, 0),
        head=(0, 0, 5 * wave(phase)),
        wrist_l=tread(phase, stride, 0.4, 0.25) + (0, -0.22, -0.2),
        wrist_r=(0.06 * wave(phase), 0.07 * wave(2 * phase - 0.2), 0),
        ankle_l=tread(phase + 0.5, stride, 0.38, 0.3),
        ankle_r=tread(phase, stride, 0.38, 0.3),
    )


def hammer() -> Clip:
    coiled = READY | pose(at=(0.05, 1, -0.62), chest=(-5, -8, -11), wrist_r=(-1.7, 2.9, -0.25), head=(4, 0, 8))
    coiled |= pose(hand_r=(-10, 10, -185, 0), wrist_l=(1.3, 0.72, 0.5))
    taut = nudged(coiled, chest=(-4, -4, -2), wrist_r=(0.12, 0.14, -0.25), hand_r=(-20, 0, -6, 0), shudder=2)
    blow = REST | pose(at=(0, 0.95, -0.25), chest=(12, 24, 3), wrist_r=(-0.3, 1.8, 1.72), hand_r=(100, 10, -180, 0))
    blow |= pose(elbow_r=(-1, -0.4, 0), jaw=(42, 0, 0), bumper=(14, 0, 0), wrist_l=(1.45, 0.72, 0.3))
    spent = blow | pose(at=(0, 0.84, -0.2), chest=(20, 26, 10), wrist_r=(-0.3, 0.75, 1.5), hand_r=(150, 10, -180, 0))
    return timing.attack(READY, coiled, taut, blow, spent, FIST_DOWN, pose(wrist_r=(-1, 3.2, 0.95)))


def bash() -> Clip:
    coiled = REST | pose(at=(0.1, 0.96, -0.65), chest=(-2, 14, 7), wrist_l=(2.0, 1.55, 0.1), hand_l=(0, -14, 14, 0))
    coiled |= pose(head=(4, 0, -10), jaw=(32, 0, 0), elbow_l=(0.6, -0.6, -0.5), wrist_r=(-1.35, 0.72, 0.6))
    taut = nudged(coiled, chest=(-2, 5, 2), wrist_l=(0.1, 0.15, -0.25), hand_l=(0, 6, 8, 0), shudder=2)
    blow = REST | pose(at=(0, 0.98, -0.1), chest=(8, -26, -3), wrist_l=(0.35, 1.6, 1.95), hand_l=(4, -14, -14, 0))
    blow |= pose(jaw=(42, 0, 0), bumper=(14, 0, 0), wrist_r=(-1.45, 0.72, 0.3), ankle_l=(0.58, 0.18, 0.1))
    spent = nudged(blow, chest=(4, -8, -3), wrist_l=(-0.5, -0.3, -0.15), hand_l=(0, -22, -12, 0))
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def ram() -> Clip:
    coiled = REST | pose(at=(0, 0.8, -0.8), chest=(12, 0, 0), head=(10, 0, 0), bumper=(10, 0, 0), jaw=(34, 0, 0))
    coiled |= pose(wrist_l=(1.55, 0.69, 0.35), wrist_r=(-1.55, 0.71, 0.35), ankle_r=(-0.58, 0.3, -0.3), shudder=1.5)
    taut = nudged(coiled, at=(0, -0.05, -0.14), chest=(3, 0, 0), ankle_r=(0, -0.1, -0.9), shudder=1.5)
    blow = coiled | pose(at=(0, 1.0, 0.6), hips=(16, 0, 0), chest=(16, 0, 0), head=(22, 0, 0), shudder=0)
    blow |= pose(head_shift=(0, 0.05, 0.1), wrist_l=(1.6, 0.85, 0.75), wrist_r=(-1.6, 0.85, 0.75))
    blow |= pose(ankle_l=(0.58, 0.25, 0.2), ankle_r=(-0.58, 0.35, 0), hand_l=(25, 0, 0, 0), hand_r=(25, 0, 0, 0))
    spent = blow | pose(at=(0, 0.95, 0.55), hips=(4, 0, 0), chest=(4, 0, 8), head=(-18, 0, 12), shudder=4)
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def hurl() -> Clip:
    """The spare wheel slides out to be thrown, is inside the fist from the throw on, and then grows back."""
    coiled = READY | pose(chest=(-3, -10, -10), wrist_r=(-1.85, 2.7, -0.1), spare_shift=(0, -0.35, 0.05))
    taut = nudged(coiled, chest=(-4, -5, -2), wrist_r=(0.1, 0.15, -0.3), hand_r=(-18, 0, 0, 0), shudder=1.5)
    loosed = REST | pose(at=(0, 0.98, -0.4), chest=(8, 20, -2), wrist_r=(-0.7, 2.5, 1.5), hand_r=(60, 10, -180, 0))
    loosed |= pose(jaw=(42, 0, 0), elbow_r=(-1, -0.2, 0), spare_shift=(0, -0.6, 0.05))
    spent = loosed | pose(chest=(16, 26, 8), wrist_r=(-0.4, 1.1, 1.5), hand_r=(140, 10, -180, 0))
    clip = timing.throw(REST, coiled, taut, loosed, spent, FIST_DOWN)
    for i in range(round(1.3 * FPS) + 1, len(clip.poses)):
        clip.poses[i] |= pose(spare_shift=(0, 0, float(np.interp(i / FPS, (1.75, 2), (-0.4, 0)))))
    return clip


REARED = READY | pose(
    at=(0, 1.05, -0.5),
    chest=(-10, 0, 0),
    head=(-16, 0, 0),
    wrist_r=(-1.95, 2.85, 0),
    wrist_l=(2.1, 2.8, -0.1),
    elbow_l=(0.7, -0.9, -0.5),
    hand_l=(0, -10, 24, 0),
)


def bellow() -> Clip:
    gathered = REST | pose(at=(0, 0.78, -0.6), chest=(14, 0, 0), head=(24, 0, 0), jaw=(4, 0, 0))
    slammed = REST | pose(at=(0, 0.82, -0.35), chest=(4, 0, 0), head=(-8, 0, 0), jaw=(50, 0, 0), bumper=(26, 0, 0))
    slammed |= pose(wrist_l=(1.6, 0.69, 0.7), wrist_r=(-1.6, 0.71, 0.7), head_shift=(0, 0.08, 0.1), shudder=5)
    return timing.roar(REST, gathered, REARED, slammed)


STRUCK = REST | pose(
    at=(0, 1.02, -0.75),
    chest=(-18, 8, 5),
    head=(-30, 10, 14),
    jaw=(46, 0, 0),
    bumper=(18, 0, 0),
    wrist_l=(2.1, 1.7, 0.1),
    wrist_r=(-2.1, 2.1, 0.1),
    hand_l=(0, 10, 35, 0),
    hand_r=(0, 0, -100, 0),
)
SLUMPED = REST | pose(
    at=(0, 0.5, -0.75),
    chest=(-6, 0, 7),
    head=(4, 0, 24),
    jaw=(30, 0, 10),
    bumper=(20, 0, -9),
    wrist_l=(1.85, 0.72, 0.2),
    wrist_r=(-1.7, 0.62, 0.3),
    hand_l=(-22, 14, 20, 0),
    hand_r=(0, 0, -30, 0),
    ankle_l=(0.7, 0.2, -0.05),
    ankle_r=(-0.7, 0.2, -0.05),
    knee_l=(0.5, 1, 0.5),
    knee_r=(-0.5, 1, 0.5),
)


def stall() -> Clip:
    reeling = nudged(STRUCK, at=(-0.12, -0.12, -0.15), chest=(6, -18, -14), head=(14, -24, -30), wrist_r=(0, -0.7, 0))
    return timing.stagger(READY, STRUCK, reeling, SLUMPED, REST)


def write_off() -> Clip:
    agony = REARED | pose(chest=(-16, 0, 0), head=(-34, 0, 0), jaw=(52, 0, 0), bumper=(30, 0, 0), shudder=9)
    falling = SLUMPED | pose(at=(0, 0.5, -0.7), hips=(-55, 0, 0), head=(-40, 0, 0), wrist_l=(2.0, 1.7, -0.9))
    falling |= pose(wrist_r=(-2.0, 1.7, -0.9), hand_l=(-50, 0, 40, 0), hand_r=(-40, 0, -70, 0))
    flat = falling | pose(at=(0, 0.2, -0.6), hips=(-112, 0, 0), spine=(0, 0, 0), chest=(20, 0, 3), head=(-84, 0, 24))
    flat |= pose(wrist_l=(2.4, 0.2, -1.1), wrist_r=(-2.35, 0.36, -1.3), hand_l=(-88, 0, 50, 0), hand_r=(-90, 0, -70, 0))
    flat |= pose(elbow_l=(0.3, 0, -1), elbow_r=(-0.3, 0, -1), ankle_l=(0.8, 0.2, 0.25), ankle_r=(-0.7, 0.2, 0.28))
    flat |= pose(foot_l=(-65, 30, 0), foot_r=(-65, -30, 0))
    return timing.death(REST, STRUCK, agony, SLUMPED, falling, flat)


def clips() -> dict[str, Clip]:
    return {
        "idle": gait(idle, 2.8, 0),
        "walk-a": gait(knuckle_walk, 1.2, 1.6),
        "walk-b": gait(gallop, 0.9, 2.6),
        "run": gait(charge, 0.8, 3),
        "swing-right": hammer(),
        "swing-left": bash(),
        "bite": ram(),
        "spit": hurl(),
        "roar": bellow(),
        "stagger": stall(),
        "death-back": write_off(),
    }
