"""A night club's fittings: the lit floor, the mirror ball, the bar and the stage."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, box, euler, join, lathe, rings, sheet, wire
from art.modelling.palette import BONE, INK, SODIUM, shade
from art.scenery.cells import CELLS
from art.scenery.kit import light
from art.scenery.kit.shapes import (
    IRON,
    NEON_PINK,
    NEON_TEAL,
    STEEL,
    disc,
    fan,
    flat,
    flickering,
    glowing,
    ledge,
    piece_of,
    plate,
)
from art.scenery.kit.signs import coats
from art.scenery.plan import Site

# Dim enough that a zombie's legs stand out against them.
PANES = ("#b048c8", "#2c2458", "#22a0a8", "#3c2c78", "#d88a3c", "#2c2458", "#5858d0")
PLUSH = "#b8489c"
BAR_HEIGHT, BAR_DEPTH = 1.22, 1.2


@cache
def _pane(index: int) -> Mesh:
    """The bright ones blink, each colour in its own time."""
    lit = flat(plate(0.92, 0.92, PANES[index], True)).placed((0, 0, 0.46))
    return flickering(lit, 0.13 * (index + 1)) if index % 2 == 0 else lit


def dance_floor(site: Site, columns: int, rows: int) -> None:
    site.at(0, rows / 2 + 0.04).draw("dance floor", flat(plate(columns + 0.08, rows + 0.08, INK)))
    for i in range(columns):
        for j in range(rows):
            place = site.at(i - (columns - 1) / 2, j - (rows - 1) / 2, y=0.008)
            place.draw("pane", _pane((i + 3 * j) % len(PANES)))


def mirror_ball(site: Site, drop: float) -> None:
    """It hangs from the site. A shot puts it out."""
    turns = np.linspace(-np.pi / 2, np.pi / 2, 7)
    grid = rings([(0.4 * np.sin(a), 0.4 * np.cos(a), 0.4 * np.cos(a), 0) for a in turns], 10)
    glints = ("#ffffff", "#8c8cc8", NEON_TEAL, "#5a5a98", NEON_PINK, "#b8b8e8", "#44447c")
    facets = [
        fan([grid[i, j], grid[i, j + 1], grid[i + 1, j + 1], grid[i + 1, j]]).having(colour=glints[(3 * i + j) % 7])
        for i in range(6)
        for j in range(10)
    ]
    site.draw("chain", wire([(0, 0, 0), (0, -drop, 0)], 0.015))
    light.lamp(site.at(y=-drop), join([glowing(join(facets)), sheet(grid).hull(0.015)]))


@cache
def _spotlight(colour: str) -> Mesh:
    can = lathe([(-0.34, 0.15), (-0.06, 0.13), (0, 0)], 6).having(colour=IRON).inked(0.012)
    return join([can, disc(0.15, colour, 6).placed((0, -0.34, 0), euler(90))])


def spotlight(site: Site, colour: str, lean: float) -> None:
    """It hangs from the site, and leans towards +X."""
    beam = light.beam(2.6, 0.14, 0.75, colour, 0.55).placed((0, -0.34, 0))
    site.draw("spotlight", join([_spotlight(colour), beam]), roll=lean)


@cache
def _stool() -> Mesh:
    seat = lathe([(0.68, 0), (0.68, 0.2), (0.8, 0.2), (0.8, 0)], 7).having(colour=PLUSH).inked(0.01)
    return join([seat, lathe([(0, 0.18), (0.05, 0.03), (0.68, 0.03)], 5).having(colour=STEEL)])


def stool(site: Site, fallen: bool = False) -> None:
    site.at(y=0.2 * fallen).draw("stool", _stool(), roll=90 * fallen)


@cache
def _bottle(colour: str) -> Mesh:
    glass = lathe([(0, 0.055), (0.2, 0.055), (0.26, 0.02), (0.36, 0.02)], 5)
    return glowing(glass).having(colour=colour).inked(0.008)


def bottle(site: Site, colour: str) -> None:
    site.draw("bottle", _bottle(colour))


def bar(site: Site, sections: int) -> None:
    """In sections of 2 m along X, centred. It is as high and as deep as a car, to be climbed like one."""
    quilting = [ledge(0.46, 0.86, 0.1, PLUSH).placed((x, 0.14, BAR_DEPTH / 2)) for x in (-0.75, -0.25, 0.25, 0.75)]
    section = [
        box(2, BAR_HEIGHT - 0.1, BAR_DEPTH, IRON, ink=0),
        ledge(2, 0.1, BAR_DEPTH + 0.24, "#e0b878").placed((0, BAR_HEIGHT - 0.1, 0)),
        plate(2, 0.06, NEON_TEAL, True).placed((0, 1.03, BAR_DEPTH / 2 + 0.03)),
        *quilting,
    ]
    for i in range(sections):
        site.at(2 * i + 1 - sections).draw("bar", join(section))
    site.wall(2 * sections, BAR_DEPTH, BAR_HEIGHT)


def shelves(site: Site) -> None:
    """Lit from behind, and without the figure that stands beside them in a shop window."""
    bottles = piece_of("display shelves", (3, 1.5), -1.5, 0.5, 0, 1.5).placed((0.5, 0, 0))
    site.draw("back bar", coats(bottles.having(colour="#e09a48")))


def speakers(site: Site) -> None:
    cone = coats(*(disc(r, c, 10) for r, c in ((0.3, INK), (0.25, "#5a5a98"), (0.18, IRON), (0.07, NEON_TEAL))))
    cabinet = join([box(0.8, 0.75, 0.6, "#4a4470", ink=0.012), cone.placed((0, 0.375, 0.3))])
    for level, yaw in enumerate((0, 6, -7)):
        site.at(yaw=yaw, y=level * 0.75).draw("speaker", cabinet)


def curtain(site: Site, width: float, height: float) -> None:
    fold = join([plate(0.2, height, c).placed((x, 0, 0.08)) for x, c in ((-0.1, PLUSH), (0.1, shade(PLUSH, 0.4)))])
    for x in np.arange(0.2 - width / 2, width / 2, 0.4):
        site.at(x).draw("curtain", join([fold, wire([(0, 0, 0.1), (0, height, 0.1)], 0.008)]))


def stage(site: Site, width: float, depth: float, height: float) -> None:
    """Its back is on z = 0. The band has left its drums and a microphone."""
    middle = site.at(0, depth / 2)
    middle.draw("stage", box(width, height, depth, "#6a5a94", CELLS["dumpster"], ink=0.012))
    middle.wall(width, depth, height)
    for x in np.linspace(0.25 - width / 2, width / 2 - 0.25, 10):
        site.at(x, depth + 0.02, y=height - 0.14).draw("footlight", disc(0.07, SODIUM, 8))
    drum = lathe([(0, 0), (0, 0.4), (0.45, 0.4), (0.45, 0)], 9).having(colour=NEON_TEAL).inked(0.012)
    skin = coats(disc(0.36, INK, 10), disc(0.32, BONE, 10))
    top = middle.at(y=height)
    top.at(0, -0.3, y=0.4).draw("drum", drum, pitch=90)
    top.at(0, 0.15, y=0.4).draw("drumskin", skin)
    for x, y, tilt in ((-0.3, 0.78, 20), (0.3, 0.78, 20), (0.8, 0.3, 0)):
        top.at(x, -0.1, y=y, scale=0.55).draw("drum", drum, pitch=tilt)
    stand = wire([(0, 0, 0), (0, 1.3, 0), (0.25, 1.5, 0.1)], 0.014)
    top.at(-0.8, 0.4).draw("microphone", join([stand, ledge(0.14, 0.08, 0.08, STEEL).placed((0.3, 1.48, 0.1))]))


def booth(site: Site) -> None:
    """A bench 2 m long with its back on z = 0, and a table."""
    backs = [ledge(0.48, 0.85, 0.22, PLUSH).placed((x, 0.45, 0.14)) for x in (-0.75, -0.25, 0.25, 0.75)]
    table = lathe([(0, 0.22), (0.06, 0.04), (0.7, 0.04), (0.7, 0.4), (0.76, 0.4), (0.76, 0)], 8)
    seat = ledge(2, 0.45, 0.6, shade(PLUSH, 0.2)).placed((0, 0, 0.3))
    site.draw("booth", join([seat, *backs, table.having(colour="#e0b878").inked(0.01).placed((0, 0, 0.85))]))
    site.at(0, 0.6).wall(2, 1.2, 0.76)
    bottle(site.at(0.1, 0.85, y=0.76), NEON_TEAL)
