"""The farmhouse's four rooms, in the order that they are fought through.

All is laid out from the middle of the front wall. The doors, the shutters and the darkness are in levels/barn.ron.
"""

from art.barn.kit import furniture, graves, plants, props, rooms
from art.barn.kit.farmhouse import BACK_DOOR, DEPTH, HALF, WING
from art.barn.kit.rooms import DECK, LINING, Decor
from art.barn.kit.shapes import picture
from art.barn.palette import STRAW, WHITEWASH, WOOD
from art.modelling.palette import RED
from art.scenery.kit import litter, shapes, signs
from art.scenery.plan import Site

PARLOUR = Decor(("wallpaper", 1.05, "#7fd0c0"), ("boards", 2, furniture.MAHOGANY), ("boards", 3, WOOD))
DINING_ROOM = Decor(("wallpaper", 1.05, "#d890c0"), ("boards", 2, "#6a5890"), ("boards", 3, "#a87868"))
KITCHEN = Decor(("clapboard", 3, "#f0dc98"), ("chequer", 0.9, "#9ce0d8"), ("chequer", 1.4, "#d8d0e8"))
LARDER = Decor(("stones", 2.4, "#b8c0f0"), ("stones", 2.4, "#8078b0"), ("stones", 4.2, "#a890b0"))
# The back wall, and the two walls that divide the wing.
REAR, ARCH, SCULLERY = -2 * DEPTH, -2.0, -9.0


def _walls(floor: Site) -> None:
    for x0, x1, z, front, back, doorway in (
        (-HALF, HALF, 0, None, PARLOUR, HALF),
        (ARCH, HALF, -DEPTH, PARLOUR, DINING_ROOM, 4),
        (-HALF, ARCH, -DEPTH, PARLOUR, KITCHEN, None),
        (SCULLERY, -HALF, -DEPTH, None, KITCHEN, None),
        (WING, SCULLERY, -DEPTH, None, LARDER, BACK_DOOR - WING),
        (ARCH, HALF, REAR, DINING_ROOM, None, None),
        (SCULLERY, ARCH, REAR, KITCHEN, None, None),
        (WING, SCULLERY, REAR, LARDER, None, None),
    ):
        rooms.wall(floor.at(x0, z), x1 - x0, front, back, doorway)
    for x, z, right, left, way in (
        (HALF, 0, None, PARLOUR, None),
        (-HALF, 0, PARLOUR, None, None),
        (HALF, -DEPTH, None, DINING_ROOM, None),
        (ARCH, -DEPTH, DINING_ROOM, KITCHEN, 2),
        (SCULLERY, -DEPTH, KITCHEN, LARDER, 4.5),
        (WING, -DEPTH, LARDER, None, None),
    ):
        rooms.wall(floor.at(x, z, 90), DEPTH, right, left, way)


def _handprints(wall: Site) -> None:
    wall.at(0, 0.02, y=1.1).draw("handprints", shapes.picture("handprints", 0.9, 0.9))


def _parlour(floor: Site) -> None:
    left, right, back = floor.at(LINING - HALF, 0, 90), floor.at(HALF - LINING, 0, -90), floor.at(0, LINING - DEPTH)
    rooms.room(floor.at(0, -DEPTH / 2), 2 * HALF, DEPTH, PARLOUR)
    for name, x, z in (("near", -HALF, -1.2), ("far", -HALF, -4.55), ("right", HALF, -4.2)):
        rooms.window(floor.at(x, z, 90 if x < 0 else -90), f"parlour-window-{name}", "#c878a8")
    furniture.fireplace(left.at(2.88))
    furniture.portrait(left.at(2.88, 0.25, y=1.6), "amos", 5)
    furniture.staircase(floor.at(0.5, -5.55), 3.6, 6.35, 1.3, 4.5)
    floor.at(-3.6, -6.35, -25).door("parlour-cupboard", 1.8)
    furniture.case(back.at(3.55), "clock")
    furniture.case(back.at(4.95), "piano")
    furniture.candlestick(back.at(5.4, 0.25, y=1.4))
    furniture.portrait(back.at(4.7, y=1.65), "wife", -7)
    back.at(2, 0.03, y=2.45).draw("sampler", props.plaque("WIPE YOUR FEET", 1.9, 0.36, STRAW), roll=2)
    _handprints(back.at(0.3, y=0.5))
    furniture.settee(right.at(-1.9))
    furniture.rug(floor.at(-3.3, -2.9, 90), 3.4)
    furniture.rug(floor.at(2.2, -4.3, 10), 3.2)
    furniture.chair(floor.at(-0.9, -5, 30), fallen=True)
    for x in (-3, 3):
        furniture.chandelier(floor.at(x, -3.9), 3)
    rooms.breach(floor.at(-4.3, -1.9, 90), "parlour-ceiling-left")
    rooms.breach(floor.at(3.8, -3.9, -60), "parlour-ceiling-right")
    floor.at(-2.3, -4.9, 35).entrance("parlour-stairs", "above")
    litter.blood(floor.at(2, -6.2), 1.5)


