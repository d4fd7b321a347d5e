"""What is collected. Each glows all over and has a face on every side, since the game turns it."""

import numpy as np

from art.modelling.brush import Canvas, parse
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, join, sheet, wire
from art.modelling.palette import INK, shade, tint
from art.things.atlas import GLOWING, Atlas, Picture
from art.things.colours import CHALK, GOLD, IRON, OLIVE, WARNING
from art.things.marks import rule, underside
from art.things.solids import block, drum, pipe, vessel
from art.things.stock import Stock
from art.things.thing import Thing

HEALING = "#10c850"
CROSS = parse("-1,-3 1,-3 1,-1 3,-1 3,1 1,1 1,3 -1,3 -1,1 -3,1 -3,-1 -1,-1") / 3
NEWSPRINT = "#fff6dc"


def medkit(atlas: Atlas, stock: Stock) -> Thing:
    lid, edge = atlas.face(0.52, 0.4, 220, "#ffffff", GLOWING), atlas.face(0.22, 0.4, 220, "#e0f0f4", GLOWING)
    for c in (lid, edge):
        c.rect(-1, 0, 1, 0.04, "#a8c8d8")
    for _ in lid.both_sides():
        for y, turn in ((0, 1), (0.4, -1)):
            lid.shape([(0.16, y), (0.26, y), (0.26, y + 0.1 * turn)], HEALING, 0.008)
    lid.shape(CROSS * 0.145 + (0, 0.2), HEALING, 0.012)
    edge.shape(CROSS * 0.08 + (0, 0.2), HEALING, 0.01)
    for x in (-0.11, 0.11):
        edge.line([(x, 0), (x, 0.4)], 0.012)
    section = parse("0,0 0.22,0 0.26,0.04 0.26,0.36 0.22,0.4 0,0.4")
    case = vessel(section, [(0.11, 1), (0.14, 0.88), (0.14, 0)], edge, lid)
    handle = pipe([(-0.11, 0.39, 0), (-0.09, 0.48, 0), (0.09, 0.48, 0), (0.11, 0.39, 0)], 0.02, IRON)
    return Thing(join([case, handle]))


def ammo(atlas: Atlas, stock: Stock) -> Thing:
    olive = tint(OLIVE, 0.05)
    flank, end = atlas.face(0.52, 0.28, 220, olive, GLOWING), atlas.face(0.3, 0.28, 200, shade(olive, 0.15), GLOWING)
    for c in (flank, end):
        underside(c, 0.035, 14, shade(olive))
        rule(c, 0.255, 0.05, GOLD)
        rule(c, 0.228, 0.01)
    for colour, weight in ((INK, 0.46), (GOLD, 0.24)):
        write(flank, "AMMO", 0, 0.075, 0.11, colour, width=0.4, weight=weight)
    for x in (-0.075, 0, 0.075):
        end.shape(parse("-0.024,0.06 0.024,0.06 0.024,0.15 0,0.2 -0.024,0.15") + (x, 0), GOLD, 0.009)
    inside = atlas.face(0.52, 0.3, 40, INK)
    brass = atlas.picture((24, 48), (0, 0, 1, 0.24), GOLD, GLOWING)
    brass.rect(0, 0.14, 1, 0.24, "#f08a3c")
    brass.rect(0.7, 0, 1, 0.14, "#c88a14")
    brass.rect(0.2, 0, 0.36, 0.2, CHALK)
    rule(brass, 0.14, 0.012)
    bullet = drum("0,0.046 0.13,0.046 0.19,0.032 0.24,0", brass, 2, 3)
    rounds = [
        bullet.placed((x, y, z), euler(z * 70, 0, -x * 30))
        for x, y, z in (
            (-0.18, 0.23, 0.06),
            (-0.12, 0.26, -0.06),
            (-0.03, 0.26, 0.06),
            (0.05, 0.27, -0.06),
            (0.12, 0.25, 0.06),
            (0.19, 0.23, -0.05),
        )
    ]
    return Thing(join([block((0.52, 0.28, 0.3), flank.framed(0.008), end.framed(0.008), inside, ink=0.008), *rounds]))


