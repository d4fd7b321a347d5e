"""What the buildings have in common."""

from functools import cache

from art.highway.colours import GALVANISED, IRON
from art.highway.kit.shapes import block, picture
from art.modelling.mesh import Mesh, box, join, wire
from art.modelling.palette import INK
from art.scenery.kit import light, signs
from art.scenery.kit.shapes import LAMPLIGHT, disc, flat, glowing, ledge, plate
from art.scenery.kit.shapes import picture as base_picture
from art.scenery.plan import Site

WARM = "#ffc850"


def patch(site: Site, width: float, depth: float, colour: str) -> None:
    """Flat colour, centred."""
    site.draw("patch", flat(plate(width, depth, colour)).placed((0, 0, depth / 2)))


def shed(site: Site, cladding: str, size: tuple[float, float, float], colour: str, roof: str) -> None:
    """Centred. `size` is its width, height and depth."""
    width, height, depth = size
    site.draw("shed", block(cladding, width, height - 0.2, depth, colour))
    site.at(y=height - 0.2).draw("roof", block("ribs", width + 0.2, 0.2, depth + 0.2, roof))


@cache
def _cooler() -> Mesh:
    blades = [flat(disc(r, c, 8)).placed((0, 0.52 + y, 0)) for r, c, y in ((0.42, INK, 0), (0.14, "#5c7c8c", 0.02))]
    return join([block("girder", 1.2, 0.5, 1.1, GALVANISED), *blades])


def cooler(site: Site) -> None:
    site.draw("cooler", _cooler())


def window(site: Site, staff: str, width: float = 1.4, height: float = 1.35) -> None:
    """Lit, with someone in it."""
    whole = picture(f"staff {staff}", width, height).having(colour=WARM)
    site.at(0, 0.06).fixture("window", "window", whole, base_picture("casement broken", width, height))


def doorway(site: Site, door: str, width: float, paint: str = "#ffffff") -> None:
    """On the face of a wall, in a frame of light and under a lamp."""
    leaf = picture(door, width, 2.12).having(colour=paint)
    frame = [plate(width + 0.5, 2.35, INK), plate(width + 0.36, 2.28, WARM, True), leaf]
    site.at(0, 0.03).draw("door", signs.coats(*frame, gap=0.025))
    bulb = glowing(box(0.5, 0.1, 0.2, LAMPLIGHT, ink=0)).placed((0, -0.1, 0))
    light.lamp(site.at(0, 0.2, y=2.46), join([ledge(0.7, 0.1, 0.34, IRON), bulb]))
    site.at(0, 0.9).pool(3)


def roof_sign(site: Site, word: str, width: float, height: float, colour: str, legs: float, failing: str = "") -> None:
    """The site is the foot of the board."""
    posts = [wire([(x * width, -legs, -0.1), (x * width, 0.1, -0.1)], 0.045) for x in (-0.36, 0.36)]
    back = ledge(width + 0.14, height + 0.14, 0.2, IRON).placed((0, -0.07, -0.11))
    site.draw("hoarding", join([back, *posts]))
    signs.hang(site, signs.neon_board(word, width, height, colour, failing))
