"""The SMG: a cream box with a vented nose, a wire stock and a curved magazine."""

from art.guns.atlas import Atlas
from art.guns.colours import BLUED, BRASS, GUNMETAL, STEEL, STEEL_SHADE
from art.guns.fittings import front_sight, grip, rear_sight, trigger_guard
from art.guns.hands import Hands
from art.guns.marks import blood, glint, ribs, screw, shadow, wear
from art.guns.solids import Block, Gun, Turned
from art.modelling.mesh import euler, join
from art.modelling.palette import INK

BORE = 7.2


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


def smg(atlas: Atlas, hands: Hands) -> Gun:
    magazine = Block(atlas, "16,4 21,4 21.8,-6 25,-15 20.4,-17 17,-7", 1.4, GUNMETAL)
    magazine.side.stroke("18.4,3 19.2,-6 22.4,-15", 0.9)
    magazine.back.stroke("0,3 0,-16", 0.4)
    knob = Turned(atlas, "0,0.6 1,1.05 1.7,1.05 1.7,0", 6, BLUED)
    knob.skin.rect(1.5, -2, 2, 2, GUNMETAL)
    barrel = Turned(atlas, "29,1.2 34,1.2 34,1.8 38,1.8 38,0", 8, GUNMETAL)
    ribs(barrel.skin, 35, 1.4, 2, -1.2, 0.6, 0)
    barrel.back.oval(0, 0, 2, 2, BLUED)
    strut = Block(atlas, "-5.4,4.3 12,4.3 12,5.2 -5.4,5.2", 0.35, GUNMETAL)
    glint(strut.top, -5, 10, 0)
    rail = strut.mesh()
    hinge = Block(atlas, "-5.9,4.1 -5,4.1 -5,5.3 -5.9,5.3", 3.35, BLUED)
    glint(hinge.back, -2.8, 2.4, 4.85, 0.2)
    left_hand = hands.fist((-30, -17, 14), on_trigger=False).placed((19.4, -2.6, 0), euler(yaw=-20), (1, 1, -1))
    parts = [
        *(part.mesh() for part in (receiver(atlas), magazine, hinge)),
        *(rail.placed((0, 0, w)) for w in (-3, 3)),
        knob.mesh().placed((11, 9.5, 0), euler(roll=90)),
        barrel.mesh().placed((0, BORE, 0)),
        front_sight(atlas, 27.4, 9.6, 1.7),
        rear_sight(atlas, -4.2, 9.6, 1.1),
        grip(atlas),
        trigger_guard(),
        hands.fist(),
        left_hand,
    ]
    return Gun(join(parts), (38, BORE, 0))
