"""Inside the great barn: stalls down both sides, the press at the far end, and a harrow on the hoist."""

from art.barn.kit import barn, graves, lights, plants, props
from art.barn.kit.barn import FRAME, HALF
from art.barn.kit.glasshouse import vat
from art.barn.kit.shapes import picture, timber
from art.barn.land import Land, plot
from art.barn.palette import STRAW, VERMILION
from art.scenery.kit import light, litter
from art.scenery.plan import Site

FRONT, DEPTH, CROSSING = 3, 28, -16
STALLS = (-7.6, -11.6)


def _press(eye: Site) -> None:
    barn.loft(eye.at(0, -20.5), 4.4)
    vat(eye.at(0, -21.8, scale=1.35), "THE PRESS")
    for side in (-1, 1):
        plants.bales(eye.at(side * 4, -21.2, y=4.56), 3)
        for x, z in ((5.3, -22.7), (5.95, -22.5)):
            light.drum(eye.at(side * x, z), "#7f94c0")
        for x in (3.8, 4.8, 5.7):
            plants.stalk(eye.at(side * x, -23.5 - x * 0.1), "red")
    props.puddle(eye.at(0, -19), 2.6, VERMILION)
    eye.at(0, -20).pool(4.5)


def threshing(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -HALF - 1.5, HALF + 1.5, FRONT + 1, FRONT - DEPTH - 1.5))
    land.cover("chaff", plot(eye, -HALF, HALF, FRONT - 0.3, FRONT - DEPTH))
    land.cover("dirt", plot(eye, -2.3, 2.3, FRONT + 1, -20))
    front = eye.at(0, FRONT)
    barn.hall(front, DEPTH, tuple(FRONT - z for z in (-3.2, *STALLS, -20.3)), FRONT - CROSSING)
    barn.facade(front, "HARROW AND SONS")
    barn.cupola(eye.at(0, -2))
    eye.draw("hoist", timber((0.6, 7.35, -3), (0.6, 7.35, -20.4), 0.3, FRAME))
    for side, name in ((-1, "left"), (1, "right")):
        for z, door in zip(STALLS, ("near", "far")):
            barn.partition(eye.at(0, z), side)
            eye.at(side * 5.6, z - 1.15, -side * 90).door(f"barn-{door}-{name}", 2.3)
            eye.at(side * 2.3, z + 0.2).entrance(f"barn-beam-{door}-{name}", "above")
        eye.at(side * 2.2, -19.8).entrance(f"barn-loft-{name}", "above")
        lights.pendant(eye.at(side * 2.3, STALLS[0], y=3.9), 0.8, 3.8)
        plants.bales(eye.at(side * 5.1, -6.9), 2)
        eye.at(side * 5.1, -6.9).wall(2.5, 0.9, 0.6)
        eye.at(side * 1.6, STALLS[1], y=5.16).perch()
    eye.at(0, -24.1, 90).door("barn-press", 0.5)
    eye.at(-5.1, STALLS[0] + 0.12, y=2.4).draw("tools", picture("tools", 2.5, 1.56))
    eye.at(-5.1, STALLS[0], y=3.9).draw("rack", timber((-1.4, 0, 0), (1.4, 0, 0), 0.16, FRAME))
    eye.at(5.1, STALLS[0] + 0.13, y=1.4).draw("name", props.plaque("DAISY|BITES", 1.3, 0.75, STRAW), roll=4)
    eye.at(5.05, STALLS[0] + 0.2, y=2.7).draw("tally", props.plaque("DAYS SINCE LAST|ACCIDENT: 0", 2.7, 0.85), roll=-3)
    lights.moonbeam(eye.at(-1.5, -13.5), (6, 8.4, 0), 0.9)
    lights.moonbeam(eye.at(-3.5, -17.5), (6.5, 9, 0), 0.7)
    props.stump(eye.at(2.8, -4.9))
    litter.blood(eye.at(0.6, -10), 2.6)
    graves.hole(eye, "barn-hole", 1.2, -6.4)
    _press(eye)
