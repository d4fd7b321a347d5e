"""Paints each vehicle's flank, front and back, pale, for its vertices to colour. Units are metres."""

import numpy as np

from art.highway.chassis import ALL, BUBBLE, CAMPER, CARS, COACH, ESTATE, PICKUP, RIG, SALOON, VAN
from art.highway.colours import CHROME, CREAM, DEEP, GLASS, MAGENTA, MUSTARD, ORANGE, RUST, SHADOW, TEAL
from art.highway.paint.easel import canvas
from art.modelling.brush import Canvas, Points, parse
from art.modelling.lettering import write
from art.modelling.palette import EYE, INK, mix
from art.scenery.chassis import Chassis
from art.scenery.paint.colours import PALE
from art.scenery.paint.damage import smash

SILL, GLINT, PANE = mix(PALE, SHADOW, 0.45), "#8fd8d0", "#2f8088"
STRIPES = {CAMPER: (RUST, ORANGE, MUSTARD), COACH: (DEEP, TEAL, MAGENTA)}
SCREENS = {
    CAMPER: (1.55, 2.4),
    COACH: (1.6, 2.85),
}  # how low and how high the glass is, where it is not the whole slope


def _passenger(c: Canvas, x: float, y: float, size: float) -> None:
    """Still belted in."""
    c.shape(parse("-1.5,0 -1.2,.7 -.4,.9 .4,.9 1.2,.7 1.5,0") * size + (x, y), INK)
    c.oval(x + 0.1 * size, y + 1.45 * size, 0.72 * size, 0.8 * size, INK)
    for dx, dy in ((-0.2, 1.55), (0.4, 1.45)):
        c.oval(x + dx * size, y + dy * size, 0.2 * size, 0.16 * size, EYE, glow=True)


def _pane(c: Canvas, outline: Points) -> None:
    corners = parse(outline)
    (x0, y0), (x1, y1) = corners.min(0), corners.max(0)
    c.shape(corners, PANE)
    x, step = x0 + (x1 - x0) * 0.42, min(x1 - x0, 1.2) * 0.1
    c.shape([(x, y0), (x + step * 1.4, y0), (x + step * 3, y1), (x + step * 1.6, y1)], GLINT)
    c.shape(corners, None, 0.045)


def _window(c: Canvas, x0: float, y0: float, x1: float, y1: float) -> None:
    _pane(c, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)])


def _stripes(c: Canvas, v: Chassis) -> None:
    for i, colour in enumerate(STRIPES.get(v, ())):
        c.rect(-6, 0.98 + i * 0.14, 6, 1.12 + i * 0.14, colour)


def _car_flank(c: Canvas, v: Chassis) -> None:
    k, sill = v.keys, v.belt + 0.08
    back = k[3, 0] + 0.12 if v in (ESTATE, PICKUP) else k[2, 0] + 0.3
    if v is ESTATE:
        c.rect(-2.2, 0.6, 2.1, 0.9, "#b8763c", 0.03)
    _pane(c, np.array([(back, sill), k[3, :2] + (0.14, -0.13), k[4, :2] - (0.04, 0.13), (k[5, 0] - 0.16, sill)]))
    post = -0.3 if v is PICKUP else -0.22
    _passenger(c, post + 0.3, sill, 0.11)
    for z in (post, -1.15) if v is ESTATE else (post,):
        c.line([(z, sill), (z, k[3, 1])], 0.08, PALE)
    c.line([(post, sill), (post, k[0, 1] + 0.1), (k[5, 0] - 0.1, k[0, 1] + 0.1), (k[5, 0] - 0.05, sill)], 0.024)
    c.line([(post + 0.1, v.belt - 0.08), (post + 0.28, v.belt - 0.08)], 0.04)
    c.stroke([(k[0, 0], v.belt - 0.06), (0, v.belt), (k[7, 0], v.belt - 0.14)], 0.022)
    if v in (SALOON, PICKUP):
        c.drips(0.05, 0.6, sill, 0.55, 4, 0.045)


