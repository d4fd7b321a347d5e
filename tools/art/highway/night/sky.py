"""The sky over the desert, by night and at dawn.

It is drawn as the eye sees it: x and y are tangents of the angles from straight ahead, and each layer is then pushed
out to its own distance.
"""

import random

import numpy as np

from art.modelling.brush import cell_uv, parse
from art.modelling.mesh import SKY, WHITE, Mesh, join, sheet
from art.modelling.palette import rgb
from art.scenery.kit.shapes import fan

Colours = tuple[str, str]  # by night, and at dawn

SUN, MOON = np.array([-0.028, 0.062]), np.array([0.185, 0.24])
# By distance from the sunrise, on which height counts for more than breadth.
GRADIENT = (
    (0.00, "#a84cb0", "#ffd858"),
    (0.11, "#7038a0", "#ffb040"),
    (0.19, "#3c3490", "#ff8c50"),
    (0.28, "#222870", "#f85c84"),
    (0.42, "#121850", "#b850a4"),
    (0.70, "#080c2c", "#4c58b0"),
)
RINGS = (0, 0.1, 0.16, 0.23, 0.31, 0.42, 0.56, 0.75, 1.1, 2.6)
RAYS = 26
# x, y, length and thickness.
CLOUDS = (
    (-0.52, 0.2, 0.5, 0.024),
    (-0.1, 0.175, 0.26, 0.012),
    (0.12, 0.128, 0.3, 0.011),
    (0.5, 0.235, 0.46, 0.022),
    (-0.14, 0.3, 0.42, 0.022),
    (0.3, 0.39, 0.55, 0.03),
    (-0.6, 0.44, 0.6, 0.032),
    (1.1, 0.2, 0.7, 0.03),
    (-1.2, 0.27, 0.7, 0.03),
)
MESA = "-1,0 -.7,.36 -.58,.44 -.54,.95 -.3,1 -.27,.92 .08,.94 .12,1 .46,.97 .52,.46 .66,.36 1,0"
MITTEN = "-1,0 -.6,.36 -.5,.42 -.46,.96 -.1,1 .14,.95 .19,.55 .29,.55 .32,.9 .41,.88 .46,.42 .6,.33 1,0"
FAR: Colours = ("#382c7c", "#e8687c")
NEAR: Colours = ("#1c1c54", "#903870")
HAZE: Colours = ("#50408c", "#ffa070")
# Outline, x, half width and height.
NEAR_MESAS = (
    (MITTEN, -0.2, 0.11, 0.135),
    (MITTEN, 0.16, 0.1, 0.14),
    (MESA, -0.62, 0.3, 0.21),
    (MESA, 0.72, 0.3, 0.2),
    (MESA, -1.2, 0.4, 0.17),
    (MESA, 1.3, 0.4, 0.16),
)
FAR_MESAS = (
    (MESA, -0.125, 0.06, 0.036),
    (MESA, 0.07, 0.07, 0.028),
    (MESA, 0.36, 0.24, 0.125),
    (MESA, -0.33, 0.14, 0.092),
    (MESA, -0.78, 0.25, 0.11),
    (MESA, 0.92, 0.25, 0.11),
)


def _flat(points: np.ndarray) -> np.ndarray:
    return np.concatenate([points, np.zeros_like(points[..., :1])], -1)


def _pushed(mesh: Mesh, distance: float) -> Mesh:
    position = (mesh.vertices["position"] - (0, 0, 1)) * distance
    return mesh.having(position=np.round(position * 8) / 8 + 0.0)


def _air(points: np.ndarray, dawn: bool) -> np.ndarray:
    away = np.hypot((points[..., 0] - SUN[0]) * 0.3, points[..., 1])
    stops = np.array([rgb(night_and_dawn[dawn]) for _, *night_and_dawn in GRADIENT])
    return np.stack([np.interp(away, [row[0] for row in GRADIENT], channel) for channel in stops.T], -1)


def _backdrop(dawn: bool) -> Mesh:
    """Wedges round the sunrise, of which every other one becomes a ray."""
    wedges, turns = [], np.linspace(-0.06, np.pi + 0.06, RAYS + 1)
    for i, pair in enumerate(zip(turns[1:], turns)):
        grid = np.array([[(SUN[0] + np.cos(a) * r, np.sin(a) * r - 0.005) for a in pair] for r in RINGS])
        shine = np.interp(RINGS, (0, 0.3, 1.1), (0.42, 0.22, 0))[:, None, None] * (i % 2) * dawn
        colour = _air(grid, dawn) * (1 - shine) + rgb("#fff0a0") * shine
        wedges.append(sheet(_flat(grid)).having(colour=np.round(colour.reshape(-1, 3) * 127) / 127))
    return join(wedges)


