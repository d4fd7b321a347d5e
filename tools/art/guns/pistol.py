"""The pistol: a fat cream slide on a gunmetal frame."""

from art.guns.atlas import Atlas
from art.guns.colours import BLUED, BRASS, GUNMETAL, STEEL, STEEL_SHADE
from art.guns.fittings import front_sight, grip, rear_sight, trigger_guard
from art.guns.hands import Hands
from art.guns.marks import blood, glint, ribs, screw, shadow, tally
from art.guns.solids import Block, Gun, Turned
from art.modelling.mesh import join
from art.modelling.palette import INK


def slide(atlas: Atlas) -> Block:
    block = Block(atlas, "-4,5 20,5 20,9 -3.2,9", 2.1, STEEL, 0.55)
    side, top, back = block.side, block.top, block.back
    shadow(side, 6.4)
    ribs(side, -2.2, 1.35, 4, 6, 8.1)
    side.rect(5.4, 7.4, 10.6, 9, INK)
    side.rect(6.2, 7.7, 9.6, 8.1, BRASS)
    tally(side, 12, 6.7, 1.3)
    blood(side, 19, 6.6, 0.9)
    top.rect(0, -0.55, 20, 0.55, STEEL_SHADE)
    for w in (-0.55, 0.55):
        top.stroke([(-1, w), (21, w)], 0.14)
    top.rect(5.4, -2, 10.6, 0.9, INK)
    top.rect(6.2, -1.3, 10, 0.6, GUNMETAL)
    glint(top, 6.2, 10, -0.6)
    blood(top, 17.5, -0.7, 0.8)
    shadow(back, 5.9, pitch=0.45)
    back.rect(-0.75, 4, 0.75, 8, INK)
    return block


def pistol(atlas: Atlas, hands: Hands) -> Gun:
    frame = Block(atlas, "-5.8,4.5 -3,3.2 18,3.2 19,5.1 -5.4,5.1", 1.8, GUNMETAL, 0.3)
    shadow(frame.side, 3.9, BLUED)
    screw(frame.side, 8, 4.25, 0.28)
    ribs(frame.side, 11, 1.6, 4, 3.4, 4.4, 0)
    hammer = Block(atlas, "-4.4,5 -4.8,6.4 -6,7.2 -5.7,8 -3.4,7.3 -3.4,5", 0.55, GUNMETAL)
    ribs(hammer.top, -5.6, 0.7, 3, -0.6, 0.6, 0)
    catch = Block(atlas, "2,4.4 5.6,4.4 5.6,5.3 2,5.6", 2.45, BLUED)
    barrel = Turned(atlas, "19,1.3 22.4,1.3 22.4,0", 8, GUNMETAL)
    glint(barrel.skin, 20, 22.4, -0.5)
    parts = [
        *(part.mesh() for part in (slide(atlas), frame, hammer, catch)),
        barrel.mesh().placed((0, 7.1, 0)),
        front_sight(atlas, 18.6, 9, 1.2),
        rear_sight(atlas, -2.8, 9, 0.95),
        grip(atlas),
        trigger_guard(),
        hands.fist(),
    ]
    return Gun(join(parts), (22.4, 7.1, 0))
