"""Side views of the four weapons (about 110 units wide, centred) and their rounds (dp)."""

from collections.abc import Callable

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    BLOOD,
    BONE,
    BRASS,
    CHARGE,
    GUNMETAL,
    INK,
    PAPER,
    RED,
    STEEL,
    TEAL,
    YELLOW_SHADE,
    Tone,
)
from art.hud.shapes import blob, oval, poly, rect, ribbon, rounded, union

WOOD = Tone(YELLOW_SHADE, "#8a5416")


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


WEAPONS: dict[str, Callable[[], Art]] = {w.__name__: w for w in (pistol, shotgun, smg, railgun)}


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
