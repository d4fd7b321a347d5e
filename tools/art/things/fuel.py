"""What stands still and explodes: a drum, a gas tank and a silo."""

import numpy as np

from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, join, wire
from art.modelling.palette import INK
from art.things.atlas import BRIGHT, GLOWING, Atlas, Picture
from art.things.colours import CHALK, CHROME, DANGER, DANGER_SHADE, DANGER_SHINE, IRON, STEEL, WARNING
from art.things.marks import flame_sign, rivets, rule, underside
from art.things.solids import drum, oval, pipe, vessel
from art.things.stock import SQUARE, Stock
from art.things.thing import Thing
from art.things.wreckage import burst, charred, heap, shards, split


def barrel(atlas: Atlas, stock: Stock) -> Thing:
    skin = atlas.face(0.62, 0.95, 170, DANGER, BRIGHT)
    skin.rect(-1, 0.2, 1, 0.77, DANGER, glow=True)
    underside(skin, 0.12, 12)
    for y in (0.2, 0.77):
        rule(skin, y - 0.035, 0.04, DANGER_SHADE)
        rule(skin, y, 0.05)
        rule(skin, y + 0.004, 0.02, DANGER_SHINE)
    for y in (0.01, 0.915, 0.95):
        rule(skin, y, 0.02)
    skin.drips(-0.24, -0.1, 0.92, 0.13, 3, 0.025, INK)
    skin.stroke("0.08,0.85 0.26,0.86", 0.025, CHALK)
    for y in (0.3, 0.64):
        skin.hatch((0.2, y), (0.28, y), (0.03, 0.07), 3, 0.012)
    flame_sign(skin, 0, 0.485, 0.25)
    lid = atlas.picture((64, 64), SQUARE, DANGER, BRIGHT)
    lid.oval(0, 0, 0.84, 0.84, DANGER_SHADE, 0.09)
    lid.oval(0, 0.08, 0.72, 0.68, DANGER)
    lid.blot(-0.3, -0.4, 0.34, 0.3, INK)
    lid.oval(-0.35, -0.3, 0.17, 0.17, WARNING, 0.06)
    whole = drum("0,0.3 0.16,0.28 0.2,0.3 0.24,0.28 0.73,0.28 0.77,0.3 0.81,0.28 0.95,0.295", skin, 3, 4, lid)
    return Thing(whole, join([burst(0.29, 0.6, 6, stock), shards((0.42, 0.42), 0.16, 4, DANGER_SHADE)]))


def propane(atlas: Atlas, stock: Stock) -> Thing:
    flank = atlas.face(1.7, 1, 120, DANGER, GLOWING)
    underside(flank, 0.2, 24)
    flank.stroke("-0.8,0.88 0.3,0.88", 0.07, DANGER_SHINE)
    flank.stroke("0.4,0.88 0.75,0.88", 0.05, CHALK)
    write(flank, "GAS", 0.36, 0.37, 0.32, INK, width=0.7, weight=0.42)
    write(flank, "GAS", 0.36, 0.37, 0.32, CHALK, width=0.7, weight=0.22)
    flame_sign(flank, -0.44, 0.52, 0.36)
    for x in (-0.85, 0.85):
        flank.line([(x, 0), (x, 1)], 0.05)
    end = atlas.face(1.1, 1, 90, DANGER, GLOWING)
    underside(end, 0.2, 14)
    end.stroke("-0.38,0.7 -0.25,0.84 -0.05,0.9", 0.06, DANGER_SHINE)
    flame_sign(end, 0, 0.52, 0.33)
    tank = vessel(oval(0.54, 1, 6), [(0.85, 1), (1.08, 0.72), (1.2, 0)], flank, end).placed((0, 0.14, 0))
    feet = join([stock.bar((0.95, 0.3, 0.2), STEEL, (0.1, 0)).placed((0, 0, z)) for z in (-0.6, 0.6)])
    valve = [
        stock.bar((0.26, 0.16, 0.3), CHROME, (0.04, 0.04)).placed((0, 1.12, 0)),
        pipe([(0, 1.22, 0.1), (0, 1.24, 0.45), (0, 1.1, 0.55)], 0.035, WARNING, 4),
    ]
    wreck = [split(0.52, 0.9, 1.8, 4, stock).placed((0, 0.12, 0), euler(3, 6, 8)), charred(feet, stock)]
    return Thing(join([tank, feet, *valve]), join([*wreck, shards((0.7, 1.2), 0.28, 6, DANGER_SHADE)]))


