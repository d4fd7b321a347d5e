//! The comic's furniture, which the HUD and every menu share: cards, panels, captions and bursts of rays.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Pen, Type, palette::*};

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

impl Pen<'_> {
    /// A shape with ink round it and an ink shadow, thrown down and to the right.
    pub fn card(&mut self, outline: [Vec2; 4], face: Srgba, ink: f32, throw: f32) {
        self.at(throw, throw).fill(&grown(outline, ink), INK);
        self.fill(&grown(outline, ink), INK);
        self.fill(&outline, face);
    }

    /// A narrator's box round the pen.
    pub fn caption(&mut self, words: &str, size: f32) {
        let width = self.measure(words, size) + size;
        self.card(slab(width, size * 1.4, words.len()), YELLOW, 2.0, 0.0);
        self.text(words, Type::new(size, INK));
    }

    /// A narrator's box that begins at the pen.
    pub fn label(&mut self, words: &str, size: f32) {
        let width = self.measure(words, size) + size;
        self.at(width / 2.0, 0.0).turned(-2.0).caption(words, size);
    }

    /// Wedges that fan out from the pen to beyond any screen.
    pub fn rays(&mut self, colour: Srgba, count: u32) {
        for ray in 0..count {
            let edge = |share: f32| Vec2::from_angle((ray as f32 + share) * TAU / count as f32) * 2000.0;
            self.fill(&[Vec2::ZERO, edge(0.0), edge(0.3 + 0.1 * (ray * 7 % 3) as f32)], colour);
        }
    }

    /// Halftone that begins `clear` from the pen and is solid `fade` farther out.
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
