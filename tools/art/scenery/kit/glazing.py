"""Windows that a shot breaks. Each faces +Z from just in front of a wall on z = 0."""

from art.modelling.mesh import join, wire
from art.scenery.kit.shapes import ledge, picture
from art.scenery.plan import Site

INTACT = ("dark", "lit", "blind")
STONE = "#8688a8"


def sash(site: Site, state: str, width: float = 1.3, height: float = 1.8) -> None:
    """One that is boarded or already smashed is only scenery."""
    whole, broken = (picture(f"window {look}", width, height) for look in (state, "broken"))
    if state in INTACT:
        site.at(0, 0.025).fixture("window", "window", whole, broken)
    else:
        site.at(0, 0.025).draw("window", whole)


def barred(site: Site, state: str) -> None:
    bars = [wire([(x, 0, 0.08), (x, 1.25, 0.08)], 0.012) for x in (-0.36, -0.18, 0, 0.18, 0.36)]
    site.draw("bars", join([ledge(1.15, 0.1, 0.28, STONE).placed((0, -0.1, 0)), *bars]))
    sash(site, state, 0.95, 1.25)


def display(site: Site, look: str, width: float, height: float, light: str) -> None:
    """A lit shop window."""
    whole = picture(f"display {look}", width, height).having(colour=light)
    site.at(0, 0.025).fixture("window", "display", whole, picture("display broken", width, height, 2))


def casement(site: Site, light: str) -> None:
    """Big enough to climb through. The site is on the ground."""
    width, sill, height = 1.6, 0.82, 1.56
    jambs = [ledge(0.1, height, 0.16, STONE).placed((side * (width / 2 + 0.05), sill, 0)) for side in (-1, 1)]
    beams = [ledge(width + 0.36, 0.13, 0.26, STONE).placed((0, y, 0)) for y in (sill - 0.13, sill + height)]
    site.draw("surround", join(jambs + beams))
    whole = picture("casement", width, height).having(colour=light)
    site.at(0, 0.045, y=sill).fixture("window", "casement", whole, picture("casement broken", width, height))
