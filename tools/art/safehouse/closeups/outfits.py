"""The heroes' spare clothes. Each is cut to any shape that hangs as a figure's trunk does."""

from collections.abc import Callable
from typing import NamedTuple

from art.hud.drawing import Art, Shape, fill
from art.hud.inking import inked, solid
from art.hud.palette import BRASS, GOWN, INK, PAPER, RUBBER, Tone
from art.hud.shapes import poly, rect, tube, union
from art.safehouse.closeups.palette import HEDGE
from art.safehouse.closeups.props import spots


class Outfit(NamedTuple):
    cloth: Tone
    hem: float
    pattern: Callable[[Shape], Art]
    all_over: bool = False  # whether the sleeves have the pattern too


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
    pairs = ((-25.4, 4.6), (-22.8, 5.6), (-20.2, 5.4), (-17.8, 4))
    cage = (tube([(-w, y + 1), (-w / 2, y), (0, y - 0.4), (w / 2, y), (w, y + 1)], 1.3) for y, w in pairs)
    spine = (rect(-1.2, y, 2.4, 1.3) for y in (-16.4, -14.4))
    return fill(union(*cage, tube("0,-26.6 0,-19", 1.6), *spine) & shirt, PAPER)


def cut(outfit: Outfit, shape: Shape, weight: float) -> Art:
    return solid(shape, outfit.cloth, 1.6, weight) + outfit.pattern(shape)


OUTFITS = {
    "oilskin": Outfit(BRASS, -7.6, toggles),
    "tartan": Outfit(GOWN, -11, tartan, all_over=True),
    "bones": Outfit(RUBBER, -11, ribs),
}
