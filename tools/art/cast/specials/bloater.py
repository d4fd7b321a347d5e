"""The bloater: a yellow ball of gas on two short legs, studded with glowing boils."""

import numpy as np

from art.cast import faces
from art.cast.body import INK_WIDTH, neck
from art.cast.distant import FAR_ARM, FAR_LEG, SPECK_LEG, far_head, limbs, speck_head
from art.cast.distant import INK_WIDTH as FAR_INK
from art.cast.dyes import UNDYED, DyedCanvas, mix, shade, tint
from art.cast.features import nose_pit, socket, staring_eye
from art.cast.figure import Figure
from art.cast.limbs import severable_limbs, tapering_arms, tapering_legs
from art.cast.lodging import Lodger
from art.cast.marks import fold, ragged
from art.cast.rig import bound, joints
from art.cast.seeds import Seed
from art.cast.specials.anatomy import blank_face, head, on_skin, small_cells
from art.cast.specials.waddle import bloater_clips
from art.modelling.brush import Canvas, parse
from art.modelling.mesh import Mesh, euler, join, rings, sheet, unit
from art.modelling.palette import GORE, INK, RED

BLOATER = Lodger(
    "bloater",
    12,
    "#ffdc5c",
    ("#8c68c8", "#8c68c8", "#584060"),
    eye="#ffc040",
    shoes="#ffdc5c",
    sleeve=0,
    legs=0.7,
    trunk=0.86,
    arms=0.62,
    chest=1.8,
    arm_girth=1.6,
    leg_girth=1.7,
    hands=0.9,
    skull=(0.74, 0.68, 0.72),
    jaw=1.1,
    jowls=0.3,
    pace=0.8,
    reach=1.0,
    neck_length=0.07,
)
PUS, CORE, SORE, VEIN = "#ff9420", "#fff4a0", "#b8603c", "#8858a0"
# Rows of (y, half width, half depth, z shift), and where each is in the painting.
BELLY = np.array(
    [
        (0.55, 0, 0, 0.05),
        (0.6, 0.23, 0.23, 0.06),
        (0.71, 0.38, 0.375, 0.07),
        (0.86, 0.46, 0.45, 0.08),
        (1.02, 0.47, 0.455, 0.08),
        (1.18, 0.425, 0.39, 0.06),
        (1.32, 0.36, 0.28, 0.03),
        (1.44, 0.25, 0.19, 0.03),
        (1.52, 0.07, 0.07, 0.1),
    ]
)
UP = np.array([0, 4, 12, 20.5, 28.5, 37, 45.5, 53, 60])
# Each is (x, y, radius) in the painting. The first few also stand out of the skin.
BOILS = [
    (-15, 34, 6.2),
    (17, 24, 5.4),
    (13, 40, 4.2),
    (-23, 21, 4),
    (-24, 51, 5),
    (31, 31, 4.4),
    (-39, 28, 4.6),
    (43, 42, 5),
    (-45, 38, 4.6),
    (47, 24, 4),
    (-8, 40, 1.8),
    (-24, 37, 2.4),
    (-4, 19, 1.8),
    (25, 39, 2.2),
    (9, 18, 2.2),
    (25, 18, 1.9),
    (-30, 40, 1.6),
    (4, 37, 1.8),
    (-15, 17, 1.5),
]
RAISED = 10
# Rows as in body.ARM and body.LEG: sausages, pinched at the joints.
ARM = (
    (-0.14, 0, 0, 0),
    (-0.05, 0.062, 0.064, 0),
    (0.2, 0.072, 0.074, 0),
    (0.4, 0.064, 0.066, 0),
    (0.5, 0.057, 0.059, 0),
    (0.7, 0.056, 0.058, 0),
    (1.03, 0.034, 0.035, 0),
)
LEG = (
    (-0.1, 0.07, 0.08, 0),
    (0.2, 0.092, 0.095, 0),
    (0.44, 0.082, 0.087, 0),
    (0.52, 0.075, 0.078, 0),
    (0.7, 0.07, 0.072, 0),
    (1.06, 0.05, 0.052, 0),
)


