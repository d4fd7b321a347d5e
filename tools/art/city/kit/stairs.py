"""Flights of steps, and the railings that keep bodies from their edges."""

import numpy as np

from art.modelling.mesh import Mesh, card, join, tube, wire
from art.modelling.palette import GORE, RED, shade, tint
from art.scenery.kit.shapes import fan, flat, plate
from art.scenery.paint.colours import WARNING
from art.scenery.plan import Site

TREAD, NOSING, HANDRAIL, STREET = 0.48, 0.05, 1.05, 10


def _step(width: float, tread: float, riser: float, colour: str) -> Mesh:
    """Its nose is on the origin. It has a vertex every metre or so, to catch the lamps."""
    columns = round(width / 1.25)
    top = flat(card(width, tread - NOSING, columns=columns))
    face = card(width, riser, columns=columns).having(colour=shade(colour, 0.35))
    # A flight as wide as a street is seen from far off and from below, through mist, so it is drawn more boldly.
    lip = [plate(width, riser * 0.22, tint(colour, 0.3), True).placed((0, -riser * 0.3, 0.04))] * (width > STREET)
    return join(
        [
            *lip,
            top.having(colour=colour).placed((0, 0, -NOSING)),
            flat(plate(width, NOSING, WARNING)),
            face.placed((0, -riser, 0)),
            wire([(-width / 2, 0, 0), (width / 2, 0, 0)], 0.035 if lip else 0.009),
        ]
    )


def _spill(width: float, tread: float, riser: float, colour: str) -> Mesh:
    """Blood that runs over one step."""
    pool = flat(fan([(-width / 2, 0, 0), (width / 2, 0, 0), (width * 0.3, tread, 0), (-width * 0.4, tread, 0)]))
    runs = [
        plate(thick * width, drop * riser, colour).placed((x * width, -drop * riser, 0))
        for x, thick, drop in ((0, 1, 0.15), (-0.4, 0.07, 0.55), (-0.12, 0.3, 1), (0.17, 0.06, 0.75), (0.36, 0.1, 0.4))
    ]
    return join([pool, *runs]).having(colour=colour).placed((0, 0.02, 0.02))


def flight(site: Site, width: float, run: float, rise: float, colour: str, trails: tuple[float, ...] = ()) -> None:
    """It climbs from the site towards -Z, with blood running down it near each x in `trails`."""
    rng, count = site.dice(), round(run / TREAD)
    tread, riser = run / count, rise / count
    treads = [_step(width, tread, riser, shade(colour, amount)) for amount in (0, 0.16)]
    spills = [_spill(size, tread, riser, hue) for size, hue in ((0.4, RED), (0.7, RED), (0.55, GORE))]
    for i in range(count):
        nose = site.at(0, -i * tread, y=(i + 0.5) * riser)
        nose.draw("step", treads[i % 2])
        for x in trails:
            if np.sin(i * 0.33 + x * 2) > -0.45:
                nose.at(x + 0.4 * np.sin(i * 0.45 + x)).draw("spill", rng.choice(spills))
    site.at(0, -run, y=rise - riser / 2).draw("last riser", plate(width, riser / 2, shade(colour, 0.35)))
    site.at(0, -run / 2, 180).floor(width, run, rise)


def railing(site: Site, length: float, colour: str, rise: float = 0) -> None:
    """It runs from the site towards -Z, on a kerb deep enough to close the ends of any steps."""
    foot, head, up = np.zeros(3), np.array([0, rise, -length]), np.array([0, 1.0, 0])

    def bar(a: np.ndarray, b: np.ndarray, radius: float) -> Mesh:
        return tube([a, b], radius, 4).having(colour=colour).inked(0.008)

    posts = [bar(p, p + up * HANDRAIL, 0.03) for p in np.linspace(foot, head, round(length / 1.6) + 1)]
    bars = [bar(foot + up * y, head + up * y, radius) for y, radius in ((HANDRAIL, 0.045), (0.58, 0.022))]
    kerb = tube([foot, head], 0.2, 4).having(colour="#8688a8").inked(0.01)
    site.draw("railing", join([*posts, *bars, kerb]))
    site.at(0, -length / 2).rail(0.24, length, rise + HANDRAIL)


def cheek(site: Site, run: float, rise: float, colour: str) -> None:
    """The wall under the edge of a flight, down to the street."""
    outline = [(0, -site.y, 0), (0, -site.y, -run), (0, rise, -run), (0, 0, 0)]
    site.draw("cheek", fan(outline).having(colour=colour).two_sided())
