"""Two stands in a brick alley under pink neon, with the sunset at its end. They face -X, from x = -7 and x = -14."""

from art.city.kit import buildings, furniture, kerbside, tenement
from art.city.kit.tenement import PANEL
from art.modelling.palette import BONE, SODIUM
from art.scenery.kit import entrances, glazing, light, litter, markings, signs
from art.scenery.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL
from art.scenery.plan import Site

HALF_WIDTH, ALCOVE = 2.2, 0.5
LEFT, RIGHT = -1, 1
CLARET, BLUE, BROWN = "#c47488", "#92c0d4", "#c48f74"
# The colour and the storeys of each panel, walking in.
PANELS = {
    LEFT: [(BLUE, 3)] * 3 + [(CLARET, 2)] * 3 + [(BROWN, 2)] * 2 + [(BLUE, 1)] * 2,
    RIGHT: [(CLARET, 2)] * 4 + [(BROWN, 3)] * 2 + [(CLARET, 1)] * 4,
}
DOORS = {(LEFT, 3): "alley-left", (RIGHT, 4): "alley-right", (LEFT, 7): "alley-far"}
CLUB = (RIGHT, 5)
# Dumpsters stand in alcoves, to leave the rail its width.
DUMPSTERS = {(RIGHT, 2): "#58b08a", (LEFT, 5): "#d98f4a", (RIGHT, 8): "#6f8fd0"}


