"""The pickup, the tractor, the combine and the crop duster. Each has its nose towards +X."""

from functools import cache

import numpy as np

from art.barn.cells import CELLS
from art.barn.kit import props
from art.barn.kit.shapes import block, pipe, slab, timber, turned
from art.barn.palette import CANDLE, NIGHT, PUMPKIN, STRAW, TAR, WHITEWASH, ZINC
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, euler, join, lathe, wire
from art.modelling.palette import INK, RED
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import decal, disc, fan
from art.scenery.plan import Site

GLASS, SHINE = "#22386a", "#6fa8c8"


@cache
def _wheel() -> Mesh:
    """Of radius 1, with its hub towards +Z."""
    profile = ((-0.3, 0), (-0.3, 1), (0.2, 1), (0.32, 0.86), (0.26, 0.55), (0.12, 0.3), (0.3, 0))
    outline = lathe([profile[i] for i in (0, 1, 2, 3, 6)], 14).hull(0.035)
    return join([lathe(profile, 14, CELLS["tread"]), outline]).placed(turn=euler(90))


def _flanks(right: Mesh, half: float) -> Mesh:
    """On both sides, as mirror images."""
    return join([right.placed((0, 0, half)), right.placed((0, 0, -half), scale=(1, 1, -1))])


def _legend(words: Mesh, x: float, y: float, half: float) -> Mesh:
    return join([words.placed((x, y, side * half), euler(yaw=90 - 90 * side)) for side in (-1, 1)])


def _axle(x: float, radius: float, half: float) -> Mesh:
    return _flanks(_wheel().placed((x, radius, 0), scale=radius), half)


def _glass(outline: str) -> Mesh:
    corners = np.pad(parse(outline), ((0, 0), (0, 1)))
    a, b, c, d = corners[:4]
    streak = fan([a + (b - a) * 0.15, a + (b - a) * 0.35, d + (c - d) * 0.7, d + (c - d) * 0.5]).having(colour=SHINE)
    edge = signs.stroke(np.vstack([corners, corners[:1]])[:, :2], 0.05, INK)
    return signs.coats(fan(corners).having(colour=GLASS), streak, edge, gap=0.008)


def _face(x: float, y: float, width: float, height: float, lamps: float) -> Mesh:
    """A grille between two lit headlamps."""
    bars = [
        timber((at, 0.04, 0.02), (at, height - 0.04, 0.02), 0.06, ZINC, 0.03)
        for at in np.linspace(-0.4, 0.4, 6) * width
    ]
    lamp = signs.coats(disc(0.18, INK), disc(0.14, CANDLE))
    eyes = [lamp.placed((side * lamps, height * 0.65, 0.03)) for side in (-1, 1)]
    return join([block(width, height, 0.04, NIGHT), *bars, *eyes]).placed((x, y, 0), euler(yaw=90))


def _shadow(site: Site, length: float, width: float) -> None:
    site.at(yaw=90, y=0.044).draw("shadow", decal("shadow", width * 1.5, length * 1.15))


def pickup(site: Site) -> None:
    paint = "#4fb0b0"
    body = slab("-2.4,.5 2.3,.5 2.35,1.05 2.15,1.28 .95,1.36 -.45,1.36 -.45,1.2 -2.4,1.2", 1.7, paint)
    cab = slab("-.45,1.36 .95,1.36 .62,1.98 .4,2.06 -.3,2.06 -.45,1.9", 1.56, WHITEWASH)
    wing = slab("-.72,.45 -.62,.85 -.3,1.06 .3,1.06 .62,.85 .72,.45 .52,.45 .36,.84 -.36,.84 -.52,.45", 0.3, "#3a8c98")
    screen = _glass("-.68,.06 .68,.06 .64,.62 -.64,.62").placed((0.95, 1.36, 0), euler(-27.3, 90))
    pieces = [
        body,
        cab,
        screen,
        _face(2.35, 0.62, 0.9, 0.45, 0.66),
        timber((2.45, 0.52, -0.98), (2.45, 0.45, 0.98), 0.16, ZINC),
    ]
    pieces += [
        _flanks(_glass("-.3,1.42 .76,1.42 .52,1.9 -.3,1.9"), 0.78),
        _legend(signs.text("HARROW", 1.05, 0.2, WHITEWASH), 0.15, 0.9, 0.87),
    ]
    for x in (-1.45, 1.5):
        pieces += [_axle(x, 0.42, 0.85), _flanks(wing.placed((x, 0, 0)), 0.88)]
    site.draw("pickup", join(pieces))
    _shadow(site, 4.8, 2)
    site.wall(4.8, 2, 1.25)
    site.at(0.2).wall(1.3, 1.6, 2.05)
    site.at(3.8).pool(2.6)


def tractor(site: Site) -> None:
    paint = "#ff8f3a"
    bonnet = slab("-.3,.85 1.9,.85 1.95,1.5 1.75,1.68 -.3,1.75", 0.8, paint)
    guard = slab(
        "-1.95,1.2 -1.7,1.8 -1.1,2.02 -.4,1.85 -.15,1.45 -.3,1.4 -.5,1.72 -1.1,1.88 -1.6,1.7 -1.82,1.15", 0.6, paint
    )
    helm = wire(
        [(-0.55 + 0.12 * np.sin(a), 2.05 + 0.2 * np.sin(a), 0.24 * np.cos(a)) for a in np.linspace(0, 6.28, 9)], 0.022
    )
    pieces = [
        bonnet,
        block(3, 0.5, 0.6, TAR).placed((0.1, 0.5, 0)),
        slab("-1.5,1 -.8,1 -.8,1.45 -1.3,1.45 -1.4,2.1 -1.55,2.1", 0.6, TAR),
        _flanks(guard, 0.85),
        _flanks(block(1.2, 0.4, 0.06, NIGHT, "tin").placed((0.9, 0.88, 0)), 0.4),
        _axle(-1.05, 0.9, 0.88),
        _axle(1.45, 0.48, 0.68),
        _face(1.96, 0.9, 0.6, 0.6, 0.5),
        pipe([(1.2, 1.6, 0.2), (1.2, 2.7, 0.2), (1.05, 2.9, 0.2)], 0.06, ZINC),
        helm,
        wire([(-0.2, 1.7, 0), (-0.55, 2.05, 0)], 0.02),
        _legend(signs.text("OLD MULE", 1.4, 0.17, NIGHT), 0.8, 1.4, 0.42),
    ]
    site.draw("tractor", join(pieces))
    _shadow(site, 4, 2.2)
    site.wall(4, 2.2, 1.75)


