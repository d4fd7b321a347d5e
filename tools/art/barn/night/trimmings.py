"""The holes, the lamps where each way comes into view, and what stands about."""

from art.barn.kit import graves, plants, props
from art.barn.night import bounds, parts
from art.barn.palette import OLD_WOOD
from art.scenery.kit import light, litter
from art.scenery.plan import Plan, Site


def _lamp_post(site: Site) -> None:
    parts.beam(site, (0, 0, 0), (0, 3.8, 0), 0.18, OLD_WOOD)
    parts.beam(site, (0, 3.6, -0.2), (0, 3.6, 0.7), 0.14, OLD_WOOD)
    parts.lantern(site.at(0, 0.55, y=3.45))
    site.at(y=3.8).perch()


def _holes(world: Site) -> None:
    """The kit turns a hole to face the eye that it is given, so each has one straight in front of it."""
    for name, (x, z) in bounds.HOLES.items():
        graves.hole(Site(Plan(drawn=world.plan.drawn), x), name, 0, z)


def build(world: Site) -> None:
    _holes(world)
    _lamp_post(world.at(11, -20, -90))
    world.at(10, -22.6).pool(3)
    _lamp_post(world.at(-2, -33.9, 90))
    world.at(-0.2, -34.4).pool(3)
    parts.lantern(world.at(4.75, -33.6, y=3))
    world.at(3.4, -34.4).pool(2.8)
    parts.lantern(world.at(-8.2, -20, y=3.2))
    world.at(-7.6, -22).pool(3)
    for x, z, yaw, size in ((-5.8, -10.4, 25, 1), (8.3, -13.7, -30, 1.1), (-2.5, -28.7, 0, 1.3)):
        plants.jack(world.at(x, z, yaw, scale=size))
    props.churn(world.at(9.2, -13.75))
    light.drum(world.at(11.3, -28.7), "#2e2a48")
    light.fire(world.at(11.3, -28.7, y=0.82), 1.2)
    plants.sunflowers(world.at(10.7, -11, -90), 6)
    for x, z, size in ((3.2, -11.5, 1.2), (-4.2, -24.6, 1.3)):
        litter.blood(world.at(x, z), size)
