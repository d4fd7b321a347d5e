"""What the figures share: the flat cut, and the eyes, mouths and hands of the living."""

from typing import Literal

from shapely import affinity

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import inked, solid, sticker
from art.hud.palette import BRAIN, CLOT, FOAM, INK, PAPER, PAPER_SHADE, WHITE, Tone
from art.hud.shapes import blob, curve, flicks, moved, oval, poly, rect, ribbon, tube, union, webbed
from art.hud.weapons import pistol

Mood = Literal["grim", "shock", "smile"]
MOODS: tuple[Mood, ...] = ("grim", "shock", "smile")

# The upper and lower lid, from the outer corner to the inner, and the radius of the iris.
LIDS = {
    "grim": ("-11,-2.6 -3,-4.4 5,-2.4 11,2", "-11,-2.6 -6,3 2,4.6 11,2", 5.0),
    "shock": ("-11,0 -6,-7 3,-8 9,-3.4 11,2", "-11,0 -5,5.4 4,5.8 11,2", 4.2),
    "smile": ("-11,1 -5,-5.4 4,-5.8 11,2.4", "-11,1 -4,2.8 3,2.6 11,2.4", 5.2),
}


def bust(*layers: Art) -> Art:
    """Cut off flat at y = 0, with no rim there, since it stands on the panel's border."""
    return sticker(stack(layers), 2.4).clipped(rect(-200, -300, 400, 300))


def eye(mood: Mood, iris: str, far: bool, lash: float) -> Art:
    """In a head turned to the right, where the far eye is mirrored and foreshortened."""
    upper, lower, radius = LIDS[mood]

    def turned(shape: Shape) -> Shape:
        return affinity.scale(shape, -0.74 if far else 1, 1, origin=(0, 0))

    white = turned(poly([*curve(upper).tolist(), *curve(lower).tolist()[::-1]]))
    x, y = (2.2 if far else 3.2), -0.8
    ball = [
        fill(white, WHITE),
        fill(white - moved(white, 0, 2), PAPER_SHADE),
        fill(oval(x, y, radius * 0.92, radius), INK),
        fill(oval(x, y + 0.3, radius * 0.92 - 0.9, radius - 1), iris),
        fill(oval(x + 0.2, y, radius * 0.46), INK),
        fill(oval(x - radius * 0.36, y - radius * 0.2, radius * 0.25), WHITE),
    ]
    start_x, start_y = curve(upper)[0]
    wing = poly([(start_x + 3, start_y + 1), (start_x - lash * 1.3, start_y - lash), (start_x + 4, start_y - 3)])
    lids = union(moved(ribbon(upper, lash, lash, lash * 0.8, 1), 0, -0.8), ribbon(lower, 1.6, 1, 0.6))
    return stack(ball).clipped(white) + fill(turned(union(lids, wing) if lash > 2.6 else lids), INK)


def open_mouth(edge: Shape, teeth: float) -> Art:
    """A row of teeth of that depth over a tongue."""
    left, top, right, bottom = edge.bounds
    tongue = oval((left + right) / 2 - 2, bottom, (right - left) * 0.34, (bottom - top) * 0.34)
    inside = fill(edge, CLOT.shade) + fill(tongue & edge, BRAIN.shade)
    return (
        fill(edge.buffer(1.2), INK)
        + inside
        + fill((edge - moved(edge, 0, teeth)) & rect(left, top, 99, teeth * 1.7), WHITE)
    )


def sweat(x: float, y: float, angle: float) -> Art:
    return solid(blob("0,8! 3.6,-1 0,-5 -3.6,-1"), FOAM, 1.8, 1.5).at(x, y, angle=angle)


def forearm(skin: Tone, cuff: Tone, width: float) -> Art:
    """Hangs from the wrist, at the origin, as all the hands rise from it."""
    arm = solid(ribbon("0,0 0,30 0,70", width, width * 1.35, width * 1.6), skin, 6, 2.8)
    return arm + solid(ribbon("0,1 0,10", width + 3, width + 6), cuff, 3, 2.2)


def gun_hand(skin: Tone) -> Art:
    """A pistol pointing up, with the finger off its trigger."""
    back = blob("-12,2! -17,-10 -19,-24 -10,-32 12,-26 15,-12 10,2!")
    fingers = (
        solid(tube([(x, y + 14), (x + 1, y)], 9, 8), skin, 2, 1.8) for x, y in ((12, -34), (4.5, -37), (-3, -39))
    )
    index = tube("-11,-20 -12,-40 -15,-57", 11, 8.4, 7)
    hand = webbed(union(back, index), 1.5)
    tendons = flicks(1.3, "-6,-23 -5,-15 -3,-8", "3,-21 3,-14 3,-8", "-15,-41 -12,-42 -9,-41")
    return stack(
        [
            pistol().at(-6, -53, 1.04, -90),
            fill(hand.buffer(2), INK),
            *fingers,
            solid(index, skin, 2, 1.8),
            fill(hand.buffer(0.2), skin.base),
            fill(back - moved(back, -3.4, 0) - rect(-30, -60, 60, 36), skin.shade),
            fill(tendons, INK),
        ]
    )


def open_hand(skin: Tone) -> Art:
    """Thrown up, palm out."""
    fingers = ("-9,-26 -15,-42 -16,-55", "-1,-28 -2,-46 0,-61", "7,-27 11,-43 15,-56", "12,-21 21,-32 26,-42")
    palm = blob("-10,2! -15,-12 -13,-29 2,-32 16,-24 15,-9 10,2!")
    hand = webbed(union(palm, tube("-8,-8 -20,-16 -28,-27", 13, 9.4, 7.6), *(tube(f, 9.4, 8.4, 7) for f in fingers)), 1)
    creases = flicks(1.5, "-11,-20 -3,-14 -1,-4", "-5,-24 4,-21 12,-16")
    return solid(hand, skin, 2.6, 2.4) + fill(creases, INK)


def fist(skin: Tone, thumb: str) -> Art:
    """Seen from the side of its curled fingers."""
    hand = webbed(union(blob("-10,2! -17,-10 -15,-28 -2,-34 12,-28 14,-8 10,2!"), tube(thumb, 14, 11, 9.6)), 2)
    fingers = (tube([(x, y), (16, y + 1)], 8, 9) for x, y in ((3, -6), (0, -14), (-2, -22), (-1, -30)))
    return solid(hand, skin, 3, 2.4) + stack(solid(finger, skin, 2.2, 1.8) for finger in fingers)


def button(x: float, y: float) -> Art:
    return inked(oval(x, y, 1.8), PAPER, 1)
