"""Behind the barn. Hundreds come over the hill against the moon, and a sheep race leads them all past the silo."""

import numpy as np
import shapely

from art.barn.kit import fences, graves, plants, props
from art.barn.kit.shapes import tiled
from art.barn.land import Land, patch, plot
from art.barn.palette import MOONLIGHT, STRAW
from art.modelling.mesh import Mesh, join
from art.scenery.kit.entrances import facing
from art.scenery.kit.shapes import flat
from art.scenery.plan import Site

# Metres out from the eye, and the height there. The horde gathers in the dip behind the crest.
PROFILE = ((24, 0), (45, 9), (48, 6.6), (54, 6.6), (60, 0))
LEFT, RIGHT, SHOULDER = -21, 9, 21
RACE = 2.0


def height(x: np.ndarray | float, z: np.ndarray | float) -> np.ndarray:
    beyond = np.clip(np.maximum(LEFT - np.asarray(x), np.asarray(x) - RIGHT) / SHOULDER, 0, 1)
    return np.interp(-np.asarray(z), *np.array(PROFILE).T) * (0.5 + 0.5 * np.cos(beyond * np.pi))


def _slope() -> Mesh:
    """Mown in stripes, which run down it towards the eye."""
    stripes = []
    for i, x in enumerate(range(LEFT - SHOULDER, RIGHT + SHOULDER, 3)):
        strip = flat(tiled(shapely.box(x, PROFILE[0][0], x + 3, PROFILE[-1][0]), "straw", 6))
        position = strip.vertices["position"].copy()
        position[:, 1] = height(position[:, 0], position[:, 2])
        stripes.append(strip.having(position=position, normal=(0, 1, 0), colour=("#a8c0f0", "#7080c8")[i % 2]))
    return join(stripes)


def _on_slope(eye: Site, x: float, z: float, scale: float = 1) -> Site:
    return eye.at(x, z, y=float(height(x, z)), scale=scale)


def _funnel(eye: Site) -> None:
    for line in (
        ((-RACE, -14), (-RACE, -24), (LEFT + 1, -42), (LEFT + 1, -45), (LEFT + 1, -48), (LEFT + 1, -53.5), (-6, -53.5)),
        (
            (RACE, -14),
            (RACE, -24),
            (RIGHT - 1, -39),
            (RIGHT - 1, -45),
            (RIGHT - 1, -48),
            (RIGHT - 1, -53.5),
            (-6, -53.5),
        ),
    ):
        points = np.array([(x, float(height(x, z)), z) for x, z in line])
        for a, b in zip(points, points[1:]):
            fences.span(eye, a, b)
    for (near, low), (far, high) in zip(PROFILE[:3], PROFILE[1:]):
        uphill = 180 if high > low else 0
        eye.at((LEFT + RIGHT) / 2, -(near + far) / 2, uphill, min(low, high)).floor(
            RIGHT - LEFT, far - near, abs(high - low)
        )
    eye.at((LEFT + RIGHT) / 2, -49.4).door("hill-crest", 4, 24)


def hill(eye: Site, land: Land) -> None:
    west, east, near, far = LEFT - SHOULDER, RIGHT + SHOULDER, -PROFILE[0][0], -PROFILE[-1][0]
    land.clear(
        patch(eye, [(-8.5, 4), (8.5, 4), (8.5, -13), (east, near), (east, far), (west, far), (west, near), (-8.5, -13)])
    )
    land.cover("dirt", plot(eye, -RACE, RACE, 0, near))
    land.cover("hill", plot(eye, west, east, near, far))
    eye.draw("hill", _slope())
    _funnel(eye)
    for side, name in ((-1, "left"), (1, "right")):
        fences.fence(eye, [(side * RACE, -14), (side * 8.5, -13)])
        land.burrow(eye, f"hill-{name}", side * 8.5, -10.4)
        land.hedge(eye.at(side * 8.5, -10.4, -side * 90), f"hill-hedge-{name}")
        plants.jack(eye.at(side * RACE, -14, y=1.2))
        eye.at(side * 5, 2.8, -side * 90).door(f"retreat-first-{name}", 3.4)
    eye.at(0, -14).pool(3.6)
    props.notice(facing(eye, 6.2, -12.4), "GRAIN DUST|EXPLODES", 2.2, 0.95, 1.2, STRAW)
    props.notice(facing(eye, -6.6, -13.1), "PLEASE SHUT|THE GATE", 2.1, 0.85, 1.1)
    fences.field_gate(eye.at(-RACE, -13.8, 215), 2.2)
    plants.pumpkins(eye.at(5, -7), 6, 1)
    props.stump(eye.at(2.9, -5))
    props.stump(eye.at(-2.8, -5))
    props.puddle(eye.at(-0.7, -6), 1.8, MOONLIGHT)
    for x, z, variant, size in ((-23, -44, 1, 1.5), (13, -44, 3, 1.3), (-31, -38, 5, 1.1), (21, -36, 2, 1.1)):
        plants.dead_tree(_on_slope(eye, x, z, size), variant)
    for x, z in ((-13, -28), (-21, -33), (14, -29)):
        plants.haystack(_on_slope(eye, x, z + 1, 0.8).at(y=-0.3))
    props.scarecrow(_on_slope(eye, -7.5, -25.5, 1.2))
    graves.hole(eye, "hill-hole", 2, -7.2)
    graves.hole(eye, "hill-ditch", -2.4, -8.4)
