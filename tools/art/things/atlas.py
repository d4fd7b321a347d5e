"""Hands out canvases for the things' faces, and gathers them into a texture of half the usual size."""

import numpy as np

from art.modelling.brush import ATLAS_SIZE, GUTTER, Canvas, Cell, cell_uv
from art.modelling.mesh import WHITE

Bounds = tuple[float, float, float, float]  # left, bottom, right, top

SIZE = ATLAS_SIZE // 2
GRID = 8  # cells start on multiples of this, so that the first mip levels do not mix them
MATT, BRIGHT, GLOWING = 191, 223, 255  # alphas. What is bright takes half the shading


class Picture(Canvas):
    """A canvas that glows by at least `glow`, whatever is drawn on it."""

    def __init__(self, cell: Cell, bounds: Bounds, ground: str, glow: int) -> None:
        super().__init__(cell, bounds, ground)
        self.glow = glow
        self.random.seed(f"{bounds} {ground}")
        x, y, width, height = cell
        # The same texels as a cell of a full-sized atlas, which is what the modelling operations expect.
        self.patch: Cell = (2 * x + GUTTER, 2 * y + GUTTER, 2 * (width - GUTTER), 2 * (height - GUTTER))

    def uv(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        left, bottom, right, top = self.bounds
        return cell_uv(self.patch, (x - left) / (right - left), (y - bottom) / (top - bottom))

    def framed(self, width: float) -> "Picture":
        """Inks its edges, last of all."""
        self.rect(*self.bounds, None, width * 2)
        return self


class Atlas:
    def __init__(self) -> None:
        x, y, width, height = (side // 2 for side in WHITE)
        self.pictures = [Picture((x, y, width, height), (0, 0, 1, 1), "#ffffff", MATT)]
        self.taken = np.zeros((SIZE // GRID, SIZE // GRID), int)
        self.taken[y // GRID :, x // GRID :] = 1

    def picture(self, size: tuple[int, int], bounds: Bounds, ground: str, glow: int = MATT) -> Picture:
        """Takes the first free place in reading order."""
        w, h = size[0] // GRID, size[1] // GRID
        sums = np.pad(self.taken.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        free = np.argwhere(sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w] == 0)
        assert len(free), "the things' atlas is full"
        y, x = free[0].tolist()
        self.taken[y : y + h, x : x + w] = 1
        self.pictures.append(Picture((x * GRID, y * GRID, w * GRID, h * GRID), bounds, ground, glow))
        return self.pictures[-1]

    def face(self, width: float, height: float, density: float, ground: str, glow: int = MATT) -> Picture:
        """A picture in metres from its bottom centre, with `density` texels to each."""
        across, up = (int(side * density) + 2 * GUTTER + GRID // 2 for side in (width, height))
        return self.picture((across, up), (-width / 2, 0, width / 2, height), ground, glow)

    def pixels(self) -> np.ndarray:
        """Unused texels are plain ink, so that no mip level has a hole."""
        pixels = np.full((SIZE, SIZE, 4), (0, 0, 0, MATT), np.uint8)
        for picture in self.pictures:
            x, y, width, height = picture.cell
            pixels[y : y + height, x : x + width] = np.maximum(picture.pixels(), (0, 0, 0, picture.glow))
        return pixels
