"""What the water board left in the storm drain, and the camp of someone who hid there."""

import numpy as np

from art.highway.colours import CREAM, DEEP, GALVANISED, IRON, MAGENTA, MUSTARD, ORANGE, PINK, RUST
from art.highway.kit import belongings, hatches
from art.highway.kit.shapes import bar, block, picture
from art.modelling.mesh import join, tube, wire
from art.modelling.palette import RED
from art.scenery.kit import light, markings, signs
from art.scenery.kit.shapes import ledge
from art.scenery.kit.shapes import picture as base_picture
from art.scenery.plan import Site


def outfall(wall: Site, name: str) -> None:
    """A barred culvert, as high as a window, which has been leaking."""
    width, height = hatches.WIDTH, hatches.HEIGHT
    beams = [
        ledge(width + 0.3, 0.16, 0.3, RUST).placed((0, y, 0)) for y in (hatches.SILL - 0.16, hatches.SILL + height)
    ]
    wall.draw("outfall", join(beams))
    whole, broken = picture("grille", width, height), base_picture("casement broken", width, height)
    wall.at(0, 0.07, y=hatches.SILL).fixture("window", "grille", whole, broken)
    markings.damp(wall.at(y=0.7), 1.5, 0.7)
    wall.at(0, hatches.LANDING).entrance(name, "window")
    wall.at(0, 1).pool(2)


def pump(wall: Site) -> None:
    """A switchboard, and a riser with its stop valve."""
    rim = [(np.cos(a) * 0.3, np.sin(a) * 0.3, 0) for a in np.linspace(0, 2 * np.pi, 11)]
    wheel = join([tube(rim, 0.035, 4).having(colour=RED).inked(0.01), *(wire(rim[i::5][:2], 0.02) for i in (0, 2, 4))])
    parts = [
        block("girder", 1.4, 1.4, 0.24, IRON).placed((0, 0.7, 0.12)),
        picture("switchboard", 1.36, 1.36).placed((0, 0.72, 0.26)),
        bar((1.15, 0, 0.18), (1.15, 3.5, 0.18), 0.16, ORANGE),
        wheel.placed((1.15, 1.4, 0.42)),
        signs.board("PUMP 9", 1.3, 0.34, MUSTARD, DEEP).placed((0, 2.15, 0.02)),
    ]
    wall.draw("pump", join(parts))
    wall.at(0, 0.8).pool(2)


def ladder(wall: Site, height: float) -> None:
    rails = [bar((x, 0, 0.12), (x, height, 0.12), 0.03, GALVANISED) for x in (-0.25, 0.25)]
    rungs = [wire([(-0.25, y, 0.12), (0.25, y, 0.12)], 0.018) for y in np.arange(0.3, height, 0.32)]
    wall.draw("ladder", join(rails + rungs))


def camp(wall: Site) -> None:
    wall.at(0, 0.55, 86).draw("mattress", block("suitcase", 0.9, 0.16, 1.9, PINK))
    belongings.deckchair(wall.at(1.5, 0.6, -25), MAGENTA)
    light.flame(wall.at(-1.3, 0.4), 0.45)
    wall.at(-1.3, 0.6).pool(2.2)
    markings.graffiti(wall.at(0.1, y=1.3), "SAFE HERE", 2.2, 0.36, CREAM)
    markings.poster(wall.at(1.5, y=1), "handprints", 0.9, 0.9)
