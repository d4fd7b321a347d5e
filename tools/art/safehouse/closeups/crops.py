"""Plants in the ground, which is at the origin. Ripe ones are about 85 dp tall, and stand 55 apart."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, solid
from art.hud.palette import GOWN, INK, Tone
from art.hud.shapes import blob, moved, oval, rect, ribbon, tube, union
from art.safehouse.closeups import produce
from art.safehouse.closeups.palette import HEDGE, LEAF, LILAC, SOIL, STRAW, TIMBER
from art.safehouse.closeups.props import leaf, scalloped, strokes


def mound(width: float) -> Art:
    heap = blob(f"{-width},3! {-width * 0.55},-2.4 0,-3 {width * 0.55},-2.4 {width},3! 0,5")
    return fill(moved(heap, 0, -1.4), INK) + fill(heap, SOIL.base)


def stem(path: str, width: float = 3) -> Art:
    return inked(tube(path, width, width * 0.6), LEAF.shade, 1.4)


def leaves(size: float, tone: Tone, *places: tuple[float, float, float]) -> Art:
    return stack(leaf(size, size * 0.62, tone).at(x, y, 1, angle) for x, y, angle in places)


def above_ground(art: Art) -> Art:
    return art.clipped(rect(-60, -100, 120, 100))


def sprout() -> Art:
    return stem("0,0 -1,-7 0,-14") + leaves(17, LEAF, (0, -13, -62), (0, -13, 48)) + mound(11)


def leafy() -> Art:
    back = leaves(24, HEDGE, (0, -18, -44), (0, -20, 44))
    front = leaves(23, LEAF, (0, -7, -72), (0, -8, 70), (0, -28, -4))
    return back + stem("0,0 -1,-14 0,-30", 4) + front + mound(14)


def carrot() -> Art:
    def plant(size: float) -> Art:
        fan = ((-24, 35, HEDGE), (24, 35, HEDGE), (0, 42, LEAF))
        top = stack(produce.frond(length, tone).at(0, 1, 1, angle) for angle, length, tone in fan)
        return (top + produce.carrot_root()).at(0, 0, size)

    return above_ground(
        plant(0.72).at(-15, -17, 1, -6) + plant(0.72).at(16, -15, 1, 6) + plant(1.25).at(0, -32)
    ) + mound(22)


def beans() -> Art:
    canes = stack(inked(tube(path, 2.6), TIMBER.base, 1.4) for path in ("-15,0 4,-84", "15,0 -4,-84"))
    vine = stem("0,0 -10,-14 9,-28 -8,-44 6,-58 -2,-70", 2.6)
    back = leaves(19, HEDGE, (-8, -12, -70), (8, -20, 70), (3, -58, 58))
    front = leaves(17, LEAF, (-1, -66, -52), (0, -68, 44))
    pods = stack(produce.pod().at(x, y, 0.92, a) for x, y, a in ((-11, -60, 14), (12, -52, -14), (-3, -38, 4)))
    return canes + vine + back + front + pods + mound(20)


def chilli() -> Art:
    stems = stem("0,-20 -10,-36 -14,-50") + stem("0,-26 10,-42 14,-54") + stem("0,0 1,-30 0,-64", 4.4)
    back = leaves(22, HEDGE, (-8, -52, -44), (8, -54, 42), (-4, -34, -72), (4, -36, 76))
    front = leaves(21, LEAF, (0, -62, 4), (0, -10, -64), (0, -12, 60))
    fruit = produce.pepper(STRAW).at(1, -60, 0.66, -6, True)
    fruit += produce.pepper().at(-15, -48, 0.8, -4) + produce.pepper().at(15, -46, 0.8, 2, True)
    return back + stems + front + fruit + mound(15)


def pumpkin() -> Art:
    def lobed(tone: Tone) -> Art:
        veins = strokes(1.3, "0,9 0,0 0,-9", "0,7 -4,2 -9,-2", "0,7 4,2 9,-2")
        return solid(scalloped(oval(0, 0, 7.6), 5.4), tone, 2.4, 1.6) + veins

    vine = stem("2,-36 -4,-48 -12,-56") + stem("2,-36 8,-50 6,-68") + stem("8,-48 19,-48 24,-55 20,-58 18,-54", 2)
    foliage = lobed(HEDGE).at(-13, -54, 1, -30) + lobed(LEAF).at(7, -69, 0.95, 14)
    return mound(25) + vine + foliage + produce.pumpkin().at(0, -18, 1.12)


def kale() -> Art:
    dark = Tone(GOWN.shade, HEDGE.shade)
    fan = ((-18, 1.4, -16, dark), (18, 1.4, -16, dark), (0, 1.5, -20, GOWN), (-27, 1, -8, GOWN), (27, 1, -8, GOWN))
    head = stack(produce.kale_leaf(tone).at(0, y, size, angle) for angle, size, y, tone in fan)
    return inked(tube("0,0 0,-20", 7, 6), GOWN.base, 1.6) + head + mound(15)


def garlic() -> Art:
    blades = (
        ("0,-30 -8,-54 -18,-64 -25,-58", HEDGE),
        ("0,-30 8,-52 18,-60 25,-52", HEDGE),
        ("0,-30 -4,-58 -12,-80", LEAF),
        ("0,-28 -10,-42 -22,-42", LEAF),
        ("0,-28 10,-40 22,-38", LEAF),
    )
    flower = solid(scalloped(oval(7, -75, 6), 2.6), LILAC, 2.4, 1.5)
    flower += fill(union(oval(4, -77, 1.2), oval(9, -78, 1.2), oval(7, -73, 1.2)), LILAC.shade)
    green = stack(solid(ribbon(path, 4, 6, 4.6, 0.2), tone, 1.4, 1.5) for path, tone in blades)
    return stem("0,-30 3,-52 7,-72") + flower + green + above_ground(produce.garlic().at(0, -15)) + mound(19)


CROPS = (sprout, leafy, carrot, beans, chilli, pumpkin, kale, garlic)
