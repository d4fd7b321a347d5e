"""Dustbins and hydrants, whole and shot. Each prop is a little inside its mesh, so that a shot meets the mesh first."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, euler, join, lathe, rings, sheet, tube, wire
from art.scenery.cells import CELLS
from art.scenery.kit import litter
from art.scenery.kit.shapes import DARK, NEON_ICE, decal, flat, plate
from art.scenery.plan import Site

ZINC, BRASS = "#d4e0ea", "#f0b83c"


def _hoop(y: float, radius: float, sides: int) -> Mesh:
    return wire(rings([(y, radius, radius, 0)], sides)[0], 0.008)


def _can() -> Mesh:
    return lathe([(0, 0.23), (0.38, 0.255), (0.76, 0.28)], 8, CELLS["bin"]).having(colour=ZINC)


@cache
def _bin() -> Mesh:
    lid = lathe([(0, 0.3), (0.05, 0.3), (0.12, 0)], 8).having(colour=ZINC).inked(0.012)
    handle = wire([(-0.08, 0.1, 0), (-0.06, 0.17, 0), (0.06, 0.17, 0), (0.08, 0.1, 0)], 0.012)
    top = join([lid, _hoop(0, 0.3, 8), handle]).placed((0, 0.76, 0), euler(roll=6))
    return join([_can().inked(0.012), top])


@cache
def _spilt_bin() -> Mesh:
    """It lies along X, with its mouth turned a little away from the wall."""
    can = _can()
    x, y, z = can.vertices["position"].T
    dented = can.having(position=np.column_stack([x - 0.13 * ((x > 0.1) & (abs(y - 0.38) < 0.1)), y, z])).smoothed()
    inside = sheet(rings([(0.76, 0.28, 0.28, 0), (0.5, 0, 0, 0)], 8)).having(colour=DARK)
    lying = join([dented.inked(0.012), inside, _hoop(0.76, 0.28, 8)]).placed((-0.42, 0.235, 0), euler(roll=-86))
    tin = tube([(0, 0.04, -0.06), (0, 0.04, 0.06)], 0.04, 5)
    scraps = [
        decal("rubbish", 1.1, 0.8).placed((0.68, 0.046, 0.05)),
        tin.having(colour="#f08a2c").inked().placed((0.55, 0.04, 0.2), euler(yaw=40)),
        tin.having(colour="#7dfbe4").inked().placed((0.9, 0.04, -0.1), euler(yaw=-65)),
        flat(plate(0.8, 0.46, DARK)).placed((-0.02, 0.046, 0.23)),
    ]
    return join([lying, *scraps]).placed((0, 0, 0.1), euler(yaw=-18))


def dustbin(site: Site, spills: int = 1) -> None:
    """Its back is to a wall on z = 0. It falls towards +X, or with `spills` of -1 towards -X."""
    place = site.at(0, 0.31)
    place.fixture("bin", "dustbin", _bin(), _spilt_bin().placed(scale=(spills, 1, 1)))
    place.prop(0.46, 0.46, 0.8)


def _barrel() -> Mesh:
    body = lathe([(0, 0.2), (0.07, 0.2), (0.09, 0.125), (0.6, 0.125), (0.61, 0.18), (0.66, 0.18)], 8)
    spouts = [
        lathe([(0, 0.07), (0.21, 0.07), (0.25, 0)], 5).placed((0, 0.44, 0), euler(90, yaw)) for yaw in (-90, 0, 90)
    ]
    return join([join([body, *spouts]).having(colour=BRASS).inked(0.012), _hoop(0.6, 0.17, 8)])


@cache
def _hydrant() -> tuple[Mesh, Mesh]:
    cap = (
        lathe([(0, 0.16), (0.09, 0.11), (0.12, 0.04), (0.16, 0.04), (0.16, 0)], 8).having(colour="#f1e6cb").inked(0.012)
    )
    bore = lathe([(0.66, 0.18), (0.665, 0)], 8).having(colour=DARK)
    flood = litter.water(NEON_ICE).placed((0, 0.036, 0.3), scale=(1.7, 1, 1.5))
    lost = cap.placed((0.45, 0.08, 0.35), euler(roll=40))
    return join([_barrel(), cap.placed((0, 0.66, 0))]), join([_barrel(), bore, flood, lost])


def hydrant(site: Site) -> None:
    site.fixture("hydrant", "hydrant", *_hydrant())
    site.prop(0.34, 0.34, 0.8)
