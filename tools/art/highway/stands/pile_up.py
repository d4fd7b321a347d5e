"""The last stand: the boss's arena, swept clear between two mountains of wrecks, before the broken bridge."""

from art.highway.colours import CREAM, MAGENTA, ORANGE, TEAL
from art.highway.kit import belongings, bridge, cars, desert, lorries, signage
from art.scenery.kit import light, litter, obstacles
from art.scenery.plan import Site


def _mountains(eye: Site) -> None:
    for side, name in ((-1, "left"), (1, "right")):
        mountain = eye.at(side * 13.2, -15.4, -side * 16)
        cars.heap(mountain, 8.6, 5)
        light.fire(mountain.at(side * 0.6, 0.4, y=4.6), 2.8)
        light.fire(mountain.at(-side * 2.6, 1.8, y=1.7), 1.7)
        light.smoke(mountain.at(0, -0.4, y=5.4), lean=side * -2)
        eye.at(side * 14.6, -20.2, -side * 90).door(f"pile-up-{name}", 8)
        cars.heap(eye.at(side * 8.9, -6.8, -side * 58), 4.4, 2)
        desert.butte(eye.at(side * 30, -34), 24, 20, 9)
    eye.at(14.4, -20.6, 270).door("pile-up", 9)


def pile_up(eye: Site) -> None:
    _mountains(eye)
    bridge.bridge(eye.at(0, -25))
    signage.arrow_board(eye.at(-8.2, -23.6, 12), "BRIDGE|CLOSED")
    cars.hurdle(eye.at(-3.8, 2.2, 70), "bridge-left-car", TEAL, 1)
    desert.thicket(eye.at(5.2, -1.4, -50), "bridge-thicket")
    obstacles.barriers(eye, (6, -24.2), (10.4, -23.6))
    lorries.rig(eye.at(-14, -27, 50), MAGENTA)
    belongings.trunk(eye.at(-3.7, -6, 30), ORANGE)
    light.drum(eye.at(3.8, -6), ORANGE)
    obstacles.fallen_cone(eye.at(4, -7, 120))
    for x, z, yaw in ((-3, -12.0, 24), (2.4, -17, -30), (-1, -22, 8)):
        litter.tyre_marks(eye.at(x, z, yaw))
    for x, z in ((-4.6, -7.6), (5.6, -11), (-6.6, -13)):
        litter.tyre(eye.at(x, z))
    litter.scrawl(eye.at(0, -6.4), "GIVE WAY", 2.6, CREAM, 0)
    belongings.strewn(eye.at(0, -15), 14, 16)
