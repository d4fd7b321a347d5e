"""The Pile-Up's model: the front of a taxi for a chest, a door for a shield, a fist of tyres, and drivers all over."""

import numpy as np

from art.bosses.marks import IRON, STEEL
from art.bosses.pile_up import paint
from art.bosses.rig import ARMS, COVER, HEAD, LEFT_ARM, LEGS, RIGHT_ARM, SIDES, TORSO, Capsule, Rig, limbs
from art.bosses.shapes import ball, curve, disc, footlit, hanging, hoops, limb, paired, pennant, plate, rod, skin, spike
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import BONE, GORE, MAW, RED, SKIN

FIST, SORE = (0, -0.3, 0), (0, 0.04, 0.19)
RIG = Rig(
    {
        "hips": ("", (0, 0.98, -0.55)),
        "spine": ("hips", (0, 0.22, 0.25)),
        "chest": ("spine", (0, 0.26, 0.3)),
        "bumper": ("chest", (0, -0.3, 0.1)),
        "head": ("chest", (0, 0.8, 0.42)),
        "jaw": ("head", (0, -0.14, 0)),
    }
    | limbs((1.08, 0.66, 0.08), (0.85, 0.8), (0.4, -0.08, 0), (0.48, 0.44))
    | {"spare": ("hand_r", (0, -0.3, 0.4))}
)
CORES = (
    Capsule(TORSO, "chest", (0, 0, 0.42), 0.36, (0.36, 0, 0)),
    Capsule(HEAD, "head", (0, 0, 0.07), 0.28),
    Capsule(LEFT_ARM, "arm_l", (0, 0, 0.13), 0.4),
    Capsule(RIGHT_ARM, "arm_r", (0, 0, 0.13), 0.4),
)


def tyre(radius: float, width: float) -> Mesh:
    """It lies flat, about Y."""
    w = width / 2
    rows = [(-w * 0.8, 0.5), (-w, 0.84), (-w * 0.5, 1), (w * 0.5, 1), (w, 0.84), (w * 0.8, 0.5)]
    return skin(hoops([(y, r * radius, r * radius, 0) for y, r in rows], 10), paint.tread)


def wheel(size: float) -> Mesh:
    """It faces forward, hubcap and all."""
    return disc([(-0.12, 0), (-0.12, 0.4), (0.06, 0.41), (0.12, 0.32), (0.07, 0.21), (0.13, 0)], paint.wheel).placed(
        scale=size
    )


def clawing_arm() -> Mesh:
    """A driver's, reaching up out of the heap."""
    wrist = np.array([0.02, 0.46, 0.08])
    fingers = [spike(wrist, wrist + (x, 0.19 - abs(x) * 0.7, 0.05), 0.03, SKIN) for x in (-0.13, -0.05, 0.04, 0.12)]
    return join(
        [limb([(0, -0.1, 0), (0.09, 0.2, 0), wrist + (0, 0.03, 0)], (0.07, 0.05, 0.04), SKIN, 4, 0.01), *fingers]
    )


def car() -> list[Mesh]:
    def section(y: float, half: float, nose: float) -> list[tuple[float, float, float]]:
        plan = [(half * 0.9, -0.3), (half, nose - 0.22), (half * 0.9, nose - 0.05), (half * 0.5, nose)]
        return [*((-x, y, z) for x, z in plan), (0, y, nose + 0.02), *((x, y, z) for x, z in plan[::-1])]

    rows = (
        (-0.39, 0.5, 0),
        (-0.36, 0.8, 0.56),
        (0, 0.87, 0.62),
        (0.29, 0.86, 0.62),
        (0.44, 0.76, 0.42),
        (0.6, 0.6, 0.05),
    )
    shell = np.array([section(*row) for row in rows])
    shell[4, 1::2] += (0, 0.05, 0.03)  # the bonnet has buckled
    lamp = plate("-17,-12 16,-8 18,14 -17,2", 0.12, paint.headlamp, 0.03).placed((0.66, 0.1, 0.65), euler(yaw=10))
    engine = plate("-28,-26 28,-26 36,-4 32,18 -32,18 -36,-4", 0.32, paint.engine, 0.04).placed((0, 0, 0.7))
    manifold = [
        limb([(0.2, y - 0.04, 0.7), (0.28, y, 0.745), (0.4, y + 0.02, 0.66)], 0.028, STEEL, 4, 0.008)
        for y in (0.13, 0.02, -0.09, -0.2)
    ]
    grille = plate("-42,-31 42,-31 45,24 0,25 -45,24", 0.17, paint.grille, 0.04).placed((0, 0, 0.78))
    bar = [
        (-0.92, 0.02, 0.2),
        (-0.86, -0.07, 0.52),
        (-0.3, -0.12, 0.66),
        (0.3, -0.14, 0.66),
        (0.86, -0.1, 0.52),
        (0.95, -0.16, 0.2),
    ]
    tusks = [
        spike((x, -0.08, z), (x * 1.12, top, z + 0.14), 0.06, BONE, 4)
        for x, top, z in ((0.52, 0.24, 0.64), (0.74, 0.14, 0.57))
    ]
    number = plate("-23,-10 23,-10 23,10 -23,10", 0.02, paint.number_plate).placed((0.04, -0.2, 0.79), euler(roll=-9))
    guts = [
        limb(
            curve([(x, 0, 0.45), (x + 0.05, -drop, 0.5), (x + 0.22, -drop - 0.05, 0.5), (x + 0.3, 0, 0.45)]),
            0.045,
            colour,
            4,
        )
        for x, drop, colour in ((-0.55, 0.4, "#e0506c"), (0.22, 0.46, RED))
    ]
    belts = [
        pennant(0.12, length, paint.belt).placed((x, -0.1, 0.55))
        for x, length in ((-0.66, 0.62), (-0.16, 0.7), (0.64, 0.5))
    ]
    return [
        RIG.on(
            "chest", TORSO, footlit(skin(shell, paint.front, hard=True), 0.2), paired(join([lamp, *manifold])), engine
        ),
        RIG.on("chest", TORSO + COVER, grille),
        RIG.on("bumper", TORSO, limb(bar, (0.04, 0.11, 0.115, 0.115, 0.11, 0.04), paint.bumper), paired(join(tusks))),
        RIG.on("bumper", TORSO, number, *guts, *belts),
    ]


