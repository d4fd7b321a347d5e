"""The shotgun: a pump action with ochre wood, and red shells on its flank."""

from art.guns.atlas import Atlas
from art.guns.clips.shotgun import FIRE, RELOAD
from art.guns.colours import BLUED, BRASS, GUNMETAL, STEEL, STEEL_SHADE, WOOD, WOOD_SHADE
from art.guns.fittings import front_sight, trigger_guard
from art.guns.hands import Hands
from art.guns.marks import blood, glint, grain, ribs, screw, shadow, wear
from art.guns.motion import Pose
from art.guns.rig import Gun, Part
from art.guns.solids import Block, Turned
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import GORE, INK, RED

BORE = 7.2
TUBE = 3.8


def receiver(atlas: Atlas) -> Block:
    block = Block(atlas, "-3,3.6 19,3 19,9.2 2.4,9.2 -3,7.2", 2.5, STEEL, 0.65)
    side, top = block.side, block.top
    shadow(side, 4.8)
    wear(side, 2.6, 6.8)
    screw(side, 0, 6, 0.42)
    blood(side, 17.6, 7.6, 0.8)
    top.rect(2.4, -0.7, 19, 0.7, INK)
    top.rect(2.9, -0.5, 19, 0.5, STEEL_SHADE)
    ribs(top, 5, 1.8, 8, -0.5, 0.5, 0)
    top.rect(-1.4, -0.7, 1.2, 0.7, BLUED, 0.2)
    top.oval(0.3, 0, 0.5, 0.35, BRASS, glow=True)
    top.hatch((-3, -1.6), (-3, 1.6), (1.6, 0), 8, 0.16)
    shadow(block.back, 5, pitch=0.45)
    screw(block.back, 0, 5.9, 0.45, 1)
    return block


def cased_shell(atlas: Atlas) -> Mesh:
    shell = Turned(atlas, "0,0 0,0.95 5.6,0.9 5.6,0", 7, RED)
    shell.skin.rect(0, 0.9, 6, 2, GORE)
    shell.skin.rect(0, -2, 1.5, 2, BRASS, 0.14)
    shell.back.oval(0, 0, 1, 1, BRASS)
    shell.back.oval(0, 0, 0.3, 0.3, WOOD_SHADE, 0.14)
    return shell.mesh()


def saddle(atlas: Atlas, shell: Mesh) -> Mesh:
    strap = Block(atlas, "3.6,4.7 13.2,4.7 13.2,6.1 3.6,6.1", 0.9, BLUED)
    upright = shell.placed(turn=euler(roll=-90))
    return join([strap.mesh().placed((0, 0, -3.3)), *(upright.placed((u, 8.6, -3.1)) for u in (5.4, 8.4, 11.4))])


def gate(atlas: Atlas) -> Mesh:
    """The mouth in the belly that takes the shells. It is painted as a flank, and turned to face down."""
    plate = Block(atlas, "9,-1.7 18.4,-1.7 18.4,1.7 9,1.7", 0.3, WOOD)
    plate.side.rect(10, -1.1, 17.6, 1.1, INK)
    return plate.mesh().placed((0, 3, 0), euler(90))


def shotgun(atlas: Atlas, hands: Hands) -> Gun:
    stock = Block(atlas, "2.6,4.4 -2.2,4.4 -4.6,-2.6 -15,-8.6 -13,-15 -6,-8.8 1.4,-6.4", 1.6, WOOD, 0.55)
    grain(stock.side, WOOD_SHADE, 22)
    grain(stock.top, WOOD_SHADE, 6)
    barrel = Turned(atlas, "19,1.8 49,1.7 49,2.2 53,2.2 53,0", 8, STEEL)
    barrel.skin.rect(19, -2, 53, -0.95, STEEL_SHADE)
    barrel.skin.rect(49.2, -2, 53, 2, GUNMETAL)
    barrel.back.oval(0, 0, 3, 3, BLUED)
    for u in range(22, 46, 4):
        for turn in (-0.6, 0.2):
            barrel.skin.oval(u, turn, 1.2, 0.17, INK)
    barrel.skin.stroke("18,-0.95 50,-0.95", 0.1)
    blood(barrel.skin, 48, -0.2, 0.5)
    magazine = Turned(atlas, "19,1.4 48,1.4 48,0", 6, GUNMETAL)
    glint(magazine.skin, 19, 25, -0.8)
    pump = Turned(atlas, "24,1.3 25,3.1 40,3.1 41,1.3", 8, WOOD)
    pump.skin.rect(24, -2, 41, -1.25, WOOD_SHADE)
    ribs(pump.skin, 27, 2.2, 6, -1.7, 1.7, 0)
    shell = cased_shell(atlas)
    frame = [
        receiver(atlas).mesh(),
        stock.mesh(),
        saddle(atlas, shell),
        gate(atlas),
        barrel.mesh().placed((0, BORE, 0)),
        magazine.mesh().placed((0, TUBE, 0)),
        front_sight(atlas, 51, BORE + 2.1, 1),
        trigger_guard(),
    ]
    parts = {
        "frame": Part(join(frame), flesh=hands.right),
        "pump": Part(pump.mesh(), Pose(3, TUBE)),
        "shell": Part(shell.placed(scale=1.3), Pose(-10, on="left_arm")),
        **hands.cradling(Pose(35, TUBE - 0.2)),
    }
    return Gun(parts, (53, BORE, 0), (12, 9, 2), FIRE, RELOAD)
