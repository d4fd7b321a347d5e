"""All that goes into one body's file, and the clips that every zombie has."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from art.cast.attacks import attacks
from art.cast.entrances import entrances
from art.cast.falls import FALLS
from art.cast.gaits import gaits
from art.cast.pose import Clip, Pose
from art.cast.roster import Zombie
from art.cast.seeds import Seed
from art.modelling.mesh import Mesh


@dataclass
class Figure:
    z: Zombie
    near: Mesh
    far: Mesh
    speck: Mesh
    clips: dict[str, Clip]
    seeds: dict[str, list[Seed]] = field(default_factory=dict)  # for the parts that the usual ones do not suit
    flesh: Mesh | None = None  # what is kept out of the ground, where `body.flesh` cannot tell it


def zombie_clips(z: Zombie) -> dict[str, Clip]:
    return gaits(z) | attacks(z) | entrances(z) | FALLS


def restyled(clips: dict[str, Clip], bearing: Callable[[Pose], Pose]) -> dict[str, Clip]:
    """The same clips, with `bearing` giving the channels to change in each frame."""
    return {name: replace(clip, poses=[pose | bearing(pose) for pose in clip.poses]) for name, clip in clips.items()}
