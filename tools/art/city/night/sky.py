"""The backdrop, at night and at dawn. It is drawn flat, as seen looking down -Z, and then bent round the eye."""

import random

import numpy as np

from art.city.night import skyline
from art.modelling.mesh import SKY, Mesh, join, sheet
from art.modelling.palette import SODIUM, rgb
from art.scenery.kit.flats import circle, shape
from art.scenery.kit.shapes import picture

Pair = tuple[Mesh, Mesh]
RADIUS, WHITE = 300, "#ffffff"
MOON, SUN = np.array([-42.0, 78.0]), np.array([5.0, 30.0])
# Height, then its colour at night and at dawn.
GRADIENT = (
    (0, "#7060b0", "#ffc860"),
    (28, "#50489c", "#ffa850"),
    (58, "#322e7c", "#fb8a68"),
    (92, "#1f2058", "#dc6890"),
    (130, "#161440", "#9660b0"),
    (200, "#0f0d2c", "#5c64b8"),
)
# x, y, length, and its colour at night and at dawn.
CLOUDS = (
    (-74, 60, 100, "#3c4488", "#e8647c"),
    (62, 78, 110, "#2e3272", "#c8548c"),
    (-112, 100, 130, "#262660", "#9a4c98"),
    (120, 108, 130, "#22215a", "#8a4c9c"),
    (34, 52, 64, "#484494", "#f8845c"),
    (-2, 93, 70, "#2c2e6c", "#d85c88"),
)


def _pair(
    mesh: Mesh, depth: float, night: str | np.ndarray, dawn: str | np.ndarray, rise: float | np.ndarray = 0
) -> Pair:
    """Bends a flat shape. Those of greater `depth` are in front, and `rise` is how far it has moved by dawn."""
    x, y, _ = mesh.vertices["position"].T
    near, turn = 1 - depth / 100, x / RADIUS

    def at(height: np.ndarray, colour: str | np.ndarray) -> Mesh:
        position = np.column_stack([RADIUS * np.sin(turn), height, -RADIUS * np.cos(turn)]) * near
        return mesh.having(position=np.round(position * 16) / 16 + 0.0, colour=colour, kind=SKY, normal=(0, 0, 1))

    return at(y, night), at(y + rise, dawn)


def _air(mesh: Mesh) -> tuple[np.ndarray, np.ndarray]:
    """The colour of the open sky behind each vertex, with the glow of the moon and of the sun."""
    at, heights = mesh.vertices["position"][:, :2], [row[0] for row in GRADIENT]

    def graded(colours: list[str], centre: np.ndarray, glow: str, reach: float, strength: float) -> np.ndarray:
        base = np.column_stack([np.interp(at[:, 1], heights, channel) for channel in np.array([*map(rgb, colours)]).T])
        share = strength * np.exp(-((np.linalg.norm(at - centre, axis=1, keepdims=True) / reach) ** 2))
        return np.asarray(base * (1 - share) + rgb(glow) * share)

    return (
        graded([row[1] for row in GRADIENT], MOON, "#6c70c0", 48, 0.6),
        graded([row[2] for row in GRADIENT], SUN, "#ffe088", 52, 0.9),
    )


def _dome() -> list[Pair]:
    """It is cut into wedges round the sun, every other one of which becomes a ray."""
    spokes, wedges = circle(1, 36), []
    for i in range(36):
        radii = (0, 25, 45, 65, 90, 120, 160, 220, 290, 370) if spokes[i : i + 2, 1].max() > -0.2 else (0, 25, 70, 200)
        wedge = sheet([[(*(SUN + spoke * r), 0) for spoke in spokes[i : i + 2][::-1]] for r in radii])
        night, dawn = _air(wedge)
        wedges.append(_pair(wedge, -8, night, dawn + (rgb("#ffe6a8") - dawn) * 0.2 * (i % 2)))
    return wedges


def _wings() -> list[Pair]:
    """Plain sky to either side, which only a comic panel turns far enough to see."""
    heights = (-60, *(row[0] for row in GRADIENT), 400)
    sides = np.linspace(-800, -260, 7), np.linspace(260, 800, 7)
    wings = [sheet([[(x, y, 0) for x in side] for y in heights]) for side in sides]
    return [_pair(wing, -12, *_air(wing)) for wing in wings]


def _stars() -> Pair:
    """Each closes to a line as it fades."""
    rng, stars, middles = random.Random(13), [], []
    for i in range(190):
        x, y, size = rng.uniform(-1, 1) * (190 if i % 4 else 330), rng.uniform(48, 165), 0.4 + (i / 190) ** 5 * 0.7
        stars.append(shape(circle(size, 4)[:-1] * (1, 1.3) + (x, y), WHITE))
        middles += [y] * 4
    field = join(stars)
    return _pair(field, -1, "#dcdcff", _air(field)[1], np.array(middles) - field.vertices["position"][:, 1])


def _clouds() -> list[Pair]:
    """Each has a bright lining underneath."""
    t, pairs = np.linspace(0, 1, 22), []
    for i, (x, y, length, night, dawn) in enumerate(CLOUDS):
        billow = np.sin(t * np.pi) ** 1.5 * (1 + 0.6 * np.abs(np.sin(t * 11 + i * 2))) * length * 0.036
        rows = [np.column_stack([x + (t - 0.5) * length, y + t * 3 + billow * lift, 0 * t]) for lift in (-0.3, 0, 1)]
        pairs += [_pair(sheet(rows[:2]), 9 + i, "#7068b8", "#ffd890"), _pair(sheet(rows[1:]), 9 + i, night, dawn)]
    return pairs


def _lights() -> list[Pair]:
    moon = picture("moon", 50, 50).placed((MOON[0], MOON[1] - 25, 0))
    pairs = [_pair(moon, 2, WHITE, "#ffc8c0", -105)]
    for depth, radius, night, dawn in ((4, 26, "#e8604c", "#ffe488"), (6, 22, "#ff8848", "#fffbe0")):
        pairs.append(_pair(shape(circle(radius, 32)[:-1] + SUN - (0, 105), WHITE), depth, night, dawn, 105))
    return pairs


def _city() -> list[Pair]:
    pairs = [_pair(skyline.bridge(), 22, "#1e1c50", "#8c3c6c")]
    for depth, seed, tallest, night, dawn in ((18, 8, 62, "#302e74", "#d8748a"), (26, 3, 44, "#1e1c50", "#8c4880")):
        blocks, windows = skyline.towers(seed, tallest, 340)
        pairs += [_pair(blocks, depth, night, dawn), _pair(windows, depth + 1, SODIUM, "#ffd8a0")]
    return pairs


def build() -> Pair:
    pairs = [*_dome(), *_wings(), _stars(), *_lights(), *_clouds(), *_city()]
    return join([night for night, _ in pairs]), join([dawn for _, dawn in pairs])
