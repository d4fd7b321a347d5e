"""The last stand: the hospital, in ice blue, behind a concrete funnel. The eye is a metre into its frame, facing -Z."""

from art.city.kit import army, entrances, furniture, kerbside, litter, vehicles
from art.city.kit.army import BARRIER_WIDTH
from art.city.kit.hospital import hospital
from art.city.kit.shapes import NEON_ICE
from art.city.stands.avenue import HALF_WIDTH
from art.scenery.plan import Site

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
    kerbside.dustbin(eye.at(1.7, -11.5, 90), 1)


def _litter(eye: Site) -> None:
    litter.scrawl(eye.at(-0.2, -5.55), "SINGLE FILE", 2.8)
    for x, z, yaw in ((3.5, -10.4, 70), (4.3, -8.6, 62), (4.9, -7.1, 56), (-4.7, -5.9, 256)):
        litter.corpse(eye.at(x, z, yaw))
    for x, z, size in ((0, -10.4, 2.6), (-2, -7.6, 1.6), (0.2, -15, 2), (0, -22, 3), (1, -7.6, 1)):
        litter.blood(eye.at(x, z), size)
    litter.papers(eye.at(0, -13.5), 12, 14, 40)
    furniture.fallen_cone(eye.at(4.2, -5.4, 30))
    litter.tyre_marks(eye.at(4.2, -14, 170))
    litter.puddle(eye.at(1.9, -9.3), 1.6, NEON_ICE)
    litter.rubble(eye.at(-2.6, -4.4), 0.3, 5)
    for x, z, size in ((-2.2, -6.3, 1.2), (3.4, -12.4, 1.8)):
        litter.oil(eye.at(x, z), size)
    for side in (-1, 1):
        army.razor_wire(eye.at(side * 3.1, -14.6, side * 10), 2.7)


def _entrances(eye: Site) -> None:
    entrances.car(entrances.facing(eye.at(0, -1), -3.1, -6.5, 12), "gate-car", "#ffa868", -1)
    entrances.manhole(entrances.facing(eye.at(0, -1), 1.9, -5.4), "gate-manhole")


def _crows(eye: Site) -> None:
    for x, z, y in ((-6.6, -11.6, 3.2), (5.5, -12, 3.2), (4.3, -8.6, 1), (3.5, -10.4, 1), (-1.4, -12, 1.2)):
        eye.at(x, z, y=y).perch()


def gate(world: Site) -> None:
    eye = world.at(-66, -84)
    hospital(eye.at(0, -46))
    for part in (_funnel, _camp, _entrances, _litter, _crows):
        part(eye)
