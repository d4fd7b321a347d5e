"""Paints bodies and clothes. The unwrapped torso has the breastbone at x = 0, the belt at y = 14, the neck at 60."""

import numpy as np

from art.cast.roster import Zombie
from art.modelling.brush import CUT, Canvas, parse
from art.modelling.palette import BONE, GORE, INK, MAW, RED, mix, shade, tint

WEBBING = "#4d5a34"


def ragged(c: Canvas, x0: float, x1: float, y: float, depth: float, count: int) -> list[tuple[float, float]]:
    return [(x, y + depth * c.between(0.2, 1) * (-1) ** i) for i, x in enumerate(np.linspace(x0, x1, count))]


def fold(c: Canvas, path: str, width: float, cloth: str) -> None:
    """An ink crease riding on a wedge of shadow."""
    points = parse(path)
    c.stroke(points - (0, width * 1.3), width * 3.8, shade(cloth, 0.3))
    c.stroke(points, width * 1.3)


def grime(c: Canvas, ground: str, count: int, low: float, high: float) -> None:
    """Stains, each with a few ink flicks, between two heights."""
    for _ in range(count):
        x, y = c.between(c.bounds[0], c.bounds[2]), c.between(low, high)
        c.blot(x, y, c.between(2, 5), c.between(2, 5), mix(ground, "#4a3a48", c.between(0.15, 0.35)))
        c.hatch((x - 1.5, y), (x + 1.5, y - 1), (1.2, 2.2), 3, 0.35)
        c.specks(x, y, 5, 5, 4, 0.35)


def bare_chest(c: Canvas, skin: str) -> None:
    for _ in c.both_sides():
        for path in ("1,41 7,38 15,39 21,45", "2,54 8,53 17,55"):
            fold(c, path, 1.1, skin)
        for y in (34, 30, 26):
            fold(c, f"{43 - y},{y + 1} {49 - y},{y - 1} 24,{y + 2}", 0.7, skin)
            fold(c, f"1,{y - 2} 4,{y - 3} 8,{y - 2}", 0.6, skin)
        c.hatch((3, 38), (15, 38), (-1, -3), 8, 0.45)
        c.shape("3,39 8,36.6 16,37.6 23,46 25,34 22,37 16,35.4 8,35", INK)
        fold(c, "34,52 38,42 45,44", 0.9, skin)
    c.stroke("0,52 .3,36 0,18", 0.8)


def ribcage(c: Canvas, x: float, y: float, r: float) -> None:
    c.drips(x - r * 0.6, x + r * 0.6, y, r * 2.6, 5, 1.6)
    c.blot(x, y, r * 1.25, r * 1.45, RED, 0.7, torn=True)
    c.blot(x, y, r * 0.95, r * 1.15, MAW)
    for dy in np.linspace(-0.55, 0.65, 4) * r:
        rib = [(x - r * 0.8, y + dy + 1.4), (x, y + dy - 0.8), (x + r * 0.85, y + dy + 0.4)]
        c.stroke(rib, 3)
        c.stroke(rib, 1.9, BONE)


def shirt_folds(c: Canvas, cloth: str) -> None:
    for _ in c.both_sides():
        for path in (
            "23,46 17,38 9,34",
            "24,34 18,27 8,24",
            "22,21 14,18 5,19",
            "28,44 36,34 46,30",
            "28,24 38,20 48,22",
        ):
            fold(c, path, 0.75, cloth)
        c.hatch((25, 18), (25, 44), (-5, -3), 13, 0.8)
        c.shape("22,47 20,38 23,40 22,30 25,34 26,26 28,46", INK)


def camouflage(c: Canvas, count: int, low: float, high: float) -> None:
    for i in range(count):
        x, y = c.between(c.bounds[0], c.bounds[2]), c.between(low, high)
        c.blot(x, y, c.between(3.5, 7), c.between(2, 3.6), ("#7a5a3a", "#6f7a44", "#dcc890")[i % 3])


