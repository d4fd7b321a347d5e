"""Lettering as geometry, which stays sharp at any distance and takes no room in the atlas, and signs made of it."""

import zlib

import numpy as np

from art.modelling.lettering import GLYPHS
from art.modelling.mesh import Mesh, box, join, sheet, unit, wire
from art.modelling.palette import INK, shade, tint
from art.scenery.kit.shapes import IRON, extinguished, flickering, glowing, plate
from art.scenery.plan import Site

LAYER = 0.016  # between one coat of paint and the next
NEON_BACK = "#1c1533"


def stroke(path: np.ndarray, width: float, colour: str, glow: bool = False) -> Mesh:
    """A mitred line with square ends, through points (x, y)."""
    if len(path) == 2 and np.allclose(path[0], path[1]):
        path = path + np.array([(0, -0.001), (0, 0.001)])
    ways = unit(np.diff(path, axis=0))
    before, after = np.vstack([ways[:1], ways]), np.vstack([ways, ways[-1:]])
    along = unit(before + after)
    reach = width / 2 / np.maximum((along * after).sum(1, keepdims=True), 0.62)
    side, centre = along[:, ::-1] * (-1, 1) * reach, path.astype(float)
    centre[[0, -1]] += np.array([-ways[0], ways[-1]]) * width / 2
    ribbon = sheet(np.pad([centre - side, centre + side], ((0, 0), (0, 0), (0, 1))))
    return (glowing(ribbon) if glow else ribbon).having(colour=colour, normal=(0, 0, 1))


def text(
    words: str,
    width: float,
    height: float,
    colour: str,
    glow: bool = False,
    weight: float = 0.25,
    wobble: float = 0,
    failing: str = "",
) -> Mesh:
    """Centred on x = 0 with its baseline on y = 0; `wobble` makes it slanted and hand-sprayed.

    The first place where the letters `failing` stand in it flickers.
    """
    first, seed = words.index(failing), zlib.crc32(words.encode()) % 97 / 97
    span, strokes = len(words) * 6 - 2, []
    for index, letter in enumerate(words):
        for run in GLYPHS[letter].split():
            p = np.array([int(d) for d in run], float).reshape(-1, 2)
            p += wobble * np.sin(p[:, ::-1] * 0.9 + index * np.array([2.4, 4.1]))
            rise = p[:, 1] * height / 6
            across = (p[:, 0] + index * 6 - span / 2) * width / span + (rise - height / 2) * wobble / 2
            line = stroke(np.column_stack([across, rise]), height * weight, colour, glow)
            strokes.append(flickering(line, seed) if first <= index < first + len(failing) else line)
    return join(strokes)


def coats(*meshes: Mesh, gap: float = LAYER) -> Mesh:
    """Stacks flat shapes, each just in front of the last."""
    return join([mesh.placed((0, 0, gap * (i + 1))) for i, mesh in enumerate(meshes)])


def frame(width: float, height: float, inset: float, weight: float, colour: str, glow: bool = False) -> Mesh:
    x, y = width / 2 - inset, height - inset
    return stroke(np.array([(-x, inset), (x, inset), (x, y), (-x, y), (-x, inset)]), weight, colour, glow)


def sprayed(words: str, width: float, height: float, colour: str) -> Mesh:
    return coats(*(text(words, width, height, c, weight=w, wobble=0.45) for w, c in ((0.33, INK), (0.18, colour))))


def neon(words: str, width: float, height: float, colour: str, failing: str = "") -> Mesh:
    halo_and_tube = ((shade(colour, 0.45), 0.38), (tint(colour, 0.4), 0.19))
    return coats(*(text(words, width, height, c, True, weight, failing=failing) for c, weight in halo_and_tube))


def neon_board(words: str, width: float, height: float, colour: str, failing: str = "") -> Mesh:
    letters = neon(words, width - height * 0.7, height * 0.48, colour, failing).placed((0, height * 0.26, 0))
    edge = frame(width, height, height * 0.08, height * 0.04, colour, True)
    return coats(plate(width, height, NEON_BACK, True), join([edge, letters]))


def hang(site: Site, sign: Mesh, roll: float = 0) -> None:
    """Puts up a lit sign, which a shot puts out."""
    site.fixture("sign", "sign", sign, extinguished(sign), roll)


def board(lines: str, width: float, height: float, ground: str, letters: str, glow: bool = False) -> Mesh:
    """A framed notice. Its lines are separated by '|'."""
    rows = lines.split("|")
    margin = min(width, height) * 0.1
    pitch = (height - 2 * margin) / len(rows)
    step = min((width - 3.6 * margin) / max(map(len, rows)), pitch * 0.8)
    words = [
        text(row, step * len(row), pitch * 0.56, letters, glow, min(0.26, step / pitch * 0.46)).placed(
            (0, margin + pitch * (i + 0.22), 0)
        )
        for i, row in enumerate(reversed(rows))
    ]
    return coats(plate(width, height, ground, glow), join([frame(width, height, 0, margin * 0.6, INK), *words]))


def blade(site: Site, word: str, colour: str, side: int, failing: str = "") -> None:
    """A neon word read downwards, square to a wall on its `side` along X. The letters in `failing` flicker."""
    height = len(word) * 0.75 + 0.3
    letters = [
        neon(letter, 0.44, 0.48, colour).placed((0, 0.28 + i * 0.75, 0)) for i, letter in enumerate(reversed(word))
    ]
    seed = zlib.crc32(word.encode()) % 97 / 97
    tubes = [flickering(tube, seed) if letter in failing else tube for letter, tube in zip(reversed(word), letters)]
    arms = [wire([(0, y, -0.1), (side * 1.1, y, -0.1)], 0.03) for y in (0.3, height - 0.3)]
    site.draw("blade", join([box(1.15, height + 0.1, 0.24, IRON, ink=0.02).placed((0, -0.05, -0.12)), *arms]))
    edge = frame(1.05, height, 0.08, 0.035, colour, True)
    hang(site, coats(plate(1.05, height, NEON_BACK, True), join([edge, *tubes]), gap=LAYER / site.scale))
