"""Set text in Red Ink Brush as shapes. Sizes are font sizes in dp; y is the middle of the capitals."""

from shapely import affinity

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.font import font, kerning
from art.hud.inking import halftone
from art.hud.palette import INK, PAPER, Tone
from art.hud.shapes import moved, union


def pen_positions(words: str, size: float) -> list[float]:
    """Where each character starts; the last entry is the whole width."""
    stops = [0.0]
    for char, following in zip(words, words[1:] + " "):
        stops.append(stops[-1] + (font()[char].advance + kerning().get(char + following, 0)) * size)
    return stops


def text_shape(words: str, size: float) -> Shape:
    stops = pen_positions(words, size)
    return union(
        *(
            affinity.affine_transform(font()[c].shape, (size, 0, 0, size, x - stops[-1] / 2, 0))
            for c, x in zip(words, stops)
        )
    )


def text(words: str, x: float, y: float, size: float, colour: str = PAPER) -> Art:
    return fill(moved(text_shape(words, size), x, y), colour)


def shout(words: str, size: float, tone: Tone, swell: float = 0) -> Art:
    """Headline lettering: bouncing letters with a dotted lower half and a block shadow."""
    stops, letters = pen_positions(words, size), []
    x = 0.0
    for i, char in enumerate(words):
        grow = 1 + swell * (0.5 - i / max(len(words) - 1, 1))
        letter = affinity.rotate(
            affinity.scale(font()[char].shape, size * grow, size * grow, origin=(0, 0)), (-3, 2, -1, 3)[i % 4]
        )
        if char != " ":
            letters.append(moved(letter, x, size * (0.025 if i % 2 else -0.025)))
        x += (stops[i + 1] - stops[i]) * grow + size * 0.02
    word = union(*letters)
    edge = word.buffer(min(size * 0.06, 8), join_style="mitre", mitre_limit=2)
    throw = min(size * 0.085, 11)
    block = union(*(moved(edge, throw * k / 16, throw * k / 12) for k in range(13)))
    dots = halftone(word, min(max(size * 0.06, 2.2), 6.5), lambda _, y: y / size * 2.3 + 0.12)
    return stack([fill(block, INK), fill(word, tone.base), fill(dots, tone.shade)]).at(-x / 2, 0)
