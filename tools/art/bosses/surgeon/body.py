"""The Surgeon's model: a gown on stilts, a theatre lamp for a head, a bone saw and a fan of syringes."""

import numpy as np

from art.bosses.marks import HEAT, IRON, STEEL, around
from art.bosses.pages import Painting
from art.bosses.rig import ARMS, COVER, HEAD, LEFT_ARM, LEGS, RIGHT_ARM, SIDES, TORSO, Capsule, Rig, limbs
from art.bosses.shapes import (
    ball,
    cloth,
    curve,
    disc,
    footlit,
    hanging,
    hoops,
    limb,
    paired,
    pennant,
    plate,
    rod,
    skin,
    spike,
)
from art.bosses.surgeon import paint
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import BONE, GORE, RED

HUB, BAG, HEART = (0, -0.42, 0), (0, -0.22, 0.04), (0, -0.12, 0.18)
RIG = Rig(
    {
        "hips": ("", (0, 1.68, 0)),
        "spine": ("hips", (0, 0.17, 0)),
        "chest": ("spine", (0, 0.25, 0)),
        "neck": ("chest", (0, 0.42, -0.08)),
        "head": ("neck", (0, 0.38, 0.26)),
        "jaw": ("head", (0, -0.36, 0.02)),
    }
    | limbs((0.45, 0.36, -0.03), (0.8, 0.8), (0.16, -0.04, 0), (0.85, 0.92))
    | {"saw": ("hand_r", HUB)}
)
CORES = (
    Capsule(TORSO, "chest", (0, -0.11, 0.12), 0.27, (0, 0.04, 0)),
    Capsule(HEAD, "head", (0, 0, 0.05), 0.25, (0.08, 0, 0)),
    Capsule(LEFT_ARM, "hand_l", BAG, 0.25, (0, 0.05, 0)),
    Capsule(RIGHT_ARM, "hand_r", (0, -0.42, 0.02), 0.26),
)


def drip_stand(lean: float, height: float) -> Mesh:
    """It is driven into the back, and its bags hang plumb."""
    top = np.array([lean, height, -0.3])
    hook = top + np.array([(-0.2, 0.05, 0), (-0.15, -0.02, 0), (0.15, -0.02, 0), (0.2, 0.05, 0)])
    bags = [pennant(0.24, 0.36, paint.blood_bag).placed(top + (np.sign(lean) * 0.16, -0.02, 0.02))]
    return join([rod((lean * 0.2, 0.1, -0.2), top, 0.022, paint.chrome), limb(hook, 0.016, STEEL, 3, 0.008), *bags])


def trunk() -> list[Mesh]:
    ribs = [
        (-0.48, 0.16, 0.13, 0),
        (-0.34, 0.24, 0.17, 0),
        (-0.12, 0.33, 0.22, 0),
        (0.14, 0.38, 0.24, -0.02),
        (0.35, 0.45, 0.23, -0.05),
        (0.47, 0.26, 0.17, -0.08),
        (0.52, 0, 0, -0.1),
    ]
    keel = [(-0.46, 0.14, 0.14, 0.05), (-0.3, 0.25, 0.26, 0.07), (-0.08, 0.29, 0.28, 0.1), (0.14, 0.29, 0.25, 0.09)]
    heart = [(-0.25, 0, 0, 0), (-0.14, 0.13, 0.1, 0), (0, 0.2, 0.14, 0), (0.12, 0.19, 0.12, 0), (0.2, 0, 0, 0)]
    arteries = [
        limb([(x, 0, 0.2), (x * 1.3, 0.12, 0.25), (x * 2, 0.2, 0.16)], 0.035, HEAT[0], 4) for x in (-0.07, 0.06)
    ]
    backbone = [spike((0, y, -0.2), (0, y + 0.16, -0.45), 0.06, BONE) for y in (-0.1, 0.08, 0.26, 0.42)]
    skirt = hoops(
        [(-0.76, 0.5, 0.4, -0.06), (-0.38, 0.38, 0.3, -0.03), (-0.1, 0.27, 0.21, 0), (0.06, 0.17, 0.14, 0)], 12
    )
    skirt[:2, 1::2] *= (0.86, 1, 0.86)
    belt = skin(hoops([(0, 0.215, 0.18, 0), (0.08, 0.185, 0.155, 0)], 8), "#5b3a34", 0.01)
    scalpels = [spike((x, 0.02, 0.2), (x * 1.5, -0.32, 0.3), 0.022, paint.ENAMEL) for x in (-0.17, -0.12, 0.16)]
    return [
        RIG.between("chest", "hips", (-0.25, -0.48), TORSO, skin(hoops(ribs, 12), paint.gown)),
        RIG.on("chest", TORSO, skin(hoops(heart, 8), paint.heart).placed(HEART), *arteries, *backbone),
        RIG.on("chest", TORSO, drip_stand(0.72, 1.08), drip_stand(-0.8, 0.92)),
        RIG.on(
            "chest",
            TORSO + COVER,
            footlit(skin(hoops([*keel, (0.31, 0.22, 0.17, 0.05)], 6, (-90, 90)), paint.bib), 0.3),
        ),
        RIG.on("hips", TORSO, ball((0.22, 0.16, 0.15), GORE, 6, 3).placed((0, -0.08, 0)), belt, *scalpels),
        RIG.on("hips", TORSO, cloth(skirt, paint.skirt)),
    ]


