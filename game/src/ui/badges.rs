//! Perks' pictures and stars, wherever they are shown.

use std::f32::consts::TAU;

use bevy::prelude::*;
use red_ink_sim::data::{Perk, School};

use super::{Painter, grown, palette::*, slab};

/// The ground of a school's pictures, and their rays.
fn colours(school: School) -> (Srgba, Srgba) {
    match school {
        School::Head => (RED, RED_SHADE),
        School::Arm => (VIOLET, VIOLET_SHADE),
        School::Leg => (TIMBER, YELLOW_SHADE),
        School::Line => (TEAL_SHADE, NIGHT),
        School::Fire => (RED_SHADE, NIGHT),
        School::Acid => (VIOLET_SHADE, NIGHT),
        School::Reload => (TEAL, TEAL_SHADE),
        School::Barricade => (STEEL, VIOLET),
        School::Grit => (YELLOW_SHADE, YELLOW),
    }
}

impl Painter<'_> {
    /// Round the painter, inside a convex outline. At a `scale` of 1 it fills about 170 by 110.
    pub fn perk_picture(&mut self, perk: &Perk, outline: &[Vec2], scale: f32, turn: f32) {
        let (ground, rays) = colours(perk.school);
        self.fill(outline, ground);
        self.within(outline, |painter| {
            painter.at(0.0, 0.0).turned(turn).rays(rays, 12);
            let mut picture = painter.at(0.0, 0.0).scaled(scale);
            for (sprite, at, size, angle) in &perk.picture {
                picture.at(at.x, at.y).turned(**angle).scaled(**size).sprite(sprite);
            }
        });
    }

    /// The same as a small card, 40 by 30.
    pub fn perk_badge(&mut self, perk: &Perk) {
        let outline = slab(40.0, 30.0, perk.picture.len());
        self.fill(&grown(outline, 3.0), PAPER);
        self.fill(&grown(outline, 1.8), INK);
        self.perk_picture(perk, &outline, 0.27, 0.0);
    }

    /// One that is still to be earned is smaller too, so it is not told by its colour alone.
    pub fn star(&mut self, radius: f32, is_earned: bool) {
        let (radius, face) = if is_earned { (radius, YELLOW) } else { (0.68 * radius, UNLIT) };
        for (radius, colour) in [(radius + 2.6, INK), (radius, face)] {
            let spoke = |tenth: f32, share: f32| Vec2::from_angle((tenth / 10.0 - 0.25) * TAU) * radius * share;
            for tip in [0.0, 2.0, 4.0, 6.0, 8.0] {
                self.fill(&[Vec2::ZERO, spoke(tip - 1.0, 0.5), spoke(tip, 1.0), spoke(tip + 1.0, 0.5)], colour);
            }
        }
    }
}
