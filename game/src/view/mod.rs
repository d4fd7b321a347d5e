//! The 3D picture. Each part fills its own layers for the press.

mod camera;
mod darkroom;
mod effects;
mod gore;
mod gun;
mod havoc;
mod horde;
mod impacts;
mod life;
mod model;
mod sheet;
mod siege;
mod street;
mod things;

use std::sync::{Arc, Weak};

use bevy::{ecs::system::SystemParam, prelude::*};

pub(crate) use model::check as check_model;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use red_ink_sim::data::Data;

use crate::{app::Frame, press::Exposure, run::Run, screens::Screen};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Whim(Pcg32::seed_from_u64(0))).add_plugins((
        sheet::plugin,
        camera::plugin,
        street::plugin,
        horde::plugin,
        effects::plugin,
        gore::plugin,
        gun::plugin,
        impacts::plugin,
        life::plugin,
        things::plugin,
        havoc::plugin,
        siege::plugin,
        darkroom::plugin,
    ));
    app.add_systems(Update, redress.in_set(Frame::Look));
}

/// Builds the street again for another level, and all the art again for other data: a mod that has changed, or an
/// old replay's edition.
fn redress(run: Res<Run>, mut dressed: Local<Option<(Weak<Data>, String)>>, mut commands: Commands) {
    let (data, set_in) = (Arc::downgrade(run.sim.data()), &run.sim.level().set_in);
    let (old_data, was_set_in) = dressed.get_or_insert_with(|| (data.clone(), set_in.clone()));
    let is_other_data = !data.ptr_eq(old_data);
    if is_other_data {
        commands.run_system_cached(horde::load);
        commands.run_system_cached(gun::load);
        commands.run_system_cached(things::load);
    }
    if is_other_data || set_in != was_set_in {
        commands.run_system_cached(street::build);
        *dressed = Some((data, set_in.clone()));
    }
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

    fn angle(&mut self) -> f32 {
        self.between(0.0, std::f32::consts::TAU)
    }

    /// Whether something that happens so many times a second does so in this frame.
    fn now_and_then(&mut self, rate: f32, time: &Time) -> bool {
        self.between(0.0, 1.0) < rate * time.delta_secs()
    }

    /// One drawing of several, as a mote's whole life.
    fn one_of(&mut self, sprites: &'static [&'static str]) -> &'static [&'static str] {
        &sprites[self.random_range(0..sprites.len())..][..1]
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random_range(0..choices.len())]
    }
}

#[derive(SystemParam)]
struct Sight<'w> {
    screen: Res<'w, State<Screen>>,
    exposure: Res<'w, Exposure>,
}

impl Sight<'_> {
    /// Whether any of the world is seen. Behind a full page it is drawn only for a comic panel.
    fn has_the_world(&self) -> bool {
        matches!(**self.screen, Screen::Title | Screen::Dawn) || self.screen.is_fight() || self.exposure.size.is_some()
    }
}
