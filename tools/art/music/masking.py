"""Drops what is too faint to hear. Vorbis would spend bits on it, not knowing the volume or the layers beneath."""

import numpy as np
from scipy import ndimage, signal

from art.sound.dsp import RATE

from .stereo import Stereo

WINDOW = 1024
FRAMING = {"fs": RATE, "nperseg": WINDOW, "noverlap": WINDOW * 3 // 4}
# How far under its neighbours a bin is masked, and the level at which it is lost anyway, in dB.
MASKED = -18
FAINT = -78


def _spreading(hz: np.ndarray) -> np.ndarray:
    """Each bin's share in masking each other. Masking falls 10 dB a Bark upwards and 25 dB a Bark downwards."""
    bark = 13 * np.arctan(0.00076 * hz) + 3.5 * np.arctan((hz / 7500) ** 2)
    above = bark[:, None] - bark
    weights = 10 ** (np.minimum(-10 * above, 25 * above) / 10)
    return weights / weights.sum(axis=1, keepdims=True)


def prune(layers: list[Stereo]) -> list[Stereo]:
    """Wraps at the ends. A layer only plays with all those before it, so they mask it too."""
    pruned = []
    heard = np.zeros(1)
    for x in layers:
        hz, _, bins = signal.stft(np.pad(x, ((0, 0), (2 * WINDOW, 2 * WINDOW)), "wrap"), **FRAMING)
        power = (np.abs(bins) ** 2).mean(axis=0)
        heard = heard + power
        threshold = _spreading(hz) @ heard * 10 ** (MASKED / 10) + 10 ** (FAINT / 10)
        # Smoothed and with a soft knee, or lone bins would flicker on and off.
        excess = (ndimage.uniform_filter(power, 3) / threshold) ** 3
        pruned.append(signal.istft(bins * excess / (1 + excess), **FRAMING)[1][:, 2 * WINDOW :][:, : x.shape[1]])
    return pruned
