"""The riot officer: a soft, pale zombie in his underclothes, inside a shell of armour."""

from art.cast import faces, outfits
from art.cast.body import neck
from art.cast.distant import FAR_ARM, FAR_LEG, INK_WIDTH, SPECK_ARM, SPECK_LEG, far_head, limbs, speck_head
from art.cast.dyes import UNDYED, DyedCanvas, shade
from art.cast.features import nose_pit, socket, staring_eye
from art.cast.figure import Figure, zombie_clips
from art.cast.limbs import LEAN_ARM, LEAN_LEG, leggings, severable_limbs, sleeves, tapering_legs
from art.cast.lodging import Lodger
from art.cast.marks import bare_chest, fold, grime, ribcage
from art.cast.specials import armour, stencils
from art.cast.specials.anatomy import blank_face, head, small_cells, trunk
from art.cast.torso import torso, torso_rings
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, join

RIOT = Lodger(
    "riot",
    4,
    "#d6e6bc",
    ("#fffaf0", "#bcd4ff", "#f0a048"),
    shoes="#28305a",
    sleeve=0,
    trunk=0.62,
    chest=1.12,
    belly=1.1,
    arm_girth=1.05,
    leg_girth=1.05,
    jaw=1.05,
    jowls=0.04,
    shorts=True,
    pace=0.9,
)


def face() -> Canvas:
    """Blinking in the light, with the helmet's mark still across his brow."""
    c = blank_face(RIOT)
    for side in c.both_sides():
        c.shape(
            "0,13 0,8 1.6,8.8 3,7.6 4.6,8.6 6.4,7.4 8.4,8 9.6,5 10,1 11,3.6 13,3.4 13.4,-2 17,-4 17,13", UNDYED, 0.34
        )
        c.hatch((1, 9.4), (14, 8), (0.6, 3), 9, 0.3)
        c.stroke("0,6 4,6.4 8.6,5.8", 0.7, "#d8a0b0")
        c.specks(5, -1.8, 1.6, 0.7, 6, 0.2, "#c88040")
        socket(c)
        staring_eye(c, RIOT.eye, 1.4 if side > 0 else 1.1)
    nose_pit(c)
    return c


def singlet() -> Canvas:
    c = DyedCanvas(RIOT.cell("torso"), (-50, 0, 50, 60), RIOT.skin)
    bare_chest(c, RIOT.skin)
    for _ in c.both_sides():
        c.shape("-1,44 7,46 10,61 16,61 18,44 25,38 32,44 35,61 51,61 51,19 20,17 9,22 -1,23", UNDYED)
        c.line("0,44 7,46 10,61", 0.9)
        c.line("16,61 18,44 25,38 32,44 35,61", 0.9)
        c.line("0,23 9,22 20,17 51,19", 0.9)
        fold(c, "22,34 15,28 6,27", 0.7, UNDYED)
    c.oval(0, 18.4, 1, 1.2, shade(RIOT.skin, 0.7))
    c.rect(-51, -1, 51, 14.4, UNDYED, 0.9)
    c.hatch((-48, 14), (48, 14), (0, -4), 32, 0.7)
    ribcage(c, 9, 35, 6)
    c.splat(-10, 32, 2.4)
    return c


def leg() -> Canvas:
    """Spotted shorts, and socks."""
    c = DyedCanvas(RIOT.cell("leg"), (-22, 0, 22, 80), RIOT.skin)
    grime(c, RIOT.skin, 6, 20, 50)
    fold(c, "-5,38 0,35 5,38", 1, RIOT.skin)
    c.wound(6, 43, 4, 5, 0.8)
    c.rect(-23, 52, 23, 81, UNDYED, 1.2)
    for row, y in enumerate((57, 65, 73)):
        for x in range(-20 + row % 2 * 4, 22, 9):
            c.oval(x, y, 1.8, 2, "#fffaf0")
    c.rect(-23, -1, 23, 20, "#fffaf0", 1.2)
    c.rect(-23, 13, 23, 16, UNDYED, 0.5)
    return c


def paint() -> list[Canvas]:
    own = [face(), faces.jaw(RIOT), singlet(), outfits.arm(RIOT, "L"), leg()]
    return [*own, *small_cells(RIOT), *stencils.paint(RIOT)]


def far() -> Mesh:
    z, (grid, heights) = RIOT, torso_rings(RIOT, 5)
    grid[7] *= (0, 1, 0)
    under = [torso(z, grid, heights, [0], [6, 7]).inked(INK_WIDTH), far_head(z), *limbs(z, FAR_ARM, FAR_LEG, 3, True)]
    return join([*under, armour.far(z, grid, heights)])


def speck() -> Mesh:
    """The plates are dark enough to take the place of the ink."""
    z, (grid, heights) = RIOT, torso_rings(RIOT, 4)
    grid[7] *= (0, 1, 0)
    under = [torso(z, grid, heights, [0], [6]), speck_head(z), sleeves(z, SPECK_ARM, 3), leggings(z, SPECK_LEG, 3)]
    return join([*under, armour.speck(z, grid, heights)])


def figure() -> Figure:
    z = RIOT
    near = join([trunk(z), neck(z), head(z), *severable_limbs(z, LEAN_ARM, LEAN_LEG, 6), armour.near(z)])
    return Figure(z, near, far(), speck(), zombie_clips(z), tapering_legs(z, armour.LEG_GUARD), flesh=near)
