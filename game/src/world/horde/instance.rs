//! Anything drawn from a body: the living, the dead, and the limbs that have left them.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    body::{Body, Motion, Parts},
    camera::yaw_of,
    data::Id,
    zombie::{StatusEffects, Zombie},
};

/// Slight casts, so that neighbours with one body are not twins.
const TINTS: [Vec3; 5] = [
    Vec3::ONE,
    Vec3::new(0.88, 1.0, 1.0),
    Vec3::new(1.0, 0.94, 0.82),
    Vec3::new(0.92, 0.9, 1.0),
    Vec3::new(0.9, 0.97, 0.84),
];

const BURNING: Vec3 = Vec3::new(1.0, 0.55, 0.3);
const FROZEN: Vec3 = Vec3::new(0.45, 0.8, 1.0);
const POISONED: Vec3 = Vec3::new(0.62, 1.0, 0.3);

#[derive(Component, Clone, Copy)]
pub struct BodyInstance {
    /// The zombie that it is, or was part of. Its dyes and its wounds go by this.
    pub who: u32,
    pub body: Id<Body>,
    pub place: Isometry3d,
    pub size: f32,
    pub motion: Motion,
    pub hidden: Parts,
    pub plated: Parts,
    pub tint: Vec3,
    /// Holds one key of one clip for good, so it needs no pose of its own and deserves less detail.
    pub settled: bool,
}

impl From<&Zombie> for BodyInstance {
    fn from(zombie: &Zombie) -> Self {
        Self {
            who: zombie.id,
            body: zombie.body,
            place: Isometry3d::new(zombie.above(0.0), zombie.turn()),
            size: zombie.size,
            motion: zombie.motion,
            hidden: zombie.health.severed,
            plated: zombie.health.plated(),
            tint: match zombie.status {
                StatusEffects { burning, .. } if burning > 0.0 => BURNING,
                StatusEffects { poisoned, .. } if poisoned > 0.0 => POISONED,
                StatusEffects { chilled, .. } if chilled > 0.0 => FROZEN,
                _ if zombie.is_boss => Vec3::ONE,
                _ => TINTS[zombie.id as usize % TINTS.len()],
            },
            settled: false,
        }
    }
}

impl BodyInstance {
    pub(super) fn living(body: Id<Body>, feet: Vec3, facing: Vec2, motion: Motion) -> Self {
        Self {
            who: u32::MAX,
            body,
            place: Isometry3d::new(feet, Quat::from_rotation_y(yaw_of(facing))),
            size: 1.0,
            motion,
            hidden: Parts::default(),
            plated: Parts::default(),
            tint: Vec3::ONE,
            settled: false,
        }
    }

    /// Every zombie, survivor and defender, as they stood a share of a tick ago.
    pub fn all(sim: &Sim, lag: f32) -> impl Iterator<Item = Self> {
        let data = sim.data();
        let defenders = sim.camp().defenders.iter().filter_map(|defender| {
            let (body, post) = (data.bodies.find(&data.roles[defender.role].body).ok()?, defender.post?);
            Some(Self::living(body, post.feet, post.facing, post.motion))
        });
        let survivors = sim.survivors().iter().map(|it| Self::living(it.body, it.feet(), it.facing, it.motion));
        sim.zombies().iter().map(move |zombie| Self::from(&zombie.rewound(lag))).chain(survivors).chain(defenders)
    }
}
