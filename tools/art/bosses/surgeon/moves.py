"""How the Surgeon moves: it picks its way like a wading bird, cocks its lamp in jerks, and drops to scuttle."""

import numpy as np

from art.bosses import timing
from art.bosses.timing import gait, nudged, pose, tread, wave
from art.cast.pose import FPS, Clip, Pose

SAW_TURNS = 2.8  # in a second

REST = (
    pose(at=(0, 1.66, 0), hips=(0, 0, 0), spine=(3, 0, 0), chest=(8, 0, 4), neck=(0, 0, 0), head=(6, 0, -10))
    | pose(jaw=(6, 0, 0), shudder=0)
    | pose(wrist_r=(-1.08, 1.55, 0.5), elbow_r=(-1, 0, -0.5), hand_r=(-8, 12, -14, 0))
    | pose(wrist_l=(1.12, 1.9, 0.6), elbow_l=(0.7, -0.8, -0.3), hand_l=(10, -12, 160, 0))
    | pose(ankle_l=(0.5, 0.15, 0.15), knee_l=(0.7, 0, -1), foot_l=(0, 15, 0))
    | pose(ankle_r=(-0.5, 0.15, -0.15), knee_r=(-0.7, 0, -1), foot_r=(0, -15, 0))
)
READY = REST | pose(
    at=(0, 1.52, 0),
    chest=(10, 0, -3),
    head=(6, 0, 6),
    jaw=(18, 0, 0),
    neck=(-6, 0, 0),
    wrist_r=(-1.05, 2.1, 0.5),
    elbow_r=(-0.7, -0.8, -0.3),
    hand_r=(8, 14, -135, 0),
    wrist_l=(1.1, 1.75, 0.65),
    hand_l=(10, -14, 135, 0),
)
SPIDER = REST | pose(
    at=(0, 0.72, -0.35),
    hips=(28, 0, 0),
    spine=(0, 0, 0),
    chest=(-8, 0, 0),
    neck=(-10, 0, 0),
    head=(0, 0, 0),
    jaw=(18, 0, 0),
    wrist_r=(-1.3, 1.02, 0.65),
    elbow_r=(-0.4, 1, -0.2),
    hand_r=(-10, 14, -14, 0),
    wrist_l=(1.2, 1.36, 0.5),
    elbow_l=(0.4, 1, -0.2),
    hand_l=(-30, -14, 14, 0),
    ankle_l=(1.15, 0.15, -0.45),
    knee_l=(0.5, 1, -0.3),
    ankle_r=(-1.15, 0.15, -0.45),
    knee_r=(-0.5, 1, -0.3),
)


def jerk(phase: float) -> float:
    """A wave that holds each extreme and snaps to the other."""
    return float(np.tanh(7 * wave(phase)))


def idle(phase: float, _: float) -> Pose:
    return nudged(
        REST,
        at=(0.04 * wave(phase), 0.015 * wave(2 * phase), 0),
        chest=(2 * wave(2 * phase), 4 * wave(phase), 0),
        head=(0, 8 * jerk(phase + 0.25), 10 + 16 * jerk(phase)),
        jaw=(5 * wave(6 * phase), 0, 0),
        wrist_r=(0, 0.05 * wave(phase + 0.2), 0),
        wrist_l=(0, 0.05 * wave(2 * phase), 0),
        hand_l=(0, 0, 6 * wave(phase), 12 * jerk(2 * phase)),
    )


def stalk(phase: float, stride: float) -> Pose:
    left, right = tread(phase, stride, 0.55, 0.75), tread(phase + 0.5, stride, 0.55, 0.75)
    return nudged(
        REST | pose(ankle_l=left + (0.34, 0.15, 0), ankle_r=right + (-0.34, 0.15, 0)),
        at=(0.08 * wave(phase), -0.08 - 0.06 * wave(2 * phase + 0.2), 0),
        hips=(0, -8 * wave(phase + 0.25), 4 * wave(phase)),
        chest=(3, 12 * wave(phase + 0.25), -4 - 6 * wave(phase)),
        neck=(-2 + 11 * jerk(2 * phase + 0.2), 0, 0),
        head=(0, 0, 10 + 12 * jerk(phase)),
        foot_l=(left[1] * 85, 0, 0),
        foot_r=(right[1] * 85, 0, 0),
        wrist_r=(0, 0.06 * wave(2 * phase), 0.16 * wave(phase + 0.2)),
        wrist_l=(0, 0.06 * wave(2 * phase - 0.15), -0.12 * wave(phase + 0.2)),
    )


