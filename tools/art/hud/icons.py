"""Last Stand's small signs and buttons. Each is about 24 dp across."""

from shapely import affinity

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    BLOOD,
    BONE,
    BRASS,
    CHARGE,
    FLAME,
    GINGER,
    GUNMETAL,
    INK,
    PAPER,
    SMOKE,
    STEEL,
    VEIN,
    WATER,
    WHITE,
    YELLOW,
    Tone,
)
from art.hud.pieces import hammer
from art.hud.shapes import blob, flicks, oval, polar, poly, rect, ribbon, rounded, union


def scrap() -> Art:
    threads = union(*(poly([(-2.8, y), (2.8, y - 1.2), (2.8, y - 0.2), (-2.8, y + 1)]) for y in (-2, 1, 4, 7)))
    bolt = solid(rect(-2.8, -8, 5.6, 18), STEEL, 1.4, 1.4) + fill(threads, INK)
    bolt += solid(rounded(rect(-5.6, -11, 11.2, 4.8), 1), GUNMETAL, 1.2, 1.4)
    nut = solid(poly([polar(8, a) for a in range(10, 370, 60)]), GINGER, 1.6, 1.5)
    nut += fill(flicks(1.4, "-6,-1.6 -4.4,-4 -1.6,-6"), FLAME.base) + fill(oval(0, 0, 3.6), INK)
    return bolt.at(4.6, -1, 1, 28) + nut.at(-5, 4)


def house() -> Art:
    layers = [
        solid(rect(4.6, -10, 3.4, 7), GINGER, 0.8, 1.3),
        solid(poly("-8.4,10 -8.4,-2 0,-9 8.4,-2 8.4,10"), BONE, 1.4, 1.5),
        solid(poly("-12,-1 0,-12 12,-1 9.8,1.4 0,-7.4 -9.8,1.4"), VEIN, 0.8, 1.4),
        fill(rect(-5.6, 2, 4.8, 8.4), INK),
        inked(rect(2, 2, 3.8, 3.8), YELLOW, 1.1),
    ]
    return stack(layers)


def house_lost() -> Art:
    blaze = blob("-8,4! -11,-3 -8.6,-10! -5,-6! -3,-10 1,-15! 4,-7! 9,-12! 11,-4 8,4!")
    layers = [
        solid(blaze, Tone(FLAME.shade, BLOOD.base), 1.6, 1.4),
        fill(blaze.buffer(-2.4), YELLOW),
        solid(poly("-9,10 -9,-1 -3,-5 -2,0 1,-2 2.4,3 6,0 9,2.4 9,10"), SMOKE, 1.2, 1.4),
        inked(poly("-12.6,0 -3,-8 -3,-5.6 -1.4,-5 -10.6,2.4"), GUNMETAL.base, 1.3),
        fill(union(rect(-6, 3.4, 4, 6.6), rect(3, 5, 3.2, 3)), FLAME.base),
    ]
    return stack(layers)


def sun() -> Art:
    rays = poly([polar(12.6 if i % 2 else 8, i * 22.5 + 22.5) for i in range(16)])
    disc = solid(oval(0, 0, 6.4), BRASS, 1.3, 1.1)
    return inked(rays, FLAME.shade, 1.3) + disc + fill(flicks(1.4, "-4.4,0 -3.2,-3 0,-4.4"), WHITE)


def moon() -> Art:
    star = poly([polar(1.6 if i % 2 else 4.4, i * 45) for i in range(8)])
    crescent = solid(oval(0, 0, 11) - oval(5.6, -4, 9), Tone(PAPER, WATER.shade), 1.5, 1.5)
    craters = fill(union(oval(-7, 1, 1.5), oval(-3.4, 6, 1.1)), BONE.shade)
    return crescent + craters + inked(star, YELLOW, 1.1).at(6, -4.6)


def rank() -> Art:
    return solid(poly("-5,0 0,-3.8 5,0 5,3.6 0,-0.2 -5,3.6"), BRASS, 0.8, 1.1)


def turn() -> Art:
    arc = ribbon([polar(8, a) for a in range(-170, -55, 16)], 3, 4.2)
    arrow = union(arc, poly([polar(2.8, -80), polar(13, -78), polar(9.6, -26)]))
    return solid(union(arrow, affinity.rotate(arrow, 180, origin=(0, 0))), CHARGE, 0.9, 1.4).at(0, 0, angle=35)


def sell() -> Art:
    layers = [
        solid(poly("-7.6,-5 7.6,-5 6,11 -6,11"), STEEL, 2, 1.5),
        fill(union(*(ribbon([(x, -2), (x * 0.84, 8.6)], 1.4) for x in (-3.8, 0, 3.8))), INK),
        solid(union(rect(-9.6, -1.6, 19.2, 3.2), rect(-3, -4.2, 6, 3)), GUNMETAL, 0.8, 1.4).at(0, -8, 1, -9),
    ]
    return stack(layers)


def mend() -> Art:
    return hammer().at(0, 0, 1, -38)
