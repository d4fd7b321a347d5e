"""The last stand: the hospital, in ice blue, behind a concrete funnel. The eye is at (-66, -84), facing -Z."""

from art.city.kit import army, furniture, litter, vehicles
from art.city.kit.army import BARRIER_WIDTH
from art.city.kit.hospital import hospital
from art.city.kit.shapes import NEON_ICE
from art.city.plan import Site
from art.city.stands.avenue import HALF_WIDTH

LANE = 2.2


def _funnel(eye: Site) -> None:
    for side in (-1, 1):
        x = side * (LANE + BARRIER_WIDTH) / 2
        army.barriers(eye, (x, -11), (x, -20))
        army.barriers(eye, (x - side * 0.06, -19.72), (side * (HALF_WIDTH + 0.2), -26.1))


def _camp(eye: Site) -> None:
    vehicles.ambulance(eye.at(5.95, -11.2, 28))
    army.tent(eye.at(-6.6, -13.6))
    for side in (-1, 1):
        army.floodlight(eye.at(side * 4.75, -19.2, -side * 48), NEON_ICE)


def _litter(eye: Site) -> None:
    litter.scrawl(eye.at(0, -4.6), "SINGLE FILE", 3.4)
    for x, z, yaw in ((-4.6, -9.4, 250), (-4.3, -7.5, 242), (-4.1, -5.8, 256), (4.2, -6.4, 50)):
        litter.corpse(eye.at(x, z, yaw))
    for x, z, size in ((0, -10.4, 2.6), (-2, -7.6, 1.6), (0.2, -15, 2), (0, -22, 3), (2, -6, 1)):
        litter.blood(eye.at(x, z), size)
    litter.papers(eye.at(0, -11), 12, 16, 40)
    furniture.fallen_cone(eye.at(3.2, -4.7, 30))
    litter.tyre_marks(eye.at(4.2, -14, 170))
    litter.puddle(eye.at(2.6, -8.6), 1.8, NEON_ICE)
    litter.rubble(eye.at(-2.6, -4.4), 0.3, 5)
    for side in (-1, 1):
        army.razor_wire(eye.at(side * 3.1, -14.6, side * 10), 2.7)


def gate(world: Site) -> None:
    eye = world.at(-66, -84)
    hospital(eye.at(0, -46))
    for part in (_funnel, _camp, _litter):
        part(eye)
