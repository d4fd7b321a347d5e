"""The yard before the great barn, where two rows of hay wait under two lanterns."""

from art.barn.kit import fences, graves, lights, machines, outbuildings, plants, props
from art.barn.land import Land, plot
from art.barn.palette import AMBER, STRAW
from art.scenery.kit import litter
from art.scenery.kit.entrances import HOLE, ROOF, facing
from art.scenery.plan import Site

BARN = -21


def yard(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -12, 12, 2, BARN))
    land.cover("dirt", plot(eye, -9, 9, 0, BARN))
    machines.tractor(eye.at(-6.1, -9.4, -18))
    outbuildings.shed(eye.at(-9.3, -13.4, 20))
    eye.at(-5.6, -7.8).pool(3.2)
    outbuildings.hen_house(eye.at(7.1, -10.6, -28))
    outbuildings.water_tower(eye.at(13.8, -22, -30))
    plants.haystack(eye.at(9.8, -18.4))
    eye.at(8.8, -14.8, -90).door("yard-hens", 3.2)
    eye.at(-9.4, -20, 90).door("yard-shed", 3.4)
    for side, name in ((-1, "left"), (1, "right")):
        land.cover("chaff", plot(eye, side * 1.2, side * 3.2, -7, -14))
        # Hay is not in the flow field, so a fence behind each row leads the dead round it.
        fences.fence(eye, [(side * 2.8, -7.6), (side * 2.6, -14.2)])
        lights.gallows(eye.at(side * 2.8, -7.6, -side * 90), 2.75, 0.7)
        lights.festoon(eye, (side * 2.8, 2.95, -7.6), (side * 6.4, 5, BARN + 0.2), 0.5)
        lights.pendant(eye.at(side * 2.6, BARN + 0.6, y=4.3), 0.1, 4.4)
        eye.at(side * 4.6, BARN - 1.5, -side * 90).door(f"yard-barn-{name}", 3)
    for x, z in ((4.9, -6.2), (5.35, -6.4), (5.1, -5.8)):
        props.churn(eye.at(x, z))
    props.cartwheel(facing(eye, 6.3, -8))
    eye.at(2.95, -7.48, y=1.3).draw("warning", props.plaque("NO NAKED|FLAMES", 1.1, 0.55, STRAW), roll=-5)
    props.stump(eye.at(-2.7, -4.8))
    props.puddle(eye.at(-0.6, -5.2), 1.6, AMBER)
    litter.blood(eye.at(0.4, -11), 2)
    plants.dead_tree(eye.at(-15, -24, scale=1.3), 1)
    graves.hole(eye, "yard-hole", 0.3, -9.6)
    for name, x, z in (("middle", -0.6, -11.6), ("far", 0.6, -13.4)):
        graves.hole(eye, f"yard-hole-{name}", x, z)
    truck = eye.at(8.2, -4.6, 128)
    machines.pickup(truck)
    truck.at(1.5, -ROOF, 180).entrance("yard-truck", "car")
    outbuildings.well(graves.hole(eye, "yard-well", -5, -3.2).at(0, -HOLE))
    eye.at(6.2, -8.9, -28).entrance("yard-roost", "above")
    for side, name in ((-1, "left"), (1, "right")):
        eye.at(side * 1.8, BARN + 0.9).entrance(f"yard-hoist-{name}", "above")
