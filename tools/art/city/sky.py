"""The backdrop, all unlit: moonrise over -Z, the last of the sun over -X, and skylines all the way round.

It is drawn flat, as seen looking down -Z, and then bent round the eye.
"""

import random

import numpy as np

from art.modelling.brush import parse
from art.modelling.mesh import SKY, VEIL, Mesh, euler, join, sheet
from art.modelling.palette import SODIUM, rgb
from art.scenery.kit.light import halo, plume
from art.scenery.kit.shapes import disc, fan, picture, plate

RADIUS, FOOT = 300, -40  # low enough to be seen from the roof
# Height, then its colour under the moon and under the sun.
GRADIENT = (
    (FOOT, "#4d5286", "#5f3470"),
    (-12, "#ffd98a", "#ffe9a0"),
    (38, "#f7a866", "#ffb45a"),
    (60, "#b9668a", "#f5794e"),
    (88, "#5d3f86", "#b8467a"),
    (125, "#2a2258", "#58307c"),
    (175, "#221d4c", "#2a2258"),
    (260, "#17143a", "#17143a"),
)
MOON, SUN = np.array([-26.0, 76.0, -280.0]), np.array([16.0, 60.0, -280.0])
TOPPLING = "16,0 22,0 14.6,29 13,27 11.6,33 10,31 8,37 6.4,32 13,0"  # a tower going over
# x, y, length and colour, from the back to the front.
MOON_CLOUDS = (
    (-48, 60, 90, "#5a3a7c"),
    (8, 80, 76, "#3a2c68"),
    (50, 62, 100, "#7a4a88"),
    (-70, 98, 110, "#2a2258"),
    (45, 108, 130, "#221c4c"),
    (10, 50, 80, "#d9807c"),
)
SUN_CLOUDS = (
    (50, 66, 120, "#e0605c"),
    (-20, 48, 110, "#f08a50"),
    (-70, 92, 150, "#7a3478"),
    (90, 96, 140, "#6a2f74"),
    (10, 118, 170, "#3f2868"),
    (150, 70, 120, "#a8447a"),
    (-160, 68, 130, "#9a4480"),
)


def _bent(mesh: Mesh) -> Mesh:
    x, y, z = mesh.vertices["position"].T
    return mesh.having(position=np.column_stack([z * np.sin(x / z), y, z * np.cos(x / z)]))


def _dome() -> Mesh:
    turns = np.linspace(-np.pi, np.pi, 37)
    sunset = np.clip(1.25 - np.abs(turns + np.pi / 2) / 1.0, 0, 1)[:, None]
    rows = [[(RADIUS * np.sin(a), y, -RADIUS * np.cos(a)) for a in turns] for y, _, _ in GRADIENT]
    colours = [rgb(dusk) * (1 - sunset) + rgb(blaze) * sunset for _, dusk, blaze in GRADIENT]
    return sheet([*rows, [(0, 380, 0)] * len(turns)]).having(colour=np.vstack([*colours, colours[-1]]))


def _clouds(table: tuple[tuple[int, int, int, str], ...], rng: random.Random) -> Mesh:
    t, pieces = np.linspace(0, 1, 32), []
    for i, (x, y, length, colour) in enumerate(table):
        billow = np.sin(t * np.pi) ** 1.5 * (1 + 0.6 * np.abs(np.sin(t * 13 + rng.uniform(0, 6)))) * length * 0.032
        across, base, z = x + (t - 0.5) * length, y + t * length * 0.05, np.full_like(t, 2.5 * i - 272)
        rows = [np.column_stack([across, base + lift, z]) for lift in (-billow * 0.25, billow)]
        pieces.append(sheet(rows).having(colour=colour))
    return _bent(join(pieces))


def _skyline(z: float, span: tuple[float, float], tallest: float, colour: str, rng: random.Random) -> Mesh:
    """It dips in the middle, to leave room for the moon or the sun."""
    pieces, x = [], span[0]
    while x < span[1]:
        width = rng.uniform(6, 12)
        height = tallest * rng.uniform(0.55, 1) * (0.72 + min(abs(x + 14) / 60, 0.7))
        for w, h in ((1, 1), (0.62, 1.09), (0.05, 1.28))[: rng.randint(1, 3)]:
            pieces.append(plate(w * width, height * h - FOOT, colour).placed((x, FOOT, z)))
        for _ in range(rng.randint(0, 5)):
            window = (x + rng.randint(-2, 2) * width / 6, height - 2.2 * rng.randint(1, 7), z + 2.5)
            pieces.append(plate(0.7, 0.9, SODIUM).placed(window))
        x += width * rng.uniform(0.8, 1.25)
    return _bent(join(pieces))


def _stars(rng: random.Random) -> Mesh:
    return join(
        [
            plate(size, size, "#b9b4e0")
            .placed((0, rng.uniform(105, 250), -294), euler(roll=45))
            .placed(turn=euler(yaw=rng.uniform(-200, 50)))
            for size in np.linspace(0.3, 0.95, 220)
        ]
    )


def _moonrise() -> Mesh:
    rng = random.Random(8)
    return join(
        [
            _skyline(-210, (-110, 110), 46, "#84608f", rng),
            _skyline(-160, (-110, 110), 29, "#4d5286", rng),
            fan([(x, y, -150) for x, y in parse(TOPPLING)]).having(colour="#3d4074"),
            picture("moon", 54, 54).placed(MOON - (0, 27, 0)),
            halo(48, "#cfa0b8", 1).placed(MOON - (0, 0, 3)),
            _clouds(MOON_CLOUDS, random.Random(5)),
        ]
    )


def _sunset() -> Mesh:
    rng = random.Random(21)
    fires = ((-105, 8.5), (-52, 7.5), (62, 9), (130, 8.5))
    return join(
        [
            disc(44, "#ffd070", 40).placed(SUN - (0, 0, 3)),
            disc(37, "#fff3b8", 40).placed(SUN),
            _clouds(SUN_CLOUDS, rng),
            _skyline(-204, (-230, 230), 36, "#b0527a", rng),
            _skyline(-154, (-170, 150), 22, "#5f3470", rng),
            _bent(join([plume().having(kind=VEIL).placed((x, 16, -188), scale=size) for x, size in fires])),
        ]
    ).placed(turn=euler(yaw=90))


def build() -> Mesh:
    rng = random.Random(13)
    behind = _skyline(-170, (-330, 330), 34, "#4d5286", rng).placed(turn=euler(yaw=-130))
    whole = join([_dome(), _stars(rng), _moonrise(), _sunset(), behind])
    return whole.having(kind=np.where(whole.vertices["kind"] == VEIL, VEIL, SKY))
