"""The road gang's plant: fences, huts, pipes, a roller and a crane."""

from functools import cache

import numpy as np

from art.highway.cells import CELLS
from art.highway.colours import CONCRETE, CREAM, DEEP, GALVANISED, GLASS, IRON, MUSTARD, ORANGE, TEAL
from art.highway.kit import coachwork
from art.highway.kit.shapes import bar, block, lattice, outlined
from art.modelling.mesh import Mesh, box, euler, join, lathe, wire
from art.modelling.palette import INK
from art.scenery.kit import signs
from art.scenery.kit.shapes import DARK, disc, ledge, plate
from art.scenery.kit.shapes import picture as base_picture
from art.scenery.plan import Site

PANEL = 2.5


@cache
def _fence() -> Mesh:
    """Open enough that what stands behind it can be aimed at."""
    half = PANEL / 2 - 0.05
    frame = [bar((x, 0, 0), (x, 2.15, 0), 0.03, GALVANISED) for x in (-half, half)]
    bars = [wire([(x, 0.3, 0), (x, 2.1, 0)], 0.005) for x in np.linspace(-half, half, 6)[1:-1]]
    board = base_picture("hazard", 2 * half, 0.26).placed((0, 0.25, 0.02)).two_sided()
    return join(
        [
            *frame,
            *bars,
            board,
            bar((-half, 2.1, 0), (half, 2.1, 0), 0.025, GALVANISED),
            ledge(0.25, 0.14, 0.7, ORANGE).placed((half, 0, 0)),
        ]
    )


def fence(site: Site, count: int) -> None:
    """From here along +X."""
    for i in range(count):
        site.at((i + 0.5) * PANEL).draw("fence", _fence())
    site.at(count * PANEL / 2).rail(count * PANEL, 0.3, 2.1)


def hut(site: Site, colour: str, lines: str) -> None:
    """5 m along X."""
    face = signs.coats(
        join(
            [
                base_picture("window lit", 0.9, 1.1).placed((1.5, 1, 0)),
                signs.board(lines, 2.9, 1.45, CREAM, DEEP, True).placed((-0.7, 0.85, 0)),
            ]
        )
    )
    site.draw("hut", join([outlined("ribs", 5, 2.7, 2.4, colour), face.placed((0, 0, 1.2))]))
    site.wall(5, 2.4, 2.7)


def privy(site: Site) -> None:
    label = signs.board("ENGAGED", 0.85, 0.24, CREAM, INK).placed((0, 1.65, 0.56))
    hands = base_picture("handprints", 0.8, 0.8).placed((0, 0.7, 0.57))
    site.draw(
        "privy",
        join([outlined("ribs", 1.1, 2.2, 1.1, TEAL), ledge(1.25, 0.16, 1.25, CREAM).placed((0, 2.2, 0)), label, hands]),
    )
    site.wall(1.1, 1.1, 2.3)


@cache
def pipe(length: float, radius: float) -> Mesh:
    """It lies along Z, with its mouth on the origin."""
    shell = lathe([(-length, radius), (0, radius)], 10, CELLS["slab"]).having(colour=CONCRETE).inked(0.02)
    mouth = signs.coats(disc(radius * 1.03, INK, 10), disc(radius * 0.97, "#c89c80", 10), disc(radius * 0.78, DARK, 10))
    return join([shell.placed(turn=euler(90)), mouth])


def pipes(site: Site) -> None:
    for x, y in ((-0.7, 0.68), (0.7, 0.68), (0, 1.86)):
        site.at(x, 1.5, y=y).draw("pipe", pipe(3, 0.68))
    site.draw("eyes", join([disc(0.035, "#fff36b", 5).placed((x, 1.85, 1.58)) for x in (-0.08, 0.08)]))
    site.wall(2.8, 3, 1.3)
    site.wall(1.3, 3, 2.5)


def _cab(colour: str) -> Mesh:
    glass = [plate(1.2, 0.8, GLASS).placed((0, 0.5, 0.77)).placed(turn=euler(yaw=yaw)) for yaw in (0, 90, 180, 270)]
    return join([box(1.5, 1.45, 1.5, colour, ink=0.018), *glass, ledge(1.7, 0.1, 1.7, CREAM).placed((0, 1.45, 0))])


def roller(site: Site) -> None:
    """It has rolled over something."""
    drum = lathe([(-1, 0), (-1, 0.7), (1, 0.7), (1, 0)], 12, CELLS["slab"]).having(colour=GALVANISED).inked(0.02)
    parts = [
        drum.placed((0, 0.7, 1.4), euler(roll=90)),
        block("girder", 2.2, 0.3, 1.7, MUSTARD).placed((0, 0.7, 1.4)),
        block("girder", 1.6, 1, 2.6, MUSTARD).placed((0, 0.5, -0.8)),
        coachwork.axle(-1.1, 1.05, 0.68),
        _cab(MUSTARD).placed((0, 1.5, -0.4)),
    ]
    site.draw("roller", join(parts))
    site.wall(2.2, 4.4, 1.5)


def crane(site: Site, reach: float, height: float) -> None:
    """Its jib ends `reach` metres along +Z."""
    tracks = [block("girder", 0.7, 0.9, 4.4, IRON, 0.9).placed((x, 0, 0)) for x in (-1.2, 1.2)]
    house = [outlined("ribs", 2.7, 1.7, 3, ORANGE).placed((0, 0.95, -0.7)), _cab(ORANGE).placed((0.7, 1.2, 1.4))]
    tip, mast = (0, height, reach), (0, 5, -1.6)
    jib = lattice((-0.5, 1.2, 0.9), tip, (0, 0.8, -0.35), 11, 0.09, MUSTARD)
    stays = [wire([mast, (0, height + 0.8, reach - 0.35)], 0.025), bar((0, 2.6, -1), mast, 0.08, IRON)]
    site.draw("crane", join([*tracks, *house, jib, *stays, ledge(2, 0.2, 0.3, IRON).placed(tip).placed((0, -0.1, 0))]))
    site.wall(3.1, 4.4, 2.7)
