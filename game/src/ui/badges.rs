//! Perks' pictures, stars and the players' marks, wherever they are shown.

use std::f32::consts::TAU;

use bevy::prelude::*;
use red_ink_sim::{
    PlayerId,
    data::{Perk, School},
};

use super::{Painter, TextStyle, grown, palette::*, slab};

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

    /// A player's number in their colour: the first's on a disc, and the second's on a square.
    pub fn player_mark(&mut self, player: PlayerId) {
        for (radius, colour) in [(12.5, INK), (10.5, colour_of(player))] {
            if player.is_first() {
                self.disc(radius, colour)
            } else {
                self.fill(&slab(1.8 * radius, 1.8 * radius, 0), colour)
            }
        }
        self.text(&(player.index() + 1).to_string(), TextStyle::new(19.0, INK));
    }

    /// A ring with four ticks, which are upright for the first player and slanted for the second.
    pub fn sights(&mut self, player: PlayerId, colour: Srgba) {
        for (width, colour) in [(5.5, INK), (2.6, colour)] {
            self.arc(13.0, width, 0.0, 1.0, colour);
            for quarter in 0..4_u8 {
                let out = Vec2::from_angle((f32::from(quarter) + player.index() as f32 / 2.0) * TAU / 4.0);
                self.line(out * (8.0 - width / 2.0), out * (19.0 + width / 2.0), width, colour);
            }
        }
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
