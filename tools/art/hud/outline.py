"""The octagon round a sprite's ink. The game draws only that, which spares it the clear pixels."""

import numpy as np
from PIL import Image, ImageFilter

SPARE = 3  # clear pixels that are kept round the ink, for filtering

Four = tuple[int, int, int, int]


def outline(image: Image.Image) -> tuple[Four, Four]:
    """The bare left, top, right and bottom margins, and then each corner's bevel, clockwise from the top left."""
    ys, xs = np.nonzero(np.asarray(image.getchannel("A").filter(ImageFilter.MaxFilter(2 * SPARE + 1))))
    sides = xs, ys, image.width - 1 - xs, image.height - 1 - ys
    left, top, right, bottom = (side - side.min() for side in sides)
    a, b, c, d = (int(side.min()) for side in sides)
    e, f, g, h = (int(corner.min()) for corner in (left + top, top + right, right + bottom, bottom + left))
    return (a, b, c, d), (e, f, g, h)
