"""Signal building blocks: envelopes, oscillators, filters and mixing. Times are seconds, pitches hertz, gains dB."""

import numpy as np
from numpy.typing import NDArray
from scipy import interpolate, signal

RATE = 44100

Signal = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(db: float) -> float:
    return 10 ** (db / 20)


def unit(x: Signal) -> Signal:
    """Scaled to a peak of 1."""
    return x / np.abs(x).max()


def vary(rng: Rng, share: float) -> float:
    """A factor near 1, so that no two takes are alike."""
    return rng.uniform(1 - share, 1 + share)


def curve(seconds: float, *points: tuple[float, float]) -> Signal:
    """A smooth line, without overshoot, through (share of the length, value) points."""
    return interpolate.PchipInterpolator(*zip(*points))(times(seconds) / seconds)


def contour(seconds: float, *values: float) -> Signal:
    """A `curve` through evenly spaced values."""
    return curve(seconds, *zip(np.linspace(0, 1, len(values)), values))


def note(semitones: float) -> float:
    """Counted from the D above middle C."""
    return 293.66 * 2 ** (semitones / 12)


def decay(seconds: float, tau: float, attack: float = 0.0004, hold: float = 0.0) -> Signal:
    """A struck envelope that loses a factor of e every `tau` once `hold` is over."""
    t = times(seconds)
    return np.minimum(t / attack, 1) * np.exp(-np.maximum(t - hold, 0) / tau)


def glide(seconds: float, start: float, end: float, tau: float) -> Signal:
    return end + (start - end) * np.exp(-times(seconds) / tau)


def wander(rng: Rng, seconds: float, hz: float) -> Signal:
    """A smooth random line within ±1 that turns about `hz` times a second."""
    knots = rng.uniform(-1, 1, int(seconds * hz) + 3)
    return interpolate.PchipInterpolator(np.arange(len(knots)) / hz, knots)(times(seconds))


def fade(x: Signal, rise: float, fall: float) -> Signal:
    index = np.arange(len(x))
    ramp = np.minimum(index / samples(rise), 1) * np.minimum(index[::-1] / samples(fall), 1)
    return x * np.sin(ramp * np.pi / 2) ** 2


def noise(rng: Rng, seconds: float) -> Signal:
    return rng.standard_normal(samples(seconds))


def phase(hz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hz) / RATE


def sine(hz: Signal) -> Signal:
    return np.sin(phase(hz))


def saw(hz: Signal) -> Signal:
    """Summed from harmonics under 10 kHz, since a naive ramp aliases."""
    angle = phase(hz)
    return np.sum([np.sin(k * angle) / k for k in range(1, int(10000 / hz.max()) + 1)], axis=0)


def lowpass(x: Signal, hz: float, order: int = 2) -> Signal:
    return signal.sosfilt(signal.butter(order, hz, "lowpass", fs=RATE, output="sos"), x)


def highpass(x: Signal, hz: float, order: int = 2) -> Signal:
    return signal.sosfilt(signal.butter(order, hz, "highpass", fs=RATE, output="sos"), x)


def band(x: Signal, low: float, high: float) -> Signal:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), x)


def resonate(x: Signal, hz: Signal, q: float | Signal) -> Signal:
    """A moving band-pass with a peak gain of 1. A state-variable filter stays stable however fast it moves."""
    tuning = np.tan(np.pi * hz / RATE)
    scale = 1 / (1 + tuning * (tuning + 1 / q))
    out = []
    band_state = low_state = 0.0
    for value, g, a in zip(x.tolist(), tuning.tolist(), scale.tolist()):
        passed = a * (band_state + g * (value - low_state))
        band_state = 2 * passed - band_state
        low_state += 2 * g * passed
        out.append(passed)
    return np.array(out) / q


def drive(x: Signal, amount: float) -> Signal:
    """Saturation, oversampled against aliasing. Its harmonics let a small speaker imply bass that it cannot play."""
    return unit(signal.resample_poly(np.tanh(amount * signal.resample_poly(unit(x), 4, 1)), 1, 4))


def mix(seconds: float, *layers: tuple[float, float, Signal]) -> Signal:
    """Sums (start, peak level, sound) layers. Each is faded where it ends, so none can click."""
    out = np.zeros(samples(seconds))
    for start, db, sound in layers:
        room = out[samples(start) :]
        part = unit(sound)[: len(room)]
        room[: len(part)] += gain(db) * fade(part, 0.0001, 0.15 * len(part) / RATE)
    return out
