"""Inside the glasshouse. Spitters keep to the far end, while the rest step out from between the beds."""

from art.barn.kit import graves, props
from art.barn.kit.glasshouse import BAY, GROW_LIGHT, HALF, bed, glasshouse, vat
from art.barn.land import Land, plot
from art.barn.palette import VERMILION
from art.scenery.kit import litter, signs
from art.scenery.kit.entrances import facing
from art.scenery.plan import Site

BAYS, NEAR = 7, -0.4
FAR = NEAR - BAYS * BAY


def nursery(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -HALF - 1.2, HALF + 1.2, 3, FAR - 0.4))
    land.cover("flags", plot(eye, -HALF, HALF, NEAR, FAR))
    land.blighted.append(plot(eye, -9, 9, -2, FAR - 4))
    glasshouse(eye.at(0, NEAR), BAYS)
    for side, name, label in ((-1, "left", "BATCH 12"), (1, "right", "BATCH 13")):
        for z, door in ((-6.4, "near"), (-10.8, "middle")):
            bed(eye.at(side * 3.8, z), 2.4, 2)
            eye.at(side * 4.3, z - 2, -side * 90).door(f"glass-{door}-{name}", 1.8)
            eye.at(side * 1.8, z - 2.6).entrance(f"glass-roof-{door}-{name}", "above")
        vat(eye.at(side * 3.5, -15.2, -side * 8), label)
        eye.at(side * 4, -17.6, -side * 90).door(f"glass-far-{name}", 2.2)
    land.hedges(eye, "glass-hedge", 2.2, FAR - 1.6)
    signs.hang(eye.at(0, NEAR - 5 * BAY + 0.1, y=3.55), signs.neon_board("VERMILION", 4.2, 0.9, "#ff6a8c", "ION"))
    props.notice(facing(eye, 3.2, -5.2), "DO NOT|TASTE", 1, 0.6, 1)
    props.stump(eye.at(-2.4, -4.5))
    props.puddle(eye.at(1.1, -5.6), 1.8, GROW_LIGHT)
    props.puddle(eye.at(-1.2, -12.5), 2.2, VERMILION)
    for x, z, size in ((-1.5, -5, 1.3), (2, -14, 2.4)):
        litter.blood(eye.at(x, z), size)
    graves.hole(eye, "glass-hole", -0.9, -7.4)
