//! The scores while the game runs. Every edit shows at once, is saved off the main thread,
//! and is kept and tried again until the disk has it.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};
use red_ink_sim::Outcome;

use super::{Board, Edit, Entry, Leaving, Opened, SaveError, Table, Vault};
use crate::{
    app::{Frame, Launch},
    lifecycle::came_back,
    run::{Happened, Run},
    screens::Notice,
};

const RETRY_AFTER: Duration = Duration::from_secs(3);

#[derive(Resource, Default)]
pub(crate) struct Scores {
    /// What is on the disk, with `unsaved` on top.
    board: Board,
    unsaved: Vec<Edit>,
    /// The save under way, and how many of `unsaved` it covers.
    saving: Option<(Task<Result<Opened<Board>, SaveError>>, usize)>,
    /// Why the last save failed, and when.
    failure: Option<(SaveError, Duration)>,
    /// The entry of the run that ended last.
    pub latest: Option<Entry>,
}

impl Scores {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn edit(&mut self, edit: Edit) {
        self.board.apply(&edit);
        self.unsaved.push(edit);
    }

    /// Saves a run's one entry, under the last name used.
    pub fn enter(&mut self, run: &Run) {
        let (table, score) = (Table::of(run.sim.setup(), run.input), run.sim.score());
        let entry = Entry::new(run.id, table, &self.board.last_name, score.points, score.figures);
        self.latest = Some(entry.clone());
        self.edit(Edit::Merge(vec![entry]));
    }

    /// Counts from 1. `None` if the latest entry did not make its table.
    pub fn latest_rank(&self) -> Option<usize> {
        let latest = self.latest.as_ref()?;
        self.board.ranked(&latest.table).iter().position(|entry| entry.id == latest.id).map(|index| index + 1)
    }

    /// Whether an edit has yet to be either saved or refused.
    pub fn is_undecided(&self) -> bool {
        !self.unsaved.is_empty() && self.failure.is_none()
    }

    pub fn failure(&self) -> Option<&SaveError> {
        self.failure.as_ref().map(|(error, _)| error)
    }

    fn save(&self, vault: &Vault) -> impl FnOnce() -> Result<Opened<Board>, SaveError> + use<> {
        let (vault, edits) = (vault.clone(), self.unsaved.clone());
        move || vault.update(|board: &mut Board| edits.iter().for_each(|edit| board.apply(edit)))
    }

    /// Takes in the result of saving the first `covered` edits.
    fn settle(
        &mut self,
        saved: Result<Opened<Board>, SaveError>,
        covered: usize,
        now: Duration,
        notices: &mut MessageWriter<Notice>,
    ) {
        match saved {
            Ok(opened) => {
                self.unsaved.drain(..covered);
                self.adopt(opened, notices);
                notices.write_batch(self.failure.take().map(|_| Notice("Your score is saved now.".into())));
            }
            Err(error) => {
                if self.failure.is_none() {
                    warn!("the score is not saved yet: {error}");
                }
                self.failure = Some((error, now));
            }
        }
    }

    fn adopt(&mut self, opened: Opened<Board>, notices: &mut MessageWriter<Notice>) {
        self.board = opened.document;
        self.unsaved.iter().for_each(|edit| self.board.apply(edit));
        notices.write_batch(opened.notes.into_iter().map(Notice));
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
    match launch.vault.as_ref().map(Vault::open) {
        Some(Ok(opened)) => scores.adopt(opened, &mut notices),
        Some(Err(error)) => drop(notices.write(Notice(format!("The scores could not be read. {error}")))),
        None => {}
    }
}

fn enter_ended_run(mut happened: MessageReader<Happened>, run: Res<Run>, mut scores: ResMut<Scores>) {
    for _ in happened.read().filter(|outcome| matches!(***outcome, Outcome::Ended(_))) {
        scores.enter(&run);
    }
}

fn keep_saving(launch: Res<Launch>, time: Res<Time<Real>>, scores: ResMut<Scores>, mut notices: MessageWriter<Notice>) {
    let scores = scores.into_inner();
    let Some(vault) = &launch.vault else { return scores.unsaved.clear() };
    if let Some((task, covered)) = &mut scores.saving {
        let (Some(saved), covered) = (check_ready(task), *covered) else { return };
        scores.saving = None;
        scores.settle(saved, covered, time.elapsed(), &mut notices);
    }
    if !scores.unsaved.is_empty() && scores.failure.as_ref().is_none_or(|&(_, at)| time.elapsed() > at + RETRY_AFTER) {
        let save = scores.save(vault);
        scores.saving = Some((IoTaskPool::get().spawn(async { save() }), scores.unsaved.len()));
    }
}

fn save_at_once(
    launch: Res<Launch>,
    run: Res<Run>,
    time: Res<Time<Real>>,
    mut scores: ResMut<Scores>,
    mut notices: MessageWriter<Notice>,
) {
    if run.checkpoint().is_some_and(|checkpoint| checkpoint.score > 0) {
        scores.enter(&run);
    }
    let Some(vault) = launch.vault.as_ref().filter(|_| !scores.unsaved.is_empty()) else { return };
    // In a browser a save runs between frames, so one that is waiting cannot be waited for. Dropping it calls it off.
    if let Some((task, covered)) = scores.saving.take().filter(|_| !cfg!(target_arch = "wasm32")) {
        scores.settle(block_on(task), covered, time.elapsed(), &mut notices);
    }
    let (saved, covered) = (scores.save(vault)(), scores.unsaved.len());
    scores.settle(saved, covered, time.elapsed(), &mut notices);
}