def _camper_flank(c: Canvas, v: Chassis) -> None:
    for z0, z1 in ((-2.6, -1.3), (0.1, 1.2)):
        _window(c, z0, 1.7, z1, 2.4)
        c.shape([(z0, 2.4), (z0 + 0.4, 2.4), (z0 + 0.1, 1.95), (z0 + 0.2, 1.7), (z0, 1.7)], MUSTARD, 0.025)
    _passenger(c, -1.75, 1.72, 0.24)
    smash(c, 0.75, 2.05, 0.26)
    c.drips(0.35, 1.1, 1.7, 0.8, 5, 0.06)
    _pane(c, "1.55,1.55 1.55,2.35 2.45,2.35 2.72,1.55")
    c.rect(-0.95, 0.55, -0.2, 2.5, None, 0.035)
    _window(c, -0.8, 1.8, -0.35, 2.3)


def _coach_flank(c: Canvas, v: Chassis) -> None:
    for i, z in enumerate(np.arange(-4.9, 3.5, 1.2)):
        _window(c, z, 2.05, z + 1.08, 2.95)
        if i in (1, 5):
            smash(c, z + 0.5, 2.5, 0.34)
            c.drips(z + 0.15, z + 0.9, 2.03, 0.7, 4, 0.07)
        else:
            _passenger(c, z + c.between(0.4, 0.65), 2.07, 0.25)
    _pane(c, "3.9,1.5 3.9,2.95 4.9,2.95 5.08,1.5")
    for z in (-2, -0.5, 1):
        c.rect(z, 0.5, z + 1.4, 0.95, None, 0.03)


def _van_flank(c: Canvas, v: Chassis) -> None:
    _pane(c, ".75,1.5 .75,2.25 1.42,2.25 1.75,1.5")
    _passenger(c, 1.15, 1.52, 0.22)
    c.line(".6,2.4 .6,.55 1.2,.55", 0.03)
    c.rect(-3, 1.02, 3, 1.22, "#ffffff", 0.025)
    c.splat(0.2, 0.9, 0.13)
    c.hatch((-2.6, 2.52), (0.4, 2.52), (-0.04, -0.2), 26, 0.04)


def _rig_flank(c: Canvas, v: Chassis) -> None:
    _pane(c, "-.85,2.1 -.85,2.8 0,2.8 .18,2.1")
    c.line("-1,2.95 -1,1.15 .25,1.15 .3,2", 0.035)
    c.shape("2.2,1.7 .9,1.8 1.2,1.62 .5,1.6 1.1,1.46 .7,1.32 2.2,1.35", "#ffffff", 0.03)
    c.rect(-0.8, 0.55, 0.6, 1.05, CHROME, 0.04)
    _window(c, -1.9, 2.3, -1.4, 2.7)
    c.drips(-0.7, 0, 2.08, 0.7, 4, 0.06)


def flank(v: Chassis) -> Canvas:
    k = v.keys
    c = canvas(f"{v.name} side", (k[0, 0], 0, k[-1, 0], k[:, 1].max()), PALE)
    c.rect(-6, 0, 6, k[0, 1] + 0.2, SILL)
    _stripes(c, v)
    {CAMPER: _camper_flank, COACH: _coach_flank, VAN: _van_flank, RIG: _rig_flank}.get(v, _car_flank)(c, v)
    for _ in range(8):
        c.blot(c.between(k[0, 0], k[-1, 0]), k[0, 1] + c.between(0, 0.15), v.tyre / 2, v.tyre / 3, RUST, torn=True)
    c.hatch((k[0, 0], k[0, 1]), (k[-1, 0], k[0, 1]), (0.1, 0.2), 60, 0.03)
    for z in v.axles:
        c.oval(z, v.tyre, v.tyre * 1.36, v.tyre * 1.36, "#ffffff", 0.025)
        c.oval(z, v.tyre, v.tyre * 1.2, v.tyre * 1.2, INK)
    shoulder = np.column_stack([k[:, 0], np.maximum(k[:, 1] - v.rounding, k[0, 1])])
    c.shape(shoulder, None, 0.04)
    return c


