"""Doorways, over which the level hangs a `door` or a `steel-door`, and hatches overhead."""

from functools import cache

from art.highway.colours import CREAM, DEEP, GALVANISED, IRON
from art.highway.kit.shapes import block, picture
from art.modelling.mesh import Mesh, euler, join, wire
from art.modelling.palette import INK
from art.scenery.kit import signs
from art.scenery.kit.shapes import DARK, flat, glowing, ledge, plate, room
from art.scenery.plan import Site

WIDTH, HEIGHT = 1.2, 2.2  # as the things are
CUBICLE, EAVES = 1.8, 2.5


@cache
def architrave(colour: str, depth: float = 0.3) -> Mesh:
    jambs = [ledge(0.14, HEIGHT, depth, colour).placed((side * (WIDTH / 2 + 0.07), 0, 0)) for side in (-1, 1)]
    return join([*jambs, ledge(WIDTH + 0.28, 0.14, depth, colour).placed((0, HEIGHT, 0))])


@cache
def gloom(width: float, height: float, depth: float) -> Mesh:
    """An unlit hollow behind z = 0."""
    return glowing(room(width, height, depth)).having(colour=DARK)


@cache
def _cubicle(colour: str) -> Mesh:
    cheek = (CUBICLE - WIDTH) / 2
    parts = [
        *(block("ribs", 0.08, EAVES, CUBICLE, colour).placed((s * 0.86, 0, -CUBICLE / 2)) for s in (-1, 1)),
        *(block("ribs", cheek, EAVES, 0.08, colour).placed((s * (WIDTH + cheek) / 2, 0, -0.04)) for s in (-1, 1)),
        block("ribs", CUBICLE, EAVES, 0.08, colour).placed((0, 0, 0.04 - CUBICLE)),
        ledge(CUBICLE + 0.2, EAVES - HEIGHT + 0.1, CUBICLE + 0.2, CREAM).placed((0, HEIGHT, -CUBICLE / 2)),
        gloom(CUBICLE - 0.2, HEIGHT - 0.02, CUBICLE - 0.2).placed((0, 0, -0.08)),
        architrave(CREAM, 0.16),
    ]
    return join(parts)


def cubicle(front: Site, name: str, colour: str, label: str) -> None:
    """A hut for one. The site is on its threshold."""
    front.draw("cubicle", _cubicle(colour))
    front.at(0, 0.1, y=HEIGHT + 0.06).draw("label", signs.board(label, 1.5, 0.36, DEEP, CREAM, True))
    for side in (-1, 1):
        front.at(side * 0.86, -CUBICLE / 2).wall(0.08, CUBICLE, EAVES)
    front.at(0, 0.04 - CUBICLE).wall(CUBICLE, 0.08, EAVES)
    front.at(0, -1).door(name, 1.7, way="dash")


@cache
def _trap() -> Mesh:
    hole = signs.coats(plate(1.1, 1.1, GALVANISED), plate(0.94, 0.94, INK, glow=True).placed((0, 0.08, 0)))
    lid = picture("grille", 0.9, 0.6).two_sided().placed((0, -0.58, -0.62), euler(14))
    cable = wire([(0.3, 0, 0), (0.36, -0.3, 0.1), (0.25, -0.5, 0.16)], 0.012).having(colour=IRON)
    return join([flat(hole).placed((0, 0, 0.55)).placed(turn=euler(roll=180)), lid, cable])


def trap(site: Site, name: str, ceiling: float) -> None:
    """A hatch that hangs open, out of which they drop on to the site."""
    site.at(y=ceiling).draw("trap", _trap())
    site.entrance(name, "above")
