"""Writes Last Chance's model and map. It shares the Highway's atlas."""

import numpy as np
from PIL import Image

from art import ASSETS
from art.highway.night import layout
from art.scenery import export


def main() -> None:
    stop, pixels = layout.build(), np.asarray(Image.open(ASSETS / "textures/highway.png"))
    export.save_model(ASSETS / "models/highway-night.glb", stop, pixels, "../textures/highway.png")
    export.save_map(ASSETS / "maps/highway-night.ron", stop)


if __name__ == "__main__":
    main()
