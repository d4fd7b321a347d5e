"""The pawn shop, whose roof is walked on, with its stairs and its annex."""

import numpy as np

from art.city.night import houses, shopfront
from art.city.night.bounds import ANNEX, ANNEX_HEIGHT, RAILING, ROOF, ROOF_HEIGHT, STAIRS
from art.city.night.houses import SOUTH, WEST
from art.modelling.mesh import Mesh, card, join, tube, wire
from art.modelling.palette import INK, shade
from art.scenery.kit import signs
from art.scenery.kit.flats import line, slab
from art.scenery.kit.shapes import NEON_LIME, disc, fan, flat, ledge, picture, plate
from art.scenery.paint.colours import WARNING
from art.scenery.plan import Site

WALL, DECK, GOLD, STEPS = "#b87c98", "#d4dc98", "#ffd84a", 12


def _balls() -> Mesh:
    """The pawnbroker's three."""
    places = ((-0.55, 0), (0.55, 0), (0, -0.62))
    ball = signs.coats(disc(0.44, INK), disc(0.36, GOLD))
    hangers = [line([(x, 0.7), (x, y)], 0.08, INK) for x, y in places]
    return join([line([(-0.75, 0.7), (0.75, 0.7)], 0.1, INK), *hangers, *(ball.placed((x, y, 0)) for x, y in places)])


def _shop(world: Site) -> None:
    houses.shell(world, ROOF, ROOF_HEIGHT, WALL, 5)
    deck = ROOF.middle(world).at(y=ROOF_HEIGHT)
    deck.draw(
        "deck", flat(card(ROOF.width, ROOF.depth, columns=6, rows=6)).placed((0, 0, ROOF.depth / 2)).having(colour=DECK)
    )
    deck.at(y=0.012, scale=1.25).draw("emblem", flat(_balls()).placed(scale=(1, 0.4, 1)))
    west, south = houses.face(world, ROOF, WEST), houses.face(world, ROOF, SOUTH)
    for front, width in ((west, ROOF.depth), (south, ROOF.width)):
        front.at(y=ROOF_HEIGHT - 0.14).draw("coping", ledge(width + 0.2, 0.15, 0.2, DECK))
    shopfront.door(west, 1.375, 1.9, NEON_LIME)
    for x in (-1.65, 1.65):
        shopfront.window(west.at(x, y=0.75), 1.125, 1.125)
    shopfront.name(west.at(0, 0.08, y=2.03), "PAWN", 3.5, 0.72, NEON_LIME)
    shopfront.name(south.at(-1.36, 0.08, y=2.03), "PAWN", 1.6, 0.56, NEON_LIME)
    shopfront.window(south.at(-1.2, y=0.7), 1.625, 1.125)
    shopfront.emblem(south.at(0.3, 0.04, y=2.15, scale=0.45), _balls())
    south.at(1.2, 0.03, y=0.2).draw("shutter", picture("display shutter", 1.875, 1.5, 2))
    south.at(1.2, 0.04, y=0.85).draw("scrawl", signs.sprayed("NO CASH", 1.6, 0.36, NEON_LIME), roll=6)


def _stairs(world: Site) -> None:
    tread, riser = STAIRS.depth / STEPS, ROOF_HEIGHT / STEPS
    step = join(
        [
            slab(STAIRS.width, tread, DECK),
            slab(STAIRS.width, 0.1, shade(DECK, 0.7)).placed((0, 0.01, 0.05 - tread / 2)),
            plate(STAIRS.width, riser, shade(DECK)).flipped().placed((0, -riser, -tread / 2)),
        ]
    )
    for i in range(STEPS):
        world.at((STAIRS.west + STAIRS.east) / 2, STAIRS.far + (i + 0.5) * tread, y=(i + 0.5) * riser).draw(
            "step", step
        )
    side = world.at(STAIRS.west, STAIRS.far, WEST)
    teeth = [((i + along) * tread, (i + 0.5) * riser) for i in range(STEPS) for along in (0, 1)]
    outline = [(STAIRS.depth, 0), *teeth[::-1], (0, 0)]
    cheek = fan([(x, y, 0) for x, y in outline]).having(colour=shade(WALL, 0.15))
    side.draw(
        "cheek", signs.coats(cheek, line(teeth, 0.14, DECK), line(np.array(teeth) + (0.1, -0.1), 0.05, INK), gap=0.01)
    )
    houses.shell(world, ANNEX, ANNEX_HEIGHT - houses.RIM, shade(WALL, 0.15), 2)
    houses.vent(houses.flat_roof(world, ANNEX, ANNEX_HEIGHT - houses.RIM, "#514d7a").at(scale=0.8))


def _railing(world: Site) -> None:
    x, z, up = ROOF.west + 0.075, ROOF.near - 0.075, np.array([0, RAILING, 0])
    corners = np.array(
        [(x, 0, STAIRS.far), (x, ROOF_HEIGHT, ROOF.far), (x, ROOF_HEIGHT, z), (ROOF.east, ROOF_HEIGHT, z)]
    )
    pieces = []
    for a, b in zip(corners, corners[1:]):
        pieces += [
            tube([a + up, b + up], 0.035, 4).having(colour=WARNING).inked(0.012),
            wire([a + up / 2, b + up / 2], 0.01),
        ]
        pieces += [wire([foot, foot + up], 0.02) for foot in np.linspace(a, b, 4, endpoint=False)]
    world.draw("railing", join(pieces))
    for along in (6.1, 6.7):
        world.at(along, z, y=4).perch()


def build(world: Site) -> None:
    for part in (_shop, _stairs, _railing):
        part(world)
