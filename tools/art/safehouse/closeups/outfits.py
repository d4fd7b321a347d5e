"""The heroes' spare clothes. Each is cut to any shape that hangs as a figure's trunk does."""

from collections.abc import Callable
from typing import NamedTuple

from art.hud.drawing import Art, Shape, fill
from art.hud.inking import inked, solid
from art.hud.palette import BRASS, INK, PAPER, RUBBER, Tone
from art.hud.shapes import oval, poly, rect, tube, union
from art.safehouse.closeups.palette import HEDGE
from art.safehouse.closeups.props import spots


class Outfit(NamedTuple):
    cloth: Tone
    hem: float
    pattern: Callable[[Shape], Art]


def check(cloth: Shape, stripe: str, crossing: str) -> Art:
    down = union(*(rect(x - 1.3, -40, 2.6, 40) for x in range(-27, 28, 6))) & cloth
    across = union(*(rect(-30, y, 60, 2.6) for y in range(-37, 0, 6))) & cloth
    return fill(union(down, across), stripe) + fill(down & across, crossing)


def toggles(coat: Shape) -> Art:
    pockets = union(poly("-7.4,-14.6 -3,-14 -3,-12.4 -7.4,-13"), poly("7.4,-14.6 3.6,-14 3.6,-12.4 7.4,-13")) & coat
    front = fill(rect(-0.3, -30, 0.6, 30) & coat, INK) + spots(0.8, INK, (1.6, -24), (1.6, -20), (1.6, -16))
    return front + inked(pockets, BRASS.shade, 0.5)


def tartan(shirt: Shape) -> Art:
    return check(shirt, HEDGE.shade, INK)


def ribs(shirt: Shape) -> Art:
    cage = (tube([(-w, y + 1), (-w / 2, y), (0, y - 0.2), (w / 2, y), (w, y + 1)], 1.3) for y, w in RIBS)
    hips = union(oval(-2.6, -14.2, 2.6, 1.6, 25), oval(2.6, -14.2, 2.6, 1.6, -25))
    return fill(union(*cage, tube("0,-27 0,-13", 1.5), hips) & shirt, PAPER)


def cut(outfit: Outfit, shape: Shape, weight: float) -> Art:
    return solid(shape, outfit.cloth, 1.6, weight) + outfit.pattern(shape)


RIBS = ((-25.4, 4.6), (-22.6, 5.4), (-19.8, 4.4))
OUTFITS = {
    "oilskin": Outfit(BRASS, -7.6, toggles),
    "tartan": Outfit(Tone("#4fb587", HEDGE.base), -11, tartan),
    "bones": Outfit(RUBBER, -11, ribs),
}
