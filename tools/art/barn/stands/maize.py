"""A glade in the maize, in the dark. Only eyes and pumpkins show, and it has a way in at every few paces."""

import numpy as np

from art.barn.kit import graves, lights, plants, props
from art.barn.land import Land, patch
from art.barn.palette import AMBER, NIGHT, STRAW
from art.scenery.kit import litter, signs
from art.scenery.kit.entrances import facing
from art.scenery.plan import Site

GLADE, LANE = 3.7, 2.2


def _watchers(eye: Site) -> None:
    rng = eye.dice()
    for side in (-1, 1):
        for z in np.arange(-4.2, -18 if side < 0 else -13.6, -0.95):
            x = side * ((GLADE if z > -9.6 else LANE) - rng.uniform(0.15, 0.45))
            plants.eyes(facing(eye, x, z).at(y=rng.uniform(0.7, 2.2), scale=rng.uniform(0.7, 1.1) - z * 0.03))
    for x, y in ((-1.4, 1.1), (1.2, 1.7), (0.5, 0.8)):
        plants.eyes(eye.at(x, -17.9, y=y, scale=1.6))


def maize(eye: Site, land: Land) -> None:
    half = np.array([(LANE, 1), (GLADE, -2), (GLADE, -9.2), (LANE, -10.2), (LANE, -18.2)])
    land.clear(patch(eye, np.vstack([half, half[::-1] * (-1, 1)])))
    for name, x, z in (("near", GLADE, -5.9), ("middle", GLADE, -8.4), ("far", LANE, -11.8)):
        land.burrow(eye, f"maize-{name}-left", -x, z)
        land.burrow(eye, f"maize-{name}-right", x, z)
        land.hedges(eye, f"maize-hedge-{name}", x, z)
    land.hedge(eye.at(-LANE, -16, 90), "maize-hedge-end")
    land.hedge(eye.at(1.4, -18.2), "maize-hedge-scarecrow")
    land.burrow(eye, "maize-end", -LANE, -16)
    graves.hole(eye, "maize-hole", -0.9, -6.4)
    _watchers(eye)
    props.scarecrow(eye.at(-0.4, -18.4, scale=1.2), 1.1, -6)
    props.scarecrow(facing(eye, 4.3, -7.1), 1.3, 9)
    props.notice(facing(eye, -2.9, -4.75), "YOU ARE HERE|SO ARE THEY", 1.3, 0.55, 0.45, STRAW)
    for side in (-1, 1):
        lights.gallows(eye.at(side * 2.5, -10.2, -side * 90), 3.6, 0.7)
    signs.hang(eye.at(0, -10.1, y=3.3), signs.neon_board("MAIZE MAZE", 3.7, 0.75, AMBER, "I"), 3)
    eye.at(0, -10.12, y=3.3).draw(
        "sign back", props.plaque("WAY OUT", 3.7, 0.75, NIGHT, STRAW).placed(scale=(-1, 1, -1)), roll=3
    )
    props.stump(eye.at(2.9, -4.7))
    for x, z in ((-3, -7.1), (3, -7.2), (-1.8, -10.6), (1.8, -13.2), (-1.8, -14), (0.6, -17.6)):
        plants.jack(facing(eye, x, z), 1.7)
    for x, z, size in ((0.8, -4.6, 1.4), (0, -9, 2)):
        litter.blood(eye.at(x, z), size)
