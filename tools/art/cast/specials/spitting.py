"""How the spitter moves: it carries its neck like a cobra, and cracks it like a whip."""

import numpy as np

from art.cast.attacks import LUNGING
from art.cast.figure import restyled, zombie_clips
from art.cast.pose import DEFAULTS, PLANTED, STANDING, Clip, Keys, Pose, body, both_arms, channels, once
from art.cast.roster import Zombie


def neck(pitch: float) -> Pose:
    return channels({"neck": (pitch, 0, 0)})


def craning(pose: Pose) -> Pose:
    """The neck undoes most of the back's stoop, so that the jaw never hides the sac."""
    stoop = np.clip(sum(pose[bone][0] for bone in ("hips", "spine", "chest")), 0, 55)
    return {"neck": pose["neck"] - (stoop * 0.95 * (1 - pose["limp"]), 0, 0)}


_READY = STANDING | craning(DEFAULTS | STANDING)
_REARED = PLANTED | both_arms((0.85, -0.25, 0.1), (0.3, 0.6, 0.7), (0.25, -0.3, 0.9))
_FLUNG = LUNGING | both_arms((0.7, -0.2, -0.7), (0.6, -0.4, -0.6), (0.5, -0.7, -0.4))
SPIT: Keys = [
    (0.0, _READY),
    (0.26, body((0, 0.82, -0.08), (-4, 0, 0), (-6, 0, 0), (-6, 0, 0), (-38, 0, 0), 30) | neck(-10) | _REARED),
    # Two gulps.
    (0.37, body((0, 0.79, -0.09), (-3, 0, 0), (-2, 0, 0), (2, 0, 0), (-8, 0, 6), 0) | neck(-20) | _REARED),
    (0.48, body((0, 0.83, -0.11), (-6, 0, 0), (-8, 0, 0), (-8, 0, 0), (-48, 0, -6), 14) | neck(-10) | _REARED),
    (0.58, body((0, 0.8, -0.12), (-6, 0, 0), (-5, 0, 0), (-2, 0, 0), (-20, 0, 4), 0) | neck(-22) | _REARED),
    (0.68, body((0, 0.83, -0.14), (-8, 0, 0), (-10, 0, 0), (-10, 0, 0), (-56, 0, 0), 4) | neck(-18) | _REARED),
    (0.8, body((0, 0.79, 0.08), (14, 0, 0), (10, 0, 0), (8, 0, 0), (-22, 0, 0), 52) | neck(12) | _FLUNG),
    (0.9, body((0, 0.76, 0.11), (20, 0, 0), (13, 0, 0), (10, 0, 0), (-4, 0, 6), 48) | neck(20) | _FLUNG),
    (1.12, _READY | body((0, 0.77, 0.05), (12, 0, 0), (12, 0, 0), (12, 0, 0), (10, 14, -14), 26) | neck(-6) | LUNGING),
    (1.4, _READY),
]


def spitter_clips(z: Zombie) -> dict[str, Clip]:
    return restyled(zombie_clips(z), craning) | {"spit": once(SPIT, hit=0.8)}
