"""What the game moves about or hangs up."""

from art.hud.drawing import Art, fill, stack, within
from art.hud.elements import billow
from art.hud.palette import BRAIN, BRASS, DUST, FLAME, INK, PAPER, RED, STEEL, UMBER, VEIN, WATER, WHITE, YELLOW
from art.hud.panels import harvester, surgeon
from art.hud.shapes import blob, moved, oval, polar, poly, rect, rounded, union
from art.safehouse.page.colours import GLOW, IRON, OAK, SAGE
from art.safehouse.page.pen import box, curves, dots, flat, lines, thing


def lamp() -> Art:
    """Hangs from the origin."""
    return stack(
        [
            lines("0,0 0,12", width=1.6),
            curves("-4,17 -10,23 -10,31 -5,37", "4,17 10,23 10,31 5,37", width=1.4),
            flat(blob("-3.5,19! 3.5,19! 6.5,28 4,35! -4,35! -6.5,28"), WHITE),
            fill(blob("0,22! 3.2,30 0,34 -3.2,30"), FLAME.shade),
            fill(blob("0,27! 1.6,31.5 0,34 -1.6,31.5"), YELLOW),
            thing(blob("-13,20! -7,14 -2.5,13! -2.5,10! 2.5,10! 2.5,13! 7,14 13,20!"), VEIN),
            thing(blob("-5,35! 5,35! 7,39 4,42! -4,42! -7,39"), BRASS),
        ]
    )


def plaque(prize: Art) -> Art:
    shield = blob("-12,-11! -6,-11 0,-13! 6,-11 12,-11! 11,3 0,13! -11,3")
    return thing(shield, OAK) + fill(shield.buffer(-2), UMBER.shade) + prize


def saw_and_mask() -> Art:
    teeth = poly([polar(reach, turn) for turn in range(0, 360, 24) for reach in (8.6, 11)])
    blade = flat(teeth, STEEL.shade) + fill(oval(0, 0, 7), PAPER) + fill(teeth & oval(-8, -5, 6, 8), RED)
    return (blade + flat(oval(0, -1, 1.6), YELLOW)).at(0, -2) + within(surgeon.mask().centred(), 22).at(1, 7, angle=-8)


def grille() -> Art:
    return stack(
        [
            flat(union(rect(-11, 5, 5, 5), rect(6, 5, 5, 5)), IRON.base),
            thing(rounded(poly("-10,-8 10,-8 13,6 -13,6"), 2.5), BRASS, 1),
            fill(union(*(rect(-9 + i * 2, -7 + i % 2 * 2, 2, 2) for i in range(9))), INK),
            flat(rect(-4.5, -1, 9, 6), RED),
            fill(poly("-5,-1 -3,3 -1.5,-1 0,3 1.5,-1 3,3 5,-1"), PAPER),
            flat(union(oval(-9, 1, 2.2), oval(9, 1, 2.2)), WHITE),
            box(-12, 6, 24, 2, DUST),
        ]
    )


def sprites() -> dict[str, Art]:
    puff = billow(0, 0, 10, 3)
    frame = rect(-16, -10, 32, 20) - rect(-13.5, -7.5, 27, 15)
    head = harvester.pumpkin() + harvester.hat().at(0, -27, 0.85)
    return {
        "page_lamp": lamp(),
        "page_smoke": fill(puff, DUST.shade) + fill(puff & moved(puff, -1.5, -2.5), DUST.base),
        "page_leaf": flat(blob("-5,1! -1,-3 5,-1! 1,3"), FLAME.base) + lines("-6,1.4 2,-0.4", width=0.7),
        "page_petal": fill(blob("-3,0! 1,-2.2 3.4,-1! 2.2,0! 3.4,1! 1,2.2"), BRAIN.base),
        "page_flake": lines(*([polar(3.4, a), polar(-3.4, a)] for a in (30, 90, 150)), colour=WATER.base)
        + dots(1.7, WHITE, "0,0"),
        "page_firefly": fill(oval(0, 0, 5), SAGE.lit, 0.25) + dots(2.2, YELLOW, "0,0") + dots(1.1, WHITE, "0,0"),
        "page_frame": flat(frame, BRASS.shade) + fill(frame - moved(frame, 1, 1), GLOW),
        "trophy_city": plaque(saw_and_mask()),
        "trophy_highway": plaque(grille()),
        "trophy_barn": plaque(head.at(0, 3, 0.22)),
    }
