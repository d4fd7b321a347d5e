"""What a shot knocks out of the street. Each is centred and 64 units across."""

from art.hud.drawing import Art, fill, stack, within
from art.hud.inking import halftone, inked, shaded, solid
from art.hud.lettering import text
from art.hud.palette import (
    ARMOUR,
    BONE,
    BRASS,
    CLOTH,
    DUST,
    GUNMETAL,
    INK,
    PAPER,
    SKIN,
    STEEL,
    VEIN,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
)
from art.hud.shapes import blob, bolt, flicks, moved, oval, poly, rect, ribbon, union


def shard(corners: str) -> Art:
    glass = poly(corners)
    glare = union(poly("-4,-30 6,-30 -14,30 -24,30"), poly("11,-30 14,-30 -6,30 -9,30")) & glass.buffer(-1.2)
    return within((solid(glass, WATER, 3.6, 3) + fill(glare, WHITE)).centred(), 64)


def lid() -> Art:
    """A dustbin's, from a little above."""
    skirt = union(oval(0, 5, 29, 14), oval(0, 1, 29, 14))
    ridge = oval(0, -1, 20, 9)
    handle = ribbon("-9,0 -8,-11 -3,-14 3,-14 8,-11 9,0", 4, 4)
    layers = [
        solid(skirt, GUNMETAL, 5, 3.2),
        solid(oval(0, 0, 28, 13), DUST, 3.5, 1.6, 3),
        fill(ridge.buffer(0.8) - moved(ridge, -0.3, -1.1), INK),
        fill(flicks(2.6, "-25,1 -20,-6 -11,-10"), WHITE),
        fill(bolt([(22, 9), (17, 7), (18, 3), (13, 2)], 3), INK),
        solid(handle, STEEL, 1.6, 2.2),
    ]
    return within(stack(layers).at(0, 0, angle=-12).centred(), 64)


def can() -> Art:
    tin = blob("-22,-14! -6,-14! 1,-9! 8,-14! 20,-14! 20,14! 5,14! -1,10! -7,14! -22,14! -26,0")
    label = tin & rect(-17, -20, 31, 40)
    layers = [
        solid(oval(26, -18, 4, 11, 48), STEEL, 2, 2.6),
        solid(tin, STEEL, 6, 3.4),
        shaded(label, VEIN, 6),
        fill(ribbon("-17,4 -8,-3 3,3 14,-3", 7, 7) & label, YELLOW),
        fill(union(bolt([(1, -10), (-3, -2), (2, 3)], 3.4), rect(-18, -14, 1.6, 28), rect(13, -14, 1.6, 28)), INK),
        inked(oval(20, 0, 5.5, 13.5), PAPER, 2),
        fill(oval(20.4, 0, 3.6, 11), INK),
    ]
    return within(stack(layers).centred(), 64)


def fishbone() -> Art:
    ribs = (ribbon([(x - 5, -h), (x, 0), (x - 5, h)], 1.2, 4, 1.2) for x, h in ((-10, 9), (-2, 13), (6, 15)))
    tail = poly("-17,0 -30,-12 -26,0 -30,12")
    head = blob("11,-14! 22,-10 31,-2! 23,2! 29,6! 20,12 11,14! 13,0")
    dead_eye = union(ribbon("16,-8 22,-2", 2, 2), ribbon("22,-8 16,-2", 2, 2))
    bones = union(ribbon("-22,0 14,0", 3.4, 4.6), tail, *ribs)
    return within(solid(bones, BONE, 1.2, 2.8) + solid(head, STEEL, 4, 2.8) + fill(dead_eye, INK), 64)


def wrapper() -> Art:
    wad = poly("-19,-5 -12,-17 0,-13 9,-20 18,-8 29,-15 26,-3 30,8 19,5 12,18 0,14 -10,19 -18,6 -29,13 -26,1 -30,-11")
    facets = union(poly("-12,-17 -4,-2 -19,-5"), poly("9,-20 18,-8 5,2"), poly("0,14 5,2 12,18")) & wad
    stripe = poly("-13,22 -3,-2 -8,-20 3,-20 7,-1 -1,22") & wad
    creases = union(*(bolt(path, 3) for path in ([(-19, -5), (-4, -2), (0, -12)], [(19, 5), (5, 2), (0, 13)])))
    twists = flicks(2.4, "-18,-5 -17,1 -18,7", "18,-8 17,-2 19,5")
    art = solid(wad, BRASS, 3.5, 3.2) + fill(facets, BRASS.shade) + fill(stripe, VIOLET)
    return within(art + fill(union(creases, twists), INK), 64)


