"""The Pile-Up: a taxi, and every driver who ran into it."""

from art.hud import limbs
from art.hud.drawing import Art, fill, stack
from art.hud.fire import flame
from art.hud.inking import inked, solid
from art.hud.lettering import text
from art.hud.palette import (
    BLOOD,
    BONE,
    BRASS,
    CLOT,
    DUST,
    FLAME,
    GUNMETAL,
    INK,
    PAPER,
    RED,
    RUBBER,
    SKIN,
    STEEL,
    VEIN,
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
    union,
    webbed,
)
from art.hud.zombies import small_parts


def scream(eyes: str) -> Art:
    """A face with no head of its own, 28 units across."""
    sockets = union(blob("-12,-9! -2,-4! -5,1 -11,-1"), blob("12,-9! 2,-4! 5,1 11,-1"), poly("0,-1 2.4,4 -2.4,4"))
    gape = blob("-8,8 0,6 8,8 6,19 0,22 -6,19")
    teeth = union(*(rect(x, 6, 2.8, 4.6) for x in (-5.6, -1.6, 2.4)), rect(-3.6, 18, 2.6, 4), rect(1, 18.6, 2.6, 4))
    return stack(
        [
            fill(sockets.buffer(1.8), SKIN.shade),
            fill(gape.buffer(1.4), CLOT.base),
            fill(union(sockets, gape), INK),
            fill(oval(0, 17, 4, 3), RED),
            fill(teeth & gape, PAPER),
            fill(union(oval(-7, -3, 2.3), oval(7, -3, 2.3)), eyes),
        ]
    )


def helmeted_head() -> Art:
    shell = blob("-23,16! -26,-6 -16,-25 0,-29 16,-25 26,-6 23,16! 14,20! -14,20!")
    return stack(
        [
            solid(shell, BONE, 5, 3),
            fill(rect(-6, -40, 10, 30) & shell, RED),
            solid(blob("-17,-12! 15,-12! 16,6 10,24 -1,30 -12,24 -18,6"), SKIN, 3, 2.4),
            scream(YELLOW).at(-1, 0, 1.16),
            solid(poly("-22,-16 20,-16 17,-10 -1,-8 -19,-10"), GUNMETAL, 1.6, 1.8),
            fill(bolt([(17, -24), (12, -21), (15, -18), (9, -16)], 3), INK),
        ]
    )


def exhaust(seed: int) -> Art:
    holes = union(*(oval(x, y, 1.3) for x in (-3.6, 2.6) for y in range(-32, -8, 7)))
    pipe = solid(poly("-6,10 -6,-52 6,-47 6,10"), STEEL, 3.4, 2.6) + solid(rect(-8.4, -38, 16.8, 34), GUNMETAL, 3.6, 2)
    return flame(24, 32, seed, 2).at(0, -47) + pipe + fill(holes, INK)


def taxi_chest() -> Art:
    """Its lamps scowl and its grille has teeth."""
    nose = blob("-44,-34! -16,-38! -4,-33! 8,-39! 44,-33! 58,-12 57,32! -57,32! -58,-12")
    maw = poly("-27,-6 27,-6 32,28 -32,28")
    bars = union(
        *(poly([(x - 3.6, -6), (x + 3.6, -6), (x, 12 + x % 7)]) for x in range(-22, 25, 11)),
        *(poly([(x - 3.4, 28), (x + 3.4, 28), (x, 15)]) for x in (-27, -16.5, -5.5, 5.5, 16.5, 27)),
    )
    beam = oval(0, 0, 11) & poly("-14,-11 14,0 14,14 -14,14")
    lamp = (
        solid(oval(0, 0, 14), GUNMETAL, 2, 2)
        + fill(oval(0, 0, 11.6), INK)
        + fill(beam, FLAME.base)
        + fill(beam.buffer(-2.2), WHITE)
    )
    checks = union(*(rect(x, -24 + i % 2 * 5, 5, 5) for i, x in enumerate(range(-60, 60, 5)))) & nose
    gore = webbed(union(moved(splat(9, 2, 9, 1.9), 22, -31), drip(18, -28, 15, 3)), 1) & nose
    return stack(
        [
            solid(nose, BRASS, 7, 3.2),
            fill(rect(-60, -24, 120, 10) & nose, PAPER),
            fill(union(checks, bolt([(-4, -33), (-9, -28), (-4, -24)], 3)), INK),
            fill(gore, RED),
            inked(maw, CLOT.shade, 2.6),
            fill(oval(0, 13, 22, 9), RED),
            fill(oval(0, 13, 13, 5), FLAME.base),
            solid(bars, STEEL, 1.4, 1.4),
            lamp.at(-43, 4),
            lamp.at(43, 4, flip=True),
            solid(ribbon("-62,30 -20,35! 6,33! 60,40", 11, 11), STEEL, 4, 2.6),
            (inked(rect(-15, -6.5, 30, 13), PAPER, 1.8) + text("RIP 4U", 0, 0, 10, INK)).at(4, 43, angle=12),
        ]
    )


