"""The upper floor: parlour, bunkroom and tackle room."""

from art.hud.drawing import Art, fill, stack
from art.hud.palette import (
    BONE,
    BRAIN,
    BRASS,
    DUST,
    FLAME,
    GOWN,
    GUNMETAL,
    INK,
    PAPER,
    PAPER_SHADE,
    SKIN,
    STEEL,
    TEAL,
    TEAL_SHADE,
    UMBER,
    VEIN,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    Tone,
)
from art.hud.shapes import blob, jagged, oval, poly, rect, rounded, tube, union
from art.safehouse.page import props
from art.safehouse.page.colours import GLOW, LAKE, LEAF, LILAC, OAK, PINE, PLUM, STRAW
from art.safehouse.page.pen import box, bricks, cord, curves, dots, flat, lines, pool, thing, wire
from art.safehouse.page.room import room


def fireplace() -> Art:
    hearth = blob("-14,0! -14,-14 0,-22 14,-14 14,0!")
    fire = blob("-9,-3! -10,-9 -7,-15! -4,-11! 0,-21! 4,-12! 7,-16! 10,-9 9,-3!")
    return stack(
        [
            box(-22, -26, 44, 26, BONE) + fill(bricks(-22, -26, 44, 26, 9, 6), PAPER_SHADE),
            flat(hearth, INK),
            fill(fire, FLAME.shade) + fill(fire, FLAME.base).at(0, -0.5, 0.75) + fill(fire, YELLOW).at(0, -1.5, 0.45),
            flat(tube("-9,-1 8,-4", 3, 3), UMBER.base) + flat(tube("9,-1 -6,-4", 3, 3), OAK.base),
            box(-25, -30, 50, 3.5, OAK),
            flat(poly("-23,0 23,0 26,3 -26,3"), DUST.shade),
        ]
    )


def armchair() -> Art:
    return stack(
        [
            fill(union(rect(-14, -4, 3.5, 4), rect(10.5, -4, 3.5, 4)), INK),
            thing(blob("-12,-10! -14,-28 -9,-35 0,-36.5 9,-35 14,-28 12,-10!"), VEIN, 3),
            dots(0.9, TEAL_SHADE, "-6,-29 0,-30 6,-29 -3,-24 3,-24"),
            flat(blob("-7,-23! 0,-22.5 5,-24! 5,-19 7,-14! 0,-14 -6,-13! -5.6,-18"), FLAME.base),
            box(-13, -9, 26, 5, VEIN) + box(-10, -14, 20, 5, VEIN, 2),
            *(thing(union(oval(x, -18, 4.2), rect(x - 2.6, -18, 5.2, 14)), VEIN, 1.5) for x in (-13.5, 13.5)),
        ]
    )


def gramophone() -> Art:
    return stack(
        [
            lines("-6,-14 -8,0", "6,-14 8,0", "-7,-5 7,-5", width=2),
            box(-8, -20, 16, 6, OAK) + lines("-7,-22 5,-22", width=1.5),
            thing(blob("6,-21! 8,-28 4,-35 -1,-43! -8,-29! 2,-29 4,-26 3.6,-21!"), WOOD, 1),
            flat(oval(-4.5, -36, 3.6, 8, 28), YELLOW) + fill(oval(-3.6, -35.4, 1.4, 3.6, 28), WOOD.shade),
        ]
    )


