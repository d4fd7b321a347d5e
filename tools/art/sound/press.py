"""Turns a sound into a file. The codec puts peaks back and moves a loop's ends, so each try is judged decoded."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage, signal

from . import master, ogg
from .dsp import RATE, Signal, fade, gain, highpass, lowpass, samples, unit

# The game has no limiter, so a file's true peak may be only this far over its loudness.
CREST = 10.0
# Decibels into the limiter. Past the last, nothing would be left of an attack.
PUSHES = range(0, 21, 2)
ROUNDS = 16
# A tail is cut where it has fallen this far.
FLOOR = gain(-40)
# A loop's ends may be this far from silence, and from running on into each other, as a share of its RMS.
SEAM = 0.08


def _trimmed(x: Signal) -> Signal:
    power = ndimage.uniform_filter1d(x**2, samples(0.03))
    return x[: np.flatnonzero(power > FLOOR**2 * power.max())[-1]]


def _flattened(x: Signal, push: float, rate: int) -> Signal:
    """Limited, then saturated. Cutting the band makes new peaks, so that is alternated with the saturation."""
    x = unit(x) * gain(push - 2)
    width = samples(0.003) | 1
    x = x * ndimage.uniform_filter1d(ndimage.minimum_filter1d(1.6 / np.maximum(np.abs(x), 1.6), width), width)
    cut = signal.butter(8, 0.45 * rate, fs=RATE, output="sos")
    for _ in range(2):
        x = signal.sosfiltfilt(cut, x / np.sqrt(np.sqrt(1 + (x * x) ** 2)))
    return highpass(x, 60)


def _peak(x: Signal) -> float:
    return float(20 * np.log10(np.abs(x).max()))


def _mended(x: Signal, db: float, grade: ogg.Grade) -> bytes | None:
    """`x`, at the grade's rate, encoded to decode at loudness `db` and within `CREST`, if that can be done.

    Whatever overshoots in one round is taken off the input of the next.
    """
    top = gain(db + CREST - 1)
    for _ in range(ROUNDS):
        data = ogg.pack(x, grade)
        heard = ogg.decode(data)
        fine = signal.resample_poly(heard, 4, 1)
        loudness = master.loudness(signal.resample_poly(heard, RATE, grade.rate))
        if _peak(fine) - loudness <= CREST and abs(db - loudness) < 0.4:
            return data
        x = (x - 1.5 * signal.resample_poly(fine - np.clip(fine, -top, top), 1, 4)) * gain(db - loudness)
    return None


def one_shot(x: Signal, db: float, grade: ogg.Grade) -> bytes:
    """Flattened no more than `CREST` demands."""
    x = np.pad(_trimmed(lowpass(highpass(x, 190, 3), 0.45 * grade.rate, 6)), (64, 0))
    for push in PUSHES:
        flat = fade(_flattened(x, push, grade.rate), 0.0015, min(0.06, 0.2 * len(x) / RATE))
        flat = master.level(np.pad(flat, grade.lead_in), db)
        if _peak(flat) <= db + CREST and (data := _mended(signal.resample_poly(flat, grade.rate, RATE), db, grade)):
            return data
    raise ValueError("too spiky to flatten: give it more body")


def _turns(x: Signal) -> Iterator[Signal]:
    """The loop begun at each of its zero crossings, the quietest first."""
    crossings = np.flatnonzero(x * np.roll(x, 1) < 0)
    power = ndimage.uniform_filter1d(x**2, 16, mode="wrap") + 4 * (x - np.roll(x, 1)) ** 2
    return (np.roll(x, -start) for start in crossings[power[crossings].argsort()])


def _joins(data: bytes) -> bool:
    """In a dull sound even a small step is a tick, so the join's treble is held to the rest's."""
    x = ogg.decode(data)
    treble = np.diff(np.roll(x, 16), 4)
    near_silence = max(abs(x[0]), abs(x[-1]), abs(x[0] - x[-1])) <= SEAM * x.std()
    return near_silence and np.abs(treble[:28]).max() <= 2.5 * treble.std()


def loop(x: Signal, db: float, grade: ogg.Grade) -> bytes:
    """Neither faded nor trimmed, but turned until its ends meet near silence."""
    margin = samples(0.25)
    for push in PUSHES:
        flat = master.level(_flattened(np.pad(x, margin, "wrap"), push, grade.rate)[margin:-margin], db)
        # A long sound has many peaks for the codec to raise, so it needs room.
        if _peak(flat) <= db + CREST - 1.5:
            break
    for turned in _turns(signal.resample(flat, len(flat) * grade.rate // RATE)):
        if _joins(ogg.pack(turned, grade)) and (data := _mended(turned, db, grade)) and _joins(data):
            return data
    raise ValueError("nowhere to join the loop")
