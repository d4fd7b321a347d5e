"""The inked, painted solids that the bosses are built from."""

from collections.abc import Sequence

import numpy as np

from art.bosses.pages import Painting
from art.modelling.brush import Cell, Points, cell_uv, parse, spline
from art.modelling.mesh import HULL, WHITE, Mesh, Vector, euler, join, sheet, unit
from art.modelling.palette import INK

INK_WIDTH = 0.022  # heavier than a zombie's, to hold a large shape together against a busy street
CENTIMETRE = 0.01
LOOSEST = 0.45  # of a zombie's sway. Any more, and a hem swings clear of its hitboxes
FOOTLIGHT = unit((-0.15, 0.55, 0.8))
Paint = Painting | str  # or a flat colour
Profile = Sequence[Sequence[float]]


def hull(mesh: Mesh, width: float) -> Mesh:
    """Faces count by their angles and not their areas, so that a thin plate's edge gets its ink too."""
    position = mesh.vertices["position"]
    _, first, weld = np.unique(position.round(5) + 0.0, axis=0, return_index=True, return_inverse=True)
    triangles, corners = weld.ravel()[mesh.triangles], position[mesh.triangles]
    ahead, behind = unit(np.roll(corners, -1, 1) - corners), unit(np.roll(corners, 1, 1) - corners)
    angles = np.arccos(np.clip((ahead * behind).sum(2, keepdims=True), -1, 1))
    total = np.zeros((len(first), 3))
    np.add.at(total, triangles, unit(np.cross(ahead, behind)) * angles)
    normal = unit(total + (0, 1e-9, 0))
    return Mesh(mesh.vertices[first], triangles[:, ::-1]).having(
        position=position[first] + normal * width, normal=normal, kind=HULL, colour=INK, uv=cell_uv(WHITE, 0.5, 0.5)
    )


def faceted(mesh: Mesh) -> Mesh:
    """Lit face by face, as bent steel is."""
    corners = mesh.vertices["position"][mesh.triangles]
    normal = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    apart = Mesh(mesh.vertices[mesh.triangles.ravel()], np.arange(mesh.triangles.size).reshape(-1, 3))
    return apart.having(normal=np.repeat(normal, 3, 0))


def footlit(mesh: Mesh, share: float = 0.6) -> Mesh:
    """Turns a surface's normals towards the light. The eye looks up at a boss, and would see only its shadows."""
    normal = mesh.vertices["normal"]
    turned = unit(normal * (1 - share) + FOOTLIGHT * share)
    return mesh.having(normal=np.where(mesh.vertices["kind"][:, None] == HULL, normal, turned))


def cell_of(paint: Paint) -> Cell:
    return paint.cell if isinstance(paint, Painting) else WHITE


def skin(grid: Vector, paint: Paint, ink: float = INK_WIDTH, hard: bool = False) -> Mesh:
    """A painted sheet over a grid whose columns run right and whose rows run up, seen from outside."""
    points = np.array(grid, float)
    run = np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=2).mean(1).cumsum()])
    mesh = sheet(points, cell_of(paint), t=run / run[-1])
    if isinstance(paint, str):
        mesh = mesh.having(colour=paint, uv=cell_uv(WHITE, 0.5, 0.5))
    elif not paint.wrapped:
        low, high = np.reshape(paint.bounds, (2, 2)) * CENTIMETRE
        s, t = ((mesh.vertices["position"][:, :2] - low) / (high - low)).T
        mesh = mesh.having(uv=cell_uv(paint.cell, s, t))
    surface = faceted(mesh) if hard else mesh
    return join([surface, hull(mesh, ink)]) if ink else surface


def lined(grid: Vector, paint: Paint) -> Mesh:
    """An open skin that is black inside. With only its hull there, it would count as a gap for a hitbox to avoid."""
    return join([skin(grid, paint), skin(grid, paint, 0).flipped().having(colour=INK)])


def hoops(profile: Profile, sides: int, arc: tuple[float, float] = (-180, 180)) -> np.ndarray:
    """A grid from rows of (y, half width, half depth, z shift), lowest first. The front is at 0 degrees."""
    a = np.radians(np.linspace(*arc, sides + 1))
    return np.array(
        [np.column_stack([np.sin(a) * rx, np.full_like(a, y), np.cos(a) * rz + z]) for y, rx, rz, z in profile]
    )


