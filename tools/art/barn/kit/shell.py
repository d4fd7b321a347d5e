"""The walls and roof of any farm building. Its front gable is on z = 0, and it reaches back along -Z."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from art.barn.kit.shapes import mirrored, reverse, tiled, timber
from art.barn.palette import TAR, WHITEWASH
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, euler, join, unit, wire

Cladding = tuple[str, str]  # a picture and its colour
BLIND = shapely.Polygon()


def doorway(middle: float, width: float, height: float) -> BaseGeometry:
    return shapely.box(middle - width / 2, -1, middle + width / 2, height)


@dataclass(frozen=True)
class Shell:
    roofline: str  # x,y from the right-hand eave up to the ridge
    depth: float
    walls: Cladding
    roof: Cladding
    trim: str = WHITEWASH
    overhang: float = 0.35
    lining: str | None = None  # the colour of its inside, if that is ever seen

    def _wall(self, outline: BaseGeometry) -> Mesh:
        face = tiled(outline, self.walls[0]).having(colour=self.walls[1])
        return join([face, reverse(face, self.lining)]) if self.lining else face

    def _roof(self) -> Mesh:
        line, over, pieces = np.pad(parse(self.roofline), ((0, 0), (0, 1))), self.overhang, []
        line[0] += unit(line[0] - line[1]) * over
        for a, b in zip(line, line[1:]):
            up = unit(b - a)
            turn = np.column_stack([(0, 0, -1), up, (up[1], -up[0], 0)])
            sheet = shapely.box(-over, 0, self.depth + over, float(np.linalg.norm(b - a)))
            under = reverse(tiled(sheet, "boards", cuts=1), self.lining or TAR)
            pieces += [join([tiled(sheet, self.roof[0], cuts=1).having(colour=self.roof[1]), under]).placed(a, turn)]
            pieces += [
                timber(a + (0, 0, z), b + (0, 0, z), 0.1 + over * 0.4, self.trim, 0.1)
                for z in (over, -self.depth - over)
            ]
            pieces += [wire([p + (0, 0, over), p - (0, 0, self.depth + over)], 0.03) for p in (a, b)]
        # One half stands a hair forward, or the boards would flicker where they cross at the ridge.
        return join([join(pieces), join(pieces).placed((0, 0, 0.012), scale=(-1, 1, 1))])

    def mesh(self, front: BaseGeometry = BLIND, back: BaseGeometry = BLIND, sides: BaseGeometry = BLIND) -> Mesh:
        """Each is what to cut out. Along the sides, x is metres back from the front."""
        line = parse(self.roofline)
        half, eave = line[0]
        gable = shapely.Polygon([(half, 0), *line, *(line[-2::-1] * (-1, 1)), (-half, 0)])
        side = self._wall(shapely.box(0, 0, self.depth, eave) - sides).placed((half, 0, 0), euler(yaw=90))
        corners = [
            timber((half, 0, z), (half, eave, z), 0.1 + self.overhang * 0.3, self.trim) for z in (0, -self.depth)
        ]
        rear = self._wall(gable - back).placed((0, 0, -self.depth), scale=(1, 1, -1))
        return join([self._wall(gable - front), rear, mirrored(join([side, *corners])), self._roof()])


def door_frame(width: float, height: float, weight: float, colour: str) -> Mesh:
    x = (width + weight) / 2 - 0.02
    lintel = timber(
        (-x - weight, height + weight / 2, 0), (x + weight, height + weight / 2, 0), weight, colour, weight * 1.3
    )
    return join([mirrored(timber((x, 0, 0), (x, height, 0), weight, colour)), lintel])


def braced_door(width: float, height: float, colour: str, trim: str = WHITEWASH) -> Mesh:
    """Boards with a cross on them."""
    x, weight = width / 2, 0.06 + width * 0.06
    boards = tiled(shapely.box(-x, 0, x, height), "boards").having(colour=colour).two_sided()
    edges = [((-x, y), (x, y)) for y in (weight / 2, height)] + [((s * x, 0), (s * x, height)) for s in (-1, 1)]
    edges += [((s * x, 0), (-s * x, height)) for s in (-1, 1)]
    return join([boards, *(timber((*a, 0), (*b, 0), weight, trim, 0.14 - 0.015 * i) for i, (a, b) in enumerate(edges))])
