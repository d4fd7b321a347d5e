"""A drum kit and a porch's worth of percussion. Drums are tuned high, to E minor, so that a phone can play them."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from art.sound import dsp
from art.sound.dsp import Rng, Signal

from . import effects, stereo
from .notation import Note
from .piece import add
from .stereo import Stereo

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
        # The top modes are weaker and die sooner, or they would whistle.
        share = min(1, 6500 / hz)
        mode = np.sin(2 * np.pi * hz * t + rng.uniform(0, 7))
        out += share * mode * np.exp(-t / (share * tau * rng.uniform(0.5, 1.1)))
    return out


def _kick(rng: Rng) -> Signal:
    return dsp.mix(0.25, (0, 0, dsp.drive(_skin(rng, 110, 0.04, 2.6), 2.5)), (0, -10, _hiss(rng, 600, 4000, 0.006)))


def _snare(rng: Rng) -> Signal:
    head, wires = _skin(rng, 247, 0.04, 1.25), _hiss(rng, 700, 6000, 0.048)
    return dsp.mix(0.35, (0, -2, head), (0.001, 0, wires), (0.001, -7, _hiss(rng, 6000, 14000, 0.036)))


def _tom(hz: float, rng: Rng) -> Signal:
    return dsp.mix(0.55, (0, 0, dsp.drive(_skin(rng, hz, 0.09, 1.4), 1.5)), (0, -11, _hiss(rng, 500, 5000, 0.012)))


def _crash(rng: Rng) -> Signal:
    wash, sizzle = _hiss(rng, 3200, 8000, 0.3, 0.004), _hiss(rng, 8000, 16000, 0.2, 0.004)
    return dsp.mix(1.6, (0, 0, wash), (0, -3, sizzle), (0, -5, _metal(rng, 600, 12000, 0.35, 80)))


def _hat(rng: Rng) -> Signal:
    return dsp.mix(0.1, (0, 0, _hiss(rng, 5500, 15000, 0.015)), (0, -6, _metal(rng, 4200, 13000, 0.02, 18)))


def _ride(rng: Rng) -> Signal:
    ping, shimmer = _metal(rng, 3500, 5100, 0.15, 9), _metal(rng, 5400, 15000, 0.12, 36)
    return dsp.mix(0.7, (0, -2, ping), (0, 0, shimmer), (0, -4, _hiss(rng, 4000, 15000, 0.012)))


def _tambourine(rng: Rng) -> Signal:
    jingles = [(0.009 * n, -3 * n, _metal(rng, 4200, 15000, 0.028, 30 + n)) for n in range(3)]
    return dsp.mix(0.2, *jingles, (0, -6, _hiss(rng, 6000, 15000, 0.018)))


def _clap(rng: Rng) -> Signal:
    hands = [(0.009 * n, -3, _hiss(rng, 800, 3000, 0.005)) for n in range(2)]
    return dsp.mix(0.2, *hands, (0.018, 0, _hiss(rng, 800, 2200, 0.026)), (0.018, -9, _hiss(rng, 2200, 11000, 0.016)))


def _stomp(rng: Rng) -> Signal:
    return dsp.mix(0.3, (0, 0, dsp.drive(_skin(rng, 123, 0.04, 1.6), 2)), (0.003, -4, _hiss(rng, 220, 800, 0.028)))


def _washboard(rng: Rng) -> Signal:
    return dsp.mix(0.08, *((0.008 * n, -2 * n, _hiss(rng, 3700, 12000, 0.004)) for n in range(5)))


# Each drum's peak level, place and sound.
DRUMS: dict[str, tuple[float, float, Callable[[Rng], Signal]]] = {
    "kick": (-1, 0, _kick),
    "snare": (0, 0, _snare),
    "high": (-3, 0.5, partial(_tom, 247)),
    "mid": (-2, 0.2, partial(_tom, 196)),
    "floor": (-1, -0.3, partial(_tom, 147)),
    "hat": (-12, 0.55, _hat),
    "ride": (-12, 0.5, _ride),
    "crash": (-7, -0.45, _crash),
    "brush": (-6, 0.4, partial(_hiss, low=900, high=9000, tau=0.025, attack=0.005)),
    "rim": (-5, 0.2, partial(_skin, hz=660, tau=0.011, drop=1.0)),
    "hoof": (-6, 0.35, partial(_skin, hz=494, tau=0.016, drop=1.05)),
    "tambourine": (-8, -0.55, _tambourine),
    "clap": (-1, 0.25, _clap),
    "stomp": (0, 0, _stomp),
    "washboard": (-9, -0.55, _washboard),
    "anvil": (-9, 0.5, partial(_metal, low=990, high=9300, tau=0.1, modes=7)),
}


@cache
def _stroke(drum: str, take: int) -> Stereo:
    db, pan, sound = DRUMS[drum]
    return stereo.place(dsp.gain(db) * dsp.fade(dsp.unit(sound(np.random.default_rng(take))), 0.0006, 0.01), pan)


def kit(notes: list[Note], seconds: float, rng: Rng) -> Stereo:
    """Driven like tape, which takes the tops off the strokes."""
    track = np.zeros((2, dsp.samples(seconds)))
    for note in notes:
        add(track, note.start, note.force * _stroke(note.marks, int(rng.integers(4))))
    return effects.room(effects.saturate(1.7 * dsp.highpass(track, 130)), 0.45, -16)
