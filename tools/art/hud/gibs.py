"""Pieces of the dead. Each is centred and 64 units across."""

from art.hud.drawing import Art, fill, stack, within
from art.hud.inking import inked, solid
from art.hud.palette import BLOOD, BONE, BRAIN, CLOT, INK, PAPER, RED, SKIN, WHITE, YELLOW
from art.hud.shapes import blob, bolt, drip, flicks, moved, oval, poly, ribbon, tube, union, webbed


def meat() -> Art:
    lump = blob("-24,-4 -16,-17! -4,-15 8,-22! 20,-11 26,3! 17,8 15,21! 3,16 -9,23! -14,12 -25,10!")
    rind = blob("-29,-2! -22,-16 -8,-19! -11,-10 -15,-1 -13,12! -27,13!")
    return within(
        stack(
            [
                solid(poly("8,-8 23,-24 25,-18 30,-19 16,0"), BONE, 2, 2.4),
                solid(lump, BLOOD, 6, 3.2, 3.4),
                fill(flicks(2.6, "-5,-9 3,-13 11,-12", "-7,0 3,-5 17,-3", "-3,7 5,3 13,4"), BRAIN.base),
                fill(flicks(2.2, "-6,-4 3,-9 16,-8", "-7,13 2,9 13,10"), INK),
                solid(rind, SKIN, 3, 2.4),
            ]
        ),
        64,
    )


def bone() -> Art:
    shaft = poly("-18,-5 20,-6 29,-3 21,-1 27,3 19,3 21,7 -18,5")
    whole = webbed(union(shaft, oval(-21, -6, 7.5), oval(-21, 6, 7.5)), 3)
    rag = blob("-1,-8! 6,-10 14,-7! 11,-1 15,8! 8,12 1,8! 4,1")
    art = solid(whole, BONE, 3, 3) + fill(flicks(1.8, "-26,0 -21,0 -15,1"), INK) + solid(rag, BLOOD, 3, 1.8)
    return within(art.at(0, 0, angle=-35).centred(), 64)


def eye() -> Art:
    """Looks towards +x, and trails its nerve."""
    ball = oval(11, 0, 18)
    nerve = union(ribbon("0,0 -12,4 -21,-3 -31,3", 17, 8, 6, 1.5), ribbon("-10,4 -17,12 -26,13", 5, 4, 0.5))
    veins = flicks(2.2, "-6,-3 1,-5 5,-11", "-6,4 1,5 6,11", "-2,-4 3,0 6,0", "1,-14 7,-13 11,-15")
    art = solid(nerve, BLOOD, 2.5, 3) + solid(ball, BONE, 4, 3.4) + fill(veins & ball, RED)
    stare = inked(oval(17, -1, 8.5, 10), YELLOW, 2) + fill(oval(18, -1, 3.8, 4.8), INK)
    return within((art + stare + fill(oval(15, -5, 2.2), WHITE)).centred(), 64)


def skull() -> Art:
    """A shard of the brow, with one socket."""
    shard = blob("-23,12! -24,-6 -12,-21 8,-25! 6,-17! 17,-16! 13,-8! 25,-2! 17,4! 21,17! 9,15! 2,25! -6,19 -14,21!")
    socket = blob("-17,-4! -5,-1 7,4! 2,12 -8,13 -16,7")
    crack = union(bolt([(6, -17), (-1, -14), (0, -9), (-6, -7)], 3.6), bolt([(17, 4), (12, 1), (9, -3)], 3))
    art = solid(moved(shard, 5, 2), BLOOD, 2, 3.4) + solid(shard, BONE, 3.5, 2.4)
    glint = fill(flicks(2.6, "-19,-9 -14,-16 -6,-20"), WHITE)
    return within((art + fill(union(crack, socket), INK) + glint + fill(drip(-5, 13, 7, 3.4), RED)).centred(), 64)


def brain() -> Art:
    lobes = ((-17, 0, 10), (-10, -12, 10), (4, -15, 10), (17, -7, 10), (18, 6, 9), (4, 10, 10), (-10, 9, 9))
    lump = union(oval(0, -2, 16), *(oval(*lobe) for lobe in lobes))
    folds = flicks(
        3,
        "-4,-21 -1,-13 -8,-8 -6,0 -12,5 -9,13",
        "25,-1 17,-4 16,-11 9,-13",
        "-25,-2 -18,-1 -15,-8",
        "-7,-3 2,-5 7,1 3,7 7,13",
        "6,2 14,3 16,10",
    )
    torn = webbed(union(blob("-19,13! -6,15 8,14 24,9! 17,19 2,22 -11,20"), drip(7, 18, 8, 5)), 2)
    art = solid(lump, BRAIN, 4.5, 3.4) + fill(moved(folds.buffer(0.8), 1, 2) & lump, BRAIN.shade) + fill(folds, INK)
    glints = fill(flicks(2.6, "-17,-11 -14,-17 -8,-18", "2,-17 5,-21 10,-19"), PAPER)
    return within((art + glints + solid(torn, BLOOD, 2, 2.2)).centred(), 64)


def jaw() -> Art:
    """From the side, chin towards +x."""
    bone = blob("-29,-20! -22,-22! -19,-12! -13,-17! -10,-1 4,3 26,1! 28,12 23,20 0,19 -20,14 -25,2")
    teeth = ((-5, 9, -8), (4, 11, 3), (21, 15, 8))
    crowns = stack(
        inked(poly(f"-3,0 -3.4,{-h + 2} 0,{-h} 3.4,{-h + 1} 3,0"), PAPER, 2.2).at(x, 2, 1, a) for x, h, a in teeth
    )
    gum = webbed(union(tube("-10,1 4,4 25,2", 5, 6, 6), drip(13, 4, 8, 4.5), drip(1, 4, 4, 3.5)), 1.5)
    rag = blob("-32,-8! -23,-11 -16,-4! -19,3 -14,12! -23,11 -29,18! -28,4")
    art = solid(bone, BONE, 4, 3.4) + crowns + inked(gum, RED, 1.8) + fill(oval(13, 2, 3, 1.8), CLOT.shade)
    return within((art + solid(rag, BLOOD, 3, 2.2)).centred(), 64)


def tooth() -> Art:
    molar = blob("18,-11 22,-5 19,0 22,6 17,11 3,10 -18,9! -3,1! -18,-7! 3,-11")
    return solid(molar, BONE, 4, 6)
