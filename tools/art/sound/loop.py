"""Building blocks for ambience. Each is periodic in the loop's length, so what is made of them has no seam."""

import numpy as np

from .dsp import RATE, Rng, Signal, mix, noise, samples, unit
from .street import response

SECONDS = 12
LENGTH = samples(SECONDS)
FREQUENCIES = np.fft.rfftfreq(LENGTH, 1 / RATE)


def shape(x: Signal, spectrum: np.ndarray) -> Signal:
    """Filters round the loop, so that what rings past the end comes in at the start. The result's RMS is 1."""
    out = np.fft.irfft(np.fft.rfft(x) * spectrum, LENGTH)
    return out / out.std()


def hump(hz: float, octaves: float) -> Signal:
    return np.exp(-0.5 * (np.log2(np.maximum(FREQUENCIES, 1e-6) / hz) / octaves) ** 2)


def wash(rng: Rng, hz: float, octaves: float) -> Signal:
    return shape(noise(rng, SECONDS), hump(hz, octaves))


def swell(rng: Rng, hz: float) -> Signal:
    """A random line within ±1 that moves at about `hz`."""
    return unit(wash(rng, hz, 0.8))


def afar(rng: Rng, x: Signal, seconds: float) -> Signal:
    """`x` heard only by its echoes."""
    return shape(x, np.fft.rfft(response(rng, seconds), LENGTH))


def without_bass(x: Signal) -> Signal:
    return shape(x, FREQUENCIES**2 / np.hypot(FREQUENCIES**2, 160**2))


def scatter(*layers: tuple[float, float, Signal]) -> Signal:
    """Like `mix`, but what runs past the end comes in at the start. The result's peak is 1."""
    return unit(mix(2 * SECONDS, *layers).reshape(2, LENGTH).sum(axis=0))
