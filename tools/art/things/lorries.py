"""What explodes on wheels: a tanker and an army lorry, behind the same long-nosed cab."""

from collections.abc import Sequence

import numpy as np

from art.modelling.brush import parse
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, join, tinted, wire
from art.modelling.palette import INK, shade, tint
from art.things.atlas import BRIGHT, GLOWING, MATT, Atlas, Picture
from art.things.colours import CHALK, CHROME, DANGER, DANGER_SHADE, DANGER_SHINE, GLASS, GLINT, IRON, OLIVE, STEEL
from art.things.marks import flame_sign, rivets, rule, underside
from art.things.solids import block, oval, paired, pipe, vessel
from art.things.stock import Stock
from art.things.thing import Thing
from art.things.wreckage import charred, heap, shards, split

TYRE = 0.55
DECK = 1.15
CAB_LENGTH = 2.8


def _window(atlas: Atlas, width: float, panes: int, colour: str, glow: int) -> Picture:
    c = atlas.face(width, 0.85, 44, colour, glow)
    edges = np.linspace(-width / 2 + 0.08, width / 2 - 0.08, panes + 1)
    for left, right in zip(edges + 0.05, edges[1:] - 0.05):
        c.rect(left, 0.08, right, 0.68, GLASS, 0.05)
        c.shape(parse("0.1,0.12 0.3,0.12 0.55,0.64 0.35,0.64") + (left, 0), GLINT)
    for turn in range(6):
        c.crack(width * 0.27, 0.4, turn, 0.26, 0.03, CHROME, 0)
    return c.framed(0.03)


class Cab:
    """Its back is at z = 0, and its nose towards +Z."""

    def __init__(self, atlas: Atlas, stock: Stock, colour: str, glow: int) -> None:
        door = atlas.face(1.4, 1.05, 44, colour, glow)
        underside(door, 0.2, 12, shade(colour))
        door.rect(-0.52, 0.12, 0.52, 1.2, None, 0.04)
        flame_sign(door, 0, 0.58, 0.36)
        louvres = atlas.face(1.3, 0.95, 40, colour, glow)
        louvres.stroke("-0.55,0.82 0.55,0.82", 0.07, tint(colour, 0.5))
        louvres.hatch((-0.4, 0.7), (0.4, 0.7), (0, -0.35), 6, 0.08)
        grille = atlas.face(1.5, 0.95, 44, colour, glow)
        grille.rect(-0.55, 0.05, 0.55, 0.82, CHROME, 0.05)
        for x in np.linspace(-0.42, 0.42, 7):
            grille.line([(x, 0.15), (x, 0.72)], 0.08)
        wing = atlas.face(0.5, 0.4, 70, colour, glow)
        wing.oval(0, 0.2, 0.14, 0.14, "#fff3c0", 0.04, glow=True)
        plain = atlas.face(1, 1, 32, colour, glow).framed(0.035)
        screen, light = _window(atlas, 2.2, 2, colour, glow), _window(atlas, 1.4, 1, colour, glow)
        mudguard = block((0.5, 0.4, 1.35), wing.framed(0.025), plain, plain, (0.03, 0.2))
        self.body = join(
            [
                block((2.2, 1.05, 1.4), plain, door.framed(0.03)).placed((0, 0.8, 0.7)),
                block((1.5, 0.95, 1.3), grille.framed(0.03), louvres.framed(0.03), plain, (0.1, 0.03)).placed(
                    (0, 0.85, 2.05)
                ),
                paired(mudguard.placed((0.98, 1.05, 2.05))),
            ]
        )
        self.glasshouse = block((2.2, 0.85, 1.4), screen, light, plain, (0.1, 0.12)).placed((0, 1.85, 0.7))
        self.trim = join(
            [
                stock.bar((2.45, 0.3, 0.2), CHROME).placed((0, 0.55, 2.7)),
                paired(stock.bar((0.14, 0.4, 0.06), IRON).placed((1.19, 1.95, 1.3))),
            ]
        )

    def whole(self) -> Mesh:
        return join([self.body, self.glasshouse, self.trim])

    def gutted(self, stock: Stock) -> Mesh:
        """The roof is left askew on its pillars."""
        pillars = [pipe([(1.02, 1.8, z), (0.95, 2.55, z)], 0.06, IRON, 4) for z in (0.1, 1.3)]
        roof = stock.bar((2.1, 0.1, 1.35), IRON).placed((0, 2.55, 0.7), euler(-7, 5, 4))
        bumper = stock.bar((2.45, 0.3, 0.2), IRON).placed((0, 0.5, 2.7), euler(roll=9))
        return charred(join([self.body, paired(join(pillars)), roof, bumper]), stock)