def shambler(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, z.top)
    c.stroke("0,54 .8,34 -.4,16", 0.6)
    c.blot(0, 52, 11, 11, RED, torn=True)
    c.specks(-4, 46, 12, 9, 22, 0.8, RED)
    c.drips(-8, 4, 48, 20, 5, 1.3)
    c.blot(0, 56, 8, 7, GORE, torn=True)
    ribcage(c, 11.5, 33, 8)
    c.rect(-18, 37, -10, 44, None, 0.5)
    c.splat(-14, 24, 2.4)
    c.wound(38, 40, 6, 7, 0.7)


def runner(c: Canvas, z: Zombie) -> None:
    bare_chest(c, z.skin)
    ribcage(c, 0, 38, 9)
    for _ in c.both_sides():
        c.shape("9,61 12,46 11,32 14,17 20,20 26,16 34,19 42,16 51,18 51,61", z.top, 0.9)
        c.shape("9,60 11.6,42 19,50 15,52 19,57", tint(z.top, 0.25), 0.7)
        fold(c, "24,40 19,32 15,29", 0.8, z.top)
        c.hatch((15, 24), (24, 23), (0, 1.2), 4, 1.3, BONE)


def brute(c: Canvas, z: Zombie) -> None:
    bare_chest(c, z.skin)
    for path in ("-17,53 -7,45 0,41", "17,53 7,45 0,41", "0,42 1,30 0,17"):
        c.stroke(path, 2.6, RED)
        c.stroke(path, 0.9)
    for x, y in ((-12, 49), (-8, 46), (-4, 43), (12, 49), (8, 46), (4, 43), (0.5, 36), (1, 32), (1, 28), (0.5, 24)):
        c.line([(x - 1.7, y + np.sign(round(x / 4)) * 1.4), (x + 1.7, y - np.sign(round(x / 4)) * 1.4)], 0.6)
    c.wound(-14, 29, 4.5, 4.5, 0.7)
    c.shape([(-51, 11), *ragged(c, -51, 51, 18, 2, 26), (51, 11)], z.top, 0.8)
    c.stroke("-24,14 0,13 24,15", 0.9)


def waitress(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, z.top)
    c.shape("-9,61 0,44 9,61", z.skin, 0.7)
    c.shape("-10,39 10,39 12,16 15,0 -15,0 -12,16", "#f3eedd", 0.7)
    c.rect(-51, 17, 51, 20.5, "#f3eedd", 0.6)
    c.splat(3, 33, 4.4)
    c.drips(-5, 5, 58, 18, 4, 1.5)


def roadworker(c: Canvas, z: Zombie) -> None:
    shirt_folds(c, z.top)
    for _ in c.both_sides():
        c.shape("8,61 5,40 6,15 51,15 51,61 32,61 29,41 21,41 18,61", "#ff8c26", 0.8)
        c.rect(6, 25, 51, 30, "#f6ffb8", 0.6, glow=True)
        c.rect(10, 30, 14.5, 61, "#f6ffb8", 0.6, glow=True)
    c.drips(-6, 6, 58, 36, 5, 2.4)


def patient(c: Canvas, z: Zombie) -> None:
    c.rect(-51, -1, 51, 17, z.top)
    for y in range(4, 58, 7):
        for x in range(-49 + y % 2 * 4, 50, 8):
            c.shape([(x - 1, y), (x, y + 1.2), (x + 1, y), (x, y - 1.2)], shade(z.top, 0.4))
    shirt_folds(c, z.top)
    c.shape("-12,61 -8,52 0,49 8,52 12,61", z.skin, 0.8)
    for _ in c.both_sides():  # the gown gapes at the back
        c.shape("51,61 42,61 46,46 41,32 46,16 51,14", z.skin, 0.8)
        c.hatch((50, 20), (50, 56), (-3, 0), 9, 1.2)
        c.line("42,46 51,44", 1.2, BONE)
    c.drips(-8, 6, 28, 26, 5, 1.8)
    c.blot(-1, 33, 11, 12, RED, 0.7, torn=True)
    c.blot(-1, 33, 7, 9, z.skin, 0.6, torn=True)
    c.stroke("-1,42 -.4,33 -1.4,24", 3, GORE)
    for stitch in (28, 31.5, 35, 38.5):
        c.line([(-4, stitch - 0.5), (2.4, stitch + 0.5)], 0.8)
    c.specks(2, 46, 10, 4, 10, 0.8, RED)


