"""The shell of the house. Its cut walls and floors are the page's gutters."""

import random

from art.hud import crows
from art.hud.drawing import Art, Shape, fill, stack
from art.hud.palette import (
    DUST,
    GOWN,
    GUNMETAL,
    INDIGO,
    INK,
    PAPER,
    SMOKE,
    TEAL_SHADE,
    UMBER,
    VEIN,
    VIOLET,
    VIOLET_SHADE,
    WATER,
    WOOD,
)
from art.hud.shapes import blob, curve, moved, oval, poly, rect, rounded, union
from art.safehouse.page import props
from art.safehouse.page.colours import CLAY, MOONLIT, OAK
from art.safehouse.page.layout import CHIMNEY, GABLE, ROOF, ROOMS, VERGE, opening
from art.safehouse.page.pen import box, bricks, curves, dots, flat, lines, thing, wire


def shingles() -> Art:
    rng, roof = random.Random(4), poly(ROOF)
    shown = roof - poly(GABLE)
    tints = (VIOLET, VIOLET, VIOLET, VIOLET_SHADE, MOONLIT.base)

    def slate(x: float, y: float) -> Art:
        shape = rounded(rect(x, y - 8, 13, 20 + rng.choice((0, 0, 1, 2))), 4)
        colour = rng.choice(tints)
        return (
            fill(union(shape.buffer(1), moved(shape, 0.5, 2.4)), INK) + fill(shape, colour)
            if shape.intersects(shown)
            else Art()
        )

    rows = [(x, y) for row, y in enumerate(range(-62, -140, -11)) for x in range(-424 + row % 2 * 7, 70, 14)]
    return stack(
        [
            fill(roof.buffer(3, join_style="mitre"), INK),
            stack(slate(x, y) for x, y in rows).clipped(roof),
            fill(moved(poly(GABLE).buffer(13), -12, 5) & roof, INK),
            fill(poly("-331,-126 -300,-102 -310,-95 -341,-95 -339,-126"), INK),
            lines("13,-126 64,-51", width=1.6, colour=DUST.shade),
            box(-372, -130, 388, 4, MOONLIT),
        ]
    )


def ivy(path: str, seed: int) -> Art:
    rng = random.Random(seed)
    leaf = poly("0,-3 3,-4 4.4,-1 2.6,1 0,5 -2.6,1 -4.4,-1 -3,-4")
    leaves = (
        flat(leaf, rng.choice((GOWN.shade, TEAL_SHADE))).at(
            x + rng.uniform(-3, 3), y, rng.uniform(0.7, 1.1), rng.uniform(-50, 50)
        )
        for x, y in curve(path, steps=4)
    )
    return curves(path, width=1.6) + stack(leaves)


def chimney() -> Art:
    """Its origin is the mouth of its taller pot."""
    return stack(
        [
            thing(poly("-4,0 4,0 5,12 -5,12"), CLAY) + thing(poly("8,4 15,4 16,12 7,12"), CLAY),
            box(-9, 14, 29, 46, UMBER) + fill(bricks(-9, 14, 29, 46, 10, 6), INK),
            fill(union(rect(2, 21, 9, 5), rect(-3, 39, 9, 5), rect(12, 33, 8, 5)), OAK.base),
            box(-12, 10, 35, 5, DUST) + box(-12, 58, 35, 4, GUNMETAL),
        ]
    )


def weathervane() -> Art:
    cock = blob("-3,-2! -9,-6 -13,-15! -8,-13! -8,-17! -3,-10 2,-10 4,-17! 7,-19! 8,-16! 11,-14.6! 8,-13! 7,-6 2,-2!")
    arrow = union(
        wire(1.4, "-13,1 12,1", "0,-3 0,17"), poly("10,-2 17,1 10,4"), poly("-17,-2 -11,-2 -9,1 -11,4 -17,4 -15,1")
    )
    return flat(union(cock, arrow, oval(0, 9, 2.2)), WOOD.base)


def aerial() -> Art:
    rods = wire(1.4, "0,0 0,-46", "-15,-36 15,-44", "-12,-43 -10,-31", "-5,-44 -3,-34", "5,-46 7,-37", "12,-47 13,-40")
    return lines("-24,0 0,-28 22,0", width=0.7, colour=DUST.shade) + flat(rods, DUST.base)


def solar_panel() -> Art:
    face = poly("0,0 46,0 56,34 8,34")
    cells = wire(1, "4,17 51,17", "11.5,0 20,34", "23,0 32,34", "34.5,0 44,34")
    glint = poly("20,0 32,0 12,34 4,34 4,26") & face
    return (
        thing(face.buffer(2, join_style="mitre"), DUST)
        + flat(face, INDIGO.base)
        + fill(glint, WATER.shade)
        + fill(cells, DUST.base)
    )


def tin_patch() -> Art:
    ribs = lines(*([(x, 0), (x, 22)] for x in range(3, 28, 4)), colour=TEAL_SHADE, width=1.5)
    return box(0, 0, 28, 22, VEIN) + ribs + dots(0.9, INK, "2,2 26,2 2,20 26,20")


def footings() -> Art:
    rng, stones, x = random.Random(2), [], -413.0
    while x < 50:
        width = min(rng.choice((14, 18, 22, 27)), 58 - x)
        stones.append(
            thing(rounded(rect(x, 181, width - 2, rng.choice((8, 9, 10))), 3), rng.choice((MOONLIT, MOONLIT, SMOKE)))
        )
        x += width
    return fill(rect(-412, 178, 468, 14), INK) + stack(stones)


def doorways() -> Art:
    """Where a door or a hatch passes through a gutter."""
    doors = (rect(x, y, 4, 72) for x, y in ((-266, 99), (-90, 99), (-232, -11), (-88, -11)))
    hatches = (rect(-124, y, 24, 4) for y in (64, -48))
    return flat(union(*doors, *hatches), OAK.shade)


def gutters() -> Shape:
    walls = union(rect(-407, -49, 458, 228), poly(GABLE).buffer(7, join_style="mitre") & rect(-400, -200, 450, 160))
    return walls - union(*(opening(name).buffer(2, join_style="mitre") for name in ROOMS))


def house() -> Art:
    cut, holes = gutters(), union(*map(opening, ROOMS))
    eaves = (box(x, -53, width, 5, MOONLIT) for x, width in ((-418, 126), (-52, 118)))
    pipe = flat(wire(3, "62,-48 62,-42 55,-34 55,146 62,150"), MOONLIT.base)
    outside = stack(
        [shingles(), tin_patch().at(-384, -86, angle=-5), solar_panel().at(-40, -110), chimney().at(*CHIMNEY)]
    )
    return stack(
        [
            aerial().at(-52, -130),
            weathervane().at(-230, -156),
            crows.sitting(False).at(2, -140, 0.34),
            outside.clipped(rect(-480, -300, 960, 600) - holes),
            footings(),
            pipe + props.barrel(MOONLIT).at(66, 182, 1.15),
            fill(cut.buffer(3.5, join_style="mitre") - holes.buffer(-0.5), INK),
            fill(cut, PAPER),
            doorways(),
            *eaves,
            thing(wire(5, VERGE), VEIN, 1.5),
            ivy("-408,186 -411,160 -407,134 -411,108 -408,84", 1) + ivy("-406,180 -388,183 -368,181", 2),
            ivy("56,80 53,54 57,28 53,2 57,-22 52,-44 32,-51 12,-53", 3),
        ]
    )
