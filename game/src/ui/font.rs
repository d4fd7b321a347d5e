//! The two typefaces, and the distance fields that are made of their letters as each is first needed.
//! One field serves every size and every outline.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve, Point};
use bevy::prelude::*;

use crate::assets::built_in;

/// Texels across and down the texture of letters, in an em, and from a letter's edge to where its field runs out.
pub(crate) const SIZE: UVec2 = UVec2::new(2048, 1024);
pub(super) const EM: f32 = 64.0;
pub(super) const SPREAD: f32 = 9.0;
/// Ems from the baseline to the middle of the capitals.
const MIDDLE: f32 = 0.36;
/// No screen could show more, and a score file that was edited could hold a name of any length.
const LONGEST: usize = 200;

/// A glyph of the display face, which is 0, or of the body face.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Letter(usize, GlyphId);

/// Where a letter's field is, and the texel at which the painter stands.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub texels: Rect,
    pub pivot: Vec2,
}

pub(crate) struct Fonts {
    faces: [FontRef<'static>; 2],
    cells: HashMap<Letter, Cell>,
    /// Where the next cell goes, and the bottom of its row.
    next: (UVec2, u32),
    texels: Vec<u8>,
    changed: bool,
}

impl Default for Fonts {
    fn default() -> Self {
        let faces = [built_in::DISPLAY_FONT, dejavu::sans_condensed::bold_oblique()];
        let mut fonts = Self {
            faces: faces.map(|bytes| FontRef::try_from_slice(bytes).expect("a built-in font is TrueType")),
            cells: HashMap::new(),
            next: default(),
            texels: vec![0; SIZE.element_product() as usize],
            changed: true,
        };
        // All that a fight can show is made now, so that the texture never changes in one.
        for (_, letter) in fonts.set(&(' '..='_').chain("×¡¿ÁÉÍÑÓÚÜ".chars()).collect::<String>()).0 {
            fonts.cell(letter);
        }
        fonts
    }
}

impl Fonts {
    /// The texture, if it has changed since it was last taken.
    pub fn take_texels(&mut self) -> Option<&[u8]> {
        std::mem::take(&mut self.changed).then_some(&self.texels)
    }

    /// Each letter with its place, and the whole width, in ems. What neither face has is spelt in Latin letters.
    pub(super) fn set(&self, words: &str) -> (Vec<(f32, Letter)>, f32) {
        let (mut placed, mut width) = (Vec::<(f32, Letter)>::new(), 0.0);
        let mut place = |letter @ Letter(face, id)| {
            let font = &self.faces[face];
            let before = placed.last().filter(|(_, last)| last.0 == face);
            width += before.map_or(0.0, |(_, last)| font.kern_unscaled(last.1, id)) / units_per_em(font);
            placed.push((width, letter));
            width += font.h_advance_unscaled(id) / units_per_em(font);
        };
        for character in words.chars().take(LONGEST).flat_map(char::to_uppercase) {
            match self.find(character) {
                Some(letter) => place(letter),
                None => {
                    let spelt = deunicode::deunicode_char(character).unwrap_or("?").chars();
                    spelt.filter_map(|latin| self.find(latin.to_ascii_uppercase())).for_each(&mut place);
                }
            }
        }
        (placed, width)
    }

    fn find(&self, character: char) -> Option<Letter> {
        // Nothing here can set a script that runs from right to left, and backwards is worse than in Latin letters.
        let leftward = matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{feff}');
        let ids = self.faces.iter().map(|face| face.glyph_id(character));
        (0..).zip(ids).find(|&(_, id)| id != GlyphId(0) && !leftward).map(|(face, id)| Letter(face, id))
    }

