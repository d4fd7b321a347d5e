//! Anything drawn from a zombie's body: the living, the dead, and the limbs that have left them.

use bevy::prelude::*;
use red_ink_sim::{
    body::{Body, Motion, Parts},
    data::Id,
    eye::lift,
    zombie::Zombie,
};

/// Slight casts, so that neighbours with one body are not twins.
const TINTS: [Vec3; 5] = [
    Vec3::ONE,
    Vec3::new(0.88, 1.0, 1.0),
    Vec3::new(1.0, 0.94, 0.82),
    Vec3::new(0.92, 0.9, 1.0),
    Vec3::new(0.9, 0.97, 0.84),
];

#[derive(Component, Clone, Copy)]
pub struct Figure {
    /// The zombie that it is, or was part of. Its dyes and its wounds go by this.
    pub who: u32,
    pub body: Id<Body>,
    pub place: Isometry3d,
    pub size: f32,
    pub motion: Motion,
    pub hidden: Parts,
    pub tint: Vec3,
    /// Holds one key of one clip for good, so it needs no pose of its own and deserves less detail.
    pub settled: bool,
}

impl From<&Zombie> for Figure {
    fn from(zombie: &Zombie) -> Self {
        Self {
            who: zombie.id,
            body: zombie.body,
            place: Isometry3d::new(lift(zombie.at, 0.0), zombie.turn()),
            size: zombie.size,
            motion: zombie.motion,
            hidden: zombie.health.severed,
            tint: TINTS[zombie.id as usize % TINTS.len()],
            settled: false,
        }
    }
}
