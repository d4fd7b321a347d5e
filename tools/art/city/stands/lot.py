"""The third stand: a petrol station against the sunset. The eye is at (-48, -35), facing -X."""

from art.city.kit import buildings, forecourt, furniture, light, litter, vehicles
from art.city.kit.buildings import BARBER, LAUNDRY, MEATS, PAWN, RECORDS, building
from art.city.kit.forecourt import ORANGE
from art.city.kit.shapes import NEON_LIME, NEON_TEAL
from art.city.plan import Site
from art.modelling.palette import BONE, SODIUM


def _edges(world: Site) -> None:
    """The avenue's corner buildings close the rest of the south side."""
    for x, shop, storeys in ((-68, BARBER, 2), (-75.2, RECORDS, 3), (-82.4, MEATS, 2)):
        building(world.at(x, -15, 180), shop, storeys)
    for x, shop in ((-85.5, LAUNDRY), (-46.5, PAWN)):
        building(world.at(x, -55), shop, 2)
    buildings.blank_block(world.at(-54.2, -15, 180), 20.4, 2, 7)
    for z in (-23.2, -46.8):
        buildings.blank_block(world.at(-44, z, 270), 16.4, 2, 7)
    forecourt.fence(world.at(-86, -35, 90), 10)


def _station(world: Site) -> None:
    forecourt.canopy(world.at(-66.5, -28, 90), 13.5, 8)
    for z in (-24.6, -31):
        forecourt.island(world.at(-66.5, z, 90))
    forecourt.shop(world.at(-74.4, -33.2, 90))
    forecourt.pylon(world.at(-69.5, -46.5, 62))
    forecourt.billboard(world.at(-84, -47, 78, 2.6))
    light.street_lamp(world.at(-57, -40.6, 0))
    furniture.bunting(world.at(-66, -40.6, 121, 5.6), 13.6, (ORANGE, BONE, NEON_TEAL))


def _wrecks(world: Site) -> None:
    vehicles.van(world.at(-58.5, -23.8, 172), "#8f9ce0", "BREAD")
    world.at(-62, -21.5, 180).door("lot-left", 7.5)
    vehicles.tanker(world.at(-58.8, -46.6, 6))
    world.at(-62.5, -48.5, 0).door("lot-right", 7.5)
    burning = world.at(-71.5, -42.8, 62)
    vehicles.coupe(burning, "#8a6a78")
    for z, y, height in ((0, 1.1, 2.6), (1.4, 0.75, 1.7), (-1.2, 0.9, 1.4)):
        light.flame(burning.at(0, z, y=y), height)
    light.smoke(burning.at(yaw=28, y=2.4))
    burning.at(0, 1).pool(5.5)
    vehicles.coupe(world.at(-56.2, -27.6, 205), "#ffd040")


def _litter(world: Site) -> None:
    lot = world.at(-48, -35, 90)  # as the eye sees it
    litter.scrawl(lot.at(-1.2, -5, 4), "NO GAS", 2.2)
    for x in (2.2, 4.8, 7.4):
        litter.stripe(lot.at(x, -6.5), 0.16, "#d8d8e0")
    for x, z, size, shine in ((1.6, -5.2, 2.2, ORANGE), (-3, -12, 3, SODIUM), (7, -13.5, 3.4, ORANGE)):
        litter.puddle(lot.at(x, z), size, shine)
    for x, z, size in ((-2.6, -7.4, 1.8), (1, -10, 2), (4.6, -17, 2.2), (1.2, -23, 2.4)):
        litter.blood(lot.at(x, z), size)
    litter.manhole(lot.at(-3.4, -4.8))
    litter.papers(lot.at(0, -13), 22, 20, 50)
    furniture.cone(lot.at(3.9, -5.2))
    furniture.fallen_cone(lot.at(-4.2, -6, 200))
    for x, z in ((3.2, -4.4), (-5, -5.4)):
        litter.rubble(lot.at(x, z), 0.5, 6)
    furniture.graffiti(world.at(-78, -55, y=1.4), "THE END IS HERE", 6, 0.8, NEON_LIME)


def build(world: Site) -> None:
    for part in (_edges, _station, _wrecks, _litter):
        part(world)
