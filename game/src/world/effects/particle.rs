//! Something short-lived that faces the eye: a drop, a spark, a shard, a beam.

use bevy::prelude::*;

use super::STREET;

const GRAVITY: f32 = 11.0;
/// The share of its speed that a bounce leaves.
const BOUNCE: f32 = 0.35;
/// In radians, for whatever points the way that it flies.
const LARGEST_DROP: f32 = 0.024;

#[derive(Clone, Copy)]
pub struct Particle {
    /// Its drawings, which share its life between them.
    pub sprites: &'static [&'static str],
    pub at: Vec3,
    pub velocity: Vec3,
    pub gravity: f32,
    /// Half its width, at the start and at the end.
    pub size: (f32, f32),
    /// Left out, it points the way that it flies.
    pub angle: Option<f32>,
    /// Radians a second in the picture's plane, and out of it as a leaf turns.
    pub spin: f32,
    pub flutter: f32,
    /// Radians by which it has turned out of that plane. Half a turn shows its back.
    pub tilt: f32,
    /// It comes to rest on the street, where any other ends.
    pub bounces: bool,
    pub seconds: f32,
    /// Where its far end is, for a beam.
    pub reaches: Option<Vec3>,
    /// From 0 to 1 through its life. Below 0 it has yet to appear.
    pub age: f32,
    /// The height of the ground where it began.
    pub floor: f32,
}

impl Particle {
    pub fn new(sprites: &'static [&'static str], at: Vec3, size: (f32, f32), seconds: f32) -> Self {
        Self {
            sprites,
            at,
            velocity: Vec3::ZERO,
            gravity: 0.0,
            size,
            angle: None,
            spin: 0.0,
            flutter: 0.0,
            tilt: 0.0,
            bounces: false,
            seconds,
            reaches: None,
            age: 0.0,
            floor: 0.0,
        }
    }

    pub fn thrown(self, velocity: Vec3) -> Self {
        Self { velocity, gravity: GRAVITY, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle: Some(angle), ..self }
    }

    /// Something solid, which spins as it flies and lies where it lands.
    pub fn tumbling(self, spin: f32) -> Self {
        Self { angle: Some(spin), spin, bounces: true, ..self }
    }

    /// Moves it on, and says whether it is still there.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds / self.seconds;
        self.velocity.y -= self.gravity * seconds;
        self.at += self.velocity * seconds;
        self.angle = self.angle.map(|angle| angle + self.spin * seconds);
        self.tilt += self.flutter * seconds;
        let floor = self.floor + STREET + self.size.1 / 2.0;
        if self.bounces && self.at.y < floor && self.velocity.y < 0.0 {
            self.at.y = floor;
            self.velocity *= Vec3::new(1.0, -1.0, 1.0) * BOUNCE;
            self.spin *= BOUNCE;
            self.flutter *= BOUNCE;
        }
        self.age < 1.0 && self.at.y > self.floor
    }

    pub(super) fn sprite(&self) -> &'static str {
        self.sprites[(self.age * self.sprites.len() as f32) as usize]
    }

    /// Its centre and its two half sides, for an eye with a right hand.
    pub(super) fn quad(&self, eye: Vec3, right: Vec3) -> [Vec3; 3] {
        let size = self.size.0.lerp(self.size.1, EaseFunction::QuadraticOut.sample_clamped(self.age));
        if let Some(end) = self.reaches {
            let up = (end - self.at).cross(eye - self.at).normalize_or_zero();
            return [self.at.midpoint(end), (end - self.at) / 2.0, up * size];
        }
        // Ink is never see-through, so it shrinks away and does not fade.
        let size = size * (6.0 * (1.0 - self.age)).min(1.0);
        // A drop at arm's length would otherwise hide the next threat.
        let size = if self.angle.is_none() { size.min(LARGEST_DROP * self.at.distance(eye)) } else { size };
        let flight = Vec2::new(self.velocity.dot(right), self.velocity.y).normalize_or(Vec2::X);
        let turn = self.angle.map_or(flight, Vec2::from_angle) * size;
        [self.at, (right * turn.x + Vec3::Y * turn.y) * ops::cos(self.tilt), Vec3::Y * turn.x - right * turn.y]
    }
}