def _ladder(height: float) -> Mesh:
    rails = [pipe([(x, 0, 0), (x, height, 0)], 0.045, WARNING, 4) for x in (-0.28, 0.28)]
    return join([*rails, *(wire([(-0.28, y, 0), (0.28, y, 0)], 0.025) for y in np.arange(0.4, height, 0.45))])


def silo(atlas: Atlas, stock: Stock) -> Thing:
    skin = atlas.picture((232, 400), (-2.35, 0.5, 2.35, 9), DANGER, GLOWING)
    for side in skin.both_sides():
        skin.rect(2.05, 0, 2.4, 9, DANGER_SHADE)
        skin.hatch((2.1, 0.5), (2.1, 9), (-0.45, 0.1 * side), 44, 0.11, DANGER_SHADE)
    underside(skin, 1.2, 22)
    for y in np.arange(1.6, 9, 1.05):
        rule(skin, y, 0.05)
        rivets(skin, (-2.2, y + 0.14), (2.2, y + 0.14), 12, 0.03)
    skin.line("-2.35,0 -2.35,9", 0.1)
    skin.stroke("-1.4,7.7 -1.4,8.7", 0.18, DANGER_SHINE)
    skin.hatch((-2.3, 9), (2.3, 9), (0, -0.6), 24, 0.1)
    skin.rect(-3, 5.75, 3, 7.45, CHALK, 0.1)
    write(skin, "VERMILION", 0, 6.45, 0.75, DANGER_SHADE, width=3.2, weight=0.17)
    write(skin, "WE FEED YOU", 0, 5.95, 0.24, INK, width=2.6, weight=0.24)
    flame_sign(skin, 0, 3.7, 1.65)
    slates = atlas.picture((32, 64), (0, 8.9, 1, 11), DANGER, BRIGHT)
    slates.rect(0.6, 8, 1, 11, DANGER_SHADE)
    slates.line("0,8 0,11", 0.12)
    rule(slates, 8.95, 0.2)
    rule(slates, 10.6, 0.8, STEEL)
    rule(slates, 10.25, 0.1)
    plinth = drum("0,2.45 0.5,2.45 0.5,0", _kerb(atlas), 9, 2)
    hoop = [(np.sin(a) * 2.42, 9.7, np.cos(a) * 2.42) for a in np.linspace(0, 2 * np.pi, 13)]
    whole = [
        plinth,
        drum("0.5,2.25 3,2.25 6,2.25 9,2.25", skin, 3, 6),
        drum("8.9,2.2 8.9,2.45 10.3,0.5 10.65,0.45 10.65,0.75 11,0", slates, 12, 1),
        wire(hoop, 0.03),
        *(wire([(x, 8.9, z), (x, y, z)], 0.025) for x, y, z in hoop[1:]),
        _ladder(9.7).placed((0, 0, 2.42)).placed(turn=euler(yaw=60)),
        pipe([(0, 0.4, 2.4), (0, 8.2, 2.4), (0, 8.55, 2.35), (0, 8.7, 2.1)], 0.13, CHROME).placed(turn=euler(yaw=-60)),
    ]
    wreck = [
        plinth,
        burst(2.2, 4.6, 9, stock).placed((0, 0.5, 0)),
        heap(2, 1.9, 2, stock).placed((0, 0.5, 0)),
        _ladder(4.2).placed((0, 0.3, 2.42), euler(14, 0, 16)).placed(turn=euler(yaw=60)),
        charred(pipe([(0, 0.4, 2.4), (0, 3.6, 2.4), (0.5, 5, 3)], 0.13, IRON), stock).placed(turn=euler(yaw=-60)),
        shards((3, 3), 0.8, 9, DANGER_SHADE),
    ]
    return Thing(join(whole), join(wreck))


def _kerb(atlas: Atlas) -> Picture:
    c = atlas.face(1.7, 0.5, 40, STEEL)
    c.crack(0.2, 0.5, -1.9, 0.45, 0.05)
    return c.framed(0.03)