def soldier(c: Canvas, z: Zombie) -> None:
    camouflage(c, 34, 19, 60)
    shirt_folds(c, z.top)
    c.shape("-8,61 -6,48 -2,40 0,30 3,41 7,47 8,61", z.skin, 0.8)
    c.line("-4,58 0,46 4,58", 0.5)
    c.rect(-1.6, 42, 1.6, 46.6, "#e6eef5", 0.5)
    for _ in c.both_sides():
        c.rect(11, 15, 15.5, 61, WEBBING, 0.7)
        c.rect(37, 15, 41, 61, WEBBING, 0.7)
        for x in (5, 14):
            c.rect(x, 13, x + 8, 25, tint(WEBBING, 0.15), 0.8)
            c.shape([(x, 25), (x, 21), (x + 4, 19), (x + 8, 21), (x + 8, 25)], tint(WEBBING, 0.35), 0.6)
    for x, y in ((-9, 42), (-15, 35), (8, 34)):
        c.wound(x, y, 3.8, 3.8, 0.6)
        c.oval(x, y, 1.3, 1.3, INK)
    c.wound(44, 38, 7, 8, 0.7)


TOPS = {painter.__name__: painter for painter in (shambler, runner, brute, patient, soldier, waitress, roadworker)}


def torso(z: Zombie) -> Canvas:
    ground = z.top if z.sleeve else z.skin
    c = Canvas(z.cell("torso"), (-50, 0, 50, 60), ground)
    grime(c, ground, 26, 14, 60)
    c.rect(-50, 0, 50, 14, z.top if z.skirt else z.trousers)
    c.rect(-51, 12, 51, 15.5, "#2a2036", 0.6)
    c.rect(-2.4, 11.6, 2.4, 16, "#c9c9b8", 0.6)
    c.stroke("0,12 .8,6 0,0", 0.8)
    TOPS[z.name](c, z)
    return c


def arm(z: Zombie, side: str) -> Canvas:
    """Shoulder at the top, elbow at y = 33."""
    c = Canvas(z.cell(f"arm.{side}"), (-14, 0, 14, 66), z.skin)
    grime(c, z.skin, 9, 4, 64)
    for _ in c.both_sides():
        for path in ("1,52 5,50 10,56", "1,36 5,39 7,48", "2,31 4,20 2.5,4", "8,32 10,22 8,8"):
            fold(c, path, 0.75, z.skin)
        c.hatch((13, 6), (13, 30), (-3, 1.4), 10, 0.5)
    c.crack(-3, 8, 1.5, 18, 0.5, shade(z.skin, 0.6))
    c.hatch((-14, -1), (14, -1), (0, 9), 9, 3, RED if side == "R" else shade(z.skin))
    if side == "L":
        c.wound(3, 18, 7, 8, 0.6)
        c.stroke("3,11 3.4,18 3,25", 2.4, BONE)
    if z.sleeve:
        cuff = 66 * (1 - z.sleeve * (1 if side == "R" else 0.7))
        c.shape([(-15, 67), *ragged(c, -15, 15, cuff, 3, 11), (15, 67)], z.top, 1.2)
        grime(c, z.top, 3, cuff + 8, 66)
        if z.name == "soldier":
            camouflage(c, 9, cuff + 7, 66)
        for y in np.arange(cuff + 6, 60, 8):
            fold(c, f"-11,{y + 4} -3,{y} 5,{y + 1}" if int(y) % 3 else f"-2,{y + 3} 5,{y} 13,{y + 3}", 0.7, z.top)
    if z.name == "patient" and side == "R":
        for y in (10, 15, 20, 25):
            c.shape([(-15, y), (15, y + 2), (15, y + 7), (-15, y + 5)], z.hair, 0.6)
        c.splat(2, 22, 3)
    return c


