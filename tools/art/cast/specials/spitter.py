"""The spitter: a long neck and a sac of acid, grown out of the hazmat suit that failed it."""

import numpy as np

from art.cast.body import INK_WIDTH, stump
from art.cast.cells import SHARED
from art.cast.distant import INK_WIDTH as FAR_INK
from art.cast.distant import build_far, build_speck, flat
from art.cast.dyes import TOP, UNDYED, DyedCanvas, shade
from art.cast.features import nose_pit, slit_eye, socket
from art.cast.figure import Figure
from art.cast.gear import collar, hanging
from art.cast.head import seated
from art.cast.limbs import severable_limbs, tapering_legs
from art.cast.lodging import Lodger
from art.cast.marks import bare_chest, fold, grime, ragged
from art.cast.rig import PARTS, bound, joints, swinging
from art.cast.seeds import Seed, head_seeds
from art.cast.specials.anatomy import blank_face, head, small_cells, trunk
from art.cast.specials.spitting import spitter_clips
from art.cast.torso import BELT, torso_rings
from art.modelling.brush import ATLAS_SIZE, CUT, Canvas, Cell, parse
from art.modelling.mesh import Mesh, join, rings, sheet, tube
from art.modelling.palette import INK

ACID, FROTH, BILE, RUBBER = "#7cff1c", "#eaffa0", "#1c9428", "#302c48"
SPITTER = Lodger(
    "spitter",
    1,
    "#b4aed0",
    ("#ffd818", "#ffd818", "#ffffff"),
    eye="#b8ff40",
    shoes=RUBBER,
    legs=0.86,
    trunk=0.52,
    arms=0.74,
    chest=0.86,
    belly=0.74,
    arm_girth=0.8,
    leg_girth=0.86,
    skull=(0.82, 0.9, 0.95),
    jaw=1.05,
    neck_length=0.3,
)
# Rows as in body.ARM and body.LEG: baggy sleeves on wasted arms, and trousers stuffed into boots.
ARM = (
    (-0.1, 0, 0, 0),
    (-0.03, 0.062, 0.064, 0),
    (0.17, 0.068, 0.07, 0),
    (0.38, 0.07, 0.072, 0),
    (0.5, 0.068, 0.07, 0),
    (0.58, 0.068, 0.07, 0),
    (0.6, 0.046, 0.048, 0),
    (1.02, 0.036, 0.038, 0),
)
LEG = (
    (-0.1, 0.06, 0.07, 0),
    (0.2, 0.092, 0.095, 0),
    (0.44, 0.086, 0.088, 0),
    (0.52, 0.082, 0.084, 0),
    (0.7, 0.08, 0.082, 0),
    (0.75, 0.066, 0.068, 0),
    (1.04, 0.06, 0.062, 0),
)
# Rows of (y, half width, half depth, z shift), from the root of the neck.
SAC = np.array(
    [
        (0.035, 0, 0, 0.1),
        (0.07, 0.105, 0.085, 0.1),
        (0.15, 0.155, 0.125, 0.1),
        (0.24, 0.125, 0.105, 0.09),
        (0.33, 0.055, 0.055, 0.06),
        (0.4, 0, 0, 0.05),
    ]
)


def dribble(c: Canvas, x0: float, x1: float, y: float, length: float, count: int, width: float) -> None:
    for x in np.linspace(x0, x1, count):
        end = y - length * c.between(0.35, 1)
        c.line([(x, y), (x, end)], width, ACID, glow=True)
        c.oval(x, end, width * 0.8, width, ACID, glow=True)


def face() -> Canvas:
    c = blank_face(SPITTER)
    for _ in c.both_sides():
        c.crack(2.4, 12.4, -1.3, 7, 0.4, BILE)
        c.crack(10, -4, 1.9, 9, 0.4, BILE)
        c.shape("4,-3 6,-1.6 10,-.6 9,-6 4.6,-6", INK)
        socket(c)
        slit_eye(c, SPITTER.eye, 1.2)
        dribble(c, 3, 5, -0.2, 3, 2, 0.35)
    c.shape([(-5.4, -6), *ragged(c, -4.6, 4.6, -3.9, 0.6, 9), (5.4, -6)], ACID, 0.3, glow=True)
    nose_pit(c)
    return c


