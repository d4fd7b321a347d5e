"""Places sounds between two speakers.

Width is made from differences of level and from a side signal, never from a delay between the channels, so a single
speaker, which plays only the mid, hears no comb filter.
"""

import numpy as np

from art.sound.dsp import Signal

# Two rows: left and right.
Stereo = Signal


def split(x: Signal | Stereo) -> tuple[Signal, Signal]:
    """The mid and the side. A mono signal is all mid."""
    left, right = np.broadcast_to(x, (2, x.shape[-1]))
    return (left + right) / 2, (right - left) / 2


def join(mid: Signal, side: Signal) -> Stereo:
    return np.array([mid - side, mid + side])


def place(x: Signal | Stereo, pan: float) -> Stereo:
    """Moves the mid at constant power, -1 being hard left and 1 hard right. What is wide stays wide."""
    mid, side = split(x)
    angle = pan * np.pi / 4
    return join(np.cos(angle) * mid, side + np.sin(angle) * mid)
