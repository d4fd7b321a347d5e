"""Encodes Ogg Vorbis, with the same bytes every time."""

import io
import zlib

import numpy as np
import soundfile

from .dsp import RATE, Signal, gain

COMPRESSION = 0.45
MAX_PEAK = gain(-3.1)
HEADER = 27
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)


def _pin_serial(data: bytes) -> bytes:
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


def encode(x: Signal) -> bytes:
    """Turns `x` down if the codec's overshoot would take it over `MAX_PEAK`."""
    while True:
        file = io.BytesIO()
        soundfile.write(file, x, RATE, format="OGG", subtype="VORBIS", compression_level=COMPRESSION)
        data = _pin_serial(file.getvalue())
        peak = np.abs(soundfile.read(io.BytesIO(data))[0]).max()
        if peak <= MAX_PEAK:
            return data
        x = x * 0.99 * MAX_PEAK / peak
