"""A V8 and a car's horn, and the pickup's engine as a loop."""

import numpy as np

from .dsp import RATE, Rng, Signal, band, drive, highpass, lowpass, noise, phase, resonate, samples, times, unit

# How strongly each cylinder reaches the pipe. The unevenness is a V8's burble.
CYLINDERS = np.array((1.0, 0.5, 0.8, 0.95, 0.4, 0.75, 0.45, 0.6))
# (pitch, sharpness, level) of the exhaust's resonances.
PIPE = ((270, 5, 0.4), (410, 6, -1.0), (640, 6, 1.2), (980, 5, -1.0), (1600, 3, 0.7))


def firing(rng: Rng, hz: Signal) -> Signal:
    """The pressure from cylinders that fire `hz` times a second between them."""
    count, since = np.divmod(np.cumsum(hz) / RATE, 1)
    stroke = count.astype(int)
    strength = CYLINDERS[stroke % len(CYLINDERS)] * np.exp(0.12 * rng.standard_normal(stroke[-1] + 1))[stroke]
    return unit(strength * (1 - np.exp(-50 * since)) * np.exp(-7 * since))


def exhaust(pressure: Signal, turbulence: Signal) -> Signal:
    """Takes its noise from the caller, so that a repeating input gives a repeating sound."""
    gas = pressure * (1 + 0.7 * lowpass(turbulence, 2500, 1))
    pipe = np.sum([level * resonate(gas, np.full(len(gas), hz), q) for hz, q, level in PIPE], axis=0)
    tappets = band(turbulence, 2500, 6000) * pressure**3
    return highpass(drive(unit(pipe) + 0.15 * unit(tappets), 2.2), 200, 3)


def horn(hz: Signal) -> Signal:
    """Two buzzing diaphragms a third apart. The upper is 5/4 of `hz`, so whole cycles of it can close a loop."""
    angle = phase(hz)
    partials = [
        np.sin(k * step * angle + k * k) * (1 / k + 0.35 * np.exp(-(((k - 6) / 2) ** 2)))
        for step in (1, 1.25)
        for k in range(1, 11)
    ]
    return unit(np.sum(partials, axis=0))


def engine(rng: Rng) -> Signal:
    """Eighteen whole rounds of the cylinders. They are run twice and the middle kept, so the end leads to the start."""
    hz = 72 * (1 + 0.025 * np.sin(np.pi * times(2)) + 0.012 * np.sin(3 * np.pi * times(2)))
    running = exhaust(np.tile(firing(rng, hz), 2), np.tile(noise(rng, 2), 2))
    # Clear of both the filters' settling at the start and the oversampling's edge at the end.
    return running[samples(1) : samples(3)]
