"""Writes the City's model, atlas and map."""

from art import ASSETS
from art.city import layout
from art.modelling import glb
from art.scenery import atlas, export


def main() -> None:
    city, pixels = layout.build(), atlas.paint()
    glb.save_atlas(ASSETS / "textures/city.png", pixels)
    export.save_model(ASSETS / "models/city.glb", city, pixels, "../textures/city.png")
    export.save_map(ASSETS / "maps/city.ron", city)


if __name__ == "__main__":
    main()
