"""The rifleman: the farmer, with a varmint rifle and a bandolier of poison."""

import numpy as np

from art.cast.defenders.drill import Drill
from art.cast.defenders.kit import BRIGHTWORK, GUNMETAL, WALNUT, armed, mask, on_torso, stock
from art.cast.distant import INK_WIDTH as FAR_INK
from art.cast.distant import flat
from art.cast.figure import Figure
from art.cast.pose import body, channels, feet
from art.cast.survivors import farmer
from art.cast.survivors.farmer import FARMER, RIBBON
from art.cast.survivors.person import FAR, NEAR
from art.cast.torso import along_spine
from art.modelling.mesh import Mesh, euler, join, lathe, sheet

POISON, LEATHER = "#58ff38", "#70401c"
DRILL = Drill(
    body((0, 0.81, -0.02), (3, -18, 0), (4, -8, 0), (2, -8, 2), (6, -4, 9), 0)
    | feet((0.08, 0, 0.2, 0, 0), (-0.13, 0, -0.18, 0, -50))
    | channels({"gun": (-0.035, 0, 0.27)}),
    fore=(0, 0, 0.26),
    elbow=(-1, -0.15, -0.2),
    kick=0.06,
    climb=0.16,
)


def headwear(detail: int) -> list[Mesh]:
    return [*farmer.headwear(detail), *([mask(RIBBON)] if detail == NEAR else [])]


def poison(mesh: Mesh) -> Mesh:
    return flat(mesh, "glow").having(colour=POISON)


def rifle(detail: int) -> list[Mesh]:
    if detail == NEAR:
        wood = "-0.24,0,0,0 -0.24,0,0.026,0.065 -0.03,0.025,0.022,0.028 0.05,0.035,0.03,0.042 0.42,0.05,0.024,0.024"
        barrel = "0.02,0.075,0,0 0.04,0.075,0.024,0.024 0.72,0.075,0.018,0.018 0.72,0.075,0,0"
        vial = poison(lathe([(0, 0.024), (0.11, 0.034), (0.13, 0)], 3)).inked()
        return [stock(wood, 4, WALNUT), stock(barrel, 4, GUNMETAL), vial.placed((0, 0.01, 0.13), euler(170))]
    if detail == FAR:
        wood, barrel = "-0.26,0,0.04,0.065 0.55,0.05,0,0", "0,0.07,0.03,0.03 0.72,0.075,0.024,0.024"
        return [stock(wood, 3, WALNUT, FAR_INK), stock(barrel, 3, GUNMETAL, FAR_INK)]
    return [stock("-0.2,0.03,0.07,0.07 0.76,0.075,0,0", 3, BRIGHTWORK, FAR_INK)]


def slung(degrees: np.ndarray) -> np.ndarray:
    """The height of the bandolier, which goes over the left shoulder."""
    return 0.6 + 0.31 * np.sin(np.radians(degrees))


def strap(degrees: np.ndarray, half_width: float, lift: float) -> Mesh:
    return sheet([on_torso(FARMER, degrees, slung(degrees) + rise, lift) for rise in (-half_width, half_width)])


def bandolier(detail: int) -> list[Mesh]:
    if detail == NEAR:
        vial = poison(lathe([(-0.075, 0), (-0.05, 0.032), (0.065, 0.032), (0.065, 0)], 3))
        outline = lathe([(-0.085, 0), (-0.05, 0.032), (0.07, 0.032)], 3).hull(0.008)
        degrees = np.array([-20, 15, 138, 162, 184, 206, 230])
        vials = [
            join([vial, outline]).placed(at, euler(0, turn, 22 * np.cos(np.radians(turn))))
            for turn, at in zip(degrees, on_torso(FARMER, degrees, slung(degrees), 0.035))
        ]
        pieces = [strap(np.linspace(0, 360, 13), 0.08, 0.014).having(colour=LEATHER), *vials]
    elif detail == FAR:
        degrees = np.array([155, 185, 220])
        vial = poison(lathe([(-0.1, 0), (0.07, 0.045), (0.07, 0)], 3))
        vials = [vial.placed(at) for at in on_torso(FARMER, degrees, slung(degrees), 0.04)]
        pieces = [poison(strap(np.linspace(0, 360, 7) + 30, 0.08, 0.035)), *vials]
    else:
        pieces = [poison(strap(np.array([110, 180, 250]), 0.11, 0.03))]
    return [along_spine(FARMER, join(pieces))]


def figure() -> Figure:
    return armed(farmer.figure(), headwear, rifle, bandolier, DRILL)
