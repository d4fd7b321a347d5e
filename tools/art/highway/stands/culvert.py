"""The other side of the fork: a dark storm drain, down which the spilt Vermilion runs."""

import numpy as np

from art.highway.colours import CONCRETE, CREAM, DEEP, GALVANISED, MUSTARD, ORANGE, RUST
from art.highway.kit import belongings, desert, doorways, plant
from art.highway.kit.shapes import bar, block, paving
from art.highway.stands import culvert_works
from art.modelling.mesh import Mesh, euler, join, sheet
from art.modelling.palette import GORE, RED
from art.scenery.kit import entrances, light, litter, markings, obstacles, signs
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL, flat, glowing, picture
from art.scenery.plan import Site

HALF, CEILING, THICK, MOUTH, END = 3.2, 3.5, 3.6, 2.0, -19.0
BRANCHES = {-1: -9.5, 1: -13.0}  # where each side's tunnel comes in
DAMP = "#7cb4b0"


def _walls(eye: Site) -> None:
    for side, branch in BRANCHES.items():
        for near, far in ((MOUTH, branch + 1.1), (branch - 1.1, END)):
            place = eye.at(side * (HALF + THICK / 2), (near + far) / 2)
            place.draw("culvert", block("slab", THICK, CEILING, round(near - far, 1), DAMP, cuts=3))
            place.wall(THICK, near - far, 5.6)
        back = eye.at(side * (HALF + THICK + 0.2), branch)
        back.draw("culvert", block("slab", 0.4, CEILING, 2.6, DEEP))
        back.wall(0.4, 2.6, 5.6)
        eye.at(side * (HALF + 2.4), branch, -side * 90).door("culvert-left" if side < 0 else "culvert-right", 3.4)
    middle = eye.at(0, (MOUTH + END) / 2)
    middle.at(y=CEILING).draw("roof", block("slab", 2 * (HALF + THICK) + 0.8, 2.1, MOUTH - END, CONCRETE))
    ceiling = paving("slab", 2 * HALF, MOUTH - END, 3).placed(turn=euler(roll=180))
    middle.at(y=CEILING - 0.01).draw("ceiling", ceiling.having(colour=DAMP))
    middle.at(y=0.002).draw("apron", paving("slab", 2 * (HALF + THICK), MOUTH - END, 3.4, 4).having(colour=DAMP))
    rib = join(
        [
            block("girder", 2 * HALF, 0.35, 0.4, DAMP, 1.6).placed((0, CEILING - 0.35, 0)),
            *(bar((s * HALF, CEILING - 1.2, 0), (s * (HALF - 1), CEILING - 0.2, 0), 0.16, DAMP) for s in (-1, 1)),
        ]
    )
    for z in (-3, -7, -11.2, -15, -18.7):
        eye.at(0, z).draw("rib", rib)
    for y, colour in ((2.75, RUST), (2.45, GALVANISED)):
        eye.draw("main", bar((HALF - 0.2, y, MOUTH), (HALF - 0.2, y, END), 0.11, colour))
    outside = eye.at(HALF + THICK + 0.4, -1.6, 90, 4.2)
    outside.draw("graffiti", signs.sprayed("THIS WAY DOWN", 6.4, 0.8, CREAM), roll=-3)
    for side in (-1, 1):
        eye.at(side * (HALF + 0.3), MOUTH + 0.03, y=1.75).draw(
            "stripes", picture("hazard", 3.5, 0.6).placed((0, -0.3, 0)), roll=90
        )
        markings.poster(eye.at(side * (HALF + 2), MOUTH, y=1.2), "biohazard", 1.3, 1.3, side * 4)
    eye.at(0, MOUTH, y=3.9).draw("name", signs.board("STORM DRAIN 9", 6, 1.1, MUSTARD, DEEP))


