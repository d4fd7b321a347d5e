"""Finds cells for more bodies in the room that the blocks leave, which spares a phone a larger texture."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from art.cast.cells import SHARED, WIDTH, own_cell
from art.cast.roster import CAST, Zombie
from art.modelling.brush import ATLAS_SIZE, Cell
from art.modelling.mesh import WHITE

GRID = 16  # texels
ROOM: Cell = (1024, 1536, 3072, 512)  # the shared block and the annexes
ANNEXES_IN_USE = {
    "hat": ("soldier", "roadworker", "cop", "chef", "butcher"),
    "rag": ("shambler", "cop", "bride", "chef", "granny"),
    "prop": ("waitress", "chef", "butcher"),
}
_ZOMBIE = {
    "head": (320, 192),
    "jaw": (160, 64),
    "torso": (256, 160),
    "arm": (64, 128),
    "leg": (80, 128),
    "hand": (48, 48),
    "finger": (16, 48),
    "foot": (48, 48),
    "hair": (16, 32),
    "neck": (48, 48),
    "cheek": (32, 48),
    "hem": (32, 48),
}
_SURVIVOR = {
    "head": (128, 192),
    "torso": (192, 128),
    "arm": (48, 96),
    "leg": (64, 96),
    "foot": (32, 32),
    "hat": (96, 64),
}
SIZES = {
    "riot": _ZOMBIE
    | {"torso": (192, 128), "vest": (256, 128), "helmet": (192, 128), "arm_guard": (64, 128), "leg_guard": (64, 128)},
    "bloater": _ZOMBIE | {"head": (256, 160), "torso": (384, 256), "boil": (64, 64)},
    "spitter": _ZOMBIE | {"sac": (128, 96), "drool": (32, 64), "maw": (32, 32)},
    "revenant": _ZOMBIE | {"torso": (320, 192), "cartridge": (32, 48)},
    "nurse": _SURVIVOR | {"hem": (32, 64)},
    "trucker": _SURVIVOR,
    "farmer": _SURVIVOR,
}
# These take what the others leave, which is a low strip. A body's file names its texels, so no cell may ever move.
_LOW_SURVIVOR = _SURVIVOR | {"head": (128, 128), "torso": (176, 112), "arm": (48, 80), "leg": (48, 80)}
LATER_SIZES = {"matron": _LOW_SURVIVOR, "haulier": _LOW_SURVIVOR, "grower": _LOW_SURVIVOR}


def largest_first(bodies: dict[str, dict[str, tuple[int, int]]]) -> list[tuple[str, str, tuple[int, int]]]:
    wanted = [(body, name, size) for body, sizes in bodies.items() for name, size in sizes.items()]
    return sorted(wanted, key=lambda want: want[2][::-1], reverse=True)


@cache
def lodgings() -> dict[tuple[str, str], Cell]:
    """By body and cell. Each goes as far up and left as it will."""
    free = np.zeros((ATLAS_SIZE // GRID, WIDTH // GRID), bool)

    def mark(cell: Cell, vacant: bool) -> None:
        x, y, w, h = cell
        free[y // GRID : -(-(y + h) // GRID), x // GRID : -(-(x + w) // GRID)] = vacant

    mark(ROOM, True)
    annexes = (CAST[name].cell(cell) for cell, names in ANNEXES_IN_USE.items() for name in names)
    for taken in (WHITE, *SHARED.values(), *annexes):
        mark(taken, False)
    cells = {}
    for body, name, (w, h) in largest_first(SIZES) + largest_first(LATER_SIZES):
        places = np.argwhere(sliding_window_view(free, (h // GRID, w // GRID)).all((2, 3))) * GRID
        if not len(places):
            raise ValueError(f"the atlas has no room for the {body}'s {name}")
        cells[body, name] = (int(places[0, 1]), int(places[0, 0]), w, h)
        mark(cells[body, name], False)
    return cells


class Lodger(Zombie):
    """Its left and right limbs share a cell. What it has no cell for, such as teeth, it borrows from its `block`."""

    def cell(self, name: str) -> Cell:
        return lodgings().get((self.name, name.split(".")[0])) or own_cell(self.block, name)
