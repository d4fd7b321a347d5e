"""The Harvester's model: a scarecrow on its cross-beam, with a pumpkin head, legs of roots, a scythe and a cage."""

import numpy as np

from art.bosses.harvester import paint
from art.bosses.marks import IRON, STEEL, around
from art.bosses.rig import ARMS, COVER, HEAD, LEFT_ARM, LEGS, RIGHT_ARM, SIDES, TORSO, Capsule, Rig, limbs
from art.bosses.shapes import (
    CENTIMETRE,
    ball,
    cloth,
    footlit,
    hanging,
    hoops,
    limb,
    lined,
    paired,
    pennant,
    rod,
    skin,
    spike,
)
from art.modelling.mesh import Mesh, Vector, euler, join, wire
from art.modelling.palette import MAW

CAGED, KNOT, BLAZE = (0, -0.55, 0), (0, 0, 0.05), (0, 0.1, 0.25)
HINGE = (0, -0.08, -0.26)
RIG = Rig(
    {
        "hips": ("", (0, 1.55, 0)),
        "spine": ("hips", (0, 0.18, 0)),
        "chest": ("spine", (0, 0.26, 0)),
        "cob": ("chest", (0, -0.04, 0.15)),
        "head": ("chest", (0, 0.78, 0.16)),
        "jaw": ("head", HINGE),
    }
    | limbs((0.55, 0.38, -0.02), (0.7, 0.7), (0.2, -0.05, 0), (0.68, 0.7))
    | {"cage": ("hand_l", (0, -0.2, 0))}
)
CORES = (
    Capsule(TORSO, "chest", (0, -0.02, 0.09), 0.33, (0, 0.13, 0)),
    Capsule(HEAD, "head", (0, 0.05, 0.09), 0.36, (0.09, 0, 0)),
    Capsule(LEFT_ARM, "cage", CAGED, 0.33, (0, 0.04, 0)),
    *(Capsule(LEGS[side], f"shin_{side}", KNOT, 0.24, (0, 0.03, 0)) for side in LEGS),
)


def tuft(at: Vector, roll: float, length: float = 0.42) -> Mesh:
    """Straw, hanging down until it is rolled. Two cards cross, so that it shows from any side."""
    card = pennant(length * 0.9, length, paint.straw)
    return join([card.placed(turn=euler(yaw=yaw)) for yaw in (-35, 35)]).placed(at, euler(roll=roll))


def twisted(top: float, bottom: float, spreads: Vector, radius: float, strands: int = 3) -> Mesh:
    """Roots that wind down round Y, at each of the `spreads` from it in turn."""
    heights = np.linspace(top, bottom, len(spreads))
    paths = [
        [(np.cos(a + y * 3.4) * r, y, np.sin(a + y * 3.4) * r) for y, r in zip(heights, np.array(spreads))]
        for a in np.arange(strands) * 2 * np.pi / strands
    ]
    return join([limb(path, radius, paint.root, 4, 0.011) for path in paths])


def cross() -> list[Mesh]:
    beam = limb(
        [(-1.72, 0.56, -0.28), (-1.68, 0.56, -0.28), (0, 0.5, -0.28), (1.68, 0.56, -0.28), (1.74, 0.6, -0.28)],
        (0, 0.115, 0.125, 0.115, 0),
        paint.timber,
        4,
    )
    post = limb([(0, 0.8, -0.36), (0, -0.75, -0.36), (0.03, -1.05, -0.36)], (0.11, 0.11, 0), paint.timber, 4)
    nail = join(
        [
            spike((0, 0, 0.3), (0, 0, -0.3), 0.035, STEEL),
            ball((0.065, 0.065, 0.025), STEEL, 5, 2, 0.009).placed((0, 0, 0.3)),
        ]
    )
    nails = [
        nail.placed((x, y, z), euler(-24, yaw))
        for x, y, z, yaw in ((0.58, 0.48, -0.08, 24), (1.1, 0.54, -0.25, -14), (1.52, 0.55, -0.25, 20))
    ]
    # Cloth has a pleat down each tatter, so that none vanishes when it is seen edge on.
    wing = [
        [
            (x * (1 - 0.08 * drop), 0.52 - drop * (1.55 - 0.42 * x), -0.3 - 0.16 * drop + 0.05 * (-1) ** i * drop**0.5)
            for i, x in enumerate(np.linspace(0.3, 1.64, 13))
        ]
        for drop in (1, 0.66, 0.33, 0)
    ]
    crows = [
        pennant(0.5, 0.5, paint.crow, 0).placed((x, 1.05, -0.26), scale=(-np.sign(x), 1, 1)) for x in (-1.05, 1.36)
    ]
    side = join([cloth(wing, paint.cape), *nails, tuft((1.66, 0.55, -0.24), 50), tuft((0.72, 0.5, -0.05), 125)])
    return [RIG.on("chest", TORSO, beam, post, paired(side), *crows)]


