"""What is pasted, sprayed and stained on walls. Each is a layer of its own, so that any may overlap another."""

from art.scenery.kit import signs
from art.scenery.kit.shapes import picture
from art.scenery.plan import Site

STAIN, PAINT, PAPER = 0.016, 0.032, 0.048


def damp(site: Site, width: float, height: float) -> None:
    """It runs down from the site."""
    site.at(0, STAIN, y=-height).draw("damp", picture("damp", width, height, 2))


def tag(site: Site, width: float, colour: str) -> None:
    mark = picture("tags", width, width / 2).having(colour=colour)
    site.at(0, PAINT).draw("tag", mark, roll=site.dice().uniform(-8, 8))


def graffiti(site: Site, words: str, width: float, height: float, colour: str) -> None:
    site.at(0, STAIN).draw("graffiti", signs.sprayed(words, width, height, colour), roll=site.dice().uniform(-5, 5))


def poster(site: Site, name: str, width: float, height: float, tilt: float = 0) -> None:
    site.at(0, PAPER).draw("poster", picture(name, width, height), roll=tilt)
