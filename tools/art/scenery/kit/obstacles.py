"""What is left in a road to close it: cones, concrete barriers and drums of waste."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, euler, join, lathe, sheet, wire
from art.scenery.cells import CELLS
from art.scenery.kit import light
from art.scenery.kit.shapes import IRON, NEON_LIME, disc, fan, flat, ledge, picture
from art.scenery.plan import Site

BARRIER_WIDTH, BARRIER_HEIGHT = 0.6, 1.0


@cache
def _cone() -> Mesh:
    body = lathe([(0.03, 0.16), (0.58, 0.03), (0.58, 0)], 8).having(colour="#f08a2c").inked(0.01)
    return join([body, lathe([(0.27, 0.11), (0.4, 0.08)], 8), ledge(0.42, 0.035, 0.42, IRON)])


def cone(site: Site) -> None:
    site.draw("cone", _cone())
    site.prop(0.32, 0.32, 0.58)


def fallen_cone(site: Site) -> None:
    site.at(y=0.2).draw("cone", _cone(), roll=104)


@cache
def _barrier(length: float) -> Mesh:
    half, profile = length / 2 - 0.02, ((0, 0.3), (0.16, 0.3), (0.42, 0.14), (BARRIER_HEIGHT, 0.1))
    rows = [[(x, y, z) for x in (-half, 0, half)] for y, z in profile]
    face = sheet(rows, CELLS["concrete"], t=[y for y, _ in profile])
    outline = [(half, y, -z) for y, z in profile] + [(half, y, z) for y, z in reversed(profile)]
    end = join([fan([(half, 0, 0), *outline, outline[0]]).having(colour="#b0aec0"), wire(outline, 0.012)])
    side = join([face, end, wire(rows[-1][::2], 0.012)])
    top = sheet([[(x, BARRIER_HEIGHT, z) for x in (-half, half)] for z in (0.1, -0.1)]).having(colour="#dcdae4")
    return join([side, side.placed(turn=euler(yaw=180)), top])


def barriers(site: Site, start: tuple[float, float], end: tuple[float, float]) -> None:
    """An unbroken run of concrete."""
    dx, dz = np.subtract(end, start)
    length = float(np.hypot(dx, dz))
    count = round(length / 2.25)
    run = site.at(start[0] + dx / 2, start[1] + dz / 2, np.degrees(np.arctan2(-dz, dx)))
    for x in (np.arange(count) - (count - 1) / 2) * length / count:
        run.at(x).draw("barrier", _barrier(round(length / count, 2)))
    run.wall(length, BARRIER_WIDTH, BARRIER_HEIGHT)


def toxic_drum(site: Site) -> None:
    light.drum(site, "#c9d84a")
    label = picture("biohazard", 0.3, 0.3).placed((0, 0.3, 0.315))
    site.draw("toxic waste", join([label, flat(disc(0.26, NEON_LIME)).placed((0, 0.91, 0))]))
