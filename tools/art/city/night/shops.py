"""The bakery, the chemist and the cinema. Each has a colour of its own, on its door, its sign and its roof."""

import numpy as np

from art.city.kit.buildings import pier
from art.city.night import houses, shopfront
from art.city.night.bounds import Area
from art.city.night.houses import EAST, LOW, SOUTH
from art.modelling.mesh import Mesh, box, euler, join, sheet, wire
from art.modelling.palette import BONE, INK, SODIUM, shade
from art.scenery.cells import CELLS
from art.scenery.kit import glazing, markings, signs
from art.scenery.kit.flats import circle, line, shape
from art.scenery.kit.shapes import IRON, LAMPLIGHT, NEON_LIME, NEON_PINK, disc, flat, glowing, ledge, plate
from art.scenery.plan import Site

BAKERY, CHEMIST, CINEMA = Area(-18, -10, -20, -13), Area(-12, -3, -34, -29), Area(4, 12, -34, -29)
MINT = "#6cf0b0"


def _doughnut() -> Mesh:
    sprinkles = [
        plate(0.07, 0.2, (BONE, NEON_LIME, "#7dfbe4")[i % 3], True).placed((x, y, 0), euler(roll=i * 77))
        for i, (x, y) in enumerate(circle(0.6, 10)[:-1])
    ]
    rings = [
        line(circle(r, 14), w, c, True)
        for r, w, c in ((0.66, 0.8, INK), (0.66, 0.66, "#e8a050"), (0.62, 0.42, "#ff9ad0"))
    ]
    return signs.coats(*rings, join(sprinkles), gap=0.03)


def _cross(reach: float) -> Mesh:
    bars = [
        join(
            [line([(-x, -y), (x, y)], reach * weight, colour, True) for x, y in ((reach * 0.62, 0), (0, reach * 0.62))]
        )
        for weight, colour in ((0.85, INK), (0.68, "#22b078"), (0.3, "#dcffe8"))
    ]
    return signs.coats(*bars, gap=0.03)


def _reel() -> Mesh:
    holes = [disc(0.22, signs.NEON_BACK, 8).placed((x, y, 0)) for x, y in circle(0.52, 5)[:-1]]
    return signs.coats(disc(1, INK, 16), disc(0.9, "#f8c8ff", 16), join(holes), gap=0.03)


def _stilts(width: float, height: float) -> Mesh:
    return join([wire([(x, 0, z), (x, height, -0.05)], 0.035) for x in (-width / 2, width / 2) for z in (-0.05, -0.9)])


def _bakery(world: Site) -> None:
    houses.shell(world, BAKERY, LOW, "#e0ac78", 5)
    top = houses.flat_roof(world, BAKERY, LOW, "#d8924c")
    front = houses.face(world, BAKERY, EAST)
    shopfront.door(front.at(1), 1.75, 2.45, SODIUM)
    shopfront.window(front.at(-1.7, y=0.7), 2.75, 1.75)
    shopfront.window(front.at(2.7, y=0.7), 0.875, 1.75)
    for x in (-3.35, 3.35):
        front.at(x).draw("pier", pier(LOW, "#b8805c"))
    rows = [[(x, y, z) for x in (-3.15, 0, 3.15)] for y, z in ((2.7, 0.55), (3, 0.53), (3.7, 0.02))]
    front.draw("awning", sheet(rows, CELLS["awning"], t=(0, 0.35, 1)).having(normal=(0, 0.7, 0.7)).two_sided())
    sign = world.at(-11.1, -18.45, 55, top.y)
    sign.draw("stilts", _stilts(3, 0.6))
    shopfront.name(sign.at(y=0.3), "BAKERY", 3.6, 1.15, SODIUM)
    sign.at(0.6, -0.15, y=1.3).draw("stilts", _stilts(0.8, 0.4))
    shopfront.emblem(sign.at(0.6, -0.1, y=2.25, scale=0.8), _doughnut())
    top.at(-1.2, -0.4, y=0.06, scale=1.8).draw("doughnut", flat(_doughnut()))
    houses.chimney(top.at(2.2, 2.4))


