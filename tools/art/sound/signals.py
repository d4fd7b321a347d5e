"""What the game itself says: rewards, the menu and the stingers. All that is pitched is in D."""

import numpy as np

from .dsp import (
    Rng,
    Signal,
    contour,
    curve,
    decay,
    drive,
    glide,
    highpass,
    lowpass,
    mix,
    noise,
    note,
    resonate,
    saw,
    wander,
)
from .foley import bell, burst, clack, click, crunch, grains, ring, squelch, thump, whoosh
from .street import outdoors


def guitar(rng: Rng, root: float, seconds: float, tau: float, bend: float = 0) -> Signal:
    """An overdriven power chord, which slides by `bend` semitones as it dies."""
    slide = 2 ** (curve(seconds, (0, 0), (0.2, 0), (1, bend)) / 12)
    strings = np.sum(
        [saw(note(root + step) * slide * (1 + 0.004 * wander(rng, seconds, 5))) for step in (-12, -5, 0, 0.08)], axis=0
    )
    plucked = strings + resonate(strings, glide(seconds, 2600, 600, tau), 2)
    picked = mix(seconds, (0, 0, plucked * decay(seconds, tau, 0.002)), (0, -8, burst(rng, 900, 5000, 0.006)))
    cabinet = highpass(lowpass(drive(picked, 9), 3800, 4), 240)
    return cabinet * decay(seconds, 1.6 * tau)


def drum(rng: Rng) -> Signal:
    return mix(0.45, (0, 0, thump(480, 200, 0.04)), (0, 0, burst(rng, 300, 5000, 0.04)))


def cymbal(rng: Rng, tau: float) -> Signal:
    return mix(6 * tau, (0, 0, burst(rng, 3500, 10000, tau)), (0, -5, ring(rng, 2100, 1.5 * tau)))


def streak(rng: Rng, take: int) -> Signal:
    """Three ways up to the same D, so that a level's pitch is known whichever is played."""
    steps, pace = (((12, 19), 0.055), ((12, 16, 19), 0.042), ((7, 12, 19, 21), 0.034))[take]
    lands = pace * len(steps)
    dry = mix(
        0.58,
        (0, -8, burst(rng, 1500, 5000, 0.004)),
        *((pace * i, i - 6, bell(note(step), 0.045)) for i, step in enumerate(steps)),
        (0, -15, whoosh(rng, 2 * lands, 1500, 5000)),
        (lands, 0, bell(note(24), 0.14)),
        (lands, -7, guitar(rng, 12, 0.3, 0.07)),
        (lands + 0.05, -11, bell(note(31), 0.1)),
        (lands + 0.1, -14, bell(note(36), 0.09)),
    )
    return outdoors(rng, dry, -15, 0.5)


def streak_lost(rng: Rng, take: int) -> Signal:
    """A snap, then a sour tritone that sags."""
    sag = note(7) * contour(0.45, *((1, 0.94, 0.8, 0.5), (1.12, 1.12, 0.84, 0.84, 0.6), (0.9, 1.06, 0.7, 0.55))[take])
    sour = resonate(saw(sag) + saw(sag * 2**0.5), glide(0.45, 2000, 380, 0.15), 1.5) * decay(0.45, 0.13, 0.004, 0.12)
    return outdoors(rng, mix(0.55, (0, -1, crunch(rng, 0.04, 5, 1200)), (0, 0, sour)), -17, 0.5)


def skewer(rng: Rng, take: int) -> Signal:
    """Bodies pierced in a rising run, then a drawn blade's ring. It peaks once the railgun's blast has passed."""
    run = []
    steps = ((12, 15, 19, 22), (7, 12, 14, 17, 19), (12, 19, 22))[take]
    for i, step in enumerate(steps):
        at = 0.27 * i / len(steps)
        run += [(at, -4, drive(squelch(rng, 0.06, 900 + 300 * i, 600), 3)), (at, i - 6, bell(note(step), 0.05))]
    blade = resonate(noise(rng, 0.3), glide(0.3, 2000, 7500, 0.12), 7) * curve(0.3, (0, 0), (0.6, 1), (1, 0))
    dry = mix(
        0.95,
        *run,
        (0.08, -8, blade),
        (0.27, -1, guitar(rng, (0, 12, 7)[take], 0.65, 0.16)),
        (0.27, -4, drum(rng)),
        (0.27, -13, cymbal(rng, 0.12)),
        (0.27, -2, bell(note(24), 0.2)),
        (0.34, -5, bell(note((31, 28, 31)[take]), 0.17)),
        (0.41, -7, bell(note((36, 31, 38)[take]), 0.15)),
    )
    return outdoors(rng, dry, -13, 0.9)