def _wings(dawn: bool) -> Mesh:
    """Plain sky and desert to either side, which only a comic panel turns far enough to see."""
    sides = ((-2.2, 3), (-2.2, 0)), ((2.2, 0), (2.2, 3))
    bands = ((-0.5, 0.008), HAZE[dawn]), ((0.008, 4), GRADIENT[-1][1 + dawn])
    return join(
        [
            sheet([[(x, y, z) for x, z in side] for y in ups]).having(colour=colour)
            for side in sides
            for ups, colour in bands
        ]
    )


def _disc(centre: np.ndarray, radius: float, colour: str, sides: int) -> Mesh:
    turns = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return fan(_flat(centre + np.column_stack([np.cos(turns), np.sin(turns)]) * radius)).having(colour=colour)


def _stars(dawn: bool) -> Mesh:
    """A third of them crowd along the Milky Way. By dawn each has closed to nothing."""
    rng, stars = random.Random(5), []
    for i in range(270):
        x, y = rng.uniform(-1, 1), rng.uniform(0.1, 0.58)
        if i % 3 == 0:
            x = rng.uniform(-0.5, 0.6)
            y = 0.3 - 0.32 * x + rng.gauss(0, 0.03)
        size, centre = rng.choice((0.0013, 0.0013, 0.0017, 0.0024)), np.array([x, y])
        shape = "1,0 0,1 -1,0 0,-1" if i % 19 else "0,0 4,0 .7,.7 0,5 -.7,.7 -4,0 -.7,-.7 0,-5 .7,-.7 4,0"
        points = _flat(centre + parse(shape) * size)
        star = fan(points).having(colour=("#ffffff", "#b8ecff", "#ffe8b8", "#a8a8f0")[i % 4])
        points[:, 1] = y
        stars.append(star.having(position=points, colour=_air(centre, True)) if dawn else star)
    return join(stars)


def _moon(dawn: bool) -> list[Mesh]:
    centre = MOON - (0, 0.22 * dawn)
    seas = ((-0.016, 0.014, 0.012), (0.015, 0.002, 0.015), (-0.008, -0.023, 0.008), (0.012, 0.031, 0.005))
    return [
        _disc(centre, 0.052, ("#7890d8", "#ffc8a8")[dawn], 32),
        _disc(centre, 0.047, ("#eaffe8", "#fff0e0")[dawn], 32),
        join([_disc(centre + (x, y), r, ("#b4e0d8", "#f8d0c0")[dawn], 10) for x, y, r in seas]),
    ]


def _sun(dawn: bool) -> list[Mesh]:
    centre = SUN - (0, 0 if dawn else 0.3)
    return [
        _disc(centre, 0.088, ("#ff5838", "#fff0a0")[dawn], 40),
        _disc(centre, 0.078, ("#ff9030", "#fffde8")[dawn], 40),
    ]


def _clouds(dawn: bool) -> Mesh:
    """Long bars, lit from below."""
    t, pieces = np.linspace(0, 1, 18), []
    for i, (x, y, length, thickness) in enumerate(CLOUDS):
        billow = np.sin(t * np.pi) ** 1.4 * (0.6 + 0.6 * np.abs(np.sin(t * 11 + i * 2))) * thickness
        body = ("#302c78", "#f86c70" if y < 0.22 else "#a83c8c")
        for lifts, colours in (((0, 1), body), ((-0.3, 0), ("#8060c0", "#ffd070"))):
            rows = [np.column_stack([x + (t - 0.5) * length, y + t * 0.008 + billow * lift]) for lift in lifts]
            pieces.append(sheet(_flat(np.array(rows))).having(colour=colours[dawn]))
    return join(pieces)


def _mesas(mesas: tuple[tuple[str, float, float, float], ...], colours: Colours, dawn: bool) -> Mesh:
    """Each fades into the haze at its foot."""
    pieces = []
    for outline, x, half, height in mesas:
        crest = parse(outline) * (half, height) + (x, 0)
        mesa = sheet(_flat(np.array([crest * (1, 0) - (0, 0.004), crest])))
        up = np.clip(mesa.vertices["position"][:, 1:2] / height * 1.1 + 0.2, 0, 1)
        pieces.append(mesa.having(colour=rgb(colours[dawn]) * up + rgb(HAZE[dawn]) * (1 - up)))
    return join(pieces)


def build(dawn: bool) -> Mesh:
    plain = sheet([[(x, y, 0) for x in (-2.6, 2.6)] for y in (-0.5, 0.008)]).having(colour=HAZE[dawn])
    layers = [
        _wings(dawn),
        _backdrop(dawn),
        _stars(dawn),
        *_moon(dawn),
        *_sun(dawn),
        _clouds(dawn),
        _mesas(FAR_MESAS, FAR, dawn),
        plain,
        _mesas(NEAR_MESAS, NEAR, dawn),
    ]
    whole = join([_pushed(layer, 468 - 8 * i) for i, layer in enumerate(layers)][::-1])
    return whole.having(kind=SKY, normal=(0, 0, 1), uv=cell_uv(WHITE, 0.5, 0.5))
