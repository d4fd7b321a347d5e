"""Loudness and true peak by ITU-R BS.1770, and what tells whether a file folds to mono and loops."""

import numpy as np
from scipy import signal

from . import stereo
from .stereo import Stereo

METER_RATE = 48000
K_WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1, -2, 1, 1, -1.99004745483398, 0.99007225036621),
)


def lufs(x: Stereo, rate: int) -> float:
    weighted = signal.sosfilt(K_WEIGHTING, signal.resample_poly(x, METER_RATE, rate, axis=1))
    hop = METER_RATE // 10
    power = (weighted**2).sum(axis=0)
    tenths = power[: len(power) // hop * hop].reshape(-1, hop).mean(axis=1)
    blocks = np.convolve(tenths, np.full(4, 0.25), "valid")
    blocks = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def true_peak(x: Stereo) -> float:
    return float(20 * np.log10(np.abs(signal.resample_poly(x, 4, 1, axis=1, padtype="wrap")).max()))


def fold(x: Stereo, rate: int) -> float:
    """How the loudness changes when both ears hear the mean of the channels."""
    return lufs(stereo.place(stereo.split(x)[0], 0), rate) - lufs(x, rate)


def correlation(x: Stereo) -> float:
    return float(np.asarray(np.corrcoef(x))[0, 1])


def seam(x: Stereo, rate: int) -> float:
    """The click where a loop's end meets its start, in dBFS: its peak above 18.5 kHz, where the music has nothing."""
    join = np.hstack([x[:, -2000:], x[:, :2000]])
    click = signal.sosfiltfilt(signal.butter(10, 18500, "highpass", fs=rate, output="sos"), join)[:, 1950:2050]
    return float(20 * np.log10(np.abs(click).max() + 1e-9))