def _wall(mouth: Site, side: int, along: float, y: float = 0) -> Site:
    """A place on a wall, `along` metres from the mouth."""
    setback = ALCOVE * ((side, int(along // PANEL)) in DUMPSTERS)
    return mouth.at(side * (HALF_WIDTH + setback), -along, -side * 90, y)


def _walls(mouth: Site) -> None:
    for side, row in PANELS.items():
        for i, (colour, storeys) in enumerate(row):
            site, door = _wall(mouth, side, (i + 0.5) * PANEL), DOORS.get((side, i))
            if (side, i) == CLUB:
                tenement.passage(site, colour, storeys, 2.1)
                site.at(0, -2.6).door("club-door", 3.2)
                signs.hang(site.at(0, 0.08, y=2.3), signs.neon_board("LAST DANCE", 2.5, 0.56, NEON_PINK, "DAN"))
            else:
                tenement.panel(site, colour, storeys, (door, buildings.LURK + HALF_WIDTH) if door else None)
            if (side, i) in DUMPSTERS:
                furniture.dumpster(site.at(side * -0.78), DUMPSTERS[side, i])
                litter.bin_bags(site.at(side * 1, 0.4))


def _fittings(mouth: Site) -> None:
    for side, along, storeys in ((LEFT, 8.6, 3), (RIGHT, 17.8, 3), (LEFT, 23.4, 2)):
        buildings.fire_escape(_wall(mouth, side, along, -0.4), storeys)
    for side, along in ((LEFT, 7), (RIGHT, 13.4), (LEFT, 22.4), (RIGHT, 33)):
        light.wall_lamp(_wall(mouth, side, along))
    for side, along in ((LEFT, 3.75), (RIGHT, 6.9), (LEFT, 14.5), (RIGHT, 21.6), (LEFT, 29)):
        furniture.drainpipe(_wall(mouth, side, along))
    for side, along, y in ((RIGHT, 5.2, 2.9), (LEFT, 10.2, 3), (RIGHT, 23.5, 2.8), (LEFT, 17, 3)):
        furniture.air_conditioner(_wall(mouth, side, along, y))
    for side, along in ((LEFT, 4.8), (RIGHT, 12.3), (RIGHT, 26.4), (LEFT, 31.5)):
        tenement.steel_door(_wall(mouth, side, along))
    for side, along, state in (
        (LEFT, 8.2, "dark"),
        (RIGHT, 23.4, "lit"),
        (RIGHT, 34.4, "lit"),
    ):
        glazing.barred(_wall(mouth, side, along, 1.2), state)
    for along, y, yaw in ((9.4, 5.5, 8), (18.5, 4.9, 172), (25.5, 5.6, -10)):
        furniture.washing_line(mouth.at(0, -along, yaw, y), 2 * HALF_WIDTH + 0.1)
    for along, heights in ((6, (5.4, 4.9)), (20, (7.6, 8.4)), (30, (6.6, 6))):
        furniture.overhead_cable(mouth.at(0, -along), 2 * HALF_WIDTH, heights, 1, 0.5)
    signs.blade(mouth.at(1.55, -6.4, y=2.55, scale=0.68), "CLUB", NEON_PINK, RIGHT, failing="L")
    signs.blade(mouth.at(-1.55, -19, y=3.2, scale=0.68), "INK", NEON_TEAL, LEFT)
    signs.hang(mouth.at(1.25, -12.3, y=2.55), signs.neon_board("BACK DOOR", 1.9, 0.46, NEON_LIME, "DOOR"))
    for side, along, spills in ((LEFT, 3.1, 1), (RIGHT, 5.5, -1), (RIGHT, 13.8, 1), (RIGHT, 25.1, 1), (LEFT, 33.6, -1)):
        kerbside.dustbin(_wall(mouth, side, along), spills)
    kerbside.hydrant(_wall(mouth, LEFT, 14.05).at(0, 0.28))


def _entrances(mouth: Site) -> None:
    entrances.window(_wall(mouth, RIGHT, 3.3), "alley-window", "#c8f078")
    entrances.manhole(mouth.at(-0.55, -4.4, 5), "alley-manhole")
    entrances.window(_wall(mouth, LEFT, 10.25), "back-doors-window", "#ffb64e")
    entrances.pit(mouth.at(0.65, -11.3, -6), "back-doors-pit")
    entrances.window(_wall(mouth, LEFT, 16.2), "back-doors-casement", "#7dfbe4")
    mouth.at(-1.35, -8.2, 20).entrance("alley-escape", "above")
    mouth.at(1.35, -17.2, -20).entrance("back-doors-escape", "above")


def _crows(mouth: Site) -> None:
    for x, along, y in ((-1.3, 7.6, 1), (1.3, 14.4, 1), (1.85, 10.1, 2.2)):
        mouth.at(x, -along, y=y).perch()
    mouth.at(0, -9.4, y=5.5).perch()
    furniture.roost(mouth.at(0, -13, y=4.2), 2 * HALF_WIDTH, 0.35, (0, 0.65))


def _marks(mouth: Site) -> None:
    markings.poster(_wall(mouth, RIGHT, 5.7, 1.05), "mural", 2.6, 1.45)
    markings.poster(_wall(mouth, LEFT, 34.1, 0.95), "grin", 2.6, 1.7)
    for side, along, y, name, tilt in (
        (LEFT, 1.5, 1.25, "missing", 4),
        (LEFT, 2.25, 1.15, "notice", -5),
        (LEFT, 3.05, 1.25, "missing", -3),
        (RIGHT, 1, 1.2, "notice", 3),
        (RIGHT, 14, 1.3, "missing", 3),
        (LEFT, 21.8, 1.2, "notice", -4),
        (RIGHT, 28, 1.3, "missing", 5),
    ):
        markings.poster(_wall(mouth, side, along, y), name, 0.6, 0.84, tilt)
    for side, along in ((RIGHT, 1.95), (LEFT, 6.2), (RIGHT, 24.6)):
        markings.poster(_wall(mouth, side, along, 0.8), "handprints", 0.9, 0.9)
    for side, along, y, words, colour in (
        (LEFT, 2.45, 2.3, "NO WAY OUT", NEON_LIME),
        (RIGHT, 9.55, 2.15, "HUNGRY", NEON_TEAL),
        (LEFT, 19.6, 1.9, "BITE ME", BONE),
        (RIGHT, 30.2, 1.9, "KEEP GOING", SODIUM),
    ):
        markings.graffiti(_wall(mouth, side, along, y), words, 2.05, 0.36, colour)
    for side, along, y, width in (
        (RIGHT, 5.2, 3, 1.1),
        (RIGHT, 1.6, 3.9, 1.8),
        (LEFT, 6, 3.9, 1.6),
        (RIGHT, 9.4, 3.9, 2),
        (LEFT, 17, 3.1, 1.2),
        (RIGHT, 21, 3.9, 1.6),
        (LEFT, 28.4, 3.9, 1.8),
        (RIGHT, 27.4, 3.9, 1.6),
        (LEFT, 30.2, 3.9, 1.4),
    ):
        markings.damp(_wall(mouth, side, along, y), width, 1.7)
    for side, along, y, colour in (
        (LEFT, 1.7, 0.5, NEON_PINK),
        (LEFT, 8.2, 0.42, NEON_TEAL),
        (RIGHT, 29.4, 0.6, NEON_LIME),
        (LEFT, 23.2, 1.1, NEON_PINK),
        (RIGHT, 22.6, 0.5, BONE),
        (LEFT, 29.9, 1, SODIUM),
    ):
        markings.tag(_wall(mouth, side, along, y), 1.3, colour)


def _litter(mouth: Site) -> None:
    for x, along, size, shine in (
        (0.7, 6.9, 1.7, NEON_PINK),
        (-0.7, 10.4, 1.7, SODIUM),
        (0.3, 18, 2.2, NEON_TEAL),
        (-0.5, 28, 2.2, SODIUM),
    ):
        litter.puddle(mouth.at(x, -along), size, shine)
    for x, along, size in (
        (1.1, 3.4, 1.3),
        (-0.5, 7.6, 1.5),
        (-1.2, 12.9, 1.5),
        (1, 16, 1.6),
        (-0.8, 25.5, 1.8),
        (0.6, 32, 1.4),
    ):
        litter.blood(mouth.at(x, -along), size)
    litter.manhole(mouth.at(0.5, -22))
    for side, along in ((LEFT, 1.5), (LEFT, 8), (RIGHT, 22.5), (LEFT, 34.8)):
        litter.bin_bags(_wall(mouth, side, along).at(0, 0.28))
    litter.papers(mouth.at(0, -18), 4, 34, 46)
    for x, along in ((1.7, 4.8), (-1.7, 15.5), (1.7, 27)):
        litter.rubble(mouth.at(x, -along), 0.25, 5)


def alley(world: Site) -> None:
    mouth = world.at(-8.4, -35, 90)  # turned so that the alley runs down its -Z
    for part in (_walls, _fittings, _entrances, _marks, _litter, _crows):
        part(mouth)
