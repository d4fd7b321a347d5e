"""The bosses' voices. Each throat is shaped by its machine or its weather, so that the two are heard as one thing."""

import numpy as np

from .crow import call
from .dsp import (
    Rng,
    Signal,
    band,
    curve,
    drive,
    fade,
    highpass,
    mix,
    noise,
    resonate,
    samples,
    saw,
    sine,
    times,
    unit,
    vary,
    wander,
)
from .foley import click, creak, ring
from .motor import exhaust, firing, horn
from .steel import clank
from .street import outdoors
from .throat import Throat, utter


def surgeon(rng: Rng) -> Signal:
    """The saw spins up, chops the shriek at its own speed, labours as it bites, and runs down."""
    seconds, bite = 1.5 * vary(rng, 0.06), rng.uniform(0.42, 0.6)
    speed = vary(rng, 0.1) * curve(
        seconds, (0, 0.2), (0.18, 0.95), (bite - 0.07, 1), (bite, 0.78), (bite + 0.14, 1.05), (0.8, 1), (1, 0.45)
    )
    chop = sine(105 * speed)
    teeth = 1900 * speed * (1 + 0.006 * chop + 0.008 * wander(rng, seconds, 40))
    blade = saw(teeth) * (1 + 0.4 * chop) + 0.35 * saw(teeth / 4)
    grind = (
        band(noise(rng, seconds), 2200, 7000) * (1 + chop) * np.exp(-(((times(seconds) / seconds - bite) / 0.1) ** 2))
    )

    pitch = 640 * vary(rng, 0.12) * curve(seconds, (0, 0.5), (0.2, 0.9), (bite, 1.2), (0.78, 1), (1, 0.5))
    effort = curve(seconds, (0, 0.05), (0.08, 0.2), (0.2, 1), (0.72, 0.9), (0.92, 0.1), (1, 0.01))
    fry = curve(seconds, (0, 0.7), (0.2, 0.03), (0.7, 0.1), (1, 0.9))
    throat, vowels = Throat(0.8, 0.007, 0.3, 0.2, 70), "ee eh a a ah a eh"
    voice = utter(rng, throat, vowels, pitch, effort, fry) + 0.6 * utter(rng, throat, vowels, pitch * 0.53, effort, fry)
    dry = mix(
        seconds + 0.2,
        (0, -9, click(rng, 1600)),
        (0, 0, drive(highpass(voice, 1000, 1), 2.5) * (1 + 0.6 * chop)),
        (0, -7, blade * curve(seconds, (0, 0.3), (0.15, 1), (0.8, 0.9), (1, 0))),
        (0, -6, grind),
    )
    return outdoors(rng, drive(dry, 1.6), -12, 1.0)


def pile_up(rng: Rng) -> Signal:
    """A blip of the throttle, then the pedal to the floor. The bellow climbs with the revs, and the horn dies flat."""
    seconds, top = 1.7 * vary(rng, 0.05), rng.uniform(0.5, 0.65)
    revs = vary(rng, 0.1) * curve(seconds, (0, 50), (0.09, 125), (0.2, 72), (top, 190), (0.75, 170), (1, 48))
    pressure = firing(rng, revs)
    throttle = curve(seconds, (0, 0.5), (0.07, 1), (0.2, 0.45), (0.35, 1), (0.75, 0.9), (1, 0))

    effort = curve(seconds, (0, 0.02), (0.17, 0.1), (0.3, 1), (0.75, 0.9), (1, 0))
    fry = curve(seconds, (0, 0.9), (0.4, 0.25), (1, 1))
    vowels = "oo er aw ah ah aw oo"
    voice = utter(rng, Throat(1.4, 0.025, 0.5, 0.6, 27), vowels, revs / 2, effort, fry)
    voice += 1.3 * utter(rng, Throat(1.1, 0.008, 0.25, 0.2, 40), vowels, revs, effort, fry / 4)

    hz = 370 * vary(rng, 0.08)
    toot = fade(horn(hz * curve(0.13, (0, 0.94), (0.2, 1), (1, 1))), 0.01, 0.02)
    blare = fade(horn(hz * curve(0.7, (0, 0.94), (0.05, 1), (0.6, 0.99), (1, 0.78))), 0.01, 0.25)
    # The first blast falls in the dip after the blip, and the second outlasts the bellow, so that neither is masked.
    late = 0.62 * seconds
    dry = mix(
        seconds + 0.25,
        (0, -8, clank(rng, 300, 0.08)),
        (0, -1, exhaust(pressure, noise(rng, seconds)) * throttle),
        (0, 0, drive(highpass(voice, 700, 1), 4) * (0.7 + pressure)),
        (0.15 * seconds, 0, toot),
        (late, 1, blare),
    )
    return outdoors(rng, drive(dry, 1.3), -13, 1.2)


