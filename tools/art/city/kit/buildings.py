"""Shops with flats above them, stacked from storeys that many buildings share."""

import random
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, box, card, euler, join, lathe, sheet, wire
from art.modelling.palette import INK, shade, tint
from art.scenery.cells import CELLS
from art.scenery.kit import glazing, signs
from art.scenery.kit.shapes import IRON, NEON_LIME, NEON_PINK, NEON_TEAL, ledge, picture, piece_of, plate, room
from art.scenery.plan import Site

PLOT, GROUND_FLOOR, BAY, STOREY = 7.2, 4.0, 2.4, 3.0
DOOR_X, DOOR_WIDTH, DOOR_HEIGHT, DOOR_DEPTH = 2.2, 2.16, 2.75, 3.4
LURK = 2.25  # how far inside a doorway a zombie appears, out of sight of the street
MAUVE, TEAL, OCHRE, SLATE = "#a66e8f", "#66a7a9", "#b8926e", "#7f84bc"
WINDOWS = ("dark", "dark", "smashed", "smashed", "boarded", "lit", "blind")


@dataclass(frozen=True)
class Shop:
    name: str
    wall: str
    letters: str
    board: str
    display: str
    light: str = "#ffffff"  # of a lit display, or of the paint on a shutter
    scrawl: str = ""
    neon: bool = False
    failing: str = ""  # the letters that flicker


PAWN = Shop("PAWN-GUNS", MAUVE, "#e6c56a", "#2b2444", "shutter", NEON_LIME, "NO CURE")
DINER = Shop("DINER", TEAL, NEON_TEAL, "#27304f", "lit", "#ffb64e", neon=True, failing="N")
LIQUOR = Shop("LIQUOR", MAUVE, NEON_PINK, "#2a1f42", "boarded", neon=True, failing="LIQUOR")
LAUNDRY = Shop("LAUNDRY", TEAL, "#27304f", "#cfd9c6", "shutter", scrawl="GO BACK")
DRUGS = Shop("DRUGS", MAUVE, "#f1e6cb", "#2c7a78", "shelves", "#5fd7c3")
MEATS = Shop("MEATS", TEAL, "#2b2444", "#d9b07a", "boarded")
RECORDS = Shop("RECORDS", SLATE, NEON_LIME, "#22203c", "lit", "#b9dc6a", neon=True, failing="O")
BARBER = Shop("BARBER", OCHRE, "#f1e6cb", "#3a3f7a", "shutter", NEON_PINK, "THEY LIED")
FLORIST = Shop("FLOWERS", SLATE, "#b8ecff", "#27304f", "shelves", "#8fc4f0", neon=True, failing="F")
FUNERALS = Shop("FUNERALS", OCHRE, "#cfd9c6", "#1c1533", "shutter", scrawl="SOLD OUT")


def bay(wall: str, state: str | None, sills: bool = True) -> Mesh:
    """One window in its stretch of wall, or the place for one. Without sills it is for walls only seen from afar."""
    pieces = [picture("masonry", BAY, STOREY).having(colour=wall)]
    if state:
        pieces.append(picture(f"window {state}", 1.3, 1.8).placed((0, 0.65, 0.03)))
    if sills:
        trim = tint(wall, 0.25)
        pieces += [
            ledge(1.55, 0.13, 0.34, trim).placed((0, 0.53, 0)),
            ledge(1.5, 0.18, 0.24, shade(trim, 0.15)).placed((0, 2.45, 0)),
        ]
    return join(pieces)


def pier(height: float, colour: str) -> Mesh:
    edges = [wire([(x, 0, z), (x, height, z)], 0.015) for x in (-0.17, 0.17) for z in (0.02, 0.16)]
    return join([box(0.34, height, 0.32, colour, ink=0), *edges])


def _shell(height: float, wall: str, side: Mesh) -> Mesh:
    """Everything of one floor but its front."""
    return join(
        [
            *(side.placed((s * PLOT / 2, 0, -PLOT / 2), euler(yaw=s * 90)) for s in (-1, 1)),
            plate(PLOT, height, shade(wall, 0.1)).placed((0, 0, -PLOT), euler(yaw=180)),
            pier(height, shade(wall, 0.15)).placed((PLOT / 2 - 0.16, 0, 0)),
            wire([(-PLOT / 2, 0, 0), (-PLOT / 2, height, 0)], 0.02),
        ]
    )


@cache
def _storey(wall: str, variant: int, glazed: bool) -> Mesh:
    rng = random.Random(f"{wall} {variant}")
    front, side = (
        join([bay(wall, rng.choice(WINDOWS) if glass else None, sills).placed((x, 0, 0)) for x in (-BAY, 0, BAY)])
        for glass, sills in ((glazed, True), (True, False))
    )
    return join([front, _shell(STOREY, wall, side)])


