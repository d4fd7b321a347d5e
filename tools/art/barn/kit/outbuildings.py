"""The lesser buildings: stall, sty, privy, hen house, chapel, windpump and water tower."""

import numpy as np

from art.barn.kit import plants, props
from art.barn.kit.shapes import block, mirrored, picture, slab, timber, turned
from art.barn.kit.shell import Shell, braced_door, door_frame, doorway
from art.barn.palette import AMBER, CANDLE, NIGHT, OLD_WOOD, PUMPKIN, SLATE, STONE, STRAW, TAR, WHITEWASH, WOOD, ZINC
from art.modelling.mesh import Mesh, euler, join, sheet, wire
from art.scenery.kit import signs
from art.scenery.kit.shapes import disc, fan, plate
from art.scenery.plan import Site


def stall(site: Site) -> None:
    """A roadside counter under a striped awning."""
    stripes = []
    for i, x in enumerate(np.arange(-1.6, 1.6, 0.4)):
        cloth = sheet([[(x, y, z), (x + 0.4, y, z)] for y, z in ((2.05, 0.8), (2.25, 0.8), (2.7, -0.6))])
        flap = fan([(x, 2.05, 0.8), (x + 0.2, 1.92, 0.8), (x + 0.4, 2.05, 0.8)])
        stripes.append(join([cloth, flap]).having(colour=(PUMPKIN, WHITEWASH)[i % 2]).two_sided())
        stripes += [
            wire([(x, 2.05, 0.8), (x + 0.2, 1.92, 0.8), (x + 0.4, 2.05, 0.8)], 0.01),
            wire([(x, 2.25, 0.81), (x, 2.7, -0.6)], 0.008),
        ]
    posts = [timber((1.5, 0, z), (1.5, y, z), 0.11, OLD_WOOD) for y, z in ((2.25, 0.62), (3.3, -0.62))]
    name = props.plaque("PICK YOUR OWN", 3.3, 0.62, STRAW).placed((0, 2.72, -0.54), euler(roll=-2))
    terms = props.plaque("EARS 5C|HEADS 10C", 1.5, 0.62).placed((0.4, 0.16, 0.57), euler(roll=3))
    site.draw("stall", join([block(3, 0.9, 1.1, WOOD, "boards"), *stripes, mirrored(join(posts)), name, terms]))
    site.wall(3.1, 1.3, 0.9)
    site.at(0, -0.35).draw("backcloth", block(3, 2.55, 0.06, TAR, "tin"))
    site.at(0, -0.35).wall(3.1, 0.1, 2.6)
    for x, size in ((-1.05, 0.9), (-0.2, 1.2), (0.9, 1)):
        plants.jack(site.at(x, 0.15, x * -12, 0.9, size))
    site.at(0, 1).pool(3)


def sty(site: Site, side: int, name: str) -> None:
    """Its door is hidden inside, and its doorway is towards `side` along X."""
    shell = Shell("2.8,2.3 0,3.3", 3.4, ("boards", "#6f9a94"), ("tin", ZINC), OLD_WOOD, lining=TAR)
    frame = door_frame(1.7, 2.05, 0.14, WHITEWASH).placed((side * 1.7, 0, 0))
    site.draw("sty", join([shell.mesh(doorway(side * 1.7, 1.7, 2.05)), frame]))
    site.wall_between(-side * 2.8, side * 0.85, -0.1, 0.1, 2.4)
    for x in (-2.8, 2.8):
        site.at(x, -1.7).wall(0.3, 3.4, 2.4)
    site.at(0, -3.4).wall(5.6, 0.2, 2.4)
    site.at(-side * 0.8, -1.5, side * 90).door(name, 1.6)


def privy(site: Site) -> None:
    shell = Shell(".7,2.2 0,2.7", 1.4, ("boards", WOOD), ("shingles", SLATE), OLD_WOOD, 0.2)
    crescent = signs.coats(disc(0.15, CANDLE), disc(0.13, "#4a3448").placed((0.08, 0.03, 0))).placed((0, 1.75, 0))
    site.draw(
        "privy",
        join(
            [
                shell.mesh(),
                door_frame(0.9, 2.05, 0.09, OLD_WOOD),
                crescent,
                props.plaque("BUSY", 0.7, 0.28).placed((0, 1.1, 0.02)),
            ]
        ),
        roll=3,
    )
    site.at(0, -0.7).wall(1.5, 1.5, 2.4)


