"""The living: the heroes' cries, breath and hearts, and a survivor's call. None rattles as a zombie does."""

from dataclasses import dataclass

from .dsp import Rng, Signal, band, contour, curve, decay, drive, highpass, lowpass, mix, sine, vary, wander
from .foley import burst, ring, rustle, thump, whoosh
from .street import outdoors
from .throat import Throat, utter


@dataclass(frozen=True)
class Hero:
    size: float  # of the tract
    hz: float  # of a cry
    grit: float  # fry at the height of it


VERA = Hero(0.85, 370, 0.02)
COLE = Hero(1.04, 175, 0.12)
# (seconds, vowels, tune, effort): a yelp, a grunt through the teeth, and a cry that breaks in two.
CRIES = (
    (0.34, "a ah ah uh", (1, 1.25, 1.1, 0.7), (0.6, 1, 0.9, 0.5, 0)),
    (0.28, "er uh er oo", (1, 0.95, 0.8, 0.6), (0.9, 1, 0.6, 0)),
    (0.48, "eh a uh ah aw", (1.1, 1.35, 1, 1.1, 0.9, 0.6), (0.7, 1, 0.15, 0.9, 0.6, 0)),
)
# (seconds in, effort in, vowels out, effort out): a steady pull, a hitched one, and a gasp with a shuddering sigh.
BREATHS = (
    (0.4, (0, 0.4, 0.8, 1, 0), "ah uh uh oo", (0.2, 1, 0.7, 0.35, 0)),
    (0.46, (0, 0.8, 0.15, 0.7, 1, 0), "a ah uh er", (0.3, 1, 0.5, 0.2, 0)),
    (0.27, (0, 0.9, 1, 0), "uh aw oo oo", (0.2, 1, 0.35, 0.8, 0.25, 0.5, 0)),
)
# (length of the tract, pitch, the vowels of each of two cries): a woman, a man and a younger woman.
SURVIVORS = (
    (0.86, 470, ("eh a ah", "a ah ah aw")),
    (1.0, 300, ("uh ah ah", "ah ah aw uh")),
    (0.82, 560, ("a a eh", "eh a ah uh")),
)


def hurt(rng: Rng, hero: Hero, take: int) -> Signal:
    seconds, vowels, tune, force = CRIES[take]
    pitch, effort = hero.hz * contour(seconds, *tune), contour(seconds, *force)
    fry = curve(seconds, (0, 0.4), (0.15, hero.grit), (0.65, hero.grit), (1, 0.7))
    voice = utter(rng, Throat(hero.size, 0.007, 0.28, 0, 30), vowels, pitch, effort, fry)
    blow = mix(
        0.2, (0, -6, thump(520, 240, 0.02)), (0, 0, burst(rng, 260, 1000, 0.025)), (0, -2, burst(rng, 900, 5000, 0.009))
    )
    dry = mix(seconds + 0.14, (0, -1, drive(blow, 2.5)), (0.05, 0, drive(highpass(voice, 700, 1), 2)))
    return outdoors(rng, dry, -20, 0.4)


def breath(rng: Rng, hero: Hero, take: int) -> Signal:
    """In through a narrowing mouth with a wheeze, and out with a catch of voice."""

    def air(seconds: float, vowels: str, effort: Signal, tune: tuple[float, ...], share: float) -> Signal:
        pitch, ragged = hero.hz * contour(seconds, *tune), 0.8 + 0.2 * wander(rng, seconds, 26)
        throat = Throat(hero.size, 0.015, share, 0, 30)
        return utter(rng, throat, vowels, pitch, effort * ragged, contour(seconds, 0.2, 0.1, 0.6))

    drawn, pull, vowels, push = BREATHS[take]
    rest = 0.93 - drawn
    return mix(
        1.02,
        (0, -3, highpass(air(drawn, "uh a eh ee", contour(drawn, *pull), (1.2, 1.6), 2.6), 1400, 1)),
        (drawn + 0.07, 0, highpass(air(rest, vowels, contour(rest, *push), (0.7, 0.5), 2.2), 500, 1)),
        (drawn + 0.08, -7, air(0.17, vowels, contour(0.17, 0.1, 0.7, 0.3, 0), (0.75, 0.58), 0.4)),
    )


