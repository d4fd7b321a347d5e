"""Things in the street that answer a shot: panes, bins, lamps and hydrants."""

import numpy as np

from .dsp import Rng, Signal, band, curve, decay, drive, glide, mix, noise, resonate, samples, saw, sine, vary, wander
from .foley import bubble, burst, click, crunch, ring, spatter, thump
from .street import outdoors


def tinkle(rng: Rng, seconds: float, count: int) -> Signal:
    """Splinters of glass landing, fewer and fainter as time goes on."""
    splinters = [
        (at, -rng.uniform(0, 10) - 15 * at / seconds, ring(rng, rng.uniform(2400, 7000), rng.uniform(0.008, 0.03), 4))
        for at in seconds * rng.random(count) ** 1.4
    ]
    return mix(seconds + 0.15, *splinters)


def glass(rng: Rng) -> Signal:
    """The pane cracks, lets go, and reaches the pavement."""
    size, landing = vary(rng, 0.15), 0.33 * vary(rng, 0.15)
    dry = mix(
        1.05,
        (0, -2, burst(rng, 1200, 9000, 0.008)),
        (0, -9, ring(rng, 620 * size, 0.025, 8)),
        (0.04, -1, ring(rng, 1900 * size, 0.06)),
        (0.04, -4, burst(rng, 2800, 11000, 0.07)),
        (0.05, 0, tinkle(rng, 0.3, 40)),
        (landing, -9, crunch(rng, 0.12, 14, 3000)),
        (landing, -4, tinkle(rng, 0.5, 30)),
    )
    return outdoors(rng, dry, -15, 0.7)


def clang(rng: Rng) -> Signal:
    """Two sets of modes a little apart beat as a dented shell does, and something loose rattles after."""
    hz = 430 * vary(rng, 0.22)
    shell = mix(0.8, (0, 0, ring(rng, hz, 0.17, 15)), (0, -3, ring(rng, hz * 1.03, 0.13, 15)))
    dry = mix(
        0.85,
        (0, -3, click(rng, 2100)),
        (0, -6, burst(rng, 300, 3000, 0.015)),
        (0.002, 0, shell * (1 + 0.3 * sine(glide(0.8, 24, 11, 0.3)))),
        (0.002, -7, ring(rng, hz * 3.4, 0.11, 6)),
        (0.14 * vary(rng, 0.2), -13, ring(rng, hz * 1.7, 0.04)),
        (0.25 * vary(rng, 0.12), -19, ring(rng, hz * 1.9, 0.03)),
    )
    return outdoors(rng, drive(dry, 1.4), -14, 0.7)


def fizz(rng: Rng) -> Signal:
    """The tube pops, and its arc strikes three more times, each weaker."""

    def arc(seconds: float) -> Signal:
        mains, hiss = np.full(samples(seconds), 120.0), band(noise(rng, seconds), 2500, 9000)
        buzz = band(saw(mains), 500, 5000) + 0.7 * hiss * ((1 + sine(mains)) / 2) ** 4
        return buzz * np.exp(0.7 * wander(rng, seconds, 90)) * curve(seconds, (0, 0), (0.08, 1), (0.7, 0.7), (1, 0))

    dry = mix(
        0.8,
        (0, -3, burst(rng, 900, 8000, 0.005)),
        (0, -9, thump(1100 * vary(rng, 0.2), 380, 0.01)),
        (0.02, -11, tinkle(rng, 0.3, 10)),
        (0.03, 0, drive(arc(0.2 * vary(rng, 0.2)), 2.5)),
        (0.28 * vary(rng, 0.1), -5, arc(0.1 * vary(rng, 0.3))),
        (0.48 * vary(rng, 0.1), -11, arc(0.06)),
        (0.05, -21, sine(glide(0.6, 4200 * vary(rng, 0.15), 700, 0.25)) * decay(0.6, 0.18, 0.01)),
    )
    return outdoors(rng, dry, -17, 0.5)


def gush(rng: Rng) -> Signal:
    """The cap goes, the jet roars and slackens, and the water comes down."""
    swell = curve(1.45, (0, 0), (0.04, 1), (0.25, 0.75), (0.65, 0.45), (1, 0))
    jet = band(noise(rng, 1.45), 900, 4500) * np.exp(0.55 * wander(rng, 1.45, 45))
    throat = glide(1.45, 450, 950 * vary(rng, 0.2), 0.3) * 2 ** (0.4 * wander(rng, 1.45, 28))
    churn = resonate(noise(rng, 1.45), throat, 3) * np.exp(0.8 * wander(rng, 1.45, 22))
    bubbles = [
        (at, -rng.uniform(7, 16) - 8 * at, bubble(380 * 2 ** rng.uniform(0, 2.4), rng.uniform(0.004, 0.014)))
        for at in rng.uniform(0.05, 1.3, 80)
    ]
    dry = mix(
        1.5,
        (0, -4, thump(520 * vary(rng, 0.15), 200, 0.025)),
        (0.01, 0, jet * swell),
        (0.01, -1, churn * swell),
        (0.5, -7, spatter(rng, 0.9, 70)),
        *bubbles,
    )
    return outdoors(rng, dry, -15, 0.7)
