"""The petrol station: its canopy, pumps, sign and shop, and the fence and billboard behind."""

import random
from functools import cache

import numpy as np

from art.city.kit.buildings import GROUND_FLOOR, hall
from art.modelling.mesh import Mesh, box, euler, join, wire
from art.modelling.palette import BONE, INK, SODIUM
from art.scenery.cells import CELLS
from art.scenery.kit import glazing, light, signs
from art.scenery.kit.shapes import (
    IRON,
    LAMPLIGHT,
    NEON_TEAL,
    STEEL,
    disc,
    fan,
    flickering,
    ledge,
    picture,
    piece_of,
    plate,
    pole,
)
from art.scenery.kit.vehicles import wheel
from art.scenery.plan import Site

ORANGE, CANOPY_HEIGHT = "#ff8f2a", 4.7


@cache
def _pump() -> Mesh:
    hose = wire([(0.42, 1.35, 0.1), (0.55, 0.9, 0.2), (0.56, 0.4, 0.28), (0.46, 0.55, 0.3), (0.43, 1, 0.2)], 0.022)
    body = box(0.82, 1.6, 0.55, "#ffffff", CELLS["pump"], ink=0.012)
    return join([body, hose, ledge(0.92, 0.12, 0.65, IRON).placed((0, 1.6, 0))])


def island(site: Site) -> None:
    """Two pumps and one of the canopy's legs."""
    site.draw("island", ledge(3.3, 0.05, 1.1, "#b4b4cf"))
    site.draw("canopy leg", box(0.44, CANOPY_HEIGHT, 0.44, "#4a5a80", ink=0.014))
    site.draw("canopy foot", box(0.5, 0.9, 0.5, "#ffffff", CELLS["hazard"], ink=0.01))
    site.wall(0.46, 0.46, CANOPY_HEIGHT)
    for x in (-0.95, 0.95):
        site.at(x).draw("pump", _pump())
        site.at(x).wall(0.84, 0.56, 1.72)


def canopy(site: Site, width: float, depth: float) -> None:
    faces = []
    for yaw, across, out in ((0, width, depth), (90, depth, width), (180, width, depth), (270, depth, width)):
        bands = [plate(across, 0.17, colour, True).placed((0, y, 0)) for y, colour in ((0.06, ORANGE), (1.07, ORANGE))]
        faces.append(signs.coats(join(bands)).placed((0, 0, out / 2)).placed(turn=euler(yaw=yaw)))
    roof = site.at(y=CANOPY_HEIGHT)
    roof.draw("canopy", join([box(width, 1.3, depth, "#38345a", ink=0.025), *faces]))
    signs.hang(roof.at(2.7, depth / 2 + 0.02, y=0.39), signs.neon("LAST STOP", 7.2, 0.52, NEON_TEAL, "S"))
    panel = box(1.5, 0.26, 0.8, LAMPLIGHT, CELLS["glow"]).placed((0, -0.27, 0))
    for x in np.array((-0.34, 0, 0.34)) * width:
        light.lamp(roof.at(x, depth * 0.28), join([panel, light.beam(2.6, 0.5, 1.6, SODIUM, 0.5)]))
        light.lamp(roof.at(x, -depth * 0.25), flickering(panel, 0.43) if x > 0 else panel)
        site.at(x, depth * 0.25).pool(5)


def pylon(site: Site) -> None:
    """The tall sign."""
    roundel = signs.coats(disc(1.95, INK, 20), disc(1.8, ORANGE, 20), disc(1.62, signs.NEON_BACK, 20))
    arrow = np.array([(1.7, 0.55), (1.2, 0), (-1.7, 0)]), np.array([(-1.2, 0.4), (-1.75, 0), (-1.2, -0.4)])
    notice = signs.board("NO FUEL|NO HOPE", 2.7, 1.3, BONE, INK, True)
    site.draw("pylon", box(0.4, 6, 0.4, IRON, ink=0.02))
    signs.hang(site.at(0, 0.25, y=7.1), join([roundel, signs.neon("GAS", 2.4, 1.15, SODIUM).placed((0, -0.58, 0.06))]))
    signs.hang(
        site.at(0, 0.35, y=4.85), flickering(join([signs.stroke(line, 0.16, NEON_TEAL, True) for line in arrow]), 0.8)
    )
    signs.hang(site.at(0, 0.25, y=3.05), notice, roll=-4)
    site.wall(0.42, 0.42, 6)


