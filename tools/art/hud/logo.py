"""The RED INK logo: about 420 x 170 dp, centred."""

from shapely import affinity

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.font import font
from art.hud.inking import halftone
from art.hud.palette import INK, PAPER, PAPER_SHADE, RED, RED_SHADE
from art.hud.shapes import drip, moved, rect, splat, union, webbed


def word(*letters: tuple[str, float, float, float, float]) -> Shape:
    """Each letter is character, size, x, y and tilt."""
    return union(
        *(
            moved(affinity.rotate(affinity.scale(font()[c].shape, s, s, origin=(0, 0)), tilt), x, y)
            for c, s, x, y, tilt in letters
        )
    )


def logo() -> Art:
    red = word(("R", 176, -236, 4, -2), ("E", 146, -118, -6, 1), ("D", 146, -30, -4, -2))
    runs = (
        drip(x, y, length, width)
        for x, y, length, width in (
            (-224, 46, 46, 13),
            (-102, 36, 52, 13),
            (-72, 34, 28, 10),
            (-8, 34, 44, 12),
            (20, 26, 28, 9),
        )
    )
    red = webbed(union(red, *runs), 1.6)
    ink = word(("I", 140, 80, 6, 1), ("N", 134, 120, 4, 0), ("K", 152, 204, 6, 1))
    edge = webbed(union(red.buffer(2), ink), 5).buffer(7, join_style="mitre", mitre_limit=2)
    block = union(*(moved(edge, k * 0.4, k * 0.55) for k in range(17)), rect(-190, -34, 420, 74))
    return (
        stack(
            [
                fill(block.buffer(3, join_style="mitre", mitre_limit=2), PAPER),
                fill(block, INK),
                fill(red.buffer(2, join_style="mitre", mitre_limit=2), PAPER),
                fill(red, RED),
                fill(halftone(red, 5.4, lambda _, y: y / 90), RED_SHADE),
                fill(ink, PAPER),
                fill(halftone(ink, 5.4, lambda _, y: y / 60), PAPER_SHADE),
                fill(moved(splat(25, 6), 246, -30) & ink, RED),
            ]
        )
        .centred()
        .at(0, 0, 0.8)
    )
