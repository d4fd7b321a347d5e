"""Paints the riot officer's armour. Its markings glow, as reflective paint does, or the night would swallow him."""

from art.cast.features import slit_eye
from art.cast.roster import Zombie
from art.modelling.brush import Canvas, parse
from art.modelling.lettering import write
from art.modelling.palette import INK

PADDING, SHELL, GLEAM, STENCIL, VISOR = "#1c2040", "#34448a", "#7c9ce8", "#dcecff", "#3c88b8"


def panel(c: Canvas, outline: str, ink: float = 1.0) -> None:
    """A hard plate, with the light along its first edge."""
    c.shape(outline, SHELL, ink)
    c.line(parse(outline)[:2] - (0, ink * 1.5), ink * 1.1, GLEAM)


def vest(z: Zombie) -> Canvas:
    c = Canvas(z.cell("vest"), (-50, 0, 50, 60), PADDING)
    for _ in c.both_sides():
        panel(c, "0,10 8,10 5,0 0,-1")
        panel(c, "10,11 26,11 25,2 9,3")
        panel(c, "0,22 14,22 13,16 0,16")
        panel(c, "30,52 51,52 51,17 33,19")
        c.line("33,36 50,43", 3.4, STENCIL, glow=True)
        c.line("33,28 50,35", 3.4, STENCIL, glow=True)
        for y in (20, 28, 36):
            c.rect(19, y, 33, y + 3, SHELL, 0.7)
    c.rect(-51, 11.6, 51, 15.4, INK)
    c.rect(-3, 11.4, 3, 15.6, GLEAM, 0.6)
    panel(c, "-19,53 19,53 21,40 18,23 -18,23 -21,40", 1.3)
    write(c, "RIOT", 0, 27.4, 9, STENCIL, width=27, weight=0.26, glow=True)
    c.line("-16,31.6 16,31.6", 0.7, SHELL)  # the stencil's bridge
    for _ in c.both_sides():
        c.line("0,41.6 17,44.4", 2.2, STENCIL, glow=True)
        c.oval(16.6, 48.6, 1, 1, GLEAM, 0.4)
    c.hatch((9, 52), (15, 52), (-4, -12), 3, 0.9, GLEAM)
    c.drips(-5, 3, 56, 15, 4, 1.3)
    return c


def helmet(z: Zombie) -> Canvas:
    """One half, from the nose to the nape."""
    c = Canvas(z.cell("helmet"), (0, -3.2, 21, 14.4), SHELL)
    c.stroke("4.6,12 7.4,10.4 9,7.6", 1.3, GLEAM)
    c.rect(-1, 7.4, 1.9, 15, STENCIL, 0.3, glow=True)
    c.rect(19, 2, 22, 15, STENCIL, 0.3, glow=True)
    c.rect(-1, 4.6, 22, 6.4, PADDING, 0.4)
    c.line("0,5.9 12,5.9", 0.4, GLEAM)
    c.shape("-1,4.6 12.4,4.6 12,0 10,-4 -1,-4", VISOR, 0.6, glow=True)
    c.shape("-1,4.6 8.4,4.6 7.6,0.4 5,-1 2,-.6 -1,1", "#14305c", glow=True)
    c.shape("8.6,4.2 10.4,4.2 7.4,-2.8 5.6,-2.8", "#b8ecff", glow=True)
    c.line("11.2,4 8.4,-2.6", 0.35, "#b8ecff", glow=True)
    slit_eye(c, z.eye, 1.15)
    c.line("0,-3 10.4,-3", 0.7)
    c.oval(13.4, 3.4, 1.7, 2, GLEAM, 0.5)
    c.oval(13.4, 3.4, 0.5, 0.6, INK)
    c.hatch((14.6, -2), (20, -2), (0, 3.4), 4, 0.6)
    return c


def arm_guard(z: Zombie) -> Canvas:
    c = Canvas(z.cell("arm_guard"), (-14, 0, 14, 66), PADDING)
    panel(c, "-15,68 15,68 15,51 -15,51")
    c.rect(-15, 55, 15, 59, STENCIL, glow=True)
    panel(c, "-15,47 15,47 15,39 -15,39")
    panel(c, "-15,32 15,32 15,2 -15,2")
    for y in (9, 16):
        c.line([(-14, y), (-7, y + 3), (0, y), (7, y + 3), (14, y)], 2.4, STENCIL, glow=True)
    return c


def leg_guard(z: Zombie) -> Canvas:
    c = Canvas(z.cell("leg_guard"), (-22, 0, 22, 80), PADDING)
    for y in (10, 24, 56, 68):
        c.rect(-23, y, 23, y + 3.4, SHELL, 0.8)
    panel(c, "-12,74 12,74 11,54 0,49 -11,54", 1.3)
    panel(c, "-11,32 11,32 9,1 -9,1", 1.3)
    c.oval(0, 39, 10, 8.4, SHELL, 1.4)
    c.stroke("-7,41 -2,44.4 5,43.4", 2, GLEAM)
    for y in (14, 22):
        c.line([(-7.6, y + 3), (0, y - 1), (7.6, y + 3)], 3, STENCIL, glow=True)
    c.hatch((-5, 69), (1, 70), (4, -11), 3, 0.9, GLEAM)
    return c


def paint(z: Zombie) -> list[Canvas]:
    return [vest(z), helmet(z), arm_guard(z), leg_guard(z)]
