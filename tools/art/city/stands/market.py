"""The other side of the fork: a night market under paper lanterns. The eye is at its frame's origin, facing -Z."""

from art.city.kit import buildings, furniture, kerbside, stalls, tenement
from art.city.kit.buildings import OCHRE, PLOT, SLATE, Shop
from art.city.kit.tenement import PANEL
from art.modelling.palette import BONE, SODIUM
from art.scenery.kit import entrances, light, litter, markings, signs
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL
from art.scenery.plan import Site

HALF_WIDTH, BEHIND, END, FRONTAGE = 6.2, 8.0, 22.0, 3.75
LEFT, RIGHT = -1, 1
PLUM, JADE = "#9a74b0", "#6fa89c"
# The colour and the storeys of each panel, walking in. The left stops short, at the way out to the avenue.
PANELS = {LEFT: [(PLUM, 2)] * 3 + [(JADE, 2)] * 3, RIGHT: [(JADE, 2)] * 5 + [(PLUM, 1)] * 3}
DOORS = {(RIGHT, 4): ("market-right", 6.0), (RIGHT, 6): ("market-far", 7.0)}
TEA_HOUSE = Shop("TEA HOUSE", SLATE, NEON_LIME, "#22203c", "lit", "#ffb64e", neon=True, failing="U")
KARAOKE = Shop("KARAOKE", OCHRE, NEON_PINK, "#2a1f42", "lit", "#e890ff", neon=True, failing="OK")


def _wall(eye: Site, side: int, ahead: float, y: float = 0) -> Site:
    return eye.at(side * HALF_WIDTH, -ahead, -side * 90, y)


def _walls(eye: Site) -> None:
    for side, row in PANELS.items():
        for i, (colour, storeys) in enumerate(row):
            site = _wall(eye, side, (i + 0.5) * FRONTAGE - BEHIND).at(scale=FRONTAGE / PANEL)
            tenement.panel(site, colour, storeys, DOORS.get((side, i)))
    for x, shop in ((-4, TEA_HOUSE), (3.2, KARAOKE)):
        buildings.building(eye.at(x, -END), shop, 1)
    stalls.noodle_bowl(eye.at(3.2, -END + 0.9, -6, 4.2, 0.92))
    buildings.blank_block(eye.at(2.6, BEHIND, 180), PLOT + 0.2, 1.4, 7)
    buildings.fire_escape(_wall(eye, LEFT, 11), 2)
    for side, ahead, word, colour in ((LEFT, 13.6, "EELS", NEON_TEAL), (RIGHT, 11.2, "HOT", SODIUM)):
        signs.blade(eye.at(side * 5.4, -ahead, y=4, scale=0.8), word, colour, side, word[1])


def _way_in(eye: Site) -> None:
    """The side of the petrol station's lot that the rail follows to get here, with the club's front door."""
    for i in range(5):
        site = eye.at(-1.5, BEHIND + (i + 0.5) * 3.28, 270, scale=3.28 / PANEL)
        if i == 3:
            tenement.passage(site, PLUM, 1, 1.63)
            signs.hang(site.at(0, 0.08, y=2.4), signs.neon_board("LAST DANCE", 2.5, 0.56, NEON_PINK, "DAN"))
        else:
            tenement.panel(site, PLUM, 1 + (i < 2))
    markings.poster(eye.at(-1.5, BEHIND + 4, 270, 0.9), "mural", 2.8, 1.5)
    markings.poster(eye.at(-1.5, BEHIND + 8, 270, 1.2), "missing", 0.6, 0.84, 4)
    light.wall_lamp(eye.at(-1.5, BEHIND + 6.5, 270))
    arch = eye.at(-3.85, BEHIND + 0.1)
    signs.hang(arch.at(y=3.5), signs.neon_board("NIGHT MARKET", 4.6, 0.9, NEON_PINK, "MARK"))
    for ahead in (0.3, -2.5):
        stalls.lanterns(arch.at(0, ahead, y=3.5), 4.7, 4)
    arch.pool(3.4)


