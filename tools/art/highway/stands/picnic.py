"""The second stand: those who sat out the jam round an ice-cream van, and ate all of it."""

from art.highway.cells import CELLS
from art.highway.chassis import CAMPER, ESTATE, VAN
from art.highway.colours import CREAM, DEEP, MAGENTA, MINT, MUSTARD, ORANGE, PINK, RUST, TEAL
from art.highway.kit import belongings, cars, doorways, hatches, lorries, signage
from art.highway.kit.shapes import picture
from art.modelling.mesh import Mesh, euler, join, lathe, wire
from art.modelling.palette import INK, RED
from art.scenery.kit import light, litter, pennants, signs
from art.scenery.kit.shapes import disc, ledge
from art.scenery.plan import Site


def _cornet() -> Mesh:
    """A mascot, with crosses for eyes."""
    wafer = lathe([(0, 0.08), (1.05, 0.46)], 9, CELLS["wafer"]).inked(0.02)
    scoop = lathe([(0, 0.4), (0.1, 0.6), (0.42, 0.58), (0.72, 0.34), (0.82, 0)], 10)
    eyes = [
        wire([(x - 0.08, 1.42 - d, 0.58), (x + 0.08, 1.42 + d, 0.58)], 0.02) for x in (-0.2, 0.2) for d in (-0.08, 0.08)
    ]
    mouth = disc(0.1, INK, 8).placed((0, 1.2, 0.62))
    cherry = lathe([(0, 0), (0.08, 0.13), (0.2, 0.1), (0.25, 0)], 6).having(colour=RED).inked(0.015)
    return join(
        [wafer, scoop.having(colour=PINK).inked(0.02).placed((0, 1, 0)), *eyes, mouth, cherry.placed((0, 1.8, 0))]
    )


def _ice_cream_van(hatch: Site) -> None:
    """Placed by its hatch, out of which the customers climb."""
    cars.park(hatch.at(-0.3, -1.07, -90), VAN, MINT)
    hatches.hatch(hatch, "cook", PINK, "picnic-hatch")
    name = signs.board("I SCREAM", 3.5, 0.7, MAGENTA, CREAM, True)
    hatch.at(0, -0.1, y=2.6).draw("name", join([name, ledge(3.6, 0.74, 0.1, DEEP).placed((0, -0.02, -0.06))]))
    hatch.at(1.65, 0.02, y=1.2).draw("menu", picture("menu", 0.9, 1.15))
    hatch.at(0.2, -0.6, y=2.6).draw("cornet", _cornet().placed(turn=euler(roll=-9), scale=1.05))


def _camp(eye: Site) -> None:
    cars.camper(eye.at(6, -13.6, -38), CREAM)
    cars.window(eye.at(6, -13.6, -38), CAMPER, -1, 0.3, "picnic-camper-window")
    eye.at(7.4, -18.4, 270).door("picnic-camper", 5.5)
    belongings.parasol(eye.at(6, -8.4), MAGENTA)
    belongings.bench(eye.at(4.7, -6.8, -20), ORANGE)
    belongings.deckchair(eye.at(-4.4, -5.4, 40), MAGENTA)
    belongings.deckchair(eye.at(-5.5, -6, 15), TEAL)
    belongings.barbecue(eye.at(-3.1, -4.9))
    light.fire(eye.at(-3.1, -4.9, y=0.8), 0.7)
    pennants.bunting(eye.at(0.6, -12.4, 0, 3.25), 7.6, (MAGENTA, MUSTARD, TEAL, CREAM))
    eye.at(4.4, -12.4).draw("pole", wire([(0, 2.9, 0), (0, 3.3, 0)], 0.02))
    eye.at(-3.2, -12.4).draw("pole", wire([(0, 0, 0), (0, 3.3, 0)], 0.02))


def picnic(eye: Site) -> None:
    _ice_cream_van(eye.at(-4.2, -9.6, 32))
    eye.at(-5.4, -13.9, 90).door("picnic-van", 4)
    _camp(eye)
    lorries.rig(eye.at(-4.4, -18.9, 8), RUST)
    eye.at(-5.4, -22.5, 90).door("picnic-rig", 4)
    cars.laden(eye.at(4.6, -22.4, 8), ESTATE, MUSTARD, 3)
    doorways.cubicle(eye.at(-3.4, -25.2, 50), "picnic-privy", TEAL, "6 DAY WAIT")
    cars.hurdle(eye.at(2.2, -26.4, -50), "picnic-car", MAGENTA, 1)
    cars.queue(eye.at(-7.6, -15), 14, 0.3)
    belongings.pothole(eye.at(1.2, -6.6, -10), "picnic-pit")
    litter.scrawl(eye.at(-0.6, -5.2, -3), "DAY 6", 1.6, CREAM)
    litter.puddle(eye.at(-2.4, -8.6), 1.8, PINK)
    litter.corpse(eye.at(3.4, -4.9, 60))
    signage.billboard(eye.at(12.4, -23, -24), "sue", 5.2)
    belongings.strewn(eye.at(0, -15), 10, 18)
    for x, z, y in ((5.4, -12.8, 4), (4.7, -6.8, 1), (-4, -18, 4)):
        eye.at(x, z, y=y).perch()
