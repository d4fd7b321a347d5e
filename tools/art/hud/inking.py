"""The house style: brush outlines, cel shadow, halftone and the paper rim. Light falls from top left."""

from collections.abc import Callable

import numpy as np
import shapely

from art.hud.drawing import Art, Shape, fill, polygons
from art.hud.palette import INK, PAPER, Tone
from art.hud.shapes import moved, union


def outline(shape: Shape, weight: float) -> Shape:
    """Thin on the lit side, heavy on the shadow side."""
    fat = shape.buffer(weight * 0.7, join_style="mitre", mitre_limit=2)
    return union(fat, moved(fat, weight * 0.2, weight * 0.3), moved(fat, weight * 0.4, weight * 0.6))


def inked(shape: Shape, colour: str, weight: float = 2) -> Art:
    return fill(outline(shape, weight), INK) + fill(shape, colour)


def halftone(region: Shape, pitch: float, density: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> Shape:
    """A 45-degree dot screen. density(x, y) runs from 0 (bare) to 1 (dots touching)."""
    if region.is_empty:
        return region
    left, top, right, bottom = region.bounds
    step = pitch / 2**0.5
    column, row = np.meshgrid(np.arange(left // step, right // step + 2), np.arange(top // step, bottom // step + 2))
    staggered = (column + row) % 2 == 0
    x, y = column[staggered] * step, row[staggered] * step
    radii = np.clip(density(x, y), 0, 1) * pitch * 0.495
    shown = radii > pitch * 0.07
    dots = shapely.buffer(shapely.points(x[shown], y[shown]), radii[shown], quad_segs=3)
    shapely.prepare(region)
    whole = shapely.contains(region, dots)
    cut = shapely.intersection(dots[~whole & shapely.intersects(region, dots)], region)
    return shapely.MultiPolygon([*dots[whole], *(piece for dot in cut for piece in polygons(dot))])


def shaded(shape: Shape, tone: Tone, depth: float, pitch: float = 0) -> Art:
    """Flat colour with a crescent of shadow that breaks into dots (when pitch is given)."""
    shadow = shape - moved(shape, -depth * 0.7, -depth)
    art = fill(shape, tone.base) + fill(shadow, tone.shade)
    if pitch:

        def near_shadow(x: np.ndarray, y: np.ndarray) -> np.ndarray:
            return 1 - shapely.distance(shapely.points(x, y), shadow) / (depth * 1.1 + pitch)

        art += fill(halftone(shape, pitch, near_shadow), tone.shade)
    return art


def solid(shape: Shape, tone: Tone, depth: float = 4, weight: float = 2.4, pitch: float = 0) -> Art:
    return fill(outline(shape, weight), INK) + shaded(shape, tone, depth, pitch)


def sticker(art: Art, rim: float = 1.3, colour: str = PAPER) -> Art:
    """A paper rim, which keeps ink readable over a dark world."""
    return fill(art.silhouette().buffer(rim, join_style="mitre", mitre_limit=1.6), colour) + art


def gloss(liquid: Shape, inset: float, width: float) -> Shape:
    """A wet glint inside the edges that face the light."""
    inner = liquid.buffer(-inset)
    return (inner - moved(inner, width * 0.6, width)).buffer(-width * 0.3).buffer(width * 0.3)
