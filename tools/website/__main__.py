"""`python -m website WASM DIST MEMOS` finishes a site whose page and scripts are in DIST, and checks its size."""

import hashlib
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from PIL import Image

from website.packs import ASSETS, Pack, asset_packs

# In bytes: what a link to the City needs before its first frame, and the whole site.
FIRST_BUDGET = 9_000_000
WHOLE_BUDGET = 15_000_000


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:12]


def files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def fill_in(file: Path, **values: str) -> None:
    file.write_text(re.sub(r"{{(\w+)}}", lambda blank: values[blank[1]], file.read_text()))


def cut_out_the_logo(dist: Path) -> None:
    (rect,) = re.findall(r'"logo": \(rect: \((.*?)\)', (ASSETS / "textures/sprites.ron").read_text())
    left, top, width, height = map(int, rect.split(","))
    logo = Image.open(ASSETS / "textures/sprites.png").crop((left, top, left + width, top + height)).convert("RGBA")
    logo.save(dist / "game/logo.webp", quality=70, alpha_quality=50, method=6)


def write_into_the_page(dist: Path) -> None:
    """What shows a failure needs no other file. The modules are asked for at once, and not import by import.

    They are not preloaded, since Safari remembers a preload that failed, and no retry could work (WebKit bug 270357).
    """
    style, watchdog = dist / "game/style.css", dist / "game/watchdog.js"
    scripts = [file for file in files_in(dist / "game") if file.suffix == ".js" and ".min" not in file.suffixes]
    imports = [file.name for file in scripts if file.name not in (watchdog.name, "main.js")]
    modules = (f'<script type="module" src="{{{{build}}}}/{name}"></script>' for name in imports)
    page = (dist / "index.html").read_text()
    for mark, text in [
        ('<link rel="stylesheet" href="style.css" />', f"<style>\n{style.read_text()}</style>"),
        ('<script src="watchdog.js"></script>', f"<script>\n{watchdog.read_text()}</script>"),
        ("<!-- its imports -->", "\n".join(modules)),
    ]:
        assert mark in page, f"index.html lacks {mark}"
        page = page.replace(mark, text)
    (dist / "index.html").write_text(page)
    style.unlink()
    watchdog.unlink()


def write_pack(pack: Pack, dist: Path) -> dict[str, Any]:
    packed = pack.packed()
    url = f"packs/{pack.name}-{digest(packed)}.bin"
    (dist / url).write_bytes(packed)
    lengths = {path: len(contents) for path, contents in pack.files.items()}
    return {"name": pack.name, "stage": pack.stage, "url": url, "bytes": len(packed), "lengths": lengths}


def main() -> None:
    wasm, dist, memos = map(Path, sys.argv[1:])
    cut_out_the_logo(dist)
    write_into_the_page(dist)
    packs = [Pack("game", "code", {"game.wasm": wasm.read_bytes()}), *asset_packs(memos)]
    (dist / "packs").mkdir()
    with ThreadPoolExecutor() as pool:
        entries = list(pool.map(lambda pack: write_pack(pack, dist), packs))
    fill_in(dist / "game/pack-list.js", packs=json.dumps(entries, separators=(",", ":")))

    # The scripts' folder is named after its contents, so that no cache can mix two builds.
    build = digest(b"".join(file.read_bytes() for file in files_in(dist) if file.parent.name != "packs"))
    (dist / "game").rename(dist / build)
    page, worker = dist / "index.html", dist / "service-worker.js"
    shell = [file for file in files_in(dist) if file.parent.name != "packs" and file not in (page, worker)]
    files = " ".join(file.relative_to(dist).as_posix() for file in shell)
    fill_in(page, build=build)
    fill_in(worker, build=build, files=files, pack_urls=" ".join(entry["url"] for entry in entries))

    whole = sum(file.stat().st_size for file in files_in(dist))
    later = [it for it in entries if it["stage"] in ("sound", "later") and it["name"] not in ("city", "city-atlas")]
    first = whole - sum(entry["bytes"] for entry in later)
    print(f"{dist} is {whole} bytes of the {WHOLE_BUDGET} allowed, and its first download {first} of {FIRST_BUDGET}.")
    sys.exit(whole > WHOLE_BUDGET or first > FIRST_BUDGET)


if __name__ == "__main__":
    main()
