"""What every held shop has, to show that someone is still inside. Each faces +Z from a wall on z = 0."""

from art.modelling.mesh import Mesh, join
from art.modelling.palette import INK, shade, tint
from art.scenery.kit import signs
from art.scenery.kit.flats import circle, line, shape
from art.scenery.kit.shapes import LAMPLIGHT, extinguished, ledge, picture, plate
from art.scenery.plan import Site

WARM, FIGURE = "#ffc866", "#5a2c48"


def door(site: Site, width: float, height: float, colour: str) -> None:
    """Two leaves with lit panes, and lamplight on the step."""
    pane = plate(width * 0.28, height * 0.42, LAMPLIGHT, True)
    panel = plate(width * 0.28, height * 0.24, shade(colour, 0.55), True)
    lights = [
        part.placed((side * width / 4, height * y, 0)) for side in (-1, 1) for part, y in ((pane, 0.46), (panel, 0.1))
    ]
    ink = [signs.frame(width, height, 0, 0.12, INK), line([(0, 0), (0, height)], 0.06, INK)]
    surround = plate(width + 0.4, height + 0.18, tint(colour, 0.6))
    site.draw("door", signs.coats(surround, plate(width, height, shade(colour, 0.25), True), join([*lights, *ink])))
    site.at(0, 0.9).pool(2.9)


def _watcher(height: float) -> Mesh:
    shoulders = shape([(-0.3, 0), (0.3, 0), (0.27, 0.42), (0.1, 0.54), (-0.1, 0.54), (-0.27, 0.42)], FIGURE)
    return join([shoulders, shape(circle(0.15, 8)[:-1] + (0, 0.66), FIGURE)]).placed(scale=height)


def window(site: Site, width: float, height: float) -> None:
    """A warm one, with someone looking out. The site is at its sill."""
    shelves = [line([(0, y * height), (width / 2 - 0.1, y * height)], 0.05, FIGURE) for y in (0.3, 0.62)]
    wares = [
        plate(width * 0.06, height * tall, "#c8683c", True).placed((width * x, height * y + 0.03, 0))
        for x, y, tall in ((0.1, 0.3, 0.14), (0.2, 0.3, 0.2), (0.37, 0.3, 0.12), (0.14, 0.62, 0.12), (0.32, 0.62, 0.18))
    ]
    bars = [signs.frame(width, height, 0, 0.1, INK), line([(0, 0), (0, height)], 0.07, INK)]
    inside = join([*shelves, *wares, _watcher(min(height * 0.9, width * 0.7)).placed((-width / 4, 0, 0))])
    whole = signs.coats(plate(width, height, WARM, True), inside, join(bars))
    site.fixture("window", "display", whole, signs.coats(picture("display broken", width, height)))
    site.at(y=-0.125).draw("sill", ledge(width + 0.25, 0.125, 0.25, "#b4b4cf"))


def name(site: Site, words: str, width: float, height: float, colour: str) -> None:
    """It cannot be shot out, since the player must always be able to tell the shops apart."""
    letters = signs.text(words, width - height * 0.75, height * 0.52, tint(colour, 0.45), True, 0.22)
    edge = signs.frame(width, height, height * 0.06, height * 0.05, colour, True)
    board = plate(width, height, signs.NEON_BACK, True)
    site.draw("name", signs.coats(board, join([edge, letters.placed((0, height * 0.24, 0))]), gap=0.03))


def emblem(site: Site, neon: Mesh) -> None:
    site.fixture("sign", "emblem", neon, extinguished(neon))
