"""Write the icon in every shape that a platform asks for."""

from PIL import Image

from art import ASSETS
from art.hud.drawing import Art
from art.hud.shapes import rect, rounded
from art.icon.picture import LAYER, SAFE, SHOWN, background, foreground, monochrome

ANDROID = "android/app/src/main/res/mipmap-xxxhdpi"
IOS = "ios/RedInk/Assets.xcassets/AppIcon.appiconset"
WEB = "web/page/icons"
WINDOWS = "game/windows/icon.ico"

# A browser's mask spares a circle of four fifths.
MASKABLE = SAFE / 0.8


def write(path: str, art: Art, width: float, pixels: int, opaque: bool = False) -> None:
    """The middle `width` dp, in a palette: the art is flat, so that costs nothing that shows."""
    image = art.image((-width / 2, -width / 2, width / 2, width / 2), pixels / width)
    # The App Store refuses an icon with an alpha channel.
    image = image.convert("RGB") if opaque else image
    file = ASSETS.parent / path
    file.parent.mkdir(parents=True, exist_ok=True)
    image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, optimize=True)


def main() -> None:
    whole = background() + foreground()
    tile = whole.clipped(rounded(rect(-SHOWN / 2, -SHOWN / 2, SHOWN, SHOWN), SHOWN / 5))
    for name, layer in (("background", background()), ("foreground", foreground()), ("monochrome", monochrome())):
        write(f"{ANDROID}/icon_{name}.png", layer, LAYER, LAYER * 4)
    write(f"{IOS}/icon.png", whole, SHOWN, 1024, opaque=True)
    write(f"{WEB}/icon-192.png", tile, SHOWN, 192)
    write(f"{WEB}/icon-512.png", tile, SHOWN, 512)
    write(f"{WEB}/maskable-512.png", whole, MASKABLE, 512, opaque=True)
    write(f"{WEB}/apple-touch-icon.png", whole, SHOWN, 180, opaque=True)
    sizes = [(side, side) for side in (16, 24, 32, 48, 256)]
    Image.open(ASSETS.parent / WEB / "icon-512.png").convert("RGBA").save(ASSETS.parent / WINDOWS, sizes=sizes)


if __name__ == "__main__":
    main()
