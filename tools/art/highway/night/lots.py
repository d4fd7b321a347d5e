"""What closes the yard in: parked lorries, a walled lot to either side, and wrecks on the roads."""

from art.highway.chassis import COACH, PICKUP, RIG, SALOON, VAN
from art.highway.colours import CONCRETE, CREAM, IRON, MAGENTA, MUSTARD, ORANGE, RUST, TEAL
from art.highway.kit import belongings, cars
from art.highway.kit.shapes import block, paving
from art.highway.night import parts
from art.highway.night.rules import BRAZIERS
from art.scenery.kit import light
from art.scenery.plan import Site

SLATE, PLUM, STEEL, DUST = "#7c8cac", "#a86c94", "#8cb0b8", "#8c84a8"
# x, z and yaw of the cab, its colour and its trailer's.
SEMIS = (
    (-5.3, 0.4, 180, ORANGE, SLATE),
    (-8, 0.5, 180, TEAL, PLUM),
    (-10.7, 0.4, 180, MAGENTA, STEEL),
    (5.3, -1.6, 180, TEAL, PLUM),
    (8, -1.5, 180, MAGENTA, STEEL),
    (10.7, -1.6, 180, ORANGE, SLATE),
    (21, -9, 172, ORANGE, STEEL),
    (26, -8, 176, TEAL, SLATE),
    (-41, -23.4, 84, MAGENTA, SLATE),
)
# x, z, yaw, length and colour.
CONTAINERS = (
    (0, 4.25, 90, 8, STEEL),
    (0, 6.9, 90, 8, SLATE),
    (13.25, -8, 0, 8, SLATE),
    (13.25, 0.1, 0, 8, PLUM),
    (-13.25, -17, 0, 8, RUST),
    (-13.25, -8.9, 0, 8, SLATE),
    (-13.25, -0.8, 0, 8, PLUM),
    (-19.25, -37.5, 0, 5, SLATE),
    (17.25, -37.5, 0, 5, PLUM),
)
# x, z, yaw, what it is and its colour.
WRECKS = (
    (-31.3, -25.5, 4, COACH, CREAM),
    (31.2, -27.6, 8, VAN, MUSTARD),
    (31.2, -22.8, 168, SALOON, TEAL),
    (34.4, -25, 30, PICKUP, MAGENTA),
    (-35, -28, 60, SALOON, MUSTARD),
    (39, -27.6, 280, SALOON, MUSTARD),
    (42, -23.2, 262, VAN, CREAM),
    (48, -27.4, 274, PICKUP, TEAL),
    (-26, -10, 20, SALOON, TEAL),
    (-22.6, -10.4, -8, PICKUP, MAGENTA),
    (-18.6, -9.6, 190, SALOON, MUSTARD),
    (-25, -3.6, 80, VAN, MUSTARD),
    (-18, -2, 140, PICKUP, TEAL),
    (-23, 1, 100, SALOON, MAGENTA),
    (17, -4, 10, SALOON, MAGENTA),
)


def _semi(site: Site, cab: str, load: str) -> None:
    """Only ever seen from above, so its trailer has no wheels."""
    cars.body(site, RIG, cab)
    site.at(0, -7.5, y=0.6).draw("trailer", block("ribs", 2.5, 3, 10, load, 2.5))


def _compound(world: Site, side: int) -> None:
    """Walled on the highway's side and on the desert's."""
    world.at(side * 21, -8.5, y=-0.03).draw("lot", paving("asphalt", 18, 25, 8).having(colour=DUST))
    world.at(side * 22, -20.75).draw("wall", block("slab", 16, 3, 0.5, CONCRETE))
    world.at(side * 29.75, -5, 90).draw("wall", block("slab", 18, 3, 0.5, CONCRETE))
    world.at(side * 21, 4).draw("wall", block("slab", 18, 3, 0.5, CONCRETE))


def lay(world: Site) -> None:
    for side in (-1, 1):
        _compound(world, side)
    for x, z, yaw, cab, load in SEMIS:
        _semi(world.at(x, z, yaw), cab, load)
    for x, z, yaw, length, colour in CONTAINERS:
        world.at(x, z, yaw).draw("container", block("ribs", 2.5, 3.3, length, colour, 2))
    for x, z, yaw, chassis, colour in WRECKS:
        cars.body(world.at(x, z, yaw), chassis, colour)
    for x, cladding, roof in ((-18, "slab", SLATE), (-26, "ribs", PLUM), (25.5, "ribs", SLATE)):
        parts.shed(world.at(x, -32.5), cladding, (8 + (x > 0), 3.1, 5), CONCRETE, roof)
        parts.cooler(world.at(x - 1.5, -32.8, y=3.1))
    world.at(-1, -40.3).draw("low wall", block("slab", 39, 1, 0.6, CONCRETE))
    world.at(-2.8, -40.3, y=1.4).perch()
    for x, z, yaw, colour in ((19, -1, 0, MAGENTA), (18.6, -12, 40, TEAL)):
        belongings.parasol(world.at(x, z, yaw), colour)
    light.fire(world.at(31.2, -23, y=1), 2)
    for x, z in BRAZIERS:
        light.drum(world.at(x, z), IRON)
        light.fire(world.at(x, z, y=0.82), 0.9)
    world.at(*BRAZIERS[1]).pool(2.6)
