"""The pond's fish, and the water that they throw up."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import FOAM, INK, PAPER, WATER, WHITE
from art.hud.shapes import blob, oval, union
from art.safehouse.closeups.palette import GOLD, ORANGE
from art.safehouse.closeups.props import spots, strokes

CROWNS = (
    "-11,0! -12,-6 -16,-13! -7,-8 -5,-17! -1,-10 3,-20! 6,-9 15,-14! 12,-6 11,0! 0,2.6",
    "-13,0! -16,-12 -24,-24! -13,-17 -12,-34! -5,-22 1,-42! 6,-22 14,-33! 14,-16 24,-22! 16,-11 13,0! 0,3",
    "-17,0! -22,-8! -12,-4 -8,-10! -3,-4 3,-8! 8,-4 21,-9! 17,0! 0,3",
)
DROPS = (
    ((-10, -21, 1.5), (10, -22, 1.7)),
    ((-20, -33, 2), (-7, -43, 1.7), (10, -43, 2.2), (22, -31, 1.7)),
    ((-23, -20, 2), (-14, -32, 2.2), (-2, -38, 1.7), (4, -24, 1.5), (14, -33, 2.2), (23, -19, 1.8)),
)


def shadow() -> Art:
    body = blob("15,0 10,-4.2 1,-4 -8,-1! -15,-4.6! -13,0.6! -15,5.6! -8,1.6! 1,4.2 10,4")
    return fill(union(body, blob("8,-3! 5,-7 1.6,-8! 3,-3!"), blob("8,3! 5,7 1.6,8! 3,3!")), WHITE)


def carp() -> Art:
    """Arched in a leap towards +x, and 44 long."""
    body = blob("22,3! 17,-5 6,-9.6 -6,-7 -15,3! -12,7! -4,4.6 5,7 15,7.4")
    fins = union(blob("-12,2! -18,2 -25,5! -19,8.6! -17,16! -12,11 -11,5!"), blob("9,-8! 3,-14.6 -7,-13! -7,-6!"))
    scales = (f"{x},{y - 2} {x - 1.4},{y} {x},{y + 2}" for x, y in ((6, -4.6), (1, -4), (-4, -2.6), (3.6, -0.6)))
    return stack(
        [
            solid(fins, ORANGE, 1.6, 1.6),
            strokes(0.9, "-14,5 -17,5 -21,5.4", "-13,6 -15,9 -16,12", "2,-9 0,-11 -2,-13"),
            inked(body, GOLD.base, 1.7) + fill(body & oval(3, 13, 22, 11), PAPER),
            strokes(1.1, *scales, colour=ORANGE.shade) + strokes(1.2, "12,-5 10,0 12,5", "22,3.4 20,4.2 17.6,3.6"),
            inked(blob("8,2.6! 3,4 1,10! 6,8"), ORANGE.base, 1),
            inked(oval(15.6, -0.6, 2.3), PAPER, 0.7) + spots(1.3, INK, (16, -0.6)),
        ]
    )


def ring() -> Art:
    return fill(oval(0, 0, 30, 10) - oval(0, -0.5, 27.4, 8.2), WHITE)


def splash(frame: int) -> Art:
    drops = (inked(oval(x, y, r, r * 1.35, x * 1.4), WHITE, 0.9) for x, y, r in DROPS[frame])
    crown = blob(CROWNS[frame])
    core = fill(crown, WATER.base).at(0, 1, 0.55).clipped(crown)
    return ring().at(0, 0, 0.55 + 0.14 * frame) + solid(crown, FOAM, 1.8, 1.2) + core + stack(drops)
