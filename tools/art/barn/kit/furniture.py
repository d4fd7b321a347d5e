"""The Harrows' furniture. Whatever stands against a wall has its back on z = 0."""

from functools import cache

import numpy as np
import shapely

from art.barn.kit import props
from art.barn.kit.rooms import CEILING, LINTEL
from art.barn.kit.shapes import block, mirrored, picture, pipe, tiled, timber, turned
from art.barn.kit.shell import door_frame
from art.barn.palette import CANDLE, NIGHT, PUMPKIN, STRAW, TAR, WHITEWASH, WOOD, ZINC
from art.modelling.mesh import Mesh, euler, join, lathe, wire
from art.scenery.kit import light
from art.scenery.kit.entrances import HOLE
from art.scenery.kit.shapes import flat, glowing, plate
from art.scenery.plan import Site

MAHOGANY, PLUSH = "#8a5048", "#4f9c84"
# The width, height and depth of each piece whose front is a picture, and the colour of its other sides.
CASES = {
    "dresser": (1.9, 2.3, 0.4, "#4f9ca0"),
    "preserves": (1.9, 2.3, 0.35, WOOD),
    "range": (1.7, 1.05, 0.6, "#4c4870"),
    "hearth": (1.6, 1.3, 0.45, "#b07a78"),
    "clock": (0.62, 2.3, 0.34, MAHOGANY),
    "piano": (1.7, 1.35, 0.5, MAHOGANY),
}


def case(site: Site, name: str) -> None:
    width, height, depth, colour = CASES[name]
    body = block(width, height, depth, colour, "timber").placed((0, 0, depth / 2))
    cornice = timber(
        (-width / 2 - 0.06, height, depth / 2), (width / 2 + 0.06, height, depth / 2), 0.09, colour, depth + 0.12
    )
    site.draw(name, join([body, cornice, picture(name, width, height).placed((0, 0, depth + 0.01))]))
    site.at(0, depth / 2).wall(width, depth, height)


def fireplace(site: Site) -> None:
    case(site, "hearth")
    site.at(0, 0.12, y=1.3).draw("chimney breast", block(1.3, CEILING - 1.3, 0.24, "#c09490", "stones"))
    light.flame(site.at(0, 0.55, y=0.08), 0.55)
    site.at(0, 0.8).pool(2.8)


def stove(site: Site) -> None:
    case(site, "range")
    flue = pipe([(0.5, 1.05, 0.25), (0.5, 2.3, 0.25), (0.25, 2.6, 0.2), (0.25, CEILING, 0.2)], 0.1, "#4c4870")
    pot = turned("0,0 0,.24 .34,.3 .38,.32 .36,0", "#e09858", "metal", 8).placed((-0.35, 1.1, 0.3))
    trotter = pipe([(-0.4, 1.4, 0.3), (-0.52, 1.75, 0.35), (-0.42, 1.9, 0.38)], 0.05, props.HOG)
    site.draw("supper", join([flue, pot, trotter]))
    site.at(0, 0.9).pool(2)


def portrait(site: Site, name: str, roll: float) -> None:
    site.at(0, 0.03).draw(name, picture(name, 0.8, 1.03), roll=roll)


def rug(site: Site, width: float) -> None:
    site.at(y=0.02, scale=width).draw("rug", flat(picture("rug", 1, 0.66)).placed((0, 0, 0.33)))


@cache
def _taper() -> Mesh:
    wax = timber((0, 0, 0), (0, 0.2, 0), 0.05, WHITEWASH)
    return join([wax, glowing(lathe([(0.2, 0), (0.24, 0.03), (0.34, 0)], 4)).having(colour=CANDLE)])


@cache
def _chandelier() -> Mesh:
    rim = [(0.5 * np.cos(a), 0, 0.5 * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 7)]
    chains = [wire([at, (0, 0.62, 0)], 0.007) for at in rim[:-1:2]]
    return join([*chains, *(join([timber(a, b, 0.07, WOOD), _taper().placed(a)]) for a, b in zip(rim, rim[1:]))])


def chandelier(site: Site, pool: float) -> None:
    """Candles on a cartwheel."""
    light.lamp(site.at(y=CEILING - 0.62), _chandelier())
    site.pool(pool)


@cache
def _chair() -> Mesh:
    legs = [timber((0.2, 0, z), (0.2, y, z - lean), 0.06, WOOD) for y, z, lean in ((0.45, 0.2, 0), (1.15, -0.2, 0.06))]
    slats = [timber((-0.2, y, -0.25), (0.2, y, -0.25), 0.1, WOOD, 0.03) for y in (0.75, 1.02)]
    return join([mirrored(join(legs)), timber((0, 0.43, 0), (0, 0.5, 0), 0.48, WOOD), *slats])


def chair(site: Site, fallen: bool = False) -> None:
    site.at(y=0.24 * fallen).draw("chair", _chair(), roll=88 * fallen)


def settee(site: Site) -> None:
    arm = block(0.24, 0.68, 0.8, PLUSH, "timber").placed((0.92, 0, 0.4))
    cushions = [block(0.78, 0.45, 0.7, PLUSH, "timber").placed((0.4, 0, 0.42))]
    cushions.append(block(0.8, 0.62, 0.22, PLUSH, "timber").placed((0.4, 0.42, 0.16), euler(-8)))
    site.draw("settee", mirrored(join([arm, *cushions])))
    site.at(0, 0.4).wall(2, 0.8, 0.7)


