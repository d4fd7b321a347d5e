//! The 3D picture. Each part fills its own layers for the press.

mod camera;
mod effects;
mod gore;
mod gun;
mod horde;
mod model;
mod sheet;
mod street;

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::screens::Screen;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Whim(Pcg32::seed_from_u64(0))).add_plugins((
        sheet::plugin,
        camera::plugin,
        street::plugin,
        horde::plugin,
        effects::plugin,
        gore::plugin,
        gun::plugin,
    ));
}

/// The view's own generator, so that no drop of blood can change a run.
#[derive(Resource, Deref, DerefMut)]
struct Whim(Pcg32);

impl Whim {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random_range(low..high)
    }

    /// A vector within `reach` of zero on each axis.
    fn wobble(&mut self, reach: f32) -> Vec3 {
        (Vec3::from(self.random::<[f32; 3]>()) * 2.0 - 1.0) * reach
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random_range(0..choices.len())]
    }
}

/// Whether any of the world is seen. Behind a full page it is not drawn at all.
fn world_shows(screen: &State<Screen>) -> bool {
    *screen == Screen::Title || screen.is_fight()
}
