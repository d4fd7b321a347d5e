"""The city at dusk: wind, far sirens and fire. Every layer is periodic in the loop's length, so there is no seam."""

import numpy as np

from .dsp import RATE, Rng, Signal, gain, noise, phase, samples, times, unit
from .foley import burst
from .street import response

SECONDS = 12
LENGTH = samples(SECONDS)
FREQUENCIES = np.fft.rfftfreq(LENGTH, 1 / RATE)


def _filter(x: Signal, spectrum: np.ndarray) -> Signal:
    """Filters round the loop, so that what rings past the end comes in at the start. The result's RMS is 1."""
    out = np.fft.irfft(np.fft.rfft(x) * spectrum, LENGTH)
    return out / out.std()


def _hump(hz: float, octaves: float) -> Signal:
    return np.exp(-0.5 * (np.log2(np.maximum(FREQUENCIES, 1e-6) / hz) / octaves) ** 2)


def _swell(rng: Rng, hz: float) -> Signal:
    """A random line within ±1 that moves at about `hz`."""
    return unit(_filter(noise(rng, SECONDS), _hump(hz, 0.8)))


def _wind(rng: Rng) -> Signal:
    """A gust is louder and brighter, and whistles at a higher pitch round the corners."""
    gust = _swell(rng, 0.16)
    out = np.zeros(LENGTH)
    for hz, level, depth in ((280, 1.0, 0.4), (620, 0.7, 0.8), (1500, 0.25, 1.2)):
        out += level * _filter(noise(rng, SECONDS), _hump(hz, 0.6)) * np.exp(depth * gust)
    for hz, strength in ((430, -0.5), (520, -0.1), (630, 0.3), (760, 0.8)):
        out += 0.5 * _filter(noise(rng, SECONDS), _hump(hz, 0.025)) * np.exp(-(((gust - strength) / 0.3) ** 2))
    return out / out.std()


def _siren(rng: Rng, low: float, high: float, wails: int) -> Signal:
    """Heard only by its echoes, which is what puts it streets away."""
    turn = 2 * np.pi * wails * times(SECONDS) / SECONDS + rng.uniform(0, 2 * np.pi)
    hz = low + (high - low) * (0.5 + 0.5 * np.sin(turn + 0.45 * np.sin(turn)))
    cycles = hz.sum() / RATE
    angle = phase(hz * round(cycles) / cycles)
    horn = (np.sin(angle) + 0.25 * np.sin(2 * angle) + 0.12 * np.sin(3 * angle)) * np.exp(_swell(rng, 0.1))
    return _filter(horn, np.fft.rfft(response(rng, 2.2), LENGTH))


def _fire(rng: Rng) -> Signal:
    flicker = _swell(rng, 2)
    crackle = np.zeros(LENGTH)
    odds = np.exp(3 * flicker)
    for at in rng.choice(LENGTH, 300, p=odds / odds.sum()):
        hz = 700 * 2 ** rng.uniform(0, 2)
        snap = unit(burst(rng, hz, 3 * hz, rng.uniform(0.0006, 0.003)))
        crackle[(at + np.arange(len(snap))) % LENGTH] += snap * gain(-26 * rng.random() ** 0.6)
    flames = _filter(noise(rng, SECONDS), _hump(380, 1.3)) * np.exp(0.9 * flicker)
    return crackle / crackle.std() + 0.7 * flames


def city(rng: Rng) -> Signal:
    street = _wind(rng) + 0.36 * _siren(rng, 640, 1250, 3) + 0.2 * _siren(rng, 520, 900, 2) + 0.36 * _fire(rng)
    return _filter(street, FREQUENCIES**2 / np.hypot(FREQUENCIES**2, 160**2))
