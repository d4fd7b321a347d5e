"""The way up from the ambulance yard. It climbs from its frame's origin towards -Z, and the eye turns at the top."""

import numpy as np

from art.city.kit import clinic, furniture, stairs, wards
from art.city.kit.buildings import BAY, STOREY
from art.city.kit.wards import ICE, MINT
from art.modelling.mesh import box, join, wire
from art.modelling.palette import BONE, INK, SODIUM, shade
from art.scenery.cells import CELLS
from art.scenery.kit import entrances, light, litter, markings, signs, vehicles
from art.scenery.kit.shapes import IRON, NEON_ICE, NEON_LIME, NEON_PINK, ledge
from art.scenery.paint.colours import WARNING
from art.scenery.plan import Site

WIDTH, HALF_YARD, YARD = 5.2, 7.7, 7 * BAY
# Where each flight starts, and its run. Each climbs a storey.
FLIGHTS = ((0.0, 4 * BAY), (5 * BAY, 3 * BAY), (11 * BAY, 3 * BAY))
LANDING, TOP, ROOF = 4.5 * BAY, 8 * BAY, 14 * BAY
CONCRETE = "#a8a8c8"
# From the far side of the yard to the roof. The gap is the morgue's tunnel.
WEST = ["w" * 21, "wwwwwwwwwwwwwwwww----", "wwwwwwwwww-D-wwww----", "ww-ww-wDw------------"]
EAST = ["w" * 21, "www---wwwwwwwww------", "www---wwww-D-wwww----", "w-w   -Dw------------"]


def _walls(foot: Site) -> None:
    middle = (YARD - ROOF) / 2
    wards.facade(foot.at(-HALF_YARD, middle, 90), WEST, MINT, {"landing-west": 7.5, "yard-west": 5})
    east = [row[::-1] for row in EAST]
    wards.facade(foot.at(HALF_YARD, middle, 270), east, MINT, {"landing-east": 7.5, "yard-east": 5})
    # The tunnel's own walls are too low to hide the avenue, as the ward over its mouth does.
    foot.wall_between(HALF_YARD + 0.2, HALF_YARD + 4.4, 8.2, 9.5, 4 * STOREY)
    far = foot.at(0, YARD, 180)
    wards.facade(far, ["wwwwwww", "wwwwwww", "w-----w", "w-----w"], ICE)
    far.at(0, 0.2, y=1.9, scale=1.05).draw("advertisement", clinic.advertisement())
    foot.at(HALF_YARD + 4, 5.75, 270).door("yard-tunnel", 7)


def _deck(foot: Site, near: float, far: float, level: int) -> None:
    """From wall to wall, with a rail wherever no flight meets its edge."""
    middle, height = foot.at(0, -(near + far) / 2), level * STOREY
    middle.draw("deck", box(2 * HALF_YARD, height - 0.03, far - near, shade(ICE, 0.15), ink=0))
    middle.at(y=height).floor(2 * HALF_YARD + 0.2, far - near)
    for x in (-6.3, -3.9, 3.9, 6.3):
        for storey in range(level):
            foot.at(x, 0.04 - near, y=storey * STOREY - 0.04).draw("ward", wards.window(ICE, None))
    for z in (near, far):
        for side in (-1, 1):
            stairs.railing(foot.at(side * WIDTH / 2, -z, -side * 90, height), HALF_YARD - WIDTH / 2, WARNING)


def _flights(foot: Site) -> None:
    for level, (start, run) in enumerate(FLIGHTS):
        bottom = foot.at(0, -start, y=level * STOREY)
        stairs.flight(bottom, WIDTH, run, STOREY, CONCRETE, (0.9 - level,))
        for side in (-1, 1):
            stairs.railing(bottom.at(side * WIDTH / 2), run, WARNING, STOREY)
            stairs.cheek(bottom.at(side * WIDTH / 2), run, STOREY, shade(ICE, 0.15))
        if level:
            _deck(foot, sum(FLIGHTS[level - 1]), start, level)


def _hoist(foot: Site) -> None:
    """A truss from wall to wall, for the girders that hang over the landing."""
    xs = np.linspace(-HALF_YARD, HALF_YARD, 21)
    web = [wire([(a, 0.9 * (i % 2), 0), (b, 0.9 * (1 - i % 2), 0)], 0.03) for i, (a, b) in enumerate(zip(xs, xs[1:]))]
    chords = [ledge(2 * HALF_YARD, 0.2, 0.3, WARNING).placed((0, y, 0)) for y in (-0.1, 0.8)]
    shoes = [ledge(0.5, 0.5, 0.8, IRON).placed((x, -0.6, 0)) for x in xs[[0, -1]]]
    foot.at(0, -LANDING, y=3 * STOREY + 0.95).draw("hoist", join([*web, *chords, *shoes]))


