"""The market's way out to the avenue, choked with its stock. The eye is at its frame's origin, facing -Z."""

from art.city.kit import furniture, kerbside, stalls, tenement
from art.modelling.palette import BONE, INK, SODIUM
from art.scenery.kit import entrances, light, litter, markings, signs
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL
from art.scenery.plan import Site

HALF_WIDTH, MOUTH = 3.75, 8.6
LEFT, RIGHT = -1, 1


def _wall(eye: Site, side: int, ahead: float, y: float = 0) -> Site:
    return eye.at(side * HALF_WIDTH, -ahead, -side * 90, y)


def _fittings(eye: Site) -> None:
    """The dumpsters are in the flow field, and so lead the crowd between the crates that stand before them."""
    for side, colour in ((LEFT, "#d98f4a"), (RIGHT, "#58b08a")):
        furniture.dumpster(eye.at(side * (HALF_WIDTH - 0.95), 0.2 - MOUTH), colour)
        furniture.drainpipe(_wall(eye, side, MOUTH - 0.4))
    for ahead, y in ((5.6, 4.1), (8.2, 5.2)):
        stalls.lanterns(eye.at(0, -ahead, y=y), 2 * HALF_WIDTH, 6)
    furniture.overhead_cable(eye.at(0, 0.2 - MOUTH), 2 * HALF_WIDTH, (3.9, 3.9), 0, 0.1)
    signs.hang(eye.at(0, 0.25 - MOUTH, y=3.1), signs.neon_board("COME AGAIN", 4, 0.72, NEON_TEAL, "AGAIN"), roll=-2)
    light.wall_lamp(_wall(eye, LEFT, 5.4))
    tenement.steel_door(_wall(eye, RIGHT, 4.2))
    furniture.air_conditioner(_wall(eye, RIGHT, 6.2, 2.7))
    kerbside.dustbin(_wall(eye, LEFT, 3.6), -1)
    _wall(eye, RIGHT, 6.4, 1.5).draw("notice", signs.board("NO NAKED|FLAMES", 1.9, 0.85, BONE, INK), roll=4)


def _marks(eye: Site) -> None:
    markings.graffiti(_wall(eye, LEFT, 5.6, 1.8), "NO REFUNDS", 3.2, 0.55, NEON_LIME)
    markings.tag(_wall(eye, RIGHT, 7.4, 2.5), 1.5, NEON_PINK)
    litter.puddle(eye.at(0.9, -4.6), 1.6, SODIUM)
    for x, z, size in ((-0.8, -4.9, 1.4), (0.5, -9, 2), (-1, -14, 2.2)):
        litter.blood(eye.at(x, z), size)
    litter.papers(eye.at(0, -7), 6, 10, 18)


def lane(world: Site) -> None:
    eye = world.at(-49, -81.25, 90)
    entrances.manhole(eye.at(0, -6.2), "lane-manhole")
    entrances.window(_wall(eye, LEFT, 2.2), "lane-left", "#ffb64e")
    entrances.window(_wall(eye, RIGHT, 2.3), "lane-right", "#7dfbe4")
    eye.at(6.4, -10.2, 240).door("lane-corner", 2)
    for part in (_fittings, _marks):
        part(eye)