def hen_house(site: Site) -> None:
    shell = Shell("1.7,2.3 0,3.4", 2.6, ("clapboard", "#5fa898"), ("tin", ZINC))
    hatch = join([plate(0.6, 0.75, NIGHT).placed((0, 0, 0.02)), door_frame(0.6, 0.75, 0.09, WHITEWASH)])
    ramp = timber((0, 0, 1), (0, 0.5, 0.05), 0.05, WOOD, 0.5)
    sign = props.plaque("EGGS|DO NOT HATCH", 2.3, 0.8, STRAW).placed((0, 1.55, 0.03), euler(roll=3))
    site.draw("hen house", join([shell.mesh(), hatch.placed((0, 0.5, 0)), ramp, sign]))
    plants.eyes(site.at(0, 0.05, y=0.85))
    site.at(0, -1.3).wall(3.5, 2.7, 2.6)
    site.at(0, 0.3, y=3.5).perch()


def chapel(site: Site) -> None:
    nave = Shell("3.3,3.3 0,6.3", 8, ("stones", STONE), ("shingles", SLATE), TAR)
    tower = Shell("1.2,6.9 0,7.3", 2.4, ("stones", "#b0acd8"), ("shingles", SLATE), TAR, 0.15)
    spire = turned("0,1.95 .5,1.15 2.7,0", SLATE, "shingles", 4, 0.04).placed((0, 6.9, -0.4), euler(0, 45, 4))
    rood = join(
        [timber((0, 0, 0), (0, 1.1, 0), 0.12, STRAW), timber((-0.35, 0.72, 0), (0.35, 0.72, 0), 0.12, STRAW, 0.15)]
    )
    arch = "-.7,0 .7,0 .7,1.9 .45,2.45 0,2.8 -.45,2.45 -.7,1.9"
    belfry = signs.coats(
        fan([(-0.5, 0, 0), (0.5, 0, 0), (0.5, 0.9, 0), (0, 1.4, 0), (-0.5, 0.9, 0)]).having(colour=NIGHT)
    )
    planks = [timber((-0.9, y, 0.98), (0.9, y + tilt, 0.98), 0.2, WOOD, 0.05) for y, tilt in ((0.7, 0.3), (1.7, -0.25))]
    pieces = [
        nave.mesh(),
        tower.mesh().placed((0, 0, 0.8)),
        spire,
        rood.placed((-0.13, 9.4, -0.3), euler(roll=14)),
        slab(arch, 0.2, "#7a5068", "boards", 0.03).placed((0, 0, 0.82)),
        belfry.placed((0, 5.2, 0.8)),
        turned("0,.36 .14,.26 .55,.19 .7,0", STRAW).placed((0, 5.4, 0.85), euler(roll=16)),
        props.plaque("ALL RISE", 2.1, 0.55, NIGHT, AMBER).placed((0, 3.15, 0.84)),
        *planks,
    ]
    site.draw("chapel", join(pieces))
    for x, z, y, size in ((-2.25, 0.03, 1.1, 1), (2.25, 0.03, 1.1, 1), (0, 0.83, 3.85, 0.55)):
        pane = picture("lancet", 1, 2.2)
        site.at(x, z, y=y, scale=size).fixture("window", "lancet", pane, pane.having(colour=NIGHT))
    site.at(0, -4).wall(6.6, 8, 3.3)
    site.at(0, -0.4).wall(2.4, 2.4, 6.9)
    site.at(0, 1.6).pool(3.6)


