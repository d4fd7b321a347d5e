"""Writes the Barn's model, atlas and map."""

from art import ASSETS
from art.barn import atlas, layout
from art.modelling import glb
from art.scenery import export


def main() -> None:
    farm, pixels = layout.build(), atlas.paint()
    glb.save_atlas(ASSETS / "textures/barn.png", pixels)
    export.save_model(ASSETS / "models/barn.glb", farm, pixels, "../textures/barn.png")
    export.save_map(ASSETS / "maps/barn.ron", farm)


if __name__ == "__main__":
    main()