def leg(z: Zombie, side: str) -> Canvas:
    """Hip at the top, knee at y = 40."""
    c = Canvas(z.cell(f"leg.{side}"), (-22, 0, 22, 80), z.trousers)
    grime(c, z.trousers, 16, 0, 76)
    if z.name == "soldier":
        camouflage(c, 26, 14, 80)
    creases = (
        "-13,76 -7,66 4,59",
        "-12,64 -8,56 -1,51",
        "12,56 7,49 0,46",
        "-9,36 -2,31 3,22",
        "11,33 9,24 3,15",
        "-10,16 -3,11 6,13",
    )
    for path in ("-4,70 -7,56 -4,46", "-5,38 0,35 5,38", "2,33 1,20 2,6") if z.skirt else creases:
        fold(c, path, 0.9, z.trousers)
    for _ in c.both_sides():
        c.hatch((17, 10), (17, 74), (-8, -5), 20, 1.0)
    if side == "L":
        c.shape([(-23, -1), *ragged(c, -23, 23, 24, 5, 13), (23, -1)], z.skin, 1)
        c.wound(0, 12, 6, 7, 0.7)
        c.stroke("0,5 .4,12 0,19", 2.8, BONE)
        c.splat(5, 60, 3.4)
    else:
        c.wound(3, 28 + z.slot * 13 % 36, 5, 6, 0.8)
    if z.skirt:  # where the thigh does come through the skirt, it passes for cloth
        c.rect(-23, 60, 23, 81, z.top)
    if z.name == "soldier" and side == "R":
        c.rect(-23, -1, 23, 19, "#4a3848", 1)
        c.hatch((-3, 4), (-3, 16), (7, 0), 4, 1, BONE)
    return c


def small_parts(z: Zombie) -> list[Canvas]:
    hand = Canvas(z.cell("hand"), (-10, 0, 10, 10), z.skin)
    for x in (-3.3, -1.1, 1.1, 3.3):
        hand.stroke([(x * 0.5, 9), (x * 0.9, 5), (x, 1)], 0.4)
    hand.splat(7.5, 4, 1.8)
    hand.blot(1.6, 6.4, 1.6, 1.5, GORE, 0.25, torn=True)
    finger = Canvas(z.cell("finger"), (0, 0, 3, 10), z.skin)
    finger.shape([(-1, 11), *ragged(finger, -1, 4, 6.8, 0.8, 6), (4, 11)], RED)
    finger.rect(-1, 8.4, 4, 11, MAW)
    finger.stroke("0,3.2 1.5,3.6 3,3.2", 0.35)
    foot = Canvas(z.cell("foot"), (-10, 0, 10, 10), {"runner": "#d8d4c4", "patient": z.skin}.get(z.name, "#4a3848"))
    for _ in foot.both_sides():
        foot.rect(6.2, -1, 11, 11, "#a39a92", 0.5)
    foot.stroke("-6,7.4 0,6.8 6,7.4", 0.4)
    foot.hatch((-1.8, 3.4), (-1.8, 5.8), (4.4, 0), 3, 0.5)
    hair = Canvas(z.cell("hair"), (0, 0, 8, 10), z.hair)
    if z.name not in ("patient", "soldier", "roadworker"):
        hair.hatch((0.4, 2), (7.6, 2), (0, 6), 5, 0.45, tint(z.hair, 0.22))
        hair.hatch((1, 0), (7, 0), (0, 5), 4, 0.5)
    neck = Canvas(z.cell("neck"), (-10, 0, 10, 10), shade(z.skin, 0.3))
    for _ in neck.both_sides():
        neck.stroke(".6,0 2.6,5 5,10", 0.7)
    neck.drips(-2, 2, 10, 12, 3, 0.9)
    hem = Canvas(z.cell("hem"), (0, 0, 10, 10), CUT)
    hem.shape([(-1, 11), *ragged(hem, -1, 11, 2.4, 2.2, 7), (11, 11)], z.top, 0.45)
    hem.hatch((2, 10), (8, 10), (0.4, -6), 2, 0.4)
    return [hand, finger, foot, hair, neck, hem]


def paint(z: Zombie) -> list[Canvas]:
    return [torso(z), *(arm(z, side) for side in "LR"), *(leg(z, side) for side in "LR"), *small_parts(z)]
