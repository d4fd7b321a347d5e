"""What grows, or did: maize, grass, sunflowers, pumpkins, hay and dead trees."""

import random
from functools import cache

import numpy as np

from art.barn.cells import CELLS
from art.barn.kit.shapes import block, picture, timber
from art.barn.palette import BOTTLE, CANDLE, HUSK, PUMPKIN, WOOD
from art.modelling.mesh import Mesh, euler, join, lathe, tube, unit, wire
from art.scenery.kit.shapes import fan, glowing
from art.scenery.plan import Site

BARK = "#2a2044"
GOURD = ((0, 0), (0.02, 0.2), (0.11, 0.31), (0.23, 0.34), (0.35, 0.31), (0.44, 0.2), (0.42, 0))


@cache
def _leaf(name: str, width: float, height: float) -> Mesh:
    face = picture(name, width, height)
    return join([face, face.flipped()])


def stalk(site: Site, kind: str) -> None:
    site.draw("stalk", _leaf(f"stalk {kind}", 1.4, 3))


def tuft(site: Site) -> None:
    rng = site.dice()
    site.at(yaw=rng.randrange(0, 180, 15), scale=rng.choice((0.5, 0.7, 0.9))).draw("tuft", _leaf("tuft", 0.8, 0.5))


def sunflowers(site: Site, count: int) -> None:
    """In a row along X."""
    rng = site.dice()
    for x in (np.arange(count) - (count - 1) / 2) * 0.62:
        place = site.at(x, rng.uniform(-0.3, 0.3), rng.choice((0, 180)), scale=rng.uniform(0.8, 1.15))
        place.draw("sunflower", _leaf("sunflower", 1, 2.25), roll=rng.uniform(-7, 7))


@cache
def _gourd(name: str) -> Mesh:
    stem = tube([(0, 0.4, 0), (0.01, 0.5, 0), (0.07, 0.57, 0)], (0.05, 0.035, 0.025), 4).having(colour=BOTTLE)
    return join([lathe(GOURD, 10, CELLS[name]), lathe(GOURD, 8).hull(0.022), stem])


@cache
def _pulp() -> Mesh:
    shell = lathe(GOURD[:3], 10, CELLS["pumpkin"]).two_sided()
    shard = fan([(-0.14, 0, 0.3), (0.14, 0, 0.3), (0.03, 0.27, 0.4)]).having(colour=PUMPKIN).two_sided()
    return join([shell, *(shard.placed(turn=euler(yaw=yaw)) for yaw in (40, 130, 200, 290))])


def pumpkins(site: Site, count: int, spread: float) -> None:
    rng = site.dice()
    for i in range(count):
        reach = spread * np.sqrt(i / count)
        place = site.at(yaw=i * 137).at(0, reach, scale=rng.uniform(0.55, 1.05))
        place.draw("pumpkin", _gourd("pumpkin"), roll=rng.uniform(-12, 12))


def jack(site: Site, pool: float = 0) -> None:
    """A pumpkin lantern, which a shot smashes."""
    site.fixture("lamp", "jack", _gourd("jack"), _pulp())
    if pool:
        site.pool(pool)


def eyes(site: Site) -> None:
    """Something in the maize."""
    eye = glowing(fan([(0.03, 0, 0), (0.11, -0.03, 0), (0.17, 0.06, 0)])).having(colour=CANDLE)
    site.draw("eyes", join([eye, eye.placed(scale=(-1, 1, 1))]))


@cache
def _bale() -> Mesh:
    twine = [
        wire([(x, y0, z0), (x, y1, z1)], 0.008)
        for x in (-0.3, 0.3)
        for y0, z0, y1, z1 in ((0, 0.36, 0.6, 0.36), (0.61, 0.36, 0.61, -0.36))
    ]
    return join([block(1.2, 0.6, 0.7, "#d8c0b0", "straw"), *twine])


def bales(site: Site, courses: int) -> None:
    """A stepped stack along X."""
    rng = site.dice()
    for course in range(courses):
        across = courses - course
        for i in range(across):
            site.at((i - (across - 1) / 2) * 1.24, 0, rng.uniform(-7, 7), course * 0.6).draw("bale", _bale())


@cache
def _stack() -> Mesh:
    """Three skirts of thatch, each in panels so that the straw keeps its size."""
    pieces = [timber((0, 3.4, 0), (0.1, 4.5, 0), 0.1, WOOD)]
    for profile in (((0, 1.7), (1.7, 1.62)), ((1.5, 1.85), (2.8, 1.25)), ((2.6, 1.42), (3.4, 0.8), (3.8, 0))):
        skirt = lathe(profile, 12, CELLS["straw"])
        u, low = skirt.vertices["uv"].copy(), skirt.vertices["uv"][:, 0].min()
        span = np.ptp(u[:, 0])
        u[:, 0] = low + span * np.abs((u[:, 0] - low) / span * 4 % 2 - 1)
        pieces.append(skirt.having(uv=u, colour=HUSK).inked(0.025))
    return join(pieces)


def haystack(site: Site) -> None:
    site.draw("haystack", _stack())
    for yaw in (0, 45):
        site.at(yaw=yaw).wall(2.7, 2.7, 3.2)


@cache
def bare_tree(variant: int, forks: int = 3) -> Mesh:
    """About eight metres tall, and widest along X."""
    rng, limbs = random.Random(variant), []

    def grow(root: np.ndarray, way: np.ndarray, length: float, radius: float, left: int) -> None:
        path = [root]
        for _ in range(3):
            way = unit(way + [rng.uniform(-0.42, 0.42), rng.uniform(-0.15, 0.3), rng.uniform(-0.15, 0.15)])
            path.append(path[-1] + way * length / 3)
        taper = (1.5 if left == forks else 1, 0.86, 0.74, 0.62) if left else (1, 0.7, 0.4, 0.05)
        limbs.append(tube(path, np.array(taper) * radius, 5 if left == forks else 3))
        for at, swing in ((3, -38), (3, 36), (2, rng.choice((-72, 72))))[: 3 if left else 0]:
            grow(
                path[at],
                euler(rng.uniform(-25, 25), 0, swing) @ way,
                length * rng.uniform(0.62, 0.82),
                radius * 0.58,
                left - 1,
            )

    grow(np.array([0, -0.2, 0]), np.array([0, 1.0, 0]), 3.4, 0.42, forks)
    return join(limbs).having(colour=BARK)


def dead_tree(site: Site, variant: int) -> None:
    site.draw("dead tree", bare_tree(variant))
    site.prop(0.8, 0.8, 3)