def trunk() -> list[Mesh]:
    coat = [
        (-0.52, 0.2, 0.16, 0),
        (-0.3, 0.33, 0.19, -0.02),
        (0.05, 0.44, 0.2, -0.04),
        (0.38, 0.56, 0.2, -0.04),
        (0.52, 0.24, 0.15, -0.04),
        (0.54, 0, 0, 0),
    ]
    ribs = [
        limb(
            [(0.33 * w, y + 0.07, 0.08), (0.27 * w, y + 0.02, 0.25), (0.1, y - 0.05, 0.335)],
            (0.028, 0.026, 0.008),
            paint.SACK,
            3,
            0.008,
        )
        for y, w in ((0.2, 1), (0.06, 1.05), (-0.08, 1), (-0.22, 0.85))
    ]
    bib = [
        (-0.43, 0.16, 0.14, 0.08),
        (-0.26, 0.29, 0.29, 0.08),
        (0, 0.36, 0.32, 0.08),
        (0.22, 0.35, 0.29, 0.08),
        (0.35, 0.26, 0.12, 0.08),
    ]
    tails = hoops(
        [(-1.05, 0.95, 0.5, -0.2), (-0.5, 0.7, 0.36, -0.12), (-0.15, 0.42, 0.25, -0.03), (0.04, 0.21, 0.17, 0)],
        18,
        (62, 298),
    )
    tails[:2, 1::2] += tails[:2, 1::2] * (0.1, 0, 0.14)
    tails[:2, ::2] -= tails[:2, ::2] * (0.06, 0, 0.06)
    rope = skin(hoops([(-0.05, 0.24, 0.2, 0), (0, 0.27, 0.23, 0), (0.05, 0.22, 0.18, 0)], 8), paint.SACK, 0.01)
    ruff = [tuft((np.sin(np.radians(roll)) * 0.2, 0.5, 0.14), roll, 0.4) for roll in (-100, -62, 62, 100)]
    return [
        RIG.between("chest", "hips", (-0.25, -0.5), TORSO, skin(hoops(coat, 10), paint.coat)),
        RIG.on("chest", TORSO, paired(join(ribs)), *ruff),
        RIG.on("cob", TORSO, ball((0.19, 0.31, 0.16), paint.cob, 8, 6)),
        RIG.on("chest", TORSO + COVER, lined(hoops(bib, 6, (-90, 90)), paint.bib)),
        RIG.between("chest", "head", (0.45, 0.7), TORSO, twisted(0.75, 0.42, (0.08, 0.06, 0.1), 0.06)),
        RIG.on("hips", TORSO, rope, ball((0.26, 0.16, 0.16), paint.ROOT, 6, 3).placed((0, -0.1, 0))),
        RIG.on("hips", TORSO, *(tuft((x, -0.02, 0.19), x * 130) for x in (-0.13, 0, 0.13))),
        RIG.on("hips", TORSO, cloth(tails, paint.tails)),
    ]


