"""A gun in the hands: reloads, the empty click, a change of gun and picking up ammo.

A reload lasts as long as it does in the game and ends on its loudest clack, which tells the player to fire.
"""

from .dsp import Rng, Signal, curve, mix, saw, sine, vary
from .fire import embers, whoomp
from .foley import bell, bubble, bubbling, burst, clack, click, grains, ring, rustle, scrape, squelch, thump
from .street import outdoors


def _close(rng: Rng, seconds: float, *layers: tuple[float, float, Signal]) -> Signal:
    return outdoors(rng, mix(seconds, *layers), -19, 0.35)


def reload_pistol(rng: Rng) -> Signal:
    return _close(
        rng,
        1.1,
        (0, -5, click(rng, 1900)),
        (0.03, -13, scrape(rng, 0.14, 2100, 1300)),
        (0.2, -23, rustle(rng, 0.26)),
        (0.42, -12, scrape(rng, 0.11, 1200, 2000)),
        (0.52, -2, clack(rng, 640)),
        (0.74, -10, scrape(rng, 0.09, 1700, 2900)),
        (0.82, -6, click(rng, 2100)),
        (0.95, 0, clack(rng, 1000)),
    )


def reload_shotgun(rng: Rng) -> Signal:
    shells = []
    for start in (0.14, 0.43, 0.71, 1.0):
        shells += [
            (start, -15, scrape(rng, 0.08, 900, 1500)),
            (start + 0.07, -5, ring(rng, 430 * vary(rng, 0.06), 0.022, 6)),
            (start + 0.085, -8, click(rng, 1800)),
        ]
    return _close(
        rng,
        1.8,
        (0, -7, click(rng, 1300)),
        (0.01, -20, rustle(rng, 0.2)),
        *shells,
        (1.34, -9, scrape(rng, 0.1, 1100, 1900)),
        (1.43, -2, clack(rng, 720)),
        (1.55, -10, scrape(rng, 0.09, 1900, 1200)),
        (1.63, 0, clack(rng, 600)),
    )


def reload_smg(rng: Rng) -> Signal:
    return _close(
        rng,
        1.5,
        (0, -5, clack(rng, 1200)),
        (0.05, -12, scrape(rng, 0.2, 1900, 1000)),
        (0.28, -22, rustle(rng, 0.34)),
        (0.44, -17, click(rng, 1100, 0.04)),
        (0.62, -11, click(rng, 1500)),
        (0.65, -12, scrape(rng, 0.14, 1000, 1800)),
        (0.78, -2, clack(rng, 560)),
        (1.06, -9, scrape(rng, 0.14, 1500, 3100)),
        (1.19, -6, click(rng, 1800, 0.02)),
        (1.34, 0, clack(rng, 860)),
    )


def reload_railgun(rng: Rng) -> Signal:
    """The spent cell vents, a new one seats, and the coils whine up to a chime."""
    whine = saw(curve(0.9, (0, 260), (0.5, 900), (1, 1480))) * curve(0.9, (0, 0), (0.2, 0.5), (0.9, 1), (1, 0))
    flutter = 1 + 0.5 * sine(curve(0.9, (0, 9), (1, 45)))
    return _close(
        rng,
        2.0,
        (0, -3, clack(rng, 650)),
        (0.04, -12, burst(rng, 2200, 8000, 0.11, hold=0.08)),
        (0.28, -15, scrape(rng, 0.18, 1400, 700)),
        (0.66, -13, scrape(rng, 0.16, 700, 1400)),
        (0.81, -2, clack(rng, 480)),
        (0.82, -11, thump(520, 220, 0.03)),
        (0.92, -15, whine * flutter),
        (1.8, 0, clack(rng, 900)),
        (1.81, -10, bell(1480, 0.06)),
    )


def reload_acid(rng: Rng) -> Signal:
    """The tank vents and is unscrewed, a full one glugs in, and two strokes of the pump bring it to pressure."""
    thread = [(0.17 + 0.045 * i, -13, click(rng, 1500 + 90 * i, 0.007)) for i in range(5)]
    glugs = [(0.6 + 0.085 * i, -10, bubble(330 * 1.14**i, 0.018)) for i in range(4)]
    return _close(
        rng,
        1.6,
        (0, -5, click(rng, 1400)),
        (0.02, -12, burst(rng, 2500, 8000, 0.06, hold=0.04)),
        *thread,
        (0.5, -4, clack(rng, 520)),
        (0.5, -10, ring(rng, 380, 0.06, 6)),
        *glugs,
        (0.58, -15, bubbling(rng, 0.36, 18, 600)),
        (1.0, -10, scrape(rng, 0.14, 900, 2200)),
        (1.14, -10, click(rng, 1600)),
        (1.22, -9, scrape(rng, 0.16, 1200, 3200)),
        (1.43, 0, clack(rng, 780)),
        (1.45, -13, burst(rng, 3500, 9000, 0.03)),
    )


def reload_molotov(rng: Rng) -> Signal:
    """A bottle out of the crate, a slosh each way, the lighter's lid and two strikes. The rag catching is the clack."""

    def strike(at: float, db: float) -> list[tuple[float, float, Signal]]:
        wheel = grains(rng, 0.06, 2500, 2000, 8000) * curve(0.06, (0, 0.3), (0.6, 1), (1, 0))
        return [(at, db, wheel), (at, db - 4, click(rng, 2400, 0.005))]

    return _close(
        rng,
        1.5,
        (0, -7, ring(rng, 1750, 0.04, 5)),
        (0.06, -13, ring(rng, 2050, 0.03, 5)),
        (0.14, -5, squelch(rng, 0.24, 450, 1100)),
        (0.15, -10, bubbling(rng, 0.16, 10, 380)),
        (0.36, -6, squelch(rng, 0.24, 1000, 480)),
        (0.37, -11, bubbling(rng, 0.2, 10, 420)),
        (0.52, -19, rustle(rng, 0.2)),
        (0.72, -6, click(rng, 2900, 0.06)),
        *strike(0.9, -7),
        *strike(1.1, -4),
        (1.17, -4, whoomp(rng, 0.33)),
        (1.22, -9, embers(rng, 0.24, 9)),
    )


def dry(rng: Rng) -> Signal:
    return mix(0.13, (0, 0, click(rng, 1700)), (0, -6, ring(rng, 720, 0.008, 4)), (0.045, -9, click(rng, 2700)))


def switch(rng: Rng) -> Signal:
    return _close(
        rng,
        0.36,
        (0, -7, click(rng, 1300)),
        (0, -13, rustle(rng, 0.17)),
        (0.07, -11, scrape(rng, 0.09, 1300, 2400)),
        (0.15, 0, clack(rng, 760)),
    )


def ammo(rng: Rng) -> Signal:
    """Loose brass, and two notes that set it apart from a reload."""
    brass = [(rng.uniform(0.01, 0.15), -rng.uniform(7, 13), click(rng, 2800 * vary(rng, 0.2), 0.03)) for _ in range(6)]
    return _close(
        rng, 0.48, (0, 0, clack(rng, 700)), *brass, (0.04, -9, bell(1174.7, 0.04)), (0.11, -6, bell(1760, 0.08))
    )
