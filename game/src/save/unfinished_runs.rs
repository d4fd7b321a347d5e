//! Keeps the run that is being played, so that it goes on exactly where it stopped however the game ends.

use std::sync::Arc;

use bevy::prelude::*;
use red_ink_sim::{Mode, Outcome, TICK_RATE, data::Data, record::Replay};
use uuid::Uuid;

use super::{
    Journal, Leaving, OpenBooks, Runs, SaveStore, Scores, Unfinished, autosave,
    autosave::{Autosave, Saving},
    runs::RunEdit,
    safehouse::Paying,
};
use crate::{
    base::{Folders, Frame, RunOptions, Screen},
    run::{Dared, Run, SimEvent},
};

/// Ticks between saves when nothing else calls for one.
const EVERY: u32 = 3 * TICK_RATE;

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct UnfinishedRuns {
    #[deref]
    autosave: Autosave<Runs>,
    mod_name: Option<String>,
    /// A bot whose runs are practice is offered none of the player's.
    is_for_a_bot: bool,
    /// The run that was kept last, and its tick.
    kept: Option<(Uuid, u32)>,
    /// Runs that are over for good. Each stays on the disk until its score and its salvage are there too.
    ended: Vec<Uuid>,
}

impl UnfinishedRuns {
    /// The runs that can be gone on with under this data, the one that was played last first.
    pub fn offers<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = &'a Unfinished> {
        // A released game did not say whose a mod's own levels were.
        let is_playable = |run: &Unfinished| match &run.mod_name {
            None if data.files.is_new_level(&run.checkpoint.setup.level) => self.mod_name.is_some(),
            mod_name => *mod_name == self.mod_name,
        };
        let runs = self.document().unfinished.iter().rev();
        runs.filter(move |run| !self.is_for_a_bot && !self.ended.contains(&run.id) && is_playable(run))
    }

    pub fn offer<'a>(&'a self, mode: Mode, data: &'a Data) -> Option<&'a Unfinished> {
        self.offers(data).find(|run| run.mode() == mode)
    }

    /// A run so far, which the disk may not have yet.
    pub fn commands(&self, run: &Unfinished, store: Option<&SaveStore>) -> Option<Replay> {
        let unsaved = self.unsaved().iter().rev().find_map(|edit| match edit {
            RunEdit::Keep(kept) if kept.0.id == run.id => Some(kept.1.clone()),
            _ => None,
        });
        unsaved.or_else(|| store?.commands(run))
    }

    /// It will not be offered again. Its score must have been entered.
    pub fn end(&mut self, id: Uuid) {
        if !self.ended.contains(&id) && self.document().unfinished.iter().any(|run| run.id == id) {
            self.ended.push(id);
        }
    }

    fn keep(&mut self, run: &Run, dared: Option<&Dared>) {
        match run.checkpoint().zip(run.replay()) {
            Some((checkpoint, replay)) => {
                let (score, mod_name) = (run.sim().score(), self.mod_name.clone());
                let (id, input, figures, score) = (run.id, run.input, score.stats, score.points);
                let dare = dared.filter(|it| it.is_answered_by(run)).map(|it| it.dare.code());
                let edition = run.sim().data().edition;
                let unfinished = Unfinished { id, input, mod_name, score, figures, checkpoint, edition, dare };
                self.edit(RunEdit::Keep(Arc::new((unfinished, replay))));
            }
            None => self.end(run.id),
        }
        self.kept = Some((run.id, run.sim().ticks()));
    }
}

pub(super) fn plugin(app: &mut App) {
    let (folders, options) = (app.world().resource::<Folders>(), app.world().resource::<RunOptions>());
    let (mod_name, is_for_a_bot) = (folders.mod_name(), options.bot.is_some() && !options.ranked);
    app.insert_resource(UnfinishedRuns { mod_name, is_for_a_bot, ..default() })
        .add_plugins(autosave::plugin::<Runs, UnfinishedRuns>)
        .add_systems(Update, (forget, keep_when_due).chain().after(Paying).before(Saving).in_set(Frame::React))
        .add_systems(Last, (forget, keep_at_once).chain().after(Paying).before(Saving).in_set(Leaving));
}

/// The player wants no more of the run: they have given it up, or turned down its continue or its overtime.
pub(crate) fn end_run(mut run: ResMut<Run>, mut scores: ResMut<Scores>, mut unfinished_runs: ResMut<UnfinishedRuns>) {
    if !run.is_over() {
        scores.enter(&run);
    }
    run.give_up();
    unfinished_runs.end(run.id);
}

/// What a player would least like to play again, or most like to.
fn is_worth_a_save(outcome: &Outcome) -> bool {
    use Outcome::*;
    matches!(
        outcome,
        Wounded { .. } | Ordered(_, None) | StandCleared | Turned | WaveBegan | WaveCleared { .. } | Ended(_)
    )
}

fn keep_when_due(
    mut events: MessageReader<SimEvent>,
    (run, dared, screen): (Res<Run>, Option<Res<Dared>>, Res<State<Screen>>),
    mut unfinished_runs: ResMut<UnfinishedRuns>,
) {
    let is_marked = events.read().filter(|outcome| is_worth_a_save(outcome)).count() > 0;
    let is_stale =
        unfinished_runs.kept.is_none_or(|(id, tick)| id != run.id || run.sim().ticks().abs_diff(tick) >= EVERY);
    // A pause, a continue and overtime each change the screen.
    if run.counts() && (is_marked || is_stale || screen.is_changed() && screen.is_fight()) {
        unfinished_runs.keep(&run, dared.as_deref());
    }
}

fn keep_at_once(run: Res<Run>, dared: Option<Res<Dared>>, mut unfinished_runs: ResMut<UnfinishedRuns>) {
    if run.counts() {
        unfinished_runs.keep(&run, dared.as_deref());
    }
}

fn forget(
    (scores, journal, books): (Res<Scores>, Res<Journal>, Res<OpenBooks>),
    mut unfinished_runs: ResMut<UnfinishedRuns>,
) {
    while scores.is_saved()
        && journal.is_saved()
        && books.is_saved()
        && let Some(id) = unfinished_runs.ended.pop()
    {
        unfinished_runs.edit(RunEdit::Forget(id));
    }
}
