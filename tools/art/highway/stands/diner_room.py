"""The inside of the Last Bite. Its site is the middle of the front wall, and the room lies towards -Z."""

import random

import numpy as np

from art.highway.colours import CHROME, CREAM, DEEP, MAGENTA, MINT, MUSTARD, ORANGE, PINK, SAND, SMOG
from art.highway.kit import catering, doorways, hatches
from art.highway.kit.shapes import panels, paving, picture
from art.modelling.mesh import Mesh, euler, join, wire
from art.modelling.palette import INK
from art.scenery.kit import litter, markings, signs
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL, fan, glowing, ledge, plate
from art.scenery.plan import Site

WIDTH, DEPTH, CEILING, THICK = 9.6, 8.2, 3.0, 0.2
KITCHEN = 6.4  # how far back its wall is
SIDE_DOOR = 5.1  # in line with the two doors of the map that were once behind the diner
KITCHEN_DOOR = 2.5
GAP = 2.0  # a doorway's width on the map, which the camera and the flow field need
DADO = 1.1


def _facing(width: float, low: float, high: float, outside: bool) -> Mesh:
    """A stretch of wall between two heights."""
    if outside:
        skirt = [] if low else [panels("chequer", width, 0.72, 1.6).placed((0, 0, 0.02))]
        return join([panels("ribs", width, high - low, 3, 2).having(colour=MINT).placed((0, low, 0)), *skirt])
    foot = max(low, DADO)
    parts = [
        panels("tiles", width, high - foot, 1.9, 2).having(colour=PINK).placed((0, foot, 0)),
        glowing(ledge(width, 0.05, 0.06, NEON_TEAL)).placed((0, high - 0.16, 0.03)),
    ]
    if not low:
        parts += [panels("chequer", width, DADO, 1.9), ledge(width, 0.07, 0.08, MAGENTA).placed((0, DADO, 0))]
    return join(parts)


def _cladding(face: Site, width: float, doorway: float | None, outside: bool = False) -> None:
    """A whole wall's, round any doorway that is centred at that x."""
    half, top = width / 2, 2.7 if outside else CEILING
    stretches = [(-half, half, 0.0)]
    if doorway is not None:
        left, right = doorway - doorways.WIDTH / 2, doorway + doorways.WIDTH / 2
        stretches = [(-half, left, 0), (left, right, doorways.HEIGHT), (right, half, 0)]
    for start, end, low in stretches:
        face.at((start + end) / 2).draw("diner wall", _facing(round(end - start, 2), low, top, outside))


def _partition(middle: Site, width: float, doorway: float) -> None:
    for start, end in ((-width / 2, doorway - GAP / 2), (doorway + GAP / 2, width / 2)):
        middle.at((start + end) / 2).wall(end - start, THICK, 3.2)
    middle.at(doorway).draw("architrave", doorways.architrave(CHROME))


def _shell(front: Site) -> None:
    inner, deep = WIDTH - 2 * THICK, KITCHEN - THICK
    middle = front.at(0, -(KITCHEN + THICK) / 2)
    _cladding(front, WIDTH, 0, True)
    _cladding(front.at(0, -DEPTH, 180), WIDTH, None, True)
    _cladding(front.at(0, -THICK, 180), inner, 0)
    _cladding(front.at(0, -KITCHEN), inner, KITCHEN_DOOR)
    _partition(front.at(0, -THICK / 2), WIDTH, 0)
    _partition(front.at(0, -KITCHEN - THICK / 2), inner, KITCHEN_DOOR)
    front.at(0, THICK / 2 - DEPTH).wall(WIDTH, THICK, 3.2)
    for side, name in ((-1, "diner-left-door"), (1, "diner-right-door")):
        doorway = side * (SIDE_DOOR - DEPTH / 2)
        _cladding(front.at(side * WIDTH / 2, -DEPTH / 2, side * 90), DEPTH, doorway, True)
        _partition(front.at(side * (WIDTH - THICK) / 2, -DEPTH / 2, side * 90), DEPTH, doorway)
        _cladding(middle.at(side * inner / 2, 0, -side * 90), deep, -side * (SIDE_DOOR - (KITCHEN + THICK) / 2))
        front.at(side * (WIDTH / 2 + 0.9), -SIDE_DOOR, -side * 90).door(name, 1.9, way="dash")
    middle.at(y=0.02).draw("linoleum", paving("linoleum", WIDTH, KITCHEN + THICK, 2.3, 2))
    ceiling = paving("ribs", inner, deep, 3, 2).placed(turn=euler(roll=180)).having(colour=CREAM, normal=(0, 1, 0))
    middle.at(y=CEILING).draw("ceiling", ceiling)
    kitchen = front.at(KITCHEN_DOOR, -KITCHEN - 0.02)
    kitchen.draw("kitchen", doorways.gloom(4, 2.6, DEPTH - KITCHEN - THICK))
    kitchen.at(0, -0.95).door("diner-kitchen-door", 1.9, way="dash")


