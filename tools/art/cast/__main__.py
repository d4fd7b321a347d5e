"""Writes the cast's atlas and one model for each body."""

from art import ASSETS
from art.cast.atlas import paint_atlas
from art.cast.export import write_body
from art.cast.roster import CAST
from art.modelling.glb import save_atlas


def main() -> None:
    atlas = paint_atlas()
    save_atlas(ASSETS / "textures" / "cast.png", atlas)
    for z in CAST.values():
        write_body(ASSETS / "models" / "cast" / f"{z.name}.glb", z, atlas)


if __name__ == "__main__":
    main()
