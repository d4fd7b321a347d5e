"""Turns a pose into one body's bone rotations, keeping its flesh out of the ground and its claws within reach."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import brentq

from art.cast.pose import Pose
from art.cast.rig import ANKLE, ARM_SPREAD, BONE_INDEX, PARENT, SIDES, joints, main_bones
from art.cast.roster import STATURE, Zombie
from art.modelling.mesh import Mesh

ACROSS, UP, AHEAD = np.eye(3)
TRUNK = ("hips", "spine", "chest")
Rotations = dict[str, np.ndarray]  # in model space, by bone


@dataclass
class Frame:
    hips: np.ndarray
    rotations: np.ndarray  # each bone's, relative to its parent


def unit(v: np.ndarray) -> np.ndarray:
    return v / (np.sqrt((v * v).sum(-1, keepdims=True)) + 1e-12)


def euler(pitch: float = 0, yaw: float = 0, roll: float = 0) -> np.ndarray:
    """As the modelling kit's, but quick enough to call for every bone of every frame."""
    (sp, cp), (sy, cy), (sr, cr) = ((math.sin(a), math.cos(a)) for a in map(math.radians, (pitch, yaw, roll)))
    return np.array(
        [
            [cy * cr + sy * sp * sr, sy * sp * cr - cy * sr, sy * cp],
            [cp * sr, cp * cr, -sp],
            [cy * sp * sr - sy * cr, sy * sr + cy * sp * cr, cy * cp],
        ]
    )


def cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Many times quicker than numpy's on a single pair."""
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def about(axis: np.ndarray, radians: float) -> np.ndarray:
    skew = np.array([[0, -axis[2], axis[1]], [axis[2], 0, -axis[0]], [-axis[1], axis[0], 0]])
    return np.eye(3) + np.sin(radians) * skew + (1 - np.cos(radians)) * skew @ skew


