//! The one way into a new run, from the menus or from the command line.

use bevy::prelude::*;
use red_ink_sim::{Setup, Sim, data::EDITION};

use super::Choice;
use crate::{
    assets::GameData,
    base::{RunOptions, Screen, Settings},
    run::{Begin, Dared, Purpose},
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

/// Whether a run has anything that the player's own would not.
fn has_more(setup: &Setup, own: &Setup) -> bool {
    setup.stars > own.stars
        || !setup.home.iter().all(|name| own.takes(name))
        || !setup.roster.iter().all(|place| own.roster.contains(place))
}

/// Begins the chosen run, on that screen unless it is between waves.
pub(super) fn start(
    In((screen, if_unfinished)): In<(Screen, IfUnfinished)>,
    (choice, options, data): (Res<Choice>, Res<RunOptions>, Res<GameData>),
    (dared, settings): (Option<Res<Dared>>, Res<Settings>),
    mut safehouse: Safehouse,
    store: Option<Res<SaveStore>>,
    (mut unfinished_runs, mut scores): (ResMut<UnfinishedRuns>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    let (journal, household) = (&safehouse.journal, safehouse.household());
    let chosen = journal.adding_to(choice.settled(&options, &data), &data);
    // What a dare or the command line asks for takes the place of what the player has.
    let (data, setup) = match &dared {
        Some(dared) => (dared.sim.data().clone(), dared.sim.setup().clone()),
        None if chosen.home.is_empty() => (data.clone(), household.equipping(chosen)),
        None => (data.clone(), chosen),
    };
    let own = household.equipping(journal.adding_to(setup.clone(), &data)).settled(&data);
    let speed = Some(settings.game_speed.0 as u8).filter(|&percent| percent < 100);
    let sim = Sim::new(data.clone(), Setup { speed, ..setup })?;
    let is_lent = has_more(sim.setup(), &own) || dared.is_some() && data.edition != EDITION;
    let is_practice = journal.is_practice(&sim, &options) || is_lent && !options.ranked;
    if let Some(old) =
        unfinished_runs.offer(sim.setup().mode, &data).filter(|_| !is_practice && !sim.setup().alone).cloned()
    {
        let replay = unfinished_runs.commands(&old, store.as_deref());
        if if_unfinished == IfUnfinished::Ask && !replay.as_ref().is_some_and(|replay| replay.is_empty()) {
            next.set(Screen::Replace);
            return Ok(());
        }
        scores.enter_unfinished(&old, replay);
        safehouse.settle_with(&old);
        unfinished_runs.end(old.id);
    }
    next.set(screen.or_preparing(&sim));
    commands.trigger(Begin { sim, purpose: Purpose::New { is_practice } });
    Ok(())
}
