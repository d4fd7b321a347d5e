"""The zombies' voices. A breed is a timbre and the corpses who share it; each corpse can idle or attack.

An idle voice swells and sags. An attack starts on a bite, climbs an octave or more, brightens, and stops dead.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from .dsp import (
    RATE,
    Rng,
    Signal,
    band,
    contour,
    curve,
    drive,
    highpass,
    lowpass,
    mix,
    noise,
    resonate,
    samples,
    sine,
    unit,
    vary,
    wander,
)
from .foley import bubble, bubbling, burst, ring
from .street import outdoors
from .throat import Throat, utter


@dataclass(frozen=True)
class Corpse:
    throat: Throat
    hz: float
    seconds: float
    vowels: str
    tune: tuple[float, ...]  # pitch against `hz`, at evenly spaced moments of the idle voice
    force: tuple[float, ...]  # effort, likewise; a dip is a catch of breath


@dataclass(frozen=True)
class Line:
    """What a throat is to say: the arguments of `utter`."""

    throat: Throat
    vowels: str
    pitch: Signal
    effort: Signal
    fry: Signal

    @property
    def seconds(self) -> float:
        return len(self.pitch) / RATE

    def said(self, rng: Rng, interval: float = 1, **changes: float) -> Signal:
        throat = replace(self.throat, **changes)
        return utter(rng, throat, self.vowels, self.pitch * interval, self.effort, self.fry)


@dataclass(frozen=True)
class Breed:
    timbre: Callable[[Rng, Line], Signal]
    corpses: tuple[Corpse, ...]
    fry: float  # at full effort; a slack voice has more
    echo_db: float
    lunge: float  # seconds of the attack
    climb: tuple[float, ...]  # its pitch against the corpse's
    surge: tuple[float, ...]  # its effort, which gives each breed's warning a rhythm of its own


def _slack(rng: Rng, line: Line) -> Signal:
    return drive(line.said(rng), 1.6)


def _torn(rng: Rng, line: Line) -> Signal:
    """Two pitches from one throat, out of step, as in a real scream."""
    return drive(highpass(line.said(rng) + 0.4 * line.said(rng, 0.71), 1400, 1), 2.5)


def _huge(rng: Rng, line: Line) -> Signal:
    """A huge throat for the size, doubled by a smaller one that a phone can play."""
    upper = replace(line, fry=line.fry / 2).said(rng, 2.1, size=0.78 * line.throat.size, jitter=0.012, rattle_hz=43)
    return drive(highpass(line.said(rng) + 0.63 * upper, 700, 1), 4.5)


def _drowned(rng: Rng, line: Line) -> Signal:
    """From under a throatful of liquid: each glug chokes it and bends its mouth. They quicken as the pitch rises."""
    seconds = line.seconds
    glugs = sine(line.pitch / 11 * 2 ** (0.6 * wander(rng, seconds, 9)))
    voice = replace(line, pitch=line.pitch * (1 + 0.1 * glugs)).said(rng)
    choked = unit(resonate(voice, 620 * 2 ** (0.7 * glugs), 3)) + 0.55 * voice * (1 + 0.7 * glugs)
    troughs = np.flatnonzero(np.diff(np.sign(glugs)) > 0)
    pops = [(at / RATE, -rng.uniform(6, 12), bubble(rng.uniform(300, 560), 0.014)) for at in troughs]
    froth = bubbling(rng, seconds - 0.1, round(30 * seconds), 550)
    wet = mix(seconds + 0.1, (0.03, -3, froth), *pops)[: len(voice)]
    return drive(highpass(choked, 350, 1), 2.2) + wet * line.effort


def _feline(rng: Rng, line: Line) -> Signal:
    """A cat's hiss from a man's mouth: a thin voice inside its own breath, forced through the teeth."""
    teeth = band(noise(rng, line.seconds), 4200, 8000) * np.exp(0.6 * wander(rng, line.seconds, 60))
    voice = unit(highpass(line.said(rng), 1500, 1))
    air = unit(highpass(line.said(rng, breath=2.5), 3000, 1))
    return drive(voice + 0.7 * air + 0.3 * unit(teeth) * line.effort**2, 1.6)


def _parched(rng: Rng, line: Line) -> Signal:
    """Folds so dry and slow that each closure is heard, over the wheeze of a narrow windpipe."""
    wheeze = line.said(rng, 7, jitter=0.03, breath=1.2, rattle=0.2)
    return drive(unit(highpass(line.said(rng), 1800, 1)) + 0.16 * wheeze, 3)


def _visored(rng: Rng, line: Line) -> Signal:
    """The visor takes the treble, boxes in the rest, and buzzes when it is shouted at."""
    voice = line.said(rng)
    gap = samples(0.0019 * line.throat.size)
    boxed = np.sum([0.6**k * np.pad(voice, (k * gap, 0))[: len(voice)] for k in range(5)], axis=0)
    dull = drive(lowpass(boxed, 1000, 4), 2.2)
    return lowpass(dull, 1400, 4) + 0.2 * band(np.maximum(dull, 0.5), 1700, 2600)


def _keening(rng: Rng, line: Line) -> Signal:
    """A sob's tremble, shadowed a minor third below and by a whisper."""
    tremble = sine(6 + 1.5 * wander(rng, line.seconds, 3))
    line = replace(line, pitch=line.pitch * (1 + 0.035 * tremble), effort=line.effort * (0.88 + 0.12 * tremble))
    voices = line.said(rng) + 0.3 * line.said(rng, 0.84) + 0.12 * line.said(rng, breath=4, size=0.7)
    return drive(highpass(voices, 900, 1), 1.6)


