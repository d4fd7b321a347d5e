"""Writes the cues named, or else all of them, to assets/sounds/ as <cue>-<take>.ogg."""

import argparse
from pathlib import Path

from art import ASSETS

from .cues import CUES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.sound", description=__doc__)
    parser.add_argument("cues", nargs="*", metavar="CUE")
    parser.add_argument("--out", type=Path, default=ASSETS / "sounds", help="another folder to write to")
    args = parser.parse_args()
    if unknown := set(args.cues) - set(CUES):
        parser.error(f"no such cue: {', '.join(sorted(unknown))}")

    files = {name: data for cue in args.cues or CUES for name, data in CUES[cue].files(cue)}
    args.out.mkdir(parents=True, exist_ok=True)
    # A folder of the caller's may hold sounds that are not cues.
    sweep = not args.cues and args.out == ASSETS / "sounds"
    for old in args.out.glob("*.ogg"):
        if old.name not in files and (sweep or old.stem.rpartition("-")[0] in (args.cues or CUES)):
            old.unlink()
    for name, data in files.items():
        (args.out / name).write_bytes(data)
    print(f"sounds: {len(files)} files, {sum(map(len, files.values())) // 1000} kB")


if __name__ == "__main__":
    main()
