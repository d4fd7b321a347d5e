"""What covers each place until it is bought, already in the colours of moonlight."""

import random

from art.hud import crows
from art.hud.drawing import Art, fill, stack
from art.hud.palette import DUST, INK, NIGHT, TEAL_SHADE, VIOLET_SHADE, YELLOW, Tone
from art.hud.shapes import blob, flicks, oval, polar, poly, ribbon, union
from art.safehouse.page.colours import MOONLIT, TURF
from art.safehouse.page.layout import BEDS, ROOMS, opening
from art.safehouse.page.pen import cord, dots, flat, lines, thing, wire
from art.safehouse.page.plants import bush, tuft
from art.safehouse.page.settling import settled

BOARD = Tone("#453c6b", VIOLET_SHADE)
WEED = Tone(TEAL_SHADE, TURF.base)


def board(x: float, y: float, length: float, angle: float, width: float = 11) -> Art:
    u, v = length / 2, width / 2
    plank = poly([(-u, -v), (u, -v), (u - 3, -v / 3), (u + 1, 0), (u - 1, v), (1 - u, v), (-u - 1, v / 2), (2 - u, 0)])
    grain = flicks(1, [(-u * 0.7, -1), (-u * 0.3, -2), (u * 0.1, -1)], [(u * 0.7, 1), (u * 0.4, 0), (-u * 0.1, 1.6)])
    nails = [(side * (u - 7), k * v * 0.4) for side in (-1, 1) for k in (-1, 1)]
    edge = lines([(1 - u, 0.5 - v), (u - 1, 0.5 - v)], colour=MOONLIT.base)
    return (thing(plank, BOARD) + edge + fill(grain, NIGHT) + dots(0.9, DUST.shade, nails)).at(x, y, angle=angle)


def cobweb(size: float) -> Art:
    """In a top left corner at the origin."""
    turns = (0, 24, 46, 68, 90)
    threads = (
        [polar(size * k, a), polar(size * k * 0.86, (a + b) / 2), polar(size * k, b)]
        for k in (0.34, 0.62, 0.9)
        for a, b in zip(turns, turns[1:])
    )
    return fill(union(wire(0.7, *([(0, 0), polar(size, a)] for a in turns)), cord(0.6, *threads)), DUST.shade)


def spider(drop: float) -> Art:
    legs = wire(
        0.8, *([(0, 0), (side * 4, k * 2 - 1.5), (side * 6, k * 3 + 1)] for side in (-1, 1) for k in (-1, 0, 1))
    )
    body = union(legs, oval(0, 0, 2.8, 3.2))
    return lines([(0, 0), (0, drop)], width=0.6, colour=DUST.shade) + (
        fill(body.buffer(0.5), MOONLIT.base) + fill(body, INK) + dots(0.7, YELLOW, "-1,1 1,1")
    ).at(0, drop)


def sheet(x: float, y: float, width: float, height: float) -> Art:
    """A dust sheet over something that stands at the point."""

    def scaled(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x + u * width / 2, y - v * height) for u, v in points]

    top = scaled(
        (-1.1, 0), (-0.98, 0.5), (-0.8, 0.66), (-0.66, 0.96), (0, 1), (0.66, 0.96), (0.82, 0.64), (1, 0.5), (1.12, 0)
    )
    hem = scaled((0.7, 0.05), (0.4, -0.04), (0, 0.04), (-0.4, -0.04), (-0.7, 0.04))
    folds = flicks(
        2.6,
        *(
            scaled((u * 0.7, high), (u * 0.9, high / 2), (u, 0.03))
            for u, high in ((-0.7, 0.8), (0, 0.55), (0.66, 0.86))
        ),
    )
    return thing(blob([*top, *hem]), MOONLIT, 4) + fill(folds, MOONLIT.shade)


def eyes(x: float, y: float) -> Art:
    """A mouse in the dark."""
    return dots(1.3, YELLOW, [(x - 2.2, y), (x + 2.2, y)]) + dots(0.6, INK, [(x - 1.8, y), (x + 2.6, y)])


def weeds(seed: int, *places: tuple[float, float, float]) -> Art:
    return stack(thing(tuft(x, y, height, seed + i, 6), WEED, 1.5) for i, (x, y, height) in enumerate(places))


