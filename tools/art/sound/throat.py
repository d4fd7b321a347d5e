"""A model of a throat: uneven glottal pulses and breath, shaped by moving formants."""

from dataclasses import dataclass

import numpy as np
from scipy import signal

from .dsp import RATE, Rng, Signal, curve, highpass, lowpass, noise, resonate, sine, unit, wander

# The first three formants of a man's vowels, as in hut, hot, bought, boot, bat, bet, beat and bird.
VOWELS = {
    "uh": (620, 1190, 2390),
    "ah": (760, 1120, 2480),
    "aw": (560, 850, 2410),
    "oo": (340, 820, 2240),
    "a": (690, 1720, 2440),
    "eh": (530, 1840, 2500),
    "ee": (330, 2200, 2950),
    "er": (470, 1330, 1720),
}
UPPER_FORMANTS = (3400, 4400)
# (bandwidth, level) of each formant. The signs alternate so that neighbours do not cancel between their peaks.
RESONANCES = ((85, 1.0), (105, -0.75), (150, 0.42), (220, -0.24), (300, 0.12))
OVERSAMPLE = 4


@dataclass(frozen=True)
class Throat:
    size: float  # length of the tract against a man's; longer lowers every formant
    jitter: float  # random change of length from one cycle to the next
    breath: float  # turbulence against voice
    rattle: float  # depth of the flutter of phlegm and loose tissue
    rattle_hz: float


def _glottis(rng: Rng, pitch: Signal, fry: Signal, jitter: float) -> Signal:
    """Airflow through the folds, a cycle at a time. Fry makes every other cycle late and weak, and all less even."""
    flow = np.zeros(len(pitch) * OVERSAMPLE)
    at, alternate = 0, 1
    while at < len(flow):
        hz, creak = pitch[at // OVERSAMPLE], fry[at // OVERSAMPLE]
        period = OVERSAMPLE * RATE / hz
        length = round(period * np.exp(jitter * (1 + 3 * creak) * rng.normal() + 0.2 * creak * alternate))
        strength = np.exp((0.1 + 0.25 * creak) * rng.normal() - 0.45 * creak * alternate)
        # A slow opening and an abrupt closure; the closure is what rings the tract.
        opening = np.linspace(0, 1, round(length * (0.6 - 0.3 * creak)))[: len(flow) - at]
        flow[at : at + len(opening)] = strength * (1 - 0.5 * creak) * opening**2 * (1 - opening)
        at += length
        alternate = -alternate
    return signal.resample_poly(flow, 1, OVERSAMPLE)


def utter(rng: Rng, throat: Throat, vowels: str, pitch: Signal, effort: Signal, fry: Signal) -> Signal:
    """One breath through the space-separated `vowels`. `effort` and `fry` run from 0 to 1, as long as `pitch`."""
    seconds = len(pitch) / RATE
    unsteady = 2 ** (0.06 * wander(rng, seconds, 8) + 0.03 * wander(rng, seconds, 31))
    flow = _glottis(rng, pitch * unsteady, fry, throat.jitter)

    pulses = highpass(np.gradient(flow), 1100, 1)
    # A slack voice is duller as well as quieter.
    pulses = effort * pulses + (1 - effort) * lowpass(pulses, 900, 1)
    # Breath is gated by the folds; steady noise would be heard as a hiss beside the voice.
    air = lowpass(noise(rng, seconds), 5000, 1) * (0.35 + unit(flow))
    source = pulses / pulses.std() * effort**0.5 + throat.breath * air / air.std()
    source *= 1 + throat.rattle * sine(throat.rattle_hz * 2 ** (0.6 * wander(rng, seconds, 22)))

    shapes = np.array([VOWELS[vowel] + UPPER_FORMANTS for vowel in vowels.split()]) / throat.size
    out = np.zeros(len(pitch))
    for targets, (width, level) in zip(shapes.T, RESONANCES):
        hz = curve(seconds, *zip(np.linspace(0, 1, len(targets)), targets)) * (1 + 0.03 * wander(rng, seconds, 13))
        out += level * resonate(source, hz, hz / (width * (1 + 0.4 * throat.breath)))
    return unit(out * effort)
