"""What the special zombies share with the ordinary ones, in pieces that each can build on."""

import numpy as np
from scipy.interpolate import RegularGridInterpolator

from art.cast import faces, outfits
from art.cast.body import INK_WIDTH
from art.cast.dyes import DyedCanvas
from art.cast.features import structure, torn_lip
from art.cast.head import head_wearing, seated
from art.cast.rig import HEAD_UNIT, bound
from art.cast.roster import Zombie
from art.cast.torso import along_spine, torso, torso_rings
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, Vector, join, sheet, unit

HEAD_INK = INK_WIDTH / HEAD_UNIT


def blank_face(z: Zombie) -> Canvas:
    """With no eyes or nose yet."""
    c = DyedCanvas(z.cell("head"), (-16, -5.4, 16, 12.4), z.skin)
    structure(c, z.skin)
    torn_lip(c)
    return c


def small_cells(z: Zombie) -> list[Canvas]:
    return [faces.cheek(z), *outfits.small_parts(z)]


def trunk(z: Zombie) -> Mesh:
    grid, heights = torso_rings(z, 10)
    lid = along_spine(z, sheet([grid[-1], grid[-1] * (0, 1, 0)], z.cell("neck")))
    return join([torso(z, grid, heights, [0, 1], [3, 5, 6, 7]).inked(INK_WIDTH), lid])


def head(z: Zombie, *worn: Mesh) -> Mesh:
    return seated(z, head_wearing(z, list(worn), HEAD_INK))


def on_head(z: Zombie, *worn: Mesh) -> Mesh:
    return seated(z, bound(join(worn), "head"))


def on_skin(grid: np.ndarray, across: Vector, up: Vector, x: float, y: float) -> tuple[np.ndarray, np.ndarray]:
    """Where a spot of paint lies on a sheet whose columns and rows are at `across` and `up`.

    With it come the sheet's axes there, as the columns of a matrix: right, up and out.
    """
    place = RegularGridInterpolator((np.array(up), np.array(across)), grid, bounds_error=False, fill_value=None)
    at, left, right, below, above = place([(y, x), (y, x - 3), (y, x + 3), (y - 3, x), (y + 3, x)])
    sideways, out = unit(right - left), unit(np.cross(right - left, above - below))
    return at, np.column_stack([sideways, np.cross(out, sideways), out])
