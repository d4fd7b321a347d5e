"""Cloth and hair that the game colours anew for each zombie. Whatever is painted in a neutral grey takes the dye."""

from art.modelling import palette
from art.modelling.brush import CUT, Canvas

TOP, BOTTOM, HAIR = range(3)  # the slots
UNDYED = "#ececec"
DYE_ALPHA = 0x8F


def takes_dye(colour: str) -> bool:
    return colour[1:3] == colour[3:5] == colour[5:7]


def _like(original: str, colour: str) -> str:
    return "#" + colour[3:5] * 3 if takes_dye(original) else colour


def mix(a: str, b: str, amount: float) -> str:
    """As the palette's, and so are the next two, but a colour that takes dye still does afterwards."""
    return _like(a, palette.mix(a, b, amount))


def shade(colour: str, amount: float = 0.35) -> str:
    return _like(colour, palette.shade(colour, amount))


def tint(colour: str, amount: float = 0.35) -> str:
    return _like(colour, palette.tint(colour, amount))


class DyedCanvas(Canvas):
    @staticmethod
    def _paint(colour: str, glow: bool) -> tuple[int, ...]:
        paint = Canvas._paint(colour, glow)
        return (*paint[:3], DYE_ALPHA) if colour != CUT and not glow and takes_dye(colour) else paint
