"""The eighth stand: the truck dies in a cutting, under a stalled freight train, and runners come down both banks."""

from art.highway.chassis import BUBBLE
from art.highway.colours import CREAM, MAGENTA, MINT, MUSTARD, RUST, TEAL
from art.highway.kit import belongings, cars, desert, lorries, signage
from art.highway.kit.shapes import block, outlined
from art.scenery.kit import light, litter, obstacles, signs
from art.scenery.plan import Site

FOOT, RUN, HEIGHT, TOP = 5.0, 5.5, 2.6, 6.0
NEAR, FAR, RAILWAY = 4.0, -20.0, -21.2
DAMP = "#8cc0b8"


def _banks(eye: Site) -> None:
    for side, name in ((-1, "left"), (1, "right")):
        desert.bank(eye.at(side * FOOT, (NEAR + FAR) / 2, -side * 90), NEAR - FAR, RUN, HEIGHT, TOP)
        desert.butte(eye.at(side * 19.4, -8), 8, 30, 8)
        top = eye.at(side * (FOOT + RUN), y=HEIGHT)
        desert.butte(top.at(side * 1.2, -14, y=-0.3), 4, 2.6, 3.4)
        top.at(side * 2.6, -17.4, -side * 90).door(f"cutting-{name}", 4.6)
        abutment = eye.at(side * 11.4, RAILWAY)
        abutment.draw("abutment", block("slab", 12.4, 5, 2.6, DAMP))
        abutment.wall(12.4, 2.6, 5.2)
        eye.at(side * 7.6, RAILWAY - 2.4, -side * 90).door(f"cutting-far-{name}", 5)
        eye.at(side * 10.8, NEAR + 0.3).draw("headwall", block("slab", 11.4, HEIGHT + 0.4, 0.6, DAMP))
        eye.at(side * 10.8, NEAR + 0.3).wall(11.4, 0.6, HEIGHT + 0.4)
        for x, z in ((6, -6), (7.4, -9.5), (9.6, -11), (5.8, -15), (8.8, -19)):
            desert.scrub(eye.at(side * x, z + side * 0.6, x * 40, (x - FOOT) / RUN * HEIGHT - 0.05))
        for which, z in (("near", -4.2), ("far", -13.4)):
            desert.thicket(eye.at(side * 4.9, z + side * 0.6, -side * 75), f"cutting-{which}-{name}-thicket")
        desert.cactus(top.at(side * 0.4, -11 + side, 20))


def _railway(site: Site) -> None:
    site.draw("railway", outlined("girder", 40, 1.2, 2.8, TEAL, 2.2))
    site.at(0, 1.42, y=0.18).draw("graffiti", signs.sprayed("RUN FASTER", 7.5, 0.8, CREAM))
    for x, colour, lines in (
        (-13.4, MINT, "KEEP COOL"),
        (-4.5, RUST, "HARROW FARM"),
        (4.4, MAGENTA, "LIVE CARGO"),
        (13.3, MUSTARD, "KEEP SHUT"),
    ):
        lorries.wagon(site.at(x, 0, -90, 1.2), colour, lines)
    light.fire(site.at(8.8, 1.2, y=1.2), 2.6)
    light.smoke(site.at(8.8, 1.1, y=2.6), lean=-3)


def cutting(eye: Site) -> None:
    _banks(eye)
    _railway(eye.at(0, RAILWAY, y=5))
    belongings.pothole(eye.at(-1.8, -7.4, 14), "cutting-pit")
    cars.body(eye.at(5.6, -7, -25, 0.8), BUBBLE, MINT, 0, 90)
    eye.at(5.6, -7, -25).at(-0.8).wall(1.6, 3.2, 1.5)
    litter.tyre(eye.at(2.6, -5.2))
    signage.warning(eye.at(-4.7, -6.6, 20), "WILDLIFE|CROSSING")
    belongings.trunk(eye.at(-2.8, -4.8, 25), MAGENTA)
    obstacles.fallen_cone(eye.at(2.2, -10.6, 20))
    litter.tyre_marks(eye.at(-0.4, -9.5))
    belongings.strewn(eye.at(0, -13), 8, 16)
