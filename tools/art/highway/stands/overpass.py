"""The seventh stand: from the top of the overpass, the whole city comes out of its tunnel and makes for the ramp."""

import numpy as np

from art.city.kit import light, litter, signs
from art.city.kit.shapes import DARK, fan, flat, picture, plate
from art.highway.chassis import BUBBLE, ESTATE, PICKUP
from art.highway.colours import CREAM, DEEP, MAGENTA, MINT, MUSTARD, ORANGE, PINK, TEAL
from art.highway.kit import belongings, cars, desert, lorries, road, signage
from art.highway.kit.shapes import block, outlined
from art.modelling.mesh import euler, join
from art.scenery.plan import Site

HEIGHT, RAMP, BRINK = 5.0, 21.0, -1.0
BELOW, PORTAL, BORE = -6.0, -42.0, 16.0  # the middle of the road below, and its tunnel's face and width


def _deck(eye: Site) -> None:
    """The rail comes up from +X, and leaves towards +Z."""
    road.deck(eye.at(0, 4), 12, 10, HEIGHT)
    road.ramp(eye.at(0, BRINK - RAMP, 180), RAMP, 5.6, HEIGHT)
    road.ramp(eye.at(28, 4, 90), 22, 10, HEIGHT)
    road.ramp(eye.at(0, 32), 23, 10, HEIGHT)
    road.viaduct(eye.at(-6, 4, 90), 4, HEIGHT, 10)
    top = eye.at(y=HEIGHT)
    for side in (-1, 1):
        road.guardrail(top.at(side * 2.7, BRINK + 0.1, -side * 90), 3.3)
        road.guardrail(top.at(side * 4.9, 8.9, -side * 90), 1.2)
    road.guardrail(top.at(-5.9, 9), 10)
    cars.van(top.at(-4.5, 5), ORANGE, "BREAKDOWN|RECOVERY")
    top.at(-4.7, 1, 90).door("overpass-top", 3)
    for name, x, z in (("getaway-high", -1.9, 15), ("getaway-low", 1.9, 25)):
        belongings.pothole(eye.at(x, z, y=HEIGHT * (32 - z) / 23 + 0.02), name, np.degrees(np.arctan(HEIGHT / 23)))


def _tunnel(face: Site) -> None:
    for side, name in ((-1, "overpass-mass-left"), (1, "overpass-mass-right")):
        pier = face.at(side * (BORE / 2 + 5), -0.75)
        pier.draw("portal", block("slab", 10, 5, 1.5, TEAL, 3.4))
        pier.wall(10, 1.5, 8)
        face.at(side * (BORE / 2 + 3.6), -6, -side * 90).door(name, 7.5, 8)
        desert.butte(face.at(side * 29, -4), 26, 18, 9)
    face.at(0, -5.5, y=5).draw("lintel", outlined("slab", BORE + 20, 2.8, 11, TEAL, 3.4))
    face.at(0, -11).draw("dark", plate(BORE + 20, 5, DARK, glow=True))
    face.at(0, -11.5).wall(BORE + 20, 1, 7.5)
    haunch = fan([(BORE / 2, 5, 0), (BORE / 2 - 3, 5, 0), (BORE / 2 - 0.9, 4.2, 0), (BORE / 2, 2.6, 0)]).having(
        colour=TEAL
    )
    stripes = picture("hazard", 5, 1.1).placed((0, -0.55, 0)).placed((BORE / 2 + 0.55, 2.5, 0.05), euler(roll=90))
    face.draw("arch", join([haunch, stripes, join([haunch, stripes]).placed(scale=(-1, 1, 1))]))
    face.at(-13, 0.05, y=1.8).draw("graffiti", signs.sprayed("TOO LATE", 7, 1.5, PINK), roll=5)
    face.at(y=5.3).draw("name", signs.board("CITY TUNNEL", 13, 2.1, MUSTARD, DEEP, True))
    signage.matrix(face.at(12.6, 0.3, y=4.2), "EXPECT|DELAYS", 5.6, 2.8)
    light.fire(face.at(-11, -2, y=7.7), 3.4)
    light.smoke(face.at(-11, -3, y=8.6, scale=1.5), lean=-3)


def _below(eye: Site) -> None:
    road.straight(eye.at(BELOW, 26), 78, 18)
    cars.coach(eye.at(-7, -12.4, 3), "GETAWAY LINES", CREAM)
    eye.at(-6.4, -5.4, 270).door("overpass-coach", 2.4)
    cars.queue(eye.at(-12.6, -1), 22, 0.2)
    cars.queue(eye.at(-9, 25), 14, 0.4)
    lorries.semi(eye.at(-19, -24, 20), MAGENTA, MINT)
    cars.laden(eye.at(8.6, -15.6, -30), PICKUP, TEAL, 3)
    cars.laden(eye.at(13.6, -21, -64), ESTATE, MUSTARD, 1)
    cars.park(eye.at(5.6, -9.4, 12), BUBBLE, ORANGE)
    cars.camper(eye.at(16.5, -26, -50))
    signage.billboard(eye.at(20, -33, -28), "city", 3.4)
    belongings.strewn(eye.at(BELOW, -32), 15, 18)


def overpass(eye: Site) -> None:
    _deck(eye)
    _tunnel(eye.at(BELOW, PORTAL))
    _below(eye)
    pitch = -np.degrees(np.arctan(HEIGHT / RAMP))
    for name, x, z in (("overpass-left-pit", -1.2, -7.0), ("overpass-right-pit", 1.2, -9.5)):
        belongings.pothole(eye.at(x, z, y=HEIGHT * (1 + (z - BRINK) / RAMP) + 0.02), name, pitch)
    eye.at(-2.2, -5.2, y=HEIGHT - 1.08).draw("trunk", block("suitcase", 0.6, 0.4, 0.6, TEAL))
    arrow = flat(signs.stroke(np.array([(-1.2, 0), (0, 1), (1.2, 0)]), 0.3, CREAM))
    for z in (-4.6, -12.6, -16, -19.4):
        eye.at(0, z, y=HEIGHT * (1 + (z - BRINK) / RAMP) + 0.025).draw("chevron", arrow, pitch)
    signage.lamp(eye.at(-15.6, -22, 90))
    litter.tyre_marks(eye.at(5, -34, 10))
