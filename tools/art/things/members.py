"""The boards, stakes and bars that the player's defences are knocked together from."""

from collections.abc import Sequence

import numpy as np

from art.guns.solids import outlined
from art.modelling.brush import Points, parse
from art.modelling.mesh import Mesh, Vector, euler, from_points, join, rings, sheet, tube, unit
from art.things.atlas import Picture
from art.things.solids import INK_WIDTH

# Outlines in a unit square. They run anticlockwise, and every corner can be seen from the first.
SQUARE = "0,0 1,0 1,1 0,1"
SNAPPED = "0.8,0.55 0.93,1 0,1 0,0 1,0"


def slab(outline: Points, size: Vector, face: Picture, edge: Picture | None = None) -> Mesh:
    """From the origin along +X and +Y, centred in Z. `face` covers the unit square on both of its sides."""
    flat = parse(outline)
    near, far = (np.column_stack([flat, np.full(len(flat), z)]) * size for z in (0.5, -0.5))
    left, bottom, right, top = face.bounds
    uv = face.uv(left + flat[:, 0] * (right - left), bottom + flat[:, 1] * (top - bottom))
    fan = [(0, i, i + 1) for i in range(1, len(flat) - 1)]
    sides = [from_points(near, fan, uv), from_points(far, [corners[::-1] for corners in fan], uv)]
    rim = [sheet([far[[i - 1, i]], near[[i - 1, i]]], (edge or face).patch) for i in range(len(flat))]
    return outlined(join(sides + rim), INK_WIDTH)


def board(
    start: Vector, end: Vector, section: tuple[float, float], face: Picture, tilt: float = 0, outline: str = SQUARE
) -> Mesh:
    """`section` is its width and thickness. It stands on edge, and lies flat at a `tilt` of 90 degrees."""
    (width, thickness), span = section, np.array(end) - np.array(start)
    x, y, z = unit(span)
    heading = euler(yaw=np.degrees(np.arctan2(-z, x))) @ euler(roll=np.degrees(np.arcsin(y)))
    piece = slab(outline, (float(np.linalg.norm(span)), width, thickness), face).placed((0, -width / 2, 0))
    return piece.placed(start, heading @ euler(tilt))


def stake(foot: Vector, tip: Vector, radius: float, skin: Picture) -> Mesh:
    """It is sharpened over its last fifth. `skin` runs from its foot up to its tip."""
    span = np.array(tip) - np.array(foot)
    x, y, z = unit(span)
    length = float(np.linalg.norm(span))
    profile = [(0, radius, radius, 0), (length * 0.8, radius, radius, 0), (length, 0, 0, 0)]
    upright = sheet(rings(profile, 4), skin.patch, t=(0, 0.8, 1))
    return outlined(upright, INK_WIDTH).placed(foot, euler(np.degrees(np.arccos(y)), np.degrees(np.arctan2(x, z))))


def rod(path: Points, radii: Vector | float, colour: str) -> Mesh:
    return outlined(tube(parse(path), radii, 3).having(colour=colour), INK_WIDTH / 2)


def assembled(pieces: Sequence[Mesh]) -> Mesh:
    """Joined and coarsely rounded, since askew parts share no numbers and would compress badly."""
    mesh = join(pieces)
    position, normal = mesh.vertices["position"], mesh.vertices["normal"]
    return mesh.having(position=np.round(position * 256) / 256, normal=np.round(normal * 8) / 8)
