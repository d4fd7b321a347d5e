"""The farm gate, under the moon. The gateway is a funnel, and the lane runs on to a crashed crop duster."""

from art.barn.kit import fences, graves, lights, machines, outbuildings, plants, props
from art.barn.kit.shapes import mirrored, timber, turned
from art.barn.land import Land, plot
from art.barn.palette import AMBER, MOONLIGHT, NIGHT, OLD_WOOD, STRAW, WHITEWASH, WOOD
from art.modelling.mesh import euler, join, tube, wire
from art.modelling.palette import INK, RED
from art.scenery.kit import light, litter, signs
from art.scenery.kit.entrances import ROOF, WALL_FACE
from art.scenery.plan import Site

ARCH, POST = -12.5, 3.1


def _arch(site: Site) -> None:
    post = join(
        [timber((POST, 0, 0), (POST, 5.3, 0), 0.4, OLD_WOOD), timber((POST, 3.9, 0), (POST - 1, 5, 0), 0.2, OLD_WOOD)]
    )
    horn = tube([(0.1, 5.35, 0.3), (0.5, 5.4, 0.3), (0.8, 5.6, 0.3), (0.78, 5.9, 0.3)], (0.08, 0.07, 0.05, 0.01), 4)
    skull = turned("0,0 .04,.1 .4,.15 .62,.23 .75,0", WHITEWASH, sides=6).placed((0, 4.75, 0.3))
    socket = turned("0,0 .06,.06 .12,0", INK, sides=4, ink=0).placed((0.1, 5.2, 0.47))
    chain = wire([(1.9, 5, 0.1), (1.9, 4.4, 0.1)], 0.018)
    half = join([post, horn.having(colour=WHITEWASH).inked(0.012), socket, chain])
    name = props.plaque("HARROW FARM", 4.7, 0.85, NIGHT, STRAW).placed((0, 3.72, 0.12), euler(roll=-2))
    site.draw("arch", join([mirrored(half), timber((-4, 5.05, 0), (4, 5.1, 0), 0.36, WOOD, 0.44), skull, name]))
    for side in (-1, 1):
        site.at(side * POST).wall(0.45, 0.45, 4.9)
        fences.fence(site, [(side * (POST + 0.2), 0), (side * 9, 0)])
        fences.field_gate(site.at(side * (POST - 0.2), 0.1, 270 + side * 14), 2.2)
        lights.pendant(site.at(side * 3.75, y=4.3, scale=0.8), 0.6, 4.6)
        site.at(side * 2.2, y=5.27).perch()


def _roadside(eye: Site) -> None:
    stall = eye.at(-5.9, -9, 28)
    outbuildings.stall(stall)
    stall.at(0.35, WALL_FACE - 0.05).entrance("gate-stall", "window")
    plants.pumpkins(eye.at(-4.6, -6.2), 5, 0.8)
    truck = eye.at(6.1, -8.7, 196)
    machines.pickup(truck)
    truck.at(1.5, -ROOF, 180).entrance("gate-truck", "car")
    plants.pumpkins(truck.at(-1.4, y=1.15), 5, 0.7)
    props.mailbox(eye.at(-4, -11.8, 40))
    props.notice(eye.at(4.9, -12.1, -8), "TRESPASSERS|WILL BE PLANTED", 2.4, 0.8, 2.2)
    props.stump(eye.at(-2.6, -5.4))
    props.puddle(eye.at(-0.9, -5.2), 1.7, MOONLIGHT)
    props.puddle(eye.at(1, -15), 1.8, AMBER)
    eye.at(0.2, -6.6, y=0.02).draw(
        "warning", signs.sprayed("TURN BACK", 2.6, 0.75, RED).placed(scale=(1, 1, 0.3)), pitch=-90
    )
    for x, z, size in ((1.6, -9.5, 1.8), (-0.6, -12.6, 2.2)):
        litter.blood(eye.at(x, z), size)
    for x, z in ((-2.4, -17), (2.4, -20), (-2.4, -21)):
        plants.jack(eye.at(x, z), 2.2)


def _skyline(eye: Site) -> None:
    props.hoarding(eye.at(10.4, -18.5, -24, 1.3))
    props.scarecrow(eye.at(-7.2, -16.2, 20, scale=1.4), 2.4, 8)
    plants.dead_tree(eye.at(-13, -15, 20, scale=1.25), 1)
    props.telegraph_line(eye, ((10.2, 3), (10.2, -12), (5, -27), (5, -45)))
    machines.crop_duster(eye.at(0, -29.4, -78, scale=1.1))
    light.smoke(eye.at(1.5, -32, y=2, scale=1.2), -3)


def gate(eye: Site, land: Land) -> None:
    land.clear(plot(eye, -9, 9, 4, ARCH - 0.5))
    land.clear(plot(eye, -3, 3, 0, -27))
    land.cover("dirt", plot(eye, -2, 2, 5, -27))
    land.cover("dirt", plot(eye, -10, 10, 1, -4.4))
    _arch(eye.at(0, ARCH))
    _roadside(eye)
    _skyline(eye)
    for name, x, z in (
        ("left", -9, -11.4),
        ("right", 9, -11.6),
        ("lane-left", -3, -15.2),
        ("lane-right", 3, -16.4),
        ("far", 3, -23),
    ):
        land.burrow(eye, f"gate-{name}", x, z)
    graves.hole(eye, "gate-hole", 2.2, -6.3)
    graves.hole(eye, "gate-ditch", -2.3, -8)
    for name, z in (("lane", -17.9), ("bend", -20.6)):
        land.hedges(eye, f"gate-hedge-{name}", 3, z)
    land.hedge(eye.at(-3, -15.2, 90), "gate-hedge-post")
    for side, name in ((-1, "left"), (1, "right")):
        land.hedge(eye.at(side * 1.9, -27), f"gate-duster-{name}")
