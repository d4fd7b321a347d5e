"""Write models/guns.glb and its atlas, textures/guns.png."""

import numpy as np

from art import ASSETS
from art.guns.atlas import Atlas
from art.guns.hands import Hands
from art.guns.pistol import pistol
from art.guns.railgun import railgun
from art.guns.shotgun import shotgun
from art.guns.smg import smg
from art.modelling.glb import Document, save_atlas

TO_GAME = np.array([(0, 0, 1), (0, 1, 0), (-1, 0, 0)], float)  # the barrel lies along -Z
METRES = 0.01


def main() -> None:
    atlas, document = Atlas(), Document("../textures/guns.png")
    hands = Hands(atlas)
    for build in (pistol, shotgun, smg, railgun):
        name, (mesh, muzzle) = build.__name__, build(atlas, hands)
        node = document.node(name=name, mesh=document.mesh(name, mesh.placed(turn=TO_GAME, scale=METRES)))
        document.node(node, name="muzzle", translation=(TO_GAME @ muzzle * METRES).round(4).tolist())
    document.save(ASSETS / "models" / "guns.glb")
    save_atlas(ASSETS / "textures" / "guns.png", atlas.pixels())


if __name__ == "__main__":
    main()
