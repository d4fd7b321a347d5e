"""The head: a skull cage, a hinged jaw, and cut-out teeth. Modelled in painted centimetres."""

import numpy as np

from art.cast.cells import SHARED
from art.cast.dyes import HAIR, TOP
from art.cast.headgear import headgear, veil
from art.cast.rig import HEAD_UNIT, PARTS, bound, joints, swinging
from art.cast.roster import Zombie
from art.modelling.brush import parse
from art.modelling.mesh import Mesh, join, lathe, sheet, tube, unit
from art.modelling.palette import INK

# Half rings from the nose round to the nape: snarling gums, hollow cheek, cheekbone, eye, brow, forehead, dome, crown.
SKULL = (
    "0,-4.5,9.4 1.4,-4.5,9.2 3.4,-5.2,8 4.7,-6.9,5.8 5.3,-7,2.5 5.6,-5.8,-1.5 4,-5.2,-5 0,-5.2,-6",
    "0,-3,9.6 1.4,-3,9.3 3.7,-3,7.8 5.2,-3,5.4 6,-3,2.5 6.5,-3,-1.5 4.8,-3,-6 0,-3,-7.5",
    "0,-.9,10.1 1.4,-.9,8.9 3.9,-1,8.5 7,-1,7 8.1,-.7,3 7.4,-.9,-1.5 5.6,-.9,-7 0,-.9,-9",
    "0,1.3,9.3 1.4,1.3,8.2 3.8,1.3,7.8 6.4,1.3,6.6 7.3,1.3,3 7.6,1.3,-1.5 6,1.3,-7.6 0,1.3,-9.8",
    "0,2.9,9.7 1.4,2.9,9.9 3.8,3.9,9.4 6.9,4.7,7.4 7.4,4.2,3 7.8,4,-1.5 6.1,4,-7.8 0,4,-10",
    "0,6.8,8.5 1.4,6.8,8.4 3.7,6.8,7.8 6,7,6 7.1,7,3 7.6,7,-1.5 5.9,7,-7.4 0,7,-9.5",
    "0,10.3,6 1.2,10.3,5.9 3,10.3,5.3 4.5,10.3,4 5.3,10.3,1.8 5.6,10.3,-1.5 4.3,10.3,-5.4 0,10.3,-7",
    "0,11.9,2.6 .7,11.9,2.5 1.7,11.9,2.2 2.5,11.9,1.4 3,11.9,.4 3.1,11.9,-1.2 2.4,11.9,-3.2 0,11.9,-4",
    " ".join(["0,12.4,-.5"] * 8),
)
SKULL_U = np.array([0, 1.4, 3.8, 6.4, 9, 12, 14.3, 16])
JAW = (
    " ".join(["0,-10,3"] * 5),
    "0,-12,9 2.1,-11.8,8.3 3.7,-11,5.4 5.6,-9,.4 0,-8,-2",
    "0,-8.2,8.7 2.2,-8.2,8.1 4.2,-7.8,5.8 6.1,-3.6,-.4 0,-5,-2",
)
HINGE = np.array([0, -2.5, 0])


def mirrored(rows: tuple[str, ...]) -> np.ndarray:
    half = np.array([parse(row) for row in rows])
    return np.concatenate([half[:, :0:-1] * (-1, 1, 1), half], 1)


def skull(z: Zombie, rows: slice | list[int] = slice(None), columns: slice | list[int] = slice(None)) -> Mesh:
    grid = mirrored(SKULL)[rows][:, columns]
    s = np.concatenate([-SKULL_U[:0:-1], SKULL_U])[columns] / 32 + 0.5
    t = (grid[..., 1] + 5.4) / 17.8
    t[0] = 0.01
    grid[..., 0] *= 1 + z.jowls * np.clip(1 - (grid[..., 1] + 3) / 13, 0, 1) * np.clip(np.abs(grid[..., 0]) / 5, 0, 1)
    mesh = sheet(grid, z.cell("head"), s, t)
    # Normals lean towards a ball's, so that the tone bands make clean shapes across the face.
    return mesh.having(normal=unit(mesh.vertices["normal"] * 0.5 + unit(mesh.vertices["position"] - (0, -3.5, -1))))


def upturned(mesh: Mesh) -> Mesh:
    """A hanging jaw faces the ground; tilting its normals up keeps it out of the shadow band."""
    return mesh.having(normal=unit(mesh.vertices["normal"] + (0, 1.1, 0.3)))