def _chassis(stock: Stock, length: float, axles: Sequence[float], tyre: float = TYRE) -> Mesh:
    wheels = [stock.wheel(tyre, 0.42).placed((0.8, tyre, z)) for z in axles]
    return join([stock.bar((1.6, 0.55, length - 0.4), IRON).placed((0, tyre, 0)), paired(join(wheels))])


def _burnt_out(stock: Stock, cab: Cab, length: float, axles: Sequence[float]) -> Mesh:
    """Down on its rims."""
    rims = tinted(_chassis(stock, length, axles, 0.36), "#8a7080")
    gutted = cab.gutted(stock).placed((0, -0.25, length / 2 - CAB_LENGTH), euler(4, 3, -4))
    return join([rims, gutted, shards((1.9, length / 2), 0.6, 10, DANGER_SHADE)])


def tanker(atlas: Atlas, stock: Stock) -> Thing:
    flank = atlas.face(7.2, 2.1, 68, DANGER, GLOWING)
    underside(flank, 0.42, 56)
    flank.stroke("-3.4,1.87 1.6,1.87", 0.13, DANGER_SHINE)
    flank.stroke("1.9,1.87 3.3,1.87", 0.1, CHALK)
    for x in (-3.6, -2.05, 2.05, 3.6):
        flank.line([(x, 0), (x, 2.1)], 0.06)
        rivets(flank, (x + 0.11, 0.2), (x + 0.11, 2), 9, 0.025)
    flank.rect(-2.05, 0.62, 2.05, 1.62, CHALK, 0.06)
    write(flank, "VERMILION", 0, 0.96, 0.5, DANGER_SHADE, width=3.6, weight=0.25, slant=0.15)
    write(flank, "WE KEEP YOU GOING", 0, 0.7, 0.12, INK, width=2.6, weight=0.26)
    for x in (-2.82, 2.82):
        flame_sign(flank, x, 1.1, 0.7)
    end = atlas.face(2.5, 2.1, 48, DANGER, GLOWING)
    underside(end, 0.42, 18)
    end.stroke("-0.95,1.4 -0.65,1.75 -0.2,1.92", 0.12, DANGER_SHINE)
    flame_sign(end, 0, 1.08, 0.8)
    cab, axles = Cab(atlas, stock, DANGER, BRIGHT), (-4.5, -3.3, 0.6, 1.8, 4.72)
    tank = vessel(oval(1.27, 2.1, 8), [(3.6, 1), (3.88, 0.72), (4, 0)], flank, end)
    whole = [
        tank.placed((0, DECK - 0.05, -1.45)),
        cab.whole().placed((0, 0, 5.5 - CAB_LENGTH)),
        _chassis(stock, 11, axles),
        paired(pipe([(1.1, 1, 2.6), (1.1, 3.1, 2.6), (1.1, 3.36, 2.42)], 0.09, CHROME)),
        *(stock.bar((0.7, 0.22, 0.7), CHROME, (0.08, 0.08)).placed((0, 3.16, z)) for z in (-3.8, -1.45, 0.9)),
        *(paired(stock.bar((0.5, 0.1, 2.4), STEEL).placed((1.03, 1.14, z))) for z in (-3.9, 1.2)),
        paired(pipe([(0.95, 0.85, -2.5), (0.95, 0.85, -0.2)], 0.12, CHROME)),
        stock.bar((2.45, 0.3, 0.2), CHROME).placed((0, 0.6, -5.38)),
    ]
    belly = split(1.25, 2.3, 7.4, 7, stock).placed((0, 0.85, -1.45), euler(1, -2, 6))
    embers = heap(1.1, 0.9, 3.4, stock).placed((0, 1, -1.45))
    return Thing(join(whole), join([_burnt_out(stock, cab, 11, axles), belly, embers]))


