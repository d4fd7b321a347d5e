"""A gun as rigid parts, and where a clip puts them. The forearms are never keyed: they follow the wrists."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from art.guns.motion import GUN, HOME, REST, VIEW, Clip, Pose, rigid
from art.modelling.mesh import Mesh, unit

Point = tuple[float, float, float]
ByHero = Mapping[str, Mesh]  # or by WITH and an outfit's name

WITH = "with-"  # begins the name of what is drawn only while it is fitted or worn
RIGHT_ELBOW, LEFT_ELBOW = (-36, -21, 14), (-14, -30, -30)  # in VIEW, well under the screen


class Part(NamedTuple):
    mesh: Mesh | None
    home: Pose = REST  # on the gun, unless it names another part to ride on
    flesh: ByHero | None = None  # the hand that moves with it


class Forearm(NamedTuple):
    flesh: ByHero
    hand: str
    wrist: Point  # on the part named by `hand`
    elbow: Point

    def reaching(self, hand: np.ndarray) -> np.ndarray:
        wrist = (hand @ (*self.wrist, 1))[:3]
        along = unit(wrist - self.elbow)
        across = unit(np.cross(along, (-0.4, 1, 0)))
        return rigid(wrist, np.column_stack([along, np.cross(across, along), across]))


class Attachment(NamedTuple):
    """A fitting that the player crafts, in the space of the part that it rides on."""

    name: str
    part: str
    mesh: Mesh


@dataclass
class Gun:
    parts: Mapping[str, Part | Forearm]
    muzzle: Point
    port: Point
    fire: Clip
    reload: Clip
    lift: float = 0  # a short gun is held higher, where more of the hands is seen

    def posed(self, clip: Clip, time: float) -> dict[str, np.ndarray]:
        """GUN's matrix in VIEW, and each part's on the gun."""
        lift = Pose(v=self.lift).matrix()
        node = clip.sample(GUN, time, lambda _: np.eye(4))
        spaces = {VIEW: np.eye(4), GUN: node @ lift}

        def space(home: Pose, name: str) -> np.ndarray:
            return place(GUN if home.on == HOME else home.on) @ home.matrix() if name == HOME else place(name)

        def place(name: str) -> np.ndarray:
            if name not in spaces:
                part = self.parts[name]
                if isinstance(part, Forearm):
                    spaces[name] = part.reaching(place(part.hand))
                else:
                    spaces[name] = clip.sample(name, time, partial(space, part.home))
            return spaces[name]

        return {GUN: node} | {name: np.linalg.inv(node) @ place(name) for name in self.parts}
