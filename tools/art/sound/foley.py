"""The small physical noises that cues are assembled from: bursts, knocks, steel, wood, bone and liquid."""

import numpy as np
from scipy import signal

from .dsp import (
    RATE,
    Rng,
    Signal,
    band,
    curve,
    decay,
    drive,
    glide,
    mix,
    noise,
    resonate,
    sine,
    times,
    unit,
    vary,
    wander,
)


def burst(rng: Rng, low: float, high: float, tau: float, hold: float = 0.0) -> Signal:
    seconds = hold + 8 * tau
    return band(noise(rng, seconds), low, high) * decay(seconds, tau, hold=hold)


def thump(start: float, end: float, tau: float) -> Signal:
    """A saturated falling sine: the fall is heard as mass even where its last octave is lost."""
    seconds = 8 * tau
    return drive(sine(glide(seconds, start, end, 0.6 * tau)) * decay(seconds, tau), 2.5)


def ring(rng: Rng, hz: float, tau: float, modes: int = 12) -> Signal:
    """A struck solid: unevenly spaced modes upwards of `hz`, the higher dying sooner."""
    t = times(7 * tau)
    ratios = np.cumprod([1.0, *rng.uniform(1.1, 1.38, modes - 1)])
    partials = [
        rng.choice((-1, 1)) * rng.uniform(0.4, 1) * np.sin(2 * np.pi * hz * r * t) * np.exp(-t * r**0.5 / tau) / r**0.4
        for r in ratios[hz * ratios < 13000]
    ]
    return np.sum(partials, axis=0)


def click(rng: Rng, hz: float, tau: float = 0.012) -> Signal:
    """A small steel part meeting its stop."""
    return mix(7 * tau, (0, 0, ring(rng, hz * vary(rng, 0.05), tau)), (0, -2, burst(rng, hz, 9000, 0.002)))


def clack(rng: Rng, hz: float) -> Signal:
    """A heavy part driven home: it touches, seats with the frame's knock, then bounces."""
    return mix(
        0.22,
        (0, -7, click(rng, hz * 2.6)),
        (0.011, 0, click(rng, hz * 1.7, 0.028)),
        (0.011, -2, ring(rng, hz * 0.6, 0.018, 5)),
        (0.011, -2, burst(rng, hz * 0.5, hz * 4, 0.014)),
        (0.034 * vary(rng, 0.2), -12, click(rng, hz * 3.1)),
    )


def scrape(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """Steel sliding on steel, sticking and slipping."""
    grit = noise(rng, seconds) * np.exp(1.2 * wander(rng, seconds, 320))
    hz = curve(seconds, (0, start), (1, end))
    body = resonate(grit, hz, 5) + 0.7 * resonate(grit, hz * 2.3, 7)
    return body * curve(seconds, (0, 0), (0.2, 0.6), (0.8, 1), (1, 0))


def rustle(rng: Rng, seconds: float) -> Signal:
    cloth = band(noise(rng, seconds), 600, 4500) * np.exp(1.3 * wander(rng, seconds, 70))
    return cloth * curve(seconds, (0, 0), (0.35, 1), (1, 0))


def grains(rng: Rng, seconds: float, per_second: float, low: float, high: float) -> Signal:
    """Countless tiny snaps of uneven strength: frying, crumpling, grit."""
    x = noise(rng, seconds)
    return unit(band(np.tanh(0.3 * x**3) * (rng.random(len(x)) < per_second / RATE), low, high))


def whoosh(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Air parted by something that passes close."""
    hz = curve(seconds, (0, low), (0.4, high), (1, low))
    return resonate(noise(rng, seconds), hz, 2.2) * curve(seconds, (0, 0), (0.15, 0.3), (0.4, 1), (0.65, 0.3), (1, 0))


def creak(rng: Rng, slips: Signal, body: Signal) -> Signal:
    """A joint that lets go `slips` times a second, ringing `body` each time. Slow is a groan and fast a squeal."""
    seconds = len(slips) / RATE
    count = np.floor(np.cumsum(slips * (1 + 0.1 * wander(rng, seconds, 35))) / RATE)
    strain = np.exp(0.7 * wander(rng, seconds, 24)) * curve(seconds, (0, 0), (0.2, 0.8), (0.7, 1), (1, 0))
    return signal.fftconvolve(np.diff(count, prepend=0) * strain, body)


def crunch(rng: Rng, seconds: float, count: int, hz: float) -> Signal:
    """Bone giving way: one snap, then splinters that thin out."""
    starts = seconds * rng.random(count) ** 1.6
    splinters = [
        (at, -rng.uniform(3, 11) - 10 * at / seconds, ring(rng, hz * vary(rng, 0.5), rng.uniform(0.001, 0.004), 7))
        for at in starts
    ]
    return mix(seconds + 0.04, (0, 0, burst(rng, hz, 8000, 0.003)), (0, -1, ring(rng, hz, 0.007, 7)), *splinters)


def squelch(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """Wet matter: ragged noise through a cavity that changes size."""
    slop = noise(rng, seconds) * np.exp(2 * wander(rng, seconds, 130))
    hz = curve(seconds, (0, start), (1, end)) * 2 ** (0.45 * wander(rng, seconds, 55))
    return (resonate(slop, hz, 6) + 0.5 * resonate(slop, hz * 2.4, 7)) * decay(seconds, seconds / 3, 0.003)


def bubble(hz: float, tau: float) -> Signal:
    """A bubble's note rises as it nears the surface, which is what the ear knows liquid by."""
    return sine(curve(6 * tau, (0, hz), (1, 1.9 * hz))) * decay(6 * tau, tau)


def bubbling(rng: Rng, seconds: float, count: int, hz: float) -> Signal:
    """Bubbles over the two octaves above `hz`. The large ones are louder and last longer."""
    layers = [
        (at, -rng.uniform(0, 8) - 4 * octave, bubble(hz * 2**octave, 5 / (hz * 2**octave)))
        for at, octave in zip(rng.uniform(0, seconds, count), rng.uniform(0, 2, count))
    ]
    return mix(seconds + 30 / hz, *layers)


def spatter(rng: Rng, seconds: float, count: int) -> Signal:
    """Drops and scraps landing, fewer and fainter as time goes on."""
    layers = []
    for at in seconds * rng.random(count) ** 1.5:
        db = -rng.uniform(0, 9) - 16 * at / seconds
        hz = 600 * 2 ** rng.uniform(0, 2.2)
        layers += [(at, db, burst(rng, hz, 3 * hz, 0.005)), (at, db - 4, bubble(hz, rng.uniform(0.002, 0.007)))]
    return mix(seconds + 0.06, *layers)


def bell(hz: float, tau: float) -> Signal:
    """A chime in tune with `hz`. Nothing in it is above the fourth harmonic, so it can be pitched up an octave."""
    t = times(6 * tau)
    partials = ((1, 1), (1.004, 0.3), (2, 0.45), (3.01, 0.22), (4.07, 0.12))
    return np.sum([a * np.sin(2 * np.pi * hz * r * t) * decay(6 * tau, tau / r**0.7, 0.001) for r, a in partials], 0)
