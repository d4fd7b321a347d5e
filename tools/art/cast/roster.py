"""Who the zombies are: proportions, colours, and where each one lives in the atlas."""

from dataclasses import dataclass

from art.modelling.brush import Cell
from art.modelling.palette import EYE, SKIN

STATURE = 1.12  # applied on export: hunched, they must still meet the player's eye
# Cells inside one character's 1024 x 512 block.
CELLS: dict[str, Cell] = {
    "head": (0, 0, 512, 304),
    "jaw": (0, 304, 320, 112),
    "upper_teeth": (320, 304, 192, 56),
    "lower_teeth": (320, 360, 192, 56),
    "hand": (0, 416, 96, 96),
    "finger": (96, 416, 32, 96),
    "foot": (128, 416, 96, 96),
    "hair": (224, 416, 64, 96),
    "neck": (288, 416, 96, 96),
    "cheek": (384, 416, 64, 96),
    "hem": (448, 416, 64, 96),
    "torso": (512, 0, 512, 288),
    "arm.L": (512, 288, 112, 224),
    "arm.R": (624, 288, 112, 224),
    "leg.L": (736, 288, 144, 224),
    "leg.R": (880, 288, 144, 224),
}
SHARED: dict[str, Cell] = {
    "stump": (1024, 1536, 160, 160),
    "maw": (1184, 1536, 128, 160),
    "helmet": (1024, 1696, 256, 128),
    "tongue": (1280, 1696, 64, 128),
    "guts": (1344, 1696, 64, 128),
    "tie": (1408, 1696, 64, 192),
    "drool": (1536, 1760, 64, 128),
    "glow": (1536, 1696, 64, 64),
    "spur": (1472, 1696, 64, 128),
    "hard_hat": (1472, 1920, 384, 128),
}


@dataclass(frozen=True)
class Zombie:
    name: str
    slot: int
    skin: str
    top: str
    trousers: str
    hair: str = "#241c38"
    eye: str = EYE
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
    skirt: float = 0.0  # its drop in metres; whoever wears one has bare legs
    pace: float = 1.0  # walking speed in the game, in metres a second
    reach: float = 0.9  # how far ahead of the root a claw may come, in the game's metres

    @property
    def bulk(self) -> float:
        """0 for arms of an ordinary size, 1 for arms too heavy to hold high."""
        return min(max(self.arm_girth - 1.2, 0), 1)

    def cell(self, name: str) -> Cell:
        x, y, w, h = CELLS[name]
        return x + self.slot % 2 * 1024, y + self.slot // 2 * 512, w, h


CAST = {
    z.name: z
    for z in (
        Zombie("shambler", 0, SKIN, "#e9e4d0", "#6f68a0", sleeve=0.58),
        Zombie(
            "runner",
            1,
            "#8fd09a",
            "#4a3d72",
            "#4f8fb0",
            hair="#c86bf0",
            sleeve=0,
            legs=0.92,
            trunk=0.56,
            arms=0.72,
            chest=0.88,
            belly=0.72,
            arm_girth=0.8,
            leg_girth=0.82,
            skull=(0.92, 1, 1),
        ),
        Zombie(
            "brute",
            2,
            "#93b868",
            "#d9792e",
            "#d9792e",
            sleeve=0,
            legs=0.86,
            trunk=0.88,
            arms=0.96,
            chest=2.0,
            belly=1.35,
            arm_girth=2.15,
            leg_girth=1.55,
            hands=1.65,
            skull=(1.15, 1.02, 1.1),
            jaw=1.25,
            jowls=0.12,
            pace=0.7,
            reach=1.2,
        ),
        Zombie(
            "patient",
            3,
            "#cdd162",
            "#8fc8f0",
            "#cdd162",
            hair="#f3eedd",
            eye="#f4ffd0",
            sleeve=0.3,
            trunk=0.61,
            chest=0.94,
            belly=0.95,
            arm_girth=0.85,
            leg_girth=0.82,
            skull=(0.95, 1.04, 1),
            skirt=0.4,
        ),
        Zombie(
            "soldier",
            4,
            "#9fcf9c",
            "#c2a468",
            "#b0935c",
            hair="#7d8a48",
            sleeve=0.55,
            trunk=0.63,
            chest=1.14,
            belly=1.02,
            arm_girth=1.1,
            leg_girth=1.14,
            hands=1.05,
            jaw=1.08,
        ),
        Zombie(
            "waitress",
            5,
            "#b9dba0",
            "#c79ad6",
            "#b9dba0",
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
            skirt=0.36,
        ),
        Zombie(
            "roadworker",
            6,
            "#9cc47a",
            "#5d8fb5",
            "#7a6248",
            hair="#f5c52e",
            sleeve=0.42,
            chest=1.15,
            belly=1.15,
            arm_girth=1.15,
            leg_girth=1.1,
            hands=1.1,
        ),
    )
}
