"""Brings a sound to its place in the mix: loudness as a phone plays it, clean ends, and peaks under the ceiling."""

import numpy as np
from scipy import ndimage

from .dsp import RATE, Signal, fade, gain, highpass, lowpass, samples

# Vorbis overshoots, so this leaves room under the -3 dBFS that a decoded file may reach.
CEILING = gain(-4.0)
# About as long as the ear takes to sum a sound's energy.
WINDOW = samples(0.2)


def loudness(x: Signal) -> float:
    """The RMS of the loudest fifth of a second in dBFS, without the bass that a phone's speaker cannot play."""
    power = ndimage.uniform_filter1d(np.pad(highpass(x, 300, 4) ** 2, WINDOW), WINDOW)
    return float(10 * np.log10(power.max()))


def _limit(x: Signal) -> Signal:
    """Ducks just ahead of each peak, over a time too short to dull an attack."""
    width = samples(0.002) | 1
    needed = CEILING / np.maximum(np.abs(x), CEILING)
    return x * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, width), width)


def level(x: Signal, db: float) -> Signal:
    return x * gain(db - loudness(x))


def finish(x: Signal, db: float, lead_in: int) -> Signal:
    """A one-shot at loudness `db`. Bass that a phone drops would only use up headroom, so it goes first."""
    x = lowpass(highpass(x, 150, 3), 13000, 4)
    # The lead-in keeps the codec's pre-echo of the attack off the first sample.
    x = fade(np.pad(x, (lead_in, 0))[: len(x)], 0.0032, min(0.04, 0.2 * len(x) / RATE))
    # Limiting takes some loudness back, so the two are alternated until they agree.
    for _ in range(6):
        x = _limit(level(x, db))
    return x
