//! The loading screen. It runs one step of the load queue a frame, so its bar tells the truth.

use bevy::prelude::*;

use super::{
    add_screen,
    menu::Menu,
    start::{IfUnfinished, start},
};
use crate::{
    assets::Translations,
    base::{LoadQueue, Screen, Start},
    render::RenderStats,
    run::{Begin, Download, Purpose},
    ui::palette::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, work.run_if(not(resource_exists::<Download>)));
    add_screen(app, Screen::Loading, || (), draw);
}

/// Each step waits until the last one's textures and pipelines are on the GPU, and so until the bar has been seen.
fn work(
    mut queue: If<ResMut<LoadQueue>>,
    stats: Option<Res<RenderStats>>,
    first: Res<Start>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if stats.is_some_and(|stats| !stats.get().complete) {
        return;
    }
    if let Some(step) = queue.pop() {
        return commands.run_system(step);
    }
    commands.remove_resource::<LoadQueue>();
    let (screen, purpose) = match &first.replay {
        Some(replay) => (Screen::Watch, Purpose::Watched(replay.clone().into(), None)),
        None => (first.screen, Purpose::Backdrop),
    };
    next.set(screen);
    commands.trigger(Begin { sim: first.sim.clone(), purpose });
    if screen.is_fight() && first.replay.is_none() {
        commands.run_system_cached_with(start, (screen, IfUnfinished::Ask));
    }
}

fn draw(queue: Option<Res<LoadQueue>>, i18n: Res<Translations>, mut menu: Menu) {
    let (caption, done) = queue.map_or((None, 1.0), |queue| (queue.caption(), queue.progress()));
    bar(&mut menu, done, &i18n.say(caption.unwrap_or("loading-done")));
}

/// A whole screen, with a vein that is `done` full.
pub(super) fn bar(menu: &mut Menu, done: f32, caption: &str) {
    menu.burst(422.0, 140.0, NIGHT, VIOLET_SHADE);
    menu.at(422.0, 128.0).turned(-4.0).sprite("logo");
    let mut vein = menu.at(300.0, 282.0).scaled(1.8);
    vein.sprite("artery_empty");
    vein.cropped("artery_full", done);
    vein.at(-12.0, 6.0).scaled(0.8).sprite("heart");
    menu.at(432.0, 338.0).turned(-2.0).caption(caption, 19.0);
}
