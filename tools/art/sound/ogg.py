"""Encodes Ogg Vorbis, with the same bytes every time."""

import io
import zlib
from dataclasses import dataclass

import numpy as np
import soundfile
from scipy import signal

from .dsp import RATE, Signal, gain

MAX_PEAK = gain(-3.1)
HEADER = 27
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


@dataclass(frozen=True)
class Grade:
    rate: int
    compression: float
    lead_in: int  # half of a short Vorbis block at this rate, counted in samples at `RATE`


# Each grade brings a header of its own, and equal headers pack away, so they are few.
# Below 32 kHz the short block is over twice as long, which blunts a gun's crack.
CRISP = Grade(32000, 0.75, 177)
LEAN = Grade(24000, 0.75, 470)
DULL = Grade(16000, 0.75, 706)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)


def pin_serial(data: bytes) -> bytes:
    """libsndfile picks a random stream serial, which would change every file in git at each build."""
    out = bytearray()
    while len(out) < len(data):
        table = len(out) + HEADER
        body = table + data[table - 1]
        page = bytearray(data[len(out) : body + sum(data[table:body])])
        page[SERIAL] = (1).to_bytes(4, "little")
        page[CHECKSUM] = bytes(4)
        page[CHECKSUM] = _checksum(page)
        out += page
    return bytes(out)


def pack(x: Signal, grade: Grade) -> bytes:
    """Encodes `x`, which is already at the grade's rate."""
    file = io.BytesIO()
    soundfile.write(file, x, grade.rate, format="OGG", subtype="VORBIS", compression_level=grade.compression)
    return pin_serial(file.getvalue())


def decode(data: bytes) -> Signal:
    return soundfile.read(io.BytesIO(data))[0]


def encode(x: Signal, grade: Grade) -> bytes:
    """Turns `x` down if the codec's overshoot would take it over `MAX_PEAK`."""
    # Wrapping keeps a loop whole, and a one-shot is silent at both ends.
    x = signal.resample_poly(x, grade.rate, RATE, padtype="wrap")
    while True:
        data = pack(x, grade)
        peak = np.abs(decode(data)).max()
        if peak <= MAX_PEAK:
            return data
        x = x * 0.99 * MAX_PEAK / peak