def _reel() -> Mesh:
    """About the Z axis."""
    spokes = [np.array([np.cos(a), np.sin(a), 0]) * 0.75 for a in np.linspace(0.3, 6.58, 7)]
    pieces = []
    for a, b in zip(spokes, spokes[1:]):
        pieces.append(timber(a - (0, 0, 2.1), a + (0, 0, 2.1), 0.1, WHITEWASH))
        pieces += [timber(a + (0, 0, z), end + (0, 0, z), 0.07, TAR) for z in (-2.05, 2.05) for end in (b, a * 0)]
        pieces += [wire([a + (0, 0, z), a * 1.35 + (0, -0.1, z)], 0.012) for z in np.linspace(-1.8, 1.8, 7)]
    return join(pieces)


def combine(site: Site) -> None:
    paint = "#e8b838"
    snout = turned("0,.3 .9,0", RED, "metal", 5).placed(turn=euler(roll=-100))
    pieces = [
        slab("-3,1.3 -2.2,.8 1.2,.8 1.2,2.2 0,2.2 0,3.3 -2,3.3 -3,2.6", 2.3, paint),
        slab("-2,3.3 -.2,3.3 .05,3.85 -2.25,3.85", 2, "#3f8a70"),
        slab("0,2.2 1.3,2.2 1.55,3.5 0,3.5", 1.8, paint),
        block(1.9, 0.14, 2.05, WHITEWASH).placed((0.82, 3.5, 0)),
        _flanks(_glass(".15,2.35 1.2,2.35 1.4,3.38 .15,3.38"), 0.9),
        _glass("-.8,.1 .8,.1 .8,1.2 -.8,1.2").placed((1.3, 2.2, 0), euler(10.9, 90)),
        _face(1.22, 1.6, 1, 0.5, 0.85),
        slab("1.2,1 2,.3 2.4,.3 2.4,.7 1.2,1.6", 1.2, TAR),
        slab("2,.15 3,.15 2.3,.5 2.15,1.3 2,1.3", 4.3, "#3f8a70"),
        _reel().placed((2.95, 1.35, 0)),
        *(snout.placed((2.9, 0.35, z)) for z in np.linspace(-1.9, 1.9, 6)),
        pipe([(-0.6, 2.6, -1.2), (-0.6, 3.9, -1.4), (-2.6, 4.9, -2), (-3, 4.7, -2.1)], 0.17, paint),
        _axle(0.3, 0.95, 1.3),
        _axle(-2.2, 0.58, 1.2),
        _legend(props.plaque("GRIM 9000", 2.3, 0.6, NIGHT, STRAW), -1.35, 2.2, 1.16),
    ]
    site.draw("combine", join(pieces))
    _shadow(site, 6.4, 3)
    site.at(-0.75).wall(4.5, 3, 3.4)
    site.at(2.7).wall(2.2, 4.3, 1.3)
    site.at(-1, y=3.85).perch()


def crop_duster(site: Site) -> None:
    """Nose down in the field, and alight."""
    paint = "#fff08a"
    hull = turned("-4.6,0 -4.4,.16 -1,.6 1.2,.68 1.9,.6 2.1,0", paint, "metal", 8, 0.03).placed(turn=euler(roll=-90))
    wing = slab("-.7,-4.2 -.3,-4.7 .4,-4.7 .7,-4.2 .7,4.2 .4,4.7 -.3,4.7 -.7,4.2", 0.12, paint, ink=0.025).placed(
        turn=euler(90)
    )
    bands = _flanks(block(1.44, 0.16, 0.5, PUMPKIN).placed((0, -0.08, 0)), 3.4)
    struts = [timber((x, -0.45, 2.8), (x + 0.2, 1.15, 2.8), 0.09, TAR) for x in (-0.3, 0.6)]
    pieces = [
        hull,
        join([wing, bands]).placed((0.4, 1.2, 0), euler(5)),
        wing.placed((0.1, -0.5, 0), scale=(1, 1, 0.85)),
        wing.placed((-4, 0.05, 0), scale=(0.65, 1, 0.34)),
        slab("-4.6,0 -3.3,.2 -4,1.4 -4.6,1.5", 0.1, PUMPKIN, ink=0.025),
        turned("0,.4 .25,.3 .35,0", NIGHT, sides=8).placed((-1.2, 0.45, 0), scale=(1.5, 1, 1)),
        _flanks(join(struts), 0),
        _flanks(_wheel().placed((1, -1.3, 0), scale=0.4), 0.9),
    ]
    site.at(y=1.9).draw("crop duster", join(pieces).placed(turn=euler(14, 0, -58)))
    for x, z, height in ((-0.6, 1.9, 4.2), (2.2, -1.3, 2.2), (2.4, 0.7, 1.6)):
        light.fire(site.at(x, z), height * 1.15)
    site.at(0.5).pool(5.5)
