"""Write models/guns.glb and its atlas, textures/guns.png."""

from art import ASSETS
from art.guns import attachments, outfits
from art.guns.acid import acid
from art.guns.atlas import Atlas
from art.guns.export import Rack
from art.guns.hands import Hands
from art.guns.heroes.cole import cole
from art.guns.heroes.vera import vera
from art.guns.molotov import molotov
from art.guns.pistol import pistol
from art.guns.railgun import railgun
from art.guns.shotgun import shotgun
from art.guns.smg import smg
from art.modelling.glb import Document, save_atlas


def main() -> None:
    atlas, document = Atlas(), Document("../textures/guns.png")
    hands, rack = Hands([vera(atlas), cole(atlas)]), Rack(document)
    guns = {build.__name__: build(atlas, hands) for build in (pistol, shotgun, smg, railgun, acid, molotov)}
    # What is crafted has small pictures, which go in the room that the guns leave.
    for sew in (outfits.oilskin, outfits.tartan, outfits.bones):
        hands.offer(sew(atlas))
    for name, gun in guns.items():
        rack.add(name, gun, attachments.BY_GUN[name](atlas))
    document.save(ASSETS / "models" / "guns.glb")
    save_atlas(ASSETS / "textures" / "guns.png", atlas.pixels())


if __name__ == "__main__":
    main()
