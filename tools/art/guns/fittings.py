"""Small parts that several guns share."""

from art.guns.atlas import Atlas
from art.guns.colours import BLUED, BRASS, GUNMETAL, WOOD, WOOD_SHADE
from art.guns.marks import screw
from art.guns.solids import Block, Turned
from art.modelling.mesh import Mesh, join, tube
from art.modelling.palette import INK


def grip(atlas: Atlas, colour: str = WOOD) -> Mesh:
    """The shape that the right fist closes on."""
    block = Block(atlas, "-2,4 2.8,4 1.4,-6.4 -3.8,-6.4", 1.6, colour)
    block.side.hatch((-4, -6), (-3, 3), (7, 2.5), 14, 0.22, WOOD_SHADE if colour == WOOD else BLUED)
    screw(block.side, -1, -1)
    return block.mesh()


def trigger_guard() -> Mesh:
    guard = tube([(2, 1.1, 0), (6.6, 1, 0), (7.8, 2, 0), (8, 4.2, 0)], 0.42, 4)
    return guard.having(colour=INK)


def front_sight(atlas: Atlas, u: float, v: float, height: float) -> Mesh:
    blade = Block(atlas, f"{u - 1.4},{v} {u - 1},{v + height} {u + 0.6},{v + height} {u + 1},{v}", 0.42, BLUED)
    blade.back.rect(-1, v + height * 0.3, 1, v + height, BRASS, glow=True)
    return blade.mesh()


def rear_sight(atlas: Atlas, u: float, v: float, spacing: float) -> Mesh:
    """Two ears, each with a luminous dot."""
    ear = Block(atlas, f"{u},{v} {u + 0.1},{v + 1.05} {u + 1},{v + 1.05} {u + 2},{v}", 0.48, BLUED)
    ear.back.oval(0, v + 0.55, 0.22, 0.22, BRASS, glow=True)
    ear.top.rect(u, -1, u + 1, 1, GUNMETAL)
    mesh = ear.mesh()
    return join([mesh.placed((0, 0, side * spacing)) for side in (-1, 1)])


def cartridge(atlas: Atlas) -> Mesh:
    """The round on top of a full magazine."""
    case = Turned(atlas, "0,0 0,0.7 2.4,0.7 3.5,0", 5, BRASS, glow=True)
    case.skin.rect(2.3, -3, 4, 3, WOOD_SHADE, 0.14)
    return case.mesh()
