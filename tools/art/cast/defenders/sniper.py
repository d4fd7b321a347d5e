"""The sniper: the nurse, masked and in her cape, with a scoped rifle as long as she is."""

import numpy as np

from art.cast.body import INK_WIDTH
from art.cast.defenders.drill import Drill
from art.cast.defenders.kit import BRIGHTWORK, GUNMETAL, armed, mask, stock
from art.cast.distant import INK_WIDTH as FAR_INK
from art.cast.figure import Figure
from art.cast.pose import body, channels, feet
from art.cast.rig import bound, joints
from art.cast.survivors import nurse
from art.cast.survivors.looks import WHITE
from art.cast.survivors.nurse import NURSE, TRIM
from art.cast.survivors.person import FAR, NEAR, sunny
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, from_points, join, sheet, wire

MASK, LENS = "#a8e4ff", "#80fff0"
DRILL = Drill(
    body((0, 0.835, -0.01), (0, -14, 0), (2, -6, 0), (2, -8, 2), (5, -2, 12), 0)
    | feet((0.03, 0, 0.2, 0, 0), (-0.07, 0, -0.2, 0, -45))
    | channels({"gun": (-0.04, 0.02, 0.26)}),
    fore=(0, 0, 0.25),
    elbow=(-1, -0.7, 0),
    kick=0.1,
    climb=0.24,
)
# Rows of the cape from the hem up: height from the neck, half width, and how far its middle and its edges lie back.
CAPE = parse("-0.44,0.31,0.23,0.12 -0.08,0.2,0.145,0.06 0.045,0.07,0.08,0.02")


def headwear(detail: int) -> list[Mesh]:
    return [*nurse.headwear(detail), *([mask(MASK)] if detail == NEAR else [])]


def rifle(detail: int) -> list[Mesh]:
    if detail == NEAR:
        frame = "-0.23,0,0,0 -0.23,0,0.024,0.07 -0.04,0.03,0.02,0.028 0.03,0.035,0.03,0.048 0.5,0.05,0.026,0.028"
        barrel = "0.04,0.07,0.022,0.022 1.08,0.07,0.015,0.015 1.09,0.07,0.036,0.028 1.2,0.07,0.036,0.028 1.2,0.07,0,0"
        scope = "-0.02,0.15,0.036,0.036 0.07,0.15,0.024,0.024 0.24,0.15,0.024,0.024 0.38,0.15,0.05,0.05"
        return [
            stock(frame, 4, WHITE),
            stock(barrel, 4, GUNMETAL),
            stock(scope, 5, GUNMETAL),
            stock("-0.025,0.15,0,0 -0.02,0.15,0.036,0.036", 5, LENS, 0),
            stock("0.38,0.15,0.05,0.05 0.385,0.15,0,0", 5, LENS, 0),
            stock("0.1,0.11,0.012,0.03 0.22,0.11,0.012,0.03", 4, BRIGHTWORK, 0),
            *(wire([(0, 0.05, 0.62), (x, -0.17, 0.7)], 0.011) for x in (-0.1, 0.1)),
        ]
    if detail == FAR:
        return [
            stock("-0.25,0,0.04,0.07 0.65,0.05,0,0", 3, WHITE, FAR_INK),
            stock("0,0.07,0.028,0.028 1.2,0.07,0.024,0.024", 3, GUNMETAL, FAR_INK),
            stock("-0.08,0.14,0,0 0.38,0.15,0.05,0.05 0.38,0.15,0,0", 3, GUNMETAL, 0),
        ]
    return [stock("-0.2,0.04,0.06,0.07 1.28,0.07,0,0", 3, BRIGHTWORK, FAR_INK)]


def cloth(rows: np.ndarray, columns: int) -> Mesh:
    across = np.linspace(1, -1, columns)
    grid = [[(x * wide, y, (middle - edge) * x * x - middle) for x in across] for y, wide, middle, edge in rows]
    return sunny(sheet(grid)).having(colour=TRIM)


def cross() -> Mesh:
    """It lies just off the lower part of the cape."""
    bars = [np.array([(1, -1), (-1, -1), (-1, 1), (1, 1)]) * half for half in ((0.095, 0.033), (0.033, 0.095))]
    x, y = (np.vstack(bars) + (0, -0.23)).T
    z = -np.interp(y, CAPE[:, 0], CAPE[:, 2]) - 0.006
    return sunny(from_points(np.column_stack([x, y, z]), [(0, 1, 2), (0, 2, 3), (4, 5, 6), (4, 6, 7)]))


def cape(detail: int) -> list[Mesh]:
    if detail == NEAR:
        outside = cloth(CAPE, 7)
        hem = outside.vertices["position"][[20, 13, *range(6, -1, -1), 7, 14]]
        pieces = [outside.two_sided(), cross(), *(wire(hem[i : i + 2], INK_WIDTH) for i in range(len(hem) - 1))]
    elif detail == FAR:
        pieces = [cloth(CAPE, 3), cloth(CAPE[:2], 3).flipped(), cross()]
    else:
        pieces = [cloth(CAPE[:2, [0, 1, 2, 2]], 2)]
    return [bound(join(pieces).placed(joints(NURSE)["neck"]), "chest")]


def figure() -> Figure:
    return armed(nurse.figure(), headwear, rifle, cape, DRILL)
