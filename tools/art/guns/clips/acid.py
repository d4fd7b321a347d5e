"""The sprayer coughs, and its needle dips. To reload, its jar is twisted out and a full one is thumped in."""

from art.guns.motion import FIRE_RATE, GUN, RELOAD_RATE, REST, VIEW, Clip, Pose, glide, slam, snap, steady

EMPTY = Pose(roll=-130)

FIRE = Clip(
    0.25,
    FIRE_RATE,
    {
        GUN: [
            (2 / 60, Pose(-3.6, -0.8, 0.3, 4, 0, 3), snap),
            (6 / 60, Pose(-2.4, -0.8, 0, 3, -0.6, -2.5), glide),
            (11 / 60, Pose(0.5, -0.1, 0, -1, 0.3, 1.2), glide),
        ],
        "nozzle": [(1 / 60, Pose(-3.4, roll=18), snap), (7 / 60, Pose(0.8, roll=-8), glide)],
        "tank": [(3 / 60, Pose(pitch=-6, roll=-4), snap), (8 / 60, Pose(pitch=4, roll=3), glide)],
        "needle": [(2 / 60, Pose(roll=-80), snap), (10 / 60, Pose(roll=18), glide)],
    },
    {"casing": "steam", "eject": 0.06},
)

SHOWN = Pose(24, -1.6, 1, 0, 36, -20)
BELOW = Pose(22, -24, -30, 0, 20, -70, VIEW)
ON_TANK = Pose(0, 2.2, -1.2, 90, 0, 80, "tank")

RELOAD = Clip(
    1.5,
    RELOAD_RATE,
    {
        GUN: [
            (0.2, SHOWN, snap),
            (0.33, SHOWN.but(v=-0.6, yaw=5, roll=-4), glide),
            (0.42, SHOWN.but(v=-2, w=1.5, roll=6), snap),
            (0.8, SHOWN.but(v=-1.5), glide),
            (0.98, SHOWN.but(v=-1.5, roll=-4), glide),
            (1.04, SHOWN.but(0, -4, 2, -4, 0, 5), snap),
            (1.2, SHOWN.but(v=-0.5, yaw=-6), glide),
            (1.41, Pose(-1.2, -0.6, 0.6, 1, -3, 3), glide),
        ],
        "tank": [
            (0.2, REST, steady),
            (0.33, Pose(v=0.6, yaw=-40), glide),
            (0.42, Pose(0, 3.6, -3, 0, -30, -20), snap),
            (0.6, BELOW, slam),
            (0.66, BELOW, steady),
            (0.86, Pose(0, 4, -3, 0, -30, -14), snap),
            (0.95, Pose(v=3.6, yaw=-40), glide),
            (1, Pose(yaw=-40), slam),
            (1.07, Pose(yaw=-40), steady),
            (1.17, REST, snap),
        ],
        "left_hand": [
            (0.1, Pose(4, 4, -8, 30, 0, 40, GUN), slam),
            (0.2, ON_TANK, snap),
            (1.19, ON_TANK, steady),
            (1.29, Pose(4, 3, -8, 20, 0, 40, GUN), glide),
            (1.43, REST, glide),
        ],
        "needle": [
            (0.2, EMPTY, snap),
            (1.07, EMPTY, steady),
            (1.2, Pose(roll=50), snap),
            (1.34, Pose(roll=-16), glide),
        ],
    },
)