def _dining_room(floor: Site) -> None:
    """The scarecrow's place is laid, and it has sent a cousin."""
    middle, back = floor.at(2, -11.4), floor.at(0, REAR + LINING)
    rooms.room(floor.at(2, -1.5 * DEPTH), HALF - ARCH, DEPTH, DINING_ROOM)
    floor.at(0.7, -8.4, 43).door("dining-room", 3)
    for name, x in (("left", -0.6), ("right", 4.6)):
        rooms.window(floor.at(x, REAR), f"dining-window-{name}", "#e0b050")
        rooms.breach(floor.at(2 + (x - 2) * 0.8, -11.9), f"dining-ceiling-{name}")
    furniture.rug(middle, 4)
    furniture.table(middle, 2.4, 1.1)
    props.pig(middle.at(0, 0, 70, 0.8, 0.5), belly_up=True)
    for side in (-1, 1):
        furniture.candlestick(middle.at(side * 0.62, -0.25, y=0.8))
        furniture.place_setting(middle.at(side * 0.95, 0.1, y=0.8))
        furniture.chair(middle.at(side * 0.8, -0.8, side * -12))
        furniture.portrait(back.at(2 + side * 0.95, y=1.6), "amos" if side < 0 else "wife", side * 4)
    middle.at(0, -0.95, y=0.1).draw("guest", picture("scarecrow", 1.85, 2), roll=4)
    furniture.chandelier(middle.at(0, -0.4), 2.6)
    furniture.case(floor.at(HALF - LINING, -10.2, -90), "dresser")
    furniture.case(floor.at(ARCH + LINING, -11.2, 90), "clock")
    left = floor.at(ARCH + LINING, 0, 90)
    left.at(12.7, 0.02, y=1.6).draw("grace", signs.sprayed("SAY GRACE", 1.9, 0.36, RED), roll=6)
    _handprints(floor.at(0, -DEPTH - LINING, 180))


def _kitchen(floor: Site) -> None:
    far, back = floor.at(SCULLERY + LINING, 0, 90), floor.at(0, REAR + LINING)
    rooms.room(floor.at((ARCH + SCULLERY) / 2, -1.5 * DEPTH), ARCH - SCULLERY, DEPTH, KITCHEN)
    floor.at(-3.4, -11, 25).door("kitchen", 1.8)
    rooms.window(floor.at(-6.6, REAR), "kitchen-window-back", "#68a8e0")
    rooms.window(floor.at(-7.4, -DEPTH, 180), "kitchen-window-side", "#68a8e0")
    furniture.stove(far.at(9.35))
    far.at(9.1, 0.04, y=1.75).draw("tools", picture("tools", 1.4, 0.88))
    far.at(11.5, 0.03, y=2.45).draw("notice", props.plaque("COLD CUTS", 1.5, 0.36, WHITEWASH), roll=-3)
    furniture.case(back.at(-4.2), "dresser")
    for x, z in ((-8.4, -13.4), (-8, -13.5)):
        props.churn(floor.at(x, z))
    _handprints(far.at(13.1))
    furniture.hatch(floor.at(-5.8, -12.2, 40), "kitchen-cellar")
    rooms.breach(floor.at(-7.2, -9.6, 90), "kitchen-ceiling")
    furniture.chandelier(floor.at(-6.6, -12.4), 2.4)
    litter.blood(floor.at(-8, -11.5), 1.8)


def _larder(floor: Site) -> None:
    rooms.room(floor.at((WING + SCULLERY) / 2, -1.5 * DEPTH), SCULLERY - WING, DEPTH, LARDER)
    floor.at(-10.4, -9.9, 140).door("larder", 2.2)
    floor.at(-15.7, -6, 115).door("larder-back-door", 1.4)
    for name, z in (("near", -8.6), ("far", -12.7)):
        rooms.window(floor.at(WING, z, 90), f"larder-window-{name}", "#b0a080")
    for x, z, yaw in ((WING + LINING, -10.65, 90), (-14, REAR + LINING, 0), (-11.9, REAR + LINING, 0)):
        furniture.case(floor.at(x, z, yaw), "preserves")
    rooms.breach(floor.at(-14.2, -12.9, 70), "larder-ceiling-far")
    furniture.case(floor.at(-11.7, -DEPTH - LINING, 180), "preserves")
    for x, z, yaw in ((-12.7, -7.9, 290), (-15.6, -7.6, 50), (-15.4, -13.5, 160), (-10.2, -7.9, 80)):
        furniture.ham(floor.at(x, z, yaw))
    front = floor.at(BACK_DOOR, -DEPTH - LINING - 0.03, 180, 2.45)
    front.draw("notice", props.plaque("CALL AGAIN", 1.6, 0.36, STRAW), roll=3)
    plants.pumpkins(floor.at(-10, -8), 4, 0.5)
    rooms.breach(floor.at(-12.4, -8.6, 200), "larder-ceiling")
    furniture.chandelier(floor.at(-15, -9.4), 2.6)
    graves.candles(floor.at(-15.8, -10.6))
    litter.blood(floor.at(-13.4, -10.4), 2.2)


def indoors(house: Site) -> None:
    floor = house.at(y=DECK)
    for build in (_walls, _parlour, _dining_room, _kitchen, _larder):
        build(floor)
