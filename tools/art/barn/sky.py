"""The backdrop, all unlit: a harvest moon a little left of -Z, hills all round, and the city burning to the right."""

import random

import numpy as np

from art.barn.kit.plants import bare_tree
from art.barn.kit.shapes import picture
from art.barn.palette import AMBER, NIGHT
from art.modelling.brush import parse
from art.modelling.mesh import SKY, VEIL, Mesh, euler, join, sheet
from art.modelling.palette import rgb
from art.scenery.kit.light import halo, plume
from art.scenery.kit.shapes import fan, plate

RADIUS, FOOT = 300, -12
MOON, CITY = -12, 36  # degrees to the right of -Z
# Height, then its colour by itself, round the moon and over the city.
GRADIENT = (
    (FOOT, "#3f8f7c", "#b4c060", "#ffb45a"),
    (26, "#2f7470", "#7fa858", "#f08a48"),
    (48, "#27506e", "#3f7c62", "#8a4a68"),
    (78, "#232f6c", "#27526a", "#37326e"),
    (120, "#1b1a54", "#202c66", "#1b1a54"),
    (180, "#131240", "#161648", "#131240"),
    (260, "#0d0c2c", "#0d0c2c", "#0d0c2c"),
)
# Bearing, height, length in degrees, and colour.
CLOUDS = (
    (-22, 58, 26, "#2a4a66"),
    (1, 96, 24, "#1b2058"),
    (-36, 104, 30, "#191a50"),
    (8, 50, 20, "#2c5a68"),
    (30, 84, 30, "#2c2460"),
    (62, 62, 34, "#262c66"),
    (-70, 66, 36, "#1e2860"),
    (-100, 88, 40, "#191a50"),
    (-122, 56, 30, "#223a66"),
    (110, 74, 40, "#1e2860"),
)
BAT = (
    "0,-.5 .25,-.1 .6,-.2 .75,.1 1.3,0 .8,.6 .2,.25 .12,.5 0,.3 -.12,.5 -.2,.25 -.8,.6 -1.3,0 -.75,.1 -.6,-.2 -.25,-.1"
)


def _towards(bearing: float, mesh: Mesh) -> Mesh:
    return mesh.placed(turn=euler(yaw=-bearing))


def _arc(bearings: np.ndarray, heights: np.ndarray | float, distance: float) -> np.ndarray:
    turns = np.radians(bearings)
    return np.column_stack([np.sin(turns) * distance, heights + 0 * turns, -np.cos(turns) * distance])


def _dome() -> Mesh:
    bearings = np.linspace(-180, 180, 61)
    moon, city = (np.exp(-(((bearings - at) / spread) ** 2))[:, None] for at, spread in ((MOON, 24), (CITY, 15)))
    colours = [rgb(a) + (rgb(b) - rgb(a)) * moon + (rgb(c) - rgb(a)) * city for _, a, b, c in GRADIENT]
    rows = [_arc(bearings, row[0], RADIUS) for row in GRADIENT]
    return sheet([*rows, _arc(bearings, 380, 0)]).having(colour=np.vstack([*colours, colours[-1]]).clip(0, 1))


def _stars(rng: random.Random) -> Mesh:
    star = fan(
        [
            (0, 0, 0),
            *((r * np.cos(i * np.pi / 4), r * np.sin(i * np.pi / 4), 0) for i, r in enumerate([1, 0.3] * 4 + [1])),
        ]
    )
    speck = plate(1, 1, "#b9c4f0").placed(turn=euler(roll=45))
    stars = [speck.placed(scale=size) for size in np.linspace(0.35, 0.9, 340)]
    stars += [star.having(colour="#f4f0c0").placed(scale=size) for size in np.linspace(1.2, 2.4, 44)]
    return join([_towards(rng.uniform(-160, 130), s.placed((0, rng.uniform(58, 210), -294))) for s in stars])


def _clouds(rng: random.Random) -> Mesh:
    """Each has a lip of moonlight."""
    t, pieces = np.linspace(0, 1, 30), []
    for i, (bearing, y, length, colour) in enumerate(CLOUDS):
        billow = np.sin(t * np.pi) ** 1.5 * (1 + 0.7 * np.abs(np.sin(t * 13 + rng.uniform(0, 6)))) * length * 0.14
        across, base, distance = bearing + (t - 0.5) * length, y + t * length * 0.2, 262 - i
        for low, high, shade in (
            (-0.42, -0.2, "#8fa868" if abs(bearing - MOON) < 30 else "#3f5c8c"),
            (-0.2, 1, colour),
        ):
            pieces.append(sheet([_arc(across, base + billow * k, distance) for k in (low, high)]).having(colour=shade))
    return join(pieces)


def _moon() -> Mesh:
    wings = fan([(0, 0, 0), *((x, y, 0) for x, y in parse(BAT + " 0,-.5"))]).having(colour=NIGHT)
    flight = ((18, 104, 3.4, 20), (30, 92, 2.4, -15), (8, 114, 2, -25), (42, 108, 2.8, 10), (-26, 96, 2.2, 12))
    bats = [wings.placed((x, y, -240), euler(roll=roll), size) for x, y, size, roll in flight]
    face = picture("moon", 104, 104).placed((0, 24, -274))
    return _towards(MOON, join([halo(86, "#a4b860", 0.95).placed((0, 76, -278)), face, *bats]))


def _city(rng: random.Random) -> Mesh:
    pieces = [
        plume(3, "#3a2450").having(kind=VEIL).placed((x, 26, -256), scale=size) for x, size in ((-14, 6), (20, 7))
    ]
    for x in np.arange(-40, 40, 4.4):
        height = 22 + rng.uniform(6, 24) * np.exp(-((x / 30) ** 2))
        pieces.append(plate(rng.uniform(3, 4.4), height, "#5a2f5c").placed((x, 0, -248)))
        pieces += [plate(0.7, 0.9, AMBER).placed((x + rng.uniform(-1, 1), height - y, -246)) for y in (3, 7)]
    return _towards(CITY, join(pieces))


def _ridge(bearings: np.ndarray, height: float, phase: float) -> np.ndarray:
    turns = np.radians(bearings)
    dip = 1 - 0.35 * np.exp(-(((bearings - CITY) / 16) ** 2))
    return height * dip * (1 + 0.24 * np.sin(turns * 5 + phase) + 0.13 * np.sin(turns * 13 + phase * 3))


def _hills(rng: random.Random) -> Mesh:
    bearings, pieces = np.linspace(-180, 180, 145), []
    for distance, height, phase, colour in ((230, 23, 1, "#22485e"), (200, 15, 3.4, "#182c4e")):
        rows = [_arc(bearings, y, distance) for y in (FOOT, _ridge(bearings, height, phase))]
        pieces.append(sheet(rows).having(colour=colour))
    for i, bearing in enumerate((-122, -97, -74, -58, -38, 8, 58, 76)):
        foot = float(_ridge(np.array(bearing), 23, 1)) - 1
        tree = bare_tree(i % 4, 2).having(colour="#1c3654").placed((0, foot, -226), scale=rng.uniform(1.3, 2))
        pieces.append(_towards(bearing, tree))
    return join(pieces)


def build() -> Mesh:
    """The nearest parts come first, so that little is drawn only to be covered."""
    rng = random.Random(31)
    whole = join([_dome(), _stars(rng), _moon(), _clouds(rng), _city(rng), _hills(rng)][::-1])
    return whole.having(kind=np.where(whole.vertices["kind"] == VEIL, VEIL, SKY))
