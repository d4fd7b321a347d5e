"""The sky by night and at dawn. The moon sinks behind the mill, and the sun rises between the mill and the barn.

Everything is drawn flat, as (degrees to the right, degrees up), and then wrapped round the eye.
"""

import random

import numpy as np

from art.barn.kit.shapes import picture
from art.barn.night.parts import cutout
from art.barn.sky import BAT
from art.modelling.brush import parse
from art.modelling.mesh import SKY, Mesh, euler, join, sheet
from art.modelling.palette import rgb
from art.scenery.kit.shapes import disc

SUN, MOON = (2.6, 5.2), (20.5, 11.8)
# Degrees up, then the colour by night and at dawn.
GRADIENT = (
    (0, "#7860b8", "#ffb850"),
    (5, "#5044a4", "#ff9858"),
    (10, "#302c84", "#f8787c"),
    (17, "#1a1a58", "#c85c98"),
    (28, "#110f3c", "#6858b0"),
    (60, "#0d0c2c", "#4858a8"),
)
# Degrees to the right, degrees up, and length.
CLOUDS = (
    (-26, 13.5, 22),
    (-3, 12.2, 15),
    (8, 8.2, 11),
    (29, 8.6, 19),
    (11, 19, 22),
    (-19, 22, 20),
    (-48, 9, 24),
    (50, 15, 24),
)
# Distance, height, phase, and the colour by night and at dawn.
RIDGES = ((230, 2.5, 1, "#2c3c7c", "#d8687c"), (215, 1.5, 3.4, "#1c2858", "#8c4478"))


def _wrapped(mesh: Mesh, distance: float) -> Mesh:
    across, up, _ = np.radians(mesh.vertices["position"].T)
    return mesh.having(position=np.column_stack([np.sin(across), up, -np.cos(across)]) * distance)


def _tone(mesh: Mesh, dawn: bool) -> np.ndarray:
    """The open sky's colour behind each vertex."""
    at = mesh.vertices["position"][:, :2]
    stops = np.array([rgb(colours[dawn]) for _, *colours in GRADIENT])
    plain = np.column_stack([np.interp(at[:, 1], [row[0] for row in GRADIENT], channel) for channel in stops.T])
    centre, spread, glow = (SUN, (15, 8), "#ffd868") if dawn else (MOON, (14, 12), "#3c8c90")
    share = 0.85 * np.exp(-(((at - centre) / spread) ** 2).sum(1))[:, None]
    return np.asarray(plain + (rgb(glow) - plain) * share)


def _dome(dawn: bool) -> Mesh:
    """Wedges about the sun, every other one of which brightens into a ray."""
    radii, turns, wedges = np.array([0, 4, 7, 10, 14, 19, 25, 33, 46, 62, 80]), np.radians(np.arange(-15, 196, 10)), []
    for i, pair in enumerate(zip(turns, turns[1:])):
        grid = [[(SUN[0] + r * np.cos(a), 2 + r * np.sin(a), 0) for a in pair[::-1]] for r in radii]
        wedge = sheet(grid)
        tone, ray = _tone(wedge, dawn), 0.3 * np.exp(-radii / 36).repeat(2)[:, None] * (dawn and i % 2)
        wedges.append(wedge.having(colour=tone + (rgb("#fff4b8") - tone) * ray))
    return _wrapped(join(wedges), 300)


def _wings(dawn: bool) -> Mesh:
    """Plain sky to either side, which only a comic panel turns far enough to see."""
    ups, sides = (-15, *(row[0] for row in GRADIENT)), (np.linspace(-150, -54, 7), np.linspace(54, 150, 7))
    wings = join([sheet([[(x, up, 0) for x in side] for up in ups]) for side in sides])
    return _wrapped(wings.having(colour=_tone(wings, dawn)), 312)


