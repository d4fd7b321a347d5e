"""Dr. Grisel's effects: trolleys, drips, the great lamp, and the advertisement for what is in the drips."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, box, euler, join, lathe, tube, wire
from art.modelling.palette import BONE, INK, RED
from art.scenery.cells import CELLS
from art.scenery.kit import light, litter, signs
from art.scenery.kit.shapes import IRON, NEON_ICE, STEEL, disc, fan, glowing, ledge, plate
from art.scenery.plan import Site

TROLLEY_TOP = 0.86


@cache
def _trolley() -> Mesh:
    legs = [wire([(x, 0.1, z), (x, 0.72, -z)], 0.018) for x in (-0.3, 0.3) for z in (-0.7, 0.7)]
    castor = lathe([(-0.03, 0), (-0.03, 0.08), (0.03, 0.08), (0.03, 0)], 6).having(colour=INK)
    castors = [castor.placed((x, 0.08, z), euler(roll=90)) for x in (-0.3, 0.3) for z in (-0.7, 0.7)]
    bed = box(0.76, 0.14, 2, "#bfe6e0", CELLS["shroud"], ink=0.01).placed((0, TROLLEY_TOP - 0.14, 0))
    return join([bed, *legs, *castors])


def trolley(site: Site, occupied: bool = True) -> None:
    """2 m along Z."""
    site.draw("trolley", _trolley())
    site.wall(0.76, 2, TROLLEY_TOP - 0.05)
    if occupied:
        litter.corpse(site.at(y=TROLLEY_TOP, scale=0.95))


@cache
def _drip() -> Mesh:
    bag = lathe([(0, 0), (0.06, 0.1), (0.3, 0.11), (0.35, 0)], 6, CELLS["glow"]).having(colour=RED).inked(0.01)
    feet = [wire([(0, 0.2, 0), (0.28 * np.sin(a), 0, 0.28 * np.cos(a))], 0.012) for a in (0, 2.1, 4.2)]
    line = tube([(0.2, 1.6, 0), (0.24, 1.1, 0.05), (0.36, 0.8, 0.1), (0.5, 0.9, 0.1)], 0.012, 3)
    stand = [wire([(0, 0.2, 0), (0, 2, 0)], 0.014), wire([(-0.22, 2, 0), (0.22, 2, 0)], 0.012)]
    return join([*stand, *feet, bag.placed((0.2, 1.6, 0)), glowing(line).having(colour=RED)])


def drip(site: Site) -> None:
    site.draw("drip", _drip())


def theatre_lamp(site: Site, reach: float) -> None:
    """A mast whose jointed arm holds the dish `reach` metres along +X, tipped towards +Z."""
    joints = [(0, 0, 0), (0, 2.6, 0), (reach * 0.45, 3.9, 0), (reach, 3.2, 0)]
    arm = [tube(pair, 0.09, 5).having(colour=STEEL).inked(0.015) for pair in zip(joints, joints[1:])]
    knuckle = lathe([(-0.2, 0), (-0.1, 0.18), (0.1, 0.18), (0.2, 0)], 6).having(colour=IRON)
    site.draw("lamp arm", join([*arm, *(knuckle.placed(joint) for joint in joints[1:])]))
    dish = lathe([(0, 0), (0, 1.05), (0.14, 1.05), (0.42, 0.5), (0.55, 0)], 12).having(colour="#bfe6e0").inked(0.02)
    bulb = signs.coats(disc(0.3, INK), disc(0.25, "#ffffff")).placed(turn=euler(90))
    spots = [(0, 0, 0), *((0.66 * np.sin(a), 0, 0.66 * np.cos(a)) for a in np.arange(6) * np.pi / 3)]
    head = join([dish, *(bulb.placed(spot) for spot in spots), light.beam(4.2, 0.95, 2.1, NEON_ICE, 0.42)])
    light.lamp(site.at(reach, 0.3, y=2.85), head.placed(turn=euler(-32, 0, 22)))


def _lit(outline: list[tuple[float, float]], colour: str) -> Mesh:
    return glowing(fan([(x, y, 0) for x, y in outline])).having(colour=colour)


def _smiling_bag() -> Mesh:
    """The mascot, about 2 m across, centred on the origin."""
    outline = [(-0.5, -1.1), (0.5, -1.1), (0.9, -0.7), (0.9, 0.9), (0.6, 1.2), (-0.6, 1.2), (-0.9, 0.9), (-0.9, -0.7)]
    grin = [(-0.62, -0.15), (-0.35, -0.62), (0, -0.74), (0.35, -0.62), (0.62, -0.15)]
    eyes = [(side * 0.36, 0.32, 0) for side in (-1, 1)]
    teeth = [signs.stroke(np.array([(x, -0.17), (x, -0.6)]), 0.04, INK) for x in (-0.3, -0.1, 0.1, 0.3)]
    hose = signs.stroke(np.array([(0, -1.1), (0.1, -1.5), (0.7, -1.62), (1.4, -1.45)]), 0.14, RED, True)
    return signs.coats(
        join([_lit(outline, "#ffffff"), hose]),
        _lit([(x, min(y, 0.75)) for x, y in outline if y < 1], RED),
        join([_lit(grin, "#ffffff"), *(disc(0.24, "#ffffff").placed(eye) for eye in eyes)]),
        join(
            [
                *(signs.stroke(np.array([*loop, loop[0]]), 0.09, INK) for loop in (outline, grin)),
                *(disc(0.08, INK, 8).placed(eye) for eye in eyes),
                *teeth,
            ]
        ),
    )


@cache
def advertisement() -> Mesh:
    """10 m by 4 m, standing on the origin."""
    hub = np.array([-3.5, 2.0])
    rays = []
    for turn in np.arange(10) * np.pi / 5:
        ends = hub + 2.9 * np.array([(np.cos(a), np.sin(a)) for a in (turn, turn + 0.3)])
        rays.append(_lit([(x, y) for x, y in (hub, *np.clip(ends, (-5, 0), (5, 4)))], "#ffc85a"))
    name = [
        signs.text("VERMILION", 6.5, 1.1, colour, True, weight).placed((1.3, 1.55, 0))
        for colour, weight in ((INK, 0.34), (RED, 0.2))
    ]
    small_print = [
        signs.text(words, width, 0.4, "#27304f", True, 0.24).placed((1.3, y, 0))
        for words, width, y in (("DR. GRISEL'S", 4.4, 3.15), ("NEVER LIE DOWN AGAIN!", 6.6, 0.5))
    ]
    front = join([name[1], _smiling_bag().placed((-3.5, 2.15, 0), euler(roll=8)), signs.frame(10, 4, 0, 0.16, INK)])
    return signs.coats(plate(10, 4, BONE, True), join(rays), join([name[0], *small_print]), front).placed(
        scale=(1, 1, 3)
    )


def hoarding(site: Site, legs: float) -> None:
    """The advertisement, on legs."""
    posts = [ledge(0.2, legs + 3, 0.2, IRON).placed((x, 0, -0.3)) for x in (-2, 2)]
    braces = [wire([(x, 0, -0.3), (-x * 2, legs, -0.3)], 0.04) for x in (-2, 2)]
    site.draw("hoarding", join([*posts, *braces, box(10.2, 4.2, 0.2, IRON, ink=0.03).placed((0, legs - 0.1, -0.1))]))
    site.at(y=legs).draw("advertisement", advertisement())
