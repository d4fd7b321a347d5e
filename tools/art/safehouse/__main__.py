"""Write textures/safehouse.png and its index, safehouse.ron."""

from typing import TypeVar

from art import ASSETS
from art.hud.atlas import MARGIN, pack
from art.hud.index import index
from art.hud.indexed import indexed
from art.safehouse import closeups, page

WIDTH, TALLEST = 3072, 2048
BLOCK = 16  # the sides are multiples of this

T = TypeVar("T")


def merged(first: dict[str, T], second: dict[str, T]) -> dict[str, T]:
    assert not first.keys() & second.keys(), f"named twice: {first.keys() & second.keys()}"
    return first | second


def main() -> None:
    textures = ASSETS / "textures"
    textures.mkdir(parents=True, exist_ok=True)
    tiles, places = merged(page.sprites(), closeups.sprites()), merged(page.places(), closeups.places())
    texture, corners = pack(tiles, (WIDTH, TALLEST))
    used = max(corners[name][1] + tile.image.height + MARGIN for name, tile in tiles.items())
    indexed(texture.crop((0, 0, WIDTH, used + -used % BLOCK))).save(textures / "safehouse.png", optimize=True)
    entries = (f'        "{name}": ({", ".join(f"{n:.1f}" for n in place)}),' for name, place in sorted(places.items()))
    text = index(tiles, corners, ["    places: {", *entries, "    },"])
    (textures / "safehouse.ron").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
