"""The railgun slams back, vents and spins up. To reload, it spits out its dead cell and a live one is rammed home."""

from art.guns.motion import FIRE_RATE, GUN, RELOAD_RATE, REST, VIEW, Clip, Pose, glide, slam, snap, steady

VENTING = Pose(v=1.4, pitch=-10)
SUNK = Pose(2.3)  # the live cell, inside the dead one

FIRE = Clip(
    1.2,
    FIRE_RATE,
    {
        GUN: [
            (1 / 60, Pose(-13, -1, 1.5, 3.5, 0, -5), snap),
            (4 / 60, Pose(-15, -3, 2.5, 6.2, -2, -10), snap),
            (0.12, Pose(-13, -3, 1.6, 5.8, 0.5, -4), glide),
            (0.33, Pose(3, -1, -0.5, -1.2, 8, 9), glide),
            (0.46, Pose(1, -1, 0, 1.2, 11, 6), glide),
            *((0.5 + i / 20, Pose(1, -1, 0, 1 + 0.25 * (-1) ** i, 11 - i / 2, 6 + (-1) ** i), glide) for i in range(9)),
            (1, Pose(2, -1, 0, -1, 3, 2), slam),
            (1.1, Pose(-0.8, 0, 0, 0.4, -0.8, -1.5), glide),
        ],
        "coils": [
            (1 / 60, Pose(5), snap),
            (0.14, Pose(-4, roll=20), glide),
            (0.3, Pose(-4, roll=60), steady),
            (0.93, Pose(0, roll=700), slam),
            (1.04, Pose(roll=738), snap),
            (1.2, Pose(roll=720), glide),
        ],
        "vent": [
            (0.1, REST, steady),
            (0.18, VENTING.but(v=0.8, pitch=-4), snap),
            (0.28, VENTING, glide),
            (0.92, VENTING, steady),
            (1, REST, slam),
        ],
        "cell": [(1 / 60, SUNK, snap), (0.9, SUNK, steady), (1, Pose(-0.8), snap), (1.1, REST, glide)],
    },
    {"casing": "steam", "eject": 0.16},
)

SHOWN = Pose(14, -1.2, -1, 1.5, 24, 6)
BELOW = Pose(16, -26, -32, 30, -50, 0, VIEW)
ON_CELL = Pose(0, -0.4, 0, 0, 80, 48, "cell")
IN_SPENT = Pose(0.2, on="spent")

RELOAD = Clip(
    2,
    RELOAD_RATE,
    {
        GUN: [
            (0.2, SHOWN.but(yaw=4, roll=6), snap),
            (0.33, SHOWN, glide),
            (0.4, SHOWN.but(0, 0.4, 3, 0, -2, 13), snap),
            (0.66, SHOWN.but(roll=-4), glide),
            (1.1, SHOWN.but(w=-1, roll=3), glide),
            (1.233, SHOWN.but(w=-2, roll=-3), glide),
            (1.3, SHOWN.but(1, 0.4, 4, 0, -3, 15), snap),
            (1.46, SHOWN.but(roll=-2), glide),
            (1.66, SHOWN.but(-3, 0, 0, 0.6, -4, 2), glide),
            (1.73, SHOWN.but(-4, -1.4, 0, -2, -8), snap),
            (1.89, Pose(-1.6, -0.4, 0.5, 0.6, -1.6, -3), glide),
        ],
        # The dead cell is a husk round the live one. Once both have fallen, it comes back up behind the right fist.
        "spent": [
            (0.2, REST, steady),
            (0.27, Pose(-3), snap),
            (0.33, Pose(-2.4), glide),
            (0.43, Pose(-13, 1, 0, -25), steady),
            (0.53, Pose(-20, -1.5, 0, -80), steady),
            (0.63, Pose(-26, -7, 0, -140), steady),
            (0.76, Pose(-32, -28, 0, -220), steady),
            (0.9, Pose(-32, -28, 0, -220), steady),
            (1.3, Pose(5, -32, 4, 90, on=GUN), glide),
            (1.9, Pose(5, -20, 4, 90, on=GUN), steady),
            (1.933, Pose(5, -3, 3.4, 90, on=GUN), steady),
            (1.966, Pose(2, 6.4, 0.4, on=GUN), steady),
            (2, REST, steady),
        ],
        "cell": [
            (0.13, SUNK, snap),
            (0.166, IN_SPENT, steady),
            (0.76, IN_SPENT, steady),
            (0.833, BELOW, steady),
            (1.03, Pose(-13, -2, 0, 16), snap),
            (1.16, Pose(-9), glide),
            (1.2, Pose(-10), glide),
            (1.266, Pose(1), slam),
            (1.4, REST, glide),
        ],
        "left_hand": [
            (0.1, REST, steady),
            (0.36, BELOW, glide),
            (0.8, BELOW, steady),
            (0.833, ON_CELL, steady),
            (1.2, ON_CELL, steady),
            (1.266, ON_CELL.but(-2.5), slam),
            (1.36, ON_CELL.but(-5, -1), snap),
            (1.62, REST, glide),
        ],
        "vent": [
            (0.13, REST, steady),
            (0.23, VENTING.but(v=0.8), snap),
            (0.33, VENTING, glide),
            (1.62, VENTING, steady),
            (1.7, REST, slam),
        ],
        "coils": [
            (0.3, Pose(-4, roll=-30), snap),
            (1.266, Pose(-4, roll=-30), steady),
            (1.36, Pose(2, roll=100), steady),
            (1.9, Pose(roll=728), snap),
            (2, Pose(roll=720), glide),
        ],
    },
)