# fmt: off
SHAMBLER = Breed(_slack, (
    Corpse(Throat(1.08, 0.015, 0.3, 0.3, 27), 98, 1.35, "oo uh ah uh er", (0.85, 1.2, 1.1, 0.9, 0.62), (1, 0.9, 0.6)),
    Corpse(Throat(0.9, 0.012, 0.5, 0.25, 33), 178, 1.25, "uh a ah aw oo", (0.9, 1.2, 1.1, 0.8, 0.55), (1, 0.7, 0.8)),
    Corpse(Throat(1.05, 0.016, 0.35, 0.35, 24), 118, 1.5, "oo er eh a eh ee", (0.8, 0.95, 1.3, 1, 0.6), (0.6, 1, 0.8)),
    Corpse(Throat(1.18, 0.025, 0.3, 0.5, 21), 74, 1.4, "er aw ah oo", (1, 1.2, 0.9, 1.1, 0.65), (1, 0.8, 0.15, 1, 0.7)),
    Corpse(Throat(1.12, 0.022, 0.45, 0.7, 16), 90, 1.15, "aw ah oo ah uh", (1.2, 1, 0.75, 1.2, 0.7), (1, 0.3, 1, 0.6)),
), fry=0.15, echo_db=-14, lunge=0.55, climb=(1.2, 1.4, 1.9, 2.6), surge=(0.5, 0.7, 0.9, 1))
RUNNER = Breed(_torn, (
    Corpse(Throat(0.76, 0.007, 0.35, 0.35, 75), 600, 0.85, "ee a a ah uh", (1, 1.1, 0.95, 0.8, 0.5), (1, 0.9, 0.6)),
    Corpse(Throat(0.88, 0.011, 0.45, 0.5, 58), 450, 0.9, "a ah eh a aw", (1.1, 0.8, 1.1, 0.85, 0.5), (1, 0.15, 1, 0.6)),
    Corpse(Throat(0.7, 0.006, 0.3, 0.3, 90), 720, 0.7, "eh ee a uh", (1.05, 1, 0.75, 0.45), (1, 0.8, 0.4)),
), fry=0.02, echo_db=-12, lunge=0.4, climb=(0.7, 0.95, 1.3, 1.6), surge=(0.6, 0.85, 1))
BRUTE = Breed(_huge, (
    Corpse(Throat(1.45, 0.03, 0.55, 0.7, 29), 84, 1.35, "er ah ah aw oo", (0.8, 1.25, 1.1, 0.9, 0.55), (1, 1, 0.6)),
    Corpse(Throat(1.6, 0.04, 0.4, 0.8, 21), 66, 1.45, "oo aw ah aw er", (1, 0.85, 1.3, 1, 0.6), (0.8, 0.1, 1, 1, 0.6)),
    Corpse(Throat(1.32, 0.022, 0.7, 0.5, 37), 102, 1.15, "uh a ah uh oo", (1.1, 1.2, 0.9, 0.5), (1, 0.8, 0.4)),
), fry=0.3, echo_db=-11, lunge=0.61, climb=(1, 1.1, 1.5, 2, 2.4), surge=(1, 0.9, 0.1, 0.8, 1, 1, 1))
BLOATER = Breed(_drowned, (
    Corpse(Throat(1.15, 0.025, 0.3, 0.7, 23), 92, 1.1, "oo aw uh oo ah er", (0.8, 1.2, 0.95, 0.55), (0.9, 0.7, 1)),
    Corpse(Throat(1.3, 0.03, 0.25, 0.8, 17), 70, 1.2, "aw oo er aw oo", (1.2, 0.9, 1.1, 0.6), (1, 0.3, 1, 0.7)),
    Corpse(Throat(1.0, 0.02, 0.4, 0.6, 29), 128, 0.95, "er uh ah oo", (1, 1.15, 0.8, 0.5), (1, 0.9, 0.5)),
), fry=0.25, echo_db=-16, lunge=0.6, climb=(1.1, 1.4, 2, 2.9), surge=(0.5, 0.7, 0.9, 1))
SPITTER = Breed(_feline, (
    Corpse(Throat(0.76, 0.02, 0.25, 0.6, 45), 210, 0.85, "er eh a a eh ee", (0.2, 1.15, 0.9, 0.3), (0.7, 1, 0.6)),
    Corpse(Throat(0.68, 0.015, 0.35, 0.5, 56), 270, 0.75, "ee a ah eh", (1.1, 0.9, 0.6, 0.2), (1, 0.7, 0.4)),
    Corpse(Throat(0.85, 0.025, 0.2, 0.7, 36), 165, 0.9, "a ee er a ee", (0.9, 0.3, 1.1, 0.25), (0.8, 0.1, 1, 0.6)),
), fry=0.2, echo_db=-17, lunge=0.45, climb=(0.9, 1.2, 1.8, 2.5), surge=(0.5, 0.75, 1))
DIEHARD = Breed(_parched, (
    Corpse(Throat(0.95, 0.05, 0.45, 0.3, 31), 46, 1.1, "ee eh a ah er", (1.4, 1, 1.1, 0.5), (0.6, 0.05, 1, 0.9, 0.5)),
    Corpse(Throat(1.06, 0.06, 0.35, 0.4, 24), 36, 1.15, "ah a er eh uh", (1.3, 1.1, 0.8, 0.5), (1, 0.8, 0.05, 0.8)),
    Corpse(Throat(0.84, 0.04, 0.55, 0.3, 38), 58, 1.0, "eh a uh a oo", (1, 1.2, 0.8, 0.4), (1, 0.1, 0.9, 0.1, 0.7)),
), fry=0.3, echo_db=-16, lunge=0.5, climb=(1.1, 1.9, 3.2, 5), surge=(0.55, 0.7, 0.9, 1))
RIOT_COP = Breed(_visored, (
    Corpse(Throat(1.05, 0.014, 0.4, 0.25, 28), 122, 1.0, "oo ah oo aw er", (1.1, 1.2, 1, 0.65), (1, 0.05, 1, 0.9, 0.4)),
    Corpse(Throat(1.16, 0.02, 0.35, 0.4, 22), 98, 1.1, "er aw oo ah oo", (1, 1.25, 0.9, 0.7), (0.9, 1, 0.05, 1)),
    Corpse(Throat(0.95, 0.012, 0.5, 0.2, 34), 150, 0.95, "uh oo ah er oo", (1.2, 1, 1, 0.6), (1, 0.05, 1, 0.05, 0.9)),
), fry=0.1, echo_db=-18, lunge=0.55, climb=(1.1, 1.3, 1.8, 2.4), surge=(1, 0.9, 0.03, 1, 0.9, 0.03, 1, 1, 1, 1))
REVENANT = Breed(_keening, (
    Corpse(Throat(0.86, 0.004, 0.12, 0.08, 30), 390, 1.45, "oo aw ah aw oo", (0.8, 1.25, 1.1, 0.9, 0.6), (0.8, 1, 0.6)),
    Corpse(Throat(1.0, 0.005, 0.16, 0.12, 24), 270, 1.5, "er ah eh ah oo", (1.2, 0.9, 1.3, 1, 0.65), (1, 0.3, 1, 0.6)),
    Corpse(Throat(0.79, 0.003, 0.1, 0.06, 36), 480, 1.3, "ee eh ah aw oo", (1.1, 1.15, 0.9, 0.8, 0.55), (1, 0.6, 0.7)),
), fry=0.0, echo_db=-10, lunge=0.6, climb=(0.8, 1, 1.45, 2), surge=(0.45, 0.6, 0.8, 1))
ANY = Breed(_slack, (
    Corpse(Throat(0.88, 0.02, 0.6, 0.65, 36), 170, 1, "eh er a", (1, 1), (1,)),
    Corpse(Throat(1.0, 0.025, 0.5, 0.7, 29), 135, 1, "er eh a", (1, 1), (1,)),
    Corpse(Throat(0.8, 0.016, 0.7, 0.55, 44), 215, 1, "a er eh", (1, 1), (1,)),
), fry=0.3, echo_db=-16, lunge=0.56, climb=(1, 0.95, 1.4, 2.1), surge=(0.8, 0.5, 0.9, 1))
# fmt: on

