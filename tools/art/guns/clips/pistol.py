"""The pistol cracks and flips. To reload, its magazine is flicked out, another slapped in, and the slide racked."""

from art.guns.motion import FIRE_RATE, GUN, RELOAD_RATE, REST, VIEW, Clip, Pose, glide, slam, snap, steady

OPEN = Pose(-5.5)
COCKED = Pose(pitch=38)

FIRE = Clip(
    0.15,
    FIRE_RATE,
    {
        GUN: [
            (1 / 60, Pose(-6, -1, 0.6, 10, 0, 4), snap),
            (3 / 60, Pose(-6.5, -2.2, 0.8, 14, -1, 6), snap),
            (7 / 60, Pose(0.8, -0.2, 0, -2.4, 0.4, -1.5), glide),
        ],
        "slide": [(1 / 60, OPEN, snap), (3 / 60, OPEN, steady), (5 / 60, REST, slam)],
        "hammer": [(1 / 60, COCKED, snap), (4 / 60, COCKED, steady), (6 / 60, REST, slam)],
    },
    {"casing": "brass", "eject": 0.02},
)

SHOWN = Pose(27, 1.6, -6, 1, 46, 38)
LEVEL = Pose(14, -1.4, -6, 3, 42, 14)
BELOW = Pose(14, -28, -24, 10, 40, 30, VIEW)
UNDER_MAGAZINE = Pose(-0.4, -5.4, 0, 0, -10, -10, "magazine")
ON_SLIDE = Pose(14, 5, 0, 0, 0, 0, "slide")


def drawn(length: float) -> Pose:
    """The magazine, this far out along the rake of the grip."""
    return Pose(-0.15 * length, -length)


RELOAD = Clip(
    1.1,
    RELOAD_RATE,
    {
        GUN: [
            (0.13, SHOWN.but(0, -0.4, 0, 0, 4, -10), snap),
            (0.2, SHOWN.but(v=-0.6, roll=-8), glide),
            (0.4, SHOWN.but(roll=6), glide),
            (0.56, SHOWN.but(v=-1.2, pitch=-3), glide),
            (0.6, SHOWN.but(1, 1.2, 1.5, 0, 0, 9), snap),
            (0.73, LEVEL, glide),
            (0.83, LEVEL.but(-2, -0.6, 1.5, 5, 0, -4), glide),
            (0.9, LEVEL.but(2.5, -0.5, -1.5, -7, -4, 0), snap),
            (1.03, Pose(-1.2, -0.6, 0.6, 1, -3, -4), glide),
        ],
        "magazine": [
            (0.07, REST, steady),
            (0.17, drawn(10), slam),
            (0.3, BELOW.but(4, 4, 0, -70, 0, 20), steady),
            (0.333, BELOW.but(v=6), steady),
            (0.44, drawn(11).but(pitch=-8), snap),
            (0.5, drawn(8), glide),
            (0.566, REST, slam),
        ],
        "left_hand": [
            (0.16, BELOW.but(-8, 2, -6), glide),
            (0.3, BELOW, steady),
            (0.333, UNDER_MAGAZINE, glide),
            (0.62, UNDER_MAGAZINE, steady),
            (0.68, Pose(9, -5, -3, 0, 0, 0, GUN), steady),
            (0.74, ON_SLIDE, snap),
            (0.84, ON_SLIDE, steady),
            (0.92, Pose(4, 0, -6, 10, 0, -20, GUN), snap),
            (1.06, REST, glide),
        ],
        "slide": [(0.74, REST, steady), (0.83, OPEN, glide), (0.866, REST, slam)],
        "hammer": [(0.74, REST, steady), (0.78, COCKED, snap), (0.84, COCKED, steady), (0.9, REST, slam)],
    },
)
