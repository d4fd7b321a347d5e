"""A body's hitboxes: which pixels each part must cover, and where a capsule is added when they are not."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from art.cast.fitting import covered, fit
from art.cast.rig import BONE_INDEX, PARENT, PARTS, PLATE, joints, main_bones
from art.cast.roster import Zombie
from art.cast.seeds import Seed
from art.cast.silhouettes import scatter, silhouettes
from art.modelling.mesh import Mesh

# The game's name for each part.
NAMES = {"arm.L": "left-arm", "arm.R": "right-arm", "leg.L": "left-leg", "leg.R": "right-leg"}
MOST_MISSED = 0.037  # the share of a part's pixels that may be bare in its worst pictures
MOST_ADDED = {"torso": 3}  # capsules beyond the seeds; any other part may have one


@dataclass
class Capsule:
    """`start` and `end` are the cap centres, measured from the bone's joint."""

    part: str
    bone: str
    start: np.ndarray
    end: np.ndarray
    radius: float


def reflected(capsule: Capsule) -> Capsule:
    part, bone = capsule.part.replace("left", "right"), capsule.bone.replace(".L", ".R")
    return Capsule(part, bone, capsule.start * (-1, 1, 1), capsule.end * (-1, 1, 1), capsule.radius)


class Fitter:
    """`poses` holds each bone's move from the bind pose, for many frames."""

    def __init__(self, z: Zombie, near: Mesh, atlas: np.ndarray, poses: np.ndarray) -> None:
        self.at, self.near, self.poses, self.bulky = joints(z), near, poses, z.bulk > 0
        self.points, beside = scatter(near, atlas)
        self.parts, self.bones = near.vertices["part"][beside] % PLATE, main_bones(near)[beside]
        self.firm = near.vertices["sway"][beside] == 0

    def on(self, *names: str) -> np.ndarray:
        return np.isin(self.bones, [BONE_INDEX[name] for name in names])

    def numbers(self, seeds: list[Seed]) -> tuple[list[int], np.ndarray]:
        rows = [[*(self.at[bone] + start), *(self.at[bone] + end), radius] for bone, start, end, radius in seeds]
        return [BONE_INDEX[seed[0]] for seed in seeds], np.array(rows)

    def fitted(
        self, part: str, seeds: list[Seed], wanted: np.ndarray, beside: np.ndarray, others: list[Capsule]
    ) -> list[Capsule]:
        """The capsules must cover the `wanted` points that `others` do not, and may lie over those `beside` them."""
        drawn = np.flatnonzero(wanted | beside)
        supple = part == "torso" or (self.bulky and part == "arm.L")  # those change shape most
        poses = self.poses if supple else self.poses[::3]
        pictures = silhouettes(self.near, self.points[drawn], wanted[drawn], poses)
        spared = np.zeros(pictures.spots.shape[:2], bool)
        if others:
            spared = covered(pictures, *self.numbers([(c.bone, c.start, c.end, c.radius) for c in others]))
        (bones, rows), tries = self.numbers(seeds), []
        for _ in range(1 + MOST_ADDED.get(part, 1)):
            rows = fit(pictures, bones, rows, spared, pinned=part == "torso")
            bare = ~(covered(pictures, bones, rows) | spared)
            worst = np.argsort(bare.mean(1), kind="stable")[-8:]
            # An added capsule must earn its place.
            tries.append((bare[worst[-3:]].mean() + 0.005 * len(bones), bones, rows))
            if bare[worst[-3:]].mean() <= MOST_MISSED:
                break
            bone, patch = self.patch(drawn[pictures.sources[worst][bare[worst]]])
            bones, rows = [*bones, bone], np.vstack([rows, patch])
        _, bones, rows = min(tries, key=lambda attempt: attempt[0])
        names = [list(PARENT)[bone] for bone in bones]
        return [
            Capsule(NAMES.get(part, part), bone, row[:3] - self.at[bone], row[3:6] - self.at[bone], float(row[6]))
            for bone, row in zip(names, rows)
        ]

    def patch(self, bare: np.ndarray) -> tuple[int, list[float]]:
        """A small capsule, and its bone, where the bare points lie thickest."""
        places = self.points[bare] @ self.near.vertices["position"]
        crowd = max(KDTree(places).query_ball_point(places, 0.07), key=len)
        centre = places[crowd].mean(0)
        half = np.linalg.eigh(np.cov(places[crowd].T, bias=True))[1][:, 2] * 0.03
        return int(np.bincount(self.bones[bare[crowd]]).argmax()), [*(centre - half), *(centre + half), 0.03]


def fit_seeds(f: Fitter, seeds: dict[str, list[Seed]]) -> list[Capsule]:
    trunk = f.parts == PARTS["torso"]
    # A shoulder stays on the torso when the arm comes off, but until then it moves with the arm.
    arm = f.fitted("arm.L", seeds["arm.L"], f.on("arm.L", "forearm.L", "hand.L"), f.on("chest"), [])
    limbs = [*arm, *map(reflected, arm)]
    for side in "LR":  # only one still has its trouser leg
        hip = trunk & f.on(f"thigh.{side}", "hips") & f.firm
        limbs += f.fitted(f"leg.{side}", seeds[f"leg.{side}"], f.parts == PARTS[f"leg.{side}"], hip, [])
    head = f.fitted("head", seeds["head"], f.parts == PARTS["head"], f.on("neck"), [])
    joined = [c for c in head + limbs if c.bone.startswith(("head", "jaw", "arm", "thigh"))]
    return f.fitted("torso", seeds["torso"], trunk, f.on("thigh.L", "thigh.R", "head"), joined) + head + limbs
