"""What stands about the farm: notices, scarecrows, troughs, churns and pigs."""

from functools import cache

import numpy as np

from art.barn.kit.shapes import block, mirrored, picture, pipe, timber, turned
from art.barn.palette import MUD, NIGHT, OLD_WOOD, WHITEWASH, WOOD, ZINC
from art.modelling.mesh import Mesh, euler, join, wire
from art.modelling.palette import INK
from art.scenery.kit import signs
from art.scenery.kit.shapes import cable, fan, flat, glowing, plate
from art.scenery.plan import Site

HOG = "#f0a0b0"


def plaque(lines: str, width: float, height: float, ground: str = WHITEWASH, letters: str = INK) -> Mesh:
    """A notice with a back to it."""
    return join([signs.board(lines, width, height, ground, letters), plate(width, height, OLD_WOOD).flipped()])


def notice(site: Site, lines: str, width: float, height: float, foot: float = 1.1, ground: str = WHITEWASH) -> None:
    post = timber((0, -0.1, -0.07), (0, foot + height + 0.12, -0.07), 0.12, OLD_WOOD)
    face = plaque(lines, width, height, ground).placed((0, foot, 0))
    site.draw("notice", join([post, face]), roll=site.dice().uniform(-6, 6))
    site.prop(0.16, 0.16, foot)


def hoarding(site: Site) -> None:
    legs = [timber((x, -1.5, -0.15), (x, 6.2, -0.15), 0.24, OLD_WOOD) for x in (-2.3, 2.3)]
    faces = join([picture("poster", 6, 3), plate(6, 3, OLD_WOOD).flipped()]).placed((0, 3, 0))
    site.draw("hoarding", join([*legs, faces]), roll=-3)
    site.at(-1.4, y=6.07).perch()


def cross(height: float) -> Mesh:
    arm = timber((-0.95, height - 0.5, -0.1), (0.95, height - 0.48, -0.1), 0.1, OLD_WOOD)
    return join([timber((0, -0.1, -0.12), (0, height, -0.12), 0.12, OLD_WOOD), arm])


def scarecrow(site: Site, foot: float = 0.7, roll: float = 5) -> None:
    figure = picture("scarecrow", 2.2, 2.4).placed((0, foot, 0))
    site.draw("scarecrow", join([cross(foot + 1.95), figure, figure.flipped()]), roll=roll)
    site.prop(0.2, 0.2, 2)


def telegraph_line(site: Site, spots: tuple[tuple[float, float], ...]) -> None:
    pole = join(
        [timber((0, 0, 0), (0, 7.4, 0), 0.22, OLD_WOOD), timber((-1, 6.8, 0.14), (1, 6.9, 0.14), 0.14, OLD_WOOD)]
    )
    for x, z in spots:
        site.at(x, z).draw("telegraph pole", pole)
    for (x0, z0), (x1, z1) in zip(spots, spots[1:]):
        site.draw("wires", join([cable((x0 + dx, 6.9, z0), (x1 + dx, 6.9, z1), 0.8) for dx in (-0.85, 0.85)]))


def mailbox(site: Site) -> None:
    tin = turned("-.3,0 -.3,.17 .3,.17 .3,0", ZINC, "metal", 8).placed((0, 1.2, 0), euler(90))
    flag = plate(0.05, 0.3, "#e8862a").two_sided().placed((0.19, 1.22, 0))
    site.draw("mailbox", join([timber((0, 0, 0), (0, 1.1, 0), 0.11, WOOD), tin, flag]), roll=6)
    site.prop(0.2, 0.2, 1.3)


def stump(site: Site) -> None:
    """Something to leave a thing on, 0.6 m up."""
    top = turned(".6,.33 .61,0", "#e0b880", ink=0.008)
    site.draw("stump", join([turned("0,.46 .15,.36 .6,.33", "#8a6460", "boards", 8), top]))
    site.prop(0.6, 0.6, 0.6)


def churn(site: Site) -> None:
    site.draw("churn", turned("0,.2 .5,.2 .64,.11 .74,.11 .76,.15 .8,0", ZINC, "metal", 8))


def trough(site: Site, slop: str) -> None:
    """Along X."""
    site.draw("trough", join([block(1.7, 0.36, 0.5, ZINC), flat(plate(1.56, 0.38, slop)).placed((0, 0.375, 0.19))]))


def cartwheel(site: Site) -> None:
    rim = np.array([(0.6 * np.cos(a), 0.62 + 0.6 * np.sin(a), 0) for a in np.linspace(0, 2 * np.pi, 13)])
    spokes = [timber(rim[i], rim[i + 6], 0.06, WOOD) for i in range(0, 6, 2)]
    site.draw("cartwheel", join([*spokes, *(timber(a, b, 0.1, WOOD) for a, b in zip(rim, rim[1:]))]), pitch=-12)


@cache
def _pig() -> Mesh:
    body = turned("-.62,0 -.52,.24 -.2,.36 .2,.35 .45,.27 .66,.17 .78,.1 .8,0", "#ffffff", "hide", 10, 0.02).placed(
        (0, 0.55, 0), euler(90)
    )
    legs = [pipe([(0.19, 0.35, z), (0.21, 0, z)], 0.065, HOG) for z in (-0.32, 0.28)]
    ear = fan([(0.08, 0.78, 0.52), (0.24, 0.68, 0.5), (0.3, 0.95, 0.62)]).having(colour="#c86c90").two_sided()
    eye = glowing(fan([(0.06, 0.66, 0.72), (0.15, 0.63, 0.68), (0.17, 0.72, 0.65)])).having(colour="#fff36b")
    nostril = plate(0.03, 0.06, INK).placed((0.04, 0.52, 0.805))
    tusk = turned("0,.03 .2,0", WHITEWASH, sides=4, ink=0.008).placed((0.11, 0.48, 0.7), euler(20, 0, -25))
    trotters = [turned("-.02,0 -.02,.085 .08,.07", NIGHT, sides=5, ink=0).placed((0.21, 0, z)) for z in (-0.32, 0.28)]
    tail = wire([(0, 0.6, -0.6), (0.06, 0.72, -0.7), (-0.04, 0.76, -0.68), (0, 0.68, -0.78)], 0.012)
    return join([body, tail, mirrored(join([*legs, ear, eye, nostril, tusk, *trotters]))])


def pig(site: Site, belly_up: bool = False) -> None:
    site.at(y=0.84 * belly_up).draw("pig", _pig(), roll=168 * belly_up)


def hung_pig(site: Site) -> None:
    """Snout down, and centred on the site."""
    site.at(0, -0.55).draw("pig", _pig(), pitch=90)


def puddle(site: Site, size: float, shine: str) -> None:
    turns = np.linspace(0, 2 * np.pi, 15)[:-1]
    shore = np.column_stack([np.cos(turns), np.sin(turns) * 0.8, 0 * turns]) * (0.5 + 0.08 * np.sin(turns * 3))[:, None]
    glints = [
        glowing(fan([(x - reach, y, 0), (x, y - 0.025, 0), (x + reach, y, 0), (x, y + 0.025, 0)])).having(colour=shine)
        for x, y, reach in ((0.04, 0.18, 0.18), (-0.04, 0.05, 0.28), (0.05, -0.08, 0.2), (0, -0.2, 0.1))
    ]
    coats = (fan(shore * 1.14).having(colour=MUD), fan(shore).having(colour=NIGHT), join(glints))
    site.at(y=0.004, scale=size).draw("puddle", flat(signs.coats(*coats, gap=0.003)))
