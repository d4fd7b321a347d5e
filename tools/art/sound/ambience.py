"""The city at dusk: wind, far sirens and fire. Every layer is periodic in the loop's length, so there is no seam."""

import numpy as np

from .dsp import RATE, Rng, Signal, gain, phase, times, unit
from .foley import burst
from .loop import LENGTH, SECONDS, afar, swell, wash, without_bass


def _wind(rng: Rng) -> Signal:
    """A gust is louder and brighter, and whistles at a higher pitch round the corners."""
    gust = swell(rng, 0.16)
    out = np.zeros(LENGTH)
    for hz, level, depth in ((280, 1.0, 0.4), (620, 0.7, 0.8), (1500, 0.25, 1.2)):
        out += level * wash(rng, hz, 0.6) * np.exp(depth * gust)
    for hz, strength in ((430, -0.5), (520, -0.1), (630, 0.3), (760, 0.8)):
        out += 0.5 * wash(rng, hz, 0.025) * np.exp(-(((gust - strength) / 0.3) ** 2))
    return out / out.std()


def _siren(rng: Rng, low: float, high: float, wails: int) -> Signal:
    """Heard only by its echoes, which is what puts it streets away."""
    turn = 2 * np.pi * wails * times(SECONDS) / SECONDS + rng.uniform(0, 2 * np.pi)
    hz = low + (high - low) * (0.5 + 0.5 * np.sin(turn + 0.45 * np.sin(turn)))
    cycles = hz.sum() / RATE
    angle = phase(hz * round(cycles) / cycles)
    horn = (np.sin(angle) + 0.25 * np.sin(2 * angle) + 0.12 * np.sin(3 * angle)) * np.exp(swell(rng, 0.1))
    return afar(rng, horn, 2.2)


def _fire(rng: Rng) -> Signal:
    flicker = swell(rng, 2)
    crackle = np.zeros(LENGTH)
    odds = np.exp(3 * flicker)
    for at in rng.choice(LENGTH, 300, p=odds / odds.sum()):
        hz = 700 * 2 ** rng.uniform(0, 2)
        snap = unit(burst(rng, hz, 3 * hz, rng.uniform(0.0006, 0.003)))
        crackle[(at + np.arange(len(snap))) % LENGTH] += snap * gain(-26 * rng.random() ** 0.6)
    flames = wash(rng, 380, 1.3) * np.exp(0.9 * flicker)
    return crackle / crackle.std() + 0.7 * flames


def city(rng: Rng) -> Signal:
    street = _wind(rng) + 0.36 * _siren(rng, 640, 1250, 3) + 0.2 * _siren(rng, 520, 900, 2) + 0.36 * _fire(rng)
    return without_bass(street)
