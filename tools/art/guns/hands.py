"""The hero's arms: fingerless leather gloves and a teal jacket."""

import numpy as np

from art.guns.atlas import Atlas
from art.guns.colours import (
    BRASS,
    FLESH,
    FLESH_SHADE,
    GLOVE,
    GLOVE_SHADE,
    GLOVE_SHINE,
    JACKET,
    JACKET_SHADE,
    STEEL,
    STEEL_SHADE,
)
from art.guns.motion import GUN, Pose
from art.guns.rig import LEFT_ELBOW, RIGHT_ELBOW, Forearm, Part, Point
from art.guns.solids import limb, outlined
from art.modelling.brush import Canvas, parse
from art.modelling.mesh import Mesh, Vector, join, lathe, unit
from art.modelling.palette import INK, RED, tint

UP = (0, 1, 0)
WRIST = (-7.8, -1.5, 1.4)  # of the right fist
CRADLED = 2.8  # the radius that the open left hand fits


def wrap(atlas: Atlas, rows: int, size: tuple[int, int], ground: str) -> Canvas:
    """A limb's canvas: x runs round it from -10 to 10, and y along it, ten units to each of its rows."""
    length = (rows - 1) * 10
    return atlas.canvas((-10, 0, 10, length), (size[0] / 20, size[1] / length), ground)


def band(canvas: Canvas, low: float, high: float, colour: str) -> None:
    canvas.rect(-11, low, 11, high, colour)


def stitches(canvas: Canvas, x: float, low: float, high: float) -> None:
    for y in np.arange(low, high, 2.6):
        canvas.line([(x, y), (x, y + 1.2)], 0.2, STEEL)


def paint_finger(atlas: Atlas) -> Canvas:
    skin = wrap(atlas, 6, (120, 220), FLESH)
    for _ in skin.both_sides():
        skin.rect(4.6, 0, 11, 50, FLESH_SHADE)
    band(skin, 0, 16, GLOVE)
    band(skin, 15.5, 17, INK)
    for y in (29, 31.4):
        skin.stroke([(-4, y), (0, y - 0.8), (4, y)], 1)
    skin.oval(0, 42, 2.3, 4, tint(FLESH, 0.6), 0.6)
    return skin


def paint_thumb(atlas: Atlas) -> Canvas:
    skin = wrap(atlas, 7, (300, 400), FLESH)
    skin.rect(-11, 0, -5, 60, FLESH_SHADE)
    band(skin, 0, 22, GLOVE)
    skin.rect(-11, 0, -4.6, 22, GLOVE_SHADE)
    skin.hatch((-4.8, 1), (-4.8, 20), (2.2, 1.5), 8, 1.3, GLOVE_SHADE)
    skin.stroke("0,3 0.2,10 0,17", 1.5, GLOVE_SHINE)
    skin.line("2.2,0 2.2,20", 0.3)
    stitches(skin, 2.9, 1, 19)
    skin.stroke("-5,12 -2.6,15 -0.6,14", 1)
    band(skin, 19, 23.4, INK)
    band(skin, 20, 22.4, GLOVE_SHINE)
    for y in (32, 35):
        skin.stroke([(-3.4, y), (0, y - 1.2), (3.2, y)], 1.1)
    skin.oval(0, 47, 2.5, 5, tint(FLESH, 0.6), 0.55)
    return skin


def paint_palm(atlas: Atlas) -> Canvas:
    """The middle is the thumb's edge of the hand; the back of the hand is at x = 5."""
    skin = wrap(atlas, 6, (400, 300), GLOVE)
    skin.rect(-11, 0, -3.6, 50, GLOVE_SHADE)
    skin.hatch((-3.8, 1), (-3.8, 40), (1.6, 1.5), 14, 1.4, GLOVE_SHADE)
    skin.stroke("0.4,4 0.2,18 0.4,34", 0.8, GLOVE_SHINE)
    skin.line("1.4,0 1.2,44", 0.22)
    stitches(skin, 1.8, 1, 40)
    skin.shape("3.4,8 6.6,8 7.2,22 5,25 2.8,22", FLESH, 0.4, smooth=True)
    for x in (2.4, 4.1, 5.9, 7.6):
        skin.oval(x, 33, 0.72, 3.4, INK)
        skin.oval(x, 33, 0.5, 2.4, STEEL)
    for y in (5, 9):
        skin.stroke([(-3, y), (-1, y + 1.6), (1, y)], 1)
    return skin


