"""The backdrop, all unlit: the sun going down behind the burning city over -Z, its refinery over -X, and dusk over +Z.

Each part is drawn flat, as seen looking down -Z, and then bent round the eye.
"""

import random

import numpy as np

from art.highway.colours import SMOG
from art.modelling.brush import Points, parse
from art.modelling.mesh import SKY, VEIL, Mesh, euler, join, sheet
from art.modelling.palette import rgb
from art.scenery.kit.light import halo
from art.scenery.kit.shapes import disc, fan, picture, plate

RADIUS, FOOT = 300, -8
SCALE = 1.6  # puts its nearest part beyond the whole map
# Height, then its colour towards the sun and away from it.
GRADIENT = (
    (FOOT, SMOG, SMOG),
    (6, "#ffc65a", SMOG),
    (30, "#ffb038", "#ff7f8a"),
    (58, "#ff7a30", "#c85c9c"),
    (88, "#f0407a", "#3f8496"),
    (122, "#a82a84", "#17687c"),
    (165, "#1f5a72", "#104a60"),
    (260, "#0f3c50", "#0c3044"),
)
SUN = np.array([-22.0, 47.0, -286.0])
FIRE, SMOKE, EMBER = "#ffe070", "#47204f", "#e8504e"
MESA = "0,0 -1,0 -.72,.42 -.64,.96 -.3,1 -.26,.9 .1,.92 .14,1 .55,.97 .64,.45 1,0"
COOLING_TOWER = "0,.5 -.45,0 .45,0 .31,.4 .27,.72 .31,1 -.31,1 -.27,.72 -.31,.4 -.45,0"
FARM = "0,0 -9,0 -9,5 -7.5,8 -5,9.5 -2.5,8 -1,5 1,5 1,12 2.5,13.5 4,12 4,0"


def _bent(mesh: Mesh) -> Mesh:
    x, y, z = mesh.vertices["position"].T
    return mesh.having(position=np.column_stack([z * np.sin(x / z), y, z * np.cos(x / z)]))


def _cutout(outline: Points, width: float, height: float, colour: str) -> Mesh:
    """Its first corner sees all the others."""
    return fan(np.pad(parse(outline) * (width, height), ((0, 0), (0, 1)))).having(colour=colour).two_sided()


def _misted(mesh: Mesh, depth: float) -> Mesh:
    """Fades into the smog below `depth`."""
    amount = np.clip(1 - mesh.vertices["position"][:, 1:2] / depth, 0, 1)
    return mesh.having(colour=mesh.vertices["colour"] * (1 - amount) + rgb(SMOG) * amount)


def _tower(width: float, height: float, colour: str) -> Mesh:
    rows = [[(x, y, 0) for x in (-width / 2, width / 2)] for y in (FOOT, 0, min(14, height * 0.9), height)]
    return _misted(sheet(rows).having(colour=colour), 14)


def _dome() -> Mesh:
    turns = np.linspace(-np.pi, np.pi, 37)
    blaze = np.clip(1.9 - np.abs(turns + 0.35) / 1.15, 0, 1)[:, None]
    rows = [[(RADIUS * np.sin(a), y, -RADIUS * np.cos(a)) for a in turns] for y, _, _ in GRADIENT]
    colours = [rgb(dusk) * (1 - blaze) + rgb(sun) * blaze for _, sun, dusk in GRADIENT]
    return sheet([*rows, [(0, 380, 0)] * len(turns)]).having(colour=np.vstack([*colours, colours[-1]]))


def _sun() -> Mesh:
    """With a fan of rays in halftone."""
    reaches, rays = (50, 100, 160, 230), []
    for turn in np.radians(np.arange(-4, 180, 15)):
        grid = [[(np.cos(a) * r, np.sin(a) * r, -6) for a in (turn + 0.12, turn)] for r in reaches]
        rays.append(sheet(grid).having(kind=VEIL, colour="#ffd25a", lamp=np.repeat([0.8, 0.45, 0.2, 0], 2)))
    discs = [disc(r, colour, 48).placed((0, 0, z)) for r, colour, z in ((46, "#fff6c4", 3), (51, "#ffdf6e", 0))]
    return _bent(join([*discs, *rays]).placed(SUN))


