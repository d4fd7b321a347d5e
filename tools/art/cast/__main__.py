"""Writes the cast's atlas and a model for each body, or only for the bodies named."""

import sys

from art import ASSETS
from art.cast.atlas import paint_atlas
from art.cast.defenders import gunner, rifleman, sniper
from art.cast.export import write_body, write_figure
from art.cast.lodgers import LODGERS
from art.cast.packing import save_indexed
from art.cast.roster import CAST

# They paint nothing: each wears a survivor's cells.
DEFENDERS = {"rifleman": rifleman.figure, "sniper": sniper.figure, "gunner": gunner.figure}


def main() -> None:
    atlas = paint_atlas()
    save_indexed(ASSETS / "textures" / "cast.png", atlas)
    for name in sys.argv[1:] or [*CAST, *LODGERS, *DEFENDERS]:
        path = ASSETS / "models" / "cast" / f"{name}.glb"
        if name in CAST:
            write_body(path, CAST[name], atlas)
        elif name in DEFENDERS:
            write_figure(path, DEFENDERS[name](), atlas)
        else:
            write_figure(path, LODGERS[name].figure(), atlas)


if __name__ == "__main__":
    main()
