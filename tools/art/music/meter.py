"""Loudness and true peak by ITU-R BS.1770, for a mono signal that is played on both channels."""

import numpy as np
from scipy import signal

from art.sound.dsp import Signal

METER_RATE = 48000
K_WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1, -2, 1, 1, -1.99004745483398, 0.99007225036621),
)


def lufs(x: Signal, rate: int) -> float:
    weighted = signal.sosfilt(K_WEIGHTING, signal.resample_poly(x, METER_RATE, rate))
    hop = METER_RATE // 10
    tenths = (weighted[: len(weighted) // hop * hop] ** 2).reshape(-1, hop).mean(axis=1)
    blocks = 2 * np.convolve(tenths, np.full(4, 0.25), "valid")
    blocks = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def true_peak(x: Signal) -> float:
    return float(20 * np.log10(np.abs(signal.resample(x, 8 * len(x))).max()))


def seam(x: Signal) -> float:
    """The kink where a loop's end meets its start, in dBFS: what a fourth difference, blind to slow waves, finds."""
    return float(20 * np.log10(np.abs(np.diff(np.concatenate([x[-4:], x[:4]]), 4)).max() / 3 + 1e-9))
