//! The 3D picture. Each part fills its own layers for the renderer.

pub(crate) mod effects;
mod figures;
mod finisher;
pub(crate) mod gore;
mod gun;
pub(crate) mod hazards;
pub(crate) mod horde;
mod impacts;
mod life;
mod rng;
mod rooms;
mod scene;
mod siege;
pub(crate) mod street;
pub(crate) mod things;
mod uniforms;

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use red_ink_sim::data::Data;
pub(crate) use rng::VfxRng;
use scene::Scene;
pub(crate) use scene::Still;

use crate::{
    base::Frame,
    run::{Download, Run},
};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(VfxRng::new(0)).init_resource::<Still>().add_plugins((
        uniforms::plugin,
        // Loading the horde takes the most memory, so it comes before the street has any.
        horde::plugin,
        street::plugin,
        effects::plugin,
        gore::plugin,
        gun::plugin,
        impacts::plugin,
        life::plugin,
        things::plugin,
        hazards::plugin,
        siege::plugin,
        figures::plugin,
        rooms::plugin,
        finisher::plugin,
    ));
    app.add_systems(Update, redress.run_if(not(resource_exists::<Download>)).in_set(Frame::Look));
}

/// Builds the street again for another level, and all the art again for other data: a mod that has changed, or an
/// old replay's edition.
fn redress(run: Res<Run>, mut dressed: Local<Option<(Weak<Data>, String)>>, mut commands: Commands) {
    let (data, set_in) = (Arc::downgrade(run.sim().data()), &run.sim().level().set_in);
    let (old_data, was_set_in) = dressed.get_or_insert_with(|| (data.clone(), set_in.clone()));
    let is_other_data = !data.ptr_eq(old_data);
    if is_other_data {
        commands.run_system_cached(horde::load_pictures);
        commands.run_system_cached(horde::load);
        commands.run_system_cached(gun::load);
        commands.run_system_cached(things::load);
    }
    if is_other_data || set_in != was_set_in {
        commands.run_system_cached(street::build);
        *dressed = Some((data, set_in.clone()));
    }
}
