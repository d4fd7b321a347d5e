//! Sets words in the game's brush capitals.

use bevy::prelude::*;

use super::{
    Painter,
    font::{EM, SPREAD},
    palette::INK,
};

/// Their height, in ems.
const CAPITALS: f32 = 0.72;

/// How words are set. They are centred on the painter, and on the middle of their capitals, unless told otherwise.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    size: f32,
    colour: Srgba,
    /// The share of their width that lies left of the painter.
    align: f32,
    /// The ink round them, and how far their block shadow is thrown, both in ems.
    edge: f32,
    throw: f32,
    widest: f32,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Srgba) -> Self {
        Self { size, colour, align: 0.5, edge: 0.0, throw: 0.0, widest: f32::MAX }
    }

    pub const fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn edged(self) -> Self {
        Self { edge: 0.1, ..self }
    }

    /// A headline: edged, with a block shadow.
    pub const fn shouted(self) -> Self {
        Self { edge: 0.07, throw: 0.085, ..self }
    }

    /// Shrinks words that would be wider than this.
    pub const fn within(self, widest: f32) -> Self {
        Self { widest, ..self }
    }
}

impl Painter<'_> {
    pub fn measure(&self, words: &str, size: f32) -> f32 {
        self.list.fonts.set(words).1 * size
    }

    pub fn text(&mut self, words: &str, style: TextStyle) {
        let (placed, width) = self.list.fonts.set(words);
        let size = style.size.min(style.widest / width);
        let bounds =
            Rect::from_center_size(Vec2::X * width * size * (0.5 - style.align), Vec2::new(width, CAPITALS) * size);
        if !self.note(words, bounds, size / style.size) {
            return;
        }
        let placed: Vec<_> = placed.into_iter().map(|(x, letter)| (x, self.list.fonts.cell(letter))).collect();
        let mut pass = |offset: Vec2, grown: f32, colour: Srgba| {
            let fill = Vec2::new(-1.0, 0.5 - grown * EM / (2.0 * SPREAD));
            for &(x, cell) in &placed {
                let at = (Vec2::X * (x - width * style.align) + offset) * size;
                self.at(at.x, at.y).quad(cell.texels, cell.pivot, size / EM, fill, colour);
            }
        };
        if style.throw > 0.0 {
            [1.0, 0.5].into_iter().for_each(|share| pass(Vec2::new(0.75, 1.0) * style.throw * share, style.edge, INK));
        }
        if style.edge > 0.0 {
            pass(Vec2::ZERO, style.edge, INK);
        }
        pass(Vec2::ZERO, 0.0, style.colour);
    }

    /// Breaks words into lines no wider than `width`.
    pub fn wrap(&self, words: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in words.split_whitespace() {
            match lines.last_mut().filter(|line| self.measure(&format!("{line} {word}"), size) <= width) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.into()),
            }
        }
        lines
    }
}