    pub(super) fn cell(&mut self, letter: Letter) -> Cell {
        if let Some(&cell) = self.cells.get(&letter) {
            return cell;
        }
        let edges = self.edges(letter);
        let bounds = edges.iter().fold(Rect::default(), |bounds, edge| bounds.union_point(edge.point1()));
        let bounds = Rect::from_corners(bounds.min.floor(), bounds.max.ceil()).inflate(SPREAD);
        let size = bounds.size().as_uvec2().min(SIZE);
        let corner = self.make_room(size);
        for (y, row) in (corner.y..).zip(field(&edges, bounds.min, size).chunks_exact(size.x as usize)) {
            self.texels[(y * SIZE.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
        let texels = URect::from_corners(corner, corner + size).as_rect();
        self.changed = true;
        *self.cells.entry(letter).or_insert(Cell { texels, pivot: texels.min - bounds.min })
    }

    /// When the texture is full it begins again, and the letters still in use are made afresh.
    fn make_room(&mut self, size: UVec2) -> UVec2 {
        let (mut corner, mut bottom) = self.next;
        if corner.x + size.x > SIZE.x {
            corner = UVec2::new(0, bottom);
        }
        if corner.y + size.y > SIZE.y {
            self.cells.clear();
            self.texels.fill(0);
            (corner, bottom) = default();
        }
        self.next = (corner + UVec2::X * size.x, bottom.max(corner.y + size.y));
        corner
    }

    /// A letter's outline in straight pieces, in texels from the painter, with Y down.
    fn edges(&self, Letter(face, id): Letter) -> Vec<Segment2d> {
        let (font, mut edges) = (&self.faces[face], Vec::new());
        let texel = |point: Point| (Vec2::new(point.x, -point.y) / units_per_em(font) + Vec2::Y * MIDDLE) * EM;
        for curve in font.outline(id).into_iter().flat_map(|outline| outline.curves) {
            let (points, pieces) = match curve {
                OutlineCurve::Line(from, to) => ([from, from, to, to].map(texel), 1),
                OutlineCurve::Quad(from, via, to) => {
                    let [from, via, to] = [from, via, to].map(texel);
                    ([from, via.lerp(from, 1.0 / 3.0), via.lerp(to, 1.0 / 3.0), to], 4)
                }
                OutlineCurve::Cubic(from, first, second, to) => ([from, first, second, to].map(texel), 6),
            };
            let mut corners: Vec<Vec2> = CubicSegment::new_bezier(points).iter_positions(pieces).collect();
            // Exactly, or the outline could leak where two curves meet.
            corners[pieces] = points[3];
            edges.extend(corners.windows(2).map(|ends| Segment2d::new(ends[0], ends[1])));
        }
        edges
    }
}

fn units_per_em(font: &FontRef) -> f32 {
    font.units_per_em().unwrap_or(1000.0)
}

/// Each texel's distance inside an outline: 128 on it, and 0 from [`SPREAD`] outside it.
fn field(edges: &[Segment2d], corner: Vec2, size: UVec2) -> Vec<u8> {
    let count = size.element_product() as usize;
    let (mut distances, mut windings) = (vec![SPREAD; count], vec![0_i32; count]);
    for edge in edges.iter().map(|edge| edge.translated(-corner - 0.5)) {
        let [from, to] = edge.vertices;
        let near = Rect::from_corners(from, to).inflate(SPREAD + 1.0).as_urect();
        for y in near.min.y..near.max.y.min(size.y) {
            let (row, height) = ((y * size.x) as usize, y as f32);
            for x in near.min.x..near.max.x.min(size.x) {
                let (at, nearest) = (UVec2::new(x, y).as_vec2(), &mut distances[row + x as usize]);
                *nearest = nearest.min(edge.closest_point(at).distance(at));
            }
            if (from.y <= height) != (to.y <= height) {
                let crossing = from.x.lerp(to.x, (height - from.y) / (to.y - from.y)).ceil() as usize;
                let beyond = windings[row..][..size.x as usize].iter_mut().skip(crossing);
                beyond.for_each(|winding| *winding += if from.y < to.y { 1 } else { -1 });
            }
        }
    }
    let signed =
        distances.into_iter().zip(windings).map(|(distance, winding)| if winding == 0 { -distance } else { distance });
    signed.map(|inside| (127.5 + 127.5 * inside / SPREAD).round() as u8).collect()
}
