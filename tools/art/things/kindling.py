"""What burns: hay, crates, and the lantern that sets them alight."""

import random

import numpy as np

from art.modelling.brush import parse
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, from_points, join, wire
from art.modelling.palette import INK, shade, tint
from art.things.atlas import BRIGHT, GLOWING, Atlas, Picture
from art.things.colours import CHALK, DANGER, DANGER_SHADE, EMBER, GLINT, STRAW, TIMBER, WARNING
from art.things.marks import FLAME, grain, rivets, rule, underside
from art.things.solids import block, drum, paired, pipe, vessel
from art.things.stock import Stock
from art.things.thing import Thing
from art.things.wreckage import charred, heap, shards

STRAW_SHADE = "#c88a2a"


def _straw(atlas: Atlas, width: float, slant: float) -> Picture:
    c = atlas.face(width, 0.9, 110, STRAW, BRIGHT)
    underside(c, 0.16, 20, STRAW_SHADE)
    for colour, count in ((STRAW_SHADE, 46), (tint(STRAW, 0.7), 24), (INK, 22)):
        for _ in range(count):
            x, y, turn = c.between(-width / 2, width / 2), c.between(0.1, 0.9), c.between(-slant, slant)
            c.stroke([(x, y), (x + 0.17 * np.cos(turn), y + 0.17 * np.sin(turn))], 0.018, colour)
    return c


def hay(atlas: Atlas, stock: Stock) -> Thing:
    flank = _straw(atlas, 1.08, 0.3)
    for x in (-0.27, 0.27):
        flank.line([(x, 0), (x, 0.9)], 0.06)
        flank.line([(x, 0), (x, 0.9)], 0.025, "#b06a3a")
    section = parse("0,0 0.38,0 0.45,0.1 0.45,0.78 0.36,0.88 0,0.9")
    bale = vessel(section, [(0.54, 1), (0.6, 0.8), (0.6, 0)], flank, _straw(atlas, 0.9, 3)).placed(turn=euler(yaw=90))
    dice = random.Random(3)
    wisp = from_points(parse("-0.02,0,0 0.02,0,0 0,0.2,0"), [(0, 1, 2)]).having(colour=STRAW).two_sided()
    wisps = [
        wisp.placed((x, y, dice.uniform(-0.4, 0.4)), euler(dice.uniform(-40, 40), dice.uniform(-50, 50), lean))
        for x, y in [(x, 0.82) for x in np.linspace(-0.5, 0.5, 9)]
        + [(x, y) for x in (-0.54, 0.54) for y in np.linspace(0.1, 0.8, 8)]
        for lean in [dice.uniform(-30, 30) - 120 * x]
    ]
    return Thing(join([bale, *wisps]), heap(0.7, 0.34, 0.55, stock))


def _boarding(atlas: Atlas, legend: str) -> Picture:
    c = atlas.face(1, 1, 112, shade(TIMBER, 0.18), BRIGHT)
    grain(c, 0.1, 0.9, 12, 0.014, shade(TIMBER, 0.55))
    for y in (0.31, 0.5, 0.69):
        rule(c, y, 0.018)
    if legend:
        c.rect(-0.33, 0.34, 0.33, 0.66, tint(TIMBER, 0.4))
        write(c, legend, 0, 0.41, 0.18, INK, width=0.56, weight=0.22)
    else:
        c.shape("-0.45,0.14 -0.36,0.05 0.45,0.86 0.36,0.95", TIMBER, 0.022)
    for x0, y0, x1, y1 in ((-0.5, 0, -0.38, 1), (0.38, 0, 0.5, 1), (-0.5, 0, 0.5, 0.12), (-0.5, 0.88, 0.5, 1)):
        c.rect(x0, y0, x1, y1, TIMBER, 0.022)
    for y in (0.06, 0.94):
        rivets(c, (-0.44, y), (0.44, y), 4, 0.015)
    return c.framed(0.02)


def crates(atlas: Atlas, stock: Stock) -> Thing:
    braced, stencilled = _boarding(atlas, ""), _boarding(atlas, "DRY")

    def crate(width: float, height: float, depth: float) -> Mesh:
        return block((width, height, depth), stencilled, braced, braced)

    whole = [
        crate(0.62, 0.66, 1.15).placed((-0.29, 0, 0)),
        block((0.55, 0.66, 0.56), braced).placed((0.32, 0, 0.3), euler(yaw=-5)),
        block((0.55, 0.66, 0.56), braced).placed((0.32, 0, -0.3)),
        crate(0.8, 0.54, 0.75).placed((-0.04, 0.66, 0), euler(yaw=14)),
    ]
    planks = [
        stock.bar((0.13, length, 0.04), TIMBER).placed((x, 0, z), euler(lean, yaw))
        for x, z, length, lean, yaw in (
            (-0.5, 0.4, 0.7, 12, 20),
            (0.5, -0.4, 0.55, -20, 0),
            (0.5, 0.45, 1, 62, 235),
            (-0.5, -0.4, 0.9, 55, 70),
        )
    ]
    return Thing(join(whole), join([heap(0.68, 0.3, 0.68, stock), charred(join(planks), stock)]))


def lantern(atlas: Atlas, stock: Stock) -> Thing:
    c = atlas.picture((56, 96), (-0.11, 0, 0.11, 0.38), DANGER, GLOWING)
    c.rect(-1, 0, 1, 0.035, DANGER_SHADE)
    c.rect(-1, 0.1, 1, 0.28, WARNING)
    c.shape(FLAME * (0.13, 0.11) + (0, 0.18), EMBER)
    c.shape(FLAME * (0.08, 0.07) + (0, 0.165), CHALK)
    for y in (0.005, 0.1, 0.28, 0.325):
        rule(c, y, 0.014)
    c.line("-0.11,0.1 -0.11,0.28", 0.014)
    body = drum("0,0.12 0.07,0.12 0.1,0.07 0.18,0.108 0.28,0.065 0.29,0.1 0.34,0.045 0.38,0", c, 3, 3)
    frame = paired(pipe([(0.1, 0.06, 0), (0.138, 0.13, 0), (0.132, 0.27, 0), (0.05, 0.33, 0)], 0.013, DANGER, 4))
    bail = wire([(np.cos(a) * 0.12, 0.29 + np.sin(a) * 0.155, 0) for a in np.linspace(0, np.pi, 7)], 0.007)
    foot = charred(drum("0,0.12 0.07,0.12 0.1,0.07 0.1,0", c, 3, 3), stock)
    return Thing(join([body, frame, bail]), join([foot, shards((0.17, 0.17), 0.06, 5, GLINT)]))