def snap(rng: Rng, take: int) -> Signal:
    """The magazine slapped home, and a note that leaps up out of it."""
    hz, step, leaps = ((1050, 31, 0.07), (880, 28, 0.09), (1220, 33, 0.055))[take]
    dry = mix(
        0.42,
        (0, 0, drive(clack(rng, hz), 4)),
        (0, -2, burst(rng, 2000, 9000, 0.005)),
        (0.02, -4, bell(note(step), 0.03)),
        (leaps, -1, bell(note(36), 0.08)),
        (leaps, -7, bell(note(24), 0.07)),
    )
    return outdoors(rng, dry, -18, 0.4)


def medkit(rng: Rng, take: int) -> Signal:
    """The tin's latch, a length of tape torn off, and a major chord that climbs."""
    tape = resonate(grains(rng, 0.17, 1500, 600, 8000), curve(0.17, (0, 1300), (1, 3600)), 1.5)
    chord = ((7, 12, 16, 19), (12, 16, 19, 24), (4, 12, 19))[take]
    notes = [(0.2 + 0.24 * i / len(chord), i - 6, bell(note(step), 0.08 + 0.02 * i)) for i, step in enumerate(chord)]
    dry = mix(
        0.78,
        (0, -2, click(rng, 1500)),
        (0.035, -5, ring(rng, 620, 0.025, 8)),
        (0.06, -2, tape * curve(0.17, (0, 0.3), (0.8, 1), (1, 0))),
        *notes,
    )
    return outdoors(rng, dry, -15, 0.6)


def paper(rng: Rng, take: int) -> Signal:
    """A swipe, the sheet cracking taut, and its crumple in the fist."""
    taut, again = ((0.06, 0.035), (0.1, 0.09), (0.035, 0.15))[take]
    crumple = grains(rng, 0.3, 4000, 1200, 8000) * np.exp(1.2 * wander(rng, 0.3, 45)) * decay(0.3, 0.08, 0.01, 0.1)
    dry = mix(
        0.45,
        (0, -9, whoosh(rng, 2 * taut, 1200, 3800)),
        (taut, -2, burst(rng, 600, 6000, 0.008)),
        (taut + again, -5, burst(rng, 400, 3000, 0.011)),
        (taut + 0.02, 0, drive(crumple, 2)),
    )
    return outdoors(rng, drive(dry, 1.8), -20, 0.3)


def rescue(rng: Rng, take: int) -> Signal:
    """G, A or C major settling on D, strummed on the one clean guitar in the game."""

    def string(step: float, seconds: float) -> Signal:
        hz = note(step) * (1 + 0.002 * wander(rng, seconds, 5))
        tone = saw(hz) + 0.5 * saw(hz * 1.003)
        plucked = lowpass(tone, 1400) + 0.6 * lowpass(tone, 3500) * decay(seconds, 0.09)
        return highpass(plucked, 600, 1) * decay(seconds, 0.3, 0.003)

    chord = ((0, 5, 9, 12), (2, 7, 11, 14), (-2, 2, 5, 10))[take]
    dry = mix(
        1.15,
        *((0.018 * i, -6, string(step, 0.27)) for i, step in enumerate(chord)),
        *((0.23 + 0.022 * i, -4, string(step, 1.05)) for i, step in enumerate((0, 4, 7, 12, 16))),
        (0.33, -9, bell(note((19, 16, 28)[take]), 0.22)),
        (0.43, -8, bell(note(24), 0.25)),
    )
    return outdoors(rng, dry, -12, 1.0)


def cancel(rng: Rng, take: int) -> Signal:
    """Something thick breaks in two, and the band comes down on it."""
    pickup = (((0.19, 7),), ((0.13, 8), (0.215, 10)), ((0.16, 15),))[take]
    crack = mix(
        0.3,
        (0, -2, crunch(rng, 0.03, 8, 1500)),
        (0.04, 0, crunch(rng, 0.1, 22, 800)),
        (0.04, -3, burst(rng, 300, 6000, 0.022)),
        (0.04, -7, thump(700, 240, 0.02)),
    )
    dry = mix(
        1.05,
        (0, 2, drive(crack, 4)),
        *((at, -4, guitar(rng, root, 0.1, 0.08)) for at, root in pickup),
        *((at, -8, drum(rng)) for at, _ in pickup),
        (0.3, -2, guitar(rng, (12, 12, 0)[take], 0.75, 0.2)),
        (0.3, -4, drum(rng)),
        (0.3, -11, cymbal(rng, 0.2)),
        (0.3, -8, bell(note(24), 0.25)),
        (0.37, -10, bell(note(31), 0.22)),
    )
    return outdoors(rng, dry, -12, 1.1)


def tap(rng: Rng, take: int) -> Signal:
    """A rubber stamp on paper, pressed and lifted."""
    step, lifts = ((12, 0.04), (9, 0.052), (14, 0.032))[take]
    stamp = mix(0.11, (0, 0, ring(rng, note(step), 0.02, 4)), (0, -4, burst(rng, 1400, 6000, 0.004)))
    return mix(0.13, (0, 0, drive(stamp, 4)), (lifts, -4, drive(ring(rng, note(step + 7), 0.012, 3), 2)))
