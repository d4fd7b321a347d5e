"""Cars, vans, campers and coaches, with what the evacuees tied on top."""

import random
from functools import cache

import numpy as np

from art.highway.chassis import CAMPER, CARS, COACH, ESTATE, PICKUP, SALOON, VAN
from art.highway.colours import CREAM, DEEP, IRON, MAGENTA, MUSTARD, ORANGE, PAINTWORK, PINK, TEAL
from art.highway.kit import coachwork, hatches
from art.highway.kit.shapes import block
from art.modelling.mesh import Mesh, box, euler, join, lathe, wire
from art.modelling.palette import RED
from art.scenery.chassis import Chassis
from art.scenery.kit import signs
from art.scenery.kit.shapes import flat, flickering, glowing, ledge, plate
from art.scenery.plan import Site

HURDLE = 1.9  # how far behind its entrance the `enter-car` clip takes the car's centre line to be


def size(v: Chassis) -> tuple[float, float, float]:
    """Width, length and height."""
    return v.keys[:, 2].max() * 2, float(np.ptp(v.keys[:, 0])), v.keys[:, 1].max()


def body(site: Site, v: Chassis, colour: str, pitch: float = 0, roll: float = 0) -> None:
    """Only drawn, for one that is off the ground."""
    site.draw(v.name, coachwork.panels(v, colour), pitch, roll)
    site.draw(f"{v.name} trim", coachwork.trim(v), pitch, roll)


def _stand(site: Site, v: Chassis, colour: str) -> list[tuple[Site, tuple[float, float, float]]]:
    """Draws one on its wheels, and gives the boxes of its body and its cabin."""
    k, (width, length, height) = v.keys, size(v)
    body(site, v, colour)
    site.at(0, length / 2, y=0.034).draw("under", flat(plate(width * 1.06, length, DEEP)))
    back, front = (k[2, 0] + k[3, 0]) / 2 if v in CARS else k[0, 0], (k[4, 0] + k[5, 0]) / 2
    cabin = (width - v.tumble, front - back, height)
    return [(site, (width, length, k[6, 1])), (site.at(0, (back + front) / 2), cabin)]


def park(site: Site, v: Chassis, colour: str) -> None:
    for place, measures in _stand(site, v, colour):
        place.wall(*measures)


@cache
def _luggage(variant: int) -> Mesh:
    rng = random.Random(variant)
    if variant == 0:
        mattress = block("suitcase", 1.35, 0.22, 1.9, PINK)
        return join([mattress, block("suitcase", 0.7, 0.3, 0.9, TEAL).placed((0.1, 0.22, 0), euler(yaw=20))])
    if variant == 1:
        hull = lathe([(-1.9, 0), (-1.1, 0.3), (0, 0.4), (1.1, 0.3), (1.9, 0)], 5).having(colour=ORANGE)
        return hull.inked(0.02).placed((0, 0.22, 0), euler(90, 4), (1, 1, 0.7))
    cases = ((-0.3, 0, 0.1), (0.34, 0, -0.1), (0, 0.32, 0), (0.1, 0.64, 0.05))[: variant + 1]
    return join(
        [
            block("suitcase", 0.62, 0.32, 0.9, rng.choice(PAINTWORK)).placed(at, euler(yaw=rng.uniform(-25, 25)))
            for at in cases
        ]
    )


def laden(site: Site, v: Chassis, colour: str, load: int) -> None:
    """`load` is 0 for a mattress, 1 for a canoe, and 2 or 3 for suitcases."""
    park(site, v, colour)
    k = v.keys
    z, y = (-1.55, k[2, 1]) if v is PICKUP and load != 1 else (k[3:5, 0].mean(), k[3, 1])
    site.at(0, z, y=y).draw("luggage", _luggage(load))


def hurdle(site: Site, name: str, colour: str, nose: int) -> None:
    """An entrance over a saloon whose nose points along the site's +X, or with `nose` of -1 the other way.

    It is a prop, which the railgun pierces, over a wall only as high as its sills, by which the rest route round it.
    """
    car = site.at(0, -HURDLE, nose * 90).at(0, -SALOON.keys[3:5, 0].mean())
    boxes = _stand(car, SALOON, colour)
    for place, measures in boxes:
        place.prop(*measures)
    car.wall(*boxes[0][1][:2], SALOON.keys[0, 1])
    site.entrance(name, "car")


def vault(car: Site, name: str, side: int) -> None:
    """An entrance over a saloon that is parked already, which ends on that side of it along its X."""
    car.at(side * HURDLE, SALOON.keys[3:5, 0].mean(), side * 90).entrance(name, "car")


