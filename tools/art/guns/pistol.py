"""The pistol: a cream slide with a grey heel, a brass barrel and a ported nose."""

from art.guns.atlas import Atlas
from art.guns.clips.pistol import FIRE, RELOAD
from art.guns.colours import BLUED, BRASS, GUNMETAL, STEEL, WOOD, WOOD_SHADE
from art.guns.fittings import cartridge, front_sight, grip, rear_sight, trigger_guard
from art.guns.hands import Hands
from art.guns.marks import blood, glint, ribs, screw, shadow, skull, tally
from art.guns.motion import Pose
from art.guns.rig import Gun, Part
from art.guns.solids import Block, Turned
from art.modelling.mesh import Mesh, join
from art.modelling.palette import INK

BORE = 7.1
HAMMER_PIN = Pose(-4.2, 4.6)


def slide(atlas: Atlas) -> Mesh:
    block = Block(atlas, "2,5 17,5 17,8.8 2,8.8", 2, STEEL, 0.7)
    side, top = block.side, block.top
    shadow(side, 6.3)
    tally(side, 4.2, 6.6, 1.3)
    for u in (10.4, 13.4):
        side.rect(u, 6.7, u + 2.2, 7.8, INK)
        side.rect(u + 0.6, 6.95, u + 2, 7.55, WOOD)
    top.rect(4, -0.9, 15.6, 0.9, INK)
    top.rect(4.8, -0.65, 15, 0.65, WOOD)
    top.rect(9, -1, 10, 1, INK)
    glint(top, 5, 15, -0.2)
    heel = Block(atlas, "-4,5 2.2,5 3.2,9.2 -2.8,9.2", 2.3, GUNMETAL, 0.5)
    for u in (-2.4, -0.9, 0.6):
        heel.side.line([(u, 5.9), (u + 0.7, 8.4)], 0.6)
    glint(heel.top, -1, 3, -1.2)
    heel.back.rect(-1.5, 5, 1.5, 8.9, INK)
    skull(heel.back, 0, 7.65, 1.15)
    return join([block.mesh(), heel.mesh(), rear_sight(atlas, -2.5, 9.2, 1.1)])


def frame(atlas: Atlas) -> Mesh:
    block = Block(atlas, "-5.8,4.5 -3,3.2 18,3.2 18,5.1 -5.4,5.1", 1.8, GUNMETAL, 0.3)
    shadow(block.side, 3.9, BLUED)
    screw(block.side, 8, 4.25, 0.28)
    ribs(block.side, 11, 1.6, 4, 3.4, 4.4, 0)
    nose = Block(atlas, "17.1,3 21,3 23,5.4 23,9.1 17.1,9.1", 2.3, GUNMETAL, 0.5)
    ribs(nose.side, 18.4, 1.9, 2, 6, 8.2)
    blood(nose.side, 21, 5, 0.7)
    blood(nose.top, 21, -1, 0.6)
    nose.back.rect(-3, 3, 3, 8.6, BLUED)
    barrel = Turned(atlas, "6,1.2 24,1.2 24,0", 8, WOOD)
    glint(barrel.skin, 10, 18, -0.6)
    catch = Block(atlas, "2,4.2 5.6,4.2 5.6,4.9 2,5.1", 2.3, WOOD)
    solids = [part.mesh() for part in (block, nose, catch)]
    fittings = [front_sight(atlas, 21.4, 9.1, 1.1), grip(atlas), trigger_guard()]
    return join([*solids, *fittings, barrel.mesh().placed((0, BORE, 0))])


def magazine(atlas: Atlas) -> Mesh:
    box = Block(atlas, "-1.5,3 2.1,3 0.8,-6.5 -3.1,-6.5", 1.15, STEEL)
    box.side.line("0.2,2.2 -1,-5.6", 1.6)
    for i in range(5):
        box.side.oval(0.1 - i * 0.23, 1.5 - i * 1.55, 0.55, 0.55, BRASS, glow=True)
    box.back.line("0,2.4 0,-6", 0.6)
    plate = Block(atlas, "-4,-6.4 1.8,-6.4 2.1,-7.7 -4,-7.7", 1.75, BLUED)
    glint(plate.side, -3, 1.4, -7, 0.25)
    return join([box.mesh(), plate.mesh(), cartridge(atlas).placed((-1.3, 3.6, 0))])


def hammer(atlas: Atlas) -> Mesh:
    block = Block(atlas, "-0.5,0 -0.9,0.9 -2.2,1.3 -2,2 0.5,1.6 0.6,0", 0.6, WOOD)
    block.top.hatch((-1.8, -0.6), (0, -0.6), (0, 1.2), 3, 0.3, WOOD_SHADE)
    return block.mesh()


def pistol(atlas: Atlas, hands: Hands) -> Gun:
    parts = {
        "frame": Part(frame(atlas), flesh=hands.right),
        "slide": Part(slide(atlas)),
        "hammer": Part(hammer(atlas), HAMMER_PIN),
        "magazine": Part(magazine(atlas)),
        **hands.cradling(Pose(5.8, 1.2, -0.2, -32, -10, 6)),
    }
    return Gun(parts, (24, BORE, 0), (5, 9, 1), FIRE, RELOAD, lift=2.6)
