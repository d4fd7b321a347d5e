"""A chamfered stroke alphabet on a 4 x 6 grid, for signs, graffiti and captions."""

import numpy as np

from art.modelling.brush import Canvas

# Each glyph is a list of strokes; each stroke is a run of xy digit pairs.
GLYPHS = {
    "A": "000516364540 0242",
    "B": "00063645443303 3342413000",
    "C": "4536160501103041",
    "D": "00063645413000",
    "E": "46060040 0333",
    "F": "460600 0333",
    "G": "45361605011030414323",
    "H": "0006 4046 0343",
    "I": "2026 1030 1636",
    "J": "4641301001",
    "K": "0006 461340 0313",
    "L": "060040",
    "M": "0006234640",
    "N": "00064046",
    "O": "100105163645413010",
    "P": "00063645443303",
    "Q": "100105163645413010 2240",
    "R": "00063645443303 2340",
    "S": "453616050413334241301001",
    "T": "0646 2620",
    "U": "060110304146",
    "V": "062046",
    "W": "0600234046",
    "X": "0046 0640",
    "Y": "062346 2320",
    "Z": "06460040",
    "0": "100105163645413010",
    "1": "152620 1030",
    "2": "0516364544010040",
    "3": "05163645443323 334241301001",
    "4": "060242 3630",
    "5": "4606043443413000",
    "6": "36160501103041423303",
    "7": "064610",
    "8": "13040516364544331302011030414233",
    "9": "10304145361605041343",
    "-": "1333",
    ".": "2020",
    ",": "2110",
    "/": "1036",
    "!": "2622 2020",
    ":": "2121 2424",
    "'": "2624",
    " ": "",
}


def write(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    height: float,
    colour: str,
    *,
    width: float | None = None,
    weight: float = 0.2,
    slant: float = 0,
    wobble: float = 0,
    glow: bool = False,
) -> None:
    """Draws text centred on x with its baseline at y; `wobble` makes it hand-sprayed."""
    span = len(text) * 6 - 2
    step = width / span if width else height / 8
    for index, letter in enumerate(text):
        for run in GLYPHS[letter].split():
            p = np.array([int(d) for d in run], float).reshape(-1, 2)
            p += wobble * np.sin(p[:, ::-1] * 0.9 + index * np.array([2.4, 4.1]))
            rise = p[:, 1] * height / 6
            across = x + (p[:, 0] + index * 6 - span / 2) * step + (rise - height / 2) * slant
            canvas.line(np.column_stack([across, y + rise]), height * weight, colour, glow)
