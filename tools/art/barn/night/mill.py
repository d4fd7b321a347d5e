"""The mill: a stone ground floor, and a smock tower whose sails stand against the moon."""

import numpy as np
import shapely

from art.barn.kit.shapes import tiled, turned
from art.barn.night import parts
from art.barn.night.bounds import MILL
from art.barn.palette import BOTTLE, NIGHT, TAR, WOOD
from art.modelling.mesh import Mesh, euler, join, wire
from art.scenery.kit import signs
from art.scenery.kit.shapes import plate
from art.scenery.plan import Site

STOREY, HUB, SAIL = 3.3, 6.15, 3.3
STONES, CAP = ("stones", "#d8d0e8"), "#3fa890"


def _sail() -> Mesh:
    """It points up from the hub, with cloth on one side of its stock."""
    cloth = plate(0.85, SAIL - 0.8, "#f0dcc0", glow=True).placed((0.42, 0.8, 0))
    bars = [[(-0.2, y), (0.85, y)] for y in np.linspace(0.8, SAIL, 6)]
    bars += [[(x, 0.8), (x, SAIL)] for x in (-0.2, 0.85)]
    lattice = join([signs.stroke(np.array(bar), 0.055, NIGHT) for bar in bars])
    stock = [signs.stroke(np.array([(0, 0), (0, SAIL)]), w, c) for w, c in ((0.2, NIGHT), (0.1, WOOD))]
    return signs.coats(cloth, lattice, *stock, gap=0.025)


def _tower(site: Site) -> None:
    outline = shapely.Polygon([(-0.87, 0), (0.87, 0), (0.5, 3), (-0.5, 3)])
    side = join([tiled(outline, "clapboard", 3, 1).having(colour="#5c6cb0"), wire([(0.87, 0, 0), (0.5, 3, 0)], 0.03)])
    for yaw in (-90, -45, 0, 45, 90):
        site.at(yaw=yaw, y=STOREY).draw("smock", side.placed((0, 0, 2.1), euler(-17.3)))
    site.at(y=STOREY + 2.8).draw("cap", turned("0,1.5 .6,1.35 1.2,.75 1.5,.12 2.1,0", CAP, "shingles", 8, 0.04))
    hub = site.at(0, 2.25, y=HUB)
    parts.beam(hub, (0, 0, -1.2), (0, 0, 0.25), 0.4, TAR)
    for i in range(4):
        hub.draw("sail", _sail(), roll=52 + 90 * i)
    site.at(y=STOREY + 4.9).perch()


def build(world: Site) -> None:
    middle, (width, depth) = MILL.middle(world), MILL.size
    for yaw, along, out in ((0, width, depth), (-90, depth, width), (90, depth, width)):
        wall = middle.at(yaw=yaw).at(0, out / 2)
        parts.face(wall, along, STOREY, STONES)
        parts.beam(wall, (-along / 2, STOREY, 0), (along / 2, STOREY, 0), 0.3, CAP)
        parts.beam(wall, (-along / 2, 0, 0), (-along / 2, STOREY, 0), 0.2, TAR)
    world.at(y=STOREY).draw("leads", parts.paved(MILL.shape, "tin", CAP))
    front = world.at(8, MILL.near)
    _tower(front.at(0, -2.4))
    parts.door(front, 1.7, 2.3, "#2f8a74")
    parts.name_board(front.at(0, 0.2, y=2.75), "MILL", 3.1, 1.1, BOTTLE)
    for x in (-2.1, 2.6):
        parts.window(front.at(x, y=1.1))
    parts.window(middle.at(-width / 2, 0, -90, 1.1))
    parts.lantern(front.at(1.5, 0.25, y=2.6))
    front.at(0, 1.3).pool(3.6)
