"""Marks that tell the player where to shoot, what is locked and what was found. In dp."""

from art.hud.drawing import Art, fill, stack, within
from art.hud.inking import inked, shaded, solid, sticker
from art.hud.lettering import text
from art.hud.palette import BONE, BRASS, FAIR, INK, PAPER, STEEL, VEIN, WHITE, WOOD, YELLOW
from art.hud.shapes import blob, flicks, oval, polar, poly, rect, ribbon, rounded, tube, union, webbed


def weak_ring() -> Art:
    ticks = (poly([polar(26.6, a - 8), polar(26.6, a + 8), polar(12.5, a)]) for a in range(0, 360, 90))
    ring = union(oval(0, 0, 22) - oval(0, 0, 17.6), *ticks)
    return fill(ring.buffer(1.5), INK) + shaded(ring, BRASS, 1)


def pointer() -> Art:
    """The origin is the fingertip."""
    palm = blob("-5,24 8,22 25,27 26,38 20,49! 0,49! -6,41")
    knuckles = (tube([(x, y), (x, 32)], 7.6, 7.6) for x, y in ((7.6, 20.5), (15, 22.5), (22, 25.5)))
    hand = webbed(union(palm, tube("0,4.6 0,30", 7.6, 8.6), tube("-10.5,28 -6,35 0,43", 7, 9, 10), *knuckles), 0.6)
    creases = flicks(
        1.3, "4,19 4.2,25 4,30", "11.4,20 11.5,25 11.3,30", "18.6,23 18.7,27 18.4,31", "-4.2,26 -4,32 -2,36"
    )
    layers = [
        solid(hand, FAIR, 2.6, 2),
        fill(creases, INK),
        fill(rounded(rect(-2.2, 2.4, 4.2, 5), 1.6), PAPER),
        fill(flicks(0.9, "-2,14 0,13.4 2,14", "-2,16 0,15.6 2,16"), FAIR.shade),
        solid(poly("-2,48 22,48 23,55.5 -3,55.5"), VEIN, 2.4, 2),
    ]
    return sticker(stack(layers), 1.1)


def padlock() -> Art:
    shackle = ribbon("-8,0 -8,-9 0,-16.5 8,-9 8,0", 4.6, 4.6)
    keyhole = union(oval(0, 5, 3.2), poly("-1,5 1,5 2.4,13.5 -2.4,13.5"))
    body = solid(rounded(rect(-14, -3, 28, 21), 3), BRASS, 3, 2.2, 2.4)
    art = solid(shackle, STEEL, 1.6, 2) + body + fill(keyhole, INK) + fill(flicks(1.8, "-10.6,9 -10.8,3 -8,0"), WHITE)
    return within(sticker(art.centred(), 1.1), 42)


def fork_arrow() -> Art:
    """Its face is clear from x = -62 to 46 and y = -13 to 13. It has no shading, so that it can be mirrored."""
    board = poly("-72,-19 40,-19 40,-23 70,0 40,23 40,19 -72,19")
    face = board.buffer(-3.6, join_style="mitre")
    bolts = union(oval(-65, -11, 1.5), oval(-65, 11, 1.5), oval(58, 0, 1.5))
    layers = [fill(board.buffer(1.9, join_style="mitre"), INK), fill(board, YELLOW), fill(face.buffer(1.1), INK)]
    return sticker(stack(layers) + fill(face, PAPER) + fill(bolts, INK), 1)


def folded_paper() -> Art:
    columns = union(*(rect(0.5, y, 10, 1.2) for y in (0, 2.6, 5.2)), rect(-10.5, -2.2, 21, 0.9), rect(-10.5, 0, 9, 6.6))
    layers = [
        inked(rounded(rect(-11, -7, 25, 18.5), 2), BONE.shade, 1.5),
        inked(rect(-13, -11, 26, 20), PAPER, 1.5),
        fill(columns, INK),
        text("NEWS", 0, -6.4, 9.4, INK),
    ]
    return within(sticker(stack(layers).at(0, 0, angle=-9).centred(), 0.9), 32)


def survivor() -> Art:
    """Alive, and waving both hands."""
    arm = solid(tube("-5,11 -10.5,5 -11.5,-3", 5, 4), VEIN, 1, 1.3)
    fingers = (tube([(-11.6, -5), (x, y)], 2, 1.7) for x, y in ((-14.4, -9), (-12.2, -10.6), (-9.8, -10)))
    arm += inked(union(oval(-11.6, -5.4, 2.8), *fingers), FAIR.base, 1.2)
    layers = [
        arm,
        arm.at(0, 0, flip=True),
        solid(blob("-7,14! -6,7 0,5.4 6,7 7,14!"), VEIN, 1.4, 1.3),
        solid(oval(0, -1.6, 6.6, 7.4), FAIR, 1.2, 1.3),
        inked(blob("-7,-2! -6,-8 0,-10.6 6,-8 7,-2! 3,-6! -3,-4.6! -3.4,-6!"), WOOD.shade, 1),
        fill(union(oval(-2.5, -1.6, 0.9, 1.3), oval(2.5, -1.6, 0.9, 1.3), blob("-3,1.4! 3,1.4! 0,4.4")), INK),
    ]
    return within(sticker(stack(layers).centred(), 0.9), 32)
