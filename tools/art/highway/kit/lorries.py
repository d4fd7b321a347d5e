"""Articulated lorries: the rig, its box trailer and the car transporter. The nose is towards +Z."""

from functools import cache

from art.highway.chassis import CARS, RIG
from art.highway.colours import CHROME, CREAM, DEEP, IRON, MUSTARD, PAINTWORK
from art.highway.kit import cars, coachwork
from art.highway.kit.shapes import bar, block, lattice, outlined, picture
from art.modelling.mesh import Mesh, box, euler, join
from art.modelling.palette import INK
from art.scenery.kit import signs
from art.scenery.kit.shapes import ledge, pole
from art.scenery.plan import Site

LENGTH, WIDTH, BED, ROOF = 10.0, 2.5, 1.15, 3.9


@cache
def _chrome() -> Mesh:
    stacks = [pole(3.1, 0.09, CHROME).placed((x, 1.1, -1.05)) for x in (-1.3, 1.3)]
    wings = [ledge(0.5, 0.16, 1.4, IRON).placed((x, 1.14, 1.45)) for x in (-0.98, 0.98)]
    return join([*stacks, *wings, ledge(2.4, 0.42, 0.25, CHROME).placed((0, 0.32, 2.4))])


def rig(site: Site, colour: str) -> None:
    cars.park(site, RIG, colour)
    site.draw("chrome", _chrome())


@cache
def _running_gear() -> Mesh:
    axles = [coachwork.axle(z, WIDTH / 2, 0.52) for z in (-3.9, -2.7, 3.9)]
    return join([*axles, box(1.9, 0.85, LENGTH - 0.6, INK, ink=0).placed((0, 0.3, 0))])


def trailer(site: Site, colour: str, lines: str = "") -> None:
    """Without lines of its own, it is one of Harrow Farm's."""
    site.draw("trailer", outlined("ribs", WIDTH, ROOF - BED, LENGTH, colour).placed((0, BED, 0)))
    site.draw("running gear", _running_gear())
    legend = (
        signs.board(lines, 6.6, 1.9, CREAM, DEEP) if lines else picture("advert harrow", 5, 2.3).placed((0, -0.2, 0.02))
    )
    site.draw("legend", cars.on_both_flanks(legend, WIDTH / 2, 1.6, 0))
    site.wall(WIDTH, LENGTH, ROOF)


def semi(site: Site, colour: str, load: str, lines: str = "", jackknife: float = 0) -> None:
    """Placed by its rig. The trailer reaches 12.5 m behind that."""
    rig(site, colour)
    trailer(site.at(0, -2.5, jackknife).at(0, -LENGTH / 2), load, lines)


def transporter(site: Site) -> None:
    """Placed by the middle of its trailer. One new car has nearly got away."""
    rng, half = site.dice(), LENGTH / 2
    decks = [block("girder", 2.3, 0.22, LENGTH, MUSTARD, 1.5).placed((0, y, 0)) for y in (0.95, 3.05)]
    sides = [lattice((x, 1.1, -half), (x, 1.1, half), (0, 2, 0), 6, 0.08, MUSTARD) for x in (-1.2, 1.2)]
    posts = [bar((x, 1, z), (x, 3.2, z), 0.09, MUSTARD) for x in (-1.2, 1.2) for z in (-half, 0, half)]
    site.draw("transporter", join([*decks, *sides, *posts, _running_gear()]))
    for z, y, pitch in ((-2.5, 1.17, 0), (2.5, 1.17, 0), (3, 3.27, 0), (-1.3, 3.27, 0)):
        cars.body(site.at(0, z, y=y), CARS[2 if y > 3 else 0], rng.choice(PAINTWORK), pitch)
    cars.body(site.at(0, -6.2, y=2.05), CARS[0], PAINTWORK[2], -52)
    site.draw("sale", cars.on_both_flanks(signs.board("ONE CAREFUL OWNER", 5.4, 0.55, CREAM, DEEP), 1.3, 2.75, 0))
    site.at(0, -1).wall(WIDTH, LENGTH + 2, 3.2)
    rig(site.at(0, half + 2.5, 12), PAINTWORK[0])


def wagon(site: Site, colour: str, lines: str, pitch: float = 0) -> None:
    """A railway's boxcar, along Z. It is only drawn."""
    legend = signs.board(lines, 4.6, 1.2, DEEP, CREAM).placed((1.25, 1.3, 0), euler(yaw=90))
    wheels = [coachwork.axle(z, 1.1, 0.36) for z in (-3.2, -2.3, 2.3, 3.2)]
    site.draw("wagon", join([outlined("ribs", 2.5, 2.4, 8.4, colour).placed((0, 0.7, 0)), legend, *wheels]), pitch)
