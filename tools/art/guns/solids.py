"""The solids that guns and hands are made of: blocks, turned parts, flasks and limbs."""

from collections.abc import Sequence

import numpy as np
import shapely

from art.guns.atlas import Atlas
from art.modelling.brush import Canvas, cell_uv, parse
from art.modelling.mesh import Mesh, Vector, euler, from_points, join, rings, sheet, unit
from art.modelling.palette import INK, shade, tint

# The player looks nearly along the barrel, so lengths shrink to a third: they need fewer texels and fatter ink.
ALONG, ACROSS, UPRIGHT = 13, 24, 18  # texels per centimetre
LINE = 0.2
FORESHORTENING = 2.6
HULL_WIDTH = 0.15
TO_THE_EYE = -108  # degrees from w: the player is behind the gun and to its left


def outlined(mesh: Mesh, width: float = HULL_WIDTH) -> Mesh:
    """Adds the ink hull. Its normals are weighted by angle: by area, a long part would have no ink at its ends."""
    position = mesh.vertices["position"]
    _, first, weld = np.unique(position.round(4) + 0.0, axis=0, return_index=True, return_inverse=True)
    faces = weld.ravel()[mesh.triangles]
    corners = position[mesh.triangles]
    ahead, behind = unit(np.roll(corners, -1, 1) - corners), unit(np.roll(corners, 1, 1) - corners)
    angles = np.arccos(np.clip((ahead * behind).sum(-1, keepdims=True), -1, 1))
    normal = np.zeros((len(first), 3))
    np.add.at(normal, faces, unit(np.cross(ahead, behind)) * angles)
    hull = Mesh(mesh.vertices[first], faces).hull(0)
    return join([mesh, hull.having(position=position[first] + unit(normal) * width, normal=unit(normal))])


def projected(canvas: Canvas, points: np.ndarray) -> np.ndarray:
    left, bottom, right, top = canvas.bounds
    return cell_uv(canvas.cell, (points[:, 0] - left) / (right - left), (points[:, 1] - bottom) / (top - bottom))


def inset(profile: np.ndarray, amount: float) -> np.ndarray:
    edges = unit(np.roll(profile, -1, 0) - profile)
    inward = np.column_stack([-edges[:, 1], edges[:, 0]])
    before = np.roll(inward, 1, 0)
    return profile + amount * (inward + before) / (1 + (inward * before).sum(1, keepdims=True))


def ink_edges(canvas: Canvas, loop: np.ndarray, stretch: float, width: float = LINE) -> None:
    """Outlines a face with a nib that is `stretch` times as long as it is tall."""
    nib = np.array([(stretch, 0), (0, 1), (-stretch, 0), (0, -1)]) * width
    for a, b in zip(loop, np.roll(loop, -1, 0)):
        canvas.shape(shapely.get_coordinates(shapely.MultiPoint([*(a + nib), *(b + nib)]).convex_hull), INK)


class Block:
    """A side profile (u, v), extruded and bevelled.

    Paint on `side` (u, v), `top` (u, w) and `back` (w, v); `mesh` then inks the edges over the paint.
    """

    def __init__(self, atlas: Atlas, profile: str, half_width: float, colour: str, bevel: float = 0) -> None:
        points = parse(profile)
        self.profile = points if shapely.LinearRing(points).is_ccw else points[::-1]
        self.half_width, self.colour, self.bevel = half_width, colour, bevel
        (rear, low), (front, high) = points.min(0), points.max(0)
        self.side = atlas.canvas((rear, low, front, high), (ALONG, ACROSS), shade(colour, 0.1))
        self.top = atlas.canvas((rear, -half_width, front, half_width), (ALONG, ACROSS), colour)
        self.back = atlas.canvas((-half_width, low, half_width, high), (ACROSS, ACROSS), colour)

    def mesh(self) -> Mesh:
        inner, flat = inset(self.profile, self.bevel), self.half_width - self.bevel
        ink_edges(self.side, inner, FORESHORTENING, LINE * 0.8)
        pieces = shapely.constrained_delaunay_triangles(shapely.Polygon(inner)).geoms
        corners = np.vstack([shapely.orient_polygons(piece).exterior.coords[:3] for piece in pieces])
        cheek = from_points(
            np.column_stack([corners, np.full(len(corners), self.half_width)]),
            np.arange(len(corners)).reshape(-1, 3).tolist(),
            projected(self.side, corners),
        )
        right, rim = [cheek], []
        for i in range(len(inner)):
            a, b = self.profile[i - 1], self.profile[i]
            outward = unit((b[1] - a[1], a[0] - b[0]))
            rim.append(self._rim_face(np.array([(*a, -flat), (*b, -flat), (*b, flat), (*a, flat)]), outward))
            if self.bevel:
                edge = [(*a, flat), (*b, flat), (*inner[i], self.half_width), (*inner[i - 1], self.half_width)]
                colour = tint(self.colour, 0.55) if outward[1] > 0.3 else shade(self.colour, 0.2 - 0.5 * outward[1])
                right.append(quad(np.array(edge)).having(colour=colour))
        return outlined(join([*rim, *right, join(right).placed(scale=(1, 1, -1))]))

    def _rim_face(self, corners: np.ndarray, outward: np.ndarray) -> Mesh:
        if outward[0] < -0.6:
            canvas, flat, stretch = self.back, corners[:, [2, 1]], 1.0
        elif outward[1] > 0.3:
            canvas, flat, stretch = self.top, corners[:, [0, 2]], FORESHORTENING
        else:
            return quad(corners).having(colour=shade(self.colour, 0.5))
        ink_edges(canvas, flat, stretch, LINE * 0.6)
        return quad(corners, projected(canvas, flat))


