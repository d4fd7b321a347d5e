"""Where everything lies on the page, in dp from its centre."""

import numpy as np

from art.hud.drawing import Box, Shape
from art.hud.shapes import poly, rect
from art.safehouse.page.settling import settle

Place = tuple[float, float, float, float]  # centre x, centre y, width, height

BLEED: Box = (-480, -325, 480, 325)
FLOOR = 14  # how much of a room's height is its floor

ROOMS: dict[str, Box] = {
    "workshop": (-400, 70, -268, 172),
    "kitchen": (-260, 70, -92, 172),
    "scullery": (-84, 70, 44, 172),
    "parlour": (-400, -42, -234, 62),
    "bunkroom": (-226, -42, -90, 62),
    "tackle": (-82, -42, 44, 62),
    "attic": (-262, -134, -82, -50),
}
YARD: dict[str, Box] = {"coop": (66, -28, 216, 56), "garden": (66, 66, 220, 130), "pond": (236, 56, 404, 128)}
GABLE = "-284,-50 -254,-116 -172,-150 -90,-116 -60,-50"
VERGE = "-297,-48 -262,-124 -172,-161 -82,-124 -47,-48"  # the boards along the gable's edge
ROOF = "-416,-50 -368,-127 12,-127 64,-50"

DOORS = {
    "workshop": (-268, 140),
    "kitchen": (-186, 96),
    "scullery": (-84, 140),
    "parlour": (-234, 30),
    "bunkroom": (-112, 56),
    "tackle": (-82, 30),
    "attic": (-112, -54),
    "coop": (100, 22),
    "garden": (68, 124),
    "pond": (244, 100),
}
FEET = {
    "workshop": (-294, 168),
    "kitchen": (-140, 168),
    "scullery": (-58, 168),
    "parlour": (-260, 58),
    "bunkroom": (-140, 58),
    "tackle": (-54, 58),
    "attic": (-144, -54),
    "coop": (222, 54),
    "garden": (120, 180),
    "pond": (276, 98),
}
LAMP = (-192, 70)
CHIMNEY = (-322, -164)
TREE = (240, 2)
BEDS = ((96, 112), (144, 112), (192, 112))
TRACKS: Place = (372, 26, 60, 52)


def opening(name: str) -> Shape:
    """The hole in the house through which a room is seen."""
    left, top, right, bottom = ROOMS[name]
    return poly(GABLE) if name == "attic" else rect(left, top, right - left, bottom - top)


def in_house(x: float, y: float, width: float, height: float) -> Place:
    """Where it comes to once the house has settled."""
    u, v = settle(np.array([(x, y)]))[0].tolist()
    return u, v, width, height


def places() -> dict[str, Place]:
    def of_each(boxes: dict[str, Box]) -> dict[str, Place]:
        return {
            **{name: ((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0) for name, (x0, y0, x1, y1) in boxes.items()},
            **{f"{name}_door": (*DOORS[name], 0, 0) for name in boxes},
            **{f"{name}_feet": (*FEET[name], 0, 0) for name in boxes},
        }

    indoors: dict[str, Place] = {
        **of_each(ROOMS),
        **{f"trophy_{i}": (-370 + 38 * i, -23, 28, 28) for i in range(3)},
        **{f"frame_{i}": (-370 + 38 * i, 4, 34, 22) for i in range(3)},
        "lamp": (*LAMP, 0, 0),
        "chimney": (*CHIMNEY, 0, 0),
        "pantry": (-147, 95, 50, 18),
    }
    return {
        **{name: in_house(*place) for name, place in indoors.items()},
        **of_each(YARD),
        **{f"bed_{i}": (*bed, 0, 0) for i, bed in enumerate(BEDS)},
        "hen_run": (166, 42, 68, 14),
        "nest": (133, 16, 0, 0),
        "ridge_0": (196, -38, 0, 0),
        "ridge_1": (212, -36, 0, 0),
        "deer_0": (290, 2, 0, 0),
        "deer_1": (366, -6, 0, 0),
        "tracks": TRACKS,
        "ripple": (338, 98, 64, 26),
    }
