"""Red Ink Brush as a TrueType file."""

import io

import shapely
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph as Outline
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from shapely import affinity

from art.hud.drawing import Shape, polygons
from art.hud.font import EM, SLANT, font, kerning
from art.hud.glyphs import LOOKALIKES
from art.hud.shapes import rect

UNITS = 1000  # in an em
CAP_HEIGHT = round(100 * EM * UNITS)
ASCENT, DESCENT = 1020, 260
MOST_POINTS = 80  # the game measures every texel of a glyph against every edge
DATE = timestampFromString("Thu Jan  1 00:00:00 2026")
NAMES = {
    "familyName": "Red Ink Brush",
    "styleName": "Regular",
    "uniqueFontIdentifier": "RedInkBrush-Regular-1.000",
    "fullName": "Red Ink Brush",
    "psName": "RedInkBrush-Regular",
    "version": "Version 1.000",
}


def glyph_name(char: str) -> str:
    return f"uni{ord(char):04X}"


def contours(shape: Shape) -> list[list[tuple[int, int]]]:
    """Clockwise round the ink and anticlockwise round the holes, as TrueType fills them."""
    solids = (shapely.orient_polygons(polygon, exterior_cw=True) for polygon in polygons(shape))
    return [[(round(x), round(y)) for x, y in r.coords[:-1]] for p in solids for r in (p.exterior, *p.interiors)]


def outline(shape: Shape) -> Outline:
    """From a shape in em about the middle of the capitals, to few points on the grid, above the baseline."""
    shape = affinity.affine_transform(shape, (UNITS, 0, 0, -UNITS, 0, CAP_HEIGHT / 2))
    tolerance = 1.0
    while sum(map(len, rings := contours(shapely.set_precision(shape.simplify(tolerance), 1)))) > MOST_POINTS:
        tolerance *= 1.1
    pen = TTGlyphPen(None)
    for first, *rest in rings:
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def character_map() -> dict[int, str]:
    small = {char.lower(): char for char in font() if len(char.lower()) == 1}
    drawn = {char: char for char in font()}
    return {ord(char): glyph_name(glyph) for char, glyph in (LOOKALIKES | small | drawn).items()}


def kern_table() -> object:
    pairs = KernTable_format_0()
    pairs.coverage = 1  # horizontal
    pairs.kernTable = {(glyph_name(p[0]), glyph_name(p[1])): round(em * UNITS) for p, em in kerning().items()}
    table = newTable("kern")
    table.version, table.kernTables = 0, [pairs]
    return table


def truetype() -> bytes:
    missing = rect(0.06, -0.36, 0.48, 0.72) - rect(0.14, -0.28, 0.32, 0.56), 0.6
    glyphs = {".notdef": missing} | {glyph_name(char): glyph for char, glyph in sorted(font().items())}
    outlines = {name: outline(shape) for name, (shape, _) in glyphs.items()}
    builder = FontBuilder(UNITS)
    builder.updateHead(created=DATE, modified=DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(character_map())
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (round(advance * UNITS), outlines[name].xMin) for name, (_, advance) in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable(NAMES, mac=False)
    builder.setupOS2(
        version=4,
        usWeightClass=400,
        fsType=0,
        fsSelection=0x40,  # regular
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=CAP_HEIGHT,
        ulCodePageRange1=1,  # Latin 1
    )
    builder.setupPost(keepGlyphNames=False, italicAngle=-SLANT)
    builder.font["kern"] = kern_table()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