def _stars(dawn: bool) -> Mesh:
    """By dawn each has taken the sky's colour, and closed to nothing."""
    rng, stars = random.Random(8), []
    speck = cutout("1,0 0,1 -1,0 0,-1", "#c4d0f8")
    spark = cutout("0,0 1,0 .2,.2 0,1 -.2,.2 -1,0 -.2,-.2 0,-1 .2,-.2 1,0", "#fff6c8")
    for shape, size in [(speck, s) for s in np.linspace(0.06, 0.12, 170)] + [(spark, 0.36)] * 18:
        at = rng.uniform(-46, 46), 6 + 26 * rng.random() ** 1.4, 0
        star = shape.placed(at, scale=size)
        if dawn:
            star.vertices["position"][:, 1] = at[1]
        stars.append(star.having(colour=_tone(star, dawn)) if dawn else star)
    return _wrapped(join(stars), 290)


def _sun(dawn: bool) -> Mesh:
    centre = (SUN[0], SUN[1] if dawn else -4.6, 0)
    coats = ((3.9, "#f05840", "#ffe070"), (3.5, "#ff8030", "#fff0a0"), (3, "#ffb040", "#fffce4"))
    return join(
        [_wrapped(disc(r, colours[dawn], 28).placed(centre), 280 - 2 * i) for i, (r, *colours) in enumerate(coats)]
    )


def _moon(dawn: bool) -> Mesh:
    face = picture("moon", 11, 11).placed((MOON[0], MOON[1] - 5.5 - 19 * dawn, 0))
    return _wrapped(face.having(colour="#ffc8c0" if dawn else "#ffffff"), 270)


def _clouds(dawn: bool) -> Mesh:
    """Each is lit from below."""
    t, pieces = np.linspace(0, 1, 19), []
    for i, (bearing, up, length) in enumerate(CLOUDS):
        billow = np.sin(t * np.pi) ** 1.3 * (1 + 0.8 * np.abs(np.sin(t * 9.4 + i))) * length * 0.04
        for low, high, *colours in ((-0.35, 0, "#7c84c4", "#ffdc90"), (0, 1, "#2c3478", "#e8648c")):
            rows = [np.column_stack([bearing + (t - 0.5) * length, up + t + billow * k, 0 * t]) for k in (low, high)]
            pieces.append(_wrapped(sheet(rows).having(colour=colours[dawn]), 255 - i))
    return join(pieces)


def _bats(dawn: bool) -> Mesh:
    bat = cutout(np.vstack([(0, 0), parse(BAT + " 0,-.5")]), "#6c3060" if dawn else "#100e2a")
    flight = ((25.5, 14.5, 0.6, 20), (27.5, 12.6, 0.45, -15), (15.5, 15.6, 0.4, -25))
    return _wrapped(join([bat.placed((x, y + 30 * dawn, 0), euler(roll=roll), k) for x, y, k, roll in flight]), 240)


def _hills(dawn: bool) -> Mesh:
    across, pieces = np.arange(-150, 151, 2.0), []
    for distance, height, phase, *colours in RIDGES:
        dip = 1 - 0.25 * np.exp(-(((across - SUN[0]) / 7) ** 2))
        top = height * dip * (1 + 0.24 * np.sin(across / 6 + phase) + 0.13 * np.sin(across / 2.3 + phase * 3))
        pines = [
            cutout("-.3,-.3 .3,-.3 0,1", "#ffffff").placed((x, np.interp(x, across, top), 0), scale=0.6 + x * 7 % 0.5)
            for x in (-2.4, -1.8, 6.4, 7, 7.7, 24, 24.7, 25.6, 27)
        ]
        ridge = sheet([np.column_stack([across, up + 0 * across, 0 * across]) for up in (-16, top)])
        pieces.append(_wrapped(join([ridge, *pines]).having(colour=colours[dawn]), distance))
    return join(pieces)


def build(dawn: bool) -> Mesh:
    return join([part(dawn) for part in (_dome, _wings, _stars, _sun, _moon, _clouds, _bats, _hills)]).having(kind=SKY)
