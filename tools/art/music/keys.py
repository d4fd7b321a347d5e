"""Organs and bells."""

from functools import cache

import numpy as np

from art.sound import dsp
from art.sound.dsp import Rng, Signal

from . import effects, stereo
from .notation import Note
from .piece import add, hertz
from .stereo import Stereo

# Semitones above the key, 16' to 1'. Tonewheels are tempered, so these are not quite harmonics.
DRAWBARS = (-12, 7, 0, 12, 19, 24, 28, 31, 36)
HIGHEST_TONEWHEEL = 6000
# (ratio, level, seconds to fall by e) for hum, prime, minor tierce, quint, nominal and above.
BELL = (
    (0.5, 0.4, 1.1),
    (1, 0.8, 0.9),
    (1.19, 0.6, 0.7),
    (1.5, 0.25, 0.5),
    (2, 1, 0.6),
    (3, 0.4, 0.3),
    (4.1, 0.2, 0.15),
    (5.4, 0.16, 0.12),
    (6.8, 0.12, 0.09),
    (8.3, 0.09, 0.07),
)


@cache
def _key(pitch: int, seconds: float, stops: str) -> Signal:
    """The drawbars, third-harmonic percussion and the click of the contacts."""
    t = dsp.times(seconds)
    out = 0.6 * np.sin(2 * np.pi * hertz(pitch + 19) * t) * np.exp(-t / 0.13)
    for step, stop in zip(DRAWBARS, stops):
        if stop != "0" and hertz(pitch + step) < HIGHEST_TONEWHEEL:
            out += dsp.gain(3 * (int(stop) - 8)) * np.sin(2 * np.pi * hertz(pitch + step) * t + step)
    add(out, 0, 0.5 * dsp.band(dsp.noise(np.random.default_rng(pitch), 0.01), 800, 6000) * dsp.decay(0.01, 0.003))
    return dsp.fade(out, 0.004, 0.025)


def _tonewheels(notes: list[Note], seconds: float, stops: str) -> Signal:
    track = np.zeros(dsp.samples(seconds))
    for note in notes:
        length = round(note.length * (0.6 if "." in note.marks else 1) + 0.01, 2)
        for pitch in note.pitches:
            add(track, note.start, note.force * _key(pitch, length, stops))
    return track


def organ(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(effects.rotary(effects.amp(_tonewheels(notes, seconds, "008753000"), 1.0, 6500), 6.3), 1.0, -15)


def full_organ(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(effects.rotary(effects.amp(_tonewheels(notes, seconds, "608866043"), 1.7, 7000), 6.7), 1.4, -13)


@cache
def _reeds(pitch: int, seconds: float) -> Stereo:
    """Two reeds tuned to beat, each passing a pulse of air."""
    t = dsp.times(seconds + 0.08)
    out = np.zeros((2, len(t)))
    for hz, share, pan in ((hertz(pitch) - 0.3, 1.0, -0.1), (hertz(pitch) + 0.9, 0.4, 0.7)):
        harmonics = range(1, int(10000 / hz) + 1)
        reed = np.sum([np.sin(0.29 * np.pi * k) / k * np.sin(2 * np.pi * k * hz * t + k * k) for k in harmonics], 0)
        out += stereo.place(share * dsp.fade(reed, 0.12, 0.12), pan)
    return out


def harmonium(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    track = np.zeros((2, dsp.samples(seconds)))
    for note in notes:
        for pitch in note.pitches:
            add(track, note.start, note.force * _reeds(pitch, round(note.length, 2)))
    return dsp.lowpass(track * (1 + 0.2 * dsp.wander(rng, seconds, 1.2)), 2400)


def church_bell(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    track = np.zeros(dsp.samples(seconds))
    t = dsp.times(3)
    for note in notes:
        for ratio, level, tau in BELL:
            hz = hertz(note.pitches[0]) * ratio
            pair = np.sin(2 * np.pi * hz * t) + 0.4 * np.sin(2 * np.pi * (hz + rng.uniform(1, 3)) * t)
            add(track, note.start, note.force * level * dsp.fade(pair * np.exp(-t / tau), 0.002, 0.8))
        clapper = dsp.band(dsp.noise(rng, 0.06), 2000, 10000) * dsp.decay(0.06, 0.008)
        add(track, note.start, 0.5 * note.force * clapper)
    return effects.room(track, 2.0, -12)
