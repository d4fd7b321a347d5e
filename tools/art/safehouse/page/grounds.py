"""The moonlit ground that is nobody's to buy: grass, paths, the fence, and the lane in front of the house."""

import random

from art.hud.drawing import Art, fill, stack
from art.hud.inking import halftone, solid
from art.hud.palette import ARMOUR, CLOTH, DUST, INK, NIGHT, SMOKE, TEAL, TEAL_SHADE, UMBER, VIOLET, VIOLET_SHADE, Tone
from art.hud.panels.landscape import PITCH, rim_lit
from art.hud.shapes import blob, flicks, moved, oval, poly, rect, ribbon, tube, union
from art.safehouse.page import props
from art.safehouse.page.colours import IRON, MOONLIT, TURF
from art.safehouse.page.layout import TRACKS, TREE
from art.safehouse.page.pen import box, bricks, curves, dots, flat, lines, thing, wire
from art.safehouse.page.plants import apple_tree, bush, tuft

EARTH = Tone(SMOKE.base, SMOKE.shade)


def grass() -> Art:
    rng = random.Random(3)
    sheen = halftone(rect(-490, -14, 980, 110), PITCH, lambda _, y: 0.85 - (y + 14) / 100)
    gloom = halftone(rect(-490, 236, 980, 94), PITCH, lambda _, y: (y - 236) / 64)
    spots = [(rng.uniform(-480, 480), rng.uniform(0, 310)) for _ in range(230)]
    tufts = [tuft(x, y, 6 + y / 45, i, 3) for i, (x, y) in enumerate(spots) if not (-412 < x < 56 and y < 196)]
    return stack(
        [
            fill(rect(-490, -14, 980, 344), TURF.base),
            fill(sheen, TEAL_SHADE) + fill(gloom, TURF.shade),
            fill(union(*tufts[::2]), TEAL_SHADE) + fill(union(*tufts[1::2]), NIGHT),
            fill(poly("-412,186 58,186 84,204 -396,208"), TURF.shade),
        ]
    )


def paths() -> Art:
    x, y, _, _ = TRACKS
    mud = moved(
        blob("-62,2 -38,-8 -34,-22 -8,-27 16,-29 44,-25 34,-15 52,-6 42,4 48,16 28,26 0,25 -26,24 -36,12"), x, y
    )
    lane = ribbon("-500,262 -300,250 -80,246 60,222 120,186 84,160 50,164", 46, 44, 40, 34, 22)
    walk = ribbon("112,176 176,154 222,134 230,96 226,62 270,40 350,30", 24, 20, 16, 13, 12, 14)
    patch = moved(
        blob("-40,3 -28,-6 -30,-16 -10,-23 14,-24 34,-21 28,-12 42,-6 34,3 38,14 20,21 -2,20 -22,19 -26,10"), x, y
    )
    ruts = moved(
        flicks(1.6, "-34,-12 -26,-13 -18,-12", "22,-5 30,-4 40,-5", "-30,14 -22,13 -12,15", "16,15 26,14 36,15"), x, y
    )
    trodden = union(lane, walk, mud).buffer(6).buffer(-6)
    rng = random.Random(9)
    spots = ((rng.uniform(-480, 340), rng.uniform(20, 290)) for _ in range(900))
    stones = union(*(stone for u, v in spots if trodden.contains(stone := oval(u, v, rng.uniform(1.6, 4.4), 1.4))))
    return stack(
        [
            fill(moved(trodden, 0, -1.5), NIGHT) + fill(trodden, VIOLET_SHADE),
            fill(patch, EARTH.base) + fill(ruts, VIOLET_SHADE),
            flat(
                union(*(tuft(x + u, y + v, 9, u) for u, v in ((-38, -14), (44, 8), (-34, 27), (40, -20)))), TEAL_SHADE
            ),
            fill(moved(stones, 0.6, 1), NIGHT) + fill(stones, VIOLET),
        ]
    )


def fence(start: int, end: int) -> Art:
    """Post and rail, with wire along the top and tins on it to rattle."""
    rng = random.Random(start)
    posts = [(x, -30 + rng.uniform(-2, 2)) for x in range(start, end, 27)]
    art = Art()
    for (x, y), (u, v) in zip(posts, posts[1:]):
        art += flat(
            wire(2.6, *([(x, y + drop), (u, v + drop + rng.uniform(-1.5, 1.5))] for drop in (7, 15))), MOONLIT.base
        )
        art += curves([(x, y), ((x + u) / 2, y + 2), (u, v)], width=0.7, colour=DUST.shade)
        art += flat(rect(x + 12, y + 3, 3, 4.4), DUST.base) if rng.random() < 0.5 else Art()
    pales = (
        poly([(x - 2, -5), (x - 2, y - 2), (x + rng.uniform(-1, 1), y - 6), (x + 2.4, y - 2), (x + 2.4, -5)])
        for x, y in posts
    )
    return art + stack(thing(pale, Tone(DUST.shade, MOONLIT.shade), 2) for pale in pales)