def paint_strap(atlas: Atlas) -> Canvas:
    skin = wrap(atlas, 4, (360, 140), GLOVE_SHADE)
    band(skin, 20, 30, FLESH)
    band(skin, 19, 21, INK)
    band(skin, 8.6, 10.6, INK)
    for x in range(-9, 10, 2):
        skin.oval(x, 15, 0.56, 3.3, INK)
        skin.oval(x, 15, 0.38, 2.2, BRASS)
    return skin


def paint_sleeve(atlas: Atlas) -> Canvas:
    skin = wrap(atlas, 8, (560, 620), JACKET)
    for _ in skin.both_sides():
        skin.rect(5, 0, 11, 70, JACKET_SHADE)
        skin.hatch((5.2, 22), (5.2, 68), (-1.8, 1.2), 26, 0.9, JACKET_SHADE)
    for fold in ("-5,33 -2,36 1.4,34", "-1,40 2,38 5,41", "-5,44 -2.6,43 0.6,47", "0,52 3,50 6,53"):
        skin.stroke(parse(fold) + (0, 1), 2.4, JACKET_SHADE)
        skin.stroke(fold, 0.9)
    skin.hatch((-6, 30), (6, 30), (0.3, 6), 9, 0.3)
    skin.blot(2.4, 43, 0.7, 2, RED)
    skin.specks(2.4, 42, 1.6, 5, 16, 0.3, RED)
    band(skin, 0, 10, INK)
    band(skin, 10, 24, STEEL)
    for _ in skin.both_sides():
        skin.rect(4.6, 10, 11, 24, STEEL_SHADE)
    skin.hatch((-10, 20), (10, 20), (0, -8), 30, 0.18)
    band(skin, 19.4, 30, INK)
    band(skin, 21, 28, JACKET_SHADE)
    return skin


def forearm(strap: Canvas, sleeve: Canvas) -> Mesh:
    """From the wrist back along -u. A ball fills the wrist, however it is bent."""

    def rows(*stops: tuple[float, float]) -> list[tuple[float, ...]]:
        return [(-reach, 0, 0, radius, radius) for reach, radius in stops]

    ball = lathe([(-3, 0), (-2, 2.1), (0, 2.8), (2, 2.1), (3, 0)], 7).having(colour=GLOVE)
    cuff = rows((2.6, 2.2), (2.3, 3.5), (5.2, 3.8), (5.6, 3.6), (10, 4.5), (17, 4.9), (26, 5.2), (54, 5.8))
    wristband = rows((-0.6, 2.3), (-0.4, 3.05), (1.5, 3), (3.4, 2.5))
    return join([outlined(ball), limb(wristband, UP, 9, strap), limb(cuff, UP, 9, sleeve)])


