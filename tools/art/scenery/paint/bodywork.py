"""Paints the vehicles: a flank for each, and one strip over the top. Units are metres."""

import numpy as np

from art.modelling.brush import Canvas
from art.modelling.lettering import write
from art.modelling.palette import BONE, EYE, INK, SODIUM, shade, tint
from art.scenery.chassis import BUS, COUPE, POLICE, TRUCK, VAN, Chassis
from art.scenery.paint.colours import GLASS, PALE, RUST
from art.scenery.paint.damage import smash
from art.scenery.paint.easel import canvas

COLOURS = {BUS: "#ffc226", POLICE: "#7f8bc8", COUPE: PALE, VAN: PALE, TRUCK: PALE}
CHROME, PANEL, SCREEN, SHINE = "#c5d0d8", "#f3f0e0", "#2c5068", "#5fa0b4"


def _bus_flank(c: Canvas, v: Chassis) -> None:
    for i, z in enumerate(np.arange(-4.8, 2, 0.86)):
        c.rect(z, 1.9, z + 0.72, 2.62, SCREEN if i % 3 else GLASS, 0.06)
        c.line([(z, 2.34), (z + 0.72, 2.34)], 0.035)
        if i in (1, 4, 6):
            smash(c, z + 0.36, 2.2, 0.27)
        if i in (2, 5):
            c.oval(z + 0.36, 2.16, 0.17, 0.22, INK)
            for dx in (0.28, 0.44):
                c.oval(z + dx, 2.18, 0.04, 0.03, EYE, glow=True)
        if i in (1, 6):
            c.drips(z + 0.1, z + 0.6, 1.88, 1, 4, 0.08)
    for y in (1.76, 1.26, 0.98):
        c.line([(-5.2, y), (2.2, y)], 0.07)
    c.hatch((-4.6, 3.05), (1.4, 3.05), (-0.12, -0.5), 46, 0.12)  # soot
    write(c, "SCHOOL BUS", 0.2, 1.38, 0.26, INK, width=3.3, weight=0.27)
    c.rect(2.3, 0.72, 3.15, 2.62, GLASS, 0.07)
    c.line("2.72,.72 2.72,2.62", 0.09, COLOURS[v])
    c.hatch((4, 1.3), (4.7, 1.3), (0, 0.2), 6, 0.05)


def _car_flank(c: Canvas, v: Chassis) -> None:
    k, colour = v.keys, COLOURS[v]
    if v is POLICE:
        c.rect(-0.95, 0.42, 0.98, 0.97, PANEL, 0.025)
        write(c, "POLICE", 0, 0.61, 0.18, INK, width=1.45, weight=0.27)
    sill = v.belt + 0.06
    glass = [(k[2, 0] + 0.35, sill), k[3, :2] + (0.1, -0.11), k[4, :2] - (0.04, 0.11), (k[5, 0] - 0.18, sill)]
    c.shape(np.array(glass), GLASS, 0.035)
    c.shape(".1,1.02 .3,1.25 .42,1.17 .3,1.02", SHINE)
    c.line("-.25,1 -.25,1.4", 0.08, colour)
    c.line("-.25,1 -.25,.38 .95,.38 1,.98" if v is COUPE else "-.25,1 -.25,.86", 0.022)
    c.line("-.16,.87 .04,.87", 0.04)
    c.stroke([(-2.3, v.belt - 0.08), (0, v.belt), (2.2, v.belt - 0.17)], 0.035, tint(colour, 0.6))
    c.drips(0.1, 0.7, 1, 0.55 if v is COUPE else 0.14, 4, 0.05)
    c.specks(-1.8, 0.75, 0.3, 0.1, 6, 0.03)


def _van_flank(c: Canvas, v: Chassis) -> None:
    c.rect(-3, 1.05, 3, 1.32, "#e8862a", 0.025)
    c.shape(".55,1.45 .55,2.08 1.15,2.08 1.65,1.45", GLASS, 0.045)
    smash(c, 0.98, 1.72, 0.2)
    c.line(".4,2.25 .4,.55 1.35,.55", 0.03)
    c.line(".2,2.6 .2,.45", 0.04)
    c.rect(-2.72, 1.42, 0.05, 2.36, None, 0.02)
    c.drips(0.6, 1.3, 1.44, 0.7, 5, 0.06)
    c.splat(-0.5, 0.95, 0.15)
    c.hatch((-2.8, 2.6), (0, 2.6), (-0.05, -0.26), 26, 0.05)


