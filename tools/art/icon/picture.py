"""The icon's layers, centred on the origin, in the dp of Android's adaptive icon."""

import numpy as np
from shapely import affinity

from art.hud.drawing import Art, Shape, fill
from art.hud.inking import halftone, sticker
from art.hud.limbs import head
from art.hud.palette import INK, RED, RED_SHADE, WHITE
from art.hud.shapes import moved, oval, polar, poly, union

# A layer is this wide, a launcher shows the middle of it through a mask, and no mask cuts the safe circle.
LAYER = 108
SHOWN = 72
SAFE = 66
RAYS = 14


def posed(pitch: float) -> Art:
    """The menus' zombie, made broader to fill a square."""
    layers = tuple((affinity.scale(s, 1.16, 1, origin=(0, 0)), c, o) for s, c, o in head(pitch).layers)
    return Art(layers).centred().at(-0.4, -0.6, 0.395, 9)


def background() -> Art:
    """Rays that darken into dots toward the rim, so that the eye falls on the face."""
    step = 360 / RAYS
    rays = union(*(poly([(0, 0), polar(LAYER, i * step), polar(LAYER, (i + 0.42) * step)]) for i in range(RAYS)))
    whole = oval(0, 0, LAYER * 0.72)
    dots = halftone(whole, 3, lambda x, y: (np.hypot(x, y) - 24) / 24)
    return fill(whole, RED) + fill(rays, RED_SHADE, 0.45) + fill(dots, RED_SHADE)


def foreground() -> Art:
    face = sticker(posed(5), 1.4)
    return fill(moved(face.silhouette(), 1.1, 1.4), INK) + face


def monochrome() -> Art:
    """A stencil for themed launchers: the flat colours stand, and the ink is cut away."""
    stencil: Shape = union()
    for shape, colour, _ in posed(0).layers:
        stencil = stencil - shape.buffer(0) if colour == INK else stencil | shape.buffer(0)
    return fill(stencil, WHITE)