def head() -> list[Mesh]:
    def lobed(profile: list[tuple[float, float]], rim: int, tooth: float) -> np.ndarray:
        """Half of the pumpkin, with teeth cut in the front of its row `rim`, and a grin that curls up."""
        grid = hoops([(y, r, r * 0.86, 0) for y, r in profile], 24)
        grid[:, ::2] *= (0.95, 1, 0.95)
        grid[rim, :, 1] += 0.5 * grid[rim, :, 0] ** 2
        grid[rim, (7 if tooth < 0 else 8) : 18 : 2, 1] += tooth
        return grid

    def carved(rim: np.ndarray) -> Mesh:
        return join([wire(cut, 0.013) for cut in zip(rim[5:19], rim[6:20])])

    crown = lobed([(-0.1, 0.46), (0.07, 0.47), (0.23, 0.4), (0.35, 0.2)], 0, -0.14)
    chin = lobed([(-0.37, 0), (-0.35, 0.26), (-0.29, 0.37), (-0.24, 0.42)], -1, 0.1)
    hood = hoops([(-0.23, 0.51, 0.46, 0), (0.08, 0.5, 0.46, 0), (0.25, 0.43, 0.41, 0), (0.38, 0.22, 0.2, 0)], 12)
    brim = hoops([(-0.03, 0.95, 0.8, 0), (0.04, 0.62, 0.55, 0), (0.02, 0.3, 0.28, 0)], 14)
    brim[0, :, 1] += 0.06 * np.cos(np.linspace(-np.pi, np.pi, 15) * 3) - 0.1 * brim[0, :, 0] ** 2
    peak = limb(
        [(0.34, 0.36, -0.05), (0.14, 0.43, -0.03), (0.02, 0.27, 0), (0, 0, 0)], (0, 0.13, 0.27, 0.37), paint.felt, 8
    )
    hat = join([footlit(cloth(brim, paint.brim, 0.5), 0.25), peak]).placed((0, 0.3, 0), euler(-6, 0, 7))
    hair = paired(join([tuft((0.4, 0.26, -0.08), 48, 0.46), tuft((0.42, 0.18, -0.16), 18, 0.5)]))
    return [
        RIG.on("head", HEAD, footlit(skin(crown, paint.pumpkin), 0.35), carved(crown[0]), hat, hair),
        RIG.on("head", HEAD, ball((0.39, 0.29, 0.3), paint.gullet, 8, 5, 0).placed((0, -0.06, 0))),
        RIG.on("head", HEAD, ball((0.21, 0.19, 0.19), paint.fire, 8, 5, 0).placed(BLAZE)),
        RIG.on("head", HEAD + COVER, footlit(skin(hood, paint.hood, 0), 0.35)),
        RIG.on("jaw", HEAD, join([footlit(skin(chin, paint.chin)), carved(chin[-1])]).placed(-np.array(HINGE))),
        RIG.on("jaw", HEAD, ball((0.35, 0.06, 0.29), MAW, 8, 2, 0).placed(np.subtract((0, -0.28, 0), HINGE))),
    ]


def arm(side: str) -> list[Mesh]:
    upper = hanging([(-0.15, 0), (-0.06, 0.16), (0.3, 0.13), (0.72, 0.11)], paint.sleeve, 7)
    fore = hanging([(-0.1, 0), (0, 0.125), (0.25, 0.12), (0.46, 0.18), (0.44, 0)], paint.sleeve, 7)
    claw = limb([(0, 0, 0), (0, -0.17, 0.08), (0, -0.33, 0)], (0.04, 0.034, 0), paint.root, 3, 0.009)
    fingers = [claw.placed(turn=euler(roll=roll)) for roll in (-42, -14, 14, 42)]
    cuff = [tuft((x, -0.4, 0), x * 300, 0.36) for x in (-0.1, 0.1)]
    return [
        RIG.on(f"arm_{side}", ARMS[side], upper),
        RIG.on(f"forearm_{side}", ARMS[side], fore, twisted(-0.4, -0.72, (0.05, 0.03), 0.04), *cuff),
        RIG.on(f"hand_{side}", ARMS[side], *fingers),
    ]


