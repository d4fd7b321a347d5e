"""How the Harvester moves: it rocks stiffly under its beam, tears each foot from the soil, and at last it glides."""

from art.bosses import timing
from art.bosses.timing import gait, nudged, pose, tread, wave
from art.cast.pose import FPS, Clip, Pose

REST = (
    pose(at=(0, 1.5, 0), hips=(0, 0, 0), spine=(2, 0, 0), chest=(5, 0, -3), head=(8, 0, 7), jaw=(8, 0, 0))
    | pose(shudder=0, head_shift=(0, 0, 0), cage=(0, 0, 0))
    | pose(wrist_r=(-1.3, 1.75, 0.55), elbow_r=(-0.6, -1, -0.4), hand_r=(4, 0, 20, 0))
    | pose(wrist_l=(1.3, 2.05, 0.6), elbow_l=(0.6, -1, -0.4), hand_l=(-25, 0, 10, 0))
    | pose(ankle_l=(0.45, 0.2, 0.1), knee_l=(0.35, 0, 1), foot_l=(0, 15, 0))
    | pose(ankle_r=(-0.45, 0.2, -0.1), knee_r=(-0.35, 0, 1), foot_r=(0, -15, 0))
)
READY = REST | pose(
    at=(0, 1.44, 0),
    chest=(8, -4, -4),
    head=(6, 0, -5),
    jaw=(16, 0, 0),
    wrist_r=(-1.3, 2.05, 0.35),
    hand_r=(-14, 0, 40, 0),
    wrist_l=(1.35, 2.35, 0.65),
)
SPREAD = REST | pose(
    wrist_r=(-1.85, 2.45, 0.1),
    wrist_l=(1.85, 2.5, 0.1),
    elbow_r=(0, -1, -0.2),
    elbow_l=(0, -1, -0.2),
    hand_r=(0, 0, 30, 0),
    hand_l=(0, 0, 40, 0),
)


def idle(phase: float, _: float) -> Pose:
    return nudged(
        REST,
        at=(0.04 * wave(phase), 0, 0),
        chest=(2 * wave(2 * phase), 3 * wave(phase + 0.2), 4 * wave(phase)),
        head=(0, 7 * wave(phase + 0.3), -7 + 11 * wave(phase - 0.12)),
        jaw=(3 + 4 * wave(3 * phase), 0, 0),
        wrist_l=(0.04 * wave(phase), 0.05 * wave(phase), 0),
        hand_r=(0, 0, 2 * wave(phase), 0),
        cage=(0, 12 * wave(phase), 7 * wave(2 * phase)),
    )


def striding(base: Pose, phase: float, stride: float, planted: float, rocking: float) -> Pose:
    left, right = tread(phase, stride, planted, 0.45), tread(phase + 0.5, stride, planted, 0.45)
    return nudged(
        base | pose(ankle_l=left + (0.42, 0.2, 0), ankle_r=right + (-0.42, 0.2, 0)),
        at=(0.1 * rocking * wave(phase), -0.04 - 0.04 * wave(2 * phase + 0.2), 0),
        hips=(0, -8 * wave(phase + 0.25), 0),
        chest=(0, 8 * wave(phase + 0.25), 3 - 9 * rocking * wave(phase)),
        head=(0, 0, -5 + 12 * rocking * wave(phase - 0.15)),
        foot_l=(left[1] * 70, 0, 0),
        foot_r=(right[1] * 70, 0, 0),
        wrist_r=(0, 0.1 * rocking * wave(phase), 0.18 * rocking * wave(phase + 0.25)),
        wrist_l=(0, -0.1 * rocking * wave(phase), 0),
        hand_r=(7 * rocking * wave(phase + 0.1), 0, 0, 0),
        cage=(6 * wave(2 * phase), 0, 13 * rocking * wave(phase - 0.25)),
    )


def stalk(phase: float, stride: float) -> Pose:
    return striding(REST, phase, stride, 0.58, 1)


def charge(phase: float, stride: float) -> Pose:
    return striding(READY, phase, stride, 0.44, 0.4)


def glide(phase: float, _: float) -> Pose:
    bank = wave(phase)
    return nudged(
        SPREAD | pose(ankle_l=(0.3, 0.74, -0.75), ankle_r=(-0.3, 0.7, -0.8), foot_l=(80, 0, 0), foot_r=(80, 0, 0)),
        at=(-0.1 * bank, 0.1 + 0.05 * wave(2 * phase), -0.2),
        hips=(14, 0, 3 * bank),
        chest=(0, 0, 3 + 4 * bank),
        head_shift=(0, -0.04, 0.04),
        head=(0, 0, -7 - 14 * wave(phase - 0.15)),
        jaw=(14, 0, 0),
        wrist_l=(-0.15 * bank, 0.05 + 0.2 * bank, 0),
        wrist_r=(-0.15 * bank, 0.1 - 0.2 * bank, 0),
        ankle_l=(0.12 * wave(phase - 0.2), 0.06 * wave(3 * phase), 0),
        ankle_r=(0.12 * wave(phase - 0.3), 0.06 * wave(3 * phase + 0.4), 0),
        cage=(18, 0, 12 * wave(phase - 0.2)),
    )


