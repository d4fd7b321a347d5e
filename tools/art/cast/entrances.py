"""The three ways in: up from the ground, through a window and over a car. Each ends standing on the origin.

The scenery is the same size whatever the body, so places here are in the game's metres.
"""

import numpy as np

from art.cast.pose import PLANTED, STANDING, Clip, Keys, Pose, arm, body, both_arms, channels, feet, once
from art.cast.roster import STATURE, Zombie
from art.modelling.mesh import Vector

HOLE = -0.7  # the z of its centre
ROOF = 1.42  # between the two saloons'
FREE = channels({"floor": -9})
ROARING = arm("L", (0.7, 0.2, 0.5), (0.1, 0.3, 0.9), (0.1, -0.08, 1)) | arm(
    "R", (-0.9, 0.4, -0.15), (-0.35, 0.85, 0.4), (-0.3, -0.35, 0.9)
)
CLAWING = both_arms((0.6, -0.6, 0.5), (0.1, -0.5, 0.85), (0.15, -0.1, 1))


class Stage:
    """Turns the game's metres into one body's poses."""

    def __init__(self, z: Zombie) -> None:
        self.unit = 0.86 / z.legs / STATURE
        self.taller = (z.trunk - 0.6 + z.neck_length) * STATURE  # than the shambler, from the hips to the head
        self.longer = (z.arms - 0.66) * STATURE + (z.hands - 1) * 0.4  # from the shoulder to the claw's tip
        self.left, self.right = (PLANTED[f"foot.{s}"] / (self.unit, self.unit, self.unit, 1, 1) for s in "LR")

    def trunk(self, at: Vector, hips: Vector, curl: float, head: Vector, jaw: float, lean: float = 0) -> Pose:
        """The back bends forward by `curl` and sideways by `lean`, at each of its two joints."""
        return body(np.array(at) * self.unit, hips, (curl, 0, lean), (curl, 0, lean), head, jaw) | channels(
            {"leash": 0}
        )

    def feet(self, left: Vector, right: Vector) -> Pose:
        return feet(*(np.array(foot) * (self.unit, self.unit, self.unit, 1, 1) for foot in (left, right)))

    def holds(self, left: Vector, right: Vector, weights: tuple[float, float]) -> Pose:
        return {f"hold.{s}": np.append(np.array(at) * self.unit, w) for s, at, w in zip("LR", (left, right), weights)}


