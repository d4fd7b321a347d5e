"""The atlas: a page for each boss, on which its paintings find their own places."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from art.modelling.brush import ATLAS_SIZE, Canvas, Cell, assemble
from art.modelling.mesh import WHITE

GRID = 16  # texels; cells on this grid keep apart in the first few mipmaps
PAGE_HEIGHT = 672
Bounds = tuple[float, float, float, float]
Painter = Callable[[Canvas], None]


@dataclass
class Painting:
    """Drawn in centimetres. It is thrown onto a shape from the front, or else wrapped round it."""

    cell: Cell
    bounds: Bounds
    ground: str
    painter: Painter
    wrapped: bool
    glow: bool

    def canvas(self) -> Canvas:
        canvas = Canvas(self.cell, self.bounds, self.ground, self.glow)
        self.painter(canvas)
        return canvas


class Page:
    def __init__(self, number: int) -> None:
        self.top = number * PAGE_HEIGHT
        self.skyline = np.zeros(ATLAS_SIZE // GRID, int)
        self.paintings: list[Painting] = []

    def painting(
        self, bounds: Bounds, ground: str, texels: float = 3, wrapped: bool = False, glow: bool = False
    ) -> Callable[[Painter], Painting]:
        """Turns a painter into a painting with so many `texels` to the centimetre."""
        left, bottom, right, top = bounds
        cell = self._room(*(max(2, round(side * texels / GRID)) for side in (right - left, top - bottom)))

        def hang(painter: Painter) -> Painting:
            self.paintings.append(Painting(cell, bounds, ground, painter, wrapped, glow))
            return self.paintings[-1]

        return hang

    def _room(self, width: int, height: int) -> Cell:
        floors = np.lib.stride_tricks.sliding_window_view(self.skyline, width).max(1)
        x, y = int(floors.argmin()), int(floors.min())
        if (y + height) * GRID > PAGE_HEIGHT:
            raise ValueError("the page is full: paint the tallest first, or with fewer texels")
        self.skyline[x : x + width] = y + height
        return x * GRID, self.top + y * GRID, width * GRID, height * GRID


def paint_atlas(pages: Sequence[Page]) -> np.ndarray:
    canvases = [painting.canvas() for page in pages for painting in page.paintings]
    return assemble([*canvases, Canvas(WHITE, (0, 0, 1, 1), "#ffffff")])
