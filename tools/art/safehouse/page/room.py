"""A room as a shallow box. Its own origin is at its left edge, on the line where the back wall meets the floor."""

from collections.abc import Iterable

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.palette import INK, YELLOW, Tone
from art.hud.shapes import flicks, moved, poly, rect, union
from art.safehouse.page.colours import OAK, SOIL, Wall
from art.safehouse.page.layout import FLOOR, ROOMS, opening
from art.safehouse.page.pen import dots, flat, lines, wire

SIDE = 9  # how much of each side wall shows


def side_door() -> Art:
    """In a left-hand wall."""
    return (
        flat(poly("1,-60 7,-57 7,3 1,12"), OAK.base)
        + fill(union(poly("2.5,-54 5.5,-53 5.5,-32 2.5,-30"), poly("2.5,-19 5.5,-22 5.5,0 2.5,4")), OAK.shade)
        + dots(1.3, YELLOW, "3,-25")
    )


def furnished(wall: Shape, paint: Wall, floor: Shape, furniture: Iterable[Art]) -> Art:
    """The furniture, over the shadows that it throws."""
    art = stack(furniture)
    whole = art.silhouette()
    underneath = union(moved(whole, 3, 1), moved(whole, -1.5, 1)).buffer(2, 3).buffer(-2, 3) & floor
    return fill(moved(whole, 2.5, 2.5) & wall, paint.shade) + fill(underneath, SOIL.shade) + art


def room(name: str, paint: Wall, floor: Tone, doors: str, wall: Art, furniture: Iterable[Art]) -> Art:
    """`doors` has an L or an R for each side wall with a door. `wall` is whatever lies flat on the back one."""
    left, top, right, bottom = ROOMS[name]
    width, high = right - left, bottom - top - FLOOR
    back = rect(SIDE, 4 - high, width - 2 * SIDE, high - 4)
    ground = poly([(SIDE, 0), (width - SIDE, 0), (width + 2, FLOOR + 3), (-2, FLOOR + 3)])
    boards = wire(1, *([(x, 0), (x + (x - width / 2) * 0.24, FLOOR + 2)] for x in range(SIDE + 8, int(width), 13)))
    corners = [(SIDE, 4 - high), (0, -high)], [(width - SIDE, 4 - high), (width, -high)]
    art = stack(
        [
            fill(rect(-4, -high - 4, width + 8, high + FLOOR + 8), paint.shade),
            fill(back, paint.base),
            wall.clipped(back),
            fill(ground, floor.base),
            fill(union(boards, rect(0, 0, width, 4)) & ground, floor.shade),
            fill(union(back.buffer(1, join_style="mitre") - back, ground.buffer(1) - ground), INK),
            fill(poly([(-2, -high - 2), (width + 2, -high - 2), (width - SIDE, 4 - high), (SIDE, 4 - high)]), INK),
            fill(
                union(*(flicks(1.3, [(0, y), (SIDE / 2, y + 2.4), (SIDE, y + 4)]) for y in range(-int(high), -64, 3))),
                INK,
            ),
            lines(*corners),
            side_door() if "L" in doors else Art(),
            side_door().at(width, 0, flip=True) if "R" in doors else Art(),
            furnished(back, paint, ground, furniture),
        ]
    )
    return art.at(left, bottom - FLOOR).clipped(opening(name).buffer(1, join_style="mitre"))
