"""Fits a capsule to the flesh that each bone carries."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares

from art.cast.rig import BONE_INDEX, PARTS, SIDES, joints, main_bones
from art.cast.roster import Zombie
from art.modelling.mesh import Mesh, euler

# The game's name for each part, and the bones that carry its capsules.
CARRIERS = {
    "torso": ("torso", ("hips", "chest")),
    "head": ("head", ("head",)),
    "arm.L": ("left-arm", ("arm.L", "forearm.L", "hand.L")),
    "arm.R": ("right-arm", ("arm.R", "forearm.R", "hand.R")),
    "leg.L": ("left-leg", ("thigh.L", "shin.L")),
    "leg.R": ("right-leg", ("thigh.R", "shin.R")),
}
GAPE = 28  # degrees: the jaw hangs about this far open in every clip
SHOE = 0.08  # how much a shoe counts: it juts from the shin, and would fatten the whole capsule
MISS = 5  # flesh left outside is a shot that unfairly misses, so it costs this much more than air taken in
CLAW_MISS = 2.2  # a capsule round every fingertip would be mostly air
# Barycentric sample points, spread evenly over a triangle.
SPOTS = np.array([(4, 1, 1), (1, 4, 1), (1, 1, 4), (2, 2, 2)]) / 6


@dataclass
class Capsule:
    """`start` and `end` are the cap centres, measured from the bone's joint."""

    part: str
    bone: str
    start: np.ndarray
    end: np.ndarray
    radius: float


def fit(points: np.ndarray, areas: np.ndarray, miss: float) -> tuple[np.ndarray, np.ndarray, float]:
    weights = areas / areas.sum()
    centre = weights @ points
    variances, axes = np.linalg.eigh(np.cov(points.T, aweights=weights))
    half = axes[:, 2] * np.sqrt(variances[2])

    def errors(guess: np.ndarray) -> np.ndarray:
        offsets, axis = points - guess[:3], guess[3:6] - guess[:3]
        along = np.clip(offsets @ axis / (axis @ axis), 0, 1)
        outside = np.linalg.norm(offsets - along[:, None] * axis, axis=1) - guess[6]
        # Without a price on length, a cap could run on for ever past a limb's open end.
        return np.append(outside * np.where(outside > 0, miss, 1) * np.sqrt(weights), 0.03 * np.linalg.norm(axis))

    best = least_squares(errors, [*(centre - half), *(centre + half), np.sqrt(variances[:2].sum())]).x
    return best[:3], best[3:6], float(best[6])


def fit_hitboxes(z: Zombie, flesh: Mesh) -> list[Capsule]:
    at, position = joints(z), flesh.vertices["position"].copy()
    jaw = main_bones(flesh) == BONE_INDEX["jaw"]
    position[jaw] = (position[jaw] - at["jaw"]) @ euler(GAPE).T + at["jaw"]
    corners = position[flesh.triangles]
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
    points, areas = (SPOTS @ corners).reshape(-1, 3), np.repeat(areas, len(SPOTS))
    first = np.repeat(flesh.triangles[:, 0], len(SPOTS))
    parts, bones = flesh.vertices["part"][first], main_bones(flesh)[first]
    for side, _ in SIDES:
        # A shoulder stays on the torso when the arm comes off, but until then it moves with the arm.
        parts[bones == BONE_INDEX[f"arm.{side}"]] = PARTS[f"arm.{side}"]
        areas[bones == BONE_INDEX[f"foot.{side}"]] *= SHOE
    capsules = []
    for part, (name, carriers) in CARRIERS.items():
        # A point belongs to the last carrier whose joint it lies beyond.
        owner = np.zeros(len(points), int)
        for i, (parent, bone) in enumerate(zip(carriers, carriers[1:]), 1):
            joint = at["spine"] * 0.4 + at["chest"] * 0.6 if bone == "chest" else at[bone]
            owner[(points - joint) @ (at[bone] - at[parent]) > 0] = i
        for i, bone in enumerate(carriers):
            chosen = (parts == PARTS[part]) & (owner == i)
            start, end, radius = fit(points[chosen] - at[bone], areas[chosen], CLAW_MISS if "hand" in bone else MISS)
            capsules.append(Capsule(name, bone, start, end, radius))
    return capsules