def munitions(atlas: Atlas, stock: Stock) -> Thing:
    tilt = atlas.face(4.1, 1.45, 72, DANGER, GLOWING)
    underside(tilt, 0.16, 34)
    tilt.rect(-3, 1.22, 3, 2, DANGER_SHINE)
    for x in np.linspace(-2.05, 2.05, 5):
        tilt.stroke([(x + 0.1, 1.2), (x + 0.5, 1.1), (x + 0.92, 1.2)], 0.09, DANGER_SHADE)
        tilt.stroke([(x, 0.95), (x, 1.9)], 0.06)
    tilt.line([(x, 0.16 * (i % 2)) for i, x in enumerate(np.linspace(-2.05, 2.05, 21))], 0.03, CHALK)
    for colour, weight in ((INK, 0.44), (CHALK, 0.22)):
        write(tilt, "HIGH", 0, 0.72, 0.3, colour, width=1.1, weight=weight)
        write(tilt, "EXPLOSIVE", 0, 0.32, 0.24, colour, width=1.9, weight=weight)
    for x in (-1.5, 1.5):
        flame_sign(tilt, x, 0.72, 0.52)
    flap = atlas.face(2.4, 1.45, 48, DANGER, GLOWING)
    underside(flap, 0.16, 20)
    for _ in flap.both_sides():
        flap.stroke("0.85,1.3 0.8,0.7 0.95,0.1", 0.09, DANGER_SHADE)
    flame_sign(flap, 0, 0.72, 0.66)
    boards = atlas.face(4.1, 0.5, 48, OLIVE)
    rule(boards, 0.25, 0.03)
    for x in np.linspace(-1.6, 1.6, 5):
        boards.rect(x - 0.06, 0, x + 0.06, 0.5, shade(OLIVE), 0.03)
    cab, axles = Cab(atlas, stock, OLIVE, MATT), (-2.5, -1.3, 2.72)
    cover = vessel(parse("0,0 1.2,0 1.2,1.1 0.85,1.38 0,1.45"), [(2.05, 1), (2.07, 0)], tilt.framed(0.025), flap)
    bed = block((2.45, 0.5, 4.15), boards.framed(0.03), top=stock.panel)
    whole = [
        cover.placed((0, DECK + 0.42, -1.42)),
        bed.placed((0, DECK - 0.05, -1.42)),
        cab.whole().placed((0, 0, 3.5 - CAB_LENGTH)),
        _chassis(stock, 7, axles),
        paired(stock.bar((0.45, 0.45, 1), OLIVE).placed((0.95, 0.55, 0))),
        stock.bar((2.3, 0.26, 0.16), STEEL).placed((0, 0.7, -3.4)),
    ]
    hoops = [
        wire([(side * x, y, z + lean * (y - 1)) for x, y in ((1.15, 1), (1.2, 2), (1.3 + lean, 2.7))], 0.04)
        for side in (-1, 1)
        for z, lean in ((-3.3, -0.3), (-2.1, 0.2 * side), (-0.8, -0.25 * side), (0.4, 0.1))
    ]
    ruin = [
        charred(bed, stock).placed((0, 0.8, -1.42), euler(-2, 0, 4)),
        heap(1.1, 0.8, 1.9, stock).placed((0, 1.2, -1.4)),
    ]
    return Thing(join(whole), join([_burnt_out(stock, cab, 7, axles), *ruin, *hoops]))
