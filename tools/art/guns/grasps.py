"""The ways that a hand holds things, in any hero's skin."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from art.guns.heroes.hero import UP, Skin
from art.guns.solids import limb
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, Vector, join, unit

CRADLED, CLASPED = 2.8, 3.2  # the radii that the open hands fit
LOW, NEAR = -CRADLED - 1.2, -CRADLED - 0.8  # the v and w of a hand that cradles
FIST_WRIST = (-7.8, -1.5, 1.4)
CRADLE_WRIST = (-6.4, -CRADLED - 5.2, -CRADLED - 1.2)
CLASP_WRIST = (-7, -1.6, 6.6)


class Limb(NamedTuple):
    """What `solids.limb` takes, for a hand of ordinary bulk."""

    rows: Sequence[Sequence[float]]
    face: Vector
    sides: int
    mirrored: bool = False

    def mesh(self, bulk: float, canvas: Canvas) -> Mesh:
        side = -1 if self.mirrored else 1
        mesh = limb(np.multiply(self.rows, (1, 1, side, bulk, bulk)).tolist(), self.face, self.sides, canvas)
        return mesh.placed(scale=(1, 1, side)) if self.mirrored else mesh


class Grasp(NamedTuple):
    """A hand without its fingers."""

    palm: Limb
    thumb: Limb

    def fleshed(self, skin: Skin) -> list[Mesh]:
        return [self.palm.mesh(skin.bulk, skin.palm), self.thumb.mesh(skin.bulk, skin.thumb)]


def _beside(degrees: float, gap: float, v: float) -> tuple[float, float, float]:
    """From straight behind the bottle, round by its right."""
    turn = np.radians(degrees)
    return -np.cos(turn) * (CLASPED + gap), v, np.sin(turn) * (CLASPED + gap)


FIST = Grasp(
    Limb(
        [
            (-8.2, -1.6, 1.5, 2.6, 2.4),
            (-5.6, -0.8, 1.3, 3.6, 2.8),
            (-2.8, -0.4, 1.6, 4.5, 2.7),
            (0.4, -0.4, 2.6, 4.5, 1.7),
            (2.8, -0.4, 2.7, 4.1, 1.3),
            (3.6, -0.4, 2.5, 0, 0),
        ],
        UP,
        10,
    ),
    Limb(
        [
            (-7.6, -1.2, 0.7, 1.7, 1.7),
            (-4.6, 0.7, -0.9, 2.2, 2.4),
            (-2, 2, -2.4, 1.6, 1.7),
            (0.8, 2.7, -2.9, 1.3, 1.35),
            (2.8, 2.6, -2.9, 1.2, 1.3),
            (4.3, 2.3, -2.7, 0.8, 0.95),
            (4.8, 2.2, -2.6, 0, 0),
        ],
        (0, 0.7, -0.7),
        8,
    ),
)
# The palm is painted for a right hand, so it is built as one and mirrored.
CRADLE = Grasp(
    Limb(
        [
            (*CRADLE_WRIST, 2.5, 2.5),
            (-4.2, LOW - 2, NEAR + 1, 3.6, 2.7),
            (-1.6, LOW - 0.5, -1, 4.4, 2.2),
            (1.2, LOW, 0.6, 4.2, 1.6),
            (3, LOW + 0.4, 1.6, 3.4, 1.3),
            (3.8, LOW + 0.6, 2, 0, 0),
        ],
        (0.5, 0, 1),
        8,
        mirrored=True,
    ),
    Limb(
        [
            (-6, LOW - 3.6, NEAR - 0.4, 1.8, 1.8),
            (-4, LOW - 0.6, NEAR - 1, 2.3, 2.5),
            (-2.6, LOW + 2, NEAR - 1.2, 1.7, 1.8),
            (-1.4, 0, NEAR - 0.9, 1.4, 1.5),
            (-0.2, 1.7, NEAR - 0.2, 1.3, 1.45),
            (0.9, 2.8, NEAR + 0.7, 0.9, 1.1),
            (1.2, 3.1, NEAR + 1.1, 0, 0),
        ],
        (-0.7, 0.3, -1),
        8,
    ),
)
CLASP = Grasp(
    Limb(
        [
            (*CLASP_WRIST, 2.6, 2.4),
            (*_beside(50, 3.8, -1), 3.5, 2.6),
            (*_beside(68, 2.2, -0.5), 4.3, 2.2),
            (*_beside(98, 1.6, -0.4), 4.5, 1.7),
            (*_beside(122, 1.4, -0.4), 4.1, 1.3),
            (*_beside(132, 1.2, -0.4), 0, 0),
        ],
        UP,
        10,
    ),
    Limb(
        [
            (*_beside(46, 5.2, -1.2), 1.7, 1.7),
            (*_beside(38, 2.8, 0), 2.3, 2.3),
            (*_beside(18, 1.6, 0.8), 1.6, 1.6),
            (*_beside(-8, 1.1, 1.2), 1.3, 1.35),
            (*_beside(-32, 1, 1.3), 1.2, 1.3),
            (*_beside(-52, 0.8, 1.3), 0.8, 0.95),
            (*_beside(-60, 0.7, 1.3), 0, 0),
        ],
        (-0.8, 0.8, -0.3),
        8,
    ),
)


def _digit(skin: Skin, joints: list[tuple[float, float, float]], radius: float, face: Vector) -> Mesh:
    tip = joints[-1] + unit(np.subtract(joints[-1], joints[-2])) * radius * 0.55
    radii = np.array([1.1, 1.08, 1, 0.98, 0.88, 0]) * radius
    return Limb([(*p, r, r) for p, r in zip([*joints, tip], radii)], face, 6).mesh(skin.bulk, skin.finger)


def fist(skin: Skin, on_trigger: bool) -> Mesh:
    """A right hand round an upright grip. Mirrored, it is the left hand on a foregrip."""
    parts = FIST.fleshed(skin)
    for v, u in ((0, 0), (-2.2, -0.4), (-4.3, -0.9)):
        curl = [(1.6, 2.9), (4, 1.4), (3.6, -1.7), (1.4, -2.7), (-0.2, -2.5)]
        parts.append(_digit(skin, [(u + du, v, w) for du, w in curl], 1.15, UP))
    reach = 2 if on_trigger else 0
    curl = [(1.6, 2.8), (4 + reach / 2, 2.4), (4.4 + reach, 1), (4.2 + reach, -0.4), (3.8 + reach, -1.2)]
    parts.append(_digit(skin, [(u, 2.4, w) for u, w in curl], 1.1, UP))
    return join(parts)


def cradle(skin: Skin) -> Mesh:
    """A left hand under a fore-end that lies along u, its thumb on the near side."""
    radius = CRADLED
    parts = CRADLE.fleshed(skin)
    far = radius + 0.9
    for u in (-1.2, 1.2, 3.6):
        curl = [(LOW, 1), (LOW + 1, far - 0.3), (0, far), (radius * 0.7, far - 0.4), (radius + 0.3, far - 1.3)]
        parts.append(_digit(skin, [(u + i * 0.4, v, w) for i, (v, w) in enumerate(curl)], 1.15, (1, 0, 0)))
    return join(parts)


def clasp(skin: Skin) -> Mesh:
    """A right hand round an upright bottle, its thumb across the near side."""
    parts = CLASP.fleshed(skin)
    for v, reach in ((2.6, 275), (0.3, 283), (-2, 288), (-4.2, 275)):
        parts.append(_digit(skin, [_beside(turn, 1.1, v) for turn in np.linspace(115, reach, 5)], 1.12, UP))
    return join(parts)