def _trestle(height: float, foot: float, top: float, stages: int) -> Mesh:
    levels = [(foot + (top - foot) * i / stages, height * i / stages) for i in range(stages + 1)]
    face = [timber((foot, 0, foot), (top, height, top), 0.15, OLD_WOOD)]
    for (a, low), (b, high) in zip(levels, levels[1:]):
        face += [wire([(s * a, low, a), (-s * b, high, b)], 0.018) for s in (-1, 1)]
        face.append(timber((-b, high, b), (b, high, b), 0.1, OLD_WOOD))
    return join([join(face).placed(turn=euler(yaw=yaw)) for yaw in range(0, 360, 90)])


def windpump(site: Site) -> None:
    sail = slab("-.08,.5 .08,.5 .25,1.75 -.25,1.75", 0.02, WHITEWASH, ink=0.008).placed(turn=euler(yaw=20))
    sails = [sail.placed(turn=euler(roll=i * 360 / 14)) for i in range(14) if i not in (3, 9)]
    hoops = [
        wire([(r * np.cos(a), r * np.sin(a), 0) for a in np.linspace(0, 2 * np.pi, 15)], 0.02) for r in (0.5, 1.35)
    ]
    spokes = [wire([(0, 0, 0), (np.cos(a) * 0.5, np.sin(a) * 0.5, 0)], 0.025) for a in range(6)]
    vane = slab("0,-.05 1.6,-.05 2.9,-.55 2.7,0 2.9,.55 1.6,.05 0,.05", 0.04, PUMPKIN).placed(
        (0, 0, -0.5), euler(yaw=35)
    )
    site.draw(
        "windpump", join([_trestle(7.6, 1.2, 0.2, 4), join([*sails, *hoops, *spokes, vane]).placed((0, 7.8, 0.5))])
    )


def water_tower(site: Site) -> None:
    tank = turned("5.2,0 5.2,1.7 7.8,1.7", WOOD, "boards", 12, 0.03)
    lid = turned("7.8,1.95 8.8,0", SLATE, "shingles", 12, 0.03)
    hoops = [
        wire([(1.72 * np.cos(a), y, 1.72 * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 13)], 0.03) for y in (5.5, 7.5)
    ]
    warning = props.plaque("DO NOT|DRINK", 2.2, 1.3).placed((0, 5.85, 1.74))
    site.draw("water tower", join([_trestle(5.2, 1.6, 1.2, 2), tank, lid, *hoops, warning]))
    site.at(y=8.8).perch()


def shed(site: Site) -> None:
    """A shed whose doors are shut."""
    shell = Shell("2.6,3 0,4.4", 5, ("tin", "#7f94c0"), ("tin", "#b07a68"), OLD_WOOD)
    doors = mirrored(braced_door(1.6, 2.6, "#5f8a84").placed((0.88, 0, 0.08)))
    site.draw("shed", join([shell.mesh(), doors, props.plaque("SPARE PARTS", 2.8, 0.55).placed((0, 2.85, 0.04))]))
    site.at(0, -2.5).wall(5.3, 5.1, 3.2)


def well(site: Site) -> None:
    """The front of its kerb has fallen in, which lets one climb out. The site is the middle of the shaft."""
    for bearing, height in ((60, 0.2), (100, 0.55), (140, 0.8), (180, 0.8), (220, 0.8), (260, 0.55), (300, 0.2)):
        for y in np.arange(0, height, 0.28):
            site.at(yaw=bearing + y * 30).at(0, 0.9, y=y).draw("kerb", block(0.62, 0.27, 0.3, STONE, "headstone"))
    post = timber((1.1, 0, -0.3), (1.1, 2.7, -0.3), 0.14, OLD_WOOD)
    eaves = timber((0, 3.15, 0), (0, 2.6, 0.8), 2.7, SLATE, 0.07)
    roof = join([eaves, eaves.placed(turn=euler(yaw=180))]).placed((0, 0, -0.3))
    name = props.plaque("GET WELL SOON", 2.1, 0.4, STRAW).placed((0, 2.05, -0.2), euler(roll=3))
    site.draw("well", join([mirrored(post), roof, name]))
    site.at(0, -0.7).wall(2.2, 0.7, 0.8)
    site.at(0, 1).pool(2.4)