def heap() -> list[Mesh]:
    stacks = []
    for x, top, lean in ((0.52, 1.36, 8), (0.78, 1.22, 20)):
        pipe = hanging([(0.04, 0), (0, 0.095), (0.2, 0.075), (0.26, 0.1), (0.7, 0.1)], paint.exhaust)
        fire = pennant(0.28, 0.4, paint.flame).placed((0, -0.02, 0), euler(roll=180))
        stacks.append(join([pipe, fire]).placed((x, top, -0.35), euler(roll=-lean)))
    sign = plate("-31,-11 31,-11 25,11 -25,11", 0.18, paint.roof_sign).placed((0, 1.3, 0.08), euler(roll=7))
    face = footlit(ball((0.15, 0.2, 0.15), paint.driver, 8, 5, 0.011), 0.4)
    drivers = [
        face.placed(at, euler(*turn))
        for at, turn in (
            ((-0.5, 0.76, 0.3), (0, -14, 22)),
            ((0.52, 0.8, 0.27), (-8, 16, -28)),
            ((0.4, 1.1, 0.06), (-10, 0, -14)),
        )
    ]
    arms = [
        clawing_arm().placed((-0.36, 1.0, 0.05), euler(10, 0, 28)),
        clawing_arm().placed((0.3, 1.15, -0.3), euler(0, 0, -4)),
    ]
    belly = ball((0.66, 0.5, 0.62), paint.hump, 8, 5).placed((0, -0.06, -0.02))
    return [
        RIG.on("chest", TORSO, ball((0.98, 0.73, 0.66), paint.hump, 12, 7).placed((0, 0.52, -0.3)), sign),
        RIG.on("chest", TORSO, paired(join(stacks)), *drivers, *arms),
        RIG.on("spine", TORSO, belly),
        RIG.on("hips", TORSO, ball((0.55, 0.34, 0.4), paint.DENIM, 8, 4)),
    ]


def head() -> list[Mesh]:
    visor = hoops([(-0.13, 0.25, 0.31, 0.04), (0.03, 0.275, 0.335, 0.04), (0.17, 0.23, 0.25, 0.04)], 6, (-85, 85))
    chin = hoops([(-0.24, 0, 0, 0.16), (-0.19, 0.14, 0.15, 0.14), (-0.1, 0.19, 0.2, 0.11)], 8)
    teeth = [(x, 0.31 - 5 * x * x) for x in np.linspace(-0.14, 0.14, 5)]
    upper = [spike((x, -0.12, z), (x, -0.23, z + 0.02), 0.032, BONE) for x, z in teeth]
    lower = [spike((x * 0.9, -0.12, z - 0.01), (x, -0.03, z), 0.028, BONE) for x, z in teeth[:2] + teeth[3:]]
    tongue = limb([(0, -0.08, 0.05), (0, -0.07, 0.24), (0.03, -0.15, 0.38)], (0.07, 0.06, 0), RED, 4, 0.008)
    return [
        RIG.on("head", HEAD, ball((0.285, 0.27, 0.28), paint.helmet, 10, 6).placed((0, 0.02, 0)), *upper),
        RIG.on("head", HEAD, ball((0.2, 0.16, 0.2), paint.skull, 8, 5, 0).placed((0, 0.01, 0.13))),
        RIG.on("head", HEAD + COVER, skin(visor, paint.visor, 0.008)),
        RIG.on(
            "jaw",
            HEAD,
            footlit(skin(chin, SKIN)),
            ball((0.16, 0.08, 0.17), MAW, 6, 3, 0).placed((0, -0.1, 0.1)),
            *lower,
            tongue,
        ),
    ]


