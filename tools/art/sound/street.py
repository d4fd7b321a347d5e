"""The street's acoustics, baked into the cues since the game plays them dry."""

import numpy as np
from scipy import signal

from .dsp import RATE, Rng, Signal, band, decay, fade, gain, noise, samples, vary

# (low, high, share of the reverberation time, level): air and brick take the treble first.
BANDS = ((180, 700, 1.0, 1.5), (700, 2200, 0.8, 1.0), (2200, 7000, 0.42, 0.5))
# (delay, level) of the slaps off the house fronts, which tell a street from a hall.
FACADES = ((0.047, 1.0), (0.089, 0.8), (0.151, 0.55), (0.243, 0.3))


def response(rng: Rng, seconds: float) -> Signal:
    """An impulse response of unit energy that falls 60 dB in `seconds`."""
    out = np.zeros(samples(seconds))
    for low, high, share, level in BANDS:
        out += level * band(noise(rng, seconds), low, high) * decay(seconds, share * seconds / 6.9, 0.025)
    scale = 9 * np.std(out[: samples(0.1)])
    for delay, level in FACADES:
        slap = band(noise(rng, 0.02), 300, 3500) * decay(0.02, 0.004)
        room = out[samples(delay * vary(rng, 0.12)) :][: len(slap)]
        room += scale * level * min(seconds, 1) * slap[: len(room)] / np.abs(slap).max()
    return out / np.linalg.norm(out)


def outdoors(rng: Rng, dry: Signal, db: float, seconds: float) -> Signal:
    """`dry` and its echo, which holds `db` of its energy. The length is kept, so `dry` must leave room."""
    wet = signal.fftconvolve(dry, response(rng, seconds))[: len(dry)]
    wet *= gain(db) * np.linalg.norm(dry) / np.linalg.norm(wet)
    return dry + fade(wet, 0.001, 0.25 * len(dry) / RATE)
