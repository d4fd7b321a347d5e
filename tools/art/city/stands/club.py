"""The night club behind the alley's north wall. The rail comes in at its back door, and leaves by its front."""

from art.city.kit import disco, rooms
from art.city.kit.rooms import CLOSET_HEIGHT, CLOSET_WIDTH, Decor
from art.city.kit.tenement import HEADROOM, OPENING
from art.modelling.mesh import Mesh, box, join
from art.modelling.palette import BONE, INK, SODIUM
from art.scenery.cells import CELLS
from art.scenery.kit import entrances, light, litter, markings, signs
from art.scenery.kit.shapes import NEON_ICE, NEON_LIME, NEON_PINK, NEON_TEAL, ledge
from art.scenery.plan import Site

WEST, EAST, NORTH, SOUTH = -42.5, -26.4, -48.4, -39.3
BACK_DOOR, FRONT_DOOR, STAGE = -27.98, -43.52, -37.6
DECOR = Decor(3.7, "#8a62c0", "#3c3470", NEON_PINK)
MIDDLE_X, MIDDLE_Z = (WEST + EAST) / 2, (NORTH + SOUTH) / 2
TOILETS = {"club-ghouls": (STAGE - 3.2, "GHOULS", NEON_PINK), "club-guys": (STAGE + 3.2, "GUYS", NEON_ICE)}


def _shell(world: Site) -> None:
    width, depth = EAST - WEST, SOUTH - NORTH
    rooms.slabs(world.at(MIDDLE_X, MIDDLE_Z), width - 0.2, depth, DECOR.height, "#b8a0d8", "#6a5a94")
    gaps = [(x - MIDDLE_X, CLOSET_WIDTH, CLOSET_HEIGHT) for x, _, _ in TOILETS.values()]
    rooms.wall(world.at(MIDDLE_X, NORTH), width, DECOR, gaps)
    rooms.wall(world.at(MIDDLE_X, SOUTH, 180), width, DECOR, [(MIDDLE_X - BACK_DOOR, OPENING, HEADROOM)])
    rooms.wall(world.at(WEST, MIDDLE_Z, 90), depth, DECOR, [(MIDDLE_Z - FRONT_DOOR, 2, 2.48)])
    rooms.wall(world.at(EAST, MIDDLE_Z, 270), depth, DECOR)


def _bar(world: Site) -> None:
    counter = world.at(EAST - 3, NORTH + 2)
    disco.bar(counter, 3)
    for x in (-2.0, 0.0, 2.0):
        disco.shelves(world.at(counter.x + x, NORTH, y=1.1))
    signs.hang(world.at(counter.x, NORTH + 0.03, y=2.65), signs.neon_board("LAST ORDERS", 4.2, 0.8, NEON_TEAL, "ORD"))
    for x, name in ((-1.5, "club-bar-left"), (2, "club-bar-right")):
        counter.at(x, entrances.ROOF).entrance(name, "car")
    for x, z, yaw, fallen in ((-2.7, 1, 0, False), (-0.3, 1, 0, False), (0.7, 1.05, 0, False), (-0.4, 2.3, 30, True)):
        disco.stool(counter.at(x, z, yaw), fallen)
    for x, colour in ((-2.6, NEON_LIME), (-0.2, NEON_TEAL), (0.05, NEON_LIME), (0.8, NEON_TEAL)):
        disco.bottle(counter.at(x, 0.4, y=disco.BAR_HEIGHT), colour)
    light.wall_lamp(world.at(EAST, -45.2, 270, scale=0.85))
    markings.poster(world.at(EAST, -43.4, 270, 1.25), "grin", 2.1, 1.4)
    markings.poster(world.at(EAST, -41.2, 270, 1.3), "missing", 0.6, 0.84, 4)


def _stage(world: Site) -> None:
    back = world.at(STAGE, NORTH)
    disco.curtain(back, 4.4, DECOR.height)
    disco.stage(back, 4.2, 1.5, 0.5)
    back.at(0, 0.8).pool(2.3)
    for side in (-1, 1):
        disco.speakers(back.at(side * 1.68, 0.7, -side * 12, 0.5, 0.9))
    signs.hang(back.at(0, 0.14, y=2.0), signs.neon_board("ENCORE", 2.5, 0.8, NEON_LIME, "CORE"), roll=4)
    for name, (x, words, colour) in TOILETS.items():
        rooms.closet(world.at(x, NORTH), name, colour, 0.6)
        signs.hang(world.at(x, NORTH + 0.03, y=2.45), signs.neon_board(words, 1.7, 0.46, colour))


def _girder() -> Mesh:
    """Across the ceiling, with a tube of neon under it."""
    tube = box(SOUTH - NORTH, 0.05, 0.05, NEON_TEAL, CELLS["glow"], ink=0).placed((0, -0.25, 0))
    return join([ledge(SOUTH - NORTH, 0.2, 0.24, DECOR.wall).placed((0, -0.2, 0)), tube])


def _floor(world: Site) -> None:
    disco.dance_floor(world.at(STAGE + 0.6, -43.7), 7, 6)
    disco.mirror_ball(world.at(STAGE + 0.2, -45, y=DECOR.height), 0.75)
    for x, z, yaw, colour in (
        (-40, -46.6, 0, NEON_TEAL),
        (-35.2, -46.6, 180, NEON_PINK),
        (-40.6, -41, 40, NEON_PINK),
        (-33.4, -40.6, 140, NEON_TEAL),
    ):
        disco.spotlight(world.at(x, z, yaw, DECOR.height), colour, 22)
    for x, z, name in ((-36.9, -42.3, "club-hatch-south"), (-34.4, -45.9, "club-hatch-north")):
        entrances.hatch(world.at(x, z, 70), name, DECOR.height)
    for x in (-29.4, -32.6, -35.8, -39):
        world.at(x, MIDDLE_Z, 90, DECOR.height).draw("girder", _girder())
    for x in (-32.6, -38.6):
        disco.booth(world.at(x, SOUTH, 180))
    markings.poster(world.at(-38.6, SOUTH, 180, 1.5), "mural", 2.6, 1.45)
    markings.poster(world.at(-32.6, SOUTH, 180, 1.5), "notice", 0.7, 1, -4)
    kitchen = world.at(-35.6, SOUTH, 180)
    entrances.window(kitchen, "club-kitchen", "#ffb64e")
    signs.hang(kitchen.at(0, 0.03, y=2.56), signs.neon_board("BITES", 1.8, 0.5, SODIUM, "B"))
    for x, z, size in ((-29.4, -43, 1.6), (-35, -43.4, 1.5), (-40, -44.4, 1.3), (-28, -38.4, 1.2)):
        litter.blood(world.at(x, z), size)
    litter.papers(world.at(-30.4, -42.6), 6, 5, 8)


def _foyer(world: Site) -> None:
    door = world.at(WEST, FRONT_DOOR, 90)
    signs.hang(door.at(0, 0.03, y=2.56), signs.neon_board("EXIT", 1.4, 0.5, NEON_LIME, "IT"))
    for side, name, words, colour in ((-1, "club-coats", "COATS", "#c8f078"), (1, "club-tickets", "TICKETS", SODIUM)):
        entrances.window(door.at(side * 2.3), name, colour)
        door.at(side * 2.3, 0.02, y=2.56).draw("notice", signs.board(words, 1.6, 0.44, BONE, INK, True))


def club(world: Site) -> None:
    for part in (_shell, _bar, _stage, _floor, _foyer):
        part(world)
