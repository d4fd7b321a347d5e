"""The first stand: an aisle between the jammed lanes, straight into the sunset."""

from art.highway.chassis import BUBBLE, CAMPER, COACH, ESTATE, PICKUP
from art.highway.colours import CREAM, MINT, MUSTARD, ORANGE, PAINTWORK, PINK, TEAL
from art.highway.kit import belongings, cars, lorries, road, signage
from art.scenery.kit import light, litter, obstacles
from art.scenery.plan import Site


def _near_lanes(eye: Site) -> None:
    cars.hurdle(eye.at(-1.9, -6.4, 58), "jam-left-car", TEAL, -1)
    cars.hurdle(eye.at(1.9, -7.6, -58), "jam-right-car", PAINTWORK[2], 1)
    cars.camper(eye.at(-3.3, -13.6, 5))
    cars.window(eye.at(-3.3, -13.6, 5), CAMPER, 1, 0.3, "jam-camper-window", "waitress")
    eye.at(-3.9, -17.7, 90).door("jam-camper", 3)
    cars.van(eye.at(3.3, -14.4, -4), MUSTARD, "WE MOVE|ANYTHING")
    eye.at(3.9, -18.2, 270).door("jam-van", 3)
    cars.coach(eye.at(-3.2, -24.4, -1), "SUNSET TOURS", MINT)
    cars.window(eye.at(-3.2, -24.4, -1), COACH, 1, 4.3, "jam-coach-door", "collector")
    cars.window(eye.at(-3.2, -24.4, -1), COACH, 1, -4.35, "jam-coach-window")
    cars.laden(eye.at(3.2, -21.6, 3), ESTATE, TEAL, 1)
    eye.at(6.9, -24.9, 270).door("jam-far", 5.5)
    cars.laden(eye.at(3.3, -28.4, -3), PICKUP, ORANGE, 0)


def _outer_lanes(eye: Site) -> None:
    cars.laden(eye.at(5.4, -3.6, -8), BUBBLE, MUSTARD, 3)
    lorries.semi(eye.at(7.5, -10.8, 2), ORANGE, CREAM)
    cars.laden(eye.at(-7.4, -8.2, 4), PICKUP, PINK, 2)
    cars.queue(eye.at(-7.4, -11.4), 21, 0)
    light.fire(eye.at(3.2, -19.9, y=0.85), 1.7)


def _roadside(eye: Site) -> None:
    signage.billboard(eye.at(-12.6, -25, 24), "vermilion", 4.2)
    obstacles.barriers(eye, (9.75, -6), (9.75, -39))
    signage.gantry(eye.at(0, -27), 3.4, 11, 6.2, (10.8,))
    eye.at(7, -26.8, y=5.6).draw("directions", signage.directions("HIGHWAY 9|THE CITY 2|SAFETY 900", 5.2, 2.8), roll=-3)
    signage.signpost(eye.at(-9.9, -12.6, 30), "EVACUATE|CALMLY", 2.4, 1.1, 1.9)


def _tailback(eye: Site) -> None:
    """What a look back shows: the jam goes on."""
    road.straight(eye.at(0, 42), 36, 18)
    for x, length in ((-3.4, 22), (0.1, 17), (3.6, 23)):
        cars.queue(eye.at(x, 5 + length + abs(x - 1)), length, 0.4)


def jam(eye: Site) -> None:
    for part in (_near_lanes, _outer_lanes, _roadside, _tailback):
        part(eye)
    belongings.trunk(eye.at(-2.5, -4.3, 20), ORANGE)
    litter.scrawl(eye.at(-0.3, -5.2, 2), "NO U-TURN", 2, CREAM)
    litter.tyre(eye.at(3, -4.6))
    belongings.suitcase(eye.at(2, -5.2, -25))
    belongings.strewn(eye.at(0, -18), 7, 24)
    for x, z, y in ((-3.3, -11.4, 4), (3.1, -13.4, 4), (3.6, -13.7, 4), (-3.5, -7.4, 2)):
        eye.at(x, z, y=y).perch()
