"""The barn's long wing, on fire. The rail backs down it and out, so all of it is made to be seen from +Z."""

import numpy as np

from art.barn.kit import barn, lights
from art.barn.kit.barn import EAVE, HALF, KNEE, POST, RIDGE
from art.barn.kit.shapes import timber
from art.barn.land import Land, plot
from art.barn.palette import CANDLE, TAR
from art.modelling.mesh import VEIL, Mesh, sheet
from art.scenery.kit import light
from art.scenery.kit.shapes import glowing
from art.scenery.plan import Site

DEPTH, BENTS = 15.1, (3.6, 7.6, 11.6)
# The Harvester is the colour of fire, and is seen against this gable.
SOOT = "#38304c"


def _inside(front: Site) -> None:
    for i, back in enumerate(BENTS):
        z = 0.3 - back
        lights.blaze(front, (-POST, 4.87, z - 0.6), (POST, 4.87, z - 0.6), 1.7, 9)
        for side in (-1, 1):
            lights.blaze(front, (side * (POST + 0.2), -0.3, z), (side * (HALF - 0.8), -0.3, z), 2.8, 3)
            lights.blaze(front, (side * POST, 1.4, z - 0.7), (side * POST, 3.4, z - 0.7), 1.7, 3)
            front.at(side * 3.6, z).pool(4.2)
        side = (-1) ** i
        front.draw("fallen beam", timber((side * 2.9, 0, z + 0.5), (side * 5.6, 4.6, z + 0.2), 0.28, TAR))
    lights.blaze(front, (-2.4, 4.3, 0.1 - DEPTH), (2.4, 4.3, 0.1 - DEPTH), 1.8, 7)
    for side in (-1, 1):
        front.draw("passage", timber((side * 2.6, 0, -0.2 - DEPTH), (side * 2.6, EAVE, -0.2 - DEPTH), 0.2, TAR, 0.38))
        lights.blaze(front, (side * 3.2, -0.3, 0.5 - DEPTH), (side * 5.4, -0.3, 0.5 - DEPTH), 3.6, 3)


def _glare() -> Mesh:
    """It begins at the gable's edge, so that none of it hangs inside, where the rail passes."""
    half = np.array([(HALF + 0.1, 0, 0), (HALF + 0.1, EAVE, 0), (*KNEE, 0), (0, RIDGE, 0)])
    edge = np.vstack([half * (-1, 1, 1), half[-2::-1]])
    veil = glowing(sheet([edge, edge * (2.1, 1.65, 1)]))
    return veil.having(kind=VEIL, colour="#ff7a1e", lamp=np.repeat([0.8, 0], len(edge)))


def _outside(front: Site) -> None:
    for side in (-1, 1):
        knee = (side * KNEE[0], KNEE[1] - 0.5, -0.7)
        lights.blaze(front, (side * HALF, EAVE - 0.3, -0.7), knee, 4.2, 3)
        lights.blaze(front, knee, (side * 0.8, RIDGE - 0.9, -0.9), 4.6, 3)
        lights.blaze(front, (side * 3.4, -0.5, 0.5), (side * 7.4, -0.5, 0.5), 3.8, 4)
        lights.blaze(front, (side * 8, 0, -4), (side * 9, 2, -8), 6.5, 2)
        front.at(side * 4.5, 1.5).pool(7)
        front.at(side * 3, -5, y=9.6, scale=1.5).draw("smoke", light.plume(-side * 2, "#1a0e24"))
    lights.blaze(front, (-0.4, 6.5, 0.3), (0.4, 6.5, 0.3), 2.8, 2)
    front.at(0, -1.4).draw("glare", _glare())


def blaze(front: Site, land: Land) -> None:
    land.clear(plot(front, -HALF - 1.5, HALF + 1.5, 5, -DEPTH))
    land.cover("chaff", plot(front, -HALF, HALF, 0, -DEPTH - 0.5))
    land.cover("dirt", plot(front, -2.2, 2.2, 4, -DEPTH - 1))
    barn.hall(front, DEPTH, BENTS, soot=SOOT)
    barn.facade(front, "NO SMOKING", CANDLE, SOOT)
    _inside(front)
    _outside(front)
    front.at(-5.2, -DEPTH - 1.9, 90).door("retreat-hall", 3.4)
    for side, name in ((-1, "left"), (1, "right")):
        front.at(side * 5, -1.7, -side * 90).door(f"retreat-last-{name}", 3.4)
