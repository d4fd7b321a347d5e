"""The blocks round the square, and the railway behind them. They are dim, so that the held shops stand out."""

from itertools import pairwise

from art.city.kit import buildings
from art.city.kit.buildings import MAUVE, OCHRE, SLATE, TEAL
from art.city.night import houses
from art.city.night.bounds import Area
from art.city.night.houses import LOW, TALL
from art.modelling.mesh import box, join
from art.modelling.palette import BONE, INK
from art.scenery.cells import CELLS
from art.scenery.kit import signs
from art.scenery.kit.flats import slab
from art.scenery.kit.shapes import flat, ledge, picture
from art.scenery.plan import Site

WALLS = (MAUVE, SLATE, TEAL)
FELT, TILES = ("#514d7a", "#465a7c", "#5d4a74"), ("#7a5278", "#4d6488")


def _house(world: Site, area: Area, height: float, wall: str = "", cuts: int = 1) -> None:
    rng = area.middle(world).dice()
    houses.shell(world, area, height, wall or rng.choice(WALLS), cuts)
    if area.width == 8 and not wall and rng.random() < 0.4:
        houses.pitched_roof(world, area, height, rng.choice(TILES))
        return
    top = houses.flat_roof(world, area, height, rng.choice(FELT))
    corners = [top.at(x * area.width / 5, z * area.depth / 5) for x in (-1, 1) for z in (-1, 1)]
    first, second = rng.sample(corners, 2)
    houses.skylight(first, rng.choice(("dark", "blind", "smashed")))
    rng.choice((houses.vent, houses.chimney, houses.hatch))(second)


def _plot(side: int, inner: float, outer: float, far: float, near: float) -> Area:
    return Area(min(side * inner, side * outer), max(side * inner, side * outer), far, near)


def _flank(world: Site, side: int) -> None:
    for row, (far, near) in enumerate(pairwise((-20, -13, -6, 1, 8, 15))):
        if row or side > 0:  # the bakery has the other
            _house(world, _plot(side, 10, 18, far, near), TALL, (TEAL, SLATE, MAUVE)[(row + (side < 0)) % 3], 4)
        for inner in (18, 26):
            _house(
                world, _plot(side, inner, inner + 8, far, near), TALL if row and (row + inner // 8) % 3 == 2 else LOW
            )
    for row, (far, near) in enumerate(pairwise(range(-41, 16, 7))):
        for inner in (40, 48, 56):
            _house(world, _plot(side, inner, inner + 8, far + 2, near + 2), LOW if (row + inner // 8) % 3 else TALL)
    for far in (-4, 0):
        _house(world, _plot(side, 4, 10, far, far + 4), LOW, OCHRE)
    _house(world, _plot(side, 30, 34, -29, -20), LOW)
    _house(world, _plot(side, 16, 26, -39, -34), LOW)
    _house(world, _plot(side, 26, 34, -39, -34), LOW)
    for inner, outer in pairwise((12, 18, 26, 34)):
        _house(world, _plot(side, inner, outer, -34, -29), LOW, MAUVE if inner == 12 else "", 4 if inner == 12 else 1)


def _behind(world: Site) -> None:
    for area in (Area(-10, -4, 4, 8), Area(-4, 4, 3, 8), Area(4, 10, 4, 8), Area(-10, 0, 8, 15), Area(0, 10, 8, 15)):
        _house(world, area, LOW, OCHRE)


def _railway(world: Site) -> None:
    sleepers = [slab(0.375, 2.25, "#2e2a48").placed((x - 7.5, 0.03, 0)) for x in range(16)]
    rails = [slab(16, 0.125, "#9a9cc0").placed((0, 0.06, z)) for z in (-0.75, 0.75)]
    for x in range(-64, 65, 16):
        for z in (-42.5, -46.5):
            world.at(x, z).draw("track", join([*sleepers, *rails]))
    for x, z, colour in (
        (-31, -42.5, TEAL),
        (-22, -42.5, OCHRE),
        (-13, -42.5, MAUVE),
        (22, -46.5, OCHRE),
        (31, -46.5, TEAL),
    ):
        world.at(x, z, y=0.4).draw("wagon", box(8.5, 2.4, 2.5, colour, CELLS["dumpster"], ink=0.04))
    panel = join(
        [picture("brick", 2, 1.25, 2).having(colour=MAUVE), ledge(2, 0.25, 0.625, SLATE).placed((0, 1.25, -0.25))]
    )
    for x in range(-15, 16, 2):
        world.at(x, -39).draw("lane wall", panel)


def build(world: Site) -> None:
    for side in (-1, 1):
        _flank(world, side)
    _behind(world)
    _railway(world)
    buildings.water_tower(world.at(-14.6, -32, y=4.2, scale=0.8))
    for x, z, y, words in ((-14, -9.5, TALL, "SOS"), (14, -2.5, TALL, "HELP")):
        plea = signs.coats(
            signs.text(words, 4, 1, INK, wobble=0.45), signs.text(words, 4, 1, BONE, weight=0.16, wobble=0.45)
        )
        world.at(x, z + 0.5, 8, y + 0.3).draw("plea", flat(plea))
