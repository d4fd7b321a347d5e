"""The farm: under the moon, and then on fire."""

import random

import numpy as np

from art.hud import crows
from art.hud.drawing import Art, Shape, fill, stack
from art.hud.fire import flame, tongues
from art.hud.inking import halftone, inked
from art.hud.palette import (
    BRASS,
    DUST,
    FLAME,
    GINGER,
    GOWN,
    INDIGO,
    INK,
    NIGHT,
    ROSE,
    TEAL_SHADE,
    VIOLET,
    VIOLET_SHADE,
    WOOD,
    YELLOW,
)
from art.hud.panels.landscape import PITCH, banded, below, cloud_bank, far_birds, plume, rim_lit, stars
from art.hud.shapes import blob, flicks, moved, oval, poly, rect, ribbon, tube, union
from art.hud.zombies import shambler

GABLE = "-52,0 -52,-48 -36,-78 0,-96 36,-78 52,-48 52,0"


def stalk(seed: int) -> Shape:
    """One maize plant, 100 units tall."""
    rng = random.Random(seed)
    leaves = []
    for i, y in enumerate(range(-22, -84, -12)):
        reach = (-1) ** (i + seed) * rng.uniform(22, 34)
        path = [(0, y), (reach * 0.35, y - 14), (reach * 0.75, y - 15), (reach, y - rng.uniform(0, 10))]
        leaves.append(ribbon(path, 2, 5.6, 4, 0.1))
    tassel = flicks(1.6, "0,-86 -3,-94 -8,-98", "0,-86 0,-95 1,-103", "0,-86 4,-93 9,-96")
    return union(ribbon("0,6 0,-88", 4, 1.8), tassel, oval(4, -44, 3.2, 10, 18), *leaves)


def maize(y: float, height: float, gap: float, path: float, seed: int) -> Shape:
    """A row across the page, which leaves `path` clear on either side of the middle."""
    rng, plants = random.Random(seed), [fill(stalk(i), INK) for i in range(4)]
    places = [side * x + rng.uniform(-3, 3) for side in (-1, 1) for x in np.arange(path, 256, gap)]
    row = stack(rng.choice(plants).at(x, y, height * rng.uniform(0.008, 0.011), rng.uniform(-7, 7)) for x in places)
    blades = (
        poly(
            [
                (x - gap * 0.6, y + 6),
                (x + k * gap * rng.uniform(0.3, 1), y - height * rng.uniform(0.2, 0.42)),
                (x + gap * 0.6, y + 6),
            ]
        )
        for x in places
        for k in (-1, 0.2, 1)
    )
    earth = (
        poly([(side * path, y), (side * 280, y), (side * 280, y + 50), (side * (path + 50), y + 50)])
        for side in (-1, 1)
    )
    return union(row.silhouette(), *blades, *earth)


def barn(wall: str, trim: str, light: str) -> Art:
    front, silo = poly(GABLE), union(rect(58, -88, 32, 88), oval(74, -88, 16, 15))
    planks = union(*(rect(x, -100, 0.9, 100) for x in range(-46, 50, 8))) & front
    door = inked(rect(0, -38, 17, 38), wall, 1.2) + fill(
        ribbon("1,-1 1,-37! 16,-37! 16,-1! 1,-37! 16,-37! 1,-1", 1.8, 1.8), trim
    )
    return stack(
        [
            inked(silo, VIOLET_SHADE, 2),
            fill(silo - moved(silo, 4, 1.5), trim),
            fill(union(*(rect(58, y, 32, 1.2) for y in range(-88, 0, 14))), INK),
            inked(front, wall, 2.2),
            fill(
                union(
                    planks, front - moved(front, 0, 10) - rect(-60, -40, 120, 50), poly("28,-62 34,-68 36,-50 30,-54")
                ),
                INK,
            ),
            inked(ribbon("-58,-42 -38,-79! 0,-98! 38,-79! 58,-42", 4, 4), trim, 1.8),
            inked(union(rect(-15, -38, 30, 38), rect(-9, -72, 18, 18)), light, 2),
            fill(union(rect(-0.8, -72, 1.6, 18), rect(-9, -64, 18, 1.6)), INK),
            door.at(15, 0),
            door.at(-15, 0, angle=-4, flip=True),
            fill(
                union(rect(-0.6, -114, 1.2, 15), poly("-8,-110 5,-110 5,-113 10,-109.4 5,-106 5,-108.6 -8,-108.6")), INK
            ),
        ]
    )


def scarecrow() -> Art:
    coat = poly(
        "-8,-88 -44,-86 -45,-68 -39,-75 -34,-60 -29,-73 -22,-58 -16,-68 -19,-30 -11,-40 -6,-24 1,-38 "
        "9,-26 12,-40 19,-32 15,-68 23,-60 28,-75 35,-64 39,-78 44,-72 43,-91 8,-89"
    )
    hat = blob("-29,-101! -12,-110! -9,-125! 8,-127! 11,-112! 28,-110! 0,-103")
    hands = flicks(
        2.6, "-44,-82 -52,-79 -57,-72", "-44,-84 -52,-87 -58,-92", "43,-86 51,-84 57,-78", "43,-88 51,-93 55,-99"
    )
    face = union(
        poly("-9,-101 -2,-97.6 -7,-96"),
        poly("9,-102 2,-98 7,-96.6"),
        poly("-8,-93 -4,-91.6 -2,-93 0,-91 3,-93 5,-92 8,-94 5,-89 0,-88 -5,-89"),
    )
    body = union(coat, hat, hands, oval(0, -97, 13, 11.5), rect(-2.6, -90, 5.2, 108), ribbon("-56,-83 56,-89", 4, 4))
    return (
        fill(body, INK)
        + fill(face, FLAME.shade)
        + crows.sitting(False).at(32, -102, 0.4, flip=True).recoloured({DUST.base: INK})
    )


