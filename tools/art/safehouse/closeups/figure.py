"""A big-headed person, about 56 dp tall, who stands on the origin and faces right."""

from collections.abc import Callable
from dataclasses import dataclass

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import INK, PAPER, Tone
from art.hud.shapes import blob, curve, oval, poly, tube, union
from art.safehouse.closeups.props import strokes

LINE = 1.3
BOB = 0.8  # whole texels, so that a head is the same picture in both frames and the atlas packs small
NOTHING = Art()


@dataclass(frozen=True)
class Look:
    head: Art  # centred on the face
    body: Art
    skin: Tone
    sleeve: Tone
    legs: Tone
    boots: Tone
    girth: float = 8
    cuff: float = 0.55  # how much of the arm the sleeve covers
    lift: float = 0  # how much longer the legs are than most
    weave: Callable[[Shape], Art] | None = None  # a pattern on the sleeves


def part(shape: Shape, tone: Tone, depth: float = 1.6) -> Art:
    return solid(shape, tone, depth, LINE)


def trunk(girth: float, hem: float = -11, flare: float = 0) -> Shape:
    shoulder, hip = girth * 0.5 + 3, girth + flare
    return blob(
        f"-3,-31! {-shoulder},-27.6 {-girth},-20 {-hip},{hem}! 0,{hem + 0.8} {hip},{hem}! "
        f"{girth + 0.6},-20 {shoulder},-27.6 3,-31!"
    )


def face(skin: Tone) -> Art:
    return part(blob("-10,-2 -7,-8.6 1,-10.4 8.6,-7.6 10.8,0 9,7 2,10 -6,8"), skin, 1.3)


def ear(skin: Tone) -> Art:
    return inked(oval(-8.4, 2, 2.2, 2.6), skin.base, 0.9)


def eyes(shut: bool = False) -> Art:
    if shut:
        return fill(union(tube("-2.2,0.8 -0.2,-0.9 1.8,0.8", 1.2), tube("5.6,0.8 7.2,-0.9 8.8,0.8", 1.2)), INK)
    whites = inked(union(oval(0, 0, 2.2, 2.3), oval(7, 0, 1.8, 2.3)), PAPER, 0.5)
    return whites + fill(union(oval(0.7, 0.2, 1.4, 1.8), oval(7.5, 0.2, 1.2, 1.8)), INK)


def smile() -> Art:
    return strokes(1, "4.4,1.6 5.6,3.2 3.8,3.8") + inked(blob("0,5! 3.6,5.7 6.8,5! 3.6,7.6"), PAPER, 0.7)


def cheek(colour: str) -> Art:
    return fill(oval(-3.2, 4, 2.2, 1.4), colour)


def leg(look: Look, x: float) -> Art:
    boot = poly([(x - 2.8, -5.4), (x + 2.6, -5.4), (x + 2.8, -3.4), (x + 6, -2.4), (x + 6, -1), (x - 3, -1)])
    limb = tube([(x * 0.85, -13 - look.lift), (x, -5)], look.girth * 0.8, 4.6)
    return part(limb, look.legs, 1.4) + inked(boot, look.boots.base, LINE)


def arm(look: Look, path: str) -> Art:
    """The path runs from the shoulder to the hand."""
    line = [(x, y) for x, y in curve(path, steps=5)]
    width = 2.4 + look.girth * 0.22
    sleeve = tube(line[: max(2, round(len(line) * look.cuff))], width + 1, width + 0.6)
    bare = union(tube(line, width - 0.4, 3.2), oval(*line[-1], 2.5))
    return (
        inked(bare, look.skin.base, 1.1)
        + solid(sleeve, look.sleeve, 1.1, 1.1)
        + (look.weave(sleeve) if look.weave else NOTHING)
    )


def person(look: Look, far: str, near: str, held: Art, bob: int = 0, over: Art = NOTHING) -> Art:
    """What is held lies between the body and the near arm."""
    upper = [arm(look, far), look.body, look.head.at(1 + bob * BOB, -38.6 + bob * BOB), held, arm(look, near), over]
    return leg(look, look.girth * 0.45) + leg(look, -look.girth * 0.5) + stack(upper).at(0, -look.lift)
