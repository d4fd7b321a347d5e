"""Plays a layer's parts, balances them, and holds the peaks of a piece's layers down together."""

import zlib

import numpy as np
from scipy import fft, ndimage

from art.sound import dsp
from art.sound.dsp import RATE, Signal

from . import effects, meter
from .notation import BAR
from .piece import Layer, Piece, Stinger, perform

# Time for the last note and its reverberation to die.
TAIL = 4.0
# Each layer's loudness, by how many there are. Every row sums to about -17 LUFS.
LAYER_LUFS = {1: (-17.0,), 2: (-22.7, -18.4), 3: (-23.0, -20.8, -21.6)}


def _level(x: Signal, lufs: float) -> Signal:
    return x * dsp.gain(lufs - meter.lufs(x, RATE))


def _cut(x: Signal, top: float) -> Signal:
    """Leaves nothing above `top`, since Vorbis spends bits even on the skirt of an ordinary filter."""
    size = fft.next_fast_len(len(x), real=True)
    keep = np.sin(np.clip((top - fft.rfftfreq(size, 1 / RATE)) / 500, 0, 1) * np.pi / 2) ** 2
    return fft.irfft(fft.rfft(x, size) * keep, size)[: len(x)]


def _play(name: str, layer: Layer, seconds: float, sixteenth: float, swing: float) -> Signal:
    out = np.zeros(dsp.samples(seconds + TAIL))
    for number, part in enumerate(layer.parts):
        rng = np.random.default_rng((zlib.crc32(name.encode()), number))
        sound = part.instrument(perform(part.notes, sixteenth, swing, rng), seconds + TAIL, rng)
        out += _level(dsp.highpass(sound, 135, 4), part.db)
    # The dip is for gunshots and cries.
    return _cut(effects.bell(out, 2900, -4, 0.9), layer.top)


def loops(name: str, piece: Piece) -> list[Signal]:
    """The layers at `RATE`, with what rings past the end added to the start."""
    length = dsp.samples(piece.seconds)
    layers = []
    for number, layer in enumerate(piece.layers, 1):
        if max(note.start for part in layer.parts for note in part.notes) >= piece.bars * BAR:
            raise ValueError(f"{name}-{number} runs past bar {piece.bars}")
        sound = _play(f"{name}-{number}", layer, piece.seconds, piece.seconds / (piece.bars * BAR), piece.swing)
        sound[: len(sound) - length] += sound[length:]
        layers.append(sound[:length])
    return layers


def one_shot(name: str, stinger: Stinger) -> Signal:
    sound = _play(name, stinger.layer, stinger.seconds, 15 / stinger.tempo, 0)
    return dsp.fade(np.pad(sound, (dsp.samples(0.02), 0))[: dsp.samples(stinger.seconds)], 0.02, 0.3 * stinger.seconds)


def limit(layers: list[Signal], loudness: tuple[float, ...], ceiling: float) -> list[Signal]:
    """Brings each layer to its loudness with every running sum under `ceiling` dBFS, wrapping at the ends.

    The first layer is heard alone, so it does not duck for the peaks of those above it.
    """
    width = dsp.samples(0.005) | 1
    top = dsp.gain(ceiling)
    done: list[Signal] = []
    for x, lufs in zip(layers, loudness):
        below = np.sum(done, axis=0) if done else np.zeros(len(x))
        # A lower layer leaves a little of the headroom to those that join it.
        own = top * dsp.gain(-1.2 * (len(layers) - len(done) - 1) - (3 if len(layers) > 1 and not done else 0))
        for _ in range(3):
            x = _level(x, lufs)
            needed = np.clip((own - np.maximum(below * np.sign(x), 0)) / (np.abs(x) + 1e-12), 0, 1)
            x = x * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, width, mode="wrap"), width, mode="wrap")
        done.append(x)
    return done