def table(site: Site, length: float, depth: float) -> None:
    """Along X, under a check cloth. Its top is 0.8 m up."""
    top = flat(tiled(shapely.box(-length / 2, -depth / 2, length / 2, depth / 2), "chequer", 0.45, 1))
    hems = [
        tiled(shapely.box(-across / 2, 0, across / 2, 0.225), "chequer", 0.45, 1)
        .placed((0, 0.575, out / 2))
        .placed(turn=euler(yaw=yaw))
        for yaw, across, out in ((0, length, depth), (90, depth, length), (180, length, depth), (270, depth, length))
    ]
    ring = [(x * length / 2, 0, z * depth / 2) for x, z in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    ink = [wire([a, b], 0.008).placed((0, y, 0)) for y in (0.575, 0.8) for a, b in zip(ring, ring[1:] + ring[:1])]
    legs = [timber((0, 0, 0), (0, 0.7, 0), 0.11, WOOD).placed(np.array(at) * 0.86) for at in ring]
    site.draw("table", join([join([top.placed((0, 0.8, 0)), *hems]).having(colour="#ffd890"), *ink, *legs]))
    site.prop(length, depth, 0.8)


def place_setting(site: Site) -> None:
    cob = turned("-.13,0 -.08,.04 .08,.04 .13,0", PUMPKIN, sides=5, ink=0.006).placed((0, 0.06, 0), euler(roll=90))
    site.draw("plate", join([turned("0,.12 .03,.2 .015,0", WHITEWASH, sides=8, ink=0.006), cob]))


def candlestick(site: Site) -> None:
    stem = turned("0,.09 .04,.025 .2,.025 .22,.06", STRAW, sides=5, ink=0.006)
    light.lamp(site, join([stem, _taper().placed((0, 0.22, 0))]))


def ham(site: Site) -> None:
    """A whole pig, on a hook in the ceiling."""
    site.draw("hook", wire([(0, CEILING, 0), (0, 2.3, 0)], 0.012))
    props.hung_pig(site.at(y=1.8, scale=0.9))


def hatch(site: Site, name: str) -> None:
    """A trapdoor to the cellar, thrown back. The site is where one who climbs out of it stands."""
    rim = door_frame(1, 1, 0.1, WOOD).placed(scale=(1, 1, 0.4))
    hollow = flat(join([plate(1, 1, "#000000").placed((0, 0, 0.01)), rim]))
    lid = block(1, 0.06, 1, WOOD, "boards").placed((1.15, 0.03, -0.5), euler(0, 8, 5))
    site.at(0, 0.5 - HOLE, y=0.02).draw("hatch", join([hollow, lid]))
    site.entrance(name, "ground")


def staircase(site: Site, run: float, length: float, depth: float, cupboard: float) -> None:
    """It climbs towards -X, with its face on z = 0. The thing `door` shuts the cupboard under it."""
    count = 12
    tread, riser = run / count, CEILING / count
    step = timber((0, 0, 0), (0, 0, -depth), riser, WOOD, tread + 0.02)
    spindle = timber((0, 0, 0), (0, 0.9, 0), 0.06, WHITEWASH)
    for i in range(count):
        site.at(-(i + 0.5) * tread, y=(i + 0.5) * riser).draw("stair", step)
        if i < 9:
            site.at(-(i + 0.5) * tread, -0.03, y=(i + 1) * riser).draw("spindle", spindle)
    side = shapely.Polygon([(0, 0), (-run, CEILING), (-length, CEILING), (-length, 0)])
    panelling = tiled(side - shapely.box(-cupboard - 0.6, -1, -cupboard + 0.6, LINTEL), "boards", 2)
    inside = join([plate(2.6, CEILING, NIGHT).placed((0, 0, 0.05 - depth)), door_frame(1.2, LINTEL, 0.13, WHITEWASH)])
    pieces = [
        panelling.having(colour=MAHOGANY),
        inside.placed((-cupboard, 0, 0)),
        plate(depth, CEILING, NIGHT).placed((-cupboard - 0.9, 0, -depth / 2), euler(yaw=90)),
        timber((0.1, -0.1, 0.07), (-run, CEILING - 0.02, 0.07), 0.36, WHITEWASH, 0.06),
        timber((0, 1, -0.03), (-run * 0.68, 1 + CEILING * 0.68, -0.03), 0.11, TAR),
        timber((0.05, 0, -0.03), (0.05, 1.2, -0.03), 0.17, WHITEWASH),
        turned("1.2,0 1.26,.1 1.36,.1 1.42,0", ZINC, sides=6).placed((0.05, 0, -0.03)),
    ]
    site.draw("staircase", join(pieces))
    site.wall_between(0, 1.3 - cupboard, -depth, 0, CEILING)
    site.wall_between(1.3 - cupboard, 0.65 - cupboard, -0.1, 0, CEILING)
    site.wall_between(-0.65 - cupboard, -length, -depth, 0, CEILING)