def _shards(width: float, height: float) -> Mesh:
    """What is left of the glass round a doorway."""
    rng = random.Random(4)
    teeth = [
        [(x + 0.45, height, 0), (x, height, 0), (x + rng.uniform(0, 0.4), height - rng.uniform(0.2, 0.75), 0)]
        for x in np.linspace(-width / 2, width / 2 - 0.45, 8)
    ]
    return join(
        [
            join([fan(tooth).having(colour="#8fd0dc"), wire(tooth[1:], 0.008), wire(tooth[::2], 0.008)])
            for tooth in teeth
        ]
    )


def shop(site: Site) -> None:
    """14.4 m wide, with its doors smashed out to the right of centre."""
    hall(site, (14.4, 8, GROUND_FLOOR + 0.5), "#d8a8a0", 3.3, 4)
    site.at(0, -3.9, y=GROUND_FLOOR).draw("shop roof", box(14.9, 0.5, 8.6, "#38345a", ink=0.025))
    site.at(0, 0.42, y=GROUND_FLOOR + 0.17).draw("neon strip", plate(14.9, 0.16, ORANGE, True))
    for x, name in ((-5, "shelves"), (-0.9, "lit")):
        glazing.display(site.at(x, y=0.5), name, 4, 2.3, "#ffc76a")
        site.at(x, y=0.36).draw("sill", ledge(4.1, 0.14, 0.3, BONE))
    # The shelves without the figure beside them, which would pass for a target in a doorway.
    shelves = piece_of("display shelves", (4.2, 2.6), -2.1, 0.7, 0, 2.6).having(colour="#2f5a68")
    for x in (0.6, 3.4, 6.2):
        site.at(x, -4.9).draw("aisles", shelves)
    site.at(3.3, -0.03).draw("shards", _shards(4, 3))
    signs.hang(site.at(3.3, 0.02, y=3.08), signs.neon_board("OPEN 24H", 4.4, 0.88, NEON_TEAL, "OPEN"))
    site.at(-2.9, 0.02, y=3.05).draw("shop sign", signs.board("BEER - BAIT - AMMO", 7.4, 0.8, "#2c7a78", BONE))
    machine = site.at(6.45, 0.35)
    machine.draw(
        "vending machine",
        join([box(1, 1.9, 0.7, "#2c7a78", ink=0.014), picture("vending", 1, 1.9).placed((0, 0, 0.37))]),
    )
    machine.wall(1, 0.7, 1.9)
    site.at(0.3, -2.9, 46).door("lot-shop", 6.5)


def billboard(site: Site) -> None:
    """Its legs reach 3.2 m below the site, behind a fence."""
    legs = [pole(5.4, 0.1, IRON).placed((x, -3.2, -0.2)) for x in (-3.4, 0, 3.4)]
    braces = [
        wire([(x, 0, -0.2), (x + way * 3.4, 2, -0.2)], 0.03) for x, way in ((-3.4, 1), (0, -1), (0, 1), (3.4, -1))
    ]
    panel = [box(9.2, 4.4, 0.3, IRON, ink=0.03).placed((0, 1.9, -0.17)), picture("billboard", 9, 4.2).placed((0, 2, 0))]
    site.draw("billboard", join([*legs, *braces, *panel]))


def tyre_stack(site: Site) -> None:
    rng = site.dice()
    for level in range(4):
        place = site.at(rng.uniform(-0.05, 0.05), rng.uniform(-0.05, 0.05), y=0.13 + level * 0.26, scale=0.38)
        place.draw("wheel", wheel(), roll=90)
    site.prop(0.72, 0.72, 1.05)


def fence(site: Site, panels: int) -> None:
    """Corrugated iron, centred along X."""
    iron = picture("display shutter", 3, 4).placed((2, 1.5, 0), euler(roll=90))
    for x in (np.arange(panels) - (panels - 1) / 2) * 4:
        site.at(x).draw("fence", join([iron, ledge(0.16, 3.3, 0.16, STEEL).placed((2, 0, 0))]))
    site.at(0, -0.5).wall(panels * 4, 1, 3)