def parlour() -> Art:
    stripes = union(*(rect(x, -90, 1, 90) for x in range(13, 160, 8)))
    wall = fill(pool(68, -14, 46, 44), PLUM.lit) + fill(stripes - oval(68, -14, 54, 52), PLUM.shade)
    wall += flat(rect(9, -20, 150, 20), UMBER.base) + flat(rect(9, -22, 150, 2), OAK.base)
    wall += fill(union(*(rect(x, -16, 13, 12) for x in range(12, 160, 17))), UMBER.shade)
    # Nails wait for the trophies and the frames, which hide them.
    wall += flat(union(*(oval(x, y, 0.8) for x in (30, 68, 106) for y in (-77, -53))), GLOW)
    clock = stack(
        [
            thing(poly("-7,24 -7,-5 -10,-5 0,-14 10,-5 7,-5 7,24 0,28"), OAK),
            flat(oval(0, 1, 5), PAPER) + lines("0,-3 0,1 2.5,2.5"),
            fill(rect(-4, 9, 8, 14), INK) + lines("0,9 1,18", colour=YELLOW) + dots(2.2, YELLOW, "1,19"),
        ]
    )
    logs = stack(
        flat(oval(x, y, 2.6), PINE.base) + dots(0.8, UMBER.base, [(x, y)]) for x, y in ((0, 0), (6, 0), (3, -5))
    )
    return room(
        "parlour",
        PLUM,
        OAK,
        "R",
        wall,
        [
            clock.at(141, -68),
            fireplace().at(72, 0),
            props.rug(32, 4.6, FLAME.base, TEAL_SHADE, GLOW, FLAME.base).at(76, 9),
            logs.at(101, 2),
            gramophone().at(120, 6, 0.86),
            armchair().at(28, 10),
        ],
    )


def bed(quilt: Tone, patch: str) -> Art:
    cover = blob("15,0! 14,-8 19,-11 36,-11.6 52,-10 56,-6 56,2! 36,3 15,2!")
    squares = union(*(rect(22 + i * 6, -12 + j * 5, 6, 5) for i in range(6) for j in range(3) if (i + j) % 2))
    return stack(
        [
            box(0, -1, 58, 5, OAK) + box(1, -6, 56, 5, BONE),
            thing(oval(9, -9, 7.4, 3.8, 14), BONE, 1.4),
            thing(cover, quilt, 1) + fill(squares & cover, patch),
            flat(rounded(rect(15, -11.5, 5, 14), 2), PAPER),
        ]
    )


def teddy() -> Art:
    fur = union(
        oval(0, -4, 4, 4.4), oval(0, -11, 4), oval(-3.6, -14.4, 1.7), oval(3.6, -14.4, 1.7), oval(0, -1, 6.4, 1.8)
    )
    return (
        flat(fur, OAK.base)
        + fill(union(oval(0, -9.6, 2, 1.5), oval(0, -3.6, 2, 2.4)), GLOW)
        + dots(0.7, INK, "-1.7,-12 1.7,-12 0,-10")
    )


def drawing(subject: Art) -> Art:
    """A child's, pinned to the wall."""
    return flat(rect(-6, -5, 12, 10), PAPER) + subject


