"""The ground floor: workshop, kitchen and scullery."""

from art.hud import weapons
from art.hud.drawing import Art, fill, stack
from art.hud.palette import (
    ACID,
    BONE,
    BRAIN,
    BRASS,
    DUST,
    FLAME,
    GINGER,
    GOWN,
    GUNMETAL,
    INK,
    PAPER,
    PAPER_SHADE,
    RED,
    ROSE,
    SKIN,
    STEEL,
    TEAL,
    TEAL_SHADE,
    UMBER,
    VEIN,
    VIOLET,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
)
from art.hud.shapes import blob, flicks, oval, poly, rect, rounded, tube, union
from art.safehouse.page import props
from art.safehouse.page.colours import AMBER, CLAY, GLOW, IRON, LEAF, OAK, PINE, SAGE, SLATE, SOIL, STRAW, TURF
from art.safehouse.page.pen import box, bricks, curves, dots, flat, lines, pool, thing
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


def herbs(colour: str) -> Art:
    """A bunch that hangs from the origin."""
    return (
        lines("0,0 0,4")
        + flat(poly("-1.5,2 1.5,2 1,5 5,13 2.5,12 2,17 0,14 -2.5,17 -3,12 -5,13 -1,5"), colour)
        + lines("-2,5 2,5")
    )


def seed_tray() -> Art:
    return stack(props.sprout(ACID).at(x, -4, 0.72) for x in (-5.5, 5.5)) + box(-10, -4, 20, 4, IRON)


def back_door() -> Art:
    return stack(
        [
            flat(rect(-14, -63, 28, 63), PAPER),
            flat(rect(-11, -60, 22, 60), GOWN.shade),
            props.window(rect(-6, -54, 12, 16), LEAF),
            lines("-4,-30 -4,0", "4,-30 4,0", colour=TEAL_SHADE),
            box(-15, -29, 30, 4, PINE) + flat(union(rect(-13, -31, 2, 8), rect(11, -31, 2, 8)), GUNMETAL.base),
            flat(oval(-7, -19, 1.3), YELLOW),
        ]
    )


def scullery() -> Art:
    wall = fill(pool(56, -58, 30, 26), SAGE.lit) + flat(rect(9, -28, 110, 28), PAPER)
    wall += fill(bricks(9, -28, 110, 28, 10, 7), PAPER_SHADE) + flat(rect(9, -30, 110, 2), GOWN.shade)
    petals = union(*(oval(0, 0, 7, 1.8, turn) for turn in range(0, 180, 30)))
    sunflower = (
        lines("0,-8 0,-22", width=1.5)
        + props.sprout().at(0, -7)
        + (flat(petals, YELLOW) + flat(oval(0, 0, 2.4), UMBER.base)).at(0, -24)
    )
    sack = thing(blob("-8,0! -9,-8 -6,-14! 6,-14! 9,-8 8,0!"), PINE) + flat(oval(0, -14, 6.5, 1.6), SOIL.base)
    return room(
        "scullery",
        SAGE,
        CLAY,
        "L",
        wall + back_door().at(103, 0),
        [
            lines("9,-81 46,-81")
            + herbs(VIOLET).at(17, -81)
            + herbs(LEAF.base).at(28, -81)
            + herbs(STRAW.shade).at(39, -81),
            props.pendant(4, LEAF).at(57, -88),
            props.shelf(48, -54, 38),
            props.jar(FLAME.base).at(53, -55) + props.jar(ROSE.shade, 7).at(63, -55),
            props.sprout(SKIN).at(78, -63, 1.2) + props.flowerpot().at(78, -55),
            props.shelf(90, -69, 27)
            + stack(props.jar(c, 7, 6).at(x, -70) for x, c in ((95, BRAIN.base), (103.5, YELLOW), (112, GINGER.base))),
            box(42, -18, 3.5, 24, OAK) + box(83, -18, 3.5, 24, OAK),
            sack.at(57, 5) + props.flowerpot().at(74, 5) + props.flowerpot().at(74, 1) + props.flowerpot().at(74, -3),
            (sunflower + props.flowerpot()).at(39, -24, 0.95),
            seed_tray().at(56, -24) + seed_tray().at(79, -24),
            box(34, -23, 56, 4.5, PINE),
            props.watering_can(VEIN).at(92, 12, 0.9),
            props.boot(BRASS).at(117, 9, 0.9) + props.boot(BRASS).at(113, 12, 0.9),
        ],
    )
