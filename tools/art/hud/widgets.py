"""Instruments and controls of the HUD, in dp, each centred on its pivot."""

from shapely import affinity

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import halftone, inked, outline, shaded, sticker
from art.hud.palette import BLOOD, BRASS, INK, PAPER, RED, UNLIT, WHITE, YELLOW
from art.hud.shapes import drip, moved, oval, polar, poly, rect, ribbon, slab, splat, union, webbed

SEGMENTS_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
LED_SLOTS = (-28.5, -12, 12, 28.5)


def led_digit(digit: int, colour: str = WHITE) -> Art:
    def bar(half: float) -> Shape:
        return poly(
            [(-half, 0), (1.7 - half, -1.7), (half - 1.7, -1.7), (half, 0), (half - 1.7, 1.7), (1.7 - half, 1.7)]
        )

    across, down = fill(bar(4.7), colour), fill(bar(4.6), colour).at(0, 0, angle=90)
    places = {
        "a": across.at(0, -10),
        "g": across,
        "d": across.at(0, 10),
        "f": down.at(-5.1, -5),
        "b": down.at(5.1, -5),
        "e": down.at(-5.1, 5),
        "c": down.at(5.1, 5),
    }
    lit = stack(places[name] for name in SEGMENTS_LIT[digit]).silhouette()
    return fill(affinity.skew(lit, -7, origin=(0, 0)), colour)


def timer_case() -> Art:
    """The clock with all of its segments unlit; lit digits go on top, at LED_SLOTS."""
    case = poly("-43,-15 43,-15 40,10 35,15 -35,15 -40,10")
    smear = webbed(union(poly("20,-17 45,-17 44,-9 40,-13.6 26,-14.4"), drip(41.4, -13, 15, 2.4)), 1)
    return sticker(
        stack(
            [
                fill(outline(case, 1), INK),
                *(led_digit(8, UNLIT).at(x, 0) for x in LED_SLOTS),
                fill(union(oval(0.6, -5, 1.7), oval(-0.6, 5, 1.7)), YELLOW),
            ]
        )
    ) + fill(smear, RED)


def card(width: float, height: float, colour: str, seed: int = 0) -> Art:
    """A caption box or button face."""
    shape = slab(width, height, seed)
    return sticker(fill(shape, INK), 1.2) if colour == INK else inked(shape, colour, 2.2)


def pause_button() -> Art:
    bar = fill(rect(-2.4, -7.5, 4.8, 15), PAPER)
    return sticker(fill(slab(26, 26, 4, 0.06), INK)) + bar.at(-4.6, 0) + bar.at(4.6, 0)


def ammo_splash() -> Art:
    pool = webbed(union(splat(22, 12, 13, 1.35), oval(0, 0, 21, 15)), 1.5)
    return fill(moved(pool, 0.9, 1.2), INK) + shaded(pool, BLOOD, 1)


def reload_button() -> Art:
    """The weapon icon goes on top of this disc."""
    disc = oval(0, 0, 26)
    dots = halftone(disc, 3, lambda x, y: (x + y) / 55 + 0.3)
    return sticker(inked(disc, BRASS.base, 3) + fill(dots, BRASS.shade))


def reload_arrows() -> Art:
    """Spins once over the disc for each reload."""
    arc = ribbon([polar(20, a) for a in range(-150, -40, 15)], 0.8, 3.4, 4.6)
    arrow = fill(union(arc, poly([polar(14.5, -50), polar(25.5, -50), polar(20.5, -24)])), INK)
    return arrow + arrow.at(0, 0, angle=180)