def bramble(path: str, seed: int) -> Art:
    rng, stem = random.Random(seed), ribbon(path, 2.4, 2, 1)
    points = (stem.exterior.interpolate(i / 16, normalized=True) for i in range(16))
    leaves = (oval(p.x, p.y + rng.uniform(-3, 3), 3.6, 1.7, rng.uniform(0, 180)) for p in points)
    return flat(stem, BOARD.base) + flat(union(*leaves), WEED.base)


def indoors(name: str, *things: Art) -> Art:
    """The things are placed from the room's top left corner."""
    left, top, _, _ = ROOMS[name]
    return settled(stack(things).at(left, top).clipped(opening(name).buffer(1)))


def overlays() -> dict[str, Art]:
    scum = union(*(bush(x, y, rx, 6, x) for x, y, rx in ((330, 84, 26), (366, 102, 24), (318, 112, 18))))
    tyre = flat(oval(0, 0, 9) - oval(0, 0, 4.4), BOARD.base).clipped(poly("-12,-12 12,-12 12,2 -12,2"))
    return {
        "workshop": indoors(
            "workshop",
            cobweb(34),
            cobweb(22).at(132, 0, flip=True),
            eyes(60, 80),
            board(66, 48, 146, 22),
            board(66, 50, 146, -19),
        ),
        "scullery": indoors(
            "scullery",
            cobweb(30),
            bramble("128,4 104,14 96,34 108,52", 1),
            weeds(1, (22, 102, 24), (74, 103, 18), (112, 103, 30)),
            board(64, 38, 138, -8),
            board(64, 62, 138, 7),
        ),
        "parlour": indoors(
            "parlour",
            cobweb(38),
            cobweb(24).at(166, 0, flip=True),
            spider(22).at(104, 0),
            sheet(30, 101, 36, 40),
            sheet(118, 98, 22, 42),
            eyes(72, 76),
            board(83, 44, 178, -9),
            board(150, 66, 44, 18, 9),
        ),
        "bunkroom": indoors(
            "bunkroom",
            cobweb(30),
            sheet(44, 100, 60, 34),
            spider(20).at(66, 0),
            board(68, 44, 146, 12),
            board(112, 86, 50, -14, 9),
        ),
        "tackle": indoors(
            "tackle", cobweb(32), sheet(106, 101, 26, 30), eyes(58, 92), board(63, 56, 140, -20), board(63, 58, 140, 17)
        ),
        "attic": indoors(
            "attic",
            cobweb(32).at(90, -16, angle=45),
            sheet(52, 58, 54, 42),
            spider(26).at(140, -2),
            board(116, 50, 112, -9),
            board(150, 72, 44, 8, 8),
        ),
        "coop": stack(
            [
                board(99, 10, 40, 20, 7) + board(99, 10, 40, -22, 7) + board(170, 30, 54, -24, 7),
                weeds(3, (80, 50, 22), (128, 52, 18), (152, 44, 22), (182, 55, 16), (204, 48, 26)),
                lines("70,-5 99,-27.5 128,-5", "125,-1 208,-1", width=1.4, colour=MOONLIT.base),
                crows.sitting(False).at(166, -11, 0.32, flip=True),
            ]
        ),
        "garden": stack(
            [
                lines(*([(x, 83), (x + 2.5, 79), (x + 5, 83)] for x in range(74, 214, 9)), colour=MOONLIT.base),
                *(weeds(x, (x - 10, y + 2, 22), (x + 9, y + 3, 30)) for x, y in BEDS),
                bramble("70,130 84,106 108,104 124,126", 2) + bramble("150,130 166,112 194,112 214,130", 3),
                weeds(8, (140, 158, 16), (178, 158, 20)),
            ]
        ),
        "pond": stack(
            [
                fill(scum, WEED.shade)
                + dots(1.4, WEED.base, "316,83 326,86 340,82 356,101 372,104 378,99 312,112 324,113"),
                tyre.at(346, 98)
                + fill(
                    flicks(2, "326,75 340,75 356,75", "334,92 326,92 314,92", "334,101 346,102 360,101"), MOONLIT.base
                ),
                board(268, 88, 42, 20, 7) + board(268, 88, 42, -20, 7),
                weeds(5, (306, 76, 22), (364, 72, 24), (300, 126, 22), (388, 118, 26)),
            ]
        ),
    }
