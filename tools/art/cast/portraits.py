"""What sets each face apart, in the units of features.py."""

from art.cast.dyes import UNDYED, shade, tint
from art.cast.features import bare_skull, brain, short_hair, slit_eye, socket, staring_eye
from art.cast.roster import Zombie
from art.modelling.brush import Canvas
from art.modelling.palette import BONE, GORE, INK, MAW, RED


def shambler(c: Canvas, z: Zombie) -> None:
    short_hair(c, UNDYED)
    brain(c, 3.4, 8.2)
    c.wound(-6.8, -2.2, 1.5, 1.6, 0.3)
    for side in c.both_sides():
        socket(c)
        staring_eye(c, z.eye, 1.15 if side < 0 else 0.8)


def runner(c: Canvas, z: Zombie) -> None:
    bare_skull(c, "-.6,13 .6,9.6 -1.2,7.4 -.2,5 -.9,2 -1.9,-1 -1.4,-3.4 -2.4,-6 9,-6 10.4,-2 9.4,1 10.6,5 9,8 10,13")
    c.shape("7.2,8 9.4,6 9,1.5 7.6,1.4 7.6,4.6", shade(BONE, 0.3))
    c.shape("4.2,-3 6,-1.9 9.6,-1 9,-6 5,-6", INK)
    c.shape("1,2 2.6,3.6 6.2,4.6 7,2 6,-.6 3.6,-1 1.6,.2", INK, smooth=True)
    c.crack(4.5, 4, 1.4, 7, 0.4)
    c.hatch((-0.8, -5.4), (4, -5.4), (0, 2), 5, 0.35)
    for side in c.both_sides():
        socket(c)
        if side < 0:
            slit_eye(c, z.eye)
        else:
            staring_eye(c, z.eye, 0.75)


def brute(c: Canvas, z: Zombie) -> None:
    c.shape("1,6.4 7,6 7.6,10.4 .6,10.8", "#8d9bb0", 0.4)
    for x, y in ((1.8, 7.2), (6.3, 6.9), (6.6, 9.6), (1.6, 9.9)):
        c.oval(x, y, 0.35, 0.35, INK)
    c.drips(2, 6, 5.9, 2, 3, 0.4)
    for width, colour in ((1.3, RED), (0.5, INK)):
        c.stroke("-5.6,12.4 -3.6,8 -3.9,4 -4.6,-1", width, colour)
    for x, y in ((-4.4, 10), (-3.7, 8.4), (-3.6, 6.8), (-3.8, 5.2)):
        c.line([(x - 1, y - 0.2), (x + 1, y + 0.2)], 0.62)
        c.line([(x - 0.9, y - 0.2), (x + 0.9, y + 0.2)], 0.26, "#e6eef5")
    c.shape("-7,3.6 0,2 7,3.6 6,.6 0,-.4 -6,.6", INK)
    for _ in c.both_sides():
        socket(c)
        slit_eye(c, z.eye, 0.7)
        c.rect(6, -2.6, 17, -0.8, "#4a3848", 0.3)  # the muzzle's strap


def patient(c: Canvas, z: Zombie) -> None:
    for x in (5, 8.4):
        c.crack(x, 7, -1.4, 9, 0.34, "#6b3f86")
    socket(c)
    staring_eye(c, z.eye, 1.1)
    c.shape("-17,13 -17,3.4 -8,4.6 0,5.8 8,6.4 17,3.4 17,13", UNDYED, 0.4)
    for y in (8, 10.2):
        c.stroke([(-17, y - 1.6), (-6, y + 0.5), (5, y), (17, y - 1.6)], 0.3)
    c.shape("3.4,10 5.6,7.6 -.6,2.6 -2,-.8 -7,-2.2 -17,-2 -17,2 -8,2.6 -4,5.2", UNDYED, 0.4)  # wound over one eye
    c.stroke("4,8.6 -2.4,3.8 -8,.4 -16,0", 0.28)
    c.hatch((-9, -1.6), (-15, -1.6), (0.5, 1.6), 6, 0.22)
    c.drips(-5.2, -2.8, 0.6, 5.6, 3, 0.55)
    c.blot(-3.9, 1.4, 2.3, 2, RED)
    c.blot(-3.9, 1.5, 1.3, 1.1, GORE)
    c.splat(6, 9.4, 1.1)


def soldier(c: Canvas, z: Zombie) -> None:
    short_hair(c)
    bare_skull(c, "-6,-6 -7.4,-2.6 -5,-1.4 -2.4,-1.6 0,1.4 2,-1.4 4,-2.2 4.8,-6")
    c.hatch((-3.6, -5.4), (3.6, -5.4), (0, 2), 7, 0.35)
    c.shape("-16,13 -16,3.6 -6,4.4 0,3.2 6,4.4 16,3.6 16,13", INK)
    c.shape("-4.2,-3 -6,-2.2 -8,-2 -8,-6 -5,-6", INK)
    c.hatch((4.4, -0.8), (7, 0), (1, -3.4), 3, 0.7, RED)
    for _ in c.both_sides():
        socket(c)
        slit_eye(c, z.eye, 0.95)
        c.line("10,4 8.8,-6", 1.1, "#3a3030")  # the chin strap


