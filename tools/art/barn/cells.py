"""Shares the Barn's atlas out. Pictures borrowed from the base atlas keep their places, so that the kit works here."""

import numpy as np

from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.mesh import WHITE
from art.scenery import cells as base
from art.scenery.cells import GRID

_FROM_BASE = (
    *("glow", "flame", "ledge", "blood", "shadow", "drum", "crate", "handprints", "casement", "casement broken"),
    *(f"window {state}" for state in ("dark", "smashed", "boarded", "lit", "blind", "broken")),
)
BORROWED = (WHITE, *(base.CELLS[name] for name in _FROM_BASE))
SIZES = {
    "turf": (384, 384),
    "dirt": (384, 384),
    "straw": (256, 256),
    "moon": (448, 448),
    "row": (448, 448),
    "thicket": (288, 208),
    **{f"stalk {kind}": (208, 448) for kind in ("gold", "green", "red")},
    "sunflower": (128, 288),
    "pines": (320, 256),
    "hide": (160, 128),
    "tuft": (128, 96),
    "boards": (256, 256),
    "clapboard": (256, 256),
    "shingles": (208, 208),
    "tin": (160, 160),
    "stones": (256, 256),
    "timber": (48, 256),
    "pumpkin": (192, 96),
    "jack": (320, 160),
    "scarecrow": (320, 352),
    "hex": (160, 160),
    "poster": (416, 208),
    "headstone": (128, 160),
    "lancet": (96, 208),
    "metal": (192, 128),
    "tread": (256, 128),
    "tools": (288, 176),
    "drip": (64, 128),
}
# These are packed after the rest, which the Last Stand's model shares and so must stay where they are.
INDOORS = {
    "wallpaper": (128, 128),
    "chequer": (96, 96),
    "moonlit": (128, 144),
    "amos": (112, 144),
    "wife": (112, 144),
    "dresser": (176, 208),
    "preserves": (176, 208),
    "range": (176, 112),
    "hearth": (160, 128),
    "clock": (64, 224),
    "piano": (160, 128),
    "rug": (192, 128),
    "laths": (128, 128),
}


def _pack() -> dict[str, Cell]:
    """Tallest first, each into the first free place in reading order."""
    taken = np.zeros((ATLAS_SIZE // GRID,) * 2, int)

    def take(cell: Cell) -> Cell:
        x, y, w, h = (value // GRID for value in cell)
        taken[y : y + h, x : x + w] = 1
        return cell

    for cell in BORROWED:
        take(cell)
    cells = {}
    batches = [sorted(sizes.items(), key=lambda item: (-item[1][1], -item[1][0])) for sizes in (SIZES, INDOORS)]
    for name, (width, height) in batches[0] + batches[1]:
        windows = np.lib.stride_tricks.sliding_window_view(taken, (height // GRID, width // GRID))
        free = np.argwhere(~windows.any((2, 3)))
        if not len(free):
            raise ValueError(f"the atlas has no room for {name}")
        y, x = free[0].tolist()
        cells[name] = take((x * GRID, y * GRID, width, height))
    return cells


CELLS = _pack()
