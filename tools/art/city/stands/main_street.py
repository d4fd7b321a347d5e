"""The first stand: a shopping street at moonrise, with a school bus on fire. The eye is at the origin, facing -Z."""

from art.city.kit import buildings, furniture, kerbside
from art.city.kit.buildings import DINER, DRUGS, LAUNDRY, LIQUOR, MEATS, PAWN, PLOT, building
from art.modelling.palette import INK, SODIUM
from art.scenery.kit import entrances, light, litter, markings, obstacles, signs, vehicles
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL
from art.scenery.plan import Site

WALL = 8.4


def _left(world: Site, plot: int) -> Site:
    return world.at(-WALL, -6.2 - plot * PLOT, 90)


def _right(world: Site, plot: int) -> Site:
    return world.at(WALL, -6.2 - plot * PLOT, 270)


def _buildings(world: Site) -> None:
    """The alley takes plot 4 on the left, and the bus has come out of a side street at plot 2 on the right."""
    left = {
        -1: (LIQUOR, 1),
        0: (MEATS, 2),
        1: (DINER, 3),
        2: (LAUNDRY, 2),
        3: (DRUGS, 3),
        5: (MEATS, 2),
        6: (LIQUOR, 3),
        7: (PAWN, 2),
    }
    right = {
        -1: (MEATS, 1),
        0: (DRUGS, 3),
        1: (PAWN, 2),
        3: (LIQUOR, 3),
        4: (LAUNDRY, 1),
        5: (MEATS, 3),
        6: (PAWN, 2),
        7: (DINER, 2),
    }
    for plot, (shop, storeys) in left.items():
        building(_left(world, plot), shop, storeys, {1: ("main-left", 5.5), 5: ("main-far", 7.0)}.get(plot))
    for plot, (shop, storeys) in right.items():
        building(_right(world, plot), shop, storeys, {1: ("main-right", 6.5)}.get(plot))
    building(_right(world, 2).at(0, -PLOT), MEATS, 2)
    for x, shop, storeys in ((-7.2, PAWN, 1), (0, MEATS, 1), (7.2, LIQUOR, 1)):
        building(world.at(x, -60.2), shop, storeys)
    buildings.blank_block(world.at(0, 4.6, 180), 2 * WALL, 2, 7)


def _facades(world: Site) -> None:
    for site, storeys in (
        (_left(world, 1), 3),
        (_left(world, 2), 2),
        (_left(world, 5), 2),
        (_right(world, 3), 3),
        (_right(world, 5), 3),
    ):
        buildings.fire_escape(site, storeys)
    buildings.awning(_left(world, 3))
    buildings.awning(_right(world, 3))
    buildings.shell_hole(world.at(WALL, -10.6, 270, 4.3))
    buildings.shell_hole(world.at(-WALL, -21.5, 90, 6))
    buildings.water_tower(world.at(10.4, -35, y=7.1))
    buildings.water_tower(world.at(-10.4, -43, y=10.1))
    buildings.ruin(world.at(-5, -60.4, y=7.2))
    buildings.ruin(world.at(-10, -24, y=10.1, scale=0.5))
    signs.hang(world.at(-1.6, -59.6, y=3.9), signs.board("LAST SHOW|TONIGHT", 6, 2.1, "#ffe2a0", INK, True))
    signs.blade(world.at(7.68, -12.4, y=3.95, scale=0.67), "HOTEL", NEON_PINK, 1, failing="O")
    signs.blade(world.at(-7.35, -16.8, y=3.9), "EAT", SODIUM, -1)
    signs.blade(world.at(-7.35, -31, y=3.8), "BAR", NEON_TEAL, -1, failing="BAR")
    for z, heights, run, sag in ((-19, (8.6, 9.4), 6, 1.1), (-19, (8.2, 9.9), 6, 1.7), (-31, (9, 6.8), 3, 1)):
        furniture.overhead_cable(world.at(0, z), 2 * WALL, heights, run, sag)


def _wrecks(world: Site) -> None:
    vehicles.police_car(world.at(-5.85, -9, 84))
    vehicles.coupe(world.at(6.05, -8.2, -96), "#78e0d4")
    vehicles.bus(world.at(6.9, -19.4, -66))
    world.at(6.2, -22.8, 270).door("main-bus", 5.6)
    light.fire(world.at(5.6, -19, y=2.7), 2.4)
    light.fire(world.at(2.8, -17.5, y=1.2), 1.3)
    for x, y, z, height in ((4.7, 2.6, -18.4, 1.3), (6.6, 2.9, -19.3, 1.5)):
        light.flame(world.at(x, z, y=y), height)
    light.smoke(world.at(5.4, -19.8, y=2.7, scale=1.35), lean=3)
    world.at(4.2, -16.6).pool(5.2)
    vehicles.coupe(world.at(6.3, -33.6, -32), "#ffd040")
    vehicles.van(world.at(5.6, -44.5, -50), "#c48fb8", "MOVERS")
    vehicles.coupe(world.at(-6.2, -49, 70), "#a0a8e8")


