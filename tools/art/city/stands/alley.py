"""The second stand: a brick alley under pink neon, with the sunset at its end. The eye is at (-7, -35), facing -X."""

from art.city.kit import buildings, furniture, light, litter, signs, tenement
from art.city.kit.shapes import NEON_LIME, NEON_PINK, NEON_TEAL
from art.city.kit.tenement import PANEL
from art.city.plan import Site
from art.modelling.palette import BONE, SODIUM

HALF_WIDTH, ALCOVE = 2.2, 0.5
LEFT, RIGHT = -1, 1
CLARET, BLUE, BROWN = "#c47488", "#92c0d4", "#c48f74"
# The colour and the storeys of each panel, walking in.
PANELS = {
    LEFT: [(BLUE, 3)] * 3 + [(CLARET, 2)] * 3 + [(BROWN, 2)] * 2 + [(BLUE, 1)] * 2,
    RIGHT: [(CLARET, 2)] * 4 + [(BROWN, 3)] * 2 + [(CLARET, 1)] * 4,
}
DOORS = {(LEFT, 3): "alley-left", (RIGHT, 4): "alley-right", (LEFT, 7): "alley-far"}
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
    for side, along, y in ((RIGHT, 3.4, 2.75), (LEFT, 10.2, 2.6), (RIGHT, 23.5, 2.8), (LEFT, 17, 3)):
        furniture.air_conditioner(_wall(mouth, side, along, y))
    for side, along in ((LEFT, 4.8), (RIGHT, 12.3), (RIGHT, 26.4), (LEFT, 31.5)):
        tenement.steel_door(_wall(mouth, side, along))
    for side, along, state in (
        (LEFT, 8.4, "lit"),
        (RIGHT, 19.6, "smashed"),
        (RIGHT, 23.4, "lit"),
        (LEFT, 15.6, "dark"),
        (RIGHT, 34.2, "smashed"),
    ):
        tenement.barred_window(_wall(mouth, side, along, 1.2), state)
    for along, y, yaw in ((9.4, 5.5, 8), (18.5, 4.9, 172), (25.5, 5.6, -10)):
        furniture.washing_line(mouth.at(0, -along, yaw, y), 2 * HALF_WIDTH + 0.1)
    for along, heights in ((6, (5.4, 4.9)), (20, (7.6, 8.4)), (30, (6.6, 6))):
        furniture.overhead_cable(mouth.at(0, -along), 2 * HALF_WIDTH, heights, 1, 0.5)
    mouth.at(1.62, -6.4, y=2.55, scale=0.68).draw("blade", signs.blade("CLUB", NEON_PINK))
    mouth.at(-1.6, -19, y=3.2, scale=0.68).draw("blade", signs.blade("INK", NEON_TEAL))
    mouth.at(1.25, -12.3, y=2.55).draw("back door", signs.neon_board("BACK DOOR", 1.9, 0.46, NEON_LIME))


def _marks(mouth: Site) -> None:
    furniture.poster(_wall(mouth, RIGHT, 4.9, 0.6), "mural", 3.4, 1.9)
    furniture.poster(_wall(mouth, LEFT, 33.9, 0.7), "grin", 2.9, 1.9)
    for side, along, y, name, tilt in (
        (LEFT, 1.5, 1.3, "missing", 4),
        (LEFT, 2.25, 1.15, "notice", -5),
        (LEFT, 3.05, 1.45, "missing", -3),
        (RIGHT, 1.2, 1.2, "notice", 3),
        (RIGHT, 14, 1.3, "missing", 3),
        (LEFT, 21.8, 1.2, "notice", -4),
        (RIGHT, 28, 1.3, "missing", 5),
    ):
        furniture.poster(_wall(mouth, side, along, y), name, 0.6, 0.84, tilt)
    for side, along in ((RIGHT, 2.3), (LEFT, 10.2), (RIGHT, 24.8)):
        furniture.poster(_wall(mouth, side, along, 0.8), "handprints", 0.9, 0.9)
    for side, along, y, words, colour in (
        (LEFT, 1.95, 2.45, "NO WAY OUT", NEON_LIME),
        (RIGHT, 8.9, 2, "HUNGRY", NEON_TEAL),
        (LEFT, 19.6, 1.9, "BITE ME", BONE),
        (RIGHT, 30.2, 1.9, "KEEP GOING", SODIUM),
    ):
        furniture.graffiti(_wall(mouth, side, along, y), words, 2.7, 0.42, colour)


def _litter(mouth: Site) -> None:
    for x, along, size, shine in (
        (0.9, 4.4, 1.9, NEON_PINK),
        (-0.7, 9.6, 2, SODIUM),
        (0.3, 18, 2.2, NEON_TEAL),
        (-0.5, 28, 2.2, SODIUM),
    ):
        litter.puddle(mouth.at(x, -along), size, shine)
    for x, along, size in ((-0.5, 6.2, 1.5), (-1.2, 12.4, 1.7), (1, 16, 1.6), (-0.8, 25.5, 1.8), (0.6, 32, 1.4)):
        litter.blood(mouth.at(x, -along), size)
    for x, along in ((-0.9, 3.4), (0.5, 22)):
        litter.manhole(mouth.at(x, -along))
    for side, along in ((LEFT, 2.9), (RIGHT, 5.9), (LEFT, 8), (RIGHT, 22.5), (LEFT, 33.5)):
        litter.bin_bags(_wall(mouth, side, along).at(0, 0.36))
    litter.papers(mouth.at(0, -18), 4, 34, 46)
    for x, along in ((1.7, 3), (-1.7, 15.5), (1.7, 27)):
        litter.rubble(mouth.at(x, -along), 0.25, 5)


def alley(world: Site) -> None:
    mouth = world.at(-8.4, -35, 90)  # turned so that the alley runs down its -Z
    for part in (_walls, _fittings, _marks, _litter):
        part(mouth)
