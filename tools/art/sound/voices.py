"""What the throats say: the horde's groans, shrieks, roars and snarls, and the player's grunt."""

from .dsp import Rng, Signal, curve, drive, highpass, mix, vary
from .foley import burst, spatter, thump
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
