"""Reads scores. Time is counted in sixteenths, and `|` or a new line ends a bar of sixteen.

A note is `PITCH:LENGTH` and then its marks. Without a length it is as long as the one before. `-` is a rest and `+`
joins pitches into a chord. The marks are `>` accent, `?` ghost, `.` muted, `/` slide in, `~` shake, `*` tremolo
picking and `^` upstroke.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

BAR = 16
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7b5": (0, 3, 6, 10),
}
TOKEN = re.compile(r"([\w#+-]+)(?::(\d+))?([>?./~*^]*)")
STROKES = {"X": 1.0, "x": 0.72, "o": 0.36, "r": 0.55}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitches: tuple[int, ...]  # MIDI numbers; none for a drum
    force: float
    marks: str  # for a drum, its name


def _semitone(name: str) -> int:
    return LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")


def pitch(name: str) -> int:
    return _semitone(name[:-1]) + 12 * (int(name[-1]) + 1)


def _bars(text: str) -> list[str]:
    return [bar.strip() for bar in re.split(r"[|\n]", text) if bar.strip()]


def _events(bars: list[str], first: int) -> Iterator[tuple[int, int, str, str]]:
    """(start, length, name, marks) of all but the rests."""
    now, length = first * BAR, BAR
    for number, bar in enumerate(bars, first + 1):
        for token in bar.split():
            match = TOKEN.fullmatch(token)
            if not match:
                raise ValueError(f"cannot read {token!r} in {bar!r}")
            length = int(match[2] or length)
            if match[1] != "-":
                yield now, length, match[1], match[3]
            now += length
        if now != number * BAR:
            raise ValueError(f"{bar!r} is not {BAR} sixteenths long")


def _force(marks: str) -> float:
    return 1.0 if ">" in marks else 0.5 if "?" in marks else 0.8


def tune(*sections: str, at: int = 0, shift: int = 0) -> list[Note]:
    """Written-out sections, one after another, from `at` bars in and `shift` semitones up."""
    return [
        Note(start, length, tuple(pitch(one) + shift for one in name.split("+")), _force(marks), marks)
        for start, length, name, marks in _events(_bars("|".join(sections)), at)
    ]


def _chord(symbol: str) -> list[int]:
    split = 2 if symbol[1:2] in ("#", "b") else 1
    return [_semitone(symbol[:split]) + step for step in QUALITIES[symbol[split:]]]


def follow(chart: str, figure: str, lowest: str, at: int = 0) -> list[Note]:
    """Repeats `figure` through a chart of chords, which share a bar equally where it has several.

    In place of pitches the figure has `1 3 5 8`, counted from the root; `L`, a semitone under the next bar's root;
    `X`, the chord in the octave from `lowest`, which keeps the voices moving by small steps; and `a` to `f`, its notes
    from the bottom.
    """
    chords = [[_chord(symbol) for symbol in bar.split()] for bar in _bars(chart)]
    low = pitch(lowest)
    notes = []
    for start, length, name, marks in _events((_bars(figure) * len(chords))[: len(chords)], 0):
        bar, step = divmod(start, BAR)
        chord = chords[bar][step * len(chords[bar]) // BAR]
        root = low + (chord[0] - low) % 12
        close = sorted(low + (tone - low) % 12 for tone in chord)
        meaning = {key: [tone] for key, tone in zip("abcdef", close + [tone + 12 for tone in close])}
        meaning |= {key: [root + tone - chord[0]] for key, tone in zip("135", chord)}
        meaning |= {"8": [root + 12], "X": close, "L": [low + (chords[(bar + 1) % len(chords)][0][0] - low) % 12 - 1]}
        pitches = tuple(tone for key in name.split("+") for tone in meaning[key])
        notes.append(Note(start + at * BAR, length, pitches, _force(marks), marks))
    return notes


def beat(*bars: dict[str, str], at: int = 0) -> list[Note]:
    """Bars of drums, each a grid for every drum: `X` hard, `x` plain, `o` ghost, `r` two strokes and `.` none."""
    notes = []
    for number, bar in enumerate(bars, at):
        for drum, row in bar.items():
            grid = row.replace(" ", "")
            if len(grid) != BAR:
                raise ValueError(f"{row!r} is not {BAR} sixteenths long")
            for step, stroke in enumerate(grid):
                for late in {".": (), "r": (0, 0.5)}.get(stroke, (0,)):
                    notes.append(Note(number * BAR + step + late, 1, (), STROKES[stroke], drum))
    return notes
