"""The two living meters: heart and artery for health, brain and spine for the streak."""

import math

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, outline, shaded, solid, sticker
from art.hud.palette import BLOOD, BONE, BRAIN, DEAD, INK, PAPER, RED, TEAL, VEIN, VIOLET, Tone
from art.hud.shapes import blob, drip, flicks, moved, oval, rect, ribbon, tube, union, webbed

ARTERY_LENGTH = 152
VERTEBRAE = 6
VERTEBRA_PITCH = 16


def cut_end(x: float, y: float, radius: float, angle: float, wall: str) -> Art:
    """The open mouth of a severed vessel."""
    return inked(oval(x, y, radius, radius * 0.52, angle), wall, 1.6) + fill(
        oval(x, y, radius * 0.62, radius * 0.28, angle), INK
    )


def heart() -> Art:
    aorta = webbed(
        union(
            tube("42,58 39,36 46,22 60,19 71,29 72,44", 19, 18, 16),
            ribbon("46,22 39,4", 10, 8),
            ribbon("56,19 56,-1", 10, 8),
            ribbon("65,22 73,5", 10, 8),
        ),
        1.5,
    )
    ventricles = blob("22,58 40,52 58,55 77,50 90,64 93,86 86,108 73,121 54,115 31,101 17,81")
    body = webbed(union(ventricles, drip(72, 116, 17, 5.5), drip(52, 111, 9, 4)), 3)
    coronary = union(
        ribbon("66,56 63,72 68,90 73,113", 6, 4.5, 3, 0.5),
        ribbon("63,72 52,82 47,94 49,104", 4, 2.8, 0.3),
        ribbon("64,68 76,74 83,86 83,95", 4, 2.8, 0.3),
        ribbon("67,88 59,98 60,108", 3, 2, 0.2),
        ribbon("53,81 43,82 35,89", 2.6, 1.8, 0.2),
        ribbon("69,94 77,99 79,106", 2.6, 1.8, 0.2),
    )
    art = stack(
        [
            solid(ribbon("24,56 20,34 21,15", 16, 14, 15), VEIN, 4, 3),
            cut_end(21, 15, 7.5, 3, TEAL),
            solid(aorta, BLOOD, 4.5, 3),
            cut_end(39, 4, 4.2, -20, RED),
            cut_end(56, -1, 4.2, 0, RED),
            cut_end(73, 5, 4.2, 25, RED),
            fill(flicks(3, "35,42 36,29 44,20"), PAPER),
            solid(body, BLOOD, 11, 3.6, 4.4),
            fill(coronary.buffer(1.3), INK),
            fill(coronary, TEAL),
            solid(union(ribbon("50,58 55,45 67,37 90,33", 19, 16, 13), oval(50, 58, 9.5, 7, 15)), VEIN, 4.5, 2.6),
            cut_end(90, 33, 6.8, 82, TEAL),
            fill(flicks(2.6, "47,55 52,43 63,35"), PAPER),
            solid(blob("11,54 23,44 35,48 39,57 33,63 31,71 25,75 21,85 12,82 7,69"), BLOOD, 6, 2.8, 4),
            solid(blob("69,51 78,45 89,50 93,61 87,64 82,60 76,61"), BLOOD, 4, 2.4),
            fill(
                flicks(1.8, "31,56 26,59 24,65", "25,69 20,71 18,76", "30,90 38,100 47,105", "80,53 83,56 83,60"), INK
            ),
            fill(
                union(
                    flicks(4, "12,66 14,56 22,50"),
                    flicks(5.5, "34,81 38,72 47,68"),
                    oval(52, 70, 2),
                    flicks(3, "73,65 80,67 85,73"),
                ),
                PAPER,
            ),
        ]
    )
    return sticker(art.at(-50, -62).at(0, 0, 0.5, -8), 1.1)


def artery(tone: Tone) -> Art:
    """Runs right from the origin. Draw it empty, then crop the paper and blood versions over it."""

    def sway(x: float) -> float:
        return 2 * math.sin(x / 15 + 0.6)

    quarter = ARTERY_LENGTH // 4
    trunk = ribbon([(x, sway(x)) for x in range(0, ARTERY_LENGTH + 1, 8)], 17, 13.5, 14, 13, 13.5, 12, 13)
    # A vein winds round the artery and crosses it at each quarter of the health.
    vein = ribbon(
        [(x, sway(x) - 8.2 * math.sin(x * math.tau / quarter)) for x in range(0, ARTERY_LENGTH - 14, 3)],
        4.8,
        4,
        3.6,
        3.2,
        1.8,
    )
    winding = fill(outline(vein, 1.2), INK) + shaded(vein, VEIN, 1.1)
    crossings = range(0, ARTERY_LENGTH, quarter)
    gloss = flicks(2.2, *([(x + k, sway(x + k) - 3.2) for k in (9, 19, 31)] for x in crossings))
    return sticker(
        stack(
            [
                winding,
                solid(trunk, tone, 2.8, 2, 2),
                fill(gloss, VIOLET if tone == DEAD else PAPER),
                winding.clipped(union(*(rect(x - quarter / 4, -20, quarter / 2, 40) for x in crossings))),
                cut_end(ARTERY_LENGTH, sway(ARTERY_LENGTH), 6.8, 84, RED),
            ]
        ),
        1.1,
    )