def scythe() -> list[Mesh]:
    snath = [(0, 1.62, 0), (0, 1.5, 0), (-0.1, 0.8, 0), (0, 0, 0.04), (0.06, -0.6, 0), (0, -1.15, 0), (0, -1.3, 0)]
    back, edge = (
        np.pad(np.array(line) * CENTIMETRE, ((0, 0), (0, 1))) for line in (paint.BLADE_BACK, paint.BLADE_EDGE)
    )
    ridge = back * 0.7 + edge * 0.3
    swell = np.outer((0.035, 0.035, 0.035, 0.035, 0.03, 0), (0, 0, 1))
    blade = skin([edge, ridge + swell, back, ridge - swell, edge], paint.blade, hard=True)
    return [
        RIG.on("hand_r", RIGHT_ARM, limb(snath, (0, 0.06, 0.05, 0.05, 0.05, 0.045, 0), paint.timber, 5)),
        RIG.on(
            "hand_r",
            RIGHT_ARM,
            footlit(blade, 0.3).placed((0.04, 1.42, 0.04)),
            rod((-0.08, 0.6, 0), (-0.34, 0.68, 0.06), 0.035, paint.WOOD),
        ),
        RIG.on(
            "hand_r",
            RIGHT_ARM,
            tuft((-0.03, 1.3, 0.03), -25, 0.45),
            spike((0, 1.42, 0), (-0.36, 1.5, 0), 0.07, IRON, 4),
        ),
    ]


def cage() -> list[Mesh]:
    bars = [
        limb(
            [(0, -0.15, 0), (x * 0.22, -0.24, z * 0.22), (x * 0.3, -0.46, z * 0.3), (x * 0.3, -0.86, z * 0.3)],
            0.014,
            STEEL,
            3,
            0.005,
        )
        for x, z in around(7, 30)
    ]
    floor = hanging([(0.82, 0), (0.82, 0.33), (0.88, 0.33), (0.92, 0.1), (1.04, 0)], IRON, 8)
    shroud = hoops([(-0.98, 0.4, 0.4, 0), (-0.46, 0.35, 0.35, 0), (-0.22, 0.27, 0.27, 0), (-0.11, 0, 0, 0)], 10)
    fire = ball((0.255, 0.27, 0.24), paint.caged_fire, 8, 6, 0).placed(CAGED)
    return [
        RIG.on("cage", LEFT_ARM, rod((0, 0.04, 0), (0, -0.17, 0), 0.025, IRON), *bars, floor, fire),
        RIG.on(
            "cage",
            LEFT_ARM + COVER,
            footlit(lined(shroud, paint.shroud), 0.25),
        ),
    ]


def leg(side: str) -> list[Mesh]:
    toe = limb(
        [(0, 0.1, 0.03), (0, -0.02, 0.17), (0.04, -0.13, 0.3), (0, -0.2, 0.52)],
        (0.055, 0.055, 0.04, 0),
        paint.root,
        4,
        0.011,
    )
    toes = [
        toe.placed(turn=euler(yaw=yaw), scale=(1, 1, size))
        for yaw, size in ((0, 1.1), (65, 0.9), (-60, 1), (140, 0.8), (-145, 0.8))
    ]
    bud = [(y, r, r, 0) for y, r in ((-0.34, 0), (-0.17, 0.17), (-0.04, 0.235), (0.12, 0.205), (0.4, 0))]
    leaves = [spike((x, 0, 0.08), (x * 2, 0.36, 0.06), 0.085, paint.HUSK) for x in (-0.15, 0.15)]
    thorns = [spike((0, y, 0), (x, y + 0.16, 0), 0.04, paint.ROOT) for x, y in ((0.27, -0.4), (-0.25, -0.5))]
    return [
        RIG.on(f"thigh_{side}", LEGS[side], twisted(0.05, -0.66, (0.07, 0.1, 0.1, 0.06, 0.07), 0.062, 4)),
        RIG.on(f"shin_{side}", LEGS[side], twisted(-0.05, -0.72, (0.09, 0.08, 0.05, 0.05, 0.09), 0.05, 4), *thorns),
        RIG.on(f"shin_{side}", LEGS[side], ball(0.195, paint.knot, 8, 5).placed(KNOT, euler(-28))),
        RIG.on(f"shin_{side}", LEGS[side] + COVER, skin(hoops(bud, 8), paint.husk).placed(KNOT, euler(-12)), *leaves),
        RIG.on(f"foot_{side}", LEGS[side], *toes),
    ]


def body() -> Mesh:
    return join(
        [*cross(), *trunk(), *head(), *scythe(), *cage(), *(p for side, _ in SIDES for p in arm(side) + leg(side))]
    )
