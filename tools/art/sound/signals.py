"""What the game itself says: rewards, the menu, the heartbeat and the stingers. All that is pitched is in D."""

import numpy as np

from .dsp import Rng, Signal, curve, decay, drive, glide, highpass, lowpass, mix, noise, resonate, saw, vary, wander
from .foley import bell, burst, clack, click, crunch, grains, ring, squelch, thump, whoosh
from .street import outdoors


def _note(semitones: float) -> float:
    """Counted from the D above middle C."""
    return 293.66 * 2 ** (semitones / 12)


def _guitar(rng: Rng, root: float, seconds: float, tau: float, bend: float = 0) -> Signal:
    """An overdriven power chord, which slides by `bend` semitones as it dies."""
    slide = 2 ** (curve(seconds, (0, 0), (0.2, 0), (1, bend)) / 12)
    strings = np.sum(
        [saw(_note(root + step) * slide * (1 + 0.004 * wander(rng, seconds, 5))) for step in (-12, -5, 0, 0.08)], axis=0
    )
    plucked = strings + resonate(strings, glide(seconds, 2600, 600, tau), 2)
    picked = mix(seconds, (0, 0, plucked * decay(seconds, tau, 0.002)), (0, -8, burst(rng, 900, 5000, 0.006)))
    cabinet = highpass(lowpass(drive(picked, 9), 3800, 4), 240)
    return cabinet * decay(seconds, 1.6 * tau)


def _drum(rng: Rng) -> Signal:
    return mix(0.45, (0, 0, thump(480, 200, 0.04)), (0, 0, burst(rng, 300, 5000, 0.04)))


def _cymbal(rng: Rng, tau: float) -> Signal:
    return mix(6 * tau, (0, 0, burst(rng, 3500, 10000, tau)), (0, -5, ring(rng, 2100, 1.5 * tau)))


def heartbeat(rng: Rng) -> Signal:
    """One lub-dub, far above a real heart's pitch, where a phone can play it."""

    def beat(hz: float, tau: float) -> Signal:
        knock = mix(8 * tau, (0, 0, thump(1.7 * hz, 0.75 * hz, tau)), (0, -3, burst(rng, hz, 2.6 * hz, tau)))
        return lowpass(knock * decay(8 * tau, 3 * tau, 0.007), 750)

    tune = vary(rng, 0.03)
    return mix(0.46, (0, 0, beat(240 * tune, 0.028)), (0.21, -2, beat(285 * tune, 0.02)))


def streak(rng: Rng) -> Signal:
    notes = [(0.05 * i, 2 * i - 4, bell(_note(step), 0.04 + 0.02 * i)) for i, step in enumerate((12, 19, 24))]
    return outdoors(rng, mix(0.48, (0, -12, burst(rng, 1500, 5000, 0.003)), *notes), -16, 0.5)


def streak_lost(rng: Rng) -> Signal:
    """A snap, then a sour tritone that sags."""
    sag = _note(7) * curve(0.45, (0, 1), (0.25, 0.94), (1, 0.5))
    sour = resonate(saw(sag) + saw(sag * 2**0.5), glide(0.45, 2000, 380, 0.15), 1.5) * decay(0.45, 0.13, 0.004, 0.12)
    return outdoors(rng, mix(0.55, (0, -1, crunch(rng, 0.04, 5, 1200)), (0, 0, sour)), -17, 0.5)


def skewer(rng: Rng) -> Signal:
    """Bodies pierced in a rising run, then a drawn blade's ring. It peaks once the railgun's blast has passed."""
    run = []
    for i, step in enumerate((12, 15, 19, 22)):
        run += [(0.065 * i, -5, squelch(rng, 0.07, 900 + 300 * i, 600)), (0.065 * i, -5, bell(_note(step), 0.05))]
    blade = resonate(noise(rng, 0.3), glide(0.3, 2000, 7500, 0.12), 7) * curve(0.3, (0, 0), (0.6, 1), (1, 0))
    dry = mix(
        1.15,
        *run,
        (0.08, -8, blade),
        (0.27, -5, _guitar(rng, 0, 0.7, 0.13)),
        (0.27, -2, bell(_note(24), 0.2)),
        (0.27, -6, bell(_note(31), 0.17)),
    )
    return outdoors(rng, dry, -13, 0.9)


def snap(rng: Rng) -> Signal:
    """The magazine slapped home, and a fourth that leaps up out of it."""
    dry = mix(
        0.42,
        (0, 0, drive(clack(rng, 1050), 2)),
        (0, -2, burst(rng, 2000, 9000, 0.005)),
        (0.02, -7, bell(_note(31), 0.03)),
        (0.07, -4, bell(_note(36), 0.08)),
        (0.07, -11, bell(_note(24), 0.07)),
    )
    return outdoors(rng, dry, -18, 0.4)


