"""What the yard's buildings share. Each stands against a wall on z = 0, and faces +Z."""

from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from art.barn.kit.shapes import tiled, timber
from art.barn.kit.shell import Cladding, Shell
from art.barn.palette import AMBER, CANDLE, NIGHT, WHITEWASH
from art.modelling.brush import Points, parse
from art.modelling.mesh import Mesh, Vector, join, lathe, unit, wire
from art.modelling.palette import INK
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import fan, flat, glowing, picture, plate
from art.scenery.plan import Site


def laid(mesh: Mesh) -> Mesh:
    """Turns a shape drawn in (x, z) face up."""
    return flat(mesh.placed(scale=(1, -1, 1)))


def paved(shape: BaseGeometry, name: str, colour: str = "#ffffff", size: float = 4, cuts: int = 1) -> Mesh:
    return laid(tiled(shape, name, size, cuts)).having(colour=colour)


def cutout(outline: Points, colour: str) -> Mesh:
    """A flat shape whose first corner sees all the others."""
    return fan(np.pad(parse(outline), ((0, 0), (0, 1)))).having(colour=colour)


@cache
def _beam(length: float, width: float, colour: str) -> Mesh:
    return timber((0, 0, 0), (0, length, 0), width, colour)


def beam(site: Site, a: Vector, b: Vector, width: float, colour: str) -> None:
    """A timber that shares its mesh with all those of its size."""
    (x, y, z), run = np.array(a), np.array(b) - np.array(a)
    length = float(np.linalg.norm(run))
    foot = site.at(x, z, np.degrees(np.arctan2(run[0], run[2])), y)
    foot.draw("beam", _beam(round(length, 1), width, colour), np.degrees(np.arccos(run[1] / length)))


def face(site: Site, width: float, height: float, cladding: Cladding) -> None:
    wall = tiled(shapely.box(0, 0, width, height), cladding[0], 3, 3).having(colour=cladding[1])
    site.at(-width / 2).draw("wall", wall)


def house(site: Site, shell: Shell) -> None:
    """A shell with no back, no inside and no underside to its roof, since neither view sees them."""
    line = parse(shell.roofline)
    (half, eave), over = line[0], shell.overhang
    gable = shapely.Polygon([(half, 0), *line, *(line[-2::-1] * (-1, 1)), (-half, 0)])
    site.draw("gable", tiled(gable, shell.walls[0], 3, 2).having(colour=shell.walls[1]))
    edge, slopes = np.pad(line, ((0, 0), (0, 1))), []
    edge[0] += unit(edge[0] - edge[1]) * over
    for a, b in zip(edge, edge[1:]):
        up = unit(b - a)
        slope = tiled(shapely.box(0, 0, shell.depth + 2 * over, float(np.linalg.norm(b - a))), shell.roof[0], 4, 1)
        turn = np.column_stack([(0, 0, -1), up, (up[1], -up[0], 0)])
        slopes.append(slope.having(colour=shell.roof[1]).placed(a + (0, 0, shell.depth / 2 + over), turn))
        slopes += [wire([p + (0, 0, s * (shell.depth / 2 + over)) for s in (-1, 1)], 0.04) for p in (a, b)]
    for side in (-1, 1):
        face(site.at(side * half, -shell.depth / 2, side * 90), shell.depth, eave, shell.walls)
        site.at(0, -shell.depth / 2, 90 - side * 90).draw("roof", join(slopes))
        for z, reach in ((0, over), (-shell.depth, -over)):
            beam(site.at(side * half, z), (0, 0, 0), (0, eave, 0), 0.2, shell.trim)
            for a, b in zip(edge * (side, 1, 1), edge[1:] * (side, 1, 1)):
                beam(site.at(0, z + reach + 0.01 * side), a, b, 0.24, shell.trim)


def door(site: Site, width: float, height: float, colour: str, leaves: int = 1) -> None:
    """Shut, with the light of the room behind it leaking round each leaf."""
    site.at(0, 0.03).draw("chink", plate(width + 0.14, height + 0.1, CANDLE, glow=True))
    half = width / leaves / 2 - 0.06
    for i in range(leaves):
        leaf = site.at((i - (leaves - 1) / 2) * width / leaves, 0.06)
        face(leaf, 2 * half, height - 0.04, ("boards", colour))
        for side in (-1, 1):
            ends = (side * (half - 0.08), 0.15, 0), (-side * (half - 0.08), height - 0.2, 0)
            beam(leaf.at(0, side * 0.008 - 0.02), *ends, 0.14, WHITEWASH)
    x = width / 2 + 0.17
    for a, b in (((-x, 0), (-x, height + 0.1)), ((x, 0), (x, height + 0.1))):
        beam(site, (*a, 0), (*b, 0), 0.2, WHITEWASH)
    beam(site, (-x - 0.2, height + 0.2, 0), (x + 0.2, height + 0.2, 0), 0.24, WHITEWASH)


@cache
def pane() -> Mesh:
    bars = [plate(0.07, 1.2, NIGHT), plate(1, 0.07, NIGHT).placed((0, 0.6, 0)), signs.frame(1, 1.2, 0, 0.2, INK)]
    glass, gleam = plate(1, 1.2, AMBER, glow=True), glowing(cutout("-.5,0 .5,0 .5,.9 -.5,.3", CANDLE))
    return signs.coats(glass, gleam, join(bars), signs.frame(1, 1.2, 0, 0.1, WHITEWASH), gap=0.02)


def window(site: Site) -> None:
    site.fixture("window", "window", pane(), signs.coats(picture("window broken", 1.1, 1.3), gap=0.03))


def name_board(site: Site, name: str, width: float, height: float, ground: str) -> None:
    letters = signs.text(name, width - height * 0.6, height * 0.5, CANDLE, True, 0.24).placed((0, height / 4, 0))
    edges = [signs.frame(width, height, 0, height * k, c, True) for k, c in ((0.16, INK), (0.05, AMBER))]
    signs.hang(site, signs.coats(plate(width, height, ground, True), join([edges[0], letters]), edges[1], gap=0.03))


@cache
def _lantern() -> Mesh:
    glass = glowing(lathe([(-0.42, 0), (-0.42, 0.11), (-0.1, 0.17)], 4)).having(colour=CANDLE)
    cap = lathe([(-0.1, 0), (-0.1, 0.25), (0.08, 0)], 4).having(colour=NIGHT)
    return join([glass.inked(0.015), cap, light.halo(0.7, AMBER, 0.75).placed((0, -0.26, -0.05))])


def lantern(site: Site) -> None:
    """It is turned to the eye, for the sake of its glow."""
    light.lamp(site.at(yaw=-site.yaw), _lantern())
