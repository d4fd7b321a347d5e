"""A token for each kind of zombie, told apart by its silhouette. Each is about 26 dp across."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    ACID,
    ARMOUR,
    BONE,
    BRAIN,
    BRASS,
    DUST,
    FLAME,
    GUNMETAL,
    INK,
    NIGHT,
    PAPER,
    RED,
    ROSE,
    SKIN,
    UMBER,
    WATER,
    WHITE,
    YELLOW,
)
from art.hud.shapes import blob, flicks, oval, poly, rect, ribbon, rounded, tube, union


def glare() -> Art:
    eye = fill(blob("-6.4,-2.8! -0.8,-0.8! -2,2.2 -5.6,2"), INK) + fill(oval(-3.6, 0.1, 1.35, 1.2), YELLOW)
    return eye + eye.at(0, 0, flip=True)


def maw() -> Art:
    gape = blob("-4,-2! 4,-2! 3.2,2 0,3.4 -3.2,2")
    teeth = poly("-3.6,-1.7 3.6,-1.7 2.4,0.6 1.2,-1 0,0.6 -1.2,-1 -2.4,0.6")
    return fill(gape.buffer(0.5), INK) + fill(oval(0, 2.4, 2.4, 1.3) & gape, RED) + fill(teeth, PAPER)


def head() -> Art:
    skull = blob("0,-10.6 6.6,-8 8.2,-1 7,4! 5,6 3.6,10.6 0,11.6 -3.6,10.6 -5,6 -7,4! -8.2,-1 -6.6,-8")
    return solid(skull, SKIN, 1.5, 1.5) + glare().at(0, -0.6) + maw().at(0, 6.4)


def shambler() -> Art:
    hair = inked(poly("0,-10 -5,-12 -5,-10 -10,-9.6 -8,-7.6 -11,-3 -7.4,-4.6 -4,-7"), NIGHT, 0.8)
    brain = solid(union(oval(2.4, -8.6, 3.4), oval(5.8, -6.8, 3)), BRAIN, 0.9, 1.1)
    return (head() + hair + brain + fill(flicks(0.9, "1,-9.6 3.6,-8.6 3.6,-6.6"), INK)).at(0, 0, 1, 12)


def runner() -> Art:
    crest = solid(poly("-7,-3 -14,-7 -7,-8 -10,-14 -3,-11 -3,-17 1.6,-11.6 4.4,-16 5.6,-8 0,-6"), ROSE, 1, 1.3)
    bare = head().recoloured({SKIN.base: BONE.base, SKIN.shade: BONE.shade}).clipped(rect(0, -14, 12, 28))
    dashes = union(*(tube([(x, y), (x + 5, y)], 1.6, 2.4) for x, y in ((-14, -1.4), (-16, 4.2), (-14.6, 9.8))))
    return inked(dashes, WATER.base, 1.1) + (crest + head() + bare).at(0, 1, 0.92, 20)


def diehard() -> Art:
    layers = [
        solid(poly("-12,14 -10,8 -4,6 4,6 10,8 12,14"), FLAME, 1.4, 1.4),
        head().at(0, 2, 0.92),
        solid(blob("-8.6,-3! -7,-9 0,-11.6 7,-9 8.6,-3!"), BRASS, 1.5, 1.4),
        inked(rounded(rect(-1.5, -12.4, 3, 8), 1), YELLOW, 0.9),
        solid(rounded(rect(-11.6, -4.4, 23.2, 2.8), 1.3), BRASS, 0.8, 1.3),
    ]
    return stack(layers)


def brute() -> Art:
    horn = inked(union(poly("-12,0 -13,-11 -7.6,-3"), poly("-8,-3 -8,-13.6 -3.6,-5")), PAPER, 1.3)
    bars = union(*(rect(x - 0.6, 2, 1.2, 7.6) for x in (-3.9, -1.3, 1.3, 3.9)), rect(-5.6, 1.6, 11.2, 1.3))
    layers = [
        horn,
        horn.at(0, 0, flip=True),
        solid(blob("-13,12! -14,2 -9,-3.6 0,-5 9,-3.6 14,2 13,12!"), SKIN, 2.6, 1.5, 2.2),
        fill(flicks(1.5, "-12,3 -10,6 -8,10", "-9.4,1.6 -8,4 -7,7"), RED),
        solid(rounded(rect(-6.2, -7, 12.4, 17), 4.6), SKIN, 1.2, 1.4),
        glare().at(0, -1.4, 0.86),
        inked(rounded(rect(-4.6, 2.6, 9.2, 6.6), 1), INK, 1),
        fill(bars, DUST.base),
    ]
    return stack(layers)


def riot() -> Art:
    helmet = [
        solid(blob("-9.4,8! -9.6,-4 -6,-10 0,-11.6 6,-10 9.6,-4 9.4,8! 0,11"), GUNMETAL, 1.6, 1.5),
        fill(ribbon("-8.6,-5.4 0,-6.8 8.6,-5.4", 1.7), WHITE),
        inked(blob("-6.6,-2.6! 6.6,-2.6! 5.6,5 0,9 -5.6,5"), PAPER, 1.1),
        glare().at(0, 0.4, 0.92),
        maw().at(0, 5.8, 0.7),
    ]
    shield = [
        solid(rounded(rect(-5.4, -8.6, 10.8, 17.2), 2), ARMOUR, 1, 1.4),
        fill(rect(-3.8, -6.4, 7.6, 3.6), WATER.base),
        fill(rect(-5.4, 0, 10.8, 3.4), WHITE),
    ]
    return stack(helmet).at(-3, -1) + stack(shield).at(8, 5, 1, 6)


def bloater() -> Art:
    boils = ((-7, 2, 2.8), (3.4, 7.4, 3.3), (9.4, 0, 2.4), (-4.6, 9.6, 1.7))
    layers = [
        solid(oval(0, 3, 12.6, 11), BRASS, 2.4, 1.5, 2.2),
        *(inked(oval(x, y, r), FLAME.shade, 0.9) + fill(oval(x - 0.4, y - 0.4, r * 0.45), PAPER) for x, y, r in boils),
        solid(blob("0,-12.6 4.6,-10.6 6.4,-4 4,-0.4 0,0.4 -4,-0.4 -6.4,-4 -4.6,-10.6"), BRASS, 1, 1.3),
        glare().at(0, -7, 0.72),
        maw().at(0, -2.8, 0.66),
    ]
    return stack(layers)


def spitter() -> Art:
    layers = [
        solid(tube("-6,10 -8,2 -5,-6", 5, 4.4), DUST, 1.2, 1.4),
        solid(blob("-13,13! -11,9 -5,8 1,9.6 3,13!"), BRASS, 1.2, 1.4),
        solid(oval(-2.6, 3.4, 4.8), ACID, 1.4, 1.3),
        fill(oval(-4, 2, 1.3), WHITE),
        inked(poly("-3,-6 4,-7 3,-1"), UMBER.shade, 1),
        solid(blob("-10,-7 -6,-12.6 1,-12.4 4.6,-8! -2,-5! 3,-1! -3,-0.4 -8,-2.6"), DUST, 1.2, 1.4),
        fill(blob("-6,-10.6! 1,-9.4! -1.4,-6.8 -5,-7"), INK),
        fill(oval(-2.6, -8.5, 1.4, 1.1), ACID.base),
        solid(union(tube("1,-4.6 6,-4.6 10.4,-2", 1.4, 2.6, 6), oval(9, 6, 1.7, 2.3)), ACID, 1, 1.2),
    ]
    return stack(layers)
