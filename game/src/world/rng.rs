//! Randomness for effects.

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// It is not the simulation's generator, so that no drop of blood can change a run.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct VfxRng(Pcg32);

impl VfxRng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random_range(low..high)
    }

    /// A vector within `reach` of zero on each axis.
    pub fn wobble(&mut self, reach: f32) -> Vec3 {
        (Vec3::from(self.random::<[f32; 3]>()) * 2.0 - 1.0) * reach
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, std::f32::consts::TAU)
    }

    /// Whether something that happens so many times a second does so in this frame.
    pub fn now_and_then(&mut self, rate: f32, time: &Time) -> bool {
        self.between(0.0, 1.0) < rate * time.delta_secs()
    }

    /// One drawing of several, as a particle's whole life.
    pub fn one_of(&mut self, sprites: &'static [&'static str]) -> &'static [&'static str] {
        &sprites[self.random_range(0..sprites.len())..][..1]
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random_range(0..choices.len())]
    }
}
