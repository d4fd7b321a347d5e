"""The seventh stand: from the top of the overpass, the whole city comes out of its tunnel and makes for the ramp."""

import numpy as np

from art.highway.chassis import BUBBLE, ESTATE, PICKUP
from art.highway.colours import CREAM, DEEP, MAGENTA, MINT, MUSTARD, ORANGE, PINK, TEAL
from art.highway.kit import belongings, cars, desert, lorries, road, signage
from art.highway.kit.shapes import block, outlined
from art.modelling.mesh import euler, join
from art.scenery.kit import light, litter, signs
from art.scenery.kit.shapes import DARK, fan, flat, picture, plate
from art.scenery.plan import Site

HEIGHT, RAMP, BRINK = 5.0, 21.0, -1.0
BELOW, PORTAL, BORE = -6.0, -39.0, 14.0  # the middle of the road below, and its tunnel's face and width
HUMP, SOFFIT = 2.9, 6.8
# Down the hill behind the tunnel: metres from the eye, height, and the half width of its level middle. The flood in
# levels/highway.ron walks on that middle, and the tunnel hides the foot.
HILL = ((200, 0, 70), (168, 24, 64), (156, 31, 62), (134, 24, 54), (112, 16, 44), (92, 7, 34), (76, 0, 24))
PITS = (("overpass-left-pit", -1.2, -7.0), ("overpass-right-pit", 1.2, -9.5), ("overpass-near-pit", 1.7, -5.4))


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
    for name, x, along in (("overpass-foot", -1.7, 4), ("overpass-climb", 1.7, 11), ("overpass-crest", -1.6, 18)):
        place = eye.at(28, 4, 90).at(x, -along, y=HEIGHT * along / 22 + 0.02)
        belongings.pothole(place, name, np.degrees(np.arctan(HEIGHT / 22)))
    for name, x, z in (("getaway-high", 1.5, 14), ("getaway-low", -1.9, 25)):
        belongings.pothole(eye.at(x, z, y=HEIGHT * (32 - z) / 23 + 0.02), name, np.degrees(np.arctan(HEIGHT / 23)))


def _stalled(eye: Site) -> None:
    """The cars that never finished the climb, each on its ramp's slope."""
    for foot, length, lanes in ((eye.at(28, 4, 90), 22, (8, 15)), (eye.at(0, 32), 23, (12, 19))):
        for i, along in enumerate(lanes):
            place = foot.at(3.6 * (-1) ** i, -along, y=HEIGHT * along / length)
            v = (ESTATE, PICKUP)[i]
            cars.body(
                place, v, place.dice().choice((MAGENTA, MINT, MUSTARD, CREAM)), np.degrees(np.arctan(HEIGHT / length))
            )
            place.wall(*cars.size(v))


def _tunnel(face: Site) -> None:
    """The road comes out over a hump, which hides the door and tips the crowd towards the eye."""
    road.ramp(face.at(0, 8), 8, BORE, HUMP)
    road.ramp(face.at(0, -4, 180), 4, BORE, HUMP)
    face.at(0, -5.4).door("overpass-mass", 12, BORE - 2)
    for side in (-1, 1):
        pier = face.at(side * (BORE / 2 + 5), -4)
        pier.draw("portal", block("slab", 10, SOFFIT, 8, TEAL, 3.4))
        pier.wall(10, 8, SOFFIT)
        desert.butte(face.at(side * 28, -6), 26, 18, 9)
    face.at(0, -4, y=SOFFIT).draw("lintel", outlined("slab", BORE + 20.4, 2.2, 8.4, TEAL, 3.4))
    face.at(0, -7.4).draw("dark", plate(BORE, SOFFIT, DARK, glow=True))
    face.at(0, -8).wall(BORE, 1, SOFFIT)
    corner = np.array([(0, 0, 0), (-2.6, 0, 0), (-0.8, -0.7, 0), (0, -2.2, 0)]) + (BORE / 2, SOFFIT, 0)
    stripes = picture("hazard", SOFFIT, 1).placed((BORE / 2 + 1, SOFFIT / 2, 0.05), euler(roll=90))
    jamb = join([fan(corner).having(colour=TEAL), stripes])
    face.draw("arch", join([jamb, jamb.placed(scale=(-1, 1, 1))]))
    face.at(-12.4, 0.05, y=3.4).draw("graffiti", signs.sprayed("TOO LATE", 7, 1.5, PINK), roll=5)
    face.at(0, 0.2, y=SOFFIT + 0.15).draw("name", signs.board("CITY TUNNEL", 12, 1.9, MUSTARD, DEEP, True))
    signage.matrix(face.at(12.2, 0.5, y=4.8), "EXPECT|DELAYS", 5.6, 2.8)
    light.fire(face.at(-12, -1, y=SOFFIT + 2.1), 3.4)
    light.smoke(face.at(-12, -2, y=SOFFIT + 3, scale=1.5), lean=-3)


def _below(eye: Site) -> None:
    road.straight(eye.at(BELOW, 26), 72, 18)
    cars.coach(eye.at(-7, -12.4, 3), "GETAWAY LINES", CREAM)
    eye.at(-6.4, -5.4, 270).door("overpass-coach", 2.4)
    cars.queue(eye.at(-12.6, -1), 22, 0.2)
    cars.queue(eye.at(-9, 25), 14, 0.4)
    lorries.semi(eye.at(-17.6, -21, 20), MAGENTA, MINT)
    cars.laden(eye.at(8.6, -15.6, -30), PICKUP, TEAL, 3)
    cars.laden(eye.at(13.6, -21, -64), ESTATE, MUSTARD, 1)
    cars.park(eye.at(5.6, -9.4, 12), BUBBLE, ORANGE)
    cars.camper(eye.at(16.5, -26, -50))
    signage.billboard(eye.at(20, -31, -28), "city", 3.4)
    belongings.strewn(eye.at(BELOW - 1, -26), 12, 8)


def overpass(eye: Site) -> None:
    _deck(eye)
    _stalled(eye)
    _tunnel(eye.at(BELOW, PORTAL))
    _below(eye)
    eye.at(-14).draw("hill", desert.hill(HILL))
    pitch = -np.degrees(np.arctan(HEIGHT / RAMP))
    for name, x, z in PITS:
        belongings.pothole(eye.at(x, z, y=HEIGHT * (1 + (z - BRINK) / RAMP) + 0.02), name, pitch)
    eye.at(-2.2, -5.2, y=HEIGHT - 1.08).draw("trunk", block("suitcase", 0.6, 0.4, 0.6, TEAL))
    arrow = flat(signs.stroke(np.array([(-1.2, 0), (0, 1), (1.2, 0)]), 0.3, CREAM))
    for z in (-4.6, -12.6, -16, -19.4):
        eye.at(0, z, y=HEIGHT * (1 + (z - BRINK) / RAMP) + 0.025).draw("chevron", arrow, pitch)
    signage.lamp(eye.at(-15.6, -22, 90))
    litter.tyre_marks(eye.at(7, -35, 10))
