"""The hospital that closes the avenue. It is only ever seen from the front, and from far off."""

import numpy as np

from art.city.kit import signs
from art.city.kit.buildings import BAY, GROUND_FLOOR, STOREY, WINDOWS, bay, hall
from art.city.kit.shapes import IRON, NEON_ICE, plate
from art.city.plan import Site
from art.modelling.mesh import box, join
from art.modelling.palette import BONE, RED

WIDTH, DEPTH, STOREYS, WALL = 7 * BAY, 9.0, 3, "#c4d0dc"


def hospital(site: Site) -> None:
    height, rng = GROUND_FLOOR + STOREYS * STOREY, site.dice()
    hall(site, (WIDTH, DEPTH, height), WALL, 0, 6)
    site.at(-4.6, -3.2, 53).door("gate-hospital", 7.5)
    for level in range(STOREYS):
        for x in (np.arange(7) - 3) * BAY:
            site.at(x, y=GROUND_FLOOR + level * STOREY).draw("ward", bay(WALL, rng.choice(WINDOWS + ("lit",) * 3)))
    site.at(0, -DEPTH / 2, y=height).draw("hospital roof", box(WIDTH + 0.4, 0.5, DEPTH + 1, WALL, ink=0.03))
    porch = [
        box(10, 1.5, 2.4, IRON, ink=0.03).placed((0, 0, 1.2)),
        signs.board("EMERGENCY", 9.6, 1.5, RED, BONE, True).placed((0, 0, 2.42)),
    ]
    site.at(y=3.3).draw("porch", join(porch))
    name = signs.coats(
        plate(15, 3, signs.NEON_BACK, True), signs.neon("HOSPITAL", 13.4, 1.8, NEON_ICE).placed((0, 0.6, 0))
    )
    site.at(0, 0.6, y=8).draw("hospital sign", name)