def ground(s: Stage) -> Keys:
    """A claw bursts up and quivers, slaps the street, and the rest is hauled out after it."""

    def rim(left: float, right: float) -> Pose:
        return s.holds((0.46, 0, -0.36), (-0.46, 0, -0.36), (left, right)) | FREE

    def buried(y: float, z: float, pitch: float, curl: float, head: Vector, jaw: float, lean: float = 0) -> Pose:
        dangling = s.feet((0.02, y - 0.88, HOLE - 0.12, 40, 8), (-0.02, y - 0.84, HOLE - 0.16, 50, -8))
        return s.trunk((0, y, z), (pitch, 0, 0), curl, head, jaw, lean) | dangling

    def reaching(tilt: float, hook: float) -> Pose:
        return arm("L", (0.1, 1, 0.1), (tilt, 1, 0.05), (tilt, 1 - hook, 0.15 + hook))

    tucked = arm("R", (-0.1, -0.5, 0.3), (0, 1, -0.15), (0.05, 1, 0))
    flat = both_arms((0.8, 0.4, 0.1), (0.2, -0.3, 0.9), (0.25, -0.08, 1))
    deep, kneel = -1.14 - s.taller, s.right
    return [
        (0.0, buried(deep - 0.8 - s.longer, HOLE, 0, 0, (10, 0, 20), 10, 7) | reaching(0, 0) | tucked | rim(0, 0)),
        (0.13, buried(deep + 0.07, HOLE, 0, 0, (20, 0, 40), 10, 9) | reaching(0.1, 0) | tucked | rim(0, 0)),
        (0.26, buried(deep, HOLE, 0, 0, (20, 0, 40), 10, 9) | reaching(-0.15, 0.55) | tucked | rim(0, 0)),
        (0.42, buried(deep + 0.12, HOLE, -2, 0, (10, 0, 34), 10, 8) | reaching(0.15, 0.1) | tucked | rim(0, 0)),
        (0.56, buried(deep + 0.46, HOLE - 0.08, 4, 2, (0, 0, 14), 20, 3) | flat | tucked | rim(1, 0)),
        (
            0.73,
            buried(deep + 0.66, HOLE - 0.1, 4, 2, (-24, 0, -12), 44, -5)
            | flat
            | arm("R", (-0.3, 0.9, 0.3), (-0.15, 0.9, 0.4), (-0.1, 0.4, 0.9))
            | rim(1, 0),
        ),
        (0.86, buried(deep + 0.7, HOLE - 0.12, 8, 6, (6, 0, 0), 14) | flat | rim(1, 1)),
        (0.97, buried(deep + 0.66, HOLE - 0.12, 10, 8, (16, 0, 6), 8) | flat | rim(1, 1)),
        (1.22, buried(0.1, HOLE - 0.06, 22, 8, (-24, 0, -10), 46) | flat | rim(1, 1)),
        (
            1.36,
            s.trunk((0.03, 0.34, HOLE), (42, 0, -6), 10, (-6, 0, 6), 30)
            | s.feet((0.02, -0.5, HOLE - 0.14, 50, 8), (-0.1, 0.06, -0.6, 40, -24))
            | flat
            | rim(1, 1),
        ),
        (
            1.5,
            s.trunk((-0.02, 0.42, -0.56), (48, 0, -4), 10, (4, 0, 12), 20)
            | s.feet((0.02, -0.3, HOLE - 0.08, 60, 8), kneel)
            | flat
            | rim(1, 1),
        ),
        (
            1.7,
            s.trunk((-0.08, 0.66, -0.28), (38, 0, 4), 12, (14, 0, -8), 16)
            | s.feet((0.05, 0.14, -0.56, 70, 8), kneel)
            | CLAWING
            | rim(0, 0),
        ),
        (1.9, STANDING | s.trunk((0, 0.8, -0.02), (16, -6, 2), 14, (14, 0, 14), 22) | rim(0, 0)),
        (2.05, STANDING | s.trunk((0, 0.79 / s.unit + 0.02, 0.02), (2, -6, 2), 7, (-14, 0, 2), 38) | rim(0, 0)),
        (2.2, STANDING | rim(0, 0)),
    ]


