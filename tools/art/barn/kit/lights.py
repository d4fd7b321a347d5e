"""The farm's own lights: bulbs, festoons, moonbeams and the sheets of flame on the barn."""

from functools import cache

import numpy as np

from art.barn.kit.shapes import timber, turned
from art.barn.palette import AMBER, BOTTLE, CANDLE, OLD_WOOD
from art.modelling.mesh import FLAME, VEIL, Mesh, Vector, card, join, lathe, sheet, wire
from art.scenery.cells import CELLS as BASE_CELLS
from art.scenery.kit import light
from art.scenery.kit.shapes import glowing, sagging
from art.scenery.plan import Site


@cache
def _bulb(radius: float, colour: str) -> Mesh:
    return glowing(lathe([(-2 * radius, 0), (-1.3 * radius, radius), (0, radius / 3)], 5)).having(colour=colour)


@cache
def _shaded_bulb() -> Mesh:
    shade = turned("-.02,0 -.02,.34 .14,.1 .24,0", BOTTLE, sides=8)
    return join([shade, _bulb(0.12, CANDLE), light.beam(2.2, 0.28, 1.2, AMBER, 0.5)])


def pendant(site: Site, flex: float, pool: float) -> None:
    """The site is the lamp, which hangs by so many metres of flex."""
    site.draw("flex", wire([(0, 0.2, 0), (0, 0.2 + flex, 0)], 0.012))
    light.lamp(site, _shaded_bulb())
    site.pool(pool)


def gallows(site: Site, height: float, reach: float) -> None:
    """A post with an arm along +Z, to hang a light from."""
    post, arm = (
        timber((0, 0, 0), (0, height + 0.25, 0), 0.18, OLD_WOOD),
        timber((0, height, -0.2), (0, height, reach + 0.15), 0.13, OLD_WOOD),
    )
    site.draw("gallows", join([post, arm, timber((0, height - 0.6, 0), (0, height, 0.6), 0.09, OLD_WOOD)]))
    site.prop(0.22, 0.22, height)


def yard_lamp(site: Site) -> None:
    gallows(site, 3.9, 1)
    pendant(site.at(0, 1, y=3.5), 0.2, 3.8)


def festoon(site: Site, a: Vector, b: Vector, sag: float) -> None:
    line = sagging(a, b, sag, int(np.linalg.norm(np.array(a) - np.array(b)) / 0.7) + 2)
    bulbs = [_bulb(0.065, (CANDLE, AMBER)[i % 2]).placed(at) for i, at in enumerate(line[1:-1]) if i % 6 != 4]
    site.draw("festoon", join([wire(line, 0.012), *bulbs]))


def moonbeam(site: Site, top: Vector, width: float) -> None:
    """From a hole in the roof down to the site."""
    across = np.array([width / 2, 0, 0])
    shaft = sheet([[-across * 1.5, across * 1.5], [np.array(top) - across, np.array(top) + across]])
    site.draw("moonbeam", glowing(shaft).having(kind=VEIL, colour="#c8d888", lamp=(0.02, 0.02, 0.42, 0.42)))


@cache
def _tongue() -> Mesh:
    tongue = card(0.7, 1, BASE_CELLS["flame"], rows=3)
    return tongue.having(kind=FLAME, lamp=tongue.vertices["position"][:, 1] * 1.6)


def blaze(site: Site, a: Vector, b: Vector, height: float, count: int) -> None:
    """A line of flames that show from +Z alone, so that the barn is not seen to burn before its time."""
    rng = site.at(*np.array(a)[::2]).dice()
    for i, (x, y, z) in enumerate(np.linspace(np.array(a), np.array(b), count)):
        tongue = _tongue().placed(scale=(rng.choice((-1, 1)), 1, 1))
        site.at(x, z + 0.04 * (i % 3), y=y, scale=height * rng.uniform(0.65, 1.2)).draw("blaze", tongue)
    x, y, z = (np.array(a) + np.array(b)) / 2
    site.at(x, z, y=y + height / 3).embers()