def quad(corners: np.ndarray, uv: np.ndarray | None = None) -> Mesh:
    return from_points(corners, [(0, 1, 2), (0, 2, 3)], uv)


class Turned:
    """A profile (u, radius) from rear to front, turned about the barrel's axis.

    Paint on `skin` (u, turn), where turn is 0 on top, -1 on the left and ±2 underneath, and on `back` (w, v),
    which covers the faces that look at the player. `detail` scales the texels that both take.
    """

    def __init__(
        self, atlas: Atlas, profile: str, sides: int, colour: str, glow: bool = False, detail: float = 1
    ) -> None:
        self.profile, self.sides = parse(profile), sides
        (rear, _), (front, radius) = self.profile.min(0), self.profile.max(0)
        across = ACROSS * detail
        self.skin = atlas.canvas((rear, -2, front, 2), (ALONG * detail, min(radius, 2) * across), colour, glow)
        self.back = atlas.canvas((-radius, -radius, radius, radius), (across, across), colour, glow)

    def mesh(self) -> Mesh:
        turn = np.linspace(-2, 2, self.sides + 1)
        ring = np.column_stack([np.zeros_like(turn), np.cos(turn * np.pi / 2), np.sin(turn * np.pi / 2)])
        bands = []
        for (u0, r0), (u1, r1) in zip(self.profile, self.profile[1:]):
            grid = np.array([ring * r0 + (u0, 0, 0), ring * r1 + (u1, 0, 0)])
            if r1 - r0 > 0.6 * (u1 - u0):
                uv = projected(self.back, grid.reshape(-1, 3)[:, [2, 1]])
                self.back.shape(ring[:-1, [2, 1]] * r1, None, LINE * 0.8)
            else:
                uv = projected(self.skin, np.column_stack([np.repeat((u0, u1), len(turn)), np.tile(turn, 2)]))
            normal = unit(ring * (u1 - u0) + (r0 - r1, 0, 0))
            bands.append(sheet(grid).having(uv=uv, normal=np.tile(normal, (2, 1))))
        return outlined(join(bands))


class Flask:
    """A profile (v, radius) from the foot up, turned about an upright.

    Paint on `skin` (round, v), in centimetres from the line that faces the player.
    """

    def __init__(self, atlas: Atlas, profile: str, colour: str, glow: bool = False, detail: float = 1) -> None:
        self.profile = parse(profile)
        (low, _), (high, radius) = self.profile.min(0), self.profile.max(0)
        density = UPRIGHT * detail
        self.skin = atlas.canvas((-np.pi * radius, low, np.pi * radius, high), (density, density), colour, glow)

    def mesh(self) -> Mesh:
        heights = self.profile[:, 0]
        grid = rings([(v, radius, radius, 0) for v, radius in self.profile], 12)
        wall = sheet(grid, self.skin.cell, t=(heights - heights.min()) / np.ptp(heights))
        return outlined(wall.placed(turn=euler(yaw=TO_THE_EYE)))


def limb(rows: Sequence[Sequence[float]], face: Vector, sides: int, canvas: Canvas) -> Mesh:
    """A soft tube through rows of (u, v, w, radius towards `face`, radius across it).

    The canvas wraps round it with its middle towards `face`, and the rows are evenly spaced up it.
    """
    curve = np.array(rows, float)
    along = unit(np.gradient(curve[:, :3], axis=0))
    across = unit(np.cross(along, np.asarray(face)))
    turn = np.linspace(-np.pi, np.pi, sides + 1)[None, :, None]
    towards = (np.cross(across, along) * curve[:, 3:4])[:, None] * np.cos(turn)
    return outlined(sheet(curve[:, None, :3] + towards + (across * curve[:, 4:5])[:, None] * np.sin(turn), canvas.cell))
