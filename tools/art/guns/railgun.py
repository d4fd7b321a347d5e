"""The railgun: two rails round a charged core, inside three glowing coils."""

import numpy as np

from art.guns.atlas import Atlas
from art.guns.colours import BRASS, CHARGE, CHARGE_SHADE, GLINT, GUNMETAL, STEEL, WOOD
from art.guns.fittings import grip
from art.guns.hands import Hands
from art.guns.marks import blood, ribs, screw, shadow, wear
from art.guns.solids import Block, Gun, Turned
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK

BORE = 6.8


def body(atlas: Atlas) -> Block:
    block = Block(atlas, "-4.6,3.4 17,3.4 17,10.2 -1,10.2 -4.6,8.4", 3.1, STEEL, 0.65)
    side, top, back = block.side, block.top, block.back
    shadow(side, 5.3)
    wear(side, 2.4, 8.2)
    side.rect(12.6, 3, 13.2, 11, INK)
    ribs(side, -2.4, 1.7, 3, 5.6, 8.2)
    screw(side, 15, 8.6)
    for w in np.arange(-3, 3, 1.2):
        top.shape([(-4, w), (-4, w + 0.6), (-1.6, w + 1.3), (-1.6, w + 0.7)], INK)
    blood(top, 15, -1.9, 0.7)
    shadow(back, 4.2, pitch=0.45)
    back.rect(-1.9, 5.4, 1.9, 7.8, INK)
    for i in range(4):
        back.rect(-1.6 + i * 0.84, 5.7, -0.95 + i * 0.84, 6.3 + i * 0.4, CHARGE, glow=True)
    return block


def porthole(atlas: Atlas) -> Mesh:
    dome = Turned(atlas, "-1.7,0 -1.3,1.2 -0.6,1.8 -0.55,2.4 0.2,2.5", 8, GUNMETAL)
    dome.back.oval(0, 0, 1.8, 1.8, CHARGE_SHADE, glow=True)
    dome.back.oval(0, 0.25, 1.55, 1.4, CHARGE, glow=True)
    dome.back.oval(-0.6, 0.6, 0.5, 0.4, GLINT, glow=True)
    return dome.mesh().placed((8, BORE, -3.1), euler(yaw=-90))


def coils(atlas: Atlas) -> Mesh:
    coil = Turned(atlas, "0,2.4 0.3,3.7 1.9,3.7 2.1,2.4", 10, BRASS, glow=True)
    coil.skin.rect(0, -2, 3, -1.2, WOOD, glow=True)
    coil.skin.rect(0, -0.7, 3, -0.3, GLINT, glow=True)
    coil.back.oval(0, 0, 3, 3, WOOD, glow=True)
    for turn in np.linspace(0, 2 * np.pi, 20, endpoint=False):
        coil.back.line([np.array([np.cos(turn), np.sin(turn)]) * r for r in (2.4, 3.1)], 0.13)
    mesh = coil.mesh()
    return join([mesh.placed((u, BORE, 0)) for u in (25, 34, 43)])


def railgun(atlas: Atlas, hands: Hands) -> Gun:
    rail = Block(atlas, "17,1.5 60,1.5 53,3.9 48,3.9 46,2.6 17,2.6", 1.1, STEEL)
    rail.top.rect(17, -0.35, 53, 0.35, CHARGE, 0.12, glow=True)
    rail.side.rect(17, 1.4, 60, 2.1, GUNMETAL)
    upper = rail.mesh()
    core = Turned(atlas, "17,2 51,1.9 54,0", 6, CHARGE, glow=True)
    core.skin.line([(u, -1 + 0.3 * (-1) ** u) for u in range(17, 54, 3)], 0.22, GLINT, glow=True)
    scope = Block(atlas, "3,10.2 13,10.2 12,11.8 3.4,11.8", 1.3, GUNMETAL)
    scope.back.rect(-0.9, 10.55, 0.9, 11.45, CHARGE, 0.14, glow=True)
    ribs(scope.top, 5, 2, 3, -0.8, 0.8, 0)
    fore_end = Block(atlas, "10,3.6 23.6,3.6 23,-0.4 13,-0.4", 2.2, GUNMETAL)
    ribs(fore_end.side, 12.6, 1.8, 6, 0.2, 3, 0)
    parts = [
        *(part.mesh() for part in (body(atlas), scope, fore_end)),
        join([upper, upper.placed(scale=(1, -1, 1)), core.mesh()]).placed((0, BORE, 0)),
        porthole(atlas),
        coils(atlas),
        grip(atlas, GUNMETAL),
        hands.fist(),
        hands.cradle(2.6).placed((20, 1.6, 0)),
    ]
    return Gun(join(parts), (58, BORE, 0))
