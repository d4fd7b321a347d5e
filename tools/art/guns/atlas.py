"""Hands out canvases for the guns' faces, and gathers them into one texture."""

import numpy as np

from art.guns.packing import GRID, Packer
from art.modelling.brush import ATLAS_SIZE, Canvas, assemble
from art.modelling.mesh import WHITE

Bounds = tuple[float, float, float, float]  # left, bottom, right, top


class Atlas:
    def __init__(self) -> None:
        self.canvases = [Canvas(WHITE, (0, 0, 1, 1), "#ffffff")]
        self.packer = Packer(ATLAS_SIZE, WHITE)

    def canvas(self, bounds: Bounds, density: tuple[float, float], ground: str, glow: bool = False) -> Canvas:
        """`density` is pixels per unit, across and up."""
        extent = np.subtract(bounds[2:], bounds[:2])
        width, height = (int(side) + GRID // 2 for side in np.ceil(extent * density))
        self.canvases.append(
            Canvas(self.packer.place(max(width, 2 * GRID), max(height, 2 * GRID)), bounds, ground, glow)
        )
        return self.canvases[-1]

    def pixels(self) -> np.ndarray:
        """Unused texels are plain ink, so that no mip level has a hole."""
        pixels = assemble(self.canvases)
        pixels[..., 3] = np.maximum(pixels[..., 3], pixels[WHITE[1], WHITE[0], 3])
        return pixels
