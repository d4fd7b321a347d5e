"""What hangs on a torso or sticks out of it: skirts, aprons, ties, collars, and worse."""

import numpy as np

from art.cast.cells import SHARED
from art.cast.dyes import TOP
from art.cast.rig import BONE_INDEX, bound, swinging
from art.cast.roster import Zombie
from art.cast.torso import BELT, along_spine, torso_rings
from art.modelling.brush import Cell
from art.modelling.mesh import Mesh, Vector, sheet, tube

SHIRT_TAILS = {"shambler": 0.2, "runner": 0.13, "soldier": 0.16, "roadworker": 0.14, "brute": 0.24}  # their drop
APRONS = {"waitress": 0.24, "chef": 0.28, "butcher": 0.32}
TIES = {"shambler": 0.4, "cop": 0.34, "chef": 0.2}
COLLARED = ("shambler", "runner", "soldier", "cop")


def hanging(waist: np.ndarray, drop: float, flare: float, cell: Cell, s: Vector | None = None) -> Mesh:
    """Cloth from the waist. Its lower edge follows the thighs, which would otherwise come through it at every step."""
    hem = waist * (flare, 1, flare * 0.95) - (0, drop, 0)
    between = np.abs(hem[:, 0]) < 0.01  # torn short there, so that it stretches no web between the legs
    hem[between] += (waist - hem)[between] * max(1 - 0.165 / drop, 0)
    cloth, lower = sheet([hem, waist], cell, s), np.repeat([1, 0], len(waist))
    thighs = np.where(cloth.vertices["position"][:, 0] > 0, BONE_INDEX["thigh.L"], BONE_INDEX["thigh.R"])
    bones = np.column_stack([np.full(len(thighs), BONE_INDEX["hips"]), thighs])
    blend = lower * np.tile(~between, 2) * min(drop * 2.8, 1)
    return cloth.having(joints=bones, blend=blend, sway=lower * min(drop * 4, 1))


def skirt_flare(z: Zombie) -> float:
    return 1.55 * (0.78 / z.belly) ** 0.85


def from_the_waist(z: Zombie, grid: np.ndarray) -> list[Mesh]:
    waist, panels, pieces = grid[BELT] * (1.04, 1, 1.04) + (0, 0.03, 0), np.arange(11) % 2, []
    if z.skirt:
        pieces.append(hanging(waist, z.skirt, skirt_flare(z), z.cell("hem"), panels).having(slot=z.lower_slot))
    if z.name in SHIRT_TAILS:
        flare = 1.36 / z.belly**0.6 * z.leg_girth**0.5 if z.name != "runner" else 1.5
        pieces.append(hanging(waist, SHIRT_TAILS[z.name], flare, z.cell("hem"), panels).having(slot=TOP))
    if z.name in APRONS:
        front = waist[3:8] * (0.94, 1, 1.06) + (0, 0, 0.008)
        pieces.append(hanging(front, APRONS[z.name], 1.56 if z.skirt else 1, z.cell("prop")))
    return [piece.two_sided() for piece in pieces]


def tie(z: Zombie, grid: np.ndarray) -> Mesh:
    """It lies down the front of the body, a little clear of it."""
    front = grid[:, 5]
    heights = front[6, 1] + 0.02 - np.linspace(0, TIES[z.name], 3)
    clear = np.interp(heights, front[:, 1], front[:, 2]) + (0.016, 0.022, 0.03)
    rows = [[(x + i * 0.012, y, depth) for x in (0.048, -0.048)] for i, (y, depth) in enumerate(zip(heights, clear))]
    return along_spine(z, swinging(sheet(rows, z.cell("rag"), t=(1, 0.5, 0)), 3).two_sided())


def collar(z: Zombie, grid: np.ndarray) -> Mesh:
    """Turned up, and open at the throat."""
    ring = np.roll(grid[7, :-1], -6, 0)[:9]
    rows = [ring * (1.9, 1, 1.7) - (0, 0.05, 0), ring * (2.3, 1, 1.9) + (0, 0.055, 0)]
    return bound(sheet(rows, z.cell("hem"), np.arange(9) % 2, (1, 0)).two_sided(), "chest")


def shawl(z: Zombie, grid: np.ndarray) -> Mesh:
    """Humped at the back, and open at the front."""
    rows = np.roll(grid[[7, 6, 5], :-1], -6, 1)[:, :9] * np.array([1.2, 1.14, 1.13])[:, None, None] ** (1, 0, 1)
    rows[1] += (0, 0.035, 0)
    rows[1:, 3:6] -= (0, 0, 0.025)
    rows[2] -= (0, 0.04, 0)
    return bound(swinging(sheet(rows, z.cell("rag"), np.arange(9) % 2, (1, 0.7, 0)), 3, 0.7).two_sided(), "chest")


def spurs(z: Zombie) -> list[np.ndarray]:
    """The paths of the bones through the brute's hump."""
    ring = torso_rings(z, 10)[0][6] * (0.78, 1, 0.7)
    return [
        ring[column] + np.array([(0, 0, 0), (lean * 0.7, 0.15, -0.03), (lean * 0.7, 0.27, 0.01)])
        for column, lean in ((1, -0.1), (2, -0.14), (8, 0.14), (9, 0.1))
    ]


def sausages(grid: np.ndarray) -> Mesh:
    """A string of them over one shoulder."""
    top, bottom = grid[6, 4] + (-0.02, 0.04, 0), grid[3, 4] + (-0.04, 0.02, 0.04)
    path = np.linspace(top, bottom, 10) + np.sin(np.linspace(0, np.pi, 10))[:, None] * (-0.01, 0, 0.04)
    return swinging(tube(path, [0, 0.03, 0.03, 0.006, 0.03, 0.03, 0.006, 0.03, 0.03, 0], 4, SHARED["guts"]), 10)


def gear(z: Zombie, grid: np.ndarray) -> list[Mesh]:
    pieces = from_the_waist(z, grid)
    if z.name in TIES:
        pieces.append(tie(z, grid))
    if z.name in COLLARED:
        pieces.append(collar(z, grid))
    if z.name == "granny":
        pieces.append(shawl(z, grid))
    if z.name == "butcher":
        pieces.append(along_spine(z, sausages(grid).inked()))
    if z.name == "roadworker":  # run through with a reinforcing bar
        path = [grid[5, 4] + (0, -0.16, 0.05), grid[6, 2] + (0.02, 0.06, 0.02), grid[6, 2] + (-0.03, 0.22, 0)]
        pieces.append(bound(tube(path, 0.016, 4, SHARED["guts"]).having(colour="#c0c8c0").inked(), "chest"))
    if z.name == "brute":
        pieces += [bound(tube(path, (0.075, 0.04, 0), 4, SHARED["spur"]).inked(), "chest") for path in spurs(z)]
    return pieces
