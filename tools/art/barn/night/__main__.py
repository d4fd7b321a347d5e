"""Writes the Home Yard's model and map. It shares the Barn's atlas."""

import numpy as np
from PIL import Image

from art import ASSETS
from art.barn.night import layout
from art.scenery import export


def main() -> None:
    yard, pixels = layout.build(), np.asarray(Image.open(ASSETS / "textures/barn.png"))
    export.save_model(ASSETS / "models/barn-night.glb", yard, pixels, "../textures/barn.png")
    export.save_map(ASSETS / "maps/barn-night.ron", yard)


if __name__ == "__main__":
    main()
