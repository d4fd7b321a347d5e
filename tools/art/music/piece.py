"""What a piece is made of, and how its written notes become timed ones."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from art.sound.dsp import Rng, Signal, samples

from .notation import BAR, Note
from .stereo import Stereo

# Plays notes, timed in seconds, into so many seconds of sound about the centre.
Instrument = Callable[[list[Note], float, Rng], Signal | Stereo]


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    db: float  # its loudness while it plays, against the other parts of its layer
    notes: list[Note]
    pan: float = 0.0  # from -1, the left, to 1


Layer = list[Part]


@dataclass(frozen=True)
class Piece:
    tempo: float
    bars: int
    layers: list[Layer]
    swing: float = 0.0  # how late every second sixteenth is, in sixteenths

    @property
    def seconds(self) -> float:
        """In whole hundredths, which are whole samples at the files' rate."""
        return round(self.bars * BAR * 15 / self.tempo, 2)


@dataclass(frozen=True)
class Stinger:
    tempo: float
    seconds: float
    lufs: float
    layer: Layer


def perform(notes: list[Note], sixteenth: float, swing: float, rng: Rng) -> list[Note]:
    """The notes in seconds, swung, and a little uneven in time and force."""

    def when(step: float) -> float:
        return (step + swing * (1 - abs(step % 2 - 1))) * sixteenth

    return [
        replace(
            note,
            start=when(note.start) + rng.uniform(0.002, 0.009),
            length=when(note.start + note.length) - when(note.start),
            force=note.force * rng.uniform(0.88, 1.08),
        )
        for note in sorted(notes, key=lambda note: note.start)
    ]


def hertz(pitch: float) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def add(track: Signal | Stereo, start: float, sound: Signal | Stereo) -> None:
    room = track[..., samples(start) :][..., : sound.shape[-1]]
    room += sound[..., : room.shape[-1]]
