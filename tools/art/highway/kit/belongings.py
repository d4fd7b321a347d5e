"""What the evacuees dropped, and the camp that some of them made while they waited."""

from functools import cache

import numpy as np

from art.highway.colours import CHROME, CREAM, IRON, PAINTWORK, PINK
from art.highway.kit.shapes import block
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, euler, join, lathe, sheet, wire
from art.modelling.palette import rgb
from art.scenery.kit import entrances, litter
from art.scenery.kit.shapes import fan, flat, ledge, pole
from art.scenery.plan import Site

SHIRT = "0,0 -.22,-.3 .22,-.3 .22,.1 .4,.02 .46,.18 .2,.32 -.2,.32 -.46,.18 -.4,.02 -.22,.1 -.22,-.3"


@cache
def _shirt(colour: str) -> Mesh:
    cloth = fan(np.pad(parse(SHIRT), ((0, 0), (0, 1))))
    return flat(
        join([cloth.having(colour=colour).placed((0, 0, 0.004)), cloth.having(colour="#000000").placed(scale=1.1)])
    )


def suitcase(site: Site) -> None:
    """Burst open, and low enough to walk over."""
    rng = site.dice()
    shell = block("suitcase", 0.7, 0.11, 0.48, rng.choice(PAINTWORK))
    site.draw("suitcase", join([shell, shell.placed((0, 0.26, -0.36), euler(58))]))
    for i in range(2):
        place = site.at(rng.uniform(-0.8, 0.8), rng.uniform(0.3, 0.7), rng.uniform(0, 360), 0.03 + i * 0.008)
        place.draw("shirt", _shirt(rng.choice((CREAM, PINK, PAINTWORK[4]))))


def trunk(site: Site, colour: str) -> None:
    """Something 0.7 m high to leave a medkit or a paper on."""
    top = block("suitcase", 0.72, 0.28, 0.5, CREAM).placed((0, 0.42, 0), euler(yaw=14))
    site.draw("trunk", join([block("suitcase", 0.9, 0.42, 0.58, colour), top]))
    site.prop(0.75, 0.5, 0.66)


def parasol(site: Site, colour: str) -> None:
    rim = [(np.sin(a) * 1.3, 2.1, np.cos(a) * 1.3) for a in np.linspace(0, 2 * np.pi, 9)]
    gores = [
        fan([(0, 2.65, 0), a, b]).having(colour=(colour, CREAM)[i % 2]) for i, (a, b) in enumerate(zip(rim, rim[1:]))
    ]
    ribs = [wire(pair, 0.01) for a, b in zip(rim, rim[1:]) for pair in ((a, b), (a, (0, 2.66, 0)))]
    site.draw("parasol", join([join(gores).two_sided(), *ribs, pole(2.75, 0.025, CHROME)]), roll=9)


def deckchair(site: Site, colour: str) -> None:
    sling = ((0.32, 0.45), (0.2, 0), (0.95, -0.5))
    xs = np.linspace(-0.28, 0.28, 6)
    bands = [
        sheet([[(x, y, z) for x in pair] for y, z in sling]).having(colour=(colour, CREAM)[i % 2])
        for i, pair in enumerate(zip(xs, xs[1:]))
    ]
    struts = (((0, 0.45), (0.97, -0.52)), ((0.34, 0.47), (0, -0.55)), ((0.6, -0.15), (0, -0.5)))
    frame = [wire([(x, y, z) for y, z in strut], 0.018) for x in (-0.3, 0.3) for strut in struts]
    site.draw("deckchair", join([join(bands).two_sided(), *frame]))
    site.prop(0.55, 0.8, 0.5)


def barbecue(site: Site) -> None:
    bowl = lathe([(0.55, 0), (0.62, 0.24), (0.82, 0.36), (0.82, 0)], 8).having(colour=IRON).inked(0.012)
    legs = [wire([(0, 0.6, 0), (np.sin(a) * 0.35, 0, np.cos(a) * 0.35)], 0.018) for a in (0, 2.1, 4.2)]
    site.draw("barbecue", join([bowl, *legs]))
    site.prop(0.5, 0.5, 0.8)


def bench(site: Site, colour: str) -> None:
    """A picnic table, 0.75 m high."""
    planks = [
        ledge(1.7, 0.06, depth, colour).placed((0, y, z))
        for y, z, depth in ((0.69, 0, 0.7), (0.4, 0.62, 0.25), (0.4, -0.62, 0.25))
    ]
    legs = [
        ledge(0.07, 0.85, 0.08, IRON).placed((x, 0, z), euler(-z * 58)) for x in (-0.65, 0.65) for z in (-0.62, 0.62)
    ]
    site.draw("bench", join(planks + legs))
    site.wall(1.7, 1.4, 0.6)


def pothole(site: Site, name: str, pitch: float = 0) -> None:
    """The shared kit's pit, in the colour of this road."""
    entrances.pit(site, name)
    pit = site.plan.drawn.pop()
    slabs = pit.mesh.having(colour=pit.mesh.vertices["colour"][:, 2:] * rgb("#f0b49c"))
    pit.site.at(y=np.tan(np.radians(pitch)) * entrances.HOLE).draw("pothole", slabs, pitch)


def strewn(site: Site, width: float, depth: float) -> None:
    """Blood, oil, paper and luggage over a stretch of road, centred."""
    rng, holes = site.dice(), [door.site for door in site.plan.doors.values() if door.way == "ground"]
    for i in range(round(width * depth / 13)):
        place = site.at(rng.uniform(-0.5, 0.5) * width, rng.uniform(-0.5, 0.5) * depth, rng.uniform(-70, 70))
        if any(np.hypot(place.x - hole.x, place.z - hole.z) < 2.3 for hole in holes):
            continue
        if i % 3 == 0:
            litter.blood(place.at(y=i * 0.0002), rng.uniform(1, 1.9))
        elif i % 6 == 1:
            suitcase(place)
        elif i % 6 == 2:
            litter.oil(place, rng.uniform(1, 1.8))
    litter.papers(site, width, depth, round(width * depth / 9))
