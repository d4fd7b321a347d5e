"""The workshop, where the guns are kept and mended."""

from art.hud import weapons
from art.hud.drawing import Art, fill, stack
from art.hud.palette import (
    BRASS,
    FLAME,
    GUNMETAL,
    INK,
    PAPER,
    RED,
    STEEL,
    TEAL,
    UMBER,
    WOOD,
    YELLOW,
)
from art.hud.shapes import blob, oval, poly, rect, rounded, union
from art.safehouse.page import props
from art.safehouse.page.colours import CLAY, GLOW, LEAF, OAK, PINE, SLATE
from art.safehouse.page.pen import box, bricks, flat, lines, pool, thing
from art.safehouse.page.room import room


def pegboard() -> Art:
    def hung(gun: Art, x: float, y: float, length: float) -> Art:
        left, _, right, _ = gun.bounds()
        small = gun.centred().at(x, y, length / (right - left)).recoloured({RED: TEAL})
        return fill(small.silhouette().buffer(0.5), INK) + small

    return stack(
        [
            box(14, -80, 76, 39, PINE),
            fill(union(*(rect(x, y, 1, 1) for x in range(17, 88, 5) for y in range(-77, -43, 5))), UMBER.base),
            hung(weapons.shotgun(), 52, -70, 60),
            hung(weapons.smg(), 35, -52, 32),
            hung(weapons.pistol(), 71, -52, 22),
        ]
    )


def vice() -> Art:
    fixed = poly("-9,0 -6,-3 -10,-5 -10,-9 -7,-14 -2,-14 -2,-10 -4,-10 -4,-7 1,-7 1,-3 4,0")
    sliding = poly("2,-14 6,-14 9,-10 9,-3 5,-3 5,-10 2,-10")
    return stack(
        [
            flat(rect(-6, -6.5, 20, 2), PAPER),
            thing(fixed, FLAME, 1.5),
            thing(sliding, FLAME, 1),
            flat(union(rect(13, -11, 1.2, 12), oval(13.6, -11, 1.3), oval(13.6, 1, 1.3)), PAPER),
        ]
    )


def workshop() -> Art:
    wall = fill(pool(100, -56, 30, 28), SLATE.lit) + fill(bricks(9, -28, 114, 28, 14, 7), SLATE.shade)
    saw = flat(poly("-3,0 3,0 3,22 0,22 -1.5,19 -0.5,17 -2.5,15 -1.5,12 -3.5,10 -2.5,7 -4,5"), STEEL.base) + flat(
        rounded(rect(-4, -8, 8, 8), 2) - rect(-1.5, -5.5, 3, 3), CLAY.base
    )
    hammer = flat(rect(-1, 0, 2, 17), PINE.base) + flat(poly("-5,-2 3,-2 6,2 2,1.5 -5,1.5"), GUNMETAL.base)
    can = (
        box(-7, -17, 14, 17, LEAF, 2)
        + lines("-4,-12 4,-3", "4,-12 -4,-3", "-1,-17 0,-20 5,-20 6,-17", width=1.3)
        + flat(rect(-6, -20, 3, 2), YELLOW)
    )
    return room(
        "workshop",
        SLATE,
        GUNMETAL,
        "R",
        wall,
        [
            pegboard(),
            props.pendant(11, BRASS).at(106, -88),
            saw.at(100, -52),
            hammer.at(114, -58),
            box(78, -18, 5, 24, OAK) + box(36, -3, 44, 3, OAK),
            can.at(66, -4, 0.7)
            + box(42, -13, 15, 9, BRASS)
            + lines("42,-10 57,-10", "47,-13 47,-15.5 52,-15.5 52,-13"),
            box(13, -18, 24, 24, OAK) + lines("13,-10 37,-10", "13,-2 37,-2"),
            fill(union(*(rect(22, y, 6, 1.5) for y in (-14.5, -7, 1))), GLOW),
            box(10, -23, 78, 5, PINE),
            vice().at(72, -24),
            *(flat(rect(x, -31, 2.5, 7), FLAME.base) + fill(rect(x, -26, 2.5, 2), WOOD.shade) for x in (42, 46, 50)),
            thing(blob("15,-24! 16,-29 21,-31 26,-29 27,-24!"), BRASS, 1)
            + lines("21,-31 21,-25", "13,-24.5 30,-24.5", width=1.2),
            props.crate(17, 11, LEAF).at(14, 13),
            flat(union(oval(68, 10, 2.4, 0.9, 20), oval(75, 11, 2.4, 0.9, -30)), YELLOW),
        ],
    )
