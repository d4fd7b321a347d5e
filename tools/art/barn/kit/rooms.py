"""The walls, floors and ceilings of the farmhouse's ground floor."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from art.barn.kit.shapes import mirrored, picture, tiled, timber
from art.barn.kit.shell import door_frame
from art.barn.palette import TAR, WHITEWASH, WOOD
from art.modelling.mesh import Mesh, euler, join, wire
from art.scenery.kit import glazing
from art.scenery.kit.entrances import WALL_FACE
from art.scenery.kit.shapes import fan, flat
from art.scenery.plan import Site

# Metres: the floor over the ground, the ceiling over the floor, and the top of the walls over the ground.
DECK, CEILING, STOREY = 0.6, 3.0, 3.75
# A doorway fits the thing `double-door`, and is a little wider in the map, so that the camera can pass.
DOORWAY, LINTEL, ELBOW_ROOM = 1.8, 2.2, 0.05
LINING, DADO = 0.15, 0.9
SIDING = ("clapboard", "#c4c0dc")


@dataclass(frozen=True)
class Decor:
    """Each is a picture, the metres across it, and its colour."""

    upper: tuple[str, float, str]
    lower: tuple[str, float, str]
    floor: tuple[str, float, str]


def _papered(outline: BaseGeometry, paper: tuple[str, float, str]) -> Mesh:
    name, size, colour = paper
    return tiled(outline, name, size, max(round(size / 1.2), 1)).having(colour=colour)


def _face(runs: list[tuple[float, float]], hole: BaseGeometry, decor: Decor | None) -> Mesh:
    """One side of a wall, from the floor up. With no decor it is the outside."""
    left, right = runs[0][0], runs[-1][1]
    if decor is None:
        outside = shapely.box(left, 0, right, STOREY) - shapely.affinity.translate(hole, 0, DECK)
        return tiled(outside, SIDING[0]).having(colour=SIDING[1]).placed((0, -DECK, 0))
    pieces = [
        _papered(shapely.box(left, DADO, right, CEILING) - hole, decor.upper),
        _papered(shapely.box(left, 0, right, DADO) - hole, decor.lower),
        timber((left, CEILING - 0.08, 0), (right, CEILING - 0.08, 0), 0.16, WHITEWASH),
        *(wire([(x, 0, 0.01), (x, CEILING, 0.01)], 0.012) for x in (left + LINING, right - LINING)),
    ]
    for y, width in ((0.08, 0.16), (DADO, 0.1)):
        pieces += [timber((a, y, 0), (b, y, 0), width, WHITEWASH, 0.07) for a, b in runs]
    return join(pieces).placed((0, 0, LINING))


def wall(site: Site, length: float, front: Decor | None, back: Decor | None, doorway: float | None = None) -> None:
    """It runs along +X from a site on the floor, and may have a doorway so many metres along."""
    hole, runs = shapely.Polygon(), [(0.0, length)]
    if doorway is not None:
        left, right = doorway - DOORWAY / 2, doorway + DOORWAY / 2
        hole, runs = shapely.box(left, 0, right, LINTEL), [(0, left), (right, length)]
        site.at(doorway).draw("door frame", door_frame(DOORWAY, LINTEL, 0.16, WHITEWASH).placed(scale=(1, 1, 2.4)))
    site.draw("wall", join([_face(runs, hole, front), _face(runs, hole, back).placed(scale=(1, 1, -1))]))
    for a, b in runs:
        site.wall_between(a + ELBOW_ROOM * (a > 0), b - ELBOW_ROOM * (b < length), -LINING, LINING, STOREY)


def room(middle: Site, width: float, depth: float, decor: Decor) -> None:
    """Its floor, and its ceiling with the joists."""
    area = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
    middle.at(y=0.01).draw("floor", flat(_papered(area, decor.floor)))
    # It runs under the walls, or rounding would leave a crack in each doorway.
    middle.floor(width + LINING, depth + LINING)
    middle.at(y=CEILING).draw("ceiling", _papered(area, ("boards", 3, "#a890a8")).placed(turn=euler(90)))
    count = round(width / 1.9)
    for x in (np.arange(1, count) / count - 0.5) * width:
        joist = timber((0, 0, 0.1 - depth / 2), (0, 0, depth / 2 - 0.1), 0.18, WOOD)
        middle.at(x, y=CEILING - 0.08).draw("joist", joist)


@cache
def _window(curtains: str) -> Mesh:
    frame = door_frame(1.34, 1.52, 0.12, WHITEWASH)
    sill = timber((-0.9, -0.04, 0.05), (0.9, -0.04, 0.05), 0.1, WHITEWASH, 0.26)
    hem = [(0.62, 1.8, 0.08), (0.8, 1.1, 0.08), (0.92, 0.55, 0.08), (0.82, -0.3, 0.08), (0.98, -0.18, 0.08)]
    outline = [(1.12, 1.8, 0.08), *hem, (1.12, -0.35, 0.08)]
    folds = [wire([(x, 1.8, 0.09), (x * 0.4 + 0.64, 0.55, 0.09)], 0.006) for x in (0.8, 0.97)]
    drape = join([fan(outline).having(colour=curtains), wire([*outline, outline[0]], 0.008), *folds])
    rod = timber((-1.2, 1.82, 0.1), (1.2, 1.82, 0.1), 0.07, TAR)
    return join([picture("moonlit", 1.34, 1.52).placed((0, 0, 0.02)), frame, sill, mirrored(drape), rod])


def window(site: Site, name: str, curtains: str) -> None:
    """On a wall's middle line, facing into the room. The thing `shutters` fits over it."""
    site.at(0, LINING, y=0.85).draw("window", _window(curtains))
    site.at(0, LINING + WALL_FACE).entrance(name, "window")
    glazing.sash(site.at(yaw=180, y=0.85), "smashed", 1.1, 1.5)


def breach(site: Site, name: str) -> None:
    """A hole in the ceiling, over where one lands."""
    site.at(0, -0.8, y=CEILING - 0.02).draw("breach", picture("laths", 1.6, 1.6).placed(turn=euler(90)))
    site.entrance(name, "above")