def waitress(c: Canvas, z: Zombie) -> None:
    c.rect(-7, 3, 7, 13, z.skin)
    for _ in c.both_sides():
        c.drips(2.4, 5.8, 0, 5.4, 4, 0.5, INK)
        c.shape("0,13 0,9.4 2.6,8 6,5.6 8,1 9,-6 16,-6 16,13", UNDYED, 0.3)
        c.shape("1,2.2 3,4.2 6,4 6.8,1 5,-1 2.4,-.6", INK, smooth=True)
        c.oval(3.8, 1.6, 0.85, 0.85, "#2f8f96", glow=True)
        c.oval(3.8, 1.6, 0.55, 0.55, z.eye, glow=True)
    c.crack(-1, 9, -1.7, 5, 0.3)


def roadworker(c: Canvas, z: Zombie) -> None:
    short_hair(c)
    c.drips(-5, 5, 7, 5, 5, 0.6)
    c.drips(3, 5.4, 0.4, 5, 3, 0.8)
    c.shape("-9,13 -9,4.6 -4,5.4 0,4.4 9,5.6 9,13", INK)
    for side in c.both_sides():
        socket(c)
        if side < 0:
            slit_eye(c, z.eye)


def cop(c: Canvas, z: Zombie) -> None:
    """Mirrored glasses, one lens shot out."""
    short_hair(c)
    c.shape("-16,13 -16,5 -6,5.6 0,4.8 6,5.6 16,5 16,13", INK)
    c.drips(-5.4, -2.6, -0.6, 5, 3, 0.7)
    for side in c.both_sides():
        lens = ".8,3.2 4,3.9 7.2,3.3 7.2,.4 5.2,-1.7 2.4,-1"
        c.line("0,3 1,3", 0.5, "#f0c850")
        c.line("7,2.9 12,2.9", 0.5, "#f0c850")
        c.shape(lens, "#f0c850", 1.3, smooth=True)
        c.shape(lens, INK, smooth=True)
        c.stroke(lens + " .8,3.2", 0.42, "#f0c850")
        if side > 0:
            c.shape("4.6,3.4 5.8,3.3 3.4,-1 2.6,-.6", "#3c4c88")
            slit_eye(c, z.eye, 0.9)
        else:
            c.shape("5.4,-1.2 6.8,.6 6.8,2.6 5.8,.8", "#9cc8f0")
            staring_eye(c, z.eye, 1.2)
        c.shape("0,-2.7 2,-2.5 4.4,-3.2 5.6,-5.4 3.8,-4.4 2.6,-4.6 1.4,-4 0,-4.3", "#6a4430", 0.32)
        c.hatch((0.8, -2.9), (4, -3.3), (0.5, -1.1), 4, 0.22)


def bride(c: Canvas, z: Zombie) -> None:
    """Run mascara, and a smile that has been stitched wider."""
    c.rect(-7, 4.4, 7, 13, z.skin)
    for side in c.both_sides():
        c.oval(6, -1.9, 1.7, 1, "#d890b8")
        c.shape("1,2.4 3,4.6 6.4,5.2 8,4.4 6.6,1", "#8858b8", smooth=True)
        c.drips(2.6, 5.6, 0, 4.6, 3, 0.45, INK)
        socket(c)
        c.hatch((5.2, 3.6), (6.6, 1.4), (2, 1.5), 4, 0.5)
        slit_eye(c, z.eye, 1.1 if side > 0 else 0.9)
        c.stroke("4.6,-4.6 6.8,-3.6 8.6,-1.4", 0.9, GORE)
        c.hatch((5.2, -3.4), (7.6, -1.4), (1.2, -1.5), 4, 0.34)
        c.shape("0,13 0,9 2,7.4 5.6,6.4 8.6,4 10,0 12,-3 16,-5 16,13", UNDYED, 0.34)
        for path in ("1,9.6 5,7.8 9.6,4.6", "2,11.4 7,9 12,3", "10.6,2 13,-1 15,-3"):
            c.stroke(path, 0.26)
    c.crack(-2, 7, -1.2, 3.4, 0.3)


