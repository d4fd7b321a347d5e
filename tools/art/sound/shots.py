"""Gunfire. Each shot is a crack, a body, a mechanism and the street's tail; its weight sits at 250 to 900 Hz."""

import numpy as np

from .dsp import (
    Rng,
    Signal,
    band,
    curve,
    decay,
    drive,
    glide,
    highpass,
    lowpass,
    mix,
    noise,
    phase,
    resonate,
    saw,
    sine,
    vary,
    wander,
)
from .foley import bell, burst, clack, click, ring, scrape, thump
from .street import outdoors

# (pitch, length) of each take: no two cartridges burn alike.
LOADS = ((1.0, 1.0), (0.89, 1.1), (1.12, 0.92))


def muzzle(rng: Rng, take: int, hz: float, tau: float, crack_db: float) -> Signal:
    """The muzzle blast, overdriven as a whole, the way a microphone hears a gun."""
    hz, tau = hz * LOADS[take][0], tau * LOADS[take][1]
    seconds = 9 * tau
    gas = resonate(noise(rng, seconds), glide(seconds, 9 * hz, 1.6 * hz, 0.7 * tau), 1.1) * decay(seconds, tau)
    blast = mix(
        seconds,
        (0, crack_db, burst(rng, 1800, 11000, 0.2 * tau)),
        (0, -1, gas),
        (0.001, 0, burst(rng, hz, 3 * hz, tau, hold=0.3 * tau)),
        (0.001, -10, thump(2.6 * hz, 1.05 * hz, 0.6 * tau)),
    )
    # The second envelope gives back the attack that the saturation flattens.
    return drive(blast, 5) * glide(seconds, 1, 0.4, 1.4 * tau)


def pistol(rng: Rng, take: int) -> Signal:
    dry = mix(
        0.6,
        (0, 0, muzzle(rng, take, 330, 0.038, 3)),
        (0.058 * vary(rng, 0.1), -8, clack(rng, 1100)),
        (0.36 * vary(rng, 0.15), -25, click(rng, 3900, 0.03)),
    )
    return outdoors(rng, dry, -8, 1.0)


def shotgun(rng: Rng, take: int) -> Signal:
    """The pump is done by 0.6 s, before the next shot can fire."""
    pump = 0.33 * vary(rng, 0.04)
    blast = mix(1.1, (0, 0, muzzle(rng, take, 280, 0.07, 2)), (0.012, -4, burst(rng, 400, 5000, 0.08, hold=0.02)))
    return mix(
        1.1,
        (0, 0, outdoors(rng, blast, -6, 1.9)),
        (pump, -14, scrape(rng, 0.07, 1100, 1900)),
        (pump + 0.06, -6, clack(rng, 720)),
        (pump + 0.13, -15, scrape(rng, 0.06, 1900, 1200)),
        (pump + 0.18, -4, clack(rng, 600)),
    )


def smg(rng: Rng, take: int) -> Signal:
    """Short and nearly dry, so that eleven a second stay apart."""
    dry = mix(0.32, (0, 0, muzzle(rng, take, 400, 0.032, 2)), (0.036 * vary(rng, 0.1), -13, click(rng, 1700, 0.016)))
    return outdoors(rng, dry, -12, 0.6)


def railgun(rng: Rng, take: int) -> Signal:
    """The hit lands on touch-down, so the charge is a 45 ms rip that opens with a spark, not a wind-up."""
    fire = 0.045
    tune = LOADS[take][0]
    charge = saw(curve(0.055, (0, 500), (1, 3000))) * curve(0.055, (0, 0.4), (1, 1))
    sweep = glide(0.6, 4600 * tune, 270, 0.055)
    zap = np.sin(phase(sweep) + 3 * sine(1.41 * sweep) * decay(0.6, 0.12)) * decay(0.6, 0.12)
    mains = (1 + sine(glide(0.8, 130, 60, 0.3))) ** 3
    arc = band(noise(rng, 0.8), 1500, 8000) * mains * np.exp(wander(rng, 0.8, 45)) * decay(0.8, 0.16)
    dry = mix(
        1.3,
        (0, -5, burst(rng, 1200, 9000, 0.005)),
        (0, -9, charge),
        (fire, 0, muzzle(rng, take, 290, 0.05, 3)),
        (fire, -3, drive(zap, 2)),
        (fire, -10, arc),
        (fire, -13, ring(rng, 640 * tune, 0.4, 8)),
        (fire, -14, bell(1480 * tune, 0.3)),
        (0.52, -19, clack(rng, 800)),
    )
    return outdoors(rng, dry, -8, 1.4)


def _afar(rng: Rng, report: Signal, seconds: float, top: float, *layers: tuple[float, float, Signal]) -> Signal:
    """A defender's gun. Distance takes the crack and the weight, and leaves more of the street."""
    thin = highpass(lowpass(report, top), 450)
    echo = (0.3 * seconds * vary(rng, 0.2), -12, lowpass(thin, 1500))
    return outdoors(rng, mix(seconds, (0, 0, drive(thin, 2)), echo, *layers), -5, 1.8 * seconds)


def rifleman(rng: Rng, take: int) -> Signal:
    return _afar(rng, muzzle(rng, take, 430, 0.022, 0), 0.46, 3000)


def sniper(rng: Rng, take: int) -> Signal:
    """The bullet's whip, the report behind it, and the bolt."""
    shot = mix(0.4, (0, 0, burst(rng, 2200, 6000, 0.01)), (0.035, -1, muzzle(rng, take, 340, 0.034, 0)))
    return _afar(rng, shot, 0.75, 4200, (0.46, -17, click(rng, 1500)), (0.56, -15, click(rng, 1100)))


def gunner(rng: Rng, take: int) -> Signal:
    return _afar(rng, muzzle(rng, take, 330, 0.018, -4), 0.26, 1900, (0.04, -9, click(rng, 1250, 0.02)))