def _stalls(eye: Site) -> None:
    for x, z, yaw, name, offer, colour, wares in (
        (4.9, 0.4, -62, "DONUTS", "HOLES|EXTRA", "#a890ff", "baskets"),
        (-4.75, -6.6, 52, "NOODLES", "ALL YOU|CAN EAT", "#ff9a3c", "baskets"),
        (-4.7, -10.4, 50, "FISH", "STILL|MOVING", "#38c8d8", "fish"),
        (4.75, -6.4, -52, "MELONS", "RIPE AS|HEADS", "#8fd04a", "fruit"),
        (4.7, -12.5, -46, "BUNS", "FINGER|FOOD", "#ff7ad0", "baskets"),
        (4.5, -19.8, -30, "SQUID", "EXTRA|ARMS", "#a890ff", "fish"),
        (-0.4, -21.1, 0, "OFFAL", "BRING|YOUR OWN", "#ffd040", "fruit"),
    ):
        stalls.stall(eye.at(x, z, yaw), name, offer, colour, wares)
    for ahead, y, yaw in ((0.5, 4.4, -7), (6.8, 4.9, 9), (9.5, 5.9, -8), (18, 4.9, -5)):
        stalls.lanterns(eye.at(0, -ahead, yaw, y), 2 * HALF_WIDTH + 0.4, 9)
    furniture.crate(eye.at(-3, -7.9, 25, scale=0.75), BONE)
    furniture.overhead_cable(eye.at(0, -9.5), 2 * HALF_WIDTH, (4.3, 4.3), 0, 0.25)
    kerbside.dustbin(_wall(eye, RIGHT, 14.6), 1)


def _entrances(eye: Site) -> None:
    eye.at(-5.2, -13.3, 90).door("market-left", 3.4)
    eye.at(-9.2, -16.4, 90).door("market-lane", 6)
    entrances.manhole(entrances.facing(eye, -1.2, -6.4), "market-drain", -1)
    entrances.pit(entrances.facing(eye, 1.3, -7.4), "market-pit")
    entrances.display(eye.at(-3.7, -END), "market-tea-house")
    entrances.display(eye.at(2, -END), "market-karaoke")
    entrances.window(_wall(eye, LEFT, 3.6), "market-window", "#ffb64e")


def _litter(eye: Site) -> None:
    litter.scrawl(eye.at(0.3, -4.6, 3), "EAT IN", 1.9, NEON_PINK)
    for x, z, size, shine in ((2.2, -5.4, 1.7, NEON_PINK), (-0.8, -9.6, 2.4, SODIUM), (1.2, -15, 2.6, NEON_TEAL)):
        litter.puddle(eye.at(x, z), size, shine)
    for x, z, size in ((-2.2, -8.4, 1.5), (1.8, -11, 2), (-1.6, -16.5, 2.2), (-3.4, 4, 1.8)):
        litter.blood(eye.at(x, z), size)
    markings.poster(_wall(eye, RIGHT, 3, 0.9), "grin", 2.7, 1.8)
    markings.graffiti(_wall(eye, RIGHT, -4.2, 1.7), "YOU ARE WHAT THEY EAT", 5, 0.45, NEON_LIME)
    markings.poster(_wall(eye, LEFT, 1.5, 1.2), "notice", 0.7, 1, -4)
    markings.tag(_wall(eye, LEFT, -1, 1.1), 2, NEON_PINK)
    litter.papers(eye.at(0, -9), 9, 22, 44)
    litter.corpse(eye.at(2, -20, 70))
    for x, z, y in ((-4.2, -9.9, 3.2), (4.5, -12.5, 3.2), (2, -20, 1)):
        eye.at(x, z, y=y).perch()


def market(world: Site) -> None:
    eye = world.at(-42.5, -63)
    for part in (_walls, _way_in, _stalls, _entrances, _litter):
        part(eye)