def blood_drop() -> Art:
    """Falls from the heart and from the draining end of the artery."""
    drop = blob("0,-6! 2.8,0 2,3.4 -2,3.4 -2.8,0")
    return inked(drop, RED, 1.1) + fill(oval(-0.9, 1, 0.6, 1.1), PAPER)


def folds(cortex: Shape) -> Art:
    """Creases of the cortex, each with a shadow below it and a wet glint between."""
    creases = flicks(
        3,
        "24,56 34,48 47,49 58,42 72,44",
        "54,3 50,13 56,21 49,30 52,42",
        "33,8 37,16 31,22 36,30",
        "6,34 15,32 19,24 27,24",
        "11,46 20,43 24,35 33,38 42,35",
        "73,8 67,16 71,24 63,29 62,35",
        "90,22 81,24 81,32 73,35",
        "100,44 91,41 85,47 86,54",
        "38,62 46,57 56,59 64,53 75,55",
        "41,26 44,18 42,11",
        "59,24 58,17 62,14",
        "72,44 78,39 86,36 93,33",
        "24,35 27,29 31,27",
        "58,42 61,47 68,48",
        "25,12 27,17 23,20",
        "47,49 50,53 55,53",
    )
    glints = flicks(
        2.4,
        "13,25 17,17 25,14",
        "38,7 43,4 48,5",
        "58,12 61,7 67,7",
        "76,17 80,14 85,17",
        "27,31 29,28 32,28",
        "56,35 56,29 60,25",
        "34,55 38,52 44,53",
    )
    return fill(moved(creases.buffer(1.1), 0.8, 2.2) & cortex, BRAIN.shade) + fill(creases, INK) + fill(glints, PAPER)


def brain() -> Art:
    """Faces right, so that the stem leads into a spine on its left."""
    lobes = (
        (13, 38, 12),
        (20, 23, 13),
        (31, 15, 11),
        (44, 12, 12),
        (62, 13, 12),
        (78, 20, 12),
        (89, 31, 11),
        (92, 46, 10),
        (80, 53, 11),
        (63, 57, 11),
        (46, 60, 11),
        (34, 57, 9),
        (19, 47, 10),
    )
    cortex = union(oval(52, 36, 40, 25), *(oval(*lobe) for lobe in lobes))
    gore = webbed(union(blob("24,59 30,61 38,66 50,66 58,67 48,72 31,67"), drip(35, 67, 13, 5), drip(48, 69, 6, 4)), 2)
    art = stack(
        [
            solid(ribbon("80,48 98,46 114,42", 30, 20, 17), BLOOD, 4, 3),
            solid(oval(77, 64, 18, 12, -14), BRAIN, 4, 3),
            fill(flicks(2, "62,69 78,68 94,59", "67,74 81,73 93,65"), INK),
            solid(cortex, BRAIN, 6, 3.4, 4),
            folds(cortex),
            inked(gore, RED, 1.8),
        ]
    )
    return sticker(art.at(-52, -38).at(0, 0, 0.5, flip=True), 1.1)


def vertebra(tone: Tone) -> Art:
    """One step of the streak. They stand in a row, VERTEBRA_PITCH apart."""
    spool = blob("-5.4,-4.5! 0,-2.6 5.4,-4.5! 6.2,2 5.4,8.4! 0,6 -5.4,8.4! -6.2,2")
    spur = union(tube("2,-3 -1,-8 -7,-11.5", 6, 3.4, 3.8), tube("1,-5 6.5,-6.5", 3.6, 2.8))
    return stack(
        [
            inked(oval(-8, 2, 2.8, 5), RED, 1.5),
            solid(webbed(union(spool, spur), 0.9), tone, 2.2, 1.8),
            fill(flicks(1.1, "-3.6,-1.6 -2.6,2 -3.6,5.6", "-2,-3 1,-2.2 4,-3.4"), INK),
        ]
    )


def spinal_cord() -> Art:
    """The ink and paper backing that the vertebrae sit on; it runs left from the origin to a torn end."""
    bones = union(*(moved(vertebra(BONE).silhouette(), *spine_point(i)) for i in range(VERTEBRAE)))
    x, y = spine_point(VERTEBRAE - 1)
    nerves = moved(union(ribbon("0,1 -14,2 -24,-3", 8, 4, 0.5), ribbon("0,2 -12,5 -20,10", 5, 3, 0.5)), x, y)
    return sticker(fill(webbed(bones, 2.4), INK) + solid(nerves, BLOOD, 1.5, 1.6), 1.1)


def spine_point(index: int) -> tuple[float, float]:
    return -index * VERTEBRA_PITCH, 2.6 * math.sin(index * 0.85 + 1.6)
