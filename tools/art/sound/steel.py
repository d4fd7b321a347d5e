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


def armour(rng: Rng) -> Signal:
    """Short and dead, with none of a ricochet's whine: the shot did nothing. Its ring outlasts the gun's crack."""
    hz = 1150 * vary(rng, 0.16)
    dry = mix(
        0.36,
        (0, -2, click(rng, 2800)),
        (0, -4, burst(rng, 300, 1100, 0.012)),
        (0.002, 0, clank(rng, hz, 0.075)),
        (0.002, -6, ring(rng, 0.42 * hz, 0.03, 5)),
        (0.03, -12, grains(rng, 0.16, 700, 3000, 9000) * decay(0.16, 0.05)),
    )
    return outdoors(rng, drive(dry, 2), -17, 0.4)


def plate(rng: Rng) -> Signal:
    """Two rivets pop and the steel shrieks; then it lands, and rolls round on its rim like a coin."""
    tear = creak(rng, curve(0.2, (0, 240), (1, 760)), ring(rng, 1100, 0.012))
    rim = ring(rng, 590, 0.3, 14)
    wobble = ((1 + sine(curve(2.1, (0, 11), (0.25, 38), (1, 60)))) / 2) ** 3
    dry = mix(
        1.65,
        (0, 0, clank(rng, 900, 0.04)),
        (0.02, -3, tear),
        (0.08, -3, click(rng, 1900)),
        (0.19, -3, clank(rng, 590, 0.1)),
        (0.48, 0, bounce(rng, 590, 0.19, 6)),
        (0.48, -6, burst(rng, 300, 1500, 0.015)),
        (1.02, -9, rim * wobble),
    )
    return outdoors(rng, drive(dry, 1.5), -14, 0.8)


def crash(rng: Rng) -> Signal:
    """The first girder lands at once, the load pours after it, and a last pipe rolls clear."""
    load = [
        (at, -rng.uniform(0, 6) - 8 * at, clank(rng, 260 * 2 ** rng.uniform(0, 1.8), rng.uniform(0.05, 0.2)))
        for at in 0.08 + rng.random(20) ** 1.4
    ]
    ground = [
        (at, db + under, sound)
        for at, db in ((0, 2), (0.21, 0), (0.52, -4))
        for under, sound in ((0, burst(rng, 230, 900, 0.07)), (-11, thump(520, 200, 0.04)))
    ]
    dry = mix(
        2.3,
        (0, 1, clank(rng, 270, 0.4)),
        *ground,
        *load,
        (0.05, -7, crunch(rng, 0.9, 40, 1400)),
        (0.45, -12, scrape(rng, 0.6, 1500, 700)),
        (1.2, -10, bounce(rng, 760, 0.2, 6)),
    )
    return outdoors(rng, drive(dry, 2.2), -10, 1.4)


def fork(rng: Rng) -> Signal:
    """Thin sheet rings and whirls, squeaking on its post at each turn as it slows, and knocks to a stop."""
    turns = glide(1.1, 17, 3, 0.45)
    facing = ((1 + sine(turns)) / 2) ** 2
    sheet = mix(1.1, (0, 0, clank(rng, 690, 0.45))) * (0.25 + facing)
    air = resonate(noise(rng, 1.1), 500 + 70 * turns * facing, 2.5) * facing * decay(1.1, 0.5, 0.03)
    post = mix(1.1, (0, 0, creak(rng, glide(1.05, 1050, 560, 0.6), ring(rng, 1500, 0.005, 6)))) * (1 - facing) ** 4
    dry = mix(
        1.4,
        (0, 0, clank(rng, 1300, 0.03)),
        (0, 0, sheet),
        (0, -6, air),
        (0, -13, post),
        (1.07, -9, clank(rng, 520, 0.05)),
    )
    return outdoors(rng, drive(dry, 1.4), -15, 0.7)
