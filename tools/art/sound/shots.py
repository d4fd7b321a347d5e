"""Gunfire. Each shot is a crack, a body, a mechanism and the street's tail; its weight sits at 250 to 900 Hz."""

import numpy as np

from .dsp import Rng, Signal, band, curve, decay, drive, glide, mix, noise, phase, resonate, saw, sine, vary, wander
from .foley import bell, burst, clack, click, ring, scrape, thump
from .street import outdoors


def _report(rng: Rng, hz: float, tau: float, crack_db: float) -> Signal:
    """The muzzle blast, overdriven as a whole, the way a microphone hears a gun."""
    hz *= vary(rng, 0.06)
    seconds = 9 * tau
    gas = resonate(noise(rng, seconds), glide(seconds, 9 * hz, 1.6 * hz, 0.7 * tau), 1.1) * decay(seconds, tau)
    blast = mix(
        seconds,
        (0, crack_db, burst(rng, 1800, 11000, 0.2 * tau)),
        (0, -1, gas),
        (0.001, 0, burst(rng, hz, 3 * hz, tau, hold=0.3 * tau)),
        (0.001, -11, thump(2.2 * hz, 0.8 * hz, 0.5 * tau)),
    )
    # The second envelope gives back the attack that the saturation flattens.
    return drive(blast, 5) * glide(seconds, 1, 0.4, 1.4 * tau)


def pistol(rng: Rng) -> Signal:
    dry = mix(
        0.75,
        (0, 0, _report(rng, 310, 0.032, 3)),
        (0.058 * vary(rng, 0.1), -13, clack(rng, 1100)),
        (0.42 * vary(rng, 0.1), -33, click(rng, 3900, 0.03)),
    )
    return outdoors(rng, dry, -10, 1.0)


def shotgun(rng: Rng) -> Signal:
    """The pump is done by 0.6 s, before the next shot can fire."""
    pump = 0.33 * vary(rng, 0.04)
    blast = mix(1.25, (0, 0, _report(rng, 245, 0.07, 2)), (0.012, -9, burst(rng, 400, 5000, 0.06)))
    return mix(
        1.25,
        (0, 0, outdoors(rng, blast, -8, 1.7)),
        (pump, -20, scrape(rng, 0.07, 1100, 1900)),
        (pump + 0.06, -11, clack(rng, 720)),
        (pump + 0.13, -21, scrape(rng, 0.06, 1900, 1200)),
        (pump + 0.18, -9, clack(rng, 600)),
    )


def smg(rng: Rng) -> Signal:
    """Short and nearly dry, so that eleven a second stay apart."""
    dry = mix(0.4, (0, 0, _report(rng, 370, 0.019, 2)), (0.036 * vary(rng, 0.1), -13, click(rng, 1700, 0.016)))
    return outdoors(rng, dry, -14, 0.6)


def railgun(rng: Rng) -> Signal:
    """The hit lands on touch-down, so the charge is a 45 ms rip that opens with a spark, not a wind-up."""
    fire = 0.045
    tune = vary(rng, 0.04)
    charge = saw(curve(0.055, (0, 500), (1, 3000))) * curve(0.055, (0, 0.4), (1, 1))
    sweep = glide(0.6, 4600 * tune, 270, 0.055)
    zap = np.sin(phase(sweep) + 3 * sine(1.41 * sweep) * decay(0.6, 0.12)) * decay(0.6, 0.12)
    mains = (1 + sine(glide(0.8, 130, 60, 0.3))) ** 3
    arc = band(noise(rng, 0.8), 1500, 8000) * mains * np.exp(wander(rng, 0.8, 45)) * decay(0.8, 0.16)
    dry = mix(
        1.7,
        (0, -5, burst(rng, 1200, 9000, 0.005)),
        (0, -9, charge),
        (fire, 0, _report(rng, 260, 0.05, 3)),
        (fire, -3, drive(zap, 2)),
        (fire, -10, arc),
        (fire, -13, ring(rng, 640 * tune, 0.55, 8)),
        (fire, -14, bell(1480 * tune, 0.4)),
        (0.52, -19, clack(rng, 800)),
    )
    return outdoors(rng, dry, -9, 1.7)
