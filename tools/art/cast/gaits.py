"""The clips that loop: standing, three shambles, the run and the crawl."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from art.cast.pose import (
    DEFAULTS,
    FPS,
    PLANTED,
    PRONE,
    Clip,
    Keys,
    Pose,
    arm,
    body,
    channels,
    cycle,
    feet,
    looping,
    mirrored,
)
from art.cast.roster import STATURE, Zombie
from art.modelling.mesh import euler

RUN_SPEED, CRAWL_SPEED = 3.0, 0.5
BALL = np.array([0, -0.093, 0.17])  # of the foot, from the ankle


@dataclass(frozen=True)
class Step:
    """One foot's or hand's round: planted and carried back by the ground, then swung forward."""

    lands: float  # the phase at which it comes down
    stance: float  # the share of the cycle that it is down for
    x: float
    z: float  # the middle of its travel
    lift: float
    yaw: float = 0
    push: float = 35  # its pitch as it leaves the ground
    toe: float = 0  # its pitch as it lands
    sweep: float = 0  # how far it swings out sideways
    kick: float = 0.6  # how fast it is still going back as it lifts, against the ground's speed

    def place(self, phase: float, stride: float) -> np.ndarray:
        t, half = (phase - self.lands) % 1, stride * self.stance / 2
        if t <= self.stance:
            return np.array([self.x, 0, self.z + half - stride * t])
        swing = CubicHermiteSpline([self.stance, 1], [-half, half], [-stride * self.kick, -stride * self.kick * 0.7])
        arc = np.sin(np.pi * ((t - self.stance) / (1 - self.stance)) ** 0.85)
        return np.array([self.x + self.sweep * arc, self.lift * arc, self.z + swing(t)])

    def foot(self, phase: float, stride: float) -> np.ndarray:
        times = (0, self.stance * 0.45, self.stance, self.stance * 0.75 + 0.25, 1)
        pitches = (self.toe, self.toe, self.push, self.push * 1.15, self.toe)
        pitch = float(CubicHermiteSpline(times, pitches, np.zeros(5))((phase - self.lands) % 1))
        # The heel rises about the ball of the foot, which is what must not slide.
        roll = (euler(0, self.yaw) - euler(pitch, self.yaw)) @ BALL * (1, 0, 1)
        return np.array([*self.place(phase, stride) + roll, pitch, self.yaw])


@dataclass(frozen=True)
class Gait:
    metres: float  # covered in a cycle
    left: Step
    right: Step
    keys: Keys


def both_sides(keys: Keys) -> Keys:
    """A whole cycle from its first half."""
    return [*keys, *((phase + 0.5, mirrored(pose)) for phase, pose in keys)]


REST = (
    body((0, 0.845, 0), (0, 0, 0), (3, 0, 0), (5, 0, 0), (0, 0, 0), 20)
    | feet((0.08, 0, 0, 0, 10), (-0.08, 0, 0, 0, -10))
    | arm("L", (0.72, -0.7, 0), (0.6, -0.75, 0.2), (0.45, -0.85, 0.2))
    | arm("R", (-0.72, -0.7, 0), (-0.6, -0.75, 0.2), (-0.45, -0.85, 0.2))
)
PAWING = both_sides(
    [
        (
            0.0,
            body((0.05, 0.8, -0.03), (3, 8, -4), (7, 0, 3), (10, 6, 5), (-4, 0, -12), 32)
            | arm("L", (0.85, -0.4, 0.1), (0.45, -0.3, 0.85), (0.3, -0.75, 0.6))
            | arm("R", (-0.85, -0.2, 0.25), (-0.35, 0.5, 0.8), (-0.25, -0.3, 0.9)),
        ),
        (
            0.24,
            body((0.01, 0.77, 0.02), (8, 4, 0), (11, 4, 0), (13, 6, 0), (8, 0, -2), 14)
            | arm("L", (0.85, -0.5, -0.1), (0.5, 0, 0.85), (0.3, -0.6, 0.75))
            | arm("R", (-0.65, -0.55, 0.5), (-0.2, -0.35, 0.9), (-0.1, -0.9, 0.4)),
        ),
    ]
)
# The left leg steps and takes the weight; the dead right leg is hauled after it, toe down and turned out.
DRAG = Gait(
    1.1,
    Step(0, 0.64, 0.04, 0, 0.11, 8),
    Step(0.6, 0.48, -0.12, -0.16, 0.005, -38, push=50, toe=14, sweep=-0.1),
    [
        (
            0.0,
            body((-0.02, 0.76, 0), (8, -14, 3), (10, 4, -4), (12, 10, -6), (6, 0, 10), 20)
            | arm("L", (0.65, -0.75, -0.1), (0.35, -0.7, 0.55), (0.25, -0.9, 0.3))
            | arm("R", (-0.75, -0.45, 0.4), (-0.35, -0.1, 0.95), (-0.25, -0.55, 0.8)),
        ),
        (
            0.17,
            body((0.06, 0.735, 0.02), (13, -16, -4), (13, 4, -7), (14, 12, -8), (16, 0, 22), 32)
            | arm("L", (0.65, -0.75, 0.1), (0.35, -0.75, 0.55), (0.3, -0.95, 0.2))
            | arm("R", (-0.75, -0.6, 0.3), (-0.35, -0.4, 0.85), (-0.2, -0.6, 0.8)),
        ),
        (
            0.42,
            body((0.08, 0.81, 0), (4, -6, -10), (6, 0, -2), (8, 4, 1), (0, 0, 14), 16)
            | arm("L", (0.7, -0.65, 0.3), (0.35, -0.45, 0.8), (0.3, -0.8, 0.5))
            | arm("R", (-0.8, -0.45, 0.35), (-0.4, 0, 0.9), (-0.25, -0.4, 0.9)),
        ),
        (
            0.64,
            body((0.01, 0.785, -0.02), (2, 8, -4), (4, -2, 4), (8, -4, 6), (-10, 0, -6), 28)
            | arm("L", (0.7, -0.65, 0.25), (0.35, -0.35, 0.85), (0.25, -0.7, 0.65))
            | arm("R", (-0.8, -0.35, 0.35), (-0.35, 0.15, 0.9), (-0.25, -0.4, 0.9)),
        ),
        (
            0.84,
            body((-0.06, 0.79, 0), (4, 0, 7), (8, 0, 3), (10, 4, 1), (-4, 0, -4), 26)
            | arm("L", (0.65, -0.75, 0), (0.35, -0.55, 0.75), (0.25, -0.75, 0.6))
            | arm("R", (-0.8, -0.35, 0.4), (-0.35, 0.1, 0.95), (-0.25, -0.45, 0.85)),
        ),
    ],
)
# Tall and stiff-legged, rocking from side to side with both claws held high.
STALK = Gait(
    1.2,
    Step(0, 0.58, 0.08, -0.03, 0.06, 14, push=26, sweep=0.07),
    Step(0.5, 0.58, -0.08, -0.03, 0.06, -14, push=26, sweep=-0.07),
    both_sides(
        [
            (
                0.05,
                body((0.01, 0.785, 0), (3, -12, 0), (5, 4, -1), (12, 4, -2), (6, 0, 8), 22)
                | arm("L", (0.9, -0.25, 0.3), (0.4, 0.15, 0.9), (0.25, -0.7, 0.65))
                | arm("R", (-0.9, -0.2, 0.25), (-0.45, 0.3, 0.85), (-0.25, -0.6, 0.75)),
            ),
            (
                0.3,
                body((0.07, 0.84, 0), (0, 0, -5), (2, 0, -3), (9, 0, -3), (-8, 0, -12), 36)
                | arm("L", (0.9, -0.35, 0.25), (0.45, 0.1, 0.9), (0.3, -0.55, 0.8))
                | arm("R", (-0.9, 0.1, 0.3), (-0.4, 0.55, 0.75), (-0.25, -0.4, 0.9)),
            ),
        ]
    ),
)
# Bent low on quick, pigeon-toed steps: the left claw leads, the right arm swings dead and the head lolls.
LURCH = Gait(
    0.93,
    Step(0, 0.62, 0.05, 0, 0.1, -10),
    Step(0.46, 0.62, -0.06, -0.04, 0.07, 14),
    [
        (
            0.08,
            body((0.03, 0.7, -0.06), (18, -16, 4), (14, -4, 5), (14, -4, 9), (4, 0, -30), 34)
            | arm("L", (0.85, -0.15, 0.3), (0.35, 0, 0.9), (0.25, -0.7, 0.65))
            | arm("R", (-0.45, -0.85, 0.2), (-0.25, -0.8, 0.5), (-0.2, -0.8, 0.5)),
        ),
        (
            0.32,
            body((0.05, 0.76, -0.06), (14, -8, -2), (12, -6, 5), (12, -6, 8), (-8, 0, -16), 24)
            | arm("L", (0.85, 0.05, 0.25), (0.35, 0.35, 0.85), (0.25, -0.5, 0.8))
            | arm("R", (-0.45, -0.9, 0), (-0.3, -0.9, 0.3), (-0.25, -0.8, 0.5)),
        ),
        (
            0.56,
            body((-0.04, 0.68, -0.05), (20, 4, 2), (15, -8, 8), (15, -8, 11), (8, 0, -22), 36)
            | arm("L", (0.85, -0.05, 0.35), (0.35, 0.2, 0.9), (0.25, -0.45, 0.85))
            | arm("R", (-0.45, -0.85, -0.3), (-0.35, -0.9, -0.1), (-0.3, -0.95, 0)),
        ),
        (
            0.82,
            body((-0.05, 0.75, -0.06), (15, -6, 7), (12, -6, 6), (12, -6, 9), (-6, 0, -34), 20)
            | arm("L", (0.85, -0.05, 0.25), (0.4, 0.2, 0.9), (0.25, -0.6, 0.75))
            | arm("R", (-0.5, -0.85, -0.1), (-0.35, -0.9, 0.1), (-0.3, -0.95, 0)),
        ),
    ],
)
RUN = Gait(
    2.0,
    Step(0, 0.32, 0.01, -0.1, 0.3, 6, push=66, toe=4, kick=1.6),
    Step(0.5, 0.32, -0.01, -0.1, 0.3, -6, push=66, toe=4, kick=1.6),
    both_sides(
        [
            (
                0.12,
                body((0.02, 0.735, -0.04), (22, -6, -3), (12, 6, 0), (10, 8, -3), (4, 0, 7), 28)
                | arm("L", (0.8, -0.45, -0.4), (0.5, -0.7, 0.5), (0.35, -0.9, 0.25))
                | arm("R", (-0.8, -0.45, 0.35), (-0.25, 0, 0.95), (-0.2, -0.6, 0.75)),
            ),
            (
                0.4,
                body((0, 0.82, -0.04), (18, 12, 0), (10, -10, 0), (8, -14, 3), (-8, 0, 0), 38)
                | arm("L", (0.8, -0.2, 0.45), (0.3, 0.45, 0.85), (0.2, -0.35, 0.9))
                | arm("R", (-0.75, -0.15, -0.65), (-0.55, -0.8, 0.15), (-0.4, -0.9, 0)),
            ),
        ]
    ),
)
# Arms too heavy to hold up hang like an ape's.
LOOM = arm("L", (0.8, -0.55, -0.2), (0.05, -0.75, 0.65), (-0.1, -0.8, 0.55))
HAULING = both_sides(
    [
        (0.0, PRONE | body((0, 0.12, -0.47), (78, -5, 0), (-14, -5, 0), (-14, -6, -4), (-4, 0, -10), 22)),
        (
            0.27,
            PRONE
            | body((0.03, 0.12, -0.42), (72, 0, 0), (-18, 3, 3), (-18, 4, 6), (-18, 0, 6), 38)
            | feet((0.1, 0, -1.16, 145, 14), (-0.14, 0.02, -1.04, 125, -20)),
        ),
    ]
)
HANDS = {"grip.L": Step(0, 0.6, 0.2, 0.27, 0.2, sweep=0.16), "grip.R": Step(0.5, 0.6, -0.2, 0.27, 0.2, sweep=-0.16)}


def burdened(z: Zombie, pose: Pose) -> Pose:
    weight = z.bulk * 0.65
    return pose | {name: pose[name] + (aim - pose[name]) * weight for name, aim in (LOOM | mirrored(LOOM)).items()}


def pose_stride(z: Zombie, frames: int, speed: float) -> float:
    """The ground covered in a cycle, in a pose's units."""
    return speed * frames / FPS / STATURE * 0.86 / z.legs