def door() -> Art:
    panel = blob("-31,-14! -14,-56! 26,-58! 31,-14! 30,20! 27,28! 30,60! -22,60! -31,44!")
    pane = poly("-24,-16 -10,-50 21,-52 24,-16")
    shards = union(poly("-24,-16 -15,-38 -11,-26 -4,-30 0,-16"), poly("6,-51 21,-52 23,-28 16,-41 11,-38"))
    checks = union(*(rect(x, 4 + i % 2 * 6, 6, 6) for i, x in enumerate(range(-33, 33, 6)))) & panel
    holes = union(oval(16, 47, 2.4), oval(-20, -5, 2), oval(7, 52, 2))
    return stack(
        [
            solid(panel, BRASS, 7, 3.4, 3.4),
            inked(pane, INK, 1.4),
            fill(shards, WATER.base),
            fill(rect(-40, 4, 80, 12) & panel, PAPER),
            fill(
                webbed(union(moved(splat(8, 9, 9, 1.8), 0, -10), drip(-4, -8, 22, 3), drip(4, -8, 12, 2.4)), 1)
                & panel - pane,
                RED,
            ),
            fill(holes.buffer(1.4), DUST.base),
            fill(union(checks, holes), INK),
            text("TAXI", -2, 30, 22, INK),
            solid(rounded(rect(11, -8, 14, 4.6), 2), STEEL, 1.4, 1.6),
        ]
    )


def knuckle() -> Art:
    """A tyre, tread foremost."""
    rubber = rounded(rect(-11, -31, 22, 62), 9)
    tread = union(*(ribbon(f"-10,{y}! 0,{y + 5}! 10,{y}!", 2.6, 2.6) for y in range(-27, 27, 8))) & rubber
    return solid(rubber, GUNMETAL, 7, 3).recoloured(
        {GUNMETAL.base: GUNMETAL.shade, GUNMETAL.shade: RUBBER.shade}
    ) + stack([fill(flicks(3.4, "-7,8 -7,-12 -4,-26"), GUNMETAL.base), fill(tread, INK)])


def tyre_fist() -> Art:
    nuts = union(*(oval(*polar(7, a), 1.6) for a in range(0, 360, 72)))
    thumb = (
        solid(oval(0, 0, 22), RUBBER, 4, 3)
        + fill(oval(0, 0, 16), PAPER)
        + solid(oval(0, 0, 12), GUNMETAL, 3, 2)
        + fill(nuts, INK)
    )
    fingers = stack(knuckle().at(x, y, size) for x, y, size in ((-29, 5, 0.86), (-10, 0, 1), (12, -1, 1.04)))
    return thumb.at(30, 14) + fingers + fill(moved(splat(9, 4, 9, 1.9), 2, 12) & fingers.silhouette(), RED)


def flesh() -> Art:
    trunk = blob("-60,-140 -30,-166 20,-168 60,-140 62,-60 46,8! -46,8! -60,-60")
    arm = blob("-96,-118 -110,-86 -104,-46 -66,-40 -54,-84 -60,-116")
    shoulder = blob("-36,-156 -62,-168 -92,-158 -104,-138 -111,-114! -98,-106 -88,-90! -70,-100 -44,-114")
    seam = union(ribbon("-108,-84 -88,-78 -62,-88", 2, 2), *(rect(x, -86, 1.6, 11) for x in (-100, -92, -84, -76)))
    fender = blob("-114,-126! -107,-152 -86,-170 -60,-173 -40,-164! -50,-158! -54,-150! -72,-154 -92,-146 -102,-130!")
    runs = union(moved(fender, 1, 4), drip(-96, -138, 18, 3), drip(-58, -150, 14, 2.6))
    side = stack(
        [
            solid(arm, SKIN, 10, 3.2),
            fill(seam, INK),
            fill(moved(shoulder, 3, 7) & arm, SKIN.shade),
            solid(shoulder, SKIN, 9, 3, 3.6),
            fill(
                flicks(2.6, "-103,-126 -98,-114 -90,-100", "-54,-142 -51,-130 -55,-116", "-104,-98 -96,-92 -92,-84"),
                INK,
            ),
            fill(runs & shoulder, RED),
            solid(fender, BRASS, 5, 2.8),
            fill(union(*(oval(x, y, 1.6) for x, y in ((-101, -146), (-86, -160), (-64, -164)))), INK),
        ]
    )
    belt = solid(ribbon("-50,-44 0,-16 50,4", 9, 9), VEIN, 2.4, 2)
    guts = solid(union(*(oval(x, y, 9, 7) for x, y in ((-22, -46), (-8, -40), (8, -42), (22, -44)))), BLOOD, 3, 2)
    return stack(
        [
            solid(trunk, SKIN, 12, 3.2),
            fill(union(rect(-60, -70, 120, 32), oval(-4, -134, 44, 22)) & trunk, INK),
            belt,
            guts,
            scream(YELLOW).at(18, -24, 0.9, 20),
            side,
            side.at(0, -5, flip=True),
            scream(YELLOW).at(-77, -130, 1, -18),
            scream(PAPER).at(77, -138, 0.9, 24),
        ]
    )


def pile_up() -> Art:
    hand = small_parts()[1]
    sign = solid(poly("-19,8 -15,-8 15,-8 19,8"), BONE, 2.4, 2.4) + text("TAXI", 0, 0, 14, INK)
    return bust(
        exhaust(3).at(-38, -146, 0.92, -13),
        exhaust(4).at(32, -146, 0.92, 11),
        hand.at(-93, -166, 1.9, -28),
        hand.at(100, -162, 1.5, 26, flip=True),
        limbs.head(0).at(-68, -187, 0.3, -16),
        flesh(),
        sign.at(68, -184, angle=12),
        taxi_chest().at(-2, -92, angle=-4),
        helmeted_head().at(-5, -153, angle=-7),
        door().at(78, -54, 1, 7),
        tyre_fist().at(-72, -34, 1, 9),
    )