def head() -> list[Mesh]:
    dish = [(-0.2, 0), (-0.15, 0.2), (0, 0.36), (0.1, 0.4), (0.15, 0.385), (0.11, 0.34), (0.07, 0)]
    beak = hoops(
        [(-0.29, 0.03, 0.06, 0.2), (-0.2, 0.16, 0.19, 0.12), (-0.07, 0.24, 0.2, 0.07), (0.05, 0.27, 0.14, 0.05)], 8
    )
    handle = limb([(0.33, 0.2, 0), (0.5, 0.15, 0), (0.5, -0.15, 0), (0.33, -0.2, 0)], 0.022, STEEL, 4, 0.009)
    tapes = pennant(0.07, 0.55, paint.tape).placed((0.27, -0.27, 0.1), euler(roll=8))
    chin = hoops([(-0.27, 0, 0, 0.2), (-0.2, 0.1, 0.1, 0.14), (-0.08, 0.18, 0.15, 0.06), (-0.06, 0, 0, 0.06)], 6)
    teeth = [
        spike(
            (x, -0.17 + abs(x) * 0.5, 0.29 - abs(x) * 0.7),
            (x * 1.2, -0.05 + abs(x) * 0.5, 0.36 - abs(x) * 0.7),
            0.022,
            BONE,
        )
        for x in np.linspace(-0.15, 0.15, 6)
    ]
    gums = ball((0.17, 0.09, 0.16), GORE, 6, 3, 0).placed((0, -0.07, 0.09))
    neck = limb(
        [(0, -0.05, 0), (0, 0.22, -0.04), (0, 0.38, 0.04), (0, 0.38, 0.2)], (0.1, 0.07, 0.07, 0.09), paint.sinew
    )
    return [
        RIG.on("neck", TORSO, neck, paired(rod((0.13, 0, 0), (0.11, 0.38, 0.06), 0.02, paint.chrome))),
        RIG.on("head", HEAD, footlit(disc(dish, paint.lamp, 20), 0.35), paired(join([handle, tapes]))),
        RIG.on("head", HEAD, disc([(0.08, 0.195), (0.16, 0.14), (0.2, 0)], paint.bulb, 12, 0)),
        RIG.on("head", HEAD + COVER, footlit(disc([(0.08, 0.215), (0.18, 0.17), (0.23, 0)], paint.shutter, 12, 0.008))),
        RIG.on("head", HEAD, footlit(skin(beak, paint.mask)).placed((0, -0.3, 0), scale=(1.12, 1, 1))),
        RIG.on("jaw", HEAD, footlit(skin(chin, paint.PALLOR)), gums, *teeth),
    ]


def arm(side: str) -> list[Mesh]:
    sleeve = cloth(hoops([(-0.5, 0.17, 0.17, 0), (-0.2, 0.15, 0.15, 0), (0, 0.135, 0.135, 0)], 7), paint.sleeve, 0.6)
    upper = hanging([(0, 0.09), (0.35, 0.08), (0.66, 0.052), (0.8, 0.085)], paint.sinew)
    fore = hanging([(-0.09, 0), (0, 0.095), (0.14, 0.06), (0.34, 0.085), (0.82, 0.055)], paint.sinew)
    pins = [rod((-0.14, y, 0), (0.14, y, 0), 0.012, STEEL, 3) for y in (-0.28, -0.55)]
    frame = paired(rod((0.13, -0.18, 0), (0.13, -0.72, 0), 0.018, paint.chrome))
    return [
        RIG.on(f"arm_{side}", ARMS[side], ball(0.145, paint.GOWN, 7, 4), sleeve, upper),
        RIG.on(f"forearm_{side}", ARMS[side], fore, frame, *pins, spike((0, 0, 0), (0, 0.3, -0.05), 0.05, BONE)),
    ]


