"""The fourth stand: an overrun army roadblock in acid green. The eye is at (-66, -54), facing -Z."""

from art.city.kit import army, furniture, light, litter, vehicles
from art.city.kit.shapes import NEON_LIME, picture
from art.city.kit.vehicles import OLIVE
from art.city.plan import Site
from art.city.stands.avenue import HALF_WIDTH


def _defences(eye: Site) -> None:
    army.gantry(eye.at(0, -17.5, y=5.9), 2 * HALF_WIDTH)
    vehicles.army_truck(eye.at(5, -16, -52))
    eye.at(5, -20.4, 270).door("block-truck", 5)
    army.sandbags(eye.at(-4.2, -10.6, 12), 6, 4)
    army.sandbags(eye.at(-3.2, -19.5, -6), 4, 3)
    army.floodlight(eye.at(-3.6, -17, 18), "#eaffb0")
    army.subway(eye.at(-7.1, -19.5))
    army.notice(eye.at(3.4, -12.2, -12), "TURN BACK|OR BE SHOT")
    furniture.road_sign(eye.at(-6.4, -9, 20), picture("biohazard", 0.9, 0.9))
    furniture.trestle(eye.at(7.2, -7.6, -14))
    furniture.crate(eye.at(7.7, -12.6, 5), OLIVE)
    light.brazier(eye.at(-5.4, -25))


def _litter(eye: Site) -> None:
    litter.crossing(eye.at(0, -7.6))
    litter.scrawl(eye.at(1, -4.6, -5), "NO ENTRY", 2.6, NEON_LIME)
    furniture.cone(eye.at(-3.2, -5))
    furniture.fallen_cone(eye.at(3.6, -5.4, 160))
    litter.manhole(eye.at(-1.6, -5.2))
    for x, z, size in ((-2.4, -8.6, 2), (2.2, -7, 1.5), (0.4, -13, 2.4), (-1, -21, 2.2), (2, -27, 2)):
        litter.blood(eye.at(x, z), size)
    litter.papers(eye.at(0, -15), 12, 26, 50)
    for x, z, yaw in ((-5, -7.2, 70), (4.8, -7.4, -60)):
        litter.body_bag(eye.at(x, z, yaw))
    for x, z in ((-4, -4.8), (3, -22)):
        litter.rubble(eye.at(x, z), 0.5, 6)


def build(world: Site) -> None:
    eye = world.at(-66, -54)
    _defences(eye)
    _litter(eye)
