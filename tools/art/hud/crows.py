"""Crows, from the side and facing +x, in squares of 64 units. Frames share one scale, and a pale rim."""

from art.hud.drawing import Art, Shape, fill, stack, within
from art.hud.inking import inked, sticker
from art.hud.palette import DUST, GUNMETAL, INK, VIOLET, VIOLET_SHADE, YELLOW
from art.hud.shapes import blob, flicks, oval, poly, ribbon, union

RIM = 1.4
# Each wing's outline, and the lines between its long feathers.
WINGS = (
    (
        "9,0! 11,-11 7,-21 -1,-29! -1,-22! -8,-29! -6,-20! -15,-26! -11,-17! -19,-20! -13,-12! -18,-12! -11,-6 -8,2!",
        ("7,-6 6,-15 1,-22", "2,-4 0,-13 -6,-20", "-3,-3 -6,-10 -12,-15"),
    ),
    (
        "10,0! 5,-7 -6,-9 -24,-10! -16,-6! -26,-4! -16,-2! -23,2! -13,2! -15,6! -2,6",
        ("5,-3 -5,-6 -17,-7", "3,0 -6,-2 -17,-2", "1,3 -5,3 -12,3"),
    ),
    (
        "9,0! 12,10 10,20 4,29! 3,22! -3,29! -3,20! -10,26! -8,17! -15,19! -10,11! -14,10! -8,1!",
        ("7,4 8,13 5,22", "2,4 2,13 -2,21", "-3,4 -4,11 -8,16"),
    ),
)


def head(cawing: bool) -> Art:
    """About the middle of the skull."""
    beak = "4,-3.6! 10,-3.6 15,-1! 6,0.6! 13,4.6! 4,3.6!" if cawing else "4,-3.4! 10,-2.6 15,1.4! 9,2.4 4,2.8!"
    skull = union(oval(0, 0, 6.4, 5.6), poly("-2,-5 -9,-5 -6,-2 -10,0 -5,2 -4,9 -1,6 0,9 4,3"))
    eye = poly("-0.6,-3.2 4.2,-1.4 2.6,0.6 0,0")
    return inked(blob(beak), GUNMETAL.base, 1) + fill(skull, INK) + fill(eye, YELLOW)


def wing(shape: Shape, quills: tuple[str, ...]) -> Art:
    return inked(shape, VIOLET_SHADE, 1.2) + fill(flicks(1.7, *quills), DUST.shade)


def sitting(pecking: bool) -> Art:
    """Its feet are on the bottom edge."""
    body = blob("11,-13 16,-4 13,7 3,14 -8,13 -24,20! -23,16! -28,16! -24,13! -27,11! -13,3 -3,-8")
    folded = blob("9,-5 8,4 -1,10 -9,11! -7,9! -20,11! -11,2 0,-6")
    bird = fill(body, INK) + wing(folded, ("6,-3 -2,0 -12,7", "6,1 0,5 -7,8"))
    bird = (
        bird.at(0, 7, 0.92, 50) + head(False).at(17, 16, 1, 58) if pecking else bird.at(0, 5) + head(False).at(13, -9)
    )
    legs = union(
        *(ribbon(f"{x - 1},14! {x - 3},23! {x},30.6!", 5, 2, 1.8) for x in (-3, 5)),
        *(poly(f"{x - 4},31.6 {x},29.2 {x + 6},31.6") for x in (-3, 5)),
    )
    return sticker(fill(legs, INK) + bird, RIM, DUST.base)


def flying(frame: int) -> Art:
    """Wings up, level or down. The body rises as they press down."""
    outline, quills = WINGS[frame]
    body = blob("16,-3 14,5 3,9 -10,7 -25,13! -24,9! -29,8! -25,5! -29,2! -12,0 2,-4")
    near = wing(blob(outline), quills)
    far = fill(blob(outline), INK).at(4, 0, 0.82, (20, 24, -24)[frame])
    bird = stack([far, fill(body, INK), head(frame == 0).at(16, -1, 0.92), near])
    return sticker(bird.at(-0.6, (1.5, 0, -1.5)[frame], 0.93), RIM, DUST.base)


def feather() -> Art:
    """Its quill is towards +x."""
    vane = blob("20,2! 12,-7 2,-10! 3,-6! -3,-11! -17,-9 -30,1! -18,7 -10,9! -7,5! -5,10! 8,9")
    barbs = flicks(1.8, "12,-1 8,-5 3,-7", "-2,-2 -7,-6 -13,-7", "-12,-1 -17,-4 -22,-4", "8,2 4,5 -1,7")
    quill = ribbon("30,5 12,1 -8,-1 -26,1", 2.8, 2.4, 0.4)
    art = inked(vane, VIOLET_SHADE, 2) + fill(barbs, VIOLET) + inked(quill, DUST.base, 1)
    return within(sticker(art, 1.4, DUST.base), 64)
