//! The one way into a new run, from the menus or from the command line.

use bevy::prelude::*;
use red_ink_sim::Sim;

use super::{Choice, Screen};
use crate::{
    app::Launch,
    game_data::GameData,
    run::{Begin, Purpose, is_practice},
    save::{Autosave, Journal, Scores},
};

/// What becomes of a run that is unfinished in the same mode.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfUnfinished {
    Ask,
    Replace,
}

/// Each run from the menus has a seed of its own, unless the command line fixed one.
pub(super) fn play_chosen(mut choice: ResMut<Choice>, launch: Res<Launch>, mut commands: Commands) {
    if !launch.fixed_seed {
        choice.seed = uuid::Uuid::new_v4().as_u64_pair().1;
    }
    commands.run_system_cached_with(start, (Screen::Play, IfUnfinished::Ask));
}

/// Begins the chosen run, on that screen unless it is between waves.
pub(super) fn start(
    In((screen, if_unfinished)): In<(Screen, IfUnfinished)>,
    (choice, launch, data, journal): (Res<Choice>, Res<Launch>, Res<GameData>, Res<Journal>),
    (mut autosave, mut scores): (ResMut<Autosave>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    let sim = Sim::new(data.clone(), journal.adding_to(choice.settled(&launch, &data)))?;
    if let Some(old) = autosave.offer(choice.mode, &data).filter(|_| !is_practice(&sim, &launch, &journal)).cloned() {
        let replay = autosave.commands(&old, launch.vault.as_ref());
        if if_unfinished == IfUnfinished::Ask && !replay.as_ref().is_some_and(|replay| replay.is_empty()) {
            next.set(Screen::Replace);
            return Ok(());
        }
        scores.enter_unfinished(&old, replay);
        autosave.end(old.id);
    }
    next.set(screen.or_preparing(&sim));
    commands.trigger(Begin { sim, purpose: Purpose::New });
    Ok(())
}
