"""The attacks. At arm's length the player sees only what is above the waist, so tells and blows stay high."""

from art.cast.pose import PLANTED, PRONE, STANDING, Clip, Keys, arm, body, feet, mirrored, once
from art.cast.roster import Zombie

LUNGING = feet((0.06, 0, 0.18, 0, 10), (-0.135, 0, -0.15, 32, -28))

SWING: Keys = [
    (0.0, STANDING),
    (
        0.18,
        body((0, 0.76, -0.03), (8, -16, 0), (10, -8, 0), (12, -8, 0), (10, 0, 4), 10)
        | PLANTED
        | arm("L", (0.7, -0.65, 0.2), (0.3, -0.4, 0.85), (0.2, -0.6, 0.75))
        | arm("R", (-0.9, -0.2, -0.3), (-0.45, 0.45, 0.75), (-0.3, -0.2, 0.9)),
    ),
    (
        0.45,
        body((-0.05, 0.8, -0.08), (0, -16, -3), (2, -8, -6), (10, -10, -10), (-8, 0, -6), 30)
        | PLANTED
        | arm("L", (0.85, -0.4, 0.3), (0.4, -0.1, 0.9), (0.3, -0.6, 0.7))
        | arm("R", (-0.85, 0.5, -0.2), (-0.1, 0.95, 0.25), (-0.1, -0.35, 0.9)),
    ),
    (
        0.87,
        body((-0.07, 0.8, -0.12), (-3, -22, -4), (0, -10, -8), (8, -12, -13), (-14, 0, -10), 34)
        | PLANTED
        | arm("L", (0.85, -0.3, 0.35), (0.35, 0.05, 0.9), (0.3, -0.55, 0.75))
        | arm("R", (-0.75, 0.65, -0.3), (-0.05, 1, 0.05), (-0.1, -0.2, 0.95)),
    ),
    (
        1.0,
        body((0, 0.81, 0.02), (6, 2, 0), (6, 4, -2), (8, 6, -6), (0, 0, 6), 40)
        | LUNGING
        | arm("L", (0.8, -0.6, -0.1), (0.5, -0.6, 0.6), (0.4, -0.7, 0.6))
        | arm("R", (-0.7, 0.35, 0.6), (0.4, 0.45, 0.8), (0.4, -0.3, 0.85)),
    ),
    (
        1.17,
        body((0.04, 0.76, 0.08), (14, 20, 0), (12, 14, 4), (10, 18, 8), (10, 10, 14), 24)
        | LUNGING
        | arm("L", (0.7, -0.3, -0.6), (0.6, -0.7, -0.2), (0.5, -0.85, 0))
        | arm("R", (0.2, -0.6, 0.7), (0.65, -0.55, 0.4), (0.4, -0.9, 0.15)),
    ),
    (
        1.4,
        body((0.06, 0.76, 0.06), (12, 12, -4), (10, 10, 0), (10, 12, 2), (8, 4, 20), 18)
        | LUNGING
        | arm("L", (0.7, -0.65, -0.3), (0.45, -0.85, 0.2), (0.3, -0.95, 0.1))
        | arm("R", (-0.15, -0.8, 0.55), (0.3, -0.8, 0.5), (0.25, -0.9, 0.2)),
    ),
    (1.8, STANDING),
]

_FLUNG_BACK = arm("L", (0.8, -0.35, -0.5), (0.65, -0.65, 0.2), (0.45, -0.85, 0.2))
_SPREAD = arm("L", (0.75, -0.6, -0.3), (0.3, 0.45, 0.85), (0.25, -0.5, 0.8))
_ARMS_BACK, _ARMS_WIDE = _FLUNG_BACK | mirrored(_FLUNG_BACK), _SPREAD | mirrored(_SPREAD)
BITE: Keys = [
    (0.0, STANDING),
    (0.18, STANDING | body((0, 0.75, -0.02), (10, 0, 0), (12, 0, 0), (14, 0, 0), (18, 0, 0), 6)),
    (0.45, body((0, 0.81, -0.1), (-4, 0, 0), (-6, 0, 0), (-2, 0, 0), (-26, 0, 10), 42) | PLANTED | _ARMS_WIDE),
    (0.66, body((0, 0.8, -0.12), (-5, 0, 0), (-8, 0, 2), (-4, 0, 3), (-30, 0, -10), 46) | PLANTED | _ARMS_WIDE),
    (0.86, body((0, 0.79, -0.14), (-6, 0, 0), (-9, 0, 0), (-4, 0, 0), (-24, 0, 8), 48) | PLANTED | _ARMS_WIDE),
    (0.967, body((0, 0.82, 0.14), (14, 0, 0), (10, 0, 0), (6, 0, 0), (-16, 0, 16), 48) | LUNGING | _ARMS_BACK),
    (1.0, body((0, 0.81, 0.18), (17, 0, 0), (11, 0, 0), (6, 0, 0), (-4, 0, 18), 2) | LUNGING | _ARMS_BACK),
    (1.14, body((0.02, 0.79, 0.17), (17, 6, 0), (12, 4, 0), (8, 4, 0), (6, 20, -14), 2) | LUNGING | _ARMS_BACK),
    (1.4, STANDING | body((0.04, 0.77, 0.08), (12, -4, -4), (10, 0, 0), (10, 0, 0), (6, -12, 18), 14) | LUNGING),
    (1.8, STANDING),
]

