"""The beats that every boss's clips keep to, so that a player who has learnt one fight can read the next."""

from collections.abc import Callable

import numpy as np

from art.cast.pose import FPS, Clip, Keys, Pose, channels, looping, once
from art.modelling.mesh import Vector


def pose(**values: Vector | float) -> Pose:
    return channels(values)


def nudged(base: Pose, **changes: Vector | float) -> Pose:
    return base | {name: base[name] + np.array(change) for name, change in changes.items()}


def wave(phase: float) -> float:
    return float(np.sin(2 * np.pi * phase))


def tread(phase: float, stride: float, planted: float, lift: float) -> np.ndarray:
    """A foot's offset. For the share `planted` of a cycle it keeps pace with the ground, then it swings forward."""
    phase, step = phase % 1, stride * planted
    if phase < planted:
        return np.array([0, 0, step / 2 - stride * phase])
    swung = (phase - planted) / (1 - planted)
    return np.array([0, lift * np.sin(np.pi * swung) ** 1.3, -step / 2 * np.cos(np.pi * swung)])


def gait(at_phase: Callable[[float, float], Pose], seconds: float, speed: float) -> Clip:
    """`at_phase` is given a phase from 0 to 1 and the stride."""
    frames = round(seconds * FPS)
    return looping([at_phase(i / frames, speed * frames / FPS) for i in range(frames)], speed)


def acted(keys: Keys, hit: float | None = None) -> Clip:
    """Where a pose has some `shudder`, its chest and head tremble by about that many degrees."""
    clip = once(keys, hit)
    for i, still in enumerate(clip.poses):
        tremor = still["shudder"] * np.sin(i * np.array([1.7, 2.3, 1.3]))
        clip.poses[i] = nudged(still, chest=tremor * 0.4, head=tremor)
    return clip


def attack(
    ready: Pose, coiled: Pose, taut: Pose, blow: Pose, spent: Pose, rest: Pose, apex: Pose | None = None
) -> Clip:
    """The wind-up is nearly still from `coiled` to `taut`, so that its weak point can be shot.

    `apex` holds the channels that an overhead blow must pass through on its way down.
    """
    over = [(0.82, {name: (taut[name] + blow[name]) / 2 for name in blow} | apex)] if apex else []
    return acted([(0, ready), (0.3, coiled), (0.73, taut), *over, (0.9, blow), (1.1, spent), (1.6, rest)], 0.9)


def throw(rest: Pose, coiled: Pose, taut: Pose, loosed: Pose, spent: Pose, end: Pose | None = None) -> Clip:
    return acted([(0, rest), (0.4, coiled), (1.13, taut), (1.3, loosed), (1.5, spent), (2, end or rest)], 1.3)


def roar(rest: Pose, gathered: Pose, risen: Pose, bellow: Pose) -> Clip:
    swollen = nudged(risen, at=(0, 0.02, -0.04), chest=(-3, 0, 0), shudder=2)
    keys = [(0, rest), (0.4, gathered), (0.85, risen), (1.42, swollen), (1.6, bellow), (1.92, bellow), (2.2, rest)]
    return acted(keys, 1.6)


def stagger(ready: Pose, struck: Pose, reeling: Pose, dazed: Pose, rest: Pose) -> Clip:
    lolling = nudged(dazed, at=(0.06, 0.02, 0), chest=(0, 4, -4), head=(-4, 8, -14))
    return acted([(0, ready), (0.16, struck), (0.45, reeling), (0.8, dazed), (1.3, lolling), (1.8, dazed), (2.2, rest)])


def death(rest: Pose, struck: Pose, agony: Pose, buckled: Pose, falling: Pose, flat: Pose) -> Clip:
    up = (0, 0.3, 0)
    bounced = nudged(flat, at=(0, 0.1, 0), head=(14, 0, 0), wrist_l=up, wrist_r=up, ankle_l=up, ankle_r=up)
    dying = [(0, rest), (0.2, struck), (0.65, agony), (1.15, nudged(agony, chest=(-6, 0, 0))), (1.6, buckled)]
    return acted([*dying, (2.08, falling), (2.33, flat), (2.5, bounced), (2.75, flat), (3, flat)])