def harvester(rng: Rng) -> Signal:
    """Timber takes the strain, wind laughs down a hollow trunk, each laugh lower and slower, and the crows go up."""
    hz, at, pace = 150 * vary(rng, 0.12), 0.16, 0.2 * vary(rng, 0.1)
    laughs = []
    for i, vowels in enumerate(("uh ah aw", "ah ah aw", "ah aw aw", "uh aw oo", "ah aw aw oo")):
        seconds = 0.55 if i == 4 else pace * 1.05**i
        pitch = hz * 0.91**i * curve(seconds, (0, 1), (0.3, 1.15), (1, 0.75))
        fry = curve(seconds, (0, 0.3), (0.25, 0.02), (0.6, 0.1), (1, 0.7))
        # The breath leads the voice, which is the "h" of each laugh.
        blown = curve(seconds, (0, 0.05), (0.15, 1), (0.5, 0.5), (1, 0))
        voiced = curve(seconds, (0, 0.02), (0.12, 0.1), (0.28, 1), (0.55, 0.7), (0.9, 0.04), (1, 0.01))
        whistle = resonate(noise(rng, seconds), 5 * pitch, 22) * blown
        laughs += [
            (
                at,
                -0.5 * i,
                drive(highpass(utter(rng, Throat(1.22, 0.008, 0.22, 0.2, 30), vowels, pitch, voiced, fry), 500, 1), 2),
            ),
            (at, -9, utter(rng, Throat(1.1, 0.02, 5, 0.1, 30), vowels, pitch, blown, fry)),
            (at, -10, whistle),
        ]
        at += seconds + 0.02
    laugh = mix(2.1, *laughs)
    # An inverted echo leaves only a stopped pipe's odd resonances.
    hollow = laugh + np.sum(
        [(-0.6) ** k * np.pad(laugh, (k * samples(0.0042), 0))[: len(laugh)] for k in (1, 2, 3)], axis=0
    )

    howl = vary(rng, 0.1) * curve(2.0, (0, 420), (0.3, 820), (0.6, 600), (0.8, 700), (1, 400))
    wind = unit(resonate(noise(rng, 2.0), howl, 14)) + 0.4 * unit(resonate(noise(rng, 2.0), 2.1 * howl, 5))
    timber = ring(rng, 430 * vary(rng, 0.15), 0.007, 10)
    dry = mix(
        2.25,
        (0, 0, hollow),
        (0, -15, wind * curve(2.0, (0, 0.2), (0.15, 1), (0.7, 0.8), (1, 0))),
        (0, -2, creak(rng, curve(0.32, (0, 30), (0.6, 120), (1, 70)), timber)),
        (1.3, -5, creak(rng, curve(0.6, (0, 130), (0.4, 60), (1, 18)), timber)),
        (1.38 * vary(rng, 0.04), -8, call(rng, 0.22, 520 * vary(rng, 0.1))),
        (1.7 * vary(rng, 0.02), -8, call(rng, 0.27, 450 * vary(rng, 0.1))),
    )
    return outdoors(rng, dry, -13, 1.2)
