"""Render art to tiles, and pack tiles into one texture that is safe to filter and mipmap."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.hud.drawing import Art, Box

WIDTH, HEIGHT = 4096, 3072
MARGIN = 3  # round every tile, so neighbours are twice this apart

Place = tuple[int, int]
Room = tuple[int, int, int, int]  # left, top, right, bottom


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
    """Repeat the border into the margin, so that filtering does not fade a tile that is drawn to its edge."""
    return Image.fromarray(np.pad(np.asarray(image), ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), mode="edge"))


def around(room: Room, taken: Room) -> list[Room]:
    """The largest rectangles of a room that are still free. They overlap."""
    left, top, right, bottom = room
    if taken[0] >= right or taken[1] >= bottom or taken[2] <= left or taken[3] <= top:
        return [room]
    sides = (
        (left, top, taken[0], bottom),
        (left, top, right, taken[1]),
        (taken[2], top, right, bottom),
        (left, taken[3], right, bottom),
    )
    return [side for side in sides if side[0] < side[2] and side[1] < side[3]]


def holds(outer: Room, inner: Room) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]


def pack(tiles: dict[str, Tile], size: tuple[int, int] = (WIDTH, HEIGHT)) -> tuple[Image.Image, dict[str, Place]]:
    """Largest first, each tile goes in the highest free rectangle that has room for it."""
    texture, places = Image.new("RGBA", size), {}
    rooms: set[Room] = {(0, 0, *size)}
    for name, tile in sorted(tiles.items(), key=lambda item: -math.prod(item[1].image.size)):
        image = padded(tile.image)
        corners = [(r[1], r[0]) for r in rooms if r[2] - r[0] >= image.width and r[3] - r[1] >= image.height]
        assert corners, f"no room in the atlas for {name}"
        y, x = min(corners)
        texture.paste(image, (x, y))
        places[name] = x + MARGIN, y + MARGIN
        rooms = {rest for room in rooms for rest in around(room, (x, y, x + image.width, y + image.height))}
        rooms = {room for room in rooms if not any(other != room and holds(other, room) for other in rooms)}
    return texture, places
