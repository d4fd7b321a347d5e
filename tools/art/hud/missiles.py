"""What is thrown, seen as it comes at the player. Each is centred, 96 units across unless it says otherwise."""

from art.hud import weapons
from art.hud.bile import blister
from art.hud.blood import gobbet, jet
from art.hud.drawing import Art, fill, stack, within
from art.hud.elements import billow
from art.hud.fire import flame
from art.hud.inking import inked, shaded, solid, sticker
from art.hud.palette import (
    ACID,
    BILE,
    BLOOD,
    BRASS,
    CLOTH,
    DUST,
    FLAME,
    GUNMETAL,
    INK,
    PAPER,
    RED,
    RUBBER,
    STEEL,
    VIOLET,
    VIOLET_SHADE,
    WHITE,
    YELLOW,
)
from art.hud.shapes import blob, bolt, flicks, moved, oval, polar, poly, ribbon, splat, union, webbed

# A raven's left wing, raised and then lowered: its outline, and the lines between its long feathers.
WINGS = (
    (
        "-6,-4! -15,-22 -27,-34 -42,-42! -37,-30! -45,-29! -37,-20! -44,-16! -34,-10! -39,-4! -28,-2! -30,5! -8,14!",
        ("-15,-13 -25,-24 -36,-30", "-15,-7 -26,-15 -36,-20", "-15,-1 -24,-7 -33,-10", "-14,4 -21,1 -28,-2"),
    ),
    (
        "-6,-6! -21,-13 -35,-3 -45,20! -38,16! -40,33! -32,23! -31,38! -25,24! -21,33! -18,19! -8,16!",
        ("-24,-6 -33,4 -38,16", "-21,-2 -28,9 -32,23", "-18,2 -23,12 -25,24", "-15,5 -17,12 -18,19"),
    ),
)


def gob() -> Art:
    ropes = (jet(a, 14, r, 22, 8, 8) for a, r in ((-150, 42), (-85, 40), (-25, 43), (40, 38), (95, 44), (150, 39)))
    loose = (gobbet(a, 42, 5) for a in (-115, -52, 12, 186))
    mass = union(webbed(union(billow(0, 0, 32, 5), *ropes), 3), *loose)
    glow = fill(billow(-2, -2, 21, 3), BILE.base) + fill(billow(-4, -4, 12, 7), WHITE)
    blisters = blister(15, 12, 7, ACID) + blister(-15, 15, 4.4, ACID) + blister(17, -13, 4, ACID)
    return within(sticker(solid(mass, ACID, 4.5, 4) + glow + blisters, 1.6, BILE.base), 96)


def syringe() -> Art:
    """Foreshortened, its needle nearest."""
    barrel = union(oval(0, -18, 10, 6), oval(0, 12, 17, 12)).convex_hull
    dose = union(oval(0, -8, 10, 6), oval(0, 12, 14.6, 10)).convex_hull
    layers = [
        solid(ribbon("0,-22 0,-40", 8, 6), GUNMETAL, 2, 3.4),
        solid(oval(0, -42, 11, 4.6), STEEL, 2, 3.4),
        solid(oval(0, -20, 22, 7), STEEL, 3, 3.6),
        solid(barrel, STEEL, 4, 4),
        shaded(dose, BLOOD, 5),
        fill(flicks(1.8, "2,-10 7,-11 11,-13", "3,-4 8,-5 12,-7", "3,2 9,1 14,-2"), INK),
        fill(flicks(4, "-6,-17 -8,-6 -11,7"), WHITE),
        solid(oval(0, 16, 13, 10), STEEL, 3, 2.4),
        solid(oval(0, 19, 7, 5.6), BRASS, 2, 2),
        solid(poly("-2.4,19 2.4,19 2.4,46 -2.4,62"), STEEL, 2, 3),
        inked(blob("6,52! 14,52 17,58 10,61"), RED, 2.2),
    ]
    return within(sticker(stack(layers).at(0, 0, angle=36).centred(), 2), 96)


def tyre() -> Art:
    face, back = oval(-7, 0, 29, 39), oval(9, 0, 29, 39)
    whole = union(face, back).convex_hull
    rim = [polar(1, a) for a in range(-78, 80, 13)]
    tread = union(*(bolt([(x * 29 - 6, y * 39), (x * 29 + 2, y * 39 + 4), (x * 29 + 12, y * 39)], 5) for x, y in rim))
    layers = [
        inked(whole, GUNMETAL.shade, 4),
        fill(tread & whole, INK),
        solid(face, RUBBER, 5, 2),
        fill(oval(-8, 0, 21, 29), PAPER),
        fill(flicks(3, "-32,-6 -27,-24 -14,-35"), DUST.base),
        solid(oval(-8, 0, 16, 23), GUNMETAL, 4, 2.4),
        fill(union(*(oval(x * 10 - 8, y * 15, 2.6, 3.6) for x, y in (polar(1, a) for a in range(10, 370, 72)))), INK),
        solid(oval(-9, 0, 5, 7), STEEL, 2, 1.8),
        fill(moved(splat(12, 5, 9, 1.9), 23, 17) & whole, RED),
    ]
    return within(sticker(stack(layers).at(0, 0, angle=-16).centred(), 2), 96)


def raven(frame: int) -> Art:
    """Head on. Both frames share one scale."""
    edge, quills = WINGS[frame]
    half = stack(
        [
            inked(blob(edge), VIOLET_SHADE, 2.6) + shaded(blob(edge), CLOTH, 7) + fill(flicks(2.2, *quills), INK),
            inked(flicks(3, "-6,22 -9,30 -14,34", "-7,24 -8,31 -8,37", "-7,24 -5,30 -3,35"), FLAME.base, 1.4),
        ]
    )
    ruff = blob(
        "0,-21! 3,-15! 9,-18! 10,-12 15,-3 14,6! 17,12! 12,13! 9,24! 0,27 "
        "-9,24! -12,13! -17,12! -14,6! -15,-3 -10,-12 -9,-18! -3,-15!"
    )
    eye = fill(blob("-14,-10! -2,-3! -7,1 -12,-2"), FLAME.shade) + fill(blob("-12,-7.6! -4,-3! -7,-0.6 -11,-3"), YELLOW)
    bird = [
        half,
        half.at(0, 0, flip=True),
        inked(ruff, INK, 2),
        fill(flicks(2, "-8,-13 0,-14 8,-13"), VIOLET),
        eye,
        eye.at(0, 0, flip=True),
        inked(poly("-7,5 7,5 0,23"), GUNMETAL.base, 1.2),
        fill(poly("-5,6 5,6 0,19"), RED),
        solid(poly("0,-3 7.5,4 0,13 -7.5,4"), DUST, 2.6, 1.4),
    ]
    return sticker(stack(bird).at(-0.4, (3, -3)[frame], 0.92), 1.8)


def bottle() -> Art:
    """64 units across."""
    return within((flame(40, 48, 4, 3).at(20, -26, angle=-8) + weapons.unlit_bottle().at(0, 0, 1, 32)).centred(), 64)