def bunkroom() -> Art:
    sprigs = (
        poly([(x, y - 2), (x + 1.5, y), (x, y + 2), (x - 1.5, y)])
        for y in range(-80, 0, 10)
        for x in range(14 + y % 20 // 10 * 6, 130, 12)
    )
    wall = fill(pool(84, -44, 30, 30), LILAC.lit) + fill(union(*sprigs), LILAC.lit) + flat(rect(9, -4, 120, 4), PAPER)
    bulbs = zip((20, 31, 42, 53, 64), (-80, -77, -76, -77, -80), (YELLOW, BRAIN.base, WATER.base, YELLOW, BRAIN.base))
    cross = fill(union(rect(-1.5, -4.5, 3, 9), rect(-4.5, -1.5, 9, 3)), GOWN.shade)
    chest = lines("-4,-16 -4,-19 4,-19 4,-16", width=1.6) + box(-13, -16, 26, 16, BONE, 2) + cross.at(0, -8, 1.2)
    sun = fill(jagged(4.6, 8, 1, 0.55), FLAME.shade) + dots(1.8, YELLOW, "0,0")
    home = fill(rect(-3, -0.5, 6, 4), FLAME.base) + fill(poly("-4.6,0 0,-4 4.6,0"), TEAL)
    curtain = thing(blob("0,0! 8,0! 6,10 2,17! 4,26! -1,26!"), FLAME, 1)
    return room(
        "bunkroom",
        LILAC,
        PINE,
        "LR",
        wall,
        [
            curves("9,-86 42,-78 75,-86") + stack(flat(oval(x, y, 1.6, 2.1), colour) for x, y, colour in bulbs),
            props.window(rect(81, -77, 17, 18)) + curtain.at(76, -81) + curtain.at(103, -81, flip=True),
            box(76, -18, 20, 21, OAK)
            + lines("76,-11 96,-11", "76,-4 96,-4")
            + dots(1, GLOW, "86,-14.5 86,-7.5 86,-0.5"),
            props.lantern().at(87, -36),
            teddy().at(58, -55) + drawing(sun).at(34, -31, angle=-7) + drawing(home).at(53, -32, angle=6),
            bed(VEIN, PAPER).at(13, -45) + bed(FLAME, FLAME.shade).at(13, -10),
            *(box(x, -62, 3.5, 67, OAK) + flat(oval(x + 1.75, -64, 2.4), OAK.base) for x in (11, 69)),
            chest.at(57, 12),
            props.hatch().at(114, 8),
            props.ladder(102).at(114, 10),
        ],
    )


def waders() -> Art:
    """They hang from the origin."""
    legs = poly("-6,7 6,7 8,20 7,42 1.5,42 0,24 -1.5,42 -7,42 -8,20")
    return stack(
        [
            lines("-4,8 0,0 4,8", width=1.6),
            thing(legs, BRASS) + lines("-7.5,18 7.5,18", "-2.5,10.5 -2.5,14.5 2.5,14.5 2.5,10.5"),
            props.boot(LEAF).at(-4.6, 49, 0.85) + props.boot(LEAF).at(4.6, 49, 0.85, flip=True),
        ]
    )


def rod(height: float, bend: float, bob: str) -> Art:
    return stack(
        [
            flat(tube([(0, 0), (bend * 0.2, -height * 0.6), (bend, -height)], 1.8, 1.4, 0.4), PINE.base),
            flat(rect(-1.4, -14, 2.8, 14), UMBER.base)
            + flat(oval(-2.5, -22, 2.6), GUNMETAL.base)
            + lines("-2.5,-22 -6.5,-19"),
            lines([(bend, -height), (bend, 16 - height)], width=0.6, colour=WHITE),
            flat(oval(bend, 18 - height, 1.8, 2.6), bob),
        ]
    )


def tackle() -> Art:
    wall = fill(pool(44, -48, 30, 30), LAKE.lit) + lines(
        *([(9, y), (120, y)] for y in range(-75, 0, 11)), colour=LAKE.shade
    )
    swag = blob("72,-90! 128,-90! 128,-34! 112,-44 100,-62! 84,-70")
    mesh = wire(0.8, *([(x, -92), (x + k * 60, -32)] for x in range(12, 190, 7) for k in (-1, 1)))
    ring = oval(0, 0, 10) - oval(0, 0, 5)
    buoy = flat(ring, PAPER) + fill(ring & wire(6, "-9,-9 9,9", "9,-9 -9,9"), FLAME.shade)
    creel = (
        thing(poly("-8,-12 8,-12 10,0 -10,0"), STRAW)
        + fill(bricks(-8, -9, 17, 9, 5, 3), WOOD.shade)
        + box(-9, -14, 18, 2.5, OAK)
    )
    return room(
        "tackle",
        LAKE,
        OAK,
        "L",
        wall,
        [
            fill(mesh & swag, WATER.base) + fill(cord(1.8, "72,-90 84,-70 100,-62", "100,-62 112,-44 128,-34"), INK),
            flat(union(oval(80, -74, 2.6), oval(99, -62, 2.6), oval(114, -43, 2.6)), FLAME.base),
            thing(oval(27, -73, 15, 7.5), OAK) + props.fish(SKIN).at(27, -73, 0.95, -6),
            props.window(oval(60, -62, 14), WOOD) + fill(oval(66, -68, 3.6) - oval(64, -69, 3), GLOW),
            lines("9,-56 26,-56 26,-53", width=1.6) + props.lantern().at(26, -56),
            buoy.at(58, -30),
            waders().at(84, -58),
            rod(72, -9, YELLOW).at(102, -8, angle=-2) + rod(76, -6, BRAIN.base).at(109, -11, angle=5),
            props.barrel().at(107, 10),
            props.fish(STEEL).at(84, -4, 0.55, 70) + props.bucket().at(85, 11),
            creel.at(58, 9),
        ],
    )
