"""Finds room in an atlas for one picture after another."""

import numpy as np

from art.modelling.brush import Cell

GRID = 8  # cells start on multiples of this, so that the first mip levels do not mix them


class Packer:
    def __init__(self, size: int, corner: Cell) -> None:
        """`corner` is the cell at the bottom right, which is spoken for."""
        self.taken = np.zeros((size // GRID, size // GRID), int)
        self.taken[corner[1] // GRID :, corner[0] // GRID :] = 1

    def place(self, width: int, height: int) -> Cell:
        """Takes the first free place in reading order."""
        w, h = -(-width // GRID), -(-height // GRID)
        sums = np.pad(self.taken.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        free = np.argwhere(sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w] == 0)
        assert len(free), "the atlas is full"
        y, x = free[0].tolist()
        self.taken[y : y + h, x : x + w] = 1
        return x * GRID, y * GRID, w * GRID, h * GRID