def jaw() -> Canvas:
    c = Canvas(SPITTER.cell("jaw"), (-10, -6, 10, 0), SPITTER.skin)
    for _ in c.both_sides():
        c.hatch((4, -6), (9.6, -6), (0.8, 2.8), 7, 0.35)
    dribble(c, -3, 3, 0, 6, 5, 0.6)
    c.shape("-6,.4 -4,-1 -2.4,-1.7 -1,-1.2 .6,-1.8 2.4,-1.2 4,-1.1 6,.4", ACID, glow=True)
    return c


def suit() -> list[Canvas]:
    skin = SPITTER.skin
    c = DyedCanvas(SPITTER.cell("torso"), (-50, 0, 50, 60), skin)
    bare_chest(c, skin)
    for _ in c.both_sides():
        for y in (22, 27, 32, 37, 42):
            c.stroke([(1.4, y + 2), (7, y), (14, y + 2)], 1.7, shade(skin, 0.8))
        c.shape("15,61 12,52 15,46 10,40 12,34 7,28 8,22 0,15 0,-1 51,-1 51,61", UNDYED)
        c.line("15,61 12,52 15,46 10,40 12,34 7,28 8,22 0,15", 1.3)
        c.shape("15,46 22,40 12,34 10,40", shade(UNDYED, 0.3), 0.8)
        fold(c, "26,36 20,27 12,22", 0.8, UNDYED)
        c.shape("50,46 40,27 50,27", INK)
        c.shape("50,41.6 43.4,29 50,29", UNDYED)
        c.line("50,38 50,34", 2.4)
    c.rect(-51, 10, 51, 16, UNDYED, 0.8)
    for x in range(-50, 50, 8):
        c.shape([(x, 10), (x + 4, 10), (x + 8, 16), (x + 4, 16)], INK)
    dribble(c, -5, 5, 58, 34, 4, 1.3)
    arm = DyedCanvas(SPITTER.cell("arm"), (-14, 0, 14, 66), skin)
    arm.crack(0, 2, 1.5, 22, 0.9, BILE)
    arm.hatch((-13, 4), (-13, 24), (4, 1), 7, 0.6)
    arm.shape([(-15, 67), *ragged(arm, -15, 15, 26, 2, 9), (15, 67)], UNDYED, 1.2)
    arm.rect(-15, 46, 15, 51, RUBBER, 0.8)
    for y in (33, 40, 57):
        fold(arm, f"-11,{y + 3} -2,{y} 9,{y + 2}", 0.8, UNDYED)
    leg = DyedCanvas(SPITTER.cell("leg"), (-22, 0, 22, 80), UNDYED)
    grime(leg, UNDYED, 6, 26, 76)
    for path in ("-13,76 -7,66 4,59", "12,56 7,49 0,46", "-14,30 -2,25 10,29"):
        fold(leg, path, 1.1, UNDYED)
    leg.blot(-2, 41, 7, 7, ACID, 1, torn=True)
    leg.blot(-2, 41, 4.6, 4.6, skin, 0.8, torn=True)
    leg.rect(-23, -1, 23, 21, RUBBER, 1.2)
    leg.stroke("-5,18 -4,10 -5,3", 2, "#7878a8")
    return [c, arm, leg]


def acid_cells() -> list[Canvas]:
    sac = Canvas(SPITTER.cell("sac"), (-20, 0, 20, 20), "#48d020", glow=True)
    sac.oval(0, 8.4, 11, 6.6, ACID, glow=True)
    sac.oval(-0.6, 8, 5.4, 3.4, FROTH, glow=True)
    for vein in (-17, -11, -5, 4, 10, 16):
        sac.crack(vein, 20, -1.57, 11, 0.9, "#105020")
        sac.crack(vein + 1, 0, 1.57, 5, 0.7, BILE, 1)
    for x, y, r in ((-7, 6, 0.9), (6.4, 5.4, 1.1), (7.6, 9.6, 0.7), (-13, 8, 0.9), (14, 7, 0.8)):
        sac.oval(x, y, r, r * 1.2, FROTH, 0.25, glow=True)
    drool = Canvas(SPITTER.cell("drool"), (-10, -10, 10, 10), CUT)
    drool.shape("-8,11 -3,5 -2,-1 -3,-7 -8,-11 8,-11 3,-7 2,-1 3,5 8,11", ACID, smooth=True, glow=True)
    maw = Canvas(SPITTER.cell("maw"), (-10, -10, 10, 10), BILE, glow=True)
    maw.oval(0, 0, 6, 9, ACID, glow=True)
    return [sac, drool, maw]


