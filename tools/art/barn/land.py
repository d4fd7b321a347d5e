"""The farm is one field of maize. This records what is cut out of it, and what the ground there is."""

from dataclasses import dataclass, field
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from art.modelling.brush import Points, parse
from art.scenery.plan import Door, Site

Cover = Literal["dirt", "mud", "chaff", "flags", "hill"]
BURROW_WIDTH, BURROW_DEPTH = 1.7, 3.3
# Metres into the maize at which one is hidden by the thicket, and metres that it then runs.
LURK, RUSH = 1.3, 1.7


def spots(site: Site, points: Points) -> list[tuple[float, float]]:
    """A site's own points, in the level's."""
    return [(place.x, place.z) for place in (site.at(x, z) for x, z in parse(points))]


def patch(site: Site, outline: Points) -> BaseGeometry:
    return shapely.Polygon(spots(site, outline))


def plot(site: Site, x0: float, x1: float, z0: float, z1: float) -> BaseGeometry:
    return patch(site, [(x0, z0), (x1, z0), (x1, z1), (x0, z1)])


def ring(site: Site, radius: float) -> BaseGeometry:
    return shapely.Point(site.x, site.z).buffer(radius, quad_segs=7)


@dataclass
class Land:
    clearings: list[BaseGeometry] = field(default_factory=list)
    burrows: list[BaseGeometry] = field(default_factory=list)
    covers: list[tuple[Cover, BaseGeometry]] = field(default_factory=list)  # the later lies over the earlier
    blighted: list[BaseGeometry] = field(default_factory=list)  # where the maize comes up red

    def clear(self, shape: BaseGeometry) -> None:
        self.clearings.append(shape)

    def cover(self, cover: Cover, shape: BaseGeometry) -> None:
        self.covers.append((cover, shape))

    def burrow(self, eye: Site, name: str, x: float, z: float) -> None:
        """A door in the maize to one side. Its slot is in the map alone, so zombies push out through the stalks."""
        mouth = eye.at(x, z, -90 if x > 0 else 90)
        self.burrows.append(plot(mouth, -BURROW_WIDTH / 2, BURROW_WIDTH / 2, 0.6, -BURROW_DEPTH))
        mouth.at(0, 0.7 - BURROW_DEPTH).door(name, BURROW_DEPTH - 0.7)

    def hedge(self, mouth: Site, name: str) -> None:
        """A place at the edge of the maize, facing out of it, from which they burst in a shower of leaves."""
        self.burrows.append(plot(mouth, -BURROW_WIDTH / 2, BURROW_WIDTH / 2, 0.6, -LURK - 0.6))
        mouth.plan.doors[name] = Door(mouth.at(0, -LURK), RUSH, "hedge")

    def hedges(self, eye: Site, name: str, x: float, z: float) -> None:
        """One on each side of a lane."""
        for side, which in ((-1, "left"), (1, "right")):
            self.hedge(eye.at(side * x, z, -side * 90), f"{name}-{which}")