def mouth(z: Zombie, ink: float) -> list[Mesh]:
    gums, chin = mirrored(SKULL)[0], mirrored(JAW) * (z.jaw, 1, 1) + (0, 0, (z.jaw - 1) * 2.5)
    upper = gums[4:11] * (0.98, 1, 0.98)
    pieces = [
        bound(
            upturned(
                sheet(
                    [upper + (0, 0.2, 0), upper + (0, -3.3, 0.3)],
                    z.cell("upper_teeth"),
                    (0, 0.2, 0.38, 0.5, 0.62, 0.8, 1),
                )
                .flipped()
                .smoothed()
            ),
            "head",
        ),
        bound(sheet([np.tile((0, -4, 2), (8, 1)), gums[::2]]).having(colour=INK), "head"),
    ]
    if z.name == "roadworker":  # the jaw is gone; the tongue hangs from the throat
        tongue = tube(
            [(0, -5, 2), (0.4, -8, 5.4), (1.4, -12, 6.6), (0.6, -15, 6.4), (-0.8, -18, 7.4)],
            (2.4, 2, 1.7, 1.2, 0),
            5,
            SHARED["tongue"],
        )
        return pieces + [
            bound(swinging(tongue, 5).inked(ink), "head"),
            bound(lathe([(-11, 1), (-8, 4.4), (-4.6, 5.4)], 6, SHARED["stump"]).placed((0, 0, 1)), "head"),
        ]
    lip = chin[2, 2:7]
    throat = np.array(
        [
            [(-4.9 * z.jaw, -7.4, 3.6), (0, -8, 1.5), (4.9 * z.jaw, -7.4, 3.6)],
            [(-4.9, -5, 3.8), (0, -4.6, 2), (4.9, -5, 3.8)],
        ]
    )
    bone = sheet(chin, z.cell("jaw"), (0, 0.05, 0.28, 0.39, 0.5, 0.61, 0.72, 0.95, 1), (0, 0.1, 1))
    lower = sheet([lip - (0, 0.2, 0.1), lip + (0, 2.9 * z.jaw**2, 0.9)], z.cell("lower_teeth")).two_sided()
    pieces += [
        bound(join([upturned(bone), bone.hull(ink), upturned(lower)]), "jaw"),
        bound(sheet([chin[2], np.tile((0, -8.6, 3), (9, 1))], SHARED["maw"], [0.03] * 9), "jaw"),
        bound(sheet(throat, SHARED["maw"]).two_sided(), "jaw", "head", np.tile(np.repeat([0, 1], 3), 2)),
    ]
    for top, bottom in ((gums[5], chin[2, 3]), (gums[9], chin[2, 6]))[
        : 1 + z.block % 2
    ]:  # strings of blood between the jaws
        string = sheet([[end + (x, 0, -0.6) for x in (-1.4, 1.4)] for end in (bottom, top)], SHARED["drool"])
        pieces.append(bound(upturned(string), "jaw", "head", (0, 0, 1, 1)))
    cheek = bound(
        sheet([[chin[2, 6], chin[2, 7] - (0, 1.5, 0)], [gums[10], gums[12] + (0.6, 2, 0)]], z.cell("cheek")),
        "jaw",
        "head",
        (0, 0, 1, 1),
    )
    return pieces + [cheek.two_sided(), cheek.placed(scale=(-1, 1, 1)).two_sided()]


def seated(z: Zombie, mesh: Mesh) -> Mesh:
    """From painted centimetres to the top of the neck."""
    scale = HEAD_UNIT * np.array(z.skull)
    return mesh.placed(joints(z)["jaw"] - HINGE * scale, scale=scale).having(part=PARTS["head"])


def head_wearing(z: Zombie, worn: list[Mesh], ink: float) -> Mesh:
    """The whole head, not yet seated."""
    outline = skull(z, slice(None), [0, 1, 2, 3, 4, 5, 7, 9, 10, 11, 12, 13, 14]).hull(ink)
    stump = lathe([(-8, 0), (-7, 3), (-5, 4)], 5, SHARED["stump"]).placed((0, 0, -3.4), scale=(0.85, 1, 0.85))
    fixed = [skull(z), outline, stump, *worn]
    return join([bound(join(fixed), "head"), *mouth(z, ink)]).having(slot=HAIR)


def build_head(z: Zombie, ink: float) -> Mesh:
    ink /= HEAD_UNIT
    head = head_wearing(z, headgear(z, ink), ink)
    return seated(z, join([head, bound(veil(z), "head").having(slot=TOP)]) if z.name == "bride" else head)
