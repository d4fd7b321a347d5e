"""The Surgeon, who waits at the end of the city, and the drug that made him."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import halftone, inked, shaded, solid
from art.hud.lettering import text
from art.hud.palette import (
    BLOOD,
    BONE,
    BRAIN,
    BRASS,
    CHARGE,
    CLOT,
    FLAME,
    GOWN,
    GUNMETAL,
    INK,
    PAPER,
    RED,
    SKIN,
    STEEL,
    WATER,
    WHITE,
    YELLOW,
)
from art.hud.panels.bust import bust
from art.hud.shapes import (
    blob,
    bolt,
    drip,
    flicks,
    moved,
    oval,
    polar,
    poly,
    rect,
    ribbon,
    rounded,
    splat,
    tube,
    union,
    webbed,
)


def lamp() -> Art:
    """A blazing dish. Two of its lenses have burnt out, and make a glare."""
    rim, dish = oval(0, -2, 55, 39), oval(-3, -1, 47, 32)
    facets = union(*(poly([(-3, 2), polar(70, a), polar(70, a + 15)]) for a in range(0, 360, 30))) & dish
    socket = oval(0, 0, 15, 14) & poly("-17,-15 17,3 17,17 -17,17")
    eye = inked(socket, INK, 2) + fill(oval(1, 4, 7) & socket, RED) + fill(oval(1, 4, 3.6), YELLOW)
    lens = inked(oval(0, 0, 7.4), CHARGE.shade, 1.6) + fill(oval(-0.6, -0.6, 5.4), WHITE)
    cracks = union(bolt([(-32, 12), (-38, 14), (-42, 20)], 3), bolt([(24, -7), (31, -9), (34, -16), (40, -16)], 3.4))
    gore = webbed(union(moved(splat(9, 3, 9, 1.7), 36, -25), drip(43, -20, 24, 3.4), drip(28, -26, 10, 2.6)), 1)
    handle = solid(ribbon("-50,-14 -63,-12! -63,10! -50,12", 4, 4), GUNMETAL, 1.4, 2)
    return stack(
        [
            handle,
            handle.at(0, 0, flip=True),
            solid(rim, GUNMETAL, 5, 3.4),
            inked(dish, CHARGE.base, 2),
            fill(facets, WHITE),
            *(lens.at(x, y, size) for x, y, size in ((-4, -21, 1.15), (-23, -20, 0.9), (15, -20, 0.9), (-4, -6, 0.6))),
            eye.at(-24, 4),
            eye.at(17, 4, flip=True),
            fill(cracks, INK),
            fill(gore & rim, RED),
        ]
    )


def mask() -> Art:
    """Blood has soaked through it in the shape of a grin."""
    cloth = blob("-32,24! -16,22 -5,16! 8,22 26,24! 22,46 8,64 -6,69 -20,60 -29,44")
    grin = blob("-26,33! -16,39 -4,41 9,39 20,32! 13,49 -4,56 -19,48")
    runs = webbed(union(grin, drip(-10, 52, 24, 3.6), drip(3, 52, 14, 3), drip(-19, 46, 9, 2.4)), 1.2)
    teeth = union(
        *(
            poly([(x - 3, y), (x + 3, y), (x, y + 8)])
            for x, y in ((-18, 39), (-11, 41.6), (-4, 42.4), (3, 42), (10, 39.6))
        )
    )
    return stack(
        [
            inked(union(ribbon("-31,26 -48,12", 2.4, 2.4), ribbon("25,26 48,11", 2.4, 2.4)), PAPER, 1.2),
            solid(cloth, WATER, 5, 2.6),
            fill(flicks(1.5, "-28,29 -6,27 22,29", "-22,33 -4,35 16,33"), INK),
            fill(runs, RED),
            fill(grin.buffer(-1.6), CLOT.shade),
            fill(teeth & grin, PAPER),
        ]
    )


def bone_saw() -> Art:
    blade = poly([polar(r, a + turn) for a in range(0, 360, 20) for r, turn in ((42, 0), (33, 3))])
    wet = webbed(union(oval(0, 0, 44) - oval(5, -7, 36), moved(splat(11, 6, 9, 1.9), -15, 16)), 1.5) & blade
    whirl = flicks(
        2, *([polar(r, a) for a in range(start, start + 90, 18)] for r, start in ((26, -110), (20, -20), (21, 170)))
    )
    return stack(
        [
            inked(union(drip(-12, 36, 14, 4), drip(8, 36, 8, 3.2)), RED, 1.6),
            solid(blade, STEEL, 3, 2.8),
            fill(poly("0,0 12,-31 24,-23") | poly("0,0 30,8 27,18"), STEEL.shade),
            fill(wet, RED),
            fill(whirl, INK),
            solid(oval(0, 0, 12), GUNMETAL, 3, 2.2),
            solid(poly([polar(6, a) for a in range(0, 360, 60)]), BRASS, 1.6, 1.6),
        ]
    )


def syringe() -> Art:
    """Points up from a knuckle at the origin."""
    return stack(
        [
            inked(poly("-1.3,-66 1.3,-66 1.1,-90 -1,-102"), PAPER, 1.6),
            solid(poly("-4,-60 4,-60 2.6,-70 -2.6,-70"), BRASS, 1.4, 1.6),
            solid(rect(-2.6, -24, 5.2, 24), GUNMETAL, 1.6, 1.8),
            solid(rounded(rect(-6.6, -62, 13.2, 42), 2), STEEL, 2, 2.2),
            shaded(rect(-5, -54, 10, 31), BLOOD, 2.6),
            fill(union(*(rect(1, y, 5, 1.1) for y in range(-56, -26, 6))), INK),
            fill(rect(-3.6, -52, 1.7, 22), WHITE),
            solid(rect(-8, -23, 16, 4), STEEL, 1.2, 1.8),
        ]
    )


def gown() -> Art:
    cloth = blob(
        "-20,-116! -44,-122 -62,-132! -72,-112 -52,-70 -36,-30 -42,8! 42,8! "
        "36,-30 48,-72 68,-110 58,-136! 40,-126 14,-118!"
    )
    tear = blob("4,-72! 16,-80! 22,-74! 32,-78! 30,-52 22,-32! 16,-40! 8,-34! 4,-52")
    ribs = union(*(ribbon([(4, y), (17, y + 4), (31, y - 3)], 3.4, 4.4, 2) for y in (-69, -59, -49))) & tear
    stain = webbed(union(moved(splat(17, 8, 13, 1.7), -10, -44), drip(-14, -40, 36, 4.4), drip(-2, -40, 24, 3.4)), 1)
    folds = union(
        poly("-54,-108 -38,-72 -28,-20 -30,8 -44,8 -38,-32 -54,-70"),
        poly("52,-110 40,-78 32,-26 28,8 44,8 38,-30 50,-72"),
    )
    neck = blob("-20,-140! -19,-116 -28,-112! -4,-84! 22,-114! 11,-118 10,-140!")
    return stack(
        [
            solid(cloth, GOWN, 10, 3.2, 3.6),
            fill(stain & cloth, RED),
            fill(union(folds, flicks(2, "-54,-120 -38,-104 -28,-84", "50,-124 36,-106 28,-88")) & cloth, INK),
            inked(tear, CLOT.shade, 2),
            solid(ribs, BONE, 1.2, 1),
            solid(neck, SKIN, 5, 2.4),
            fill(flicks(2, "-20,-112 -11,-102 -5,-90", "14,-114 5,-103 -2,-92"), INK),
            fill(ribbon("-24,-118 -32,-98 -26,-78 -20,-72", 3.6, 3.6), INK),
            solid(oval(-19, -68, 6), STEEL, 2, 2),
            solid(ribbon("-38,-16 0,-11 38,-16", 5, 5), BONE, 1.6, 1.6),
        ]
    )


def surgeon() -> Art:
    boom = solid(ribbon("30,-120 66,-178! 30,-198", 8, 7), GUNMETAL, 2.4, 2.4) + solid(
        oval(66, -178, 8), BRASS, 2.4, 2.2
    )
    saw_arm = solid(tube("-80,-96 -98,-74! -74,-54", 14, 12, 10), SKIN, 4, 2.8)
    sleeve = solid(poly("-62,-132 -80,-118 -97,-90 -88,-92 -86,-82 -79,-90 -70,-84 -54,-106"), GOWN, 5, 2.8)
    fan_arm = solid(tube("66,-104 86,-56 92,-14! 66,-30", 14, 9, 12, 9), SKIN, 4, 2.8)
    knuckles = (oval(x, y, 5.4) for x, y in ((50, -47), (59, -52), (69, -52), (78, -47)))
    hand = solid(union(blob("66,-20 54,-30 48,-44! 82,-44! 79,-30 78,-18"), *knuckles), SKIN, 3.4, 2.6)
    tendons = flicks(1.8, "54,-48 58,-37 65,-28", "64,-52 65,-40 69,-28", "74,-50 73,-40 73,-29")
    fan = stack(
        syringe().at(64 + angle * 0.25, -38, size, angle)
        for angle, size in ((27, 0.84), (-33, 0.82), (8, 1), (-13, 0.98))
    )
    head = (lamp() + mask().at(0, 6)).at(-12, -174, 1, -9)
    return bust(
        boom,
        saw_arm,
        fan_arm,
        gown(),
        sleeve,
        sleeve.at(-3, -3, flip=True),
        head,
        bone_saw().at(-69, -56),
        fan,
        hand,
        fill(tendons, INK),
    )


def drip_bag() -> Art:
    bag = blob("-38,-166! -14,-169 14,-169 38,-166! 44,-120 42,-68 26,-50 0,-45 -26,-50 -42,-68 -44,-120")
    drug = bag.buffer(-3.4) & blob("-50,-146! -22,-150 4,-144 28,-148 50,-145! 50,0! -50,0!")
    glow = halftone(drug, 4, lambda x, y: 1.25 - ((x + 4) ** 2 + ((y + 100) * 0.7) ** 2) ** 0.5 / 33)
    bubbles = union(
        *(oval(*place) for place in ((20, -136, 3), (10, -131, 1.8), (-14, -66, 2.6), (8, -62, 1.8), (22, -72, 3.2)))
    )
    label = inked(rect(-47, -14, 94, 32), PAPER, 2) + text("VERMILION", 0, -2, 17.4, INK)
    label += fill(
        union(*(rect(x, 9, 1 + x % 3, 6) for x in range(-40, -8, 4)), rect(2, 10, 36, 1.3), rect(2, 13.4, 24, 1.3)), INK
    )
    line = ribbon("0,-24 -1,-14 -12,-7 -16,6", 4.4, 4.4)
    return bust(
        solid(rounded(rect(-17, -184, 34, 24), 7) - oval(0, -176, 8, 4.4), STEEL, 2.4, 2.6),
        inked(line, RED, 2),
        solid(rect(18, -54, 9, 13), BRASS, 2.4, 2),
        solid(rounded(rect(-7, -48, 14, 28), 4), STEEL, 2.4, 2.4),
        fill(union(rect(-4.6, -28, 9.2, 6), blob("0,-41! 2.6,-35 0,-32 -2.6,-35")), RED),
        solid(bag, STEEL, 4, 3.2),
        shaded(drug, BLOOD, 6),
        fill(glow, FLAME.shade),
        fill(bubbles, BRAIN.base),
        fill(flicks(4.4, "-31,-160 -35,-142 -36,-122", "-35,-82 -32,-69 -24,-60"), WHITE),
        fill(union(*(rect(28, y, 9, 1.3) for y in (-158, -150, -142, -134, -126))), INK),
        label.at(0, -104, angle=-5),
    )
