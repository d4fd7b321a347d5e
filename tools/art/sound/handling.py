"""A gun in the hands: reloads, a change of gun and picking up ammo.

A reload lasts as long as it does in the game and ends on its loudest clack, which tells the player to fire.
Its takes differ in pitch, in rhythm and in what the hands do on the way.
"""

from .dsp import Rng, Signal, curve, drive, mix, note, saw, sine, vary
from .fire import embers, whoomp
from .foley import bell, bubble, bubbling, burst, clack, click, grains, ring, rustle, scrape, squelch, thump
from .street import outdoors

Layer = tuple[float, float, Signal]
# (pitch, seconds by which the middle comes late) of each take.
HANDS = ((1.0, 0.0), (0.89, 0.06), (1.12, -0.07))


def _close(rng: Rng, seconds: float, *layers: Layer) -> Signal:
    return outdoors(rng, mix(seconds, *layers), -24, 0.2)


def _slam(rng: Rng, hz: float) -> Signal:
    """A clack with enough body to be loud without a tall peak."""
    return drive(mix(0.2, (0, 0, clack(rng, hz)), (0.011, -5, ring(rng, 1.2 * hz, 0.04, 6))), 5)


def reload_pistol(rng: Rng, take: int) -> Signal:
    tune, late = HANDS[take]
    aside = (
        [(0.2, -19, rustle(rng, 0.16))],
        [(0.27, -10, click(rng, 1050, 0.03)), (0.34, -15, click(rng, 1200, 0.02))],
        [(0.58, -5, ring(rng, 480, 0.02, 6))],
    )[take]
    return _close(
        rng,
        1.1,
        (0, -4, click(rng, 1900 * tune)),
        (0.03, -11, scrape(rng, 0.12, 2100 * tune, 1300)),
        *aside,
        (0.42 + late, -10, scrape(rng, 0.1, 1200, 2000 * tune)),
        (0.51 + late, -3, _slam(rng, 640 * tune)),
        (0.79, -8, scrape(rng, 0.08, 1700, 2900 * tune)),
        (0.86, -3, drive(click(rng, 2100 * tune), 3)),
        (0.94, 0, _slam(rng, 1000 * tune)),
    )


def reload_shotgun(rng: Rng, take: int) -> Signal:
    tune, _ = HANDS[take]
    shells = []
    for i, start in enumerate(((0.1, 0.34, 0.58, 0.82), (0.14, 0.46, 0.76), (0.08, 0.25, 0.6, 0.77))[take]):
        shells += [
            (start, -14, scrape(rng, 0.07, 900, 1500)),
            (start + 0.06, -4, drive(ring(rng, 410 * tune * 1.06**i, 0.02, 6), 2)),
            (start + 0.075, -7, click(rng, 1800 * tune)),
        ]
    return _close(
        rng,
        1.5,
        (0, -6, click(rng, 1300 * tune)),
        *shells,
        (1.1, -8, scrape(rng, 0.09, 1100, 1900 * tune)),
        (1.18, -2, _slam(rng, 720 * tune)),
        (1.27, -8, scrape(rng, 0.07, 1900 * tune, 1200)),
        (1.33, 0, _slam(rng, 600 * tune)),
    )


def reload_smg(rng: Rng, take: int) -> Signal:
    tune, late = HANDS[take]
    aside = (
        [(0.36, -13, click(rng, 1100, 0.03))],
        [(0.36, -8, ring(rng, 820, 0.015, 7)), (0.46, -8, ring(rng, 860, 0.015, 7))],
        [(0.24, -18, rustle(rng, 0.16)), (0.73, -5, ring(rng, 440, 0.02, 6))],
    )[take]
    return _close(
        rng,
        1.3,
        (0, -3, clack(rng, 1200 * tune)),
        (0.05, -11, scrape(rng, 0.16, 1900 * tune, 1000)),
        *aside,
        (0.53 + late, -10, scrape(rng, 0.12, 1000, 1800 * tune)),
        (0.64 + late, -3, _slam(rng, 560 * tune)),
        (0.93, -8, scrape(rng, 0.12, 1500, 3100 * tune)),
        (1.04, -3, drive(click(rng, 1800 * tune, 0.02), 3)),
        (1.14, 0, _slam(rng, 860 * tune)),
    )


