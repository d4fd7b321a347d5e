"""Hair, hats and what else is on a head, in painted centimetres."""

import numpy as np

from art.cast.rig import swinging
from art.cast.roster import Zombie
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, Vector, euler, join, lathe, rings, sheet, tube, unit

# Rows of (y, half width, half depth, z shift). The second is the brim, and the last but one the shoulder of the crown.
HAT_PROFILES = {
    "soldier": [(0.6, 10.4, 11.6, -1), (5.4, 9.4, 11.2, 0), (10, 8, 9.6, -0.5), (13, 4.8, 6, -1), (14, 0, 0, -1)],
    "roadworker": [
        (6, 0, 0, 0),
        (5.4, 9.6, 12, 1.2),
        (6.6, 8.4, 10, -0.3),
        (10.6, 7.6, 9, -0.4),
        (13.4, 4.6, 5.6, -0.4),
        (14.4, 0, 0, 0),
    ],
    "cop": [
        (6, 0, 0, 0),
        (4.8, 8.3, 11.8, 1.6),
        (6, 8.1, 10, -0.2),
        (9, 8.1, 9.8, -0.2),
        (12.6, 10, 11, 0),
        (14.2, 0, 0, 0),
    ],
    "chef": [
        (6, 0, 0, 0),
        (6, 8, 9.7, -0.3),
        (11.4, 7.4, 8.4, -0.5),
        (17, 9.8, 10, -1),
        (21.6, 8, 8.2, -1.4),
        (23, 0, 0, -1.4),
    ],
}
MIRROR = (-1, 1, 1)


def lock(z: Zombie, path: str, *radii: float, sides: int = 3) -> Mesh:
    return swinging(tube(parse(path), radii, sides, z.cell("hair")), len(radii))


def ball(z: Zombie, at: Vector, radius: float, sides: int) -> Mesh:
    return lathe([(-1, 0), (-0.5, 0.9), (0.5, 0.9), (1, 0)], sides, z.cell("hair")).placed(at, scale=radius)


def paired(*pieces: Mesh) -> list[Mesh]:
    return [*pieces, *(piece.placed(scale=MIRROR) for piece in pieces)]


def hat(z: Zombie, sides: int) -> Mesh:
    return sheet(rings(HAT_PROFILES[z.name], sides), z.cell("hat"))


def shambler(z: Zombie) -> list[Mesh]:
    paths = (
        "-2,10.6,1 -4.2,11,6.6 -6,5.4,9.6",
        "-3,10,0 -7.4,9.6,3 -9,2,5",
        "-2,10.4,-2 -7,10.6,-2 -10.2,5,-1",
        "-1,10.4,-2 -3,13,-3 -6.4,13.6,-5",
        "5,8,-4 8,6,-3 9,0,-2",
    )
    return [lock(z, path, 2.3, 1.7, 0) for path in paths]


def runner(z: Zombie) -> list[Mesh]:
    spikes = (
        tube([euler(a) @ (-0.8, 8.6, 0), euler(a - 8) @ (-1.6, 18.6 - abs(a) * 0.03, 0)], (3.8, 0), 4, z.cell("hair"))
        for a in (44, 22, 0, -22, -46, -72)
    )
    return [swinging(spike, 2, 0.5).placed(scale=(0.7, 1, 1)) for spike in spikes]


def brute(z: Zombie) -> list[Mesh]:
    """An iron muzzle."""
    bars: list[list[tuple[float, float, float]]] = [
        [(x * 0.9, -1.4, 10.6 - x * x / 14), (x * 1.1, -8, 11.6 - x * x / 12), (x, -14.6, 8.4 - x * x / 12)]
        for x in (-5.2, -1.8, 1.8, 5.2)
    ]
    bars.append([(-8, -1.6, 4), (-5, -1.4, 9), (0, -1.2, 11), (5, -1.4, 9), (8, -1.6, 4)])
    return [tube(path, 0.55, 3).having(colour="#aebbd0") for path in bars]


def patient(z: Zombie) -> list[Mesh]:
    """The bandage's loose ends."""
    return [lock(z, path, 1.5, 1.7, 0) for path in ("7,6,-3 9.6,3,-2 9.4,-7,-1", "6,6,-5 9.6,6,-6 10.6,0,-6")]


def soldier(z: Zombie) -> list[Mesh]:
    shell = rings(HAT_PROFILES[z.name], 10)
    shell[0, 4:7] = shell[1, 4:7] * (1.08, 1, 1.14) - (0, 0.9, 0)
    strap = lock(z, "8.8,2,2 8.8,-5,3 8,-12,4", 0.7, 0.8, 0).having(colour="#585060")
    return [sheet(shell, z.cell("hat"), t=(0, 0.2, 0.62, 0.9, 1)).placed(turn=euler(roll=-6)), strap]


