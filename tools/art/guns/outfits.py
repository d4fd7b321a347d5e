"""What either hero can wear over their own clothes: a sleeve, and a mitt for when only the hand is on the screen."""

from typing import NamedTuple

import numpy as np

from art.guns.atlas import Atlas
from art.guns.colours import GLINT
from art.guns.grasps import Grasp
from art.guns.heroes.hero import arm, band, wrap
from art.modelling.brush import Canvas
from art.modelling.mesh import Mesh, join
from art.modelling.palette import INK

OILSKIN, OILSKIN_SHADE, LINING = "#ffd81e", "#e0960c", "#2c4c9c"
FLANNEL, FLANNEL_BAR, FLANNEL_CROSS, FLANNEL_THREAD = "#38d060", "#187040", "#0c1c1c", "#e8f4a0"
BLACK, BONE = "#201a30", "#fffbf0"

BULK = 1.25  # over the bigger hero's hand
# (reach from the wrist, radius), clear of Vera's watch and of Cole's rolled sleeve.
SLEEVE = ((-3.9, 0), (-2.5, 2.9), (-0.9, 3.6), (-0.6, 4.5), (4.2, 4.9), (4.6, 4.4), (11.4, 6), (26, 6.3), (54.5, 6.8))
LIP, CUFF, FOREARM, ELBOW = 20, 30, 50, 70  # where each begins on the sleeve's canvas
HEM = 30  # on the thumb's canvas


class Outfit(NamedTuple):
    name: str
    sleeve: Mesh
    palm: Canvas
    thumb: Canvas

    def mitt(self, grasp: Grasp) -> Mesh:
        """Fingerless. It ends at the thumb's knuckle, where it closes on the smaller hero's thumb."""
        *rows, next_row = np.array(grasp.thumb.rows[:5])
        hem = (0.75 * rows[-1] + 0.25 * next_row) * (1, 1, 1, 0.7, 0.7)
        thumb = grasp.thumb._replace(rows=np.array([*rows, hem]).tolist())
        return join([grasp.palm.mesh(BULK, self.palm), thumb.mesh(BULK, self.thumb)])


def _cloth(atlas: Atlas, colour: str) -> tuple[Canvas, Canvas, Canvas]:
    """For a sleeve, a palm and a thumb."""
    return (
        wrap(atlas, len(SLEEVE), (114, 162), colour),
        wrap(atlas, 6, (90, 66), colour),
        wrap(atlas, 5, (74, 66), colour),
    )


def _sewn(name: str, sleeve: Canvas, palm: Canvas, thumb: Canvas) -> Outfit:
    band(sleeve, LIP - 1, CUFF + 0.6, INK)
    band(sleeve, FOREARM - 10.6, FOREARM + 0.4, INK)
    band(thumb, HEM - 0.8, HEM + 10, INK)
    return Outfit(name, arm(sleeve, *SLEEVE), palm, thumb)


def oilskin(atlas: Atlas) -> Outfit:
    """A fisherman's coat, with its cuff turned back to the lining."""
    sleeve, palm, thumb = _cloth(atlas, OILSKIN)
    for _ in sleeve.both_sides():
        sleeve.rect(5, FOREARM, 11, 80, OILSKIN_SHADE)
    for fold in ("-5,53 -2,55 1.4,54", "-1,58 2,57 5,59", "-5,62 -2.6,61 0.6,63"):
        sleeve.stroke(fold, 0.7)
    sleeve.stroke("-1.6,60 -1.4,66 -1.6,74", 0.8, GLINT, glow=True)
    band(sleeve, CUFF + 3.4, CUFF + 6.8, LINING)
    for x in (-5, 0, 5):
        sleeve.oval(x, CUFF + 5.1, 0.45, 1.2, GLINT)
    for c, top in ((palm, 36), (thumb, 24)):
        c.rect(-11, 0, -4.2, 50, OILSKIN_SHADE)
        c.stroke([(0, 3), (0.2, top / 2), (0, top)], 1.3, GLINT, glow=True)
        c.line([(2.8, 0), (2.8, 50)], 0.35)
        c.stroke("-5,12 -2.6,15 -0.6,14", 1)
    band(thumb, HEM - 5, HEM, LINING)
    return _sewn("oilskin", sleeve, palm, thumb)


def _check(c: Canvas, columns: int, bars: list[tuple[float, float]]) -> None:
    pitch = 20 / columns
    for low, high in bars:
        band(c, low, high, FLANNEL_BAR)
    for x in np.arange(columns) * pitch - 10:
        c.rect(x, 0, x + pitch * 0.45, 80, FLANNEL_BAR)
        c.rect(x + pitch * 0.68, 0, x + pitch * 0.77, 80, FLANNEL_THREAD)
        for low, high in bars:
            c.rect(x, low, x + pitch * 0.45, high, FLANNEL_CROSS)


def tartan(atlas: Atlas) -> Outfit:
    sleeve, palm, thumb = _cloth(atlas, FLANNEL)
    upper = [(y, y + 1.25) for y in np.arange(61, 80, 2.5)]
    _check(sleeve, 7, [(6, 14), (33, 37), (52, 54.5), (57, 59.5), *upper])
    _check(palm, 6, [(y, y + 6) for y in range(3, 50, 13)])
    _check(thumb, 4, [(y, y + 5) for y in range(1, 30, 10)])
    return _sewn("tartan", sleeve, palm, thumb)


def _bone(c: Canvas, x: float, low: float, high: float, width: float, knob: float) -> None:
    """Along the limb, with two lobes at each end that are `knob` long."""
    c.rect(x - width / 2, low + knob / 2, x + width / 2, high - knob / 2, BONE, glow=True)
    for y in (low + knob / 2, high - knob / 2):
        for side in (-1, 1):
            c.oval(x + side * width * 0.62, y, width * 0.72, knob / 2, BONE, glow=True)


def bones(atlas: Atlas) -> Outfit:
    """A skeleton costume, whose print glows."""
    sleeve, palm, thumb = _cloth(atlas, BLACK)
    for x in (-6.0, -2.0, 2.0, 6.0):
        _bone(sleeve, x, CUFF + 1.4, CUFF + 8.6, 0.55, 1.7)
        _bone(sleeve, x, FOREARM + 1, ELBOW - 4, 0.8, 1.8)
    for x in (-6, 0.6, 3.6, 6.6):
        _bone(palm, x, 9, 36, 0.6, 4)
    for x in (-6.6, 0, 6.6):
        _bone(thumb, x, 7, HEM - 2, 1.2, 4.4)
    return _sewn("bones", sleeve, palm, thumb)
