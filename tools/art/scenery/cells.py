"""Shares the base atlas out among its pictures."""

import numpy as np

from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.mesh import WHITE

GRID = 16  # cells start on multiples of this, so that the first mip levels do not mix them
SIZES = {
    "road": (512, 512),
    "paving": (256, 256),
    "stripe": (256, 96),
    "blood": (256, 256),
    "paper": (96, 96),
    "manhole": (160, 160),
    "shadow": (128, 160),
    "puddle": (192, 128),
    "moon": (320, 320),
    "flame": (160, 288),
    "glow": (32, 32),
    "masonry": (208, 256),
    "plinth": (448, 256),
    "brick": (384, 432),
    "ledge": (128, 32),
    "awning": (448, 80),
    "hole": (256, 224),
    "shop door": (176, 224),
    "steel door": (144, 272),
    **{f"window {state}": (128, 176) for state in ("dark", "smashed", "boarded", "lit", "blind", "broken")},
    **{f"display {kind}": (384, 224) for kind in ("shutter", "boarded", "lit", "shelves", "broken")},
    "casement": (192, 192),
    "casement broken": (192, 192),
    "damp": (160, 160),
    "oil": (128, 128),
    "rubbish": (128, 96),
    "bin": (192, 96),
    "tags": (256, 128),
    "bus side": (896, 256),
    "bus top": (160, 512),
    "police side": (640, 192),
    "police top": (192, 448),
    "coupe side": (576, 176),
    "coupe top": (192, 416),
    "van side": (512, 240),
    "van top": (160, 448),
    "truck side": (512, 208),
    "truck top": (160, 448),
    "wheel": (128, 128),
    "tarpaulin": (256, 160),
    "hazard": (224, 48),
    "drum": (128, 128),
    "dumpster": (256, 160),
    "crate": (128, 128),
    "pump": (128, 240),
    "concrete": (288, 128),
    "sandbag": (96, 64),
    "biohazard": (176, 176),
    "washing": (320, 96),
    "billboard": (448, 208),
    "mural": (448, 240),
    "missing": (128, 176),
    "notice": (128, 176),
    "handprints": (160, 160),
    "vent": (96, 80),
    "shroud": (192, 256),
    "vending": (144, 272),
    "grin": (384, 256),
}


def _pack() -> dict[str, Cell]:
    """Tallest first, each into the first free place in reading order."""
    side = ATLAS_SIZE // GRID
    taken = np.zeros((side, side), int)
    taken[WHITE[1] // GRID :, WHITE[0] // GRID :] = 1
    cells = {}
    for name, (width, height) in sorted(SIZES.items(), key=lambda item: (-item[1][1], -item[1][0])):
        w, h = width // GRID, height // GRID
        sums = np.pad(taken.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        free = np.argwhere(sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w] == 0)
        if not len(free):
            raise ValueError(f"the atlas has no room for {name}")
        y, x = free[0].tolist()
        taken[y : y + h, x : x + w] = 1
        cells[name] = (x * GRID, y * GRID, width, height)
    return cells


CELLS = _pack()
