"""The steel barricade: a striped girder on four buttresses, with a plate in each end bay and a lattice between."""

from art.modelling.brush import parse
from art.modelling.mesh import Mesh, euler
from art.modelling.palette import shade, tint
from art.things.atlas import BRIGHT, Atlas, Picture
from art.things.colours import CHROME, WARNING
from art.things.marks import bloodied, rivets, rule, rust, stripes
from art.things.members import SNAPPED, SQUARE, assembled, board, rod, slab
from art.things.stock import Stock
from art.things.thing import Thing

BLUED = "#8ca8d4"
BUTTRESS = "0,0 1,0 0.64,1 0.36,1"
GIRDER, SILL, PLATE = (0.17, 0.32), (0.12, 0.14), (0.46, 0.04)  # heights and depths
END, INNER = 1.92, 0.8  # where the buttresses stand


def _plate(atlas: Atlas, blood: tuple[float, ...]) -> Picture:
    c = atlas.face(1.1, 0.46, 90, BLUED, BRIGHT)
    for rib in range(-4, 4):
        x = rib * 0.13 + 0.03
        c.rect(x, 0, x + 0.05, 0.46, shade(BLUED, 0.4))
        c.rect(x + 0.05, 0, x + 0.075, 0.46, tint(BLUED, 0.5))
    rust(c, 2, 0.04)
    bloodied(c, blood)
    return c.framed(0.018)


def _striped(atlas: Atlas, blood: tuple[float, ...]) -> Picture:
    c = atlas.face(1.3, 0.2, 90, WARNING, BRIGHT)
    stripes(c, 0, 0.2, 0.44)
    bloodied(c, blood)
    return c.framed(0.014)


def _riveted(atlas: Atlas) -> Picture:
    c = atlas.face(1, 0.2, 90, BLUED, BRIGHT)
    rule(c, 0.1, 0.09, shade(BLUED, 0.25))
    rivets(c, (-0.4, 0.1), (0.4, 0.1), 6, 0.02)
    return c.framed(0.016)


def _gusset(atlas: Atlas) -> Picture:
    c = atlas.picture((48, 64), (0, 0, 1, 1), BLUED, BRIGHT)
    c.shape("0.26,0.14 0.74,0.14 0.5,0.76", shade(BLUED, 0.45), 0.04)
    c.shape(BUTTRESS, None, 0.06)
    return c


def _lattice(*bars: str) -> list[Mesh]:
    return [rod(path, 0.022, CHROME) for path in bars]


