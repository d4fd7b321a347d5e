"""A body's hitboxes: which bones carry capsules, where each starts from, and which pixels each part must cover."""

from dataclasses import dataclass

import numpy as np

from art.cast.fitting import FARTHEST, fit, outside, projected
from art.cast.rig import ANKLE, ARM_SPREAD, BONE_INDEX, HEAD_UNIT, PARTS, joints, main_bones
from art.cast.roster import Zombie
from art.cast.silhouettes import scatter, silhouettes
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, Vector, euler

# The game's name for each part.
NAMES = {"arm.L": "left-arm", "arm.R": "right-arm", "leg.L": "left-leg", "leg.R": "right-leg"}
# Where to start the capsules for hair and hats, in painted centimetres from the top of the neck.
HEADGEAR = {
    "runner": ["-1,19,6 -1,17,-8"],
    "waitress": ["7,10,2 7,-6,4", "-7,10,2 -7,-6,4"],
    "cop": ["-5,15,4 5,15,4"],
    "bride": ["7,8,-1 8,-4,-1", "-7,8,-1 -8,-4,-1"],
    "chef": ["0,21,1 0,22,0"],
    "granny": ["0,18,0 0,19,-1"],
    "jogger": ["3,19,-6 6,4,-10"],
    "butcher": ["-2,19,5 9,19,-4"],
    "roadworker": ["0,11,9 0,11,-3"],
    "soldier": ["0,10,6 0,8,-3"],
}


@dataclass
class Capsule:
    """`start` and `end` are the cap centres, measured from the bone's joint."""

    part: str
    bone: str
    start: np.ndarray
    end: np.ndarray
    radius: float


Seed = tuple[str, Vector, Vector, float]  # a bone, two ends from its joint, and a radius; a part's largest comes first


def arm_seeds(z: Zombie) -> list[Seed]:
    turn, size = euler(roll=ARM_SPREAD), z.hands * 1.12
    down = turn @ (0, -z.arms / 2, 0)
    fingers = [((0, -0.06, 0.02), (-0.04, -0.24, 0.07)), ((0, -0.07, -0.05), (-0.04, -0.24, -0.07))]
    fingers += [((-0.01, -0.15, 0), (-0.06, -0.27, 0))]
    return [
        ("arm.L", down * 0.05, down * 0.85, 0.066 * z.arm_girth),
        ("forearm.L", down * 0.1, down * 0.9, 0.05 * z.arm_girth),
        *(("hand.L", turn @ root * size, turn @ tip * size, 0.04 * size) for root, tip in fingers),
    ]


def leg_seeds(z: Zombie) -> list[Seed]:
    down = np.array([0, (ANKLE - z.legs) / 2, 0])
    return [
        ("thigh.L", down * 0.2, down * 0.85, 0.09 * z.leg_girth),
        ("shin.L", down * 0.05, down * 0.9, 0.068 * z.leg_girth),
        ("foot.L", (0, -0.03, -0.02), (0, -0.05, 0.16), 0.06),
    ]


def head_seeds(z: Zombie) -> list[Seed]:
    scale = HEAD_UNIT * np.array(z.skull)
    seeds: list[Seed] = [("head", scale * (0, 9, 0), scale * (0, 6, 4), 9 * scale[0])]
    jaw = "head" if z.name == "roadworker" else "jaw"
    seeds.append((jaw, scale * (0, -3, 3), scale * (0, -6, 6), 4.6 * scale[0]))
    for path in HEADGEAR.get(z.name, []):
        start, end = parse(path) * scale
        seeds.append(("head", start, end, 4.6 * scale[0]))
    return seeds


def torso_seeds(z: Zombie) -> list[Seed]:
    wide, up = 0.075 * z.chest, z.trunk * 0.15
    seeds: list[Seed] = [
        ("chest", (-wide, up, 0), (wide, up, 0), 0.14 * z.chest),
        ("spine", (0, 0, 0), (0, 0.08, 0), 0.125 * z.belly),
        ("hips", (-0.05, 0, 0), (0.05, 0, 0), 0.12 * z.leg_girth),
    ]
    if z.skirt:  # its two halves follow the thighs
        seeds += [(f"thigh.{s}", (0, -0.05, 0), (0, 0.2 - z.skirt, 0), 0.1) for s in "LR"]
    if z.name == "brute":
        seeds += [("chest", (x, 0.3, -0.1), (x * 1.3, 0.45, -0.12), 0.07) for x in (-0.25, 0.25)]
    return seeds


def reflected(capsule: Capsule) -> Capsule:
    part, bone = capsule.part.replace("left", "right"), capsule.bone.replace(".L", ".R")
    return Capsule(part, bone, capsule.start * (-1, 1, 1), capsule.end * (-1, 1, 1), capsule.radius)


def fit_hitboxes(z: Zombie, near: Mesh, atlas: np.ndarray, poses: np.ndarray) -> list[Capsule]:
    """`poses` holds each bone's move from the bind pose, for many frames."""
    at, (points, beside) = joints(z), scatter(near, atlas)
    parts, bones = near.vertices["part"][beside], main_bones(near)[beside]

    def on(*names: str) -> np.ndarray:
        return np.isin(bones, [BONE_INDEX[name] for name in names])

    def numbers(seeds: list[Seed]) -> tuple[list[int], np.ndarray]:
        rows = [[*(at[bone] + start), *(at[bone] + end), radius] for bone, start, end, radius in seeds]
        return [BONE_INDEX[seed[0]] for seed in seeds], np.array(rows)

    def fitted(
        part: str, seeds: list[Seed], wanted: np.ndarray, drawn: np.ndarray, others: list[Capsule]
    ) -> list[Capsule]:
        drawn = drawn | wanted
        pictures = silhouettes(near, points[drawn], wanted[drawn], poses)
        spared = np.zeros(pictures.spots.shape[:2], bool)
        if others:
            carriers, fixed = numbers([(c.bone, c.start, c.end, c.radius) for c in others])
            spared = outside(pictures.spots, *projected(pictures.lenses[:, carriers], fixed), fixed[:, 6])[0].min(1) < 0
        rows = fit(pictures, *numbers(seeds), spared, FARTHEST)
        return [
            Capsule(NAMES.get(part, part), bone, row[:3] - at[bone], row[3:6] - at[bone], float(row[6]))
            for (bone, *_), row in zip(seeds, rows)
        ]

    trunk = parts == PARTS["torso"]
    # A shoulder stays on the torso when the arm comes off, but until then it moves with the arm.
    arm = fitted("arm.L", arm_seeds(z), on("arm.L", "forearm.L", "hand.L"), on("chest"), [])
    leg = fitted(
        "leg.L",
        leg_seeds(z),
        parts == PARTS["leg.L"],
        trunk & on("thigh.L", "hips") & (near.vertices["sway"][beside] == 0),
        [],
    )
    head = fitted("head", head_seeds(z), parts == PARTS["head"], on("neck"), [])
    limbs = [*arm, *map(reflected, arm), *leg, *map(reflected, leg)]
    joined = [c for c in head + limbs if c.bone.startswith(("head", "jaw", "arm", "thigh"))]
    return fitted("torso", torso_seeds(z), trunk, on("thigh.L", "thigh.R", "head"), joined) + head + limbs
