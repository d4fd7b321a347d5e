"""Serving hatches, which a shot breaks and zombies climb out of."""

from art.highway.colours import CHROME
from art.highway.kit.shapes import picture
from art.modelling.mesh import Mesh, join
from art.scenery.kit.shapes import ledge
from art.scenery.kit.shapes import picture as base_picture
from art.scenery.plan import Site

WIDTH, SILL, HEIGHT = 1.6, 0.82, 1.56
LANDING = 1.3  # how far from the wall the `enter-window` clip ends


def hatch(wall: Site, staff: str, light: str, entrance: str = "", broken: Mesh | None = None) -> None:
    """The site is on the ground, on the face of the wall. Unless told otherwise, it is dark behind the glass."""
    beams = [ledge(WIDTH + 0.2, 0.1, 0.26, CHROME).placed((0, y, 0)) for y in (SILL - 0.1, SILL + HEIGHT)]
    wall.draw("counter", join(beams))
    whole = picture(f"staff {staff}", WIDTH, HEIGHT).having(colour=light)
    wall.at(0, 0.045, y=SILL).fixture(
        "window", "hatch", whole, broken or base_picture("casement broken", WIDTH, HEIGHT)
    )
    if entrance:
        wall.at(0, LANDING).entrance(entrance, "window")
