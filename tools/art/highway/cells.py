"""Shares the Highway's atlas out among its own pictures and those that it borrows from the base atlas.

The shared kit points into the base atlas. So that both can be in one mesh, the Highway's kit points one atlas
further right, and `atlas.bind` brings both home.
"""

import numpy as np

from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.mesh import WHITE
from art.scenery.cells import CELLS as BASE

GRID = 16  # cells start on multiples of this, so that the first mip levels do not mix them
BORROWED = (
    *("glow", "flame", "blood", "paper", "stripe", "ledge", "hazard", "drum", "concrete", "oil", "manhole", "wheel"),
    *("handprints", "tags", "casement broken", "biohazard", "shroud", "damp", "missing", "puddle"),
    *("window lit", "window blind", "window broken"),
)
# The flank, and the front. The back is three quarters of the front.
BODYWORK = {
    "saloon": ((512, 160), (256, 192)),
    "estate": ((448, 144), (192, 192)),
    "bubble": ((320, 144), (192, 192)),
    "pickup": ((448, 176), (192, 192)),
    "van": ((512, 256), (192, 256)),
    "camper": ((512, 256), (256, 320)),
    "coach": ((768, 256), (192, 256)),
    "rig": ((352, 256), (192, 320)),
}
SIZES = {
    "asphalt": (512, 512),
    "sand": (384, 384),
    "strata": (256, 320),
    "slab": (256, 256),
    "ribs": (256, 208),
    "guardrail": (256, 48),
    "girder": (192, 96),
    "scrub": (160, 112),
    "cactus": (64, 128),
    "suitcase": (96, 80),
    "tyre": (96, 96),
    "chequer": (192, 96),
    "motel door": (96, 192),
    "diner door": (96, 192),
    **{f"staff {name}": (224, 224) for name in ("collector", "cook", "waitress", "customer")},
    "wafer": (96, 96),
    "menu": (112, 144),
    **{f"advert {name}": (464, 224) for name in ("vermilion", "harrow", "sue", "city")},
    **{f"{name} side": side for name, (side, _) in BODYWORK.items()},
    **{f"{name} front": front for name, (_, front) in BODYWORK.items()},
    **{f"{name} back": (w * 3 // 4, h * 3 // 4) for name, (_, (w, h)) in BODYWORK.items()},
}
# Only the story shows these. They are packed last, so that they move none of the Last Stand's.
STORY_SIZES = {
    "linoleum": (192, 192),
    "tiles": (160, 160),
    "dresser": (288, 160),
    "jukebox": (112, 176),
    "switchboard": (144, 144),
    "grille": (128, 128),
}


def _pack(*batches: dict[str, tuple[int, int]]) -> dict[str, Cell]:
    """Each batch tallest first, each picture into the first free place in reading order."""
    taken = np.zeros((ATLAS_SIZE // GRID,) * 2, int)
    taken[WHITE[1] // GRID :, WHITE[0] // GRID :] = 1
    cells = {}
    queue = [it for sizes in batches for it in sorted(sizes.items(), key=lambda item: (-item[1][1], -item[1][0]))]
    for name, (width, height) in queue:
        w, h = width // GRID, height // GRID
        sums = np.pad(taken.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        free = np.argwhere(sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w] == 0)
        if not len(free):
            raise ValueError(f"the atlas has no room for {name}")
        y, x = free[0].tolist()
        taken[y : y + h, x : x + w] = 1
        cells[name] = (x * GRID, y * GRID, width, height)
    return cells


PLACES = _pack(SIZES | {name: BASE[name][2:] for name in BORROWED}, STORY_SIZES)
CELLS: dict[str, Cell] = {
    name: (x + ATLAS_SIZE, y, w, h) for name, (x, y, w, h) in PLACES.items() if name not in BORROWED
}
