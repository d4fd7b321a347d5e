"""The safehouse's close-ups: its scenes, people, animals, crops and icons."""

from art.hud.atlas import Tile, render
from art.hud.catalogue import centred_view, fitted
from art.hud.drawing import Art
from art.hud.inking import sticker
from art.safehouse.closeups import animals, bench, crops, fish, folk, garden, heroes, items, made, pond
from art.safehouse.closeups.outfits import OUTFITS

FINE, BOLD, BROAD = 2.5, 2, 1.5
KEYLINE = 1.4


def keylined(art: Art, width: float, height: float) -> Art:
    """Centred, and as large as fits the size with its keyline."""
    left, top, right, bottom = art.bounds()
    spare = 2 * KEYLINE + 1.6
    return sticker(fitted(art, min(width - spare, (height - spare) * (right - left) / (bottom - top))), KEYLINE)


def living() -> dict[str, Art]:
    both = (heroes.vera, heroes.cole)
    return {
        **{f"folk_{draw.__name__}_{frame}": draw(frame) for draw in folk.CHORES for frame in range(2)},
        **{f"folk_{draw.__name__}": draw() for draw in both},
        **{f"folk_{draw.__name__}_{name}": draw(outfit) for draw in both for name, outfit in OUTFITS.items()},
        **{f"hen_{frame}": animals.hen(frame == 1) for frame in range(2)},
        **{f"deer_{pose}": animals.deer(pose) for pose in range(3)},
        "deer_tracks": animals.tracks().centred(),
        "fish_shadow": fish.shadow(),
        "fish_leap": fish.carp().centred().at(0, 0, 0.72),
    }


def bold() -> dict[str, Art]:
    """Large or brief, so they can spare some texels."""
    splashes = {f"splash_{frame}": fish.splash(frame) for frame in range(3)} | {"splash_ring": fish.ring()}
    return splashes | {f"crop_{draw.__name__}": draw() for draw in crops.CROPS}


def tokens() -> dict[str, Art]:
    return {
        **{f"item_{name}": keylined(art, 48, 48) for name, art in items.stores().items()},
        **{f"season_{name}": keylined(art, 48, 48) for name, art in items.seasons().items()},
        **{f"made_{name}": keylined(art, 110, 70) for name, art in made.things().items()},
    }


def sprites() -> dict[str, Tile]:
    scenes = {
        "scene_garden": render(garden.scene(), BROAD, centred_view(*garden.SIZE)),
        "scene_pond": render(pond.scene(), BROAD, centred_view(*pond.SIZE)),
        "scene_bench": render(bench.scene(), BROAD, centred_view(*bench.SIZE)),
    }
    fine = {name: render(art, FINE) for name, art in (living() | tokens()).items()}
    return scenes | fine | {name: render(art, BOLD) for name, art in bold().items()}


def places() -> dict[str, tuple[float, float, float, float]]:
    """Centre and size in dp, measured from the centre of the place's own scene."""
    return garden.places() | {"water": pond.WATER_PLACE, "bench_top": bench.TOP_PLACE}
