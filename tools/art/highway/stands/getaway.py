"""The ride on the truck, down from the overpass and round the bend. Being seen backwards, it runs towards +Z."""

from art.highway.chassis import CAMPER, CARS, VAN
from art.highway.colours import CREAM, MINT, MUSTARD, PAINTWORK, PINK
from art.highway.kit import belongings, cars, desert, lorries, road, signage
from art.scenery.kit import light
from art.scenery.plan import Site

STRAIGHT, RADIUS, VERGE = 24.0, 20.0, 3.5


def _along(foot: Site, metres: float, offset: float) -> Site:
    """So far past the foot of the ramp, facing the way that the truck goes."""
    if metres <= STRAIGHT:
        return foot.at(offset, metres)
    start, degrees = foot.at(0, STRAIGHT, 180), (metres - STRAIGHT) / RADIUS * 57.3
    return road.round_bend(start, RADIUS, min(degrees, 90), -offset).at(0, -max(degrees - 90, 0) / 57.3 * RADIUS, 180)


def getaway(foot: Site) -> None:
    """Behind each tall wreck is a door, which it hides as soon as the truck has passed."""
    road.straight(foot.at(yaw=180), STRAIGHT, 10)
    road.bend(foot.at(0, STRAIGHT, 180), RADIUS, 10)
    rng = foot.dice()
    for i, metres in enumerate(range(6, 48, 10)):
        side = 1 if i % 2 else -1
        cars.laden(
            _along(foot, metres, side * VERGE), (CAMPER, VAN)[i % 2], (CREAM, PINK, MINT, MUSTARD, CREAM)[i], 2 + i % 2
        )
        if side < 0:
            cars.window(_along(foot, metres, -VERGE), CAMPER, 1, 0.3, f"getaway-{i + 1}-window")
        _along(foot, metres - 4.5, side * (VERGE + 0.9)).at(yaw=-side * 90).door(f"getaway-{i + 1}", 2.6)
        opposite = _along(foot, metres + 0.6, -side * VERGE).at(yaw=rng.uniform(-10, 10))
        cars.laden(opposite, CARS[i % 4], PAINTWORK[-1 - i], i % 4)
        if i > 1:
            cars.laden(_along(foot, metres + 2, -8.4).at(yaw=rng.uniform(-20, 20)), CARS[(i + 2) % 4], PAINTWORK[i], 3)
        belongings.strewn(_along(foot, metres, 0), 6, 9)
        if i % 2:
            light.fire(opposite.at(0, 1.5, y=0.9), 1.5)
    signage.billboard(_along(foot, 30, -13.5).at(yaw=8), "vermilion", 3.2)
    signage.signpost(_along(foot, 0, 8).at(yaw=-12), "THANK YOU FOR|DRIVING SAFELY", 4.6, 1.6)
    cars.queue(foot.at(-7.6, 22), 16, 0.2)
    lorries.semi(foot.at(11.4, 17, -4), MUSTARD, MINT, "ONE WAY|REMOVALS")
    for metres in (2, 22, 42):
        signage.lamp(_along(foot, metres, -5.6).at(yaw=90))
    desert.butte(foot.at(-13, -2), 15, 12, 6)
