"""The night behind the farm: sky, hills, the dead city far off, and the wood."""

import random

from art.hud.drawing import Art, fill, stack
from art.hud.inking import halftone
from art.hud.palette import (
    FLAME,
    GINGER,
    INDIGO,
    INK,
    NIGHT,
    PAPER,
    PAPER_SHADE,
    ROSE,
    TEAL_SHADE,
    VIOLET,
    VIOLET_SHADE,
    YELLOW,
)
from art.hud.panels.landscape import PITCH, banded, cloud_bank, far_birds, stars
from art.hud.scenes import skyline
from art.hud.shapes import blob, moved, oval, polar, poly, rect, union
from art.hud.zombies import shambler
from art.safehouse.page.colours import TURF
from art.safehouse.page.grounds import grounds
from art.safehouse.page.pen import cord, pool, wire
from art.safehouse.page.plants import bush, fir

MOON = (140, -140)


def sky() -> Art:
    bands = (
        (-236, INDIGO.shade),
        (-164, INDIGO.base),
        (-124, VIOLET),
        (-100, ROSE.shade),
        (-76, GINGER.base),
        (-56, FLAME.base),
    )
    dusk = banded(NIGHT, *bands[:2], top=-330, blend=56) + Art(banded(NIGHT, *bands[2:], blend=24).layers[1:])
    twinkles = (stars(10, seed).at(x, -204) for seed, x in ((1, -240), (5, 240)))
    wide = (fill(union(moved(band, -240, 0), moved(band, 240, 0)), colour) for band, colour, _ in dusk.layers)
    return stack([*wide, *twinkles])


def moon() -> Art:
    disc = oval(0, 0, 40)
    craters = union(
        oval(-16, -18, 9, 7, -30), oval(-2, -30, 4, 3), oval(-28, 4, 4, 6), oval(16, -8, 6), oval(-6, 12, 3)
    )
    return stack(
        [
            fill(pool(0, 0, 47, 47, 0.4, PITCH), VIOLET),
            fill(disc, PAPER),
            fill(halftone(disc, PITCH * 0.6, lambda x, y: (x + y) / 75 + 0.12), PAPER_SHADE),
            fill(craters, PAPER_SHADE),
        ]
    ).at(*MOON)


def clouds() -> Art:
    banks = ((176, -160, 70), (92, -116, 70), (-420, -214, 170), (-110, -252, 200), (330, -226, 190), (-440, -104, 90))
    shape = union(*(cloud_bank(*bank) for bank in banks))
    return fill(shape, VIOLET) + fill(shape & moved(shape, 0, 2), VIOLET_SHADE)


def windpump(x: float, y: float) -> Art:
    sails = (poly([polar(3, a), polar(12, a - 11), polar(12, a + 11)]) for a in range(0, 360, 36))
    tower = wire(1.2, "-8,44 0,0 8,44", "-7,40 5,28 -3,17", "7,40 -5,28 3,17", "0,0 18,0")
    return fill(union(*sails, tower, poly("14,0 23,-5 23,5")), NIGHT).at(x, y)


def hills() -> Art:
    far = blob("-490,0! -490,-66! -420,-58 -200,-50 60,-52 120,-48 200,-46 300,-70 400,-78 490,-96! 490,0!")
    near = blob("-490,10! -490,-40! -300,-36 60,-32 120,-38 176,-47 250,-40 490,-50! 490,10!")
    furrows = cord(
        1.4, *([(x, -48), (x - 16 + (x - 150) * 0.2, -34), (x - 22 + (x - 150) * 0.7, -14)] for x in range(60, 300, 12))
    )
    walkers = ((132, -39, 0.15), (149, -43, 0.2), (168, -46, 0.16))
    return stack(
        [
            skyline(30, 40, VIOLET_SHADE, 6).at(92, -46, 0.8),
            fill(union(*(rect(x, y, 1.4, 2) for x, y in ((76, -56), (88, -64), (99, -56), (110, -60)))), FLAME.base),
            fill(far, VIOLET_SHADE),
            *(shambler(i, True).at(*place) for i, place in enumerate(walkers)),
            fill(near.buffer(1.2), NIGHT) + fill(near, TEAL_SHADE) + fill(furrows & near, TURF.base),
            windpump(-446, -84),
        ]
    )


def wood() -> Art:
    rng = random.Random(7)

    def row(start: int, gap: int, foot: int, tallest: float) -> Art:
        heights = ((x, tallest * min(1, 0.5 + (x - start) / 200) * rng.uniform(0.8, 1)) for x in range(start, 500, gap))
        return fill(union(*(fir(x, foot, height, x) for x, height in heights), rect(start, foot - 16, 300, 18)), INK)

    firs = [
        fir(x, -14, height, x)
        for x, height in ((300, 70), (334, 96), (372, 84), (408, 116), (446, 150), (478, 124), (-470, 110), (-428, 70))
    ]
    eyes = fill(union(poly("-4,-1.4 -1,0 -3.4,1"), poly("4,-1.4 1,0 3.4,1")), YELLOW)
    scrub = union(*(bush(x, -18, 26, rng.uniform(10, 15), x) for x in (*range(50, 500, 38), -430, -468)))
    return stack(
        [
            row(268, 15, -30, 104).recoloured({INK: INDIGO.shade}),
            row(280, 23, -22, 100).recoloured({INK: TURF.shade}),
            *(
                fill(tree.buffer(1.2), INK) + fill(tree, TEAL_SHADE) + fill(tree & moved(tree, 4, 2.5), NIGHT)
                for tree in firs
            ),
            fill(scrub, TEAL_SHADE) + fill(scrub & moved(scrub, 1, 2), TURF.shade),
            eyes.at(392, -52) + eyes.at(318, -44, 0.8, 8) + eyes.at(452, -60, 1.1, -6),
        ]
    )


def backdrop() -> Art:
    birds = far_birds((128, -132, 0.8), (148, -122, 0.55), (-20, -226, 0.9), (6, -240, 0.7), (-44, -214, 0.6))
    return stack([sky(), moon(), clouds(), birds, hills(), wood(), grounds()])
