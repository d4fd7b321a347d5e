"""The dead traffic jam: hot wind, bodywork ticking in the sun, and one horn that has not stopped."""

import numpy as np

from .dsp import Rng, Signal, curve, times, vary
from .foley import click, creak, ring
from .loop import SECONDS, afar, hump, scatter, shape, swell, wash, without_bass
from .motor import horn
from .steel import clank


def _wind(rng: Rng, gust: Signal) -> Signal:
    """Drier and more open than the city's, with grit in its gusts and a thin note off the guard rail."""
    out = 0.7 * wash(rng, 340, 0.6) * np.exp(0.4 * gust) + 0.75 * wash(rng, 900, 0.7) * np.exp(0.9 * gust)
    out += 0.16 * wash(rng, 4000, 0.5) * np.exp(1.6 * gust + 0.8 * swell(rng, 12))
    for hz, strength in ((940, 0.2), (1180, 0.75)):
        out += 0.3 * wash(rng, hz, 0.012) * np.exp(-(((gust - strength) / 0.25) ** 2))
    return out / out.std()


def _ticking(rng: Rng) -> Signal:
    """Each panel keeps its own note, and ticks in a run that slows as the strain goes out of it."""
    ticks = []
    for start, hz in ((0.4, 2300), (3.1, 1500), (6.2, 3100), (8.7, 1900)):
        panel = click(rng, hz, 0.014)
        ticks += [(start + 0.21 * i**1.35 * vary(rng, 0.06), -rng.uniform(0, 6) - i, panel) for i in range(7)]
    door = creak(rng, curve(0.9, (0, 170), (0.5, 330), (1, 240)), ring(rng, 700, 0.012, 8))
    return scatter(*ticks, (2.5, -6, clank(rng, 470, 0.09)), (7.4, -12, door), (10.9, -8, clank(rng, 610, 0.07)))


def _stuck_horn(rng: Rng, gust: Signal) -> Signal:
    """On a failing battery, and carried in and out by the wind."""
    hz = 392 * (1 + 0.003 * np.sin(2 * np.pi * times(SECONDS) / SECONDS))
    return shape(afar(rng, horn(hz), 1.8), hump(900, 1.1)) * np.exp(-0.7 * gust)


def highway(rng: Rng) -> Signal:
    gust = swell(rng, 0.18)
    metal = _ticking(rng)
    road = _wind(rng, gust) + 0.55 * _stuck_horn(rng, gust) + 10 * metal + 0.08 * afar(rng, metal, 0.9)
    return without_bass(road)