def reap() -> Clip:
    coiled = READY | pose(at=(-0.12, 1.42, -0.1), chest=(3, -18, -6), wrist_r=(-1.5, 2.0, 0), hand_r=(0, -8, 58, 0))
    coiled |= pose(head=(6, 0, 12), wrist_l=(1.25, 2.3, 0.75))
    taut = nudged(coiled, chest=(-2, -6, -2), wrist_r=(-0.05, 0.05, -0.2), hand_r=(0, -14, 8, 0), shudder=2)
    blow = READY | pose(at=(0, 1.2, 0.25), chest=(14, 20, 7), wrist_r=(-0.7, 1.2, 1.05), hand_r=(54, -8, 8, -6))
    blow |= pose(jaw=(28, 0, 0), head=(6, 0, -12), wrist_l=(1.5, 2.3, 0), cage=(-20, 0, 20), ankle_r=(-0.45, 0.2, 0.5))
    spent = blow | pose(chest=(18, 38, 8), wrist_r=(0.3, 1.2, 1.1), hand_r=(72, 58, 0, -10), cage=(10, 0, 35))
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def chop() -> Clip:
    coiled = READY | pose(at=(0, 1.46, -0.12), chest=(-4, -6, -8), wrist_r=(-1, 2.75, 0), hand_r=(-36, 0, 6, -10))
    coiled |= pose(elbow_r=(-1, -0.8, 0), wrist_l=(1.25, 2.6, 0.6), head=(2, 0, -8))
    taut = nudged(coiled, chest=(-5, 0, -2), wrist_r=(0.08, 0.12, -0.2), hand_r=(-16, 0, -4, -15), shudder=2)
    blow = READY | pose(at=(0, 1.34, 0.15), chest=(20, 14, 4), wrist_r=(-0.7, 1.85, 0.7), hand_r=(42, 0, -10, -58))
    blow |= pose(elbow_r=(-1, -0.8, -0.2), jaw=(28, 0, 0), wrist_l=(1.45, 2.1, 0.1), cage=(-25, 0, 10))
    spent = blow | pose(at=(0, 1.2, 0.2), chest=(30, 16, 6), wrist_r=(-0.4, 1.4, 1.1), hand_r=(86, 0, -12, -70))
    return timing.attack(READY, coiled, taut, blow, spent, REST, pose(wrist_r=(-0.85, 2.75, 0.7)))


def loom() -> Clip:
    coiled = SPREAD | pose(at=(0, 1.42, -0.25), chest=(-4, 0, 0), head=(2, 0, 14), jaw=(18, 0, 0))
    taut = nudged(coiled, at=(0, 0, -0.1), chest=(-4, 0, 0), head=(0, 0, 10), jaw=(8, 0, 0), shudder=2)
    blow = SPREAD | pose(at=(0, 1.0, 0.65), hips=(24, 0, 0), chest=(24, 0, 0), head=(-3, 0, -8), jaw=(34, 0, 0))
    blow |= pose(head_shift=(0, 0.26, 0.08), wrist_l=(1.6, 2.1, 1.4), wrist_r=(-1.6, 1.8, 1.4), hand_r=(25, 0, 30, 0))
    blow |= pose(ankle_l=(0.5, 0.2, 1.0), ankle_r=(-0.45, 0.25, 0), cage=(35, 0, 0))
    spent = nudged(blow, at=(0, -0.06, 0), head=(14, 0, 14), jaw=(-38, 0, 0), cage=(-60, 0, 0))
    return timing.attack(READY, coiled, taut, blow, spent, REST)


def loose_crows() -> Clip:
    coiled = REST | pose(chest=(0, 10, 7), wrist_l=(1.2, 3.05, 0.45), head=(2, 14, -10), elbow_l=(1, -0.5, -0.2))
    taut = nudged(coiled, chest=(-3, 5, 2), wrist_l=(0, 0.1, -0.2), cage=(14, 0, 0), jaw=(12, 0, 0), shudder=2)
    loosed = REST | pose(at=(0, 1.42, 0.15), chest=(12, -20, 2), wrist_l=(0.7, 2.6, 1.35), cage=(-65, 0, 0))
    loosed |= pose(jaw=(30, 0, 0), hand_l=(-70, 0, 0, 0))
    spent = nudged(loosed, wrist_l=(0, -0.25, 0), cage=(-20, 0, 0), chest=(4, -3, 0))
    return timing.throw(REST, coiled, taut, loosed, spent)


