"""What the throats say: the horde's groans, shrieks, roars and snarls, the player's grunts and a survivor's cry."""

from .dsp import Rng, Signal, curve, drive, highpass, mix, sine, vary, wander
from .foley import burst, rustle, spatter, thump, whoosh
from .street import outdoors
from .throat import Throat, utter

# (throat, vowels, seconds, pitch, pitch at evenly spaced moments): six different dead people, not one six times.
GROANERS = (
    (Throat(1.08, 0.015, 0.3, 0.3, 27), "oo uh ah uh er", 1.6, 98, (0.85, 1.15, 1.1, 0.9, 0.62)),
    (Throat(1.18, 0.025, 0.3, 0.5, 21), "er aw aw oo", 1.8, 72, (1.0, 1.2, 0.95, 1.1, 0.65)),
    (Throat(0.9, 0.012, 0.5, 0.25, 33), "uh a ah aw oo", 1.5, 178, (0.85, 1.2, 1.12, 0.85, 0.55)),
    (Throat(1.0, 0.035, 0.9, 0.6, 30), "eh a uh er", 1.3, 58, (1.1, 1.25, 1.0, 0.8, 0.6)),
    (Throat(1.05, 0.016, 0.35, 0.35, 24), "oo er eh a eh ee", 1.9, 118, (0.8, 0.95, 1.3, 1.05, 0.6)),
    (Throat(1.12, 0.022, 0.45, 0.75, 16), "aw ah oo ah uh", 1.4, 88, (1.2, 1.0, 0.75, 1.25, 0.7)),
)
# (length of the tract, pitch, the vowels of each of two cries): a woman, a man and a younger woman.
SURVIVORS = (
    (0.86, 470, ("eh a ah", "a ah ah aw")),
    (1.0, 300, ("uh ah ah", "ah ah aw uh")),
    (0.82, 560, ("a a eh", "eh a ah uh")),
)


def groan(rng: Rng, take: int) -> Signal:
    throat, vowels, seconds, hz, tune = GROANERS[take]
    pitch = hz * curve(seconds, *((i / (len(tune) - 1), step) for i, step in enumerate(tune)))
    catch = rng.uniform(0.4, 0.6)
    effort = curve(seconds, (0, 0.3), (0.18, 0.95), (catch, rng.uniform(0.5, 0.85)), (0.72, 1), (0.9, 0.5), (1, 0))
    fry = curve(seconds, (0, 0.8), (0.2, 0.1), (catch, 0.45), (0.7, 0.2), (1, 1))
    voice = drive(utter(rng, throat, vowels, pitch, effort, fry), 1.6)
    return outdoors(rng, mix(seconds + 0.25, (0, 0, voice), (0.5 * seconds, -21, spatter(rng, 0.5, 9))), -13, 0.8)


def shriek(rng: Rng) -> Signal:
    """Two pitches from one throat, out of step, as in a real scream."""
    seconds = 0.95 * vary(rng, 0.12)
    throat = Throat(0.76 * vary(rng, 0.06), 0.007, 0.35, 0.35, 75)
    peak = rng.uniform(0.2, 0.5)
    pitch = 600 * vary(rng, 0.15) * curve(seconds, (0, 0.55), (0.1, 0.95), (peak, 1.12), (0.78, 0.95), (1, 0.5))
    effort = curve(seconds, (0, 0.35), (0.08, 1), (0.7, 0.85), (1, 0))
    fry = curve(seconds, (0, 0.7), (0.12, 0.02), (peak + 0.1, 0.06), (0.78, 0.25), (1, 0.9))
    vowels = "eh ee a a ah uh"
    voice = mix(
        seconds + 0.3,
        (0, 0, utter(rng, throat, vowels, pitch, effort, fry)),
        (0, -8, utter(rng, throat, vowels, pitch * 0.71, effort, fry)),
    )
    return outdoors(rng, drive(highpass(voice, 1400, 1), 2.5), -12, 1.0)


def roar(rng: Rng) -> Signal:
    """A huge throat for the size, doubled by a smaller one that a phone can play."""
    seconds = 1.55 * vary(rng, 0.1)
    pitch = 84 * vary(rng, 0.12) * curve(seconds, (0, 0.65), (rng.uniform(0.2, 0.4), 1.25), (0.7, 1.05), (1, 0.55))
    effort = curve(seconds, (0, 0.35), (0.14, 1), (0.65, 0.9), (1, 0))
    fry = curve(seconds, (0, 0.9), (0.3, 0.35), (1, 1))
    vowels = "er ah ah ah aw oo"
    voice = mix(
        seconds + 0.4,
        (0, 0, utter(rng, Throat(1.45, 0.03, 0.55, 0.7, 29), vowels, pitch, effort, fry)),
        (0, -4, utter(rng, Throat(1.12, 0.02, 0.7, 0.5, 43), vowels, pitch * 2.1, effort, fry * 0.5)),
    )
    return outdoors(rng, drive(highpass(voice, 700, 1), 4.5), -10, 1.3)


def snarl(rng: Rng) -> Signal:
    """A warning, so it is all that a groan is not: sudden, bright, and rising towards the blow."""
    seconds = 0.66
    pitch = 170 * vary(rng, 0.14) * curve(seconds, (0, 1.1), (0.25, 0.9), (0.82, 1.9), (1, 1.5))
    effort = curve(seconds, (0, 0.8), (0.06, 1), (0.26, 0.7), (0.8, 1), (0.9, 0.8), (1, 0))
    fry = curve(seconds, (0, 0.6), (0.3, 0.8), (0.8, 0.25), (1, 0.5))
    throat = Throat(0.88 * vary(rng, 0.05), 0.02, 0.6, 0.65, 36 * vary(rng, 0.15))
    voice = highpass(utter(rng, throat, "eh er eh a a", pitch, effort, fry), 3200, 1)
    dry = mix(0.72, (0, 0, drive(voice, 2.5)), (0, -7, burst(rng, 2200, 6000, 0.035)))
    return outdoors(rng, dry, -18, 0.4)


def hurt(rng: Rng) -> Signal:
    """A living throat, with no rattle, so that it is not taken for a zombie's."""
    seconds = 0.3 * vary(rng, 0.15)
    pitch = 150 * vary(rng, 0.12) * curve(seconds, (0, 1.05), (0.15, 1.25), (1, 0.65))
    effort = curve(seconds, (0, 0.3), (0.08, 1), (0.45, 0.8), (1, 0))
    fry = curve(seconds, (0, 0.5), (0.2, 0.05), (0.55, 0.15), (1, 0.9))
    grunt = utter(rng, Throat(vary(rng, 0.04), 0.012, 0.3, 0, 30), "ah uh uh oo", pitch, effort, fry)
    blow = mix(
        0.3, (0, -6, thump(440, 190, 0.026)), (0, 0, burst(rng, 240, 900, 0.03)), (0, -2, burst(rng, 900, 5000, 0.009))
    )
    return outdoors(rng, mix(0.55, (0, 0, drive(blow, 2.5)), (0.07, -1, drive(grunt, 2))), -19, 0.4)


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