# Either leg may be the missing one, so both do the same work.
_CROUCHED = feet((0.03, 0, -0.2, 34, 14), (-0.03, 0, -0.24, 38, -14))
_RAISED = arm("L", (0.9, 0.25, 0.1), (0.15, 0.85, 0.45), (0.15, -0.35, 0.9))
_COCKED = arm("L", (0.8, 0.55, -0.15), (0.1, 0.95, 0.2), (0.1, -0.2, 0.95))
_RAKING = arm("L", (0.7, 0.45, 0.55), (-0.1, 0.55, 0.8), (-0.2, -0.25, 0.95))
_FALLING = arm("L", (0.8, -0.55, 0.25), (0.1, -0.7, 0.7), (0.1, -0.6, 0.8))
_ARMS_DOWN = _FALLING | mirrored(_FALLING)
REAR: Keys = [
    (0.0, PRONE),
    (
        0.13,
        body((0, 0.38, -0.34), (50, 0, 0), (-6, 0, 0), (-6, 0, 0), (-12, 0, 0), 24)
        | _ARMS_DOWN
        | feet((0.05, 0.02, -0.66, 85, 14), (-0.05, 0.02, -0.7, 90, -14)),
    ),
    (
        0.28,
        body((0, 0.7, -0.16), (10, 0, 0), (0, 0, 0), (4, 0, 0), (-16, 0, 8), 38)
        | _CROUCHED
        | _RAISED
        | mirrored(_RAISED),
    ),
    (
        0.6,
        body((0.04, 0.68, -0.16), (8, 0, -5), (0, 0, 2), (6, 0, 5), (-12, 0, -12), 30)
        | _CROUCHED
        | _RAISED
        | mirrored(_COCKED),
    ),
    (
        0.96,
        body((-0.02, 0.71, -0.2), (0, 0, 3), (-4, 0, 0), (0, 0, -2), (-22, 0, 6), 42)
        | _CROUCHED
        | _COCKED
        | mirrored(_COCKED),
    ),
    (
        1.1,
        body((0, 0.76, -0.06), (12, 0, 0), (6, 0, 0), (6, 0, 0), (-10, 0, 12), 44)
        | _CROUCHED
        | _RAKING
        | mirrored(_RAKING),
    ),
    (1.3, body((0, 0.62, -0.14), (26, 0, 0), (10, 0, 0), (8, 0, 0), (6, 0, 14), 14) | _CROUCHED | _ARMS_DOWN),
    (
        1.52,
        body((0, 0.34, -0.32), (62, 0, 0), (-4, 0, 0), (-4, 0, 0), (0, 0, 8), 20)
        | _ARMS_DOWN
        | feet((0.05, 0, -0.74, 90, 14), (-0.05, 0, -0.78, 95, -14)),
    ),
    (1.68, PRONE | body((0, 0.12, -0.45), (84, 0, 0), (-8, 0, 0), (-8, 0, 0), (14, 0, 10), 12)),
    (1.9, PRONE),
]


def in_view(z: Zombie, keys: Keys) -> Keys:
    """Lowers the elbows of a big body, whose raised claws would otherwise pass over the top of the screen."""
    return [
        (
            time,
            pose
            | {bone: pose[bone] - (0, z.bulk * 0.65 * max(pose[bone][1] + 0.5, 0), 0) for bone in ("arm.L", "arm.R")},
        )
        for time, pose in keys
    ]


def attacks(z: Zombie) -> dict[str, Clip]:
    swing = in_view(z, SWING)
    return {
        "swing-left": once([(time, mirrored(pose)) for time, pose in swing], hit=1.0),
        "swing-right": once(swing, hit=1.0),
        "bite": once(BITE, hit=1.0),
        "rear": once(in_view(z, REAR), hit=1.1),
    }