def heartbeat(rng: Rng, take: int) -> Signal:
    """One lub-dub. A phone plays only its overtones, so it is saturated until they carry it."""

    def beat(hz: float, tau: float) -> Signal:
        knock = mix(
            8 * tau,
            (0, 0, drive(thump(1.1 * hz, 0.55 * hz, tau), 3)),
            (0, 0, ring(rng, 1.5 * hz, 1.2 * tau, 4)),
            (0, -2, burst(rng, 1.3 * hz, 3.5 * hz, tau)),
        )
        return lowpass(drive(band(knock, 380, 1100), 3), 1300) * decay(8 * tau, 2.5 * tau, 0.006)

    hz, gap, db = ((300, 0.17, -2), (275, 0.185, -3), (325, 0.155, -1))[take]
    return mix(0.37, (0, 0, beat(hz, 0.038)), (gap, db, beat(1.2 * hz, 0.03)))


def shove(rng: Rng) -> Signal:
    """The grunt comes before the blow and its pitch holds, where a hurt one follows it and sags."""
    seconds, blow = 0.19 * vary(rng, 0.1), 0.11 * vary(rng, 0.12)
    pitch = 165 * vary(rng, 0.1) * curve(seconds, (0, 0.85), (0.4, 1.15), (1, 1))
    effort = curve(seconds, (0, 0.3), (0.15, 1), (0.7, 0.9), (1, 0))
    fry = curve(seconds, (0, 0.6), (0.3, 0.1), (1, 0.5))
    grunt = utter(rng, Throat(vary(rng, 0.04), 0.012, 0.45, 0, 30), "er uh ah", pitch, effort, fry)
    body = mix(
        0.3,
        (0, -10, thump(520, 230, 0.024)),
        (0, 0, burst(rng, 260, 1000, 0.035)),
        (0, -1, burst(rng, 900, 4000, 0.01)),
    )
    dry = mix(
        0.48,
        (0, -3, drive(highpass(grunt, 500, 1), 2)),
        (0, -14, whoosh(rng, 0.14, 600, 2000)),
        (blow, 0, drive(body, 2.5)),
        (blow + 0.04, -15, rustle(rng, 0.22)),
    )
    return outdoors(rng, dry, -18, 0.4)


def cry(rng: Rng, take: int) -> Signal:
    """A yelp, a gasp and a trembling call. The tone is clear and the breath is drawn, as no zombie's is."""
    size, hz, (first, second) = SURVIVORS[take]

    def call(seconds: float, vowels: str, top: float, breath: float) -> Signal:
        tremble = sine(7.5 + wander(rng, seconds, 4)) * curve(seconds, (0, 0), (0.3, 0.3), (1, 1))
        pitch = top * curve(seconds, (0, 0.68), (0.2, 1), (0.6, 0.97), (1, 0.66)) * (1 + 0.045 * tremble)
        effort = curve(seconds, (0, 0.1), (0.12, 1), (0.65, 0.85), (1, 0)) * (0.88 + 0.12 * tremble)
        fry = curve(seconds, (0, 0.2), (0.12, 0), (0.8, 0), (1, 0.25))
        voice = utter(rng, Throat(size, 0.005, breath, 0, 30), vowels, pitch, effort, fry)
        return drive(highpass(voice, 900, 1), 1.4)

    yelp = 0.24 * vary(rng, 0.15)
    dry = mix(
        1.2,
        (0, -2, call(yelp, first, 0.92 * hz, 0.2)),
        (yelp, -17, call(0.13, "eh ee", hz, 5)),
        (yelp + 0.13, 0, call(0.6 * vary(rng, 0.08), second, 1.12 * hz, 0.16)),
    )
    return outdoors(rng, dry, -14, 0.8)
