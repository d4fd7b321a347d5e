"""Who the zombies are: their proportions, their colours and the dyes that suit them."""

from dataclasses import dataclass

from art.cast.cells import own_cell
from art.cast.dyes import BOTTOM, TOP, UNDYED
from art.modelling.brush import Cell
from art.modelling.palette import EYE, SKIN

STATURE = 1.12  # applied on export: hunched, they must still meet the player's eye


@dataclass(frozen=True)
class Zombie:
    name: str
    block: int  # of the atlas
    skin: str
    dyes: tuple[str, str, str]  # the choices for the top, the bottom, and the hair or hat
    eye: str = EYE
    eyes: tuple[int, ...] = (1, -1)  # the sides that still have one
    shoes: str = "#4a3848"
    sleeve: float = 0.5  # how much of the arm is clothed
    legs: float = 0.86  # hip height in metres
    trunk: float = 0.6  # crotch to neck
    arms: float = 0.66  # shoulder to wrist
    chest: float = 1.0  # the rest are multipliers
    belly: float = 1.0
    arm_girth: float = 1.0
    leg_girth: float = 1.0
    hands: float = 1.0
    skull: tuple[float, float, float] = (1, 1, 1)
    jaw: float = 1.0
    jowls: float = 0.0
    skirt: float = 0.0  # its drop in metres
    gown: bool = False  # the skirt is of a piece with the top
    shorts: bool = False
    pace: float = 1.0  # walking speed in the game, in metres a second
    reach: float = 0.9  # how far ahead of the root a claw may come, in the game's metres
    neck_length: float = 0.0  # metres more than is usual

    @property
    def bulk(self) -> float:
        """0 for arms of an ordinary size, 1 for arms too heavy to hold high."""
        return min(max((self.arm_girth - 1.2) * 1.2, 0), 1)

    @property
    def bare_legs(self) -> bool:
        return bool(self.skirt) or self.shorts

    @property
    def lower_slot(self) -> int:
        return TOP if self.gown else BOTTOM

    @property
    def leg_colour(self) -> str:
        return self.skin if self.bare_legs else UNDYED

    def cell(self, name: str) -> Cell:
        return own_cell(self.block, name)


