"""The molotov: a bottle of something cheap with a rag in its neck, and the lighter in the other hand."""

import numpy as np

from art.guns.atlas import Atlas
from art.guns.clips.molotov import FIRE, RELOAD
from art.guns.colours import BLUED, BRASS, FIRE_ORANGE, GLINT, GUNMETAL, STEEL, STEEL_SHADE, WOOD
from art.guns.hands import Hands
from art.guns.heroes.hero import band, wrap
from art.guns.marks import glint
from art.guns.motion import Pose
from art.guns.rig import Gun, Part
from art.guns.solids import Block, Flask, limb
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, join
from art.modelling.palette import INK, shade

GLASS, GLASS_SHADE, SPIRIT, SPIRIT_SHADE = "#38b088", "#1a6058", "#ffa820", "#d0601a"
CHECK = "#4a78d8"
HELD = Pose(10, 0.2, -3, -4, 0, -10)  # far enough off that all of the hand is seen, and the flame is under the horizon
POCKET = Pose(4, -42, -26)
MOUTH = 14
RAG_TIP = (0, 17.6, -0.6)


def bottle(atlas: Atlas) -> Mesh:
    profile = "-6.4,0 -6.4,2.8 -5.8,3.2 7.4,3.2 8.8,2.7 10.2,1.4 12.9,1.2 13,1.6 14,1.6 14,0"
    flask = Flask(atlas, profile, GLASS)
    c = flask.skin
    c.rect(2.6, -7, 11, 14, GLASS_SHADE)
    level = [(x, 8.3 - 0.45 * np.sin(x / 3.2)) for x in np.linspace(-10.1, 10.1, 21)]
    c.shape([*level, (10.1, -5.6), (-10.1, -5.6)], SPIRIT, glow=True)
    c.rect(3, -5.6, 11, 7.8, SPIRIT_SHADE, glow=True)
    c.hatch((3.1, -5.4), (3.1, 7.2), (-1, 0.4), 20, 0.35, SPIRIT_SHADE)
    c.line(level, 0.24, BRASS, glow=True)
    c.rect(-2.7, 2.6, 2.7, 7.1, STEEL, 0.2)
    c.rect(-2.7, 5.6, 2.7, 7.1, INK)
    write(c, "ROTGUT", 0, 5.95, 0.8, STEEL, width=4.4, weight=0.24)
    write(c, "XXX", 0, 3.4, 1.6, INK, width=4, weight=0.27)
    c.stroke("-3.6,-4 -3.6,2 -3.6,7.6", 0.6, GLINT, glow=True)
    c.stroke("-2.6,8.9 -2.4,10.4 -2.4,12.6", 1.1, GLINT, glow=True)
    c.rect(-11, 12.8, 11, 13.05, INK)
    return flask.mesh()


def _cloth(atlas: Atlas, rows: list[tuple[float, ...]], burning: bool) -> Mesh:
    c = wrap(atlas, len(rows), (110, 130), STEEL)
    length = c.bounds[3]
    for y in np.arange(4, length, 9):
        band(c, y, y + 3, CHECK)
    for left in range(-9, 10, 4):
        c.rect(left, 0, left + 1.2, length, shade(CHECK, 0.1))
    for x in (-5, -0.6, 3.6):
        c.stroke([(x, 2), (x + 1.2, length / 2), (x, length - 6)], 0.7)
    if burning:
        for colour, depth in ((INK, 20), (FIRE_ORANGE, 15), (BRASS, 9)):
            edge = [(x, length - depth + 3 * (-1) ** i) for i, x in enumerate(np.linspace(-10, 10, 13))]
            c.shape([*edge, (10, length), (-10, length)], colour, glow=True)
    return limb(rows, (-1, 0, -0.3), 7, c)


def wick(atlas: Atlas) -> Mesh:
    rows = [(0, 13.6, 0, 1, 1), (0, 14.6, 0, 1.3, 1.6), (0, 15.8, 0.2, 1.3, 2), (0, 16.9, -0.1, 0.9, 1.3)]
    return _cloth(atlas, [*rows, (*RAG_TIP, 0, 0)], burning=True)


def tail(atlas: Atlas) -> Mesh:
    """The end of the rag, which hangs from the bottle's mouth."""
    rows = [(0, 0.2, 0, 0.6, 0.6), (-0.3, 0.5, 1.9, 0.9, 0.6), (-0.6, -1, 3.2, 0.7, 1), (-0.8, -3.4, 3.7, 0.5, 1.4)]
    return _cloth(atlas, [*rows, (-0.8, -5.8, 4.9, 0, 0)], burning=False)


def lighter(atlas: Atlas) -> Mesh:
    case = Block(atlas, "-1,-1 2.2,-1 2.2,5.6 -1,5.6", 1.5, GUNMETAL, 0.3)
    case.back.rect(0.4, -1, 2, 6, BLUED)
    glint(case.side, -0.6, 2, 4.6)
    chimney = Block(atlas, "-0.4,5.6 1.6,5.6 1.6,7.2 -0.4,7.2", 0.9, STEEL)
    chimney.back.rect(-1, 5.6, 1, 6, STEEL_SHADE)
    for w in (-0.4, 0.4):
        chimney.back.oval(w, 6.5, 0.2, 0.2, INK)
    return join([case.mesh(), chimney.mesh()])


def lid(atlas: Atlas) -> Mesh:
    """From its hinge, on the lighter's left."""
    cap = Block(atlas, "-1,0 2.2,0 2.2,2 -1,2", 1.5, GUNMETAL, 0.3)
    cap.back.rect(-2, 0, 2, 0.4, WOOD)
    return cap.mesh().placed((0, 0, 1.5))


def flame(atlas: Atlas) -> Mesh:
    """It waits inside the lighter."""
    tongue = Flask(atlas, "0,0 0.5,0.85 1.5,1.1 2.9,0.6 4.6,0", FIRE_ORANGE, glow=True)
    tongue.skin.shape("-1.7,0 -1.4,1.8 0,3.8 1.4,1.8 1.7,0", BRASS, glow=True)
    tongue.skin.oval(0, 0.8, 0.8, 0.9, GLINT, glow=True)
    return tongue.mesh()


def molotov(atlas: Atlas, hands: Hands) -> Gun:
    parts = {
        "bottle": Part(join([bottle(atlas), wick(atlas)]), HELD, hands.clasping),
        "tail": Part(tail(atlas), Pose(v=MOUTH, on="bottle")),
        **hands.gripping(POCKET, lighter(atlas)),
        "right_arm": hands.clasping_arm("bottle"),
        "lid": Part(lid(atlas), Pose(0, 5.6, -1.5, on="left_hand")),
        "flame": Part(flame(atlas), Pose(0.6, 0.4, on="left_hand")),
    }
    u, v, w, _ = HELD.matrix() @ (*RAG_TIP, 1)
    return Gun(parts, (u, v, w), (u, v, w), FIRE, RELOAD)
