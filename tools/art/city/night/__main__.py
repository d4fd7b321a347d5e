"""Writes Inkwell Square's model and map. It shares the City's atlas."""

from art import ASSETS
from art.city.night import layout
from art.scenery import atlas, export


def main() -> None:
    square = layout.build()
    export.save_model(ASSETS / "models/city-night.glb", square, atlas.paint(), "../textures/city.png")
    export.save_map(ASSETS / "maps/city-night.ron", square)


if __name__ == "__main__":
    main()
