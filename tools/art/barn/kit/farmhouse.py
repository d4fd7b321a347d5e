"""The farmhouse, with its raised porch. The site is on the ground, at the middle of its front wall."""

import numpy as np
import shapely

from art.barn.kit import fences, lights, plants, props
from art.barn.kit.rooms import DECK, SIDING, STOREY
from art.barn.kit.shapes import block, mirrored, reverse, tiled, timber
from art.barn.kit.shell import Shell, braced_door
from art.barn.palette import AMBER, BOTTLE, SLATE, STONE, TAR, WHITEWASH, WOOD
from art.modelling.mesh import Mesh, euler, join, wire
from art.modelling.palette import RED
from art.scenery.kit import entrances, glazing, signs
from art.scenery.kit.shapes import flat
from art.scenery.plan import Site

HALF, DEPTH, EAVE = 6.0, 7.0, 5.7
PORCH, STEPS, STAIR = 2.6, 1.5, 1.4  # the porch's depth, and the steps' run and half width
# Along X: the far end of the wing that runs behind the house, and its door.
WING, BACK_DOOR, STOOP = -16.5, -14.0, 1.8


def _body(site: Site) -> None:
    """All that is over the ground floor, whose walls come with its rooms."""
    below = shapely.box(-30, -1, 30, STOREY)
    main = Shell(f"{DEPTH / 2},{EAVE} 0,8", 2 * HALF, SIDING, ("shingles", SLATE))
    site.at(HALF, -DEPTH / 2, 90).draw("farmhouse", main.mesh(below, below, below))
    wing = Shell(f"{DEPTH / 2},{STOREY + 0.5} 0,6.4", HALF - WING, SIDING, ("shingles", SLATE))
    site.at(HALF, -1.5 * DEPTH, 90).draw("wing", wing.mesh(below, below, below))
    gable = Shell("1.9,2 0,4.3", 3.6, ("shingles", "#6fa89c"), ("shingles", SLATE))
    site.at(0, 0.3, y=3.9).draw("gable", gable.mesh())
    for x, z, y in ((4.2, -3, 6.5), (-8.6, -9.5, 5)):
        site.at(x, z, y=y).draw("chimney", block(0.9, 2.6, 0.9, "#b07a78", "stones"))


def _windows(site: Site, name: str) -> None:
    shutter = block(0.42, 1.5, 0.05, "#2f7a68", "clapboard")
    for x, z, y, state in ((-4.2, 0, 3.95, "lit"), (0, 0.3, 4.6, "lit"), (4.2, 0, 3.95, "blind")):
        glazing.sash(site.at(x, z, y=y), state, 1.1, 1.5)
        site.at(x, z, y=y).draw(
            "shutters", join([shutter.placed((-0.8, 0, 0.04)), shutter.placed((0.8, -0.08, 0.04), euler(roll=-9))])
        )
    for x, which in ((-3.4, "left"), (3.4, "right")):
        entrances.window(site.at(x, y=DECK), f"{name}-{which}-window", AMBER)
    for side in (-1, 1):
        glazing.sash(site.at(side * HALF, -DEPTH / 2, side * 90, 3.9), "dark", 1.1, 1.5)


def _canopy() -> Mesh:
    slope = tiled(shapely.box(-HALF - 0.3, 0, HALF + 0.3, 3), "shingles", 2).having(colour=SLATE)
    roof = join([slope, reverse(slope, TAR)]).placed((0, 3.3, PORCH + 0.3), euler(-78))
    posts = []
    for x in (STAIR + 0.1, HALF - 0.1):
        posts.append(timber((x, 0, PORCH), (x, 3.3, PORCH), 0.19, WHITEWASH))
        posts += [timber((x, 2.7, PORCH), (x + s * 0.5, 3.2, PORCH), 0.09, WHITEWASH) for s in (-1, 1) if x + s < HALF]
    fascia = timber((-HALF - 0.3, 3.25, PORCH + 0.3), (HALF + 0.3, 3.25, PORCH + 0.3), 0.24, WHITEWASH, 0.08)
    motto = props.plaque("HOME SWEET HOME", 2.9, 0.42, BOTTLE, WHITEWASH).placed((0, 3.2, PORCH + 0.36), euler(roll=-3))
    return join([roof, mirrored(join(posts)), fascia, motto])


def _steps() -> Mesh:
    treads = zip((0.5, 0.3, 0.1), np.array([1, 3, 5]) * STEPS / 6)
    return join([block(2 * STAIR, y, STEPS / 3, WOOD, "timber").placed((0, 0, z)) for y, z in treads])


def _porch(site: Site) -> None:
    boards = flat(tiled(shapely.box(-HALF, -PORCH, HALF, 0), "boards", cuts=3)).having(colour=WOOD)
    skirt = tiled(shapely.box(-HALF, 0, HALF, DECK), "stones").having(colour=STONE).placed((0, 0, PORCH))
    end = tiled(shapely.box(-PORCH, 0, 0, DECK), "stones").having(colour=STONE).placed((HALF, 0, 0), euler(yaw=90))
    lip = wire([(-HALF, DECK, PORCH), (HALF, DECK, PORCH)], 0.02)
    site.draw("porch", join([boards.placed((0, DECK + 0.01, 0)), skirt, mirrored(end), lip, _canopy()]))
    site.at(0, PORCH).draw("steps", _steps())
    site.at(0, PORCH / 2 - 0.1, y=DECK).floor(2 * HALF, PORCH + 0.2)
    site.at(0, PORCH + STEPS / 2, 180).floor(2 * STAIR, STEPS, DECK)
    for side in (-1, 1):
        fences.fence(
            site.at(y=DECK), np.array([(STAIR + 0.1, PORCH), (HALF, PORCH), (HALF, 0)]) * (side, 1), "balustrade"
        )
        x = side * (STAIR + 0.1)
        site.draw(
            "banister",
            join(
                [
                    timber((x, 1.5, PORCH), (x, 0.9, PORCH + STEPS), 0.1, WHITEWASH),
                    timber((x, 0, PORCH + STEPS), (x, 1, PORCH + STEPS), 0.2, WHITEWASH),
                ]
            ),
        )
        site.at(x, PORCH + STEPS / 2).rail(0.2, STEPS, 1.5)
        plants.jack(site.at(x, PORCH + STEPS, y=1, scale=0.8))
        lights.pendant(site.at(side * 2.1, 1.7, y=2.95, scale=0.6), 0.7, 6)


def _stoop(site: Site) -> None:
    """Outside the back door."""
    site.at(-0.3, STOOP / 2).draw("stoop", block(4.2, DECK, STOOP, WOOD, "boards"))
    site.at(-0.3, STOOP / 2 - 0.1, y=DECK).floor(4.2, STOOP + 0.2)
    site.at(0, STOOP).draw("steps", _steps())
    site.at(0, STOOP + STEPS / 2, 180).floor(2 * STAIR, STEPS, DECK)
    plants.jack(site.at(1.4, 1.3, 200, DECK), 3)


def farmhouse(site: Site, name: str) -> None:
    _body(site)
    _windows(site, name)
    _porch(site)
    _stoop(site.at(BACK_DOOR, -DEPTH))
    site.at(5.2, 0.25, y=DECK).draw("torn door", braced_door(1, 2.1, "#2f7a68"), -6, 5)
    site.at(0, 0.33, y=6.35).draw("plea", signs.sprayed("HELP", 1.6, 0.5, RED))
    site.at(2.1, -1.3, -90).door(f"{name}-hall", 1.6)
    site.at(0, 0.6, y=8.35).perch()
