"""Vera and Cole at ease, each with a mug."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    ARMOUR,
    BONE,
    BRAIN,
    BRASS,
    FAIR,
    GINGER,
    INDIGO,
    PAPER,
    RUBBER,
    SMOKE,
    UMBER,
    VEIN,
    YELLOW,
    Tone,
)
from art.hud.panels.cole import FLANNEL
from art.hud.panels.vera import hair_puff
from art.hud.shapes import blob, oval, rect, ribbon, rounded, tube, union
from art.safehouse.closeups.figure import Look, cheek, ear, eyes, face, part, person, smile, trunk
from art.safehouse.closeups.outfits import OUTFITS, Outfit, check, cut
from art.safehouse.closeups.palette import TIMBER
from art.safehouse.closeups.props import strokes

UNIFORM = Outfit(VEIN, -11, lambda jacket: inked(jacket & rect(-20, -19, 40, 2.8), YELLOW, 0.6))
SHIRT = Outfit(FLANNEL, -11, lambda shirt: check(shirt, FLANNEL.shade, GINGER.shade), all_over=True)


def at_ease(head: Art, outfit: Outfit, skin: Tone, legs: Tone, boots: Tone, girth: float, lift: float) -> Art:
    body = cut(outfit, trunk(girth, outfit.hem, (outfit.hem + 11) * 0.6), 1.3)
    look = Look(
        head, body, skin, outfit.cloth, legs, boots, girth, 0.75, lift, outfit.pattern if outfit.all_over else None
    )
    mug = inked(oval(-3.4, 0, 2.2) - oval(-3.4, 0, 1.2), PAPER, 0.8) + solid(
        rounded(rect(-3, -3.6, 6.4, 7), 1), BONE, 1, 1.1
    )
    mug += fill(rect(-3, -1.6, 6.4, 1.5), VEIN.base) + strokes(1.7, "0,-5.6 1.6,-8.6 0,-11.6 1.6,-15", colour=PAPER)
    shoulder = girth * 0.7
    near = f"{-shoulder},-26 {-girth - 4},-20.6 {-girth + 0.4},-15"
    bones = union(
        tube([(-shoulder - 1, -25), (-girth - 3, -22)], 1.3), tube([(girth + 2, -21.6), (girth + 4, -21)], 1.3)
    )
    printed = fill(bones, PAPER) if outfit is OUTFITS["bones"] else Art()
    return person(
        look, f"{shoulder},-26 {girth + 3},-20.6 {girth + 7},-23", near, mug.at(girth + 10.6, -25), 0, printed
    )


def vera(outfit: Outfit = UNIFORM) -> Art:
    head = [
        hair_puff().at(-7.4, -11.6, 0.26),
        face(UMBER) + part(blob("-10.6,3! -10.6,-5 -5,-10.6 4,-11 9,-8 10.4,-4.6! 3,-6.6 -4,-4.6 -6.6,1!"), SMOKE, 3),
        solid(union(blob("-10,-5! -15,-8 -18,-5! -14,-3"), blob("-10,-5! -14,-2 -15,2! -11.6,-1")), BRASS, 0.8, 1),
        solid(ribbon("-11,-4 -6,-9 1,-11 6.6,-10", 2.6, 3, 2), BRASS, 0.8, 1),
        ear(UMBER) + inked(oval(-8.4, 6, 1.3, 1.7), YELLOW, 0.7) + eyes() + smile(),
        strokes(1.3, "-3.4,-2.8 -0.6,-3.6 2.2,-3.2", "5.4,-3.2 7.4,-3.8 9.4,-3"),
    ]
    return at_ease(stack(head), outfit, UMBER, ARMOUR, RUBBER, 7.4, 1)


def cole(outfit: Outfit = SHIRT) -> Art:
    beard = blob(
        "-10.4,-5! -6,-5! -5,2.6 3,3.4 10.8,2! 12,8 10,12! 7,11.6! 5,15! 2,13! -2,14.6! -4,11.6! -8,10! -10.6,4"
    )
    head = [
        face(FAIR) + cheek(BRAIN.base).at(0, -1.4) + part(beard, GINGER) + ear(FAIR) + eyes(),
        inked(blob("0,6.4! 4,7 8,6.2! 4,9.4"), PAPER, 0.7) + inked(oval(4.6, 3, 2.2, 1.7), BRAIN.base, 0.6),
        part(blob("-11,-3.6! -9.6,-12 0,-15.6 8,-12.6 10,-5!"), INDIGO),
        inked(blob("-2,-5.6! -1.6,-12 2.6,-14.2 7.6,-12 9.4,-5.6!"), PAPER, 0.6)
        + fill(rect(1, -11, 6, 2), INDIGO.base),
        part(blob("-3,-4.4! 7,-7.4 17.6,-4.6! 13,-3.4"), INDIGO, 0.6),
    ]
    return at_ease(stack(head), outfit, FAIR, INDIGO, TIMBER, 10.4, 2)
