"""Doors and shutters, which are shot open. Each faces +Z, and leaves its pieces hanging from its hinges."""

import numpy as np

from art.modelling.mesh import Mesh, euler
from art.modelling.palette import INK, shade
from art.things.atlas import BRIGHT, Atlas, Picture
from art.things.colours import CHALK, CHROME, GOLD, IRON, TIMBER, WARNING
from art.things.marks import grain, stripes
from art.things.members import SQUARE, assembled, slab
from art.things.stock import Stock
from art.things.thing import Thing

DOOR, SHUTTERS, THICKNESS = (1.2, 2.2), (1.3, 1.5), 0.06
DOUBLE_DOOR = (1.8, 2.2)
PAINT, ENAMEL, MOONLIGHT = "#3f9c8c", "#8fb4c8", "#fffbc0"
SPLINTERED = "0,0.5 0,0 0.55,0 0.3,0.2 0.62,0.34 0.25,0.52 0.5,0.7 0.3,0.82 0.6,1 0,1"


def _leaf(face: Picture, size: tuple[float, float], hinge: float, yaw: float, outline: str = SQUARE) -> Mesh:
    """Hung at x = `hinge`. It runs towards +X when shut, and is swung by `yaw` from there."""
    return slab(outline, (*size, THICKNESS), face).placed((hinge, 0, 0), euler(yaw=yaw))


def _claw_marks(c: Picture, x: float, y: float) -> None:
    for step in np.arange(4) * 0.07:
        c.stroke([(x + step, y), (x + step - 0.1, y - 0.45)], 0.02, INK)


def door(atlas: Atlas, _: Stock) -> Thing:
    width, height = DOOR
    c = atlas.face(width, height, 52, TIMBER, BRIGHT)
    grain(c, 0, height, 9, 0.014, shade(TIMBER, 0.6))
    for left in (-0.46, 0.07):
        for low, high in ((0.18, 0.92), (1.16, 2.0)):
            c.rect(left, low, left + 0.39, high, shade(TIMBER, 0.78), 0.025)
    _claw_marks(c, -0.25, 1.8)
    c.oval(0.47, 1.04, 0.07, 0.07, GOLD, 0.02, glow=True)
    c.framed(0.025)
    broken = [_leaf(c, DOOR, -width / 2, -100, SPLINTERED)]
    return Thing(assembled([_leaf(c, DOOR, -width / 2, 0)]), assembled(broken))


def double_door(atlas: Atlas, _: Stock) -> Thing:
    """Wide enough for the camera to pass through."""
    width, height = DOUBLE_DOOR
    size = (width / 2, height)
    c = atlas.face(*size, 52, TIMBER, BRIGHT)
    grain(c, 0, height, 7, 0.014, shade(TIMBER, 0.6))
    for low, high in ((0.18, 0.9), (1.2, 2.0)):
        c.rect(-0.3, low, 0.26, high, shade(TIMBER, 0.78), 0.025)
    _claw_marks(c, -0.05, 1.85)
    c.oval(0.34, 1.05, 0.06, 0.06, GOLD, 0.02, glow=True)
    c.framed(0.025)
    whole = [_leaf(c, size, -width / 2, 0), _leaf(c, size, width / 2, 180)]
    broken = [_leaf(c, size, -width / 2, -155, SPLINTERED), _leaf(c, size, width / 2, 335, SPLINTERED)]
    return Thing(assembled(whole), assembled(broken))


def steel_door(atlas: Atlas, _: Stock) -> Thing:
    width, height = DOOR
    c = atlas.face(width, height, 52, ENAMEL, BRIGHT)
    stripes(c, 0.08, 0.34, 0.3)
    c.oval(0, 1.62, 0.27, 0.27, CHROME, 0.025)
    c.oval(0, 1.62, 0.2, 0.2, IRON, 0.02)
    for x in (-0.07, 0.07):
        c.oval(x, 1.63, 0.035, 0.022, WARNING, glow=True)
    c.rect(-0.48, 0.98, 0.48, 1.08, CHROME, 0.02)
    _claw_marks(c, 0.1, 0.9)
    c.framed(0.025)
    return Thing(assembled([_leaf(c, DOOR, -width / 2, 0)]), assembled([_leaf(c, DOOR, -width / 2, -105)]))


def shutters(atlas: Atlas, _: Stock) -> Thing:
    """Light shows between the slats, which is what invites the shot."""
    width, height = SHUTTERS
    size = (width / 2, height)
    c = atlas.face(*size, 56, PAINT, BRIGHT)
    for y in np.arange(0.16, height - 0.15, 0.19):
        c.rect(-0.23, y, 0.19, y + 0.085, MOONLIGHT, 0.016, glow=True)
    c.framed(0.022)
    c.rect(0.3, 0, width / 4, height, MOONLIGHT, glow=True)
    c.rect(0.2, 0.68, width / 4, 0.82, CHALK, 0.012)
    whole = [_leaf(c, size, -width / 2, 0), _leaf(c, size, width / 2, 180)]
    broken = [_leaf(c, size, -width / 2, -160, SPLINTERED), _leaf(c, size, width / 2, 340, SPLINTERED)]
    return Thing(assembled(whole), assembled(broken))
