"""The railcar diner, which straddles the channel."""

import numpy as np

from art.highway.colours import CHROME, CREAM, MAGENTA, MINT, PINK
from art.highway.kit.shapes import block, panels
from art.highway.night import parts
from art.modelling.mesh import Mesh, join, lathe, sheet, tube, wire
from art.scenery.kit.shapes import NEON_TEAL, disc, fan, flat, ledge, plate
from art.scenery.plan import Site

LENGTH, DEPTH = 9.0, 5.0
ARCH = ((2.8, 0.15), (3.2, -0.1), (3.5, -1.1), (3.5, 1.1 - DEPTH), (3.2, 0.1 - DEPTH), (2.8, -0.15 - DEPTH))


def _roof() -> Mesh:
    xs = np.linspace(-LENGTH / 2, LENGTH / 2, 10)
    stripes = [
        sheet([[(x, y, z) for x in pair] for y, z in ARCH]).having(colour=(MAGENTA, CREAM)[i % 2])
        for i, pair in enumerate(zip(xs, xs[1:]))
    ]
    gables = [fan([(x, y, z) for y, z in ARCH]).having(colour=CHROME).two_sided() for x in xs[[0, -1]]]
    return join([*stripes, *gables, *(wire([(x, y, z) for y, z in ARCH], 0.03) for x in xs[[0, -1]])])


def _cup() -> Mesh:
    bowl = lathe([(0, 0.5), (0.1, 1.35), (0.16, 0.55), (0.6, 0.9), (1.3, 1.02)], 12).having(colour=CREAM).inked(0.03)
    handle = tube([(0.95, 1.1, 0), (1.5, 1.1, 0), (1.45, 0.65, 0), (0.8, 0.45, 0)], 0.1, 4).having(colour=PINK)
    return join([bowl, handle.inked(0.03), flat(disc(0.98, "#3c1c18")).placed((0, 1.2, 0))])


def lay(world: Site) -> None:
    front = world.at(12, -16.5, 270)
    body = [
        block("ribs", LENGTH, 2.8, DEPTH, MINT, cuts=2).placed((0, 0, -DEPTH / 2)),
        panels("chequer", LENGTH, 0.95, 1.6).placed((0, 0, 0.02)),
        ledge(LENGTH + 0.2, 0.26, 0.3, MAGENTA).placed((0, 2.58, 0.03)),
        plate(LENGTH, 0.07, NEON_TEAL, True).placed((0, 2.68, 0.2)),
        _roof(),
    ]
    front.draw("diner", join(body))
    parts.doorway(front.at(-3.5), "diner door", 1.15)
    for x, staff in ((-1.7, "waitress"), (0, "cook"), (1.7, "customer"), (3.4, "collector")):
        parts.window(front.at(x, y=1.05), staff)
    parts.roof_sign(world.at(12.75, -20.3, -26, 3.75), "DINER", 2.8, 1.15, NEON_TEAL, 0.6)
    world.at(14.6, -15, -30, 3.5).draw("cup", _cup())
