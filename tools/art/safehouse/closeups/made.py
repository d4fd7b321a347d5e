"""What the workbench makes. Each is about 106 by 66 dp."""

from art.hud import weapons
from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import ACID, ARMOUR, BONE, CHARGE, GOWN, GUNMETAL, INK, PAPER, RUBBER, STEEL, UMBER, WOOD, Tone
from art.hud.shapes import blob, bolt, drip, oval, polar, poly, rect, ribbon, rounded, tube, union
from art.safehouse.closeups.figure import trunk
from art.safehouse.closeups.outfits import OUTFITS, cut
from art.safehouse.closeups.palette import HEDGE, ORANGE, STRAW, TIMBER
from art.safehouse.closeups.props import plank, spots, strokes


def turned(left: float, right: float, radius: float, tone: Tone, end: float = 0) -> Art:
    """A length of polished round stock on the x axis, which flares to the radius `end` if there is one."""
    end = end or radius

    def strip(top: float, bottom: float) -> Shape:
        return poly([(left, radius * top), (right, end * top), (right, end * bottom), (left, radius * bottom)])

    return inked(strip(-1, 1), tone.base, 2) + fill(strip(0.35, 1), tone.shade) + fill(strip(-0.68, -0.45), PAPER)


def ridges(left: int, right: int, step: int, radius: float, slant: float = 0) -> Art:
    return fill(
        union(*(ribbon([(x - slant, radius), (x + slant, -radius)], 1.2, 1.2) for x in range(left, right, step))), INK
    )


def long_barrel() -> Art:
    ports = union(*(poly([(x, -10), (x + 4, -10), (x + 2, -1), (x - 2, -1)]) for x in (29, 36, 43)))
    layers = [
        solid(poly("-46,6 -26,6 -29,17 -42,17") - oval(-36, 12, 2.4), GUNMETAL, 2, 2),
        turned(-30, 26, 5.6, STEEL) + turned(16, 24, 5.6, STEEL) + ridges(17, 24, 3, 5.6, 1),
        turned(-52, -26, 8.6, GUNMETAL) + ridges(-48, -36, 4, 6, 1.4),
        inked(poly("40,-10 46,-16 49,-16 49,-10"), ORANGE.base, 1.8),
        solid(poly("24,-10 52,-10 54,-6 54,6 48,12 24,12"), GUNMETAL, 4, 2.2) + fill(ports, INK),
        spots(1.8, STRAW.base, (30, 5), (44, 5)),
    ]
    return stack(layers).at(0, 0, 1, -17)


def choke() -> Art:
    slots = union(*(tube([(x, y), (x + 8, y)], 2.8) for x in (-8, 6) for y in (-3, 4)))
    layers = [
        turned(-44, -16, 11, STRAW) + ridges(-40, -17, 4, 11, 1.4),
        turned(-16, 22, 13, STRAW) + fill(slots, INK),
        turned(22, 40, 16, STRAW) + fill(union(*(rect(22, y, 18, 1.2) for y in (-13, -7, -1, 5, 11))), WOOD.shade),
        inked(oval(41, 0, 7, 16), STRAW.base, 1.8) + fill(oval(41.6, 0, 4.4, 11.6), INK),
    ]
    return stack(layers).at(0, 0, 1, -17)


def drum() -> Art:
    bullet = weapons.bullet(True).centred()
    tall = bullet.bounds()[3] * 2
    flutes = union(*(tube([polar(12, a), polar(19, a)], 3.4) for a in range(15, 360, 45)))
    layers = [
        bullet.at(1, -42, 21 / tall, 90) + solid(poly("-10,-39 10,-39 10,-20 -10,-20"), GUNMETAL, 2.6, 2),
        fill(rect(-1.4, -35, 2.8, 9), INK),
        inked(union(oval(8, 1, 27), oval(4, 0.5, 27)), GUNMETAL.shade, 2.2) + solid(oval(0, 0, 27), GUNMETAL, 2.4, 1.8),
        fill(union(flutes, oval(0, 0, 23.4) - oval(0, 0, 22.2)), ARMOUR.shade),
        strokes(2, "-24,-7 -18,-17.6 -7,-24", colour=PAPER),
        solid(oval(0, 0, 7.6), STRAW, 1.6, 1.6) + fill(tube("-3.6,2.6 3.6,-2.6", 2), INK),
    ]
    loose = stack(bullet.at(x, 15, 26 / tall) for x in (-50, -38))
    return loose + stack(layers).at(0, 0, 1, 16)


def coils() -> Art:
    turn = solid(tube("1.4,-15 -1.4,15", 4.6), ORANGE, 1.4, 1.3) + strokes(1.4, "1,-14 0.6,-9 0,-3", colour=PAPER)
    cheeks = stack(solid(rounded(rect(x, -18, 3.6, 36), 1.4), GUNMETAL, 1.2, 1.6) for x in (-14.6, 11))
    coil = stack(turn.at(x, 0) for x in (-8.4, -2.8, 2.8, 8.4)) + cheeks
    arc = inked(bolt([(-36, -17), (-27, -31), (-18, -23), (-7, -32), (0, -19)], 6.4), CHARGE.base, 1.2)
    layers = [turned(-57, 57, 5, CHARGE), arc, arc.at(0, 0, 1, 180), *(coil.at(x, 0) for x in (-36, 0, 36))]
    return stack(layers)


