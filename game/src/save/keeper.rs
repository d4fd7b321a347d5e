//! The scores while the game runs: a run is entered as it ends, and whenever the player leaves it.

use bevy::prelude::*;
use red_ink_sim::{Outcome, replay::Replay};

use super::{
    Board, Edit, Entry, Leaving, Table,
    ledger::{Edited, Ledger},
};
use crate::{
    app::{Frame, Launch},
    lifecycle::came_back,
    run::{Happened, Run},
    screens::Notice,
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
        .add_systems(Startup, open)
        // Another copy of the game may have saved meanwhile.
        .add_systems(Update, open.run_if(came_back).before(Frame::React))
        .add_systems(Update, (enter_ended_run, keep_saving).chain().in_set(Frame::React))
        .add_systems(Last, save_at_once.in_set(Leaving));
}

fn open(launch: Res<Launch>, mut scores: ResMut<Scores>, mut notices: MessageWriter<Notice>) {
    scores.open(launch.vault.as_ref(), &mut notices);
}

fn enter_ended_run(mut happened: MessageReader<Happened>, run: Res<Run>, mut scores: ResMut<Scores>) {
    for _ in happened.read().filter(|outcome| run.is_live() && matches!(***outcome, Outcome::Ended(_))) {
        scores.enter(&run);
    }
}

fn keep_saving(
    launch: Res<Launch>,
    time: Res<Time<Real>>,
    mut scores: ResMut<Scores>,
    mut notices: MessageWriter<Notice>,
) {
    scores.keep_saving(launch.vault.as_ref(), time.elapsed(), &mut notices);
}

pub(super) fn save_at_once(
    (launch, run, time): (Res<Launch>, Res<Run>, Res<Time<Real>>),
    mut scores: ResMut<Scores>,
    mut notices: MessageWriter<Notice>,
) {
    if run.checkpoint().is_some_and(|checkpoint| checkpoint.score > 0) {
        scores.enter(&run);
    }
    scores.save_at_once(launch.vault.as_ref(), time.elapsed(), &mut notices);
}