def scuttle(phase: float, stride: float) -> Pose:
    return nudged(
        SPIDER,
        at=(0.06 * wave(phase), 0.03 * wave(2 * phase), 0),
        hips=(0, 7 * wave(phase + 0.25), 4 * wave(phase)),
        chest=(0, -5 * wave(phase + 0.25), -4 * wave(phase)),
        head=(0, 0, 14 * jerk(phase + 0.1)),
        jaw=(8 * wave(3 * phase), 0, 0),
        ankle_l=tread(phase, stride, 0.5, 0.45),
        ankle_r=tread(phase + 0.5, stride, 0.5, 0.45),
        wrist_l=tread(phase + 0.6, stride, 0.36, 0.28),
        wrist_r=tread(phase + 0.1, stride, 0.36, 0.2),
    )


def charge(phase: float, stride: float) -> Pose:
    left, right = tread(phase, stride, 0.45, 0.7), tread(phase + 0.5, stride, 0.45, 0.7)
    return nudged(
        READY | pose(ankle_l=left + (0.36, 0.15, 0), ankle_r=right + (-0.36, 0.15, 0)),
        at=(0.04 * wave(phase), -0.04 * wave(2 * phase), 0),
        hips=(0, -9 * wave(phase + 0.25), 0),
        chest=(0, 12 * wave(phase + 0.25), 3 * wave(phase)),
        head=(0, 0, -6 + 7 * wave(phase - 0.1)),
        foot_l=(left[1] * 80, 0, 0),
        foot_r=(right[1] * 80, 0, 0),
        wrist_r=(0, 0.04 * wave(2 * phase - 0.2), 0),
        wrist_l=(0, 0.04 * wave(2 * phase - 0.3), 0),
    )