def howl() -> Clip:
    gathered = REST | pose(at=(0, 1.25, -0.1), chest=(24, 0, 0), head=(36, 0, 0), wrist_l=(0.95, 1.7, 0.7))
    risen = SPREAD | pose(at=(0, 1.48, 0), chest=(-5, 0, 0), head=(-8, 0, 0), jaw=(12, 0, 0))
    risen |= pose(wrist_l=(1.55, 3.0, 0.25), wrist_r=(-1.55, 2.7, 0.25))
    bellow = SPREAD | pose(at=(0, 1.38, 0.15), chest=(10, 0, 0), head=(-10, 0, 0), jaw=(40, 0, 0), shudder=5)
    return timing.roar(REST, gathered, risen, bellow | pose(cage=(0, 0, 22), hand_r=(0, 0, 48, 0)))


STRUCK = SPREAD | pose(
    at=(0, 1.48, -0.3),
    chest=(-18, 10, 10),
    head=(-30, 10, 20),
    jaw=(34, 0, 0),
    wrist_l=(1.6, 2.8, 0),
    wrist_r=(-1.7, 2.1, 0),
    hand_r=(-15, 0, 45, 0),
    cage=(-35, 0, 25),
)
KNEELING = REST | pose(
    at=(0, 1.0, -0.3),
    chest=(0, 0, 12),
    head=(2, -4, 24),
    jaw=(18, 0, 6),
    wrist_l=(1.4, 1.75, 0.3),
    wrist_r=(-1.35, 1.15, 0.3),
    hand_r=(-10, 0, 40, 0),
    ankle_l=(0.6, 0.2, 0),
    ankle_r=(-0.6, 0.2, -0.1),
    knee_l=(0.7, 0.3, 1),
    knee_r=(-0.7, 0.3, 1),
)


def reel() -> Clip:
    reeling = nudged(STRUCK, at=(-0.12, -0.12, -0.15), chest=(8, -22, -22), head=(16, -24, -40), cage=(55, 0, -45))
    return timing.stagger(READY, STRUCK, reeling | pose(wrist_l=(1.6, 1.9, 0)), KNEELING, REST)


def topple() -> Clip:
    """It is lifted off its roots, drops to its knees and goes over like a felled post."""
    agony = SPREAD | pose(at=(0, 1.85, -0.1), chest=(-12, 0, 0), head=(-38, 0, 0), jaw=(44, 0, 0), shudder=8)
    agony |= pose(wrist_l=(1.7, 3.2, -0.2), wrist_r=(-1.7, 3.1, -0.2), ankle_l=(0.3, 0.5, 0), ankle_r=(-0.3, 0.45, 0))
    agony |= pose(foot_l=(45, 0, 0), foot_r=(45, 0, 0))
    falling = KNEELING | pose(at=(0, 0.8, -0.65), hips=(-48, 0, 0), head=(-28, 0, 10), wrist_l=(1.6, 1.8, -0.8))
    falling |= pose(wrist_r=(-1.6, 1.7, -0.8), hand_r=(-45, 0, 40, 0), cage=(-50, 0, 30))
    flat = falling | pose(at=(0, 0.26, -0.9), hips=(-86, 0, 0), spine=(0, 0, 0), chest=(0, 0, 3), head=(-74, 0, 26))
    flat |= pose(wrist_l=(1.85, 0.24, -1.6), wrist_r=(-1.85, 0.12, -1.5), hand_r=(-90, 0, 50, 0), cage=(-86, 0, 50))
    flat |= pose(hand_l=(-90, 0, 70, 0), elbow_l=(0, 0, 1), elbow_r=(0, 0, 1), knee_l=(1, 0.5, 0), knee_r=(-1, 0.5, 0))
    flat |= pose(ankle_l=(0.6, 0.2, 0.38), ankle_r=(-0.5, 0.2, 0.42), foot_l=(-60, 30, 0), foot_r=(-60, -30, 0))
    return timing.death(REST, STRUCK, agony, KNEELING, falling, flat)


def throbbing(clip: Clip, dying: bool) -> Clip:
    """The cob beats about twice a second, a whole number of times. In death it fades."""
    last = len(clip.poses) - 1
    for i, still in enumerate(clip.poses):
        beat = max(0, wave(round(1.8 * last / FPS) * i / last)) ** 2 * (1 - dying * i / last)
        clip.poses[i] = still | pose(cob_shift=(0, 0.02 * beat, 0.05 * beat))
    return clip


def clips() -> dict[str, Clip]:
    moves = {
        "idle": gait(idle, 3.2, 0),
        "walk-a": gait(stalk, 1.3, 1.6),
        "walk-b": gait(glide, 2.2, 2.6),
        "run": gait(charge, 0.9, 3),
        "swing-right": reap(),
        "swing-left": chop(),
        "bite": loom(),
        "spit": loose_crows(),
        "roar": howl(),
        "stagger": reel(),
        "death-back": topple(),
    }
    return {name: throbbing(clip, name == "death-back") for name, clip in moves.items()}
