"""Encodes layers, and judges them by what they decode to."""

import io
from dataclasses import dataclass

import numpy as np
import soundfile
from scipy import signal

from art.sound import dsp, ogg

from . import masking, meter, mixing
from .stereo import Stereo

RATE = 48000
# 1 is libsndfile's lowest quality, which stops at about 15.3 kHz.
COMPRESSION = 1.0
# libvorbis copies the first write to the stack, which a whole layer could overflow.
FRAMES_A_WRITE = 4096
# The game has no limiter, and its effects need the rest.
MAX_PEAK = -8.2
GOOD_SEAM = -66
SEAM_TRIES = 12


@dataclass(frozen=True)
class File:
    data: bytes
    sound: Stereo


def _encode(x: Stereo) -> File:
    # Wrapping keeps a loop whole, and a stinger is silent at both ends.
    frames = signal.resample_poly(x.T, RATE, dsp.RATE, padtype="wrap")
    out = io.BytesIO()
    with soundfile.SoundFile(out, "w", RATE, 2, format="OGG", subtype="VORBIS", compression_level=COMPRESSION) as file:
        for start in range(0, len(frames), FRAMES_A_WRITE):
            file.write(frames[start : start + FRAMES_A_WRITE])
    return File(ogg.pin_serial(out.getvalue()), ogg.decode(out.getvalue()).T)


def _fits(files: list[File]) -> bool:
    return meter.true_peak(np.sum([file.sound for file in files], axis=0)) < MAX_PEAK


def _best_take(x: Stereo, below: list[File]) -> File | None:
    """The codec errs differently at a file's two ends. Of gains too close to tell apart, this takes the best join.

    None if the peaks are too high over the layers `below`.
    """
    best = _encode(x)
    if not _fits([*below, best]):
        return None
    for take in range(1, SEAM_TRIES):
        if meter.seam(best.sound, RATE) < GOOD_SEAM:
            break
        file = _encode(x * dsp.gain(0.02 * take * (-1) ** take))
        if meter.seam(file.sound, RATE) < meter.seam(best.sound, RATE) and _fits([*below, file]):
            best = file
    return best


def master(layers: list[Stereo], loudness: tuple[float, ...]) -> list[File]:
    """Limits harder until the codec's overshoot leaves every running sum of the layers under `MAX_PEAK`."""
    layers = masking.prune([mixing.level(x, lufs) for x, lufs in zip(layers, loudness)])
    for ceiling in np.arange(MAX_PEAK - 1.8, MAX_PEAK - 5, -0.4):
        files: list[File] = []
        for x in mixing.limit(layers, loudness, float(ceiling)):
            if not (file := _best_take(x, files)):
                break
            files.append(file)
        else:
            return files
    raise ValueError(f"no ceiling brings the peaks under {MAX_PEAK} dBFS")
