"""Hands out canvases for the things' faces, and gathers them into a texture of half the usual size."""

import numpy as np

from art.guns.atlas import Bounds
from art.guns.packing import Packer
from art.modelling.brush import ATLAS_SIZE, GUTTER, Canvas, Cell, cell_uv
from art.modelling.mesh import WHITE

SIZE = ATLAS_SIZE // 2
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
        self.packer = Packer(SIZE, (x, y, width, height))

    def picture(self, size: tuple[int, int], bounds: Bounds, ground: str, glow: int = MATT) -> Picture:
        self.pictures.append(Picture(self.packer.place(*size), bounds, ground, glow))
        return self.pictures[-1]

    def face(self, width: float, height: float, density: float, ground: str, glow: int = MATT) -> Picture:
        """A picture in metres from its bottom centre, with `density` texels to each."""
        across, up = (int(side * density) + GUTTER for side in (width, height))
        return self.picture((across, up), (-width / 2, 0, width / 2, height), ground, glow)

    def pixels(self) -> np.ndarray:
        """Unused texels are plain ink, so that no mip level has a hole."""
        pixels = np.full((SIZE, SIZE, 4), (0, 0, 0, MATT), np.uint8)
        for picture in self.pictures:
            x, y, width, height = picture.cell
            pixels[y : y + height, x : x + width] = np.maximum(picture.pixels(), (0, 0, 0, picture.glow))
        return pixels
