"""The farm as one page. Its layers pivot on the page's centre; what moves or is hung up pivots on itself."""

from art.hud.atlas import Tile, render
from art.safehouse.page import attic, backdrop, downstairs, house, seasons, shut, small, upstairs, yard
from art.safehouse.page.layout import BLEED, places

__all__ = ["places", "sprites"]


def sprites() -> dict[str, Tile]:
    rooms = (
        *(downstairs.workshop, downstairs.kitchen, downstairs.scullery),
        *(upstairs.parlour, upstairs.bunkroom, upstairs.tackle),
        *(attic.attic, yard.coop, yard.garden, yard.pond),
    )
    arts = {
        "page_house": house.house(),
        **{f"room_{draw.__name__}": draw() for draw in rooms},
        **{f"room_{name}_shut": art for name, art in shut.overlays().items()},
        **{f"page_{name}": art for name, art in seasons.overlays().items()},
        **small.sprites(),
    }
    return {"page_back": render(backdrop.backdrop(), 1.5, BLEED)} | {name: render(art, 2) for name, art in arts.items()}