def steel(atlas: Atlas, stock: Stock) -> Thing:
    ribbed, smeared = _plate(atlas, ()), _plate(atlas, (0.25, 0.7))
    striped, gory = _striped(atlas, ()), _striped(atlas, (0.35, 0.8))
    riveted, gusset = _riveted(atlas), _gusset(atlas)
    upright = slab(BUTTRESS, (0.7, 0.9, 0.14), gusset, riveted).placed((-0.35, 0, 0)).placed(turn=euler(yaw=90))

    def buttress(x: float, lean: float = 0) -> Mesh:
        return upright.placed((x, 0, 0), euler(roll=lean))

    def part(ends: str, section: tuple[float, float], face: Picture, tilt: float = 0, outline: str = SQUARE) -> Mesh:
        start, end = parse(ends)
        return board(start, end, section, face, tilt, outline)

    posts = [buttress(x) for x in (-END, -INNER, INNER, END)]
    top = [part(f"{a},0.965,0 {b},0.965,0", GIRDER, striped) for a, b in ((-2, -0.67), (-0.67, 0.67), (0.67, 2))]
    plates = [part(f"{x},0.3,0 {x + END - INNER},0.3,0", PLATE, ribbed) for x in (-END, INNER)]
    sill = part(f"{-INNER},0.12,0 {INNER},0.12,0", SILL, riveted)
    cross = [_lattice(f"{x},0.15,0 {x + 0.5},0.9,0", f"{x + 0.5},0.15,0 {x},0.9,0") for x in (-0.75, -0.25, 0.25)]
    bars = [_lattice(*(f"{side * x},0.5,0 {side * x},0.9,0" for x in (1.17, 1.55))) for side in (-1, 1)]
    spikes = [
        rod(f"{x},0.55,{side * 0.1} {x},0.8,{side * 0.35}", (0.06, 0), CHROME)
        for x in (-END, -INNER, INNER, END)
        for side in (-1, 1)
    ]

    whole = [*posts, *top, *plates, sill, *cross[0], *cross[1], *cross[2], *bars[0], *bars[1], *spikes]
    worn = [
        *posts,
        top[0],
        part("-0.7,0.965,0 0.1,0.76,0.06", GIRDER, gory, 12),
        part("0.02,0.76,0.06 0.7,0.965,0", GIRDER, striped, 12),
        part("0.67,0.965,0 2,0.965,0", GIRDER, gory),
        part("-1.92,0.3,0 -1.3,0.3,0", PLATE, smeared),
        part("-1.33,0.3,0 -0.95,0.42,0.25", PLATE, ribbed, 14, SNAPPED),
        part("0.84,0.25,0.06 1.9,0.42,0.02", PLATE, smeared, 16),
        sill,
        *cross[0],
        *_lattice("-0.25,0.15,0 -0.05,0.42,0.05 -0.12,0.55,0.3", "0.25,0.15,0 0.55,0.45,-0.15 0.7,0.9,0"),
        *bars[0][1:],
        *bars[1][:1],
        *spikes[:2],
        *spikes[5:],
    ]
    failing = [
        posts[0],
        buttress(-INNER, 24),
        buttress(INNER, -32),
        posts[3],
        part("-2,0.99,0 -1,0.8,0", GIRDER, gory, 10, SNAPPED),
        part("-1.1,0.76,0 0.25,0.12,0.08", GIRDER, gory, -22, SNAPPED),
        part("2,0.99,0 1.15,0.72,0", GIRDER, gory, 25, SNAPPED),
        part("-1.92,0.3,0.05 -1.15,0.25,0.2", PLATE, smeared, 18, SNAPPED),
        part("1.92,0.36,0.1 1.15,0.2,-0.12", PLATE, smeared, -32, SNAPPED),
        part("0.8,0.1,0 0.15,0.3,-0.2", SILL, riveted, 20, SNAPPED),
        *_lattice(
            "-0.6,0.05,0 -0.3,0.6,-0.1 -0.05,0.72,-0.3",
            "0.75,0.1,0 0.45,0.55,0.1 0.6,0.82,0.28",
            "0.35,0.2,-0.1 0.2,0.5,0 0.3,0.62,0.2",
            "-1.55,0.9,0 -1.5,0.65,0.05 -1.32,0.58,0.25",
        ),
        *spikes[:1],
        *spikes[7:],
    ]
    flat = (0.24, 0.08)
    broken = [
        upright.placed((-1.98, 0.055, 0), euler(roll=-90)),
        upright.placed((1.98, 0.055, 0), euler(roll=90)),
        part("-1.3,0.045,0.2 -0.25,0.08,-0.1", flat, gory, 90, SNAPPED),
        part("1.3,0.045,-0.2 0.35,0.08,0.16", flat, gory, 90, SNAPPED),
        part("-0.1,0.025,-0.08 -1.05,0.025,-0.1", PLATE, smeared, 90, SNAPPED),
        part("0.1,0.025,0.02 1.05,0.025,0.1", PLATE, smeared, 90, SNAPPED),
        *_lattice("-0.6,0.03,0.3 0,0.08,0.2 0.25,0.1,0.3", "-0.2,0.1,-0.3 0.3,0.06,-0.15 0.7,0.03,-0.3"),
    ]
    return Thing(assembled(whole), assembled(broken), worn=assembled(worn), failing=assembled(failing))
