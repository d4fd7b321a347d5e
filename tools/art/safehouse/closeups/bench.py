"""The workbench under its lamp. The front is left plain for the game's lettering."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import GOWN, GUNMETAL, INK, NIGHT, PAPER, STEEL, UMBER, VEIN, WATER
from art.hud.panels.cole import spanner
from art.hud.pieces import cog, hammer
from art.hud.shapes import blob, oval, poly, rect, ribbon, rounded, tube, union
from art.safehouse.closeups.palette import GOLD, ORANGE, POND, SOIL, STRAW, TIMBER
from art.safehouse.closeups.props import glow, spots, strokes

SIZE = 330, 310
TOP_PLACE = 0, -58, 190, 110
BACK, EDGE, FRONT = -46, 4, 15


def pegboard() -> Art:
    board = rect(-170, -160, 340, 160 + BACK)
    holes = union(*(oval(x, y, 1.3) for x in range(-160, 161, 16) for y in range(-150, BACK - 4, 16)))
    beam = poly("-26,-130 26,-130 116,-46 -116,-46")
    light = fill(glow(0, -66, 112, 70, 0.3) & board, POND.base) + fill(beam, VEIN.base)
    return fill(board, VEIN.shade) + light + fill(holes - beam, NIGHT) + fill(holes & beam, POND.shade)


def lamp() -> Art:
    shade = solid(blob("-30,-130! -22,-142 -7,-148! -6,-156! 6,-156! 7,-148! 22,-142 30,-130!"), GOWN, 4, 2.4)
    glint = strokes(2.2, "-23,-135 -17,-141 -8,-144", colour=PAPER)
    return shade + glint + inked(oval(0, -130, 30, 4.4), STRAW.base, 1.8) + fill(oval(0, -128.6, 9, 5.6), PAPER)


def tools() -> Art:
    teeth = [(9 - i * 0.4 + i % 2 * 2.6, 16 + i * 2.6) for i in range(21)]
    saw = solid(poly([(-8, 14), *teeth, (-8, 68)]), STEEL, 2.4, 1.8)
    saw += solid(rounded(rect(-10, -4, 21, 23), 5) - rounded(rect(-4, 2, 10, 7), 3), TIMBER, 2, 1.8)
    driver = inked(rect(-1.2, 14, 2.4, 22), STEEL.base, 1.4) + solid(tube("0,0 0,14", 7, 6), ORANGE, 2, 1.6)
    tape = solid(oval(0, 0, 10) - oval(0, 0, 5), GOLD, 1.8, 1.8)
    hung = [saw.at(-143, -138), hammer().at(-110, -124, 1.45), spanner().at(143, -92, 0.52), driver.at(116, -141)]
    return stack([*hung, tape.at(88, -136), solid(cog(10, 7) - oval(0, 0, 3.4), GUNMETAL, 1.6, 1.6).at(-74, -138)])


def top() -> Art:
    boards = rect(-170, BACK, 340, EDGE - BACK)
    joints = union(*(rect(-170, y, 340, 1) for y in (-33, -16)))
    pool = fill(glow(0, -20, 124, 27, 0.3) & boards, TIMBER.base) + fill(oval(0, -20, 104, 20), GOLD.base)
    return (
        inked(boards, UMBER.base, 2.6)
        + pool
        + fill(joints, UMBER.shade)
        + fill(joints & oval(0, -20, 104, 20), TIMBER.base)
    )


def clutter() -> Art:
    nails = stack(inked(tube([(x, -14), (x * 2, -27)], 1.4), STEEL.base, 1) for x in (-4, 0, 3.6))
    tin = (
        nails
        + solid(blob("-10,-18! 10,-18! 10,0! 0,2 -10,0!"), WATER, 3, 1.8)
        + inked(rect(-10, -13, 20, 7), PAPER, 0.8)
    )
    oil = inked(tube("8,-14 17,-13 17,-6 10,-3", 2), GUNMETAL.base, 1.3)
    oil += inked(ribbon("0,-16 -3,-30 -14,-42", 4.4, 1.4), STRAW.base, 1.5)
    oil += solid(blob("-13,0! -12,-11 -4,-18! 4,-18! 12,-11 13,0! 0,2.4"), ORANGE, 3, 2)
    oil += strokes(2, "-9,-4 -8,-10 -4,-14", colour=PAPER)
    nut = inked(poly("-5,0 -2.6,-3 2.6,-3 5,0 2.6,3 -2.6,3") - oval(0, 0, 2.4, 1.6), STEEL.shade, 1.2)
    shadows = fill(union(oval(-143, -21, 15, 4), oval(142, -15, 18, 4.4)), SOIL.base)
    return shadows + tin.at(-140, -23) + oil.at(138, -17) + nut.at(-126, -7) + nut.at(-142, -5, 0.8)


def front() -> Art:
    edge = inked(rect(-170, EDGE, 340, FRONT - EDGE - 2), SOIL.base, 2.2) + fill(rect(-170, EDGE, 340, 2), TIMBER.base)
    return (
        fill(rect(-170, EDGE, 340, 160), NIGHT)
        + edge
        + spots(1.6, INK, (-150, 9.6), (-140, 9.6), (140, 9.6), (150, 9.6))
    )


def scene() -> Art:
    return pegboard() + tools() + lamp() + top() + clutter() + front()