def window(s: Stage) -> Keys:
    """A dive with the arms swept back, a landing on the claws and the chin, and a scramble up."""

    def street(left: float, right: float) -> Pose:
        return s.holds((0.44, 0, 0.42), (-0.44, 0, 0.36), (left, right))

    swept = both_arms((0.2, -0.3, -0.95), (0, -0.35, -0.9), (0, -0.5, -0.8))
    braced = both_arms((0.7, -0.5, 0.4), (0.1, -0.7, 0.7), (0.2, -0.08, 1))
    back = -2.65 - s.taller * 1.6
    return [
        (
            0.0,
            s.trunk((0, 1.36, back), (66, 0, 0), 4, (36, 0, 0), 20)
            | s.feet((0, 0.85, back - 0.6, 110, 6), (0, 1, back - 0.5, 120, -6))
            | swept
            | street(0, 0),
        ),
        (
            0.13,
            s.trunk((0, 1.5, -1.95), (78, 0, 0), 0, (4, 0, 8), 46)
            | s.feet((0, 1.2, -2.7, 140, 6), (0, 1.3, -2.6, 150, -6))
            | swept
            | street(0, 0),
        ),
        (
            0.27,
            s.trunk((0, 1.5, -1.3), (94, 0, 0), -4, (-4, 0, 14), 48)
            | s.feet((0.04, 1.45, -2.08, 160, 8), (-0.04, 1.6, -1.95, 175, -8))
            | both_arms((0.6, -0.7, 0.2), (0.3, -0.7, 0.6), (0.2, -0.7, 0.6))
            | street(0, 0),
        ),
        (
            0.41,
            s.trunk((0, 1.2, -0.72), (118, 0, 0), 0, (24, 0, 10), 40)
            | s.feet((0.08, 1.6, -1.36, 190, 10), (-0.08, 1.7, -1.15, 200, -10))
            | braced
            | street(0.4, 0.4),
        ),
        (
            0.52,
            s.trunk((0.03, 0.8, -0.36), (128, 0, 0), -6, (40, 10, 20), 24)
            | s.feet((0.16, 1.42, -0.7, 210, 14), (-0.1, 1.36, -0.45, 225, -14))
            | braced
            | street(1, 1),
        ),
        (
            0.65,
            s.trunk((0.08, 0.36, -0.2), (108, 0, 0), -10, (24, 40, 46), 10)
            | s.feet((0.3, 0.9, -0.42, 215, 20), (0.04, 0.8, -0.7, 195, -14))
            | braced
            | street(1, 1),
        ),
        (
            0.78,
            s.trunk((0.08, 0.15, -0.16), (88, 0, 0), -3, (14, 30, 40), 26)
            | s.feet((0.22, 0.12, -0.92, 155, 20), (-0.04, 0.3, -0.85, 170, -14))
            | braced
            | street(1, 1),
        ),
        (
            0.95,
            s.trunk((0.06, 0.18, -0.18), (80, 0, 0), -14, (-16, 0, -14), 42)
            | s.feet((0.16, 0, -0.92, 130, 16), (-0.08, 0, -0.88, 125, -14))
            | braced
            | street(1, 1),
        ),
        (
            1.17,
            s.trunk((0.02, 0.5, -0.2), (62, 0, 4), 6, (-4, 0, 8), 28)
            | s.feet((0.14, 0.02, -0.72, 85, 14), s.right)
            | braced
            | street(1, 1),
        ),
        (
            1.33,
            s.trunk((-0.05, 0.62, -0.16), (44, 0, 4), 10, (10, 0, 16), 18)
            | s.feet((0.1, 0.14, -0.3, 50, 12), s.right)
            | CLAWING
            | street(0, 0.3),
        ),
        (1.5, STANDING | s.trunk((0, 0.79, -0.02), (18, -6, 2), 14, (12, 0, -10), 24) | street(0, 0)),
        (1.65, STANDING | s.trunk((0, 0.79 / s.unit + 0.02, 0.01), (2, -6, 2), 7, (-12, 0, 14), 38) | street(0, 0)),
        (1.8, STANDING | street(0, 0)),
    ]


