"""Plucked instruments: a stiff string summed from its modes, and the body or amplifier that it is heard through."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from art.sound import dsp
from art.sound.dsp import Rng, Signal

from . import effects
from .notation import Note
from .piece import add, hertz
from .stereo import Stereo

DAMPING = 0.045
TREMOLO_PICK = 0.085


@dataclass(frozen=True)
class String:
    pick: float  # where it is plucked, as a share of its length
    pickup: float  # where it is heard; 0 is the bridge
    tilt: float  # the power by which its modes weaken
    ring: float  # seconds for the lowest mode to fall by e
    loss: float  # further decay a second at 1 kHz
    stiffness: float
    top: float  # the highest frequency that it sounds


SINGLE_COIL = String(0.13, 0.09, 0.9, 1.3, 1.3, 4e-5, 9000)
HUMBUCKER = String(0.17, 0.12, 1.2, 1.5, 1.5, 2e-5, 6000)
FLATWOUND = String(0.14, 0.11, 0.95, 0.8, 6.0, 6e-5, 3500)
GUT = String(0.16, 0.0, 0.7, 0.42, 11.0, 8e-5, 3000)
BRONZE = String(0.18, 0.0, 0.85, 0.8, 2.6, 3e-5, 16000)
BANJO = String(0.09, 0.0, 0.6, 0.24, 2.4, 7e-5, 16000)


@cache
def _pluck(string: String, pitch: int, seconds: float, marks: str, take: int) -> Signal:
    rng = np.random.default_rng((pitch, take))
    t = dsp.times(seconds + DAMPING)
    # A hard pluck stretches the string, so it starts sharp.
    bend = 0.1 * np.exp(-t / 0.04) + rng.uniform(-0.025, 0.025)
    if "/" in marks:
        bend -= 2 * np.exp(-((t / 0.06) ** 2))
    if "~" in marks:
        bend -= 0.36 * np.clip((t - 0.12) / 0.3, 0, 1) * (np.sin(np.pi * 5.4 * t) ** 2 - 0.25)
    angle = dsp.phase(hertz(pitch) * 2 ** (bend / 12))
    pick = string.pick * dsp.vary(rng, 0.14)
    out = np.zeros(len(t))
    for mode in range(1, int(string.top / hertz(pitch)) + 1):
        ratio = mode * np.sqrt(1 + string.stiffness * mode**2)
        # Stiffness stretches the upper modes, which could take them past half the rate.
        if ratio * hertz(pitch) > string.top:
            break
        fall = 1 / string.ring + string.loss * (ratio * hertz(pitch) / 1000) ** 1.4
        if "." in marks:
            fall = 2 * fall + 11
        weight = np.sin(np.pi * mode * pick) / mode**string.tilt
        if string.pickup:
            weight *= np.sin(np.pi * mode * string.pickup)
        end = dsp.samples(7 / fall)
        out[:end] += weight * np.exp(-fall * t[:end]) * np.sin(ratio * angle[:end] + 0.37 * mode**2)
    scrape = dsp.band(dsp.noise(rng, 0.02), 500, string.top) * dsp.decay(0.02, 0.004)
    out = dsp.unit(out)
    add(out, 0, 0.25 * dsp.unit(scrape))
    return dsp.fade(out, 0.002, DAMPING)


def _play(string: String, notes: list[Note], seconds: float, rng: Rng, strum: float, hold: float = 0.0) -> Signal:
    """`strum` is the time from one string of a chord to the next, and `hold` how long an open note outlasts itself."""
    track = np.zeros(dsp.samples(seconds))
    for note in notes:
        picks = max(1, round(note.length / TREMOLO_PICK)) if "*" in note.marks else 1
        length = note.length / picks
        ring = round(length + (0 if "." in note.marks else hold), 2)
        marks = "".join(mark for mark in "./~" if mark in note.marks)
        for stroke in range(picks):
            force = note.force * (0.75 if stroke % 2 else 1) / len(note.pitches) ** 0.4
            for order, pitch in enumerate(note.pitches[:: -1 if "^" in note.marks else 1]):
                sound = _pluck(string, pitch, ring, marks, int(rng.integers(3)))
                add(track, note.start + stroke * length + order * strum, force * sound)
    return track


def surf_guitar(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.spring(effects.amp(_play(SINGLE_COIL, notes, seconds, rng, 0.009), 2.6, 6500), -7)


def tremolo_guitar(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    tone = effects.amp(_play(SINGLE_COIL, notes, seconds, rng, 0.022, 0.15), 1.3, 5000)
    return effects.spring(effects.tremolo(tone, 6.75, 0.6), -10)


def fuzz_guitar(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    """Each note is played with its fifth."""
    fifths = [Note(n.start, n.length, (n.pitches[0], n.pitches[0] + 7), n.force, n.marks) for n in notes]
    tone = effects.amp(_play(HUMBUCKER, fifths, seconds, rng, 0.003), 13, 5500)
    return effects.room(effects.widen(effects.bell(tone, 850, 4), -9), 0.6, -17)


def electric_bass(notes: list[Note], seconds: float, rng: Rng) -> Signal:
    return effects.bell(effects.amp(_play(FLATWOUND, notes, seconds, rng, 0), 3.2, 2600), 680, 6)


def upright_bass(notes: list[Note], seconds: float, rng: Rng) -> Signal:
    return effects.bell(effects.amp(_play(GUT, notes, seconds, rng, 0), 3.0, 2200), 640, 8)


def acoustic_guitar(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    tone = _play(BRONZE, notes, seconds, rng, 0.006)
    return effects.widen(dsp.lowpass(effects.bell(effects.bell(tone, 210, 3, 3), 430, 4, 3), 7000, 1), -12)


def dobro(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    tone = effects.bell(_play(BRONZE, notes, seconds, rng, 0.014, 0.06), 950, 8, 2)
    return effects.room(effects.amp(tone, 1.8, 9000), 1.2, -12)


def banjo(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    """The strings of a roll ring over each other, through the resonances of the drumhead."""
    tone = _play(BANJO, notes, seconds, rng, 0.008, 0.16)
    for hz, db in ((390, 5), (820, 6), (1450, 5)):
        tone = effects.bell(tone, hz, db, 3)
    return effects.room(effects.widen(effects.saturate(1.8 * dsp.unit(tone)), -13), 0.7, -16)
