"""The bottle is whipped forward and down. To reload, another comes up, and is tipped to meet the lighter.

The reload begins with the throw, and the two are added. So it waits for the throw to be seen, and then holds the
hand under the screen while the throw goes back to rest. That works for any reload from 1.2 to 2.2 seconds.
"""

from art.guns.motion import FIRE_RATE, GUN, RELOAD_RATE, REST, Clip, Pose, glide, slam, snap, steady

THROWN = Pose(26, -44, -14, -80, 10, -20)

FIRE = Clip(
    0.45,
    FIRE_RATE,
    {
        GUN: [
            (2 / 60, Pose(-6, -1, 3, 16, 0, 10), snap),
            (6 / 60, Pose(22, 6, -8, -38, 6, -6), steady),
            (9 / 60, Pose(30, -4, -13, -66, 10, -14), steady),
            (14 / 60, THROWN, steady),
            (23 / 60, THROWN, steady),
        ],
        "tail": [(2 / 60, Pose(pitch=25), snap), (6 / 60, Pose(pitch=-70, roll=-20), snap)],
    },
)

HIDDEN = Pose(v=-42)
TIPPED = Pose(12, 2, 3, 0, 0, -30)
LIGHTING = Pose(-1.2, 10.4, -10.4, 0, 0, 56, "bottle")
OPEN, LIT = Pose(roll=-125), Pose(v=6.6)

RELOAD = Clip(
    1.5,
    RELOAD_RATE,
    {
        GUN: [
            (0.133, REST, steady),
            (0.266, HIDDEN, slam),
            (0.566, HIDDEN, steady),
            (0.8, TIPPED.but(v=1, roll=8), snap),
            (0.97, TIPPED, glide),
            (1.16, TIPPED.but(v=-0.6, roll=-3), glide),
            (1.33, Pose(2, -0.5, 1, 0, 0, 7), glide),
        ],
        "left_hand": [
            (0.6, REST, steady),
            (0.84, LIGHTING.but(0, -1, -5, 0, 0, -14), snap),
            (0.92, LIGHTING.but(0, -1.6, -5, 0, 0, -8), snap),
            (1.03, LIGHTING, glide),
            (1.17, LIGHTING.but(v=0.6), glide),
            (1.27, LIGHTING.but(0, 0, -7, 0, 0, -30), glide),
            (1.46, REST, slam),
        ],
        "lid": [(0.76, REST, steady), (0.84, OPEN, snap), (1.22, OPEN, steady), (1.28, REST, slam)],
        "flame": [
            (0.866, REST, steady),
            (0.9, LIT, snap),
            (1, LIT.but(roll=-16), glide),
            (1.07, LIT.but(roll=8), glide),
            (1.13, LIT.but(roll=-10), glide),
            (1.2, LIT, glide),
            (1.233, REST, steady),
        ],
        "tail": [(0.6, REST, steady), (0.8, Pose(roll=12), snap), (1.2, REST, glide), (1.36, Pose(roll=-24), glide)],
    },
)
