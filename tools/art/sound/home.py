"""The safehouse: opening it up, and the work of its bench, garden, hens and pond."""

import numpy as np

from .dsp import Rng, Signal, band, contour, curve, decay, drive, lowpass, mix, noise, note, saw, vary
from .foley import bell, bubble, bubbling, burst, click, creak, crunch, grains, ring, scrape, spatter, squelch, whoosh
from .steel import bounce, clank
from .throat import Throat, utter

HEN = Throat(0.55, 0.015, 0.15, 0.3, 60)


def _knock(rng: Rng, hz: float) -> Signal:
    return drive(mix(0.16, (0, 0, ring(rng, hz, 0.022, 7)), (0, -4, burst(rng, hz, 3000, 0.01))), 2.5)


def _soil(rng: Rng, seconds: float) -> Signal:
    """Crumbs of earth falling back."""
    crumbs = drive(grains(rng, seconds, 2500, 500, 3000), 3) + 0.5 * band(noise(rng, seconds), 300, 900)
    return crumbs * curve(seconds, (0, 0), (0.15, 1), (1, 0))


def _slap(rng: Rng, hz: float) -> Signal:
    return drive(mix(0.14, (0, 0, burst(rng, hz, 4 * hz, 0.012)), (0.004, -1, squelch(rng, 0.12, 2 * hz, hz))), 2.5)


def opening(rng: Rng) -> Signal:
    """A nail is drawn, two boards drop, a lamp catches, and D major swells."""
    swell = curve(0.72, (0, 0), (0.14, 1), (0.5, 0.6), (1, 0))
    chord = np.sum([lowpass(saw(contour(0.72, note(step), note(step))), 1100) for step in (0, 7, 12, 16)], axis=0)
    return mix(
        1.2,
        (0, -4, creak(rng, curve(0.16, (0, 240), (1, 560)), ring(rng, 800, 0.005, 6))),
        (0.15, 0, _knock(rng, 390)),
        (0.27, -2, _knock(rng, 310)),
        (0.36, -5, whoosh(rng, 0.26, 350, 1300)),
        (0.48, -1, chord * swell),
        (0.56, -10, bell(note(24), 0.16)),
    )


def craft(rng: Rng) -> Signal:
    """The nail rings higher as it goes home."""
    taps = [
        (0.15 * i, i - 2, mix(0.14, (0, 0, _knock(rng, 480)), (0, -1, click(rng, 1500 * 1.12**i, 0.018))))
        for i in range(3)
    ]
    return mix(0.9, *taps, (0.47, -2, bell(note(31), 0.11)))


def sow(rng: Rng) -> Signal:
    """The blade goes in, turns the earth over, and pats it down."""
    return mix(
        0.52,
        (0, -3, drive(scrape(rng, 0.13, 2200, 1100), 2)),
        (0.04, 0, _soil(rng, 0.14)),
        (0.19, -4, _soil(rng, 0.2)),
        (0.38, 0, burst(rng, 260, 800, 0.022)),
    )


def harvest(rng: Rng) -> Signal:
    """Rootlets strain and tear, and it comes out like a cork."""
    return mix(
        0.52,
        (0, -5, creak(rng, curve(0.24, (0, 60), (1, 260)), ring(rng, 520, 0.004, 6))),
        (0.1, -8, crunch(rng, 0.13, 12, 1000)),
        (0.25, 1, drive(bubble(430, 0.022), 1.5)),
        (0.3, -12, _soil(rng, 0.2)),
    )


def _cluck(rng: Rng, seconds: float, hz: float, vowels: str) -> Signal:
    pitch = hz * curve(seconds, (0, 0.8), (0.25, 1.1), (0.7, 1), (1, 0.8))
    effort = curve(seconds, (0, 0), (0.08, 1), (0.55, 0.7), (1, 0))
    return drive(utter(rng, HEN, vowels, pitch, effort, contour(seconds, 0.4, 0.1, 0.4)), 2)


def hen(rng: Rng) -> Signal:
    """Buk, buk, buk, ba-gawk."""
    clucks = [(at, -3, _cluck(rng, 0.065, 350 * vary(rng, 0.06), "oo aw oo")) for at in (0, 0.16, 0.3, 0.46)]
    return mix(0.84, *clucks, (0.55, 0, _cluck(rng, 0.26, 640, "aw ah ah aw")))


def splash(rng: Rng) -> Signal:
    """A plop, the sheet of water that it throws up, and the drops coming down."""
    return mix(
        0.65,
        (0, -1, bubble(330, 0.02)),
        (0.02, 0, band(noise(rng, 0.4), 700, 5500) * decay(0.4, 0.09, 0.02)),
        (0.06, -4, bubbling(rng, 0.3, 14, 520)),
        (0.2, -7, spatter(rng, 0.36, 14)),
    )


def catch(rng: Rng) -> Signal:
    """It is whipped out of the water, and flops three times on the boards."""
    flops = [(at, db, _slap(rng, hz)) for at, db, hz in ((0.1, 0, 800), (0.23, -2, 1000), (0.33, -5, 1200))]
    drops = [(0.1 + 0.115 * i, -4, bubble(note(step), 0.018)) for i, step in enumerate((19, 24, 28))]
    return mix(0.52, (0, -5, whoosh(rng, 0.12, 1200, 3600)), *flops, *drops)


def salvage(rng: Rng) -> Signal:
    """A sack is tipped out: a pan, odds and ends, and a bolt that bounces away."""
    odds = [
        (at, -rng.uniform(1, 6) - 10 * at, clank(rng, 600 * 2 ** rng.uniform(0, 1.6), 0.03))
        for at in np.linspace(0.05, 0.4, 8) + rng.uniform(-0.02, 0.02, 8)
    ]
    return mix(0.75, (0, 0, clank(rng, 380, 0.07)), *odds, (0.38, -9, bounce(rng, 1500, 0.09, 4)))