def waitress(z: Zombie) -> list[Mesh]:
    paths = ("1,10.6,3 7,7.6,4 8.4,-3,3.6 6.6,-14,3.4", "2,10,-3 7,6,-4 7.8,-4,-2.4 7.4,-12,-1")
    fringe = lock(z, "0,11,3 -2.6,8.4,8.6 -6.8,3,8.6 -7,-8,7", 2, 2, 1.4, 0)
    return [*paired(*(lock(z, path, 2.6, 3.3, 2.5, 0) for path in paths)), fringe]


def roadworker(z: Zombie) -> list[Mesh]:
    return [hat(z, 12).placed((0, 0.2, 0), euler(-4, 0, 9))]


def cop(z: Zombie) -> list[Mesh]:
    return [hat(z, 10).placed((0, 0.3, 0), euler(-4, 0, -7))]


def bride(z: Zombie) -> list[Mesh]:
    """Ringlets, and a tiara."""
    tiara = [
        tube([(x, 9 - abs(x) * 0.25, 6.4 - x * x / 12), (x * 1.2, 16 - abs(x) * 0.6, 5.6 - x * x / 12)], (1.7, 0), 3)
        for x in (-5.4, -2.8, 0, 2.8, 5.4)
    ]
    ringlet = lock(z, "5,8,4 8.4,3,4 7.6,-4,4.4 8,-12,4", 1.6, 2.1, 1.8, 0)
    return [*paired(ringlet), join(tiara).having(colour="#ffe070")]


def veil(z: Zombie) -> Mesh:
    rows = [(13.2, 2, 2), (10.6, 8, 9.4), (1, 11.6, 11.4), (-13, 13, 9)]
    turns = np.radians(np.linspace(-105, 105, 7))
    grid = [[(np.sin(a) * rx, y, -np.cos(a) * rz) for a in turns] for y, rx, rz in rows]
    cloth = swinging(sheet(grid, z.cell("rag"), t=(1, 0.85, 0.55, 0)), len(rows))
    # Both faces lean to the sky, so that it stays pale behind the face.
    cloth = cloth.two_sided()
    return cloth.having(normal=unit(cloth.vertices["normal"] * 0.7 + (0, 1, 0.2)))


def chef(z: Zombie) -> list[Mesh]:
    moustache = lock(z, ".2,-2.9,10 3.6,-3.7,9.6 7,-2.6,8.4 7.8,.2,8", 0.7, 1.3, 0.8, 0).having(colour="#382c48")
    return [hat(z, 9).placed(turn=euler(-3, 0, 6)), *paired(moustache.having(sway=moustache.vertices["sway"] * 0.25))]


def granny(z: Zombie) -> list[Mesh]:
    """A bun with a knitting needle through it, over a perm."""
    needle = tube([(-7, 13.4, -2), (7.6, 17.4, -3)], 0.5, 3).having(colour="#ffd24a")
    curls = paired(ball(z, (7, 6.4, 0.4), 4, 5))
    return [ball(z, (0, 14, -2.6), 4.8, 6), needle, *curls, lock(z, "-6,7,5 -8.4,2,5.6 -8,-5,5", 1, 1.1, 0)]


def jogger(z: Zombie) -> list[Mesh]:
    tail = lock(z, "0,10,-4 2,15,-7 5.4,12.6,-11 7,4,-12.6 6,-6,-11", 2, 2.8, 3.8, 3.2, 0, sides=5)
    return [tail, *paired(lock(z, "5,8,5 8,3,5 8,-4,4.6", 1.2, 1.3, 0))]


def butcher(z: Zombie) -> list[Mesh]:
    """A cleaver, sunk in the skull."""
    rows = [[(x, y, along) for along in (-6, 8)] for x, y in ((0, 7), (0.7, 17), (-0.7, 17), (0, 7))]
    blade = sheet(rows, z.cell("hat"), t=(0, 1, 1, 0)).outward()
    handle = tube([(0, 15.6, -5), (0, 15.2, -11.6), (0, 15.2, -12)], (1.3, 1.6, 0), 4).having(colour="#9a6440")
    cleaver = join([blade.having(normal=unit(blade.vertices["normal"] + (0, 1.6, 0))), handle]).placed(
        (0.6, 0, 0), euler(0, -52, -12)
    )
    return [cleaver, *paired(lock(z, "7,1,3 8.8,-4,4 8,-10,5", 1.6, 2.4, 0))]


MAKERS = {
    maker.__name__: maker
    for maker in (
        shambler,
        runner,
        brute,
        patient,
        soldier,
        waitress,
        roadworker,
        cop,
        bride,
        chef,
        granny,
        jogger,
        butcher,
    )
}


def headgear(z: Zombie, ink: float) -> list[Mesh]:
    return [piece.inked(ink) for piece in MAKERS[z.name](z)]