SHAMBLER = Zombie(
    "shambler",
    0,
    SKIN,
    ("#fffbe6 #a8d0ff #ffe28a #ffc0dc #d0b8ff", "#8a82c8 #c09868 #6c9ce0 #b0b0c0", "#453a60 #a06a3c #e8c060 #c8c8d8"),
    sleeve=0.58,
)
RUNNER = Zombie(
    "runner",
    1,
    "#8fd09a",
    ("#8a6cd8 #e09a40 #5c8cf0 #d8d8e8", "#58a0d0 #d8c078 #b888d8 #a8a8b8", "#d870ff #50d8ff #ffe040 #ff9a30 #ffffff"),
    shoes="#d8d4c4",
    sleeve=0,
    legs=0.92,
    trunk=0.56,
    arms=0.72,
    chest=0.88,
    belly=0.72,
    arm_girth=0.8,
    leg_girth=0.82,
    skull=(0.92, 1, 1),
)
BRUTE = Zombie(
    "brute",
    2,
    "#93b868",
    ("#e8dcc0 #b08858 #a0a8c0", "#f08a34 #f0c040 #6c9ce0", "#ffffff"),
    sleeve=0,
    trunk=0.88,
    arms=0.96,
    chest=2.0,
    belly=1.35,
    arm_girth=2.0,
    leg_girth=1.42,
    hands=1.38,
    skull=(1.15, 1.02, 1.1),
    jaw=1.25,
    jowls=0.12,
    pace=0.7,
    reach=1.2,
)
PATIENT = Zombie(
    "patient",
    3,
    "#cdd162",
    ("#98d4ff #ffc4e0 #d4bcff #fff4d8", "#ffffff", "#fffbe8 #f0d8a8 #d8e4ff"),
    eye="#f4ffd0",
    eyes=(1,),
    shoes="#cdd162",
    sleeve=0.3,
    trunk=0.61,
    chest=0.94,
    belly=0.95,
    arm_girth=0.85,
    leg_girth=0.82,
    skull=(0.95, 1.04, 1),
    skirt=0.36,
    gown=True,
)
SOLDIER = Zombie(
    "soldier",
    4,
    "#9fcf9c",
    ("#e0bc78 #c8d0e0 #c89860 #98b0e0", "#c8a868 #a8b0c0 #a88058", "#988c50 #e0c890 #70b8ff #e8e8e8"),
    sleeve=0.55,
    trunk=0.63,
    chest=1.14,
    belly=1.02,
    arm_girth=1.1,
    leg_girth=1.14,
    hands=1.05,
    jaw=1.08,
)
WAITRESS = Zombie(
    "waitress",
    5,
    "#b9dba0",
    ("#dca8f0 #ffd860 #90ccff #ffb0d0", "#dca8f0 #fff0d0 #7c98f0 #f0a850", "#403458 #ffe08a #d88030 #8a5a3c"),
    eye="#eafffb",
    sleeve=0.28,
    trunk=0.55,
    chest=0.86,
    belly=0.78,
    arm_girth=0.8,
    leg_girth=0.78,
    hands=0.95,
    skull=(0.92, 0.98, 0.95),
    jaw=0.9,
    skirt=0.34,
)
ROADWORKER = Zombie(
    "roadworker",
    6,
    "#9cc47a",
    ("#68a0d8 #d8d8e0 #a888d8", "#a08058 #6088d0 #9898a8", "#ffcc30 #ffffff #ff9a30 #58a8ff"),
    eyes=(-1,),
    sleeve=0.42,
    chest=1.15,
    belly=1.15,
    arm_girth=1.15,
    leg_girth=1.1,
    hands=1.1,
)
COP = Zombie(
    "cop",
    7,
    "#b4cc74",
    ("#78b0ff #b8d8ff #e8c890 #f4f4ff", "#5874d8 #b09060 #8890b8", "#5080f8 #f4f4ff #d0a868"),
    sleeve=0.36,
    legs=0.88,
    chest=1.02,
    belly=1.05,
    arm_girth=0.95,
    leg_girth=0.96,
    jaw=1.1,
    jowls=0.05,
)
BRIDE = Zombie(
    "bride",
    8,
    "#a4d8b4",
    ("#ffffff #fff0c8 #ffdcec #dcdcff", "#ffffff", "#ffdc70 #e08838 #4c3c68 #9a6440"),
    eye="#ffe8ff",
    shoes="#e8e0f0",
    sleeve=0,
    legs=0.9,
    trunk=0.55,
    chest=0.84,
    belly=0.7,
    arm_girth=0.78,
    leg_girth=0.78,
    hands=0.92,
    skull=(0.9, 0.98, 0.94),
    jaw=0.88,
    skirt=0.48,
    gown=True,
)
CHEF = Zombie(
    "chef",
    9,
    "#bcd070",
    ("#ffffff #fff0c0 #c0dcff #ffd8a0", "#e8e8f0 #88b0ff #f0c860", "#ffffff #fff0c8 #d8e8ff"),
    sleeve=0.62,
    legs=0.82,
    trunk=0.6,
    chest=0.94,
    belly=1.36,
    arm_girth=0.9,
    leg_girth=0.92,
    jowls=0.16,
    skull=(0.98, 0.94, 0.98),
)
GRANNY = Zombie(
    "granny",
    10,
    "#b8cc98",
    ("#ffa8d8 #ffd060 #90c0ff #c8a0ff", "#a878d8 #c89860 #6890e0 #e8d8b8", "#ffffff #d8b8ff #a8d0ff #ffc8e8"),
    eye="#fffbc0",
    shoes="#e890c8",
    sleeve=0.8,
    legs=0.78,
    trunk=0.54,
    arms=0.62,
    chest=0.9,
    belly=0.94,
    arm_girth=0.8,
    leg_girth=0.8,
    hands=0.92,
    skull=(0.97, 0.92, 0.95),
    jaw=0.9,
    jowls=0.06,
    skirt=0.32,
)
JOGGER = Zombie(
    "jogger",
    11,
    "#9cd488",
    ("#ff70d8 #ffe030 #48c8ff #ff9c30", "#5888ff #c070ff #f4f4f4 #ffc840", "#ffe070 #e08838 #8a5a3c #f0f0ff"),
    shoes="#f4f0e0",
    sleeve=0,
    legs=0.93,
    trunk=0.55,
    arms=0.7,
    chest=0.85,
    belly=0.7,
    arm_girth=0.78,
    leg_girth=0.82,
    hands=0.95,
    skull=(0.9, 0.98, 0.96),
    jaw=0.94,
    shorts=True,
)
BUTCHER = Zombie(
    "butcher",
    12,
    "#a8c080",
    ("#fff4dc #e8c070 #c8c8d8 #d0b0f0", "#6c9cff #f4f0e0 #e0a850", "#e08838 #504060 #e0e0e8"),
    eye="#ffd84a",
    shoes="#d8d0b8",
    sleeve=0.3,
    trunk=0.63,
    chest=1.2,
    belly=1.36,
    arm_girth=1.2,
    leg_girth=1.14,
    hands=1.1,
    skull=(1.06, 0.98, 1),
    jaw=1.16,
    jowls=0.16,
)
CAST = {
    z.name: z
    for z in (
        SHAMBLER,
        RUNNER,
        BRUTE,
        PATIENT,
        SOLDIER,
        WAITRESS,
        ROADWORKER,
        COP,
        BRIDE,
        CHEF,
        GRANNY,
        JOGGER,
        BUTCHER,
    )
}
