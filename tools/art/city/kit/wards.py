"""The hospital's walls, spelt out a bay at a time, and the huts on its roofs."""

from collections.abc import Mapping
from functools import cache
from itertools import groupby

from art.city.kit.buildings import BAY, DOOR_DEPTH, DOOR_HEIGHT, DOOR_WIDTH, STOREY, WINDOWS, bay, doorway, hollow_walls
from art.modelling.mesh import Mesh, box, join, wire
from art.modelling.palette import shade, tint
from art.scenery.kit.shapes import ledge, picture, piece_of
from art.scenery.plan import Site

ICE, MINT = "#8c9cc0", "#7fb8b0"
THICKNESS, LURK = DOOR_DEPTH + 1, 2.6
WINDOW, BLANK, DOOR, GAP = "w", "-", "D", " "


@cache
def window(colour: str, state: str | None) -> Mesh:
    return bay(colour, state, sills=state is not None)


def _pierced(name: str, size: tuple[float, float], opening: tuple[float, float], colour: str) -> Mesh:
    """A wall with a doorway in its middle."""
    half, jamb = size[0] / 2, opening[0] / 2
    spans = ((-half, -jamb, 0), (-jamb, jamb, opening[1]), (jamb, half, 0))
    front = join([piece_of(name, size, x0, x1, foot, size[1]) for x0, x1, foot in spans])
    return join([front.having(colour=colour), doorway(*opening)])


def _walls(site: Site, rows: list[str]) -> None:
    """The ground has one height at each spot, so a bay with a way through it is open all the way down."""
    x, height = -len(rows[0]) * BAY / 2, len(rows) * STOREY
    for way, bays in groupby(zip(*rows), lambda column: DOOR if DOOR in column else GAP if GAP in column else BLANK):
        width = len(list(bays)) * BAY
        if way != GAP:
            site.wall_between(x, x + width, -DOOR_DEPTH * (way == DOOR), -THICKNESS, height)
        x += width


def facade(site: Site, rows: list[str], colour: str, doors: Mapping[str, float] | None = None) -> None:
    """Centred on z = 0, with a row for each storey from the top down.

    `doors` names each DOOR in reading order, with how far zombies walk straight.
    """
    rng, width, unused = site.dice(), len(rows[0]) * BAY, list((doors or {}).items())
    for level, row in zip(range(len(rows) - 1, -1, -1), rows):
        floor = site.at(y=level * STOREY)
        for i, mark in enumerate(row):
            place = floor.at((i + 0.5) * BAY - width / 2)
            if mark == DOOR:
                place.draw("ward door", _pierced("masonry", (BAY, STOREY), (DOOR_WIDTH, DOOR_HEIGHT), colour))
                place.at(0, -LURK).door(*unused.pop(0))
                if level:
                    place.at(0, -DOOR_DEPTH / 2).floor(BAY, DOOR_DEPTH)
            elif mark != GAP:
                place.draw("ward", window(colour, rng.choice(WINDOWS + ("lit",) * 3) if mark == WINDOW else None))
        if level and GAP not in row:
            floor.at(y=-0.2).draw("string course", ledge(width, 0.2, 0.3, tint(colour, 0.4)))
    site.at(0, -0.3, y=len(rows) * STOREY).draw("coping", box(width, 0.4, 1.3, tint(colour, 0.25), ink=0.02))
    _walls(site, rows)


def hut(site: Site, width: float, height: float, opening: tuple[float, float], door: tuple[str, float]) -> None:
    """A stairhead, with its doorway on z = 0. `door` is its name, and how far zombies walk straight."""
    corners = [wire([(s * width / 2, 0, 0), (s * width / 2, height, 0)], 0.02) for s in (-1, 1)]
    site.draw("hut", join([_pierced("plinth", (width, height), opening, ICE), *corners]))
    for side in (-1, 1):
        flank = picture("plinth", THICKNESS, height, 3).having(colour=ICE)
        site.at(side * width / 2, -THICKNESS / 2, side * 90).draw("hut side", flank)
    lid = box(width + 0.5, 0.3, THICKNESS + 0.5, shade(ICE, 0.3), ink=0.02)
    site.at(0, -THICKNESS / 2, y=height).draw("hut roof", lid)
    hollow_walls(site, width, THICKNESS, height, 0, opening[0])
    site.at(0, -LURK).door(*door)
