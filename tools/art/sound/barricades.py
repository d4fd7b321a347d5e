"""Last Stand's defences: set down, beaten on and brought down, and the building behind them lost."""

from .dsp import Rng, Signal, curve, decay, drive, glide, mix, sine, vary
from .foley import bell, burst, click, creak, crunch, grains, ring, scrape, thump
from .props import tinkle
from .steel import bounce, clank
from .street import outdoors
from .zombies import BRUTE, REVENANT, SHAMBLER, mutter


def _plank(rng: Rng, hz: float) -> Signal:
    """Wood has a few low modes, and damps them at once."""
    return drive(mix(0.2, (0, 0, ring(rng, hz, 0.026, 7)), (0, -3, burst(rng, hz, 3200, 0.012))), 2.5)


def _splitting(rng: Rng, seconds: float) -> Signal:
    """Fibres letting go, faster and faster."""
    fibres = creak(rng, curve(seconds, (0, 45), (1, 210 * vary(rng, 0.3))), ring(rng, 750 * vary(rng, 0.2), 0.004, 8))
    return drive(mix(seconds + 0.05, (0, 0, fibres), (0.3 * seconds, -2, crunch(rng, 0.6 * seconds, 14, 1300))), 2.5)


def _sheet(rng: Rng, hz: float, tau: float) -> Signal:
    """Corrugated iron, which shudders against its fixings."""
    return drive(clank(rng, hz, tau) * (1 + 0.6 * sine(glide(7 * tau, 34 * vary(rng, 0.2), 17, 0.2))), 2)


def tear_wood(rng: Rng, take: int) -> Signal:
    """A fist and a split, two fists, or a nail drawn."""
    hz = (370, 440, 330)[take]
    after = (
        [(0.06, -3, _splitting(rng, 0.2))],
        [(0.12, -1, _plank(rng, 0.85 * hz)), (0.14, -5, crunch(rng, 0.14, 14, 1500))],
        [
            (0.07, -6, creak(rng, curve(0.2, (0, 330), (1, 620)), ring(rng, 900, 0.005, 6))),
            (0.26, -4, _plank(rng, 520)),
        ],
    )[take]
    dry = mix(0.42, (0, 0, _plank(rng, hz)), (0, -3, burst(rng, 320, 900, 0.04)), *after)
    return outdoors(rng, dry, -16, 0.5)


def tear_steel(rng: Rng, take: int) -> Signal:
    """A fist and nails dragged down, two fists, or a rivet straining."""
    hz = (350, 420, 320)[take]
    after = (
        [(0.1, -5, scrape(rng, 0.25, 2600, 1500))],
        [(0.14, -1, _sheet(rng, 0.84 * hz, 0.08))],
        [(0.09, -5, creak(rng, curve(0.26, (0, 260), (1, 540)), ring(rng, 1000, 0.014, 8)))],
    )[take]
    dry = mix(0.48, (0, 0, _sheet(rng, hz, 0.11)), (0, -3, burst(rng, 320, 1000, 0.025)), *after)
    return outdoors(rng, dry, -16, 0.5)


def fall_wood(rng: Rng) -> Signal:
    """The frame splits, breaks, and its planks clatter down."""
    breaks = rng.uniform(0.12, 0.3)
    planks = [
        (breaks + at, -rng.uniform(0, 4) - 13 * at, _plank(rng, 280 * 2 ** rng.uniform(0, 1.5)))
        for at in 0.08 + 0.62 * rng.random(13) ** 1.3
    ]
    dry = mix(
        1.15,
        (0, -3, _splitting(rng, breaks)),
        (breaks, 2, drive(crunch(rng, 0.14, 24, 850), 4)),
        (breaks, 0, burst(rng, 240, 1100, 0.08)),
        *planks,
    )
    return outdoors(rng, dry, -12, 0.9)


def fall_steel(rng: Rng) -> Signal:
    """It buckles with a groan, lands flat, and a strut bounces clear."""
    lands, hz = rng.uniform(0.22, 0.42), 270 * vary(rng, 0.2)
    buckle = creak(rng, vary(rng, 0.25) * curve(lands, (0, 420), (1, 130)), ring(rng, 2 * hz, 0.025, 9))
    dry = mix(
        1.3,
        (0, -3, clank(rng, 3 * hz, 0.04)),
        (0, -3, buckle),
        (lands, 1, _sheet(rng, hz, 0.2)),
        (lands, 0, burst(rng, 240, 1400, 0.06)),
        (lands + rng.uniform(0.1, 0.2), -3, _sheet(rng, 1.4 * hz, 0.12)),
        (lands + 0.3, -7, bounce(rng, 820 * vary(rng, 0.25), 0.15, 5)),
    )
    return outdoors(rng, dry, -12, 0.9)


def place(rng: Rng, take: int) -> Signal:
    """A weight set on grit and knocked home."""
    hz = (400, 350, 450)[take]
    knocks = [
        (at, -3, mix(0.2, (0, 0, _plank(rng, 2 * hz + 400 * at)), (0, -3, click(rng, 1900, 0.02))))
        for at in ((0.13,), (0.11, 0.22), (0.08, 0.24))[take]
    ]
    dry = mix(
        0.4,
        (0, 0, _plank(rng, hz)),
        (0, 0, burst(rng, 320, 1000, 0.055)),
        (0, -8, thump(520, 240, 0.025)),
        (0.02, -10, grains(rng, 0.14, 1500, 1200, 5000) * decay(0.14, 0.06)),
        *knocks,
    )
    return outdoors(rng, dry, -17, 0.4)


def taken(rng: Rng) -> Signal:
    """The door and windows go, the dead pour in, and the alarm bell tolls twice, a tritone down."""

    def toll(hz: float) -> Signal:
        return mix(1.6, *((0, db, bell(hz * ratio, 0.45)) for ratio, db in ((1, -2), (1.19, 0), (1.5, -8), (2, -4))))

    dry = mix(
        2.4,
        (0, 0, fall_wood(rng)),
        (0.25, -7, tinkle(rng, 0.6, 40)),
        (0.3, -2, toll(587.3)),
        (0.35, -7, mutter(rng, BRUTE, BRUTE.corpses[0])),
        (0.55, -9, mutter(rng, REVENANT, REVENANT.corpses[2])),
        (0.7, -9, mutter(rng, SHAMBLER, SHAMBLER.corpses[2])),
        (1.0, 0, toll(415.3)),
    )
    return outdoors(rng, dry, -9, 1.5)
