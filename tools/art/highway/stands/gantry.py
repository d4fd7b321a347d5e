"""The fourth stand: two wrecks funnel a crowd under a loose sign. The road is shut beyond, so the way forks."""

from art.highway.chassis import COACH, ESTATE
from art.highway.colours import CREAM, PAINTWORK, TEAL
from art.highway.kit import belongings, cars, desert, lorries, signage
from art.scenery.kit import light, litter, obstacles
from art.scenery.plan import Site

SIGN = -13.5  # the level hangs a road-sign here


def gantry(eye: Site) -> None:
    truss = eye.at(0, SIGN - 0.3)
    signage.gantry(truss, -9.6, 9.6, 6, (-9.6, 9.6))
    truss.at(-5.7, 0.3, y=6).draw("directions", signage.directions("STORM DRAIN|NO ENTRY", 4.8, 2), roll=2)
    truss.at(5.9, 0.3, y=6).draw("directions", signage.directions("FOOD - BEDS|NO WAITING", 4.8, 2), roll=-2)
    cars.coach(eye.at(-6.9, -17.4, 102), "CHOIR OUTING", CREAM)
    cars.window(eye.at(-6.9, -17.4, 102), COACH, -1, 4.3, "gantry-coach-door", "waitress")
    lorries.trailer(eye.at(6.7, -17.4, 76), PAINTWORK[5], "FRESH MEAT|DELIVERED")
    eye.at(-5.4, -20.6, 90).door("gantry-left", 4.4, 2)
    eye.at(5.6, -20.7, 270).door("gantry-right", 4.4, 2)
    lorries.transporter(eye.at(1, -26, -84))
    light.fire(eye.at(-0.6, -26, y=3.2), 2.8)
    light.smoke(eye.at(-0.6, -26.6, y=4, scale=1.2), lean=3)
    cars.hurdle(eye.at(-3.1, -9.2, 20), "gantry-car", PAINTWORK[4], 1)
    desert.thicket(eye.at(-7.6, -1.8, 100), "gantry-thicket")
    cars.park(eye.at(6.2, -11.6, -70), ESTATE, PAINTWORK[2])
    belongings.pothole(eye.at(1.7, -7.6, -12), "gantry-pit")
    belongings.trunk(eye.at(3.3, -9.6, -15), TEAL)
    signage.warning(eye.at(-6.6, -8.6, 25), "FALLING|SIGNS")
    obstacles.fallen_cone(eye.at(-1.4, -11.6, 30))
    litter.corpse(eye.at(-3.7, -5.4, 70))
    litter.tyre(eye.at(3.9, -4.9))
    belongings.suitcase(eye.at(4.9, -6.8, -30))
    litter.blood(eye.at(2.6, -5.2), 1.3)
    litter.scrawl(eye.at(-0.2, -5.3, 2), "LOOK UP", 2, CREAM)
    litter.tyre_marks(eye.at(-3.6, -15, 10))
    belongings.strewn(eye.at(0, -11), 12, 14)
    for x in (-2.9, 2.7, 3.3):
        truss.at(x, y=6.5).perch()
