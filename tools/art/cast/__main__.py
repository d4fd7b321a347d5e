"""Writes the cast's atlas and a model for each body, or only for the bodies named."""

import sys

from art import ASSETS
from art.cast.atlas import paint_atlas
from art.cast.export import write_body
from art.cast.packing import save_indexed
from art.cast.roster import CAST


def main() -> None:
    atlas = paint_atlas()
    save_indexed(ASSETS / "textures" / "cast.png", atlas)
    for name in sys.argv[1:] or CAST:
        write_body(ASSETS / "models" / "cast" / f"{name}.glb", CAST[name], atlas)


if __name__ == "__main__":
    main()
