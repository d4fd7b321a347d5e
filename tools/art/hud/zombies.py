"""Whole zombies for the menu pictures: about 100 units tall, feet on the origin."""

import random
from functools import cache

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.limbs import arm, head
from art.hud.palette import BLOOD, BONE, CLOTH, DEAD, GUNMETAL, INK, PAPER, PAPER_SHADE, RED, SKIN, YELLOW, Tone
from art.hud.shapes import blob, drip, flicks, moved, oval, poly, rect, ribbon, splat, tube, union, webbed

# Elbow, wrist and the turn of the hand, for the arm on the picture's left.
ARM_POSES = (
    ((-19, -54), (-19, -39), 178),
    ((-22, -60), (-27, -70), -28),
    ((-20, -58), (-31, -56), -105),
    ((-24, -70), (-22, -84), 12),
)
SHIRTS = (Tone(PAPER_SHADE, "#7c7286"), CLOTH, GUNMETAL)


@cache
def small_parts() -> tuple[Art, Art]:
    """The head, and a hand that pivots on its wrist, without halftone."""
    return head(0).at(0, 0, 0.23), arm(0, 10).clipped(rect(-60, -90, 120, 116)).at(0, -3.6, 0.18)


def reaching_arm(pose: int, shirt: Tone) -> Art:
    elbow, wrist, turn = ARM_POSES[pose]
    forearm = solid(tube([elbow, wrist], 5.8, 5.4, 3.8), SKIN, 1.4, 0.9)
    return forearm + solid(tube([(-10, -71), elbow], 9, 6.6), shirt, 2.2, 1) + small_parts()[1].at(*wrist, angle=turn)


def shambler(seed: int, backlit: bool = False) -> Art:
    """Hunched and knock-kneed. A backlit one is only a silhouette with burning eyes."""
    rng = random.Random(seed)
    left, right = rng.sample(range(len(ARM_POSES)), 2)
    shirt = SHIRTS[seed % len(SHIRTS)]
    torso = blob("-13,-73 -5,-81 6,-80 14,-72 10,-57 13,-39! 8,-44! 5,-37! 1,-44! -4,-38! -7,-44! -12,-39! -9,-57")
    upper = stack(
        [
            reaching_arm(left, shirt),
            reaching_arm(right, shirt).at(1, 1, flip=True),
            solid(torso, shirt, 4, 1.1, 1.5),
            fill(union(moved(splat(6, seed), 0, -62), drip(1, -60, 11, 1.6)) & torso, RED),
            inked(blob("-8,-58 -3,-57 -2,-49 -7,-48"), BLOOD.shade, 0.6),
            fill(flicks(1.2, "-8,-56 -5,-54.6 -2,-55", "-8,-53 -5,-51.6 -2,-52"), PAPER),
            small_parts()[0].at(1, -81, angle=rng.choice((-20, -12, 14, 22))),
        ]
    )
    art = stack(
        [
            solid(union(tube("7,-26 15,-9", 6, 4), tube("15,-8 14,-3", 4.4, 5)), SKIN, 1.4, 1),
            solid(
                union(tube("5,-44 4,-27", 11, 8.6), poly("0,-28 8,-30 13,-18 9,-20 8,-16 5,-20 3,-17")), DEAD, 3, 1.1
            ),
            solid(tube("-4,-44 -5,-25! -12,-4", 12, 8.6, 7), DEAD, 3, 1.1),
            solid(blob("-8,-5! -8,1! -21,1! -19,-3 -15,-5"), GUNMETAL, 1.4, 1),
            upper.at(0, 42).at(0, -42, angle=rng.choice((-11, 9))),
        ]
    )
    if backlit:
        art = art.recoloured({colour: INK for _, colour, _ in art.layers if colour != YELLOW})
    return (fill(moved(art.silhouette(), 0.7, -0.5), PAPER) + art).at(0, 0, flip=rng.random() < 0.5)


def lunger() -> Art:
    """Head, shoulders and hands in close-up, centred on the face. Drawn for scales from 1 to 2."""
    coat = blob("-16,30! -52,38 -84,66 -104,150! 96,150! 84,70 54,40 22,30!")
    chest = poly("-22,30 28,30 32,70 28,100 30,150 -28,150 -24,110 -28,84")
    cavity = blob("-22,84! -10,78! 2,82! 16,76! 26,86 24,112! 18,116! 18,134 0,146 -18,132! -16,120! -23,114")
    ribs = union(
        ribbon("1,82 0,120", 6, 5, 2),
        *(
            ribbon([(side, y), (side * 11, y + 4), (side * reach, y - 1)], 3, 4.6, 2)
            for side in (-1, 1)
            for y, reach in ((88, 23), (98, 23), (108, 21), (117, 17))
        ),
    )
    lapels = union(
        poly("-20,26 -42,40 -38,66 -30,62 -36,76 -22,128 -19,60"), poly("26,26 48,42 46,66 38,62 43,76 25,128 24,58")
    )
    shadows = union(
        poly("-104,150 -90,96 -82,124 -74,100 -60,128 -40,84 -36,120 -28,150"),
        poly("30,150 44,92 50,118 60,70 70,104 84,74 96,150"),
    )
    return stack(
        [
            solid(coat, CLOTH, 14, 3.2, 3),
            fill(shadows & coat, INK),
            solid(chest, SKIN, 6, 2.4, 2.6),
            fill(oval(2, 52, 28, 24) & chest, INK),
            fill(cavity.buffer(2.2), RED),
            fill(cavity, INK),
            solid(oval(7, 112, 11, 15, -20), BLOOD, 4, 1, 2.4),
            solid(ribs, BONE, 1.3, 1.1),
            solid(lapels, CLOTH, 3, 2.4),
            fill(webbed(union(moved(splat(9, 7, 9, 2), 47, 52), drip(46, 54, 20, 2.6)), 0.6) & coat, RED),
            head(2.6).at(0, 0, angle=9),
            arm(2.6, 70).at(-70, 52, 0.8, -8),
            arm(2.6, 70).at(58, 110, 0.6, 8, flip=True),
        ]
    )
