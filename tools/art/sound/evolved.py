"""Gunfire once it is upgraded: the evolved guns, each built on its old gun's sound, and what upgraded shots set off."""

import numpy as np

from .blasts import detonation
from .dsp import (
    Rng,
    Signal,
    band,
    curve,
    decay,
    drive,
    glide,
    highpass,
    mix,
    noise,
    note,
    phase,
    resonate,
    saw,
    sine,
    unit,
    vary,
    wander,
)
from .fire import embers, flames, whoomp
from .foley import bell, bubbling, burst, click, crunch, grains, ring, squelch, thump, whoosh
from .shots import LOADS, muzzle
from .street import outdoors
from .throat import VOWELS, Throat, utter


def _arc(rng: Rng, hz: Signal, seconds: float) -> Signal:
    """A spark that strikes `hz` times a second. The buzz is what tells it from a hiss."""
    strikes = ((1 + sine(hz)) / 2) ** 6
    return unit(band(noise(rng, seconds), 1800, 9000) * strikes) + 0.6 * unit(highpass(saw(hz), 700))


def _choir(rng: Rng, seconds: float, steps: tuple[int, ...]) -> Signal:
    """Two singers to a note, a little apart, on an open "ah"."""
    voices = np.sum(
        [saw(note(step + apart) * (1 + 0.006 * wander(rng, seconds, 11))) for step in steps for apart in (-0.07, 0.07)],
        axis=0,
    )
    formants = zip(VOWELS["ah"], (1, 0.9, 0.7))
    return 0.12 * voices + np.sum([level * band(voices, 0.88 * hz, 1.12 * hz) for hz, level in formants], axis=0)


def _fly(rng: Rng, seconds: float, hz: float) -> Signal:
    """Wings that rise in pitch as they come nearer."""
    near = wander(rng, seconds, 10)
    return band(saw(hz * 2 ** (0.2 * near + 0.015 * wander(rng, seconds, 60))), 900, 4000) * np.exp(0.8 * near)


def dead_ringer(rng: Rng, take: int) -> Signal:
    """Each take rings a note of D minor, so that six a second make a peal."""
    hz = note((31, 27, 36)[take])
    chime = mix(0.4, (0, 0, bell(hz, 0.1)), (0, -8, bell(2.4 * hz, 0.05)), (0, -9, bell(hz / 2, 0.1)))
    dry = mix(
        0.4,
        (0, 0, muzzle(rng, take, 370, 0.026, 4)),
        (0.02, -15, sine(glide(0.07, 2 * hz, hz, 0.018))),
        (0.05, -3, chime),
    )
    return outdoors(rng, dry, -13, 0.6)


def dragon(rng: Rng, take: int) -> Signal:
    """A lower boom than the shotgun's, with flame where its pump would be."""
    jet = resonate(noise(rng, 0.6), curve(0.6, (0, 900), (0.3, 2600 * LOADS[take][0]), (1, 700)), 1.6)
    gout = unit(jet * np.exp(0.7 * wander(rng, 0.6, 34))) + unit(flames(rng, 0.6))
    dry = mix(
        0.72,
        (0, 0, muzzle(rng, take, 240, 0.075, 2)),
        (0.07, -10, whoomp(rng, 0.65)),
        (0.1, -7, drive(gout, 3) * curve(0.6, (0, 0), (0.22, 1), (0.5, 0.75), (1, 0))),
        (0.25, -9, embers(rng, 0.42, 16)),
    )
    return outdoors(rng, dry, -12, 1.0)


def live_wire(rng: Rng, take: int) -> Signal:
    """Dry, and already dying when the next comes a fifteenth of a second later."""
    tune = LOADS[take][0]
    sweep = glide(0.13, 4200 * tune, 620 * tune, 0.014)
    snap = mix(
        0.13,
        (0, -3, muzzle(rng, take, 480, 0.009, 4)),
        (0, -1, np.sin(phase(sweep) + 1.5 * sine(sweep / 2)) * decay(0.13, 0.035)),
        (0.004, 0, _arc(rng, glide(0.13, 260 * tune, 170, 0.05), 0.13) * decay(0.13, 0.022, hold=0.05)),
    )
    return drive(snap, 5)


