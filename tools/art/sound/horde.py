"""The crowd of the dead: two loops of throats and dragging feet, and legs in water."""

from dataclasses import replace

import numpy as np
from scipy import signal

from .dsp import Rng, Signal, band, curve, drive, highpass, lowpass, mix, noise, samples, unit, vary, wander
from .foley import bubbling, burst, grains, spatter, squelch
from .street import outdoors, response
from .zombies import BLOATER, BRUTE, DIEHARD, REVENANT, RUNNER, SHAMBLER, Breed, mutter

# The two differ in length, so that together they do not repeat.
FAR_SECONDS = 7.6
NEAR_SECONDS = 6.4
# Room for what is still sounding when the loop ends.
OVERHANG = 4


def _throats(rng: Rng, seconds: float, crowd: list[Breed], depth_db: float) -> Signal:
    """Spread evenly round the loop, so that it has no lull or climax to be known by."""
    voices = []
    for slot, breed in zip(rng.permutation(len(crowd)), crowd):
        model = breed.corpses[rng.integers(len(breed.corpses))]
        # Clearer than a lone voice, since many breathy ones add up to wind.
        corpse = replace(
            model,
            throat=replace(model.throat, size=model.throat.size * vary(rng, 0.1), breath=0.15, jitter=0.008),
            hz=model.hz * rng.uniform(0.85, 1.45),
            seconds=model.seconds * rng.uniform(0.9, 1.4),
        )
        db = -rng.uniform(0, depth_db) - (0 if breed is SHAMBLER else 5)
        voices.append(((slot + rng.random()) * seconds / len(crowd), db, mutter(rng, breed, corpse)))
    return unit(mix(seconds + OVERHANG, *voices))


def _feet(rng: Rng, seconds: float, walkers: int) -> Signal:
    """Each walker plants one foot and drags the other, a whole number of times round the loop."""
    steps = []
    for _ in range(walkers):
        count, lag, db, hz = rng.integers(4, 8), rng.random(), -rng.uniform(0, 7), rng.uniform(900, 1900)
        for step in range(count):
            at, drag = (step + lag + rng.uniform(0, 0.1)) * seconds / count, rng.uniform(0.25, 0.45)
            sole = unit(band(noise(rng, drag), hz, 2.6 * hz)) + grains(rng, drag, 900, hz, 6000)
            scuff = sole * np.exp(0.7 * wander(rng, drag, 60)) * curve(drag, (0, 0), (0.3, 0.7), (0.8, 1), (1, 0))
            steps += [(at, db, burst(rng, 240, 1000, 0.02)), (at + 0.17, db - 2, scuff)]
    return unit(mix(seconds + OVERHANG, *steps))


def _folded(rng: Rng, dry: Signal, seconds: float, echo: float, top: float) -> Signal:
    """What runs past the end, echoes and all, comes in at the start."""
    x = highpass(lowpass(echo * signal.fftconvolve(dry, response(rng, 1.5))[: len(dry)] + dry, top), 200, 3)
    return np.pad(x, (0, -len(x) % samples(seconds))).reshape(-1, samples(seconds)).sum(axis=0)


def far(rng: Rng) -> Signal:
    crowd = [SHAMBLER] * 19 + [REVENANT] * 4 + [BRUTE] + [RUNNER] * 2
    dry = _throats(rng, FAR_SECONDS, crowd, 13) + 0.4 * _feet(rng, FAR_SECONDS, 9)
    return _folded(rng, dry, FAR_SECONDS, 0.7, 1700)


def near(rng: Rng) -> Signal:
    crowd = [SHAMBLER] * 15 + [DIEHARD] * 4 + [BLOATER] * 2 + [RUNNER]
    dry = _throats(rng, NEAR_SECONDS, crowd, 7) + 0.75 * _feet(rng, NEAR_SECONDS, 5)
    return _folded(rng, dry, NEAR_SECONDS, 0.25, 6000)


def wade(rng: Rng, take: int) -> Signal:
    """Shins shoving water aside, and what drips from them."""
    layers = []
    for at, db in (((0, 0), (0.27, -3)), ((0, 0),), ((0, -4), (0.17, 0)))[take]:
        seconds = 0.42 if take == 1 else 0.3
        wave = band(noise(rng, seconds), 500, 3500) * np.exp(0.9 * wander(rng, seconds, 50))
        layers += [
            (at, db - 1, wave * curve(seconds, (0, 0), (0.3, 1), (0.55, 0.4), (1, 0))),
            (at + 0.04, db, squelch(rng, seconds, 420 * vary(rng, 0.2), 1200)),
            (at + 0.05, db - 2, bubbling(rng, 0.7 * seconds, 16, 380)),
        ]
    return outdoors(rng, drive(mix(0.65, *layers, (0.28, -8, spatter(rng, 0.3, 12))), 1.6), -19, 0.4)