def aim(rotation: np.ndarray, rest: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Swings `rotation` the short way until it points `rest` along `direction`."""
    a, b = rotation @ rest, unit(direction)
    return about(unit(cross(a, b)), np.arccos(np.clip(a @ b, -1, 1))) @ rotation


def least(margin: Callable[[float], float], low: float, high: float) -> float:
    """The smallest correction in a range that brings a margin up to zero, or else the largest."""
    if margin(low) >= 0:
        return low
    return high if margin(high) <= 0 else brentq(margin, low, high, xtol=1e-4)


def no_steeper(direction: np.ndarray, sine: float) -> np.ndarray:
    """Raises a unit direction, on the same bearing, until its y is at least `sine`."""
    sine = min(sine, 0.95)
    return direction if direction[1] >= sine else unit(direction * (1, 0, 1)) * np.sqrt(1 - sine**2) + UP * sine


def bend(span: np.ndarray, bone: float) -> tuple[np.ndarray, float]:
    """For two equal bones reaching along `span`: the way to their midpoint, and how far the joint stands out."""
    half = min(float(np.linalg.norm(span)) / 2, bone * 0.999)
    return unit(span) * half, np.sqrt(bone**2 - half**2)


class Puppet:
    def __init__(self, z: Zombie, flesh: Mesh) -> None:
        self.z, self.bind, self.size = z, joints(z), z.legs / 0.86
        used = np.unique(flesh.triangles)
        position, bones = flesh.vertices["position"][used], main_bones(flesh)[used]
        self.points = {name: position[bones == i] - self.bind[name] for name, i in BONE_INDEX.items()}

    def solve(self, pose: Pose) -> Frame:
        world = {"root": np.eye(3)}
        hips = self._trunk(pose, world)
        self._head(pose, world, hips)
        for side, sign in SIDES:
            self._arm(pose, world, hips, side, sign)
            self._leg(pose, world, hips, side, sign)
        local = np.array([world[parent or name].T @ world[name] for name, parent in PARENT.items()])
        local[BONE_INDEX["hips"]] = euler(yaw=float(pose["turn"])) @ world["hips"]
        return Frame(hips, local)

    def skinning(self, frame: Frame) -> np.ndarray:
        """For each bone, the 3 x 4 move from the bind pose to a frame's."""
        world: Rotations = {}
        for (name, parent), local in zip(PARENT.items(), frame.rotations):
            world[name] = world[parent] @ local if parent else local
        return np.array(
            [
                np.column_stack([turn, self._joint(b, world, frame.hips) - turn @ self.bind[b]])
                for b, turn in world.items()
            ]
        )

    def _joint(self, bone: str, world: Rotations, hips: np.ndarray) -> np.ndarray:
        parent = PARENT[bone]
        if parent in (None, "root"):
            return hips
        return self._joint(parent, world, hips) + world[parent] @ (self.bind[bone] - self.bind[parent])

    def _lowest(self, bones: tuple[str, ...], world: Rotations, hips: np.ndarray) -> float:
        return min(self._joint(b, world, hips)[1] + (self.points[b] @ world[b][1]).min(initial=0) for b in bones)

    def _trunk(self, pose: Pose, world: Rotations) -> np.ndarray:
        for parent, bone in zip(("root", *TRUNK), TRUNK):
            world[bone] = world[parent] @ euler(*pose[bone])
        hips = pose["at"] * self.size
        gap = self._lowest(TRUNK, world, hips) - pose["floor"] * self.size
        return hips - UP * gap * (1 if gap < 0 else pose["limp"])

    def _head(self, pose: Pose, world: Rotations, hips: np.ndarray) -> None:
        neck, head, jaw = world["chest"] @ euler(*pose["neck"]), euler(*pose["head"]), euler(*pose["jaw"])
        axis = unit(cross(world["chest"] @ UP, UP))

        def clearance(lift: float) -> float:
            world["neck"], world["head"] = about(axis, lift) @ neck, about(axis, lift * 0.5) @ head
            world["jaw"] = world["head"] @ jaw
            return self._lowest(("head", "jaw"), world, hips) - float(pose["floor"]) * self.size

        clearance(least(clearance, -1.1 * float(pose["limp"]), 1.2))

    def _arm(self, pose: Pose, world: Rotations, hips: np.ndarray, side: str, sign: int) -> None:
        upper, fore, hand = f"arm.{side}", f"forearm.{side}", f"hand.{side}"
        shoulder, length = self._joint(upper, world, hips), self.z.arms / 2
        rest, knuckles = unit(self.bind[hand] - self.bind[upper]), euler(roll=sign * ARM_SPREAD) @ ACROSS * sign
        claw_axes = np.array([rest, knuckles, cross(rest, knuckles)])
        elbow_radius, wrist_radius = 0.055 * self.z.arm_girth, 0.04 * self.z.arm_girth
        aims = unit(np.array([pose[upper], pose[fore], pose[hand]]))
        x, lift, forward, weight = pose[f"grip.{side}"]
        floor, held = pose["floor"] * self.size, pose[f"hold.{side}"]
        grip = np.array([shoulder[0] + x * length * 3, lift, forward * self.size])
        for palm, share in ((grip, weight), (held[:3] * self.size, held[3])):
            if share > 0:
                middle, bulge = bend(palm + UP * 0.09 * self.z.hands - shoulder, length)
                out = unit(cross(cross(middle, np.array([sign, 0.5, -0.4])), middle)) * bulge
                aims[:2] += (unit(np.array([middle + out, middle - out])) - aims[:2]) * share

        def place(fold: float) -> float:
            """Poses the arm, drawn in by `fold`, and returns how much reach it has to spare."""
            a, b, c = unit(aims - np.outer(aims[:, 2].clip(0) * (1.5, 0.7, 0.7), AHEAD) * fold)
            a = no_steeper(a, (floor + elbow_radius - shoulder[1]) / length)
            b = no_steeper(b, (floor + wrist_radius - shoulder[1]) / length - a[1])
            end = shoulder + (a + b) * length

            def claw(raised: float) -> float:
                # The claw is always flat on to the player, never edge on.
                fingers = no_steeper(c, raised)
                back = unit(cross(fingers, ACROSS))
                world[hand] = np.column_stack([fingers, back, cross(fingers, back)]) @ claw_axes
                return end[1] - floor + (self.points[hand] @ world[hand][1]).min()

            claw(least(claw, c[1], 0.9))
            # The forearm takes its twist from the claw, so that the thin wrist never wrings.
            world[fore] = aim(world[hand], rest, b)
            world[upper] = aim(world["chest"], rest, a)
            return self.z.reach / STATURE - end[2] - (self.points[hand] @ world[hand][2]).max()

        if pose["leash"] == 0:
            place(0)
        elif (fold := least(place, 0, 1)) > 0:
            place(fold * float(pose["leash"]))

    def _leg(self, pose: Pose, world: Rotations, hips: np.ndarray, side: str, sign: int) -> None:
        thigh, shin, foot = f"thigh.{side}", f"shin.{side}", f"foot.{side}"
        x, lift, forward, pitch, yaw = pose[foot]
        world[foot] = euler(pitch, yaw)
        sole = max(-(self.points[foot] @ world[foot][1]).min(), 0.055 * self.z.leg_girth)
        ankle = np.array([x * self.size + self.bind[thigh][0], sole + lift * self.size, forward * self.size])
        hip = self._joint(thigh, world, hips)
        middle, bulge = bend(ankle - hip, (self.z.legs - ANKLE) / 2)
        # The knee bends the way the hips and the foot face, and splays outwards rather than sink.
        facing, along = euler(pose["hips"][0] * 0.8, yaw * 0.7), unit(middle)
        pole = unit(cross(along, facing[:, 0])) * bulge
        height = hip[1] + middle[1] - 0.07 * self.z.leg_girth - pose["floor"] * self.size
        splay = -sign * least(lambda angle: height + (about(along, -sign * angle) @ pole)[1], 0, 1.6)
        pole = about(along, splay) @ pole
        # A leg that is nearly straight splays all at once to little effect, so it must not twist with it.
        twist = about(along, splay * min(bulge / 0.25, 1) ** 2)
        world[thigh] = aim(twist @ aim(facing, -UP, along), -UP, middle + pole)
        world[shin] = aim(world[thigh], -UP, middle - pole)
