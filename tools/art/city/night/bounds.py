"""What the rules know of the square: its solids, floors, water and doors."""

from typing import NamedTuple

from art.scenery.plan import Site


class Area(NamedTuple):
    west: float
    east: float
    far: float
    near: float

    @property
    def width(self) -> float:
        return self.east - self.west

    @property
    def depth(self) -> float:
        return self.near - self.far

    def middle(self, world: Site) -> Site:
        return world.at((self.west + self.east) / 2, (self.far + self.near) / 2)


ROOF, STAIRS, ANNEX = Area(5.5, 10, -15, -10), Area(5.5, 7.9, -20, -15), Area(7.9, 10, -20, -15)
FLOOD = Area(-10, -4.5, -15, -9)
ROOF_HEIGHT, ANNEX_HEIGHT, RAILING, RAIL_WIDTH = 2.8, 3.6, 0.9, 0.15
WALLS = (
    (Area(-10, -4, -4, 4), 4),
    (Area(4, 10, -4, 4), 4),
    (Area(-10, 10, 3, 8), 4),
    (Area(-34, -10, -20, -13), 4.2),
    (Area(-34, -10, -13, 8), 7),
    (Area(10, 34, -20, 8), 7),
    (ANNEX, ANNEX_HEIGHT),
    (Area(-34, -30, -29, -20), 4),
    (Area(30, 34, -29, -20), 4),
    (Area(-34, -3, -34, -29), 4.2),
    (Area(4, 34, -34, -29), 4.2),
    (Area(-20, -16, -39, -34), 4),
    (Area(16, 20, -39, -34), 4),
    (Area(-20, 20, -39.6, -39), 1.6),
)
HOLES = {"hole-left": (-4, -25), "hole-right": (2.5, -23)}
# The open manholes near the lookout, and the side on which each lid lies.
DRAINS = {
    "drain-kerb": (-1.6, -19.8, -1),
    "drain-bakery": (-4.6, -19.6, -1),
    "drain-stairs": (3.9, -19.8, 1),
    "drain-crossing": (-0.4, -22.2, -1),
}


def _pawn_shop(world: Site) -> None:
    ROOF.middle(world).at(y=ROOF_HEIGHT).floor(ROOF.width, ROOF.depth)
    STAIRS.middle(world).floor(STAIRS.width, STAIRS.depth, ROOF_HEIGHT)
    for edge in (
        Area(ROOF.west, ROOF.west + RAIL_WIDTH, STAIRS.far, ROOF.near),
        Area(ROOF.west, ROOF.east, ROOF.near - RAIL_WIDTH, ROOF.near),
    ):
        edge.middle(world).rail(edge.width, edge.depth, ROOF_HEIGHT + RAILING)


def mark(world: Site) -> None:
    for area, height in WALLS:
        world.wall_between(*area, height)
    _pawn_shop(world)
    FLOOD.middle(world).water(FLOOD.width, FLOOD.depth)
    world.at(-19, -24.5, 90).door("west", 24, 7)
    world.at(19, -24.5, 270).door("east", 24, 7)
    world.at(-8, -36.5, 90).door("north-left", 11, 3.5)
    world.at(9, -36.5, 270).door("north-right", 11, 3.5)
    world.at(11.8, -22.2, 270).door("pawn-corner", 12, 2)
    world.at(-15, -21.8, 90).door("bakery-corner", 19, 2)
    for name, (x, z) in HOLES.items():
        world.at(x, z).entrance(name, "ground")
