"""An old house has no straight lines. It is drawn square, and then all of it is bent in the same way."""

import numpy as np
import shapely

from art.hud.drawing import Art


def settle(points: np.ndarray) -> np.ndarray:
    x, y = points.T
    lean = 2.6 * np.sin(y / 42 + 0.3) * np.cos((x + 240) / 52)
    sag = 1.7 * np.sin(x / 62 + y / 75) + np.clip((-60 - y) / 70, 0, 1) * 3.4 * np.sin((x + 172) / 74) ** 2
    return np.c_[x + lean, y + sag]


def settled(art: Art) -> Art:
    return Art(tuple((shapely.transform(shapely.segmentize(s, 8), settle), c, o) for s, c, o in art.layers))