def _clouds(rng: random.Random, span: float, count: int, colours: tuple[str, ...], lining: str) -> Mesh:
    """Long bars of smog, lit from below. The higher ones take the later colours."""
    t, pieces = np.linspace(0, 1, 20), []
    for i in range(count):
        up, length = (i + 0.5) / count, rng.uniform(80, 150)
        x, y = ((i * 0.618) % 1 * 2 - 1) * span, 34 + up * 92
        billow = np.sin(t * np.pi) ** 1.4 * (1 + 0.7 * np.abs(np.sin(t * 11 + rng.uniform(0, 6)))) * (1.8 + 3 * up)
        across, base, z = x + (t - 0.5) * length, y + t * 4, np.full_like(t, -274 + i * 0.6)
        for lifts, colour in (((0, 1), colours[int(up * len(colours))]), ((-0.3, 0), lining)):
            pieces.append(
                sheet([np.column_stack([across, base + billow * lift, z]) for lift in lifts]).having(colour=colour)
            )
    return _bent(join(pieces))


def _smoke(x: float, y: float, z: float, size: float, rng: random.Random) -> Mesh:
    """A column of puffs that drifts right, each lit underneath by the fire."""
    puffs = []
    for i in range(12):
        t = i / 11
        radius = size * (0.3 + t) * rng.uniform(0.85, 1.15)
        at = np.array([x + size * (4.5 * t**2 + rng.uniform(-0.3, 0.3)), y + size * 7.5 * t**1.15, z - i * 0.5])
        puffs.append(disc(radius, SMOKE, 12).placed(at))
        puffs.append(
            disc(radius, EMBER if t < 0.6 else "#a02c74", 12).placed(at - (radius * 0.12, radius * 0.12, 0.25))
        )
    return join(puffs)


def _blaze(x: float, y: float, z: float, size: float) -> Mesh:
    tongues = ((0, 1, 0), (-0.36, 0.62, 0.3), (0.38, 0.72, 0.6))
    return join(
        [picture("flame", size * h * 0.7, size * h).placed((x + dx * size, y - 1, z + dz)) for dx, h, dz in tongues]
    )


def _skyline(z: float, span: tuple[float, float], tallest: float, colour: str, fires: int, rng: random.Random) -> Mesh:
    """It dips before the sun, and dwindles to either end. Every so many towers, one burns."""
    pieces, x, count = [], span[0], 0
    while x < span[1]:
        width, ends = rng.uniform(6, 11), min(x - span[0], span[1] - x) / 70
        height = tallest * rng.uniform(0.5, 1) * min(0.55 + abs(x + 16) / 90, 1.1) * min(0.35 + ends, 1)
        for w, h in ((1, 1), (0.62, 1.1), (0.07, 1.32))[: rng.randint(1, 3)]:
            pieces.append(_tower(w * width, height * h, colour).placed((x, 0, z)))
        for _ in range(rng.randint(2, 7) if height > 22 else 0):
            window = (x + rng.randint(-2, 2) * width / 6, height - 2.2 * rng.randint(1, 6), z + 1)
            pieces.insert(0, plate(0.9, 1.1, FIRE).placed(window))
        count += 1
        if fires and count % fires == 0 and abs(x + 30) > 42:
            pieces += [_blaze(x, height, z - 2.5, 13), _smoke(x, height + 6, z - 14, rng.uniform(7, 10), rng)]
        x += width * rng.uniform(0.85, 1.2)
    return _bent(join(pieces))


