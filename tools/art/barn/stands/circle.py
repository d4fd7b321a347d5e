"""The crop circle, where the red maize first came up round a scarecrow. Its cross is empty."""

import numpy as np

from art.barn.cells import CELLS
from art.barn.kit import graves, machines, plants, props
from art.barn.kit.shapes import UP
from art.barn.land import Land, plot, ring
from art.barn.palette import NIGHT, VERMILION
from art.modelling.mesh import Mesh, euler, join, sheet
from art.scenery.kit import signs
from art.scenery.kit.entrances import facing
from art.scenery.kit.shapes import flat
from art.scenery.plan import Site

MIDDLE, RADIUS = -11, 13.5


def _swirl(inner: float, outer: float, colour: str) -> Mesh:
    """Stalks laid flat, all the same way round."""
    count = round(outer * 2.6)
    turns = np.linspace(0, 2 * np.pi / count, 3)
    piece = sheet([[(r * np.cos(a), 0, -r * np.sin(a)) for r in (inner, outer)] for a in turns], CELLS["straw"])
    return join([piece.placed(turn=euler(yaw=i * 360 / count)) for i in range(count)]).having(colour=colour, normal=UP)


def _hoop(radius: float, x: float = 0, y: float = 0) -> np.ndarray:
    turns = np.linspace(0, 2 * np.pi, int(14 + radius * 5))
    return np.column_stack([x + radius * np.cos(turns), y + radius * np.sin(turns)])


def _sigil() -> Mesh:
    """Scorched into the straw, and still alight."""
    star = np.array([(6.4 * np.sin(a), -6.4 * np.cos(a)) for a in np.arange(8) * 6 * np.pi / 7])
    lines = [_hoop(2.2), _hoop(6.4), _hoop(8.5), *(star[i : i + 2] for i in range(7))]
    char = join([signs.stroke(line, 0.3, NIGHT) for line in lines])
    return flat(signs.coats(char, join([signs.stroke(line, 0.07, VERMILION, True) for line in lines]), gap=0.008))


def circle(eye: Site, land: Land) -> None:
    middle = eye.at(0, MIDDLE)
    land.clear(ring(middle, RADIUS))
    land.clear(plot(eye, 6, 13.5, -10, -19))
    land.cover("chaff", ring(middle, RADIUS + 0.6))
    land.blighted.append(ring(middle, RADIUS + 3.5))
    bands = [_swirl(0.1 + 2.1 * i, 2.2 + 2.1 * i, ("#b8a0a8", "#806888")[i % 2]) for i in range(5)]
    middle.at(y=0.012).draw("swirl", join(bands))
    middle.at(y=0.014).draw("sigil", _sigil())
    machines.combine(eye.at(-10.9, -16.2, -28))
    eye.at(-9.5, -13.5).pool(5)
    plants.haystack(eye.at(9.8, -12.4, scale=1.25))
    eye.at(11.8, -16.6, -80).door("circle-harvester", 7)
    empty = facing(eye, 7.2, -19.6)
    empty.at(scale=2).draw("cross", props.cross(2.7), roll=-7)
    empty.at(0.2, 0.1, y=2.6).draw("note", props.plaque("BACK IN|5 MIN", 1.7, 0.9), roll=6)
    empty.pool(4.5)
    empty.prop(0.3, 0.3, 4)
    for bearing in (-112, -84, -40, 56):
        edge = middle.at(yaw=-bearing).at(0, -RADIUS - 0.3)
        props.scarecrow(facing(eye, edge.x - eye.x, edge.z - eye.z).at(scale=1.2), 1.5, bearing / 12)
    for side, name in ((-1, "left"), (1, "right")):
        for x, z in ((4.2, -5.4), (5.6, -7.6), (6.5, -10.4), (5.6, -17.4), (3, -19.5)):
            plants.jack(facing(eye, side * x, z), 1.8)
        props.stump(eye.at(side * 3.1, -5))
        land.burrow(eye, f"circle-far-{name}", side * 8, -24)
    for name, x, z in (("left", -4.6, -8.2), ("right", 4.7, -8.6), ("far", -1.5, -17.4)):
        graves.hole(eye, f"circle-hole-{name}", x, z)
