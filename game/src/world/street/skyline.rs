//! What the buildings hide. From most stands that is most of the level.

use bevy::{math::bounding::Aabb3d, prelude::*};
use red_ink_sim::{
    camera::{Eye, turned},
    nav::Solids,
};

/// Bearings across the half circle in front of the eye.
const BEARINGS: usize = 360;
const STEP: f32 = std::f32::consts::PI / BEARINGS as f32;
/// A wall that stands this far over the player's feet is a building, and cannot be seen through.
const BUILDING: f32 = 5.0;
const RANGE: f32 = 120.0;
/// Metres by which what is drawn may lie behind a wall's face, or below its top.
const RECESS: f32 = 1.5;
const PARAPET: f32 = 0.6;

pub(super) struct Skyline {
    eye: Eye,
    /// For each bearing, the metres to the first building and the slope up to its roof.
    roofs: [(f32, f32); BEARINGS],
}

impl Skyline {
    pub fn new(eye: Eye, solids: &Solids) -> Self {
        let roofs = std::array::from_fn(|index| {
            let direction = turned(eye.facing, (index as f32 - BEARINGS as f32 / 2.0) * STEP);
            solids
                .tall_wall(eye.at, direction, eye.floor + BUILDING, RANGE)
                .map_or((f32::MAX, 0.0), |(distance, height)| {
                    (distance + RECESS, (height - PARAPET - eye.position().y) / (distance + RECESS))
                })
        });
        Self { eye, roofs }
    }

    pub fn hides(&self, bounds: Aabb3d) -> bool {
        let (min, max) = (bounds.min.xz(), bounds.max.xz());
        let nearest = self.eye.at.clamp(min, max).distance(self.eye.at);
        let slope = (bounds.max.y - self.eye.position().y) / nearest;
        let (mut first, mut last) = (BEARINGS, 0);
        for corner in [min, min.with_x(max.x), max, max.with_x(min.x)] {
            // One bearing more on each side covers whatever lies between two.
            let index = self.eye.bearing(corner) / STEP + BEARINGS as f32 / 2.0;
            (first, last) = (first.min((index - 1.0) as usize), last.max((index + 3.0) as usize));
        }
        self.roofs
            .get(first..last)
            .is_some_and(|roofs| roofs.iter().all(|&(distance, roof)| distance < nearest && slope < roof))
    }
}
