"""Lays the ground of every clearing, with a ragged inked edge and tufts where turf gives way to something else."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from art.barn.field import ROW
from art.barn.kit.plants import tuft
from art.barn.kit.shapes import tiled
from art.barn.land import Cover, Land
from art.barn.palette import NIGHT
from art.modelling.mesh import Mesh
from art.scenery.kit import signs
from art.scenery.kit.shapes import flat
from art.scenery.plan import Site

# The picture, the metres across it, and its tint. The hill brings its own ground.
LOOKS: dict[Cover, tuple[str, float, str]] = {
    "dirt": ("dirt", 4.8, "#ffffff"),
    "mud": ("dirt", 4.8, "#b0a4b8"),
    "chaff": ("straw", 2.4, "#8a7088"),
    "flags": ("stones", 4.8, "#7a5f96"),
}
STEP, INKING = 1.2, 0.008


def _laid(mesh: Mesh) -> Mesh:
    """Turns a shape drawn in (x, z) face up."""
    return flat(mesh.placed(scale=(1, -1, 1)))


def _ragged(shape: BaseGeometry) -> BaseGeometry:
    def shaken(p: np.ndarray) -> np.ndarray:
        return p + 0.13 * np.sin(p[:, ::-1] * 1.3 + p) + 0.07 * np.sin(p[:, ::-1] * 4.7)

    return shapely.transform(shape.segmentize(0.7), shaken).buffer(0)


def _verges(world: Site, line: BaseGeometry) -> None:
    for run in shapely.get_parts(shapely.line_merge(line)):
        if run.length > 1:
            ink = signs.stroke(shapely.get_coordinates(run.simplify(0.02)).round(2), 0.05, NIGHT)
            world.at(y=INKING).draw("verge", _laid(ink))
            for along in np.arange(0.5, run.length, 1.7):
                tuft(world.at(*run.interpolate(along).coords[0]))


def lay(world: Site, land: Land) -> None:
    whole = shapely.union_all(land.clearings).buffer(ROW + 0.3, join_style="mitre")
    turf, shapes = whole, {cover: shapely.Polygon() for cover in LOOKS}
    for cover, shape in reversed(land.covers):
        edged = shape if cover in ("hill", "flags") else _ragged(shape)
        if cover in shapes:
            shapes[cover] = shapes[cover].union(turf.intersection(edged))
        turf = turf.difference(edged)
    world.draw("turf", _laid(tiled(turf, "turf", 4.8, 4)))
    for cover, (name, size, tint) in LOOKS.items():
        world.draw(cover, _laid(tiled(shapes[cover], name, size, round(size / STEP))).having(colour=tint))
    _verges(world, turf.boundary.intersection(whole.buffer(-ROW)))
