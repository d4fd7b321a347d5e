"""The yard before the great barn, where two rows of hay wait under two lanterns."""

from art.barn.kit import graves, lights, machines, outbuildings, plants, props
from art.barn.land import Land, plot
from art.barn.palette import AMBER, STRAW
from art.city.kit import litter
from art.city.kit.entrances import facing
from art.scenery.plan import Site

BARN = -21


def yard(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -12, 12, 2, BARN))
    land.cover("dirt", plot(eye, -9, 9, 0, BARN))
    machines.tractor(eye.at(-6, -7.8, -38))
    outbuildings.lean_to(eye.at(-9, -12.6, 20))
    outbuildings.hen_house(eye.at(6.9, -9.8, -28))
    outbuildings.water_tower(eye.at(13.8, -22, -30))
    plants.haystack(eye.at(9.6, -17.6))
    eye.at(8.2, -13.6, -90).door("yard-hens", 3.2)
    eye.at(-9.4, -19.4, 90).door("yard-shed", 3.4)
    for side, name in ((-1, "left"), (1, "right")):
        land.cover("chaff", plot(eye, side * 1.2, side * 3.2, -7, -14))
        lights.gallows(eye.at(side * 3.1, -7.6, -side * 90), 2.75, 1)
        lights.festoon(eye, (side * 3.1, 2.95, -7.6), (side * 6.4, 5, BARN + 0.2), 0.5)
        lights.pendant(eye.at(side * 2.6, BARN + 0.6, y=4.3), 0.1, 4.4)
        eye.at(side * 4.6, BARN - 1.5, -side * 90).door(f"yard-barn-{name}", 3)
    for x, z in ((4.3, -5.9), (4.75, -6.1), (4.6, -5.5)):
        props.churn(eye.at(x, z))
    props.cartwheel(facing(eye, 5.6, -7.4))
    props.notice(facing(eye, -3.7, -5), "NO NAKED|FLAMES", 1.25, 0.6, 0.95, STRAW)
    props.stump(eye.at(2.5, -4.3))
    props.puddle(eye.at(-0.6, -5.2), 1.6, AMBER)
    litter.blood(eye.at(0.4, -11), 2)
    plants.dead_tree(eye.at(-15, -24, scale=1.3), 1)
    graves.hole(eye, "yard-hole", 0.3, -9.6)