def barn_by_moonlight() -> Art:
    moon = oval(-14, -36, 80)
    craters = union(
        *(
            oval(*place)
            for place in (
                (18, -86, 13, 9, 30),
                (-2, -98, 5, 3.6),
                (-72, -66, 6, 9, 20),
                (2, -16, 8, 7),
                (-80, -18, 5, 7),
            )
        )
    )
    clouds = union(cloud_bank(-150, -74, 150), cloud_bank(176, -88, 120), cloud_bank(-196, -24, 90))
    eyes = fill(union(poly("-5,-1.6 -1,0 -4,1.2"), poly("5,-1.6 1,0 4,1.2")), YELLOW)
    return stack(
        [
            banded(NIGHT, (-84, INDIGO.shade), (-20, INDIGO.base), blend=36),
            stars(-20, 3),
            fill(moon.buffer(16), INDIGO.base) + fill(moon.buffer(7), VIOLET),
            fill(moon, YELLOW),
            fill(halftone(moon, PITCH, lambda x, y: (x + y + 40) / 130), BRASS.shade),
            fill(craters, BRASS.shade),
            fill(clouds, DUST.shade) + fill(clouds & moved(clouds, 0, 2), VIOLET),
            far_birds((-24, -92, 1), (-4, -76, 0.7), (-52, -100, 0.6)),
            fill(maize(42, 34, 12, 0, 1), INDIGO.shade),
            fill(below(44), VIOLET_SHADE),
            barn(ROSE.shade, DUST.base, FLAME.base).at(52, 48, 1.02),
            fill(poly("37,49 67,49 50,130 -70,130"), WOOD.shade),
            fill(poly("42,49 62,49 26,130 -44,130"), WOOD.base),
            fill(poly("49,49 56,49 28,92 14,96"), VIOLET_SHADE),
            shambler(4, True).at(52, 49, 0.33),
            scarecrow().at(-48, 58, 1.04, -4),
            inked(moved(maize(80, 46, 19, 74, 2), 12, 0), TEAL_SHADE, 1),
            inked(maize(120, 64, 27, 84, 3), GOWN.shade, 1.6),
            *(fill(oval(x, y, 9, 7), INK) + eyes.at(x, y, 1.2) for x, y in ((-112, 84), (118, 78), (-170, 70))),
            rim_lit(maize(140, 132, 40, 176, 4), INDIGO.base, 1),
        ]
    )


def walker() -> Shape:
    """Vera, in mid stride, with her pistol hanging. 120 units tall."""
    return union(
        oval(0, -104, 7.4, 9),
        oval(-3, -117, 7),
        poly("-6,-109 -17,-112 -13,-107 -18,-101"),
        blob("-3,-97! -5,-93 -15,-89 -13,-76 -10,-66 -14,-54! -19,-49! 13,-52! 9,-67 12,-77 15,-89 5,-93 3,-97!"),
        tube("-13,-87 -20,-71 -23,-55", 8, 6.4, 4.6),
        tube("13,-87 19,-71 22,-55", 8, 6.4, 4.6),
        oval(-23, -52, 3.4, 4.4),
        poly("18,-55 26,-58 31,-37 27,-36 24,-48 19,-48"),
        tube("-6,-54 -6,-30 -3,-5", 14, 10, 6.6),
        tube("6,-54 8,-34 7,-18", 14, 10, 6.6),
        blob("-7,-7! 1,-7! 2,2! -9,2!"),
        oval(7, -14, 4, 6),
    )


def blaze() -> Art:
    rng = random.Random(8)
    far = union(*(moved(tongues(84, rng.uniform(80, 130), x), x, 46) for x in range(-240, 241, 48)))
    sparks = (oval(rng.uniform(-240, 240), rng.uniform(-120, 0), rng.uniform(1.4, 3.4), 0.9, -50) for _ in range(60))
    return stack(
        [
            banded(NIGHT, (-84, ROSE.shade), (-36, GINGER.shade), blend=32),
            *(plume(x, -20, 60, NIGHT, GINGER.base, x) for x in (-190, -100, 130)),
            fill(far, GINGER.base),
            flame(250, 176, 4).at(-4, 48),
            barn(NIGHT, FLAME.shade, YELLOW).recoloured({VIOLET_SHADE: NIGHT}).at(52, 48, 1.02),
            *(
                flame(size, size * 1.3, x, 1.2).at(x, y, angle=lean)
                for x, y, size, lean in ((52, -8, 26, 0), (20, -32, 30, -24), (84, -30, 34, 20), (128, -52, 28, 6))
            ),
            *(flame(70, rng.uniform(50, 84), x).at(x, 58) for x in (-230, -180, -130, -84, 112, 160, 212)),
            banded(FLAME.base, (84, FLAME.shade), (124, GINGER.shade), top=48, blend=26),
            scarecrow().at(-84, 48, 0.8, -14),
            fill(maize(84, 44, 26, 96, 2), GINGER.shade),
            *(flame(76, rng.uniform(78, 104), x, 1.4).at(x, 124) for x in (-214, -150, 150, 216)),
            fill(maize(124, 78, 46, 96, 3), INK),
            fill(union(*sparks), YELLOW),
            fill(poly("-30,104 -14,98 -4,130 -52,130"), INK),
            rim_lit(fill(walker(), INK).at(-20, 104, 1.05).silhouette(), YELLOW, 1.4),
        ]
    )
