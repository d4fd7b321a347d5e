"""What stands on and round the hospital's roof: the helipad, its wreck, and the towers beyond."""

import numpy as np

from art.modelling.mesh import Mesh, box, euler, join, lathe, tube, wire
from art.modelling.palette import BONE, INK, RED, SODIUM, shade
from art.scenery.cells import CELLS
from art.scenery.kit import litter, signs
from art.scenery.kit.shapes import DARK, IRON, NEON_LIME, STEEL, fan, flat, flickering, glowing, ledge, plate, pole
from art.scenery.paint.colours import GLASS, WARNING
from art.scenery.plan import Site

ORANGE = "#f08a2c"


def helipad(site: Site, radius: float) -> None:
    turns = np.linspace(0, 2 * np.pi, 33)
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    rims = [signs.stroke(circle * r, width, c) for r, width, c in ((radius, 0.3, BONE), (radius - 0.9, 0.45, WARNING))]
    letter = signs.text("H", 2.6, 4.2, BONE, weight=0.16).placed((0, -2.4, 0))
    site.at(y=litter.PAINT * 2).draw("helipad", flat(join([*rims, letter])))
    stud = lathe([(0, 0.12), (0.09, 0.09), (0.13, 0)], 6, CELLS["glow"]).having(colour=NEON_LIME).inked(0.012)
    for x, z in circle[:-1:2] * (radius + 0.4):
        site.at(x, z).draw("landing light", flickering(stud, 0.3) if x > 3 else stud)


def _helicopter() -> Mesh:
    """Nose towards +X."""
    along = euler(roll=-90)
    hull = [(-2.4, 0.4), (-1.4, 1.1), (0.6, 1.25), (1.7, 0.9), (2.3, 0)]
    cabin = join(
        [
            lathe([(-2.4, 0), *hull[:3]], 10).having(colour=ORANGE),
            lathe([*hull[2:]], 10).having(colour="#3f6f8a"),
            lathe(hull, 10).hull(0.03),
        ]
    )
    ribs = [wire([(x, r * np.cos(a), r * np.sin(a)) for x, r in hull[2:]], 0.03) for a in (0.6, 1.26, 1.9)]
    boom = tube([(-2.2, 0.1, 0), (-6.6, 0.5, 0)], (0.45, 0.17), 6).having(colour=BONE).inked(0.025)
    fin = [(-5.8, 0.45, 0.2), (-6.6, 2, 0.2), (-7.1, 2, 0.2), (-6.8, -0.3, 0.2)]
    tail_rotor = [
        wire([(-6.7 - x, 1.1 - y, 0.3), (-6.7 + x, 1.1 + y, 0.3)], 0.05) for x, y in ((0.8, 0.3), (-0.3, 0.8))
    ]
    blades = [
        wire([(0, 2, 0), (x * 0.55, 2.15, z / 2), (x, y, z)], 0.08) for x, y, z in ((3.4, 3.6, 1), (-4.6, 2.8, 0))
    ]
    skids = [wire([(-1.6, -1.55, z), (1.6, -1.55, z), (2, -1.3, z)], 0.06) for z in (-0.9, 0.9)]
    struts = [wire([(x, -1, z * 0.6), (x, -1.55, z)], 0.05) for x in (-0.9, 0.8) for z in (-0.9, 0.9)]
    hatch = signs.coats(plate(1.2, 1, GLASS), signs.frame(1.2, 1, 0, 0.07, INK)).placed((-0.2, -0.25, 1.22))
    return join(
        [
            cabin.placed(turn=along),
            box(1.9, 0.55, 0.9, BONE, CELLS["vent"], ink=0.02).placed((-0.4, 1.05, 0)),
            wire([(0, 1.5, 0), (0, 2.05, 0)], 0.12),
            fan(fin).having(colour=ORANGE).two_sided(),
            *(wire(pair, 0.025) for pair in zip(fin, fin[1:] + fin[:1])),
            signs.text("RESCUE", 2.3, 0.3, INK).placed((-3.7, 0.08, 0.46), euler(roll=-5)),
            boom,
            hatch,
            *ribs,
            *tail_rotor,
            *blades,
            *skids,
            *struts,
        ]
    )


def helicopter(site: Site) -> None:
    """It has come down on its nose, which is towards +X."""
    site.at(y=1.75).draw("helicopter", _helicopter(), roll=-38)
    site.wall(3.6, 2.4, 2.4)


def windsock(site: Site) -> None:
    spine = [(0, 4.3, 0), (0.5, 4.27, 0), (1, 4.15, 0), (1.4, 3.9, 0), (1.7, 3.55, 0)]
    hoops = [
        tube(spine[i : i + 2], (0.3 - 0.05 * i, 0.25 - 0.05 * i), 6).having(colour=BONE if i % 2 else ORANGE)
        for i in range(4)
    ]
    site.draw("windsock", join([pole(4.6, 0.04, STEEL), join(hoops).inked(0.015)]))
    site.prop(0.12, 0.12, 4.6)


def chiller(site: Site) -> None:
    fans = [box(1.2, 1.1, 1.1, "#a9b4c4", CELLS["vent"], ink=0.012).placed((x, 0.2, 0)) for x in (-0.62, 0.62)]
    site.draw("chiller", join([ledge(2.6, 0.2, 1.2, IRON), *fans]))
    site.wall(2.5, 1.1, 1.3)


def tower(site: Site, width: float, height: float, colour: str) -> None:
    """A far block of offices, stepped back at the top. Only its windows are more than a silhouette."""
    rng = site.dice()
    tiers = ((1, 0, height), (0.7, height, 3.2), (0.35, height + 3.2, 2.6))
    pieces = [box(width * w, h, width * w, colour, ink=0.04).placed((0, y, 0)) for w, y, h in tiers]
    for yaw in (-90, 0, 90):
        for y in np.arange(height - 2.8, 6, -2.8):
            for x in np.linspace(-1, 1, round(width / 2.2)) * (width / 2 - 1.3):
                lit = rng.random() < 0.3
                pane = plate(1.1, 1.6, rng.choice((SODIUM, "#ffe2a0")) if lit else shade(DARK, 0.5), lit)
                pieces.append(pane.placed((x, y, width / 2 + 0.12)).placed(turn=euler(yaw=yaw)))
    beacon = flickering(glowing(box(0.5, 0.5, 0.5, RED, ink=0)), rng.random()).placed((0, height + 10, 0))
    site.draw("tower", join([*pieces, wire([(0, height + 5, 0), (0, height + 10, 0)], 0.08), beacon]))
