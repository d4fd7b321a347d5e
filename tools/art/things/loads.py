"""What hangs by chains and falls when shot: girders, a road sign and a harrow."""

import numpy as np

from art.guns.rig import Point
from art.modelling.brush import parse
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, join, sheet, tinted, unit, wire
from art.modelling.palette import INK, shade
from art.things.atlas import BRIGHT, Atlas, Picture
from art.things.colours import CHALK, CHROME, IRON, RUST, STEEL, WARNING
from art.things.marks import rivets, rust, stripes
from art.things.solids import block, drum, grounded, paired, pipe
from art.things.stock import Stock
from art.things.thing import Thing

DROP = 3  # from where the chains hang to the top of the load
FALLEN = "#8c84a0"  # dulls a load that is no longer worth a shot
LINK = 0.22
LINK_OUTLINE = parse("0.03,-0.15 0.075,-0.09 0.075,0.09 0.03,0.15")


def _link(atlas: Atlas) -> Mesh:
    c = atlas.picture((24, 48), (-0.075, -0.15, 0.075, 0.15), INK, BRIGHT)
    c.oval(0, 0, 0.058, 0.13, CHROME)
    c.oval(0, 0, 0.022, 0.085, INK)
    return sheet([[(-x, y, 0), (x, y, 0)] for x, y in LINK_OUTLINE], c.patch, t=(0, 0.2, 0.8, 1)).two_sided()


def _chain(link: Mesh, low: Point, high: Point) -> Mesh:
    """Its links are crossed, so that it is seen from any side."""
    span = np.subtract(high, low)
    along, count = unit(span), round(float(np.linalg.norm(span)) / LINK)
    across = unit(np.cross(along, (0.01, 0, 1)))
    frame = np.column_stack([across, along, np.cross(across, along)])
    links = [link.placed(low + span * (i + 0.5) / count, frame @ euler(yaw=80 * (i % 2) - 40)) for i in range(count)]
    return join([wire([low, high], 0.02), *links])


def _sling(atlas: Atlas, stock: Stock, lugs: list[Point], top: float) -> Mesh:
    """Chains from the lugs meet at a block, which hangs by one from over the load's middle."""
    link, ring = _link(atlas), (0, top + 1.2, 0)
    pulley = stock.bar((0.3, 0.34, 0.2), WARNING, (0.06, 0)).placed((0, ring[1] - 0.12, 0))
    return join([pulley, *(_chain(link, end, ring) for end in [*lugs, (0, top + DROP, 0)])])


def _web(atlas: Atlas) -> Picture:
    c = atlas.face(4, 0.3, 96, WARNING, BRIGHT)
    stripes(c, 0, 0.3, 0.55)
    c.rect(-0.62, 0, 0.62, 0.3, WARNING, 0.03, glow=True)
    write(c, "9 TONS", 0, 0.07, 0.15, INK, width=0.85, weight=0.26)
    for x in (-0.54, 0.54):
        rivets(c, (x, 0.07), (x, 0.23), 2, 0.022)
    return c.framed(0.02)


def girders(atlas: Atlas, stock: Stock) -> Thing:
    steel = atlas.face(4, 0.36, 64, "#e0a030", BRIGHT)
    rust(steel, 9, 0.07)
    rivets(steel, (-1.85, 0.18), (1.85, 0.18), 16, 0.025)
    flange = block((4, 0.05, 0.36), steel.framed(0.03), stock.panel)
    web = block((3.96, 0.3, 0.14), _web(atlas), stock.panel).placed((0, 0.05, 0))
    beam = join([flange, web, flange.placed((0, 0.35, 0))])
    stack = [(0, 0, -0.41), (0, 0, 0), (0, 0, 0.41), (0, 0.4, -0.3), (0, 0.4, 0.3)]
    straps = paired(stock.bar((0.14, 0.84, 1.24), IRON, (0, 0.1)).placed((1.3, -0.02, 0)))
    # Driven into the ground, so that they hide no one and can be walked over.
    spilt = [
        beam.placed((0.1, -0.26, -0.9), euler(8, 9)),
        beam.placed((-0.2, -0.22, -0.1), euler(-10, -4, 1)),
        beam.placed((0.2, -0.28, 0.7), euler(12, -13)),
        beam.placed((0.1, -0.18, 0.1), euler(0, 24, -2)),
    ]
    chains = _sling(atlas, stock, [(-1.3, 0.8, 0), (1.3, 0.8, 0)], 0.8)
    return Thing(join([*(beam.placed(at) for at in stack), straps]), tinted(join(spilt), FALLEN), chains)


