"""The revenant: the player's own corpse, white as a ghost and hung with gold ammunition."""

import numpy as np

from art.cast import faces
from art.cast.body import LEG, neck
from art.cast.cells import SHARED
from art.cast.distant import build_far, build_speck, flat, spike
from art.cast.dyes import UNDYED, DyedCanvas, shade, tint
from art.cast.features import nose_pit, slit_eye, socket
from art.cast.figure import Figure, zombie_clips
from art.cast.gear import collar, hanging
from art.cast.limbs import LEAN_ARM, severable_limbs, tapering_legs
from art.cast.lodging import Lodger
from art.cast.marks import fold, shirt_folds
from art.cast.rig import HEAD_UNIT, swinging
from art.cast.seeds import Seed, head_seeds
from art.cast.specials.anatomy import HEAD_INK, blank_face, head, on_head, on_skin, small_cells, trunk
from art.cast.torso import BELT, along_spine, torso_rings
from art.modelling.brush import Canvas, parse
from art.modelling.mesh import Mesh, euler, join, rings, sheet, tube
from art.modelling.palette import INK

GOLD, GLINT, AMBER, BRONZE, BANDANA, WHITE = "#ffc420", "#fff8c0", "#f8a010", "#c87810", "#2c6cf0", "#f8fbff"
REVENANT = Lodger(
    "revenant",
    4,
    "#f4f8ff",
    ("#7c4430", "#6874b8", "#ffffff"),
    eye="#ffd030",
    shoes="#6c3c24",
    legs=0.9,
    trunk=0.62,
    chest=1.12,
    belly=0.95,
    arm_girth=1.05,
    skull=(0.95, 0.98, 0.98),
    neck_length=0.03,
)
# Where the cartridges lie on one bandolier in the torso's painting, from the hip to the shoulder.
LOOPS = np.linspace((-15.5, 18.5), (15.5, 49.5), 8)
BOOTED_LEG = LEG[:5] + LEG[7:]
CROWN = (-84, -56, -28, 0, 28, 56, 84)  # degrees round the head


def face() -> Canvas:
    """Gold runs from its eyes."""
    c = blank_face(REVENANT)
    for _ in c.both_sides():
        c.shape("16,7 9.6,7 10,1 11,3.6 13,3.4 13.4,-2 16,-4", "#38305c", 0.3)
        socket(c)
        for x, end in ((3.2, -2.6), (4.8, -4)):
            c.stroke([(x, 0.6), (x + 0.1, -1), (x, end)], 0.6, GOLD, glow=True)
        c.oval(3.9, 1.5, 2.3, 1.5, BRONZE, glow=True)
        slit_eye(c, REVENANT.eye, 1.25)
    c.shape("-17,13 -17,2.6 -9,5 0,5.2 9,5 17,2.6 17,13", BANDANA, 0.45)
    for row, y in enumerate((9.4, 11.2)):
        for x in np.arange(-15 + row * 1.5, 16, 3):
            c.oval(x, y, 0.45, 0.4, WHITE)
    nose_pit(c)
    return c


def jacket() -> Canvas:
    c = DyedCanvas(REVENANT.cell("torso"), (-50, 0, 50, 60), UNDYED)
    shirt_folds(c, UNDYED)
    c.shape("-9,61 -6,40 -5,14 5,14 6,40 9,61", "#38305c", 0.9)
    for _ in c.both_sides():
        c.shape("8,60 6,40 16,50 13,52 18,57", shade(UNDYED, 0.35), 0.8)
        c.stroke("22,50 20,42 21,35", 1.3, "#e0a070")
    c.rect(-51, 11.6, 51, 16, "#2a2036", 0.6)
    c.oval(0, 13.6, 4.4, 3.4, GOLD, 0.7, glow=True)
    for _ in c.both_sides():
        for strap in ("-19,15 22,56", "29,56 50,35", "50,35 30,15"):
            c.line(strap, 8.6)
            c.line(strap, 6.8, BRONZE, glow=True)
        for lean, loops in ((1, np.linspace((32, 53), (47, 38), 5)), (-1, np.linspace((47, 32), (33, 18), 4))):
            for x, y in loops:
                for width, colour in ((3.6, INK), (2.4, GOLD), (0.8, GLINT)):
                    c.line([(x - 2.4, y - 2.4 * lean), (x + 2.4, y + 2.4 * lean)], width, colour, glow=colour != INK)
    return c


def limb_cells() -> list[Canvas]:
    arm = DyedCanvas(REVENANT.cell("arm"), (-14, 0, 14, 66), REVENANT.skin)
    arm.crack(-2, 1, 1.4, 16, 0.7, "#7888c8")
    arm.rect(-15, 17, 15, 67, UNDYED, 1.2)
    arm.rect(-15, 17, 15, 23, "#f0dcb0", 1)
    arm.stroke("-3,62 -4,52 -3,42", 1.8, "#e0a070")
    for y in (29, 36):
        fold(arm, f"-11,{y + 3} -2,{y} 9,{y + 2}", 0.8, UNDYED)
    arm.rect(-15, 50, 15, 55, GOLD, 0.9, glow=True)
    leg = DyedCanvas(REVENANT.cell("leg"), (-22, 0, 22, 80), UNDYED)
    for path in ("-13,76 -7,66 4,59", "12,34 7,29 -3,28"):
        fold(leg, path, 1, UNDYED)
    leg.blot(0, 41, 7, 5, REVENANT.skin, 0.9, torn=True)
    leg.rect(-23, 54, 23, 58, "#2a2036", 0.6)
    for x in (-4, 1, 6, 11):
        leg.shape([(x - 1.8, 51), (x + 1.8, 51), (x + 1.8, 60), (x, 64), (x - 1.8, 60)], GOLD, 0.8, glow=True)
    leg.rect(-23, -1, 23, 23, REVENANT.shoes, 1.2)
    leg.hatch((-4, 5), (-4, 19), (9, 0), 4, 1.3, tint(GOLD))
    return [arm, leg]


