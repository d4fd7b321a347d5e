"""The barn: a gambrel gable on the part that the eye sees, and a low byre beside it."""

from art.barn.kit import lights
from art.barn.kit.shapes import picture
from art.barn.kit.shell import Shell
from art.barn.night import parts
from art.barn.night.bounds import BARN
from art.barn.palette import AMBER, NIGHT, WHITEWASH, ZINC
from art.scenery.kit.shapes import plate
from art.scenery.plan import Site

BOARDS = ("boards", "#d8566a")


def _loft(front: Site) -> None:
    loft = front.at(0, 0.04, y=5.1)
    loft.draw("loft", plate(1.6, 1.6, AMBER, glow=True))
    loft.at(0, 0.04).draw("watcher", picture("scarecrow", 1.4, 1.5).having(colour=NIGHT))
    for side in (-1, 1):
        parts.beam(loft, (side * 0.9, 0, 0), (side * 0.9, 1.6, 0), 0.2, WHITEWASH)
        parts.beam(loft, (-1.1, 0.8 + side * 0.9, 0), (1.1, 0.8 + side * 0.9, 0), 0.24, WHITEWASH)
        loft.at(side * 1.9, y=0.1).draw("rosette", picture("hex", 1.2, 1.2))


def build(world: Site) -> None:
    front = world.at(-6, BARN.near)
    parts.house(front, Shell("4,4.2 2.7,6.6 0,8", 5, BOARDS, ("shingles", "#d0707c"), overhang=0.25))
    byre = Shell("2.5,2.9 0,4.1", 6, BOARDS, ("tin", ZINC), overhang=0.2)
    parts.house(world.at(BARN.west, -31.5, -90), byre)
    parts.door(front, 3.2, 2.9, "#8a3450", 2)
    parts.name_board(front.at(0, 0.1, y=3.45), "BARN", 3.9, 1.25, "#3a1430")
    _loft(front)
    for side in (-1, 1):
        parts.window(front.at(side * 3, y=1.3))
        parts.lantern(front.at(side * 2.15, 0.25, y=3.1))
    for x in (-8.2, -5.8):
        parts.window(front.at(x, y=1.2))
    lights.festoon(front, (2.1, 4.1, 0.2), (4.1, 4, 0.2), 0.35)
    front.at(0, 1.3).pool(3.8)
    front.at(0, 0.25, y=8.1).perch()
