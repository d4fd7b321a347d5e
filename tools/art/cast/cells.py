"""Where everything lies in the cast's atlas, which is two of the usual square atlases side by side."""

from art.modelling.brush import ATLAS_SIZE, Cell

WIDTH = 2 * ATLAS_SIZE  # so `cell_uv` gives a u from 0 to 2, which is halved on export
# Cells inside one character's 1024 x 512 block.
CELLS: dict[str, Cell] = {
    "head": (0, 0, 512, 304),
    "jaw": (0, 304, 320, 112),
    "upper_teeth": (320, 304, 192, 56),
    "lower_teeth": (320, 360, 192, 56),
    "hand": (0, 416, 96, 96),
    "finger": (96, 416, 32, 96),
    "foot": (128, 416, 96, 96),
    "hair": (224, 416, 64, 96),
    "neck": (288, 416, 96, 96),
    "cheek": (384, 416, 64, 96),
    "hem": (448, 416, 64, 96),
    "torso": (512, 0, 512, 288),
    "arm.L": (512, 288, 112, 224),
    "arm.R": (624, 288, 112, 224),
    "leg.L": (736, 288, 144, 224),
    "leg.R": (880, 288, 144, 224),
}
# Cells inside one character's 256 x 256 annex, in the bottom right corner.
ANNEX: dict[str, Cell] = {"hat": (0, 0, 256, 128), "rag": (0, 128, 128, 128), "prop": (128, 128, 128, 128)}
SHARED: dict[str, Cell] = {
    "stump": (1024, 1536, 160, 160),
    "maw": (1184, 1536, 128, 160),
    "grin": (1312, 1536, 192, 56),
    "tongue": (1280, 1696, 64, 128),
    "guts": (1344, 1696, 64, 128),
    "spur": (1472, 1696, 64, 128),
    "glow": (1536, 1696, 64, 64),
    "undyed": (1600, 1696, 64, 64),
    "drool": (1536, 1760, 64, 128),
}
SHARED_BLOCK = 7


def own_cell(block: int, name: str) -> Cell:
    if name in ANNEX:
        x, y, w, h = ANNEX[name]
        return x + ATLAS_SIZE + block % 8 * 256, y + 1536 + block // 8 * 256, w, h
    x, y, w, h = CELLS[name]
    half, place = divmod(block + (block >= SHARED_BLOCK), 8)
    return x + half * ATLAS_SIZE + place % 2 * 1024, y + place // 2 * 512, w, h