def car(s: Stage) -> Keys:
    """Two claws slap the roof, it vaults up, gathers itself, roars, and pounces."""

    def edge(left: float, right: float) -> Pose:
        return s.holds((0.36, ROOF, -2.46), (-0.36, ROOF, -2.42), (left, right))

    def roof(left: float, right: float) -> Pose:
        return s.holds((0.26, ROOF, -1.68), (-0.22, ROOF, -1.66), (left, right))

    def street(weight: float) -> Pose:
        return s.holds((0.45, 0, 0.4), (-0.45, 0, 0.36), (weight * 0.6, weight))

    def roar(rise: float, shake: float) -> Pose:
        """On three points, with the free claw cocked."""
        trunk = s.trunk((0, ROOF + 0.36 + rise, -2.12), (44, 0, -4), -5, (-16, shake, shake * 0.8), 50, -8)
        return trunk | perched | ROARING | roof(1, 0)

    back = -3.62 - s.taller
    behind = s.feet((0.1, 0, back + 0.2, 0, 14), (-0.1, 0, back + 0.14, 0, -14))
    perch = (0.24, ROOF, -2.08, 0, 28), (-0.24, ROOF, -1.98, 0, -26)
    perched = s.feet(*perch)
    low = both_arms((0.7, -0.6, -0.4), (0.15, 0.8, 0.5), (0.1, 0.85, 0.4))
    flat = both_arms((0.7, 0.2, 0.5), (0.1, 0.3, 0.9), (0.1, -0.08, 1))
    raised = both_arms((0.8, 0.4, 0.3), (0, 0.95, 0.2), (0.1, 0.8, 0.5))
    return [
        (0.0, s.trunk((0, 0.36, back), (34, 0, 0), 14, (34, 0, 0), 14) | behind | low | edge(0, 0)),
        (0.14, s.trunk((0, 0.66, back + 0.16), (14, 0, 0), 6, (6, 0, 0), 20) | behind | raised | edge(0, 0)),
        (0.25, s.trunk((0, 0.88, back + 0.34), (12, 0, 0), 6, (-10, 0, 12), 34) | behind | flat | edge(1, 0.7)),
        (0.33, s.trunk((0, 0.84, back + 0.36), (14, 0, 0), 8, (0, 0, 6), 20) | behind | flat | edge(1, 1)),
        (
            0.5,
            s.trunk((0, 1.55, -3.04), (36, 0, 0), 10, (-10, 0, -8), 36)
            | s.feet((0.2, 0.9, -3.2, 50, 24), (-0.06, 0.7, -3.2, 50, -14))
            | flat
            | edge(1, 1),
        ),
        (
            0.64,
            s.trunk((0, 1.98, -2.72), (56, 0, -4), 10, (0, 0, 6), 28)
            | s.feet((0.28, ROOF + 0.12, -2.6, 30, 32), (-0.2, 1.36, -3.05, 70, -24))
            | flat
            | edge(1, 1),
        ),
        (
            0.76,
            s.trunk((0.02, 2, -2.34), (50, 0, 0), 10, (4, 0, 10), 22)
            | s.feet(perch[0], (-0.24, ROOF + 0.14, -2.45, 40, -30))
            | CLAWING
            | edge(0, 0),
        ),
        (0.88, s.trunk((0, ROOF + 0.42, -2.16), (40, 0, 0), 12, (16, 0, 0), 8) | perched | flat | roof(1, 1)),
        (0.98, s.trunk((0, ROOF + 0.38, -2.16), (40, 0, 0), 14, (26, 0, -6), 4) | perched | flat | roof(1, 1)),
        (1.13, roar(0.1, 0)),
        (1.25, roar(0.06, 11)),
        (1.37, roar(0.07, -11)),
        (1.5, roar(0.08, 6)),
        (
            1.63,
            s.trunk((0, ROOF + 0.38, -2.02), (42, 0, 0), 10, (-4, 0, 0), 24)
            | perched
            | both_arms((0.6, -0.1, -0.8), (0.6, -0.6, 0.2), (0.3, -0.6, 0.7))
            | roof(0, 0),
        ),
        (
            1.73,
            s.trunk((0, ROOF + 0.74, -1.6), (40, 0, 0), -2, (-12, 0, 0), 44)
            | perched
            | both_arms((0.8, 0.1, 0.4), (0.4, 0.4, 0.8), (0.3, 0.1, 0.9))
            | roof(0, 0),
        ),
        (
            1.86,
            s.trunk((0, ROOF + 0.78, -0.96), (22, 0, 0), 4, (-2, 0, 8), 48)
            | s.feet((0.2, ROOF + 0.26, -1.05, 40, 22), (-0.2, ROOF + 0.18, -1.3, 55, -24))
            | both_arms((0.8, 0.55, 0), (0.3, 0.85, 0.4), (0.2, 0, 0.95))
            | street(0),
        ),
        (
            2.0,
            s.trunk((0, 1.62, -0.4), (10, 0, 0), 6, (8, 0, 6), 44)
            | s.feet((0.1, 0.82, -0.16, 14, 14), (-0.15, 0.86, -0.52, 30, -26))
            | both_arms((0.75, 0.65, 0), (0.35, 0.9, 0.2), (0.2, 0.5, 0.8))
            | street(0),
        ),
        (
            2.1,
            s.trunk((0, 0.8, -0.08), (20, -4, 0), 8, (6, 0, 0), 30)
            | PLANTED
            | both_arms((0.9, 0.1, 0.3), (0.5, 0.2, 0.8), (0.3, 0.2, 0.9))
            | street(0),
        ),
        (2.2, s.trunk((0, 0.48, -0.08), (42, -6, 0), 14, (22, 0, 8), 12) | PLANTED | CLAWING | street(1)),
        (2.5, STANDING | street(0)),
    ]


def entrances(z: Zombie) -> dict[str, Clip]:
    return {f"enter-{way.__name__}": once(way(Stage(z))) for way in (ground, window, car)}
