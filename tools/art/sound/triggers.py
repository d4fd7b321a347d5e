"""What each gun says when it is empty."""

import numpy as np

from .dsp import Rng, Signal, contour, decay, drive, glide, mix, noise, resonate, saw, sine
from .foley import bubble, burst, click, grains, ring, scrape, squelch

# (pitch, pace) of each take.
PULLS = ((1.0, 1.0), (0.86, 1.3), (1.15, 0.75))


def _hammer(rng: Rng, hz: float, tau: float) -> Signal:
    """Saturated, since a bare click is all peak and is not heard in a fight."""
    return drive(mix(7 * tau, (0, 0, click(rng, hz, tau)), (0, -4, ring(rng, 0.45 * hz, tau, 4))), 5)


def pistol(rng: Rng, take: int) -> Signal:
    """The hammer, and the trigger's reset."""
    tune, pace = PULLS[take]
    return mix(0.17, (0, 0, _hammer(rng, 1900 * tune, 0.018)), (0.06 * pace, -2, _hammer(rng, 2800 * tune, 0.014)))


def shotgun(rng: Rng, take: int) -> Signal:
    """The sear, then a heavy pin that sounds the empty barrel."""
    tune, pace = PULLS[take]
    air, bore = noise(rng, 0.2), contour(0.2, 520, 500) * tune
    barrel = drive(np.sum([resonate(air, k * bore, 12 * k) for k in (1, 3, 5)], axis=0), 2) * decay(0.2, 0.06)
    falls = 0.035 * pace
    return mix(
        0.24, (0, -3, _hammer(rng, 1500, 0.008)), (falls, 0, _hammer(rng, 1050 * tune, 0.03)), (falls, -3, barrel)
    )


def smg(rng: Rng, take: int) -> Signal:
    """The bolt runs forward on nothing, and chatters."""
    tune, pace = PULLS[take]
    chatter = [(0.025 + 0.034 * pace * i, -1.5 * i, _hammer(rng, (1300 + 250 * i) * tune, 0.012)) for i in range(3)]
    return mix(0.19, (0, -5, scrape(rng, 0.035, 1800, 2800)), *chatter)


def railgun(rng: Rng, take: int) -> Signal:
    """A relay, a feeble spark, and the coils sagging."""
    tune, pace = PULLS[take]
    sag = saw(glide(0.22, 1400 * tune, 260, 0.06 * pace)) * (1 + 0.6 * sine(glide(0.22, 70, 30, 0.1)))
    spark = grains(rng, 0.07, 1500, 2500, 8000)
    return mix(0.24, (0, -1, _hammer(rng, 2400 * tune, 0.007)), (0.01, -5, spark), (0.015, 0, sag * decay(0.22, 0.08)))


def acid(rng: Rng, take: int) -> Signal:
    """The valve opens on air and dregs."""
    tune, pace = PULLS[take]
    splutter = 1 + 0.9 * sine(glide(0.16, 60 / pace, 25, 0.08))
    air = resonate(noise(rng, 0.16), tune * contour(0.16, 3400, 1700), 4) * splutter * decay(0.16, 0.08, 0.004)
    return mix(
        0.24,
        (0, -1, _hammer(rng, 1400 * tune, 0.007)),
        (0.012, 0, drive(air, 2)),
        (0.04, -5, squelch(rng, 0.1, 700, 1500)),
        (0.11 * pace, -2, bubble(650 * tune, 0.014)),
    )


def molotov(rng: Rng, take: int) -> Signal:
    """The lighter's wheel does not catch, and an empty bottle clinks."""
    tune, pace = PULLS[take]
    wheel = drive(grains(rng, 0.06, 3000, 2000, 8000), 4) * contour(0.06, 0.4, 1, 0)
    bottle = ring(rng, 1750 * tune, 0.05, 4)
    return mix(0.26, (0, -1, wheel), (0, -5, burst(rng, 1500, 6000, 0.004)), (0.07 * pace, 0, drive(bottle, 2)))
