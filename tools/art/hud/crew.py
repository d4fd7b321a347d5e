"""The survivors who man a post in Last Stand, each in a round badge. In dp, centred."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import halftone, inked, solid
from art.hud.palette import (
    BONE,
    BRAIN,
    BRASS,
    CHARGE,
    FAIR,
    FLAME,
    GINGER,
    GUNMETAL,
    INDIGO,
    INK,
    ROSE,
    SMOKE,
    UMBER,
    UMBER_LIGHT,
    VEIN,
    WATER,
    WHITE,
    WOOD,
    Tone,
)
from art.hud.shapes import blob, flicks, oval, poly, rect, ribbon, rounded, tube, union


def badge(ground: Tone, sitter: Art, prop: Art) -> Art:
    """The prop lies over the frame, so that it changes the silhouette."""
    disc = oval(0, 0, 17)
    dots = halftone(disc, 2.6, lambda x, y: (x + y) / 40 + 0.4)
    frame = fill(oval(0, 0, 18.8), INK) + fill(disc, ground.base) + fill(dots, ground.shade)
    return frame + sitter.clipped(disc) + prop


def eye(x: float, y: float) -> Art:
    return inked(oval(x, y, 1.9, 1.5), WHITE, 0.6) + fill(oval(x + 0.4, y, 1.1, 1.4), INK)


def rifleman() -> Art:
    plait = stack(solid(oval(-8.6 - i * 0.5, 4 + i * 3.2, 2.3), BONE, 0.6, 1) for i in (2, 1, 0))
    head = [
        solid(oval(0, 19, 12, 8), WATER, 2, 1.3),
        solid(oval(0, -5.5, 15, 5.6), BRASS, 1, 1.3),
        plait,
        plait.at(0, 0, flip=True),
        solid(oval(0, 3, 8.2, 9), FAIR, 1.3, 1.2),
        inked(blob("-8.6,2! -7,-5 0,-7 7,-5 8.6,2! 5,-2 0,-4! -5,-2"), WHITE, 0.9),
        solid(blob("-7,-8! -5.6,-13.4 0,-15 5.6,-13.4 7,-8! 0,-9"), BRASS, 1.2, 1.2),
        inked(ribbon("-7,-8.4 0,-9.2 7,-8.4", 2), ROSE.base, 0.7),
        fill(union(oval(-5, 6, 1.8, 1.2), oval(5, 6, 1.8, 1.2)), BRAIN.shade),
        eye(-3.3, 2),
        eye(3.3, 2),
        fill(flicks(1.3, "-6,-0.8 -3.4,-0.4 -1,0.8", "6,-0.8 3.4,-0.4 1,0.8", "-3,8 0,8.6 3.4,7.4"), INK),
        fill(flicks(0.9, "-1,5.2 0.2,5.8 1.4,5"), INK),
    ]
    rifle = [
        solid(union(rect(-1.4, -19, 2.8, 26), poly("1,-18.6 3.4,-17.6 3.4,-16 1,-15")), GUNMETAL, 0.9, 1.3),
        solid(poly("-2,-3 2.2,-3 3,14 -2.8,14"), WOOD, 1.3, 1.3),
        solid(rounded(rect(-3.8, 4, 7, 5.6), 2), FAIR, 1, 1.1),
    ]
    return badge(VEIN, stack(head).at(-2, 0), stack(rifle).at(12.4, 2, 1, 11))


def sniper() -> Art:
    head = [
        solid(oval(0, 20, 12, 8), BONE, 2, 1.3),
        inked(union(oval(-9.6, -3, 5), oval(9.6, -3, 5), oval(0, -1, 9, 7)), SMOKE.shade, 1),
        solid(blob("-8,0 -5,-4 0,-5.4! 5,-4 8,0 7,8 0,13 -7,8"), Tone(UMBER_LIGHT, UMBER.base), 1.3, 1.2),
        solid(blob("-6.6,-6! -8.6,-13.4! 0,-15.4 8.6,-13.4! 6.6,-6! 0,-7"), Tone(WHITE, WATER.base), 1.1, 1.2),
        fill(union(rect(-3, -12, 6, 2.2), rect(-1.1, -13.9, 2.2, 6)), WATER.shade),
        fill(flicks(1.4, "-6.6,-0.8 -4,-0.6 -1.2,0.8", "-6.4,2.4 -4,3.2 -1.6,2.6"), INK),
        inked(blob("-2.8,9! 0,8.3 2.6,9! 0,10.4"), ROSE.base, 0.6),
    ]
    lens = oval(0, 0, 5.6)
    scope = [
        solid(union(rect(-1.8, -10, 3.6, 4), rect(6, -1.8, 4, 3.6)), GUNMETAL, 0.8, 1.2),
        solid(oval(0, 0, 7.6), GUNMETAL, 1, 1.3),
        fill(lens.buffer(0.8), INK),
        fill(lens, CHARGE.base),
        fill(flicks(1.3, "-4.2,-1.2 -3.2,-3.2 -1.2,-4.2"), WHITE),
        fill(union(rect(-6, -0.5, 12, 1), rect(-0.5, -6, 1, 12)) | (oval(0, 0, 2.9) - oval(0, 0, 2.1)), INK),
    ]
    return badge(BRAIN, stack(head).at(-2, 0), stack(scope).at(7.6, 3.4, 0.95))


def gunner() -> Art:
    head = [
        solid(oval(0, 18, 17, 10), BONE, 2, 1.3),
        solid(oval(0, 0, 9.6, 9), FAIR, 1.3, 1.2),
        solid(blob("-9.6,-2! -7,3 0,2.6 7,3 9.6,-2! 10,6 6,12 0,14 -6,12 -10,6"), GINGER, 1.6, 1.2),
        inked(rounded(rect(-3.4, 5.6, 6.8, 2), 0.8), WHITE, 0.9),
        inked(oval(0, 2, 2, 1.5), FAIR.shade, 0.6),
        eye(-3.8, -0.8),
        eye(3.8, -0.8),
        fill(flicks(1.7, "-7,-3.4 -4,-2.8 -1,-1.6", "7,-3.4 4,-2.8 1,-1.6"), INK),
        solid(blob("-9.4,-5! -7.6,-12 0,-14.6 7.6,-12 9.4,-5!"), Tone(WATER.shade, INDIGO.base), 1.2, 1.2),
        inked(blob("-4.6,-7! -4,-12 0,-13.2 4,-12 4.6,-7!"), WHITE, 0.6),
        fill(oval(0, -10.4, 1.7), FLAME.shade),
        inked(blob("-11.6,-4! -6,-7.6 6,-7.6 11.6,-4! 0,-5.2"), WATER.shade, 1.1),
    ]
    round_ = solid(blob("-1.4,4! -1.4,-2! 0,-5.4! 1.4,-2! 1.4,4!"), BRASS, 0.7, 1.1)
    round_ += fill(blob("-1.4,-2! 0,-5.4! 1.4,-2!"), FLAME.shade) + fill(tube("-1.6,1.4 1.6,1.4", 1), INK)
    belt = inked(rect(-12.6, -0.6, 25.2, 3.2), UMBER.shade, 1.2) + stack(
        round_.at(x * 4.8, 0, 1.1) for x in range(-2, 3)
    )
    return badge(FLAME, stack(head).at(-2, -1.6), belt.at(6.4, 9.2, 0.92, -42))
