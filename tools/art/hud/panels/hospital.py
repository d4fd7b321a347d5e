"""St. Inkwell's, on the night that its patients discharged themselves."""

import random

from art.hud.drawing import Art, fill, stack
from art.hud.fire import flame
from art.hud.inking import inked, solid
from art.hud.lettering import text
from art.hud.palette import (
    BONE,
    CHARGE,
    DUST,
    FLAME,
    GUNMETAL,
    INK,
    NIGHT,
    RED,
    TEAL,
    TEAL_SHADE,
    VIOLET,
    VIOLET_SHADE,
    WATER,
    WHITE,
    YELLOW,
)
from art.hud.panels.landscape import banded, plume, stars
from art.hud.scenes import moon, skyline
from art.hud.shapes import blob, drip, moved, oval, poly, rect, splat, union
from art.hud.zombies import shambler


def window(rng: random.Random) -> Art:
    pane, luck = rect(-6, -8, 12, 16), rng.random()
    patient = union(oval(0, -1, 2.4, 2.8), oval(0, 8, 4, 6), poly("-3,5 -6,-4 -4,-4 -1,4"), poly("3,5 6,-5 4,-5 1,4"))
    art = inked(pane, NIGHT if luck < 0.45 else TEAL if luck < 0.62 else YELLOW, 1.3) + fill(
        rect(-8, 9, 16, 2), DUST.base
    )
    if luck > 0.78:
        return art + fill(patient & pane, INK)
    if 0.54 < luck < 0.62:
        return art + fill(union(oval(0, 0, 4), drip(-2, 0, 14, 2), drip(2, 0, 8, 1.6)), RED)
    return art + fill(rect(-6, -1, 12, 1), INK)


def building() -> Art:
    rng = random.Random(6)
    wings, tower = rect(-176, -50, 352, 96), union(rect(-72, -78, 144, 124), rect(-26, -92, 52, 16))
    cross = moved(union(rect(-4.6, -13, 9.2, 26), rect(-13, -4.6, 26, 9.2)), 0, -96)
    wards = [(side * x, y) for side in (-1, 1) for x in (92, 114, 136, 158) for y in (-32, -6, 20)]
    wards += [(x, -60) for x in range(-54, 55, 18)]
    return stack(
        [
            inked(wings, GUNMETAL.shade, 2.2),
            fill(union(rect(72, -50, 10, 96), rect(-176, -50, 352, 7)), VIOLET_SHADE),
            inked(rect(-180, -54, 360, 5), DUST.shade, 1.6),
            solid(tower, GUNMETAL, 7, 2.4),
            inked(rect(-76, -80, 152, 5), DUST.base, 1.6),
            *(window(rng).at(x, y) for x, y in wards),
            inked(oval(0, -96, 19), TEAL_SHADE, 2)
            + fill(cross.buffer(1.4), CHARGE.base)
            + fill(cross.buffer(-1.4), WHITE),
            inked(rect(-68, -43, 136, 25), CHARGE.shade, 1.8) + fill(rect(-66, -41, 132, 21), INK),
            text("ST. INKWELL'S", 0, -30.5, 20, CHARGE.base),
            inked(rect(-36, 2, 72, 44), CHARGE.base, 2) + fill(rect(-28, 7, 56, 39), WHITE),
            inked(union(poly("-36,2 -52,-1 -52,52 -36,46"), poly("36,6 54,10 50,54 36,46")), TEAL_SHADE, 1.6),
            inked(poly("-52,-12 52,-12 56,2 -56,2"), RED, 1.8),
            text("EMERGENCY", 0, -5, 13),
        ]
    )


def ambulance() -> Art:
    body = blob("-50,-8! -50,-52! 20,-52! 20,-44! 32,-44! 42,-28! 54,-24! 55,-8!")
    cross = moved(union(rect(-2.6, -8, 5.2, 16), rect(-8, -2.6, 16, 5.2)), -22, -38)
    gore = union(moved(splat(7, 2, 9), 4, -34), drip(3, -32, 16, 2.4))
    return stack(
        [
            inked(rect(6, -58, 12, 6), CHARGE.base, 1.6),
            solid(body, BONE, 5, 2.4),
            fill(rect(-50, -25, 110, 7) & body, FLAME.shade),
            fill(cross, WATER.shade),
            fill(gore, RED),
            fill(poly("22,-40 30,-40 38,-28 22,-28"), INK),
            *(inked(oval(x, -7, 8.6), INK, 1.4) + fill(oval(x, -7, 4), DUST.base) for x in (-28, 34)),
        ]
    )


def crowd() -> Art:
    """It fans out from the doors, and only those in front catch the light."""
    rng = random.Random(4)
    shapes = [fill(shambler(seed, True).silhouette().buffer(0.6).simplify(0.5), INK) for seed in range(4)]
    eyes_open = [shambler(seed, True) for seed in range(4, 8)]
    ranks = ((48, 0.3, 24, 5, shapes), (60, 0.38, 54, 7, shapes), (80, 0.5, 96, 7, eyes_open))
    art = stack(
        rng.choice(kinds).at(spread * (2 * i / (count - 1) - 1) + rng.uniform(-4, 4), y + rng.uniform(-3, 3), size)
        for y, size, spread, count, kinds in ranks
        for i in range(count)
    )
    front = ((-132, 132, 0.84, 21), (128, 136, 0.88, 8), (-58, 146, 1, 3), (52, 156, 1.1, 22))
    return art + stack(shambler(seed).at(x, y, size) for x, y, size, seed in front)


def hospital() -> Art:
    spill = poly("-36,46 36,46 190,130 -190,130")
    return stack(
        [
            banded(NIGHT, (-80, VIOLET_SHADE), (-24, VIOLET), blend=32),
            stars(-60, 5),
            moon(-116, -76, 34),
            fill(union(poly("-214,30 -250,-130 -196,-130"), poly("210,30 176,-130 226,-130")), CHARGE.base, 0.25),
            skyline(250, 90, NIGHT, 3).at(0, 46),
            plume(122, -70, 50, INK, FLAME.shade, 3),
            flame(54, 50, 4, 1.4).at(120, -52),
            building(),
            banded(VIOLET_SHADE, (112, NIGHT), top=47),
            banded(CHARGE.base, (78, TEAL), (116, TEAL_SHADE), top=46).clipped(spill),
            ambulance().at(-176, 76, 0.95, -4),
            ambulance().at(190, 70, 0.8, 5, flip=True),
            crowd(),
        ]
    )
