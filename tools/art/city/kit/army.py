"""What the army left behind: sandbags, floodlights, a tent and the quarantine gantry."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, box, euler, join, sheet, wire
from art.modelling.palette import BONE, INK, shade
from art.scenery.cells import CELLS
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import DARK, IRON, NEON_LIME, STEEL, disc, fan, ledge, picture, plate, pole
from art.scenery.paint.colours import WARNING
from art.scenery.plan import Site

BAG, COURSE = 0.62, 0.22


@cache
def _sandbag(colour: str) -> Mesh:
    """A pillow. The picture wraps its front and its back, and inks their edges."""
    stations = ((-0.33, 0), (-0.3, 0.75), (0, 1), (0.3, 0.75), (0.33, 0))
    section = [(-0.13, 0), (-0.07, 0.21), (0.08, 0.2), (0.14, 0), (0.08, -0.2), (-0.07, -0.21), (-0.13, 0)]
    grid = [[(x, 0.11 + y * size, z * size) for x, size in stations] for y, z in section]
    bag = sheet(grid, CELLS["sandbag"], (0, 0.06, 0.5, 0.94, 1), (0, 0.1, 0.6, 0.85, 0.6, 0.1, 0))
    outline = sheet([grid[i] for i in (1, 2, 4, 5, 1)]).hull(0.02)
    return join([bag.having(colour=colour), outline])


def sandbags(site: Site, count: int, courses: int) -> None:
    """A wall along X, each course a bag shorter than the one below."""
    rng = site.dice()
    for course in range(courses):
        for x in (np.arange(count - course) - (count - course - 1) / 2) * BAG:
            place = site.at(x, rng.uniform(-0.03, 0.03), rng.uniform(-8, 8), course * COURSE)
            place.draw("sandbag", _sandbag(rng.choice(("#d8c08a", "#b9a878"))), roll=rng.uniform(-4, 4))
    site.wall(count * BAG, 0.44, 2 * COURSE + 0.03)
    if courses > 2:
        site.wall((count - courses + 1.5) * BAG, 0.42, courses * COURSE + 0.03)


def floodlight(site: Site, colour: str) -> None:
    """A generator with a mast, shining along +Z."""
    lamp = join(
        [
            box(0.7, 0.7, 0.3, IRON, ink=0.014).placed((0, -0.35, -0.17)),
            disc(0.29, "#fffbe8"),
            light.beam(3.6, 0.3, 1.3, colour, 0.6).placed(turn=euler(-90)),
        ]
    )
    heads = join([lamp.placed((side * 0.42, 0, 0), euler(48, side * 9)) for side in (-1, 1)])
    generator = box(1.2, 0.85, 0.9, "#c9a84a", CELLS["vent"], ink=0.012)
    site.draw("floodlight", join([generator, pole(4.9, 0.06, STEEL)]))
    site.wall(1.2, 0.9, 0.85)
    light.lamp(site.at(0, 0.2, y=4.9), heads)
    site.at(0, 1.95).pool(5.4)


def gantry(site: Site, span: float) -> None:
    """A truss from wall to wall along X, centred, hung with the warning."""
    chords = [wire([(-span / 2, y, 0), (span / 2, y, 0)], 0.05) for y in (0, 0.7)]
    xs = np.linspace(-span / 2, span / 2, 25)
    web = [wire([(a, 0.7 * (i % 2), 0), (b, 0.7 * (1 - i % 2), 0)], 0.025) for i, (a, b) in enumerate(zip(xs, xs[1:]))]
    sign = join(
        [
            box(8.2, 1.5, 0.2, IRON, ink=0.025).placed((0, 0, -0.1)),
            *(picture("biohazard", 1.4, 1.4).placed((side * 5, 0.05, 0)) for side in (-1, 1)),
        ]
    )
    site.draw("gantry", join([*chords, *web, sign.placed((0, -0.45, 0.3), euler(roll=-3))]))
    signs.hang(site.at(0, 0.3, y=-0.45), signs.neon_board("QUARANTINE", 8, 1.5, NEON_LIME, "ANT"), roll=-3)


def fallen_notice(site: Site, lines: str) -> None:
    """Propped against something behind it."""
    site.draw("notice", signs.board(lines, 1.7, 0.85, WARNING, INK), pitch=-18, roll=3)


def tank_trap(site: Site) -> None:
    girder = ledge(1.5, 0.13, 0.13, "#8a6a70").placed((0, -0.065, 0))
    girders = [girder.placed((0, 0.48, 0), euler(0, yaw, 36)) for yaw in (20, 140, 260)]
    site.draw("tank trap", join(girders).inked(0.01))
    site.prop(0.9, 0.9, 0.95)


def razor_wire(site: Site, length: float) -> None:
    """A coil along X, low enough to tread down."""
    turns = np.arange(0, length / 0.3, 1 / 7)
    coil = [
        (
            t * 0.3 - length / 2 + 0.1 * np.sin(t * 2 * np.pi),
            0.23 + 0.22 * np.cos(t * 2 * np.pi),
            0.22 * np.sin(t * 2 * np.pi),
        )
        for t in turns
    ]
    site.draw("razor wire", join([wire(pair, 0.008) for pair in zip(coil, coil[1:])]))


def tent(site: Site) -> None:
    """3.4 m wide and 4.4 m deep, with its flap towards +Z."""
    cloth, profile = "#dfe6dc", ((1.7, 0), (1.62, 1.8), (0, 2.9))
    slope = sheet([[(x, y, z) for z in np.linspace(2.2, -2.2, 4)] for x, y in profile], CELLS["tarpaulin"])
    outline = [(x, y, 2.2) for x, y in profile] + [(-x, y, 2.2) for x, y in profile[1::-1]]
    gable = fan(outline)
    skin = join([slope, slope.placed(scale=(-1, 1, 1)), gable, gable.placed(turn=euler(yaw=180))]).having(colour=cloth)
    flap = fan([(-0.75, 0, 0), (0.6, 0, 0), (0.3, 1, 0), (0, 1.75, 0), (-0.3, 1, 0)]).having(colour=DARK)
    eyes = [disc(0.035, "#fff36b", 5).placed((x, 1.05, 0.016)) for x in (-0.1, 0.05)]
    smear = picture("handprints", 0.9, 0.9).placed((-1.05, 0.65, 0))
    label = signs.board("TRIAGE", 1.7, 0.48, "#27408f", BONE).placed((0, 1.82, 0))
    eaves = [wire([(s * 1.62, 1.8, z) for z in (-2.2, 2.2)], 0.015) for s in (-1, 1)]
    front = signs.coats(join([flap, *eyes, smear, label])).placed((0, 0, 2.2))
    site.draw("tent", join([skin.inked(0.02), wire(outline, 0.02), *eaves, front]))
    site.wall(3.4, 4.4, 2.3)


def subway(site: Site) -> None:
    """A hooded stairhead, 2.4 m wide and 4 m deep, shut with a grille."""
    green = "#3f9a78"
    pieces = [
        box(2.4, 2.5, 4, shade(green, 0.25), CELLS["dumpster"], ink=0.015),
        ledge(2.8, 0.22, 4.4, green).placed((0, 2.5, 0)),
        signs.coats(plate(1.9, 2.3, DARK)).placed((0, 0, 2)),
        *(
            disc(0.035, "#fff36b", 5).placed((x, y, 2.035))
            for x, y in ((-0.5, 0.9), (-0.36, 0.88), (0.3, 0.6), (0.44, 0.63))
        ),
        *(
            signs.stroke(np.array([(x, 0), (x, 2.3)]), 0.035, STEEL).placed((0, 0, 2.055))
            for x in np.linspace(-0.8, 0.8, 7)
        ),
    ]
    for x in (-0.95, 0.95):
        globe = signs.coats(disc(0.26, INK), disc(0.22, NEON_LIME))
        pieces.append(pole(1, 0.05, IRON).placed((x, 2.6, 2.08)))
        light.lamp(site.at(x, 2.15, y=3.75), globe)
    signs.hang(site.at(0, 2.15, y=2.72), signs.board("SUBWAY", 2.3, 0.62, "#14503f", "#e8ffd8", True))
    site.draw("subway", join(pieces))
    site.wall(2.4, 4, 2.7)
