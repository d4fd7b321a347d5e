"""The suspension bridge that ended the evacuation. It runs from its site towards -Z."""

import numpy as np

from art.highway.chassis import CARS, COACH
from art.highway.colours import ASPHALT, CONCRETE, CREAM, DEEP, MUSTARD, PAINTWORK
from art.highway.kit import cars
from art.highway.kit.shapes import bar, block, outlined, paving
from art.modelling.mesh import Mesh, euler, join, tube, wire
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import fan, sagging
from art.scenery.plan import Site

HALF, HEIGHT, STEELWORK = 7.6, 19.0, "#f0682c"


def _tower() -> Mesh:
    storey = outlined("girder", 3.8, 1.5, 1.5, STEELWORK, 3.8).placed((0, -0.75, 0)).placed(turn=euler(roll=90))
    legs = [storey.placed((x, 1.9 + 3.8 * i, 0)) for x in (-HALF, HALF) for i in range(5)]
    feet = [block("slab", 2.8, 2.4, 2.8, CONCRETE).placed((x, 0, 0)) for x in (-HALF, HALF)]
    beams = [outlined("girder", 2 * HALF, 1.2, 1.1, STEELWORK, 2.5).placed((0, y, 0)) for y in (9.4, HEIGHT - 1.6)]
    return join([*legs, *feet, *beams])


def _main_cable(start: tuple[float, float, float], end: tuple[float, float, float], sag: float) -> Mesh:
    """Its hangers have all snapped."""
    line = sagging(start, end, sag, 11)
    hangers = [
        wire([p, p - (0.3 * np.sin(i * 2), min(p[1], 3 + 3 * (i % 3)), 0)], 0.03) for i, p in enumerate(line[1:-1])
    ]
    return join([tube(line, 0.16, 4).having(colour=STEELWORK).inked(0.03), *hangers])


def _span(length: float) -> Mesh:
    """A slab from the origin towards -Z, torn off at its far end."""
    width = 2 * HALF - 2.4
    slab = join(
        [
            paving("asphalt", width, length, 6),
            block("girder", width + 0.4, 0.9, length, STEELWORK).placed((0, -0.92, 0)),
        ]
    )
    xs = np.linspace(-width / 2, width / 2, 9)
    teeth = [
        [(a, 0, -length), (b, 0, -length), (a + 0.5, 0, -length - 0.7 - (i * 7 % 5) * 0.45)]
        for i, (a, b) in enumerate(zip(xs, xs[1:]))
    ]
    torn = [join([fan(tooth).having(colour=ASPHALT), wire(tooth[1:], 0.04), wire(tooth[::2], 0.04)]) for tooth in teeth]
    rods = [wire([(x, 0, -length), (x + 0.2, 0.3, -length - 2), (x + 0.7, 1, -length - 2.8)], 0.03) for x in xs[::2]]
    dashes = [bar((0, 0, -z), (0, 0, -z - 2), 0.09, MUSTARD) for z in np.arange(1, length - 2, 4)]
    return join([slab.placed((0, 0, -length / 2)), *torn, *rods, *dashes])


def bridge(site: Site) -> None:
    """The near span has reared up like a drawbridge, and the far tower leans."""
    tower = site.at(0, -8)
    tower.draw("tower", _tower())
    site.at(5, -62, 8, -1).draw("tower", _tower(), roll=-13)
    tower.at(0, 0.6, y=9.2).draw("name", signs.board("LAST HOPE BRIDGE", 10.5, 1.5, DEEP, CREAM, True))
    for side in (-1, 1):
        top = (side * HALF, HEIGHT, -8)
        site.draw("cable", _main_cable((side * 12.5, 0, 15), top, 2.2))
        site.draw("cable", _main_cable(top, (side * HALF + 9, HEIGHT - 1 - side * 1.7, -62), 9))
        tower.at(side * HALF).wall(2.8, 2.8, 2.4)
        site.at(side * 12.5, 15).draw("anchor", block("slab", 1.6, 1.4, 2.4, CONCRETE))
        site.at(side * 12.5, 15).wall(1.6, 2.4, 1.4)
    tilt = 19
    site.draw("span", _span(14), pitch=tilt, roll=3)
    site.at(0, -7).wall(2 * HALF - 2, 14, 2.2)
    for i, (x, along, v) in enumerate(
        ((-3.6, 4, CARS[1]), (3.7, 3.2, CARS[3]), (1.4, 9, CARS[2]), (-3.4, 11.5, COACH))
    ):
        place = site.at(x, -along * np.cos(np.radians(tilt)), 0, along * np.sin(np.radians(tilt)) + x * 0.052)
        cars.body(place, v, PAINTWORK[i], tilt, 3)
    light.fire(site.at(4.4, -11, y=3.9), 3)
    light.smoke(site.at(4.4, -11.5, y=4.6, scale=1.3), lean=-3)
