"""The shapes of things that grow. Each stands on the point that it is given."""

import random

from art.hud.drawing import Shape
from art.hud.shapes import moved, oval, polar, poly, ribbon, tube, union


def tuft(x: float, y: float, height: float, seed: int, blades: int = 5) -> Shape:
    rng = random.Random(seed)

    def blade(lean: float) -> Shape:
        tall, root = height * rng.uniform(0.7, 1.1) * (1 - abs(lean) * 0.35), x + lean * height * 0.16
        path = [(root, y), (root + lean * tall * 0.16, y - tall * 0.6), (root + lean * tall * 0.55, y - tall)]
        return ribbon(path, 1.2 + height * 0.075, 0.8 + height * 0.06, 0.05)

    return union(*(blade(2 * i / (blades - 1) - 1 + rng.uniform(-0.2, 0.2)) for i in range(blades)))


def fir(x: float, y: float, height: float, seed: int) -> Shape:
    rng, tiers = random.Random(seed), max(4, int(height / 15))

    def side(sign: int) -> list[tuple[float, float]]:
        points = []
        for i in range(1, tiers + 1):
            reach, drop = sign * (2 + height * 0.22 * i / tiers) * rng.uniform(0.85, 1.15), height * 0.88 * i / tiers
            points += [(reach, drop + rng.uniform(-1, 2)), (reach * 0.5, drop - 1.5)]
        return [*points, (sign * height * 0.025, height * 0.86), (sign * height * 0.03, height)]

    return moved(poly([(0, 0), *side(1), *reversed(side(-1))]), x, y - height)


def bush(x: float, y: float, rx: float, ry: float, seed: int) -> Shape:
    """A scalloped mass about its middle."""
    rng, count = random.Random(seed), int(5 + (rx + ry) / 4)
    rim = (polar(1, (i + rng.uniform(-0.25, 0.25)) * 360 / count) for i in range(count))
    lobes = (oval(x + u * rx * 0.82, y + v * ry * 0.78, min(ry * 0.45, 7) * rng.uniform(0.75, 1.2)) for u, v in rim)
    return union(oval(x, y, rx * 0.86, ry * 0.82), *lobes)


def apple_tree(x: float, y: float) -> Shape:
    """Bare."""
    boughs = (
        ("-1,-30 -14,-46 -30,-54 -44,-70", 8),
        ("0,-32 -5,-56 -14,-76 -12,-98", 8),
        ("1,-32 12,-50 16,-72 26,-92", 8),
        ("6,-42 24,-46 38,-56 46,-70", 5),
        ("-24,-51 -28,-68 -32,-86", 4),
        ("-34,-57 -44,-55 -52,-57", 3),
        ("-8,-64 2,-78 5,-100", 4),
        ("15,-64 28,-70 36,-84", 3.6),
        ("-14,-80 -22,-88 -23,-96", 2.6),
        ("34,-53 44,-51 52,-54", 2.6),
        ("20,-82 15,-90 16,-99", 2.4),
    )
    trunk = union(ribbon("0,0 2,-12 -1,-24 0,-36", 17, 10, 10, 12), poly("-14,1 -3,-9 6,-9 15,1"))
    return moved(union(trunk, *(tube(path, width, width * 0.55, 0.8) for path, width in boughs)), x, y)