def painted_boil(c: Canvas, x: float, y: float, r: float, wide: float = 1) -> None:
    c.blot(x, y, r * 1.55 * wide, r * 1.55, mix(BLOATER.skin, SORE, 0.55))
    c.oval(x, y, r * wide, r, PUS, min(r * 0.2, 0.6), glow=True)
    c.oval(x - r * 0.12, y + r * 0.15, r * 0.55 * wide, r * 0.55, CORE, glow=True)


def face() -> Canvas:
    c = blank_face(BLOATER)
    for side in c.both_sides():
        socket(c)
        staring_eye(c, BLOATER.eye, 1.55 if side > 0 else 1.1)
        c.oval(7, -2.6, 3, 2.2, tint(BLOATER.skin, 0.2), 0.4)
    c.crack(-1, 12, -1.9, 7, 0.5, VEIN)
    painted_boil(c, 4, 8.4, 2)
    painted_boil(c, -6.4, 7, 1.1)
    nose_pit(c)
    return c


def hide() -> Canvas:
    """Stretched until it splits, between a collar of shirt and the last of the trousers."""
    skin = BLOATER.skin
    c = DyedCanvas(BLOATER.cell("torso"), (-50, 0, 50, 60), skin)
    c.oval(0, 28, 22, 12, tint(skin, 0.3))
    for x, y, r in BOILS[:RAISED]:
        for angle in np.arange(3) * 2.1 + x:
            c.crack(x + np.cos(angle) * r, y + np.sin(angle) * r, angle, r * 2, 0.7, VEIN)
    for _ in c.both_sides():
        fold(c, "1,45 9,42.6 20,43.6 28,48", 0.7, skin)
        fold(c, "0,12.6 14,13.4 28,16.6 36,23", 0.7, skin)
        c.hatch((3, 13), (33, 17), (0.6, 3.4), 18, 0.35)
        c.hatch((37, 18), (37, 42), (-3.4, -1), 13, 0.4)
    split = "-19,23 -12,22.6 -7,25.6 -2,25 3,29.4 9,29.6 14,33.6 22,35"
    for width, colour in ((5, INK), (3.8, RED), (2.5, PUS), (1, CORE)):
        c.stroke(split, width, colour, glow=colour in (PUS, CORE))
    for x, y in parse(split)[1:-1]:
        c.line([(x - 1.2, y + 3), (x + 1.2, y - 3)], 0.55)
    c.shape([(-51, 61), *ragged(c, -51, 51, 49, 2.6, 31), (51, 61)], UNDYED, 0.6)
    c.hatch((-46, 58), (46, 58), (1, -6), 22, 0.5)
    c.drips(-4, 4, 58, 14, 4, 1.1)
    c.shape("-51,-1 -51,17 -36,15 -20,10.6 0,9 20,10.6 36,15 51,17 51,-1", UNDYED)
    c.line("-51,17 -36,15 -20,10.6 0,9 20,10.6 36,15 51,17", 1.8, "#2a2036")
    for x, y, r in BOILS:
        painted_boil(c, x, y, r, 0.4 if abs(x) > 35 else 1)  # the back is stretched
    return c


def limb_cells() -> list[Canvas]:
    skin = BLOATER.skin
    arm = DyedCanvas(BLOATER.cell("arm"), (-14, 0, 14, 66), skin)
    for y in (5, 31, 36):
        fold(arm, f"-13,{y + 2} 0,{y} 13,{y + 2}", 0.7, skin)
    arm.crack(-4, 10, 1.4, 18, 0.8, VEIN)
    arm.shape([(-15, 67), *ragged(arm, -15, 15, 58, 3, 9), (15, 67)], UNDYED, 1)
    for boil in ((3, 46, 3.4), (-6, 20, 2.6), (7, 16, 2.2)):
        painted_boil(arm, *boil)
    leg = DyedCanvas(BLOATER.cell("leg"), (-22, 0, 22, 80), skin)
    leg.crack(4, 4, 1.7, 26, 1.1, VEIN)
    fold(leg, "-16,8 0,5 16,8", 1, skin)
    painted_boil(leg, -4, 20, 3.6)
    leg.shape([(-23, 81), *ragged(leg, -23, 23, 38, 6, 13), (23, 81)], UNDYED, 1.2)
    for path in ("-14,62 -4,55 8,56", "14,52 5,47 -5,48"):
        fold(leg, path, 1, UNDYED)
    return [arm, leg]


