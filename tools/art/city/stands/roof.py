"""The Surgeon's theatre: the helipad, under the moon. The eye is at its frame's origin, facing -Z."""

from art.city.ground import ROOF
from art.city.kit import buildings, clinic, hospital, rooftop, stairs, wards
from art.city.kit.wards import ICE
from art.city.stands.stairway import WIDTH
from art.modelling.mesh import box
from art.modelling.palette import BONE, INK, RED, SODIUM, shade
from art.scenery.cells import CELLS
from art.scenery.kit import light, litter, markings, obstacles, signs
from art.scenery.kit.shapes import NEON_ICE, NEON_LIME, NEON_PINK
from art.scenery.plan import Site

WEST, EAST, FAR, NEAR, HEIGHT = ROOF
SIZE, BEHIND = EAST - WEST, 3.4


def _deck(eye: Site) -> None:
    middle = eye.at(0, BEHIND - SIZE / 2)
    middle.floor(SIZE, SIZE)
    middle.at(y=-HEIGHT).draw("wing", box(SIZE, HEIGHT - 0.03, SIZE, shade(ICE, 0.15), CELLS["plinth"], ink=0))
    for yaw in (0, 90, 180):
        stairs.railing(middle.at(yaw=yaw).at(SIZE / 2, SIZE / 2), SIZE, BONE)
    for side, state in ((-1, "boarded"), (1, "lit")):
        stairs.railing(eye.at(side * WIDTH / 2, BEHIND, -side * 90), (SIZE - WIDTH) / 2, BONE)
        for x, look in ((3.9, state), (6.3, "smashed")):
            eye.at(side * x, BEHIND + 0.05, y=-buildings.STOREY).draw("ward", wards.window(ICE, look))
    rooftop.helipad(eye.at(0, -10.4), 5.2)
    eye.at(-3.6, -11.4).pool(4.6)


def _huts(eye: Site) -> None:
    wards.hut(eye.at(5.6, -20.4, 270), 5.4, 4.6, (2.9, 4), ("roof-theatre", 5.0))
    face = eye.at(7.8, -17.7)
    signs.hang(face.at(0, 0.05, y=3.1), signs.neon_board("THEATRE", 4.1, 1, NEON_LIME, "EAT"))
    signs.hang(face.at(0, 0.05, y=2.2), signs.board("IN USE", 2, 0.7, RED, BONE, True))
    markings.poster(face.at(-1.2, y=0.8), "handprints", 1.3, 1.3)
    clinic.hoarding(eye.at(8.6, -21, -14, 4.9, 0.86), 0.8)
    wards.hut(eye.at(-8.4, -13.6, 90), 3.6, 3.1, (2.16, 2.6), ("roof-left", 5.0))
    markings.graffiti(eye.at(-9.8, -11.8, y=1.5), "NEXT!", 2.2, 0.7, NEON_PINK)
    clinic.theatre_lamp(eye.at(-9, -13.4, y=3.4), 3.4)
    wards.hut(eye.at(9.4, -11.4, 270), 3.6, 3.1, (2.16, 2.6), ("roof-right", 5.6))
    eye.at(10.9, -9.58, y=1.3).draw("notice", signs.board("THIS WON'T|HURT A BIT", 2.5, 1.2, BONE, INK), roll=-4)


def _backdrop(eye: Site) -> None:
    buildings.water_tower(eye.at(-10, -22.6, scale=1.75))
    eye.at(-10, -22.6).wall(4.2, 3.5, 0.5)
    wreck = eye.at(0.4, -24.2, -8)
    rooftop.helicopter(wreck)
    light.fire(wreck.at(1.9, 0.6, y=0.2), 3.2)
    light.flame(wreck.at(-0.9, 1.2), 1.7)
    light.smoke(wreck.at(1.9, -0.8, y=2), -2)
    wreck.at(0.8, 2).pool(5.5)
    rooftop.windsock(eye.at(-6.4, -25))
    for x, z, width, height, colour in (
        (-44, -52, 13, 27, "#6a5a94"),
        (-27, -70, 12, 20, "#5a6aa0"),
        (-46, -84, 14, 33, "#6a5a94"),
        (13, -84, 11, 17, "#5a6aa0"),
        (36, -58, 14, 30, "#7f84bc"),
    ):
        rooftop.tower(eye.at(x, z, y=-HEIGHT), width, height, colour)
    signs.hang(eye.at(36, -50.5, y=17, scale=1.5), hospital.cross())


def _patients(eye: Site) -> None:
    """They wait just outside the fan that the Surgeon roams."""
    for x, z, yaw, occupied in (
        (-4.7, -6.6, 30, False),
        (-6.6, -10, 24, True),
        (4.8, -6.7, -32, False),
        (6.5, -9, -24, True),
    ):
        clinic.trolley(eye.at(x, z, yaw), occupied)
        clinic.drip(eye.at(x * 1.04, z - 1.3, 90 + x * 15))
    rooftop.chiller(eye.at(-6, -18.6, 12))
    obstacles.fallen_cone(eye.at(-3.4, -4.6, 60))
    for x, z, size in ((0.8, -8, 2.2), (-2.4, -12, 2.6), (3, -15, 2.2), (4, -19.6, 2.6), (-3, -6.2, 1.3), (0, 1, 1.5)):
        litter.blood(eye.at(x, z), size)
    litter.puddle(eye.at(2.6, -6.2), 1.6, SODIUM)
    litter.puddle(eye.at(-4.4, -14), 2.6, NEON_ICE)
    litter.papers(eye.at(0, -11), 16, 20, 36)
    for x, z, y in ((-8.6, -12, 4), (-6.6, -10, 2), (6.5, -9, 2), (-6, -18.6, 2), (9.6, -10, 4)):
        eye.at(x, z, y=y).perch()


def roof(world: Site) -> None:
    eye = world.at((WEST + EAST) / 2, NEAR - BEHIND, y=HEIGHT)
    for part in (_deck, _huts, _backdrop, _patients):
        part(eye)
