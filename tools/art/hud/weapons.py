"""Side views of the weapons (about 110 units wide, centred) and their rounds (dp)."""

from collections.abc import Callable

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.fire import flame
from art.hud.inking import inked, shaded, solid
from art.hud.palette import (
    ACID,
    BLOOD,
    BONE,
    BRASS,
    CHARGE,
    FLAME,
    GUNMETAL,
    INK,
    PAPER,
    RED,
    SLIME,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Tone,
)
from art.hud.shapes import blob, drip, flicks, oval, poly, rect, ribbon, rounded, union


def piece(shape: Shape, tone: Tone) -> Art:
    return solid(rounded(shape, 0.8), tone, 3, 2.8)


def ribs(x: float, y: float, count: int, height: float, gap: float = 4) -> Art:
    return fill(
        union(*(ribbon([(x + i * gap + 1, y), (x + i * gap, y + height)], 1.7, 1.5) for i in range(count))), INK
    )


def trigger(x: float, y: float) -> Art:
    return fill(union(ribbon("-2,13 9,13 15,9 16,0", 3.6, 3.6), ribbon("5,0 5,5 8,9", 4, 1.4)), INK).at(x, y)


def pistol() -> Art:
    return stack(
        [
            trigger(34, 22),
            piece(poly("6,1 13,5 12,12 5,8"), GUNMETAL),
            piece(rect(84, 7, 9, 8), GUNMETAL),
            piece(poly("8,16 84,16 82,25 38,25 32,58 8,57 16,29 7,24"), GUNMETAL),
            piece(poly("20,29 32,29 28,52 14,52"), WOOD),
            fill(union(rect(15, -2, 6, 6), poly("78,3 81,-2 86,-2 86,3")), INK),
            piece(poly("11,3 88,3 88,18 9,18"), STEEL),
            ribs(16, 6, 4, 10),
            fill(union(rect(44, 4, 15, 5), oval(23, 40, 1.8)), INK),
        ]
    ).centred()


def shotgun() -> Art:
    return stack(
        [
            trigger(32, 19),
            piece(rect(60, 12, 48, 7), GUNMETAL),
            fill(poly("108,3 111,-2 114,3"), INK),
            piece(rect(56, 3, 60, 8), STEEL),
            piece(blob("31,6! 31,21! 22,24 16,27! -3,38! -7,16! 14,12! 19,13"), WOOD),
            piece(poly("-10,16 -5,15 -1,38 -6,39"), GUNMETAL),
            piece(poly("28,6 34,2 62,2 62,21 28,21"), STEEL),
            fill(rounded(rect(41, 7, 16, 5.5), 2), INK),
            fill(rect(43, 8.4, 9, 2.8), RED),
            piece(rounded(rect(69, 11, 29, 13), 3), WOOD),
            ribs(74, 13, 5, 9, 4.6),
            fill(oval(34, 15, 1.5), INK),
        ]
    ).centred()


def smg() -> Art:
    return stack(
        [
            fill(ribbon("16,9 -6,9! -6,28", 5, 5), INK),
            trigger(33, 23),
            piece(rect(88, 9, 17, 7), GUNMETAL),
            piece(blob("55,22! 67,22! 69,42 75,58! 63,62! 57,44"), GUNMETAL),
            ribs(60, 30, 2, 14),
            piece(poly("21,22 36,22 31,50 15,48"), WOOD),
            fill(union(rect(17, -3, 7, 7), poly("80,4 83,-4 87,-4 88,4"), rect(44, -2, 9, 6)), INK),
            piece(poly("11,3 91,3 91,20 72,20 70,25 11,25"), STEEL),
            fill(union(*(oval(x, 11, 2.3) for x in (68, 76, 84)), rect(34, 8, 22, 4), oval(19, 16, 1.6)), INK),
        ]
    ).centred()


def railgun() -> Art:
    return stack(
        [
            trigger(29, 24),
            piece(poly("19,22 32,22 27,47 13,45"), GUNMETAL),
            piece(poly("-8,8 16,6 16,23 4,24 -2,34 -8,34"), GUNMETAL),
            inked(rect(54, 10, 50, 7), TEAL, 2),
            piece(poly("52,2 106,2 117,8 52,8"), STEEL),
            piece(poly("52,19 117,19 106,25 52,25"), STEEL),
            *(piece(rounded(rect(x, -2, 6.5, 31), 2.5), BRASS) for x in (62, 74, 86)),
            piece(rect(24, -9, 24, 7), GUNMETAL),
            piece(poly("10,6 18,0 56,0 56,26 10,26"), STEEL),
            inked(oval(38, 13, 6.5), TEAL, 2.2),
            fill(oval(36, 11, 2), PAPER),
            ribs(17, 8, 3, 11),
        ]
    ).centred()


