"""What stands over the road: direction signs, billboards, lamps and pylons."""

from functools import cache

import numpy as np

from art.highway.colours import CONCRETE, CREAM, DEEP, GALVANISED, IRON, MUSTARD, ORANGE, SIGN_GREEN
from art.highway.kit.shapes import bar, block, lattice, picture
from art.modelling.mesh import Mesh, box, euler, join, tube, wire
from art.modelling.palette import INK
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import LAMPLIGHT, cable, disc, glowing, ledge, plate, pole
from art.scenery.plan import Site

PYLON_ARMS = ((13.0, 4.2), (16.0, 3.2))


def _backed(face: Mesh, width: float, height: float) -> Mesh:
    return join([face, ledge(width + 0.16, height + 0.16, 0.14, IRON).placed((0, -0.08, -0.08))])


def directions(lines: str, width: float, height: float) -> Mesh:
    """It glows, as reflective paint does."""
    edge = signs.frame(width, height, 0.1, 0.05, CREAM, True).placed((0, 0, 0.05))
    return _backed(join([signs.board(lines, width, height, SIGN_GREEN, CREAM, True), edge]), width, height)


def matrix(site: Site, lines: str, width: float, height: float) -> None:
    """A board of amber lamps, which a shot puts out."""
    site.draw("matrix", box(width + 0.25, height + 0.25, 0.3, IRON, ink=0.02).placed((0, -0.125, -0.15)))
    signs.hang(site, signs.board(lines, width, height, "#140c14", MUSTARD, True))


def _leg(site: Site, height: float) -> None:
    mast = lattice((-0.3, 0, 0), (-0.3, height, 0), (0.6, 0, 0), int(height), 0.09, GALVANISED)
    site.draw("leg", join([mast, block("slab", 1, 0.6, 0.7, CONCRETE)]))
    site.prop(1, 0.7, 0.6)


def gantry(site: Site, left: float, right: float, height: float, legs: tuple[float, ...]) -> None:
    """A truss along X, 1.4 m deep, whose foot is at `height`."""
    bays = round((right - left) / 1.1)
    site.draw("truss", lattice((left, height, 0), (right, height, 0), (0, 1.4, 0), bays, 0.1, GALVANISED))
    for x in legs:
        _leg(site.at(x), height + 1.4)


def signpost(site: Site, lines: str, width: float, height: float, up: float = 2.1) -> None:
    posts = [pole(up + height, 0.06, GALVANISED).placed((side * width * 0.35, 0, -0.22)) for side in (-1, 1)]
    site.draw("signpost", join([*posts, directions(lines, width, height).placed((0, up, 0), euler(roll=-2))]))


def warning(site: Site, lines: str) -> None:
    """A diamond on a post."""
    diamond = signs.coats(
        plate(1.16, 1.16, INK).two_sided(), plate(1.04, 1.04, MUSTARD, glow=True).placed((0, 0.06, 0))
    )
    rows = lines.split("|")
    words = [
        signs.text(row, 0.135 * len(row), 0.17, INK, weight=0.22).placed((0, 0.06 - 0.3 * i, 0.06))
        for i, row in enumerate(rows)
    ]
    face = join([diamond.placed((0, -0.58, 0)).placed(turn=euler(roll=45)), *words])
    site.draw(
        "warning", join([pole(2.4, 0.04, GALVANISED), face.placed((0, 2.3, 0.05))]), roll=site.dice().uniform(-6, 6)
    )
    site.prop(0.12, 0.12, 2.4)


def billboard(site: Site, advert: str, up: float = 4.6) -> None:
    legs = [lattice((x - 0.35, 0, -0.3), (x - 0.35, up, -0.3), (0.7, 0, 0), 4, 0.11, IRON) for x in (-3, 3)]
    face = join(
        [
            picture(f"advert {advert}", 9, 4.2).placed((0, 0, 0.03)),
            block("ribs", 9.3, 4.5, 0.3, IRON).placed((0, -0.15, -0.15)),
        ]
    )
    lamps = [
        join([wire([(x, -0.2, 0), (x, -0.2, 0.9)], 0.03), ledge(0.5, 0.2, 0.25, IRON).placed((x, -0.25, 0.9))])
        for x in (-3, 0, 3)
    ]
    site.draw("billboard", join([*legs, join([face, *lamps]).placed((0, up, 0))]))
    for x in (-3.2, 2.4):
        site.at(x, -0.15, y=up + 5).perch()


