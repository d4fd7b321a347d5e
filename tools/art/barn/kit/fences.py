"""Fences and gates. They stop bodies, and are seen and shot through."""

from functools import cache

import numpy as np

from art.barn.kit.shapes import timber
from art.barn.palette import NIGHT, OLD_WOOD, WHITEWASH, WOOD
from art.modelling.brush import Points, parse
from art.modelling.mesh import Mesh, join, wire
from art.scenery.kit.shapes import fan
from art.scenery.plan import Site

HEIGHT = 1.1


def post_and_rail(length: float, rise: float, variant: int) -> list[Mesh]:
    lean = (0.05, -0.07, 0.02)[variant]
    posts = [
        timber((x, y - 0.1, 0), (x + lean, y + HEIGHT + 0.1, 0), 0.15, OLD_WOOD)
        for x, y in ((0.08, 0), (length - 0.08, rise))
    ]
    return posts + [
        timber((0, y + lean, 0.09), (length, y + rise - lean, 0.09), 0.14, WOOD, 0.05) for y in (0.45, 0.92)
    ]


def balustrade(length: float, rise: float, variant: int) -> list[Mesh]:
    rails = [timber((0, y, 0), (length, y + rise, 0), 0.1, WHITEWASH) for y in (0.12, 0.88)]
    spindles = [x for i, x in enumerate(np.arange(0.17, length, 0.3)) if i != 2 + variant]
    return rails + [timber((x, 0.12, 0), (x, 0.88, 0), 0.07, WHITEWASH) for x in spindles]


def railings(length: float, rise: float, variant: int) -> list[Mesh]:
    pieces = [wire([(0, y, 0), (length, y + rise, 0)], 0.018) for y in (0.3, 1.25)]
    for i, x in enumerate(np.arange(0.1, length, 0.3)):
        top = x + 0.06 * np.sin(i * 2.3 + variant)
        spike = fan([(top - 0.06, 1.5, 0), (top + 0.06, 1.5, 0), (top, 1.75, 0)]).having(colour=NIGHT).two_sided()
        pieces += [wire([(x, 0, 0), (top, 1.5, 0)], 0.013), spike]
    return pieces


STYLES = {"rail": post_and_rail, "balustrade": balustrade, "railings": railings}


@cache
def _bay(style: str, length: float, rise: float, variant: int) -> Mesh:
    return join(STYLES[style](length, rise, variant))


def span(site: Site, a: np.ndarray, b: np.ndarray, style: str = "rail") -> None:
    """From one point (x, y, z) to another."""
    dx, rise, dz = b - a
    length, start = float(np.hypot(dx, dz)), site.at(a[0], a[2], np.degrees(np.arctan2(-dz, dx)), a[1])
    count = max(round(length / 2.4), 1)
    for i in range(count):
        place = start.at(i * length / count, y=i * rise / count)
        place.draw("fence", _bay(style, round(length / count, 1), round(rise / count, 1), place.dice().randrange(3)))
    start.at(length / 2, y=max(rise, 0)).rail(length, 0.2, HEIGHT)


def fence(site: Site, line: Points, style: str = "rail") -> None:
    points = np.insert(parse(line), 1, 0, axis=1)
    for a, b in zip(points, points[1:]):
        span(site, a, b, style)


def field_gate(site: Site, width: float) -> None:
    """Hinged at the site, and reaching along +X."""
    bars = [timber((0, y, 0), (width, y - 0.08, 0), 0.12, WHITEWASH, 0.05) for y in (0.3, 0.62, 0.94, 1.26)]
    stiles = [timber((x, 0.05, 0), (x, 1.4, 0), 0.13, WHITEWASH) for x in (0.05, width)]
    site.draw("gate", join([*bars, *stiles, timber((0, 1.3, 0), (width, 0.2, 0), 0.12, WHITEWASH, 0.09)]))
    site.at(width / 2).rail(width, 0.2, 1.3)
