"""The desert round the stop: buttes, cacti and the telegraph line."""

import random

from art.highway.kit import desert
from art.modelling.mesh import join, wire
from art.scenery.kit.shapes import cable
from art.scenery.plan import Site

BUTTES = ((-46.0, -4.0, 15, 12, 4), (47, -3, 15, 12, 4), (-46, -42, 15, 12, 4), (48, -41, 15, 12, 4))
# x, z and size. The first few stand against the sunrise.
CACTI = (
    *((-6.4, -52, 1.35), (4.6, -60, 1.2), (3.6, -44, 0.7), (-9, -84, 1.2)),
    *((-35, -10, 1), (35, -11, 1.1), (-27, -42, 1), (24, -41, 1.1), (35, -35, 1), (-35, -35, 0.9), (12, -44, 1)),
)
SPAN = 24


def _telegraph(site: Site, count: int) -> None:
    """It runs towards -Z."""
    post = join(
        [wire([(0, 0, 0), (0, 7.5, 0)], 0.1), *(wire([(-w, y, 0), (w, y, 0)], 0.06) for w, y in ((1.1, 7), (0.8, 6.2)))]
    )
    lines = join([cable((x, 7, 0), (x, 7, -SPAN), 0.9) for x in (-1, 1)])
    for i in range(count):
        site.at(0, -i * SPAN).draw("telegraph pole", join([post, lines]) if i < count - 1 else post)


def _is_bare(x: float, z: float) -> bool:
    built = abs(x) < 31.5 and (z > -36 or (abs(x) < 22 and z > -42))
    return not (built or -31 < z < -13.5 or abs(x + 1) < 3)


def lay(world: Site) -> None:
    for x, z, width, depth, height in BUTTES:
        desert.butte(world.at(x, z, x * 4), width, depth, height)
    for x, z, size in CACTI:
        desert.cactus(world.at(x, z, x * 3 % 50 - 25, scale=size))
    rng = random.Random(3)
    for i in range(260):
        x, z = round(rng.uniform(-62, 62)), round(rng.uniform(-52, 12))
        if _is_bare(x, z):
            (desert.stone if i % 2 else desert.scrub)(world.at(x, z, i % 8 * 45, scale=1.5))
    _telegraph(world.at(7.4, -50), 5)
