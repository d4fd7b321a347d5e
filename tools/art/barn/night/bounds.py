"""What the rules know of the yard: its solids, floors, water and ways in."""

from typing import NamedTuple

import shapely

from art.scenery.plan import Door, Site


class Lot(NamedTuple):
    west: float
    east: float
    far: float
    near: float

    @property
    def size(self) -> tuple[float, float]:
        return self.east - self.west, self.near - self.far

    @property
    def shape(self) -> shapely.Polygon:
        return shapely.box(self.west, self.far, self.east, self.near)

    def middle(self, world: Site, y: float = 0) -> Site:
        return world.at((self.west + self.east) / 2, (self.far + self.near) / 2, y=y)


HOUSE = (Lot(-11, -4, -4, 4), Lot(4, 11, -4, 4), Lot(-11, 11, 3, 8))
GRANARY, STAIRS, ANNEX = Lot(-11, -6, -15, -10.5), Lot(-8.4, -6, -20, -15), Lot(-11, -8.4, -20, -15)
HENHOUSE, BARN, MILL = Lot(8, 11, -18, -14), Lot(-16, -2, -34, -29), Lot(5, 12, -34, -29)
POND = Lot(-2.5, 3.5, -23, -17)
MAIZE = (
    Lot(-34, -11, -20, 8),
    Lot(11, 34, -20, 8),
    Lot(-34, -30, -29, -20),
    Lot(30, 34, -29, -20),
    Lot(-34, -16, -34, -29),
    Lot(12, 34, -34, -29),
    Lot(-18, -16, -39, -34),
    Lot(16, 18, -39, -34),
)
BACK_WALL = Lot(-18, 18, -40, -39)
ROOF, RAIL = 2.8, 0.15
HOLES = {"hole-left": (-4.5, -25.5), "hole-right": (6.5, -24), "grave-left": (-3.9, -18.4), "grave-right": (4.6, -19.1)}
EDDIES = {"pond-right": (2.2, -18.8), "pond-far": (-0.4, -20.8)}


def _granary(world: Site) -> None:
    GRANARY.middle(world, ROOF).floor(*GRANARY.size)
    STAIRS.middle(world).floor(*STAIRS.size, ROOF)
    west, east, far, near = GRANARY
    for edge in (
        Lot(east - RAIL, east, STAIRS.far, near),
        Lot(west, east, near - RAIL, near),
        Lot(west, west + RAIL, far, near),
    ):
        edge.middle(world).rail(*edge.size, ROOF + 0.9)


def mark(world: Site) -> None:
    for lots, height in (
        (HOUSE, 4),
        (MAIZE, 2.7),
        ((ANNEX,), 3.6),
        ((HENHOUSE,), 2.8),
        ((BARN, MILL), 4),
        ((BACK_WALL,), 1.2),
    ):
        for lot in lots:
            lot.middle(world).wall(*lot.size, height)
    _granary(world)
    POND.middle(world).water(*POND.size)
    world.at(-19, -24.5, 90).door("west", 16, 7)
    world.at(20, -24.5, -90).door("east", 16, 7)
    world.at(-7, -36.5, 90).door("north-left", 11, 3.5)
    world.at(10, -36.5, -90).door("north-right", 11, 3.5)
    # The henhouse hides both from the lookout.
    world.plan.doors["maize-near"] = Door(world.at(10.6, -19.3, -90), 7, "hedge")
    world.plan.doors["maize-far"] = Door(world.at(13.6, -21.4, -90), 13, "hedge", 2)
    world.at(-12, -21.8, 90).door("granary-corner", 11, 1.6)
    for name, (x, z) in (HOLES | EDDIES).items():
        world.at(x, z).entrance(name, "ground")
