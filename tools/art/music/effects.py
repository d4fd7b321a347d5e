"""Amplifiers, loudspeakers and reverberation."""

from functools import cache

import numpy as np
from scipy import signal

from art.sound import dsp
from art.sound.dsp import RATE, Signal

from . import stereo
from .stereo import Stereo

OVERSAMPLE = 4


def bell(x: Signal | Stereo, hz: float, db: float, q: float = 1.0) -> Signal | Stereo:
    """A peaking equaliser."""
    height, angle = 10 ** (db / 40), 2 * np.pi * hz / RATE
    width, centre = np.sin(angle) / (2 * q), -2 * np.cos(angle)
    return signal.lfilter(
        [1 + width * height, centre, 1 - width * height], [1 + width / height, centre, 1 - width / height], x
    )


def saturate(x: Signal | Stereo, bias: float = 0.0) -> Signal | Stereo:
    """Oversampled, or its harmonics would alias."""
    fine = signal.resample_poly(x, OVERSAMPLE, 1, axis=-1)
    return signal.resample_poly(np.tanh(fine + bias) - np.tanh(bias), 1, OVERSAMPLE, axis=-1)


def amp(x: Signal, drive: float, top: float) -> Signal:
    """A valve stage, biased so that it makes even harmonics too, into a cabinet that stops at `top`."""
    clipped = saturate(drive * dsp.unit(dsp.highpass(x, 110, 1)), 0.25)
    return dsp.lowpass(dsp.highpass(clipped, 130), top, 4)


def tremolo(x: Signal, hz: float, depth: float) -> Signal:
    return x * (1 - depth * np.sin(np.pi * hz * np.arange(len(x)) / RATE) ** 2)


def rotary(x: Signal, hz: float) -> Stereo:
    """A horn and a slower drum, each heard directly and off the cabinet's back, with their Doppler shifts."""
    index = np.arange(len(x))
    low = dsp.lowpass(x, 700)
    mid, side = np.zeros((2, len(x)))
    for band, speed, radius, sweep in ((low, 0.87 * hz, 6, 0.25), (x - low, hz, 10, 0.45)):
        # Straight lines between samples would alias at the plain rate.
        fine = signal.resample_poly(band, OVERSAMPLE, 1)
        for offset, share in ((0.0, 1.0), (2.2, 0.35)):
            angle = 2 * np.pi * speed * index / RATE + offset
            heard = share * np.interp(OVERSAMPLE * (index - radius * (1 - np.sin(angle))), np.arange(len(fine)), fine)
            mid += (1 + 0.25 * np.cos(angle)) * heard
            side += sweep * np.sin(angle) * heard
    return stereo.join(mid, side)


def echo(x: Signal, seconds: float, share: float) -> Stereo:
    """Three repeats off a tape, from side to side, each duller than the last."""
    out, repeat = stereo.place(x, 0), x
    for pan in (1, -1, 1):
        repeat = share * dsp.lowpass(np.pad(repeat, (dsp.samples(seconds), 0))[: len(x)], 4000, 1)
        out += stereo.place(repeat, pan)
    return out


@cache
def _spring(trips: tuple[float, ...]) -> Signal:
    """A spring carries treble more slowly than bass, so each trip along it smears a click further into a chirp."""
    hz = np.fft.rfftfreq(1 << 17, 1 / RATE)
    response = np.zeros(len(hz), complex)
    for trip in trips:
        once = 10 ** (-3 * trip / 1.7) * np.exp(-2j * np.pi * trip * (hz + hz**3 / (6 * 3600**2)))
        once /= 1 + (hz / 9000) ** 2
        response += once / (1 + once)
    return dsp.band(np.fft.irfft(response)[: dsp.samples(1.8)], 280, 4500)


@cache
def _room(seconds: float, seed: int) -> Signal:
    rng = np.random.default_rng(seed)
    dark = dsp.band(dsp.noise(rng, seconds), 220, 1400) * dsp.decay(seconds, seconds / 6.9, 0.02)
    bright = dsp.band(dsp.noise(rng, seconds), 1400, 4000) * dsp.decay(seconds, seconds / 13, 0.01)
    air = dsp.band(dsp.noise(rng, seconds), 4000, 12000) * dsp.decay(seconds, seconds / 22, 0.005)
    return np.pad(dark + 0.6 * bright + 0.4 * air, (dsp.samples(0.018), 0))


def _with(x: Signal | Stereo, mid: Signal, side: Signal, db: float) -> Stereo:
    """Adds reverberation, `db` down in mono. Unrelated responses for its mid and side decorrelate left and right."""
    dry = stereo.split(x)[0]
    wet = (signal.oaconvolve(dry, response)[: len(dry)] for response in (mid, side))
    return x + stereo.join(*(one * dsp.gain(db) * dry.std() / one.std() for one in wet))


def spring(x: Signal, db: float) -> Stereo:
    return _with(x, _spring((0.033, 0.041, 0.053)), _spring((0.029, 0.037, 0.047)), db)


def room(x: Signal | Stereo, seconds: float, db: float) -> Stereo:
    return _with(x, _room(seconds, 7), _room(seconds, 8), db)


def widen(x: Signal, db: float) -> Stereo:
    """Early reflections in the side alone, which spread a sound without moving it away."""
    walls = dsp.noise(np.random.default_rng(9), 0.04) * dsp.decay(0.04, 0.012, 0.002)
    side = signal.oaconvolve(x, np.pad(walls, (dsp.samples(0.008), 0)))[: len(x)]
    return stereo.join(x, side * dsp.gain(db) * x.std() / side.std())