def _lights(foot: Site) -> None:
    for side in (-1, 1):
        light.street_lamp(foot.at(side * 5.6, 2.6, -side * 90, scale=0.9))
        landing = foot.at(side * HALF_YARD, -LANDING, -side * 90, STOREY)
        signs.hang(landing.at(0, 0.2, y=2.85), signs.neon_board("WARD " + "96"[side > 0], 2.2, 0.6, NEON_LIME))
        foot.at(side * 1.6, -LANDING).pool(3.2)
    signs.blade(foot.at(-6.8, -4.4, 180, 4.4), "ICU", NEON_PINK, 1, "C")
    signs.blade(foot.at(6.8, -1.8, 180, 3.7), "XRAY", NEON_ICE, -1, "X")
    top = foot.at(0, -ROOF, y=3 * STOREY)
    for side in (-1, 1):
        top.at(side * (WIDTH / 2 + 0.2)).draw("gatepost", ledge(0.16, 3.9, 0.16, IRON))
    signs.hang(top.at(0, 0.1, y=3), signs.neon_board("HELIPAD", WIDTH + 0.4, 1, SODIUM, "IPAD"))
    notice = signs.board("LIFT OUT|OF ORDER", 1.7, 0.9, BONE, INK)
    foot.at(-3.9, -4 * BAY + 0.15, y=STOREY + 0.15).draw("notice", notice, roll=4)


def _yard(foot: Site) -> None:
    vehicles.ambulance(foot.at(-5.2, 8.4, 150))
    wreck = foot.at(3.6, 13, 70)
    vehicles.police_car(wreck)
    light.fire(wreck.at(0, 1.5, y=0.8), 1.9)
    wreck.at(0, 1.5).pool(4.4)
    for x, z, yaw in ((-6.4, -5.6, 8), (5.2, -6.2, -24)):
        clinic.trolley(foot.at(x, z, yaw))
        clinic.drip(foot.at(x + 0.8, z + 1, yaw))
    furniture.dumpster(foot.at(-HALF_YARD, 4.6, 90), "#f0d060")
    for i in range(5):
        litter.corpse(foot.at(-2.6 + i * 1.05, 14.8, 180 + i * 37 % 14))
    litter.scrawl(foot.at(0, 9, 180), "GOING UP", 5.4, BONE)
    for x, z, size in ((0.6, 1.6, 2.4), (-3, 5, 2), (4.4, 5.6, 2.2), (4.4, -2.6, 1.8)):
        litter.blood(foot.at(x, z), size)
    litter.puddle(foot.at(-4.6, -2.4), 2.4, NEON_PINK)
    litter.papers(foot.at(0, 8), 14, 15, 40)
    markings.tag(foot.at(-HALF_YARD, 3.6, 90, 1.8), 2, NEON_PINK)


def _decks(foot: Site) -> None:
    landing, terrace = foot.at(0, -LANDING, y=STOREY), foot.at(0, -TOP - 3.6, y=2 * STOREY)
    for deck, x, size in ((landing, -0.6, 1.8), (landing, 4.4, 1.5), (terrace, 1, 2.2)):
        litter.blood(deck.at(x), size)
    litter.papers(terrace, 12, 6, 16)
    clinic.trolley(terrace.at(-5.4, -1.6, 70))
    for side in (-1, 1):
        # The level leaves things on these.
        post = foot.at(side * (WIDTH / 2 + 0.3), -TOP + 5.6)
        post.draw("newel", box(0.6, 4.9, 0.6, CONCRETE, CELLS["masonry"], ink=0.012))
        foot.at(side * 5, -4 * BAY, y=STOREY + 1.2).perch()
    entrances.pit(foot.at(0.4, 2.2, 180), "yard-pit")
    for z, name, colour in ((2.1, "terrace-south", "#c8f078"), (-2.1, "terrace-north", "#ffb64e")):
        entrances.window(terrace.at(HALF_YARD, z, 270), name, colour)
    light.wall_lamp(terrace.at(HALF_YARD, 0, 270, scale=0.9))
    terrace.at(HALF_YARD, 0, 270, 1.3).draw("notice", signs.board("WAITING|ROOM", 1.7, 0.9, BONE, INK), roll=-3)
    clinic.drip(terrace.at(HALF_YARD - 0.4, 0.6, 250))
    for side, name in ((-1, "landing-hoist-west"), (1, "landing-hoist-east")):
        landing.at(side * 2.2, 0.3).entrance(name, "above")


def stairway(world: Site) -> None:
    foot = world.at(-100, -102)
    for part in (_walls, _flights, _hoist, _lights, _decks, _yard):
        part(foot)
