"""The sixth stand: spitters behind the road gang's fence, and girders by its one gap."""

from art.highway.colours import CREAM, MUSTARD, ORANGE, TEAL
from art.highway.kit import belongings, cars, doorways, hatches, plant, signage
from art.scenery.kit import light, litter, obstacles
from art.scenery.plan import Site

FENCE, GAP = -9.2, 1.6


def _site(eye: Site) -> None:
    plant.fence(eye.at(GAP, FENCE), 3)
    plant.fence(eye.at(-GAP, FENCE, 180), 3)
    plant.hut(eye.at(-5.6, -15.4, 14), TEAL, "DAYS SINCE LAST|ACCIDENT|0")
    hatches.hatch(eye.at(-5.6, -15.4, 14).at(2.52, 0, 90), "collector", MUSTARD, "works-hut-window")
    eye.at(-6.2, -18.2, 90).door("works-hut", 4.4)
    # Its jib ends over (2.2, -13.2), where the level hangs the girders.
    plant.crane(eye.at(6.4, -17.3, -45.7), 5.87, 7.1)
    eye.at(7.6, -21, 270).door("works-crane", 6)
    plant.pipes(eye.at(-3.6, -22, 4))
    eye.at(-4.3, -24.6, 90).door("works-pipes", 3)
    plant.privy(eye.at(8.4, -11.6, -30))
    doorways.cubicle(eye.at(5.6, -10.9, -84), "works-privy", ORANGE, "ON A BREAK")
    doorways.cubicle(eye.at(6.3, -23.7, -55), "works-store", TEAL, "HARD HATS")
    plant.roller(eye.at(10.6, -14, -60))
    signage.billboard(eye.at(-12.6, -27, 18), "harrow", 4.2)


def roadworks(eye: Site) -> None:
    _site(eye)
    cars.van(eye.at(-7, -7, -100), CREAM, "ST. INKWELL'S|AMBULANCE", siren=True)
    signage.arrow_board(eye.at(5.5, -7.7, -24, scale=0.75), "MEN AT|LUNCH")
    belongings.pothole(eye.at(1.5, -6.2, -14), "works-pit")
    belongings.pothole(eye.at(-1.9, -12.4, 20), "works-trench")
    light.drum(eye.at(3.5, -5.2), ORANGE)
    light.brazier(eye.at(3.4, -23))
    for x, z in ((2.7, -4.6), (4.4, -5.6), (-2.9, -4.7)):
        obstacles.cone(eye.at(x, z))
    obstacles.fallen_cone(eye.at(2.6, -8, 70))
    litter.scrawl(eye.at(-0.5, -5.2), "SLOW", 1.6, MUSTARD, 0)
    belongings.strewn(eye.at(0, -13), 12, 14)
    for x in (-4.9, 3.2, 3.7):
        eye.at(x, FENCE, y=2.5).perch()