def boil_cell() -> Canvas:
    """From its rim to its head."""
    c = Canvas(BLOATER.cell("boil"), (0, 0, 10, 10), PUS, glow=True)
    c.rect(-1, 4.6, 11, 11, mix(PUS, CORE, 0.5), glow=True)
    c.rect(-1, 6.6, 11, 11, CORE, glow=True)
    c.hatch((0.6, 0), (9.4, 0), (0.2, 4), 8, 0.5, shade(GORE, 0.1))
    c.rect(-1, -1, 11, 1.2, INK)
    return c


def paint() -> list[Canvas]:
    return [face(), faces.jaw(BLOATER), hide(), *limb_cells(), boil_cell(), *small_cells(BLOATER)]


def across(sides: int) -> np.ndarray:
    """Where each column is in the painting, most of which goes to the front."""
    return np.interp(np.linspace(-1, 1, sides + 1), (-1, -0.5, 0.5, 1), (-50, -35, 35, 50))


def as_one_ball(mesh: Mesh) -> Mesh:
    """Only the shoulders bend, so that one capsule fits the rest in any pose."""
    return bound(mesh, "spine", "chest", np.clip((mesh.vertices["position"][:, 1] - 1.1) / 0.25, 0, 1))


def belly(sides: int, rows: list[int], swell: float = 1) -> Mesh:
    grid = rings(BELLY.tolist(), sides) * (swell, 1, swell)
    if len(rows) < len(BELLY):
        grid[-1] = (0, BELLY[-1, 0], BELLY[-1, 3])
    ball = sheet(grid[rows], BLOATER.cell("torso"), across(sides) / 100 + 0.5, UP[rows] / 60)
    # Half of a ball faces the ground, where the shadow band would turn its yellow to grey.
    return as_one_ball(ball.having(normal=unit(ball.vertices["normal"] + (0, 0.45, 0))))


def boils() -> list[Mesh]:
    dome = sheet(rings([(-0.15, 1, 1, 0), (0.38, 0.74, 0.74, 0), (0.6, 0, 0, 0)], 7), BLOATER.cell("boil"))
    spots = [(on_skin(rings(BELLY.tolist(), 14), across(14), UP, x, y), r) for x, y, r in BOILS[:RAISED]]
    return [as_one_ball(dome.placed(at, axes @ euler(90), r * 0.021).inked(0.004)) for (at, axes), r in spots]


def belly_seeds() -> list[Seed]:
    at = joints(BLOATER)
    capsules = [
        ("spine", (0, 0.96, 0.08), (0, 0.99, 0.08), 0.44),
        ("chest", (-0.16, 1.27, 0.03), (0.16, 1.27, 0.03), 0.22),
        ("neck", (0, 1.45, 0.07), (0, 1.52, 0.12), 0.09),
        *(("spine", (x, 0.8, 0.08), (x * 1.1, 1.05, 0.08), 0.2) for x in (-0.24, 0.24)),
    ]
    return [(bone, start - at[bone], end - at[bone], r) for bone, start, end, r in capsules]


def figure() -> Figure:
    z = BLOATER
    ball = belly(14, list(range(len(BELLY)))).inked(INK_WIDTH)
    near = join([ball, *boils(), neck(z), head(z), *severable_limbs(z, ARM, LEG, 6)])
    far = [belly(8, [0, 2, 4, 6, 8], 1.08).inked(FAR_INK), far_head(z), *limbs(z, FAR_ARM, FAR_LEG, 3, True)]
    stubs = ((-0.1, 0.085, 0.085, 0), (1.3, 0.05, 0.06, 0))
    speck = [belly(6, [0, 2, 5, 8], 1.25).inked(FAR_INK), speck_head(z), *limbs(z, stubs, SPECK_LEG, 3, False)]
    capsules = {"torso": belly_seeds()} | tapering_arms(z, ARM) | tapering_legs(z, LEG)
    return Figure(z, near, join(far), join(speck), bloater_clips(z), capsules)
