"""The red maize: upright walls of it for the eye, and leaning rows of it for the view from above."""

from functools import cache

import numpy as np
import shapely

from art.barn.field import BLIGHT
from art.barn.kit import plants, props
from art.barn.kit.shapes import UP, picture
from art.barn.night import parts
from art.barn.night.bounds import BACK_WALL, Lot
from art.barn.palette import STONE
from art.modelling.mesh import Mesh, euler, join
from art.scenery.plan import Site

FIELDS = (
    Lot(-68, -11, -20, 15),
    Lot(11, 68, -20, 15),
    Lot(-11, 11, 10, 15),
    Lot(-68, -30, -55, -19.6),
    Lot(30, 68, -55, -19.6),
    Lot(-30, -16, -34, -29),
    Lot(12, 30, -34, -29),
    Lot(-30, -16, -54, -34),
    Lot(16, 30, -54, -34),
)
# The middle of each edge that shows, the way it faces, and its length.
EDGES = (
    (-11, -7.25, 90, 6.5),
    (11, -12, -90, 16),
    (21, -29, 0, 18),
    (-23, -29, 0, 14),
    (-20.5, -20, 180, 19),
    (20.5, -20, 180, 19),
    (-30, -24.5, 90, 9),
    (30, -24.5, -90, 9),
    (-16, -44, 90, 20),
    (16, -44, -90, 20),
)
# Stalks that have seeded themselves behind the henhouse, where zombies break out.
STRAYS = ((8.2, -18.3, "red"), (8.8, -18.6, "gold"), (9.3, -19.2, "red"), (10, -19.9, "red"), (10.6, -20.2, "gold"))
CIRCLE, PITCH = (-25, -7), 1.67
TINTS = ("#ff7888", "#ff9090")


@cache
def _row(length: float, variant: int, tint: str) -> Mesh:
    """It leans back towards the sky, with one stalk in each panel that has come up wholly red."""
    count = round(length / 3.2)
    width = length / count
    panel = join(
        [
            picture("row", width, 2.6).having(colour=tint),
            picture("stalk red", 1.9, 2.5).placed((0.7, 0.2, 0.05)),
        ]
    ).placed(turn=euler(-62))
    panels = [panel.placed(((i + 0.5) * width, 0, 0), scale=((-1) ** variant, 1, 1)) for i in range(count)]
    return join(panels).having(normal=UP)


def _rows(world: Site, field: Lot) -> None:
    for i, z in enumerate(np.linspace(field.near, field.far + 2, round(field.size[1] / PITCH))):
        world.at(field.west, round(z, 1), y=1).draw("rows", _row(field.size[0], i % 2, TINTS[i % 2]))


def _edge(site: Site, length: float) -> None:
    count, rng = round(length / 3.1), site.dice()
    for i in range(count):
        place = site.at((i + 0.5 - count / 2) * length / count, 0.02 * (i % 2))
        place.at(0, -0.3).draw("row", picture("row", 3.3, 3.1).having(colour=TINTS[0]))
        place.at(0, -0.6).draw("thicket", picture("thicket", 3.3, 2.3).having(colour=BLIGHT))
    for x in np.arange(0.4 - length / 2, length / 2, 0.9):
        place = site.at(round(x, 1), -0.3, rng.choice((-30, 0, 30)) - site.yaw, scale=rng.choice((1, 1.1, 1.2)))
        if abs(place.x) < 20 and place.z > -35:
            plants.stalk(place, rng.choice(("red", "red", "red", "gold")))


def _crop_circle(site: Site) -> None:
    """It lies on top of the rows, where the eye cannot see it."""
    for i, (radius, tint) in enumerate(((5.3, "#201830"), (5, "#d8c0b0"), (3.7, "#60304c"), (2.8, "#d8c0b0"))):
        disc = shapely.Point(0, 0).buffer(radius, quad_segs=5)
        site.at(y=2.35 + 0.03 * i).draw("flattened", parts.paved(disc, "straw", tint, 8))
    site.at(0, 1.8, y=2.5).draw("fallen scarecrow", picture("scarecrow", 3.6, 3.9), pitch=-88)


def _pasture(world: Site) -> None:
    """Beyond the back lane, and low, so that the sun rises over it."""
    for along in range(-14, 15, 4):
        wall = world.at(along, BACK_WALL.near)
        parts.face(wall, 4, 1.1, ("stones", STONE))
        wall.at(y=1.1).draw("coping", parts.paved(shapely.box(-2, -0.8, 2, 0), "stones", "#c0bce0"))
    for x, z in ((-12, -44), (-7, -45.5), (11.5, -44.5)):
        plants.haystack(world.at(x, z, scale=0.8))
    props.scarecrow(world.at(-0.9, -47, scale=1.25), 1.9, -7)
    world.at(4.4, -39.3, y=1.1).perch()


def build(world: Site) -> None:
    for field in FIELDS:
        _rows(world, field)
    tilth = shapely.union_all([field.shape for field in FIELDS])
    world.at(y=0.03).draw("tilth", parts.paved(tilth, "dirt", "#70486c", 64))
    for x, z, yaw, length in EDGES:
        _edge(world.at(x, z, yaw), length)
    for x, z, kind in STRAYS:
        plants.stalk(world.at(x, z, -20, scale=1.1), kind)
    _crop_circle(world.at(*CIRCLE))
    _pasture(world)