def _stream() -> Mesh:
    """It glows, which blood does not."""
    z = np.linspace(MOUTH, END, 30)
    centre, half = 0.5 * np.sin(z * 0.5) - 0.2, 0.36 + 0.14 * np.sin(z * 1.7)
    coats = ((1.25, GORE), (1, RED), (0.16, "#ff9a8a"))
    ribbons = [
        sheet(
            [[(x + side * h * wide, 0.014 + i * 0.003, at) for side in (-1, 1)] for x, h, at in zip(centre, half, z)]
        ).having(colour=colour)
        for i, (wide, colour) in enumerate(coats)
    ]
    return glowing(join(ribbons))


def _dressing(eye: Site) -> None:
    eye.draw("stream", _stream())
    left, right = eye.at(-HALF, 0, 90), eye.at(HALF, 0, 270)
    for place in (left.at(2.4, y=-0.7), right.at(-9.4, y=-0.7), left.at(13.4, y=-0.7)):
        light.wall_lamp(place)
    left.at(5.6, 0.02, y=1.1).draw(
        "graffiti", signs.coats(signs.text("DON'T DRINK", 2.7, 0.42, NEON_LIME, True, 0.18, 0.45))
    )
    right.at(-6.4, 0.02, y=1.2).draw(
        "graffiti", signs.coats(signs.text("IT GROWS", 2.9, 0.55, NEON_PINK, True, 0.18, 0.45))
    )
    markings.tag(right.at(-10, y=0.9), 1.6, NEON_TEAL)
    markings.poster(left.at(7.7, y=0.9), "handprints", 0.9, 0.9)
    for place in (left.at(4, y=3.4), right.at(-4.6, y=2.4), left.at(12, y=3.4)):
        markings.damp(place, 1.6, 1.8)
    left.at(16, 0.5, y=1.2).draw("pipe", plant.pipe(0.6, 0.55))
    obstacles.toxic_drum(eye.at(2.8, -7.4, -30))
    obstacles.toxic_drum(eye.at(2.85, -8.1, -60))
    belongings.trunk(eye.at(-2.7, -5.2, 80), ORANGE)
    shaft = light.beam(CEILING, 0.5, 1.1, "#ffc060", 0.5).placed(turn=euler(roll=8))
    grate = flat(signs.board("III", 1, 1, "#ffe090", DEEP, True)).placed((0, 0, 0.5), euler(roll=180))
    eye.at(0.2, -9, y=CEILING - 0.02).draw("grate", join([shaft, grate]))
    eye.at(0.6, -9).pool(2.4)
    litter.corpse(eye.at(2.3, -5, 15))
    litter.tyre(eye.at(-2.2, -12.6))
    litter.scrawl(eye.at(-1.7, -6.9, 8), "SHH", 1, CREAM)


def _works(eye: Site) -> None:
    def wall(side: int, z: float) -> Site:
        return eye.at(side * HALF, z, -side * 90)

    for name, side, z in (("culvert-near-left", -1, -3.3), ("culvert-near-right", 1, -2.4), ("culvert-last", 1, -17.2)):
        culvert_works.outfall(wall(side, z), name)
    culvert_works.outfall(wall(-1, -13.4), "culvert-far-left")
    culvert_works.pump(wall(1, -15.1).at(-0.1))
    culvert_works.pump(wall(-1, 0.2))
    culvert_works.ladder(wall(-1, -11.5), CEILING)
    culvert_works.camp(wall(1, 0.3))
    for name, x, z in (("culvert-left-trap", -1.9, -5.6), ("culvert-right-trap", 1.9, -9.8)):
        doorways.trap(eye.at(x, z), name, CEILING - 0.02)
    entrances.manhole(eye.at(-1.7, -16.6, 15), "culvert-sump", 1)


def culvert(eye: Site) -> None:
    _works(eye)
    _walls(eye)
    _dressing(eye)
    entrances.manhole(eye.at(1.1, -6, -10), "culvert-manhole", 1)
    eye.at(-5.4, END - 1.2, 90).door("culvert-far", 4.4)
    desert.butte(eye.at(-12.2, -8), 10, 22, 7)
    litter.papers(eye.at(0, -9), 5, 16, 14)
