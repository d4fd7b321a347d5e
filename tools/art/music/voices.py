"""Blown, bowed and sung instruments: phrases with slides and vibrato, whose harmonics pass fixed resonances."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from art.sound import dsp
from art.sound.dsp import Rng, Signal

from . import effects, stereo
from .notation import Note
from .piece import add
from .stereo import Stereo

RELEASE = 0.1


@dataclass(frozen=True)
class Voice:
    spectrum: tuple[tuple[float, float], ...]  # (hertz, dB) of its resonances and the dips between them
    tilt: float  # the power by which its harmonics weaken
    bloom: float  # how much duller it is when quiet
    attack: float
    glide: float
    tongue: float  # how far the level dips between notes
    scoop: float  # semitones flat at the start of a note
    vibrato: float  # semitones
    breath: float


THEREMIN = Voice(((200, 0), (1200, 0), (4000, -14), (10000, -28)), 1.9, 0.1, 0.09, 0.1, 0.2, 0.0, 0.42, 0.0)
WHISTLE = Voice(((200, 0), (4000, 0)), 4.5, 0.0, 0.04, 0.05, 0.5, 0.7, 0.28, 0.03)
TRUMPET = Voice(
    ((200, -9), (1200, 3), (1900, 0), (3000, -9), (5200, -20), (9000, -32), (15000, -48)),
    0.5,
    0.5,
    0.035,
    0.016,
    0.7,
    0.5,
    0.2,
    0.01,
)
SAX = Voice(
    ((150, -4), (600, 3), (1000, -3), (1600, 4), (2600, -5), (4800, -14), (9000, -22), (15000, -36)),
    0.8,
    0.3,
    0.03,
    0.025,
    0.6,
    0.7,
    0.2,
    0.03,
)
FIDDLE = Voice(
    (
        (190, -10),
        (285, 2),
        (370, -6),
        (480, 4),
        (700, -3),
        (1050, 3),
        (1450, -5),
        (1950, 4),
        (2400, -2),
        (2900, 1),
        (3600, -6),
        (5400, -12),
        (9000, -19),
        (15000, -30),
    ),
    0.9,
    0.12,
    0.035,
    0.018,
    0.6,
    0.15,
    0.17,
    0.025,
)
CHOIR = Voice(
    ((150, -4), (400, -2), (680, 6), (1050, 3), (1700, -17), (2600, -12), (3200, -26), (5000, -34), (9000, -42)),
    1.0,
    0.1,
    0.22,
    0.07,
    0.15,
    0.2,
    0.14,
    0.0,
)


def _phrases(notes: list[Note]) -> list[list[Note]]:
    """Runs of single notes with no rest between them, the top of each chord leading and the others played softer."""
    phrases: list[list[Note]] = []
    for player in range(max(len(note.pitches) for note in notes)):
        end = -1.0
        for note in notes:
            if player < len(note.pitches):
                if note.start > end + 0.03:
                    phrases.append([])
                length = note.length * (0.55 if "." in note.marks else 1)
                pitch = sorted(note.pitches)[-1 - player]
                phrases[-1].append(replace(note, length=length, pitches=(pitch,), force=note.force * 0.72**player))
                end = note.start + length
    return phrases


def _sing(voice: Voice, phrase: list[Note], rng: Rng) -> Signal:
    starts = np.array([note.start - phrase[0].start for note in phrase])
    seconds = starts[-1] + phrase[-1].length + RELEASE
    t = dsp.times(seconds)
    which = np.searchsorted(starts, t, "right") - 1
    age = t - starts[which]

    def each(values: list[float]) -> Signal:
        return np.array(values, float)[which]

    def smooth(line: Signal, width: float) -> Signal:
        for _ in range(2):
            line = ndimage.uniform_filter1d(line, dsp.samples(width), mode="nearest")
        return line

    pitch = each([note.pitches[0] for note in phrase])
    pitch -= voice.scoop * np.exp(-age / 0.03) + each([2 * ("/" in n.marks) for n in phrase]) * np.exp(-age / 0.07)
    depth = voice.vibrato * each([1.7 if "~" in n.marks else 1 for n in phrase]) * np.clip((age - 0.1) / 0.3, 0, 1)
    shake = np.sin(dsp.phase(5.7 * dsp.vary(rng, 0.08) + 0.4 * dsp.wander(rng, seconds, 1.5)))
    pitch = smooth(pitch, voice.glide) + smooth(depth, 0.03) * shake + 0.04 * dsp.wander(rng, seconds, 6)
    hz = 440 * 2 ** ((pitch - 69) / 12)

    swell = 0.85 + 0.2 * np.sin(np.pi * np.minimum(age / each([n.length for n in phrase]), 1))
    level = each([n.force for n in phrase]) * swell * (1 - voice.tongue * np.exp(-age / 0.025))
    level = dsp.fade(smooth(level, 0.008), voice.attack, 1.4 * RELEASE) * (1 + 0.06 * dsp.wander(rng, seconds, 5))

    corners, heights = np.array(voice.spectrum).T
    heights = 10 ** (heights / 20)
    angle = dsp.phase(hz)
    duller = np.exp(-voice.bloom * (1 - np.minimum(level, 1)))
    out, power, weight = np.zeros(len(t)), np.zeros(len(t)), np.ones(len(t))
    for harmonic in range(1, int(corners[-1] / hz.min()) + 1):
        resonance = np.interp(harmonic * hz, [*corners, 1.1 * corners[-1]], [*heights, 0])
        strength = weight * resonance / harmonic**voice.tilt
        out += strength * np.sin(harmonic * angle + 0.5 * harmonic**2)
        power += strength**2
        weight = weight * duller
    air = dsp.lowpass(dsp.band(dsp.noise(rng, seconds), 900, 15000), 3000, 1)
    air *= (1 + np.sin(angle)) * (1 + 4 * np.exp(-age / 0.03))
    # A player evens out the notes that fall on a resonance.
    return level * (out / np.sqrt(power) + voice.breath * air)


def _play(voice: Voice, notes: list[Note], seconds: float, rng: Rng) -> Signal:
    track = np.zeros(dsp.samples(seconds))
    for phrase in _phrases(notes):
        add(track, phrase[0].start, _sing(voice, phrase, rng))
    return track


def _pair(voice: Voice, notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    """Two players to a line, who stand apart. The second is softer and a little late."""
    track = stereo.place(_play(voice, notes, seconds, rng), -0.25)
    add(track, 0.011, stereo.place(0.7 * _play(voice, notes, seconds, rng), 0.5))
    return track


def theremin(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.spring(_play(THEREMIN, notes, seconds, rng), -12)


def whistle(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(effects.echo(_play(WHISTLE, notes, seconds, rng), 0.333, 0.25), 2.0, -11)


def trumpet(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(_play(TRUMPET, notes, seconds, rng), 1.8, -11)


def horns(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(_pair(TRUMPET, notes, seconds, rng), 1.2, -12)


def sax(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    """With the flutter of a growl in the throat."""
    tone = effects.tremolo(_play(SAX, notes, seconds, rng), 31, 0.2)
    return effects.room(effects.amp(tone, 1.4, 13000), 1.1, -13)


def fiddle(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(_play(FIDDLE, notes, seconds, rng), 1.1, -13)


def choir(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    return effects.room(_pair(CHOIR, notes, seconds, rng), 2.0, -8)
