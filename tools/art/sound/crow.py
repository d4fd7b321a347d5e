"""A crow that is put to flight."""

import numpy as np

from .dsp import Rng, Signal, band, curve, drive, highpass, mix, noise, vary, wander
from .street import outdoors
from .throat import Throat, utter


def call(rng: Rng, seconds: float, hz: float) -> Signal:
    """A short, hoarse arch of pitch from a throat that is half a man's."""
    pitch = hz * curve(seconds, (0, 0.8), (0.2, 1.05), (0.6, 1), (1, 0.72))
    effort = curve(seconds, (0, 0), (0.1, 1), (0.65, 0.9), (1, 0))
    fry = curve(seconds, (0, 0.6), (0.3, 0.2), (1, 0.6))
    voice = utter(rng, Throat(0.62, 0.02, 0.35, 0.7, 85), "a ah ah aw", pitch, effort, fry)
    return band(drive(highpass(voice, 900), 3), 700, 5000)


def wing_beat(rng: Rng) -> Signal:
    air = band(noise(rng, 0.09), 250, 1500) + 0.25 * band(noise(rng, 0.09), 2000, 6000)
    return air * np.exp(0.6 * wander(rng, 0.09, 200)) * curve(0.09, (0, 0), (0.3, 1), (0.55, 0.3), (1, 0))


def caw(rng: Rng) -> Signal:
    hz, beat = 480 * vary(rng, 0.12), 0.125 * vary(rng, 0.1)
    dry = mix(
        1.15,
        (0.04, 0, call(rng, 0.27 * vary(rng, 0.12), hz)),
        (0.44 * vary(rng, 0.08), -3, call(rng, 0.3 * vary(rng, 0.15), hz * 0.94)),
        *((i * beat * (1 + 0.015 * i), -2 - 2 * i, wing_beat(rng)) for i in range(7)),
    )
    return outdoors(rng, dry, -13, 0.8)