def truck() -> Art:
    body = blob("-66,-14! -66,-36! -6,-36! -4,-58! 22,-58 28,-55! 36,-38! 56,-36 64,-30 66,-14!")
    wheel = flat(oval(0, 0, 12), NIGHT) + flat(oval(0, 0, 5.4), DUST.shade) + dots(1.6, INK, "0,0")
    return stack(
        [
            fill(oval(4, 1, 76, 6), NIGHT),
            props.barrel(MOONLIT).at(-50, -28) + props.crate(24, 16, MOONLIT).at(-24, -33, angle=-4),
            solid(body, Tone(TEAL_SHADE, TURF.base), 7, 2.2),
            fill(body.buffer(-1) - moved(body, 1, 2.6), TEAL),
            flat(poly("1,-53 23,-53 30,-39 1,-39"), NIGHT)
            + lines("3,-50 26,-44", "4,-42 24,-50", width=3, colour=MOONLIT.base),
            lines("-4,-36 -4,-16 26,-16 33,-36", "1,-33 7,-33"),
            fill(union(bush(-22, -22, 8, 4, 2), bush(48, -31, 5, 3, 1)), EARTH.base),
            *(flat(oval(x, -12, 18, 16) & rect(-80, -40, 160, 28), TURF.base) + wheel.at(x, -10) for x in (-40, 42)),
            flat(oval(63, -28, 2.4, 3.6), DUST.base),
            flat(poly("62,-22 68,-24 79,-21 70,-18 80,-13 69,-12 62,-10"), DUST.shade),
        ]
    )


def woodpile() -> Art:
    ends = ((x * 11 + row * 5.5, -5 - row * 9.4) for row in range(3) for x in range(4 - row))
    logs = stack(
        flat(oval(x, y, 5), MOONLIT.base) + fill(oval(x, y, 3) - oval(x, y, 1.8), MOONLIT.shade) for x, y in ends
    )
    axe = flat(tube("64,-16 80,-36", 2.6, 2.6), VIOLET) + flat(poly("60,-23 68,-18 66,-10 56,-13"), DUST.base)
    return (
        fill(oval(36, 1, 48, 4), NIGHT) + logs + axe + box(53, -13, 20, 14, EARTH) + lines("58,-9 58,-1", "64,-7 64,1")
    )


def well() -> Art:
    wall = blob("-22,-22! 22,-22! 22,-3! 0,2 -22,-3!")
    return stack(
        [
            fill(oval(6, 1, 34, 6), NIGHT),
            thing(wall, MOONLIT, 4) + fill(bricks(-22, -22, 44, 26, 11, 7) & wall, NIGHT),
            flat(oval(0, -22, 23, 6), DUST.shade) + fill(oval(0, -22, 17, 3.4), INK),
            box(-20, -56, 3, 33, EARTH) + box(17, -56, 3, 33, EARTH) + box(-17, -46, 34, 3, EARTH),
            lines("0,-45 0,-38", colour=DUST.shade) + props.bucket().at(0, -27, 0.7),
            thing(poly("-19,-66 19,-66 28,-52 -28,-52"), CLOTH, 3),
        ]
    )


def stakes(x: float, y: float) -> Art:
    """Sharpened and crossed on a log."""
    spike = thing(poly("-2,16 -2,-14 0,-24 2,-14 2,16"), MOONLIT, 1.5)
    back, front = (stack(spike.at(u, -13, angle=lean + u % 7) for u in range(0, 70, 17)) for lean in (-38, 32))
    return (fill(oval(36, 1, 52, 4), NIGHT) + back + box(-12, -16, 92, 5, EARTH, 2) + front).at(x, y)


def washing() -> Art:
    shirt = poly("-12,0 12,0 17,11 12,13 9,7 11,24 -6,24 -7,7 -10,13 -15,11")
    trousers = poly("-7,0 7,0 13,29 6,30 1,10 0,30 -7,30")
    linen = blob("-18,-1! 18,-4! 21,12 28,28! 12,28 0,33 -11,31! -16,16")
    return stack(
        [
            fill(oval(6, 1, 84, 5), TURF.shade),
            box(-76, -58, 3, 58, EARTH) + box(74, -60, 3, 60, EARTH),
            curves("-74,-54 0,-46 75,-56", colour=DUST.shade),
            thing(shirt, CLOTH).at(-46, -51, angle=5) + thing(trousers, ARMOUR).at(-10, -47),
            thing(linen, MOONLIT, 4).at(34, -48)
            + fill(flicks(2, "26,-46 29,-32 33,-20", "41,-48 43,-36 48,-25"), MOONLIT.shade),
        ]
    )


def foreground() -> Art:
    rng = random.Random(6)
    tall = union(*(tuft(x, 334, rng.uniform(26, 44) + (abs(x) / 480) ** 4 * 60, x, 6) for x in range(-490, 500, 24)))
    stalks = ((-452, 222), (-418, 250), (-120, 276), (-96, 286), (160, 274), (440, 232), (466, 214))
    spokes = wire(1, *([(0, 0), (u, -12 + abs(u) * 0.4)] for u in (-11, -5, 0, 5, 11)))
    umbel = fill(union(spokes, wire(1.6, "0,0 2,120")), INK) + dots(2.4, DUST.shade, "-11,-8 -5,-11 0,-13 5,-11 11,-8")
    return stack(umbel.at(x, y, angle=x % 13 - 6) for x, y in stalks) + rim_lit(
        union(tall, rect(-490, 320, 980, 14)), TEAL_SHADE, 1
    )


def grounds() -> Art:
    tree, (x, y) = apple_tree(*TREE), TREE
    bark = union(oval(1, -26, 1.8, 2.8), flicks(1.2, "-4,-1 -1,-9 -2,-18", "5,-1 4,-8 4,-16"))
    swing = lines("27,-48 27,-24", colour=DUST.base) + flat(oval(27, -17, 7) - oval(27, -17, 3.4), IRON.base)
    return stack(
        [
            grass(),
            paths(),
            fence(58, 520) + fence(-490, -400),
            fill(oval(x + 6, y + 8, 34, 5), TURF.shade),
            swing.at(x, y) + thing(tree, UMBER, 3) + fill(bark, INK).at(x, y),
            truck().at(-250, 268),
            woodpile().at(-120, 226),
            well().at(110, 280) + stakes(-440, 232) + stakes(-20, 296),
            washing().at(290, 262),
            foreground(),
        ]
    )
