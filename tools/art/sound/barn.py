"""The farm at night: crickets, a breeze in the maize, a windpump that wants oil, and an owl."""

import numpy as np

from .dsp import Rng, Signal, curve, lowpass, sine, times, unit, vary
from .foley import creak, grains, ring
from .loop import SECONDS, afar, scatter, swell, wash, without_bass
from .throat import Throat, utter

# (pitch, chirps in a loop, wing strokes in a chirp, level)
CRICKETS = ((4400, 29, 4, 0), (3900, 22, 3, -4), (4900, 35, 3, -8))
# (start, seconds) of each hoot in the owl's call.
HOOTS = ((0, 0.3), (0.5, 0.12), (0.68, 0.34), (1.3, 0.42), (1.95, 0.5))
PUMP_STROKES = 4


def _crickets(rng: Rng) -> Signal:
    """Three near ones that drift out of step and sometimes rest, over a field of others."""
    strokes = []
    for hz, chirps, count, db in CRICKETS:
        stroke = sine(hz * curve(0.02, (0, 1.02), (1, 0.97))) * curve(0.02, (0, 0), (0.35, 1), (1, 0))
        for chirp in np.flatnonzero(rng.random(chirps) < 0.85):
            at, level = (chirp + rng.uniform(0.4, 0.55)) * SECONDS / chirps, db - rng.uniform(0, 4)
            strokes += [(at + 0.033 * i, level - 4 * (i == 0), stroke) for i in range(count)]
    pulse = (1 + np.sin(2 * np.pi * 2.25 * times(SECONDS) + swell(rng, 0.3))) / 2
    field = wash(rng, 2700, 0.02) * (0.25 + pulse**2) + 0.6 * wash(rng, 4200, 0.08)
    return scatter(*strokes) + 0.09 * field


def _maize(rng: Rng) -> Signal:
    """Dry leaves, which scrape only while a gust lasts."""
    gust = swell(rng, 0.2)
    scraping = grains(rng, SECONDS, 1500, 1200, 6000)
    leaves = (scraping / scraping.std() + wash(rng, 2400, 0.8)) * np.exp(1.5 * gust + 0.8 * swell(rng, 7))
    return 0.55 * wash(rng, 380, 0.7) * np.exp(0.5 * gust) + 0.45 * leaves / leaves.std()


def _windpump(rng: Rng) -> Signal:
    """The rod squeals up, knocks, and groans down."""
    bearing, tower = ring(rng, 950, 0.008, 7), ring(rng, 420, 0.014, 9)
    layers = []
    for stroke in range(PUMP_STROKES):
        at, db = stroke * SECONDS / PUMP_STROKES + 0.2, -rng.uniform(0, 4)
        squeal = vary(rng, 0.06) * curve(0.7, (0, 380), (0.6, 640), (1, 580))
        layers += [
            (at, db, creak(rng, squeal, bearing)),
            (at + 0.85, db - 2, ring(rng, 360, 0.04, 9)),
            (at + 1.4, db - 2, creak(rng, vary(rng, 0.1) * curve(0.6, (0, 120), (1, 35)), tower)),
        ]
    return scatter(*layers)


def _owl(rng: Rng) -> Signal:
    hoots = []
    for at, seconds in HOOTS:
        pitch = (400 - 12 * at) * curve(seconds, (0, 0.88), (0.25, 1.02), (0.7, 1), (1, 0.88))
        effort = curve(seconds, (0, 0), (0.25, 1), (0.65, 0.8), (1, 0))
        hoot = utter(rng, Throat(0.9, 0.003, 0.25, 0, 30), "oo oo", pitch, effort, np.zeros_like(pitch))
        hoots.append((6.9 + at, -at, lowpass(hoot, 1300)))
    return scatter(*hoots)


def barn(rng: Rng) -> Signal:
    yard = _windpump(rng) + 0.6 * _owl(rng)
    night = 0.7 * _maize(rng) + 3.3 * _crickets(rng) + 4.2 * yard + 2.2 * unit(afar(rng, yard, 1.6))
    return without_bass(night)