def ball(radii: Vector | float, paint: Paint, sides: int = 8, rows: int = 5, ink: float = INK_WIDTH) -> Mesh:
    rx, ry, rz = np.ones(3) * np.asarray(radii)
    profile = [(-np.cos(a) * ry, np.sin(a) * rx, np.sin(a) * rz, 0) for a in np.linspace(0, np.pi, rows + 1)]
    return skin(hoops(profile, sides), paint, ink)


def limb(path: Vector, radii: Vector | float, paint: Paint, sides: int = 6, ink: float = INK_WIDTH) -> Mesh:
    """A tube that starts at the top of its painting, whose middle faces forward."""
    points = np.array(path, float)[::-1]
    along = unit(np.gradient(points, axis=0))
    front = np.array([0, 0, 1.0]) if abs(along[0, 2]) < 0.9 else np.array([0, 1.0, 0])
    a, grid = np.linspace(-np.pi, np.pi, sides + 1)[:, None], []
    for point, way, radius in zip(points, along, (np.ones(len(points)) * np.asarray(radii))[::-1]):
        front = unit(front - way * (front @ way))
        grid.append(point + radius * (np.sin(a) * np.cross(way, front) + np.cos(a) * front))
    return skin(grid, paint, ink)


def curve(points: Vector) -> np.ndarray:
    """A smooth path through a few points, for a hose or a gut."""
    return spline(np.array(points, float), closed=False, steps=3)


def hanging(rows: Profile, paint: Paint, sides: int = 6, ink: float = INK_WIDTH) -> Mesh:
    """A straight limb from rows of (distance below the joint, radius)."""
    return skin(hoops([(-drop, r, r, 0) for drop, r in rows[::-1]], sides), paint, ink)


def rod(start: Vector, end: Vector, radius: float, paint: Paint, sides: int = 4) -> Mesh:
    return limb([start, end], radius, paint, sides, INK_WIDTH * 0.45)


def spike(root: Vector, tip: Vector, radius: float, paint: Paint, sides: int = 3) -> Mesh:
    return footlit(limb([root, tip], (radius, 0), paint, sides, min(INK_WIDTH * 0.45, radius / 4)), 0.45)


def disc(profile: Profile, paint: Paint, sides: int = 12, ink: float = INK_WIDTH) -> Mesh:
    """Turned about Z, from rows of (z, radius) that run from the back to the front."""
    return skin(hoops([(z, r, r, 0) for z, r in profile], sides) @ euler(90).T, paint, ink)


def plate(outline: Points, thickness: float, paint: Paint, dome: float = 0, ink: float = INK_WIDTH) -> Mesh:
    """A slab behind z = 0. Its outline is in centimetres, anticlockwise, and all in sight of its own middle."""
    edge = parse(outline) * CENTIMETRE
    rim = np.pad(np.vstack([edge, edge[:1]]), ((0, 0), (0, 1)))
    middle = np.tile(rim[:-1].mean(0), (len(rim), 1))
    back = [middle - (0, 0, thickness), rim - (0, 0, thickness)] if thickness else [middle - (0, 0, dome)]
    return skin([*back, rim, middle + (0, 0, dome)], paint, ink, hard=True)


def cloth(grid: Vector, paint: Paint, sway: float = 1) -> Mesh:
    """Seen from both sides, with its ink painted on. It hangs from its last row and swings most at its first."""
    mesh, rows = skin(grid, paint, 0), len(grid)
    freedom = np.repeat(np.linspace(1, 0, rows) ** 1.2 * sway * LOOSEST, len(mesh.vertices) // rows)
    return footlit(mesh.having(sway=freedom).two_sided(), 0.52)


def pennant(width: float, length: float, paint: Paint, sway: float = 1) -> Mesh:
    """A strip of cloth that hangs from the origin. It is folded down the middle, so that it shows from the side."""
    fold, rows = max(width * 0.12, 0.018), ((-length, 0), (-length / 2, length * 0.06), (0, 0))
    columns = ((-width / 2, -fold), (0, fold), (width / 2, -fold))
    return cloth([[(x, y, z + ahead) for x, ahead in columns] for y, z in rows], paint, sway)


def paired(mesh: Mesh) -> Mesh:
    """With its reflection on the other side of the body."""
    return join([mesh, mesh.placed(scale=(-1, 1, 1))])
