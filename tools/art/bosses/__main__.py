"""Writes the bosses' atlas and a model for each boss, or only for the bosses named."""

import sys

from art import ASSETS
from art.bosses.export import write_boss
from art.bosses.pages import paint_atlas
from art.bosses.roster import BOSSES, PAGES
from art.cast.packing import save_indexed


def main() -> None:
    atlas = paint_atlas(PAGES)
    save_indexed(ASSETS / "textures" / "bosses.png", atlas)
    for name in sys.argv[1:] or BOSSES:
        write_boss(ASSETS / "models" / "bosses" / f"{name}.glb", BOSSES[name](), atlas)


if __name__ == "__main__":
    main()
