"""The SMG judders. To reload, its magazine is torn out, another rocked in, and the bolt hauled back."""

from art.guns.motion import FIRE_RATE, GUN, RELOAD_RATE, REST, VIEW, Clip, Pose, glide, slam, snap, steady

OPEN = Pose(-9)

FIRE = Clip(
    5 / 60,
    FIRE_RATE,
    {
        GUN: [
            (1 / 60, Pose(-4.2, 0.1, 0.5, 2.6, -0.6, 3), snap),
            (2 / 60, Pose(-3.4, 0, 0.2, 3.4, 0.4, 1), steady),
            (4 / 60, Pose(0.4, -0.1, -0.2, -0.4, 0.4, -1.5), steady),
        ],
        "bolt": [(1 / 60, OPEN, snap), (2 / 60, OPEN, steady), (4 / 60, REST, steady)],
        "magazine": [(2 / 60, Pose(pitch=3), snap)],
        "left_hand": [(2 / 60, Pose(0.7), snap)],
    },
    {"casing": "brass", "eject": 0.02},
)

SHOWN = Pose(20, -1, -1, 6.2, 42, 30)
LEVEL = Pose(12, -1.5, -4, 3, 34, 16)
BELOW = Pose(26, -24, -34, -10, 40, 20, VIEW)
ON_MAGAZINE = Pose(1, -9, 0, 0, -30, 0, "magazine")
ON_BOLT = Pose(1.5, -1.6, -3.4, 10, -20, 30, "bolt")

RELOAD = Clip(
    1.5,
    RELOAD_RATE,
    {
        GUN: [
            (0.17, SHOWN.but(yaw=4, roll=6), snap),
            (0.23, SHOWN.but(v=-1.2, pitch=-3), glide),
            (0.33, SHOWN.but(v=0.8, w=1, pitch=1, roll=8), snap),
            (0.6, SHOWN, glide),
            (0.8, SHOWN.but(v=-1, pitch=-3, roll=-3), glide),
            (0.866, SHOWN.but(1, 1, 1.5, 1, -2, 9), snap),
            (1.03, LEVEL, glide),
            (1.16, LEVEL.but(-3, 0, 2, 4, 3, -7), glide),
            (1.2, LEVEL.but(-3, 0, 2, 4, 3, -7), steady),
            (1.266, LEVEL.but(3, -0.5, -1, -4, -4, 4), snap),
            (1.41, Pose(-1.5, -0.6, 0.6, 0.6, -2.5, -4), glide),
        ],
        "magazine": [
            (0.15, REST, steady),
            (0.23, Pose(0, -1.5, 0, 12), glide),
            (0.3, Pose(2, -10, 0, 20), steady),
            (0.43, BELOW, steady),
            (0.5, BELOW, steady),
            (0.66, Pose(1, -8, -1, 22), snap),
            (0.76, Pose(0.3, -4.5, 0, 16), glide),
            (0.833, REST, slam),
        ],
        "left_hand": [
            (0.13, ON_MAGAZINE, glide),
            (0.89, ON_MAGAZINE, steady),
            (0.96, Pose(20, 0, -8, 0, -30, 10, GUN), slam),
            (1.03, ON_BOLT, snap),
            (1.2, ON_BOLT, steady),
            (1.28, Pose(2, 2, -11, 10, -20, 20, GUN), snap),
            (1.43, REST, glide),
        ],
        "bolt": [(1.04, REST, steady), (1.15, OPEN, glide), (1.2, OPEN, steady), (1.233, REST, slam)],
    },
)
