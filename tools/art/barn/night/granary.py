"""The granary, with its railed roof, the stairs up to it and the annex behind."""

import numpy as np
import shapely

from art.barn.kit.shapes import block, tiled
from art.barn.kit.shell import Shell
from art.barn.night import parts
from art.barn.night.bounds import ANNEX, GRANARY, ROOF, STAIRS
from art.barn.palette import OCHRE, TAR, WHITEWASH, WOOD
from art.modelling.mesh import euler
from art.scenery.plan import Site

BOARDS, DECK, STEPS = ("boards", "#ffd058"), "#ffe080", 12


def _railing(world: Site, a: tuple[float, float, float], b: tuple[float, float, float]) -> None:
    feet = np.linspace(a, b, 4)
    for foot in feet:
        parts.beam(world, foot, foot + (0, 0.9, 0), 0.07, WHITEWASH)
    for y, width in ((0.9, 0.08), (0.45, 0.04)):
        parts.beam(world, feet[0] + (0, y, 0), feet[-1] + (0, y, 0), width, WHITEWASH)


def _stairs(world: Site) -> None:
    width, run = STAIRS.size
    tread = block(width + 0.1, 0.1, run / STEPS, DECK, "timber")
    for i in range(STEPS):
        along = (i + 0.5) / STEPS
        world.at(STAIRS.east - width / 2, STAIRS.far + run * along, y=ROOF * along - 0.06).draw("tread", tread)
    cheek = tiled(shapely.Polygon([(0, 0), (run, 0), (0, ROOF)]), "boards", 3, 3).having(colour=OCHRE)
    world.at(STAIRS.east, STAIRS.near).draw("cheek", cheek.placed(turn=euler(yaw=90)))
    foot, head = (STAIRS.east - 0.05, 0, STAIRS.far), (STAIRS.east - 0.05, ROOF, STAIRS.near)
    _railing(world, foot, head)


def build(world: Site) -> None:
    (west, east, far, near), (width, depth) = GRANARY, GRANARY.size
    south, front = world.at(east - width / 2, near), world.at(east, near - depth / 2, 90)
    for wall, length in ((south, width), (front, depth)):
        parts.face(wall, length, ROOF, BOARDS)
        parts.face(wall.at(0, 0.02), length, 0.5, ("stones", "#b0a8d0"))
        parts.beam(wall, (-length / 2, ROOF - 0.09, 0), (length / 2, ROOF - 0.09, 0), 0.2, TAR)
        parts.beam(wall, (length / 2, 0, 0), (length / 2, ROOF, 0), 0.18, TAR)
    world.at(y=ROOF).draw("deck", parts.paved(GRANARY.shape, "boards", DECK))
    corners = [
        (x, ROOF, z) for x, z in ((east - 0.05, far), (east - 0.05, near - 0.05), (west, near - 0.05), (west, far))
    ]
    for a, b in zip(corners, corners[1:]):
        _railing(world, a, b)
    _stairs(world)
    annex = Shell("1.3,3.3 0,4", 5, ("boards", OCHRE), ("tin", WOOD), TAR, 0.05)
    parts.house(world.at(ANNEX.west + 1.3, ANNEX.near), annex)
    parts.door(world.at(east + 0.02, -12.7, 90), 1.5, 2.1, "#3f7a8c")
    parts.name_board(world.at(east - 0.72, near + 0.12, y=2.08), "GRANARY", 1.7, 0.5, "#3a1c20")
    for x in (-0.8, -2.6, -4.1):
        parts.window(world.at(east + x, near, y=0.9, scale=0.75))
    parts.lantern(world.at(east + 0.25, -14.3, y=2.5))
    world.at(-5.2, -12.7).pool(2.9)
    world.at(ANNEX.west + 1.3, ANNEX.near, y=4.1).perch()
