"""Last Stand's money, which is scrap: paid out, got back for a piece, or too little."""

from .dsp import Rng, Signal, contour, decay, drive, mix, note, resonate, saw, vary
from .foley import bell, clack, click, ring
from .street import outdoors


def _washers(rng: Rng, seconds: float, count: int) -> Signal:
    """Nuts and washers poured into a tin."""
    pieces = [
        (seconds * (i + rng.random()) / count, -rng.uniform(0, 6), ring(rng, 2500 * vary(rng, 0.3), 0.03, 5))
        for i in range(count)
    ]
    return drive(mix(seconds + 0.15, (0, -2, ring(rng, 760 * vary(rng, 0.2), 0.035, 6)), *pieces), 2)


def scrap(rng: Rng, take: int) -> Signal:
    steps = ((19, 24, 31), (24, 28, 31), (19, 26, 31, 36))[take]
    notes = [(0.04 + 0.055 * i, i - 5, bell(note(step), 0.05 + 0.015 * i)) for i, step in enumerate(steps)]
    return outdoors(rng, mix(0.5, (0, 0, _washers(rng, 0.2, 9)), *notes), -19, 0.4)


def sell(rng: Rng, take: int) -> Signal:
    """A ratchet undoes the piece, and a till rings."""
    teeth, hz = ((4, 1500), (6, 1250), (3, 1800))[take]
    rings = 0.028 * teeth + 0.03
    dry = mix(
        rings + 0.38,
        *((0.028 * i, -5, click(rng, hz * 0.94**i, 0.009)) for i in range(teeth)),
        (rings, -1, clack(rng, 0.45 * hz)),
        (rings + 0.02, 0, bell(note((31, 28, 26)[take]), 0.11)),
        (rings + 0.04, -5, _washers(rng, 0.12, 5)),
    )
    return outdoors(rng, dry, -19, 0.4)


def refuse(rng: Rng, take: int) -> Signal:
    """A muted horn's "uh-uh", with a knock on an empty tin under each note."""
    layers = []
    for i, step in enumerate(((-2, -6), (-4, -5), (0, -6))[take]):
        at, seconds = i * (0.12, 0.1, 0.14)[take], 0.08 + 0.06 * i
        hz = note(step) * contour(seconds, 1, 1, 0.94)
        blat = resonate(saw(hz) + saw(1.03 * hz), contour(seconds, 700, 1300, 600), 2)
        layers += [(at, 0, blat * decay(seconds, 0.2, 0.004)), (at, -3, ring(rng, 480 - 70 * i, 0.014, 6))]
    return mix(0.3, *layers)
