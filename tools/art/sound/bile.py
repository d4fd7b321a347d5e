"""All that is wet and caustic: the acid gun, a bloater bursting and a spitter's gob."""

import numpy as np

from .dsp import Rng, Signal, curve, decay, drive, glide, highpass, mix, noise, resonate, sine, vary, wander
from .foley import bubble, bubbling, burst, click, grains, spatter, squelch, thump, whoosh
from .street import outdoors
from .throat import Throat, utter


def _sizzle(rng: Rng, seconds: float) -> Signal:
    frying = grains(rng, seconds, 2200, 3000, 9000) * np.exp(0.5 * wander(rng, seconds, 30))
    return frying * curve(seconds, (0, 0), (0.2, 1), (0.55, 0.55), (1, 0))


def acid(rng: Rng) -> Signal:
    """The valve, a spluttering jet that is over before the next can start, and the burn."""
    size = vary(rng, 0.12)
    splutter = 1 + 0.7 * sine(glide(0.22, 120, 45, 0.1) * (1 + 0.3 * wander(rng, 0.22, 60)))
    nozzle = size * curve(0.22, (0, 900), (0.2, 2700), (1, 1100))
    jet = resonate(noise(rng, 0.22), nozzle, 5) * splutter * decay(0.22, 0.05, 0.004, 0.08)
    squirt = mix(
        0.26,
        (0, -5, click(rng, 1500, 0.007)),
        (0, -4, burst(rng, 2500, 9000, 0.02)),
        (0.004, -6, bubble(380 * size, 0.016)),
        (0.004, 0, jet),
        (0.01, -3, squelch(rng, 0.2, 500, 1300 * size)),
        (0.06, -9, bubbling(rng, 0.14, 10, 700)),
    )
    return outdoors(rng, mix(0.55, (0, 0, drive(squirt, 2)), (0.1, -1, _sizzle(rng, 0.43))), -18, 0.4)


def rupture(rng: Rng) -> Signal:
    """A bloater's skin goes with a bang, the gas flaps out through the tear, and the rest comes down in lumps."""
    size = vary(rng, 0.12)
    lips = ((1 + sine(glide(0.4, 95 * size, 26, 0.14) * (1 + 0.25 * wander(rng, 0.4, 50)))) / 2) ** 4
    gas = resonate(noise(rng, 0.4) * lips, glide(0.4, 950, 340, 0.15), 3) * decay(0.4, 0.13, 0.01, 0.06)
    pop = mix(
        0.55,
        (0, 0, burst(rng, 500, 6000, 0.01)),
        (0, -11, thump(620 * size, 220, 0.025)),
        (0, -2, burst(rng, 240, 800, 0.05)),
        (0.02, -8, bubble(320 * size, 0.03)),
        (0.03, 1, drive(squelch(rng, 0.45, 2000 * size, 420), 2)),
        (0.05, -1, gas),
    )
    lumps = [(at * vary(rng, 0.1), -4 - 10 * at, squelch(rng, 0.11, 1300, 450)) for at in (0.36, 0.5, 0.68)]
    dry = mix(
        1.0,
        (0, 0, drive(pop, 3)),
        (0.15, -12, bubbling(rng, 0.45, 24, 350)),
        (0.22, -7, spatter(rng, 0.65, 44)),
        *lumps,
    )
    return outdoors(rng, dry, -15, 0.7)


def spit(rng: Rng) -> Signal:
    """Phlegm rattles up the throat, the lips close on it for an instant, and it flies."""
    seconds = 0.3 * vary(rng, 0.12)
    pitch = 62 * vary(rng, 0.12) * curve(seconds, (0, 0.8), (1, 1.5))
    effort = curve(seconds, (0, 0.3), (0.15, 0.75), (0.85, 1), (1, 0))
    fry = curve(seconds, (0, 1), (1, 0.6))
    hawk = utter(rng, Throat(0.9 * vary(rng, 0.06), 0.04, 1.8, 1, 38), "aw er a ee", pitch, effort, fry)
    puff = utter(
        rng, Throat(0.9, 0.02, 2, 0.3, 60), "eh oo", glide(0.13, 240, 150, 0.1), decay(0.13, 0.06), decay(0.13, 0.1)
    )
    out = seconds + 0.05
    dry = mix(
        0.72,
        (0, -3, drive(highpass(hawk, 1200, 1), 2)),
        (0.05, -15, bubbling(rng, seconds - 0.1, 10, 800)),
        (out, -2, burst(rng, 300, 1500, 0.006)),
        (out + 0.008, 0, burst(rng, 2500, 8000, 0.018)),
        (out + 0.015, -1, puff),
        (out + 0.02, -3, squelch(rng, 0.14, 2800, 1000)),
        (out + 0.06, -12, whoosh(rng, 0.22, 900, 2200)),
    )
    return outdoors(rng, dry, -17, 0.5)


def splat(rng: Rng) -> Signal:
    """Higher and lighter than flesh, with a plop that comes after the gun's crack."""
    size = vary(rng, 0.15)
    slap = mix(
        0.26,
        (0, -2, burst(rng, 1000, 6000, 0.007)),
        (0.01, 0, drive(squelch(rng, 0.22, 3000 * size, 800), 2.5)),
        (0.05, -6, bubble(620 * size, 0.014)),
        (0.085, -7, bubble(940 * size, 0.009)),
    )
    dry = mix(0.45, (0, 0, drive(slap, 2)), (0.09, -4, spatter(rng, 0.28, 16)), (0.1, -9, _sizzle(rng, 0.33)))
    return outdoors(rng, dry, -18, 0.4)