def arm(side: str, sign: int) -> list[Mesh]:
    upper = hanging([(0.1, 0.3), (0.45, 0.3), (0.75, 0.22), (0.95, 0.12)], paint.brawn, 8)
    fore = hanging([(-0.2, 0), (-0.08, 0.22), (0.25, 0.32), (0.55, 0.28), (0.85, 0.2)], paint.brawn, 8)
    fender = ball((0.48, 0.44, 0.43), paint.fender, 10, 6).placed((0, 0.02, 0.15), euler(roll=-sign * 22))
    shards = [
        spike((sign * x, y, -0.08), (sign * x * 1.9, y * 1.8, -0.1), 0.08, STEEL)
        for x, y in ((0.36, 0.16), (0.42, -0.04))
    ]
    cone = hanging([(0, 0.02), (0.42, 0.13), (0.43, 0.2), (0.47, 0.2)], paint.cone).placed(
        (-0.36, 0.7, -0.12), euler(roll=28)
    )
    board = plate("-27,-19 27,-19 27,19 -27,19", 0.02, paint.road_sign).placed((0.46, 0.66, -0.12), euler(roll=-26))
    trophy = [board, rod((0.15, 0.1, -0.16), (0.48, 0.7, -0.16), 0.025, STEEL)] if sign > 0 else [cone]
    return [
        RIG.on(f"arm_{side}", ARMS[side], ball((0.44, 0.41, 0.38), paint.hump, 8, 5).placed((0, 0, -0.06)), upper),
        RIG.on(
            f"arm_{side}",
            ARMS[side],
            ball((0.33, 0.31, 0.29), paint.sore, 10, 6).placed(SORE, euler(-18)),
            *shards,
            *trophy,
        ),
        RIG.on(f"arm_{side}", ARMS[side] + COVER, fender),
        RIG.on(f"forearm_{side}", ARMS[side], fore),
    ]


def hands() -> list[Mesh]:
    knuckles = [tyre(0.41, 0.27).placed((x, -0.3, 0), euler(roll=90 + x * 22)) for x in (-0.27, 0, 0.27)]
    axle = ball((0.4, 0.26, 0.26), GORE, 6, 3, 0).placed(FIST)
    studs = [spike((x * 0.36, -0.3, 0), (x * 0.6, -0.3, 0), 0.13, STEEL, 5) for x in (-1, 1)]
    cuffs = [tyre(r, 0.2).placed((0, y, 0), euler(roll=tilt)) for r, y, tilt in ((0.38, -0.36, 8), (0.35, -0.58, -7))]
    door = plate(paint.DOOR, 0.09, paint.door, 0.07).placed((0.04, 0, 0.38), euler(yaw=8))
    mirror = plate("0,-6 20,-8 22,8 2,8", 0.08, IRON).placed((0.53, 0.2, 0.33))
    return [
        RIG.on("hand_r", RIGHT_ARM, *knuckles, axle, *studs),
        RIG.on("forearm_r", RIGHT_ARM, *cuffs),
        RIG.on("spare", RIGHT_ARM, wheel(0.82)),
        RIG.on("hand_l", LEFT_ARM, ball((0.3, 0.38, 0.3), paint.FLESH, 7, 4).placed(FIST), footlit(door, 0.3), mirror),
    ]


def leg(side: str) -> list[Mesh]:
    toes = [spike((x, -0.08, 0.26), (x * 1.3, -0.16, 0.48), 0.06, BONE) for x in (-0.12, 0, 0.12)]
    return [
        RIG.on(f"thigh_{side}", LEGS[side], hanging([(-0.1, 0.2), (0.15, 0.29), (0.5, 0.22)], paint.jeans, 7)),
        RIG.on(f"shin_{side}", LEGS[side], hanging([(-0.18, 0), (-0.04, 0.23), (0.44, 0.17)], paint.jeans, 7)),
        RIG.on(f"foot_{side}", LEGS[side], ball((0.24, 0.14, 0.32), paint.FLESH, 7, 3).placed((0, -0.05, 0.08)), *toes),
    ]


def body() -> Mesh:
    return join([*car(), *heap(), *head(), *hands(), *(p for side, sign in SIDES for p in arm(side, sign) + leg(side))])
