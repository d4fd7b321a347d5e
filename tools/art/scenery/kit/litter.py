"""What lies about on the ground: paint, blood, paper, bags and rubble. Nothing here but a heap stops a zombie."""

import random
from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, from_points, join, lathe, sheet, wire
from art.modelling.palette import BONE
from art.scenery.cells import CELLS
from art.scenery.kit import signs
from art.scenery.kit.shapes import decal, fan, flat, glowing
from art.scenery.kit.vehicles import OLIVE, wheel
from art.scenery.plan import Site

# Heights of the layers on the road, far enough apart not to flicker.
PAINT, IRONWORK, WATER, SCRAWL, BLOOD, PAPER = 0.004, 0.009, 0.014, 0.019, 0.024, 0.04
STONE = ("#b06a84", "#b4b4cf", "#d0a888")


def stripe(site: Site, width: float, colour: str) -> None:
    """Worn road paint, 2.6 m along Z."""
    site.at(yaw=90, y=PAINT).draw("stripe", decal("stripe", 2.6, width, 2).having(colour=colour))


def crossing(site: Site) -> None:
    for i, x in enumerate(np.arange(-5, 5.1, 1.25)):
        stripe(site.at(x, yaw=180 * (i % 3 == 0)), 0.55, "#b9bcd0")


def centre_line(site: Site, length: int) -> None:
    for z in range(0, -length, -4):
        for x in (-0.17, 0.17):
            stripe(site.at(x, z), 0.17, "#e0b850")


def manhole(site: Site) -> None:
    site.at(y=IRONWORK).draw("manhole", decal("manhole", 1.1, 1.1))


def water(shine: str) -> Mesh:
    """A metre across, with the reflection of a light in it, as an inker's streaks."""
    streaks = [
        fan([(x - reach, y, 0), (x, y - 0.022, 0), (x + reach, y, 0), (x, y + 0.022, 0)])
        for x, y, reach in (
            (0.05, 0.24, 0.2),
            (-0.04, 0.13, 0.27),
            (0.06, 0.02, 0.19),
            (-0.02, -0.09, 0.22),
            (0.06, -0.2, 0.12),
        )
    ]
    glints = glowing(flat(join(streaks))).having(colour=shine)
    return join([decal("puddle", 1, 1, 2), glints.placed((0, SCRAWL - WATER, 0))])


def puddle(site: Site, size: float, shine: str) -> None:
    site.at(y=WATER).draw("puddle", water(shine).placed(scale=(size, 1, size)))


def oil(site: Site, size: float) -> None:
    site.at(yaw=site.dice().uniform(0, 360), y=IRONWORK, scale=size).draw("oil", decal("oil", 1, 1, 2))


def scrawl(site: Site, words: str, width: float, colour: str = BONE, wobble: float = 0.45) -> None:
    """Stretched along the road, as road lettering is, to be read from standing height."""
    letters = signs.text(words, width, width / len(words) * 2, colour, weight=0.12, wobble=wobble)
    site.at(y=SCRAWL).draw("scrawl", flat(letters))


def blood(site: Site, size: float) -> None:
    site.at(yaw=site.dice().uniform(0, 360), y=BLOOD, scale=size).draw("blood", decal("blood", 1, 1, 2))


def papers(site: Site, width: float, depth: float, count: int) -> None:
    """None lies over a hole that is already in the ground."""
    rng, holes = site.dice(), [door.site for door in site.plan.doors.values() if door.way == "ground"]
    for _ in range(count):
        place = site.at(rng.uniform(-0.5, 0.5) * width, rng.uniform(-0.5, 0.5) * depth, rng.uniform(0, 360), PAPER)
        roll = rng.uniform(-3.5, 3.5)
        if all(np.hypot(place.x - hole.x, place.z - hole.z) > 1.7 for hole in holes):
            place.draw("paper", decal("paper", 0.3, 0.4), roll=roll)


@cache
def _bag() -> Mesh:
    return (
        lathe([(0, 0.2), (0.12, 0.33), (0.3, 0.24), (0.4, 0.04), (0.49, 0.1)], 6).having(colour="#3d4a66").inked(0.012)
    )


def bin_bags(site: Site, count: int = 3) -> None:
    """In a row along X."""
    rng = site.dice()
    for x in (np.arange(count) - (count - 1) / 2) * 0.5:
        place = site.at(x, rng.uniform(-0.06, 0.06), rng.uniform(0, 360), scale=rng.uniform(0.75, 1))
        place.draw("bin bag", _bag(), pitch=rng.uniform(-20, 20))