def paint() -> list[Canvas]:
    return [face(), jaw(), *suit(), *acid_cells(), *small_cells(SPITTER)]


def repainted(mesh: Mesh, old: Cell, new: Cell) -> Mesh:
    """Moves whatever it shows of one cell to another."""
    share = (mesh.vertices["uv"] * ATLAS_SIZE - old[:2]) / old[2:]
    moved = (np.clip(share, 0.1, 0.9) * new[2:] + new[:2]) / ATLAS_SIZE
    return mesh.having(uv=np.where(((share > 0) & (share < 1)).all(1, keepdims=True), moved, mesh.vertices["uv"]))


def drooling_head() -> Mesh:
    z = SPITTER
    strings = ("2.4,-9,8.8 2.8,-14,10 2.6,-18,12 2.6,-20,13", "-2.8,-9,8.4 -3.2,-13,9.6 -3.2,-15,10.6 -3.2,-17,11.6")
    drool = join([swinging(tube(parse(path), (0.9, 0.35, 0.9, 0), 3), 4, 0.8) for path in strings])
    acid = repainted(repainted(head(z), SHARED["drool"], z.cell("drool")), SHARED["maw"], z.cell("maw"))
    return join([acid, seated(z, bound(flat(drool, "glow").having(colour=ACID), "jaw"))])


def gullet(sides: int, rows: list[int], swell: float = 1) -> Mesh:
    """The sac. It and the neck count as the head, since that is what a player who aims at them expects."""
    sac = sheet(rings(SAC[rows].tolist(), sides), SPITTER.cell("sac"), t=np.array(rows) / (len(SAC) - 1))
    return bound(sac.placed(joints(SPITTER)["neck"], scale=(swell, 1, swell)), "neck").having(part=PARTS["head"])


def stalk(sides: int, radii: list[float]) -> Mesh:
    at = joints(SPITTER)
    path = np.linspace(at["neck"] + (0, 0.03, 0), at["head"] + (0, 0.04, 0), len(radii))
    return bound(tube(path, radii, sides, SPITTER.cell("neck")), "neck").having(part=PARTS["head"])


def near() -> Mesh:
    z, grid = SPITTER, torso_rings(SPITTER, 10)[0]
    cut = stump((0, 0.05, 0.05, 0), 1, 0.9, 5, PARTS["head"]).placed(
        joints(z)["neck"] + (0, 0.06, 0), scale=(1, -0.75, 1)
    )
    tatters = hanging(grid[BELT] * (1.04, 1, 1.04) - (0, 0.02, 0), 0.13, 1.6, z.cell("hem"), np.arange(11) % 2)
    throat = [
        gullet(10, list(range(len(SAC)))).inked(INK_WIDTH),
        stalk(6, [0.062, 0.046, 0.042, 0.05]).inked(INK_WIDTH),
    ]
    worn = [collar(z, grid), tatters.having(slot=TOP).two_sided()]
    return join([trunk(z), bound(cut, "chest"), *throat, drooling_head(), *worn, *severable_limbs(z, ARM, LEG, 7)])


def figure() -> Figure:
    z = SPITTER
    far = join(
        [build_far(z), gullet(4, [0, 1, 3, 5], 1.4), gullet(4, [0, 2, 5], 1.3).hull(FAR_INK), stalk(3, [0.06, 0.06])]
    )
    speck = join([build_speck(z), gullet(4, [0, 1, 3, 5], 1.6)])
    throat: list[Seed] = [
        ("neck", (-0.03, 0.16, 0.1), (0.03, 0.16, 0.1), 0.11),
        ("neck", (0, 0.08, 0), (0, 0.38, 0.04), 0.055),
    ]
    return Figure(z, near(), far, speck, spitter_clips(z), {"head": head_seeds(z) + throat} | tapering_legs(z, LEG))
