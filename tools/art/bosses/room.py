"""How large a capsule may be at each place on a bone, if no picture is to show it far past the outline."""

import numpy as np
from scipy import ndimage

from art.bosses.pictures import BORDER, PIXEL
from art.cast.silhouettes import viewpoints

OVERHANG = 0.037  # metres. Rounding to pixels takes a little of it back
VOXEL = 0.015
THINNEST = 0.012  # the least radius of a capsule
SIDES = 150  # from which a bone's own share of the body is seen


def clearance(drawn: np.ndarray) -> np.ndarray:
    """For each pixel, the radius of the largest circle about it that keeps within the overhang."""
    allowed = (ndimage.distance_transform_edt(~drawn) - 0.5) * PIXEL <= OVERHANG
    return ((ndimage.distance_transform_edt(allowed) - 0.5) * PIXEL).astype(np.float32)


class Outlines:
    """The `clearance` of some pictures. Each is looked into by a (2, 4) lens, from the bind pose to metres in it."""

    def __init__(self, drawn: list[np.ndarray]) -> None:
        self.shapes = np.array([picture.shape for picture in drawn], np.int32)
        self.starts = np.cumsum([0] + [picture.size for picture in drawn[:-1]])
        self.clear = np.concatenate([clearance(picture).ravel() for picture in drawn])

    def at(self, lenses: np.ndarray, places: np.ndarray, views: slice = slice(None)) -> np.ndarray:
        """The least clearance that each place has in any of the views."""
        lenses, shapes = (lenses[views] / PIXEL + (0, 0, 0, 0.5)).astype(np.float32), self.shapes[views]
        pixels = (lenses[..., :3] @ places.T + lenses[..., 3:]).astype(np.int32).clip(0, shapes[..., None] - 1)
        return self.clear[self.starts[views, None] + pixels[:, 0] * shapes[:, 1:] + pixels[:, 1]].min(0)


def own_outlines(points: np.ndarray) -> tuple[Outlines, np.ndarray]:
    """Of one bone's points alone, so that its capsules take no shots from a neighbour that they could hide in."""
    pictures, lenses = [], []
    for i, axes in enumerate(viewpoints(SIDES)):
        axes = np.roll(axes, i % 3, 1)  # a limb is seen end on too
        flat = points @ axes.T
        corner = flat.min(0) - BORDER * PIXEL
        pixels = np.round((flat - corner) / PIXEL).astype(int)
        drawn = np.zeros(pixels.max(0) + BORDER, bool)
        drawn[tuple(pixels.T)] = True
        pictures.append(drawn)
        lenses.append(np.column_stack([axes, -corner]))
    return Outlines(pictures), np.array(lenses)


class Room:
    """`points` are strewn over the bone's share of the body, and `lenses` put the bone into the `whole` pictures."""

    def __init__(self, points: np.ndarray, whole: Outlines, lenses: np.ndarray) -> None:
        self.outlines = [own_outlines(points), (whole, lenses)]
        self.corner = points.min(0) - 2 * VOXEL
        shape = ((points.max(0) - self.corner) / VOXEL).astype(int) + 4
        places = (self.corner + np.indices(shape).reshape(3, -1).T * VOXEL).astype(np.float32)
        radii, asked = np.full(len(places), np.inf, np.float32), np.arange(len(places))
        for outlines, lenses in self.outlines:
            for first in range(0, len(lenses), 4):
                radii[asked] = np.minimum(radii[asked], outlines.at(lenses, places[asked], slice(first, first + 4)))
                asked = asked[radii[asked] > 0]
        self.grid = radii.reshape(shape)
        # The middles of its limbs and sheets, where the ends of a capsule do best.
        ridge = (self.grid > THINNEST) & (self.grid >= ndimage.maximum_filter(self.grid, 3) - 0.6 * VOXEL)
        self.ridge = places[ridge.ravel()]

    def radius(self, ends: np.ndarray) -> float:
        """Of the fattest capsule between two ends."""
        line = np.linspace(ends[0], ends[1], 100, dtype=np.float32)
        return min(float(outlines.at(lenses, line).min()) for outlines, lenses in self.outlines)

    def rough_radii(self, ends: np.ndarray) -> np.ndarray:
        """The same for (capsules, 2, 3) ends, from the grid."""
        lines = (np.linspace(ends[:, 0], ends[:, 1], 28) - self.corner) / VOXEL
        return ndimage.map_coordinates(self.grid, lines.T, order=1).min(1)
