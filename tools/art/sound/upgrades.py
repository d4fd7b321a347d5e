"""What the game says of upgrades, stars and the heroes' powers. All that is pitched is in D."""

import numpy as np

from .blasts import detonation
from .dsp import Rng, Signal, band, contour, curve, decay, drive, glide, lowpass, mix, noise, note, saw, sine, wander
from .foley import bell, burst, clack, click, crunch, ring, thump, whoosh
from .signals import cymbal, drum, guitar
from .street import outdoors


def offer(rng: Rng) -> Signal:
    """Three panels flicked over, each a note higher. It ends on the fifth, and `pick` resolves it."""
    flicks = []
    for i, step in enumerate((12, 16, 19)):
        at = 0.11 * i
        flicks += [
            (at, -8, whoosh(rng, 0.06, 1400, 3600 + 500 * i)),
            (at + 0.03, 0, drive(burst(rng, 900, 6000, 0.008), 2)),
            (at + 0.035, i - 7, bell(note(step), 0.04 + 0.02 * i)),
        ]
    return outdoors(rng, mix(0.52, *flicks), -18, 0.4)


def pick(rng: Rng) -> Signal:
    """A stamp brought down hard, and D major over it."""
    stamp = mix(
        0.16, (0, 0, thump(620, 230, 0.022)), (0, 0, burst(rng, 500, 6000, 0.012)), (0, -3, ring(rng, 520, 0.02, 5))
    )
    chord = [(0.045 + 0.008 * i, -8, bell(note(step), 0.13)) for i, step in enumerate((19, 24, 28, 31))]
    return outdoors(rng, mix(0.55, (0, 0, drive(stamp, 4)), (0.045, -11, guitar(rng, 12, 0.3, 0.08)), *chord), -16, 0.5)


def evolve(rng: Rng) -> Signal:
    """A run up two octaves, and the band lands on top of it."""
    lands = 0.36
    run = [(0.06 * i, i - 9, bell(note(step), 0.06)) for i, step in enumerate((0, 4, 7, 12, 16, 19))]
    swell = lowpass(saw(note(-12) * 2 ** curve(lands, (0, 0), (1, 2))), 3000) * curve(lands, (0, 0.3), (1, 1))
    dry = mix(
        1.05,
        *run,
        (0, -11, swell),
        (lands, -2, guitar(rng, 12, 0.69, 0.22)),
        (lands, -4, drum(rng)),
        (lands, -13, cymbal(rng, 0.16)),
        *((lands + 0.06 * i, -5 - i, bell(note(step), 0.22)) for i, step in enumerate((24, 28, 31, 36))),
    )
    return outdoors(rng, dry, -13, 0.9)


def star(rng: Rng, take: int) -> Signal:
    """The same D in each take, under a different glint."""
    return mix(
        0.42,
        (0, -12, burst(rng, 3000, 7000, 0.002)),
        (0, 0, bell(note(36), 0.11)),
        (0.02, -11, bell(note((43, 48, 40)[take]), 0.07)),
    )


def charged(rng: Rng) -> Signal:
    """A whine that winds up to two high notes. They are reedy, where the rewards are bells."""
    wind = lowpass(saw(glide(0.14, note(0), note(19), 0.05)), 3000) * curve(0.14, (0, 0.2), (1, 1))
    short = saw(contour(0.08, note(19), note(19)))
    held = saw(note(24) * (1 + 0.012 * sine(glide(0.26, 18, 14, 0.2)))) * decay(0.26, 0.06, 0.002, 0.07)
    return outdoors(rng, mix(0.48, (0, -7, wind), (0.14, -2, short), (0.22, 0, held)), -18, 0.4)


def power_vera(rng: Rng) -> Signal:
    """The cylinder ticks slower as it runs down, then the hammer comes back through both notches."""
    ticks = np.cumsum(0.02 * 1.11 ** np.arange(11)) - 0.02
    dry = mix(
        0.75,
        (0, -11, whoosh(rng, 0.5, 400, 1300)),
        *((at, -2, drive(click(rng, 2100 - 900 * at, 0.006), 2)) for at in ticks),
        (0.47, -2, drive(click(rng, 1400, 0.014), 2)),
        (0.55, 0, drive(clack(rng, 850), 3)),
    )
    return outdoors(rng, dry, -17, 0.5)


def power_cole(rng: Rng) -> Signal:
    """The blow, the road cracking, and a shudder that slows. A phone cannot shake, so the shudder is in the middle."""
    shudder = 1 + 0.8 * sine(glide(0.95, 19, 9, 0.5))
    quake = band(noise(rng, 0.95), 200, 560) * shudder * np.exp(0.3 * wander(rng, 0.95, 30))
    dry = mix(
        1.05,
        (0, 0, drive(thump(520, 95, 0.08), 4)),
        (0, 0, detonation(rng, 0.07)),
        (0.02, -4, crunch(rng, 0.2, 24, 650)),
        (0.08, -2, drive(quake, 2) * decay(0.95, 0.3, 0.03, 0.15)),
        (0.35, -15, crunch(rng, 0.55, 18, 1100)),
    )
    return outdoors(rng, dry, -10, 1.5)
