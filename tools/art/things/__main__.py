"""Writes models/things.glb and its atlas, textures/things.png."""

from art import ASSETS
from art.modelling.glb import Document, save_atlas
from art.things import (
    cheval,
    fuel,
    kindling,
    loads,
    lookout,
    lorries,
    openings,
    palisade,
    pickups,
    railing,
    truck,
    workshop,
)
from art.things.atlas import Atlas
from art.things.stock import Stock
from art.things.thing import store

# Those with the largest pictures come first, while the atlas has room.
MAKERS = {
    "truck": truck.bed,
    "silo": fuel.silo,
    "tanker": lorries.tanker,
    "munitions": lorries.munitions,
    "propane": fuel.propane,
    "barrel": fuel.barrel,
    "road-sign": loads.road_sign,
    "girders": loads.girders,
    "harrow": loads.harrow,
    "hay": kindling.hay,
    "crates": kindling.crates,
    "lantern": kindling.lantern,
    "newspaper": pickups.newspaper,
    "flier": pickups.flier,
    "medkit": pickups.medkit,
    "ammo": pickups.ammo,
    "wood": palisade.wood,
    "steel": railing.steel,
    "workshop": workshop.workshop,
    "door": openings.door,
    "steel-door": openings.steel_door,
    "shutters": openings.shutters,
    "lookout": lookout.lookout,
    "double-door": openings.double_door,
    "stakes": cheval.stakes,
}


def main() -> None:
    atlas, document = Atlas(), Document("../textures/things.png")
    stock = Stock(atlas)
    for name, make in MAKERS.items():
        store(document, name, make(atlas, stock))
    document.save(ASSETS / "models" / "things.glb")
    save_atlas(ASSETS / "textures" / "things.png", atlas.pixels())


if __name__ == "__main__":
    main()
