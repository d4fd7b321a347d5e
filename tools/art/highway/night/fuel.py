"""The fuel shop, its pumps, and the sign that names the whole stop."""

import numpy as np

from art.highway.colours import CREAM, IRON, MAGENTA, MUSTARD, ORANGE, TEAL
from art.highway.kit import signage
from art.highway.kit.shapes import block, lattice, panels
from art.highway.night import parts
from art.highway.night.rules import PUMPS
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, join, wire
from art.modelling.palette import INK
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import NEON_PINK, fan, glowing, ledge, plate
from art.scenery.plan import Site

BOARD = "-4.3,.3 3.9,-.1 4.7,4.2 -3.9,3.7"


def _pump() -> Mesh:
    dial = signs.coats(plate(0.5, 0.46, INK), plate(0.42, 0.38, CREAM, True).placed((0, 0.04, 0)))
    hose = wire([(0.3, 1.2, 0.1), (0.5, 0.8, 0.1), (0.44, 0.35, 0.1), (0.3, 0.6, 0.1)], 0.025)
    return join([block("girder", 0.62, 1.5, 0.5, ORANGE), dial.placed((0, 0.9, 0.25)), hose])


def _shape(outline: np.ndarray, colour: str) -> Mesh:
    return glowing(fan(np.pad(outline, ((0, 0), (0, 1))))).having(colour=colour)


def _pylon_sign(site: Site) -> None:
    """A leaning board, ringed with bulbs, under a star."""
    corners = parse(BOARD)
    rim = np.vstack([corners, corners[:1]])
    turns, reach = np.linspace(0, 2 * np.pi, 17), np.resize((1.2, 0.35, 0.75, 0.35), 17)
    star = np.vstack([(0, 0), np.column_stack([np.cos(turns), np.sin(turns)]) * reach[:, None]])
    board = signs.coats(
        _shape(corners, "#2c1444"),
        signs.stroke(rim, 0.62, INK),
        signs.stroke(rim, 0.42, MAGENTA, True),
        signage.bulbs(rim, 37),
        _shape(star + (4.5, 4.2), MUSTARD),
        gap=0.04,
    )
    legs = [lattice((x - 0.3, 0, -0.2), (x - 0.3, 8.4, -0.2), (0.6, 0, 0), 8, 0.1, IRON) for x in (-2.6, 2.4)]
    site.draw("pylon sign", join([board.placed((0, 8.2, 0)), *legs]))
    last = signs.text("LAST", 4.2, 1.05, NEON_PINK, True, 0.22, 0.3).placed((-0.2, 2.2, 0))
    chance = signs.text("CHANCE", 6.5, 1.05, CREAM, True, 0.26).placed((0.05, 0.75, 0))
    signs.hang(site.at(0, 0.25, y=8.2), join([last, chance]), roll=1)


def lay(world: Site) -> None:
    front = world.at(-9.5, -30)
    walls = block("slab", 9, 2.8, 5, CREAM, cuts=2).placed((0, 0, -2.5))
    front.draw("fuel shop", join([walls, panels("chequer", 9, 0.7, 1.5).placed((0, 0, 0.02))]))
    front.at(0, -2.4, y=2.75).draw("canopy", block("ribs", 9.3, 0.55, 5.4, MUSTARD))
    front.at(0, 0.32, y=2.75).draw(
        "band", join([ledge(9.4, 0.3, 0.06, TEAL), plate(9.3, 0.08, CREAM, True).placed((0, 0.11, 0.05))])
    )
    parts.doorway(front.at(1.5), "diner door", 1.15)
    for x, staff in ((-0.4, "collector"), (3.1, "customer"), (-3.2, "cook")):
        parts.window(front.at(x, y=1), staff, 1.3)
    parts.roof_sign(front.at(1.3, -0.2, y=3.5), "FUEL", 4.4, 1.45, MUSTARD, 0.3)
    parts.cooler(front.at(-2.6, -3, y=3.3))
    front.at(4.2, -0.3, y=3.8).perch()
    for x, z in PUMPS:
        world.at(x, z).draw("pump", _pump())
    _pylon_sign(world.at(-12.2, -46, 10))
    light.street_lamp(world.at(-6.5, -34.6, 90, scale=0.9))
