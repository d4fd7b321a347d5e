"""Plain buildings, with only the walls that the eye or the view from above can see."""

import random
from functools import cache

import numpy as np

from art.city.night.bounds import Area
from art.modelling.mesh import Mesh, box, euler, join, wire
from art.modelling.palette import INK, shade, tint
from art.scenery.cells import CELLS
from art.scenery.kit import signs
from art.scenery.kit.flats import slab
from art.scenery.kit.shapes import IRON, fan, flat, ledge, picture
from art.scenery.plan import Site

SOUTH, EAST, NORTH, WEST = 0, 90, 180, 270
LOW, TALL, RIM = 4.0, 7.0, 0.2
WINDOWS = ("dark", "dark", "smashed", "boarded", "lit", "blind")


@cache
def _wall(width: float, height: float, colour: str, cuts: int) -> Mesh:
    pieces = [picture("plinth", width, min(height, LOW), cuts).having(colour=colour)]
    if height > LOW:
        rng = random.Random(colour)
        for x in (-width / 3, 0, width / 3):
            pieces += [
                picture("masonry", width / 3, height - LOW).having(colour=colour).placed((x, LOW, 0)),
                picture(f"window {rng.choice(WINDOWS)}", 1.25, 1.75).placed((x, LOW + 0.625, 0.03)),
            ]
    return join(pieces)


@cache
def _flat_roof(width: float, depth: float, colour: str) -> Mesh:
    """Its coping is also the cornice of the walls."""
    border = [
        signs.frame(width, depth, inset, weight, hue).placed((0, -depth / 2, lift))
        for inset, weight, hue, lift in ((0.22, 0.68, INK, 0.02), (0.22, 0.4, tint(colour, 0.3), 0.05))
    ]
    cornice = [
        picture("ledge", span + 0.24, RIM + 0.12).placed((0, -0.1, reach / 2 + 0.12)).placed(turn=euler(yaw=yaw))
        for yaw, span, reach in ((SOUTH, width, depth), (EAST, depth, width), (WEST, depth, width))
    ]
    top = join([slab(width, depth, colour), flat(join(border))])
    return join([top.placed((0, RIM, 0)), join(cornice).having(colour=tint(colour, 0.3))])


@cache
def _pitched_roof(width: float, depth: float, colour: str) -> Mesh:
    """Its ridge runs along X."""
    rise, half = 1.5, depth / 2
    slope = join(
        [
            picture("brick", width / 2, np.hypot(rise, half)).placed(
                (x, 0, half), euler(-np.degrees(np.arctan2(half, rise)))
            )
            for x in (-width / 4, width / 4)
        ]
    )
    gable = fan([(width / 2, 0, half), (width / 2, 0, -half), (width / 2, rise, 0)])
    verge = wire([(width / 2, 0, half), (width / 2, rise, 0), (width / 2, 0, -half)], 0.06)
    side = join([join([slope, gable]).having(colour=colour), verge])
    back = side.having(colour=side.vertices["colour"] * 0.75).placed(turn=euler(yaw=180))
    return join([side, back, wire([(-width / 2, rise, 0), (width / 2, rise, 0)], 0.07)])


def face(world: Site, area: Area, yaw: int) -> Site:
    """The foot of the middle of one wall, looking out."""
    return area.middle(world).at(yaw=yaw).at(0, (area.width if yaw % 180 else area.depth) / 2)


def shell(world: Site, area: Area, height: float, colour: str, cuts: int = 1) -> None:
    seen = {SOUTH: area.near < 0, NORTH: area.far > 0, EAST: area.east < 0, WEST: area.west > 0}
    for yaw in (yaw for yaw in seen if seen[yaw]):
        width = area.depth if yaw % 180 else area.width
        face(world, area, yaw).draw("wall", _wall(width, height, colour, cuts))


def flat_roof(world: Site, area: Area, height: float, colour: str) -> Site:
    """Gives the middle of its top."""
    area.middle(world).at(y=height).draw("roof", _flat_roof(area.width, area.depth, colour))
    return area.middle(world).at(y=height + RIM)


def pitched_roof(world: Site, area: Area, height: float, colour: str) -> None:
    area.middle(world).at(y=height).draw("roof", _pitched_roof(area.width, area.depth, colour))
    chimney(area.middle(world).at(area.width / 4, -1, y=height + 0.5))


def chimney(site: Site) -> None:
    flues = [slab(0.3, 0.3, INK).placed((x, 1.43, 0)) for x in (-0.25, 0.25)]
    site.draw("chimney", join([ledge(1.1, 1.4, 0.6, shade("#b06a84", 0.15)), *flues]))


def vent(site: Site) -> None:
    site.draw("vent", box(1.25, 0.625, 1.125, "#a9b4c4", CELLS["vent"], ink=0))


def skylight(site: Site, state: str) -> None:
    pane = flat(picture(f"window {state}", 1.25, 1.75)).placed((0, 0.28, 0.875))
    site.draw("skylight", join([box(1.5, 0.25, 2, IRON, ink=0), pane]))


def hatch(site: Site) -> None:
    site.draw("hatch", box(1.125, 0.25, 1.125, "#9a94b8", CELLS["crate"], ink=0))
