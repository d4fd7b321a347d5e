"""Sorts the game's files into packs, by when a player first needs them, and compresses each."""

import hashlib
import io
import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from website.deltas import as_differences

ASSETS = Path(__file__).parents[2] / "assets"
CHAPTERS = ("city", "highway", "barn")
# These are in the WebAssembly.
EMBEDDED = ("fonts/*", "text/*", "textures/*.ron")


@dataclass
class Pack:
    name: str
    # web/page/download.js says when each stage is downloaded.
    stage: str
    files: dict[str, bytes]

    def packed(self) -> bytes:
        # Meshes and clips are mostly four-byte numbers.
        is_aligned = any(path.endswith(".glb") for path in self.files)
        contexts = {"lc": 0, "lp": 2, "pb": 2} if is_aligned else {"lc": 4, "lp": 0, "pb": 0}
        whole = b"".join(self.files.values())
        options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 24, **contexts}
        return lzma.compress(whole, check=lzma.CHECK_CRC32, filters=[options])


def plan() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each pack's name, stage and files, in the order in which they are downloaded."""
    yield "rules", "rules", ("rules/*", "levels/*", "last-stands/*", "maps/*", "editions/**/*.ron")
    yield "bodies", "rules", ("models/*/*.glb", "editions/**/*.glb")
    yield "sprites", "menu", ("textures/sprites.png",)
    yield "cast", "stand", ("textures/cast.png", "textures/bosses.png")
    yield "props", "stand", ("models/guns.glb", "models/things.glb", "textures/guns.png", "textures/things.png")
    yield "sounds", "sound", ("sounds/*",)
    yield "title-music", "sound", ("music/title-*", "music/sting-*")
    for chapter in CHAPTERS:
        yield f"{chapter}-atlas", "later", (f"textures/{chapter}.png",)
        yield chapter, "later", (f"models/{chapter}.glb",)
        yield f"{chapter}-music", "sound", (f"music/{chapter}-*",)
        if chapter == CHAPTERS[0]:
            yield "safehouse", "later", ("textures/safehouse.png",)
            yield "boss-music", "sound", ("music/boss-*",)
        yield f"{chapter}-night", "later", (f"models/{chapter}-night.glb",)


def as_webp(png: bytes, memos: Path) -> bytes:
    """The very same pixels. Searching for the smallest file is slow, so each result is kept."""
    memo = memos / hashlib.sha256(png).hexdigest()
    if not memo.exists():
        webp = io.BytesIO()
        Image.open(io.BytesIO(png)).convert("RGBA").save(webp, "WEBP", lossless=True, exact=True, quality=90, method=5)
        memos.mkdir(parents=True, exist_ok=True)
        memo.write_bytes(webp.getvalue())
    return memo.read_bytes()


def matching(patterns: tuple[str, ...]) -> list[Path]:
    return [file for pattern in patterns for file in sorted(ASSETS.glob(pattern)) if file.is_file()]


def asset_packs(memos: Path) -> list[Pack]:
    def contents(file: Path) -> bytes:
        whole = file.read_bytes()
        if file.suffix == ".png":
            return as_webp(whole, memos)
        return as_differences(whole) if file.suffix == ".glb" and whole else whole

    planned = [(name, stage, matching(patterns)) for name, stage, patterns in plan()]
    strays = set(matching(("**/[!.]*",))).difference(matching(EMBEDDED), *(files for *_, files in planned))
    if strays:
        raise SystemExit(f"No pack in {__file__} has {', '.join(map(str, sorted(strays)))}.")
    return [
        Pack(name, stage, {file.relative_to(ASSETS).as_posix(): contents(file) for file in files})
        for name, stage, files in planned
    ]
