"""The burst main, and the water that it has spilt."""

import numpy as np

from art.city.night.bounds import FLOOD
from art.modelling.mesh import FLAME, WATER, Mesh, euler, join, lathe, sheet
from art.modelling.palette import INK
from art.scenery.kit.flats import circle, line, shape
from art.scenery.kit.shapes import NEON_ICE, STEEL, flat, glowing
from art.scenery.plan import Site

DEEP, SHALLOW = "#2060c0", "#44a8ec"


def _shore() -> np.ndarray:
    """A rectangle with round corners and a wandering edge."""
    ring, turns = circle(1, 48), np.linspace(0, 2 * np.pi, 49)
    square = ring / ((np.abs(ring) ** 8).sum(1, keepdims=True) ** (1 / 8))
    wander = 0.1 + 0.14 * np.sin(turns * 7) + 0.1 * np.sin(turns * 12 + 1)
    return np.asarray(square * (FLOOD.width / 2, FLOOD.depth / 2) + ring * wander[:, None])


def _jet(reach: float, height: float, colour: str) -> Mesh:
    """It leaves the origin along +X, and shakes as a flame does."""
    t = np.linspace(0, 1, 8)
    x, y, half = reach * t, height * 4 * t * (1 - t * 0.92) * 0.92, 0.02 + 0.07 * np.sin(t * np.pi)
    edges = [
        np.column_stack([x + side * half * (2 * t - 1) * np.sign(reach), y + side * half, 0 * t]) for side in (-1, 1)
    ]
    return glowing(sheet(edges)).having(kind=FLAME, colour=colour, lamp=np.tile(t * 0.5, 2)).two_sided()


def build(world: Site) -> None:
    middle, shore = FLOOD.middle(world), _shore()
    water = shape([(0, 0), *shore], SHALLOW).having(kind=WATER)
    water.vertices["colour"][0] = water.having(colour=DEEP).vertices["colour"][0]
    middle.at(y=0.03).draw("water", flat(water))
    middle.at(y=0.022).draw("wet edge", flat(line(shore, 0.36, "#2c3060")))
    middle.at(y=0.04).draw("foam", flat(line(shore, 0.08, NEON_ICE, True)))
    burst = world.at(-9.2, -12.2)
    pipe = lathe([(-0.2, 0.2), (0.3, 0.2), (0.3, 0.28), (0.42, 0.28), (0.42, 0.18)], 7).having(colour=STEEL)
    burst.draw("main", join([pipe.inked(0.015), lathe([(0.41, 0.2), (0.41, 0)], 7).having(colour=INK)]), roll=-18)
    jets = (
        (2.1, 1.1, NEON_ICE),
        (1.5, 1.5, "#ffffff"),
        (1, 1.9, SHALLOW),
        (0.5, 1.6, NEON_ICE),
        (-0.6, 1.3, "#ffffff"),
    )
    spray = join([_jet(*jet).placed(turn=euler(yaw=i * 9 - 10)) for i, jet in enumerate(jets)])
    burst.at(0.1, 0, 20, 0.3, 0.85).draw("spray", spray)
    for x, z, size in ((0.2, 0, 0.55), (1.7, -0.6, 0.5), (1.7, -0.6, 0.85)):
        burst.at(x, z, y=0.045, scale=size).draw("ripple", flat(line(circle(1, 12), 0.07, NEON_ICE, True)))
