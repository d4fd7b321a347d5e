"""The retreat: the morgue's tiled tunnel, off the avenue. The rail backs down it along its frame's +Z, facing -Z."""

from functools import cache

from art.city.kit import clinic, tenement, wards
from art.city.kit.buildings import BAY, GROUND_FLOOR, LURK
from art.city.kit.tenement import PANEL
from art.city.kit.wards import ICE
from art.modelling.mesh import Mesh, box, join, tube
from art.modelling.palette import BONE, INK, RED
from art.scenery.cells import CELLS
from art.scenery.kit import entrances, light, litter, markings, obstacles, signs
from art.scenery.kit.shapes import IRON, NEON_ICE, NEON_LIME, STEEL, flat, flickering, ledge, picture
from art.scenery.plan import Site

HALF_WIDTH, BAYS, CEILING = 2.35, 5, 3.6
LEFT, RIGHT = -1, 1
TILES, DADO = "#b8f0dc", "#2c7a78"
DOORS = {(LEFT, 2): "retreat-left", (RIGHT, 2): "retreat-right"}


def _wall(mouth: Site, side: int, along: float, y: float = 0) -> Site:
    return mouth.at(side * HALF_WIDTH, along, -side * 90, y)


@cache
def _vault() -> Mesh:
    """One bay's ceiling, its pipes, and the striped frame at its +Z end."""
    width = 2 * HALF_WIDTH
    slab = flat(picture("paving", width, PANEL, 3)).flipped().placed((0, CEILING, PANEL / 2))
    pipes = [
        tube([(x, y, -PANEL / 2), (x, y, PANEL / 2)], radius, 6).having(colour=colour).inked(0.012)
        for x, y, radius, colour in ((-1.9, 3.05, 0.16, "#f0b83c"), (-1.5, 3.15, 0.09, STEEL), (1.9, 3.05, 0.2, DADO))
    ]
    legs = [ledge(0.2, CEILING, 0.3, DADO).placed((side * (HALF_WIDTH - 0.08), 0, 0)) for side in (-1, 1)]
    lintel = box(width, 0.3, 0.3, "#ffffff", CELLS["hazard"], ink=0.01).placed((0, CEILING - 0.3, 0))
    return join([slab, *pipes, join([*legs, lintel]).placed((0, 0, PANEL / 2 - 0.16))])


@cache
def strip_light() -> Mesh:
    lit = box(1.5, 0.1, 0.2, "#e8ffe0", CELLS["glow"], ink=0.008).placed((0, -0.1, 0))
    return join([ledge(1.7, 0.4, 0.3, IRON), lit])


def _tunnel(mouth: Site) -> None:
    for i in range(BAYS):
        along = (i + 0.5) * PANEL
        mouth.at(0, along).draw("vault", _vault())
        for side in (LEFT, RIGHT):
            site, door = _wall(mouth, side, along), DOORS.get((side, i))
            if door and side == RIGHT:  # it leads on to the cold room
                tenement.passage(site, TILES, 0, 4.6)
                site.at(0, -LURK).door(door, LURK + 1.6)
            else:
                tenement.panel(site, TILES, 0, (door, LURK + 1.6) if door else None)
        if i % 2 == 0:
            lamp = join([strip_light(), light.beam(1.7, 0.45, 1.1, NEON_LIME, 0.4)])
            light.lamp(mouth.at(0, along, y=3.2), flickering(lamp, 0.37) if i == 2 else lamp)
    for along in (1.8, 8.9):
        mouth.at(0, along).pool(2.6)


