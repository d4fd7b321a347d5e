"""Writes the Highway's model, atlas and map."""

from art import ASSETS
from art.highway import atlas, layout
from art.modelling import glb
from art.scenery import export


def main() -> None:
    highway, pixels = layout.build(), atlas.paint()
    atlas.bind(highway)
    glb.save_atlas(ASSETS / "textures/highway.png", pixels)
    export.save_model(ASSETS / "models/highway.glb", highway, pixels, "../textures/highway.png")
    export.save_map(ASSETS / "maps/highway.ron", highway)


if __name__ == "__main__":
    main()
