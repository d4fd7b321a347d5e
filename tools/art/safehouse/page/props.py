"""Things that turn up in more than one place. Each stands on the origin, unless it says that it hangs."""

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.palette import BONE, FLAME, GUNMETAL, INDIGO, INK, PAPER, UMBER, WHITE, Tone
from art.hud.shapes import blob, oval, poly, rect, union
from art.safehouse.page.colours import CLAY, GLOW, IRON, LEAF, OAK, PINE
from art.safehouse.page.pen import box, curves, dots, flat, lines, thing


def shelf(x: float, y: float, width: float) -> Art:
    brackets = union(*(poly([(u, y + 3), (u + 4, y + 3), (u, y + 8)]) for u in (x + 4, x + width - 7)))
    return fill(brackets.buffer(0.5), INK) + box(x, y, width, 3, OAK)


def ladder(height: float) -> Art:
    rungs = (rect(-6, -y, 12, 2) for y in range(9, int(height), 10))
    return flat(union(*rungs), PINE.shade) + flat(
        union(rect(-8, -height, 2.5, height), rect(5.5, -height, 2.5, height)), PINE.base
    )


def hatch() -> Art:
    """An opening in a floor, with the top of a ladder in it."""
    return flat(poly("-13,-4 10,-4 13,4 -12,4"), UMBER.shade) + fill(poly("-13,-1 11,-1 13,4 -12,4"), INK)


def jar(colour: str, height: float = 9, width: float = 7) -> Art:
    return (
        flat(rect(-width / 2, -height, width, height), colour)
        + flat(rect(1 - width / 2, -height - 2, width - 2, 1.5), PAPER)
        + fill(rect(1 - width / 2, 1.5 - height, 1, height / 2), PAPER)
    )


def mug(colour: str) -> Art:
    return curves("2,-4.5 5,-4 5,-2 2,-1.2", width=1.2) + flat(rect(-2.5, -5.5, 5, 5.5), colour)


def flowerpot() -> Art:
    return thing(poly("-4.5,-7 4.5,-7 3,0 -3,0"), CLAY, 1) + flat(rect(-5.5, -9, 11, 2), CLAY.base)


def sprout(tone: Tone = LEAF) -> Art:
    leaves = union(blob("0,-4! -2,-8 -6,-8! -4,-4.6"), blob("0,-5! 2,-9.5 6,-10! 4.4,-6"))
    return lines("0,0 0,-5", width=1.4) + flat(leaves, tone.base)


def crate(width: float, height: float, tone: Tone = PINE) -> Art:
    left, right, top = 2.5 - width / 2, width / 2 - 2.5, 2.5 - height
    return box(-width / 2, -height, width, height, tone) + lines(
        [(left, -2.5), (left, top), (right, top), (right, -2.5), (left, -2.5), (right, top)], colour=UMBER.shade
    )


def barrel(tone: Tone = OAK) -> Art:
    body = blob("-8,0! -10.5,-12 -8,-24! 8,-24! 10.5,-12 8,0!")
    hoops = union(rect(-12, -20, 24, 2.5), rect(-12, -7, 24, 2.5)) & body
    return (
        thing(body, tone, 3) + curves("-3,0 -4,-12 -3,-24", "3,0 4,-12 3,-24", width=0.7) + flat(hoops, GUNMETAL.base)
    )


def bucket() -> Art:
    return (
        curves("-6,-10 -4,-16 4,-16 6,-10")
        + thing(poly("-6,-10 6,-10 4.5,0 -4.5,0"), GUNMETAL)
        + lines("-6,-7.5 6,-7.5")
    )


def watering_can(tone: Tone) -> Art:
    return stack(
        [
            curves("4,-11 10,-11 11,-6 6,-2", width=2),
            flat(poly("-5,-2 -14,-12 -12.5,-13 -5,-6.5"), tone.base),
            flat(poly("-17,-11.5 -12.5,-16 -11.5,-11"), PAPER),
            thing(poly("-5,-13 5,-13 6.5,0 -6.5,0"), tone),
            lines("-5,-10 5,-10"),
        ]
    )


def boot(tone: Tone) -> Art:
    return thing(blob("-3,-14! 3.5,-14! 3.5,0! -8,0! -7,-3.4 -2.6,-5!"), tone, 1.5) + lines("-3,-11.5 3.5,-11.5")


def lantern() -> Art:
    """Hangs from the origin."""
    return stack(
        [
            lines("0,0 0,4", width=1.2),
            flat(poly("-3.5,7 3.5,7 4.5,15 -4.5,15"), GLOW),
            fill(blob("0,8.4! 2,13 0,14.6 -2,13"), FLAME.shade),
            flat(union(poly("-5,7 0,3.5 5,7"), rect(-5, 15, 10, 1.5)), IRON.base),
        ]
    )


def pendant(drop: float, tone: Tone) -> Art:
    """An electric light that hangs from the origin."""
    shade = blob("-9,6! -5,1 0,-1 5,1 9,6!")
    return lines([(0, 0), (0, drop)], width=1.2) + (flat(oval(0, 6.5, 3), WHITE) + thing(shade, tone, 1)).at(0, drop)


def window(glass: Shape, frame: Tone = BONE) -> Art:
    """With the night in it."""
    left, top, right, bottom = glass.bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    hills = union(oval(left, bottom, x - left + 6, (bottom - y) * 0.7), oval(right, bottom, right - x + 2, 6))
    night = fill(glass, INDIGO.base) + fill(hills, INDIGO.shade) + dots(0.8, PAPER, [(x - 5, y - 6), (x + 6, y - 4)])
    bars = union(rect(x - 0.5, top, 1, bottom - top), rect(left, y - 0.5, right - left, 1)) & glass
    return night.clipped(glass) + flat(union(glass.buffer(2, join_style="mitre") - glass, bars), frame.base)


def books(*colours: str) -> Art:
    return stack(flat(rect(i * 4, -9 - i * 7 % 3, 3, 9 + i * 7 % 3), colour) for i, colour in enumerate(colours))


def rug(rx: float, ry: float, *colours: str) -> Art:
    rings = (fill(oval(0, 0, rx - i * 4.5, ry - i * 1.2), colour) for i, colour in enumerate(colours))
    return flat(oval(0, 0, rx, ry), colours[0]) + stack(rings)


def fish(tone: Tone) -> Art:
    """About its middle."""
    body = blob("-14,0! -7,-5 3,-4 10,-1! 16,-5! 14,0! 16,5! 10,1! 2,4.5 -7,4.5")
    return (
        flat(poly("-4,-4 1,-8 5,-3"), tone.shade)
        + thing(body, tone)
        + dots(1, INK, "-9.5,-1")
        + curves("-6.5,-3 -5.5,0 -6.5,3")
    )
