"""The hospital that closes the avenue. It is only ever seen from the front and from far off, so it is drawn large."""

import numpy as np

from art.city.kit import light, signs
from art.city.kit.buildings import BAY, GROUND_FLOOR, STOREY, WINDOWS, bay, hall, pier
from art.city.kit.shapes import DARK, IRON, NEON_ICE, fan, glowing, ledge, plate
from art.modelling.mesh import Mesh, box, euler, join, lathe, tube, wire
from art.modelling.palette import BONE, RED
from art.scenery.plan import Site

WIDTH, DEPTH, STOREYS, WALL = 7 * BAY, 9.0, 3, "#8c9cc0"
HEIGHT = GROUND_FLOOR + STOREYS * STOREY
CYAN = "#38e8ff"
GAP = 0.08  # between coats of paint that are seen from 80 m


def _cross() -> Mesh:
    """Centred on the origin."""
    layers = []
    for long, short, colour in ((4.4, 2, DARK), (4, 1.6, CYAN), (3.45, 1.05, "#ffffff")):
        bar = plate(long, short, colour, True).placed((0, -short / 2, 0))
        layers.append(join([bar, bar.placed(turn=euler(roll=90))]))
    return signs.coats(*layers, gap=GAP)


def _helicopter() -> Mesh:
    """Nose towards +X."""
    cabin = lathe([(-2.2, 0.3), (-1.2, 1.1), (0.6, 1.2), (1.7, 0.8), (2.2, 0)], 8).placed(turn=euler(roll=-90))
    boom = tube([(-2, 0.2, 0), (-6.4, 0.6, 0)], (0.4, 0.16), 5)
    fin = fan([(-5.7, 0.5, 0), (-6.5, 2, 0), (-7, 2, 0), (-6.6, -0.2, 0)])
    blades = [wire([(0, 1.7, 0), (x * 0.55, 1.9, 0), (x, y, 0)], 0.09) for x, y in ((4, 0.9), (-4.2, 3.1))]
    gear = [wire([(0, 1, 0), (0, 1.75, 0)], 0.14), wire([(-1.6, -1.5, 0.8), (1.7, -1.5, 0.8)], 0.07)]
    return join([glowing(join([cabin, boom, fin])).having(colour=DARK), *blades, *gear])


def _roof(roof: Site) -> None:
    roof.at(0, -DEPTH / 2).draw("hospital roof", box(WIDTH + 0.4, 0.5, DEPTH + 1, WALL, ink=0.03))
    roof.at(0, -1).draw("pediment", box(4.8, 1.3, 3.2, WALL, ink=0.03))
    signs.hang(roof.at(0, 0.8, y=2.6), _cross())
    # It lies on the left, so that the last stand sees it against the moon.
    roof.at(-4, -1.6, y=1.7, scale=0.8).draw("helicopter", _helicopter(), roll=-24)
    light.fire(roof.at(4.2, y=0.4), 3.4)
    light.flame(roof.at(5.7, -0.2, y=0.4), 2.3)
    light.smoke(roof.at(4.6, -3, y=2, scale=1.3))
    beam = glowing(light.beam(26, 0.25, 2.2, NEON_ICE, 0.8))
    for x, roll in ((2.6, 192), (7.6, 166)):
        roof.at(x, -6).draw("searchlight", beam, roll=roll)


def _signs(site: Site) -> None:
    site.at(0, 1.2, y=3.3).draw("porch", box(10, 1.5, 2.4, IRON, ink=0.03))
    warning = signs.board("EMERGENCY", 9.6, 1.5, RED, BONE, True).placed(scale=(1, 1, GAP / signs.LAYER))
    signs.hang(site.at(0, 2.4, y=3.3), warning)
    letters = [
        signs.text("HOSPITAL", 13.2, 2, colour, True, weight, failing="PIT").placed((0, 0.75, 0))
        for colour, weight in ((CYAN, 0.29), ("#ffffff", 0.14))
    ]
    edge = signs.frame(15.4, 3.5, 0.1, 0.14, CYAN, True)
    signs.hang(site.at(0, 0.6, y=7.2), signs.coats(plate(15.4, 3.5, DARK, True), edge, *letters, gap=GAP))


def hospital(site: Site) -> None:
    rng = site.dice()
    hall(site, (WIDTH, DEPTH, HEIGHT), WALL, 0, 6)
    site.at(-4.6, -3.2, 53).door("gate-hospital", 7.5)
    for level in range(STOREYS):
        floor = site.at(y=GROUND_FLOOR + level * STOREY)
        floor.draw("string course", ledge(WIDTH, 0.25, 0.5, BONE))
        for x in (np.arange(7) - 3) * BAY:
            floor.at(x).draw("ward", bay(WALL, rng.choice(WINDOWS + ("lit",) * 3)))
    for x in (-2.5, -1.5, 1.5, 2.5):
        site.at(x * BAY, y=GROUND_FLOOR).draw("pier", pier(HEIGHT - GROUND_FLOOR, BONE))
    _signs(site)
    _roof(site.at(y=HEIGHT))
