"""Render art to tiles, and pack tiles into one texture that is safe to filter and mipmap."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from art.hud.drawing import Art, Box

WIDTH, HEIGHT = 4096, 2048
MARGIN = 3  # round every tile, so neighbours are twice this apart

Place = tuple[int, int]


@dataclass(frozen=True)
class Tile:
    image: Image.Image
    pivot: tuple[int, int]
    density: float  # pixels per unit of the art


def render(art: Art, density: float, view: Box | None = None) -> Tile:
    """The art's origin becomes the pivot. Without a view, the tile is the art and one clear pixel round it."""
    left, top, right, bottom = (edge * density for edge in view or art.bounds())
    clear = 0 if view else 1
    box = (math.floor(left) - clear, math.floor(top) - clear, math.ceil(right) + clear, math.ceil(bottom) + clear)
    return Tile(art.at(0, 0, density).image(box), (-box[0], -box[1]), density)


def padded(image: Image.Image) -> Image.Image:
    """Repeat the border into the margin, and give faint pixels the nearest colour, so filtering adds no fringe."""
    pixels = np.pad(np.asarray(image), ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), mode="edge")
    faint = pixels[..., 3] < 200  # their own colour is mostly rounding error, which would also swell the file
    rows, columns = ndimage.distance_transform_edt(faint, return_distances=False, return_indices=True)
    pixels[..., :3] = pixels[rows, columns, :3]
    return Image.fromarray(pixels)


def pack(tiles: dict[str, Tile]) -> tuple[Image.Image, dict[str, Place]]:
    """Tallest first, each tile goes as near the top as the skyline of those before it allows."""
    texture, places = Image.new("RGBA", (WIDTH, HEIGHT)), {}
    skyline = np.zeros(WIDTH, int)
    for name, tile in sorted(tiles.items(), key=lambda item: -item[1].image.height):
        image = padded(tile.image)
        tops = np.lib.stride_tricks.sliding_window_view(skyline, image.width).max(axis=1)
        x, y = int(tops.argmin()), int(tops.min())
        assert y + image.height <= HEIGHT, f"no room in the atlas for {name}"
        texture.paste(image, (x, y))
        skyline[x : x + image.width] = y + image.height
        places[name] = x + MARGIN, y + MARGIN
    return texture, places