def _end(v: Chassis, name: str) -> tuple[Canvas, float]:
    half = v.keys[:, 2].max()
    c = canvas(f"{v.name} {name}", (-half, 0, half, v.keys[:, 1].max()), PALE)
    c.rect(-2, 0, 2, v.keys[0, 1] + 0.16, SILL)
    _stripes(c, v)
    return c, half


def _screen(c: Canvas, v: Chassis, half: float, low: float, high: float) -> None:
    foot, head = half - 0.16, half - 0.16 - (high - low) * v.tumble
    _pane(c, [(-foot, low), (-head, high), (head, high), (foot, low)])


def front(v: Chassis) -> Canvas:
    k, (c, half) = v.keys, _end(v, "front")
    low, high = SCREENS.get(v, (k[5, 1] + 0.04, k[4, 1] - v.rounding - 0.02))
    _screen(c, v, half, low, high)
    size = min((high - low) / 2.5, 0.26)
    _passenger(c, half * 0.42, low, size)
    if v in (SALOON, CAMPER, RIG, PICKUP):
        smash(c, -half * 0.4, (low + high) / 2, size * 1.1)
        c.drips(-half * 0.6, -half * 0.2, low, 0.3, 4, 0.05)
    else:
        _passenger(c, -half * 0.42, low, size * 0.85)
    top, wide = (k[6, 1] - 0.1 if v in (*CARS, VAN, RIG) else 0.98), k[6, 2]
    foot = k[7, 1] + 0.2
    c.line([(-half, k[6, 1] - 0.02), (half, k[6, 1] - 0.02)], 0.025)
    if v is not BUBBLE:
        reach = wide * (0.7 if v is RIG else 0.52)
        c.rect(-reach, foot, reach, top, INK, 0.03)
        for x in np.linspace(-reach + 0.06, reach - 0.06, 9):
            c.line([(x, foot + 0.04), (x, top - 0.04)], 0.035, CHROME)
    for side in c.both_sides():
        lit, y = side > 0 or v in (ESTATE, CAMPER, BUBBLE), min((top + foot) / 2, 0.95)
        radius = 0.16 if v is BUBBLE else 0.125
        c.oval(wide * (0.62 if v is BUBBLE else 0.78), y, radius, radius, "#ffffff" if lit else GLASS, 0.04, glow=lit)
    if v is COACH:
        c.rect(-0.95, 2.9, 0.95, 3.2, INK)
        write(c, "ANYWHERE", 0, 2.97, 0.16, MUSTARD, width=1.6, glow=True)
    if v in (CAMPER, RIG):
        for x in np.linspace(-0.6, 0.6, 5):
            c.oval(x, k[4, 1] - 0.22 * (v is CAMPER) - 0.06, 0.06, 0.045, MUSTARD, 0.02, glow=True)
    c.hatch((-half, k[0, 1]), (half, k[0, 1]), (0.05, 0.2), 22, 0.03)
    return c


def back(v: Chassis) -> Canvas:
    k, (c, half) = v.keys, _end(v, "back")
    low, high = (k[2, 1] + 0.05, k[3, 1] - v.rounding - 0.03) if v in CARS else (1.7, 2.3)
    _screen(c, v, half, low, high)
    _passenger(c, -0.25, low, min((high - low) / 2.5, 0.22))
    y = k[0, 1] + 0.32
    c.line([(-half, y + 0.24), (half, y + 0.24)], 0.025)
    for _ in c.both_sides():
        c.rect(k[0, 2] - 0.4, y, k[0, 2] - 0.06, y + 0.16, ORANGE, 0.035, glow=True)
    c.rect(-0.2, y - 0.04, 0.2, y + 0.14, CREAM, 0.03)
    c.hatch((-half, k[0, 1]), (half, k[0, 1]), (0.05, 0.2), 22, 0.03)
    return c


def paint() -> list[Canvas]:
    return [painter(v) for v in ALL for painter in (flank, front, back)]