def window(car: Site, v: Chassis, side: int, along: float, name: str, occupant: str = "customer") -> None:
    """An entrance through the flank of a tall one that is parked already."""
    hatches.hatch(car.at(side * (size(v)[0] / 2 + 0.02), along, side * 90), occupant, MUSTARD, name)


def on_both_flanks(legend: Mesh, x: float, y: float, z: float) -> Mesh:
    return join([legend.placed((side * x, y, z), euler(yaw=side * 90)) for side in (-1, 1)])


def _light_bar(site: Site) -> None:
    lenses = ((-0.28, RED, 0.21), (0.28, "#58e0ff", 0.68))
    lights = [flickering(glowing(box(0.52, 0.14, 0.24, c, ink=0)), seed).placed((x, 0.04, 0)) for x, c, seed in lenses]
    site.draw("light bar", join([*lights, ledge(1.2, 0.05, 0.3, IRON)]))


def patrol_car(site: Site) -> None:
    park(site, SALOON, CREAM)
    site.draw("legend", on_both_flanks(signs.board("PATROL", 1.5, 0.36, DEEP, MUSTARD), 0.9, 0.5, 0.05))
    _light_bar(site.at(0, -0.2, y=1.38))


def van(site: Site, colour: str, lines: str, letters: str = DEEP, siren: bool = False) -> None:
    park(site, VAN, colour)
    site.draw("legend", on_both_flanks(signs.board(lines, 2.8, 0.95, CREAM, letters), 1.05, 1.35, -1.05))
    if siren:
        _light_bar(site.at(0, 1.1, y=2.6))


def camper(site: Site, colour: str = CREAM) -> None:
    park(site, CAMPER, colour)
    aerial = wire([(0.7, 0, 1.6), (0.75, 0.9, 1.5), (0.9, 1.4, 1.2)], 0.012)
    site.at(y=3).draw(
        "camper roof", join([aerial, _luggage(3).placed((0, 0, 1)), ledge(0.9, 0.25, 1, CREAM).placed((0, 0, -1.4))])
    )


def coach(site: Site, words: str, colour: str = CREAM) -> None:
    park(site, COACH, colour)
    site.draw("legend", on_both_flanks(signs.text(words, 6.4, 0.34, MAGENTA), 1.27, 1.54, -0.7))


def queue(site: Site, length: float, tall: float = 0.2) -> None:
    """Nose to tail from here towards -Z, facing +Z. `tall` is the share of vans and campers."""
    rng, z = site.dice(), 0.0
    while True:
        v = rng.choice((VAN, CAMPER)) if rng.random() < tall else rng.choice((*CARS, ESTATE))
        if z + size(v)[1] > length:
            v = CARS[2]
        long = size(v)[1]
        if z + long > length:
            break
        place, colour = site.at(rng.uniform(-0.15, 0.15), -z - long / 2, rng.uniform(-5, 5)), rng.choice(PAINTWORK)
        if rng.random() < 0.6:
            laden(place, v, colour, rng.randrange(4))
        else:
            park(place, v, colour)
        z += long + 0.45
    # No one should try to squeeze between two bumpers.
    site.at(0, -z / 2 + 0.3).wall(1.3, z - 0.6, 0.3)


def heap(site: Site, width: float, layers: int) -> None:
    """Wrecks piled along X, each layer shorter than the last."""
    rng = site.dice()
    for layer in range(layers):
        span = width * (1 - layer / (layers + 0.6))
        count = max(round(span / 3.1), 1)
        for i in range(count):
            for z in (-1.1, 1.1) if layer < layers // 2 else (0,):
                x = (i - (count - 1) / 2) * 3.1 + rng.uniform(-0.3, 0.3)
                upturned, tilt = layer > 0 and rng.random() < 0.3, min(layer, 2) * 9
                place = site.at(x, z, rng.choice((90, 270)) + rng.uniform(-32, 32), layer * 1.08 + 1.3 * upturned)
                lean = rng.uniform(-tilt, tilt), rng.uniform(-tilt, tilt) + 180 * upturned
                body(place, rng.choice(CARS), rng.choice(PAINTWORK), *lean)
    site.wall(width + 1, 4.6, 1.4)
    site.wall(width * 0.62, 2.6, min(layers * 0.9, 4.9))
    site.draw("heap core", box(width * 0.55, layers * 0.7, 1.6, DEEP, ink=0))
