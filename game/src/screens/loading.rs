//! The loading screen. The heavy work of starting is a list of chores, one to a frame, so its bar tells the truth.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemId, prelude::*};

use red_ink_sim::Sim;

use super::{Screen, add_screen, stage::Stage};
use crate::{
    app::Launch,
    page::palette::*,
    press::Tally,
    run::{Begin, Purpose},
    save::Journal,
    tongue::Tongue,
};

/// Gone once the game has loaded.
#[derive(Resource, Default)]
pub(crate) struct Chores {
    /// Each with the id of what the player is told while it is done.
    left: VecDeque<(&'static str, SystemId)>,
    count: usize,
}

pub(crate) fn add_chore<M>(app: &mut App, caption: &'static str, chore: impl IntoSystem<(), (), M> + 'static) {
    let chore = app.register_system(chore);
    let mut chores = app.world_mut().resource_mut::<Chores>();
    chores.left.push_back((caption, chore));
    chores.count += 1;
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chores>().add_systems(PreUpdate, work);
    add_screen(app, Screen::Loading, || (), draw);
}

/// Each step waits until the last one's textures and pipelines are on the GPU, and so until the bar has been seen.
fn work(
    mut chores: If<ResMut<Chores>>,
    tally: Option<Res<Tally>>,
    (launch, journal): (Res<Launch>, Res<Journal>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if tally.is_some_and(|tally| !tally.get().complete) {
        return;
    }
    if let Some((_, chore)) = chores.left.pop_front() {
        return commands.run_system(chore);
    }
    commands.remove_resource::<Chores>();
    if let Some(replay) = &launch.replay {
        next.set(Screen::Watch);
        return commands.trigger(Begin { sim: launch.sim.clone(), purpose: Purpose::Watched(replay.clone().into()) });
    }
    let purpose = if launch.screen.is_fight() { Purpose::New } else { Purpose::Backdrop };
    // The command line's run was set up before the saves were read.
    let setup = journal.adding_to(launch.sim.setup().clone());
    let sim = Sim::new(launch.sim.data().clone(), setup).unwrap_or_else(|_| launch.sim.clone());
    next.set(if launch.screen.is_fight() { launch.screen.or_preparing(&sim) } else { launch.screen });
    commands.trigger(Begin { sim, purpose });
}

fn draw(chores: Option<Res<Chores>>, tongue: Res<Tongue>, mut stage: Stage) {
    let (caption, done) = chores.map_or((None, 1.0), |chores| {
        (chores.left.front().map(|(caption, _)| *caption), 1.0 - chores.left.len() as f32 / chores.count.max(1) as f32)
    });
    stage.burst(422.0, 140.0, NIGHT, VIOLET_SHADE);
    stage.at(422.0, 128.0).turned(-4.0).sprite("logo");
    let mut vein = stage.at(300.0, 282.0).scaled(1.8);
    vein.sprite("artery_empty");
    vein.cropped("artery_full", done);
    vein.at(-12.0, 6.0).scaled(0.8).sprite("heart");
    stage.at(432.0, 338.0).turned(-2.0).caption(&tongue.say(caption.unwrap_or("loading-done")), 19.0);
}