def saw_swing() -> Clip:
    coiled = READY | pose(at=(-0.12, 1.5, -0.12), chest=(2, -18, -10), head=(4, 0, 16), wrist_r=(-1.3, 2.3, 0.1))
    coiled |= pose(hand_r=(0, 18, -140, 0), wrist_l=(1.05, 1.6, 0.7), hand_l=(0, -14, 110, 0))
    taut = nudged(coiled, chest=(-4, -6, -3), wrist_r=(-0.04, 0.1, -0.12), hand_r=(0, 0, -12, 0), shudder=2)
    blow = READY | pose(at=(0, 1.4, 0.5), hips=(10, 12, 0), chest=(14, 22, 6), head=(0, 0, -14), jaw=(36, 0, 0))
    blow |= pose(wrist_r=(-0.55, 1.85, 1.72), elbow_r=(-1, 0, -0.2), hand_r=(-52, 0, 25, 0), ankle_r=(-0.45, 0.15, 0.7))
    blow |= pose(wrist_l=(1.4, 1.7, 0.1), hand_l=(0, 0, 100, 0))
    spent = blow | pose(chest=(22, 36, 10), wrist_r=(0.55, 1.25, 1.5), hand_r=(-40, 0, 65, 0), at=(0.1, 1.32, 0.55))
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def stab() -> Clip:
    coiled = READY | pose(at=(0.12, 1.5, -0.15), chest=(2, 20, 8), head=(4, 0, -16), wrist_l=(1.2, 2.25, 0.1))
    coiled |= pose(hand_l=(14, -20, 150, 0), wrist_r=(-1.1, 1.6, 0.6), hand_r=(-8, 14, -50, 0))
    taut = nudged(coiled, chest=(-4, 6, 3), wrist_l=(0.03, 0.1, -0.14), hand_l=(16, 0, 14, 0), shudder=2)
    blow = coiled | pose(at=(0, 1.4, 0.35), hips=(10, -12, 0), chest=(14, -22, -6), head=(0, 0, 14), jaw=(36, 0, 0))
    blow |= pose(wrist_l=(0.45, 1.25, 1.2), hand_l=(60, -14, 180, 12), elbow_l=(1, 0, -0.2), ankle_l=(0.45, 0.15, 0.7))
    blow |= pose(wrist_r=(-1.4, 1.7, 0))
    spent = nudged(blow, wrist_l=(-0.08, -0.12, 0.08), hand_l=(8, 0, 0, 25), at=(0, -0.05, 0.05))
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def pounce() -> Clip:
    coiled = SPIDER | pose(at=(0, 0.9, -0.35), wrist_l=(1.25, 1.45, 0.45), wrist_r=(-1.3, 1.35, 0.45))
    coiled |= pose(hand_l=(-10, -14, 50, 0), hand_r=(-10, 14, -45, 0), elbow_l=(1, 0.6, -0.6), elbow_r=(-1, 0.6, -0.6))
    taut = nudged(coiled, at=(0, -0.12, -0.12), head=(0, 0, 20), shudder=2)
    blow = coiled | pose(at=(0, 1.45, 1.0), hips=(48, 0, 0), chest=(0, 0, 0), neck=(8, 0, 0), head=(-4, 0, -8))
    blow |= pose(jaw=(48, 0, 0), wrist_l=(1.15, 2, 1.5), wrist_r=(-1.15, 2, 1.7), hand_l=(-42, -20, 0, 0))
    blow |= pose(hand_r=(-35, 30, 0, 0), ankle_l=(0.9, 0.55, 0.1), ankle_r=(-0.9, 0.55, 0.1))
    spent = blow | pose(at=(0, 0.95, 0.85), wrist_l=(1.05, 1.25, 1.4), wrist_r=(-1.05, 1.1, 1.6), jaw=(0, 0, 0))
    spent |= pose(ankle_l=(1.1, 0.15, 0.4), ankle_r=(-1.1, 0.15, 0.4))
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def fling() -> Clip:
    coiled = REST | pose(at=(0.1, 1.58, -0.1), chest=(0, 20, 10), head=(4, 0, -14), wrist_l=(1.15, 2.35, 0))
    coiled |= pose(hand_l=(-6, -10, 165, 0))
    taut = nudged(coiled, chest=(-6, 8, 3), wrist_l=(0, 0.1, -0.2), hand_l=(-18, 0, 8, 0), shudder=1.5)
    loosed = REST | pose(at=(0, 1.52, 0.2), chest=(18, -24, -6), wrist_l=(0.5, 2.2, 1.5), hand_l=(70, -10, 180, 0))
    loosed |= pose(jaw=(34, 0, 0), head=(4, 0, 12))
    spent = loosed | pose(chest=(26, -32, -8), wrist_l=(0.15, 1.5, 1.35), hand_l=(125, -24, 180, 0))
    return timing.throw(REST, coiled, taut, loosed, spent)


def shriek() -> Clip:
    gathered = REST | pose(at=(0, 1.3, -0.1), chest=(26, 0, 0), head=(34, 0, 0), wrist_l=(0.85, 1.4, 0.7))
    gathered |= pose(wrist_r=(-0.95, 1.35, 0.7))
    risen = READY | pose(at=(0, 1.6, -0.05), chest=(-6, 0, 0), head=(-14, 0, 0), wrist_l=(1.3, 2.35, 0.2))
    risen |= pose(wrist_r=(-1.3, 2.3, 0.2), hand_l=(0, -10, 150, 0))
    bellow = risen | pose(at=(0, 1.42, 0.2), chest=(12, 0, 0), neck=(8, 0, 0), head=(-6, 0, 0), jaw=(50, 0, 0))
    bellow |= pose(wrist_l=(1.75, 2.2, 0.4), wrist_r=(-1.75, 2.15, 0.4), hand_l=(0, -14, 120, 0), shudder=5)
    bellow |= pose(hand_r=(0, 14, -112, 0))
    return timing.roar(REST, gathered, risen, bellow)


