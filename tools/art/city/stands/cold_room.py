"""The morgue's cold room, at the end of a passage off its tunnel. The eye comes in at its frame's origin, facing -Z."""

from functools import cache

from art.city.kit import clinic, rooms
from art.city.kit.rooms import Decor
from art.city.kit.tenement import HEADROOM, OPENING
from art.city.stands.morgue import DADO, TILES, drawers, strip_light
from art.modelling.mesh import Mesh, box, euler, join
from art.modelling.palette import BONE, INK, RED
from art.scenery.kit import entrances, light, litter, markings, signs
from art.scenery.kit.shapes import DARK, IRON, NEON_ICE, NEON_LIME, STEEL, ledge, picture, plate
from art.scenery.plan import Site

HALF_WIDTH, DEPTH, DOOR = 2.8, 8.0, -1.6
LEFT, RIGHT = -1, 1
DECOR = Decor(3.2, TILES, DADO, NEON_ICE)


def _wall(eye: Site, side: int, ahead: float, y: float = 0) -> Site:
    return eye.at(side * HALF_WIDTH, -ahead, -side * 90, y)


def _shell(eye: Site) -> None:
    rooms.slabs(eye.at(0, -DEPTH / 2), 2 * HALF_WIDTH, DEPTH, DECOR.height, "#d8fff0", "#a8d8d0")
    rooms.wall(eye.at(yaw=180), 2 * HALF_WIDTH, DECOR, [(-DOOR, OPENING, HEADROOM)])
    rooms.wall(eye.at(0, -DEPTH), 2 * HALF_WIDTH, DECOR)
    for side in (LEFT, RIGHT):
        rooms.wall(_wall(eye, side, DEPTH / 2), DEPTH, DECOR)
    for ahead in (2.4, 6.2):
        light.lamp(eye.at(0, -ahead, y=DECOR.height - 0.4), strip_light())
    eye.at(0, -6.2).pool(2.2)


@cache
def _locker() -> Mesh:
    """A drawer as big as a window, with its door hanging by one hinge and its tray half out."""
    frame = box(1.44, 1.6, 0.12, "#d4e0ea", ink=0.012).placed((0, 0.78, 0))
    hole = plate(1.2, 1.36, DARK, True).placed((0, 0.9, 0.07))
    tray = ledge(1.1, 0.06, 0.4, STEEL).placed((0, 0.84, 0.22))
    handle = ledge(0.07, 0.4, 0.14, IRON).placed((0.42, 0.5, 0))
    leaf = join([box(1.2, 1.36, 0.06, "#d4e0ea", ink=0.012), handle]).placed((0.6, 0, 0))
    drips = picture("damp", 1.1, 0.8).having(colour=RED).placed((0, 0.06, 0.08))
    return join([frame, hole, tray, drips, leaf.placed((0.7, 0.9, 0.16), euler(roll=-9))])


def _drawers(eye: Site) -> None:
    end = eye.at(0, -DEPTH)
    for site, name in (
        (_wall(eye, LEFT, 5.3), "cold-left"),
        (_wall(eye, RIGHT, 5.3), "cold-right"),
        (end.at(-1.75), "cold-end"),
    ):
        site.draw("locker", _locker())
        site.at(0, entrances.WALL_FACE).entrance(name, "window")
    for site in (end.at(1.5), _wall(eye, LEFT, 3.1), _wall(eye, RIGHT, 1.9), eye.at(1.2, 0, 180)):
        for y in (0.3, 1.7):
            site.at(y=y).draw("cold drawers", drawers())
    signs.hang(end.at(-1.2, 0.03, y=2.5), signs.neon_board("VACANCIES", 2.6, 0.55, NEON_LIME, "CAN"))
    entrances.hatch(eye.at(1.5, -1, 200), "cold-hatch", DECOR.height)
    eye.at(1, -1.2, 270).door("cold-door", 1.6)  # round the corner from the doorway


def _effects(eye: Site) -> None:
    clinic.trolley(eye.at(1.6, -7.1, 90))
    clinic.drip(eye.at(0.2, -7.4, 20))
    clinic.drip(eye.at(2.3, -0.6, 160))
    _wall(eye, LEFT, 1.1, 1.5).draw("notice", signs.board("QUIET|PLEASE", 1.2, 0.75, BONE, INK), roll=-4)
    passage = eye.at(DOOR, 2.4)
    markings.graffiti(passage.at(-OPENING / 2, 0, 90, 1.4), "GO BACK", 2, 0.45, RED)
    markings.poster(passage.at(OPENING / 2, 0.6, 270, 1.1), "notice", 0.7, 1, 4)
    markings.poster(passage.at(OPENING / 2, -0.8, 270, 0.9), "handprints", 1, 1)
    litter.blood(passage.at(0.2, -0.8), 1.4)
    signs.hang(eye.at(DOOR, 0.3, y=2.24), signs.neon_board("COLD ROOM", 2.1, 0.44, NEON_ICE, "OO"))
    markings.poster(_wall(eye, RIGHT, 7.1, 1.3), "handprints", 1, 1)
    for x, z, size in ((-1.4, -5.2, 1.5), (1.3, -4.8, 1.3), (-0.6, -1.8, 1.6)):
        litter.blood(eye.at(x, z), size)
    litter.puddle(eye.at(0.3, -3.4), 1.4, NEON_ICE)
    litter.papers(eye.at(0, -4), 4.4, 6, 8)


def cold_room(world: Site) -> None:
    eye = world.at(-84.9, -89.3, 180)
    for part in (_shell, _drawers, _effects):
        part(eye)
