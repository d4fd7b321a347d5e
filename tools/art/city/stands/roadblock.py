"""One side of the fork: an overrun army roadblock in acid green. The eye is a metre into its frame, facing -Z."""

from art.city.kit import army, furniture, kerbside
from art.city.stands.avenue import HALF_WIDTH
from art.scenery.kit import entrances, light, litter, markings, obstacles, vehicles
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, picture
from art.scenery.kit.vehicles import OLIVE
from art.scenery.plan import Site


def _defences(eye: Site) -> None:
    army.gantry(eye.at(0, -17.5, y=5.9), 2 * HALF_WIDTH)
    vehicles.army_truck(eye.at(5, -16, -52))
    eye.at(5, -20.4, 270).door("block-truck", 5)
    nest = eye.at(-4.2, -10.6, 12)
    army.sandbags(nest, 6, 4)
    army.fallen_notice(nest.at(0.2, 0.5), "TURN BACK|OR BE SHOT")
    army.sandbags(eye.at(-3, -19.5, -6), 4, 3)
    army.floodlight(eye.at(-3.6, -17, 18), "#eaffb0")
    army.subway(eye.at(-7.1, -19.5))
    furniture.road_sign(eye.at(-6.75, -12.6, 20), picture("biohazard", 0.9, 0.9))
    furniture.trestle(eye.at(7.2, -7.9, -14))
    furniture.crate(eye.at(7.7, -12.6, 5), OLIVE)
    furniture.crate(eye.at(7.7, -13.5, 25, scale=0.7), OLIVE)
    furniture.crate(eye.at(3.7, -7.2, 15, scale=0.8), OLIVE)
    army.tank_trap(eye.at(3.5, -12.4))
    obstacles.toxic_drum(eye.at(-6.4, -10, 25))
    light.brazier(eye.at(-4.2, -27))
    vehicles.police_car(eye.at(-7.1, -28, 8))
    kerbside.dustbin(nest.at(-1.45, 0.22), -1)
    kerbside.hydrant(eye.at(7.04, -13.08))


def _litter(eye: Site) -> None:
    litter.scrawl(eye.at(-0.1, -5.55, -3), "NO ENTRY", 2.3, NEON_LIME)
    litter.tyre_marks(eye.at(2.4, -12.6, -20))
    litter.puddle(eye.at(-4.6, -8.6), 2.2, NEON_LIME)
    army.razor_wire(eye.at(6.1, -6.9, -14), 2.7)
    obstacles.cone(eye.at(-3.2, -5))
    obstacles.fallen_cone(eye.at(4.7, -13, 160))
    for x, z, size in ((3.2, -7, 1.4), (3.6, -14.2, 2.2), (-1.6, -16, 2), (1.8, -24, 2)):
        litter.oil(eye.at(x, z), size)
    markings.tag(eye.at(-5.9, -18.6, 90, 0.9), 1.8, NEON_PINK)
    for x, z, size in ((-0.6, -9, 1.8), (3.3, -9.2, 1.5), (0.4, -13, 2.4), (-1, -21, 2.2), (2, -26, 2)):
        litter.blood(eye.at(x, z), size)
    litter.papers(eye.at(0, -15), 12, 26, 56)
    for x, z in ((-3.5, -8.4), (4.3, -5.4), (4.4, -12), (-3.6, -23)):
        litter.helmet(eye.at(x, z, z * 40))
    for x, z, yaw in ((-4.5, -7.3, 70), (4.4, -26, -30)):
        litter.corpse(eye.at(x, z, yaw))
    for x, z in ((-4, -4.8), (3, -23), (-3, -28)):
        litter.rubble(eye.at(x, z), 0.5, 6)


def _entrances(eye: Site) -> None:
    entrances.manhole(entrances.facing(eye.at(0, -1), -1.9, -5.3), "block-manhole")
    entrances.pit(entrances.facing(eye.at(0, -1), 1.6, -6.2), "block-pit")
    entrances.display(eye.at(-HALF_WIDTH, -12, 90), "block-records")
    eye.at(-7.3, -13.9, 80).entrance("block-escape", "above")
    entrances.car(eye.at(-2.8, -22.7, 32), "block-car", "#9ab070", -1)


def _crows(eye: Site) -> None:
    for x, z, y in ((-3.7, -10.7, 2), (-4.6, -10.5, 2), (4.2, -15.3, 4), (-4.5, -7.3, 1), (-2.9, -15.4, 1)):
        eye.at(x, z, y=y).perch()


def roadblock(world: Site) -> None:
    eye = world.at(-66, -54)
    for part in (_defences, _entrances, _litter, _crows):
        part(eye)
