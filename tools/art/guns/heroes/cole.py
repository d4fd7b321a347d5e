"""Cole, a tow-truck driver: big freckled hands in fingerless gloves, tattoos, and a plaid shirt rolled up."""

import numpy as np

from art.guns.atlas import Atlas
from art.guns.colours import STEEL
from art.guns.heroes.hero import Hero, Skin, arm, band, bare_hand, flanks, wrap, wrist
from art.modelling.brush import Canvas, parse
from art.modelling.mesh import Mesh, join
from art.modelling.palette import INK, tint

FLESH, FLESH_SHADE, FRECKLE = "#ffd4b8", "#e0947c", "#c4683a"
LEATHER, LEATHER_SHADE, LEATHER_SHINE = "#c08c50", "#7c5034", "#ecc890"
TATTOO, TATTOO_FILL = "#1c2c66", "#2f9cb0"
PLAID, PLAID_BAR, PLAID_CROSS = "#ff8420", "#b04c1c", "#4a2420"
BULK = 1.14
HOOK = parse("0,9 0,3 -1.1,0 -1.3,-4 -0.3,-7 1,-6 1.4,-2")


def _stitches(c: Canvas, x: float, low: float, high: float) -> None:
    c.line([(x - 0.6, low), (x - 0.6, high)], 0.26)
    for y in np.arange(low, high, 2.6):
        c.line([(x, y), (x, y + 1.2)], 0.22, STEEL)


def _freckle(c: Canvas, low: float, high: float, count: int, size: tuple[float, float]) -> None:
    for _ in range(count):
        scale = c.between(0.6, 1.1)
        c.oval(c.between(-7, 7), c.between(low, high), size[0] * scale, size[1] * scale, FRECKLE)


def _hand(atlas: Atlas) -> tuple[Canvas, Canvas, Canvas]:
    finger, thumb, palm = bare_hand(atlas, FLESH, FLESH_SHADE, tint(FLESH, 0.7))
    _freckle(finger, 18, 37, 14, (0.55, 0.6))
    band(finger, 0, 16, LEATHER)
    band(finger, 15.5, 17, INK)
    _freckle(thumb, 25, 41, 34, (0.36, 0.62))
    band(thumb, 0, 22, LEATHER)
    thumb.rect(-11, 0, -4.6, 22, LEATHER_SHADE)
    thumb.hatch((-4.8, 1), (-4.8, 20), (2.2, 1.5), 8, 1.3, LEATHER_SHADE)
    thumb.stroke("0,3 0.2,10 0,17", 1.5, LEATHER_SHINE)
    thumb.stroke("-5,12 -2.6,15 -0.6,14", 1)
    _stitches(thumb, 2.9, 1, 19)
    band(thumb, 19, 23.4, INK)
    band(thumb, 20, 22.4, LEATHER_SHINE)
    band(palm, 0, 50, LEATHER)
    palm.rect(-11, 0, -3.6, 50, LEATHER_SHADE)
    palm.hatch((-3.8, 1), (-3.8, 40), (1.6, 1.5), 14, 1.4, LEATHER_SHADE)
    palm.stroke("0.2,4 0,18 0.2,34", 0.8, LEATHER_SHINE)
    _stitches(palm, 1.8, 1, 40)
    palm.shape("3.4,8 6.6,8 7.2,22 5,25 2.8,22", FLESH, 0.4, smooth=True)
    palm.specks(5, 16, 1.3, 6, 12, 0.26, FRECKLE)
    for x in (2.6, 4.3, 6, 7.7):
        palm.oval(x, 33, 0.72, 3.4, INK)
        palm.oval(x, 33, 0.5, 2.4, FLESH)
    return finger, thumb, palm


def _tattooed(atlas: Atlas) -> Mesh:
    """A chain round the wrist, from which tow hooks hang among flames."""
    c = wrap(atlas, 4, (440, 260), FLESH)
    flanks(c, 0, 30, FLESH_SHADE)
    _freckle(c, 1, 29, 60, (0.11, 0.3))
    for x in np.arange(-10, 10, 1.6):
        c.oval(x, 5, 0.72, 1.5, TATTOO)
        c.oval(x, 5, 0.42, 0.65, FLESH)
        c.line([(x + 0.45, 5), (x + 1.15, 5)], 0.6, TATTOO)
    for x in (-5, 0, 5):
        flame = parse("-1.2,30 -1.3,21 -0.8,15 -0.5,20 0,9 0.5,19 0.9,14 1.3,22 1.2,30")
        c.shape(flame + (x + 2.5, 0), TATTOO)
        c.shape(flame * (0.5, 0.6) + (x + 2.5, 12), TATTOO_FILL)
        for shift in (-0.35, 0, 0.35):
            c.line(HOOK * (0.7, -0.85) + (x, 14 + shift), 0.55, TATTOO)
    return arm(c, (1, 2.85), (4.4, 3.3), (8, 4), (12, 4.6))


def _sleeve(atlas: Atlas) -> Mesh:
    c = wrap(atlas, 8, (320, 380), PLAID)
    rows = [(13, 17), (23, 27), (44, 47.5), (51, 53.5), (56, 58.5), (61, 62), (64, 65), (67, 68)]
    for low, high in rows:
        band(c, low, high, PLAID_BAR)
    for x in np.arange(-10, 10, 2.5):
        c.rect(x, 0, x + 1.1, 70, PLAID_BAR)
        c.rect(x + 1.72, 0, x + 1.88, 70, STEEL)
        for low, high in rows:
            c.rect(x, low, x + 1.1, high, PLAID_CROSS)
    band(c, 0, 8, INK)
    band(c, 33, 41, INK)
    c.hatch((-10, 41), (10, 41), (0.3, 5), 22, 0.3)
    return arm(c, (10.6, 3.8), (10, 5), (12, 5.7), (14.6, 5.6), (15.2, 5), (20, 5.6), (28, 5.9), (54, 6.4))


def cole(atlas: Atlas) -> Hero:
    strap = wrap(atlas, 4, (240, 80), LEATHER_SHADE)
    for low in (8.6, 19):
        band(strap, low, low + 2, INK)
    band(strap, 20, 30, INK)
    for x in range(-9, 10, 3):
        strap.oval(x, 15, 0.56, 3.3, INK)
        strap.oval(x, 15, 0.38, 2.2, STEEL)
    cuff = arm(strap, (-0.6, 2.6), (-0.4, 3.35), (1.4, 3.3), (1.5, 2.7))
    skin = Skin(*_hand(atlas), join([wrist(3.1, LEATHER), cuff, _tattooed(atlas), _sleeve(atlas)]), BULK)
    return Hero("cole", skin, skin)
