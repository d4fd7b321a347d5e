"""Writes the Barn's model, atlas and map."""

from art import ASSETS
from art.barn import atlas, layout
from art.barn.cells import CELLS
from art.modelling import glb
from art.scenery import export
from art.scenery.cells import CELLS as BASE_CELLS
from art.scenery.trim import trim

# The pictures that lie many deep.
TRIMMED = (*(CELLS[name] for name in ("stalk gold", "stalk green", "stalk red", "row")), BASE_CELLS["flame"])


def main() -> None:
    farm, pixels = layout.build(), atlas.paint()
    trim(farm, pixels, TRIMMED)
    glb.save_atlas(ASSETS / "textures/barn.png", pixels)
    export.save_model(ASSETS / "models/barn.glb", farm, pixels, "../textures/barn.png")
    export.save_map(ASSETS / "maps/barn.ron", farm)


if __name__ == "__main__":
    main()
