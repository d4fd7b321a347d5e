"""Wrecks: one loft with wheel arches and a sloped screen, and what each kind carries on top."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, box, euler, join, lathe, sheet, wire
from art.modelling.palette import BONE, INK, RED, shade
from art.scenery.cells import CELLS
from art.scenery.chassis import BUS, COUPE, POLICE, TRUCK, VAN, Chassis
from art.scenery.kit import signs
from art.scenery.kit.shapes import decal, fan, flickering, ledge
from art.scenery.plan import Site

CHROME, BLACK, OLIVE, SIREN = "#c5d0d8", "#39344c", "#93a862", "#58c8ff"


def _crumpled(mesh: Mesh, v: Chassis) -> Mesh:
    """Buckles the bodywork above the axles. It depends on position alone, so the ink follows."""
    x, y, z = mesh.vertices["position"].T
    amount = np.clip((y - v.tyre * 2) / v.belt, 0, 1) * v.belt * 0.04
    dent = np.column_stack([np.sin(z * 1.9 + y * 2) * 0.6, np.sin(z * 2.3 + x * 2) - 0.5, np.sin(x * 3)])
    return mesh.having(position=mesh.vertices["position"] + dent * amount[:, None])


@cache
def wheel() -> Mesh:
    """Of radius 1, with its hub cap towards +X."""
    turns = np.linspace(0, 2 * np.pi, 13)
    profile = ((-1, 0), (-1, 1), (0.7, 1), (1, 0.86), (0.7, 0.58), (1, 0))
    grid = [[(0.36 * x, r * np.sin(t), r * np.cos(t)) for t in turns] for x, r in profile]
    outline = sheet([grid[i] for i in (0, 1, 2, 5)]).outward().hull(0.035)
    return join([sheet(grid, CELLS["wheel"], t=(0, 0.1, 0.2, 0.4, 0.64, 1)).outward(), outline])


def _section(v: Chassis) -> np.ndarray:
    """Four lines along one flank: sill, belt, shoulder and the edge of the roof."""
    k, arch = v.keys, v.tyre * 1.18
    arches = [axle + arch * np.cos(np.linspace(0, np.pi, 7)) * 1.001 for axle in v.axles]
    z = np.unique(np.concatenate([k[:, 0], np.arange(k[1, 0] + 0.3, k[-2, 0], 1.1), *arches]))
    top, half = np.interp(z, k[:, 0], k[:, 1]), np.interp(z, k[:, 0], k[:, 2])
    gap = np.min([np.abs(z - axle) for axle in v.axles], 0)
    shoulder = np.maximum(top - v.rounding, k[0, 1])
    sill = np.minimum(np.where(gap < arch, v.tyre + np.sqrt(np.maximum(arch**2 - gap**2, 0)), k[0, 1]), shoulder)
    belt = np.clip(v.belt, sill, shoulder)
    lean = half - (shoulder - belt) * v.tumble
    lines = ((half, sill), (half, belt), (lean, shoulder), (lean - v.rounding * 1.5, top))
    return np.array([np.column_stack([x, y, z]) for x, y in lines])


@cache
def _panels(v: Chassis, colour: str) -> Mesh:
    k, section, side = v.keys, _section(v), CELLS[f"{v.name} side"]
    z, height = section[0, :, 2], k[:, 1].max()
    flank = sheet(section[:3], side, (z - z[0]) / (z[-1] - z[0]), section[:3, :, 1] / height).flipped().smoothed()
    crown = np.array([section[2] * (-1, 1, 1), section[3] * (-1, 1, 1), section[3], section[2]]).transpose(1, 0, 2)
    roof = sheet(crown, CELLS[f"{v.name} top"], (0, 0.06, 0.94, 1), np.interp(z, k[:, 0], v.arcs) / v.arcs[-1])
    pieces = [flank, flank.placed(scale=(-1, 1, 1)), roof.flipped().smoothed()]
    if v.legend:  # one flank is a mirror image, so its lettering is laid over it the right way round
        z0, y0, z1, y1 = v.legend
        patch = [[(k[:, 2].max() + v.belt * 0.02, y, along) for along in (z1, z0)] for y in (y0, y1)]
        pieces.append(sheet(patch, side, (np.array([z0, z1]) - z[0]) / (z[-1] - z[0]), np.array([y0, y1]) / height))
    return _crumpled(join(pieces).having(colour=colour), v)


@cache
def _trim(v: Chassis) -> Mesh:
    """The ink and fittings, which are the same whatever the colour."""
    k, section = v.keys, _section(v)
    outline = np.concatenate([section[[0, 2, 3]], section[[3, 2, 0]] * (-1, 1, 1)])
    pieces = [
        sheet(outline).outward().hull(0.018),
        box(k[:, 2].min() * 1.7, v.tyre * 1.5, np.ptp(k[:, 0]) * 0.9, INK, ink=0).placed((0, v.tyre * 0.6, 0)),
    ]
    for sign, end in ((1, k[-1]), (-1, k[0])):
        bumper = ledge(end[2] * 2.1, v.tyre * 0.42, 0.2, BLACK if v in (BUS, TRUCK) else CHROME)
        pieces += [
            wire(section[2] * (sign, 1, 1), 0.008),
            wire(section[0] * (sign, 1, 1), 0.014),
            ledge(0.16, v.tyre**2, 0.05, BLACK).placed((sign * (k[5, 2] + 0.1), v.belt + 0.06, k[5, 0] - 0.15)),
            bumper.placed((0, k[0, 1] - 0.06, end[0]), euler(roll=4 * sign)),
        ]
    return _crumpled(join(pieces), v)


def _draw(site: Site, v: Chassis, colour: str, load: Mesh | None = None, pitch: float = 0, roll: float = 0) -> None:
    """The body leans on its springs while the wheels stay on the ground. The nose is towards +Z."""
    k = v.keys
    site.draw(v.name, _panels(v, colour), pitch, roll)
    site.draw(f"{v.name} trim", _trim(v), pitch, roll)
    if load:
        site.draw(f"{v.name} load", load, pitch, roll)
    for axle in v.axles:
        for sign in (1, -1):
            x = sign * (np.interp(axle, k[:, 0], k[:, 2]) - 0.12)
            site.at(x, axle, 90 - 90 * sign, v.tyre, v.tyre).draw("wheel", wheel())
    length, width = np.ptp(k[:, 0]), k[:, 2].max() * 2
    site.at(y=0.044).draw("shadow", decal("shadow", width * 1.5, length * 1.15))


def _boxes(site: Site, v: Chassis) -> list[tuple[Site, tuple[float, float, float]]]:
    """The body and the cabin."""
    k = v.keys
    length, width = np.ptp(k[:, 0]), k[:, 2].max() * 2
    back, front = (k[2, 0] + k[3, 0]) / 2 if v in (POLICE, COUPE) else k[0, 0], (k[4, 0] + k[5, 0]) / 2
    cabin = (width - v.tumble, front - back, 3.05 if v is TRUCK else k[3, 1])
    return [(site, (width, length, k[5, 1] - 0.05)), (site.at(0, (back + front) / 2), cabin)]


def _wreck(site: Site, v: Chassis, colour: str, load: Mesh | None = None, pitch: float = 0, roll: float = 0) -> None:
    _draw(site, v, colour, load, pitch, roll)
    for place, size in _boxes(site, v):
        place.wall(*size)


def _on_both_flanks(legend: Mesh, x: float, y: float, z: float) -> Mesh:
    return join([legend.placed((s * x, y, z), euler(yaw=s * 90)) for s in (-1, 1)])


def _light_bar(y: float, z: float) -> Mesh:
    lenses = ((-0.27, RED, 0.21), (0.27, SIREN, 0.68))
    return join([flickering(box(0.5, 0.13, 0.24, c, CELLS["glow"]), seed).placed((x, y, z)) for x, c, seed in lenses])


def coupe(site: Site, colour: str) -> None:
    _wreck(site, COUPE, colour, pitch=-1.5, roll=3)


def hurdle(roof: Site, colour: str) -> None:
    """A level car for zombies to climb over, placed by the middle of its roof.

    It is a prop, which the railgun pierces, over a wall only as high as its sills, by which the rest route round it.
    """
    site = roof.at(0, -COUPE.keys[3:5, 0].mean())
    _draw(site, COUPE, colour)
    boxes = _boxes(site, COUPE)
    for place, size in boxes:
        place.prop(*size)
    site.wall(*boxes[0][1][:2], COUPE.keys[0, 1])


def police_car(site: Site) -> None:
    _wreck(site, POLICE, "#ffffff", _light_bar(1.45, -0.2), roll=-3)


def bus(site: Site) -> None:
    stop = lathe([(0, 0), (0, 0.27), (0.03, 0.27), (0.03, 0)], 8).having(colour="#d9772a").inked(0.015)
    lid = box(1.7, 0.07, 1.3, shade("#ffc226", 0.1), ink=0.015).placed((0, 0, 0.65))
    load = join([stop.placed((1.34, 1.5, -2.2), euler(roll=90)), lid.placed((0, 1.8, 3.72), euler(-34, 6, 9))])
    _wreck(site, BUS, "#ffffff", load, pitch=3.5, roll=-7)


def van(site: Site, colour: str, legend: str) -> None:
    _wreck(site, VAN, colour, _on_both_flanks(signs.text(legend, 2.3, 0.42, BONE), 1.12, 1.68, -1.35), roll=2)


def ambulance(site: Site) -> None:
    legend = _on_both_flanks(signs.text("AMBULANCE", 2.5, 0.34, "#27408f", weight=0.22), 1.12, 1.72, -1.35)
    _wreck(site, VAN, "#ffffff", join([legend, _light_bar(2.55, 0.6)]), pitch=2, roll=-4)


def army_truck(site: Site) -> None:
    hoop = [(1.17, 1.55), (1.17, 2.65), (0.8, 3.05), (0, 3.15)]
    half = sheet(
        [[(x, y, z) for z in np.linspace(0.3, -3.3, 4)] for x, y in hoop], CELLS["tarpaulin"], t=(0, 0.6, 0.8, 1)
    )
    end = fan([(x, y, 0.3) for x, y in hoop + [(-x, y) for x, y in hoop[-2::-1]]])
    tilt = join([half, half.placed(scale=(-1, 1, 1)), end]).having(colour=shade(OLIVE, 0.05)).inked(0.02)
    mouth = end.placed((0, 0, -3.6)).flipped().having(colour=INK)
    legend = _on_both_flanks(signs.text("ARMY", 1.9, 0.45, BONE), 1.19, 1.95, -1.5)
    _wreck(site, TRUCK, OLIVE, join([tilt, mouth, legend]), roll=2.5)


def tanker(site: Site) -> None:
    shell = lathe([(-3.3, 0), (-3.15, 0.8), (-2.9, 1.1), (-1.5, 1.1), (-0.1, 1.1), (0.15, 0.8), (0.3, 0)], 12)
    tank = shell.having(colour="#9fb0c8").inked(0.02).placed((0, 2.25, 0), euler(90), (1, 1, 0.75))
    warning = signs.board("KEEP|BACK", 0.9, 0.6, BONE, INK).placed((0, 1.95, -3.32), euler(yaw=180))
    band = signs.board("FUEL", 2, 0.62, "#f0d060", INK)
    hoops = [
        wire([(1.11 * np.cos(a), 2.25 + 0.84 * np.sin(a), z) for a in np.linspace(-0.9, 4.04, 11)], 0.02)
        for z in (-2.8, -0.2)
    ]
    _wreck(site, TRUCK, "#58a0a8", join([tank, warning, *hoops, _on_both_flanks(band, 1.1, 1.95, -1.7)]), roll=-2)
