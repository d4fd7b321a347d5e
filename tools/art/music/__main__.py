"""Writes the named pieces, or all of them, to assets/music/, and prints what each file measures once decoded."""

import argparse

import numpy as np

from art import ASSETS

from . import files, meter, mixing
from .scores import barn, boss, city, highway, title
from .scores.stingers import STINGERS
from .stereo import Stereo

PIECES = {"city": city.PIECE, "highway": highway.PIECE, "barn": barn.PIECE, "boss": boss.PIECE, "title": title.PIECE}
FOLDER = ASSETS / "music"
# Of all the files together.
MAX_BYTES = 3_400_000


def _figures(name: str, sound: Stereo) -> str:
    return (
        f"{name:12} {sound.shape[1] / files.RATE:5.2f} s {meter.lufs(sound, files.RATE):5.1f} LUFS"
        f" {meter.true_peak(sound):5.1f} dBTP, in mono {meter.fold(sound, files.RATE):+.1f} LU,"
        f" correlation {meter.correlation(sound):.2f}"
    )


def _write(name: str, file: files.File) -> str:
    (FOLDER / f"{name}.ogg").write_bytes(file.data)
    return f"{_figures(name, file.sound)} {len(file.data) // 1000:4} kB"


def _build(name: str) -> None:
    if name in STINGERS:
        (file,) = files.master([mixing.one_shot(name, STINGERS[name])], (STINGERS[name].lufs,))
        print(_write(name, file))
        return
    layers = mixing.loops(name, PIECES[name])
    encoded = files.master(layers, mixing.LAYER_LUFS[len(layers)])
    for number, file in enumerate(encoded, 1):
        print(_write(f"{name}-{number}", file), f"seam {meter.seam(file.sound, files.RATE):.0f} dBFS")
    print(_figures(f"{name}, all", np.sum([file.sound for file in encoded], axis=0)))


def main() -> None:
    known = [*PIECES, *STINGERS]
    parser = argparse.ArgumentParser(prog="python -m art.music", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such piece: {', '.join(unknown)}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        _build(name)
    size = sum(path.stat().st_size for path in FOLDER.glob("*.ogg"))
    print(f"music: {size} bytes")
    if size > MAX_BYTES:
        raise SystemExit(f"music: that is over {MAX_BYTES} bytes; raise `masking.FAINT`")


if __name__ == "__main__":
    main()
