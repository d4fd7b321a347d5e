"""The hens, and the deer that comes to the edge of the wood. They face right."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import BONE, DUST, INK, PAPER, UMBER, WHITE, Tone
from art.hud.shapes import blob, oval, poly, tube, union, webbed
from art.safehouse.closeups.palette import GOLD, ORANGE, TIMBER
from art.safehouse.closeups.props import spots, strokes

FEATHER = Tone(WHITE, DUST.base)
TAILS = (
    "-3,-9 -6,-15 -7.4,-12.6 -9.6,-13 -8.6,-10.6 -10,-9.6 -6,-6",
    "-1,-11 -3,-17 -5,-15 -7.4,-16 -7,-13 -9,-12.6 -6,-7",
)
# For each pose: the body's height and tilt, the neck, the head's place and tilt, then the far legs and the near.
POSES = (
    (
        (-23, 5),
        "8,-23 15,-19 20,-11",
        (20.6, -9.6, 58),
        ("-7,-22 -7,-12! -6,-1", "8,-20 10,-10 12,-1"),
        ("-10,-23 -11,-16 -14.6,-11! -14,-1", "6,-21 6,-10 5,-1"),
    ),
    (
        (-23, -3),
        "8,-24 12,-30 14,-37",
        (15, -38, 4),
        ("-7,-22 -8,-12! -7,-1", "8,-21 14,-14! 11,-7"),
        ("-10,-23 -11,-16 -14.6,-11! -14,-1", "7,-22 7,-10 7,-1"),
    ),
    (
        (-23, -13),
        "8,-26 14,-31 18,-36",
        (19.6, -37, 0),
        ("-8,-20 -16,-11! -25,-3", "9,-25 20,-24! 27,-18"),
        ("-10,-21 -15,-15 -21,-14! -31,-8", "7,-23 18,-18! 13,-11"),
    ),
)


def hen(pecking: bool) -> Art:
    x, y, tilt = (8, -5, 55) if pecking else (4.6, -13.4, 0)
    tail = poly(TAILS[pecking])
    body = webbed(union(oval(-0.6, -7.6, 6.2, 4.4, 18 * pecking), tail, tube([(2, -8), (x, y)], 6, 5)), 1)
    trim = inked(union(oval(-1, -3, 1.2), oval(0.9, -3.1, 1.2), oval(1.6, 2.8, 0.9, 1.3)), ORANGE.shade, 0.7)
    beak = inked(poly("2,-1 5.2,0.4 2,1.4"), GOLD.base, 0.7)
    legs = inked(union(tube("-2,-4 -2,-0.8! 0,-0.8", 0.8), tube("1.6,-4 1.8,-0.8! 3.8,-0.8", 0.8)), GOLD.base, 0.6)
    wing = strokes(0.9, "-4.6,-8.6 -2,-6 1.6,-7.6")
    eye = spots(0.75, INK, (0.7, -0.4))
    return legs + (trim + beak).at(x, y, 1, tilt) + solid(body, FEATHER, 1.3, 1.1) + wing + eye.at(x, y, 1, tilt)


def deer_head() -> Art:
    antler = union(
        tube("-1,-3 -3,-8 -2,-13", 1.6, 0.9), tube("-2.6,-7 1.4,-10", 1.2, 0.8), tube("-3,-8 -7,-11", 1.2, 0.8)
    )
    return stack(
        [
            inked(antler, BONE.shade, 0.9).at(2, 0, 0.9, 20) + inked(antler, PAPER, 0.9),
            solid(blob("-4.4,0 -2,-4 3,-3.4 9.4,0.4 9,3 2,4.4 -2,4"), TIMBER, 1.2, 1.2),
            inked(blob("-2.4,-1.6! -6,-5.6 -10.6,-5.6! -7.6,-1.4"), TIMBER.base, 1),
            strokes(1.5, "-4,-2.4 -6.4,-3.6 -9,-4.8", "2,3.4 5,3 8,2.4", colour=PAPER),
            spots(1.3, INK, (1.8, -0.6), (9.2, 1)),
        ]
    )


def deer(pose: int) -> Art:
    """Grazing, with its head up, or bounding."""
    (y, tilt), neck, (head_x, head_y, nod), far, near = POSES[pose]
    barrel = fill(blob("-15,-1 -11,-6.6 0,-5.6 9,-6.6 13,0 8,6.4 -2,5.6 -11,5"), INK).at(0, y, 1, tilt).silhouette()
    hide = webbed(union(barrel, tube(neck, 9.4, 5.6), tube(near[0], 9, 4, 2.4, 2), tube(near[1], 6, 2.6, 2)), 1.4)
    dapples = spots(0.95, PAPER, (-10, -3), (-6, -1), (-4, -3.6), (-0.4, -1.4), (3, -3.6), (-10, 0.6))
    belly = strokes(2.4, "-6,4.2 -1,4.8 4,4.6", colour=PAPER)
    tail = inked(blob("-13,-3! -16,-8 -19.4,-9! -18,-4 -14.6,-1!"), PAPER, 1.1)
    ends = [word.split(",") for word in (path.split()[-1] for path in far + near)]
    return stack(
        [
            *(inked(tube(path, 5.6, 2.6, 2), UMBER.base, 1.1) for path in far),
            tail.at(0, y, 1, tilt) + solid(hide, TIMBER, 1.5, 1.3) + (dapples + belly).at(0, y, 1, tilt),
            spots(1.6, INK, *((float(x), float(y)) for x, y in ends)),
            deer_head().at(head_x, head_y, 1, nod),
        ]
    )


def tracks() -> Art:
    toe = blob("-3.6,-0.5! -3.4,-2.6 0,-3 4.4,-0.9!")
    hoof = fill(toe, PAPER) + fill(toe, PAPER).at(0, 0, 1, 180, True)
    return stack(hoof.at(x, y, 1.05, -18) for x, y in ((-25, 11), (-15, -0.6), (0, 5), (9, -9), (25, -6)))