def road_sign(atlas: Atlas, stock: Stock) -> Thing:
    green = "#12905e"
    c = atlas.face(4.5, 1.8, 72, green, BRIGHT)
    c.hatch((-2.2, 0.3), (2.2, 0.3), (0.1, 0.25), 40, 0.05, shade(green))
    write(c, "LAST EXIT", -0.4, 0.92, 0.38, CHALK, width=3, weight=0.22, glow=True)
    write(c, "MIND YOUR HEAD", -0.4, 0.48, 0.2, CHALK, width=3, weight=0.22, glow=True)
    c.shape("1.55,1.35 1.8,1.35 1.8,0.9 2.05,0.9 1.675,0.44 1.3,0.9 1.55,0.9", CHALK, 0.03, glow=True)
    for low in (0, 1.48):
        stripes(c, low, low + 0.32, 0.56)
    hanger = stock.bar((0.16, 1.8, 0.36), STEEL).placed((2.17, 0, 0))
    board = join([block((4.3, 1.8, 0.24), c.framed(0.03), stock.panel, stock.hazard), paired(hanger)])
    link = _link(atlas)
    fallen = [
        board.placed((0, 0.2, 0.8), euler(-72, 5, 0)),
        stock.bar((0.7, 0.6, 0.5), STEEL, (0.15, 0.1)).placed((0.9, 0, -0.6), euler(yaw=25)),
        stock.bar((0.6, 0.55, 0.5), STEEL, (0.1, 0.15)).placed((-1.3, 0, -0.4), euler(yaw=-15)),
    ]
    return Thing(board, tinted(join(fallen), FALLEN), paired(_chain(link, (1.6, 1.8, 0), (1.6, 1.8 + DROP, 0))))


def harrow(atlas: Atlas, stock: Stock) -> Thing:
    point = atlas.picture((16, 32), (0, 0, 1, 0.5), CHROME, BRIGHT)
    point.rect(0, 0, 1, 0.16, RUST)
    point.line("0,0 0,0.5", 0.12)
    tine = drum("0,0 0.5,0.11", point, 4, 1)
    rails = np.linspace(-0.88, 0.88, 4)
    bar = block((2.4, 0.26, 0.18), stock.hazard, stock.panel)
    whole = join(
        [
            *(bar.placed((0, 0.46, z)) for z in rails[::3]),
            *(stock.bar((2.2, 0.12, 0.14), RUST).placed((0, 0.48, z)) for z in rails[1:3]),
            paired(bar.placed((1.1, 0.48, 0), euler(yaw=90), (0.83, 1.1, 1))),
            pipe([(-1.1, 0.74, -0.88), (0, 0.76, 0.9), (1.1, 0.74, -0.88)], 0.05, IRON, 4),
            *(
                tine.placed((x + 0.1 * (-1) ** row, 0, z))
                for row, z in enumerate(rails)
                for x in np.linspace(-0.95, 0.95, 6)
            ),
        ]
    )
    lugs = [(x, 0.76, z) for x in (-1.1, 1.1) for z in (-0.85, 0.85)]
    return Thing(
        whole,
        tinted(grounded(whole.placed(turn=euler(5, 12, -6))), FALLEN).placed((0, -0.3, 0)),
        _sling(atlas, stock, lugs, 0.8),
    )
