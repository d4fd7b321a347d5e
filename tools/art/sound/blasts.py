"""Explosions. Their size is in a slow, torn decay at 250 to 900 Hz and in what falls afterwards, not in bass."""

import numpy as np

from .dsp import Rng, Signal, band, curve, decay, drive, glide, mix, noise, resonate, vary, wander
from .fire import embers, flames, whoomp
from .foley import burst, creak, crunch, grains, ring, thump
from .props import tinkle
from .steel import bounce, clank
from .street import outdoors


def detonation(rng: Rng, tau: float) -> Signal:
    """A crack, then a ball of gas that darkens as it grows."""
    seconds = 6 * tau
    torn = np.exp(0.6 * wander(rng, seconds, 45) + 0.35 * wander(rng, seconds, 11))
    gas = resonate(noise(rng, seconds), glide(seconds, 2600, 300, 0.5 * tau), 1.2) * torn * decay(seconds, tau)
    rumble = band(noise(rng, seconds), 260, 750) * torn * decay(seconds, 1.2 * tau, 0.015, 0.3 * tau)
    ball = mix(
        seconds,
        (0, 1, burst(rng, 1200, 10000, 0.012)),
        (0, 0, gas),
        (0.002, -13, thump(620, 200, 0.03)),
        (0.01, -2, rumble),
        (0.02, -9, grains(rng, seconds, 700, 700, 5000) * decay(seconds, tau)),
    )
    # The second envelope gives back the attack that the saturation flattens.
    return drive(ball, 5) * glide(seconds, 1, 0.42, 1.6 * tau)


def blast(rng: Rng) -> Signal:
    """The drum rings as it splits, and its lid comes down a moment later."""
    dry = mix(
        1.6,
        (0, 0, detonation(rng, 0.25 * vary(rng, 0.12))),
        (0.004, -4, clank(rng, 340 * vary(rng, 0.15), 0.14)),
        (0.35, -11, crunch(rng, 0.9, 36, 1700)),
        (0.8 * vary(rng, 0.15), -11, bounce(rng, 620 * vary(rng, 0.2), 0.19, 4)),
    )
    return outdoors(rng, dry, -9, 1.6)


def inferno(rng: Rng) -> Signal:
    """A tanker: one compartment sets off the rest, the fireball climbs, and wreckage rains on a burning hull."""
    blaze = flames(rng, 3.9) * curve(3.9, (0, 0), (0.15, 1), (0.5, 0.5), (0.8, 0.18), (1, 0))
    hull = creak(rng, curve(1.1, (0, 150), (0.4, 210), (1, 70)), ring(rng, 330, 0.05, 9))
    wreckage = [
        (at, -5 - 4 * at, bounce(rng, rng.uniform(350, 1100), rng.uniform(0.13, 0.22), 3))
        for at in (1.35, 1.7, 2.15, 2.7)
    ]
    dry = mix(
        4.6,
        (0, -2, detonation(rng, 0.13)),
        (0, -8, clank(rng, 270, 0.3)),
        (0.24, 0, detonation(rng, 0.55)),
        (0.3, -17, tinkle(rng, 1.2, 50)),
        (0.4, -6, whoomp(rng, 2.2)),
        (0.92, -7, detonation(rng, 0.25)),
        (0.6, -4, blaze),
        (1.1, -9, embers(rng, 3.2, 110) * decay(3.24, 1.8)),
        (2.3, -16, hull),
        *wreckage,
    )
    return outdoors(rng, dry, -8, 2.6)
