"""What bullets do: to flesh, heads, limbs and walls, and the fall that follows.

These start with the shot that caused them, so what marks each out comes after the gun's first 50 ms.
"""

import numpy as np

from .dsp import Rng, Signal, band, decay, drive, glide, lowpass, mix, noise, note, resonate, sine, vary, wander
from .foley import bell, burst, click, crunch, ring, rustle, spatter, squelch, thump
from .street import outdoors


def flesh(rng: Rng) -> Signal:
    size = vary(rng, 0.15)
    hit = mix(
        0.28,
        (0, -2, burst(rng, 900, 4500, 0.006)),
        (0, -7, thump(560 * size, 280, 0.018)),
        (0, -1, burst(rng, 300, 900, 0.03)),
        (0.035, 0, drive(squelch(rng, 0.17, 1300 * size, 480), 2.5)),
        (0.07, -15, spatter(rng, 0.14, 6)),
    )
    return lowpass(drive(hit, 2.2), 3500)


def bone(rng: Rng, take: int) -> Signal:
    """Dry where flesh is wet: a hollow knock, then the shaft snaps and splinters."""
    hz, snaps = ((900, (0.055,)), (740, (0.045, 0.1)), (1100, (0.075,)))[take]
    cracks = [(at, 0, drive(crunch(rng, 0.07, 9, 1.9 * hz), 5)) for at in snaps]
    knock = drive(ring(rng, hz, 0.016, 4), 3)
    dry = mix(0.26, (0, -1, knock), (0, -3, burst(rng, 2000, 9000, 0.004)), *cracks, (snaps[-1], -4, knock))
    return outdoors(rng, dry, -20, 0.3)


def head(rng: Rng, take: int) -> Signal:
    """A melon in four beats: the shell cracks, the hollow pops like a cork, the pulp goes, and a small bell agrees."""
    size, pops = ((1, 0.06), (0.85, 0.075), (1.17, 0.055), (0.93, 0.09))[take]
    cork = drive(sine(glide(0.14, 330 * size, 1050 * size, 0.04)) * decay(0.14, 0.035, 0.002, 0.02), 2)
    dry = mix(
        0.66,
        (0, -2, drive(crunch(rng, 0.05, 14, 1400 * size), 4)),
        (0, -7, thump(640 * size, 300, 0.016)),
        (pops, 0, cork),
        (pops, -5, burst(rng, 400, 6000, 0.012)),
        (pops + 0.05, -2, drive(squelch(rng, 0.3, 2600 * size, 520), 3.5)),
        (pops + 0.05, -6, bell(note(31), 0.13)),
        (pops + 0.05, -12, bell(note(36), 0.1)),
        (0.24, -8, spatter(rng, 0.36, 20)),
        (0.42 * vary(rng, 0.15), -9, squelch(rng, 0.1, 1100, 450)),
    )
    return outdoors(rng, dry, -18, 0.6)


def sever(rng: Rng) -> Signal:
    """The bone cracks twice, then the sinews part faster and faster."""
    fibres = (1 + sine(glide(0.28, 35, 150, 0.16) * (1 + 0.4 * wander(rng, 0.28, 90)))) ** 4
    tear = resonate(noise(rng, 0.28) * fibres, glide(0.28, 700, 2800, 0.16), 1.8) * decay(0.28, 0.05, 0.03, 0.15)
    dry = mix(
        0.68,
        (0, -2, crunch(rng, 0.03, 5, 1100)),
        (0, -6, burst(rng, 260, 900, 0.02)),
        (0.065 * vary(rng, 0.15), 3, crunch(rng, 0.07, 12, 850 * vary(rng, 0.15))),
        (0.09, -3, tear),
        (0.24, -4, squelch(rng, 0.22, 1400, 480)),
        (0.32, -16, spatter(rng, 0.28, 11)),
    )
    return outdoors(rng, drive(dry, 2.4), -18, 0.6)


def ricochet(rng: Rng) -> Signal:
    """Chipped brick, and the whine of a tumbling slug whose pitch drops as it leaves."""
    hz = glide(0.5, 3900 * vary(rng, 0.22), 1300 * vary(rng, 0.2), 0.2 * vary(rng, 0.3))
    tumble = sine(glide(0.5, 140 * vary(rng, 0.3), 55, 0.25))
    whine = sine(hz * (1 + 0.025 * tumble)) + 6 * resonate(noise(rng, 0.5), hz, 28)
    dry = mix(
        0.6,
        (0, 0, burst(rng, 700, 7000, 0.009)),
        (0, -3, click(rng, 1700, 0.018)),
        (0.01, -6, whine * (1 + 0.35 * tumble) * decay(0.5, 0.11, 0.02, 0.04)),
        (0.04, -16, crunch(rng, 0.25, 14, 2600)),
    )
    return outdoors(rng, dry, -13, 0.7)


def fall(rng: Rng) -> Signal:
    """Knees, trunk, then the skull and a slack arm."""
    trunk = 0.11 * vary(rng, 0.25)
    skid = band(noise(rng, 0.25), 900, 4000) * np.exp(1.5 * wander(rng, 0.25, 400)) * decay(0.25, 0.06, 0.02)
    dry = mix(
        0.6,
        (0, -5, burst(rng, 320, 1100, 0.022)),
        (0, -11, thump(520, 300, 0.014)),
        (0.01, -19, rustle(rng, 0.16)),
        (trunk, 0, burst(rng, 320, 900, 0.055)),
        (trunk, -9, thump(540, 290, 0.028)),
        (trunk, -7, burst(rng, 700, 3000, 0.012)),
        (trunk + 0.01, -7, squelch(rng, 0.14, 900, 450)),
        (trunk + 0.03, -14, skid),
        (trunk + 0.11 * vary(rng, 0.3), -8, ring(rng, 390 * vary(rng, 0.15), 0.013, 6)),
        (trunk + 0.21 * vary(rng, 0.15), -15, burst(rng, 300, 1800, 0.013)),
    )
    return outdoors(rng, drive(dry, 1.6), -17, 0.5)