def walk(z: Zombie, gait: Gait, speed: float) -> Clip:
    frames = round(gait.metres / speed * FPS)
    stride = pose_stride(z, frames, speed)
    poses = [
        burdened(z, pose) | feet(gait.left.foot(i / frames, stride), gait.right.foot(i / frames, stride))
        for i, pose in enumerate(cycle(gait.keys, frames))
    ]
    return looping(poses, speed)


def crawl(z: Zombie) -> Clip:
    frames = 42
    stride = pose_stride(z, frames, CRAWL_SPEED)
    poses = [
        pose
        | channels({"leash": 0})
        | {name: np.append(step.place(i / frames, stride), 1) for name, step in HANDS.items()}
        for i, pose in enumerate(cycle(HAULING, frames))
    ]
    return looping(poses, CRAWL_SPEED)


def gaits(z: Zombie) -> dict[str, Clip]:
    return {
        "rest": looping([DEFAULTS | REST], 0.0),
        "idle": looping([burdened(z, pose) | PLANTED for pose in cycle(PAWING, round(66 / z.pace))], 0),
        "walk-a": walk(z, DRAG, z.pace),
        "walk-b": walk(z, STALK, z.pace),
        "walk-c": walk(z, LURCH, z.pace),
        "run": walk(z, RUN, RUN_SPEED),
        "crawl": crawl(z),
    }
