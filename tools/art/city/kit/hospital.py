"""St. Inkwell's, which closes the avenue from the top of its steps. It is seen from far off, so it is drawn large."""

from art.city.kit import clinic, stairs, wards
from art.city.kit.buildings import BAY, STOREY, pier
from art.city.kit.wards import ICE
from art.modelling.mesh import Mesh, box, euler, join, lathe
from art.modelling.palette import BONE, RED
from art.scenery.cells import CELLS
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import DARK, IRON, NEON_ICE, flat, glowing, plate
from art.scenery.plan import Site

FRONT = ["ww-------ww", *["-         -"] * 4]
WIDTH, HEIGHT, OPENING = len(FRONT[0]) * BAY, len(FRONT) * STOREY, 9 * BAY
STEPS, RUN, RISE, PORCH, LOBBY = OPENING, 13.4, 3 * STOREY, 2.0, 7.0
CYAN = "#38e8ff"
GAP = 0.08  # between coats of paint that are seen from 80 m


def cross() -> Mesh:
    """Centred on the origin."""
    layers = []
    for long, short, colour in ((4.4, 2, DARK), (4, 1.6, CYAN), (3.45, 1.05, "#ffffff")):
        bar = plate(long, short, colour, True).placed((0, -short / 2, 0))
        layers.append(join([bar, bar.placed(turn=euler(roll=90))]))
    return signs.coats(*layers, gap=GAP)


def _roof(roof: Site) -> None:
    roof.at(-9, -1).draw("plinth", box(2.6, 1, 1.6, ICE, ink=0.03))
    signs.hang(roof.at(-9, 0, y=3), cross())
    light.fire(roof.at(8.2, y=0.4), 4.2)
    light.flame(roof.at(10.2, -0.2, y=0.4), 2.8)
    light.smoke(roof.at(8.6, -3, y=2, scale=1.3))
    beam = glowing(light.beam(26, 0.25, 2.2, NEON_ICE, 0.8))
    for x, roll in ((2.6, 192), (5.6, 166)):
        roof.at(x, -6).draw("searchlight", beam, roll=roll)


def _signs(door: Site) -> None:
    letters = [
        signs.text("ST. INKWELL'S", 15, 1.6, colour, True, weight, failing="WELL").placed((0, 0.65, 0))
        for colour, weight in ((CYAN, 0.29), ("#ffffff", 0.14))
    ]
    edge = signs.frame(16.8, 2.9, 0.1, 0.14, CYAN, True)
    signs.hang(door.at(0, 0.6, y=3.1), signs.coats(plate(16.8, 2.9, DARK, True), edge, *letters, gap=GAP))
    door.at(-11.4, 15, 52, -2.2, 0.56).draw("advertisement", clinic.advertisement())
    warning = signs.board("EMERGENCY|NO WAITING", 6.2, 2.4, RED, BONE, True).placed(scale=(1, 1, GAP / signs.LAYER))
    signs.hang(door.at(11.4, 15, -52, -2.2, 0.9), warning, roll=-3)


def _lobby(door: Site) -> None:
    """Its floor falls away from the threshold, so that no one in the street sees where the crowd appears."""
    fall, ramp = 1.4, 4.0
    door.at(0, -ramp / 2, y=-fall).floor(OPENING, ramp, fall)
    door.at(0, -(LOBBY + ramp) / 2, y=-fall).floor(OPENING, LOBBY - ramp)
    door.at(0, 1.4 - LOBBY).door("gate-hospital", LOBBY + RUN - 3, OPENING - 1.6)
    glare = plate(OPENING, 6, "#ff4a3c", True).placed((0, -1, -LOBBY))
    side = plate(LOBBY, 6, "#a01c34", True).placed((-OPENING / 2, -1, -LOBBY / 2), euler(yaw=90))
    ceiling = flat(plate(OPENING, LOBBY, "#d8303a", True)).flipped().placed((0, STOREY, 0))
    strips = [
        box(1.5, 0.1, 0.5, BONE, CELLS["glow"], ink=0.03).placed((x, STOREY - 0.12, z))
        for x in (-8, -4, 0, 4, 8)
        for z in (-1.2, -3.6)
    ]
    door.draw("lobby", join([*strips, glare, side, side.placed(scale=(-1, 1, 1)), ceiling]))
    door.wall_between(-OPENING / 2, OPENING / 2, -LOBBY, -LOBBY - 1, STOREY)
    for way in (-1, 1):
        door.wall_between(way * OPENING / 2, way * (OPENING / 2 + 1), -wards.THICKNESS, -LOBBY, STOREY)
        door.at(way * (OPENING / 2 + 0.2), 0.1).draw("pier", pier(STOREY, BONE))


def _steps(site: Site) -> None:
    """A tier of stone and a globe on each side for every storey that they climb."""
    stairs.flight(site.at(0, PORCH + RUN), STEPS, RUN, RISE, "#7f84bc", (-7.5, -3.4, 0.6, 5.8))
    site.at(0, PORCH / 2, y=RISE).floor(STEPS, PORCH)
    site.at(0, PORCH, y=RISE).draw("porch", flat(plate(STEPS, PORCH, ICE)))
    width = (WIDTH - STEPS) / 2
    globe = lathe([(1.5, 0), (1.65, 0.36), (2.05, 0.36), (2.2, 0)], 8, CELLS["glow"]).having(colour=NEON_ICE)
    for side in (-1, 1):
        for level in range(3):
            depth, top = RUN / 3 + PORCH * (level == 2), (level + 1) * STOREY
            tier = site.at(side * (STEPS + width) / 2, PORCH + RUN * (1 - level / 3) - depth / 2)
            tier.draw("tier", box(width, top, depth, ICE, CELLS["masonry"], ink=0.025))
            tier.wall(width, depth, top)
            if level < 2:
                post = tier.at(-side * 0.8, depth / 2 - 0.5, y=top)
                post.draw("globe post", box(0.16, 1.55, 0.16, IRON, ink=0))
                light.lamp(post, globe.inked(0.03))


def hospital(site: Site) -> None:
    """Its front is on z = 0, with the steps before it and a wing down each side of them."""
    wards.facade(site, FRONT, ICE)
    for side in (-1, 1):
        wards.facade(site.at(side * WIDTH / 2, 6 * BAY, -side * 90), ["w" * 12] * 4, ICE)
    _steps(site)
    _lobby(site.at(y=RISE))
    _signs(site.at(y=RISE))
    _roof(site.at(y=HEIGHT))
