"""One side of the fork: a railcar diner whose customers leave by the windows, and the motel next door."""

import numpy as np

from art.highway.chassis import BUBBLE, PICKUP
from art.highway.colours import CHROME, CREAM, DEEP, IRON, MAGENTA, MINT, MUSTARD, ORANGE, PINK, TEAL
from art.highway.kit import belongings, cars, desert, hatches, signage
from art.highway.kit.shapes import outlined, paving, picture
from art.highway.stands.diner_room import DEPTH, WIDTH, diner_room
from art.modelling.mesh import Mesh, euler, join, lathe, sheet, tube, wire
from art.modelling.palette import INK
from art.scenery.kit import glazing, light, litter, signs
from art.scenery.kit.shapes import NEON_PINK, NEON_TEAL, fan, ledge, pole
from art.scenery.kit.shapes import picture as base_picture
from art.scenery.plan import Site


def _doughnut() -> Mesh:
    """Someone has taken a bite."""
    turns = np.linspace(1.15, 6.75, 14)
    path = np.column_stack([np.cos(turns), np.sin(turns), np.zeros(14)]) * 0.95
    radii = np.pad(np.full(12, 0.48), 1, constant_values=0.1)
    dough = tube(path, radii, 7).having(colour="#f0b060").inked(0.03)
    icing = tube(path + (0, 0, 0.16), radii * 0.86, 7).having(colour=PINK)
    sprinkles = [
        ledge(0.22, 0.08, 0.04, (MINT, CREAM, MUSTARD)[i % 3]).placed(
            p * (0.9 + 0.2 * (i % 2)) + (0, 0, 0.56), euler(roll=i * 67)
        )
        for i, p in enumerate(path[1:-1])
    ]
    return join([dough, icing, *sprinkles])


def _railcar(front: Site) -> None:
    arch = ((2.7, 0.25), (3.05, 0.1), (3.35, -0.9), (3.35, 0.9 - DEPTH), (3.05, -DEPTH), (2.7, -DEPTH))
    roof = sheet([[(x, y, z) for x in (-WIDTH / 2 - 0.2, WIDTH / 2 + 0.2)] for y, z in arch]).having(colour=CHROME)
    gable = fan([(WIDTH / 2, y, z) for y, z in arch[::-1]]).having(colour=CHROME).two_sided()
    seams = [wire([(x, y, z) for y, z in arch[:3]], 0.014) for x in np.linspace(-5, 5, 9)]
    parts = [
        ledge(WIDTH + 0.5, 0.2, 0.5, MAGENTA).placed((0, 2.55, 0.1)),
        roof.inked(0.03),
        gable,
        gable.placed((-WIDTH, 0, 0)),
        *seams,
    ]
    front.draw("diner", join(parts))
    diner_room(front)
    hatches.hatch(front.at(-3.7), "cook", MUSTARD)
    hatches.hatch(front.at(-1.7), "customer", "#ffd9a0", "diner-left-window")
    hatches.hatch(front.at(1.7), "waitress", MUSTARD, "diner-right-window")
    hatches.hatch(front.at(3.7), "collector", "#ffd9a0")
    signs.hang(front.at(-1.1, -0.3, y=3.25), signs.neon_board("LAST BITE", 6, 1.3, NEON_TEAL, "BIT"), roll=2)
    front.at(3.4, -0.9, y=4.5, scale=0.9).draw("doughnut", _doughnut())
    front.at(0, 1.6).pool(4.6)


def _motel(front: Site) -> None:
    """Four rooms along X."""
    parts = [outlined("slab", 12, 2.9, 4, PINK).placed((0, 0, -2)), ledge(12.6, 0.3, 5, TEAL).placed((0, 2.9, -1.7))]
    for i, x in enumerate((-4.5, -1.5, 1.5, 4.5)):
        parts.append(picture("motel door", 1, 2.1).placed((x - 0.7, 0, 0.03)))
        glazing.sash(front.at(x + 0.65, y=0.95), ("lit", "blind")[i % 2], 1.05, 1.25)
    front.draw("motel", join(parts))
    front.at(0, -2).wall(12, 4, 3.2)


def _motel_sign(site: Site) -> None:
    arrow = np.array([(-1.9, 6.6), (2, 6.9), (2.3, 4.2), (1.2, 3.3)])
    shaft = signs.coats(
        signs.stroke(arrow, 0.52, INK), signs.stroke(arrow, 0.38, ORANGE, True), signage.bulbs(arrow, 16)
    )
    head = fan([(0.45, 2.65, 0.07), (1.75, 2.9, 0.07), (0.85, 3.9, 0.07)]).having(colour=ORANGE)
    posts = [pole(6.5, 0.1, IRON).placed((x, 0, -0.15)) for x in (-1.2, 0)]
    site.draw("motel sign", join([shaft, head, *posts]))
    signs.hang(site.at(-0.2, y=4.95), signs.neon_board("MOTEL", 3.9, 1.3, NEON_PINK, "O"), roll=4)
    signs.hang(site.at(-0.5, y=3.9), signs.board("LATE|CHECK OUT", 2.5, 0.95, CREAM, DEEP, True))
    site.at(-0.6).prop(1.4, 0.3, 2)


def diner(eye: Site) -> None:
    eye.at(0, -8, y=-0.01).draw("apron", paving("asphalt", 24, 24, 6, 6))
    _railcar(eye.at(-1.2, -11.2))
    eye.at(-4.2, -16.3, 270).door("diner-bins", 2.8)
    eye.at(1.8, -16.3, 90).door("diner-kitchen", 2.8)
    _motel(eye.at(10.2, -17.6, -52))
    eye.at(-1, -20.4, 90).door("diner-motel", 5.6)
    _motel_sign(eye.at(8.2, -14.2, -18, scale=0.86))
    desert.thicket(eye.at(9.4, -11.4, -80), "diner-thicket")
    cars.laden(eye.at(7.2, -7.4, -66), PICKUP, MUSTARD, 2)
    cars.park(eye.at(-9.6, -10.4, 30), BUBBLE, TEAL)
    belongings.bench(eye.at(-4.6, -6.6, 25), MAGENTA)
    belongings.pothole(eye.at(1.5, -6.2, -14), "diner-pit")
    desert.cactus(eye.at(-12.8, -16, 20, scale=1.3))
    light.brazier(eye.at(-9.3, -14.4))
    cup = lathe([(0, 0.04), (0.12, 0.06)], 6).having(colour=CREAM).inked()
    eye.at(-4.1, -6.8, y=0.75).draw("cup", cup)
    eye.at(-6.02, -12.6, -90, 1).draw("missing", base_picture("missing", 0.7, 1))
    litter.scrawl(eye.at(-0.6, -5.2, 3), "EAT HERE", 2.2, CREAM)
    belongings.strewn(eye.at(0, -7.6), 11, 6)