def _chemist(world: Site) -> None:
    houses.shell(world, CHEMIST, LOW, "#7cc4b4", 6)
    top = houses.flat_roof(world, CHEMIST, LOW, "#4cb094")
    front = houses.face(world, CHEMIST, SOUTH)
    shopfront.door(front.at(-0.5), 1.75, 2.45, MINT)
    for x in (-2.95, 2.3):
        shopfront.window(front.at(x, y=0.7), 2.25 if x < 0 else 2.75, 1.75)
    for x in (-4.35, 4.35):
        front.at(x).draw("pier", pier(LOW, "#58968e"))
    shopfront.name(front.at(0, 0.14, y=2.8), "CHEMIST", 7.5, 1.4, MINT)
    gable = [
        (-2.5, 0),
        (2.5, 0),
        (2.5, 0.5),
        (1.5, 0.75),
        (1.25, 1.75),
        (0, 2.4),
        (-1.25, 1.75),
        (-1.5, 0.75),
        (-2.5, 0.5),
    ]
    crown = front.at(0, -0.05, y=top.y)
    crown.draw(
        "gable", signs.coats(shape([(0, 0), *gable[1:], gable[0]], "#6aa8a0"), line([*gable[1:], gable[0]], 0.12, INK))
    )
    shopfront.emblem(crown.at(0, 0.05, y=1.05, scale=0.85), _cross(1))
    top.at(-2.2, -0.4, y=0.06, scale=1.5).draw("cross", flat(_cross(1)))
    houses.vent(top.at(3, -0.8))
    houses.skylight(top.at(1, -0.8), "blind")
    flank = houses.face(world, CHEMIST, EAST)
    glazing.sash(flank.at(y=1.1), "lit")
    markings.poster(flank.at(-1.6, y=1), "missing", 0.8, 1.1)


def _marquee() -> Mesh:
    bulbs = [
        plate(0.125, 0.125, LAMPLIGHT, True).placed((x, y, 0.54)) for x in np.linspace(-3, 3, 17) for y in (0.03, 0.85)
    ]
    words = signs.text("TILL DAWN", 4.2, 0.34, INK, weight=0.24).placed((-0.6, 0.15, 0))
    bill = signs.coats(plate(6, 0.625, "#ffe2a0", True), words, gap=0.03).placed((0, 0.19, 0.5))
    return join([ledge(6.4, 1, 1, IRON), bill, *bulbs])


def _cinema(world: Site) -> None:
    wall = "#b478b4"
    houses.shell(world, CINEMA, LOW, wall, 6)
    top = houses.flat_roof(world, CINEMA, LOW, "#b060b8")
    front = houses.face(world, CINEMA, SOUTH).at(-0.7)
    shopfront.door(front.at(-0.8), 2, 2.45, NEON_PINK)
    shopfront.window(front.at(1.9, y=0.7), 2.25, 1.75)
    front.at(-2.6, 0.03, y=0.9).draw("bill", glowing(plate(0.875, 1.375, LAMPLIGHT)))
    markings.poster(front.at(-2.6, y=1), "notice", 0.75, 1.15)
    front.at(y=2.75).draw("marquee", _marquee())
    for width, foot, height in ((6.5, 0, 1.4), (4, 1.4, 0.75), (2.25, 2.15, 1.5)):
        front.at(0, -0.3, y=LOW + foot).draw("tier", box(width, height, 0.6, shade(wall, 0.1), ink=0.03))
    tubes = [
        line([(side * x, 1.5), (side * x, y)], 0.09, "#7dfbe4", True)
        for side in (-1, 1)
        for x, y in ((1.75, 2), (1.4, 2), (1.02, 3.5))
    ]
    shopfront.emblem(front.at(0, 0.05, y=LOW), join([*tubes, _reel().placed((0, 2.55, 0), scale=0.85)]))
    front.at(0, -0.3, y=7.6).draw("spire", wire([(0, 0, 0), (0, 1.3, 0)], 0.04))
    shopfront.name(front.at(-0.25, 0.14, y=3.85), "CINEMA", 5.6, 1.4, NEON_PINK)
    top.at(2.1, -0.5, y=0.06, scale=1.35).draw("reel", flat(_reel()))
    houses.vent(top.at(-2.6, -1))


def build(world: Site) -> None:
    for shop in (_bakery, _chemist, _cinema):
        shop(world)
