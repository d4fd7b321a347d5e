"""Records what stands where, so that the model and the map come from the same placements.

Positions are (x, z) in metres. Yaw is in degrees: 0 faces +Z and 90 faces +X.
"""

import random
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from art.modelling.mesh import Mesh, euler

Fixture = Literal["window", "lamp", "bin", "hydrant", "sign"]
Way = Literal["ground", "window", "car", "dash", "above", "hedge"]


@dataclass(frozen=True)
class Drawn:
    name: str
    mesh: Mesh
    site: "Site"
    turn: np.ndarray
    shot: tuple[Fixture, Mesh] | None = None  # what it is, and what a shot leaves of it
    dawn: Mesh | None = None


@dataclass(frozen=True)
class Door:
    site: "Site"
    clear: float
    way: Way | None = None
    width: float | None = None


@dataclass(frozen=True)
class Solid:
    site: "Site"
    width: float
    depth: float
    height: float


@dataclass(frozen=True)
class Floor:
    site: "Site"
    width: float
    depth: float
    rise: float


@dataclass
class Plan:
    drawn: list[Drawn] = field(default_factory=list)
    walls: list[Solid] = field(default_factory=list)
    props: list[Solid] = field(default_factory=list)
    rails: list[Solid] = field(default_factory=list)
    floors: list[Floor] = field(default_factory=list)
    water: list[Floor] = field(default_factory=list)
    pools: list[tuple["Site", float]] = field(default_factory=list)
    doors: dict[str, Door] = field(default_factory=dict)
    perches: list["Site"] = field(default_factory=list)
    fires: list["Site"] = field(default_factory=list)


@dataclass(frozen=True)
class Site:
    """A frame of reference in the level. Everything given to it is in its own units."""

    plan: Plan
    x: float = 0
    y: float = 0
    z: float = 0
    yaw: float = 0
    scale: float = 1

    def at(self, x: float = 0, z: float = 0, yaw: float = 0, y: float = 0, scale: float = 1) -> "Site":
        dx, dy, dz = euler(yaw=self.yaw) @ (x, y, z) * self.scale
        return Site(self.plan, self.x + dx, self.y + dy, self.z + dz, (self.yaw + yaw) % 360, self.scale * scale)

    def dice(self) -> random.Random:
        """Seeded by the place, so that moving one thing does not reshuffle the rest."""
        return random.Random(f"{self.x:.1f} {self.y:.1f} {self.z:.1f}")

    def draw(self, name: str, mesh: Mesh, pitch: float = 0, roll: float = 0) -> None:
        self.plan.drawn.append(Drawn(name, mesh, self, euler(pitch, self.yaw, roll)))

    def fixture(self, kind: Fixture, name: str, whole: Mesh, broken: Mesh, roll: float = 0) -> None:
        """A thing that breaks when a shot meets the box round `whole`."""
        self.plan.drawn.append(Drawn(name, whole, self, euler(0, self.yaw, roll), (kind, broken)))

    def sky(self, night: Mesh, dawn: Mesh) -> None:
        """A sky that lightens. The two meshes differ only in their colours and their heights."""
        self.plan.drawn.append(Drawn("sky", night, self, euler(), dawn=dawn))

    def wall(self, width: float, depth: float, height: float) -> None:
        """A box that zombies route round."""
        self.plan.walls.append(Solid(self, width * self.scale, depth * self.scale, height * self.scale))

    def wall_between(self, x0: float, x1: float, z0: float, z1: float, height: float) -> None:
        self.at((x0 + x1) / 2, (z0 + z1) / 2).wall(abs(x1 - x0), abs(z1 - z0), height)

    def prop(self, width: float, depth: float, height: float) -> None:
        """A box that zombies only steer round."""
        self.plan.props.append(Solid(self, width * self.scale, depth * self.scale, height * self.scale))

    def rail(self, width: float, depth: float, height: float) -> None:
        """A box that zombies route round and cannot strike across, but that can be seen and shot through."""
        self.plan.rails.append(Solid(self, width * self.scale, depth * self.scale, height * self.scale))

    def floor(self, width: float, depth: float, rise: float = 0) -> None:
        """Raised ground, as high as this site at its -Z edge and `rise` higher at its +Z edge."""
        self.plan.floors.append(Floor(self, width * self.scale, depth * self.scale, rise * self.scale))

    def water(self, width: float, depth: float) -> None:
        """Ground that zombies wade through."""
        self.plan.water.append(Floor(self, width * self.scale, depth * self.scale, 0))

    def pool(self, radius: float) -> None:
        """Lamplight on the ground."""
        self.plan.pools.append((self, radius * self.scale))

    def door(self, name: str, clear: float, width: float | None = None, way: Way | None = None) -> None:
        """Zombies appear here and walk straight ahead for `clear` metres."""
        self.plan.doors[name] = Door(self, clear, way, width)

    def entrance(self, name: str, way: Way) -> None:
        """Zombies climb in, and end up standing here."""
        self.plan.doors[name] = Door(self, 0, way)

    def perch(self) -> None:
        """A crow stands on whatever is under this."""
        self.plan.perches.append(self)

    def embers(self) -> None:
        self.plan.fires.append(self)
