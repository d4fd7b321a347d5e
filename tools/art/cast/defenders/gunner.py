"""The gunner: the trucker, with a machine gun under his arm and its belt fed from a box on his back."""

import numpy as np

from art.cast.defenders.drill import Drill
from art.cast.defenders.kit import BRASS, BRIGHTWORK, GUNMETAL, WALNUT, armed, stock
from art.cast.distant import INK_WIDTH as FAR_INK
from art.cast.figure import Figure
from art.cast.pose import body, channels, feet
from art.cast.rig import bound, joints
from art.cast.survivors import trucker
from art.cast.survivors.person import FAR, NEAR, blob, hat, sunny
from art.cast.survivors.trucker import AMBER, CAP, TRUCKER
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, card, euler, join, sheet
from art.modelling.palette import INK

SHADES = "#283060"
DRILL = Drill(
    body((0, 0.79, -0.02), (2, -16, 0), (-2, -8, 0), (-3, -10, 0), (3, 0, 0), 0)
    | feet((0.17, 0, 0.17, 0, 12), (-0.2, 0, -0.17, 0, -45))
    | channels({"gun": (-0.09, -0.19, 0.22)}),
    fore=(0.1, 0.03, 0.3),
    elbow=(-1, -0.2, -0.8),
    kick=0.045,
    climb=0.05,
)
# The belt's way from the box, under the right arm, to the gun: from the middle of the chest.
FEED = parse("-0.2,0.1,-0.24 -0.33,0.04,-0.22 -0.41,-0.12,-0.13 -0.42,-0.28,0.03 -0.34,-0.24,0.25 -0.16,-0.02,0.37")
ROUND = np.array([0.045, 0, -0.04])  # half of one, across the belt


def headwear(detail: int) -> list[Mesh]:
    """At its smallest the cap is only a peak, to spare triangles for the gun."""
    if detail == NEAR:
        lens = blob((0, 0, 0), (3.3, 2.7, 0.9), SHADES, 5).placed((3.5, 1.3, 8.4), euler(yaw=22))
        return [*trucker.headwear(NEAR), lens, lens.placed(scale=(-1, 1, 1))]
    if detail == FAR:
        return trucker.headwear(FAR)
    return [hat(TRUCKER, np.array(CAP)[[0, 3]] * (1.1, 1.45, 1.25, 1), 4)]


def ribbon(path: np.ndarray, half_width: np.ndarray) -> Mesh:
    return sheet([path - half_width, path + half_width]).two_sided()


def belt(path: np.ndarray, half_width: np.ndarray, rounds: int) -> Mesh:
    """Brass rounds on an inky band."""
    stops = np.linspace(0, len(path) - 1, rounds * 3 + 1)
    points = np.column_stack([np.interp(stops, range(len(path)), axis) for axis in path.T])
    band = ribbon(points[::3], half_width * 1.15).having(colour=INK)
    shells = [ribbon(np.linspace(a, b, 9)[[1, 7]], half_width) for a, b in zip(points[::3], points[3::3])]
    brass = join(shells)
    brass = brass.having(position=brass.vertices["position"] + brass.vertices["normal"] * 0.005, colour=BRASS)
    return join([band, sunny(brass, (0, 1, 0))])


def machine_gun(detail: int) -> list[Mesh]:
    if detail == NEAR:
        receiver = "-0.16,0.08,0,0 -0.16,0.08,0.05,0.06 0.32,0.08,0.06,0.075 0.32,0.08,0,0"
        jacket = "0.32,0.09,0.055,0.055 0.72,0.09,0.055,0.055 0.73,0.09,0,0"
        barrel = "0.72,0.09,0.022,0.022 0.84,0.09,0.022,0.022 0.95,0.09,0.045,0.045 0.93,0.09,0,0"
        return [
            stock(receiver, 4, GUNMETAL),
            stock(jacket, 6, BRIGHTWORK),
            stock(barrel, 4, GUNMETAL),
            stock("0.05,0.19,0,0 0.06,0.19,0.02,0.035 0.24,0.19,0.02,0.035 0.25,0.19,0,0", 4, WALNUT),
        ]
    if detail == FAR:
        rows = "-0.2,0.08,0,0 -0.1,0.08,0.075,0.085 0.93,0.09,0.04,0.04"
        return [stock(rows, 3, BRIGHTWORK, FAR_INK)]
    return [stock("-0.2,0.08,0.11,0.11 1.05,0.09,0,0", 3, BRIGHTWORK, FAR_INK)]


def pack(detail: int) -> list[Mesh]:
    if detail == NEAR:
        box = stock("-0.34,0,0,0 -0.34,0,0.21,0.17 -0.12,0,0.22,0.18 -0.12,0,0,0", 4, AMBER)
        label = [card(0.42, 0.018).placed((0, 0.09, 0)).having(colour=INK)]
        shell = sheet([[(-w, y, 0), (w, y, 0)] for w, y in ((0.03, -0.13), (0.03, 0), (0, 0.06))])
        label += [shell.placed((x, 0, 0)).having(colour=INK) for x in (-0.1, 0, 0.1)]
        pieces = [box, join(label).placed((0, 0, -0.345), euler(yaw=180)), belt(FEED, ROUND, 15)]
    elif detail == FAR:
        links = sunny(ribbon(FEED[[0, 2, 3, 5]], ROUND), (0, 1, 0)).having(colour=BRASS)
        pieces = [stock("-0.34,0,0,0 -0.34,0,0.21,0.17 -0.1,0,0.22,0.18", 4, AMBER, FAR_INK), links]
    else:
        pieces = [stock("-0.34,0,0,0 -0.3,0,0.22,0.19 0,0.1,0,0", 4, AMBER, 0)]
    return [bound(join(pieces).placed(joints(TRUCKER)["chest"] + (0, 0.03, 0)), "chest")]


def figure() -> Figure:
    return armed(trucker.figure(), headwear, machine_gun, pack, DRILL)
