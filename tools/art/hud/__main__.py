"""Write textures/sprites.png, its index sprites.ron, and fonts/display.ttf."""

from art import ASSETS
from art.hud.atlas import pack
from art.hud.catalogue import sprites
from art.hud.index import index
from art.hud.indexed import indexed
from art.hud.truetype import truetype


def main() -> None:
    textures, fonts = ASSETS / "textures", ASSETS / "fonts"
    for folder in (textures, fonts):
        folder.mkdir(parents=True, exist_ok=True)
    tiles = sprites()
    texture, places = pack(tiles)
    indexed(texture).save(textures / "sprites.png", optimize=True)
    (textures / "sprites.ron").write_text(index(tiles, places), encoding="utf-8")
    (fonts / "display.ttf").write_bytes(truetype())


if __name__ == "__main__":
    main()
