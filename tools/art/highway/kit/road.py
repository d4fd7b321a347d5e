"""Carriageways, flat and raised, with their paint and their guardrails. Each runs from its site towards -Z."""

from functools import cache

import numpy as np

from art.highway.cells import CELLS
from art.highway.colours import CONCRETE, CREAM, GALVANISED, IRON, MUSTARD
from art.highway.kit.shapes import block, panels, paving, sunlit
from art.modelling.mesh import Mesh, euler, join, sheet
from art.scenery.kit.shapes import decal, flat, ledge, plate
from art.scenery.plan import Site

PIECE, PAINT, WEDGE = 6.0, 0.005, 15
# For each width, where its dashes are.
LANES: dict[float, tuple[float, ...]] = {18: (-5.4, -1.8, 1.8, 5.4), 14: (-3.2, 0.4, 4), 10: (-1.6, 1.6), 5.6: ()}


@cache
def _piece(width: float) -> Mesh:
    """Six metres of it, centred."""
    dash = decal("stripe", 2.8, 0.2).placed(turn=euler(yaw=90)).having(colour=CREAM)
    lines = [dash.placed((x, PAINT, 0)) for x in LANES[width]]
    edge = flat(plate(0.16, PIECE, MUSTARD))
    edges = [edge.placed((side * (width / 2 - 0.6), PAINT, PIECE / 2)) for side in (-1, 1)]
    return join([*lines, *edges, paving("asphalt", width, PIECE, 6)])


def straight(site: Site, length: float, width: float) -> None:
    for i in range(round(length / PIECE)):
        site.at(0, -(i + 0.5) * PIECE, 180 * (i % 2)).draw("road", _piece(width))


def round_bend(start: Site, radius: float, degrees: float, offset: float = 0) -> Site:
    """The place so far round a bend. A positive radius bends left."""
    return start.at(-radius, 0, degrees * np.sign(radius)).at(radius + offset)


def bend(site: Site, radius: float, width: float) -> None:
    """A quarter circle. A positive radius bends left."""
    piece = _piece(width)
    x, y, z = piece.vertices["position"].T
    turn = (0.5 - z / PIECE) * np.radians(WEDGE) * np.sign(radius)
    bent = np.column_stack([(radius + x) * np.cos(turn) - radius, y, -(radius + x) * np.sin(turn)])
    for degrees in range(0, 90, WEDGE):
        round_bend(site, radius, degrees).draw("road", piece.having(position=bent))


@cache
def _guardrail(length: float) -> Mesh:
    """Centred, along Z."""
    beam = panels("guardrail", length, 0.34, 4).having(colour=GALVANISED).two_sided()
    posts = [ledge(0.1, 0.46, 0.12, IRON).placed((0, 0, z)) for z in np.arange(1 - length / 2, length / 2, 4)]
    return join([beam.placed((0, 0.44, 0), euler(yaw=90)), *posts])


def _sloped(mesh: Mesh, length: float, rise: float) -> Mesh:
    """Shears what is centred on the origin, so that its -Z end is `rise` higher than its +Z end."""
    position = mesh.vertices["position"].copy()
    position[:, 1] += (0.5 - position[:, 2] / length) * rise
    return mesh.having(position=position)


def guardrail(site: Site, length: float, rise: float = 0) -> None:
    middle = site.at(0, -length / 2)
    middle.draw("guardrail", _sloped(_guardrail(length), length, rise))
    middle.rail(0.3, length, 0.8 + rise)


def ramp(site: Site, length: float, width: float, rise: float) -> None:
    """It climbs from the ground between retaining walls, with a guardrail on each."""
    count = max(round(length / PIECE), 1)
    pieces = [_piece(width).placed((0, 0, (i + 0.5 - count / 2) * PIECE)) for i in range(count)]
    middle = site.at(0, -length / 2)
    middle.draw(
        "road", sunlit(_sloped(join(pieces).placed((0, 0.01, 0), scale=(1, 1, length / count / PIECE)), length, rise))
    )
    stations = np.linspace(0, 1, round(length / 3) + 1)
    wall = join(
        [
            sheet([[(width / 2, t * rise * up, -t * length) for t in pair] for up in (0, 1)], CELLS["slab"])
            for pair in zip(stations, stations[1:])
        ]
    ).having(colour=CONCRETE)
    site.draw("retaining wall", join([wall, wall.placed(scale=(-1, 1, 1))]))
    middle.at(yaw=180).floor(width, length, rise)
    for side in (-1, 1):
        guardrail(site.at(side * (width / 2 - 0.1)), length, rise)


def deck(site: Site, width: float, depth: float, height: float) -> None:
    """A solid platform, centred, with no rails of its own."""
    site.at(y=height + 0.01).draw("road", paving("asphalt", width, depth, 6))
    site.draw("abutment", block("slab", width, height - 0.02, depth, CONCRETE))
    site.at(y=height).floor(width, depth)


def viaduct(site: Site, spans: int, height: float, width: float = 9) -> None:
    """Spans of 15 m that no one walks on. It has a pier at the far end of each."""
    girder = block("slab", width, 1.1, 15, CONCRETE, 3.75)
    rails = [_guardrail(15).placed((side * (width / 2 - 0.1), 1.1, 0)) for side in (-1, 1)]
    pier = join(
        [
            block("slab", 2.6, height - 2, 1.3, CONCRETE),
            block("slab", width - 1.5, 0.9, 1.5, CONCRETE).placed((0, height - 2, 0)),
        ]
    )
    for i in range(spans):
        site.at(0, -7.5 - 15 * i, y=height - 1.1).draw("span", join([girder, *rails]))
        site.at(0, -15 - 15 * i).draw("pier", pier)
        site.at(0, -15 - 15 * i).wall(2.6, 1.3, min(height - 1, 4.9))
