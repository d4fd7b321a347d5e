//! The loading screen. The heavy work of starting is a list of chores, one to a frame, so its bar tells the truth.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemId, prelude::*};

use super::{
    Screen, add_screen,
    stage::Stage,
    start::{IfUnfinished, start},
};
use crate::{
    app::Launch,
    page::palette::*,
    press::Tally,
    run::{Begin, Purpose},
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
    launch: Res<Launch>,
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
    let (screen, purpose) = match &launch.replay {
        Some(replay) => (Screen::Watch, Purpose::Watched(replay.clone().into(), None)),
        None => (launch.screen, Purpose::Backdrop),
    };
    next.set(screen);
    commands.trigger(Begin { sim: launch.sim.clone(), purpose });
    if screen.is_fight() && launch.replay.is_none() {
        commands.run_system_cached_with(start, (screen, IfUnfinished::Ask));
    }
}

fn draw(chores: Option<Res<Chores>>, tongue: Res<Tongue>, mut stage: Stage) {
    let (caption, done) = chores.map_or((None, 1.0), |chores| {
        (chores.left.front().map(|(caption, _)| *caption), 1.0 - chores.left.len() as f32 / chores.count.max(1) as f32)
    });
    bar(&mut stage, done, &tongue.say(caption.unwrap_or("loading-done")));
}

/// A whole page, with a vein that is `done` full.
pub(super) fn bar(stage: &mut Stage, done: f32, caption: &str) {
    stage.burst(422.0, 140.0, NIGHT, VIOLET_SHADE);
    stage.at(422.0, 128.0).turned(-4.0).sprite("logo");
    let mut vein = stage.at(300.0, 282.0).scaled(1.8);
    vein.sprite("artery_empty");
    vein.cropped("artery_full", done);
    vein.at(-12.0, 6.0).scaled(0.8).sprite("heart");
    stage.at(432.0, 338.0).turned(-2.0).caption(caption, 19.0);
}