def saw() -> list[Mesh]:
    teeth = np.stack([around(16) * 45, around(16, 1) * 57], 1).reshape(-1, 2)
    housing = hanging([(-0.1, 0.06), (-0.04, 0.12), (0.3, 0.13)], paint.chrome).placed((0, 0, -0.09))
    motor = disc([(-0.2, 0), (-0.16, 0.2), (0.1, 0.215), (0.17, 0.14), (0.19, 0)], paint.motor, 10)
    cowl = disc([(-0.23, 0), (-0.19, 0.235), (0.12, 0.255), (0.2, 0.17), (0.23, 0)], paint.cowl, 10)
    return [
        RIG.on("saw", RIGHT_ARM, footlit(plate(teeth, 0.02, paint.saw, 0.03), 0.4)),
        RIG.on("hand_r", RIGHT_ARM, housing, motor.placed(HUB)),
        RIG.on("hand_r", RIGHT_ARM + COVER, cowl.placed(HUB)),
    ]


def pillow(size: float, painting: Painting) -> Mesh:
    """A bag that is seamed flat at both ends."""
    rows = [
        (-0.25, 0.12, 0),
        (-0.2, 0.19, 0.1),
        (-0.06, 0.21, 0.17),
        (0.1, 0.205, 0.15),
        (0.21, 0.19, 0.06),
        (0.26, 0.2, 0),
    ]
    return skin(hoops([(y * size, rx * size, rz * size, 0) for y, rx, rz in rows], 8), painting)


def syringes() -> list[Mesh]:
    barrel = hanging([(0.2, 0.03), (0.25, 0.09), (0.28, 0.066), (0.72, 0.066), (0.78, 0.018)], paint.syringe, 6, 0.011)
    one = join([barrel, spike((0, -0.76, 0), (0, -1.16, 0), 0.018, paint.ENAMEL)])
    fan = [one.placed(BAG, euler(-6, 0, roll), 1 - abs(roll) / 420) for roll in (-62, -31, 0, 31, 62)]
    hose = limb(curve([(0.15, -0.1, 0), (0.28, 0.08, 0), (0.2, 0.3, 0), (0.03, 0.16, 0)]), 0.016, RED, 3, 0.008)
    # The hand is mostly held up, so the bag is painted for that.
    bag, pouch = pillow(1, paint.drip_bag), pillow(1.14, paint.pouch)
    return [
        RIG.on("hand_l", LEFT_ARM, *fan, hose, bag.placed(BAG, euler(roll=180)), ball(0.09, IRON, 6, 3)),
        RIG.on("hand_l", LEFT_ARM + COVER, pouch.placed(BAG, euler(roll=180))),
    ]


def leg(side: str) -> list[Mesh]:
    thigh = hanging([(0, 0.11), (0.3, 0.095), (0.72, 0.055), (0.85, 0.085)], paint.sinew)
    shin = hanging([(-0.1, 0), (0, 0.105), (0.14, 0.062), (0.34, 0.066), (0.7, 0.035)], paint.bandage)
    rail = limb([(0.15, 0.34, 0), (0.135, -0.3, 0), (0.03, -0.72, 0)], 0.022, paint.chrome, 4, 0.009)
    rest = [(-0.23, 0.392, 0), (-0.21, 0.388, 0), (0, 0.34, 0), (0.21, 0.388, 0), (0.23, 0.392, 0)]
    crutch = [
        paired(rail),
        limb(rest, (0, 0.042, 0.042, 0.042, 0), "#5b3a34", 4),
        rod((-0.14, -0.28, 0.05), (0.14, -0.28, 0.05), 0.025, "#5b3a34"),
        rod((0, -0.62, 0), (0, -0.94, 0), 0.032, paint.chrome),
    ]
    talon = limb([(0, 0, 0), (0, -0.01, 0.2), (0, -0.14, 0.36)], (0.038, 0.036, 0), STEEL, 4, 0.01)
    foot = [talon.placed(turn=euler(yaw=yaw)) for yaw in (-58, 0, 58, 180)]
    return [
        RIG.on(f"thigh_{side}", LEGS[side], thigh, paired(rod((0.12, -0.2, 0), (0.11, -0.85, 0), 0.02, paint.chrome))),
        RIG.on(f"shin_{side}", LEGS[side], shin, *crutch, pennant(0.07, 0.5, paint.tape).placed((0.07, -0.1, 0.02))),
        RIG.on(f"foot_{side}", LEGS[side], *foot, ball(0.06, IRON, 5, 3)),
    ]


def body() -> Mesh:
    return join([*trunk(), *head(), *saw(), *syringes(), *(p for side, _ in SIDES for p in arm(side) + leg(side))])