class Hands:
    def __init__(self, atlas: Atlas) -> None:
        self.finger, self.thumb, self.palm = paint_finger(atlas), paint_thumb(atlas), paint_palm(atlas)
        self.forearm = forearm(paint_strap(atlas), paint_sleeve(atlas))
        self.right, self.left = self._fist(on_trigger=True), self._fist(on_trigger=False).placed(scale=(1, 1, -1))
        self.open, self.open_wrist = self._cradle(CRADLED)

    def gripping(self, home: Pose) -> dict[str, Part | Forearm]:
        """Both arms, with the left hand closed on something upright."""
        return self._arms(Part(self.left, home), (WRIST[0], WRIST[1], -WRIST[2]))

    def cradling(self, home: Pose) -> dict[str, Part | Forearm]:
        """Both arms, with the left hand open under a fore-end."""
        return self._arms(Part(self.open, home), self.open_wrist)

    def _arms(self, left: Part, wrist: Point) -> dict[str, Part | Forearm]:
        return {
            "right_arm": Forearm(self.forearm, GUN, WRIST, RIGHT_ELBOW),
            "left_hand": left,
            "left_arm": Forearm(self.forearm, "left_hand", wrist, LEFT_ELBOW),
        }

    def _digit(self, joints: list[tuple[float, float, float]], radius: float, face: Vector) -> Mesh:
        tip = joints[-1] + unit(np.subtract(joints[-1], joints[-2])) * radius * 0.55
        radii = np.array([1.1, 1.08, 1, 0.98, 0.88, 0]) * radius
        return limb([(*p, r, r) for p, r in zip([*joints, tip], radii)], face, 6, self.finger)

    def _fist(self, on_trigger: bool) -> Mesh:
        """A right hand round an upright grip. Mirrored, it is the left hand on a foregrip."""
        palm = [
            (-8.2, -1.6, 1.5, 2.6, 2.4),
            (-5.6, -0.8, 1.3, 3.6, 2.8),
            (-2.8, -0.4, 1.6, 4.5, 2.7),
            (0.4, -0.4, 2.6, 4.5, 1.7),
            (2.8, -0.4, 2.7, 4.1, 1.3),
            (3.6, -0.4, 2.5, 0, 0),
        ]
        thumb = [
            (-7.6, -1.2, 0.7, 1.7, 1.7),
            (-4.6, 0.7, -0.9, 2.2, 2.4),
            (-2, 2, -2.4, 1.6, 1.7),
            (0.8, 2.7, -2.9, 1.3, 1.35),
            (2.8, 2.6, -2.9, 1.2, 1.3),
            (4.3, 2.3, -2.7, 0.8, 0.95),
            (4.8, 2.2, -2.6, 0, 0),
        ]
        parts = [limb(palm, UP, 10, self.palm), limb(thumb, (0, 0.7, -0.7), 8, self.thumb)]
        for v, u in ((0, 0), (-2.2, -0.4), (-4.3, -0.9)):
            curl = [(1.6, 2.9), (4, 1.4), (3.6, -1.7), (1.4, -2.7), (-0.2, -2.5)]
            parts.append(self._digit([(u + du, v, w) for du, w in curl], 1.15, UP))
        reach = 2 if on_trigger else 0
        curl = [(1.6, 2.8), (4 + reach / 2, 2.4), (4.4 + reach, 1), (4.2 + reach, -0.4), (3.8 + reach, -1.2)]
        parts.append(self._digit([(u, 2.4, w) for u, w in curl], 1.1, UP))
        return join(parts)

    def _cradle(self, radius: float) -> tuple[Mesh, Point]:
        """A left hand under a fore-end that lies along u, its thumb on the near side; and its wrist."""
        low, near = -radius - 1.2, -radius - 0.8
        palm = [
            (-6.4, low - 4, near - 0.4, 2.5, 2.5),
            (-4.2, low - 2, near + 1, 3.6, 2.7),
            (-1.6, low - 0.5, -1, 4.4, 2.2),
            (1.2, low, 0.6, 4.2, 1.6),
            (3, low + 0.4, 1.6, 3.4, 1.3),
            (3.8, low + 0.6, 2, 0, 0),
        ]
        thumb = [
            (-6, low - 3.6, near - 0.4, 1.8, 1.8),
            (-4, low - 0.6, near - 1, 2.3, 2.5),
            (-2.6, low + 2, near - 1.2, 1.7, 1.8),
            (-1.4, 0, near - 0.9, 1.4, 1.5),
            (-0.2, 1.7, near - 0.2, 1.3, 1.45),
            (0.9, 2.8, near + 0.7, 0.9, 1.1),
            (1.2, 3.1, near + 1.1, 0, 0),
        ]
        # The palm is painted for a right hand, so it is built as one and mirrored.
        as_right = [(u, v, -w, *radii) for u, v, w, *radii in palm]
        parts = [
            limb(as_right, (0.5, 0, 1), 8, self.palm).placed(scale=(1, 1, -1)),
            limb(thumb, (-0.7, 0.3, -1), 8, self.thumb),
        ]
        far = radius + 0.9
        for u in (-1.2, 1.2, 3.6):
            curl = [(low, 1), (low + 1, far - 0.3), (0, far), (radius * 0.7, far - 0.4), (radius + 0.3, far - 1.3)]
            parts.append(self._digit([(u + i * 0.4, v, w) for i, (v, w) in enumerate(curl)], 1.15, (1, 0, 0)))
        return join(parts), palm[0][:3]