def _hospital() -> Mesh:
    """St. Inkwell's, whose cross is still lit."""
    cross = [plate(w, h, "#7dfbe4").placed((0, 47 - h / 2, 1)) for w, h in ((7.5, 2.5), (2.5, 7.5))]
    wings = [_tower(w, h, "#1d4658") for w, h in ((26, 28), (15, 41), (1, 45))]
    wards = [
        plate(1.2, 1.3, FIRE).placed((x, y, 1)) for x in (-5, -1.7, 1.7, 5) for y in (27, 31, 35) if (x * y) % 4 < 3
    ]
    return _bent(join([*cross, *wards, *wings, _blaze(10, 28, -2, 12)]).placed((38, 0, -176)))


def _refinery(rng: random.Random) -> Mesh:
    pieces = []
    for x, height in ((-62, 44), (-30, 52), (74, 40)):
        pieces += [_misted(_cutout(COOLING_TOWER, height * 0.8, height, "#7c2c6c"), height * 0.7).placed((x, 0, -205))]
    for x, height in ((-95, 40), (2, 48), (12, 38), (40, 54), (104, 36)):
        pieces += [_tower(w, height * h, "#23485c").placed((x, 0, -180)) for w, h in ((2, 1), (3.6, 0.6), (9, 0.32))]
        pieces.append(_blaze(x, height, -182, 9))
    pieces += [_smoke(x, y, -228, size, rng) for x, y, size in ((-36, 58, 10), (50, 66, 7))]
    return _bent(join(pieces)).placed(turn=euler(yaw=92))


def _mesas(z: float, tallest: float, colour: str, rng: random.Random) -> Mesh:
    """All the way round, but lower where the city is."""
    pieces = []
    for turn in np.arange(0, 360, 19):
        height = tallest * rng.uniform(0.35, 1) * (1 if 55 < turn < 235 else 0.4)
        mesa = _misted(_cutout(MESA, rng.uniform(20, 44), height, colour), height * 0.8)
        pieces.append(mesa.placed((0, 0, z - turn % 2 * 4)).placed(turn=euler(yaw=-turn - rng.uniform(-5, 5))))
    return join(pieces)


def _dusk(rng: random.Random) -> Mesh:
    """The moon comes up over Harrow Farm."""
    moon = disc(27, "#e4ffe0", 36)
    seas = [disc(r, "#b4e4cc", 10).placed((x, y, 1)) for x, y, r in ((-9, 8, 6), (8, 2, 8), (-4, -12, 4), (7, 17, 3))]
    stars = [
        plate(size, size, "#d8fff0").placed((rng.uniform(-330, 330), rng.uniform(92, 220), -292), euler(roll=45))
        for size in np.linspace(0.4, 1.1, 90)
    ]
    risen = join([*seas, moon, halo(46, "#9fe8d0", 0.9).placed((0, 0, -3))]).placed((-4, 82, -284))
    hill = _misted(_cutout(MESA, 46, 26, "#47306c"), 20).placed((78, 0, -186))
    farm = _cutout(FARM, 1, 1, "#47306c").placed((80, 23, -186))
    whole = [
        _bent(join([farm, hill, risen, *stars])),
        _clouds(rng, 230, 9, ("#ff8a9c", "#c8559c", "#1f5a78"), "#ffb08a"),
    ]
    return join(whole).placed(turn=euler(yaw=180))


def build() -> Mesh:
    """The nearest parts come first, so that little is drawn only to be covered."""
    rng = random.Random(9)
    whole = join(
        [
            _hospital(),
            _skyline(-184, (-190, 190), 40, "#2a4660", 6, rng),
            _refinery(rng),
            _skyline(-218, (-250, 260), 66, "#a8346e", 9, rng),
            _dusk(rng),
            _mesas(-246, 40, "#b04a7c", rng),
            _clouds(rng, 420, 20, ("#ff8a48", "#e0407c", "#9a2c7c", "#5c2a6c"), "#ffd070").placed(turn=euler(yaw=25)),
            _sun(),
            _dome(),
        ]
    )
    return whole.having(kind=np.where(whole.vertices["kind"] == VEIL, VEIL, SKY)).placed(scale=SCALE)