def _truck_flank(c: Canvas, v: Chassis) -> None:
    c.rect(-3.3, 1.05, 0.3, 1.55, shade(PALE, 0.15), 0.04)
    for z in np.arange(-2.9, 0.2, 0.58):
        c.line([(z, 1.05), (z, 1.55)], 0.05)
    c.shape(".7,1.85 .7,2.35 1.48,2.35 1.65,1.85", GLASS, 0.05)
    smash(c, 1.15, 2.08, 0.17)
    c.line(".58,2.45 .58,.9 1.55,.9 1.75,1.7", 0.035)
    turns = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    reach = np.tile((0.32, 0.13), 5)
    c.shape(np.column_stack([1.1 + np.sin(turns) * reach, 1.33 + np.cos(turns) * reach]), "#ffffff", 0.025)
    c.drips(0.75, 1.5, 1.84, 0.4, 4, 0.05)
    c.hatch((2.1, 1.38), (2.95, 1.38), (0, 0.2), 8, 0.05)


def flank(v: Chassis) -> Canvas:
    k, colour = v.keys, COLOURS[v]
    c = canvas(f"{v.name} side", (k[0, 0], 0, k[-1, 0], k[:, 1].max()), colour)
    c.rect(-6, 0, 6, k[0, 1] + 0.2, shade(colour, 0.3))
    {BUS: _bus_flank, VAN: _van_flank, TRUCK: _truck_flank}.get(v, _car_flank)(c, v)
    for _ in range(9):
        c.blot(c.between(k[0, 0], k[-1, 0]), k[0, 1] + c.between(0, 0.12), v.tyre / 2, v.tyre / 4, RUST, torn=True)
    c.hatch((k[0, 0], k[0, 1]), (k[-1, 0], k[0, 1]), (0.1, 0.2), 70, 0.03)
    for z in v.axles:
        c.oval(z, v.tyre, v.tyre * 1.32, v.tyre * 1.32, INK if v is BUS else tint(colour, 0.2), 0.03)
    return c


def top(v: Chassis) -> Canvas:
    """From the rear bumper over the roof to the front bumper."""
    a = v.arcs
    c = canvas(f"{v.name} top", (-1, 0, 1, a[-1]), COLOURS[v])
    if v is POLICE:
        c.rect(-1, a[3], 1, a[4], PANEL)
    for low, high in ((a[4], a[5]), {BUS: (1.2, 2), VAN: (1.05, 1.8)}.get(v, (a[2], a[3]))):
        c.rect(-0.86, low + 0.06, 0.86, high - 0.06, SCREEN, 0.05)
        c.shape([(-0.7, low + 0.1), (-0.4, low + 0.1), (-0.1, high - 0.1), (-0.4, high - 0.1)], SHINE)
        smash(c, 0.36, (low + high) / 2, 0.24)
    c.line([(-0.78, a[5] + 0.06), (-0.72, a[6] - 0.05), (0.72, a[6] - 0.05), (0.78, a[5] + 0.06)], 0.025)
    c.stroke([(0, a[5] + 0.1), (0, a[6] - 0.1)], 0.03)
    c.splat(0.3, a[5] + 0.55, 0.2)
    face = a[-1] - a[6]
    c.rect(-0.46, a[6] + face * 0.12, 0.46, a[6] + face * 0.66, INK)
    for y in np.linspace(0.22, 0.56, 3):
        c.line([(-0.42, a[6] + face * y), (0.42, a[6] + face * y)], 0.025, CHROME)
    for side in c.both_sides():
        c.oval(0.72, a[6] + face * 0.36, 0.14, 0.125, "#fff3c0" if side > 0 else GLASS, 0.035, glow=side > 0)
        c.rect(0.5, 0.28, 0.92, 0.45, "#d9772a", 0.03)
        if v is BUS:
            c.oval(0.65, a[4] - 0.16, 0.11, 0.13, SODIUM, 0.04, glow=True)
    c.rect(-0.2, 0.22, 0.2, 0.4, BONE, 0.025)
    if v in (BUS, VAN):
        for y in np.arange(a[2], a[3], 0.9):
            c.line([(-1, y), (1, y)], 0.03)
    return c


def paint() -> list[Canvas]:
    wheel = canvas("wheel", (0, 0, 12, 10), "#2b2638")
    wheel.rect(-1, 6.4, 13, 11, CHROME, 0.4)
    for x in range(1, 12, 2):
        wheel.oval(x, 7.8, 0.45, 0.6, INK)
    return [wheel, *(painter(v) for v in COLOURS for painter in (flank, top))]
