"""Everything that the rules know of the place. The rest of the package only draws it."""

from dataclasses import replace

from art.highway.colours import MAGENTA, MUSTARD
from art.highway.kit import cars
from art.scenery.plan import Site

# West, east, far and near, and then the height.
WALLS = (
    (-12, -4, -2, 4, 3.6),
    (4, 12, -4, 4, 3.6),
    (-12, 12, 3, 7, 3.6),
    (-30, -12, -21, 4, 3.6),
    (12, 30, -21, 4, 3.6),
    (-12, -7.9, -9.5, -2, 3.4),
    (-32, -30, -30, -21, 2.6),
    (30, 32, -30, -21, 2.6),
    (-30, -5, -35, -30, 3.3),
    (3, 30, -35, -30, 3.3),
    (-20, -18, -40, -35, 2.6),
    (16, 18, -40, -35, 2.6),
    (-20, 18, -41, -40, 1.0),
)
ROOF, RAIL = 2.6, 0.9
REACHES = ((-12, 1.5), (4.5, 12))
FAR_BANK, NEAR_BANK = -19.0, -14.5
HOLES = (("hole-left", -4.0, -25.0), ("hole-right", 6.0, -24.0))
POTHOLES = (("hole-causeway", 3.0, -16.4), ("hole-verge", 1.8, -20.0))
# Where they surface in the channel, and where they land from the cars that have run into it, with each one's paint.
EDDIES = (("eddy-near", 0.0, -18.0),)
WRECKS = (("wreck-left", -3.9, -16.2, MUSTARD, -1), ("wreck-right", 6.8, -16.2, MAGENTA, 1))
PUMPS = ((-11.4, -29.7), (-5.6, -29.7))
BRAZIERS = ((3.4, -29.65), (11.65, -13.2))


def wrecks(world: Site) -> None:
    for name, x, z, colour, nose in WRECKS:
        cars.hurdle(world.at(x, z), name, colour, nose)


def lay(world: Site) -> None:
    for wall in WALLS:
        world.wall_between(*wall)
    world.at(-8.75, -11.5, y=ROOF).floor(6.5, 4)
    world.at(-6.7, -7.25, 180).floor(2.4, 4.5, ROOF)
    world.at(-8.75, -13.5).rail(6.5, 0.15, ROOF + RAIL)
    world.at(-5.5, -9.25).rail(0.15, 8.5, ROOF + RAIL)
    for west, east in REACHES:
        world.at((west + east) / 2, (FAR_BANK + NEAR_BANK) / 2).water(east - west, NEAR_BANK - FAR_BANK)
    world.at(-19, -25.5, 90).door("west", 25, 7)
    world.at(21, -25.5, 270).door("east", 25, 7)
    world.at(-10, -37.5, 90).door("north-left", 12, 3.5)
    world.at(8, -37.5, 270).door("north-right", 12, 3.5)
    world.at(15, -22.3, 270).door("diner-corner", 16, 1.6)
    for name, x, z in HOLES + POTHOLES + EDDIES:
        world.at(x, z).entrance(name, "ground")
    # The wrecks are drawn with the channel: only their solids and their doors are kept here.
    wrecks(Site(replace(world.plan, drawn=[])))
    for x, z in PUMPS + BRAZIERS:
        world.at(x, z).prop(0.6, 0.56, 0.9)
