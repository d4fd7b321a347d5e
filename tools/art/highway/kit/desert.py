"""Buttes, boulders, embankments and what grows between them."""

import random
from functools import cache

import numpy as np

from art.highway.cells import CELLS
from art.highway.colours import DEEP, ROCK, SAND
from art.highway.kit.shapes import paving, picture, sunlit
from art.modelling.mesh import Mesh, euler, join, lathe, sheet, tube, wire
from art.modelling.palette import shade
from art.scenery.kit.shapes import fan
from art.scenery.plan import Site

# Up a butte: the share of its height, of its breadth, and of the picture.
LEDGES = ((0, 1.0, 0), (0.26, 0.84, 0.26), (0.66, 0.8, 0.66), (1, 0.76, 1))


@cache
def _rock(width: float, depth: float, height: float) -> Mesh:
    """Nearly square in plan, so that the boxes inside it fit."""
    rng = random.Random(f"{width} {depth} {height}")
    corners = np.array([(-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1)]) * (width / 2, depth / 2)
    outline = []
    for a, b in zip(corners, corners[1:]):
        count = max(round(float(np.linalg.norm(b - a)) / max(height * 0.55, 1.6)), 2)
        outline += [a * 0.93, *(a + (b - a) * (i + rng.uniform(-0.2, 0.2)) / count for i in range(1, count))]
    reach = np.array([rng.uniform(0.98, 1.1) for _ in outline])[:, None] * np.array(outline)
    crest = np.array([rng.uniform(0.92, 1.1) for _ in outline]) * height
    rings = np.array(
        [np.column_stack([reach[:, 0] * wide, crest * up - 0.05, reach[:, 1] * wide]) for up, wide, _ in LEDGES]
    )
    rings = np.concatenate([rings, rings[:, :1]], 1)
    heights = [t for _, _, t in LEDGES]
    facets = [sheet(rings[:, i : i + 2], CELLS["strata"], (i % 2, 1 - i % 2), heights) for i in range(len(outline))]
    cap = fan([(0, height, 0), *rings[-1]]).having(colour=SAND)
    return join([*facets, cap, join([sheet(rings[[0, 1, 3]]), cap]).hull(0.03)])


def butte(site: Site, width: float, depth: float, height: float) -> None:
    site.draw("butte", _rock(width, depth, height))
    site.wall(width * 0.95, depth * 0.95, min(height * 0.15, 1.2))
    site.wall(width * 0.72, depth * 0.72, height * 0.92)


def hill(contours: tuple[tuple[float, float, float], ...]) -> Mesh:
    """From rows of a distance along -Z, a height and a half width, farthest first. Each is level out to that width."""
    rng, rows = random.Random(3), []
    for distance, height, half in contours[::-1]:
        flanks = [(half + out, height * up * rng.uniform(0.92, 1.08)) for out, up in ((9, 1.1), (22, 0.8), (60, 0))]
        side = [(half / 2, height), (half, height), *flanks]
        rows.append([(x, y - 0.1, -distance) for x, y in [*((-x, y) for x, y in side[::-1]), (0, height), *side]])
    grid = np.array(rows)
    across = range(grid.shape[1] - 1)
    facets = [sheet(grid[j : j + 2, i : i + 2], CELLS["sand"]) for j in range(len(grid) - 1) for i in across]
    return sunlit(join(facets))


@cache
def _stone() -> Mesh:
    lump = lathe([(-0.05, 0.4), (0.2, 0.3), (0.27, 0)], 4).placed(turn=euler(roll=9), scale=(1.3, 1, 0.8))
    return lump.having(colour=ROCK).inked(0.015)


def stone(site: Site) -> None:
    """Low enough to walk over."""
    site.draw("stone", _stone())


def bank(site: Site, length: float, run: float, height: float, top: float) -> None:
    """Along X, centred. It climbs towards -Z for `run` metres, and then is level for `top`."""
    slope = paving("sand", length, run, 7).placed((0, 0, -run / 2))
    position = slope.vertices["position"].copy()
    position[:, 1] = -position[:, 2] / run * height
    level = paving("sand", length, top, 7).placed((0, height, -run - top / 2))
    crest = wire([(-length / 2, height, -run), (length / 2, height, -run)], 0.02)
    end = (
        fan([(0, 0, 0), (0, 0, -run - top), (0, height, -run - top), (0, height, -run)]).having(colour=ROCK).two_sided()
    )
    ends = [end.placed((side * length / 2, 0, 0)) for side in (-1, 1)]
    site.draw("bank", join([sunlit(slope.having(position=position, colour="#ffe0c8")), level, crest, *ends]))
    site.at(0, -run / 2, 180).floor(length, run, height)
    site.at(0, -run - top / 2, y=height).floor(length, top)


@cache
def _cactus() -> Mesh:
    limbs = (
        ([(0, 0, 0), (0, 2, 0), (0, 3.7, 0), (0, 3.95, 0)], 0.27),
        ([(0, 1.5, 0), (0.75, 1.65, 0), (0.88, 2.8, 0), (0.88, 3, 0)], 0.19),
        ([(0, 2, 0), (-0.68, 2.15, 0), (-0.8, 3.15, 0), (-0.8, 3.35, 0)], 0.18),
    )
    return join([tube(path, (r, r, r, 0.03), 4, CELLS["cactus"]).inked(0.025) for path, r in limbs])


def cactus(site: Site) -> None:
    site.draw("cactus", _cactus())
    site.prop(0.5, 0.5, 3.5)


@cache
def _scrub() -> Mesh:
    tuft = picture("scrub", 1.3, 0.85)
    return join([tuft, tuft.placed(turn=euler(yaw=90))]).two_sided().having(normal=(0, 1, 0))


def scrub(site: Site) -> None:
    site.draw("scrub", _scrub())


def _blade(length: float, colour: str) -> Mesh:
    """It stands on the origin, folded along its middle, and curls towards +Z."""
    tip, rib, wide = (0, length, 0.2 * length), (0, 0.5 * length, -0.05), 0.1 * length
    edges = [[(0, 0, 0), (side * wide, 0.5 * length, 0.04), tip] for side in (-1, 1)]
    halves = [fan([*edge, rib]).having(colour=c) for edge, c in zip(edges, (colour, shade(colour, 0.3)))]
    return join([join(halves).two_sided().having(normal=(0, 1, 0)), *(wire(edge, 0.009) for edge in edges)])


@cache
def _agave() -> Mesh:
    rng = random.Random(9)
    tiers = ((4, 2.5, 5, "#d8c060"), (7, 2.3, 15, "#58b890"), (8, 1.8, 30, "#3f9a8a"), (8, 1.25, 50, "#2c8478"))
    blades = [
        _blade(length * rng.uniform(0.85, 1.05), colour)
        .placed((0, 0, 0.1 + lean / 160), euler(lean + rng.uniform(-4, 4)))
        .placed(turn=euler(yaw=(i + rng.uniform(-0.2, 0.2)) * 360 / count + lean))
        for count, length, lean, colour in tiers
        for i in range(count)
    ]
    return join([*blades, lathe([(0, 0.4), (1.2, 0.5), (1.9, 0)], 6).having(colour=DEEP)])


def thicket(site: Site, name: str) -> None:
    """Agaves that are tall enough to hide whoever runs out of them."""
    for x, z, size in ((0, 0, 1), (-0.9, -0.3, 0.7), (0.85, -0.2, 0.55)):
        site.at(x, z, x * 70, scale=size).draw("agave", _agave())
    site.door(name, 1.7, way="hedge")