def medkit(rng: Rng) -> Signal:
    """The tin's latch, a length of tape torn off, and a major chord that climbs."""
    tape = resonate(grains(rng, 0.17, 1500, 600, 8000), curve(0.17, (0, 1300), (1, 3600)), 1.5)
    notes = [(0.2 + 0.06 * i, i - 9, bell(_note(step), 0.08 + 0.02 * i)) for i, step in enumerate((7, 12, 16, 19))]
    dry = mix(
        0.85,
        (0, -2, click(rng, 1500)),
        (0.035, -5, ring(rng, 620, 0.025, 8)),
        (0.06, -2, tape * curve(0.17, (0, 0.3), (0.8, 1), (1, 0))),
        *notes,
    )
    return outdoors(rng, dry, -15, 0.6)


def paper(rng: Rng) -> Signal:
    """A swipe, the sheet cracking taut, and its crumple in the fist."""
    crumple = grains(rng, 0.3, 1400, 1200, 8000) * np.exp(wander(rng, 0.3, 35)) * decay(0.3, 0.09, 0.01, 0.07)
    dry = mix(
        0.45,
        (0, -9, whoosh(rng, 0.13, 1200, 3800)),
        (0.06, -2, burst(rng, 600, 6000, 0.008)),
        (0.095, -5, burst(rng, 400, 3000, 0.011)),
        (0.08, 0, crumple),
    )
    return outdoors(rng, drive(dry, 1.8), -20, 0.3)


def rescue(rng: Rng) -> Signal:
    """G major settling on D, strummed on the one clean guitar in the game."""

    def string(step: float, seconds: float) -> Signal:
        hz = _note(step) * (1 + 0.002 * wander(rng, seconds, 5))
        tone = saw(hz) + 0.5 * saw(hz * 1.003)
        plucked = lowpass(tone, 1400) + 0.6 * lowpass(tone, 3500) * decay(seconds, 0.09)
        return highpass(plucked, 600, 1) * decay(seconds, 0.3, 0.003)

    dry = mix(
        1.4,
        *((0.018 * i, -6, string(step, 0.27)) for i, step in enumerate((0, 5, 9, 12))),
        *((0.23 + 0.022 * i, -4, string(step, 1.05)) for i, step in enumerate((0, 4, 7, 12, 16))),
        (0.33, -9, bell(_note(19), 0.22)),
        (0.43, -8, bell(_note(24), 0.25)),
    )
    return outdoors(rng, dry, -12, 1.0)


def cancel(rng: Rng) -> Signal:
    """Something thick breaks in two, and the band comes down on it."""
    crack = mix(
        0.3,
        (0, -2, crunch(rng, 0.03, 8, 1500)),
        (0.04, 0, crunch(rng, 0.1, 22, 800)),
        (0.04, -3, burst(rng, 300, 6000, 0.022)),
        (0.04, -7, thump(700, 240, 0.02)),
    )
    dry = mix(
        1.5,
        (0, 2, drive(crack, 4)),
        (0.19, -4, _guitar(rng, 7, 0.11, 0.08)),
        (0.19, -8, _drum(rng)),
        (0.3, -2, _guitar(rng, 12, 1.05, 0.22)),
        (0.3, -4, _drum(rng)),
        (0.3, -11, _cymbal(rng, 0.2)),
        (0.3, -8, bell(_note(24), 0.25)),
        (0.37, -10, bell(_note(31), 0.22)),
    )
    return outdoors(rng, dry, -12, 1.1)


def tap(rng: Rng) -> Signal:
    """A rubber stamp on paper."""
    return mix(0.09, (0, 0, ring(rng, _note(12), 0.012, 4)), (0, -4, burst(rng, 1400, 6000, 0.004)))


def won(rng: Rng) -> Signal:
    """B flat, C, D: the climb that every victory fanfare takes, closed by a major third in the bells."""
    layers = []
    for start, root in ((0, -4), (0.15, -4), (0.3, -2), (0.45, -2)):
        layers += [(start, -2, _guitar(rng, root, 0.16, 0.08)), (start, -6, _drum(rng))]
    layers += [(0.72 + 0.09 * i, -9, bell(_note(step), 0.4)) for i, step in enumerate((12, 16, 19, 24, 28))]
    dry = mix(
        2.8, *layers, (0.72, 0, _guitar(rng, 0, 2.0, 0.45)), (0.72, -3, _drum(rng)), (0.72, -11, _cymbal(rng, 0.35))
    )
    return outdoors(rng, dry, -11, 1.5)


def lost(rng: Rng) -> Signal:
    """Down by semitones to a chord that dives, under a funeral bell."""
    # A church bell's hum, prime, minor tierce, fifth and nominal.
    toll = mix(2.1, *((0, db, bell(_note(step), 0.6)) for step, db in ((0, -5), (12, -2), (15, 0), (19, -9), (24, -5))))
    dry = mix(
        2.9,
        (0, -1, _guitar(rng, 2, 0.42, 0.25)),
        (0, -4, _drum(rng)),
        (0.4, -1, _guitar(rng, 1, 0.42, 0.25)),
        (0.4, -5, _drum(rng)),
        (0.8, 0, _guitar(rng, 0, 2.0, 0.5, bend=-11)),
        (0.8, -3, _drum(rng)),
        (0.8, -4, toll),
    )
    return outdoors(rng, dry, -9, 1.8)
