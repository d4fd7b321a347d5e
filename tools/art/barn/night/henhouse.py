"""The henhouse, whose door faces west, with its name and a cockerel on the roof."""

from art.barn.kit.shapes import slab
from art.barn.kit.shell import Shell
from art.barn.night import parts
from art.barn.night.bounds import HENHOUSE
from art.barn.palette import PUMPKIN, TAR, WHITEWASH
from art.modelling.palette import INK
from art.scenery.kit import signs
from art.scenery.kit.shapes import disc, glowing
from art.scenery.plan import Site

COCKEREL = (
    "-.05,0 .08,0 .06,.18 .3,.3 .52,.3 .42,.45 .62,.55 .44,.62 .54,.85 .3,.78 .14,.52 -.1,.52 "
    "-.16,.82 -.3,.9 -.38,.78 -.52,.72 -.38,.66 -.36,.36 -.06,.18"
)


def build(world: Site) -> None:
    front = world.at(HENHOUSE.west, -16, -90)
    parts.house(front, Shell("2,2.2 0,3.3", 3, ("clapboard", "#6fd0b8"), ("tin", "#ffa860"), overhang=0.2))
    parts.door(front, 1.3, 2, "#d87a38")
    for x in (8.65, 9.6, 10.5):
        parts.window(world.at(x, HENHOUSE.near, y=1, scale=0.62))
    parts.lantern(front.at(-1.4, 0.25, y=2.3))
    board = world.at(8.6, -14.6, -16, 2.75)
    parts.name_board(board, "HENHOUSE", 2.4, 0.62, "#14303c")
    for x in (-0.4, 0.9):
        parts.beam(board, (x, -0.5, -0.06), (x, 0.5, -0.06), 0.08, TAR)
    bird = board.at(0.2, y=0.66)
    bird.draw("cockerel", glowing(slab(COCKEREL, 0.04, WHITEWASH, ink=0.02)))
    comb = glowing(parts.cutout("-.26,.84 -.08,.86 -.12,1 -.2,.95 -.26,1.08 -.32,.95 -.42,1 -.36,.84", PUMPKIN))
    bird.draw("comb", signs.coats(comb, disc(0.025, INK, 5).placed((-0.29, 0.76, 0)), gap=0.03))
    world.at(7.2, -16).pool(3)
    world.at(10.6, -16, y=3.35).perch()
