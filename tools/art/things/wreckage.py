"""What fire and blast leave: soot, torn plate and heaps."""

import random

import numpy as np

from art.guns.solids import outlined
from art.modelling.mesh import HULL, Mesh, euler, from_points, join, sheet, wire
from art.things.solids import INK_WIDTH
from art.things.stock import Stock


def charred(mesh: Mesh, stock: Stock) -> Mesh:
    """Soot is thrown on from a slant, so that no face has it in streaks."""
    v = mesh.vertices
    flat = v["position"] @ np.array([(0.75, 0.3), (0.1, 1), (0.65, -0.35)])
    flat = (flat - flat.min(0)) / np.ptp(flat, axis=0) * 2 - 1
    ink = (v["kind"] == HULL)[:, None]
    return mesh.having(uv=np.where(ink, v["uv"], stock.soot.uv(*flat.T)), colour=np.where(ink, v["colour"], 1))


def torn(grid: np.ndarray, stock: Stock) -> Mesh:
    """A plate that is seen from both sides, inked along its last row."""
    edge = [wire(grid[-1, i : i + 2], 0.008) for i in range(grid.shape[1] - 1)]
    return charred(join([sheet(grid).two_sided(), *edge]), stock)


def burst(radius: float, height: float, petals: int, stock: Stock) -> Mesh:
    """The foot of an upright drum, peeled open."""
    dice = random.Random(petals)
    turns = np.linspace(0, 2 * np.pi, 2 * petals + 1)
    edge = []
    for _ in range(petals):
        edge += [(dice.uniform(1.15, 1.5), dice.uniform(0.65, 1)), (1, dice.uniform(0.38, 0.52))]
    rows = [*([ring] * len(turns) for ring in ((0.0, 0.12), (1.0, 0.0), (1.0, 0.34))), [*edge, edge[0]]]
    grid = np.array([[(np.sin(a) * r, y, np.cos(a) * r) for a, (r, y) in zip(turns, row)] for row in rows])
    return torn(grid * (radius, height, radius), stock)


def split(half_width: float, height: float, length: float, petals: int, stock: Stock) -> Mesh:
    """The belly of a tank that lay along Z, peeled open."""
    dice = random.Random(petals)
    sides = []
    for sign in (1, -1):
        ribs = []
        for i, z in enumerate(np.linspace(-length / 2, length / 2, 2 * petals + 1)):
            tip = (dice.uniform(1.05, 1.45), dice.uniform(0.7, 1)) if i % 2 else (1, dice.uniform(0.36, 0.5))
            ribs.append([(sign * x * half_width, y * height, z) for x, y in ((0, 0), (0.65, 0.1), (0.96, 0.32), tip)])
        sides.append(torn(np.array(ribs).transpose(1, 0, 2), stock))
    return join(sides)


def shards(reach: tuple[float, float], size: float, count: int, colour: str) -> Mesh:
    """Bent scraps in a ring on the ground, which keep their paint and so say what this was."""
    dice = random.Random(count)
    corners = np.array([(-0.6, 0, 0.4), (0.8, 0, 0.2), (-0.1, 0, -0.5), (0.1, 0.55, 0.1)]) * size
    scrap = from_points(corners, [(0, 1, 3), (1, 2, 3), (2, 0, 3), (0, 2, 1)]).having(colour=colour)
    scrap = outlined(scrap, INK_WIDTH)
    return join(
        [
            scrap.placed((np.sin(a) * reach[0], 0, np.cos(a) * reach[1]), euler(yaw=dice.uniform(0, 360)), scale)
            for a in np.linspace(0.5, 0.5 + 2 * np.pi, count, endpoint=False)
            for scale in [dice.uniform(0.6, 1.1)]
        ]
    )


def heap(half_width: float, height: float, half_depth: float, stock: Stock) -> Mesh:
    dice = random.Random(f"{half_width} {height}")
    turns = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    rows = [
        [np.array([np.sin(a) * r, y, np.cos(a) * r]) * dice.uniform(0.75, 1.15) for a in turns]
        for r, y in ((1, 0), (0.7, 0.5), (0.35, 0.85))
    ]
    grid = np.array([*([*row, row[0]] for row in rows), [(0, 1, 0)] * (len(turns) + 1)])
    return charred(outlined(sheet(grid * (half_width, height, half_depth)), INK_WIDTH), stock)
