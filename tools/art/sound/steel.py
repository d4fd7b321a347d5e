"""Heavy steel: armour that stops a bullet and comes off, a falling load and a spinning road sign."""

import numpy as np

from .dsp import Rng, Signal, curve, decay, drive, glide, mix, noise, resonate, sine, vary
from .foley import burst, click, creak, crunch, grains, ring, scrape, thump
from .street import outdoors


def clank(rng: Rng, hz: float, tau: float) -> Signal:
    """Plate or pipe struck once. Two sets of modes make it too dense to be heard as a note."""
    return mix(
        7 * tau,
        (0, 0, ring(rng, hz, tau, 14)),
        (0, -2, ring(rng, hz * 1.47, 0.8 * tau, 12)),
        (0, -1, burst(rng, hz, 7000, min(0.012, tau / 4))),
    )


def bounce(rng: Rng, hz: float, gap: float, count: int) -> Signal:
    """One piece landing `count` times, each sooner and softer. It keeps its modes, but each landing favours others."""
    piece = clank(rng, hz, 0.09)
    starts = gap * (1 - 0.7 ** np.arange(count)) / 0.3
    colours = [resonate(piece, np.full(len(piece), hz * rng.uniform(1.5, 6)), 1) for _ in starts]
    return mix(starts[-1] + 0.63, *((at, -2.5 * i, piece + 2 * c) for i, (at, c) in enumerate(zip(starts, colours))))


def armour(rng: Rng, take: int) -> Signal:
    """A dead thud and one hard, high note, with no boom and no whine: the shot did nothing."""
    hz = (2350, 2000, 2750)[take]
    dry = mix(
        0.24,
        (0, -3, click(rng, 2800)),
        (0, 0, drive(ring(rng, 0.24 * hz, 0.014, 6), 3)),
        (0.004, 0, drive(ring(rng, hz, 0.05, 3), 2)),
        (0.03, -9, grains(rng, 0.14, 900, 3000, 9000) * decay(0.14, 0.05)),
    )
    return outdoors(rng, dry, -20, 0.3)


def plate(rng: Rng, take: int) -> Signal:
    """Two rivets pop and the steel shrieks; then it lands and bounces to rest."""
    hz, rips, lands, bounces = ((590, 0.18, 0.42, 6), (480, 0.11, 0.33, 4), (730, 0.24, 0.5, 5))[take]
    tear = creak(rng, curve(rips, (0, 0.4 * hz), (1, 1.3 * hz)), ring(rng, 1.9 * hz, 0.012))
    dry = mix(
        lands + 0.62,
        (0, 0, clank(rng, 1.5 * hz, 0.04)),
        (0.02, -2, tear),
        (0.4 * rips, -3, click(rng, 1900)),
        (rips, -1, clank(rng, hz, 0.1)),
        (lands, 0, bounce(rng, hz, 0.15, bounces)),
        (lands, -6, burst(rng, 300, 1500, 0.015)),
    )
    return outdoors(rng, drive(dry, 2), -15, 0.7)


def crash(rng: Rng) -> Signal:
    """The first girder lands at once, the load pours after it, and a last pipe rolls clear."""
    load = [
        (at, -rng.uniform(0, 6) - 8 * at, clank(rng, 260 * 2 ** rng.uniform(0, 1.8), rng.uniform(0.05, 0.2)))
        for at in 0.08 + rng.random(20) ** 1.4
    ]
    ground = [
        (at, db + under, sound)
        for at, db in ((0, 2), (rng.uniform(0.13, 0.3), 0), (rng.uniform(0.42, 0.65), -4))
        for under, sound in ((0, burst(rng, 230, 900, 0.07)), (-11, thump(520, 200, 0.04)))
    ]
    dry = mix(
        1.7,
        (0, 1, clank(rng, 290 * vary(rng, 0.2), 0.35)),
        *ground,
        *load,
        (0.05, -7, crunch(rng, 0.9, 40, 1400)),
        (0.45, -12, scrape(rng, 0.6, 1500, 700)),
        (rng.uniform(0.9, 1.1), -10, bounce(rng, 760 * vary(rng, 0.25), 0.17, 5)),
    )
    return outdoors(rng, drive(dry, 2.2), -10, 1.4)


def fork(rng: Rng, take: int) -> Signal:
    """Thin sheet rings and whirls, squeaking on its post at each turn as it slows, and knocks to a stop."""
    hz, spin, stops = ((690, 17, 0.95), (580, 12, 0.8), (820, 22, 0.88))[take]
    turns = glide(1.1, spin, 3, 0.45)
    facing = ((1 + sine(turns)) / 2) ** 2
    sheet = mix(1.1, (0, 0, clank(rng, hz, 0.45))) * (0.25 + facing)
    air = resonate(noise(rng, 1.1), 500 + 70 * turns * facing, 2.5) * facing * decay(1.1, 0.5, 0.03)
    post = mix(1.1, (0, 0, creak(rng, glide(1.05, 1050, 560, 0.6), ring(rng, 1500, 0.005, 6)))) * (1 - facing) ** 4
    dry = mix(
        stops + 0.2,
        (0, 0, clank(rng, 1300, 0.03)),
        (0, 0, sheet),
        (0, -6, air),
        (0, -13, post),
        (stops, -7, clank(rng, 0.75 * hz, 0.05)),
    )
    return outdoors(rng, drive(dry, 1.4), -15, 0.7)