def reload_railgun(rng: Rng, take: int) -> Signal:
    """The spent cell vents, a new one seats, and the coils whine up to a chime: smoothly, in steps or with a stall."""
    tune, late = HANDS[take]
    seconds = 0.9 - 2 * late
    climb = (
        ((0, 260), (0.5, 900), (1, 1480)),
        ((0, 370), (0.28, 390), (0.36, 720), (0.62, 750), (0.7, 1400), (1, 1480)),
        ((0, 260), (0.3, 800), (0.45, 480), (1, 1480)),
    )[take]
    whine = saw(curve(seconds, *climb)) * curve(seconds, (0, 0), (0.2, 0.5), (0.9, 1), (1, 0))
    flutter = 1 + 0.5 * sine(curve(seconds, (0, 9), (1, 45)))
    seats = 0.81 + 2 * late
    return _close(
        rng,
        2.0,
        (0, -2, clack(rng, 650 * tune)),
        (0.04, -10, burst(rng, 2200 * tune, 7000, 0.05, hold=0.08)),
        (seats - 0.15, -11, scrape(rng, 0.16, 700, 1400 * tune)),
        (seats, -3, _slam(rng, 480 * tune)),
        (seats + 0.01, -11, thump(520, 220, 0.03)),
        (seats + 0.11, -9, whine * flutter),
        (1.8, 0, _slam(rng, 900 * tune)),
        (1.81, -4, bell(1480, 0.07)),
    )


def reload_acid(rng: Rng, take: int) -> Signal:
    """The tank vents and is unscrewed, a full one glugs in, and the pump brings it to pressure."""
    tune, late = HANDS[take]
    thread = [(0.17 + 0.045 * i, -10, click(rng, (1500 + 90 * i) * tune, 0.007)) for i in range((5, 7, 3)[take])]
    glugs = [(0.6 + late + 0.085 * i, -6, bubble(330 * tune * 1.14**i, 0.018)) for i in range((4, 5, 3)[take])]
    strokes = ((1.04, 1.27), (1.27,), (0.93, 1.1, 1.27))[take]
    return _close(
        rng,
        1.6,
        (0, -4, click(rng, 1400 * tune)),
        (0.02, -10, burst(rng, 2500, 7000, 0.03, hold=0.05)),
        *thread,
        (0.5 + late, -4, _slam(rng, 520 * tune)),
        *glugs,
        (0.58 + late, -13, bubbling(rng, 0.28, 12, 600)),
        *((at, -7, scrape(rng, 0.14, 900 * at, 2400 * at * tune)) for at in strokes),
        (1.42, 0, _slam(rng, 780 * tune)),
        (1.45, -9, burst(rng, 3500, 7000, 0.04)),
    )


def reload_molotov(rng: Rng, take: int) -> Signal:
    """A bottle out of the crate, a slosh each way, the lighter's lid and its strikes. The rag catching is the clack."""
    tune, late = HANDS[take]
    strikes = []
    for at in ((0.9, 1.1), (1.1,), (0.8, 0.95, 1.1))[take]:
        wheel = grains(rng, 0.06, 2500, 2000, 7000) * curve(0.06, (0, 0.3), (0.6, 1), (1, 0))
        strikes += [(at, -4, wheel), (at, -8, click(rng, 2400, 0.005))]
    return _close(
        rng,
        1.5,
        (0, -5, ring(rng, 1750 * tune, 0.04, 5)),
        (0.06, -11, ring(rng, 2050 * tune, 0.03, 5)),
        (0.14, -4, squelch(rng, 0.2, 450, 1100 * tune)),
        (0.15, -9, bubbling(rng, 0.16, 10, 380 * tune)),
        (0.36 + late, -5, squelch(rng, 0.2, 1000 * tune, 480)),
        (0.37 + late, -10, bubbling(rng, 0.16, 8, 420 * tune)),
        (0.7 + late, -5, click(rng, 2900 * tune, 0.04)),
        *strikes,
        (1.17, 0, whoomp(rng, 0.33)),
        (1.22, -8, embers(rng, 0.24, 9)),
    )


def switch(rng: Rng, take: int) -> Signal:
    tune, late = HANDS[take]
    seats = 0.13 + late / 2
    return _close(
        rng,
        0.34,
        (0, -4, click(rng, 1300 * tune)),
        (0, -9, rustle(rng, seats)),
        (seats - 0.08, -7, scrape(rng, 0.09, 1300, 2400 * tune)),
        (seats, 0, _slam(rng, 760 * tune)),
    )


def ammo(rng: Rng, take: int) -> Signal:
    """Loose brass, and two notes that set it apart from a reload."""
    low, high = ((24, 31), (26, 31), (19, 31))[take]
    brass = [(rng.uniform(0.01, 0.15), -rng.uniform(5, 11), click(rng, 2800 * vary(rng, 0.2), 0.03)) for _ in range(6)]
    notes = [(0.04, -5, bell(note(low), 0.04)), (0.11, -2, bell(note(high), 0.08))]
    return _close(rng, 0.42, (0, 0, _slam(rng, 700 * HANDS[take][0])), *brass, *notes)
