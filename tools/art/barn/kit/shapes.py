"""Small shapes that the rest of the farm is made of."""

from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from art.barn.cells import CELLS
from art.modelling.brush import Points, cell_uv, parse
from art.modelling.mesh import Mesh, Vector, box, card, from_points, join, lathe, sheet, tube, unit, wire

UP = (0, 1, 0)  # as a normal, it is in the light from every side


def picture(name: str, width: float, height: float) -> Mesh:
    return card(width, height, CELLS[name]).having(normal=UP)


def _triangles(shape: BaseGeometry) -> np.ndarray:
    """Anticlockwise, as (triangle, corner, xy)."""
    faces = [shapely.constrained_delaunay_triangles(p) for p in shapely.get_parts(shape) if p.area > 1e-6]
    corners = shapely.get_coordinates(faces).reshape(-1, 4, 2)[:, :3]
    a, b = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    return np.where((a[:, 0] * b[:, 1] > a[:, 1] * b[:, 0])[:, None, None], corners, corners[:, ::-1])


def _welded(corners: np.ndarray, name: str) -> Mesh:
    """From rows of (x, y, s, t), three to a triangle."""
    rows, index = np.unique(corners.round(3) + 0.0, axis=0, return_inverse=True)
    points = np.pad(rows[:, :2], ((0, 0), (0, 1)))
    return from_points(points, index.reshape(-1, 3).tolist(), cell_uv(CELLS[name], rows[:, 2], rows[:, 3]))


def tiled(outline: BaseGeometry, name: str, size: float = 3, cuts: int = 2) -> Mesh:
    """Any flat shape, facing +Z, under a repeating picture. Each repeat is cut up to catch the lamps."""
    step = size / cuts
    x0, y0, x1, y1 = np.array(outline.bounds) / step
    i, j = (a.ravel() for a in np.meshgrid(np.arange(np.floor(x0), x1), np.arange(np.floor(y0), y1)))
    squares = shapely.box(i * step, j * step, (i + 1) * step, (j + 1) * step)
    shapely.prepare(outline)
    corners = []
    for n in np.flatnonzero(shapely.intersects(outline, squares)):
        piece = squares[n] if outline.contains(squares[n]) else outline.intersection(squares[n])
        points = _triangles(piece).reshape(-1, 2)
        corners.append(np.hstack([points, points / size - (i[n] // cuts, j[n] // cuts)]))
    return _welded(np.vstack(corners), name).having(normal=(0, 0, 1))


def slab(outline: Points, depth: float, colour: str, name: str = "metal", ink: float = 0.012) -> Mesh:
    """An outline in X and Y, given a depth about z = 0, with its edges inked."""
    ring = shapely.get_coordinates(shapely.orient_polygons(shapely.Polygon(parse(outline))))
    points = _triangles(shapely.Polygon(ring)).reshape(-1, 2)
    face = _welded(np.hstack([points, (points - ring.min(0)) / np.ptp(ring, axis=0)]), name).placed((0, 0, depth / 2))
    front, back = (np.column_stack([ring, np.full(len(ring), z)]) for z in (depth / 2, -depth / 2))
    rim = [sheet([[front[i], back[i]], [front[i + 1], back[i + 1]]], CELLS[name]) for i in range(len(ring) - 1)]
    edges = [wire(loop[i : i + 2], ink) for loop in (front, back) for i in range(len(ring) - 1)]
    ways = unit(np.diff(ring, axis=0))
    creases = np.flatnonzero((ways * np.roll(ways, 1, 0)).sum(1) < 0.8)
    body = join([face, face.placed(scale=(1, 1, -1)), *rim]).having(colour=colour)
    return join([body, *edges, *(wire([front[i], back[i]], ink) for i in creases)])


@cache
def _baulk() -> Mesh:
    return box(1, 1, 1, "#ffffff", CELLS["timber"], ink=0)


def timber(a: Vector, b: Vector, width: float, colour: str, depth: float | None = None) -> Mesh:
    """A beam from one point to another, with its ink painted on. Its `depth` is as near along Z as can be."""
    run = np.array(b) - np.array(a)
    along = unit(run)
    across = unit(np.cross(along, (0, 0, 1) if abs(along[2]) < 0.9 else (1, 0, 0)))
    turn = np.column_stack([across, along, np.cross(across, along)])
    return _baulk().placed(a, turn, (width, float(np.linalg.norm(run)), depth or width)).having(colour=colour)


def block(width: float, height: float, depth: float, colour: str, name: str = "metal") -> Mesh:
    return box(width, height, depth, colour, CELLS[name], ink=0.012)


def turned(profile: Points, colour: str, name: str | None = None, sides: int = 10, ink: float = 0.014) -> Mesh:
    """An inked solid of revolution, from points (y, radius)."""
    rows = parse(profile).tolist()
    return (lathe(rows, sides, CELLS[name]) if name else lathe(rows, sides)).having(colour=colour).inked(ink)


def pipe(path: Vector, radius: float, colour: str) -> Mesh:
    return tube(path, radius, 5).having(colour=colour).inked(0.012)


def mirrored(half: Mesh) -> Mesh:
    return join([half, half.placed(scale=(-1, 1, 1))])


def reverse(face: Mesh, colour: str) -> Mesh:
    """The other side of something flat."""
    return face.flipped().having(normal=-face.vertices["normal"], colour=colour)
