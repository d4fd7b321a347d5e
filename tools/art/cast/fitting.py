"""Moves capsules until they cover a set of silhouettes and reach as little as they can beyond them.

A capsule is seven numbers in the bind pose: one end, the other, and its radius.
"""

import numpy as np

from art.cast.silhouettes import Silhouettes

STEPS = 150
BATCH = 4  # each step looks at one picture in so many
FARTHEST = 0.026  # metres that a capsule may reach past the outline before it costs dearly
AIR, OVERREACH, MISS = 1.2, 30000.0, 1.0  # what each fault costs
LIMIT = 0.034  # and what none may exceed
SOFTNESS = 0.003  # metres over which a pixel goes from covered to missed
# Points of a capsule's picture: how far along it, the angle from its axis, and how far out. Most are on its rim.
ALONG, ANGLE, OUT = np.array(
    [(end, angle + 180 * (1 - end), 1) for end in (0, 1) for angle in range(-90, 91, 30)]
    + [(end, angle + 180 * (1 - end), 0.65) for end in (0, 1) for angle in (-60, 0, 60)]
    + [(along, angle, 1) for along in (0.17, 0.33, 0.5, 0.67, 0.83) for angle in (-90, 90)]
).T
COS, SIN = (OUT * np.cos(np.radians(ANGLE)))[:, None], (OUT * np.sin(np.radians(ANGLE)))[:, None]


def volumes(capsules: np.ndarray) -> np.ndarray:
    return capsules[:, 6] ** 2 * (np.linalg.norm(capsules[:, :3] - capsules[:, 3:6], axis=1) + capsules[:, 6] * 4 / 3)


def projected(lenses: np.ndarray, capsules: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each capsule's start and axis in each picture."""
    start, end = ((lenses[..., :3] @ capsules[:, i : i + 3, None])[..., 0] + lenses[..., 3] for i in (0, 3))
    return start, end - start


def outside(spots: np.ndarray, start: np.ndarray, axis: np.ndarray, radii: np.ndarray) -> tuple[np.ndarray, ...]:
    """For (views, capsules, spots): the distance outside, the share along, and the unit way out."""
    spots, start, axis, radii = (array.astype(np.float32) for array in (spots, start, axis, radii))
    x, y = (spots[:, None, :, i] - start[..., i, None] for i in (0, 1))
    ax, ay = axis[..., :1], axis[..., 1:]
    along = np.clip((x * ax + y * ay) / (ax * ax + ay * ay + 1e-9), 0, 1)
    x, y = x - along * ax, y - along * ay
    distance = np.sqrt(x * x + y * y) + 1e-9
    return distance - radii[:, None], along, x / distance, y / distance


def covered(pictures: Silhouettes, bones: list[int], capsules: np.ndarray) -> np.ndarray:
    """Which spots of each picture lie on a capsule."""
    return outside(pictures.spots, *projected(pictures.lenses[:, bones], capsules), capsules[:, 6])[0].min(1) < 0


def chained(lenses: np.ndarray, start: np.ndarray, end: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """Slopes in the pictures, as slopes of the capsules' seven numbers."""
    ends = [np.einsum("vci,vcij->cj", slope, lenses[..., :3]) for slope in (start, end)]
    return np.column_stack([*ends, radius.sum(0)]) / len(lenses)


def miss_slope(lenses: np.ndarray, spots: np.ndarray, capsules: np.ndarray, spared: np.ndarray) -> np.ndarray:
    distance, along, x, y = outside(spots, *projected(lenses, capsules), capsules[:, 6])
    nearest = distance.min(1)
    missed = ((nearest > 0) & ~spared).mean(1, keepdims=True)
    # The worst pictures count most, and a far pixel still pulls a little.
    pull = (1 / (1 + (nearest / SOFTNESS) ** 2) + 0.25 * (nearest > 0)) * (nearest > -3 * SOFTNESS) * ~spared
    pull *= (0.25 + np.minimum(missed / 0.02, 4) ** 2) * MISS / SOFTNESS / spots.shape[1]
    pull = (distance == nearest[:, None]) * pull[:, None]
    start, end = (
        np.stack([(share * x).sum(2), (share * y).sum(2)], -1) for share in (pull * (1 - along), pull * along)
    )
    return -chained(lenses, start, end, pull.sum(2))


def rims(lenses: np.ndarray, capsules: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Points round each capsule's picture, and the way out at each."""
    start, axis = projected(lenses, capsules)
    ahead = (axis / (np.linalg.norm(axis, axis=-1, keepdims=True) + 1e-9))[:, :, None]
    out = ahead * COS + ahead[..., ::-1] * (-1, 1) * SIN
    return start[:, :, None] + axis[:, :, None] * ALONG[:, None] + out * capsules[:, 6, None, None], out


def air_slope(pictures: Silhouettes, views: slice, lenses: np.ndarray, capsules: np.ndarray) -> np.ndarray:
    points, out = rims(lenses, capsules)
    gap, slope = pictures.gap(points.reshape(len(points), -1, 2), views)
    cost = (AIR + OVERREACH * np.maximum(gap - FARTHEST, 0)) / len(ALONG) * 4
    slope = (slope * cost[..., None]).reshape(points.shape)
    return chained(lenses, (1 - ALONG) @ slope, ALONG @ slope, (slope * out).sum((2, 3)))


def keep_first_largest(capsules: np.ndarray) -> None:
    size = volumes(capsules)
    capsules[1:, 6] *= np.minimum(0.93 * size[0] / size[1:], 1) ** 0.5


def fit(pictures: Silhouettes, bones: list[int], seeds: np.ndarray, spared: np.ndarray, pinned: bool) -> np.ndarray:
    """Descends by Adam. `spared` marks the spots that other capsules cover, and `pinned` holds the first one's ends."""
    lenses, capsules = pictures.lenses[:, bones], seeds.copy()
    mean, square = np.zeros_like(seeds), np.zeros_like(seeds)
    for step in range(STEPS):
        some = slice(step % BATCH, None, BATCH)
        slope = miss_slope(lenses[some], pictures.spots[some], capsules, spared[some])
        slope += air_slope(pictures, some, lenses[some], capsules) * min(0.1 + step / STEPS * 2, 1) ** 2
        mean, square = mean * 0.8 + slope * 0.2, square * 0.95 + slope**2 * 0.05
        capsules -= mean / np.sqrt(square / (1 - 0.95 ** (step + 1)) + 1e-8) * (0.005 * (1 - step / STEPS) + 0.0002)
        capsules[:, 6] = np.maximum(capsules[:, 6], 0.015)
        if pinned:
            capsules[0, :6] = seeds[0, :6]
        keep_first_largest(capsules)
    points = rims(lenses, capsules)[0]
    reach = pictures.gap(points.reshape(len(points), -1, 2), slice(None))[0].reshape(points.shape[:3]).max((0, 2))
    capsules[:, 6] -= np.maximum(reach - LIMIT, 0)
    keep_first_largest(capsules)
    return capsules
