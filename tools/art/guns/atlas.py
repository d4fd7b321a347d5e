"""Hands out canvases for the guns' faces, and gathers them into one texture."""

import numpy as np

from art.modelling.brush import ATLAS_SIZE, GUTTER, Canvas, assemble
from art.modelling.mesh import WHITE

Bounds = tuple[float, float, float, float]  # left, bottom, right, top


class Atlas:
    def __init__(self) -> None:
        self.canvases = [Canvas(WHITE, (0, 0, 1, 1), "#ffffff")]
        self.skyline = np.zeros(ATLAS_SIZE, int)

    def canvas(self, bounds: Bounds, density: tuple[float, float], ground: str, glow: bool = False) -> Canvas:
        """`density` is pixels per unit, across and up."""
        extent = np.subtract(bounds[2:], bounds[:2])
        width, height = (int(side) + 2 * GUTTER for side in np.ceil(extent * density))
        tops = np.lib.stride_tricks.sliding_window_view(self.skyline, width).max(axis=1)
        x, y = int(tops.argmin()), int(tops.min())
        assert y + height <= WHITE[1], "the guns' atlas is full"
        self.skyline[x : x + width] = y + height
        self.canvases.append(Canvas((x, y, width, height), bounds, ground, glow))
        return self.canvases[-1]

    def pixels(self) -> np.ndarray:
        """Unused texels are plain ink, so that no mip level has a hole."""
        pixels = assemble(self.canvases)
        pixels[..., 3] = np.maximum(pixels[..., 3], pixels[WHITE[1], WHITE[0], 3])
        return pixels
