"""Glyphs as signed distance fields, from which the game draws any size, outline and shadow."""

import math

import numpy as np
import shapely
from PIL import Image
from shapely import affinity

from art.hud.atlas import Tile
from art.hud.drawing import Shape

SIZE = 64  # pixels per em
SPREAD = 10  # pixels from the outline to where the field reaches 0 or 1


def glyph_tile(shape: Shape) -> Tile:
    shape = affinity.scale(shape, SIZE, SIZE, origin=(0, 0))
    left, top = (math.floor(edge) - SPREAD for edge in shape.bounds[:2])
    right, bottom = (math.ceil(edge) + SPREAD for edge in shape.bounds[2:])
    x, y = np.meshgrid(np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5)
    distance = shapely.distance(shapely.points(x, y), shape.boundary)
    inside = np.where(shapely.contains_xy(shape, x, y), distance, -distance)
    pixels = np.full((*x.shape, 4), 255, np.uint8)
    pixels[..., 3] = np.round(np.clip(0.5 + inside / (2 * SPREAD), 0, 1) * 255)
    return Tile(Image.fromarray(pixels), (-left, -top), SIZE)
