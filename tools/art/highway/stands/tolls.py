"""The third stand: a toll plaza that the riot squad is still holding."""

from functools import cache

from art.highway.chassis import BUBBLE
from art.highway.colours import CONCRETE, CREAM, DEEP, MAGENTA, MINT, MUSTARD, ORANGE, PAINTWORK, PINK, TEAL
from art.highway.kit import belongings, cars, doorways, hatches, signage
from art.highway.kit.shapes import block, outlined
from art.highway.kit.shapes import picture as kit_picture
from art.modelling.mesh import Mesh, euler, join
from art.modelling.palette import INK, RED
from art.scenery.kit import light, litter, obstacles, signs
from art.scenery.kit.shapes import disc, ledge, picture
from art.scenery.plan import Site

BOOTHS, FRONT, CANOPY = (-7.5, -2.6, 2.6, 7.5), -12.5, 3.7


@cache
def _booth() -> Mesh:
    """Its front is on z = 0."""
    cabin = block("ribs", 2, 2.6, 2.8, TEAL).placed((0, 0, -1.4))
    sides = [picture("window lit", 1.3, 1.2).placed((side * 1.02, 1.1, -1.4), euler(yaw=side * 90)) for side in (-1, 1)]
    stripes = picture("hazard", 2, 0.4).placed((0, 0.1, 0.02))
    pillar = block("girder", 0.5, CANOPY - 2.8, 0.5, CREAM).placed((0, 2.8, -1.4))
    return join([cabin, *sides, stripes, ledge(2.3, 0.2, 3.2, CREAM).placed((0, 2.6, -1.4)), pillar])


def _boom(site: Site, lift: float) -> None:
    arm = picture("hazard", 2.6, 0.16).two_sided().placed((1.3, 0, 0))
    arm = join([arm, ledge(2.64, 0.2, 0.03, INK).placed((1.3, -0.02, -0.03))])
    site.draw("boom", join([ledge(0.25, 1.1, 0.25, MUSTARD), arm.placed((0, 0.95, 0.14), euler(roll=lift))]))


def _plaza(eye: Site) -> None:
    for i, x in enumerate(BOOTHS):
        booth = eye.at(x, FRONT)
        booth.draw("booth", _booth())
        booth.at(0, -1.4).wall(2, 2.8, 2.8)
        entrance = ("", "tolls-left-booth", "tolls-right-booth", "")[i]
        hatches.hatch(booth, ("collector", "customer")[i % 2], (MUSTARD, MINT, MUSTARD, PINK)[i], entrance)
        rear = ("tolls-office-booth", "tolls-left-rear", "tolls-right-rear", "")[i]
        hatches.hatch(booth.at(0, -2.8, 180), ("customer", "collector")[i % 2], (PINK, MUSTARD)[i % 2], rear)
        if i < 3:
            _boom(booth.at(1.15, -0.3), (58, 76, 64)[i])
    for name, x, yaw in (("tolls-left", -3.3, 90), ("tolls-right", 3.3, 270)):
        eye.at(x, FRONT - 3.8, yaw).door(name, 2.6)
    for name, x, yaw in (("tolls-far-left", -8.6, 90), ("tolls-far-right", 8.6, 270)):
        eye.at(x, FRONT - 3.8, yaw).door(name, 3.2)
    roof = eye.at(0, FRONT - 1.4, y=CANOPY)
    roof.draw("canopy", outlined("girder", 19, 0.85, 4.6, MAGENTA, 2.4))
    signs.hang(roof.at(0, 1.9, y=0.95), signage.letters("PAY THE TOLL", 9.5, 0.75, CREAM))
    roof.at(0, -2.3, 180, 0.12).draw("farewell", signs.board("NO RETURN", 3.4, 0.6, DEEP, MUSTARD, True))
    for x, words in ((-5.05, "CASH"), (0, "EXACT CHANGE"), (5.05, "SOULS")):
        width = len(words) * 0.22 + 0.7
        signs.hang(roof.at(x, 2.3, y=0.12), signs.board(words, width, 0.6, DEEP, MUSTARD, True))
        light.lamp(roof.at(x, 2.2, y=-0.22), signs.coats(disc(0.24, INK), disc(0.18, RED)))


def _cordon(eye: Site) -> None:
    cars.patrol_car(eye.at(5.3, -7, -62))
    cars.vault(eye.at(5.3, -7, -62), "tolls-patrol", 1)
    cars.van(eye.at(-7.6, -8.6, -112), PAINTWORK[4], "CROWD|COMFORT", siren=True)
    obstacles.barriers(eye, (-5.4, -5), (-3.3, -5.8))
    obstacles.cone(eye.at(2.7, -5.4))
    obstacles.fallen_cone(eye.at(-2.6, -7.4, 40))
    for x, z in ((-1.9, -6.2), (1.4, -8.6), (0.4, -11)):
        litter.helmet(eye.at(x, z, z * 40))


def tolls(eye: Site) -> None:
    _plaza(eye)
    _cordon(eye)
    eye.at(-12.4, FRONT - 1.4).draw("office", outlined("slab", 5, 3.7, 5, CONCRETE))
    eye.at(-12.4, FRONT - 1.4).wall(5, 5, 3.7)
    eye.at(-12.2, FRONT + 1.1, y=1.4).draw("notice", signs.board("NO REFUNDS", 3.6, 0.9, ORANGE, DEEP))
    cars.laden(eye.at(5.4, -22, 14), BUBBLE, ORANGE, 1)
    doorways.cubicle(eye.at(-7.4, -22.4, 70), "tolls-cell", ORANGE, "PULSE CHECK")
    cars.van(eye.at(-12, -20.6, 10), CREAM, "CROWD|COMFORT", siren=True)
    eye.at(-12.2, FRONT - 3.92, 180, 1).draw("advert", kit_picture("advert vermilion", 4.2, 2))
    cars.hurdle(eye.at(-3.6, -26.4, 40), "tolls-car", MINT, -1)
    litter.scrawl(eye.at(0, -5.4), "STOP", 1.7, CREAM, 0)
    litter.tyre_marks(eye.at(2.2, -9.6, 20))
    belongings.strewn(eye.at(0, -11), 12, 12)
    for x in (-6.6, -6, 7):
        eye.at(x, FRONT + 0.5, y=5).perch()
