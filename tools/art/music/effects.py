"""Amplifiers, loudspeakers and reverberation."""

from functools import cache

import numpy as np
from scipy import signal

from art.sound import dsp
from art.sound.dsp import RATE, Signal


def bell(x: Signal, hz: float, db: float, q: float = 1.0) -> Signal:
    """A peaking equaliser."""
    height, angle = 10 ** (db / 40), 2 * np.pi * hz / RATE
    width, centre = np.sin(angle) / (2 * q), -2 * np.cos(angle)
    return signal.lfilter(
        [1 + width * height, centre, 1 - width * height], [1 + width / height, centre, 1 - width / height], x
    )


def amp(x: Signal, drive: float, top: float) -> Signal:
    """A valve stage, biased so that it makes even harmonics too, into a cabinet that stops at `top`."""
    clipped = np.tanh(drive * dsp.unit(dsp.highpass(x, 110, 1)) + 0.25) - np.tanh(0.25)
    return dsp.lowpass(dsp.highpass(clipped, 130), top, 4)


def tremolo(x: Signal, hz: float, depth: float) -> Signal:
    return x * (1 - depth * np.sin(np.pi * hz * np.arange(len(x)) / RATE) ** 2)


def rotary(x: Signal, hz: float) -> Signal:
    """A horn and a slower drum, each heard directly and off the cabinet's back, with their Doppler shifts."""
    index = np.arange(len(x))
    low = dsp.lowpass(x, 700)
    out = np.zeros(len(x))
    for band, speed, radius in ((low, 0.87 * hz, 6), (x - low, hz, 10)):
        for offset, share in ((0.0, 1.0), (2.2, 0.35)):
            angle = 2 * np.pi * speed * index / RATE + offset
            out += share * (1 + 0.25 * np.cos(angle)) * np.interp(index - radius * (1 - np.sin(angle)), index, band)
    return out


def echo(x: Signal, seconds: float, share: float) -> Signal:
    """Three repeats off a tape, each duller than the last."""
    out, repeat = x.copy(), x
    for _ in range(3):
        repeat = share * dsp.lowpass(np.pad(repeat, (dsp.samples(seconds), 0))[: len(x)], 2200, 1)
        out += repeat
    return out


@cache
def _spring() -> Signal:
    """A spring carries treble more slowly than bass, so each trip along it smears a click further into a chirp."""
    hz = np.fft.rfftfreq(1 << 17, 1 / RATE)
    response = np.zeros(len(hz), complex)
    for trip in (0.033, 0.041, 0.053):
        once = 10 ** (-3 * trip / 1.7) * np.exp(-2j * np.pi * trip * (hz + hz**3 / (6 * 3600**2)))
        once /= 1 + (hz / 9000) ** 2
        response += once / (1 + once)
    return dsp.band(np.fft.irfft(response)[: dsp.samples(1.8)], 280, 3200)


@cache
def _room(seconds: float) -> Signal:
    rng = np.random.default_rng(7)
    dark = dsp.band(dsp.noise(rng, seconds), 220, 1400) * dsp.decay(seconds, seconds / 6.9, 0.02)
    bright = dsp.band(dsp.noise(rng, seconds), 1400, 4000) * dsp.decay(seconds, seconds / 13, 0.01)
    return np.pad(dark + 0.6 * bright, (dsp.samples(0.018), 0))


def _with(x: Signal, response: Signal, db: float) -> Signal:
    wet = signal.oaconvolve(x, response)[: len(x)]
    return x + wet * dsp.gain(db) * x.std() / wet.std()


def spring(x: Signal, db: float) -> Signal:
    return _with(x, _spring(), db)


def room(x: Signal, seconds: float, db: float) -> Signal:
    return _with(x, _room(seconds), db)
