"""The scullery, where seeds are started."""

from art.hud.drawing import Art, fill, stack
from art.hud.palette import (
    ACID,
    BRAIN,
    BRASS,
    FLAME,
    GINGER,
    GOWN,
    GUNMETAL,
    PAPER,
    PAPER_SHADE,
    ROSE,
    SKIN,
    TEAL_SHADE,
    UMBER,
    VEIN,
    VIOLET,
    YELLOW,
)
from art.hud.shapes import blob, oval, poly, rect, union
from art.safehouse.page import props
from art.safehouse.page.colours import CLAY, IRON, LEAF, OAK, PINE, SAGE, SOIL, STRAW
from art.safehouse.page.pen import box, bricks, flat, lines, pool, thing
from art.safehouse.page.room import room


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
