"""The SMG: a cream box with a vented nose, a wire stock and a curved magazine."""

from art.guns.atlas import Atlas
from art.guns.clips.smg import FIRE, RELOAD
from art.guns.colours import BLUED, BRASS, GUNMETAL, STEEL, STEEL_SHADE, WOOD
from art.guns.fittings import cartridge, front_sight, grip, rear_sight, trigger_guard
from art.guns.hands import Hands
from art.guns.marks import blood, glint, ribs, screw, shadow, wear
from art.guns.motion import Pose
from art.guns.rig import Gun, Part
from art.guns.solids import Block, Turned
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK

BORE = 7.2
WELL = Pose(18.5, 3)
HANDLE = Pose(13.4, 7.7, -2.6)


def receiver(atlas: Atlas) -> Block:
    block = Block(atlas, "-5,3.6 22,3.6 23,4.8 29,4.8 29,9.6 -5,9.6", 2.6, STEEL, 0.55)
    side, top, back = block.side, block.top, block.back
    shadow(side, 5.9)
    wear(side, -0.6, 7.6)
    side.rect(15.2, 4, 15.8, 10, INK)
    screw(side, -2, 7, 0.42)
    side.rect(2.6, 7, 14, 8.4, INK)
    for u in (3.6, 6, 8.4):
        side.rect(u, 7.3, u + 1.5, 8.1, BRASS)
    for u in (18, 22, 26):
        side.oval(u, 7.5, 1.4, 0.75, INK)
    top.rect(1, -0.35, 17, 0.35, INK)
    for w in (-1.2, 1.2):
        top.stroke([(0, w), (16, w)], 0.3, STEEL_SHADE)
    top.rect(15.2, -3, 15.8, 3, INK)
    ribs(top, 18.4, 2, 4, -1.3, 1.3, 0)
    blood(top, 25, -1, 0.9)
    shadow(back, 4.7, pitch=0.45)
    back.rect(-1.4, 5.4, 1.4, 8.7, GUNMETAL, 0.18)
    back.rect(-1.3, 5.5, 1.3, 6.3, BLUED)
    screw(back, 0, 7.4, 0.5, 1)
    return block


def magazine(atlas: Atlas) -> Mesh:
    """From the mouth of its well."""
    box = Block(atlas, "-2.3,2 2.3,2 3,-9 5.6,-16 1.4,-18 -1.5,-10", 1.4, GUNMETAL)
    box.side.line("0,1 0.6,-9.4 3.2,-16", 1.8)
    for u, v in ((0, 0), (0.1, -1.6), (0.2, -3.2), (0.3, -4.8), (1.6, -12), (2.2, -13.5), (2.8, -15)):
        box.side.oval(u, v, 0.6, 0.55, BRASS, glow=True)
    box.back.stroke("0,2 0,-17", 0.4)
    return join([box.mesh(), cartridge(atlas).placed((-1.8, 2.6, 0))])


def bolt(atlas: Atlas) -> Mesh:
    """The handle that stands out of the left flank, and its twin in the slot on top."""
    knob = Turned(atlas, "0,0.55 1.2,0.6 1.5,1.15 3.2,1.15 3.2,0", 6, WOOD)
    ribs(knob.skin, 1.9, 0.6, 2, -2, 2, 0)
    lug = Block(atlas, "-1.4,1.8 -1,2.9 1,2.9 1.8,1.8", 0.7, WOOD)
    return join([knob.mesh().placed(turn=euler(yaw=90)), lug.mesh().placed((0, 0, -HANDLE.w))])


def smg(atlas: Atlas, hands: Hands) -> Gun:
    well = Block(atlas, "15.2,3.8 21.8,3.8 21.6,2 15.6,2", 2, BLUED)
    barrel = Turned(atlas, "29,1.2 34,1.2 34,1.8 38,1.8 38,0", 8, GUNMETAL)
    ribs(barrel.skin, 35, 1.4, 2, -1.2, 0.6, 0)
    barrel.back.oval(0, 0, 2, 2, BLUED)
    strut = Block(atlas, "-5.4,4.3 12,4.3 12,5.2 -5.4,5.2", 0.35, GUNMETAL)
    glint(strut.top, -5, 10, 0)
    rail = strut.mesh()
    hinge = Block(atlas, "-5.9,4.1 -5,4.1 -5,5.3 -5.9,5.3", 3.35, BLUED)
    glint(hinge.back, -2.8, 2.4, 4.85, 0.2)
    frame = [
        *(part.mesh() for part in (receiver(atlas), well, hinge)),
        *(rail.placed((0, 0, w)) for w in (-3, 3)),
        barrel.mesh().placed((0, BORE, 0)),
        front_sight(atlas, 27.4, 9.6, 1.7),
        rear_sight(atlas, -4.2, 9.6, 1.1),
        grip(atlas),
        trigger_guard(),
    ]
    parts = {
        "frame": Part(join(frame), flesh=hands.right),
        "bolt": Part(bolt(atlas), HANDLE),
        "magazine": Part(magazine(atlas), WELL),
        **hands.gripping(Pose(19, -2.6, 0, yaw=-24)),
    }
    return Gun(parts, (38, BORE, 0), (9, 9, 2), FIRE, RELOAD, lift=0.6)
