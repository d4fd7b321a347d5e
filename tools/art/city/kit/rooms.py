"""The shell of an interior: its floor, its ceiling, its walls, and the doorways in them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, join
from art.scenery.kit.shapes import ledge, picture, piece_of, plate, room
from art.scenery.plan import Site

THICKNESS, TILE, DADO = 0.2, 2.0, 1.0
# A closet's doorway takes one `door` thing. It is deep, so that a slanting look does not reach the back.
CLOSET_WIDTH, CLOSET_HEIGHT, CLOSET_DEPTH = 1.4, 2.3, 4.6


@dataclass(frozen=True)
class Decor:
    height: float
    wall: str
    dado: str
    stripe: str  # it glows, along the top of the dado


@cache
def _stretch(decor: Decor, width: float, foot: float) -> Mesh:
    """Up to a tile's width of wall, from `foot` to the ceiling."""
    courses = [(max(foot - y, 0), min(decor.height - y, TILE), y) for y in (0, TILE)]
    bricks = [
        piece_of("brick", (TILE, TILE), -width / 2, width / 2, low, high).placed((0, y, 0))
        for low, high, y in courses
        if high > low
    ]
    skirting = [ledge(width, DADO, 0.06, decor.dado), plate(width, 0.05, decor.stripe, True).placed((0, DADO, 0.02))]
    # The ceiling's squares may stop a little short of the wall.
    cornice = ledge(width, 0.12, 0.16, decor.dado).placed((0, decor.height - 0.1, 0))
    return join([join(bricks).having(colour=decor.wall), cornice, *(skirting if not foot else [])])


def wall(site: Site, length: float, decor: Decor, gaps: Sequence[tuple[float, float, float]] = ()) -> None:
    """Centred, with its face on z = 0. Each gap is a doorway's x, width and height, from left to right."""
    spans, left = [], -length / 2
    for x, width, head in gaps:
        spans += [(left, x - width / 2, 0.0), (x - width / 2, x + width / 2, head)]
        left = x + width / 2
    for x0, x1, foot in (*spans, (left, length / 2, 0.0)):
        count = math.ceil((x1 - x0) / TILE)
        for middle in np.linspace(x0, x1, 2 * count + 1)[1::2]:
            site.at(middle).draw("inner wall", _stretch(decor, round((x1 - x0) / count, 3), foot))
        if not foot:
            site.wall_between(x0, x1, 0, -THICKNESS, decor.height)


def slabs(middle: Site, width: float, depth: float, height: float, floor: str, ceiling: str) -> None:
    """The floor and the ceiling, in squares that run a little under the walls."""
    square = picture("paving", TILE, TILE, 3).placed((0, -TILE / 2, 0))
    xs, zs = (np.arange(count) * TILE - (count - 1) * TILE / 2 for count in np.ceil(np.array([width, depth]) / TILE))
    for x in xs:
        for z in zs:
            middle.at(x, z, y=-0.01).draw("floor", square.having(colour=floor), pitch=-90)
            middle.at(x, z, y=height).draw("ceiling", square.having(colour=ceiling), pitch=90)


def closet(site: Site, name: str, trim: str, clear: float) -> None:
    """A dark way in behind a gap in a wall. Zombies run `clear` metres into the room."""
    jambs = [ledge(0.22, CLOSET_HEIGHT, 0.2, trim).placed((x, 0, 0)) for x in (-0.71, 0.71)]
    lintel = ledge(1.64, 0.2, 0.22, trim).placed((0, 2.2, 0))
    site.draw("closet", join([room(CLOSET_WIDTH, CLOSET_HEIGHT, CLOSET_DEPTH), *jambs, lintel]))
    for side in (-1, 1):
        site.wall_between(side * CLOSET_WIDTH / 2, side * (CLOSET_WIDTH / 2 + THICKNESS), 0, -CLOSET_DEPTH, 3)
    site.at(0, -CLOSET_DEPTH - THICKNESS / 2).wall(CLOSET_WIDTH + 2 * THICKNESS, THICKNESS, 3)
    site.at(0, 0.55 - CLOSET_DEPTH).door(name, CLOSET_DEPTH - 0.55 + clear)