def _leaf(grid: np.ndarray, front: Picture, back: Picture) -> Mesh:
    """A sheet of paper that reads the right way round from both sides."""
    edges = [wire(edge, 0.004) for edge in (grid[0], grid[-1], grid[:, 0], grid[:, -1])]
    return join([sheet(grid, front.patch), sheet(grid[:, ::-1], back.patch), *edges])


def _column(c: Canvas, left: float, right: float, low: float, high: float) -> None:
    for y in np.arange(high, low, -0.022):
        c.line([(left, y), (right - c.between(0, 0.025), y)], 0.007, IRON)


def _skull(c: Canvas, x: float, y: float, size: float, colour: str, hollow: str) -> None:
    c.oval(x, y + 0.15 * size, size, 0.85 * size, colour)
    c.rect(x - 0.55 * size, y - size, x + 0.55 * size, y, colour)
    for side in (-1, 1):
        c.oval(x + 0.42 * size * side, y, 0.28 * size, 0.3 * size, hollow)
        c.line([(x + 0.2 * size * side, y - 0.62 * size), (x + 0.2 * size * side, y - size)], 0.12 * size, hollow)


def newspaper(atlas: Atlas, stock: Stock) -> Thing:
    front = atlas.face(0.42, 0.52, 340, NEWSPRINT, GLOWING)
    front.rect(-1, 0.385, 1, 0.52, INK)
    write(front, "THE DAILY", 0, 0.472, 0.028, NEWSPRINT, width=0.26, weight=0.26)
    write(front, "BLOT", 0, 0.403, 0.05, NEWSPRINT, width=0.26, weight=0.3)
    for x in (-0.172, 0.172):
        front.blot(x, 0.45, 0.024, 0.028, NEWSPRINT, torn=True)
    write(front, "DEAD WALK", 0, 0.29, 0.068, INK, width=0.365, weight=0.2)
    rule(front, 0.262, 0.006)
    front.rect(-0.185, 0.035, 0.035, 0.24, "#4b3a78", 0.007)
    _skull(front, -0.075, 0.14, 0.07, "#a9cf5e", INK)
    _column(front, 0.06, 0.19, 0.03, 0.235)
    inner = atlas.face(0.42, 0.52, 200, shade(NEWSPRINT, 0.12), GLOWING)
    write(inner, "ALL IS WELL", 0, 0.44, 0.042, INK, width=0.36, weight=0.24)
    inner.rect(0.015, 0.26, 0.185, 0.4, "#2f8f96", 0.008)
    _column(inner, -0.185, -0.015, 0.03, 0.395)
    _column(inner, 0.015, 0.185, 0.03, 0.23)
    page = np.array([[(x, y, z) for x, z in ((0, 0), (0.14, 0.022), (0.28, 0.022), (0.42, 0))] for y in (0, 0.52)])
    # The fold is upright, on the left of the front page, and the back page stands open behind.
    leaves = [
        _leaf(page, front, inner),
        _leaf(page * (0.95, 0.97, -0.5) @ euler(yaw=24).T, inner, inner),
        _leaf(page * (1, 1, -1) @ euler(yaw=50).T, inner, front),
    ]
    return Thing(join(leaves).placed((-0.21, 0, 0.15)))


def flier(atlas: Atlas, stock: Stock) -> Thing:
    c = atlas.face(0.38, 0.52, 290, WARNING, GLOWING)
    write(c, "STAY", 0, 0.41, 0.075, INK, width=0.28, weight=0.27)
    _skull(c, 0, 0.3, 0.075, INK, WARNING)
    write(c, "CALM", 0, 0.115, 0.075, INK, width=0.28, weight=0.27)
    for x in np.linspace(-0.19, 0.19, 7):
        c.line([(x, 0), (x, 0.075)], 0.006)
        c.line([(x + 0.032, 0.018), (x + 0.032, 0.058)], 0.012, IRON)
    rule(c, 0.08, 0.005)
    # It is bowed and twisted, so that it is never seen edge on.
    grid = [
        [
            euler(yaw=(y - 0.26) * 30) @ (x, y, 0.035 * np.sin(y * 11 + 0.3) - x * x * 2.2 + 0.04)
            for x in np.linspace(-0.19, 0.19, 5)
        ]
        for y in np.linspace(0, 0.52, 7)
    ]
    return Thing(_leaf(np.array(grid), c, c))
