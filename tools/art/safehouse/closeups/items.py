"""Icons for the stores and the seasons. Each is about 44 dp across."""

from art.hud import icons, pieces
from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import BONE, GUNMETAL, INK, PAPER, RUBBER, STEEL, UMBER, VEIN, WATER
from art.hud.shapes import blob, oval, polar, poly, rect, rounded, tube, union
from art.safehouse.closeups import fish, produce
from art.safehouse.closeups.palette import GOLD, ORANGE, PINK, STRAW, TIMBER
from art.safehouse.closeups.props import leaf, plank, scalloped, spots, strokes


def salvage() -> Art:
    threads = strokes(1.2, *(f"-3.4,{y + 1} 0,{y} 3.4,{y - 1}" for y in (1, 4.4, 7.8, 11)))
    bolt = solid(rect(-3.2, -8, 6.4, 22), STEEL, 1.6, 1.7) + threads + solid(rect(-6.6, -13, 13.2, 6), STEEL, 1.6, 1.7)
    cog = solid(pieces.cog(15, 8) - oval(0, 0, 4.6), GOLD, 2, 1.9)
    return plank(44, 12, 2).at(0, -6, 1, -36) + cog.at(-8, 5) + bolt.at(11, 8, 1, 32)


def egg() -> Art:
    shell = solid(blob("0,-21 11,-13 16,4 11,17 0,21 -11,17 -16,4 -11,-13"), BONE, 4.6, 2.4)
    return shell + spots(1.2, TIMBER.base, (5, -9), (8, -3), (2, -2), (-7, 9), (6, 7))


def mushroom() -> Art:
    stalk = solid(blob("-5,-2! 5,-2! 7,10 7,19 -2,20.6 -9,18 -7,9"), BONE, 2.4, 1.9)
    cap = solid(blob("-21,1 -16,-12 0,-19 16,-12 21,1 0,3"), TIMBER, 3.4, 2)
    marks = fill(union(oval(-9, -9, 4, 3, -35), oval(4, -12, 3.4, 2.4), oval(11, -5, 3, 2.4), oval(-1, -4, 2.2)), PAPER)
    whole = stalk + fill(oval(0, 4, 6, 3.4), BONE.shade) + cap + marks
    return whole.at(-3, 0, 1, -8) + whole.at(14, 11, 0.48, 16)


def lunchbox() -> Art:
    return stack(
        [
            inked(tube("-7,-17 -6,-22! 6,-22! 7,-17", 2.2), GUNMETAL.base, 1.5),
            solid(rounded(poly("-19,-18 19,-18 17,0 -17,0"), 3), VEIN, 2, 2),
            fill(rounded(poly("-15,-14.6 15,-14.6 13.6,-3 -13.6,-3"), 2), VEIN.shade),
            inked(poly("-17,-1 17,-1 21,8 -21,8"), STEEL.shade, 1.8),
            fill(poly("-14,4 14,4 15,8 -15,8"), PAPER),
            solid(rounded(rect(-21, 8, 42, 13), 2), VEIN, 2.6, 2),
            inked(rect(-3.4, 8, 6.8, 6), GOLD.base, 1.2),
        ]
    )


def grain() -> Art:
    seeds = union(*(oval(x, y, 2, 1, x * 9) for x, y in ((-9, -3), (-3, -8), (3, -11), (2, -4), (9, -5), (13, -1))))
    heap = solid(scalloped(blob("-16,2! -9,-7 0,-13 9,-7 16,2!"), 2.4), STRAW, 2, 1.7) + fill(seeds, TIMBER.shade)
    bowl = solid(blob("-21,2! 21,2! 18,12 11,18! -11,18! -18,12"), WATER, 3, 2)
    return heap + bowl + inked(rounded(rect(-22, 1, 44, 4), 1.8), PAPER, 1.5)


def boot() -> Art:
    upper = blob("-15,-18! 2,-18! 3,-6 9,0 19,3 22,13! -16,13! -17,4 -14,-5")
    sole = poly("-17,13 23,13 22,19 -1,19 -3,16.6 -6,16.6 -6,19 -17,19")
    laces = inked(union(*(tube(path, 1.8) for path in ("-2,-10 3,-11", "-1,-4 4,-6", "3,1 7,-2"))), PAPER, 0.9)
    cuff = solid(rounded(rect(-17, -21, 21, 6), 2), UMBER, 1.4, 1.6)
    seams = strokes(1.3, "14,2 11,7 11,13", "-15,2 -8,5 -6,13")
    return (solid(upper, TIMBER, 3, 2) + seams + laces + cuff + solid(sole, RUBBER, 1.4, 1.8)).at(0, 0, 1, -8)


def spring() -> Art:
    petal = solid(blob("0,0! -7.6,-10 -5,-19! 0,-17! 5,-19! 7.6,-10"), PINK, 1.8, 1.7)
    leaves = leaf(26, 15).at(0, 0, 1, -128) + leaf(26, 15).at(0, 0, 1, 44)
    petals = stack(petal.at(0, 0, 1, angle) for angle in range(0, 360, 72))
    return leaves + petals + solid(oval(0, 0, 5), STRAW, 1.4, 1.4)


def autumn() -> Art:
    half = [(3, 13), (13, 15), (11, 10), (22, 1), (17, -1), (19, -10), (11, -8), (10, -12), (5, -6), (8, -17), (3, -15)]
    blade = poly([*half, (0, -23), *((-x, y) for x, y in reversed(half))])
    veins = strokes(1.6, "0,12 0,0 0,-15", "0,9 7,3 14,-4", "0,9 -7,3 -14,-4")
    return (inked(tube("0,10 0,17 2,22", 2.4), UMBER.base, 1.5) + solid(blade, ORANGE, 2.2, 1.9) + veins).at(
        0, 0, 1, 20
    )


def winter() -> Art:
    spoke = fill(union(tube("0,0 0,-21", 3.8), tube("-6,-17 0,-11.6! 6,-17", 3.2)), INK)
    flake = stack(spoke.at(0, 0, 1, angle) for angle in range(0, 360, 60)).silhouette()
    heart = poly([polar(6.4, angle) for angle in range(30, 390, 60)])
    return solid(flake, WATER, 1.1, 1.9) + inked(heart, PAPER, 1.2)


def stores() -> dict[str, Art]:
    picked = (produce.carrot, produce.beans, produce.chilli, produce.pumpkin, produce.kale, produce.garlic)
    drawn = {draw.__name__: draw() for draw in (*picked, salvage, egg, mushroom, lunchbox, grain)}
    return drawn | {
        "fish": fish.carp().at(0, 0, 1, -28),
        "hammer": pieces.hammer().at(0, 0, 1, 38, True),
        "run": boot(),
    }


def seasons() -> dict[str, Art]:
    return {"spring": spring(), "summer": icons.sun(), "autumn": autumn(), "winter": winter()}
