"""The lamps, the litter and what little stands against the walls."""

from art.city.kit import furniture, kerbside
from art.city.night.bounds import DRAINS, HOLES
from art.modelling.mesh import join
from art.modelling.palette import BONE
from art.scenery.kit import entrances, glazing, light, litter, markings, signs, vehicles
from art.scenery.kit.flats import line
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL, flat, picture
from art.scenery.plan import Site


def _lamps(world: Site) -> None:
    for x, z, yaw in ((-3.2, -28.8, 50), (4.2, -28.8, -50), (-9.8, -19.8, 130)):
        light.street_lamp(world.at(x, z, yaw, scale=0.8))
    light.wall_lamp(world.at(10, -11.2, 270, 1.9))
    for x, z, radius in ((-11, -24.5, 4.4), (6.5, -22.6, 3.8), (0.5, -36.5, 4.4)):
        world.at(x, z).pool(radius)
    light.brazier(world.at(8.2, -9.68))


def _walls(world: Site) -> None:
    west, east = world.at(-10, -9.5, 90), world.at(10, -16.5, 270)
    west.at(1, 0.03, y=0.5).draw("mural", picture("mural", 3.75, 2, 2))
    west.at(2.3, 0.03, y=2.6).draw("street name", signs.board("INKWELL|SQUARE", 1.7, 0.85, "#27408f", BONE, True))
    furniture.drainpipe(west.at(3.3))
    for x in (-2.33, 0, 2.33):
        glazing.sash(east.at(x, 0.03, y=4.625), "lit" if x else "blind", 1.25, 1.75)
    signs.hang(west.at(2.2, 0.08, y=4.05), signs.neon_board("BAR", 1.6, 0.55, NEON_TEAL, "A"))
    markings.graffiti(world.at(0.5, -39, y=0.35), "THE END", 4, 0.6, NEON_LIME)
    markings.tag(world.at(5.48, -16.2, 270, 0.4), 1.5, NEON_PINK)
    kerbside.dustbin(world.at(6, -10), -1)
    kerbside.hydrant(world.at(-9.75, -15.4, 90))


def _litter(world: Site) -> None:
    entrances.manhole(world.at(*HOLES["hole-left"]), "hole-left", -1)
    entrances.pit(world.at(*HOLES["hole-right"]), "hole-right")
    for name, (x, z, lid) in DRAINS.items():
        entrances.manhole(world.at(x, z, y=0.01), name, lid)
    for x, z, size in (
        (-2.9, -6.2, 1.1),
        (3.4, -14.5, 1.5),
        (-7, -22, 2),
        (1, -31.5, 2),
        (14, -26, 2.2),
        (-17, -23, 2.2),
    ):
        litter.blood(world.at(x, z), size)
    litter.manhole(world.at(2.9, -5.6, 20, 0.01, 0.9))
    litter.papers(world.at(0, -11), 11, 14, 16)
    litter.papers(world.at(0, -24.5), 44, 7, 22)
    limbs = ([(0, 0), (0.3, 0.25), (0.35, 0.6), (0.8, 0.8), (0.9, 1.3)], [(0.35, 0.6), (0, 0.9), (-0.05, 1.2)])
    crack = flat(join([line(limb, 0.03, "#38365a") for limb in limbs]))
    for x, z, yaw in (
        (-1.4, -4.5, 50),
        (1.2, -4.7, -20),
        (-4.2, -7.4, 10),
        (4.2, -7.2, -70),
        (-3.6, -14, -60),
        (1, -16, 100),
    ):
        world.at(x, z, yaw, 0.018).draw("crack", crack)
    for x, z, yaw in ((-36.5, -12, 12), (37.5, -27, 170), (36.4, -4, -20), (-37.6, -31, 200)):
        vehicles.coupe(world.at(x, z, yaw), "#78e0d4")


def dress(world: Site) -> None:
    for part in (_lamps, _walls, _litter):
        part(world)
    light.fire(world.at(14.5, -31, y=4.2), 2.6)
    light.smoke(world.at(14.5, -31.6, y=5), lean=-2)
    for x, z, y in ((-10.05, -13.3, 5), (-3.5, -29.2, 5), (-3.6, -8.6, 1)):
        world.at(x, z, y=y).perch()
