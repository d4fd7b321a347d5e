//! The widgets that the HUD and every menu share: cards, panels, captions and bursts of rays.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Painter, TextStyle, palette::*};

/// Its shorter side.
const LARGE_CARD: f32 = 80.0;

/// A leaning, scissor-cut card round the origin. Each seed cuts it a little differently.
pub(crate) fn slab(width: f32, height: f32, seed: usize) -> [Vec2; 4] {
    let slack = (height * 0.055).min(2.6);
    let corners = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];
    std::array::from_fn(|index| {
        let (corner, cut) = (corners[index], (seed * 4 + index) as f32);
        corner * Vec2::new(width, height) / 2.0 - Vec2::X * corner.y * height * 0.08
            + Vec2::new(ops::sin(cut * 12.9), ops::sin(cut * 78.2)) * slack
    })
}

/// A clockwise outline, with every side moved out.
pub(crate) fn grown<const N: usize>(outline: [Vec2; N], by: f32) -> [Vec2; N] {
    let out = |side: usize| -(outline[(side + 1) % N] - outline[side % N]).normalize_or_zero().perp();
    std::array::from_fn(|corner| {
        let (before, after) = (out(corner + N - 1), out(corner));
        outline[corner] + (before + after) * by / (1.0 + before.dot(after))
    })
}

/// Clockwise, round the origin.
pub(crate) fn circle(radius: f32) -> [Vec2; 20] {
    std::array::from_fn(|corner| Vec2::from_angle(corner as f32 * TAU / 20.0) * radius)
}

impl Painter<'_> {
    pub fn disc(&mut self, radius: f32, colour: Srgba) {
        self.fill(&circle(radius), colour);
    }

    /// A shape with ink round it and an ink shadow, thrown down and to the right.
    pub fn card(&mut self, outline: [Vec2; 4], face: Srgba, ink: f32, throw: f32) {
        // Ink under the face of a large one would be many pixels shaded for nothing.
        let is_large = outline[1].distance(outline[0]).min(outline[1].distance(outline[2])) > LARGE_CARD;
        for throw in [throw, 0.0] {
            let edge = grown(outline, ink).map(|corner| corner + throw);
            match is_large && face.is_fully_opaque() {
                true => self.fill_around(edge, grown(outline, -1.0 - 1.5 * throw.abs()), INK),
                false => self.fill(&edge, INK),
            }
        }
        self.fill(&outline, face);
    }

    /// A narrator's box round the painter.
    pub fn caption(&mut self, words: &str, size: f32) {
        let width = self.measure(words, size) + size;
        self.card(slab(width, size * 1.4, words.len()), YELLOW, 2.0, 0.0);
        self.text(words, TextStyle::new(size, INK));
    }

    /// A narrator's box that begins at the painter.
    pub fn label(&mut self, words: &str, size: f32) {
        let width = self.measure(words, size) + size;
        self.at(width / 2.0, 0.0).turned(-2.0).caption(words, size);
    }

    /// Part of a ring round the painter, clockwise, between two shares of a turn from the top.
    pub fn arc(&mut self, radius: f32, width: f32, from: f32, to: f32, colour: Srgba) {
        let pieces = ((to - from) * 28.0).ceil();
        let spoke = |piece: f32| Vec2::from_angle((from.lerp(to, piece / pieces) - 0.25) * TAU);
        let (inner, outer) = (radius - width / 2.0, radius + width / 2.0);
        for [from, to] in (0..pieces as u8).map(|piece| [piece, piece + 1].map(|it| spoke(it.into()))) {
            self.fill(&[from * inner, from * outer, to * outer, to * inner], colour);
        }
    }

    /// A box of wrapped words, which hangs from the painter by the middle of its top. Gives its height.
    pub fn passage(&mut self, words: &str, size: f32, width: f32, colour: Srgba) -> f32 {
        let lines = self.wrap(words, size, width - size);
        let width = lines.iter().map(|line| self.measure(line, size)).fold(0.0, f32::max) + 1.3 * size;
        let height = (lines.len() as f32 * 1.12 + 0.55) * size;
        self.at(0.0, height / 2.0).card(slab(width, height, words.len()), colour, 2.0, 0.0);
        for (row, line) in (0_u8..).zip(&lines) {
            self.at(0.0, (f32::from(row) * 1.12 + 0.85) * size).text(line, TextStyle::new(size, INK));
        }
        height
    }

    /// A passage that someone says. Its tail hangs down, on the right for a `side` of 1 and on the left for -1.
    pub fn balloon(&mut self, words: &str, size: f32, width: f32, side: f32) {
        let height = self.passage(words, size, width, Srgba::WHITE);
        let tail = [(10.0, height - 4.0), (32.0, height - 4.0), (8.0, height + 20.0)].map(Vec2::from);
        let mut painter = self.at(0.0, 0.0).stretched(side, 1.0);
        painter.at(0.0, 3.5).fill(&tail.map(|corner| corner + Vec2::X * (corner.x - 18.0) * 0.25), INK);
        painter.fill(&tail, Srgba::WHITE);
    }

    /// Wedges that fan out from the painter to beyond any screen.
    pub fn rays(&mut self, colour: Srgba, count: u32) {
        for ray in 0..count {
            let edge = |share: f32| Vec2::from_angle((ray as f32 + share) * TAU / count as f32) * 2000.0;
            self.fill(&[Vec2::ZERO, edge(0.0), edge(0.3 + 0.1 * (ray * 7 % 3) as f32)], colour);
        }
    }

    /// Halftone that begins `clear` from the painter and is solid `fade` farther out.
    pub fn vignette(&mut self, colour: Srgba, clear: f32, fade: f32) {
        const SIDES: u32 = 20;
        for side in 0..SIDES {
            let [from, to] = [side, side + 1].map(|side| Vec2::from_angle(side as f32 * TAU / SIDES as f32));
            self.dots(&[from * clear, from * 2000.0, to * 2000.0, to * clear], colour, 8.0, |at| {
                (at.length() - clear) / fade
            });
        }
    }
}
