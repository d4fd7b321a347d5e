"""The diner's furniture."""

from functools import cache

import numpy as np

from art.highway.cells import CELLS
from art.highway.colours import CHROME, CREAM, IRON, MAGENTA, MUSTARD, ORANGE, RUST, TEAL
from art.highway.kit.shapes import block, picture
from art.modelling.mesh import Mesh, euler, join, lathe, sheet, wire
from art.modelling.palette import RED
from art.scenery.kit import light
from art.scenery.kit.shapes import LAMPLIGHT, fan, glowing, ledge, pole
from art.scenery.plan import Site

TABLE, COUNTER = 0.75, 1.0


@cache
def _stool() -> Mesh:
    stem = lathe([(0, 0.2), (0.06, 0.04), (0.6, 0.04), (0.62, 0.2)], 7).having(colour=CHROME)
    cushion = lathe([(0.62, 0.21), (0.72, 0.21), (0.76, 0)], 9).having(colour=MAGENTA)
    return join([stem.inked(0.008), cushion.inked(0.012)])


def stool(site: Site, fallen: bool = False) -> None:
    site.at(y=0.2 * fallen).draw("stool", _stool(), roll=88 * fallen)


@cache
def _setting() -> Mesh:
    """A burger that has lost its appeal, a cup and the sauces."""
    layers = ((0, 0.17, 0.02, CREAM), (0.02, 0.1, 0.04, "#f0b060"), (0.06, 0.115, 0.035, "#8ad070"))
    plateful = [lathe([(y, r), (y + h, r), (y + h, 0)], 7).having(colour=c).inked(0.005) for y, r, h, c in layers]
    bun = lathe([(0.095, 0.105), (0.15, 0.08), (0.17, 0)], 7).having(colour="#f0b060").inked(0.006)
    bottle = lathe([(0, 0.035), (0.16, 0.035), (0.25, 0)], 5)
    sauces = [bottle.having(colour=c).inked(0.005).placed((x, 0, -0.2)) for x, c in ((0.16, RED), (0.25, MUSTARD))]
    return join([*plateful, bun, *sauces])


def setting(site: Site) -> None:
    site.draw("setting", _setting())


@cache
def _booth() -> Mesh:
    seats = [
        ledge(width, height, 1.1, MAGENTA).placed((side * x, 0, 0.55))
        for side in (-1, 1)
        for x, width, height in ((0.6, 0.36, 0.45), (0.82, 0.14, 1.05))
    ]
    top = ledge(0.72, 0.07, 1.05, CREAM).placed((0, TABLE - 0.07, 0.53))
    return join([*seats, top, pole(TABLE - 0.05, 0.04, CHROME).placed((0, 0, 0.75))])


def booth(wall: Site) -> None:
    wall.draw("booth", _booth())
    setting(wall.at(0, 0.7, y=TABLE))
    wall.at(0, 0.55).wall(1.7, 1.1, TABLE)


def counter(wall: Site, width: float, depth: float) -> None:
    """It stands out from the wall, with stools along its front."""
    middle = wall.at(0, depth / 2)
    top = ledge(width + 0.2, 0.09, depth + 0.2, ORANGE).placed((0, COUNTER - 0.09, 0))
    middle.draw("counter", join([block("chequer", width, COUNTER - 0.09, depth, CREAM, 1.3), top]))
    middle.wall(width, depth, COUNTER)
    for x in np.linspace(0.35 - width / 2, width / 2 - 0.35, 3):
        stool(wall.at(x, depth + 0.3))
    setting(wall.at(-0.7, depth - 0.2, y=COUNTER))
    till = [ledge(0.42, 0.24, 0.36, TEAL), ledge(0.36, 0.16, 0.1, CREAM).placed((0, 0.24, -0.1))]
    wall.at(0.75, depth - 0.25, -14, COUNTER).draw("till", join(till))


def jukebox(wall: Site) -> None:
    outline = [(0.5, 0), *((np.cos(a) / 2, 1.1 + np.sin(a) / 2) for a in np.linspace(0, np.pi, 9)), (-0.5, 0)]
    corners = np.array([(x, y, 0.55) for x, y in outline])
    low, _, _, high = picture("jukebox", 1, 1.6).vertices["uv"]
    face = fan(corners).having(uv=low + (high - low) * (corners[:, :2] + (0.5, 0)) / (1, 1.6))
    case = sheet([corners, corners * (1, 1, 0)]).having(colour=RUST).two_sided()
    wall.draw("jukebox", join([face, case, wire(corners, 0.014)]))
    wall.at(0, 0.28).wall(1, 0.55, 1.5)
    wall.at(0, 0.8).pool(1.1)


@cache
def _pendant() -> Mesh:
    shade = lathe([(-0.5, 0.27), (-0.36, 0.17), (-0.28, 0)], 8).having(colour=TEAL).inked(0.012)
    bulb = lathe([(-0.6, 0), (-0.56, 0.12), (-0.5, 0.25)], 8, CELLS["tiles"]).having(colour=LAMPLIGHT)
    return join([wire([(0, 0, 0), (0, -0.3, 0)], 0.01), shade, glowing(bulb)])


def pendant(ceiling: Site) -> None:
    light.lamp(ceiling, _pendant())
    ceiling.pool(1.6)


def ceiling_fan(ceiling: Site) -> None:
    blades = [ledge(0.75, 0.025, 0.18, RUST).placed((0.48, -0.3, 0)).placed(turn=euler(yaw=a)) for a in (20, 110, 200)]
    hub = lathe([(-0.36, 0), (-0.32, 0.13), (-0.22, 0.03), (0, 0.03)], 6).having(colour=IRON)
    ceiling.draw("fan", join([*blades, hub]), roll=5)
