"""What lies between the stands: the road itself, the other carriageway, the ridges and the power lines."""

from art.highway.colours import CREAM, MAGENTA, MINT, MUSTARD, RUST, TEAL
from art.highway.kit import belongings, cars, desert, lorries, plant, road, signage
from art.highway.kit.shapes import paving
from art.scenery.plan import Site

# x, z, width, depth and height. They hide the rest of the level from each stand.
BUTTES = (
    (-29, -14, 22, 44, 9),
    (-29, -57, 24, 44, 9),
    (-92, -88, 44, 18, 9),
    (-98, -138, 30, 18, 8),
    (-112, -70, 22, 16, 8),
    (-62, -46, 16, 34, 10),
    (46, -44, 22, 44, 8),
    (-164, -52, 18, 40, 9),
    (-140, -20, 30, 16, 7),
    (-72, -162, 30, 16, 6),
)
# x, z, yaw and length of the dirt tracks to either side of the fork.
TRACKS = ((-33, -121.6, 30, 14), (-28.6, -94, 10, 18), (-34.4, -86.4, 84, 9))
# The name, x, z and yaw of each thicket beside them.
THICKETS = (
    ("track-diner-first", -32.6, -118.4, 150),
    ("track-diner-second", -36.4, -128.2, 30),
    ("track-drain-first", -23.4, -97.4, 240),
    ("track-drain-second", -31.6, -91.6, 120),
)


def _northbound(world: Site) -> None:
    road.straight(world.at(0, 6), 96, 18)
    road.bend(world.at(0, -90), 20, 18)
    road.guardrail(world.at(-9.2, 6), 72)
    road.straight(world.at(17.5, 6), 186, 14)
    cars.queue(world.at(12.6, -22), 62, 0.45)
    cars.coach(world.at(16.4, -78), "BINGO EXPRESS")
    lorries.semi(world.at(16.4, -26), MAGENTA, MINT, "NO BRAINS|ON BOARD")
    lorries.semi(world.at(16.6, -50, -3), TEAL, CREAM)
    for z in (-16, -44, -70):
        signage.lamp(world.at(-9.7, z, 90))
        signage.lamp(world.at(10.5, z + 10, 270))
    for degrees in (18, 44, 68):
        cars.queue(road.round_bend(world.at(0, -90), 20, degrees, 5.4), 10, 0.3)
    cars.queue(road.round_bend(world.at(0, -90), 20, 20, -4.6), 7, 0)
    cars.hurdle(road.round_bend(world.at(0, -90), 20, 56, -2.2).at(yaw=70), "bend-car", MINT, -1)
    belongings.strewn(road.round_bend(world.at(0, -90), 20, 35), 8, 20)
    signage.billboard(world.at(1, -114, 8), "city", 4.2)
    signage.pylons(world.at(31, -20, 8), 4)


def _westbound(world: Site) -> None:
    road.straight(world.at(-20, -110, 90), 96, 18)
    cars.queue(world.at(-52, -110, 90), 10, 0.5)
    cars.van(world.at(-69, -120.8, 20), MUSTARD, "PEST|CONTROL")
    world.at(-71.2, -120.6).door("works-van", 3.5)
    lorries.trailer(world.at(-72, -100.6, 80), RUST)
    world.at(-78.2, -100.5, 180).door("works-trailer", 3)
    belongings.pothole(world.at(-81.5, -109, 90), "works-approach")
    belongings.strewn(world.at(-75, -110), 20, 10)
    signage.signpost(world.at(-80, -120.6, 70), "ROADWORKS|UNTIL THE END", 4.4, 1.6)
    for x in (-66.0, -94.0):
        signage.lamp(world.at(x, -119.6))
    cars.heap(world.at(-62, -130, 50), 4.4, 2)
    cars.queue(world.at(-74, -115.6, 90), 10, 0)
    signage.signpost(world.at(-28.6, -81, 175), "STORM DRAIN|NO SWIMMING", 3.6, 1.4, 1.6)
    cars.heap(world.at(-22.6, -86, 250), 4.4, 2)
    plant.pipes(world.at(-33.6, -80.6, 160))
    for name, x, z, yaw in THICKETS:
        desert.thicket(world.at(x, z, yaw), name)
    signage.pylons(world.at(-30, -156, 80), 3)
    for i, (x, z, yaw, length) in enumerate(TRACKS):
        world.at(x, z, yaw, -0.022 + 0.003 * i).draw("track", paving("sand", 5, length, 6).having(colour="#c8a090"))


def _southbound(world: Site) -> None:
    road.straight(world.at(-120, -38, 270), 30, 10)
    road.bend(world.at(-90, -38, 270), -14, 10)
    road.straight(world.at(-76, -24, 180), 36, 18)
    cars.camper(world.at(-80, -40.2, 50))
    cars.heap(world.at(-70.6, -32, 290), 7, 3)
    cars.queue(world.at(-82.6, -18), 6, 0)
    belongings.strewn(world.at(-80, -32), 10, 14)
    signage.signpost(world.at(-86.6, -23, 170), "HARROW FARM|OVER THE RIVER", 4.8, 1.6)


def lay(world: Site) -> None:
    for part in (_northbound, _westbound, _southbound):
        part(world)
    for x, z, width, depth, height in BUTTES:
        desert.butte(world.at(x, z), width, depth, height)
