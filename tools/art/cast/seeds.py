"""The capsules that each part starts with, before they are fitted."""

import numpy as np

from art.cast.gear import APRONS
from art.cast.rig import ANKLE, ARM_SPREAD, HEAD_UNIT
from art.cast.roster import Zombie
from art.modelling.brush import parse
from art.modelling.mesh import Vector, euler

# Where to start the capsules for hair and hats, in painted centimetres from the top of the neck.
HEADGEAR = {
    "brute": ["0,0,9 0,-8,10"],
    "runner": ["-1,19,6 -1,17,-8"],
    "waitress": ["7,10,2 7,-6,4", "-7,10,2 -7,-6,4"],
    "cop": ["-5,15,4 5,15,4"],
    "bride": ["7,8,-1 8,-4,-1", "-7,8,-1 -8,-4,-1"],
    "chef": ["0,21,1 0,22,0"],
    "granny": ["0,18,0 0,19,-1"],
    "jogger": ["3,19,-6 6,4,-10"],
    "butcher": ["-3,18,6 3,18,1", "4,19,0 10,18,-4"],
    "roadworker": ["0,11,9 0,11,-3"],
    "soldier": ["0,10,6 0,8,-3"],
}

Seed = tuple[str, Vector, Vector, float]  # a bone, two ends from its joint, and a radius; a part's largest comes first


def arm_seeds(z: Zombie) -> list[Seed]:
    turn, size = euler(roll=ARM_SPREAD), z.hands * 1.12
    down = turn @ (0, -z.arms / 2, 0)
    fingers: list[tuple[Vector, Vector]] = [
        ((0, -0.06, 0.02), (-0.04, -0.24, 0.07)),
        ((0, -0.07, -0.05), (-0.04, -0.24, -0.07)),
    ]
    fingers += [((-0.01, -0.15, 0), (-0.06, -0.27, 0))]
    if z.bulk:  # so large a claw needs one for each digit, and for its palm
        fingers = [((0, -0.14, x * 0.6), (-0.04, -0.27, x)) for x in (-0.075, -0.025, 0.025, 0.075)]
        fingers += [((0, -0.05, 0), (0, -0.09, 0)), ((0, -0.06, 0.06), (-0.02, -0.13, 0.1))]
    return [
        ("arm.L", down * 0.05, down * 0.85, 0.066 * z.arm_girth),
        ("forearm.L", down * (0.3 if z.bulk else 0.1), down * 0.9, 0.05 * z.arm_girth),
        *([("forearm.L", down * -0.05, down * 0.2, 0.035 * z.arm_girth)] if z.bulk else []),  # the elbow
        *(
            ("hand.L", turn @ root * size, turn @ tip * size, (0.026 if z.bulk else 0.04) * size)
            for root, tip in fingers
        ),
    ]


def leg_seeds(z: Zombie, side: str) -> list[Seed]:
    down = np.array([0, (ANKLE - z.legs) / 2, 0])
    seeds: list[Seed] = [
        (f"thigh.{side}", down * 0.2, down * (0.5 if z.bulk else 0.85), 0.09 * z.leg_girth),
        (f"shin.{side}", down * 0.05, down * 0.9, 0.068 * z.leg_girth),
        (f"foot.{side}", (0, -0.03, -0.02), (0, -0.05, 0.16), 0.06),
    ]
    if z.skirt or z.name in APRONS:  # a shot at the leg is aimed at its largest, which must be in sight
        upper, lower = ((f"thigh.{side}", down * at, down * (at + 0.25), 0.08 * z.leg_girth) for at in (0.2, 0.65))
        seeds = [*seeds[1:], upper, lower]
    if z.bulk:  # the toe of so broad a boot, and a knee so that the thigh can taper
        seeds.append((f"foot.{side}", (-0.04, -0.06, 0.16), (0.04, -0.06, 0.16), 0.04))
        seeds.append((f"thigh.{side}", down * 0.6, down * 1.02, 0.07 * z.leg_girth))
    return seeds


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
    low = 0.06 if z.name == "jogger" else 0  # her jaw hangs lowest
    seeds: list[Seed] = [
        # The largest is where a shot at the torso is aimed, so it must lie below the hanging jaw.
        ("spine", (0, -0.05 - 0.09 * z.bulk - low, 0), (0, 0.15 + 0.3 * z.bulk - low, 0), 0.124 * z.belly),
        ("chest", (-wide, up, 0), (wide, up, 0), 0.14 * z.chest),
        ("hips", (-0.05, 0, 0), (0.05, 0, 0), 0.12 * z.leg_girth),
    ]
    if drop := z.skirt or APRONS.get(z.name):  # its two halves follow the thighs
        seeds += [(f"thigh.{s}", (0, -0.05, 0), (0, 0.2 - drop, 0.02), 0.1) for s in "LR"]
    if z.name == "brute":
        seeds += [("chest", (x, 0.3, -0.1), (x * 1.3, 0.45, -0.12), 0.07) for x in (-0.25, 0.25)]
        seeds += [("chest", (x, 0.02, 0.04), (x * 1.6, 0.18, 0.04), 0.17) for x in (-0.14, 0.14)]
    return seeds


def usual_seeds(z: Zombie) -> dict[str, list[Seed]]:
    """By part. The right arm has none, being the left one's reflection."""
    legs = {f"leg.{side}": leg_seeds(z, side) for side in "LR"}
    return {"arm.L": arm_seeds(z), **legs, "head": head_seeds(z), "torso": torso_seeds(z)}