@cache
def _cornice(wall: str) -> Mesh:
    return join(
        [
            box(PLOT + 0.2, 0.3, PLOT + 0.4, wall, ink=0.015).placed((0, -0.2, 0.1 - PLOT / 2)),
            box(PLOT + 0.5, 0.25, 1.2, tint(wall, 0.25), ink=0.02).placed((0, 0.1, 0)),
        ]
    )


@cache
def _ground_floor(wall: str, way: int, is_open: bool) -> Mesh:
    """`way` is the side that the door is on: 1 for the right, seen from the street."""
    x0, x1 = way * DOOR_X - DOOR_WIDTH / 2, way * DOOR_X + DOOR_WIDTH / 2
    spans = ((-PLOT / 2, x0, 0), (x0, x1, DOOR_HEIGHT), (x1, PLOT / 2, 0))
    front = [piece_of("plinth", (PLOT, GROUND_FLOOR), a, b, foot, GROUND_FLOOR) for a, b, foot in spans]
    door = doorway(DOOR_WIDTH, DOOR_HEIGHT) if is_open else picture("shop door", DOOR_WIDTH, DOOR_HEIGHT, 2)
    return join(
        [
            join(front).having(colour=wall),
            door.placed((way * DOOR_X, 0, 0)),
            ledge(PLOT, 0.2, 0.5, tint(wall, 0.25)).placed((0, GROUND_FLOOR - 0.05, 0)),
            _shell(GROUND_FLOOR, wall, picture("plinth", PLOT, GROUND_FLOOR, 3).having(colour=wall)),
        ]
    )


def _door_frame(width: float, height: float) -> Mesh:
    edge = np.array([(-width / 2, 0), (-width / 2, height), (width / 2, height), (width / 2, 0)])
    return signs.coats(signs.stroke(edge, 0.1, INK))


def doorway(width: float, height: float) -> Mesh:
    return join([room(width, height, DOOR_DEPTH), _door_frame(width, height)])


def hollow_walls(site: Site, width: float, depth: float, height: float, x: float, opening: float) -> None:
    """The boxes of a block behind z = 0 that has a doorway at `x`."""
    site.wall_between(-width / 2, x - opening / 2, 0, -depth, height)
    site.wall_between(x + opening / 2, width / 2, 0, -depth, height)
    site.wall_between(x - opening / 2, x + opening / 2, -DOOR_DEPTH, -depth, height)


@cache
def _name(shop: Shop) -> Mesh:
    width = min(len(shop.name) * 0.85, 5.8)
    return signs.text(shop.name, width, 0.54, shop.letters, shop.neon, failing=shop.failing).placed((0, 0.22, 0))


@cache
def _fascia(shop: Shop) -> Mesh:
    border = [signs.frame(6.5, 0.98, inset, weight, INK) for inset, weight in ((0, 0.07), (0.11, 0.02))]
    return signs.coats(plate(6.5, 0.98, shop.board), join(border if shop.neon else [*border, _name(shop)]))


@cache
def _shut_display(shop: Shop) -> Mesh:
    glass = picture(f"display {shop.display}", 4.1, 2.35, 3)
    if shop.scrawl:
        return signs.coats(glass, signs.sprayed(shop.scrawl, 3.4, 0.85, shop.light).placed((0, 0.75, 0)))
    return signs.coats(glass)


def _shopfront(site: Site, shop: Shop, way: int) -> None:
    site.at(y=2.92).draw("fascia", _fascia(shop))
    if shop.neon:
        signs.hang(site.at(0, 0.05, y=2.92), _name(shop))
    window = site.at(-way * 1.15, y=0.4)
    if shop.display in ("lit", "shelves"):
        glazing.display(window, shop.display, 4.1, 2.35, shop.light)
    else:
        window.draw("display", _shut_display(shop))


def building(site: Site, shop: Shop, storeys: int, door: tuple[str, float] | None = None, way: int = 1) -> None:
    """Its front is on z = 0. `door` opens the doorway to zombies: its name, and how far they walk straight."""
    height, rng = GROUND_FLOOR + storeys * STOREY, site.dice()
    site.draw("ground floor", _ground_floor(shop.wall, way, door is not None))
    _shopfront(site, shop, way)
    for level in range(storeys):
        site.at(y=GROUND_FLOOR + level * STOREY).draw("storey", _storey(shop.wall, rng.randrange(3), level > 0))
    for x in (-BAY, 0, BAY):
        glazing.sash(site.at(x, y=GROUND_FLOOR + 0.65), rng.choice(WINDOWS + ("lit",)))
    site.at(y=height).draw("cornice", _cornice(shop.wall))
    if door:
        hollow_walls(site, PLOT, PLOT, height, way * DOOR_X, DOOR_WIDTH)
        site.at(way * DOOR_X, -LURK).door(*door)
    else:
        site.at(0, -PLOT / 2).wall(PLOT, PLOT, height)


def blank_block(site: Site, width: float, depth: float, height: float) -> None:
    """Closes the play area where the rail never looks. Its front is on z = 0."""
    site.at(0, -depth / 2).draw("block", box(width, height, depth, shade(MAUVE, 0.2), ink=0))
    site.at(0, -depth / 2).wall(width, depth, height)