def rubble() -> Art:
    stone = poly("-26,-3 -15,-20 4,-23 11,-16 23,-14 27,6 14,22 -2,18 -16,21")
    top = poly("-26,-3 -15,-20 4,-23 11,-16 23,-14 7,0 -9,3")
    side = poly("7,0 23,-14 27,6 14,22 5,20")
    edges = union(bolt([(7, 0), (-9, 3), (-25, -3)], 3), bolt([(5, 19), (7, 0), (22, -13)], 3.4))
    crack = union(bolt([(-4, 18), (-8, 12), (-4, 8), (-9, 3)], 3), bolt([(11, -16), (3, -13), (2, -8), (-6, -7)], 3))
    art = inked(stone, DUST.shade, 3.6) + fill(top, DUST.base) + fill(side, CLOTH.shade)
    return within(art + fill(union(edges, crack), INK), 64)


def newspaper() -> Art:
    sheet = blob("-23,-27! 0,-25 23,-28! 22,-6 25,15! 14,27! -4,25 -21,28! -24,2")
    curl = blob("25,15! 19,16 13,14! 15,21 14,27!")
    photo = rect(-18, -2, 17, 15)
    figure = union(oval(-9.5, 4, 3.4, 4), oval(-9.5, 14, 7, 6)) & photo
    columns = (rect(2, y, 16 if y < 12 else 8, 1.9) for y in (-2, 2.4, 6.8, 11.2, 15.6, 20))
    lines = union(*columns, rect(-18, 16, 17, 1.9), rect(-18, 20.4, 13, 1.9), rect(-18, -7, 36, 2))
    screen = halftone(photo, 2.2, lambda _, y: 0.75 - y / 30)
    art = solid(sheet, BONE, 3, 2.8) + fill(union(lines, figure), INK) + fill(screen, INK)
    return within((art + text("RUN!", -0.5, -16, 17, INK) + inked(curl, BONE.shade, 1.6)).centred(), 64)


def plate() -> Art:
    """Shot off a riot suit."""
    steel = blob("-24,-19! -2,-25 20,-22! 26,-6! 20,-2! 25,4! 15,19 0,27! -17,17 -25,0")
    rivets = union(*(oval(x, y, 2.2) for x, y in ((-17, -14), (15, -16), (-15, 10), (0, 19))))
    layers = [
        solid(steel, ARMOUR, 6, 3.4, 3.4),
        fill(steel.buffer(-1) - moved(steel.buffer(-1), 1.6, 2.4), GUNMETAL.base),
        inked(rivets, DUST.base, 1),
        fill(union(*(bolt([(2, -2), end], 4) for end in ((-11, -8), (9, -13), (19, -2), (8, 11), (-8, 7)))), DUST.base),
        inked(oval(2, -2, 5.4), DUST.base, 1),
        fill(oval(1.2, -2.8, 4.4), INK),
    ]
    return within(stack(layers).at(0, 0, angle=14).centred(), 64)


def plank() -> Art:
    board = poly("-28,-9 17,-9 11,-5 30,-3 16,1 24,5 12,5 15,9 -28,9")
    torn = board - moved(board, -6, 0)
    grain = flicks(1.8, "-13,-4 -2,-5 10,-4", "-10,3 2,2 16,1", "-27,5 -22,4.4 -15,5")
    art = solid(board, WOOD, 3.4, 3) + fill(torn, PAPER) + fill(grain, INK) + inked(oval(-20, -2, 2.2), DUST.base, 1.6)
    return within(art.at(0, 0, angle=-24).centred(), 64)


def leaf() -> Art:
    blade = blob("-29,3! -14,-11 8,-13 29,-3! 12,10 -10,12")
    return within(inked(blade, SKIN.shade, 2.4) + fill(ribbon("-27,3 0,-1 24,-3", 2.6, 2, 0.6), SKIN.base), 64)
