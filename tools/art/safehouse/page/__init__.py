"""The farm as one page. Its layers pivot on the page's centre; what moves or is hung up pivots on itself."""

from art.hud.atlas import Tile, render
from art.safehouse.page import attic, backdrop, house, kitchen, scullery, seasons, shut, small, upstairs, workshop, yard
from art.safehouse.page.layout import BLEED, places
from art.safehouse.page.settling import settled

__all__ = ["places", "sprites"]


def sprites() -> dict[str, Tile]:
    ground = workshop.workshop, kitchen.kitchen, scullery.scullery
    upper = upstairs.parlour, upstairs.bunkroom, upstairs.tackle
    fine = {
        "page_house": settled(house.house()),
        **{f"room_{draw.__name__}": settled(draw()) for draw in (*ground, *upper, attic.attic)},
        **{f"room_{draw.__name__}": draw() for draw in (yard.coop, yard.garden, yard.pond)},
        **{f"page_{name}": art for name, art in seasons.in_leaf().items()},
        **small.sprites(),
    }
    # These are wide and mostly empty, and the atlas is full.
    coarse = {"page_winter": seasons.winter(), **{f"room_{name}_shut": art for name, art in shut.overlays().items()}}
    return {
        "page_back": render(backdrop.backdrop(), 1.25, BLEED),
        **{name: render(art, 2) for name, art in fine.items()},
        **{name: render(art, 1.5) for name, art in coarse.items()},
    }