def brass() -> Canvas:
    """A cartridge, from its rim to its point."""
    c = Canvas(REVENANT.cell("cartridge"), (0, 0, 12, 10), GOLD, glow=True)
    c.rect(4.6, -1, 5.6, 11, GLINT, glow=True)
    c.rect(7.4, -1, 13, 11, AMBER, glow=True)
    for y in (0.8, 6.2):
        c.line([(0, y), (12, y)], 0.6)
    return c


def paint() -> list[Canvas]:
    return [face(), faces.jaw(REVENANT), jacket(), *limb_cells(), brass(), *small_cells(REVENANT)]


def cartridge(length: float, r: float, ink: float) -> Mesh:
    """Upright about its middle."""
    profile = np.array([(-length / 2, r, r, 0), (length * 0.16, r, r, 0), (length * 0.58, 0, 0, 0)])
    case = sheet(rings(profile.tolist(), 4), REVENANT.cell("cartridge"), t=(0, 0.62, 1))
    return case.inked(ink)


def bandoliers() -> list[Mesh]:
    grid, heights = torso_rings(REVENANT, 10)
    rounds = []
    for side in (1, -1):
        for index, (x, y) in enumerate(LOOPS):
            if side > 0 or index not in (3, 4):  # one passes under the other
                at, axes = on_skin(grid, np.linspace(-50, 50, 11), heights * 60, x * side, y)
                # All lie in one plane, or the torso's facets would jumble them.
                rounds.append(cartridge(0.125, 0.02, 0.002).placed(at + axes[:, 2] * 0.022, euler(roll=50 * side)))
    return [along_spine(REVENANT, piece) for piece in rounds]


def headdress() -> list[Mesh]:
    """The bandana's band and tails, with cartridges stuck in it like the points of a crown."""
    band = sheet(rings([(5.2, 8.7, 10.6, -0.3), (8, 8.2, 9.8, -0.4)], 8)).having(colour=BANDANA)
    paths = ("1,6,-9 8,5,-12 14,0,-12 15,-6,-11", "1,6,-9 5,1,-12 8,-6,-12 7,-12,-11")
    tails = [swinging(tube(parse(path), (1.4, 2, 2, 0), 3), 4).having(colour=BANDANA) for path in paths]
    points = [
        cartridge(9.4 - abs(turn) / 40, 1.8, HEAD_INK * 0.4).placed(
            euler(yaw=turn) @ (0, 11.6, 8.6 - abs(turn) / 70), euler(8, turn)
        )
        for turn in CROWN
    ]
    return [band, *(tail.inked(HEAD_INK) for tail in tails), *points]


def far_crown(turns: tuple[int, ...], radius: float) -> Mesh:
    points = [
        spike(euler(yaw=turn) @ (0, 7, 7.6), euler(yaw=turn) @ (0, 19, 10), radius, SHARED["glow"]) for turn in turns
    ]
    return on_head(REVENANT, flat(join(points), "glow").having(colour=GOLD))


def far_bandoliers() -> Mesh:
    """Two bright bands over the painted straps."""
    grid, heights = torso_rings(REVENANT, 10)
    spots = [on_skin(grid, np.linspace(-50, 50, 11), heights * 60, x, y)[0] for x, y in LOOPS[[0, 3, 7]]]
    band = sheet([[at + (x, -x * 0.8, 0.035) for x in (-0.036, 0.036)] for at in spots])
    return along_spine(REVENANT, flat(join([band, band.placed(scale=(-1, 1, 1))]), "glow").having(colour=GOLD))


def figure() -> Figure:
    z, grid = REVENANT, torso_rings(REVENANT, 10)[0]
    waist = np.roll(grid[BELT, :-1], -6, 0)[:9] * (1.06, 1, 1.06) + (0, 0.02, 0)
    tails = hanging(waist, 0.2, 1.45, z.cell("hem"), np.arange(9) % 2).two_sided()
    worn = [collar(z, grid), tails, *bandoliers()]
    near = join([trunk(z), neck(z), head(z, *headdress()), *worn, *severable_limbs(z, LEAN_ARM, BOOTED_LEG, 7)])
    far = join([build_far(z), far_bandoliers(), far_crown(CROWN[::2] + (0,), 2.8)])
    speck = join([build_speck(z), far_crown((-80, 0, 80), 4.4)])
    ends = parse("-7,17,4 -2,18,9 2,18,9 7,17,4 7,10,-10 13,3,-10") * HEAD_UNIT * z.skull
    crown: list[Seed] = [("head", start, end, 0.05) for start, end in ends.reshape(-1, 2, 3)]
    return Figure(z, near, far, speck, zombie_clips(z), {"head": head_seeds(z) + crown} | tapering_legs(z, BOOTED_LEG))
