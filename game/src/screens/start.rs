//! The one way into a new run, from the menus or from the command line.

use bevy::prelude::*;
use red_ink_sim::Sim;

use super::Choice;
use crate::{
    assets::GameData,
    base::{RunOptions, Screen},
    run::{Begin, Purpose},
    save::{Safehouse, SaveStore, Scores, UnfinishedRuns},
};

/// What becomes of a run that is unfinished in the same mode.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfUnfinished {
    Ask,
    Replace,
}

/// Each run from the menus has a seed of its own, unless the command line fixed one.
pub(super) fn play_chosen(mut choice: ResMut<Choice>, options: Res<RunOptions>, mut commands: Commands) {
    if !options.fixed_seed {
        choice.seed = uuid::Uuid::new_v4().as_u64_pair().1;
    }
    commands.run_system_cached_with(start, (Screen::Play, IfUnfinished::Ask));
}

/// Begins the chosen run, on that screen unless it is between waves.
pub(super) fn start(
    In((screen, if_unfinished)): In<(Screen, IfUnfinished)>,
    (choice, options, data): (Res<Choice>, Res<RunOptions>, Res<GameData>),
    mut safehouse: Safehouse,
    store: Option<Res<SaveStore>>,
    (mut unfinished_runs, mut scores): (ResMut<UnfinishedRuns>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    let setup = safehouse.journal.adding_to(choice.settled(&options, &data), &data);
    // What the command line asks for takes the place of what is at home.
    let is_lent = !setup.home.is_empty();
    let sim = Sim::new(data.clone(), if is_lent { setup } else { safehouse.household().equipping(setup) })?;
    let is_practice = safehouse.journal.is_practice(&sim, &options) || is_lent && !options.ranked;
    if let Some(old) = unfinished_runs.offer(choice.mode, &data).filter(|_| !is_practice && !choice.alone).cloned() {
        let replay = unfinished_runs.commands(&old, store.as_deref());
        if if_unfinished == IfUnfinished::Ask && !replay.as_ref().is_some_and(|replay| replay.is_empty()) {
            next.set(Screen::Replace);
            return Ok(());
        }
        scores.enter_unfinished(&old, replay);
        safehouse.settle_with(&old);
        unfinished_runs.end(old.id);
    }
    if !is_practice && !is_lent {
        safehouse.see_off(sim.setup());
    }
    next.set(screen.or_preparing(&sim));
    commands.trigger(Begin { sim, purpose: Purpose::New { is_practice } });
    Ok(())
}
