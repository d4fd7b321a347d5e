"""Pictures and parts that several things share."""

import numpy as np

from art.modelling.mesh import Mesh, euler, tinted
from art.modelling.palette import INK, shade
from art.things.atlas import BRIGHT, Atlas
from art.things.colours import ASH, CHROME, EMBER, SOOT, STEEL, WARNING
from art.things.marks import stripes
from art.things.solids import Size, block, drum

SQUARE = (-1, -1, 1, 1)


class Stock:
    def __init__(self, atlas: Atlas) -> None:
        self.soot = c = atlas.picture((192, 192), SQUARE, SOOT)
        for colour, count, size in ((ASH, 12, 0.15), ("#9a4a38", 9, 0.13), (INK, 16, 0.15)):
            for _ in range(count):
                c.blot(c.between(-1, 1), c.between(-1, 1), size * 1.3, size, colour, torn=True)
        for _ in range(14):
            x, y = c.between(-0.9, 0.7), c.between(-0.9, 0.9)
            c.hatch((x, y), (x + 0.25, y), (0.06, 0.16), 5, 0.025)
            crack = [(x + i * 0.05, c.between(-0.04, 0.04) - y) for i in range(4)]
            c.stroke(crack, 0.035, EMBER, glow=True)
            c.oval(*crack[1], 0.012, 0.012, WARNING, glow=True)

        self.panel = c = atlas.picture((48, 48), SQUARE, "#ffffff")
        c.hatch((-1, -1), (0.2, -1), (0.25, 0.5), 5, 0.1, shade("#ffffff", 0.6))
        c.framed(0.1)

        self.hazard = c = atlas.face(2, 0.3, 90, WARNING, BRIGHT)
        stripes(c, 0, 0.3, 0.4)
        c.framed(0.025)

        tread = atlas.picture((16, 24), (0, 0, 1, 1), "#3a344c")
        tread.line("0.2,0.05 0.6,0.5 0.2,0.95", 0.25)
        hub = atlas.picture((64, 64), SQUARE, "#3a344c")
        hub.oval(0, 0, 0.6, 0.6, STEEL, 0.09)
        hub.oval(0, 0, 0.2, 0.2, CHROME, 0.07)
        for turn in np.linspace(0, 2 * np.pi, 6, endpoint=False):
            hub.oval(0.4 * np.cos(turn), 0.4 * np.sin(turn), 0.08, 0.08, INK)
        self._wheel = drum("0,0 0,1 0.8,1 1,0.88", tread, 10, 1, hub)

    def bar(self, size: Size, colour: str, taper: tuple[float, float] = (0, 0)) -> Mesh:
        return tinted(block(size, self.panel, taper=taper), colour)

    def wheel(self, radius: float, width: float) -> Mesh:
        """Centred on its inner face, with its hub towards +X."""
        return self._wheel.placed(turn=euler(roll=-90), scale=(radius, width, radius))
