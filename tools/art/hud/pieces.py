"""What can be built in Last Stand, and the hardware that its icons share. In dp, centred."""

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import (
    BRASS,
    DUST,
    FLAME,
    GUNMETAL,
    INK,
    PAPER,
    STEEL,
    UMBER,
    UMBER_LIGHT,
    WATER,
    WOOD,
    YELLOW,
    Tone,
)
from art.hud.shapes import flicks, moved, oval, polar, poly, rect, rounded, tube, union


def barricade() -> Art:
    stake = solid(poly("-2.8,20 -2.8,-17 0,-25 2.8,-17 2.8,20"), Tone(UMBER_LIGHT, UMBER.base), 1.4, 1.5)
    stake += fill(poly("-2.8,-17 0,-25 2.8,-17 0,-15.6"), PAPER)
    plank = solid(poly("-21,-3.4 21,-3.4 19.4,-1 21.4,0.6 20.4,3.4 -21,3.4 -20,0"), WOOD, 1.5, 1.6)
    plank += fill(flicks(0.9, "-7,-1 0,-1.4 8,-0.6", "-19,1 -16,0.6 -13,1"), INK)
    nails = inked(union(oval(-10.5, -0.4, 1), oval(12, -0.4, 1)), PAPER, 0.8)
    crosses = (stake.at(0, 3).at(x, -1.4, 0.8, angle) for x in (-10.5, 10.5) for angle in (-24, 24))
    return stack([*crosses, (plank + nails).at(0, -2.6, 1, -5), (plank + nails).at(0, 6, 1, 3, flip=True)])


def stakes() -> Art:
    point = poly("-2.4,-11 0,-22 2.4,-11")
    pole = solid(rect(-2.4, -11, 4.8, 27) | point, Tone(UMBER_LIGHT, UMBER.base), 1.3, 1.5) + fill(point, PAPER)
    log = solid(rect(-21, -2.6, 42, 5.2), UMBER, 1.5, 1.6)
    lashing = inked(rect(-3.4, -3.6, 6.8, 7.2), WATER.base, 1.1)
    lashing += fill(union(*(rect(x, -3.6, 0.8, 7.2) for x in (-1.6, 0.8))), INK)
    cross = stack([pole.at(0, 0, 1, -24), pole.at(0, 0, 1, 24), lashing])
    return stack([log, *(cross.at(x, 0) for x in (-11, 11))])


def bulwark() -> Art:
    girder = solid(poly("-5,-15 5,-15 5,-12 3,-11 3,11 5,12 5,15 -5,15 -5,12 -3,11 -3,-11 -5,-12"), GUNMETAL, 1.6, 1.6)
    girder += fill(union(*(oval(-0.3, y, 1.1) for y in (-8, 0, 8))), INK) + fill(rect(-4.4, -14.5, 8, 1.1), WATER.base)
    band = rect(-15, -1, 30, 8)
    stripes = union(*(moved(poly("0,7 6,-1 10,-1 4,7"), x, 0) for x in range(-21, 15, 8))) & band
    layers = [
        solid(rect(-15, -10, 30, 22), GUNMETAL, 2.4, 1.6, 2.4),
        fill(rect(-15, -9.5, 30, 1.2), WATER.base),
        inked(band, YELLOW, 1.1),
        fill(stripes, INK),
        inked(union(*(oval(x, -5.4, 1) for x in (-8, 0, 8))), PAPER, 0.8),
    ]
    return stack([*layers, girder.at(-16.5, 0), girder.at(16.5, 0)])


def cog(radius: float, teeth: int) -> Shape:
    profile = ((0.76, -0.3), (1, -0.17), (1, 0.17), (0.76, 0.3))
    return poly([polar(radius * r, (i + step) * 360 / teeth) for i in range(teeth) for r, step in profile])


def hammer() -> Art:
    """Upright, and 26 tall."""
    head = poly("-9,-13 -5,-13 -4,-12 3,-13 8,-10.6 10.6,-5 6,-7.6 3,-7 2.6,-5 -2.6,-5 -4,-6.6 -5,-5.6 -9,-5.6")
    return solid(tube("0,-6 0,11", 3.4, 4.4), WOOD, 1.3, 1.5) + solid(head, STEEL, 1.6, 1.5)


def workshop() -> Art:
    jaws = union(oval(-19, 0, 6), oval(19, 0, 6), rect(-19, -2.6, 38, 5.2))
    spanner = jaws - union(rounded(rect(18, -2.4, 12, 4.8), 1.4), rounded(rect(-30, -2.4, 12, 4.8), 1.4))
    layers = [
        solid(cog(15.5, 8), FLAME, 2.4, 1.8, 2.4),
        inked(oval(0, 0, 7.6), BRASS.shade, 1.2),
        (solid(spanner, STEEL, 1.6, 1.7) + fill(tube("-10,-0.3 10,-0.3", 1.3), DUST.shade)).at(0, 0, 0.9, -24),
    ]
    return stack(layers)
