"""The railgun: two rails round a charged core, inside three glowing coils."""

import numpy as np

from art.guns.atlas import Atlas
from art.guns.clips.railgun import FIRE, RELOAD
from art.guns.colours import BLUED, BRASS, CHARGE, CHARGE_SHADE, GLINT, GUNMETAL, STEEL, WOOD
from art.guns.fittings import grip, trigger_guard
from art.guns.hands import Hands
from art.guns.marks import blood, ribs, screw, shadow, wear
from art.guns.motion import Pose
from art.guns.rig import Gun, Part
from art.guns.solids import Block, Turned
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK

BORE = 6.8
SOCKET = Pose(8, BORE, -4.2, yaw=-90)  # its u runs in through the left flank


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


def socket(atlas: Atlas) -> Mesh:
    drum = Turned(atlas, "-0.2,0 -0.2,3.2 8.6,3.2 8.6,0", 10, GUNMETAL)
    drum.back.oval(0, 0, 2.5, 2.5, INK)
    return drum.mesh().placed(SOCKET[:3], euler(yaw=SOCKET.yaw))


def cell(atlas: Atlas) -> Mesh:
    glass = Turned(atlas, "0,0 0.4,1.3 1,2 7.4,2 7.4,0", 8, CHARGE, glow=True)
    glass.skin.rect(0, 1.3, 8, 3, CHARGE_SHADE, glow=True)
    glass.skin.line([(1 + i * 0.9, 0.7 + 0.3 * (-1) ** i) for i in range(7)], 0.25, GLINT, glow=True)
    glass.skin.rect(6.3, -3, 8, 3, BRASS, 0.14, glow=True)
    glass.back.oval(0, 0, 2, 2, CHARGE_SHADE, glow=True)
    glass.back.oval(0, 0.25, 1.6, 1.45, CHARGE, glow=True)
    glass.back.oval(-0.6, 0.6, 0.5, 0.4, GLINT, glow=True)
    return glass.mesh()


def spent_cell(atlas: Atlas) -> Mesh:
    """Just big enough to hide the live one."""
    husk = Turned(atlas, "0,0 0,2.35 8,2.35 8,0", 8, STEEL)
    husk.skin.rect(1.4, -3, 6.4, 3, GUNMETAL, 0.2)
    for turn in (-1.3, 0, 1.3):
        husk.skin.line([(1.4 + i, turn + 0.2 * (-1) ** i) for i in range(6)], 0.14)
    husk.back.oval(0, 0, 1.5, 1.5, BLUED, 0.2)
    return husk.mesh()


def vent(atlas: Atlas) -> Mesh:
    """The sight is the lid of a stack of hot fins, which rises out of the body. It hinges at the front."""
    lid = Block(atlas, "-13.6,0 0,0 -1,1.3 -13,1.3", 2, GUNMETAL, 0.3)
    lid.back.rect(-1.2, 0.35, 1.2, 0.95, CHARGE, 0.14, glow=True)
    ribs(lid.top, -11, 2, 4, -1, 1, 0)
    fins = Block(atlas, "-13,0 -1,0 -1,-5 -13,-5", 1.6, BLUED)
    for v in (-1.2, -2.5, -3.8):
        fins.side.rect(-12.2, v, -1.8, v + 0.8, CHARGE, glow=True)
        fins.back.rect(-1.3, v, 1.3, v + 0.8, CHARGE, glow=True)
    return join([lid.mesh(), fins.mesh()])


def coils(atlas: Atlas) -> Mesh:
    coil = Turned(atlas, "0,2.4 0.3,3.7 1.9,3.7 2.1,2.4", 10, BRASS, glow=True)
    coil.skin.rect(0, -2, 3, -1.2, WOOD, glow=True)
    coil.skin.rect(0, -0.7, 3, -0.3, GLINT, glow=True)
    coil.back.oval(0, 0, 3, 3, WOOD, glow=True)
    for turn in np.linspace(0, 2 * np.pi, 20, endpoint=False):
        coil.back.line([np.array([np.cos(turn), np.sin(turn)]) * r for r in (2.4, 3.1)], 0.13)
    lug = Block(atlas, "-0.4,3.2 2.5,3.2 2.2,4.3 -0.1,4.3", 0.9, BLUED).mesh()
    mesh = join([coil.mesh(), *(lug.placed(turn=euler(turn)) for turn in (60, 180, 300))])
    return join([mesh.placed((u, 0, 0)) for u in (26, 34.5, 43)])


def railgun(atlas: Atlas, hands: Hands) -> Gun:
    rail = Block(atlas, "17,1.5 60,1.5 53,3.9 48,3.9 46,2.6 17,2.6", 1.1, STEEL)
    rail.top.rect(17, -0.35, 53, 0.35, CHARGE, 0.12, glow=True)
    rail.side.rect(17, 1.4, 60, 2.1, GUNMETAL)
    upper = rail.mesh()
    core = Turned(atlas, "17,2 51,1.9 54,0", 6, CHARGE, glow=True)
    core.skin.line([(u, -1 + 0.3 * (-1) ** u) for u in range(17, 54, 3)], 0.22, GLINT, glow=True)
    fore_end = Block(atlas, "10,3.6 23.6,3.6 23,-0.4 13,-0.4", 2.2, GUNMETAL)
    ribs(fore_end.side, 12.6, 1.8, 6, 0.2, 3, 0)
    frame = [
        body(atlas).mesh(),
        fore_end.mesh(),
        join([upper, upper.placed(scale=(1, -1, 1)), core.mesh()]).placed((0, BORE, 0)),
        socket(atlas),
        grip(atlas, GUNMETAL),
        trigger_guard(),
    ]
    parts = {
        "frame": Part(join(frame), flesh=hands.right),
        "coils": Part(coils(atlas), Pose(v=BORE)),
        "vent": Part(vent(atlas), Pose(14, 10.2)),
        "cell": Part(cell(atlas), SOCKET.but(w=-2)),
        "spent": Part(spent_cell(atlas), SOCKET.but(w=0.1)),
        **hands.cradling(Pose(20, 1.6)),
    }
    return Gun(parts, (58, BORE, 0), (7, 12, 0), FIRE, RELOAD)
