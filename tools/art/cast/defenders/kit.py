"""What guns and gear are made of, and how they are put on a survivor.

A gun is modelled along +Z, with the middle of the right fist at the origin.
"""

from collections.abc import Callable

import numpy as np
from scipy.interpolate import RegularGridInterpolator

from art.cast.body import INK_WIDTH
from art.cast.defenders.drill import FIST, Drill, defender_clips
from art.cast.figure import Figure
from art.cast.rig import ARM_SPREAD, PARTS, bound, joints
from art.cast.roster import Zombie
from art.cast.survivors import person
from art.cast.survivors.person import FAR, HEAD, NEAR, SPECK, Headwear, blob, solid, sunny
from art.cast.torso import torso_rings
from art.guns.solids import outlined
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, Vector, euler, join, rings, sheet

Pieces = Callable[[int], list[Mesh]]  # for a level of detail, and inked where they need it
GUNMETAL, BRIGHTWORK, WALNUT, BRASS = "#62688c", "#c4d0e8", "#c87834", "#ffc838"


def stock(rows: str, sides: int, colour: str, ink: float = INK_WIDTH) -> Mesh:
    """A solid along +Z, from rows of z,y,half width,half height. With four sides it is square to the axes."""
    turns = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides - np.pi / 2
    spread = 1 / np.cos(np.pi / sides) if sides > 3 else 1.3
    grid = [[(np.cos(a) * w * spread, y + np.sin(a) * h * spread, z) for a in turns] for z, y, w, h in parse(rows)]
    mesh = sunny(sheet(grid).having(colour=colour), (0, 0.5, 0))
    return outlined(mesh, ink) if ink else mesh


def on_torso(z: Zombie, degrees: Vector | float, heights: Vector | float, lift: float) -> np.ndarray:
    """Points `lift` metres off the torso: round it from the breastbone to the left, and up it from 0 to 1."""
    grid, levels = torso_rings(z, 20)
    degrees, heights = np.broadcast_arrays((np.asarray(degrees) + 180) % 360 - 180, np.asarray(heights))
    points = RegularGridInterpolator((levels, np.linspace(-180, 180, 21)), grid)(np.stack([heights, degrees], -1))
    turns = np.radians(degrees)
    return points + np.stack([np.sin(turns), np.clip(heights * 4 - 3, 0, 1), np.cos(turns)], -1) * lift


def mask(colour: str) -> Mesh:
    """Covers the cry that is painted on a survivor's face. It is in the units of the head."""
    rows = HEAD[1:4] * (1, 1.1, 1.1, 1) + [(-1.6, 0, 0, 0), (0, 0, 0, 0), (0.4, 0, 0, 0)]
    return sheet(rings(rows.tolist(), 10)[:, 3:8]).having(colour=colour)


def fist(z: Zombie) -> Mesh:
    return blob((0, -FIST, 0), (0.052, 0.068, 0.046), z.skin, 5).placed(scale=z.hands).inked(INK_WIDTH * 0.6)


def in_hand(z: Zombie, gun: Mesh) -> Mesh:
    """Turned to the bind pose, so that the barrel follows the right hand's fingers."""
    fingers, knuckles = euler(roll=-ARM_SPREAD) @ (0, -1, 0), euler(roll=-ARM_SPREAD) @ (-1, 0, 0)
    turn = np.column_stack([np.cross(knuckles, fingers), knuckles, fingers])
    held = gun.placed(joints(z)["hand.R"] + fingers * FIST * z.hands, turn)
    return bound(held, "hand.R").having(part=PARTS["arm.R"])


def armed(survivor: Figure, headwear: Headwear, gun: Pieces, gear: Pieces, drill: Drill) -> Figure:
    z = survivor.z
    bodies = {NEAR: person.near(z, headwear, fist), FAR: person.far(z, headwear), SPECK: person.speck(z, headwear)}
    near, far, speck = (join([body, in_hand(z, join(gun(detail))), *gear(detail)]) for detail, body in bodies.items())
    knuckles = euler(roll=ARM_SPREAD) @ (0, -FIST * z.hands, 0)
    arm = [*survivor.seeds["arm.L"][:2], ("hand.L", knuckles * 0.8, knuckles * 1.2, 0.05)]
    return Figure(z, near, far, speck, defender_clips(z, drill), survivor.seeds | {"arm.L": arm}, solid(bodies[NEAR]))