def _furniture(world: Site) -> None:
    for x, z in ((-6.3, -12.6), (6.3, -13), (-6.3, -29.5), (6.3, -39), (-6.3, -40.4)):
        light.street_lamp(world.at(x, z, 90 if x < 0 else 270))
    light.brazier(world.at(-7.85, -22))
    furniture.telegraph_pole(world.at(6.6, -29), 19)
    furniture.trestle(world.at(-7.2, -18.2, 20))
    kerbside.hydrant(world.at(-8, -38.2))
    furniture.dead_end(world.at(-5.9, -20.6, 15))
    obstacles.cone(world.at(-4, -4.9))
    obstacles.fallen_cone(world.at(4.4, -5.4, 20))
    kerbside.dustbin(world.at(-4.42, -7.95, -6), -1)
    kerbside.hydrant(world.at(-6.3, -13.05, 90))
    for x, z, yaw, spills in ((-WALL, -30.95, 90, -1), (WALL, -27.4, 270, 1), (-WALL, -40.2, 90, 1)):
        kerbside.dustbin(world.at(x, z, yaw), spills)
    litter.heap(world.at(-7.6, -26.2, 90))


def _litter(world: Site) -> None:
    litter.crossing(world.at(0, -7.4))
    litter.centre_line(world.at(0, -12), 46)
    markings.graffiti(world.at(-WALL, -37.9, 90, 1.9), "OUT", 1, 0.4, NEON_LIME)
    markings.poster(world.at(-WALL, -32.1, 90, 1.2), "notice", 0.7, 1, 4)
    litter.tyre_marks(world.at(3, -41.6, -30))
    litter.puddle(world.at(-2.2, -35.6, 45), 2.2, SODIUM)
    litter.corpse(world.at(-5.2, -28.4, 20))
    litter.tyre(world.at(4.9, -16))
    litter.scrawl(world.at(-0.25, -5.5, 2), "AIM FOR", 1.95)
    litter.scrawl(world.at(-0.25, -4.7, 2), "THE HEAD", 2.1)
    for x, z, size in ((-3.3, -6, 1.3), (2.4, -10, 1.8), (3, -16.4, 2.4), (-2.6, -20, 2), (2.2, -31, 2.2)):
        litter.oil(world.at(x, z), size)
    markings.damp(world.at(-WALL, -37.9, 90, 3.9), 1.3, 2.2)
    markings.tag(world.at(-WALL, -32.1, 90, 2.4), 1.2, NEON_PINK)
    for x, z in ((1.6, -27), (-3.4, -38.5)):
        litter.manhole(world.at(x, z, 20))
    for x, z, size in (
        (0.2, -9.4, 1.9),
        (-2.8, -9.5, 1.6),
        (2.6, -12, 2),
        (-0.8, -16, 2),
        (2.6, -5.6, 1.1),
        (-1, -25, 2.2),
        (-4.4, -36, 1.8),
        (0.6, -39, 2),
    ):
        litter.blood(world.at(x, z), size)
    litter.papers(world.at(0, -14), 12, 20, 40)
    litter.papers(world.at(0, -35), 12, 20, 30)
    for x, z in ((-8, -11), (8, -14.5), (-8, -23.4), (-8, -41.9)):
        litter.bin_bags(world.at(x, z, 90))
    for x, z, spread, count in (
        (-3.2, -4.7, 0.5, 8),
        (4, -4.8, 0.4, 7),
        (4.6, -15.4, 0.6, 5),
        (-5.6, -26, 1, 9),
        (-6.6, -41.6, 0.6, 5),
    ):
        litter.rubble(world.at(x, z), spread, count)


def _entrances(world: Site) -> None:
    entrances.manhole(entrances.facing(world, -1.25, -6.2), "main-manhole", -1)
    entrances.pit(entrances.facing(world, 1.35, -6.6), "main-pit")
    entrances.display(world.at(-WALL, -11.3, 90), "main-diner")
    # Deeper in the diner's doorway than `main-left`, to be hidden from the middle of the street.
    world.at(-11.3, -15.3, 90).door("main-diner-door", 4.6)
    world.at(-6.9, -19.5, 50).entrance("main-escape", "above")
    entrances.car(world.at(-3.3, -22.9, 28), "main-taxi", "#ffd040", 1)


def _crows(world: Site) -> None:
    furniture.roost(world.at(0, -12.8, 1.82, 4.55), 12.6, 0.25, (-1.75, -1.15, 0.6))
    for x, z, y in ((-4.1, -8.8, 2), (-3.7, -11.2, 1), (3.9, -14, 1)):
        world.at(x, z, y=y).perch()


def main_street(world: Site) -> None:
    for part in (_buildings, _facades, _wrecks, _furniture, _entrances, _litter, _crows):
        part(world)