def _kitchen_wall(wall: Site) -> None:
    catering.counter(wall, 2.4, 1.2)
    wall.at(0, 0.03, y=1.05).draw("dresser", picture("dresser", 2.2, 1.15))
    signs.hang(wall.at(0, 0.02, y=2.22), signs.neon_board("EAT OR BE", 2.7, 0.58, NEON_LIME, "BE"))
    hatches.hatch(wall.at(-2.5), "cook", MUSTARD, "diner-hatch")
    wall.at(-4, 0.03, y=1.3).draw("menu", picture("menu", 0.8, 1.05), roll=4)
    markings.poster(wall.at(3.85, y=1.25), "handprints", 0.9, 0.9)


def _side_walls(front: Site) -> None:
    left, right = (front.at(side * (WIDTH / 2 - THICK), -3.2, -side * 90) for side in (-1, 1))
    catering.jukebox(left.at(0.1))
    signs.hang(left.at(0, 0.02, y=1.85), signs.neon_board("TWIST", 1.9, 0.65, NEON_PINK, "S"), roll=-4)
    left.at(-1.9, 0.03, y=1.35).draw("advert", picture("advert harrow", 1.9, 0.92))
    catering.booth(right.at(-0.1))
    specials = signs.board("TODAY|FINGER FOOD|RIBS - YOURS", 1.9, 1.1, DEEP, CREAM, True)
    right.at(-0.1, 0.02, y=1.35).draw("specials", specials, roll=-2)
    right.at(1.9, 0.03, y=1.35).draw("advert", picture("advert sue", 1.9, 0.92))


def _sunset() -> Mesh:
    """What a broken window shows from inside."""
    width, height = hatches.WIDTH, hatches.HEIGHT
    bands = ((0, 0.62, SAND), (0.62, 0.9, SMOG), (0.9, 1.2, "#f5705a"), (1.2, height, MAGENTA))
    sky = join([plate(width, top - foot, colour, glow=True).placed((0, foot, 0)) for foot, top, colour in bands])
    mesa = fan([(-0.6, 0.62, 0), (0.3, 0.62, 0), (0.12, 0.74, 0), (0.06, 0.98, 0), (-0.4, 0.98, 0), (-0.46, 0.74, 0)])
    rng, shards = random.Random(3), []
    for turn in range(4):
        for x in np.linspace(-0.6, 0.6, 4):
            corners = [(x - 0.18, -0.78, 0), (x + 0.18, -0.78, 0), (x * 0.8, rng.uniform(-0.68, -0.42), 0)]
            shard = join([glowing(fan(corners)).having(colour=MINT), wire([*corners, corners[0]], 0.01)])
            shards.append(shard.placed((0, height / 2, 0), euler(roll=90 * turn)))
    glass = join([*shards, signs.frame(width, height, 0.02, 0.07, INK)])
    return join([sky, signs.coats(glowing(mesa).having(colour="#a8487c"), glass)])


def _front_wall(wall: Site) -> None:
    """Seen from inside, with the sunset behind those who are waiting for a table."""
    for side, name, staff in ((1, "left", "collector"), (-1, "right", "waitress")):
        hatches.hatch(wall.at(side * 3.65), staff, ORANGE, f"diner-{name}-booth", _sunset())
        hatches.hatch(wall.at(side * 1.7), "customer", ORANGE, broken=_sunset())
        catering.booth(wall.at(side * 2.1))
    wall.at(0, 0.04, y=2.38).draw("exit", signs.board("EXIT", 0.9, 0.36, DEEP, NEON_LIME, True))


def diner_room(front: Site) -> None:
    _shell(front)
    _kitchen_wall(front.at(0, -KITCHEN))
    _side_walls(front)
    _front_wall(front.at(0, -THICK, 180))
    for x, z in ((-1.4, -5.2), (1.4, -5.2), (-3.4, -3.2), (3.4, -3.2), (-2.1, -1), (2.1, -1)):
        catering.pendant(front.at(x, z, y=CEILING))
    catering.ceiling_fan(front.at(0, -3.3, y=CEILING))
    for name, x, z, yaw in (("diner-left-vent", -2.2, -2.6, 110), ("diner-right-vent", 2.2, -2.6, 250)):
        doorways.trap(front.at(x, z, yaw), name, CEILING - 0.01)
    floor = front.at(y=0.015)
    catering.stool(floor.at(-1.2, -4, 30), fallen=True)
    for x, z, size in ((2.4, -5.6, 1.4), (-2.9, -4.4, 1.1), (0.4, -2.4, 1.2)):
        litter.blood(floor.at(x, z, x * 50), size)
