"""The radio room in the roof, drawn in the page's own coordinates."""

from art.hud.drawing import Art, fill, stack
from art.hud.palette import (
    ACID,
    BONE,
    CLOTH,
    DUST,
    FLAME,
    GOWN,
    GUNMETAL,
    INK,
    PAPER,
    SKIN,
    TEAL,
    UMBER,
    VEIN,
    VIOLET,
    WATER,
    WOOD,
    YELLOW,
)
from art.hud.shapes import blob, oval, poly, rect, union
from art.safehouse.page import props
from art.safehouse.page.colours import GLOW, IRON, LEAF, LOFT, OAK, PINE
from art.safehouse.page.layout import opening
from art.safehouse.page.pen import box, curves, dots, flat, lines, pool, thing
from art.safehouse.page.room import furnished


def radio() -> Art:
    return stack(
        [
            *(box(x, -38, 4, 8, FLAME, 1.9) for x in (2, 8)),
            box(-19, -32, 34, 13, GUNMETAL, 1.5),
            flat(rect(-16, -29.5, 15, 8), INK)
            + lines("-16,-25 -13,-25 -11,-29 -8,-22 -6,-27 -4,-25 -1,-25", colour=ACID.base),
            flat(rect(3, -29, 9, 6), PAPER) + lines("7,-23 10,-28"),
            box(-23, -18, 44, 18, VEIN, 2),
            flat(rect(-19, -15, 22, 5), GLOW)
            + lines(*([(x, -15), (x, -13)] for x in range(-17, 3, 3)), "-6,-15 -6,-10"),
            flat(union(oval(-16, -5, 2), oval(-8, -5, 2), oval(0, -5, 2)), PAPER),
            flat(oval(12, -9, 5.5), PINE.base) + lines("8,-12 16,-12", "7,-9 17,-9", "8,-6 16,-6"),
            lines("28,0 28,-10", "24,-0.5 32,-0.5", width=1.6) + box(25, -17, 6, 8, DUST, 2.6) + lines("25,-13 31,-13"),
        ]
    )


def chart() -> Art:
    sheet = rect(-22, -15, 44, 30)
    land = blob("-24,-17 4,-17 9,-9 17,-6 14,3 20,12 6,17 -4,9 -14,12 -24,6") & sheet
    return stack(
        [
            thing(sheet.buffer(1.5, join_style="mitre"), BONE, 1),
            fill(sheet, WATER.base) + fill(land.buffer(0.8) & sheet, GOWN.shade) + fill(land, SKIN.base),
            curves("-8,-15 -10,-7 -4,-1 -6,9", colour=WATER.shade, width=1.4),
            lines("-16,3 -3,-9 9,-1 9,10", colour=INK, width=0.8),
            flat(union(*(oval(x, y, 1.5) for x, y in ((-16, 3), (-3, -9), (9, -1), (9, 10)))), YELLOW),
        ]
    )


def telescope() -> Art:
    barrel = box(4, -1.5, 9, 3, WOOD) + box(-8, -2.5, 13, 5, CLOTH) + box(-12, -3.5, 4, 7, WOOD)
    return lines("-7,0 0,-19 7,0", "0,-19 1,1", width=1.6) + barrel.at(0, -21, angle=28)


def attic() -> Art:
    hole = opening("attic")
    wall, floor = hole & rect(-300, -160, 260, 99), rect(-300, -61, 260, 14)
    trunk = (
        thing(blob("-12,0! -12,-10 -8,-15 8,-15 12,-10 12,0!"), LEAF)
        + lines("-12,-9 12,-9", "-7,-15 -7,0", "7,-15 7,0")
        + flat(rect(-1.5, -10, 3, 4), YELLOW)
    )
    furniture = (
        props.pendant(14, VEIN).at(-182, -146),
        chart().at(-136, -104, angle=3),
        (flat(rect(-5, -6, 10, 12), PAPER) + lines("-3,-2 3,-2", "-3,1 3,1", "-3,3.5 1,3.5", width=0.7)).at(
            -102, -92, angle=-10
        ),
        box(-238, -74, 3.5, 18, OAK)
        + box(-186, -74, 20, 18, OAK)
        + lines("-186,-65 -166,-65")
        + dots(1, GLOW, "-176,-69 -176,-61"),
        curves("-214,-74 -216,-70 -222,-69", "-204,-74 -201,-62 -212,-57 -218,-62"),
        box(-229, -66, 14, 9, IRON) + fill(poly("-221,-65 -225,-61 -222,-61 -223,-58 -219,-62 -222,-62"), YELLOW),
        box(-241, -78, 78, 4, PINE),
        radio().at(-210, -79),
        props.mug(PAPER).at(-170, -79),
        telescope().at(-256, -55),
        props.hatch().at(-112, -55) + props.ladder(15).at(-112, -51),
        trunk.at(-84, -55) + props.books(VIOLET, FLAME.base, TEAL).at(-92, -71),
    )
    return stack(
        [
            fill(hole.buffer(2), LOFT.base),
            fill(pool(-184, -104, 46, 36), LOFT.lit),
            lines(*([(x, -150), (x, -61)] for x in range(-277, -60, 14)), colour=OAK.base),
            flat(hole.buffer(2) - hole.buffer(-5, join_style="mitre") - floor, UMBER.base),
            flat(floor, OAK.base) + fill(rect(-300, -61, 260, 3), OAK.shade),
            lines(*([(x, -61), (x + (x + 172) * 0.12, -49)] for x in range(-277, -60, 14)), colour=OAK.shade),
            furnished(wall, LOFT, floor, furniture),
        ]
    ).clipped(hole.buffer(1, join_style="mitre"))
