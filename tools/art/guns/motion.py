"""Keyed motion: poses, the ways between them, and clips."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

Ease = Callable[[float], float]

GUN = "gun"
VIEW = "view"  # where the gun is at rest: it does not follow the gun's own track
HOME = "home"  # the keyed part's place at rest
FIRE_RATE, RELOAD_RATE = 60, 30  # keys a second


def glide(t: float) -> float:
    return t * t * (3 - 2 * t)


def snap(t: float) -> float:
    """Leaves at full speed."""
    return 1 - (1 - t) ** 2.5


def slam(t: float) -> float:
    """Arrives at full speed."""
    return t * t


def steady(t: float) -> float:
    return t


class Pose(NamedTuple):
    """Centimetres and degrees in the space of `on`, which is GUN, VIEW, HOME or a part's name.

    Pitch lifts the muzzle, yaw turns it left, and roll leans the top to the right.
    """

    u: float = 0
    v: float = 0
    w: float = 0
    pitch: float = 0
    yaw: float = 0
    roll: float = 0
    on: str = HOME

    def but(
        self, u: float = 0, v: float = 0, w: float = 0, pitch: float = 0, yaw: float = 0, roll: float = 0
    ) -> "Pose":
        return self.having(np.add(self[:6], (u, v, w, pitch, yaw, roll)))

    def having(self, numbers: np.ndarray) -> "Pose":
        return self._replace(**dict(zip(self._fields, numbers)))

    def matrix(self) -> np.ndarray:
        return rigid(self[:3], Rotation.from_euler("YZX", (self.yaw, self.pitch, self.roll), degrees=True).as_matrix())


REST = Pose()
Key = tuple[float, Pose, Ease]  # the second at which a pose is reached, and how


def rigid(at: Sequence[float] | np.ndarray, turn: np.ndarray) -> np.ndarray:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn, at
    return matrix


def blend(a: np.ndarray, b: np.ndarray, share: float) -> np.ndarray:
    turn = Rotation.from_matrix(a[:3, :3].T @ b[:3, :3]) ** share
    return rigid(a[:3, 3] + (b[:3, 3] - a[:3, 3]) * share, a[:3, :3] @ turn.as_matrix())


@dataclass
class Clip:
    """`tracks` has keys for GUN and for parts by name. Each starts from REST, and glides back to it by the end.

    Two parts must never be keyed on each other at the same time.
    """

    seconds: float
    rate: int
    tracks: Mapping[str, Sequence[Key]]
    extras: Mapping[str, str | float] = field(default_factory=dict)

    def times(self) -> np.ndarray:
        return np.arange(round(self.seconds * self.rate) + 1) / self.rate

    def sample(self, name: str, time: float, space: Callable[[str], np.ndarray]) -> np.ndarray:
        """`space` says where a pose's `on` is at this time, so a hand keyed on a magazine goes where that goes."""
        keys = [(0.0, REST, steady), *self.tracks.get(name, ()), (self.seconds, REST, glide)]
        for (start, a, _), (end, b, ease) in zip(keys, keys[1:]):
            if time < end:
                share = ease((time - start) / (end - start))
                if a.on != b.on:
                    return blend(space(a.on) @ a.matrix(), space(b.on) @ b.matrix(), share)
                return space(a.on) @ a.having(a[:6] + np.subtract(b[:6], a[:6]) * share).matrix()
        return space(HOME)
