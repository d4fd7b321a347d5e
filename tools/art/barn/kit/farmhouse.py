"""The farmhouse, with its raised porch. The site is on the ground, at the middle of its front wall."""

import numpy as np
import shapely

from art.barn.kit import fences, lights, plants, props
from art.barn.kit.shapes import block, mirrored, reverse, tiled, timber
from art.barn.kit.shell import Shell, braced_door, door_frame, doorway
from art.barn.palette import AMBER, BOTTLE, SLATE, STONE, TAR, WHITEWASH, WOOD
from art.city.kit import entrances, glazing, signs
from art.city.kit.shapes import flat, picture, plate
from art.modelling.mesh import Mesh, euler, join, wire
from art.modelling.palette import RED
from art.scenery.plan import Site

HALF, DEPTH, EAVE = 6.0, 7.0, 5.7
DECK, PORCH, STEPS, STAIR = 0.6, 2.6, 1.5, 1.4  # the porch's height and depth, and the steps' run and half width
DOOR, HALL = 1.6, 2.4
SIDING = ("clapboard", "#c4c0dc")


def _body(site: Site) -> None:
    main = Shell(f"{DEPTH / 2},{EAVE} 0,8", 2 * HALF, SIDING, ("shingles", SLATE))
    site.at(HALF, -DEPTH / 2, 90).draw("farmhouse", main.mesh(sides=doorway(HALF, DOOR, DECK + 2.25)))
    gable = Shell("1.9,2 0,4.3", 3.6, ("shingles", "#6fa89c"), ("shingles", SLATE))
    site.at(0, 0.3, y=3.9).draw("gable", gable.mesh())
    site.at(4.2, -3, y=6.5).draw("chimney", block(0.9, 2.6, 0.9, "#b07a78", "stones"))
    glow = join([plate(3, 2.6, AMBER, glow=True), picture("handprints", 1.1, 1.1).placed((0.1, 0.9, 0.03))])
    site.at(0, -HALL, y=DECK).draw("hall", glow)
    site.at(y=DECK).draw("door frame", door_frame(DOOR, 2.25, 0.16, WHITEWASH))
    for side in (-1, 1):
        site.wall_between(side * DOOR / 2, side * HALF, -0.3, 0, EAVE)
        site.wall_between(side * 3, side * HALF, -HALL, -0.3, EAVE)
        site.at(side * 1.5, -HALL / 2 - 0.01, -side * 90, DECK).draw(
            "hall wall", plate(HALL, 2.6, "#b8642c", glow=True)
        )
    site.wall_between(-HALF, HALF, -DEPTH, -HALL, EAVE)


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
        for y, state in ((1.3, "boarded"), (3.9, "dark")):
            glazing.sash(site.at(side * HALF, -DEPTH / 2, side * 90, y), state, 1.1, 1.5)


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


def _porch(site: Site) -> None:
    boards = flat(tiled(shapely.box(-HALF, -PORCH, HALF, HALL), "boards", cuts=3)).having(colour=WOOD)
    skirt = tiled(shapely.box(-HALF, 0, HALF, DECK), "stones").having(colour=STONE).placed((0, 0, PORCH))
    end = tiled(shapely.box(-PORCH, 0, 0, DECK), "stones").having(colour=STONE).placed((HALF, 0, 0), euler(yaw=90))
    treads = [
        block(2 * STAIR, y, STEPS / 3, WOOD, "timber").placed((0, 0, PORCH + z))
        for y, z in zip((0.5, 0.3, 0.1), np.array([1, 3, 5]) * STEPS / 6)
    ]
    lip = wire([(-HALF, DECK, PORCH), (HALF, DECK, PORCH)], 0.02)
    site.draw("porch", join([boards.placed((0, DECK + 0.01, 0)), skirt, mirrored(end), *treads, lip, _canopy()]))
    site.at(0, (PORCH - HALL) / 2, y=DECK).floor(2 * HALF, PORCH + HALL)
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


def farmhouse(site: Site, name: str) -> None:
    _body(site)
    _windows(site, name)
    _porch(site)
    site.at(5.2, 0.25, y=DECK).draw("torn door", braced_door(1, 2.1, "#2f7a68"), -6, 5)
    site.at(0, 0.33, y=6.35).draw("plea", signs.sprayed("HELP", 1.6, 0.5, RED))
    site.at(2.1, -1.3, -90).door(f"{name}-hall", 1.6)
    site.at(0, 0.6, y=8.35).perch()