@cache
def _lamp() -> tuple[Mesh, Mesh]:
    neck = tube([(0, 0, 0), (0, 6.6, 0), (0, 7.6, 0.5), (0, 8, 1.6), (0, 8.05, 2.6)], (0.13, 0.08, 0.07, 0.06, 0.05), 4)
    bulb = glowing(box(0.34, 0.12, 0.7, LAMPLIGHT, ink=0)).placed((0, -0.12, 0))
    return neck.having(colour=IRON).inked(0.014), join([ledge(0.44, 0.18, 1, IRON), bulb])


def lamp(site: Site) -> None:
    """Its arm reaches along +Z. The sun is still too bright for it to make a pool."""
    post, head = _lamp()
    site.draw("lamp post", post)
    light.lamp(site.at(0, 2.9, y=7.95), head)
    site.prop(0.26, 0.26, 6)


@cache
def _pylon() -> Mesh:
    levels = ((0, 2.4), (4.5, 1.6), (9, 1), (13, 0.7), (16, 0.5), (19.5, 0))
    pieces = []
    for (y0, a), (y1, b) in zip(levels, levels[1:]):
        for x in (-1, 1):
            pieces += [wire([(x * a, y0, z * a), (x * b, y1, z * b)], 0.08) for z in (-1, 1)]
            pieces.append(wire([(x * a, y0, a), (-x * b, y1, b)], 0.045))
    for y, reach in PYLON_ARMS:
        pieces.append(wire([(-reach, y, 0), (reach, y, 0)], 0.07))
        pieces += [wire([(x * reach, y, 0), (0, y + 1.5, 0)], 0.05) for x in (-1, 1)]
    return join(pieces)


def pylons(site: Site, count: int, span: float = 44) -> None:
    """A line of them towards -Z."""
    lines = join([cable((x * reach, y, 0), (x * reach, y, -span), 2.4) for y, reach in PYLON_ARMS for x in (-1, 1)])
    for i in range(count):
        site.at(0, -i * span).draw("pylon", _pylon())
        if i < count - 1:
            site.at(0, -i * span).draw("power lines", lines)


def arrow_board(site: Site, lines: str) -> None:
    """The kind that is towed to roadworks."""
    legs = [bar((x, 0.5, -0.2), (x, 2, -0.2), 0.06, IRON) for x in (-0.7, 0.7)]
    beacons = [signs.coats(disc(0.15, DEEP), disc(0.11, MUSTARD)).placed((x, 3.4, -0.1)) for x in (-1, 1)]
    site.draw("arrow board", join([block("girder", 1.8, 0.7, 1.1, ORANGE).placed((0, 0, -0.2)), *legs, *beacons]))
    matrix(site.at(y=1.9), lines, 2.6, 1.25)
    site.at(0, -0.2).wall(1.8, 1.1, 0.7)


def letters(words: str, width: float, height: float, colour: str) -> Mesh:
    """Free-standing, as on a roof."""
    return signs.coats(
        signs.text(words, width, height, INK, weight=0.42).two_sided(),
        signs.text(words, width, height, colour, True, 0.24),
        gap=0.03,
    )


def bulbs(corners: np.ndarray, count: int) -> Mesh:
    """Along a line through points (x, y)."""
    steps = np.linspace(0, len(corners) - 1, count)
    xs, ys = (np.interp(steps, np.arange(len(corners)), values) for values in corners.T)
    return join([disc(0.08, LAMPLIGHT, 5).placed((x, y, 0)) for x, y in zip(xs, ys)])
