"""Fire: a lit bottle thrown, its bursting, and the blaze that it leaves."""

import numpy as np

from .dsp import (
    Rng,
    Signal,
    band,
    curve,
    decay,
    drive,
    fade,
    glide,
    mix,
    noise,
    resonate,
    samples,
    sine,
    unit,
    vary,
    wander,
)
from .foley import bubbling, burst, crunch, grains, ring, rustle, squelch, thump, whoosh
from .props import tinkle
from .street import outdoors


def flames(rng: Rng, seconds: float) -> Signal:
    """A low roar that flaps like a flag. The flapping is what tells it from wind."""
    flap = np.exp(0.7 * wander(rng, seconds, 34) + 0.35 * wander(rng, seconds, 7))
    return (band(noise(rng, seconds), 240, 800) + 0.2 * band(noise(rng, seconds), 800, 3000) * flap) * flap


def embers(rng: Rng, seconds: float, count: int) -> Signal:
    """Pockets of sap going off: a few loud ones among many faint."""
    snaps = []
    for at in rng.uniform(0, seconds, count):
        hz = 700 * 2 ** rng.uniform(0, 2)
        snaps.append((at, -20 * rng.random() ** 0.7, burst(rng, hz, 3 * hz, rng.uniform(0.0008, 0.004))))
    return mix(seconds + 0.04, *snaps)


def whoomp(rng: Rng, seconds: float) -> Signal:
    """Vapour catching all at once: it swells and brightens, then sinks to a roar."""
    hz = curve(seconds, (0, 240), (0.16, 850 * vary(rng, 0.15)), (0.45, 430), (1, 320))
    gas = unit(resonate(noise(rng, seconds), hz, 1.8)) + 0.6 * unit(flames(rng, seconds))
    return drive(gas, 2.2) * curve(seconds, (0, 0), (0.1, 1), (0.22, 0.85), (0.5, 0.33), (1, 0))


def molotov(rng: Rng) -> Signal:
    """A sleeve, the swing, and the burning rag going away end over end."""
    tumble = 1 + 0.7 * sine(glide(0.52, 11 * vary(rng, 0.15), 7, 0.3))
    dry = mix(
        0.65,
        (0, -8, rustle(rng, 0.13)),
        (0, -13, bubbling(rng, 0.07, 4, 450)),
        (0.01, 0, whoosh(rng, 0.28 * vary(rng, 0.12), 400, 1700 * vary(rng, 0.2))),
        (0.09, -1, flames(rng, 0.52) * tumble * decay(0.52, 0.24, 0.05, 0.1)),
        (0.12, -6, embers(rng, 0.4, 12) * decay(0.44, 0.25)),
    )
    return outdoors(rng, dry, -18, 0.5)


def ignite(rng: Rng) -> Signal:
    """The bottle is heard whole before the fuel catches and drowns it."""
    size, catch = vary(rng, 0.15), 0.1 * vary(rng, 0.2)
    dry = mix(
        1.3,
        (0, 3, crunch(rng, 0.06, 14, 2400 * size)),
        (0, -1, ring(rng, 1350 * size, 0.035)),
        (0.01, -5, burst(rng, 2800, 10000, 0.04)),
        (0.02, 2, tinkle(rng, 0.4, 34)),
        (0.03, -9, squelch(rng, 0.16, 2200, 900)),
        (catch, 0, whoomp(rng, 1.1)),
        (catch + 0.05, -12, thump(420, 220, 0.05)),
        (0.35, -3, embers(rng, 0.85, 34) * decay(0.89, 0.6)),
    )
    return outdoors(rng, dry, -14, 0.8)


def crackle(rng: Rng) -> Signal:
    """Level throughout and dry, with ends just soft enough that one take runs into the next."""
    blaze = mix(
        1.2,
        (0, -10, drive(flames(rng, 1.2), 1.5)),
        (0, 0, embers(rng, 0.96, 36)),
        (0, -12, grains(rng, 1.2, 500, 2000, 8000)),
    )
    return fade(blaze[: samples(1)], 0.03, 0.03)
