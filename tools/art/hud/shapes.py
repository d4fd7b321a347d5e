"""Geometry. A path is text: "x,y x,y! x,y" curves through its points; "!" marks a corner."""

import math
import random
from collections.abc import Sequence

import numpy as np
import shapely
from shapely import Polygon, affinity

from art.hud.drawing import Shape, polygons

Path = str | Sequence[tuple[float, float]]


def union(*shapes: Shape) -> Shape:
    return shapely.union_all(shapes)


def moved(shape: Shape, x: float, y: float) -> Shape:
    return affinity.translate(shape, x, y)


def polar(radius: float, degrees: float) -> tuple[float, float]:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def knots(path: Path) -> tuple[np.ndarray, list[bool]]:
    if not isinstance(path, str):
        return np.array(path, float), [False] * len(path)
    words = path.split()
    return np.array([w.rstrip("!").split(",") for w in words], float), [w.endswith("!") for w in words]


def curve(path: Path, closed: bool = False, steps: int = 9) -> np.ndarray:
    """Sample a Hermite spline whose tangents are scaled to each span, so it never loops."""
    points, corner = knots(path)
    count, samples = len(points), []
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]

    def tangent(index: int, chord: np.ndarray) -> np.ndarray:
        if corner[index] or (not closed and index in (0, count - 1)):
            return chord
        across = points[(index + 1) % count] - points[index - 1]
        return across / np.hypot(*across) * np.hypot(*chord) * 1.05

    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        chord = points[j] - points[i]
        samples.append(
            points[i]
            + (3 * t**2 - 2 * t**3) * chord
            + (t**3 - 2 * t**2 + t) * tangent(i, chord)
            + (t**3 - t**2) * tangent(j, chord)
        )
    return np.vstack(samples + ([] if closed else [points[-1:]]))


def progress(line: np.ndarray) -> np.ndarray:
    """How far along the line each sample lies, from 0 to 1."""
    travelled = np.r_[0, np.cumsum(np.hypot(*np.diff(line, axis=0).T))]
    return travelled / travelled[-1]


def normals(line: np.ndarray) -> np.ndarray:
    step = np.gradient(line, axis=0)
    return np.c_[-step[:, 1], step[:, 0]] / np.hypot(*step.T)[:, None]


def band(left: np.ndarray, right: np.ndarray) -> Shape:
    """The area between two rails of equal length."""
    quads = np.stack([left[:-1], left[1:], right[1:], right[:-1]], axis=1)
    return shapely.union_all(shapely.convex_hull(shapely.multipoints(quads))).buffer(0.01, 1)


def ribbon(path: Path, *widths: float) -> Shape:
    """A flat-ended stroke; the widths are spread evenly along it."""
    line = curve(path)
    half = np.interp(progress(line), np.linspace(0, 1, len(widths)), widths)[:, None] / 2
    return band(line + normals(line) * half, line - normals(line) * half)


def tube(path: Path, *widths: float) -> Shape:
    """A round-ended stroke."""
    line = curve(path)
    radii = np.interp(progress(line), np.linspace(0, 1, len(widths)), widths) / 2
    discs = shapely.buffer(shapely.points(line), radii, quad_segs=5)
    return shapely.union_all(shapely.convex_hull(shapely.union(discs[:-1], discs[1:])))


def flicks(width: float, *paths: Path) -> Shape:
    """Brush lines that swell and end in a point."""
    return union(*(ribbon(p, width * 0.15, width * 0.9, width, width * 0.6, 0.05) for p in paths))


def blob(path: Path) -> Shape:
    return Polygon(curve(path, closed=True)).buffer(0)


def poly(path: Path) -> Shape:
    return Polygon(knots(path)[0]).buffer(0)


def rect(x: float, y: float, width: float, height: float) -> Shape:
    return shapely.box(x, y, x + width, y + height)


def oval(x: float, y: float, rx: float, ry: float | None = None, angle: float = 0) -> Shape:
    disc = shapely.Point(x, y).buffer(1, 14)
    return affinity.rotate(affinity.scale(disc, rx, ry or rx), angle)


def rounded(shape: Shape, radius: float) -> Shape:
    return shape.buffer(-radius).buffer(radius)


def webbed(shape: Shape, radius: float) -> Shape:
    """Fill inside corners, as surface tension would."""
    return shape.buffer(radius, 5).buffer(-radius, 5)


def slab(width: float, height: float, seed: int = 0, lean: float = 0.2) -> Shape:
    """A leaning, scissor-cut card centred on the origin."""
    rng, slack = random.Random(seed), min(height * 0.055, 2.6)
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return poly(
        [
            (
                sx * width / 2 - sy * height / 2 * lean + rng.uniform(-slack, slack),
                sy * height / 2 + rng.uniform(-slack, slack),
            )
            for sx, sy in corners
        ]
    )


