"""The wooden barricade: planks and a door, nailed askew over three pairs of crossed stakes."""

from art.modelling.brush import parse
from art.modelling.mesh import Mesh, tinted
from art.modelling.palette import INK, shade, tint
from art.things.atlas import BRIGHT, Atlas, Picture
from art.things.colours import GOLD, TIMBER
from art.things.marks import bloodied, grain, rivets
from art.things.members import SNAPPED, SQUARE, assembled, board, stake
from art.things.stock import Stock
from art.things.thing import Thing

PINE, BARK, DOOR, WEATHERED = "#f4bc6c", "#b46c38", "#f4ead0", "#e4b89c"
PLANK, RAIL, PANEL = (0.17, 0.05), (0.32, 0.07), (0.56, 0.05)  # widths and thicknesses


def _plank(atlas: Atlas, blood: tuple[float, ...]) -> Picture:
    c = atlas.face(1.8, 0.22, 100, PINE, BRIGHT)
    grain(c, 0, 0.22, 3, 0.018, shade(BARK, 0.2))
    c.oval(0.3, 0.1, 0.05, 0.03, BARK, 0.012)
    for x in (-0.76, 0.76):
        rivets(c, (x, 0.07), (x, 0.15), 2, 0.02)
    bloodied(c, blood)
    return c.framed(0.016)


def _door(atlas: Atlas, blood: tuple[float, ...]) -> Picture:
    c = atlas.face(1.3, 0.56, 80, DOOR, BRIGHT)
    for left, right in ((-0.55, -0.08), (0.1, 0.55)):
        for low in (0.09, 0.32):
            c.rect(left, low, right, low + 0.15, shade(DOOR, 0.2), 0.018)
    c.oval(0.01, 0.46, 0.045, 0.045, GOLD, 0.018)
    bloodied(c, blood)
    if blood:
        c.hatch((-0.3, 0.4), (-0.08, 0.42), (0.16, -0.32), 4, 0.035)
    return c.framed(0.02)


def _bark(atlas: Atlas) -> Picture:
    c = atlas.picture((32, 64), (0, 0, 1, 1), BARK, BRIGHT)
    for x, y in ((0.12, 0.1), (0.4, 0.35), (0.62, 0.05), (0.88, 0.3)):
        c.stroke([(x, y), (x, y + 0.35)], 0.06)
    c.rect(-1, 0.8, 2, 2, tint(TIMBER, 0.6))
    c.rect(-1, 0.785, 2, 0.81, INK)
    return c


def wood(atlas: Atlas, stock: Stock) -> Thing:
    clean, gory = _plank(atlas, ()), _plank(atlas, (0.3, 0.62, 0.8))
    door, clawed, bark = _door(atlas, ()), _door(atlas, (0.25, 0.7)), _bark(atlas)

    def plank(ends: str, face: Picture = clean, tilt: float = 0, outline: str = SQUARE) -> Mesh:
        start, end = parse(ends)
        return board(start, end, PLANK, face, tilt, outline)

    def rail(ends: str, face: Picture = clean, tilt: float = 90, outline: str = SQUARE) -> Mesh:
        start, end = parse(ends)
        return board(start, end, RAIL, face, tilt, outline)

    def post(ends: str) -> Mesh:
        foot, tip = parse(ends)
        return stake(foot, tip, 0.075, bark)

    left, middle, right = (
        [post(f"{x - 0.36},0,0.27 {x + 0.4},1.15,-0.24"), post(f"{x + 0.36},0,-0.27 {x - 0.4},1.15,0.24")]
        for x in (-1.55, 0, 1.55)
    )
    rails = [rail("-2,0.9,0 0.1,0.95,0", tilt=80), rail("-0.1,0.89,0 2,0.93,0", tilt=100)]
    low = [tinted(plank("-2,0.2,0.19 -0.1,0.27,0.19"), WEATHERED), plank("0.1,0.16,-0.2 2,0.22,-0.2")]
    waist = [plank("-1.98,0.64,0.12 0.3,0.55,0.12"), tinted(plank("-0.3,0.5,-0.12 2,0.68,-0.12"), WEATHERED)]
    brace = tinted(plank("-1.75,0.1,-0.2 -0.2,0.8,-0.14"), WEATHERED)
    leaf = board((0.5, 0.3, 0.19), (1.72, 0.46, 0.17), PANEL, door)

    whole = [*left, *middle, *right, *rails, *low, *waist, brace, leaf]
    worn = [
        *left,
        *middle,
        *right,
        rail("-2,0.9,0 -1,0.93,0", gory, 80, SNAPPED),
        rail("0.1,0.95,0 -0.65,0.7,0", gory, 55, SNAPPED),
        rails[1],
        *low,
        plank("-1.98,0.64,0.12 -0.95,0.38,0.25", gory, 0, SNAPPED),
        plank("2,0.68,-0.12 0.2,0.3,-0.24", gory, 0, SNAPPED),
        brace,
        board((0.5, 0.28, 0.2), (1.66, 0.58, 0.17), PANEL, clawed),
    ]
    failing = [
        *left,
        middle[0],
        post("0.36,0,-0.27 0.08,0.45,-0.05"),
        right[0],
        post("1.91,0,-0.27 0.85,0.75,0.24"),
        rail("-2,0.95,0 -1.1,0.5,0", gory, 50, SNAPPED),
        rail("2,0.93,0 1.3,0.98,0", gory, 120, SNAPPED),
        plank("0.3,0.95,-0.1 0.5,0.25,-0.16", gory, 0, SNAPPED),
        plank("-2,0.2,0.19 -1.1,0.1,0.25", gory, 0, SNAPPED),
        plank("-1.2,0.08,-0.22 0.15,0.5,-0.1", gory),
        plank("0,0.55,0.12 -0.75,0.7,0.16", gory, 0, SNAPPED),
        plank("-0.9,0.04,0.24 0.2,0.04,0.12", gory, 90, SNAPPED),
        board((1.8, 0.33, 0.18), (0.8, 0.24, 0.2), PANEL, clawed, 20, SNAPPED),
    ]
    broken = [
        post("-1.95,0.045,0.22 -0.9,0.045,-0.22"),
        post("0.5,0.045,-0.25 -0.4,0.045,0.2"),
        post("1.3,0.045,-0.26 2,0.045,0.2"),
        rail("-2,0.04,-0.14 -1.2,0.05,0.05", gory, 90, SNAPPED),
        plank("-1.3,0.03,0.25 -0.3,0.09,0.02", clean, 90, SNAPPED),
        plank("0.2,0.03,-0.1 -0.85,0.04,-0.25", gory, 90, SNAPPED),
        plank("-0.1,0.03,0.26 0.8,0.1,0.12", gory, 90, SNAPPED),
        plank("2,0.1,-0.22 1.3,0.1,0.2", clean, 90, SNAPPED),
        board((1.6, 0.035, 0.04), (0.55, 0.035, -0.05), PANEL, clawed, 90, SNAPPED),
    ]
    return Thing(assembled(whole), assembled(broken), worn=assembled(worn), failing=assembled(failing))