def acid() -> Art:
    """A garden sprayer with a pistol's grip."""
    tank = rounded(rect(14, -19, 46, 23), 9)
    bubbles = union(oval(28, -5, 2.6), oval(37, -9, 1.6), oval(47, -4, 2), oval(52, -10, 1.3))
    return stack(
        [
            fill(ribbon("15,-8 3,-5 -1,10 3,26 14,36", 5.6, 5.6), INK),
            fill(ribbon("15,-8 3,-5 -1,10 3,26 14,36", 2.2, 2.2), ACID.shade),
            trigger(34, 17),
            piece(poly("19,16 37,16 31,44 12,43"), BRASS),
            ribs(20, 25, 2, 13, 5),
            piece(rect(64, 8, 32, 6), GUNMETAL),
            piece(poly("92,7 106,1 106,21 92,15"), BRASS),
            inked(drip(104, 23, 8, 4), ACID.base, 1.8),
            piece(rect(30, -25, 14, 6), BRASS),
            solid(tank, ACID, 5, 2.8),
            fill(union(bubbles, flicks(3.2, "19,-10 24,-15 42,-15")), WHITE),
            piece(poly("9,7 14,3 64,3 72,7 72,16 64,20 9,20"), STEEL),
            piece(rect(78, 5, 5, 12), STEEL),
            fill(
                union(oval(17, 11, 1.8), *(poly(f"{x},15 {x + 4},7 {x + 8},7 {x + 4},15") for x in (36, 44, 52))), INK
            ),
        ]
    ).centred()


def unlit_bottle() -> Art:
    """Upright, with its rag at (0, -36)."""
    glass = blob("-5,-33! 5,-33! 5.5,-19 14,-6 14.5,28! 11,32! -11,32! -14.5,28! -14,-6 -5.5,-19")
    label = glass & rect(-20, 5, 40, 18)
    return stack(
        [
            solid(glass, SLIME, 5, 2.8),
            shaded(glass.buffer(-1.6) & poly("-20,4 20,-14 20,40 -20,40"), FLAME, 4),
            solid(label, BONE, 4, 1.4),
            fill(blob("1,6.5! 2,12 6,16 0,21.5 -5,17 -4,12! -2,14!"), INK),
            fill(flicks(2.6, "-2,-27 -3,-17 -9,-7 -10,1"), PAPER),
            piece(rect(-6.5, -34, 13, 4.6), SLIME),
            solid(blob("-4,-34! -6,-41! 2,-43 10,-37 16,-22! 11,-24! 9,-18! 6,-31"), BONE, 2, 2.2),
        ]
    )


def molotov() -> Art:
    return (flame(36, 36, 4, 2.4).at(47, -4, angle=4) + unlit_bottle().at(0, 0, 1.2, 77)).centred()


WEAPONS: dict[str, Callable[[], Art]] = {w.__name__: w for w in (pistol, shotgun, smg, railgun, acid, molotov)}


def spent(shape: Shape) -> Art:
    """The outline left by a fired round."""
    return inked(shape, GUNMETAL.base, 1.2) + fill(shape.buffer(-0.9), INK)


def shell(loaded: bool) -> Art:
    hull, cap = rect(-4, -9, 8, 14), union(rect(-4, 4, 8, 4), rect(-5, 7, 10, 2))
    if not loaded:
        return spent(union(hull, cap))
    crimp = union(rect(-4, -6.6, 8, 0.8), *(rect(x, -9, 0.7, 2.6) for x in (-1.8, 1)))
    return (
        solid(hull, BLOOD, 2, 1.6)
        + solid(cap, BRASS, 1.2, 1.4)
        + fill(crimp, INK)
        + fill(rect(-2.6, -4.4, 1.1, 6), PAPER)
    )


def bullet(loaded: bool) -> Art:
    tip, case = blob("-2,-2! -1.7,-6 0,-9! 1.7,-6 2,-2!"), rect(-2.2, -2, 4.4, 12)
    return solid(tip, BONE, 1, 1.3) + solid(case, BRASS, 1.4, 1.3) if loaded else spent(union(tip, case))


def cell(loaded: bool) -> Art:
    """A railgun round: a charged tube between two steel caps, the size of a shell."""
    glass, caps = rect(-3.6, -6, 7.2, 12), union(rect(-4.6, -7.6, 9.2, 3), rect(-2, -9, 4, 2), rect(-4.6, 6, 9.2, 3))
    if not loaded:
        return spent(union(glass, caps))
    bolt = poly("1.6,-4 -2.4,1.4 -0.3,1.4 -1.4,5.4 2.4,-0.4 0.4,-0.4")
    return solid(glass, CHARGE, 1.6, 1.6) + fill(bolt, INK) + solid(caps, STEEL, 1, 1.3)


def vial(loaded: bool) -> Art:
    glass, cap = union(rect(-3.2, -6, 6.4, 12), oval(0, 6, 3.2)), rect(-4, -9, 8, 3.2)
    if not loaded:
        return spent(union(glass, cap))
    return solid(glass, ACID, 1.6, 1.5) + solid(cap, STEEL, 1, 1.3) + fill(rect(-2, -3.4, 1.1, 7), WHITE)


def bottle(loaded: bool) -> Art:
    glass = blob("-1.5,-4! 1.5,-4! 1.7,-1 4,1.6 4.2,9! -4.2,9! -4,1.6 -1.7,-1")
    rag = blob("0,-3.6 -2.6,-6 0.6,-10.4! 2.6,-6")
    if not loaded:
        return spent(union(glass, rag))
    return solid(glass, SLIME, 1.6, 1.5) + fill(rect(-4.1, 3.4, 8.2, 3.4), PAPER) + inked(rag, FLAME.base, 1)
