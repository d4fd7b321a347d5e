"""One hall of the great barn: a gambrel roof on timber frames, with a doorway at each end."""

import numpy as np
import shapely

from art.barn.kit import props
from art.barn.kit.shapes import block, mirrored, picture, tiled, timber
from art.barn.kit.shell import BLIND, Shell, braced_door, door_frame, doorway
from art.barn.palette import AMBER, NIGHT, PLUM, SLATE, WHITEWASH, WOOD
from art.modelling.mesh import Mesh, euler, join, tinted
from art.scenery.kit.shapes import plate
from art.scenery.plan import Site

HALF, EAVE, KNEE, RIDGE = 6.5, 5.2, (4.3, 8.6), 10.6
DOOR, LINTEL, POST = 4.4, 4.2, 3.7
FRAME, LINING, CLEAN = "#c08c5c", "#8a6480", "#ffffff"


def _bent() -> Mesh:
    members = (
        ((POST, 0), (POST, 8.6), 0.34),
        ((POST, 3.6), (POST - 1.4, 5), 0.2),
        ((POST, 3.6), (POST + 1.4, 5), 0.2),
        ((HALF - 0.2, EAVE), (KNEE[0] - 0.15, KNEE[1] - 0.1), 0.22),
        ((KNEE[0] - 0.15, KNEE[1] - 0.1), (0, RIDGE - 0.2), 0.24),
        ((HALF - 0.12, 0), (HALF - 0.12, EAVE), 0.28),
    )
    ties = [timber((-x, y, 0), (x, y, 0), 0.3, FRAME) for x, y in ((HALF - 0.05, 5), (4.8, 7.6))]
    return join([*ties, mirrored(join([timber((*a, 0), (*b, 0), width, FRAME) for a, b, width in members]))])


def _pierced_wall(site: Site, length: float, middle: float | None) -> None:
    """Along X from 0, with a doorway about `middle`."""
    ends = (0, length) if middle is None else (0, middle - DOOR / 2, middle + DOOR / 2, length)
    for a, b in zip(ends[::2], ends[1::2]):
        site.wall_between(a, b, -0.15, 0.15, EAVE)
    if middle is not None:
        site.at(middle).draw("door frame", door_frame(DOOR, LINTEL, 0.3, WHITEWASH))


def hall(
    site: Site, depth: float, bents: tuple[float, ...], side_doors: float | None = None, soot: str = CLEAN
) -> None:
    """One with side doors is shut at the back. One without is open there."""
    shell = Shell(
        f"{HALF},{EAVE} {KNEE[0]},{KNEE[1]} 0,{RIDGE}",
        depth,
        ("boards", PLUM),
        ("shingles", SLATE),
        overhang=0.55,
        lining=LINING,
    )
    way = doorway(0, DOOR, LINTEL)
    cuts = (way, way, BLIND) if side_doors is None else (way, BLIND, doorway(side_doors, DOOR, LINTEL))
    site.draw("barn", tinted(shell.mesh(*cuts), soot))
    _pierced_wall(site.at(-HALF), 2 * HALF, HALF)
    _pierced_wall(site.at(-HALF, -depth), 2 * HALF, HALF if side_doors is None else None)
    bent = _bent()
    for side in (-1, 1):
        _pierced_wall(site.at(side * HALF, 0, 90), depth, side_doors)
        site.draw("plate", timber((side * POST, 5.3, -0.1), (side * POST, 5.3, 0.1 - depth), 0.26, FRAME))
        for z in bents:
            site.at(side * POST, -z).wall(0.36, 0.36, 5)
    for z in bents:
        site.at(0, -z).draw("bent", bent)


def facade(site: Site, legend: str, loft_light: str = AMBER, soot: str = CLEAN) -> None:
    """The doors rolled back, the loft over them, and the signs."""
    leaf = braced_door(2.2, LINTEL, "#7a3850").placed((DOOR / 2 + 1.5, 0, 0.14))
    track = timber((-5, LINTEL + 0.42, 0.12), (5, LINTEL + 0.42, 0.12), 0.14, NIGHT)
    loft = join([plate(1.9, 1.9, loft_light, glow=True).placed((0, 0, 0.03)), door_frame(1.9, 1.9, 0.2, WHITEWASH)])
    watcher = picture("scarecrow", 1.7, 1.85).having(colour=NIGHT).placed((0.1, 0, 0.06))
    shutter = braced_door(0.95, 1.9, PLUM).placed((1.7, 0, 0.2), euler(yaw=-18))
    hoist = timber((0, 9.5, -0.2), (0, 9.5, 1.6), 0.26, WOOD)
    name = props.plaque(legend, 6.6, 1.05, NIGHT, WHITEWASH).placed((0, 4.95, 0.06))
    rosette = picture("hex", 1.7, 1.7).placed((4.45, 4.85, 0.05))
    woodwork = [mirrored(join([leaf, rosette])), track, mirrored(shutter).placed((0, 6.5, 0)), hoist, name]
    site.draw("facade", join([tinted(join(woodwork), soot), join([loft, watcher]).placed((0, 6.5, 0))]))


def cupola(site: Site) -> None:
    shell = Shell(".9,1.8 0,2.7", 1.8, ("clapboard", WHITEWASH), ("shingles", SLATE), overhang=0.3)
    site.at(0, 0.9, y=RIDGE - 0.5).draw("cupola", shell.mesh())


def partition(site: Site, side: int) -> None:
    """The wall of a stall, from a post out to the side of the hall. The site is on the hall's middle line."""
    width = HALF - POST
    cap = timber((-width / 2, 2.3, 0), (width / 2, 2.3, 0), 0.18, FRAME)
    brace = timber((-width / 2, 0.1, 0.07), (width / 2, 2.2, 0.07), 0.16, FRAME, 0.06)
    place = site.at(side * (POST + width / 2))
    place.draw("partition", join([block(width, 2.3, 0.1, "#a87868", "boards"), cap, brace]))
    place.wall(width + 0.3, 0.36, 2.4)


def loft(site: Site, depth: float) -> None:
    """A floor overhead, reaching back from the site. No one stands on it."""
    boards = tiled(shapely.box(-HALF, 0, HALF, depth), "boards").having(colour=LINING).two_sided()
    edge = timber((-HALF, 4.4, 0), (HALF, 4.4, 0), 0.34, FRAME)
    rails = [timber((x, 0, 1), (x, 5.2, 0.15), 0.09, WOOD) for x in (4.6, 5.2)]
    rungs = [timber((4.6, y, 1 - y * 0.163), (5.2, y, 1 - y * 0.163), 0.07, WOOD) for y in np.arange(0.4, 5, 0.45)]
    site.draw("loft", join([boards.placed((0, 4.55, 0), euler(-90)), edge, *rails, *rungs]))