@cache
def _landing() -> Mesh:
    pieces = [ledge(4, 0.08, 1.1, IRON).placed((0, 0, 0.55))]
    rail = np.array([(-2, 0, 0), (-2, 0, 1.1), (2, 0, 1.1), (2, 0, 0)])
    for a, b in zip(rail, rail[1:]):
        pieces.append(wire([a + (0, 0.95, 0), b + (0, 0.95, 0)], 0.03))
        posts = np.linspace(a, b, round(np.linalg.norm(b - a) / 0.36), endpoint=False)
        pieces += [wire([p, p + (0, 0.95, 0)], 0.012) for p in posts]
    return join(pieces + [wire([(x, 0, 1.05), (x, -0.8, 0)], 0.025) for x in (-1.9, 1.9)])


@cache
def _flight(way: int) -> Mesh:
    foot, head = np.array([-1.4 * way, 0, 0.4]), np.array([1.3 * way, STOREY, 0.4])
    rails = [wire([foot + (0, up, out), head + (0, up, out)], 0.03) for up, out in ((0, 0), (0, 0.6), (0.8, 0.6))]
    return join(rails + [wire([p, p + (0, 0, 0.6)], 0.035) for p in np.linspace(foot, head, 11)])


def fire_escape(site: Site, storeys: int) -> None:
    for level in range(storeys):
        floor = site.at(y=GROUND_FLOOR + 0.4 + level * STOREY)
        floor.draw("landing", _landing())
        if level < storeys - 1:
            floor.draw("flight", _flight((-1) ** level))


def awning(site: Site) -> None:
    rows = ((2.3, 1.3), (2.55, 1.28), (2.95, 0))
    grid = [[(x, y - 0.03 * x * (z > 0), z) for x in np.linspace(-3.3, 1, 7)] for y, z in rows]
    site.draw("awning", sheet(grid, CELLS["awning"], t=(0, 0.35, 1)).two_sided())


def shell_hole(site: Site) -> None:
    site.at(0, 0.2).draw("shell hole", card(3.2, 3, CELLS["hole"]))


@cache
def _ruin() -> Mesh:
    rng, pieces, steps = random.Random(3), [], 9
    for i in range(steps):
        x, tall = (i + 0.5) / steps * 7 - 3.5, 5 * (1 - i / steps) ** 1.4 * rng.uniform(0.7, 1.1)
        tip = (x + rng.uniform(-0.4, 0.6), tall + rng.uniform(0.6, 1.2), 0)
        pieces += [
            box(7 / steps, tall, 0.4, shade(MAUVE, 0.25), ink=0).placed((x, 0, 0)),
            wire([(x, tall, 0), (x + 0.1, tall + 0.5, 0), tip], 0.02),
        ]
    return join(pieces)


def ruin(site: Site) -> None:
    """What is left of an upper floor: a stepped, broken wall with bars sticking out."""
    site.draw("ruin", _ruin())


def water_tower(site: Site) -> None:
    tank = lathe([(2, 0), (2, 1.5), (4.6, 1.45), (4.6, 1.7), (5.7, 0)], 10, CELLS["drum"]).having(colour="#504868")
    legs = [
        wire([(x, 0, z), (x * lean, 2, z * 0.9)], 0.05) for x in (-1.2, 1.2) for z in (-1, 1) for lean in (0.9, -0.9)
    ]
    site.draw("water tower", join([tank.inked(0.03), *legs]))


def hall(site: Site, size: tuple[float, float, float], wall: str, x: float, opening: float) -> None:
    """A ground floor whose wide doorway at `x` faces the player: the room behind is wider, to hide zombies in.

    `size` is its width, its depth and the height of the whole building.
    """
    width, depth, height = size
    left, right, head, inside = x - opening / 2, x + opening / 2, 3.0, 5.0
    for x0, x1, foot in ((-width / 2, left, 0), (left, right, head), (right, width / 2, 0)):
        count = int(np.ceil((x1 - x0) / PLOT))
        span = (x1 - x0) / count
        stretch = piece_of("plinth", (PLOT, GROUND_FLOOR), -span / 2, span / 2, foot, GROUND_FLOOR)
        for i in range(count):
            site.at(x0 + span * (i + 0.5)).draw("hall front", stretch.having(colour=wall))
        if not foot:
            site.wall_between(x0, x1, 0, -0.2, height)
    site.at(0, -0.02).draw("hall", room(width - 0.4, head + 0.2, inside))
    site.at(x).draw("door frame", _door_frame(opening, head))
    for side in (-1, 1):
        flank = picture("plinth", depth, GROUND_FLOOR, 2).having(colour=wall)
        site.at(side * width / 2, -depth / 2, side * 90).draw("hall side", flank)
        site.wall_between(side * width / 2, side * (width / 2 - 0.2), 0, -inside, height)
    site.wall_between(-width / 2, width / 2, -inside, -depth, height)
