"""Panels, blocks and lattices, which carry their ink in their pictures and so cost few triangles."""

from functools import cache

import numpy as np

from art.highway.cells import CELLS
from art.modelling.mesh import Mesh, Vector, card, euler, join, tube, unit, wire
from art.scenery.kit.shapes import flat


def picture(name: str, width: float, height: float, cuts: int = 1) -> Mesh:
    return card(width, height, CELLS[name], cuts, cuts)


def panels(name: str, width: float, height: float, pitch: float = 3, cuts: int = 1) -> Mesh:
    """A wall facing +Z, on which a picture repeats about every `pitch` metres."""
    count = max(round(width / pitch), 1)
    panel = picture(name, width / count, height, cuts)
    return join([panel.placed(((i + 0.5) * width / count - width / 2, 0, 0)) for i in range(count)])


def paving(name: str, width: float, depth: float, pitch: float, cuts: int = 1) -> Mesh:
    """Lies flat, centred on the origin. Every other picture is turned round, to hide the repeat."""
    across, along = max(round(width / pitch), 1), max(round(depth / pitch), 1)
    w, d = width / across, depth / along
    tile = flat(picture(name, w, d, cuts)).placed((0, 0, d / 2))
    return join(
        [
            tile.placed(((i + 0.5) * w - width / 2, 0, (j + 0.5) * d - depth / 2), euler(yaw=180 * ((i + j) % 2)))
            for i in range(across)
            for j in range(along)
        ]
    )


@cache
def block(name: str, width: float, height: float, depth: float, colour: str, pitch: float = 3, cuts: int = 1) -> Mesh:
    """A box on its bottom centre, clad in panels."""
    faces = [
        panels(name, w, height, pitch, cuts).placed(euler(yaw=yaw) @ (0, 0, d / 2), euler(yaw=yaw))
        for yaw, w, d in ((0, width, depth), (90, depth, width), (180, width, depth), (270, depth, width))
    ]
    lid = paving(name, width, depth, 2 * pitch)
    return join([*faces, lid.placed((0, height, 0)), lid.placed(turn=euler(180))]).having(colour=colour)


def outlined(name: str, width: float, height: float, depth: float, colour: str, pitch: float = 3) -> Mesh:
    """A block that stands against the sky, and so needs its silhouette inked."""
    return join(
        [block(name, width, height, depth, colour, pitch), block(name, width, height, depth, colour, 99).hull(0.03)]
    )


def bar(a: Vector, b: Vector, radius: float, colour: str) -> Mesh:
    return tube([a, b], radius, 4).having(colour=colour).inked(0.012)


def lattice(a: Vector, b: Vector, across: Vector, bays: int, radius: float, colour: str) -> Mesh:
    """Two chords, from a to b and `across` from there, with a zigzag of ink between."""
    start, end, step = np.array(a, float), np.array(b, float), np.array(across, float)
    joints = [point + step * (i % 2) for i, point in enumerate(np.linspace(start, end, bays + 1))]
    web = [wire(pair, radius * 0.4) for pair in zip(joints, joints[1:])]
    return join([bar(start, end, radius, colour), bar(start + step, end + step, radius, colour), *web])


def sunlit(mesh: Mesh) -> Mesh:
    """Shaded as level ground is, whichever way it slopes."""
    return mesh.having(normal=unit(mesh.vertices["normal"] + (0, 4, 0)))
