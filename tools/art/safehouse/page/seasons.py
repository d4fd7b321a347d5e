"""The orchard tree through the year, and the snow on the roof."""

import random

from art.hud.drawing import Art, Shape, fill, stack
from art.hud.inking import solid
from art.hud.palette import BRAIN, FLAME, PAPER, SKIN, WATER, WHITE, WOOD, YELLOW, Tone
from art.hud.shapes import moved, oval, poly, rect, union, webbed
from art.safehouse.page.colours import LEAF
from art.safehouse.page.layout import CHIMNEY, TREE, VERGE
from art.safehouse.page.pen import PITCH, flat, thing, wire
from art.safehouse.page.plants import apple_tree, bush
from art.safehouse.page.settling import settled

SNOW = Tone(WHITE, WATER.base)
CLUMPS = ((20, -90, 24, 16), (-14, -94, 26, 16), (38, -72, 21, 16), (-36, -76, 21, 15), (2, -74, 25, 15))


def crown(tone: Tone, light: str, size: float = 1) -> Art:
    def clump(shape: Shape) -> Art:
        return solid(shape, tone, 7, 1.8, PITCH) + fill(shape - moved(shape, 1.5, 2.5), light)

    return stack(clump(bush(x, y, rx * size, ry * size, x)) for x, y, rx, ry in CLUMPS)


def scattered(art: Art, count: int, seed: int) -> Art:
    """Some in each clump of the crown."""
    rng = random.Random(seed)
    return stack(
        art.at(x + ((i + 0.5) / count * 2 - 1) * rx * 0.8, y + rng.uniform(-0.55, 0.3) * ry, angle=rng.uniform(-40, 40))
        for x, y, rx, ry in CLUMPS
        for i in range(count)
    )


def drift(left: float, right: float, y: float, icicles: bool) -> Shape:
    rng = random.Random(int(left))
    heaps = (oval(x, y - 1, 8, rng.uniform(2, 4)) for x in range(int(left) + 7, int(right) - 4, 9))
    spikes = (
        poly([(x - 1.8, y), (x + 1.8, y), (x, y + rng.uniform(4, 10))])
        for x in range(int(left) + 4, int(right) - 2, 7)
        if icicles and rng.random() < 0.6
    )
    return union(webbed(union(rect(left, y - 2, right - left, 3), *heaps), 2), *spikes)


def winter() -> Art:
    tree, verge, (x, y) = apple_tree(*TREE), wire(5, VERGE), CHIMNEY
    caps = (moved(tree, 0, -3) - moved(tree, 0, 0.2)).buffer(-0.4).buffer(0.9) & rect(150, -150, 200, 116)
    gable = (moved(verge, 0, -4.5) - moved(verge, 0, 1.5)).buffer(-0.5).buffer(1.2)
    roof = union(
        drift(-372, x - 12, -130, False), drift(x + 23, -262, -130, False), drift(-82, -10, -130, False), gable
    )
    edges = union(drift(-419, -296, -53, True), drift(-48, 67, -53, True), drift(x - 13, x + 24, y + 11, True))
    return settled(thing(union(roof, edges), SNOW, 1.5)) + fill(caps, WHITE)


def in_leaf() -> dict[str, Art]:
    blossom = fill(union(oval(0, 0, 2.6, 1.2), oval(0, 0, 1.2, 2.6)), WHITE) + fill(oval(0, 0, 0.8), FLAME.base)
    apple = flat(oval(0, 0, 2.3), YELLOW) + fill(oval(-0.7, -0.7, 0.7), WHITE)
    leaf = fill(oval(0, 0, 2.6, 1.1, 40), FLAME.shade)
    trees = {
        "spring": crown(BRAIN, PAPER, 0.92) + scattered(blossom, 4, 1),
        "summer": crown(LEAF, SKIN.base) + scattered(apple, 2, 4),
        "autumn": crown(WOOD, YELLOW, 0.92) + scattered(leaf, 4, 3),
    }
    return {name: art.at(*TREE) for name, art in trees.items()}
