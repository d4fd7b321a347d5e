"""Paints the cells in a character's annex: a hat, a cut-out rag that hangs from its top edge, and a prop."""

from art.cast.dyes import UNDYED, DyedCanvas, shade
from art.cast.marks import fold, ragged
from art.cast.roster import Zombie
from art.cast.tops import BRASS, LEATHER, LINEN
from art.modelling.brush import CUT, Canvas
from art.modelling.palette import BONE, GORE, INK, RED


def hat(z: Zombie) -> Canvas:
    """The front is at x = 0, and the crown at the top."""
    c = DyedCanvas(z.cell("hat"), (-30, 0, 30, 14), UNDYED)
    if z.name == "soldier":
        for x in range(-28, 30, 7):
            c.blot(x, c.between(6, 11), 3, 1.8, shade(UNDYED, 0.45 if x % 2 else 0.2))
        c.rect(-31, 3, 31, 5, "#3a3030", 0.4)
        c.oval(-4, 8, 1.9, 1.5, RED, 0.4)
        c.oval(-4, 8, 1.1, 0.9, INK)
        c.drips(-5, -3, 7, 7, 2, 0.7)
        c.crack(-3, 8.6, 0.5, 6, 0.4)
    if z.name == "roadworker":
        for _ in c.both_sides():
            c.stroke("2,5.6 2.2,9 4,14", 0.5)
            c.stroke("9,6 9.4,8 11,12", 0.4)
            c.hatch((6, 5.6), (29, 5.6), (0.8, 2), 20, 0.3)
        c.line("-30,5.5 30,5.5", 0.45)
        c.splat(6, 9.6, 1.7)
        c.crack(6, 10, 3.6, 9, 0.5)
    if z.name == "cop":
        c.rect(-31, -1, 31, 5.6, LEATHER)
        c.stroke("-7,4 -3,3.6 1,3.8", 0.7, "#8890b8")
        c.rect(-31, 5.6, 31, 8.2, LINEN, 0.3)
        for i in range(-15, 15):
            c.rect(i * 2, 5.6 + i % 2 * 1.3, i * 2 + 2, 6.9 + i % 2 * 1.3, INK)
        c.line("-30,11.2 30,11.2", 0.3)
        c.shape("0,11.4 2.4,10.6 2.2,8.4 0,6.8 -2.2,8.4 -2.4,10.6", BRASS, 0.35, glow=True)
        c.splat(8, 10, 1)
    if z.name == "chef":
        c.line("-30,5.6 30,5.6", 0.45)
        for x in range(-27, 30, 6):
            c.stroke([(x + 0.9, 5.6), (x + 1.2, 9), (x + 0.6, 13)], 1.8, shade(UNDYED, 0.25))
            c.stroke([(x, 5.6), (x + 0.3, 9), (x, 13)], 0.5)
        c.blot(10, 3.4, 6, 3.4, "#5a3038", 0.3, torn=True)
        c.splat(-5, 8, 1.6)
    return c


def rag(z: Zombie) -> Canvas:
    c = DyedCanvas(z.cell("rag"), (-10, 0, 10, 20), CUT)
    if z.name in ("shambler", "cop", "chef"):  # a tie, or a neckerchief's end
        colour = {"shambler": "#27a0a8", "cop": "#38305c", "chef": "#ffc030"}[z.name]
        c.shape("-2.6,18 -8.2,3 0,.4 8.2,3 2.6,18 5.4,19.8 -5.4,19.8", colour, 0.9)
        for y in (4, 7.4, 10.8, 14) if z.name == "shambler" else (11,) if z.name == "cop" else ():
            c.line([(-7.2 + y * 0.3, y), (6.6 - y * 0.3, y + 1.4)], 0.9, BONE)
    elif z.name == "bride":  # the veil
        c.shape([(-9.6, 21), *ragged(c, -9.6, 9.6, 2.4, 2, 13), (9.6, 21)], UNDYED, 0.4)
        for x in (-7, -3.6, 0, 3.6, 7):
            fold(c, f"{x * 0.8},19 {x},11 {x + 0.3},4", 0.2, UNDYED)
        c.blot(5.4, 7, 1.3, 2, CUT, 0.3, torn=True)
        c.splat(-8, 9, 1.2)
    elif z.name == "granny":  # a crocheted shawl
        c.shape("-11,21 -11,8 -5,1 0,7 5,1 11,8 11,21", "#fff0c8", 1.2)
        c.line("-11,12 -5,6 0,11 5,6 11,12", 1.6, "#9060c8")
        c.line("-11,16 -5,11 0,15 5,11 11,16", 1.4, "#e09a40")

    return c


def prop(z: Zombie) -> Canvas:
    c = DyedCanvas(z.cell("prop"), (-10, 0, 10, 20), CUT)
    if z.name in ("butcher", "chef", "waitress"):  # an apron
        outline = [(-9.6, 21), *ragged(c, -9.6, 9.6, 1.6, 1.2, 9), (9.6, 21)]
        c.shape(outline, LINEN)
        for x in (-8, -6, -4, -2, 0, 2, 4, 6, 8) if z.name == "butcher" else ():
            c.line([(x, 3.2), (x, 21)], 0.85, "#4870c8")
        for x in (-5, 1, 6):
            c.stroke([(x * 0.8, 19), (x, 11), (x, 4)], 0.35)
        c.shape(outline, None, 0.5)
        c.drips(-5, 3, 21, 14, 5, 0.9)
        c.splat(4, 11, 2)
    return c


def blade(z: Zombie) -> Canvas:
    """The butcher's cleaver, edge down. It takes the cell of the hat that he lacks."""
    c = Canvas(z.cell("hat"), (0, 0, 20, 10), "#c8d4e4")
    c.rect(-1, 8, 21, 11, "#7c88a8", 0.3)
    c.hatch((6, 4), (9, 4), (3, 4), 2, 0.9, "#f8ffff")
    c.shape([(-1, -1), *ragged(c, -1, 21, 4.4, 1.4, 13), (21, -1)], RED)
    c.rect(-1, -1, 21, 2, GORE)
    c.oval(17, 6.6, 0.8, 0.8, INK)
    return c


def paint(z: Zombie) -> list[Canvas]:
    return [blade(z) if z.name == "butcher" else hat(z), rag(z), prop(z)]
