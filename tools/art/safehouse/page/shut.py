"""What covers each place until it is bought."""

from art.hud.drawing import Art
from art.safehouse.page.colours import MOONLIT
from art.safehouse.page.layout import ROOMS, YARD
from art.safehouse.page.pen import thing, wire


def overlays() -> dict[str, Art]:
    return {
        name: thing(wire(9, [(x0 + 9, y0 + 20), (x1 - 9, y1 - 20)]), MOONLIT)
        for name, (x0, y0, x1, y1) in (ROOMS | YARD).items()
        if name != "kitchen"
    }
