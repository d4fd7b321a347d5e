"""Street furniture: the things that stand on pavements and hang on walls."""

from art.modelling.mesh import Mesh, box, euler, join, sheet, tube, wire
from art.modelling.palette import INK
from art.scenery.cells import CELLS
from art.scenery.kit import signs
from art.scenery.kit.shapes import IRON, STEEL, cable, ledge, pole, sagging
from art.scenery.paint.colours import WARNING
from art.scenery.plan import Site


def trestle(site: Site) -> None:
    legs = [
        ledge(0.08, 1.1, 0.06, "#c9c2b0").placed((x, 0, z), euler(-z * 55)) for x in (-0.8, 0.8) for z in (-0.3, 0.3)
    ]
    boards = [
        box(2.1, 0.24, 0.05, "#ffffff", CELLS["hazard"]).placed((0, y, z), euler(roll=roll))
        for y, z, roll in ((0.8, 0.1, 0), (0.36, 0.22, 7))
    ]
    site.draw("trestle", join(legs + boards))
    site.wall(2.1, 0.5, 1.04)


def road_sign(site: Site, face: Mesh) -> None:
    """Its face is above head height."""
    site.draw("road sign", join([pole(2.9, 0.035, STEEL), face.placed((0, 2.3, 0.06), euler(roll=4))]), roll=4)
    site.prop(0.12, 0.12, 2.9)


def dead_end(site: Site) -> None:
    road_sign(site, signs.board("DEAD|END", 0.85, 0.85, WARNING, INK))


def telegraph_pole(site: Site, lean: float) -> None:
    arms = [ledge(2, 0.12, 0.12, IRON).placed((0, y, 0)) for y in (6.6, 7.3)]
    wires = [cable((-0.9, 7.4, 0), (-1.5, 3.4, 0), 0.5), cable((0.9, 6.7, 0), (-0.2, 4.6, 0), 0.7)]
    site.draw("telegraph pole", join([pole(7.8, 0.13, "#5a4458"), *arms, *wires]), roll=lean)
    site.prop(0.3, 0.3, 2)


def overhead_cable(site: Site, span: float, heights: tuple[float, float], run: float, sag: float) -> None:
    site.draw("cable", cable((-span / 2, heights[0], 0), (span / 2, heights[1], -run), sag))


def roost(site: Site, span: float, sag: float, crows: tuple[float, ...]) -> None:
    """A cable along X, centred, with a crow at each x in `crows`."""
    line = sagging((-span / 2, 0, 0), (span / 2, 0, 0), sag, 10)
    site.draw("cable", wire(line, 0.016))
    for x in crows:
        site.at(x).perch()


def dumpster(site: Site, colour: str) -> None:
    """Its back is on z = 0."""
    body = box(1.9, 1.1, 1.1, colour, CELLS["dumpster"], ink=0.012).placed((0, 0.12, 0.57))
    lid = box(0.94, 0.06, 1.1, IRON, ink=0.012).placed((0, 0, 0.55))
    lids = [lid.placed((x, 1.22, 0.03), euler(-tilt)) for x, tilt in ((-0.48, 3), (0.48, 28))]
    feet = [box(0.14, 0.12, 0.9, INK, ink=0).placed((x, 0, 0.57)) for x in (-0.75, 0.75)]
    site.draw("dumpster", join([body, *lids, *feet]))
    site.at(0, 0.56).wall(1.9, 1.12, 1.28)


def crate(site: Site, colour: str) -> None:
    site.draw("crate", box(0.9, 0.9, 0.9, colour, CELLS["crate"], ink=0.01))
    site.prop(0.9, 0.9, 0.9)


def air_conditioner(site: Site) -> None:
    brackets = [wire([(x, 0, 0.45), (x, -0.35, 0)], 0.015) for x in (-0.35, 0.35)]
    site.draw("air conditioner", join([box(0.8, 0.6, 0.5, "#a9b4c4", CELLS["vent"]).placed((0, 0, 0.25)), *brackets]))


def drainpipe(site: Site) -> None:
    path = [(0, 0.12, 0.26), (0, 0.32, 0.1), (0, 2, 0.1), (0, 4, 0.1), (0, 7, 0.1)]
    collars = [ledge(0.22, 0.08, 0.2, STEEL).placed((0, y, 0.09)) for y in (0.9, 2.5, 4.6)]
    site.draw("drainpipe", join([tube(path, 0.065, 5).having(colour="#6f8fa8").inked(0.01), *collars]))


def washing_line(site: Site, span: float) -> None:
    """Strung along X, centred."""
    line = sagging((-span / 2, 0, 0), (span / 2, 0, 0), 0.35, 9)
    clothes = sheet([line[1:-1] - (0, 0.95, 0), line[1:-1]], CELLS["washing"])
    site.draw("washing line", join([wire(line, 0.012), clothes.having(normal=(0, 0.6, 0.8)).two_sided()]))
