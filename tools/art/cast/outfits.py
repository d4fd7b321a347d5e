"""Paints a body's cells: the torso, the limbs and the small parts."""

import numpy as np

from art.cast.dyes import UNDYED, DyedCanvas, shade
from art.cast.marks import camouflage, fold, grime, ragged
from art.cast.roster import Zombie
from art.cast.tops import BRASS, LINEN, TOPS
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import BONE, GORE, MAW, RED


def torso(z: Zombie) -> Canvas:
    ground = UNDYED if z.sleeve else z.skin
    c = DyedCanvas(z.cell("torso"), (-50, 0, 50, 60), ground)
    grime(c, ground, 26, 14, 60)
    c.rect(-50, 0, 50, 14, UNDYED)
    c.rect(-51, 12, 51, 15.5, "#2a2036", 0.6)
    c.rect(-2.4, 11.6, 2.4, 16, "#c9c9b8", 0.6)
    c.stroke("0,12 .8,6 0,0", 0.8)
    TOPS[z.name](c, z)
    return c


def arm(z: Zombie, side: str) -> Canvas:
    """Shoulder at the top, elbow at y = 33."""
    c = DyedCanvas(z.cell(f"arm.{side}"), (-14, 0, 14, 66), z.skin)
    grime(c, z.skin, 9, 4, 64)
    for _ in c.both_sides():
        for path in ("1,52 5,50 10,56", "1,36 5,39 7,48", "2,31 4,20 2.5,4", "8,32 10,22 8,8"):
            fold(c, path, 0.75, z.skin)
        c.hatch((13, 6), (13, 30), (-3, 1.4), 10, 0.5)
    c.crack(-3, 8, 1.5, 18, 0.5, shade(z.skin, 0.6))
    c.hatch((-14, -1), (14, -1), (0, 9), 9, 3, RED if side == "R" else shade(z.skin))
    if side == "L":
        c.wound(3, 18, 7, 8, 0.6)
        c.stroke("3,11 3.4,18 3,25", 2.4, BONE)
    if z.sleeve:
        cuff = 66 * (1 - z.sleeve * (1 if side == "R" else 0.7))
        c.shape([(-15, 67), *ragged(c, -15, 15, cuff, 3, 11), (15, 67)], UNDYED, 1.2)
        grime(c, UNDYED, 3, cuff + 8, 66)
        if z.name == "soldier":
            camouflage(c, 9, cuff + 7, 66)
        for y in np.arange(cuff + 6, 60, 8):
            fold(c, f"-11,{y + 4} -3,{y} 5,{y + 1}" if int(y) % 3 else f"-2,{y + 3} 5,{y} 13,{y + 3}", 0.7, UNDYED)
    if z.name == "bride":  # long gloves, worn through at the fingers
        c.shape([(-15, -1), *ragged(c, -15, 15, 36 if side == "R" else 9, 2, 11), (15, -1)], UNDYED, 1)
        c.splat(1, 6, 3)
        c.rect(-15, 55, 15, 67, UNDYED, 1)
    if z.name == "cop":
        c.shape("-4,62 4,62 4,56 0,53 -4,56", BRASS, 0.7)
    if z.name == "jogger":
        c.rect(-15, 2, 15, 9, UNDYED, 1)
    if z.name == "patient" and side == "R":
        for y in (10, 15, 20, 25):
            c.shape([(-15, y), (15, y + 2), (15, y + 7), (-15, y + 5)], LINEN, 0.6)
        c.splat(2, 22, 3)
    return c