STRUCK = READY | pose(
    at=(0, 1.6, -0.3),
    chest=(-22, 10, 6),
    head=(-36, 10, 20),
    jaw=(44, 0, 0),
    wrist_l=(1.45, 2.5, 0.1),
    wrist_r=(-1.5, 2.3, 0.2),
    ankle_l=(0.5, 0.6, 0.4),
    foot_l=(30, 15, 0),
)
SLUMPED = REST | pose(
    at=(0, 1.08, -0.3),
    chest=(-2, 0, 8),
    neck=(0, 0, 22),
    head=(8, -6, 30),
    jaw=(26, 0, 8),
    wrist_l=(1.25, 1.15, 0.1),
    hand_l=(-30, 0, 55, 0),
    wrist_r=(-1.2, 1.15, 0.1),
    ankle_l=(0.85, 0.15, 0.1),
    ankle_r=(-0.8, 0.15, -0.2),
    knee_l=(1, 0.3, -0.4),
    knee_r=(-1, 0.3, -0.4),
)


def reel() -> Clip:
    reeling = STRUCK | pose(at=(-0.12, 1.5, -0.5), chest=(-12, -14, -8), head=(-16, -14, -24), foot_l=(0, 15, 0))
    reeling |= pose(ankle_l=(0.7, 0.15, -0.3), wrist_l=(1.5, 1.9, -0.1), wrist_r=(-1.55, 1.8, -0.1))
    reeling |= pose(hand_l=(0, 0, 100, 0), hand_r=(0, 0, -80, 0))
    return timing.stagger(READY, STRUCK, reeling, SLUMPED, REST)


def collapse() -> Clip:
    agony = READY | pose(at=(0, 1.7, -0.15), chest=(-16, 0, 0), head=(-40, 0, 0), jaw=(52, 0, 0), shudder=8)
    agony |= pose(wrist_l=(1.15, 3.2, 0), wrist_r=(-1.3, 3.0, 0), hand_l=(0, 0, 160, 0))
    falling = SLUMPED | pose(at=(0, 0.75, -0.7), hips=(-48, 0, 0), head=(-25, 0, 10), wrist_l=(1.3, 1.9, -0.5))
    falling |= pose(wrist_r=(-1.3, 1.8, -0.5), hand_l=(-40, 0, 110, 0), hand_r=(-40, 0, -90, 0))
    flat = falling | pose(at=(0, 0.2, -0.9), hips=(-88, 0, 0), spine=(0, 0, 0), chest=(0, 0, 4), neck=(-22, 0, 10))
    flat |= pose(head=(-78, 0, 24), wrist_l=(1.7, 0.16, -1.9), wrist_r=(-1.7, 0.2, -1.3), hand_l=(-90, 0, 110, 0))
    flat |= pose(hand_r=(-84, 0, -70, 0), elbow_l=(0.2, 0, 1), elbow_r=(-0.2, 0, -1), knee_l=(1, 0.1, 0))
    flat |= pose(knee_r=(-1, 0.1, 0), ankle_l=(0.8, 0.15, 0.55), ankle_r=(-0.5, 0.15, 0.7))
    flat |= pose(foot_l=(-60, 40, 0), foot_r=(-60, -30, 0))
    return timing.death(REST, STRUCK, agony, SLUMPED, falling, flat)


def sawing(clip: Clip, dying: bool) -> Clip:
    """The blade makes whole turns, so that a loop closes. In death it runs down."""
    last = len(clip.poses) - 1
    for i, still in enumerate(clip.poses):
        share = 1 - (1 - i / last) ** 2 if dying else i / last
        clip.poses[i] = still | pose(saw=(0, 0, -360 * round(SAW_TURNS * last / FPS / (1 + dying)) * share))
    return clip


def clips() -> dict[str, Clip]:
    moves = {
        "idle": gait(idle, 3, 0),
        "walk-a": gait(stalk, 1.6, 1.6),
        "walk-b": gait(scuttle, 0.7, 2.6),
        "run": gait(charge, 1, 3),
        "swing-right": saw_swing(),
        "swing-left": stab(),
        "bite": pounce(),
        "spit": fling(),
        "roar": shriek(),
        "stagger": reel(),
        "death-back": collapse(),
    }
    return {name: sawing(clip, name == "death-back") for name, clip in moves.items()}
