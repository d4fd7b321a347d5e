"""The night market's stalls, its paper lanterns and its signs."""

from functools import cache

import numpy as np

from art.modelling.mesh import Mesh, box, euler, join, lathe, sheet, wire
from art.modelling.palette import BONE, INK, SODIUM, shade, tint
from art.scenery.cells import CELLS
from art.scenery.kit import signs
from art.scenery.kit.shapes import IRON, NEON_LIME, NEON_PINK, NEON_TEAL, disc, fan, glowing, ledge, piece_of, sagging
from art.scenery.plan import Site

WIDTH, DEPTH, COUNTER, EAVES = 2.8, 1.5, 0.95, 2.25
PAPERS = ("#ff9a3c", "#ff7ad0", "#ffd95a", "#5ff0d0")


@cache
def _lantern(colour: str) -> Mesh:
    """It hangs from the origin. Its ribs are bands of two tones, since what glows takes no shading."""
    profile = [(-0.5, 0.09), (-0.43, 0.19), (-0.33, 0.235), (-0.23, 0.235), (-0.14, 0.19), (-0.08, 0.09)]
    tones = (shade(colour, 0.25), colour, tint(colour, 0.6), colour, shade(colour, 0.2))
    bands = [glowing(lathe(pair, 6)).having(colour=tone) for pair, tone in zip(zip(profile, profile[1:]), tones)]
    outline = lathe([(-0.55, 0), profile[1], profile[2], profile[4], (-0.03, 0)], 6).hull(0.03)
    return join([*bands, outline, wire([(0, 0, 0), (0, -0.72, 0)], 0.012)])


def lanterns(site: Site, span: float, count: int) -> None:
    """A string of them along X, centred."""
    rng, line = site.dice(), sagging((-span / 2, 0, 0), (span / 2, 0, 0), span * 0.06, count + 2)
    site.draw("lantern string", wire(line, 0.012))
    first = rng.randrange(len(PAPERS))
    for i, (x, y, _) in enumerate(line[1:-1]):
        paper = _lantern(PAPERS[(first + i) % len(PAPERS)])
        site.at(x, y=y, scale=rng.uniform(0.85, 1.15)).draw("paper lantern", paper, roll=rng.uniform(-7, 7))


def _canopy(colour: str) -> Mesh:
    """Striped, with a scalloped hem."""
    front, edges, pieces = DEPTH / 2 + 0.4, np.linspace(-WIDTH / 2 - 0.1, WIDTH / 2 + 0.1, 10), []
    for i, (a, b) in enumerate(zip(edges, edges[1:])):
        slope = sheet([[(x, y, z) for x in (a, b)] for y, z in ((EAVES, front), (EAVES + 0.6, -DEPTH / 2))])
        hem = [(x, EAVES - drop, front) for x, drop in ((a, 0), (a, 0.2), ((a + b) / 2, 0.3), (b, 0.2), (b, 0))]
        cloth = join([slope.two_sided(), glowing(fan(hem))]).having(colour=BONE if i % 2 else colour)
        pieces += [cloth, wire(hem[1:4], 0.008)]
    rim = [(edges[0], EAVES + 0.6, -DEPTH / 2), (edges[0], EAVES, front), (edges[-1], EAVES, front)]
    return join([*pieces, *(wire(pair, 0.012) for pair in (rim[:2], rim[1:]))])


def _fish() -> Mesh:
    """Hung by its tail from the origin."""
    body = [(0, -0.14, 0), (-0.12, -0.38, 0), (-0.1, -0.6, 0), (0, -0.74, 0), (0.1, -0.6, 0), (0.12, -0.38, 0)]
    tail = [(0, -0.18, 0), (0.13, 0, 0), (-0.13, 0, 0)]
    skin = glowing(join([fan(body), fan(tail)])).having(colour="#3f9ab0")
    ink = [signs.stroke(np.array([*loop, loop[0]])[:, :2], 0.025, INK) for loop in (body, tail)]
    return signs.coats(skin, join([*ink, disc(0.035, BONE, 6).placed((0.02, -0.58, 0))]))


