"""The garage, with the stairs to its roof and the annex beside them."""

import numpy as np

from art.highway.colours import CREAM, MUSTARD, ORANGE, TEAL
from art.highway.kit.shapes import bar, block, paving
from art.highway.night import parts
from art.highway.night.rules import RAIL, ROOF
from art.modelling.mesh import Mesh, Vector, join, lathe, wire
from art.scenery.kit import signs
from art.scenery.kit.shapes import NEON_LIME, fan, flat, ledge, plate
from art.scenery.kit.shapes import picture as base_picture
from art.scenery.plan import Site

STEPS, RUN, WIDTH = 12, 4.5, 2.4


def _railing(start: Vector, end: Vector, bays: int) -> Mesh:
    a, b, up = np.array(start), np.array(end), np.array([0, RAIL, 0])
    posts = [bar(foot, foot + up, 0.025, MUSTARD) for foot in np.linspace(a, b, bays + 1)]
    return join([*posts, bar(a + up, b + up, 0.035, MUSTARD), wire([a + up / 2, b + up / 2], 0.01)])


def _facing_the_light(mesh: Mesh) -> Mesh:
    """The wall that the eye sees most of would otherwise be in the deepest shadow."""
    return mesh.having(normal=np.where(mesh.vertices["normal"][:, :1] > 0.9, (0.3, 0, 0.95), mesh.vertices["normal"]))


def _stairs(foot: Site) -> None:
    tread, riser = RUN / STEPS, ROOF / STEPS
    step = join(
        [ledge(WIDTH, riser, tread, CREAM), flat(plate(WIDTH, 0.07, ORANGE)).placed((0, riser + 0.01, tread / 2))]
    )
    for i in range(STEPS):
        foot.at(0, -(i + 0.5) * tread, y=i * riser - 0.02).draw("step", step)
    side = WIDTH / 2 + 0.02
    cheek = fan([(side, 0, 0), (side, 0, -RUN), (side, ROOF, -RUN)]).having(colour=TEAL)
    string = bar((side, 0.05, 0), (side, ROOF, -RUN), 0.09, CREAM)
    foot.draw("cheek", join([_facing_the_light(cheek), string, _railing((side, 0, 0), (side, ROOF, -RUN), 3)]))
    foot.at(side + 0.03, -3.75, 90, 0.55).draw("missing", base_picture("missing", 0.7, 0.95), roll=4)
    foot.at(side + 0.03, -2.5, 90, 0.2).draw("tag", base_picture("tags", 1.3, 0.65).having(colour=CREAM))


def _workshop(middle: Site) -> None:
    middle.draw("garage", _facing_the_light(block("slab", 6.5, ROOF - 0.03, 4, "#ffb070", 2, 2)))
    middle.at(y=ROOF).draw("garage roof", paving("slab", 6.5, 4, 2.2).having(colour="#ffc080"))
    middle.at(y=ROOF + 0.02).draw("roof paint", flat(signs.text("TYRES", 4.2, 1.3, ORANGE)).placed((-0.2, 0, 0.9)))
    north, east = _railing((-3.25, 0, -2), (3.25, 0, -2), 4), _railing((3.25, 0, -2), (3.25, 0, 2), 3)
    middle.at(y=ROOF).draw("railing", join([north, east]))
    front = middle.at(3.25, 0, 90)
    front.at(y=ROOF - 0.16).draw("fascia", _facing_the_light(ledge(4.1, 0.16, 0.16, TEAL)))
    parts.doorway(front, "ribs", 1.3, "#14587c")
    for x, staff in ((-1.42, "collector"), (1.42, "customer")):
        parts.window(front.at(x, y=1.05), staff, 0.95, 1.1)
    parts.roof_sign(middle.at(1.65, -2.1, y=ROOF + 1.85), "GARAGE", 3.1, 0.85, NEON_LIME, 1.85)
    middle.at(3.25, -1.6, y=ROOF + RAIL + 0.3).perch()


def _annex(middle: Site) -> None:
    parts.shed(middle, "ribs", (4, 3.4, 7.4), TEAL, "#6c94a4")
    parts.cooler(middle.at(-0.6, 2, y=3.4))
    tyre = lathe([(0, 0.48), (0.25, 0.44), (0.25, 0.22), (0, 0.22)], 8).having(colour="#282838")
    for x, z in ((-0.9, -2.4), (0.2, -1.8), (-0.7, -1)):
        middle.at(x, z, y=3.4).draw("tyre", tyre)


def lay(world: Site) -> None:
    _stairs(world.at(-6.7, -5))
    _workshop(world.at(-8.75, -11.5))
    _annex(world.at(-9.95, -5.75))