def chef(c: Canvas, z: Zombie) -> None:
    """Half of it went in the fryer."""
    short_hair(c)
    c.shape("1,13 .2,6 1.2,3 .8,0 2.6,-2.4 5,-6 11,-6 10,-1 11,4 9.6,13", "#5a3038", 0.4)
    for x, y, angle in ((2, 6.4, -0.3), (9, 5, -2), (8.6, -1, -2.4), (4, -1.4, -0.6)):
        c.crack(x, y, angle, 4.6, 0.5, RED)
    for x, y, r in ((7.8, 2, 0.8), (6.4, -2.6, 0.65), (8.8, -3.4, 0.5), (3, 5.2, 0.55)):
        c.oval(x, y, r, r, "#f0d890", 0.22)
    for side in c.both_sides():
        if side > 0:
            c.oval(3.8, 1.4, 2.6, 2.5, INK)
            c.oval(3.8, 1.4, 1.7, 1.7, z.eye, glow=True)
            c.oval(3.5, 1.2, 0.36, 0.36, INK)
        else:
            socket(c)
            slit_eye(c, z.eye, 0.9)
            c.stroke("1,3.2 4,5 7.6,5", 1.2)


def granny(c: Canvas, z: Zombie) -> None:
    """Round spectacles that make lamps of her eyes."""
    for side in c.both_sides():
        for y in (5.6, 6.6):
            c.stroke([(0, y - 0.4), (2.6, y), (5.6, y - 0.2)], 0.26)
        c.hatch((1, -3.9), (4, -3.9), (0.3, 1.3), 5, 0.22)
        c.oval(6.2, -2.2, 1.4, 0.9, "#d890a8")
        c.shape("0,13 0,8.4 2,7.6 4,8 6,6.6 8,6.4 9,3.6 11,3.4 13,0 16,-3 16,13", UNDYED, 0.34)
        for x, y in ((1.6, 9), (5, 9), (8.4, 7.6), (11, 5.4), (13.4, 2.6), (12, 9)):
            c.stroke([(x - 1, y), (x, y + 1), (x + 1, y + 0.2), (x + 0.2, y - 0.4)], 0.26)
        c.line("0,2 12,2.8", 0.5)
        c.oval(3.9, 1.4, 3.2, 3.1, "#e878c0", 0.34)
        c.oval(3.9, 1.4, 2.55, 2.45, INK)
        staring_eye(c, z.eye, 1.5 if side > 0 else 1.15)
        if side < 0:
            c.crack(2, -0.2, 0.8, 4.6, 0.26, "#d8f0ff")
        c.oval(11.8, -1.6, 0.8, 0.8, BONE, 0.22)
    c.wound(-3.6, 6.6, 1.7, 1.3, 0.3)


def jogger(c: Canvas, z: Zombie) -> None:
    """A sweatband, and the marks of the claw that caught up."""
    for _ in c.both_sides():
        c.shape("0,13 0,7 9,6 10,2 11,3.6 13,3 14,-2 16,-3 16,13", UNDYED, 0.3)
        c.hatch((1, 8), (14, 8), (0.6, 4), 8, 0.3)
    c.shape("-17,4 -8,5.2 0,5.4 8,5.2 17,4 17,6.8 8,8 0,8.2 -8,8 -17,6.8", "#fff8e8", 0.36)
    c.line("-17,5.4 -8,6.6 0,6.8 8,6.6 17,5.4", 0.8, "#3c78f0")
    for x in (3, 5, 7):
        c.stroke([(x + 1.6, 5.4), (x, 0), (x - 0.6, -5)], 1.2, RED)
        c.stroke([(x + 1.4, 4.4), (x, 0), (x - 0.5, -4)], 0.45, MAW)
    c.splat(5.6, 6.8, 1)
    for _ in c.both_sides():
        socket(c)
        slit_eye(c, z.eye, 1.15)


def butcher(c: Canvas, z: Zombie) -> None:
    """Bald and whiskered, and bleeding from where his own cleaver is."""
    c.drips(1, 5, 9, 11, 4, 0.9)
    c.blot(3, 10, 3.2, 4, RED, 0.3, torn=True)
    c.stroke("3.2,13 3,9 2.6,5", 1.3, MAW)
    c.specks(-4, 8, 3, 2, 14, 0.16, tint(z.skin))
    for side in c.both_sides():
        c.shape("16,5 12,6 9.4,4 8.8,0 6.6,-2 5.4,-6 10.6,-6 10.8,3.4 13,3.6 13.6,-2 16,-3", UNDYED, 0.34)
        c.hatch((7.4, -2), (10, 0), (-0.6, -3.4), 4, 0.3)
        socket(c)
        staring_eye(c, z.eye, 0.8 if side > 0 else 1.05)
        c.shape(".4,2.4 1,4 4,5.4 8,6.4 7,4.2 4,3.2", shade(UNDYED, 0.2), 0.36)


PORTRAITS = {
    painter.__name__: painter
    for painter in (
        shambler,
        runner,
        brute,
        patient,
        soldier,
        waitress,
        roadworker,
        cop,
        bride,
        chef,
        granny,
        jogger,
        butcher,
    )
}
