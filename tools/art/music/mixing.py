"""Plays a layer's parts, balances them, and holds the peaks of a piece's layers down together."""

import zlib

import numpy as np
from scipy import ndimage

from art.sound import dsp
from art.sound.dsp import RATE

from . import effects, meter, stereo
from .notation import BAR
from .piece import Layer, Piece, Stinger, perform
from .stereo import Stereo

# Time for the last note and its reverberation to die.
TAIL = 4.0
# Anything lower would only take headroom from what a phone can play.
LOWEST = 65
# Each layer's loudness, by how many there are. Every row sums to about -17 LUFS.
LAYER_LUFS = {1: (-17.0,), 2: (-22.7, -18.4), 3: (-23.0, -20.8, -21.6)}


def level(x: Stereo, lufs: float) -> Stereo:
    return x * dsp.gain(lufs - meter.lufs(x, RATE))


def _centre_bass(x: Stereo) -> Stereo:
    """Filters the side both ways in time, since a shift of its phase would move what is panned."""
    mid, side = stereo.split(x)
    return stereo.join(mid, dsp.highpass(dsp.highpass(side, 160)[::-1], 160)[::-1])


def _play(name: str, layer: Layer, seconds: float, sixteenth: float, swing: float) -> Stereo:
    out = np.zeros((2, dsp.samples(seconds + TAIL)))
    for number, part in enumerate(layer):
        rng = np.random.default_rng((zlib.crc32(name.encode()), number))
        sound = part.instrument(perform(part.notes, sixteenth, swing, rng), seconds + TAIL, rng)
        out += level(stereo.place(dsp.highpass(sound, LOWEST, 4), part.pan), part.db)
    # The dip is for gunshots and cries.
    return _centre_bass(effects.bell(out, 2900, -4, 0.9))


def loops(name: str, piece: Piece) -> list[Stereo]:
    """The layers at `RATE`, with what rings past the end added to the start."""
    length = dsp.samples(piece.seconds)
    layers = []
    for number, layer in enumerate(piece.layers, 1):
        if max(note.start for part in layer for note in part.notes) >= piece.bars * BAR:
            raise ValueError(f"{name}-{number} runs past bar {piece.bars}")
        sound = _play(f"{name}-{number}", layer, piece.seconds, piece.seconds / (piece.bars * BAR), piece.swing)
        sound[:, : sound.shape[1] - length] += sound[:, length:]
        layers.append(sound[:, :length])
    return layers


def one_shot(name: str, stinger: Stinger) -> Stereo:
    sound = _play(name, stinger.layer, stinger.seconds, 15 / stinger.tempo, 0)
    sound = np.pad(sound, ((0, 0), (dsp.samples(0.02), 0)))[:, : dsp.samples(stinger.seconds)]
    return np.array([dsp.fade(channel, 0.02, 0.3 * stinger.seconds) for channel in sound])


def limit(layers: list[Stereo], loudness: tuple[float, ...], ceiling: float) -> list[Stereo]:
    """Brings each layer to its loudness with every running sum under `ceiling` dBFS, wrapping at the ends.

    The first layer is heard alone, so it does not duck for the peaks of those above it. Both channels duck together,
    so that nothing moves.
    """
    width = dsp.samples(0.005) | 1
    top = dsp.gain(ceiling)
    done: list[Stereo] = []
    for x, lufs in zip(layers, loudness):
        below = np.sum(done, axis=0) if done else np.zeros_like(x)
        # A lower layer leaves a little of the headroom to those that join it.
        own = top * dsp.gain(-1.2 * (len(layers) - len(done) - 1) - (3 if len(layers) > 1 and not done else 0))
        for _ in range(3):
            x = level(x, lufs)
            needed = np.clip((own - np.maximum(below * np.sign(x), 0)) / (np.abs(x) + 1e-12), 0, 1).min(axis=0)
            x = x * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, width, mode="wrap"), width, mode="wrap")
        done.append(x)
    return done
