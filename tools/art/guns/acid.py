"""The acid gun: a garden sprayer with a brass lance, fed by a hose from a glowing jar."""

import numpy as np

from art.guns.atlas import Atlas
from art.guns.clips.acid import FIRE, RELOAD
from art.guns.colours import (
    ACID,
    ACID_SHADE,
    ACID_SHINE,
    BLUED,
    BRASS,
    FIRE_ORANGE,
    GLINT,
    GUNMETAL,
    PLASTIC,
    PLASTIC_SHADE,
    STEEL,
    WOOD,
    WOOD_SHADE,
)
from art.guns.fittings import grip, trigger_guard
from art.guns.hands import Hands
from art.guns.heroes.hero import wrap
from art.guns.marks import glint, ribs, screw, shadow, skull
from art.guns.motion import Pose
from art.guns.rig import Gun, Part
from art.guns.solids import Block, Flask, Turned, limb
from art.modelling.brush import parse, spline
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK

BORE = 6.2
SOCKET = Pose(5, 8.6)
DIAL = Pose(-6.1, 6.4)


def body(atlas: Atlas) -> Mesh:
    block = Block(atlas, "-4.6,3.4 13,3.4 16,4.8 16,7.6 12,8.4 -4.6,8.4", 2.3, STEEL, 0.6)
    side, top = block.side, block.top
    shadow(side, 4.9)
    side.rect(-5, 5.8, 17, 6.9, PLASTIC, 0.14)
    screw(side, -2, 6.3)
    ribs(side, 11, 1.4, 3, 5, 7.6)
    for u, drop in ((1.6, 1.6), (3.8, 2.8), (6.4, 1.2)):
        side.oval(u, 8, 1, drop + 0.2, INK)
        side.oval(u, 8, 0.62, drop, ACID, glow=True)
    top.blot(0.4, -0.6, 2.6, 1.1, ACID_SHADE, 0.16)
    collar = Flask(atlas, "-0.6,2.5 0.9,2.5 0.9,1.7 0.3,0", WOOD)
    collar.skin.hatch((-7.5, -0.6), (7.5, -0.6), (0, 1.3), 22, 0.25)
    return join([block.mesh(), collar.mesh().placed(SOCKET[:3])])


def gauge(atlas: Atlas) -> Mesh:
    case = Turned(atlas, "0,0 0,2.1 1.6,2.1", 10, WOOD)
    face = case.back
    face.oval(0, 0, 1.6, 1.6, STEEL, 0.16, glow=True)
    for colour, start, end in ((ACID_SHADE, 1.2, 3.6), (FIRE_ORANGE, -0.4, 0.9)):
        face.line([(1.1 * np.cos(a), 1.1 * np.sin(a)) for a in np.linspace(start, end, 8)], 0.5, colour, glow=True)
    return case.mesh().placed((DIAL.u + 0.25, DIAL.v, 0))


def needle(atlas: Atlas) -> Mesh:
    return Block(atlas, "0,-0.3 0,1.3 0.1,1.3 0.1,-0.3", 0.04, INK).mesh()


def lance(atlas: Atlas) -> Mesh:
    pipe = Turned(atlas, "15,1.7 19,1.7 19.2,0.9 35,0.9", 8, WOOD)
    pipe.skin.rect(15, -2, 35, -1.15, WOOD_SHADE)
    pipe.skin.rect(15, -2, 19.1, 2, GUNMETAL, 0.14)
    glint(pipe.skin, 20, 32, -0.4)
    return pipe.mesh().placed((0, BORE, 0))