def _wares(kind: str) -> Mesh:
    """What stands on the counter and hangs over it."""
    if kind == "fish":
        return join([_fish().placed((x, 2, 0.3), euler(roll=x * 9)) for x in (-1, -0.6, -0.1, 0.4, 0.95)])
    if kind == "fruit":
        melon = lathe([(0, 0), (0.06, 0.13), (0.2, 0.13), (0.26, 0)], 6)
        heap = [(x, 0.0) for x in np.arange(-1.1, 1.2, 0.28)] + [(x, 0.21) for x in (-0.96, -0.68, 0.44, 0.72)]
        return join(
            [
                melon.having(colour=NEON_LIME if x < 0 else "#ff9a3c").inked(0.012).placed((x, COUNTER + y, 0.55))
                for x, y in heap
            ]
        )
    basket = lathe([(0, 0.24), (0.42, 0.24), (0.52, 0)], 8, CELLS["drum"]).having(colour="#e8c080").inked(0.012)
    return join([basket.placed((x, COUNTER, 0.45), scale=(1, h, 1)) for x, h in ((-1, 1.3), (-0.45, 0.7), (0.95, 1))])


@cache
def _booth(colour: str, wares: str) -> Mesh:
    posts = [ledge(0.08, EAVES + 0.1, 0.08, IRON).placed((s * (WIDTH / 2 - 0.05), 0, 0.7)) for s in (-1, 1)]
    back = box(WIDTH, EAVES + 0.6, 0.5, shade(colour, 0.45), CELLS["display shutter"], ink=0.012)
    shelves = piece_of("display shelves", (WIDTH * 1.5, 1.15), -WIDTH * 0.75, WIDTH * 0.2, 0, 1.15)
    glow = signs.coats(shelves.having(colour=tint(colour, 0.2)).placed((WIDTH * 0.275, 0, 0)))
    return join(
        [
            box(WIDTH, COUNTER - 0.08, 0.9, colour, CELLS["dumpster"], ink=0.012).placed((0, 0, 0.25)),
            ledge(WIDTH + 0.1, 0.08, 1.05, "#d0a888").placed((0, COUNTER - 0.08, 0.27)),
            back.placed((0, 0, -0.5)),
            glow.placed((0, COUNTER + 0.1, -0.25)),
            *posts,
            _canopy(colour),
            _wares(wares),
        ]
    )


def stall(site: Site, name: str, offer: str, colour: str, wares: str) -> None:
    """It faces +Z. Its back is solid, so that a door can hide behind it."""
    site.draw("stall", _booth(colour, wares))
    site.at(0, 0.72, y=0.2).draw("offer", signs.board(offer, 1.7, 0.58, "#22203c", BONE, True), roll=-2)
    signs.hang(site.at(0, 1, y=EAVES + 0.08), signs.neon_board(name, 2.5, 0.66, tint(colour, 0.2), name[1]))
    site.wall(WIDTH, DEPTH, COUNTER - 0.05)
    site.at(0, -0.5).wall(WIDTH, 0.5, EAVES + 0.6)
    site.at(0, 2.1).pool(2.1)


def _tube(path: list[tuple[float, float]] | np.ndarray, colour: str) -> Mesh:
    line = np.array(path)
    return signs.coats(*(signs.stroke(line, w, c, True) for w, c in ((0.24, shade(colour, 0.5)), (0.11, tint(colour)))))


def noodle_bowl(site: Site) -> None:
    """A rooftop neon, 5 m wide, whose chopsticks have found an eye."""
    turns = np.linspace(np.pi, 2 * np.pi, 11)
    bowl = np.column_stack([np.cos(turns) * 2.5, 2.4 + np.sin(turns) * 1.9])
    ys = np.linspace(2.5, 4, 9)
    noodles = [_tube(np.column_stack([x + 0.13 * np.sin(ys * 7), ys]), SODIUM) for x in (-0.9, -0.45, 0)]
    sticks = [_tube([(-1.5, y), (2.6, y + lift)], NEON_TEAL) for y, lift in ((4.05, 0.4), (5.15, -0.3))]
    eye = signs.coats(*(disc(r, c, 14) for r, c in ((0.6, INK), (0.52, "#ffffff"), (0.27, NEON_LIME), (0.13, INK))))
    face = [_tube(np.vstack([bowl, bowl[:1]]), NEON_PINK), signs.neon("SLURP", 3, 0.62, BONE, "L").placed((0, 1.35, 0))]
    back = glowing(fan(np.pad(bowl, ((0, 0), (0, 1))))).having(colour=signs.NEON_BACK)
    struts = [wire([(x, 0, -0.1), (x * lean, 1.6, -0.1)], 0.04) for x in (-1.4, 1.4) for lean in (1, -1)]
    site.draw("struts", join([*struts, wire([(2.2, 0, -0.1), (2.2, 4.8, -0.1)], 0.04)]))
    signs.hang(site, signs.coats(back, join([*face, *noodles, *sticks]), eye.placed((-0.55, 4.6, 0.03))))