@cache
def _chunk(variant: int) -> Mesh:
    """A broken lump of masonry, about 1 m in radius: flat facets with inked edges."""
    rng = random.Random(variant)
    turns = np.linspace(0, 2 * np.pi, 5, endpoint=False)
    foot = np.array([(np.sin(a) * rng.uniform(0.6, 1.3), -0.1, np.cos(a) * rng.uniform(0.6, 1)) for a in turns])
    crown = foot * rng.uniform(0.5, 0.8)
    crown[:, 1] = 0.65 + crown[:, 0] * rng.uniform(-0.25, 0.25)
    faces = [sheet([foot[[i - 1, i]], crown[[i - 1, i]]]) for i in range(5)]
    faces.append(from_points(crown, ((0, 1, 2), (0, 2, 3), (0, 3, 4))))
    edges = [wire(edge, 0.035) for i in range(5) for edge in (crown[[i - 1, i]], (foot[i], crown[i]))]
    return join([join(faces).having(colour=STONE[variant % 3]), *edges])


def _lump(site: Site, rng: random.Random, size: float) -> None:
    site.at(yaw=rng.uniform(0, 360), scale=size).draw("rubble", _chunk(rng.randrange(6)))


def rubble(site: Site, spread: float, count: int) -> None:
    """Low enough to walk over."""
    rng = site.dice()
    for _ in range(count):
        _lump(site.at(rng.gauss(0, spread), rng.gauss(0, spread)), rng, rng.uniform(0.08, 0.16))


def heap(site: Site) -> None:
    """A fallen wall, 3 m along X."""
    rng = site.dice()
    for x, z, size in ((-1, 0.2, 0.6), (0, -0.1, 1), (0.95, 0, 0.7), (0.4, 0.6, 0.45), (-0.5, 0.65, 0.35)):
        _lump(site.at(x, z), rng, size)
    site.wall(2.8, 1.5, 0.65)


@cache
def _shroud() -> Mesh:
    """Rows of (z, half width, height) from the toes to the head."""
    body = (
        (-1, 0.26, 0),
        (-0.88, 0.3, 0.32),
        (-0.72, 0.3, 0.14),
        (-0.3, 0.34, 0.19),
        (0.35, 0.42, 0.3),
        (0.58, 0.36, 0.14),
        (0.72, 0.27, 0.29),
        (0.88, 0.24, 0.26),
        (1, 0.16, 0),
    )
    drape = ((1, 0), (0.62, 0.5), (0.3, 1), (-0.3, 1), (-0.62, 0.5), (-1, 0))
    grid = np.array([[(x * half, 0.02 + y * top, z) for x, y in drape] for z, half, top in body])
    cloth = sheet(grid, CELLS["shroud"], t=(grid[:, 0, 2] + 1) / 2)
    return join([cloth.having(colour="#d8dcdc").inked(0.014), wire(grid[:, 0], 0.012), wire(grid[:, -1], 0.012)])


def corpse(site: Site) -> None:
    """Under a sheet."""
    site.draw("corpse", _shroud())


def tyre(site: Site) -> None:
    site.at(y=0.13, scale=0.36).draw("wheel", wheel(), roll=86)


def helmet(site: Site) -> None:
    shell = lathe([(0, 0.2), (0.03, 0.165), (0.11, 0.15), (0.17, 0.09), (0.19, 0)], 8).having(colour=OLIVE)
    brim = wire([(0.2 * np.sin(a), 0, 0.2 * np.cos(a)) for a in np.linspace(0, 2 * np.pi, 9)], 0.008)
    site.at(y=0.03).draw("helmet", join([shell.inked(0.012), brim]), roll=14)


def tyre_marks(site: Site) -> None:
    """A skid that comes from +Z and ends here."""
    t = np.linspace(0, 1, 8)
    centre, half = 1.6 * t**2, 0.1 * np.sin(0.5 + t * 2.6)
    rows = [[(x - h, 0, z), (x + h, 0, z)] for x, h, z in zip(centre, half, t * 6)]
    track = sheet(rows[::-1]).having(colour="#38365a")
    site.at(y=IRONWORK).draw("tyre marks", join([track.placed((x, 0, 0)) for x in (-0.75, 0.75)]))
