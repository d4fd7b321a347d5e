"""The barricade of stakes, a cheval de frise: sharpened poles crossed along a log, and lashed to it with wire."""

import numpy as np

from art.guns.solids import outlined
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, euler, rings, sheet
from art.modelling.palette import INK, RED, shade
from art.things.atlas import BRIGHT, Atlas, Picture
from art.things.colours import CHALK, CHROME
from art.things.members import assembled, rod, stake
from art.things.solids import INK_WIDTH
from art.things.stock import Stock
from art.things.thing import Thing

ASH_BARK, LOG = "#d89850", "#a06038"
AXLE = 0.5  # the log's height
PLACES = (-1.625, -0.8125, 0, 0.8125, 1.625)  # of the crosses. Round binary fractions let their copies compress


def _bark(atlas: Atlas, colour: str, point: str) -> Picture:
    c = atlas.picture((24, 96), (0, 0, 1, 1), colour, BRIGHT)
    for x, y in ((0.15, 0.08), (0.45, 0.4), (0.85, 0.2)):
        c.rect(x - 0.03, y, x + 0.03, y + 0.28, shade(colour, 0.7))
    c.rect(-1, 0.77, 2, 2, point)
    c.rect(-1, 0.755, 2, 0.78, INK)
    return c


def _lashing(atlas: Atlas) -> Mesh:
    """Turns of wire about the X axis."""
    c = atlas.picture((16, 32), (0, 0, 1, 1), CHROME, BRIGHT)
    for y in np.linspace(0, 1, 4):
        c.rect(-1, y - 0.06, 2, y + 0.06, INK)
    turns = sheet(rings([(y, 0.15, 0.15, 0) for y in (-0.14, 0.14)], 4), c.patch)
    return outlined(turns, INK_WIDTH).placed(turn=euler(roll=90))


def stakes(atlas: Atlas, stock: Stock) -> Thing:
    clean, gory, trunk = _bark(atlas, ASH_BARK, CHALK), _bark(atlas, ASH_BARK, RED), _bark(atlas, LOG, LOG)
    lashing = assembled([_lashing(atlas)])

    def pole(ends: str, skin: Picture = gory, radius: float = 0.065) -> Mesh:
        foot, tip = parse(ends)
        return stake(foot, tip, radius, skin)

    def log(ends: str) -> Mesh:
        return pole(ends, trunk, 0.1)

    def cross(skin: Picture) -> list[Mesh]:
        """They splay along the log too, so that they are crosses from the front as well as from the end."""
        return [assembled([pole(f"{-0.27 * s},0,{-0.28 * s} {0.36 * s},1.16,{0.38 * s}", skin)]) for s in (-1, 1)]

    def row(*crosses: list[Mesh]) -> list[Mesh]:
        return [piece.placed((x, 0, 0)) for x, pieces in zip(PLACES, crosses) for piece in pieces]

    def barbed(path: str) -> Mesh:
        return rod(path, 0.018, CHROME)

    knot = lashing.placed((0, AXLE, 0))
    fresh, used = [*cross(clean), knot], [*cross(gory), knot]
    left, right = (log(f"{side * 2},{AXLE},0 {side * -0.5},{AXLE},0") for side in (-1, 1))
    strand = barbed("-1.84,0.88,-0.22 -1.4,0.78,-0.22 -1.03,0.88,-0.22 -0.6,0.78,-0.22 -0.22,0.88,-0.22")
    other = strand.placed(turn=euler(yaw=180))
    stump = [pole("0.27,0,0.28 0.06,0.42,0.06", clean)]

    whole = [*row(fresh, fresh, fresh, fresh, fresh), left, right, strand, other]
    worn = [
        *row(fresh, used[1:] + stump, used, used[:1] + [knot], used),
        left,
        right,
        pole("0.5,0.05,-0.3 1.45,0.62,0.36"),
        barbed("-1.84,0.88,-0.22 -1.4,0.6,-0.3 -1.25,0.2,-0.36"),
        other,
    ]
    failing = [
        *row(used, stump, [], stump, used[1:] + stump),
        log(f"-2,{AXLE + 0.1},0 0,0.1,0.1"),
        log(f"2,{AXLE + 0.1},0 0.2,0.12,-0.1"),
        pole("-1,0.05,-0.3 -0.1,0.8,0.35"),
        pole("0.8,0.05,0.3 -0.2,0.5,-0.35"),
        barbed("1.84,0.88,0.28 1.4,0.55,0.3 1.1,0.62,0.3 0.8,0.1,0.36"),
    ]
    broken = [
        pole("-2,0.04,0.1 -0.2,0.04,-0.15", trunk, 0.08),
        pole("2,0.04,-0.15 0.4,0.04,0.1", trunk, 0.08),
        pole("-0.6,0.04,0.3 -1.8,0.08,-0.3"),
        pole("-0.7,0.04,-0.3 0.5,0.06,0.32"),
        pole("0.5,0.04,-0.32 1.7,0.08,0.3", clean),
        barbed("-0.5,0.03,0.3 0,0.12,0 0.3,0.03,-0.3"),
    ]
    return Thing(assembled(whole), assembled(broken), worn=assembled(worn), failing=assembled(failing))