def nozzle() -> Art:
    holes = spots(1.2, INK, (34, 0), *((34 + x * 0.32, y) for x, y in (polar(11, a) for a in range(0, 360, 60))))
    jets = (inked(blob("0,0! 8,-2.6 11,0 8,2.6"), ACID.base, 1.3).at(44, y, 1, y * 1.6) for y in (-13, 0, 13))
    layers = [
        solid(tube("-36,0 -46,3 -51,14", 10), HEDGE, 2.6, 2),
        solid(ribbon("-6,5 -10,16 -30,21", 4.6, 4, 3.4), STEEL, 1.4, 1.8),
        turned(-28, 12, 5, STRAW) + turned(-39, -27, 8.6, STRAW) + ridges(-36, -27, 3, 8.6),
        turned(-11, -1, 7.6, STRAW) + turned(12, 33, 6, STRAW, 17),
        inked(oval(34, 0, 6.4, 17.4), STRAW.base, 1.8) + holes,
        *jets,
    ]
    return stack(layers).at(0, 0, 1, -14)


def tar() -> Art:
    glass = blob("-5,-30! 5,-30! 5,-19 13,-9 14,0! 14,28! 0,30 -14,28! -14,0! -13,-9 -5,-19")
    dipped = union(
        glass.buffer(1.4) & blob("-20,-1! -9,3 -5,-3 0,3 5,-6 10,-1 20,-8! 20,40! -20,40!"), oval(0, 30, 14, 3)
    )
    rag = blob("-4,-29! -10,-36 -6,-46 5,-48 16,-42 24,-30 26,-16! 20,-20! 15,-15! 13,-28 7,-33 4,-29!")
    layers = [
        solid(glass, GOWN, 3.4, 2.2) + strokes(2.4, "-2,-22 -5,-14 -10,-5", colour=PAPER),
        solid(dipped, RUBBER, 5, 1.8) + fill(tube("-8,8 -8,24", 4.4), GUNMETAL.base),
        fill(tube("-8.4,8 -8.4,15", 2.2), PAPER),
        solid(rag, BONE, 2.6, 2) + strokes(1.3, "-1,-31 -3,-38 2,-44", "6,-40 15,-34 20,-23"),
        solid(rounded(rect(-7, -31, 14, 5), 2), GOWN, 1.4, 1.6),
    ]
    drips = union(drip(-14, 20, 9, 4), drip(0, 12, 12, 4), oval(-12, 33, 27, 3.4))
    return (
        inked(drips, RUBBER.base, 1.4)
        + strokes(1.4, "-34,32.6 -28,32 -22,32.4", "0,32.4 5,32 10,32.6", colour=PAPER)
        + stack(layers).at(0, 0, 1, 52)
    )


def stakes() -> Art:
    pole = poly("-4.6,30 -4.6,14 -8,9 -4.4,9 -4,-17 2.6,-39 4.6,-20 4.2,-9 7.6,-13 4.6,-4 5,31")
    stake = solid(pole, UMBER, 2.4, 2) + fill(pole & oval(-0.6, -31, 7, 17), BONE.base)
    stake += strokes(1.2, "-1,12 -0.4,19 -1.4,27", "0.6,-32 0,-25 -0.6,-18", colour=TIMBER.base)
    lashing = inked(union(tube("-5,-5 5,5", 2.6), tube("5,-5 -5,5", 2.6)), STRAW.base, 1.2)
    back = stack(stake.at(x, 0, 1, -30, True) for x in (-27, 27))
    return back + plank(106, 10, 3).at(0, 2) + stack(stake.at(x, 0, 1, 30) + lashing.at(x, 1) for x in (-27, 27))


def on_hanger(name: str) -> Art:
    """Drawn at a figure's size, then enlarged."""
    outfit = OUTFITS[name]
    sleeve = poly("5,-30 10.6,-28.4 19.6,-17.6 15.6,-14.4 8,-22")
    arm = solid(sleeve, outfit.cloth, 1, 0.8)
    if outfit.all_over:
        arm += outfit.pattern(sleeve)
    if name == "bones":
        knuckles = spots(0.85, PAPER, (9.6, -25.6), (10.6, -26.4), (12.4, -22.2), (13.4, -23))
        arm += fill(
            union(tube("10,-26 13,-22.6", 1.2), tube("13.8,-20.6 16,-18", 0.7), tube("14.8,-21.4 17,-18.8", 0.7)), PAPER
        )
        arm += knuckles
    arm += inked(ribbon("15.4,-14.6 19.4,-17.8", 1.8, 1.8), outfit.cloth.shade, 0.6)
    collar = inked(poly("0,-27 3.4,-31.6 6.4,-29.6 3.6,-25.6"), outfit.cloth.base, 0.6)
    layers = [
        inked(tube("0,-31 0,-33.6 1.9,-35.4 0,-37.2 -1.9,-35.6", 0.8), STEEL.shade, 0.6),
        arm + arm.at(0, 0, flip=True) + cut(outfit, trunk(8.6, outfit.hem, (outfit.hem + 11) * 0.6), 0.8),
        fill(poly("-3.6,-31.4 3.6,-31.4 0,-27"), INK),
        inked(tube("-7,-30 0,-32 7,-30", 1.3), TIMBER.base, 0.6),
        Art() if name == "bones" else collar + collar.at(0, 0, flip=True),
    ]
    return stack(layers).at(0, 0, 2.3)


def things() -> dict[str, Art]:
    fittings = {
        draw.__name__.replace("_", "-"): draw() for draw in (long_barrel, choke, drum, coils, nozzle, tar, stakes)
    }
    return fittings | {name: on_hanger(name) for name in OUTFITS}