def _portals(mouth: Site) -> None:
    """A ward stands over the avenue's end, and each end has its name."""
    street = mouth.at(yaw=180)
    for level in range(2):
        for x in (-2.5, 0, 2.5):
            street.at(x, y=GROUND_FLOOR + level * 3.125, scale=2.5 / BAY).draw("ward", wards.window(ICE, "lit"))
    for end, words in ((street, "MORGUE"), (mouth.at(0, BAYS * PANEL), "GOODS IN")):
        end.at(0, 0.2, y=3.3).draw("lintel", ledge(7.4, 1, 0.3, IRON))
        signs.hang(end.at(0, 0.36, y=3.35), signs.neon_board(words, 4.4, 0.9, NEON_ICE, words[1]))


def _fittings(mouth: Site) -> None:
    for along, x, words, width, colour in ((10.75, 0.75, "NO RUNNING", 2, NEON_LIME), (3.6, 0, "WAY OUT", 1.9, RED)):
        signs.hang(mouth.at(x, along, y=2.8), signs.neon_board(words, width, 0.48, colour, words[:2]))
    for side, along, occupied in ((LEFT, 12.2, True), (RIGHT, 11.9, False), (RIGHT, 2, True)):
        clinic.trolley(mouth.at(side * 1.88, along), occupied)
    for side, along, yaw in ((LEFT, 10.9, 0), (RIGHT, 6.9, 180), (LEFT, 1, 20)):
        clinic.drip(mouth.at(side * 2, along, yaw))
    for side, along in ((LEFT, 12.3), (RIGHT, 1.7), (LEFT, 1.7), (RIGHT, 15.9)):
        _wall(mouth, side, along, 1.1).draw("cold drawers", drawers())
    notice = signs.board("QUIET|PLEASE", 1.2, 0.75, BONE, INK)
    _wall(mouth, RIGHT, 11.6, 1.75).draw("notice", notice, roll=5)
    markings.poster(_wall(mouth, RIGHT, 12.9, 1.1), "handprints", 1, 1)
    markings.graffiti(_wall(mouth, RIGHT, 5.3, 1.5), "THEY GOT UP", 2.7, 0.45, RED)
    obstacles.fallen_cone(mouth.at(-1.8, -1, 40))


@cache
def drawers() -> Mesh:
    """Six steel hatches, of which one has been opened from inside."""
    pieces = []
    for i in range(6):
        at = ((i % 3 - 1) * 0.8, i // 3 * 0.7, 0.02)
        pieces.append(box(0.72, 0.62, 0.1, INK if i == 4 else "#d4e0ea", ink=0.008).placed(at))
        if i != 4:
            pieces.append(ledge(0.3, 0.07, 0.2, IRON).placed(at).placed((0, 0.2, 0)))
    return join([*pieces, picture("handprints", 0.7, 0.7).placed((0, 0.05, 0.13))])


def _entrances(mouth: Site) -> None:
    entrances.window(_wall(mouth, LEFT, 5.2), "retreat-hatch", "#c8f078")
    entrances.manhole(mouth.at(0.3, 1.2), "retreat-drain")
    for x, along, name in ((1, 5.7, "retreat-ceiling"), (-0.85, 9.9, "retreat-loft")):
        entrances.hatch(mouth.at(x, along), name, CEILING)
    for side, name in ((LEFT, "retreat-south"), (RIGHT, "retreat-north")):
        mouth.at(side * 5.4, -1.3, -side * 90).door(name, 4.2)


def _litter(mouth: Site) -> None:
    for x, along, size in ((0.4, 10.6, 1.5), (-0.7, 7.2, 1.8), (0.8, 4, 1.6), (-0.2, 14.6, 1.4), (0, -4, 2)):
        litter.blood(mouth.at(x, along), size)
    litter.puddle(mouth.at(-0.8, 11.2), 1.4, NEON_LIME)
    litter.papers(mouth.at(0, 9), 4, 16, 22)
    for x, along in ((1.2, 10.4), (-1.5, 3.4)):
        litter.helmet(mouth.at(x, along, along * 40))


def morgue(world: Site) -> None:
    mouth = world.at(-74.4, -96.25, 270)
    for part in (_tunnel, _portals, _fittings, _entrances, _litter):
        part(mouth)
