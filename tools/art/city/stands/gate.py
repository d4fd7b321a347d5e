"""The hospital empties down its steps into a concrete funnel. The eye is at its frame's origin, facing -Z."""

from art.city.kit import army, clinic, furniture, kerbside
from art.city.kit.hospital import PORCH, RUN, STEPS, hospital
from art.scenery.kit import entrances, light, litter, obstacles, vehicles
from art.scenery.kit.shapes import NEON_ICE
from art.scenery.kit.vehicles import OLIVE
from art.scenery.plan import Site

FOOT = 24.6  # metres to the first step
LANE = 1.6  # from the middle to each barrier


def _funnel(eye: Site) -> None:
    """The munitions truck is parked just outside it on the right, near enough for its fire to close the lane."""
    for side in (-1, 1):
        corners = [(LANE, -12.6), (LANE, -17.4), (7.6, -23.9), (STEPS / 2 + 0.3, 0.3 - FOOT)]
        for (x0, z0), (x1, z1) in zip(corners, corners[1:]):
            obstacles.barriers(eye, (side * x0, z0), (side * x1, z1))
        eye.at(side * 4.2, -26.5).pool(6)


def _camp(eye: Site) -> None:
    vehicles.ambulance(eye.at(6.7, -5.4, 12))
    army.tent(eye.at(-8.8, -18.2, 18))
    for side in (-1, 1):
        army.floodlight(eye.at(side * 10.4, -14.9, -side * 70), NEON_ICE)
    clinic.trolley(eye.at(-4.4, -14.4, 62))
    for x, z, yaw in ((-5.7, -14.2, 0), (-3, -15.6, 200), (4.9, -8.2, 160)):
        clinic.drip(eye.at(x, z, yaw))
    furniture.crate(eye.at(3.3, -5.7, 20, scale=0.8), OLIVE)
    kerbside.dustbin(eye.at(1.9, -13.2, 90), 1)
    light.brazier(eye.at(5.4, -13.2))


def _litter(eye: Site) -> None:
    litter.scrawl(eye.at(-0.2, -5.35), "SINGLE FILE", 2.8)
    for x, z, yaw in ((3.4, -12, 70), (6.6, -12.2, 62), (-6.4, -12.2, 100), (-4.7, -4.9, 256)):
        litter.corpse(eye.at(x, z, yaw))
    for x, z, size in ((0, -10.4, 2.6), (-2, -7.6, 1.6), (0.2, -15, 2), (0, -22, 3), (1, -8.6, 1)):
        litter.blood(eye.at(x, z), size)
    litter.papers(eye.at(0, -13.5), 12, 14, 40)
    litter.puddle(eye.at(1.9, -10.3), 1.6, NEON_ICE)
    litter.rubble(eye.at(-2.6, -4.4), 0.3, 5)
    for x, z, size in ((-2.2, -6.3, 1.2), (3.4, -13.4, 1.8)):
        litter.oil(eye.at(x, z), size)
    army.razor_wire(eye.at(3.6, -14.4, 10), 2.7)


def _entrances(eye: Site) -> None:
    entrances.car(entrances.facing(eye, -3.1, -5.2, 12), "gate-car", "#ffa868", -1)
    entrances.manhole(entrances.facing(eye, 0.9, -6.6), "gate-manhole")
    eye.at(-11, -20.4, -20).door("gate-triage", 2)
    # These two are ahead of the rail whichever side of the fork it comes from.
    entrances.pit(eye.at(-1, 21.6, 45), "avenue-pit")
    entrances.manhole(eye.at(0.9, 5), "avenue-manhole")


def _crows(eye: Site) -> None:
    for x, z, y in ((-8.2, -16.3, 3.2), (6.3, -6.4, 3.2), (3.4, -12, 1), (-4.4, -14.4, 2), (-1.6, -13, 1.2)):
        eye.at(x, z, y=y).perch()


def gate(world: Site) -> None:
    eye = world.at(-66, -104)
    hospital(eye.at(0, -FOOT - RUN - PORCH))
    for part in (_funnel, _camp, _entrances, _litter, _crows):
        part(eye)
