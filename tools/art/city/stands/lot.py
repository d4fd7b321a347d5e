"""The fourth stand: a petrol station against the sunset. The eye is at (-51, -35), facing -X."""

from art.city.kit import forecourt, furniture, kerbside, tenement
from art.city.kit.buildings import BARBER, LAUNDRY, MEATS, RECORDS, building
from art.city.kit.forecourt import ORANGE
from art.city.kit.tenement import PANEL
from art.modelling.palette import BONE, SODIUM
from art.scenery.kit import entrances, light, litter, markings, obstacles, pennants, vehicles
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL
from art.scenery.plan import Site


def _edges(world: Site) -> None:
    """The avenue's corner buildings close the rest of the south side, but for the way into the market."""
    for x, shop, storeys in ((-68, BARBER, 2), (-75.2, RECORDS, 3), (-82.4, MEATS, 2)):
        building(world.at(x, -15, 180), shop, storeys)
    building(world.at(-85.5, -55), LAUNDRY, 2)
    for i in range(6):
        tenement.panel(world.at(-45.7 - 3.4 * i, -15, 180, scale=3.4 / PANEL), "#c47488", 1 + i // 3)
    for i in range(5):
        tenement.panel(world.at(-44, -16.64 - 3.28 * i, 270, scale=3.28 / PANEL), "#92c0d4", 1)
    forecourt.fence(world.at(-86, -35, 90), 10)


def _station(world: Site) -> None:
    forecourt.canopy(world.at(-66.5, -28, 90), 13.5, 8)
    for z in (-24.6, -31):
        forecourt.island(world.at(-66.5, z, 90))
    forecourt.shop(world.at(-74.4, -33.2, 90))
    forecourt.pylon(world.at(-69, -44.9, 66))
    forecourt.billboard(world.at(-87, -43.6, 84, 3.2))
    for z, yaw in ((-42.8, 0), (-27.2, 180)):
        light.street_lamp(world.at(-52.8, z, yaw))
    pennants.bunting(world.at(-52.8, -35, 90, 4.45), 15.6, (ORANGE, BONE, NEON_TEAL))
    for x, z in ((-74.8, -40.9), (-75.6, -40.9), (-64.2, -21.5)):
        forecourt.tyre_stack(world.at(x, z))
    for x, z, colour in ((-72, -50.5, ORANGE), (-72.6, -50.1, "#58b0c0")):
        light.drum(world.at(x, z), colour)
    furniture.dumpster(world.at(-79.5, -40.4, 180), "#58b08a")
    kerbside.dustbin(world.at(-74.4, -28, 90))
    furniture.crate(world.at(-57.2, -38.9, 12, scale=0.8), BONE)
    kerbside.hydrant(world.at(-68.62, -44.55, 66))


def _wrecks(world: Site) -> None:
    vehicles.van(world.at(-58.5, -23.8, 172), "#8f9ce0", "BREAD")
    world.at(-62, -21.5, 180).door("lot-left", 7.5)
    vehicles.coupe(world.at(-56.2, -27.4, 205), "#ffd040")
    tanker = world.at(-59.6, -45, 184)
    vehicles.tanker(tanker)
    world.at(-63.2, -47, 0).door("lot-right", 7)
    light.fire(tanker.at(0, -1.6, y=2.85), 2.5)
    for z, height in ((-2.6, 1.4), (-0.5, 1.6)):
        light.flame(tanker.at(0, z, y=2.85), height)
    light.smoke(world.at(-60.2, -43.8, 270, 3.8))
    world.at(-60.6, -39.2).pool(3.8)
    shell = world.at(-73, -44.6, 50)
    vehicles.coupe(shell, "#8a6a78")
    light.fire(shell.at(0, 1.4, y=0.75), 1.3)
    light.smoke(shell.at(0, 1.1, 40, 1.3, 0.6))
    shell.at(0, 1.4).pool(3.6)


def _litter(world: Site) -> None:
    eye = world.at(-48, -35, 90)
    litter.scrawl(eye.at(-1.1, -5, 4), "NO GAS", 2.2)
    litter.tyre_marks(eye.at(-5.6, -11.2, -35))
    for x, z, size, shine in (
        (1.5, -5.4, 2.2, SODIUM),
        (0.4, -15.4, 2.6, NEON_TEAL),
        (4.4, -10.6, 2.6, ORANGE),
        (8.5, -20, 3, ORANGE),
    ):
        litter.puddle(eye.at(x, z), size, shine)
    for x, z, size in ((-3.2, -9.4, 1.6), (0.5, -11.4, 1.8), (7.4, -17, 2.2), (2.6, -14, 1.4)):
        litter.blood(eye.at(x, z), size)
    litter.blood(eye.at(1.4, -24.6, y=0.01), 2.4)
    for x, z, size in ((0.2, -8, 1.2), (3.4, -8, 1.6), (-0.6, -13.4, 2), (9, -13, 2.4), (15, -16.5, 2.2)):
        litter.oil(eye.at(x, z), size)
    for x, z in ((-2.6, -16.6), (-7, -16.4), (-1, -21)):
        litter.oil(eye.at(x, z, y=0.03), 1.8)
    litter.papers(eye.at(0, -8), 16, 22, 46)
    litter.papers(eye.at(14, -18), 14, 16, 36)
    obstacles.cone(eye.at(3.5, -5))
    obstacles.fallen_cone(eye.at(-3.6, -5.2, 200))
    for x, z in ((5.7, -9.6), (-6.2, -17.4), (7.4, -25)):
        litter.tyre(eye.at(x, z))
    for x, z in ((2.9, -4.4), (-4.4, -4.8), (6.4, -13.5)):
        litter.rubble(eye.at(x, z), 0.5, 6)
    litter.corpse(eye.at(-2.6, -25.4, 86))
    litter.corpse(eye.at(5.5, -11.4, 25))
    litter.bin_bags(world.at(-77.2, -40.8))
    litter.scrawl(world.at(-66, -48), "EVACUATION", 4.4, "#d8d8e0", wobble=0)
    litter.crossing(world.at(-66, -53))
    markings.graffiti(world.at(-78, -55, y=1.4), "THE END IS HERE", 6, 0.8, NEON_LIME)
    markings.poster(world.at(-54, -55, y=0.6), "grin", 4.2, 2.8)
    markings.tag(world.at(-75.8, -55, y=2.5), 2, NEON_PINK)
    for z, colour in ((-45.5, NEON_PINK), (-50, NEON_LIME), (-22, SODIUM)):
        markings.tag(world.at(-86, z, 90, 0.7), 3, colour)
    markings.poster(world.at(-74.4, -39.2, 90, 2.1), "missing", 0.6, 0.84, 4)


def _entrances(world: Site) -> None:
    eye = world.at(-51, -35, 90)
    entrances.manhole(entrances.facing(eye, 1.4, -5.5), "lot-manhole")
    entrances.pit(entrances.facing(eye, -1, -4.9), "lot-pit")
    car = entrances.facing(eye, -3.4, -7.15)
    entrances.car(car, "lot-car", "#f8a8c8", -1)
    kerbside.dustbin(car.at(-0.9, -1.04), -1)
    entrances.display(world.at(-74.4, -32.7, 90), "lot-window")
    world.at(-66.3, -34.3, 100).entrance("lot-canopy", "above")


def _crows(world: Site) -> None:
    for x, z, y in ((-62.6, -31.4, 6.2), (-62.6, -30.6, 6.2), (-59.2, -39.7, 1), (-60.4, -39.9, 1), (-63.4, -34.2, 1)):
        world.at(x, z, y=y).perch()


def lot(world: Site) -> None:
    for part in (_edges, _station, _wrecks, _entrances, _litter, _crows):
        part(world)