def leg(z: Zombie, side: str) -> Canvas:
    """Hip at the top, knee at y = 40."""
    c = DyedCanvas(z.cell(f"leg.{side}"), (-22, 0, 22, 80), z.leg_colour)
    grime(c, z.leg_colour, 16, 0, 76)
    if z.name == "soldier":
        camouflage(c, 26, 14, 80)
    if z.name == "chef":
        for i, j in np.ndindex(8, 14):
            if (i + j) % 2:
                c.rect(i * 5.5 - 22, j * 6, i * 5.5 - 16.5, j * 6 + 6, shade(UNDYED, 0.55))
    if z.name == "cop":
        c.rect(9, -1, 12.4, 81, BRASS, 0.5)
    creases = (
        "-13,76 -7,66 4,59",
        "-12,64 -8,56 -1,51",
        "12,56 7,49 0,46",
        "-9,36 -2,31 3,22",
        "11,33 9,24 3,15",
        "-10,16 -3,11 6,13",
    )
    for path in ("-4,70 -7,56 -4,46", "-5,38 0,35 5,38", "2,33 1,20 2,6") if z.bare_legs else creases:
        fold(c, path, 0.9, z.leg_colour)
    for _ in c.both_sides():
        c.hatch((17, 10), (17, 74), (-8, -5), 20, 1.0)
    if side == "L":
        c.shape([(-23, -1), *ragged(c, -23, 23, 24, 5, 13), (23, -1)], z.skin, 1)
        c.wound(0, 12, 6, 7, 0.7)
        c.stroke("0,5 .4,12 0,19", 2.8, BONE)
        c.splat(5, 60, 3.4)
    else:
        c.wound(3, 28 + z.block * 13 % 36, 5, 6, 0.8)
    if z.skirt:  # where the thigh does come through the skirt, it passes for cloth
        c.rect(-23, 92 - z.skirt * 95, 23, 81, UNDYED)
    if z.shorts:
        c.rect(-23, 56, 23, 81, UNDYED, 1.2)
        c.rect(9, 56, 13, 81, LINEN, 0.6)
        fold(c, "-12,76 -6,67 4,62", 0.9, UNDYED)
    if z.name in ("jogger", "granny") and side == "R":  # a sock
        c.rect(-23, -1, 23, 20, LINEN, 1)
        c.rect(-23, 13, 23, 16, UNDYED, 0.5)
    if z.name == "butcher":  # rubber boots
        c.rect(-23, -1, 23, 24, z.shoes, 1.2)
        c.splat(-2, 15, 4)
    if z.name == "soldier" and side == "R":
        c.rect(-23, -1, 23, 19, "#4a3848", 1)
        c.hatch((-3, 4), (-3, 16), (7, 0), 4, 1, BONE)
    return c


def small_parts(z: Zombie) -> list[Canvas]:
    hand = DyedCanvas(z.cell("hand"), (-10, 0, 10, 10), z.skin)
    for x in (-3.3, -1.1, 1.1, 3.3):
        hand.stroke([(x * 0.5, 9), (x * 0.9, 5), (x, 1)], 0.4)
    hand.splat(7.5, 4, 1.8)
    hand.blot(1.6, 6.4, 1.6, 1.5, GORE, 0.25, torn=True)
    finger = DyedCanvas(z.cell("finger"), (0, 0, 3, 10), z.skin)
    finger.shape([(-1, 11), *ragged(finger, -1, 4, 6.8, 0.8, 6), (4, 11)], RED)
    finger.rect(-1, 8.4, 4, 11, MAW)
    finger.stroke("0,3.2 1.5,3.6 3,3.2", 0.35)
    foot = DyedCanvas(z.cell("foot"), (-10, 0, 10, 10), z.shoes)
    for _ in foot.both_sides():
        foot.rect(6.2, -1, 11, 11, "#a39a92", 0.5)
    foot.stroke("-6,7.4 0,6.8 6,7.4", 0.4)
    foot.hatch((-1.8, 3.4), (-1.8, 5.8), (4.4, 0), 3, 0.5)
    hair = DyedCanvas(z.cell("hair"), (0, 0, 8, 10), UNDYED)
    if z.name != "patient":
        hair.hatch((0.4, 2), (7.6, 2), (0, 6), 5, 0.45, shade(UNDYED, 0.25))
        hair.hatch((1, 0), (7, 0), (0, 5), 4, 0.5)
    neck = DyedCanvas(z.cell("neck"), (-10, 0, 10, 10), shade(z.skin, 0.3))
    for _ in neck.both_sides():
        neck.stroke(".6,0 2.6,5 5,10", 0.7)
    neck.drips(-2, 2, 10, 12, 3, 0.9)
    hem = DyedCanvas(z.cell("hem"), (0, 0, 10, 10), CUT)
    hem.shape([(-1, 11), *ragged(hem, -1, 11, 2.4, 2.2, 7), (11, 11)], UNDYED, 0.45)
    hem.hatch((2, 10), (8, 10), (0.4, -6), 2, 0.4)
    if z.name == "bride":  # flounces
        for y in (7.6, 5.4):
            fold(hem, f"-1,{y + 0.4} 5,{y - 0.4} 11,{y + 0.4}", 0.14, UNDYED)
    if z.name == "granny":
        for x, y in ((2.4, 8.4), (7, 7), (3.4, 5.4)):
            hem.oval(x, y, 1.2, 0.5, LINEN, 0.15)
    return [hand, finger, foot, hair, neck, hem]


def paint(z: Zombie) -> list[Canvas]:
    return [torso(z), *(arm(z, side) for side in "LR"), *(leg(z, side) for side in "LR"), *small_parts(z)]
