"""The places close to a stand where zombies climb in. Each site is where one ends up, facing +Z."""

import random
from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, euler, join, lathe, rings, sheet, wire
from art.modelling.palette import INK
from art.scenery.kit import glazing, vehicles
from art.scenery.kit.shapes import DARK, STEEL, decal, disc, fan, flat, ledge, plate
from art.scenery.plan import Site

# How far behind the site the animations take each thing to be.
HOLE, WALL_FACE, ROOF = 0.7, 1.3, 1.9
BORE, RIM = 0.45, 0.03


def facing(eye: Site, x: float, z: float, turn: float = 0) -> Site:
    """A place that looks at the eye, or `turn` degrees to its own left of it."""
    return eye.at(x, z, np.degrees(np.arctan2(-x, -z)) + turn)


def _shaft(colour: str) -> Mesh:
    """The sliver of its far wall that a standing player sees, painted flat."""
    turns = np.linspace(-1.35, 1.35, 9)
    lip = np.column_stack([np.sin(turns), np.zeros(9), -np.cos(turns)]) * BORE
    return sheet([lip + np.outer(np.cos(turns), (0, 0, 0.2)), lip]).having(colour=colour)


@cache
def _manhole(side: int) -> Mesh:
    iron = sheet(rings([(RIM, 0.58, 0.58, 0), (RIM + 0.012, BORE, BORE, 0)], 14)).having(colour="#b4b4cf")
    edge = wire(rings([(RIM, 0.58, 0.58, 0)], 14)[0], 0.01)
    lid = join([lathe([(0, 0.48), (0.04, 0.48)], 12).having(colour=INK), decal("manhole", 1, 1).placed((0, 0.04, 0))])
    return join(
        [
            flat(disc(BORE + 0.02, "#000000", 14)).placed((0, RIM, 0)),
            _shaft("#4a3c68").placed((0, RIM + 0.015, 0)),
            iron,
            edge,
            lid.placed((side * 0.98, 0.035, -0.2), euler(roll=-side * 3) @ euler(yaw=35)),
        ]
    )


def manhole(site: Site, name: str, lid_side: int = 1) -> None:
    site.at(0, -HOLE).draw("open manhole", _manhole(lid_side))
    site.entrance(name, "ground")


@cache
def _pit() -> Mesh:
    """Slabs of asphalt heaved up round a hole, higher at the back so that they do not hide it."""
    rng = random.Random(6)
    turns = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    pieces = [flat(disc(0.66, "#000000", 10)).placed((0, RIM, 0))]

    def point(turn: float, radius: float, y: float) -> np.ndarray:
        return np.array([np.sin(turn) * radius, y, np.cos(turn) * radius])

    for i, turn in enumerate(turns):
        lift, reach = 0.095 - 0.045 * np.cos(turn), rng.uniform(0.72, 0.95)
        slab = [
            point(turn - 0.27, reach, RIM),
            point(turn + 0.27, reach * rng.uniform(0.85, 1.1), RIM),
            point(turn + 0.25, BORE + rng.uniform(0.02, 0.1), lift * 0.8),
            point(turn - 0.2, BORE + rng.uniform(0, 0.05), lift),
        ]
        split = turn + 0.31
        crack = [point(split - 0.07, 0.6, RIM), point(split + rng.uniform(-0.2, 0.2), reach + 0.55, RIM)]
        pieces += [
            fan(slab).having(colour=("#9c9cc0", "#8284ac", "#b0aecc")[i % 3]),
            *(wire([a, b], 0.009) for a, b in zip(slab, slab[1:] + slab[:1])),
            fan([*crack, point(split + 0.07, 0.6, RIM)]).having(colour=INK),
        ]
    return join(pieces)


def pit(site: Site, name: str) -> None:
    site.at(0, -HOLE).draw("pit", _pit())
    site.entrance(name, "ground")


def window(wall: Site, name: str, light: str) -> None:
    """Unlike the others, its site is on the face of the wall."""
    glazing.casement(wall, light)
    wall.at(0, WALL_FACE).entrance(name, "window")


def display(wall: Site, name: str) -> None:
    """Through a shop window that is there already. Its site is on the face of the wall too."""
    wall.at(0, WALL_FACE).entrance(name, "window")


@cache
def _hatch() -> Mesh:
    """A hole in a ceiling at y = 0, with its flap hanging down behind it."""
    rim = [ledge(1.3, 0.08, 0.1, STEEL).placed((0, -0.08, 0.6)).placed(turn=euler(yaw=90 * i)) for i in range(4)]
    hole = plate(1.2, 1.2, DARK, True).placed((0, -0.02, -0.6), euler(90))
    return join([*rim, hole, ledge(1.1, 0.7, 0.04, STEEL).placed((0, -0.02, -0.6), euler(-160))])


def hatch(site: Site, name: str, ceiling: float) -> None:
    site.at(y=ceiling).draw("hatch", _hatch())
    site.entrance(name, "above")


def car(site: Site, name: str, colour: str, nose: int) -> None:
    """`nose` is 1 for a car that points along the site's +X, and -1 for the other way."""
    vehicles.hurdle(site.at(0, -ROOF, nose * 90), colour)
    site.entrance(name, "car")
