"""The brick backs of buildings, in panels narrow enough to step in and out along an alley."""

from functools import cache

from art.city.kit.buildings import DOOR_DEPTH, GROUND_FLOOR, LURK, STOREY, WINDOWS, doorway, hollow_walls
from art.modelling.mesh import Mesh, box, euler, join, wire
from art.modelling.palette import shade, tint
from art.scenery.kit import glazing
from art.scenery.kit.shapes import ledge, picture, piece_of
from art.scenery.plan import Site

PANEL, THICKNESS, OPENING, HEADROOM = 3.56, 1.4, 2.16, 2.7
TILE = (PANEL / 2, 2.0)


def _bricks(x0: float, x1: float, y0: float, y1: float) -> Mesh:
    """Any part of a wall whose tiles meet at the origin."""
    width, height = TILE
    tiles = []
    for x in (-width / 2, width / 2):
        for y in (0, height):
            left, right = max(x0 - x, -width / 2), min(x1 - x, width / 2)
            foot, head = max(y0 - y, 0), min(y1 - y, height)
            if right > left and head > foot:
                tiles.append(piece_of("brick", TILE, left, right, foot, head).placed((x, y, 0)))
    return join(tiles)


def _ends(height: float, colour: str) -> Mesh:
    end = _bricks(0, THICKNESS, 0, height).placed((-THICKNESS / 2, 0, 0)).having(colour=colour)
    faces = [end.placed((s * PANEL / 2, 0, -THICKNESS / 2), euler(yaw=s * 90)) for s in (-1, 1)]
    return join(faces + [wire([(s * PANEL / 2, 0, 0), (s * PANEL / 2, height, 0)], 0.012) for s in (-1, 1)])


@cache
def _ground_floor(colour: str, is_open: bool, is_blind: bool = True) -> Mesh:
    half, jamb = PANEL / 2, OPENING / 2
    spans = ((-half, -jamb, 0), (-jamb, jamb, HEADROOM), (jamb, half, 0)) if is_open else ((-half, half, 0),)
    pieces = [
        *(_bricks(x0, x1, foot, GROUND_FLOOR).having(colour=colour) for x0, x1, foot in spans),
        *(
            ledge(x1 - x0, 0.4 if foot == 0 else 0.26, 0.12, "#8688a8").placed(((x0 + x1) / 2, foot, 0))
            for x0, x1, foot in spans
        ),
        ledge(PANEL, 0.16, 0.24, tint(colour, 0.2)).placed((0, GROUND_FLOOR - 0.08, 0)),
        _ends(GROUND_FLOOR, colour),
    ]
    return join(pieces + [doorway(OPENING, HEADROOM)] * (is_open and is_blind))


@cache
def _storey(colour: str) -> Mesh:
    tiles = [picture("brick", PANEL / 2, STOREY / 2).placed((x * PANEL / 4, y, 0)) for x in (-1, 1) for y in (0, 1.5)]
    sills = [ledge(1.55, 0.15, 0.3, tint(colour, 0.3)).placed((0, y, 0)) for y in (0.5, 2.45)]
    return join([join(tiles).having(colour=colour), *sills, _ends(STOREY, colour)])


def _upper_floors(site: Site, colour: str, storeys: int) -> None:
    height, rng = GROUND_FLOOR + storeys * STOREY, site.dice()
    for level in range(storeys):
        floor = site.at(y=GROUND_FLOOR + level * STOREY)
        floor.draw("brick storey", _storey(colour))
        if level:
            floor.at(0, 0.025, y=0.65).draw("window", picture(f"window {rng.choice(WINDOWS)}", 1.3, 1.8))
        else:
            glazing.sash(floor.at(y=0.65), rng.choice(WINDOWS))
    coping = box(PANEL, 0.22, THICKNESS + 0.3, shade(colour, 0.2), ink=0.015)
    site.at(0, -THICKNESS / 2, y=height).draw("coping", coping)


def panel(site: Site, colour: str, storeys: int, door: tuple[str, float] | None = None) -> None:
    """Its face is on z = 0. `door` opens a passage to zombies: its name, and how far they walk straight."""
    height = GROUND_FLOOR + storeys * STOREY
    site.draw("brick wall", _ground_floor(colour, door is not None))
    _upper_floors(site, colour, storeys)
    if door:
        hollow_walls(site, PANEL, DOOR_DEPTH + 1, height, 0, OPENING)
        site.at(0, -LURK).door(*door)
    else:
        site.at(0, -THICKNESS / 2).wall(PANEL, THICKNESS, height)


def passage(site: Site, colour: str, storeys: int, depth: float) -> None:
    """A panel whose doorway leads through to a room, `depth` metres behind its face."""
    site.draw("brick wall", _ground_floor(colour, True, False))
    _upper_floors(site, colour, storeys)
    count = int(depth / PANEL * 2) + 1
    step = depth / count
    lining = _bricks(0, step, 0, HEADROOM).placed((-step / 2, 0, 0)).having(colour=colour)
    slab = picture("paving", OPENING, step, 2).placed((0, -step / 2, 0))
    for i in range(count):
        middle = site.at(0, -(i + 0.5) * step)
        for side in (-1, 1):
            middle.at(side * OPENING / 2, 0, -side * 90).draw("passage", lining)
        middle.at(y=0.002).draw("passage floor", slab, pitch=-90)
        middle.at(y=HEADROOM).draw("passage ceiling", slab, pitch=90)
    for side in (-1, 1):
        site.at(side * (OPENING / 2 + 0.06)).draw("jamb", ledge(0.14, HEADROOM, 0.16, "#8688a8"))
        site.wall_between(side * OPENING / 2, side * PANEL / 2, 0, -depth, GROUND_FLOOR + storeys * STOREY)


def steel_door(site: Site) -> None:
    surround = box(1.36, 2.33, 0.16, "#8688a8", ink=0.01)
    site.draw("steel door", join([surround, picture("steel door", 1.1, 2.2, 2).placed((0, 0.02, 0.1))]))