LUNGE_VOWELS = ("er uh ah a a", "uh er eh a eh", "aw ah a a ee")


def mutter(rng: Rng, breed: Breed, corpse: Corpse) -> Signal:
    """The idle voice, dry."""
    effort = contour(corpse.seconds, 0.08, *corpse.force, 0)
    fry = breed.fry + (0.3 + breed.fry) * (1 - effort) ** 2
    pitch = corpse.hz * contour(corpse.seconds, *corpse.tune)
    return breed.timbre(rng, Line(corpse.throat, corpse.vowels, pitch, effort, fry))


def idle(rng: Rng, breed: Breed, take: int) -> Signal:
    corpse = breed.corpses[take]
    return outdoors(rng, mix(corpse.seconds + 0.14, (0, 0, mutter(rng, breed, corpse))), breed.echo_db, 0.8)


def attack(rng: Rng, breed: Breed, take: int) -> Signal:
    corpse, seconds = breed.corpses[take], breed.lunge * (1, 1.04, 0.94)[take]
    stop = curve(seconds, (0, 1), (0.94, 1), (1, 0))
    effort = contour(seconds, *breed.surge)
    # A strained throat is tighter and less loose, which lets the climb be heard.
    loose = corpse.throat
    tight = replace(loose, size=0.9 * loose.size, jitter=0.5 * loose.jitter, rattle=0.6 * loose.rattle)
    pitch = corpse.hz * contour(seconds, *breed.climb)
    voice = unit(breed.timbre(rng, Line(tight, LUNGE_VOWELS[take], pitch, effort, contour(seconds, breed.fry, 0))))
    # Levelled, since a warning must be heard from its first moment; only the breed's own dips are kept.
    voice = unit(voice / np.sqrt(ndimage.uniform_filter1d(voice**2, samples(0.05)) + 1e-4))
    # A shout's ring, which sweeps up into the band that the guns' tails leave empty.
    edge = unit(resonate(drive(voice, 4), contour(seconds, 1500, 2100, 3400), 3.5))
    shout = drive(highpass(voice, 500, 1) + contour(seconds, 0.4, 0.7, 1.1) * edge, 1.6) * effort**0.7 * stop
    teeth = mix(0.06, (0, 0, ring(rng, 1900 * vary(rng, 0.2), 0.006, 6)), (0, 0, burst(rng, 2200, 6500, 0.012)))
    return outdoors(rng, mix(seconds + 0.03, (0, -1, teeth), (0.012, 0, np.pad(shout, (0, samples(0.1))))), -22, 0.3)