def sunbeam(rng: Rng, take: int) -> Signal:
    """The railgun's zap an octave down, opening into a held chord of D."""
    sweep = glide(0.4, 2300 * LOADS[take][0], note(-12), 0.06)
    chord = ((-12, -5, 0, 4, 7), (-12, -5, 0, 7, 12), (-12, -8, -5, 0, 4))[take]
    held = curve(0.95, (0, 0), (0.1, 1), (0.6, 0.85), (1, 0))
    dry = mix(
        1.0,
        (0, -4, muzzle(rng, take, 240, 0.03, 1)),
        (0, -8, np.sin(phase(sweep) + 2 * sine(2 * sweep) * decay(0.4, 0.1)) * decay(0.4, 0.1)),
        (0.03, 0, _choir(rng, 0.95, chord) * held),
        (0.06, -19, bell(note(31), 0.3)),
    )
    return outdoors(rng, dry, -11, 1.4)


def plague(rng: Rng, take: int) -> Signal:
    """A chest full of phlegm is cleared, and the flies come out after it."""
    size = LOADS[take][0]
    effort = decay(0.2, 0.055, 0.004, 0.04)
    throat = Throat(1.15 / size, 0.06, 1.5, 0.9, 42)
    cough = utter(rng, throat, "uh aw oo", glide(0.2, 150 * size, 70, 0.07), effort, 1 - 0.5 * effort)
    swarm = np.sum([_fly(rng, 0.46, hz * vary(rng, 0.08)) for hz in (185, 240)], axis=0)
    dry = mix(
        0.56,
        (0, -4, burst(rng, 300, 2200, 0.012)),
        (0.004, 0, drive(cough, 3)),
        (0.02, -3, squelch(rng, 0.2, 1500 * size, 450)),
        (0.07, -9, bubbling(rng, 0.14, 9, 380)),
        (0.1, -4, swarm * curve(0.46, (0, 0), (0.25, 1), (0.65, 0.8), (1, 0))),
    )
    return outdoors(rng, dry, -20, 0.4)


def meteor(rng: Rng, take: int) -> Signal:
    """The molotov's swing, but its flame grows and climbs where that one fades."""
    climb = LOADS[take][0] * 2 ** curve(0.66, (0, 0), (0.5, 1), (1, 2.7))
    torn = np.exp(0.6 * wander(rng, 0.66, 40))
    roar = (
        unit(resonate(noise(rng, 0.66), 330 * climb, 6) * torn)
        + 0.35 * unit(flames(rng, 0.66))
        + 0.25 * unit(highpass(saw(85 * climb), 300) * torn)
    )
    dry = mix(
        0.72,
        (0, -5, whoosh(rng, 0.16, 400, 1400)),
        (0.01, 0, drive(roar, 2.5) * curve(0.66, (0, 0.15), (0.3, 0.5), (0.78, 1), (1, 0))),
        (0.25, -10, embers(rng, 0.4, 12)),
    )
    return outdoors(rng, dry, -16, 0.6)


def zing(rng: Rng, take: int) -> Signal:
    """Its whine rises, since a ricochet's falls and means a miss."""
    hz = LOADS[take][0] * glide(0.18, 1700, 3900, 0.06) * (1 + 0.02 * sine(glide(0.18, 110, 70, 0.1)))
    whine = sine(hz) + 0.3 * sine(1.5 * hz)
    return mix(0.19, (0, 0, click(rng, 2000, 0.008)), (0.005, -2, whine * decay(0.18, 0.045, 0.006, 0.04)))


def zap(rng: Rng, take: int) -> Signal:
    """A lower, longer buzz than the live wire's, which sputters and has no report."""
    hz = 105 * LOADS[take][0] * 2 ** (0.25 * wander(rng, 0.23, 35))
    sputter = np.exp(0.5 * wander(rng, 0.23, 55)) * decay(0.23, 0.04, 0.002, 0.12)
    buzz = drive(_arc(rng, hz, 0.23) + 0.3 * np.sin(phase(9 * hz) + 5 * sine(hz)), 4)
    return mix(0.23, (0, -3, burst(rng, 2000, 8000, 0.003)), (0, 0, buzz * sputter))


def pop(rng: Rng, take: int) -> Signal:
    tune, length = LOADS[take]
    return mix(0.24, (0, 0, detonation(rng, 0.036 * length)), (0, -2, thump(900 * tune, 300 * tune, 0.018)))


def frost(rng: Rng, take: int) -> Signal:
    """Cracks that climb as the ice tightens, over a glassy ring."""
    tune = LOADS[take][0]
    cracks = [
        (0.028 * i * vary(rng, 0.2), -2 - i, ring(rng, 2200 * tune * 1.14**i, 0.012 + 0.003 * i, 4)) for i in range(7)
    ]
    ice = mix(
        0.25,
        (0, 0, crunch(rng, 0.1, 12, 2400 * tune)),
        (0, -4, grains(rng, 0.25, 1300, 3500, 9000) * decay(0.25, 0.07, 0.01, 0.08)),
        *cracks,
    )
    return drive(ice, 2)