def nozzle(atlas: Atlas) -> Mesh:
    rose = Turned(atlas, "26,0.8 26.2,1.6 29.4,1.6 33,3 34.2,3 34.4,0", 10, PLASTIC)
    for turn in np.linspace(-2, 2, 13):
        rose.skin.line([(26.4, turn), (29, turn)], 0.1)
    rose.skin.rect(29.2, -2, 29.7, 2, INK)
    rose.skin.rect(29.7, -2, 33, -1.2, PLASTIC_SHADE)
    rose.skin.rect(32.7, -2.2, 35, 2.2, ACID, 0.2, glow=True)
    rose.back.oval(0, 0, 3, 3, BRASS)
    drip = Flask(atlas, "-3,0 -2.7,0.55 -2,0.62 -1,0.25 0,0.5", ACID, glow=True)
    return join([rose.mesh(), drip.mesh().placed((33.6, -2.3, -1.2))])


def hose(atlas: Atlas) -> Mesh:
    path = spline(parse("5,8.6,1.6 4,10.4,5 1,10.4,8 -2,7.6,8.6 -3,5.6,5.6 -2.6,5.8,1.8"), False, 3)
    skin = wrap(atlas, len(path), (48, 360), ACID)
    skin.rect(-11, 0, 11, 150, ACID_SHADE, glow=True)
    skin.rect(-4.4, 0, 4.4, 150, ACID, glow=True)
    skin.rect(-1, 0, 1, 150, ACID_SHINE, glow=True)
    for y in range(20, 135, 7):
        skin.rect(-11, y, 11, y + 1.3, INK)
    for low in (0, 132):
        skin.rect(-12, low, 12, low + 18, WOOD, 1.2)
    return limb([(*point, 0.85, 0.85) for point in path], (-1, 0, -0.3), 6, skin)


def tank(atlas: Atlas) -> Mesh:
    """A jar, screwed in upside down."""
    jar = Flask(atlas, "-0.8,0 -0.8,1.6 1.1,1.6 2.1,3.3 6.9,3.3 6.9,3.5 7.8,3.5 8.2,2.4 8.4,0", ACID, glow=True)
    c = jar.skin
    c.rect(3.2, 0, 12, 7, ACID_SHADE, glow=True)
    c.rect(-12, 0, 12, 1.9, ACID_SHADE, glow=True)
    swell = [(x, 6 + 0.25 * np.sin(x * 1.4)) for x in np.linspace(-11, 11, 40)]
    c.shape([*swell, (11, 8), (-11, 8)], PLASTIC_SHADE, glow=True)
    c.line(swell, 0.26, ACID_SHINE, glow=True)
    for _ in range(26):
        radius = c.between(0.14, 0.36)
        c.oval(c.between(-11, 11), c.between(2.2, 5.4), radius, radius, ACID_SHINE, 0.06, glow=True)
    c.stroke("-3.1,2.4 -3.1,6.6", 0.55, GLINT, glow=True)
    c.oval(0, 3.95, 1.75, 1.7, INK)
    skull(c, 0, 4.1, 1.2)
    c.rect(-12, -1, 12, 1.1, BLUED, 0.16)
    c.rect(-12, 6.85, 12, 7.85, WOOD, 0.18)
    c.hatch((-10.6, 6.9), (10.6, 6.9), (0, 0.9), 30, 0.2)
    c.rect(-12, 7.95, 12, 9, WOOD)
    c.rect(-12, 8.17, 12, 8.24, WOOD_SHADE)
    return jar.mesh()


def acid(atlas: Atlas, hands: Hands) -> Gun:
    frame = [body(atlas), gauge(atlas), lance(atlas), hose(atlas), grip(atlas, PLASTIC), trigger_guard()]
    parts = {
        "frame": Part(join(frame), flesh=hands.right),
        "tank": Part(tank(atlas), SOCKET),
        "nozzle": Part(nozzle(atlas), Pose(4, BORE)),
        "needle": Part(needle(atlas).placed(turn=euler(25)), DIAL),
        **hands.cradling(Pose(5.8, 1.2, -0.2, -32, -10, 6)),
    }
    return Gun(parts, (39, BORE, 0), (37, BORE + 2, 0), FIRE, RELOAD, lift=2.2)
