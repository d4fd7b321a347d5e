"""The body of any vehicle, in about 350 triangles, since a jam needs hundreds. The nose is towards +Z."""

from functools import cache

import numpy as np

from art.highway.cells import CELLS
from art.highway.colours import CHROME, IRON
from art.modelling.brush import cell_uv
from art.modelling.mesh import Mesh, box, euler, join, sheet
from art.modelling.palette import INK
from art.scenery.chassis import Chassis
from art.scenery.kit.shapes import fan, ledge

MIRROR = (-1, 1, 1)


def _section(v: Chassis) -> np.ndarray:
    """Four lines along one flank: sill, belt, shoulder and the edge of the roof."""
    z, top, half = v.keys.T
    sill = np.full_like(z, top[0])
    shoulder = np.maximum(top - v.rounding, sill)
    belt = np.clip(v.belt, sill, shoulder)
    lean = half - (shoulder - belt) * v.tumble
    lines = ((half, sill), (half, belt), (lean, shoulder), (lean - v.rounding * 1.5, top))
    return np.array([np.column_stack([x, y, z]) for x, y in lines])


@cache
def _wheel() -> Mesh:
    """Of radius 1, with its hub cap towards +X."""
    turns = np.linspace(0, 2 * np.pi, 11)
    rim = np.column_stack([np.full(11, 0.36), np.sin(turns), -np.cos(turns)])
    face = fan(rim[:-1]).having(uv=cell_uv(CELLS["tyre"], rim[:-1, 2] * 0.49 + 0.5, rim[:-1, 1] * 0.49 + 0.5))
    return join([face, sheet([rim * MIRROR, rim]).outward().having(colour="#161c26")])


def axle(z: float, half: float, radius: float) -> Mesh:
    wheel = _wheel().placed((half - radius * 0.26, radius, 0), scale=radius)
    return join([wheel, wheel.placed(turn=euler(yaw=180))]).placed((0, 0, z))


@cache
def panels(v: Chassis, colour: str) -> Mesh:
    """The front and the back are painted as they look from straight ahead and straight behind."""
    section, (z, top, half) = _section(v), v.keys.T
    flank = sheet(section[:3], CELLS[f"{v.name} side"], (z - z[0]) / np.ptp(z), section[:3, :, 1] / top.max())
    flank = flank.flipped().smoothed()
    crown = np.array([section[2] * MIRROR, section[3] * MIRROR, section[3], section[2]]).transpose(1, 0, 2)
    pieces = [flank, flank.placed(scale=MIRROR), sheet(crown[3:5]).flipped().smoothed()]
    for name, rows, way in (("back", crown[:4], -1), ("front", crown[4:], 1)):
        across = way * rows[..., 0] / half.max() / 2 + 0.5
        pieces.append(sheet(rows, CELLS[f"{v.name} {name}"], across, rows[..., 1] / top.max()).flipped().smoothed())
    return join(pieces).having(colour=colour)


@cache
def trim(v: Chassis) -> Mesh:
    """The ink, the wheels and the fittings, which are the same whatever the colour."""
    k, section = v.keys, _section(v)
    outline = np.concatenate([section[[0, 2, 3]], section[[3, 2, 0]] * MIRROR])
    pieces = [
        sheet(outline).outward().hull(0.022),
        box(k[:, 2].min() * 1.8, k[0, 1] - 0.1, np.ptp(k[:, 0]) * 0.92, INK, ink=0).placed((0, 0.14, 0)),
        *(axle(z, max(float(np.interp(z, k[:, 0], k[:, 2])), k[:, 2].max() - 0.1), v.tyre) for z in v.axles),
    ]
    for way, end in ((1, k[-1]), (-1, k[0])):
        pieces += [
            ledge(end[2] * 2.1, v.tyre * 0.45, 0.2, CHROME).placed((0, k[0, 1] - 0.04, end[0]), euler(roll=2.5 * way)),
            ledge(0.17, v.tyre**2, 0.05, IRON).placed((way * (k[5, 2] + 0.09), v.belt + 0.1, k[5, 0] - 0.15)),
        ]
    return join(pieces)
