"""Vera, a paramedic. She has pulled one nitrile glove off to shoot, and still wears her watch and her uniform."""

from art.guns.atlas import Atlas
from art.guns.colours import BRASS, GLINT, STEEL, STEEL_SHADE
from art.guns.heroes.hero import Hero, Skin, arm, band, bare_hand, flanks, wrap, wrist
from art.guns.solids import Turned
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK, RED

FLESH, FLESH_SHADE, FLESH_SHINE, NAIL = "#8c5434", "#5a3028", "#c48658", "#e8b8a0"
NITRILE, NITRILE_SHADE, NITRILE_SHINE = "#8478ff", "#5040c8", "#dcd8ff"
UNIFORM, UNIFORM_SHADE = "#1fb0a4", "#146470"
REFLECTIVE = "#e4f4ff"
BULK = 0.95


def _sleeve(atlas: Atlas) -> Mesh:
    c = wrap(atlas, 8, (380, 440), UNIFORM)
    flanks(c, 20, 70, UNIFORM_SHADE)
    for fold in ("-5,53 -2,55 1.4,54", "-1,58 2,57 5,59", "-5,62 -2.6,61 0.6,64"):
        c.stroke(parse(fold) + (0, 0.6), 1.6, UNIFORM_SHADE)
        c.stroke(fold, 0.6)
    band(c, 0, 10.6, INK)
    band(c, 19, 21, INK)
    c.hatch((-10, 19), (10, 19), (0, -6), 26, 0.2)
    band(c, 29, 44, INK)
    c.rect(-11, 30, 11, 43.3, BRASS, glow=True)
    c.rect(-11, 33.4, 11, 40.4, REFLECTIVE, glow=True)
    for x in range(-10, 10, 2):
        c.line([(x, 34), (x + 0.8, 40)], 0.25, STEEL_SHADE)
    c.blot(2.4, 26, 0.7, 2, RED)
    c.specks(2.4, 27, 1.6, 5, 12, 0.25, RED)
    return arm(c, (4.6, 2.2), (4.3, 3.2), (6, 3.4), (7.6, 3.9), (11, 4.3), (17, 4.7), (26, 5), (54, 5.6))


def _watch(atlas: Atlas) -> Mesh:
    strap = wrap(atlas, 4, (120, 40), STEEL)
    for low in (0, 19):
        band(strap, low, low + 11, INK)
    case = Turned(atlas, "0,0 0,1.75 1.2,1.75 1.2,0", 10, STEEL)
    dial = case.back
    dial.oval(0, 0, 1.3, 1.3, GLINT, 0.2, glow=True)
    dial.line("-0.55,0.45 0,0 0.3,0.9", 0.2)
    face_up = case.mesh().placed((-1.9, 3.6, 0), euler(roll=-90))
    return join([arm(strap, (0.9, 2.3), (0.9, 2.85), (2.9, 2.9), (2.9, 2.3)), face_up.placed(turn=euler(-25))])


def vera(atlas: Atlas) -> Hero:
    sleeve = _sleeve(atlas)
    bare, gloved = bare_hand(atlas, FLESH, FLESH_SHADE, NAIL), bare_hand(atlas, NITRILE, NITRILE_SHADE, None)
    for (finger, thumb, palm), shine in ((bare, FLESH_SHINE), (gloved, NITRILE_SHINE)):
        finger.stroke("1,6 1.2,15 1,26", 2.2, shine)
        thumb.stroke("0.6,4 0.8,16 0.6,29", 1.7, shine)
        palm.stroke("0.6,10 0.4,22 0.6,36", 1, shine)
        for x in (2.6, 4.2, 5.8, 7.4):
            palm.stroke([(x * 0.6 + 2, 16), (x, 28)], 0.22)
            palm.oval(x, 33, 0.4, 2, shine)
    _, thumb, _ = gloved
    thumb.stroke("0.8,39 0.9,45 0.6,51", 1.5, NITRILE_SHINE)
    thumb.hatch((-3, 20), (-2, 27), (3, -1.5), 3, 0.7)
    thumb.specks(-1.5, 14, 2, 7, 12, 0.45, RED)

    skin = wrap(atlas, 2, (100, 40), FLESH)
    skin.rect(-0.4, 0, 1.2, 10, FLESH_SHINE)
    flesh = arm(skin, (-0.4, 2.45), (5.4, 2.65))
    cuff = wrap(atlas, 5, (120, 70), NITRILE)
    flanks(cuff, 0, 20, NITRILE_SHADE)
    band(cuff, 18, 40, INK)
    band(cuff, 21, 30, NITRILE_SHINE)
    rolled = arm(cuff, (-0.5, 2.5), (0.8, 2.65), (1.5, 2.8), (2.1, 3), (2.3, 2.4))
    right = join([wrist(2.55, FLESH), flesh, _watch(atlas), sleeve])
    left = join([wrist(2.6, NITRILE), flesh, rolled, sleeve])
    return Hero("vera", Skin(*bare, right, BULK), Skin(*gloved, left, BULK))
