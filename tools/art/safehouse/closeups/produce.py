"""What the garden yields, picked. Each is about 44 dp across, round the origin."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import BONE, GOWN, PAPER, VIOLET, Tone
from art.hud.shapes import blob, flicks, oval, poly, rect, ribbon, tube, union
from art.safehouse.closeups.palette import HEDGE, LEAF, LILAC, ORANGE, PEPPER, STRAW
from art.safehouse.closeups.props import leaf, scalloped, strokes


def frond(length: float, tone: Tone = LEAF) -> Art:
    """A carrot's, which grows up from the origin."""
    plume = scalloped(oval(0, -length * 0.66, 3.6, length * 0.26), 3)
    rib = fill(ribbon([(0, -length * 0.3), (0, -length * 0.84)], 1.6, 0.2), HEDGE.shade)
    return solid(union(plume, rect(-1.2, -length / 2, 2.4, length / 2)), tone, 1.4, 1.5) + rib


def carrot_root() -> Art:
    """Hangs from its shoulder, at the origin."""
    root = solid(blob("0,-1 7,1 7.6,8 4,22 0,34! -4,22 -7.6,8 -7,1"), ORANGE, 2.6, 1.8)
    return root + strokes(1.2, "-7,7 -4,8 -1,7.6", "6,13 3,14 0,13.6", "-4.6,19 -2.6,20 0,19.6")


def carrot() -> Art:
    top = frond(19, HEDGE).at(-1, 1, 1, -34) + frond(19, HEDGE).at(1, 1, 1, 34) + frond(22)
    return (top + carrot_root()).at(0, 0, 1, 40)


def pod(tone: Tone = LILAC) -> Art:
    """A purple runner bean, which hangs from the origin."""
    skin = blob("0,0! 4.6,5 6.4,18 4,31 -3,40! -2.6,30 -2.4,18 -3,6")
    beans = union(*(oval(x, y, 2, 3) for x, y in ((0.8, 9), (1.8, 17), (1, 25))))
    return solid(skin, tone, 1.8, 1.6) + fill(beans, VIOLET) + inked(poly("0,-3 4,5 0.6,3 -3,5.6"), LEAF.base, 1.1)


def beans() -> Art:
    leaves = leaf(17, 13).at(0, 0, 1, -72) + leaf(15, 11).at(0, 0, 1, 66)
    return leaves + pod().at(0, 0, 0.95, -30) + pod().at(0, 0, 0.95, 36) + pod().at(0, 0, 1, 2)


def pepper(tone: Tone = PEPPER) -> Art:
    """Hangs from the origin. It is orange, since red is for blood."""
    skin = solid(blob("0,4 6,6 7.6,16 4,28 -5,36 -15,36! -7,30 -4,20 -6,8"), tone, 2.2, 1.8)
    cap = union(blob("-6.6,9! -4,3.6 0,2.4 5,4 7.4,9! 3,7.6! 0,10! -2.6,7.6!"), tube("0,4 0.6,-1 4,-4", 2.8, 2))
    return skin + strokes(1.9, "-1.6,12 -0.6,18 -1.6,25", colour=PAPER) + solid(cap, LEAF, 1, 1.4)


def chilli() -> Art:
    return pepper(STRAW).at(7, 2, 0.86, -12) + pepper().at(0, 0, 1, 24)


def pumpkin() -> Art:
    lobes = ((-13, 10, 14.6), (13, 10, 14.6), (-7, 9.6, 16.4), (7, 9.6, 16.4), (0, 7, 17))
    return stack(
        [
            inked(union(*(oval(x, 0, rx, ry) for x, rx, ry in lobes)), ORANGE.base, 2.2),
            *(solid(oval(x, 0, rx, ry), ORANGE, 2.4, 0.9) for x, rx, ry in lobes),
            strokes(2, "-20,0 -19,-6 -16,-10", "-13,-2 -12,-8 -9,-12", "-3.6,-2 -3,-8 -1,-12", colour=STRAW.base),
            solid(blob("-5,-14! -2,-18 0,-24! 6,-22! 3.4,-18 5,-14! 0,-12.6"), HEDGE, 1.4, 1.6),
        ]
    )


def kale_leaf(tone: Tone = GOWN) -> Art:
    """Grows up from the origin, 42 tall."""
    blade = scalloped(blob("0,-10 -7,-17 -8.6,-28 0,-39 8.6,-28 7,-17"), 3.2)
    veins = flicks(1.5, "0,-14 -4,-18 -7,-23", "0,-14 4,-18 7,-23", "0,-23 -3,-27 -5,-32", "0,-23 3,-27 5,-32")
    rib = ribbon("0,0 0,-37", 3.6, 0.6)
    return solid(union(blade, rib), tone, 2.4, 1.7) + fill(union(veins, rib), PAPER if tone is GOWN else GOWN.base)


def kale() -> Art:
    dark = Tone(GOWN.shade, HEDGE.shade)
    return kale_leaf(dark).at(-1, 0, 0.92, -28) + kale_leaf(dark).at(1, 0, 0.92, 30) + kale_leaf()


def garlic() -> Art:
    bulb = blob("-3,-22! 0,-20! 4,-23! 4.6,-13 13,-6 18,4 13,15 0,17.6 -13,15 -18,4 -13,-6 -4,-13")
    roots = inked(poly("-6,15 -8,21 -3,19 0,22 3,19 8,21 6,15"), STRAW.shade, 1.3)
    blush = strokes(3.4, "-7,-6 -13,4 -10,13", "1,-8 1,4 0,15", "8,-5 13,4 10,12", colour=LILAC.base)
    return roots + solid(bulb, BONE, 2.8, 2) + blush + strokes(1.4, "-1,-13 -7,2 -4,17", "2,-13 8,2 5,17")
