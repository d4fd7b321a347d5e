"""Encodes layers, and judges them by what they decode to."""

import io
from dataclasses import dataclass

import numpy as np
import soundfile

from art.sound import dsp, ogg
from art.sound.dsp import Signal

from . import meter, mixing

# One rate for all, so that layers of one length have the same number of samples. The quality is Vorbis's lowest.
GRADE = ogg.Grade(16000, 1.0, 0)
# The game has no limiter, and its effects need the rest.
MAX_PEAK = -8.2
SEAM_TRIES = 8


@dataclass(frozen=True)
class File:
    data: bytes
    sound: Signal


def _encode(x: Signal) -> File:
    data = ogg.encode(x, GRADE)
    return File(data, soundfile.read(io.BytesIO(data))[0])


def _encode_loop(x: Signal) -> File:
    """The codec errs differently at a file's two ends. Of gains too close to tell apart, this takes the best join."""
    takes = (_encode(x * dsp.gain(-0.03 * take)) for take in range(SEAM_TRIES))
    return min(takes, key=lambda file: meter.seam(file.sound))


def master(layers: list[Signal], loudness: tuple[float, ...], looped: bool) -> list[File]:
    """Limits harder until the codec's overshoot leaves every running sum of the layers under `MAX_PEAK`."""
    for ceiling in np.arange(MAX_PEAK - 1.4, MAX_PEAK - 5, -0.4):
        files = [(_encode_loop if looped else _encode)(x) for x in mixing.limit(layers, loudness, float(ceiling))]
        if max(map(meter.true_peak, np.cumsum([file.sound for file in files], axis=0))) < MAX_PEAK:
            return files
    raise ValueError(f"no ceiling brings the peaks under {MAX_PEAK} dBFS")
