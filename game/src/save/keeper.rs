//! The scores while the game runs: a run is entered as it ends, and whenever the player leaves it.

use bevy::prelude::*;
use red_ink_sim::{Outcome, replay::Replay};

use super::{
    Board, Edit, Entry, Leaving, Table,
    ledger::{self, Edited, Ledger, Saving},
};
use crate::{
    app::Frame,
    run::{Happened, Run},
};

impl Edited for Board {
    type Edit = Edit;

    fn edit(&mut self, edit: &Edit) {
        self.apply(edit);
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Scores {
    #[deref]
    ledger: Ledger<Board>,
    /// The entry of the run that ended last.
    pub latest: Option<Entry>,
    /// That run as far as it had gone when it made that score.
    replay: Option<Replay>,
}

impl Scores {
    pub fn board(&self) -> &Board {
        self.ledger.document()
    }

    /// Saves a run's one entry, under the last name used. It keeps the best score that the run has ended on.
    pub fn enter(&mut self, run: &Run) {
        let (table, score) = (Table::of(run.sim.setup(), run.input), run.sim.score());
        let entry = Entry::new(run.id, table, &self.board().last_name, score.points, score.figures);
        self.edit(Edit::Merge(vec![entry.clone()]));
        let kept = self.board().entries().iter().find(|it| it.id == entry.id).cloned().unwrap_or(entry);
        let earlier = self.replay.take().filter(|_| self.latest.as_ref().is_some_and(|latest| latest.id == kept.id));
        self.replay = if kept.score == score.points { run.replay() } else { earlier };
        self.latest = Some(kept);
    }

    /// With its entry as that now stands, whose name it takes.
    pub(super) fn latest_replay(&self) -> Option<(Entry, Replay)> {
        let (id, mut replay) = (&self.latest.as_ref()?.id, self.replay.clone()?);
        let entry = self.board().entries().iter().find(|entry| entry.id == *id)?;
        replay.name = Some(entry.name.clone());
        Some((entry.clone(), replay))
    }

    /// Counts from 1. `None` if the latest entry did not make its table.
    pub fn latest_rank(&self) -> Option<usize> {
        let latest = self.latest.as_ref()?;
        self.board().ranked(&latest.table).iter().position(|entry| entry.id == latest.id).map(|index| index + 1)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scores>()
        .add_plugins(ledger::plugin::<Board, Scores>)
        .add_systems(Update, enter_ended_run.before(Saving).in_set(Frame::React))
        .add_systems(Last, enter_left_run.before(Saving).in_set(Leaving));
}

fn enter_ended_run(mut happened: MessageReader<Happened>, run: Res<Run>, mut scores: ResMut<Scores>) {
    for _ in happened.read().filter(|outcome| run.is_live() && matches!(***outcome, Outcome::Ended(_))) {
        scores.enter(&run);
    }
}

fn enter_left_run(run: Res<Run>, mut scores: ResMut<Scores>) {
    if run.checkpoint().is_some_and(|checkpoint| checkpoint.score > 0) {
        scores.enter(&run);
    }
}
