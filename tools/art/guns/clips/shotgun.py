"""The shotgun bucks and is pumped. To reload, it is rolled over, three shells are thumbed in, and it is pumped."""

from art.guns.motion import FIRE_RATE, GUN, RELOAD_RATE, REST, VIEW, Clip, Key, Pose, glide, slam, snap, steady

OPEN = Pose(-8.5)


def racked(start: float) -> dict[str, list[Key]]:
    """The pump and the hand on it, back and home in 0.22 s."""
    keys: list[Key] = [(start, REST, steady), (start + 0.09, OPEN, glide), (start + 0.14, OPEN, steady)]
    keys.append((start + 0.22, REST, slam))
    return {"pump": keys, "left_hand": keys}


FIRE = Clip(
    0.7,
    FIRE_RATE,
    {
        GUN: [
            (1 / 60, Pose(-11, -1.4, 1, 5.2, 0, 5), snap),
            (4 / 60, Pose(-13, -4.2, 2, 8.6, -1.5, 10), snap),
            (0.2, Pose(1, -1, 0, -0.5, 5, 4), glide),
            (0.27, Pose(3, -1.2, 0, 2, 11, 14), glide),
            (0.36, Pose(-1, -2, 1.5, 4.5, 14, 22), snap),
            (0.42, Pose(0, -2, 1, 4, 13, 20), glide),
            (0.5, Pose(5, -0.4, -0.5, -2.4, 7, 6), slam),
            (0.61, Pose(-1, -0.2, 0.2, 0.6, -1, -2.5), glide),
        ],
        **racked(0.26),
    },
    {"casing": "shell", "eject": 0.35},
)

SHOWN = Pose(20, 2.2, 2, 2, 46, 50)
LEVEL = Pose(6, -2, -1, 4, 22, 16)
AT_GATE = Pose(9, -5.2, 0.6, -8, 0, -20, GUN)
PUSHED = Pose(14, -0.8, 0, -14, 0, -20, GUN)
AT_BELT = Pose(20, -16, -20, 0, 40, 10, VIEW)
IN_FINGERS = Pose(1.8, 0.4, -1, 42, 14, on="left_hand")
LOADED = Pose(15, 4.3, 0, -2, on=GUN)
PALMED = Pose(-4.6, -6.4, -2.6, 45, -10, on="left_hand")
SHELLS = (0.166, 0.566, 0.966)  # when the hand leaves the belt with each


def thumbed(start: float) -> dict[str, list[Key]]:
    """One shell plays them all: it goes back to the belt up the sleeve."""
    return {
        GUN: [(start + 0.17, SHOWN, glide), (start + 0.235, SHOWN.but(1.6, 0.6, -0.8, 0.5, -1.5, 5), snap)],
        "left_hand": [
            (start, AT_BELT, glide),
            (start + 0.1, AT_GATE, snap),
            (start + 0.166, AT_GATE.but(0.8, 1), steady),
            (start + 0.2, PUSHED, slam),
            (start + 0.266, PUSHED.but(0.6, -0.6), snap),
        ],
        "shell": [
            (start - 0.033, REST, steady),
            (start, IN_FINGERS, steady),
            (start + 0.166, IN_FINGERS, steady),
            (start + 0.2, LOADED, steady),
            (start + 0.233, LOADED, steady),
            (start + 0.266, PALMED, steady),
            (start + 0.3, REST, steady),
        ],
    }


def loading(name: str) -> list[Key]:
    return [key for start in SHELLS for key in thumbed(start)[name]]


RELOAD = Clip(
    1.8,
    RELOAD_RATE,
    {
        GUN: [
            (0.2, SHOWN.but(yaw=3, roll=8), snap),
            *loading(GUN),
            (1.38, LEVEL, glide),
            (1.48, LEVEL.but(-4, -0.4, 1.5, 2, 3, 8), snap),
            (1.53, LEVEL.but(-3.5, -0.4, 1.5, 2, 3, 7), glide),
            (1.6, LEVEL.but(3, 1, -1, -6, -8, -8), slam),
            (1.72, Pose(-1.4, -0.4, 0.4, 0.6, -1.5, -3), glide),
        ],
        "left_hand": [*loading("left_hand"), (1.36, REST, glide), *racked(1.38)["left_hand"]],
        "pump": racked(1.38)["pump"],
        "shell": loading("shell"),
    },
)
