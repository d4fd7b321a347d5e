"""The kitchen, which is the one room lit from the start."""

from art.hud.drawing import Art, fill, stack
from art.hud.palette import (
    BONE,
    DUST,
    FLAME,
    GUNMETAL,
    INK,
    PAPER,
    PAPER_SHADE,
    TEAL,
    TEAL_SHADE,
    UMBER,
    VEIN,
    VIOLET,
    WATER,
    WHITE,
    YELLOW,
)
from art.hud.shapes import blob, flicks, oval, poly, rect, rounded, tube, union
from art.safehouse.page import props
from art.safehouse.page.colours import AMBER, CLAY, GLOW, IRON, OAK, PINE, SLATE, TURF
from art.safehouse.page.pen import box, bricks, curves, dots, flat, lines, pool, thing
from art.safehouse.page.room import room


def cooker() -> Art:
    kettle = stack(
        [
            curves("-4,-8 -3,-13 3,-13 4,-8", width=1.5),
            flat(poly("4,-2 10,-9 8,-9 3,-6"), TEAL),
            thing(blob("-6,0! -5.5,-6 0,-9 5.5,-6 6,0!"), VEIN),
            fill(flicks(2.4, "10,-11 13,-15 10,-19 13,-25"), WHITE),
        ]
    )
    return stack(
        [
            box(-14, -92, 8, 62, IRON) + box(-15, -58, 10, 2, GUNMETAL),
            fill(union(poly("-18,-4 -12,-4 -18,1"), poly("18,-4 12,-4 18,1")).buffer(1), INK),
            box(-19, -28, 38, 24, IRON),
            flat(rounded(rect(-15, -23, 14, 12), 2), FLAME.shade),
            fill(poly("-14,-11 -13,-18 -10.5,-15 -8,-22 -6,-15 -3,-19 -2,-11"), YELLOW),
            lines("-10.5,-23 -10.5,-11", "-5.5,-23 -5.5,-11"),
            flat(rounded(rect(3, -23, 12, 15), 1.5), PAPER) + dots(2, INK, "9,-17") + dots(1, YELLOW, "9,-17"),
            box(-21, -31, 42, 3, GUNMETAL),
            kettle.at(6, -32),
        ]
    )


def table() -> Art:
    cloth = poly("-21,-24 21,-24 24,-13 -24,-13")
    across, down = (
        union(rect(-30, -22, 60, 3), rect(-30, -16, 60, 3)),
        union(*(rect(x, -30, 3, 20) for x in range(-23, 24, 6))),
    )
    return stack(
        [
            box(-18, -14, 3.5, 14, OAK) + box(14.5, -14, 3.5, 14, OAK),
            thing(cloth, BONE, 0.1) + fill(union(across, down) & cloth, SLATE.lit) + fill(across & down & cloth, TEAL),
            thing(blob("-17,-25! -16,-30 -9,-32 -3,-30 -2,-25!"), OAK, 1.5),
            lines("-13,-30.5 -12,-27.5", "-9.5,-31 -8.5,-28", "-6,-30.5 -5,-27.5", colour=GLOW),
            props.mug(PAPER).at(4, -25) + props.mug(VIOLET).at(14, -25),
        ]
    )


def cat() -> Art:
    """Asleep."""
    head = union(oval(-8, -4.5, 5.2, 4.4), poly("-13,-6 -12.6,-12 -8,-8"), poly("-8,-8 -4,-12 -3,-5"))
    return stack(
        [
            thing(blob("-8,0! -5,-8 3,-11 10,-7 10,0!"), DUST),
            fill(flicks(2, "0,-11 1,-8 0,-5", "4,-11 5,-8 4,-5", "8,-9 8.6,-7 8,-4"), IRON.base),
            flat(tube("10,-2 7,0.5 -1,0.5", 3, 3), DUST.base),
            flat(head, DUST.base) + fill(oval(-8, -2, 3, 1.8), PAPER),
            curves("-12,-5.4 -10.6,-4.4 -9.2,-5.4", "-6.8,-5.4 -5.4,-4.4 -4,-5.4", width=0.8) + dots(0.7, INK, "-8,-3"),
        ]
    )


def pantry() -> Art:
    """Bare: the game stocks it."""
    lace = union(*(oval(x, -51, 2.5) for x in range(88, 140, 5)))
    return stack(
        [
            box(86, -77, 54, 24, VEIN) + flat(rect(89, -74, 48, 20), TEAL_SHADE),
            lines(*([(x, -74), (x, -54)] for x in range(95, 137, 6)), "89,-73 137,-73", colour=TURF.base),
            thing(blob("84,-77! 84,-80! 102,-80 113,-84 124,-80 142,-80! 142,-77!"), VEIN, 1),
            flat(lace, PAPER) + box(84, -54, 58, 3, VEIN),
        ]
    )


def tally() -> Art:
    """The nights so far, scratched on the wall."""
    five = lines(*([(x, 0), (x + 0.4, 7)] for x in (0, 2.4, 4.8, 7.2)), "-1.5,5.5 9,1.5", width=0.9, colour=UMBER.base)
    return five + five.at(13, 0.5) + lines("26,0 26.4,7", "28.5,0 28.6,7", width=0.9, colour=UMBER.base)


def kitchen() -> Art:
    wall = stack(
        [
            fill(pool(74, -54, 38, 34, 0.42), AMBER.lit),
            flat(rect(54, -22, 110, 22), CLAY.base)
            + lines(*([(x, -22), (x, 0)] for x in range(60, 160, 6)), colour=UMBER.base),
            flat(rect(54, -24, 110, 2), PAPER) + tally().at(105, -34),
            flat(rect(9, -90, 45, 90), OAK.base) + fill(bricks(9, -84, 45, 84, 11, 6), OAK.shade),
        ]
    )
    pan = (
        lines("0,0 0,8", width=2.2) + flat(oval(0, 12, 5), CLAY.base) + fill(oval(0, 12, 3.4) - oval(1, 13, 3.4), GLOW)
    )
    stool = lines("-4,-11 -6,0", "4,-11 6,0", "-5,-4 5,-4", width=2) + box(-6, -13, 12, 2.5, PINE)
    return room(
        "kitchen",
        AMBER,
        OAK,
        "LR",
        wall,
        [
            lines("28,-79 53,-79", width=1.5) + pan.at(34, -79) + pan.at(47, -79, 0.8),
            cooker().at(33, 5),
            pantry(),
            *(
                props.mug(colour).at(x, -40.5, angle=25)
                for x, colour in ((95, TEAL), (107, PAPER), (119, WATER.shade), (131, VIOLET))
            ),
            props.rug(36, 5, TEAL_SHADE, PAPER_SHADE, TEAL_SHADE, TEAL).at(80, 8),
            table().at(82, 7),
            stool.at(62, 11),
            props.ladder(96).at(148, 6),
            cat().at(36, 12),
        ],
    )
