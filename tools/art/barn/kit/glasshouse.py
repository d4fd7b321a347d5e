"""The glasshouse where Vermilion is grown, and the vats that it goes into."""

import numpy as np
import shapely

from art.barn.kit import plants, props
from art.barn.kit.shapes import block, mirrored, picture, pipe, tiled, timber, turned
from art.barn.palette import MUD, STRAW, VERMILION, ZINC
from art.modelling.mesh import VEIL, Mesh, euler, join, wire
from art.scenery.kit import light
from art.scenery.kit.shapes import fan, glowing, plate
from art.scenery.plan import Site

HALF, SILL, EAVE, RIDGE, BAY = 5.2, 0.8, 3.1, 5.4, 2.6
FRAME, GLINT, GROW_LIGHT = "#b8e0d4", "#7fc8c8", "#f08cff"


def _pane() -> tuple[Mesh, Mesh]:
    """A metre square: whole it is two glints and a corner of dots, and broken it is teeth."""
    glints = [
        fan([(x, 0.15, 0), (x + w, 0.15, 0), (x + w + 0.4, 0.85, 0), (x + 0.4, 0.85, 0)])
        for x, w in ((0.1, 0.1), (0.27, 0.03))
    ]
    bloom = fan([(0, 0, 0), (1, 0, 0), (1, 0.6, 0)]).having(kind=VEIL, lamp=(0, 0.6, 0))
    teeth = [fan([(x, 0, 0), (x + 0.33, 0, 0), (x + 0.1, y, 0)]) for x, y in ((0, 0.45), (0.33, 0.15), (0.66, 0.3))]
    return join([*glints, bloom]).having(colour=GLINT).two_sided(), join(teeth).having(colour=GLINT).two_sided()


def _rib() -> Mesh:
    pieces = [
        timber((HALF, 0, 0), (HALF, EAVE, 0), 0.15, FRAME),
        timber((HALF, EAVE, 0), (0, RIDGE, 0), 0.15, FRAME, 0.13),
    ]
    scroll = [(HALF - 1.3 + 1.3 * np.cos(a), EAVE - 0.85 + 1.35 * np.sin(a), 0) for a in np.linspace(0, 1.5, 6)]
    return mirrored(join([*pieces, wire(scroll, 0.025), wire([(0, 4.1, 0), (2.9, 4.1, 0)], 0.02)]))


def _bay() -> Mesh:
    """The right-hand half of one, reaching back from z = 0."""
    dwarf = tiled(shapely.box(0, 0, BAY, SILL), "stones", 2).having(colour="#a87890").two_sided()
    runs = [(HALF, SILL), (HALF, EAVE), (HALF / 2, (EAVE + RIDGE) / 2), (0.06, RIDGE)]
    pieces = [
        dwarf.placed((HALF, 0, 0), euler(yaw=90)),
        *(timber((x, y, 0), (x, y, -BAY), 0.1, FRAME) for x, y in runs),
    ]
    pieces += [timber((*a, -BAY / 2), (*b, -BAY / 2), 0.06, FRAME) for a, b in (runs[:2], runs[1::2])]
    return join(pieces)


def glasshouse(site: Site, bays: int) -> None:
    """It reaches back along -Z, and both ends are open."""
    rib, bay, (whole, broken), rng = _rib(), mirrored(_bay()), _pane(), site.dice()
    slope = np.degrees(np.arctan2(HALF, RIDGE - EAVE))
    tube = glowing(timber((0, 0, 0.9), (0, 0, -0.9), 0.12, GROW_LIGHT))
    hood = join(
        [
            timber((0, 0.1, 0.95), (0, 0.1, -0.95), 0.1, ZINC, 0.3),
            *(wire([(0, 0.1, z), (0, 0.75, z)], 0.01) for z in (-0.8, 0.8)),
        ]
    )
    for i in range(bays + 1):
        site.at(0, -i * BAY).draw("rib", rib)
    for i in range(bays):
        site.at(0, -i * BAY).draw("bay", bay)
        for side in (-1, 1):
            wall = site.at(side * HALF, -(i + 0.5) * BAY, -side * 90)
            for x in (-BAY / 2, 0):
                size = (BAY / 2, EAVE - SILL, 1)
                wall.at(x, y=SILL).fixture("window", "pane", whole.placed(scale=size), broken.placed(scale=size))
                for up in (0, 2.84):
                    pane = rng.choice((whole, whole, broken)).placed((0, up, 0), scale=(BAY / 2, 2.84, 1))
                    wall.at(x, y=EAVE).draw("roof pane", pane, pitch=slope)
            lamp = site.at(side * 3, -(i + 0.5) * BAY, y=3.35)
            lamp.draw("hood", hood)
            light.lamp(lamp, tube)
    for side in (-1, 1):
        site.at(side * HALF, -bays * BAY / 2).rail(0.3, bays * BAY, EAVE)


def bed(site: Site, width: float, depth: float) -> None:
    """Red maize, on a drip of its own."""
    site.draw(
        "bed", join([block(width, 0.55, depth, "#8a6478", "boards"), block(width - 0.2, 0.6, depth - 0.2, MUD, "dirt")])
    )
    rng, bag = site.dice(), picture("drip", 0.4, 0.8)
    for z in (0.35 - depth / 2, depth / 2 - 0.35):
        for x in np.linspace(0.35 - width / 2, width / 2 - 0.35, 3):
            plants.stalk(
                site.at(
                    x,
                    z + rng.uniform(-0.15, 0.15),
                    rng.choice((0, 180)) + rng.uniform(-25, 25),
                    0.5,
                    rng.uniform(0.75, 0.9),
                ),
                "red",
            )
    site.at(y=0.5).draw("heart", block(width - 0.7, 1.6, 0.3, "#ff90c0", "thicket"))
    for x in (-width / 2, width / 2):
        stand = join([wire([(0, 0, 0), (0, 2.5, 0)], 0.015), wire([(-0.3, 2.5, 0), (0.3, 2.5, 0)], 0.012)])
        site.at(x, depth / 2 + 0.05).draw(
            "drip", join([stand, mirrored(join([bag, bag.flipped()]).placed((0.25, 1.7, 0)))])
        )
    site.wall(width, depth, 2.3)


def vat(site: Site, label: str) -> None:
    """Copper, with a porthole on what it holds."""
    body = turned("0,1.1 2.3,1.1 2.8,.7 3,.2 3,0", "#e09858", "metal", 12, 0.025)
    hoops = [
        wire([(1.12 * np.cos(a), y, 1.12 * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 13)], 0.025)
        for y in (0.35, 2.25)
    ]
    gauge = join([block(0.7, 1.1, 0.2, ZINC), plate(0.5, 0.75, VERMILION, glow=True).placed((0, 0.1, 0.11))])
    neck = pipe([(0, 2.9, 0), (0, 3.5, 0), (0, 3.8, -0.4), (0, 3.6, -1.2), (0, 0, -1.25)], 0.11, "#e09858")
    name = props.plaque(label, 1.3, 0.42, STRAW).placed((0, 1.72, 1.13))
    site.draw("vat", join([body, *hoops, gauge.placed((0, 0.5, 1.07)), neck, name]))
    site.wall(2.1, 2.1, 2.8)