def swipe(width: float, height: float, seed: int = 0) -> Shape:
    """One pass of a wide, drying brush, centred on the origin."""
    rng, hairs = random.Random(seed), []
    count = int(min(22, max(7, height / 3.2)))
    fray = min(height * 0.95, width * 0.2)
    for i in range(count):
        y, thick = ((i + 0.5) / count - 0.5) * height, height / count * 0.72
        left = -width / 2 + rng.uniform(0, fray * 0.35) - y * 0.25
        right = width / 2 - rng.uniform(0, fray) - y * 0.25
        hairs.append(
            poly(
                [
                    (left, y),
                    (left + fray * 0.3, y - thick),
                    (right - fray * 0.8, y - thick),
                    (right, y - thick * 0.4),
                    (right - fray * 0.8, y + thick),
                    (left + fray * 0.3, y + thick),
                ]
            )
        )
    return union(*hairs)


def burst(rx: float, ry: float, spikes: int, seed: int = 0, depth: float = 0.66) -> Shape:
    """A comic explosion with hollow-ground spikes."""
    rng, words = random.Random(seed), []
    for i in range(spikes):
        for step, reach, mark in ((rng.uniform(-0.2, 0.2), rng.uniform(0.84, 1.15), "!"), (0.5, depth, "")):
            x, y = polar(reach, (i + step) * 360 / spikes)
            words.append(f"{x * rx},{y * ry}{mark}")
    return blob(" ".join(words))


def drip(x: float, y: float, length: float, width: float) -> Shape:
    run = tube([(x, y), (x, y + length)], width * 1.3, width * 0.6, width * 0.5, width * 0.6, width)
    return union(run, oval(x, y + length, width * 0.58, width * 0.72))


def splat(radius: float, seed: int, arms: int = 15, reach: float = 1.65) -> Shape:
    """Thrown liquid: a lopsided pool, fingers that end in beads, and a spray of loose drops."""
    rng = random.Random(seed)
    throw = rng.uniform(0, 360)
    pool, drops = [oval(0, 0, radius * 0.78, radius * 0.6, throw)], []
    for i in range(arms):
        angle = (i + rng.uniform(-0.7, 0.7)) * 360 / arms
        along = abs(math.cos(math.radians(angle - throw))) ** 2
        length = radius * (0.74 + (reach - 0.74) * rng.uniform(0.15, 1) * (0.3 + 0.8 * along))
        neck = radius * rng.uniform(0.03, 0.11)
        bead = neck * rng.choice((0.1, 0.1, 1.6, 2))
        pool.append(oval(*polar(radius * rng.uniform(0.4, 0.72), angle + 12), radius * rng.uniform(0.08, 0.28)))
        pool.append(
            tube(
                [polar(radius * 0.4, angle), polar(length, angle)],
                radius * rng.uniform(0.2, 0.5),
                neck * 2.2,
                neck,
                bead,
            )
        )
        for _ in range(rng.randrange(2, 5)):
            turn, size = angle + rng.uniform(-12, 12), radius * (0.012 + 0.07 * rng.random() ** 3)
            drops.append(oval(*polar(length + radius * rng.uniform(0.02, 0.4), turn), size * 1.4, size, turn))
    return union(webbed(union(*pool), radius * 0.035), *drops)


def jagged(radius: float, spikes: int, seed: int, depth: float) -> Shape:
    """A star with straight sides, which keeps its colour at sizes where a burst's needles would be all ink."""
    rng, corners = random.Random(seed), []
    for i in range(spikes):
        corners.append(polar(radius * rng.uniform(0.72, 1.05), (i + rng.uniform(-0.2, 0.2)) * 360 / spikes))
        corners.append(polar(radius * depth, (i + 0.5) * 360 / spikes))
    return poly(corners)


def largest(shape: Shape) -> Shape:
    return max(polygons(shape), key=lambda p: p.area)


def bolt(path: Sequence[tuple[float, float]], width: float) -> Shape:
    """A crack or an arc: straight from point to point, and thinning to nothing."""
    line = np.array(path, float)
    half = np.linspace(width / 2, 0.1, len(line))[:, None]
    return band(line + normals(line) * half, line - normals(line) * half)


def fork(rng: random.Random, angle: float, start: float, end: float, width: float, swing: float) -> Shape:
    """A bolt that runs out from the origin between two radii, straying `swing` to either side."""
    radii = np.linspace(start, end, 5)
    path = [(r, (-1) ** i * swing * rng.uniform(0.3, 1) if i else 0) for i, r in enumerate(radii)]
    return affinity.rotate(bolt(path, width), angle, origin=(0, 0))
