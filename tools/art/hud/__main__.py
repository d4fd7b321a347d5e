"""Write textures/sprites.png and its index, sprites.ron."""

from art import ASSETS
from art.hud.atlas import pack
from art.hud.catalogue import sprites
from art.hud.distance_field import glyph_tile
from art.hud.font import font
from art.hud.index import index


def main() -> None:
    pictures = sprites()
    letters = {char: glyph_tile(glyph.shape) for char, glyph in font().items() if not glyph.shape.is_empty}
    texture, places = pack(pictures | letters)
    folder = ASSETS / "textures"
    folder.mkdir(parents=True, exist_ok=True)
    texture.save(folder / "sprites.png", optimize=True)
    (folder / "sprites.ron").write_text(index(pictures, letters, places), encoding="utf-8")


if __name__ == "__main__":
    main()
