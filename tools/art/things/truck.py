"""The bed of the pickup that the player rides in, as seen from an eye at (0, 2, 0) that looks back over its tail.

It is wider than a real one, so that its side boards stay out of the safe view.
"""

import numpy as np

from art.guns.solids import outlined
from art.modelling.brush import Canvas
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, join, sheet
from art.modelling.palette import INK, RED, shade, tint
from art.things.atlas import Atlas
from art.things.colours import CHALK, IRON, OLIVE, STEEL, TIMBER
from art.things.marks import grain, rivets, rule, rust
from art.things.solids import block, paired, pipe
from art.things.stock import Stock
from art.things.thing import Thing

PAINT = "#74d0c0"
HALF_WIDTH, FLOOR, RIM = 1.16, 0.8, 1.315
TAIL, HEAD = 1.45, -0.6
GRABS = (-0.36, 0.04)


def _handprint(c: Canvas, x: float) -> None:
    """Someone had hold of the tailgate, and was dragged off it."""
    for i, reach in enumerate((0.04, 0.02, 0.015, 0.035)):
        at = x + i * 0.026
        c.stroke([(at - 0.004, reach), (at, 0.08), (at + 0.004, 0.19)], 0.019, RED)
    c.specks(x + 0.04, 0.06, 0.1, 0.05, 9, 0.005, RED)


def _tailgate(atlas: Atlas, stock: Stock) -> Mesh:
    width = 2 * HALF_WIDTH
    top = atlas.picture((960, 48), (-HALF_WIDTH, 0, HALF_WIDTH, 0.12), PAINT)
    rule(top, 0.035, 0.012, tint(PAINT, 0.6))
    rust(top, 22, 0.028)
    for x in (-0.75, -0.12, 0.2, 0.85):
        top.hatch((x, 0.03), (x + 0.05, 0.03), (0.03, 0.06), 3, 0.005)
    for x in GRABS:
        _handprint(top, x)
    lip = atlas.picture((960, 24), (-HALF_WIDTH, 0, HALF_WIDTH, 0.035), shade(PAINT, 0.1))
    rust(lip, 20, 0.018)
    for x in GRABS:
        lip.drips(x, x + 0.08, 0.04, 0.04, 4, 0.012)
    inside = atlas.picture((720, 112), (-HALF_WIDTH, 0, HALF_WIDTH, 0.48), shade(PAINT, 0.25))
    for x in np.linspace(-0.88, 0.88, 5):
        inside.rect(x - 0.18, 0.08, x + 0.18, 0.42, shade(PAINT, 0.45), 0.008)
        inside.hatch((x - 0.17, 0.42), (x + 0.17, 0.42), (-0.02, -0.06), 14, 0.008)
    rust(inside, 22, 0.04)
    rivets(inside, (-1.1, 0.452), (1.1, 0.452), 21, 0.007)
    write(inside, "HOLD ON", 0, 0.29, 0.055, CHALK, width=0.28, weight=0.17, wobble=0.25)
    for x in GRABS:
        inside.drips(x, x + 0.08, 0.48, 0.12, 3, 0.011)
    # A lid's picture is upright from +Z, and this one is seen from the other way.
    rail = block((width, 0.035, 0.12), lip.framed(0.003), stock.panel, top.framed(0.005), ink=0.005)
    return join(
        [
            block((width, RIM - FLOOR - 0.035, 0.07), inside, stock.panel, ink=0.004).placed((0, FLOOR, TAIL)),
            rail.placed((0, RIM - 0.035, TAIL), euler(yaw=180)),
        ]
    )


def _side(atlas: Atlas, stock: Stock) -> Mesh:
    wood = atlas.picture((256, 40), (-0.5, 0, 0.5, 0.11), TIMBER)
    grain(wood, 0, 0.11, 7, 0.005, shade(TIMBER, 0.6))
    wood.oval(0.22, 0.05, 0.022, 0.014, shade(TIMBER, 0.4), 0.004)
    for x in (-0.44, 0.44):
        rivets(wood, (x, 0.03), (x, 0.08), 2, 0.007)
    length = (TAIL - HEAD) / 2
    plank = block((length, 0.11, 0.035), wood.framed(0.005), stock.panel, ink=0.004).placed(turn=euler(yaw=90))
    planks = [plank.placed((HALF_WIDTH, y, TAIL - length * i)) for y in (1.26, 1.375) for i in (0.5, 1.5)]
    wall = stock.bar((0.08, 0.46, 2 * length), shade(PAINT, 0.25)).placed((HALF_WIDTH, FLOOR, TAIL - length))
    post = stock.bar((0.06, 0.69, 0.06), STEEL).placed((HALF_WIDTH + 0.025, FLOOR, TAIL + 0.03))
    return join([*planks, wall, post])


def _jerrycan(atlas: Atlas) -> Mesh:
    c = atlas.face(0.32, 0.5, 200, OLIVE)
    for _ in c.both_sides():
        c.line("-0.1,0.08 0.1,0.34", 0.022, shade(OLIVE, 0.5))
    write(c, "WATER", 0, 0.405, 0.05, CHALK, width=0.22)
    plain = atlas.face(0.16, 0.32, 120, tint(OLIVE, 0.15)).framed(0.008)
    can = block((0.32, 0.5, 0.15), c.framed(0.007), plain, plain, (0.012, 0.012), 0.004)
    handle = pipe([(-0.11, 0.49, 0), (-0.09, 0.545, 0), (0.03, 0.545, 0), (0.05, 0.49, 0)], 0.012, OLIVE)
    return join([can, handle, pipe([(0.1, 0.49, 0), (0.11, 0.53, 0), (0.111, 0.535, 0)], 0.026, STEEL, 6)])


def _spare(atlas: Atlas) -> Mesh:
    """A tyre on edge, its hub along Z."""
    tread = atlas.picture((32, 96), (0, 0, 1, 6), tint(IRON, 0.12))
    tread.line("0.15,1.4 0.6,2.3 0.2,3 0.6,3.7 0.15,4.6", 0.24, INK)
    for y in (0.7, 5.3):
        rule(tread, y, 0.08)
    section = ((0.17, -0.06), (0.27, -0.1), (0.32, -0.065), (0.328, 0), (0.32, 0.065), (0.27, 0.1), (0.17, 0.06))
    block_of_tread = sheet(
        [[(np.sin(a) * r, np.cos(a) * r, z) for a in (0, -np.pi / 10)] for r, z in section], tread.patch
    )
    return outlined(join([block_of_tread.placed(turn=euler(roll=18 * i)) for i in range(20)]).outward(), 0.004)


def bed(atlas: Atlas, stock: Stock) -> Thing:
    floor = stock.bar((2 * HALF_WIDTH, 0.05, TAIL - HEAD), IRON).placed((0, FLOOR - 0.05, (TAIL + HEAD) / 2))
    cargo = [
        _spare(atlas).placed((0.88, FLOOR + 0.305, 1.25), euler(8, 22)),
        _jerrycan(atlas).placed((-0.92, FLOOR + 0.08, 1.27), euler(0, 160, 4)),
    ]
    return Thing(join([floor, _tailgate(atlas, stock), paired(_side(atlas, stock)), *cargo]))
