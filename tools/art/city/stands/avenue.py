"""The avenue that the roadblock and the gate share: its shops, their doorways and its lamps."""

from art.city.ground import AVENUE_X
from art.city.kit import buildings, furniture, kerbside
from art.city.kit.buildings import (
    BARBER,
    DINER,
    DRUGS,
    FLORIST,
    FUNERALS,
    LAUNDRY,
    LIQUOR,
    MEATS,
    PAWN,
    PLOT,
    RECORDS,
    Shop,
)
from art.modelling.palette import SODIUM
from art.scenery.kit import light, litter, signs
from art.scenery.kit.shapes import NEON_ICE, NEON_LIME, NEON_PINK
from art.scenery.plan import Site

HALF_WIDTH, START, FRONTAGE = 8.4, -55.0, 7.5
LEFT, RIGHT = -1, 1
# Shop and storeys, walking up from the petrol station. The gaps lead to the morgue and to the market.
ROWS: dict[int, list[tuple[Shop, int] | None]] = {
    LEFT: [
        (LAUNDRY, 2),
        (RECORDS, 3),
        (PAWN, 2),
        (MEATS, 3),
        (BARBER, 2),
        None,
        (LIQUOR, 2),
        (FLORIST, 3),
    ],
    RIGHT: [
        (MEATS, 3),
        (BARBER, 2),
        (DRUGS, 3),
        None,
        (DINER, 3),
        (FUNERALS, 2),
        (DRUGS, 3),
        (MEATS, 2),
    ],
}
# The name of the door, how far zombies walk straight, and which side of the shop it is on.
DOORS = {
    (LEFT, 1): ("block-left", 6.0, 1),
    (RIGHT, 1): ("block-right", 6.0, 1),
    (RIGHT, 4): ("block-far", 10.0, 1),
    (LEFT, 7): ("gate-left", 7.5, 1),
    (RIGHT, 7): ("gate-right", 5.5, -1),
}
FIRE_ESCAPES = ((LEFT, 1), (RIGHT, 2), (LEFT, 3), (LEFT, 7), (RIGHT, 6))


def _plot(world: Site, side: int, index: int) -> Site:
    return world.at(AVENUE_X + side * HALF_WIDTH, START - (index + 0.5) * FRONTAGE, -side * 90, scale=FRONTAGE / PLOT)


def avenue(world: Site) -> None:
    for side, row in ROWS.items():
        for i, plot in enumerate(row):
            if plot:
                site, door = _plot(world, side, i), DOORS.get((side, i))
                buildings.building(site, *plot, door[:2] if door else None, door[2] if door else 1)
                if (side, i) in FIRE_ESCAPES:
                    buildings.fire_escape(site, plot[1])
    for side, i in ((RIGHT, 6), (LEFT, 6)):
        buildings.awning(_plot(world, side, i))
    for side, i in ((RIGHT, 1), (RIGHT, 5), (LEFT, 6)):
        buildings.shell_hole(_plot(world, side, i).at(y=4.15))
    buildings.water_tower(_plot(world, LEFT, 6).at(0, -2, y=10.1))
    road = world.at(AVENUE_X)
    for side, z, word, colour, failing in (
        (RIGHT, -68, "CUTS", NEON_PINK, "U"),
        (LEFT, -78, "LOAN", SODIUM, ""),
        (RIGHT, -114.6, "RIP", NEON_ICE, "RIP"),
        (LEFT, -107, "BEER", NEON_LIME, ""),
    ):
        signs.blade(road.at(side * 7.5, z, y=4.2, scale=0.82), word, colour, side, failing)
    for side, along, spills in ((RIGHT, 75.5, -1), (LEFT, 88.6, 1), (LEFT, 58.6, 1)):
        kerbside.dustbin(road.at(side * HALF_WIDTH, -along, -side * 90), spills)
    kerbside.hydrant(road.at(6.3, -78.55, 270))
    for side, along in ((LEFT, 58), (RIGHT, 79), (LEFT, 83.5), (RIGHT, 100)):
        light.street_lamp(road.at(side * 6.3, -along, -side * 90))
    for z, heights, run, sag in ((-86, (9.5, 8.4), 4, 1.3), (-103, (9.4, 10), -2, 0.8)):
        furniture.overhead_cable(road.at(0, z), 2 * HALF_WIDTH, heights, run, sag)
    litter.centre_line(road.at(0, -62), 40)
