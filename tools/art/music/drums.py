"""A drum kit and a porch's worth of percussion. Drums are tuned high, to E minor, so that a phone can play them."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from art.sound import dsp
from art.sound.dsp import Rng, Signal

from . import effects
from .notation import Note
from .piece import add

# A circular membrane's first modes.
MEMBRANE = (1, 1.59, 2.14, 2.3, 2.65, 2.92)


def _hiss(rng: Rng, low: float, high: float, tau: float, attack: float = 0.001) -> Signal:
    return dsp.band(dsp.noise(rng, 6 * tau), low, high) * dsp.decay(6 * tau, tau, attack)


def _skin(rng: Rng, hz: float, tau: float, drop: float) -> Signal:
    """Starts `drop` times too high, as a struck head does."""
    angle = dsp.phase(dsp.glide(6 * tau, hz * drop, hz, 0.022))
    modes = [
        np.sin(ratio * angle) * dsp.decay(6 * tau, tau / ratio) * dsp.vary(rng, 0.3) / ratio**1.5 for ratio in MEMBRANE
    ]
    return np.sum(modes, axis=0)


def _metal(rng: Rng, low: float, high: float, tau: float, modes: int) -> Signal:
    t = dsp.times(5 * tau)
    out = np.zeros(len(t))
    for hz in np.geomspace(low, high, modes) * np.random.default_rng(modes).uniform(0.95, 1.05, modes):
        out += np.sin(2 * np.pi * hz * t + rng.uniform(0, 7)) * np.exp(-t / (tau * rng.uniform(0.5, 1.1)))
    return out


def _kick(rng: Rng) -> Signal:
    return dsp.mix(0.25, (0, 0, dsp.drive(_skin(rng, 110, 0.04, 2.6), 2.5)), (0, -10, _hiss(rng, 600, 2000, 0.006)))


def _snare(rng: Rng) -> Signal:
    return dsp.mix(0.35, (0, -2, _skin(rng, 247, 0.04, 1.25)), (0.001, 0, _hiss(rng, 700, 6000, 0.048)))


def _tom(hz: float, rng: Rng) -> Signal:
    return dsp.mix(0.55, (0, 0, dsp.drive(_skin(rng, hz, 0.09, 1.4), 1.5)), (0, -11, _hiss(rng, 500, 2400, 0.012)))


def _crash(rng: Rng) -> Signal:
    return dsp.mix(1.6, (0, 0, _hiss(rng, 3200, 7000, 0.3, 0.004)), (0, -5, _metal(rng, 600, 6500, 0.35, 60)))


def _ride(rng: Rng) -> Signal:
    return dsp.mix(0.7, (0, 0, _metal(rng, 3500, 5100, 0.15, 9)), (0, -4, _hiss(rng, 4000, 7000, 0.012)))


def _tambourine(rng: Rng) -> Signal:
    return dsp.mix(0.2, *((0.009 * n, -3 * n, _metal(rng, 3900, 4600, 0.028, 9)) for n in range(3)))


def _clap(rng: Rng) -> Signal:
    hands = [(0.009 * n, -3, _hiss(rng, 800, 2200, 0.005)) for n in range(2)]
    return dsp.mix(0.2, *hands, (0.018, 0, _hiss(rng, 800, 2200, 0.026)))


def _stomp(rng: Rng) -> Signal:
    return dsp.mix(0.3, (0, 0, dsp.drive(_skin(rng, 123, 0.04, 1.6), 2)), (0.003, -4, _hiss(rng, 220, 800, 0.028)))


def _washboard(rng: Rng) -> Signal:
    return dsp.mix(0.08, *((0.008 * n, -2 * n, _hiss(rng, 3700, 4800, 0.004)) for n in range(5)))


# Each drum's peak level and sound.
DRUMS: dict[str, tuple[float, Callable[[Rng], Signal]]] = {
    "kick": (-1, _kick),
    "snare": (0, _snare),
    "high": (-3, partial(_tom, 247)),
    "mid": (-2, partial(_tom, 196)),
    "floor": (-1, partial(_tom, 147)),
    "hat": (-14, partial(_hiss, low=4200, high=5400, tau=0.013)),
    "ride": (-14, _ride),
    "crash": (-7, _crash),
    "brush": (-6, partial(_hiss, low=900, high=4500, tau=0.025, attack=0.005)),
    "rim": (-5, partial(_skin, hz=660, tau=0.011, drop=1.0)),
    "hoof": (-6, partial(_skin, hz=494, tau=0.016, drop=1.05)),
    "tambourine": (-8, _tambourine),
    "clap": (-1, _clap),
    "stomp": (0, _stomp),
    "washboard": (-9, _washboard),
    "anvil": (-9, partial(_metal, low=990, high=4400, tau=0.1, modes=5)),
}


@cache
def _stroke(drum: str, take: int) -> Signal:
    db, sound = DRUMS[drum]
    return dsp.gain(db) * dsp.fade(dsp.unit(sound(np.random.default_rng(take))), 0.0006, 0.01)


def kit(notes: list[Note], seconds: float, rng: Rng) -> Signal:
    """Driven like tape, which takes the tops off the strokes."""
    track = np.zeros(dsp.samples(seconds))
    for note in notes:
        add(track, note.start, note.force * _stroke(note.marks, int(rng.integers(4))))
    return effects.room(np.tanh(1.7 * dsp.highpass(track, 130)), 0.45, -16)
