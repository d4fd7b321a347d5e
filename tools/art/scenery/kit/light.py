"""Fire, smoke and lamps. Light in the air is a veil: halftone dots that the shader cuts out, with no blending."""

from functools import cache

import numpy as np

from art.modelling.mesh import FLAME, SMOKE, VEIL, Mesh, card, euler, join, lathe, rings, sheet, tube, wire
from art.modelling.palette import SODIUM
from art.scenery.cells import CELLS
from art.scenery.kit.shapes import IRON, LAMPLIGHT, disc, extinguished, fan, glowing
from art.scenery.plan import Site

POST, SOOT = "#22203c", "#0e0a1a"


def _crossed(upright: Mesh) -> Mesh:
    """A flat thing made to read from every side."""
    return join([upright, upright.placed(turn=euler(yaw=90))]).two_sided()


@cache
def _flame() -> Mesh:
    tongue = card(0.62, 1, CELLS["flame"], rows=3)
    return _crossed(tongue.having(kind=FLAME, lamp=tongue.vertices["position"][:, 1]))


def flame(site: Site, height: float) -> None:
    site.at(yaw=-site.yaw, scale=height).draw("flame", _flame())


def fire(site: Site, height: float) -> None:
    """The chief flame of a blaze, from which its embers rise."""
    flame(site, height)
    site.at(y=height * 0.35).embers()


@cache
def plume(lean: float = 2, colour: str = "#2a1c44") -> Mesh:
    """Ten metres of smoke, facing +Z, whose top has drifted `lean` metres towards -X."""
    t = np.linspace(0, 1, 16)
    centre, half = -lean * t**1.3 + 0.25 * np.sin(t * 11), 0.65 + t * 1.9 + 0.22 * np.sin(t * 23)
    grid = [[(x + side * h, y * 10, 0) for side in (-1, -0.5, 0.5, 1)] for x, h, y in zip(centre, half, t)]
    density = np.outer(1.2 * (1 - t**2), (0, 1, 1, 0)).ravel()
    return glowing(sheet(grid)).having(kind=SMOKE, colour=colour, lamp=density)


def smoke(site: Site, lean: float = 2) -> None:
    site.draw("smoke", plume(lean, SOOT).two_sided())


def beam(length: float, mouth: float, spread: float, colour: str, density: float = 0.62) -> Mesh:
    """A cone of light pointing down from the origin. Only its far side is drawn, so it veils nothing inside it."""
    waist = mouth + (spread - mouth) * 0.39
    cone = sheet(rings([(-length, spread, spread, 0), (-0.39 * length, waist, waist, 0), (0, mouth, mouth, 0)], 12))
    return cone.flipped().having(kind=VEIL, colour=colour, lamp=np.repeat([0, density * 0.32, density], 13))


def halo(radius: float, colour: str, density: float) -> Mesh:
    """A round glow facing +Z."""
    glow = disc(radius, colour, 24)
    return glow.having(kind=VEIL, lamp=density * (np.linalg.norm(glow.vertices["position"], axis=1) < radius / 2))


@cache
def _lantern() -> tuple[Mesh, Mesh]:
    """Lit, and shot out."""
    hood = lathe([(0, 0), (0, 0.38), (0.16, 0.24), (0.34, 0)], 8).having(colour=POST).inked(0.014)
    bulb = lathe([(-0.2, 0), (-0.13, 0.2), (0, 0.3)], 8, CELLS["glow"]).having(colour=LAMPLIGHT)
    rim = rings([(0, 0.29, 0.29, 0)], 6)[0]
    teeth = [fan([a, (a + b) * 0.42 - (0, 0.1 + 0.1 * (i % 2), 0), b]) for i, (a, b) in enumerate(zip(rim, rim[1:]))]
    dead = join([hood, join(teeth).having(colour="#6f8fa8").two_sided()]).placed((0, 0.02, 0), euler(roll=14))
    return join([hood, bulb, beam(3.1, 0.32, 1.7, SODIUM)]), dead


def lamp(site: Site, lit: Mesh) -> None:
    """Any light that a shot puts out."""
    site.fixture("lamp", "lamp", lit, extinguished(lit))


@cache
def _lamp_post() -> Mesh:
    post = lathe([(0, 0.19), (0.7, 0.16), (0.85, 0.085), (2.5, 0.075), (4.6, 0.06)], 6)
    neck = tube([(0, 4.6, 0), (0, 5.2, 0.2), (0, 5.55, 0.8), (0, 5.6, 1.5), (0, 5.45, 1.9)], 0.05, 4)
    return join([post, neck]).having(colour=POST).inked(0.014)


def street_lamp(site: Site) -> None:
    site.draw("lamp post", _lamp_post())
    site.prop(0.26, 0.26, 4.6)
    site.at(0, 1.9, y=5.2).fixture("lamp", "lantern", *_lantern())
    site.at(0, 1.9).pool(4.2)


def wall_lamp(site: Site) -> None:
    site.draw("bracket", wire([(0, 3.3, 0), (0, 3.75, 0.3), (0, 3.8, 0.7), (0, 3.65, 0.85)], 0.025))
    site.at(0, 0.85, y=3.5, scale=0.55).fixture("lamp", "lantern", *_lantern())
    site.at(0, 0.85).pool(2.8)


def drum(site: Site, colour: str) -> None:
    barrel = lathe([(0, 0.3), (0.45, 0.31), (0.9, 0.3), (0.9, 0)], 9, CELLS["drum"])
    site.draw("drum", barrel.having(colour=colour).inked(0.012))
    site.prop(0.56, 0.56, 0.9)


def brazier(site: Site) -> None:
    drum(site, IRON)
    fire(site.at(y=0.82), 1.05)
    site.pool(2.4)
