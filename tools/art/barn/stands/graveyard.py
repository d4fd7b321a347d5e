"""The family graveyard, where all come up from the ground. The way forks in front of the chapel."""

import numpy as np

from art.barn.kit import fences, graves, outbuildings, plants, props
from art.barn.land import Land, patch, ring
from art.barn.palette import STRAW
from art.scenery.kit.entrances import facing
from art.scenery.plan import Site

# Where its tenant comes to stand, and its stone.
PLOTS = (
    (0.1, -6.3, "round", "BACK|SOON"),
    (-2.7, -7.3, "gabled", "PA|AGAIN"),
    (2.8, -7.4, "round", "NOT|YET"),
    (-1.5, -10.4, "cross", ""),
    (1.7, -10.9, "gabled", "TO|LET"),
    (-5.3, -9.2, "round", "MA|TOO"),
    (5.6, -9.4, "cross", ""),
    (-4, -13.2, "gabled", "RIP"),
)
SLEEPERS = (
    (4.4, -14.6, "obelisk"),
    (-7.6, -13.6, "obelisk"),
    (7.6, -13.4, "round"),
    (-2.4, -16, "round"),
    (6.2, -16.6, "cross"),
)


def graveyard(eye: Site, land: Land) -> None:
    half = np.array([(2.2, 3), (9, 0), (11, -12.5), (7, -19.6)])
    land.clear(patch(eye, np.vstack([half, half[::-1] * (-1, 1)])))
    outbuildings.chapel(eye.at(1.2, -19.4))
    for i, (x, z, shape, epitaph) in enumerate(PLOTS):
        site = graves.hole(eye, f"grave-{i + 1}", x, z)
        graves.headstone(site.at(0, -1.65), shape, epitaph)
        land.cover("mud", ring(site.at(0, -0.6), 1.05))
        if i in (0, 2, 5, 7):
            graves.candles(site.at(0.75, -1.1))
    for name, x, z in (("left", -1.3, -16.6), ("right", 2.9, -16.2)):
        land.cover("mud", ring(graves.hole(eye, f"grave-chapel-{name}", x, z).at(0, -0.6), 1.05))
    eye.at(1.6, -17.4).entrance("grave-belfry", "above")
    for x, z, shape in SLEEPERS:
        graves.headstone(facing(eye, x, z, 10), shape)
        plants.tuft(eye.at(x + 0.3, z + 0.3))
    for side in (-1, 1):
        fences.fence(eye, np.array([(10.2, -12.4), (6.6, -18.6), (3.4 + side * 1.2, -18.6)]) * (side, 1), "railings")
    plants.dead_tree(eye.at(-7.6, -16, 10, scale=1.15), 2)
    plants.dead_tree(eye.at(9.4, -13.2, -30), 5)
    props.stump(eye.at(-2.3, -3.55))
    graves.coffin(facing(eye, 8.6, -11.6))
    props.notice(facing(eye, -7.8, -11), "NO|VACANCIES", 1.7, 0.8, 1.2, STRAW)
    eye.at(-7.6, -13.6, y=2.3).perch()
    eye.at(4.4, -14.6, y=2.3).perch()
